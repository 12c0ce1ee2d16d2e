//! Overruling: the entries that the umpire can change, and what the log says when he does.

use std::sync::Arc;

use super::{RealTable, Umpired};
use crate::army::Outcome;
use crate::rules::umpire::dialogue::{Dialogue, Ruling};
use crate::rules::umpire::overrule::Overrule;
use crate::rules::umpire::reply::Reply;
use crate::rules::umpire::{Entries, Ledger, Umpire};
use crate::rules::{Event, Refusal, Setting};
use crate::scenario::{listed, whose};
use crate::table::Sides;

impl<R: Umpire> Umpired<R> {
    pub(super) fn listed(&self) -> Vec<Setting> {
        let mut entries = Entries::default();
        self.table.entries(&mut self.now.clone(), &mut entries);
        entries.listed
    }

    /// Keeps what has been entered since the last pause, up to the first question that the overrule changes.
    pub(super) fn ruling(&self, overrule: Overrule) -> Ruling {
        let (mut ruling, given) =
            (Ruling { overrule: overrule.clone(), kept: Vec::new() }, self.dialogue.since_pause());
        let entry = |battle: &Self| overrule.entry_in(&battle.listed()).map(|it| it.chosen.clone());
        let mut now = self.tried(self.dialogue.overruled(&ruling));
        for (nth, reply) in given.iter().enumerate() {
            let then = self.tried(self.dialogue.rewound(&given[..nth]));
            if !now.dialogue.takes_same_reply(&then.dialogue, reply) {
                break;
            }
            let is_said = matches!(reply, Reply::Said { .. });
            ruling.kept.push(reply.clone());
            let next = self.tried(self.dialogue.overruled(&ruling));
            // It is this very answer that the umpire is correcting.
            if is_said && entry(&next) != entry(&now) {
                ruling.kept.pop();
                break;
            }
            now = next;
        }
        ruling
    }

    /// A copy in which the present step has been played with other replies.
    fn tried(&self, dialogue: Dialogue) -> Self {
        let mut copy = Self::new(Arc::clone(&self.table), self.ledger.clone(), dialogue);
        copy.step(None);
        copy
    }

    /// The line for the log.
    pub(super) fn announce(&self, overrule: &Overrule) -> Result<Event, Refusal> {
        let (field, listed) = (&self.table.field, self.listed());
        let has_choice =
            |entry: &&Setting| entry.choices.iter().any(|it| it.label == overrule.choice);
        let entry = overrule.entry_in(&listed).filter(has_choice).ok_or_else(no_entry)?;
        let unit = entry.unit.map(|unit| &field.units[unit.index()]);
        let unit = unit.map(|unit| format!("{} {}", whose(field.side_name(unit.side)), unit.name));
        let names = [&unit.unwrap_or_default(), &entry.detail, &entry.label];
        let names: Vec<_> =
            names.map(String::as_str).into_iter().filter(|it| !it.is_empty()).collect();
        let text = format!("{}: {}", names.join(", "), overrule.choice);
        Ok(Event { text: format!("The umpire overrules. {text}."), ..Event::default() })
    }
}

impl<R: Umpire> RealTable<R> {
    /// The result comes last, so that a rulebook's own pauses can leave it out.
    pub(super) fn entries(&self, ledger: &mut Ledger<R>, entries: &mut Entries) {
        self.rules.entries(&mut ledger.roster, &mut ledger.seen, entries);
        let (field, turns) = (&self.field, ledger.roster.turn);
        let result = |winners| Some(Outcome::declared(winners, turns));
        let team =
            |first| field.side_ids().filter(move |side| field.sides[side.index()].team == first);
        let wins = field.side_ids().filter(|&first| team(first).next().is_some()).map(|first| {
            let names = listed(team(first).map(|side| field.side_name(side)));
            (format!("Victory for {names}"), result(team(first).collect()))
        });
        let others = [("Not yet decided".into(), None), ("A draw".into(), result(Sides::NONE))];
        entries.of(None);
        entries.pick("The result", &mut ledger.roster.outcome, others.into_iter().chain(wins));
    }
}

pub fn no_entry() -> Refusal {
    Refusal::new("no-entry", "The roster has no such entry, or it has no such choice.")
}
