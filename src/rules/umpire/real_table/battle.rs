//! A real table as the referee, the store and the seats see it: a `Battle` like any other.

use std::sync::Arc;

use rand::RngExt;
use serde::Deserialize;
use serde_json::{Value, json};

use super::ruling::no_entry;
use super::{Asking, Umpired};
use crate::army::Outcome;
use crate::army::Strength;
use crate::chance::{BotRng, Chance};
use crate::rules::battle::Played;
use crate::rules::position::Position;
use crate::rules::umpire::dialogue::{Dialogue, Response, Ruling};
use crate::rules::umpire::overrule::Overrule;
use crate::rules::umpire::reply::Pressed;
use crate::rules::umpire::{Entries, Umpire};
use crate::rules::{
    Answer, Battle, Decision, Mark, Preview, Prompt, Refusal, Scene, Snapshot, Style, Token, Tone,
    Unplayable,
};
use crate::scenario::{ScenarioFile, Scoreboard};
use crate::table::{Placement, Point, SideId, Sides};

impl<R: Umpire> Battle for Umpired<R> {
    fn fork(&self) -> Box<dyn Battle> {
        Box::new(Self {
            table: Arc::clone(&self.table),
            ledger: self.ledger.clone(),
            now: self.now.clone(),
            dialogue: self.dialogue.clone(),
            outcome: self.outcome,
            placement: self.placement.clone(),
        })
    }

    fn snapshot(&self) -> Snapshot {
        let asking = Asking { dialogue: self.dialogue.clone(), memory: self.ledger.memory.clone() };
        Snapshot { asking: Some(json!(asking).into()), ..self.ledger.snapshot() }
    }

    fn waiting(&self) -> Sides {
        self.dialogue.waiting()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn first_mover(&self) -> Option<SideId> {
        None
    }

    fn placement(&self) -> &Placement {
        &self.placement
    }

    fn prompt(&self, side: SideId) -> Option<Prompt> {
        self.dialogue.prompt(side).cloned()
    }

    /// Each is a line of words, which has no place.
    fn secrets(&self, side: SideId) -> Vec<Token> {
        let token = |(nth, text)| Token {
            id: format!("secret-{}-{nth}", side.0),
            mark: Mark::Label { at: Point::default(), text, tone: Tone::Plain },
        };
        // Whoever moves the computer's toys may hold its seat.
        let is_shown = self.outcome.is_none() && self.table.rules.layout.computer(side).is_none();
        let orders = is_shown.then(|| self.table.rules.secret_orders(&self.now, side));
        orders.into_iter().flatten().enumerate().map(token).collect()
    }

    fn scoreboard(&self, viewers: Sides) -> Scoreboard {
        self.table.rules.wording().scoreboard(&self.now.roster, viewers)
    }

    fn preview(&self, side: SideId, answer: &Answer) -> Preview {
        if answer.offer == Answer::OVERRULE {
            return Preview { settings: self.listed(), ..Preview::default() };
        }
        Preview { refusal: self.interpret(side, answer).err(), ..Preview::default() }
    }

    fn interpret(&self, side: SideId, answer: &Answer) -> Result<Decision, Refusal> {
        let response = match (answer.offer.as_str(), answer.numbers.as_slice()) {
            _ if self.outcome.is_some() => return Err(Refusal::game_over()),
            (Answer::OVERRULE, &[entry, choice]) => {
                let overrule =
                    Overrule::among(&self.listed(), entry, choice).ok_or_else(no_entry)?;
                Response::Overrule(self.ruling(overrule))
            }
            (Answer::OVERRULE, _) => return Err(no_entry()),
            _ => self.dialogue.interpret(side, answer)?,
        };
        Ok(Decision::new(response))
    }

    /// A bot cannot see a real table, so it can only guess.
    fn decide(&self, side: SideId, _: Style, rng: &mut BotRng) -> Decision {
        let query = self.dialogue.query(side).ok().filter(|query| query.throw.is_none());
        let guess = query.and_then(|query| {
            let button = rng.random_range(0..query.buttons.len());
            let values = query.rows.iter().map(|row| row.value).collect();
            query.reply(side, Pressed { button, values, words: String::new() })
        });
        Decision::new(guess.map_or(Response::Roll, Response::Reply))
    }

    fn are_alike(&self, one: &Decision, other: &Decision) -> bool {
        one.get::<Response>() == other.get()
    }

    fn turns_begun(&self) -> u32 {
        self.now.roster.turn
    }

    fn strengths(&self) -> Vec<Strength> {
        self.table.field.strengths(&self.placement)
    }

    fn write_position(&self, file: &mut ScenarioFile) {
        let (rules, roster) = (&self.table.rules, &self.now.roster);
        Position { rules, roster, placement: None, hideouts: &[], posts: Vec::new() }.write(file);
    }

    fn write(&self, decision: &Decision) -> Value {
        json!(decision.get::<Response>())
    }

    fn read(&self, action: &Value) -> Result<Decision, Unplayable> {
        Ok(Decision::new(Response::deserialize(action)?))
    }

    fn play(
        &mut self,
        side: SideId,
        decision: &Decision,
        chance: &mut dyn Chance,
        mut scene: Option<&mut Scene>,
    ) -> Result<Played, Refusal> {
        let response = decision.get().ok_or_else(Refusal::not_offered)?;
        let mut played = Played::default();
        if let Response::Overrule(Ruling { overrule, .. }) = response {
            self.dialogue.query(side)?;
            played.events.push(self.announce(overrule)?);
            let mut ruled = self.now.clone();
            self.table.entries(&mut ruled, &mut Entries::changing(overrule.clone()));
            if ruled.roster.outcome.is_some() {
                played.events[0].heading = true;
                (self.ledger, self.dialogue) = (ruled, Dialogue::default());
                return Ok(self.go_on(played, scene));
            }
        }
        self.dialogue.hear(side, response, chance)?;
        loop {
            played = self.go_on(played, scene.as_deref_mut());
            if !self.dialogue.rolls_on(response, chance) && !self.rolls_its_own(chance) {
                return Ok(played);
            }
        }
    }

    fn concede(&mut self, side: SideId, _: &mut dyn Chance, scene: &mut Scene) -> Played {
        (self.ledger, self.dialogue) = (self.now.clone(), Dialogue::default());
        let played = self.run(
            |table, now, interview, context| {
                R::give_up(&mut now.turn(&table.rules, interview, context), side);
                Ok(())
            },
            Some(scene),
        );
        self.go_on(played, Some(scene))
    }

    fn imagine(&self, _: SideId, _: Style, _: &mut BotRng) -> Box<dyn Battle> {
        self.fork()
    }
}
