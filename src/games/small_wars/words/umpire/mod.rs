//! The game on a real table: the facts that the turn needs, asked of people.

mod calls;
mod computer;
mod firing;
mod moving;
mod roster;
mod table_facts;

pub use calls::call;
use serde::{Deserialize, Serialize};

use crate::army::Men;
use crate::games::small_wars::SmallWars;
use crate::games::small_wars::rules::combat::Shot;
use crate::games::small_wars::rules::options::Options;
use crate::games::small_wars::rules::turn::{Moved, Nerve, Note, Phase, Roster, Turn};
use crate::mission::Area;
use crate::rules::umpire::{Ask, Button, Entries, Umpire};
use crate::rules::{Event, MayWait, News};
use crate::table::{FigureId, Length, Pose, SideId, Stand, UnitId};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Seen {
    /// SW-18: each unit that has its flank to an enemy, with that enemy.
    flanked: Vec<[UnitId; 2]>,
    /// Each unit's last shot, with its target and its turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    last_shots: Vec<(UnitId, UnitId, Shot, u32)>,
}

type Asked<'a> = crate::rules::umpire::Asked<'a, SmallWars>;
type Umpiring<'a, 'chance, 'asked> = Turn<'a, 'chance, Asked<'asked>>;

impl Umpire for SmallWars {
    type Seen = Seen;

    fn step(turn: &mut Turn<Asked>) -> MayWait {
        let is_computer = turn.facts.is_computer(turn.roster.active());
        match turn.roster.phase {
            Phase::SetUp => set_up(turn),
            Phase::Move if is_computer => computer::march(turn),
            Phase::Fire | Phase::Melee if is_computer => computer::declare(turn),
            Phase::Move => moving::march(turn),
            Phase::Fire | Phase::Melee => firing::declare(turn),
        }
    }

    fn give_up(turn: &mut Turn<Asked>, side: SideId) {
        turn.drop_out(side);
    }

    fn entries(&self, roster: &mut Roster, _: &mut Seen, entries: &mut Entries) {
        roster::entries(roster, entries);
    }

    fn shown(&self, length: Length) -> String {
        let book = self.terms.options.measure;
        self.ruler().show_converted(book, length)
    }

    fn holders(asked: &Asked, roster: &Roster, side: SideId, area: &Area) -> MayWait<Men> {
        if roster.units_of(side).all(|unit| roster.unit(unit).nerve != Nerve::Steady) {
            return Ok(Men::new());
        }
        let distances = [area.reach, area.guard].map(|length| asked.rules.shown(length));
        asked.who_holds(roster, side, "a steady unit", distances)
    }

    fn stand(roster: &Roster, man: FigureId, plain: Stand) -> Stand {
        let form = roster.unit(roster.man(man).unit).form;
        Stand { pose: if plain.pose == Pose::Standing { form.pose() } else { plain.pose }, ..plain }
    }

    fn reminders(&self, roster: &Roster, _: &Seen) -> Vec<(UnitId, String)> {
        roster::reminders(self, roster)
    }

    fn retell(&self, note: &Note) -> Option<Event> {
        match *note {
            Note::Moved { unit, was, ref moved } if moved.form == was => {
                Some(self.unit_does("SW-4", unit, "moves."))
            }
            Note::Moved { unit, was, ref moved } => Some(super::story::marched(
                self,
                unit,
                was,
                &Moved { distance: Length::ZERO, ..moved.clone() },
            )),
            // Most moves on a real table go unreported.
            Note::Stayed { side, .. } => Some(self.side_says("SW-3", side, "has finished moving.")),
            _ => None,
        }
    }
}

impl SmallWars {
    /// For words alone: its distances are shown by the players' own ruler.
    pub(super) fn options_as_told(&self) -> Options {
        let options = self.terms.options.clone();
        let measure = self.ruler();
        let [wood_depth, firing_move] = [options.wood_depth, options.firing_move]
            .map(|it| measure.nearest_mark(options.measure, it));
        Options { measure, wood_depth, firing_move, ..options }
    }
}

/// Has each side that is left in this phase pass.
fn for_each_side<'a, 'chance, 'asked>(
    turn: &mut Umpiring<'a, 'chance, 'asked>,
    pass: fn(&mut Umpiring<'a, 'chance, 'asked>) -> MayWait,
) -> MayWait {
    let began = (turn.roster.turn, turn.roster.phase, None);
    while (turn.roster.turn, turn.roster.phase, turn.roster.outcome) == began {
        pass(turn)?;
    }
    Ok(())
}

fn set_up(turn: &mut Umpiring) -> MayWait {
    turn.context.announce(News::Opened);
    let mut ask = Ask::all("ALL-9", "Set out your armies.");
    ask.remind("SW-18", "You will need some dice, a ruler and a pack of cards.");
    ask.remind("SW-5", "Stand each unit's men side by side, facing the enemy. Each turn both sides move, then fire, and then fight hand to hand.");
    let by_the_book =
        "Take turns to put a unit down, in the quarter of the table along your own edge.";
    turn.facts.set_out(ask.or(Button::done("We are ready"), ()), "ALL-9", by_the_book)?;
    turn.begin_turn()
}
