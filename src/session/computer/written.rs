//! The computer's turn as text, for a host whose threads share no memory.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{ComputerDecision, ComputerTurn};
use crate::bots::Bot;
use crate::games;
use crate::rules::{Setup, Snapshot, Unplayable};
use crate::scenario::Word;
use crate::session::{Failure, GameSession, Store};
use crate::table::SideId;

#[derive(Serialize, Deserialize)]
struct WrittenTurn {
    scenario: String,
    state: Snapshot,
    bot: String,
    side: SideId,
    seed: u64,
    step: usize,
    scripted: Option<Value>,
}

#[derive(Serialize, Deserialize)]
struct WrittenDecision {
    side: SideId,
    step: usize,
    action: Value,
}

impl GameSession {
    /// For a `Thinker`.
    pub fn write_turn(&self, turn: ComputerTurn) -> String {
        let ComputerTurn { bot, battle, side, seed, step, scripted } = turn;
        let written = WrittenTurn {
            scenario: self.referee.record().scenario.clone(),
            state: battle.snapshot(),
            bot: bot.word().into(),
            scripted: scripted.map(|decision| battle.write(&decision)),
            side,
            seed,
            step,
        };
        serde_json::to_string(&written).expect("a turn holds only what JSON can write")
    }

    /// As `end_computer_turn`, with what a `Thinker` gave.
    pub fn end_written_turn(&mut self, store: &impl Store, decided: &str) -> Option<ComputerTurn> {
        let read = |WrittenDecision { side, step, action }| {
            Ok(ComputerDecision { side, step, decision: self.referee.battle().read(&action)? })
        };
        match serde_json::from_str(decided).map_err(Unplayable::from).and_then(read) {
            Ok(decided) => self.end_computer_turn(store, decided),
            Err(why) => {
                self.give_up_computer_turn(Failure::fault(why));
                None
            }
        }
    }
}

/// Decides written turns. It keeps the last scenario set up, since the next turn is likely to have it.
#[derive(Default)]
pub struct Thinker(Option<(String, Setup)>);

impl Thinker {
    pub fn think(&mut self, turn: &str) -> Result<String, Failure> {
        let WrittenTurn { scenario, state, bot, side, seed, step, scripted } =
            serde_json::from_str(turn).map_err(Failure::fault)?;
        let setup = match self.0.take() {
            Some((last, setup)) if last == scenario => setup,
            _ => games::read_stored("the game's scenario", &scenario)?,
        };
        let battle = self.0.insert((scenario, setup)).1.resume(&state).map_err(Failure::fault)?;
        let bot = Bot::read(&bot, "bot").map_err(Failure::fault)?;
        let action =
            scripted.unwrap_or_else(|| battle.write(&bot.decide(&*battle, side, seed, step)));
        serde_json::to_string(&WrittenDecision { side, step, action }).map_err(Failure::fault)
    }
}
