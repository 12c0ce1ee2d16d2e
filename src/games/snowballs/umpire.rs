//! Play on a real table: the same turn, with people to say who is in range.

use super::Snowballs;
use super::turn::{Note, Roll, Roster};
use crate::mission::Outcome;
use crate::rules::umpire::{Ask, Button, Call, Entries, Interview, Throwing, Umpire};
use crate::rules::{Event, MayWait, StepContext};
use crate::table::{FigureId, Measure, Pose, SideId, Sides, Stand, UnitId};

pub fn call(rules: &Snowballs, roll: &Roll, now: Throwing) -> Call {
    match *roll {
        Roll::ForFirst => Call::roll_off("SB-1", &rules.layout, Sides::BOTH, now),
        Roll::Throw(side) => {
            Call::new(side, "SB-3", format!("Roll a die. It needs {}.", rules.options.need)).dice(1)
        }
    }
}

impl Umpire for Snowballs {
    type Ledger = Roster;

    fn open(&self) -> Roster {
        self.muster()
    }

    fn step(
        &self,
        roster: &mut Roster,
        interview: &Interview,
        context: &mut StepContext<Note>,
    ) -> MayWait {
        if roster.turn == 0 {
            context.note(|| Note::Opened);
            return self.begin(roster, context);
        }
        let (side, range) = (roster.active, Measure::Cm.show(self.options.range));
        let mut ask = Ask::new(side, "SB-3", format!("Throw at someone within {range}, or run."));
        for target in self.gang(roster, side.opponent()) {
            ask.button(Button::new(self.name(target)).figure(target), Some(target));
        }
        let target = interview.choose(ask.or(Button::done("We have run"), None))?;
        if let Some((&child, target)) = self.gang(roster, side).first().zip(target) {
            self.pelt(roster, [child, target], context)?;
        }
        self.end_go(roster, context);
        Ok(())
    }

    fn give_up(&self, roster: &mut Roster, side: SideId, context: &mut StepContext<Note>) {
        roster.concede(side, context);
    }

    fn entries(&self, roster: &mut Roster, entries: &mut Entries) {
        for (index, is_home) in roster.is_home.iter_mut().enumerate() {
            entries.of(self.children[index].0);
            entries.switch(format!("{} has gone home", self.name(FigureId::at(index))), is_home);
        }
    }

    fn outcome_mut(roster: &mut Roster) -> &mut Option<Outcome> {
        &mut roster.outcome
    }

    fn turn_of(roster: &Roster) -> u32 {
        roster.turn
    }

    fn stands(&self, roster: &Roster) -> Vec<Stand> {
        let pose = |&is_home: &bool| if is_home { Pose::Removed } else { Pose::Standing };
        roster.is_home.iter().map(pose).map(|pose| Stand { pose, ..Stand::default() }).collect()
    }

    fn reminders(&self, _: &Roster) -> Vec<(UnitId, String)> {
        Vec::new()
    }

    fn retell(&self, _: &Note) -> Option<Event> {
        None
    }
}
