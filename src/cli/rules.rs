use std::path::PathBuf;

use anyhow::Result;

use super::inputs::HouseRules;
use super::output::{Content, Overwrite};
use crate::format::RuleSet;
use crate::games;
use crate::rules::Book;
use crate::scenario::{ScenarioError, counted};

/// Prints a game's rules, and every option with its default
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  tinwar rules toy-soldiers --rule hard_shots=true --save club.toml --name \"Club night\""
)]
pub struct Rules {
    /// A game's id, such as toy-soldiers
    #[arg(value_parser = games::book)]
    game: &'static Book,
    #[command(flatten)]
    house: HouseRules,
    /// Saves the options that you set as house rules, for --rules, and prints no rules
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// What to call the house rules [default: the file's name]
    #[arg(long, requires = "save")]
    name: Option<String>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Rules {
    pub fn run(self) -> Result<String> {
        let rules = self.house.rules(self.game)?;
        let Some(path) = self.save else {
            return Ok(games::diagrams::left_out(&self.game.page(&rules)?));
        };
        let name = self.name.or_else(|| Some(path.file_stem()?.to_string_lossy().into()));
        let set = RuleSet { name: name.unwrap_or_default(), rulebook: self.game.id.into(), rules };
        let set = set.checked().map_err(ScenarioError::from)?;
        self.overwrite.claim(&path, Content::Work)?.save(&set.to_toml())?;
        let rules = counted(set.rules.len(), "house rule", "house rules");
        Ok(format!("Saved {rules} as \"{}\", in {}.\n", set.name, path.display()))
    }
}
