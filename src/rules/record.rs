//! The record of a game: all that is stored, and all that is needed to watch or resume it.

use super::packed::Packed;
use super::{Compressible, Event, Snapshot};
use crate::table::{SideId, Sides};

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The scenario's TOML, with every option spelled out.
    pub scenario: String,
    /// A secret. Only the database holds it, and a copy of the game gets another.
    pub seed: u64,
    /// By side: "person", or a bot's name.
    pub commanders: Vec<String>,
    /// Only ever added to. An undo is a step too.
    pub steps: Vec<Step>,
    /// The battle after the last step. With none, it can only be watched.
    pub latest: Option<Snapshot>,
}

impl Record {
    /// The deeds that have not been taken back, the latest first.
    pub fn deeds_that_stand(&self) -> impl Iterator<Item = &Deed> {
        self.steps_that_stand().map(|it| &self.steps[it].deed)
    }

    /// The same, as the places of their steps.
    pub fn steps_that_stand(&self) -> impl Iterator<Item = usize> {
        let before = |&step: &usize| match self.steps[step].deed {
            Deed::Undo { to } => to.min(step).checked_sub(1),
            _ => step.checked_sub(1),
        };
        std::iter::successors(self.steps.len().checked_sub(1), before)
    }

    pub const PERSON: &str = "person";

    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.steps.iter().flat_map(|step| &step.events)
    }

    /// The latest so many events as they are sent out, with each undo saying how far it goes back.
    pub fn log(&self, most: usize) -> Vec<Event> {
        let steps = self.steps.iter().enumerate().rev().flat_map(|(number, step)| {
            let takes_back = match step.deed {
                Deed::Undo { to } => self.steps.get(to..number),
                _ => None,
            };
            let count = takes_back.map(|steps| steps.iter().map(|it| it.events.len()).sum());
            let sent = move |event: &Event| Event {
                takes_back: count.or(event.takes_back),
                ..event.clone()
            };
            step.events.iter().rev().map(sent)
        });
        let mut events: Vec<_> = steps.take(most).collect();
        events.reverse();
        events
    }

    /// The log as plain text.
    pub fn story(&self) -> String {
        story(self.events())
    }
}

pub fn story<'a>(events: impl Iterator<Item = &'a Event>) -> String {
    let mut story = String::new();
    for event in events.filter(|event| !event.text.is_empty()) {
        let rule = event.rule.as_ref().map_or_else(String::new, |rule| format!(" [{rule}]"));
        let indent = if !event.heading {
            "  "
        } else if story.is_empty() {
            ""
        } else {
            "\n"
        };
        story += &format!("{indent}{}{rule}\n", event.text);
        for row in &event.cards {
            let cards: Vec<_> =
                row.cards.iter().map(|card| format!("{}{}", card.rank, card.suit)).collect();
            story += &format!("      {}: {}\n", row.label, cards.join(" "));
        }
        for row in &event.dice {
            let faces = row.rolls().map(|roll| roll.iter().map(|die| die.face.to_string()));
            let rolls: Vec<_> = faces.map(|faces| faces.collect::<Vec<_>>().join("+")).collect();
            story += &format!("      {}: {}\n", row.label, rolls.join(" "));
        }
    }
    story
}

/// One deed and everything that followed from it, up to the next prompt.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub deed: Deed,
    /// The faces rolled and the cards drawn, in order.
    pub dice: Vec<u8>,
    /// The sides whose secrets came out.
    pub revealed: Sides,
    pub events: Compressible<Vec<Event>>,
    /// The state afterwards, kept when a turn begins, and after any deed but an action.
    pub snapshot: Option<Compressible<Snapshot>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    Open,
    Act {
        side: SideId,
        /// The sender's own name for it, by which a repeat is known.
        id: Option<String>,
        action: Packed,
        /// The actions that the computer took next, for sides that had asked it to do the rest.
        then: Vec<Packed>,
        /// In a lesson, the idea whose star it earned.
        star: Option<usize>,
    },
    Concede {
        side: SideId,
    },
    /// Takes back step `to` and all that came after it.
    Undo {
        to: usize,
    },
    /// What came before was played in another game.
    Branch,
    /// Every seat is told something, and the game stays as it was.
    Announce,
    /// The battle is given a result from outside it, which no undo takes back.
    Declare {
        /// The state that play had come to.
        was: Box<Snapshot>,
    },
}
