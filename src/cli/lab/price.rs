use anyhow::Result;

use super::Workload;
use crate::cli::inputs::OwnToys;
use crate::lab::Pricing;

/// Finds by battles how many of the game's commonest figure one toy is worth
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  tinwar price fireteams tank\n  tinwar price fifty-points troll --troops my-toys.toml"
)]
pub struct Price {
    #[command(flatten)]
    workload: Workload,
    /// A kind that `tinwar troops GAME` lists, or one of your own
    kind: String,
    #[command(flatten)]
    own: OwnToys,
}

impl Price {
    pub fn run(self) -> Result<String> {
        let series = self.workload.series()?;
        let (name, toy_box) =
            (series.setup.field.name.clone(), self.own.toy_box(series.setup.book)?);
        let pricing = Pricing::new(series, &self.kind, &toy_box.troop)?;
        let price = self.workload.run(|battles, progress| pricing.run(battles, progress))?;
        self.workload.running.print(&price, |price| {
            format!("{name}: {} battles, seed {}\n\n{}\n", price.battles, price.seed, price.verdict)
        })
    }
}
