//! A battle between real toys. The program keeps the roster, and knows no figure's place.

mod battle;
mod ruling;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::dialogue::Dialogue;
use super::memory::Memory;
use super::{Interview, Ledger, Umpire};
use crate::army::Outcome;
use crate::chance::Chance;
use crate::handout::Handout;
use crate::rules::battle::{Played, Prepared};
use crate::rules::snapshot::require;
use crate::rules::{
    Battle, Event, Mark, MayWait, Scene, Snapshot, StepContext, Token, Unplayable, Words,
};
use crate::scenario::Battlefield;
use crate::table::{Change, FigureId, Placement, Stand};

/// No sound battle goes so long between questions. A damaged one might go on for ever.
const MOST_STEPS_UNASKED: usize = 10_000;

pub struct RealTable<R> {
    pub rules: R,
    pub field: Arc<Battlefield>,
}

struct Umpired<R: Umpire> {
    table: Arc<RealTable<R>>,
    /// At the start of the present step, and at its question.
    ledger: Ledger<R>,
    now: Ledger<R>,
    dialogue: Dialogue,
    outcome: Option<Outcome>,
    placement: Placement,
}

/// What is stored besides the ledger's roster.
#[derive(Serialize, Deserialize)]
struct Asking {
    #[serde(flatten)]
    dialogue: Dialogue,
    #[serde(default, skip_serializing_if = "Memory::is_blank")]
    memory: Memory,
}

impl<R: Umpire> Prepared for RealTable<R> {
    fn handout(&self, field: &Battlefield) -> Handout {
        <R as Words>::handout(&self.rules, field)
    }

    fn start(
        self: Arc<Self>,
        chance: &mut dyn Chance,
        scene: Option<&mut Scene>,
    ) -> (Box<dyn Battle>, Played) {
        let memory = self.rules.layout.has_computer().then(|| Memory::drawn_from(chance));
        let ledger = Ledger::new(&self.rules, memory.unwrap_or_default());
        let mut battle = Umpired::new(self, ledger, Dialogue::default());
        let played = battle.go_on(Played::default(), scene);
        (Box::new(battle), played)
    }

    fn resume(self: Arc<Self>, snapshot: &Snapshot) -> Result<Box<dyn Battle>, Unplayable> {
        let Asking { dialogue, memory } = snapshot.asking()?;
        let ledger = Ledger::restore(&self.rules, snapshot, memory)?;
        let mut battle = Umpired::new(self, ledger, dialogue);
        battle.go_on(Played::default(), None);
        require(battle.outcome.is_some() || !battle.dialogue.is_over(), "it has no next question")?;
        Ok(Box::new(battle))
    }
}

impl<R: Umpire> Umpired<R> {
    fn new(table: Arc<RealTable<R>>, ledger: Ledger<R>, dialogue: Dialogue) -> Self {
        let placement = Placement::boxed(table.field.figures.len());
        Self { table, now: ledger.clone(), ledger, dialogue, outcome: None, placement }
    }

    /// Plays on to the next question, after what has been `played` already.
    fn go_on(&mut self, mut played: Played, mut scene: Option<&mut Scene>) -> Played {
        for _ in 0..MOST_STEPS_UNASKED {
            if self.ledger.roster.outcome.is_some() {
                break;
            }
            played.extend(self.step(scene.as_deref_mut()));
            if !self.dialogue.is_over() {
                break;
            }
        }
        self.outcome = self.ledger.roster.outcome;
        self.show_roster(&mut played.events, scene);
        played
    }

    /// The computer makes the next throw, if it is its alone.
    fn rolls_its_own(&mut self, chance: &mut dyn Chance) -> bool {
        let is_computer = |side| self.table.rules.layout.computer(side).is_some();
        !self.now.memory.lends_its_dice
            && self.dialogue.waiting().iter().all(is_computer)
            && self.dialogue.roll(chance)
    }

    /// Plays the present step, to its end or its next question.
    fn step(&mut self, scene: Option<&mut Scene>) -> Played {
        let step = |table: &RealTable<R>,
                    now: &mut Ledger<R>,
                    interview: &Interview,
                    context: &mut StepContext<_>| {
            interview.pause(|entries| table.entries(now, entries));
            R::step(&mut now.turn(&table.rules, interview, context))
        };
        self.run(step, scene)
    }

    fn run(
        &mut self,
        step: impl FnOnce(
            &RealTable<R>,
            &mut Ledger<R>,
            &Interview,
            &mut StepContext<R::Note>,
        ) -> MayWait,
        scene: Option<&mut Scene>,
    ) -> Played {
        let (table, now) = (&*self.table, &mut self.now);
        now.clone_from(&self.ledger);
        let words = |note: &R::Note, scene: &Scene| {
            let event = table.rules.retell(note).unwrap_or_else(|| table.rules.tell(note, scene));
            Event { marks: Vec::new(), tokens: Vec::new(), sweep: false, ..event }
        };
        let step = |interview: &Interview, context: &mut StepContext<_>| {
            step(table, now, interview, context)
        };
        let played = self.dialogue.run(&table.rules, step, words, scene);
        if self.dialogue.is_over() {
            self.ledger.clone_from(&self.now);
        }
        played
    }

    /// Has the last event bring the scene into line with the roster.
    fn show_roster(&mut self, events: &mut Vec<Event>, scene: Option<&mut Scene>) {
        let mut changes = Vec::new();
        for (index, Stand { pose, markers, wounds, captor, .. }) in self.now.stands().enumerate() {
            let (figure, was) = (FigureId::at(index), self.placement.stand(FigureId::at(index)));
            changes.extend((pose != was.pose).then_some(Change::Pose { figure, pose }));
            changes.extend((markers != was.markers).then_some(Change::Markers { figure, markers }));
            changes.extend((wounds != was.wounds).then_some(Change::Wounds { figure, wounds }));
            changes.extend((captor != was.captor).then_some(Change::Capture { figure, captor }));
        }
        changes.iter().for_each(|change| self.placement.apply(change));
        let Some(scene) = scene else { return };
        let token = |(place, (unit, text)): (usize, _)| Token {
            id: format!("reminder-{place}"),
            mark: Mark::Badge { unit, kind: "reminder".into(), text },
        };
        let (rules, roster) = (&self.table.rules, &self.now.roster);
        let reminders = rules.reminders(roster, &self.now.seen).into_iter();
        let reminders = reminders.chain(super::plot::reminders(rules, roster));
        let tokens: Vec<_> = reminders.enumerate().map(token).collect();
        if !changes.is_empty() || tokens != scene.tokens {
            let event = Event { changes, tokens, sweep: true, ..events.pop().unwrap_or_default() };
            scene.apply(&event);
            events.push(event);
        }
    }
}
