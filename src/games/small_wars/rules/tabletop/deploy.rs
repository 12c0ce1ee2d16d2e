//! Setting the table: the scenario's own positions, and then ALL-9's for the rest.

use super::drill::Post;
use super::march::{self, Misstep};
use super::{OnTable, Survey};
use crate::games::small_wars::rules::troops::Toy;
use crate::games::small_wars::rules::turn::{Note, Objective, Turn};
use crate::rules::MayWait;
use crate::table::{
    Change, Length, Path, Point, Prop, PropId, Shape, SideId, UnitId, nearest_spot, with_a_way_out,
};

pub fn boxed(survey: Survey<'_>, side: SideId) -> impl Iterator<Item = UnitId> {
    survey.roster.units_of(side).filter(move |unit| survey.table.posts[unit.index()].is_none())
}

pub fn zone(survey: Survey<'_>, unit: UnitId) -> &Shape {
    &survey.rules.layout.sides[survey.unit(unit).side.index()].zone
}

pub fn post_at(survey: Survey, unit: UnitId, at: Point) -> Post {
    Post { at, facing: survey.rules.layout.units[unit.index()].facing, mirrored: false }
}

pub fn judge(survey: Survey, unit: UnitId, at: Point, zone: Option<&Shape>) -> Result<(), Misstep> {
    let form = survey.unit(unit).form;
    let bases = survey.bases_at(unit, form, post_at(survey, unit, at));
    if let Some(base) = bases.iter().find(|base| zone.is_some_and(|zone| !zone.contains(base.at))) {
        return Err(Misstep::OutOfZone(base.at));
    }
    march::judge_stand(survey, unit, form, &bases)
}

/// The nearest place to `wanted` where a unit fits, looking `rings` half-units out.
pub fn room_near(
    survey: Survey,
    unit: UnitId,
    wanted: Point,
    zone: Option<&Shape>,
    rings: u32,
) -> Option<Point> {
    let (ahead, step): (_, Length) =
        (post_at(survey, unit, wanted).facing.ahead(), survey.options().measure.length(0.5));
    nearest_spot(wanted, ahead, step, rings, |at| judge(survey, unit, at, zone).is_ok())
}

/// ALL-9: a sensible place for a unit, with its side's units spread across their zone.
pub fn sensible(survey: Survey, unit: UnitId) -> Option<Point> {
    let (side, zone) = (survey.unit(unit).side, zone(survey, unit));
    let units = || survey.roster.units_of(side);
    let wanted = zone.spread(
        survey.home_edge(side).facing().ahead(),
        units().position(|other| other == unit)?,
        units().count(),
    );
    let enemies = survey.roster.enemies_of(unit).filter_map(|it| survey.table.posts[it.index()]);
    let mut enemy: Vec<_> = enemies.map(|post| post.at).collect();
    enemy.extend(survey.rules.layout.sides[side.opponent().index()].zone.samples());
    let leads_out = |&at: &Point| {
        let (arm, form) = (survey.unit(unit).arm, survey.unit(unit).form);
        let bases = || survey.bases_at(unit, form, post_at(survey, unit, at));
        arm.is_foot(form)
            || bases().iter().all(|base| survey.land().leads_to(base.radius, base.at, &enemy))
    };
    let room = |at| room_near(survey, unit, at, Some(zone), if at == wanted { 100 } else { 2 });
    let centres = [wanted].into_iter().chain(zone.all_over(wanted));
    let is_open = |at| survey.land().leads_to(Toy::Trooper.radius(survey.options()), at, &enemy);
    with_a_way_out(centres, room, is_open, leads_out).map(|(_, at)| at)
}

/// Where a unit goes when the players have left it no room in its zone.
pub fn last_resort(survey: Survey, unit: UnitId) -> Point {
    let centre = zone(survey, unit).centre();
    room_near(survey, unit, centre, None, 200).unwrap_or(centre)
}

pub fn place(turn: &mut Turn<OnTable>, unit: UnitId, at: Point) {
    let survey = turn.facts.survey(turn.roster);
    let post = post_at(survey, unit, at);
    let walks = survey
        .bases_at(unit, survey.unit(unit).form, post)
        .into_iter()
        .map(|base| (base, Path::at(base.at)))
        .collect();
    turn.facts.walk(turn.roster, unit, post, walks, turn.context);
}

pub fn open(turn: &mut Turn<OnTable>) -> MayWait {
    let rules = turn.facts.rules;
    turn.context.note(|| Note::Opened);
    rules.line_up.iter().for_each(|&(unit, at)| place(turn, unit, at));
    if rules.terms.objective == Objective::Hold {
        let prop = Prop {
            id: PropId(0),
            kind: "objective".into(),
            side: None,
            at: rules.objective_at(),
            carrier: None,
        };
        turn.context.change(&mut turn.facts.table.placement, Change::Prop { prop });
    }
    if turn.facts.table.posts.contains(&None) {
        turn.roll_off()?;
    }
    hand_to(turn, turn.roster.lead)
}

/// ALL-9: sides take turns to set units out, until the battle can begin.
pub fn hand_to(turn: &mut Turn<OnTable>, side: SideId) -> MayWait {
    let survey = turn.facts.survey(turn.roster);
    match side.or_opponent(|side| boxed(survey, side).next().is_some()) {
        Some(side) => turn.roster.active = side,
        None => turn.begin_turn()?,
    }
    Ok(())
}
