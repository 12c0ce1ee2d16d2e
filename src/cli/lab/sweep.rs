use anyhow::Result;

use super::{Measured, Varied, Workload, text};
use crate::lab::{self, Swept};

/// Charts one side's wins over a range of one number
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  tinwar sweep first-skirmish --vary \"Able squad\" --from 3 --to 8"
)]
pub struct Sweep {
    #[command(flatten)]
    workload: Workload,
    #[command(flatten)]
    varied: Varied,
    #[command(flatten)]
    measured: Measured,
}

impl Sweep {
    pub fn run(self) -> Result<String> {
        let series = self.workload.series()?;
        let (field, varied) = (series.setup.field.clone(), &self.varied);
        let sweep =
            lab::Sweep::new(series, self.measured.side(&field)?, &varied.vary, varied.span())?;
        let swept = self.workload.run(|battles, progress| sweep.run(battles, progress))?;
        self.workload.running.print(&swept, |Swept { variable, seed, side, trials, .. }| {
            let title = format!("{}: sweeping {}, seed {seed}", field.name, variable.id);
            text::opening(&title, swept.stopped, &swept.verdict, &swept.warnings)
                + &text::trials(side, trials)
        })
    }
}
