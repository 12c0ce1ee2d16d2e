//! Play on a real table: the same turn, with people to say who is in range.

use super::Snowballs;
use super::turn::{Roll, Roster};
use crate::army::Health;
use crate::rules::umpire::{Ask, Asked, Button, Call, Entries, Throwing, Umpire};
use crate::rules::{MayWait, News, Turn};
use crate::table::{FigureId, Measure};

pub fn call(rules: &Snowballs, roll: &Roll, now: Throwing) -> Call {
    match *roll {
        Roll::ForFirst(gangs) => Call::roll_off("SB-1", &rules.layout, gangs, now),
        Roll::Throw(side) => Call::new(side, "SB-3", "Roll a die for the throw.").dice(1),
    }
}

impl Umpire for Snowballs {
    type Seen = ();

    fn step(turn: &mut Turn<Self, Asked<Self>>) -> MayWait {
        if turn.roster.turn == 0 {
            turn.context.announce(News::Opened);
            turn.roll_for_first()?;
            return turn.begin_turn();
        }
        let (side, range) = (turn.roster.active(), Measure::Cm.show(turn.terms.range));
        let Some(child) = turn.roster.men_on(side).next() else { return turn.end_go() };
        let mut ask = Ask::new(side, "SB-3", format!("Throw at someone within {range}, or run."));
        for target in turn.roster.men_against(side) {
            ask.button(Button::new(turn.facts.rules.name(target)).figure(target), Some(target));
        }
        if let Some(target) =
            turn.facts.interview.choose(ask.or(Button::done("We have run"), None))?
        {
            turn.pelt(child, target)?;
        }
        turn.end_go()
    }

    fn entries(&self, roster: &mut Roster, (): &mut (), entries: &mut Entries) {
        for child in (0..roster.men.len()).map(FigureId::at) {
            entries.of(roster.man(child).unit);
            entries.of_man(self.name(child));
            entries.health(
                roster,
                child,
                &[("Playing", Health::Fit), ("Gone home", Health::Removed)],
                |_| false,
            );
        }
    }
}
