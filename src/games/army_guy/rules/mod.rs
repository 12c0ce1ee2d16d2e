//! The turn and combat. They are pure, and have no sentences.
//!
//! `turn` is the sequence of play, and knows no positions. `tabletop` measures for it.

pub mod action;
pub mod combat;
pub mod objective;
pub mod options;
pub mod tabletop;
pub mod troops;
pub mod turn;

use self::action::{Action, Objection};
use self::options::Options;
use self::tabletop::{OnTable, SetUp, Survey};
use self::troops::Stats;
use self::turn::{Marks, Note, Phase, Roster, Terms, Turn};
use super::{ArmyGuy, View, builder_menu, prepare};
use crate::rules::{MayWait, Rulebook};
use crate::scenario::{Armies, Fault, Formerly, Layout, OptionReader, Sight};
use crate::table::{FigureId, Length, Point, SideId};

impl Rulebook for ArmyGuy {
    const ID: &str = "army-guy";
    const FORMERLY: Formerly = Options::FORMERLY;

    type Marks = Marks;
    type Table = SetUp;
    type Orders = ();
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

    fn empty_table(&self) -> SetUp {
        SetUp::new(&self.layout)
    }

    fn sight(&self, from: Point, to: Point) -> Sight {
        builder_menu::sight(self, from, to)
    }

    fn radius(&self, man: FigureId) -> Length {
        self.muster.man(man).kind.radius()
    }

    fn check(view: View, action: &Action) -> Result<(), Objection> {
        action::check(view.survey, action)
    }

    fn hands_over(roster: &Roster, action: &Action) -> bool {
        *action == Action::Finish && roster.phase != Phase::Move
    }

    fn play(turn: &mut Turn<OnTable>, _: SideId, action: &Action) -> MayWait {
        action::play(turn, action)
    }

    fn concede(turn: &mut Turn<OnTable>, side: SideId) -> MayWait {
        action::concede(turn, side)
    }

    fn may_come_out(roster: &Roster) -> bool {
        roster.phase == Phase::Move
    }

    fn first_mover(roster: &Roster) -> Option<SideId> {
        roster.rotation.first().copied().filter(|_| roster.turn > 0)
    }

    fn is_sound_roster(&self, roster: &Roster) -> bool {
        roster.is_sound(&self.terms.options)
    }

    fn is_sound(survey: Survey) -> bool {
        survey.is_sound()
    }
}
