use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::files;
use super::inputs::ScenarioChoice;
use super::output::{Content, Overwrite};
use crate::games;
use crate::paper::{self, Paper, Part, PrintOrder};
use crate::scenario::Word;

const USE_HTML: &str = "Give --out a name that ends in .html, and print that file from a browser.";

/// Writes a pack to print for a real table: a reference, the map, rosters, tokens and move sticks
#[derive(clap::Args)]
#[command(
    after_help = "A game's id stands for its first scenario. Print the file at 100%, or \"actual size\".\n\nExample:\n  tinwar print first-skirmish --paper letter --out pack.pdf"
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
    /// Where to write it: a PDF if the name ends in .pdf, and otherwise HTML [default: standard output]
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
        if files::has_extension(&path, "pdf") {
            let mut output = self.overwrite.claim(&path, Content::Report("pdf"))?;
            output.add(&paper::typeset(&pack).map_err(|error| anyhow!("{error} {USE_HTML}"))?)?;
            output.finish()?;
            return Ok(format!(
                "It is saved in {}. Print it at 100%, or \"actual size\".\n",
                path.display()
            ));
        }
        self.overwrite.claim(&path, Content::Report("html"))?.save(&pack)?;
        Ok(format!(
            "It is saved in {}. Open it in a browser, and print it at 100%.\n",
            path.display()
        ))
    }
}
