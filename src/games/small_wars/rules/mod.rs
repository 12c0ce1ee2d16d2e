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
use self::tabletop::{OnTable, Positions, Survey};
use self::troops::Stats;
use self::turn::{Marks, Nerve, Note, Phase, Roster, Terms, Turn, Unit};
use super::{SmallWars, View, builder_menu, prepare};
use crate::army::Health;
use crate::rules::{MayWait, Presence, Rulebook, deploy};
use crate::scenario::{Armies, Fault, Layout, OptionReader, Sight, Word};
use crate::table::{FigureId, Heading, Length, Point, Pose, SideId, UnitId};

impl Rulebook for SmallWars {
    const ID: &str = "small-wars";
    const KEEPS_TOGETHER: bool = true;

    type Marks = Marks;
    type Table = Positions;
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

    fn empty_table(&self) -> Positions {
        Positions { posts: vec![None; self.muster.units.len()] }
    }

    fn sight(&self, from: Point, to: Point) -> Sight {
        builder_menu::sight(self, from, to)
    }

    fn radius(&self, man: FigureId) -> Length {
        self.toys[man.index()].1
    }

    /// SW-23
    fn presence(survey: Survey, man: FigureId) -> Presence {
        let unit = survey.unit(survey.roster.man(man).unit);
        match unit.nerve {
            _ if !survey.is_bulk(man) || !unit.can_be_attacked() => Presence::Nothing,
            Nerve::Steady => Presence::Holds,
            _ => Presence::Guards,
        }
    }

    fn formation(roster: &Roster, unit: UnitId) -> Option<&'static str> {
        Some(roster.unit(unit).form.word())
    }

    fn post(survey: Survey, unit: UnitId) -> Option<(Point, Heading)> {
        survey.table.posts[unit.index()].map(|post| (post.at, post.facing))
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
        turn.drop_out(side);
        match turn.roster.phase {
            _ if !turn.roster.waiting.has(side) => Ok(()),
            Phase::SetUp => deploy::hand_on(turn),
            Phase::Move => turn.finish_moving(),
            Phase::Fire | Phase::Melee => turn.finish_declaring(),
        }
    }

    fn may_come_out(roster: &Roster) -> bool {
        roster.phase == Phase::Move
    }

    fn first_mover(roster: &Roster) -> Option<SideId> {
        (roster.turn > 0).then_some(roster.lead)
    }

    fn is_sound_roster(&self, roster: &Roster) -> bool {
        let is_sound = |unit: &Unit| {
            let now = &unit.now;
            let mut foes =
                now.fighting.iter().chain(&now.pinned_by).chain(now.fire.iter().map(|it| &it.0));
            foes.all(|&foe| roster.are_enemies(roster.side_of(foe), unit.side))
                && unit.kind.forms.contains(&unit.form)
                && (unit.nerve != Nerve::Gone || unit.strength() == 0)
        };
        roster.units.iter().all(is_sound)
    }

    fn is_sound(Survey { roster, table, .. }: Survey) -> bool {
        let is_boxed =
            |unit: &Unit| unit.members().any(|man| table.placement.stand(man).pose == Pose::Boxed);
        let is_away =
            |unit: &Unit| unit.members().any(|man| roster.man(man).health() == Health::Away);
        let is_sound = |(unit, post): (&Unit, &Option<_>)| match unit.strength() {
            0 => is_away(unit) || unit.nerve == Nerve::Gone,
            _ => post.is_none() == is_boxed(unit),
        };
        table.posts.len() == roster.units.len()
            && roster.units.iter().zip(&table.posts).all(is_sound)
    }
}
