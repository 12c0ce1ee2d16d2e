use anyhow::Result;

use super::inputs::HouseRules;
use crate::game::Book;
use crate::rulebooks;

/// Prints a game's rules, and every option with its default
#[derive(clap::Args)]
pub struct Rules {
    /// A game's id, such as toy-soldiers
    #[arg(value_parser = rulebooks::book)]
    game: &'static Book,
    #[command(flatten)]
    house: HouseRules,
}

impl Rules {
    pub fn run(self) -> Result<String> {
        Ok(self.game.page(&self.house.rules())?)
    }
}
