//! A battle between real toys. The program keeps the roster, and knows no figure's place.

use std::sync::Arc;

use rand::RngExt;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::desk::Reply;
use super::dialogue::{Dialogue, Response};
use super::overrule::Overrule;
use super::{Company, Desk, Entries};
use crate::chance::{Chance, Whim};
use crate::game::battle::{Played, Prepared};
use crate::game::{
    Answer, Battle, Cause, Decision, Event, Field, Handout, Mark, Outcome, Preview, Prompt,
    Refusal, Rulebook, Scene, Setting, Stage, Strength, Tactics, Token,
};
use crate::scenario::listed;
use crate::table::{Change, FigureId, Placement, SideId, Sides, Stand, UnitId};

/// A rulebook that can umpire. It plays its own `turn`, on facts that it asks of people.
pub trait Umpire: Rulebook {
    /// The roster, and what people have said that must be remembered. It is stored.
    type Ledger: Clone + Send + Sync + Serialize + DeserializeOwned;

    /// The unit that a toy of this kind joins, when toys are only counted.
    fn company(kind: &str) -> Company;
    fn open(&self) -> Self::Ledger;
    /// Asks about the next thing to happen, and plays it.
    fn step(&self, ledger: &mut Self::Ledger, desk: &Desk, stage: &mut Stage<Self::Note>);
    /// ALL-8. The ledger may be in the middle of a step.
    fn give_up(&self, ledger: &mut Self::Ledger, side: SideId, stage: &mut Stage<Self::Note>);
    fn entries(&self, ledger: &mut Self::Ledger, entries: &mut Entries);
    fn outcome_mut(ledger: &mut Self::Ledger) -> &mut Option<Outcome>;
    fn turn_of(ledger: &Self::Ledger) -> u32;

    /// By figure. Their places are left at nothing.
    fn stands(&self, ledger: &Self::Ledger) -> Vec<Stand>;
    /// What people would forget about each unit. None of it is secret.
    fn reminders(&self, ledger: &Self::Ledger) -> Vec<(UnitId, String)>;
    /// Other words for a note whose usual ones speak of distances.
    fn retell(&self, note: &Self::Note) -> Option<Event>;
}

pub struct RealTable<R> {
    pub rules: R,
    pub field: Arc<Field>,
}

struct Umpired<R: Umpire> {
    table: Arc<RealTable<R>>,
    /// At the start of the present step, and at its question.
    ledger: R::Ledger,
    now: R::Ledger,
    dialogue: Dialogue,
    outcome: Option<Outcome>,
    placement: Placement,
}

impl<R: Umpire> Prepared for RealTable<R> {
    fn handout(&self, field: &Field) -> Handout {
        <R as Rulebook>::handout(&self.rules, field)
    }

    fn start(
        self: Arc<Self>,
        _: &mut dyn Chance,
        scene: Option<&mut Scene>,
    ) -> (Box<dyn Battle>, Played) {
        let ledger = self.rules.open();
        let mut battle = Umpired::new(self, ledger, Dialogue::default());
        let played = battle.go_on(Played::default(), scene);
        (Box::new(battle), played)
    }

    fn resume(self: Arc<Self>, snapshot: &Value) -> serde_json::Result<Box<dyn Battle>> {
        let dialogue = Dialogue::deserialize(&snapshot["dialogue"])?;
        let mut battle = Umpired::new(self, R::Ledger::deserialize(snapshot)?, dialogue);
        battle.go_on(Played::default(), None);
        Ok(Box::new(battle))
    }
}

impl<R: Umpire> Umpired<R> {
    fn new(table: Arc<RealTable<R>>, ledger: R::Ledger, dialogue: Dialogue) -> Self {
        let placement = Placement::boxed(table.field.figures.len());
        Self { table, now: ledger.clone(), ledger, dialogue, outcome: None, placement }
    }

    /// Plays on to the next question, after what has been `played` already.
    fn go_on(&mut self, mut played: Played, mut scene: Option<&mut Scene>) -> Played {
        while R::outcome_mut(&mut self.ledger).is_none() {
            let step = |table: &RealTable<R>, now: &mut _, desk: &Desk, stage: &mut Stage<_>| {
                desk.pause(|entries| table.entries(now, entries));
                table.rules.step(now, desk, stage);
            };
            played.extend(self.run(step, scene.as_deref_mut()));
            if !self.dialogue.is_over() {
                break;
            }
        }
        self.outcome = *R::outcome_mut(&mut self.ledger);
        self.show_roster(&mut played.events, scene);
        played
    }

    fn run(
        &mut self,
        step: impl FnOnce(&RealTable<R>, &mut R::Ledger, &Desk, &mut Stage<R::Note>),
        scene: Option<&mut Scene>,
    ) -> Played {
        let (table, now) = (&*self.table, &mut self.now);
        now.clone_from(&self.ledger);
        let words = |note: &R::Note, scene: &Scene| {
            let event = table.rules.retell(note).unwrap_or_else(|| table.rules.tell(note, scene));
            Event { marks: Vec::new(), tokens: Vec::new(), sweep: false, ..event }
        };
        let step = |desk: &Desk, stage: &mut Stage<_>| step(table, now, desk, stage);
        let played = self.dialogue.run(&table.rules, step, words, scene);
        if self.dialogue.is_over() {
            self.ledger.clone_from(&self.now);
        }
        played
    }

    /// Has the last event bring the scene into line with the roster.
    fn show_roster(&mut self, events: &mut Vec<Event>, scene: Option<&mut Scene>) {
        let mut changes = Vec::new();
        for (index, Stand { pose, markers, captor, .. }) in
            self.table.rules.stands(&self.now).into_iter().enumerate()
        {
            let (figure, was) = (FigureId::at(index), self.placement.stand(FigureId::at(index)));
            changes.extend((pose != was.pose).then_some(Change::Pose { figure, pose }));
            changes.extend((markers != was.markers).then_some(Change::Markers { figure, markers }));
            changes.extend((captor != was.captor).then_some(Change::Capture { figure, captor }));
        }
        changes.iter().for_each(|change| self.placement.apply(change));
        let Some(scene) = scene else { return };
        let token = |(place, (unit, text)): (usize, _)| Token {
            id: format!("reminder-{place}"),
            mark: Mark::Badge { unit, kind: "reminder".into(), text },
        };
        let reminders = self.table.rules.reminders(&self.now).into_iter();
        let tokens: Vec<_> = reminders.enumerate().map(token).collect();
        if !changes.is_empty() || tokens != scene.tokens {
            let event = Event { changes, tokens, sweep: true, ..events.pop().unwrap_or_default() };
            scene.apply(&event);
            events.push(event);
        }
    }

    fn listed(&self) -> Vec<Setting> {
        let mut entries = Entries::default();
        self.table.entries(&mut self.now.clone(), &mut entries);
        entries.listed
    }

    /// The line for the log.
    fn announce(&self, Overrule { entry, choice }: Overrule) -> Result<Event, Refusal> {
        let (field, listed) = (&self.table.field, self.listed());
        let found = listed.get(entry).and_then(|entry| Some((entry, entry.choices.get(choice)?)));
        let (entry, choice) = found.ok_or_else(no_entry)?;
        let whose = entry.unit.map(|unit| &field.units[unit.index()]);
        let whose = whose.map(|unit| format!("{}'s {}, ", field.side_name(unit.side), unit.name));
        let text = format!("{}{}: {}", whose.unwrap_or_default(), entry.label, choice.label);
        Ok(Event { text: format!("The umpire overrules. {text}."), ..Event::default() })
    }
}

impl<R: Umpire> RealTable<R> {
    /// The result comes last, so that a rulebook's own pauses can leave it out.
    fn entries(&self, ledger: &mut R::Ledger, entries: &mut Entries) {
        self.rules.entries(ledger, entries);
        let (field, turns) = (&self.field, R::turn_of(ledger));
        let result = |winners| {
            Some(Outcome { winners, cause: Cause::Concession, by_turn_limit: false, turns })
        };
        let team =
            |first| field.side_ids().filter(move |side| field.sides[side.index()].team == first);
        let wins = field.side_ids().filter(|&first| team(first).next().is_some()).map(|first| {
            let names = listed(team(first).map(|side| field.side_name(side)));
            (format!("Victory for {names}"), result(team(first).collect()))
        });
        let others = [("Not yet decided".into(), None), ("A draw".into(), result(Sides::NONE))];
        entries.of(None);
        entries.pick("The result", R::outcome_mut(ledger), others.into_iter().chain(wins));
    }
}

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

    fn snapshot(&self) -> Value {
        let mut snapshot = json!(self.ledger);
        snapshot["dialogue"] = json!(self.dialogue);
        snapshot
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

    fn secrets(&self, _: SideId) -> Vec<Token> {
        Vec::new()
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
            (Answer::OVERRULE, &[entry, choice]) => Response::Overrule(Overrule { entry, choice }),
            (Answer::OVERRULE, _) => return Err(no_entry()),
            _ => self.dialogue.interpret(side, answer)?,
        };
        Ok(Decision::new(response))
    }

    /// The computer cannot see a real table, so it can only guess.
    fn decide(&self, side: SideId, _: Tactics, whim: &mut Whim) -> Decision {
        Decision::new(match self.dialogue.query(side) {
            Ok(query) if query.throw.is_none() => Response::Reply(Reply::Said {
                side,
                button: whim.random_range(0..query.buttons.len()),
                values: query.rows.iter().map(|row| row.value).collect(),
            }),
            _ => Response::Roll,
        })
    }

    fn are_alike(&self, one: &Decision, other: &Decision) -> bool {
        one.get::<Response>() == other.get()
    }

    fn turns_begun(&self) -> u32 {
        R::turn_of(&self.now)
    }

    fn strengths(&self) -> Vec<Strength> {
        self.table.field.strengths(&self.placement)
    }

    fn write(&self, decision: &Decision) -> Value {
        json!(decision.get::<Response>())
    }

    fn read(&self, action: &Value) -> serde_json::Result<Decision> {
        Response::deserialize(action).map(Decision::new)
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
        if let Response::Overrule(overrule) = *response {
            self.dialogue.query(side)?;
            played.events.push(self.announce(overrule)?);
            let mut ruled = self.now.clone();
            self.table.entries(&mut ruled, &mut Entries::changing(overrule));
            if R::outcome_mut(&mut ruled).is_some() {
                played.events[0].heading = true;
                (self.ledger, self.dialogue) = (ruled, Dialogue::default());
                return Ok(self.go_on(played, scene));
            }
        }
        self.dialogue.hear(side, response, chance)?;
        loop {
            played = self.go_on(played, scene.as_deref_mut());
            if !self.dialogue.rolls_on(response, chance) {
                return Ok(played);
            }
        }
    }

    fn concede(&mut self, side: SideId, _: &mut dyn Chance, scene: &mut Scene) -> Played {
        (self.ledger, self.dialogue) = (self.now.clone(), Dialogue::default());
        let played =
            self.run(|table, now, _, stage| table.rules.give_up(now, side, stage), Some(scene));
        self.go_on(played, Some(scene))
    }

    fn imagine(&self, _: SideId, _: Tactics, _: &mut Whim) -> Box<dyn Battle> {
        self.fork()
    }
}

fn no_entry() -> Refusal {
    Refusal::new("no-entry", "The roster has no such entry, or it has no such choice.")
}
