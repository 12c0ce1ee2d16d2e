//! Setting the table, for any number of sides: the scenario's own positions, and then ALL-9's for the rest.

mod offers;

use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

pub use self::offers::{FLAG, flag_offer, interpret, prompt};
use super::{MayWait, News, OnTable, Rulebook, State, StepContext, Survey, Turn};
use crate::army::{Marks, Roster};
use crate::chance::{BotRng, Typed};
use crate::mission::{Plot, Thing, UnitBrief};
use crate::scenario::Fault;
use crate::table::{
    Change, Edge, Heading, Point, Pose, Posts, Prop, Shape, SideId, Sides, TerrainKind, UnitId,
};

/// How one game's units stand on a table. Only the first three need be written.
pub trait Deployment: Rulebook {
    /// The unit round a point, nudged to fit, and within the zone if there is one.
    fn arrange(
        survey: Survey<Self>,
        unit: UnitId,
        at: Point,
        zone: Option<&Shape>,
    ) -> Option<Deploy>;
    /// The scenario's own units are down. It settles who sets out first, and calls [`hand_to`].
    fn open(turn: &mut Turn<Self, OnTable<Self>>) -> MayWait;
    /// Everything is down.
    fn begin(turn: &mut Turn<Self, OnTable<Self>>) -> MayWait;

    /// Where a side sets out, and its back edge.
    fn zone(survey: Survey<'_, Self>, side: SideId) -> (&Shape, Edge) {
        let side = &survey.rules.layout.sides[side.index()];
        (&side.zone, side.edge)
    }

    fn facing(survey: Survey<Self>, unit: UnitId) -> Heading {
        survey.rules.layout.units[unit.index()].facing
    }

    /// A good place for a unit in its zone, if there is room.
    fn sensible(survey: Survey<Self>, unit: UnitId) -> Option<Deploy> {
        first_fit(survey, unit, share_of_zone(survey, unit))
    }

    /// Where a unit goes when the players have left it no room in its zone.
    fn last_resort(survey: Survey<Self>, unit: UnitId) -> Deploy {
        let (size, men) = (survey.rules.layout.size, survey.roster.men_of(unit));
        let radius = men.clone().map(|man| survey.rules.radius(man)).max().unwrap_or_default();
        let at = size.clamp(zone_of(survey, unit).centre(), radius);
        (size.outline().all_over(at).find_map(|near| Self::arrange(survey, unit, near, None)))
            .unwrap_or_else(|| Deploy { unit, at, posts: men.map(|man| (man, at)).collect() })
    }

    /// What lies at a point, if the unit could not stand in it.
    fn obstacle_at(_: Survey<Self>, _: UnitId, _: Point) -> Option<TerrainKind> {
        None
    }

    fn put(
        table: &mut OnTable<Self>,
        roster: &Roster<Self::Marks>,
        deploy: &Deploy,
        context: &mut StepContext<Self::Note>,
    ) {
        let facing = Self::facing(table.survey(roster), deploy.unit);
        for &(figure, at) in &deploy.posts {
            table.change(Change::Place { figure, at, facing }, context);
        }
    }

    /// Figures have come or gone in mid-battle, and not by the game's own doing.
    fn close_ranks(_: &mut OnTable<Self>, _: &Roster<Self::Marks>) {}
}

/// A place for a unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deploy {
    pub unit: UnitId,
    /// The point that it is arranged round.
    pub at: Point,
    pub posts: Posts,
}

impl Deploy {
    /// Whether it is for the whole of a unit that the side has yet to set out.
    pub fn is_due<R: Rulebook>(&self, survey: Survey<R>, side: SideId) -> bool {
        boxed(survey, side).any(|unit| unit == self.unit)
            && self.posts.iter().map(|&(man, _)| man).eq(survey.roster.men_of(self.unit))
    }

    /// ALL-9: where a figure would stand outside the unit's zone.
    pub fn astray<R: Deployment>(&self, survey: Survey<R>) -> Option<Point> {
        let zone = zone_of(survey, self.unit);
        self.posts.iter().map(|&(_, at)| at).find(|&at| !zone.contains(at))
    }
}

pub fn zone_of<R: Deployment>(survey: Survey<'_, R>, unit: UnitId) -> &Shape {
    R::zone(survey, survey.roster.side_of(unit)).0
}

/// A side's units that are still in the box.
pub fn boxed<R: Rulebook>(survey: Survey<'_, R>, side: SideId) -> impl Iterator<Item = UnitId> {
    let is_boxed = move |man| survey.table.placement.stand(man).pose == Pose::Boxed;
    survey.roster.units_of(side).filter(move |&unit| survey.roster.men_of(unit).any(is_boxed))
}

pub fn needs_flag<R: Rulebook>(survey: Survey<R>, side: SideId) -> bool {
    let is_boxed = |flag: &Thing| survey.table.placement.prop(flag.id).is_none();
    survey.rules.mission.flag_of(side).is_some_and(is_boxed)
        && survey.roster.sides_in_play().has(side)
}

pub fn has_more<R: Rulebook>(survey: Survey<R>, side: SideId) -> bool {
    needs_flag(survey, side) || boxed(survey, side).next().is_some()
}

/// The next point along, when a side's units are spread across their zone in the order that they are set out.
pub fn share_of_zone<R: Deployment>(survey: Survey<R>, unit: UnitId) -> Point {
    let side = survey.roster.side_of(unit);
    let ((zone, edge), units) = (R::zone(survey, side), survey.roster.units_of(side));
    let count = units.count();
    zone.spread(edge.facing().ahead(), count - boxed(survey, side).count().max(1).min(count), count)
}

/// The unit round this point if it fits there, or else as near its share of the zone as it does.
pub fn first_fit<R: Deployment>(survey: Survey<R>, unit: UnitId, first: Point) -> Option<Deploy> {
    let (zone, men) = (zone_of(survey, unit), survey.roster.men_of(unit).count());
    let mut centres = [first].into_iter().chain(zone.centres_for(men, share_of_zone(survey, unit)));
    centres.find_map(|at| R::arrange(survey, unit, at, Some(zone)))
}

/// What is done for a side that leaves its set-up to the program. None once all its units are down.
pub fn next_for<R: Deployment>(survey: Survey<R>, side: SideId) -> Option<Deploy> {
    boxed(survey, side).next().map(|unit| place_for(survey, unit))
}

/// The same for the computer, who sets his units out in any order, so that the order of their list decides nothing.
pub fn any_for<R: Deployment>(survey: Survey<R>, side: SideId, rng: &mut BotRng) -> Option<Deploy> {
    boxed(survey, side).choose(rng).map(|unit| place_for(survey, unit))
}

/// The same, but none if the unit has no room in its zone. No player may put it elsewhere, so he must then finish.
pub fn any_in_zone<R: Deployment>(
    survey: Survey<R>,
    side: SideId,
    rng: &mut BotRng,
) -> Option<Deploy> {
    R::sensible(survey, boxed(survey, side).choose(rng)?)
}

fn place_for<R: Deployment>(survey: Survey<R>, unit: UnitId) -> Deploy {
    R::sensible(survey, unit).unwrap_or_else(|| R::last_resort(survey, unit))
}

/// Finds room for these units, each at its own place or else in its zone. It gives those that
/// have their own, and the table with them all on it.
pub fn line_up<R: Deployment>(
    rules: &R,
    units: &[UnitId],
) -> Result<(Vec<Deploy>, State<R>), Fault> {
    let (mut placed, mut state, mut no_dice) = (Vec::new(), State::boxed(rules), Typed::new(&[]));
    stow(&mut state.roster, &rules.mission.plot, |_| false);
    for &unit in units {
        let (survey, entry) = (state.survey(rules), &rules.layout.units[unit.index()]);
        if let Some(kind) = entry.at.and_then(|at| R::obstacle_at(survey, unit, at)) {
            let why = format!("{} would be inside a {}.", entry.name, kind.name());
            return Err(entry.key.and("at").fault(why));
        }
        let deploy = match entry.at {
            Some(at) => R::arrange(survey, unit, at, None),
            None => R::sensible(survey, unit),
        };
        let deploy = deploy.ok_or_else(|| rules.layout.no_room_for(unit))?;
        put(&mut state.turn(rules, &mut StepContext::new(&mut no_dice, false)), &deploy);
        placed.extend(entry.at.map(|_| deploy));
    }
    Ok((placed, state))
}

/// Takes the reserves out of a fresh roster, and has these units hide.
pub(super) fn stow<M: Marks>(roster: &mut Roster<M>, plot: &Plot, hides: impl Fn(UnitId) -> bool) {
    for &UnitBrief { unit, is_hidden, ref arrives, .. } in &plot.briefs {
        if arrives.is_some() {
            roster.send_away(unit);
        } else if is_hidden && hides(unit) {
            roster.hide(unit);
        }
    }
}

/// Puts down all that the scenario has placed.
pub(super) fn open<R: Deployment>(turn: &mut Turn<R, OnTable<R>>) -> MayWait {
    turn.context.announce(News::Opened);
    stow(turn.roster, &turn.mission.plot, |_| false);
    put_placed(turn);
    R::open(turn)
}

pub(super) fn put_placed<R: Deployment>(turn: &mut Turn<R, OnTable<R>>) {
    let rules = turn.facts.rules;
    rules.placed.iter().for_each(|deploy| put_or_hide(turn, deploy));
    for thing in &rules.mission.things {
        thing.at.into_iter().for_each(|at| put_thing(turn, thing, at));
    }
}

pub fn set_out<R: Deployment>(turn: &mut Turn<R, OnTable<R>>, deploy: &Deploy) {
    if !turn.mission.plot.is_hidden(deploy.unit) {
        turn.context.announce(News::Deployed { unit: deploy.unit });
    }
    put_or_hide(turn, deploy);
}

/// GOAL-8
fn put_or_hide<R: Deployment>(turn: &mut Turn<R, OnTable<R>>, deploy: &Deploy) {
    if turn.mission.plot.is_hidden(deploy.unit) {
        turn.roster.hide(deploy.unit);
        turn.facts.hideouts.push(deploy.clone());
    } else {
        put(turn, deploy);
    }
}

fn put<R: Deployment>(turn: &mut Turn<R, OnTable<R>>, deploy: &Deploy) {
    R::put(&mut turn.facts, turn.roster, deploy, turn.context);
}

pub fn is_all_set<R: Rulebook>(survey: Survey<R>) -> bool {
    survey.roster.sides().all(|side| boxed(survey, side).next().is_none())
}

pub fn plant<R: Rulebook>(turn: &mut Turn<R, OnTable<R>>, side: SideId, at: Point) {
    turn.context.announce(News::Planted { side });
    turn.mission.flag_of(side).into_iter().for_each(|flag| put_thing(turn, flag, at));
}

pub fn put_thing<R: Rulebook>(turn: &mut Turn<R, OnTable<R>>, thing: &Thing, at: Point) {
    for (id, kind) in thing.home.map(|id| (id, "home")).into_iter().chain([(thing.id, thing.kind)])
    {
        let prop = Prop { id, kind: kind.into(), side: thing.owner, at, carrier: None };
        turn.facts.change(Change::Prop { prop }, turn.context);
    }
}

/// ALL-9: sides take turns to put things down, from this one on, until the battle can begin.
pub fn hand_to<R: Deployment>(turn: &mut Turn<R, OnTable<R>>, side: SideId) -> MayWait {
    let survey = turn.facts.survey(turn.roster);
    let next = turn.roster.round_from(side).find(|&side| has_more(survey, side));
    match next {
        Some(side) => turn.roster.waiting = Sides::only(side),
        None => R::begin(turn)?,
    }
    Ok(())
}

/// To the side after the one whose turn it is.
pub fn hand_on<R: Deployment>(turn: &mut Turn<R, OnTable<R>>) -> MayWait {
    hand_to(turn, turn.roster.side_after(turn.roster.active()))
}
