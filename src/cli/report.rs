use std::path::PathBuf;

use anyhow::Result;

use super::output::{Content, Overwrite};
use super::saved::Saved;
use crate::paper;

/// Writes a battle report as one HTML file, with a map of each turn and each side's luck
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tinwar report battle.json --out report.html")]
pub struct Report {
    #[command(flatten)]
    saved: Saved,
    /// Writes it here, in place of standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Report {
    pub fn run(self) -> Result<String> {
        let report = paper::report(&self.saved.game()?.replay());
        let Some(path) = self.out else { return Ok(report) };
        self.overwrite.claim(&path, Content::Report("html"))?.save(&report)?;
        Ok(format!("The report is in {}.\n", path.display()))
    }
}
