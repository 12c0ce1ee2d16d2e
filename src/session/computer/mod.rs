//! The computer's turns. It thinks on a copy of the battle, so the game can go on meanwhile.

#[cfg(any(test, not(host)))]
pub mod written;

use super::{Failure, GameSession, Store};
use crate::bots::Bot;
use crate::rules::{Battle, Decision, Record};
use crate::scenario::{Play, Word};
use crate::table::SideId;

/// A decision that the computer has to make. The host chooses where and when it thinks.
pub struct ComputerTurn {
    bot: Bot,
    battle: Box<dyn Battle>,
    side: SideId,
    seed: u64,
    step: usize,
    /// What a lesson has it do.
    scripted: Option<Decision>,
}

pub struct ComputerDecision {
    side: SideId,
    step: usize,
    decision: Decision,
}

impl ComputerTurn {
    /// This may take a second.
    pub fn think(self) -> ComputerDecision {
        let Self { bot, battle, side, seed, step, scripted } = self;
        let decision = scripted.unwrap_or_else(|| bot.decide(&*battle, side, seed, step));
        ComputerDecision { side, step, decision }
    }
}

impl GameSession {
    /// The host asks after each request. There is no other turn until this one is ended or given up.
    pub fn begin_computer_turn(&mut self) -> Option<ComputerTurn> {
        let (side, bot) = self.computer_to_act().filter(|_| !self.is_computer_thinking)?;
        let record = self.referee.record();
        let turn = ComputerTurn {
            bot,
            battle: self.referee.battle().fork(),
            side,
            seed: record.seed,
            step: record.steps.len(),
            scripted: self.referee.scripted(side),
        };
        self.is_computer_thinking = true;
        Some(turn)
    }

    /// Plays the decision, and begins the computer's next turn if it has one.
    pub fn end_computer_turn(
        &mut self,
        store: &impl Store,
        decided: ComputerDecision,
    ) -> Option<ComputerTurn> {
        self.is_computer_thinking = false;
        if let Err(failure) = self.play_decision(store, decided) {
            self.give_up_computer_turn(failure);
            return None;
        }
        self.begin_computer_turn()
    }

    /// Tells the seats why the computer has stopped.
    pub fn give_up_computer_turn(&mut self, why: Failure) {
        (self.trouble, self.is_computer_thinking) = (Some(why.refusal.text), false);
        self.notices.seats = true;
    }

    fn play_decision(
        &mut self,
        store: &impl Store,
        decided: ComputerDecision,
    ) -> Result<(), Failure> {
        let ComputerDecision { side, step, decision } = decided;
        // Someone may have played while it thought, or taken its side over.
        if self.referee.record().steps.len() == step && self.bot(side).is_some() {
            self.commit(store, self.referee.propose(side, None, &decision)?)?;
        }
        Ok(())
    }

    pub(super) fn bot(&self, side: SideId) -> Option<Bot> {
        // This is asked at every request, and wording an error for "person" is slow.
        let commander = self.referee.record().commanders.get(side.index())?;
        (commander != Record::PERSON).then(|| Bot::read(commander, "bot").ok())?
    }

    fn computer_to_act(&self) -> Option<(SideId, Bot)> {
        let battle = self.referee.battle();
        // Real dice that both sides throw are left to the person, who has hands.
        let throws = |side| {
            self.referee.setup().field.play == Play::RealDice
                && self.bot(side).is_none()
                && battle.prompt(side).is_some_and(|prompt| prompt.query.is_some())
        };
        let first = battle.waiting().iter().find_map(|side| Some((side, self.bot(side)?)));
        first.filter(|_| !battle.waiting().iter().any(throws))
    }
}
