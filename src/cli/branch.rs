use std::path::PathBuf;

use anyhow::{Context, Result};

use super::output::{Content, Overwrite};
use super::saved::{Saved, short};
use crate::bots::{self, Bot};
use crate::format::save;
use crate::host::SystemEntropy;
use crate::rules::{Disclosure, story};
use crate::session;

/// Starts a new game from a turn of a saved one, with fresh dice
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  tinwar branch battle.json --turn 3 --commanders person,sergeant"
)]
pub struct Branch {
    #[command(flatten)]
    saved: Saved,
    /// The turn to start from; 0 is the set-up
    #[arg(long, value_name = "N")]
    turn: u32,
    /// By side, "person" or a bot [default: as they were]. With no person, it is played out at once
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    commanders: Option<Vec<String>>,
    /// The same seed gives the same dice [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Writes the new game to a file. Otherwise one that a person plays joins your saved games
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Branch {
    pub fn run(self) -> Result<String> {
        let game = self.saved.game()?.resume().with_context(|| self.saved.cannot_open())?;
        let commanders = self.commanders.unwrap_or_else(|| game.record().commanders.clone());
        let commanders = Bot::commanders(&commanders, game.setup())?;
        let mut branch =
            game.branch(self.turn, self.seed.unwrap_or_else(rand::random), commanders)?;
        let file = self.overwrite.claim_any(self.save.as_deref(), Content::Work)?;
        self.saved.disclose(Disclosure::Branch)?;
        let (past, is_played_out) = (branch.told() - 1, bots::play_on_alone(&mut branch)?);
        if let Some(file) = file {
            file.save(&save::write(branch.record()))?;
        }
        Ok(match self.save {
            _ if is_played_out => story(branch.record().events().skip(past)),
            Some(path) => format!("The new game is in {}.\n", path.display()),
            None => {
                let id = session::add_game(&self.saved.folder.open()?, &SystemEntropy, &branch)?;
                format!("The new game is {}. Run `tinwar` to play it.\n", short(&id))
            }
        })
    }
}
