use std::path::{Path, PathBuf};

use anyhow::Result;

use super::inputs::ScenarioChoice;
use super::output::{Content, Overwrite};
use crate::games;
use crate::paper::{self, Paper, Part, PrintOrder};
use crate::scenario::Word;

/// Writes a pack to print for a real table: a reference, the map, rosters, tokens and move sticks
#[derive(clap::Args)]
#[command(
    after_help = "A game's id stands for its first scenario. Open the file in a browser, and print it at 100%.\n\nExample:\n  tinwar print first-skirmish --paper letter --out pack.html"
)]
pub struct Print {
    #[command(flatten)]
    scenario: ScenarioChoice,
    /// a4 or letter
    #[arg(long, value_name = "SIZE", default_value = "a4", value_parser = |typed: &str| Paper::read(typed, "paper"))]
    paper: Paper,
    /// Only these: reference, map, briefings, rosters, tokens, measures, or a blank campaign sheet (campaign)
    #[arg(long, value_name = "PART,PART", value_delimiter = ',', value_parser = |typed: &str| Part::read(typed, "part"))]
    only: Vec<Part>,
    /// Where to write it [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Print {
    pub fn run(self) -> Result<String> {
        let order = PrintOrder { paper: self.paper, parts: self.only };
        let game = games::book(&self.scenario.named().to_string_lossy()).ok();
        let setup = match game.and_then(|book| games::built_in_ids_of(book.id).next()) {
            Some(starter) => self.scenario.set_up_other(Path::new(starter))?,
            None => self.scenario.set_up()?,
        };
        let pack = paper::pack(&setup, &order)?;
        let Some(path) = self.out else { return Ok(pack) };
        self.overwrite.claim(&path, Content::Report("html"))?.save(&pack)?;
        Ok(format!(
            "It is saved in {}. Open it in a browser, and print it at 100%.\n",
            path.display()
        ))
    }
}
