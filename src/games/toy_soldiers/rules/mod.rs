//! The turn and combat. They are pure, and have no sentences.
//!
//! `turn` is the sequence of play, and knows no positions. `tabletop` measures for it.

pub mod action;
pub mod combat;
pub mod objective;
pub mod options;
pub mod pairing;
pub mod tabletop;
pub mod troops;
pub mod turn;

use self::action::{Action, Objection};
use self::options::Options;
use self::tabletop::{OnTable, Survey, Traces};
use self::troops::Stats;
use self::turn::{Marks, Note, Orders, Phase, Roster, Terms, Turn};
use super::{ToySoldiers, View, builder_menu, prepare};
use crate::rules::{MayWait, Rulebook, deploy};
use crate::scenario::{Armies, Fault, Formerly, Layout, OptionReader, Sight};
use crate::table::{Along, FigureId, Length, Point, SideId};

impl Rulebook for ToySoldiers {
    const ID: &str = "toy-soldiers";
    const KEEPS_TOGETHER: bool = true;
    const FORMERLY: Formerly = Options::FORMERLY;

    type Marks = Marks;
    type Table = Traces;
    type Orders = Orders;
    type Options = Options;
    type Terms = Terms;
    type Action = Action;
    type Objection = Objection;
    type Note = Note;

    fn options(reader: &mut OptionReader) -> Options {
        Options::read(reader)
    }

    fn prepare(layout: Layout, armies: Armies<Stats>, options: Options) -> Result<Self, Fault> {
        prepare::prepare(layout, armies, options)
    }

    fn terms(&self) -> &Terms {
        &self.terms
    }

    fn empty_table(&self) -> Traces {
        let (trails, counters) =
            (vec![None; self.muster.men.len()], vec![Along::END; self.muster.units.len()]);
        Traces { trails, counters, cone_just_taken: false }
    }

    fn sight(&self, from: Point, to: Point) -> Sight {
        builder_menu::sight(self, from, to)
    }

    fn radius(&self, man: FigureId) -> Length {
        self.muster.man(man).kind.radius()
    }

    fn check(view: View, action: &Action) -> Result<(), Objection> {
        action::check(view, action)
    }

    fn hands_over(_: &Roster, action: &Action) -> bool {
        *action == Action::Finish
    }

    fn play(turn: &mut Turn<OnTable>, side: SideId, action: &Action) -> MayWait {
        action::play(turn, side, action)
    }

    fn concede(turn: &mut Turn<OnTable>, side: SideId) -> MayWait {
        turn.drop_out(side);
        match turn.roster.phase {
            _ if !turn.roster.waiting.has(side) => Ok(()),
            Phase::SetUp => deploy::hand_on(turn),
            Phase::Orders => turn.stop_waiting_for(side),
            _ => turn.hand_to(side),
        }
    }

    fn may_come_out(roster: &Roster) -> bool {
        roster.phase == Phase::Orders
    }

    fn first_mover(roster: &Roster) -> Option<SideId> {
        (roster.turn > 0).then_some(roster.lead)
    }

    fn is_sound(Survey { roster, table, .. }: Survey) -> bool {
        (table.trails.len(), table.counters.len()) == (roster.men.len(), roster.units.len())
    }
}
