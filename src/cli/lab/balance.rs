use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::{Measured, Varied, Workload, text};
use crate::cli::output::{Content, Overwrite};
use crate::lab::{self, Balanced};

/// Changes a unit's size or one number until the battle is even, or meets a handicap
#[derive(clap::Args)]
#[command(after_help = "Example:\n  \
    tinwar balance first-skirmish --vary \"Able squad\" --target 70 --out easier.toml")]
pub struct Balance {
    #[command(flatten)]
    workload: Workload,
    #[command(flatten)]
    varied: Varied,
    #[command(flatten)]
    measured: Measured,
    /// The percentage of the decided battles that the side should win [default: an even share]
    #[arg(long, value_name = "PERCENT", value_parser = super::percentage)]
    target: Option<f64>,
    /// Writes the scenario, with the best value found
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Balance {
    pub fn run(self) -> Result<String> {
        let series = self.workload.series()?;
        let (field, varied) = (series.setup.field.clone(), &self.varied);
        let side = self.measured.side(&field)?;
        let balance = lab::Balance::new(series, side, &varied.vary, varied.span(), self.target)?;
        let file = self.overwrite.claim_any(self.out.as_deref(), Content::Work)?;
        let balanced = self.workload.run(|battles, progress| balance.run(battles, progress))?;
        match (file, &balanced.scenario) {
            (Some(file), Some(scenario)) => {
                // A long search is not to be lost with the file.
                let path = file
                    .save(scenario)
                    .map_err(|error| anyhow!("{} But it {error:#}", balanced.verdict))?;
                eprintln!("The scenario is in {path}.");
            }
            (None, Some(_)) => eprintln!("To write the scenario out, add --out FILE."),
            (_, None) => {}
        }
        self.workload.running.print(
            &balanced,
            |Balanced { variable, seed, side, trials, .. }| {
                let title = format!("{}: balancing {}, seed {seed}", field.name, variable.id);
                text::opening(&title, balanced.stopped, &balanced.verdict, &balanced.warnings)
                    + &text::trials(side, trials)
            },
        )
    }
}
