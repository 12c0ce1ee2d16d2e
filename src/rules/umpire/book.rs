//! What a rulebook supplies, so that it can be umpired on a real table.

use super::{Asked, Entries, Ledger};
use crate::army::{Men, Roster, Stored};
use crate::mission::Area;
use crate::rules::{Event, MayWait, Turn, Words};
use crate::scenario::capitalised;
use crate::table::{FigureId, Length, Measure, SideId, Stand, UnitId};

/// A rulebook that can umpire. It plays its own turn, on facts that it asks of people.
pub trait Umpire: Words {
    /// What people have said that must be remembered, and is not on the roster.
    type Seen: Stored + Default;

    /// What its book's distances are in, if that never changes.
    const MEASURE: Option<Measure> = None;

    /// Asks about the next thing to happen, and plays it.
    fn step(turn: &mut Turn<Self, Asked<Self>>) -> MayWait;
    /// ALL-8. The turn may be in the middle of a step.
    fn give_up(turn: &mut Turn<Self, Asked<Self>>, side: SideId) {
        turn.concede(side);
    }
    /// All that the umpire can overrule.
    fn entries(
        &self,
        roster: &mut Roster<Self::Marks>,
        seen: &mut Self::Seen,
        entries: &mut Entries,
    );

    /// A distance, as people are told it.
    fn shown(&self, length: Length) -> String {
        let told_in = self.layout.told_in();
        told_in.show_converted(self.layout.ruler.and(Self::MEASURE).unwrap_or(told_in), length)
    }

    /// Asks who holds an area.
    fn holders(
        asked: &Asked<Self>,
        roster: &Roster<Self::Marks>,
        side: SideId,
        area: &Area,
    ) -> MayWait<Men> {
        let show = |length| asked.rules.shown(length);
        asked.who_holds(roster, side, "anyone", [area.reach, area.guard].map(show))
    }
    /// Asks whether a man has got home with what he carries.
    fn is_home(asked: &Asked<Self>, roster: &Roster<Self::Marks>, man: FigureId) -> MayWait<bool> {
        let unit = roster.man(man).unit;
        let has = capitalised(&asked.rules.agreeing(unit, "has"));
        let text = format!("{has} {} brought it home?", asked.rules.unit_name(unit));
        asked.interview.yes_or_no(roster.man(man).side, asked.rules.mission.rule, text)
    }

    /// How a figure is shown, if there is more to that than whether he is fit.
    fn stand(_: &Roster<Self::Marks>, _: FigureId, plain: Stand) -> Stand {
        plain
    }
    /// What people would forget about each unit. None of it is secret.
    fn reminders(&self, _: &Roster<Self::Marks>, _: &Self::Seen) -> Vec<(UnitId, String)> {
        Vec::new()
    }
    /// The orders that a side has given on the phone and not yet shown, a line each.
    fn secret_orders(&self, _: &Ledger<Self>, _: SideId) -> Vec<String> {
        Vec::new()
    }
    /// Other words for a note whose usual ones speak of distances.
    fn retell(&self, _: &Self::Note) -> Option<Event> {
        None
    }
}
