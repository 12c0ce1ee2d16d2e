//! Setting the table: the scenario's own positions, and then ALL-9's for the rest.

use super::{Base, OnTable, Survey};
use crate::games::ringmail::rules::troops::INCH;
use crate::games::ringmail::rules::turn::{Note, TableFacts, Turn};
use crate::rules::MayWait;
use crate::table::{
    Change, FigureId, Point, Pose, Posts, Ranks, Shape, SideId, Sides, UnitId, with_a_way_out,
};

pub fn members(survey: Survey<'_>, unit: UnitId) -> impl Iterator<Item = FigureId> + Clone {
    survey.rules.units[unit.index()].clone().map(FigureId::at)
}

pub fn boxed(survey: Survey<'_>, side: SideId) -> impl Iterator<Item = UnitId> {
    let is_boxed = move |figure| survey.table.placement.stand(figure).pose == Pose::Boxed;
    survey.rules.layout.units_of(side).filter(move |&unit| members(survey, unit).any(is_boxed))
}

pub fn zone(survey: Survey<'_>, unit: UnitId) -> &Shape {
    &survey.rules.zones[survey.rules.layout.units[unit.index()].side.index()]
}

/// Whether a base is clear of those on the table, and of its own unit's so far.
fn is_free(survey: Survey, base: Base, posts: &[(FigureId, Point)]) -> bool {
    let placed = posts.iter().map(|&(figure, at)| Base { at, ..survey.base(figure) });
    !placed.chain(survey.all_bases()).any(|other| base.overlaps(other))
}

/// The unit in ranks round a point, if there is room.
pub fn posts(survey: Survey, unit: UnitId, centre: Point, zone: Option<&Shape>) -> Option<Posts> {
    let land = survey.land();
    let radius = members(survey, unit).map(|figure| survey.kind(figure).radius()).max()?;
    let ahead = survey.rules.layout.units[unit.index()].facing.ahead();
    let ranks = Ranks { size: land.size(), radius, spacing: radius * 2 + INCH.scaled(0.4), ahead };
    let can_walk = |figure, from, to| land.is_clear(survey.kind(figure).build(), from, to);
    ranks.together(centre, members(survey, unit), can_walk, |figure, at, posts| {
        let base = Base { at, ..survey.base(figure) };
        // Nobody is nudged to the far side of a castle wall.
        let is_cut_off = land.walls().any(|wall| wall.battlement.is_crossed(centre, at));
        zone.is_none_or(|zone| zone.contains(at))
            && land.can_stand(base.kind.build(), at)
            && !is_cut_off
            && is_free(survey, base, posts)
    })
}

/// ALL-9: a sensible place for a unit, with its side's units spread across their zone.
pub fn sensible(survey: Survey, unit: UnitId) -> Option<(Point, Posts)> {
    let (side, zone) = (survey.rules.layout.units[unit.index()].side, zone(survey, unit));
    let ahead = survey.rules.layout.sides[side.index()].edge.facing().ahead();
    let units = || survey.rules.layout.units_of(side);
    let (own, count) = (units().position(|other| other == unit)?, units().count());
    let (wanted, elsewhere) =
        (zone.spread(ahead, own, count), (0..9).map(|place| zone.spread(ahead, place, 9)));
    let centres = [wanted].into_iter().chain(elsewhere).filter(|&at| zone.contains(at));
    let mut enemy: Vec<_> = survey.bases(side.opponent()).map(|base| base.at).collect();
    if enemy.is_empty() {
        enemy.extend(survey.rules.zones[side.opponent().index()].samples());
    }
    // A garrison belongs inside its walls, whether or not they have a gate.
    let is_open = |man, at| {
        survey.terms().defender == Some(side)
            || survey.rules.landscape.leads_to(survey.kind(man).build(), at, &enemy)
    };
    let leads_out = |posts: &Posts| posts.iter().all(|&(man, at)| is_open(man, at));
    let is_open = |centre| members(survey, unit).take(1).all(|man| is_open(man, centre));
    let arrange = |at| posts(survey, unit, at, Some(zone));
    with_a_way_out(centres.chain(zone.all_over(wanted)), arrange, is_open, leads_out)
}

/// Where a unit goes when the players have left it no room in its zone.
pub fn last_resort(survey: Survey, unit: UnitId) -> Posts {
    let (centre, mut posts) = (zone(survey, unit).centre(), Posts::new());
    for figure in members(survey, unit) {
        let wanted = Base { at: centre, ..survey.base(figure) };
        let at = survey.room_near(wanted, |base| is_free(survey, base, &posts));
        posts.push((figure, at.unwrap_or(centre)));
    }
    posts
}

pub fn changes(survey: Survey, unit: UnitId, posts: &Posts) -> Vec<Change> {
    let facing = survey.rules.layout.units[unit.index()].facing;
    posts.iter().map(|&(figure, at)| Change::Place { figure, at, facing }).collect()
}

pub fn place(turn: &mut Turn<OnTable>, unit: UnitId, posts: &Posts) {
    for change in changes(turn.facts.survey(turn.roster), unit, posts) {
        turn.context.change(&mut turn.facts.table.placement, change);
    }
}

pub fn open(turn: &mut Turn<OnTable>) -> MayWait {
    turn.context.note(|| Note::Opened);
    let rules = turn.facts.rules;
    rules.line_up.iter().for_each(|(unit, posts)| place(turn, *unit, posts));
    turn.facts.show_props(turn.roster, turn.context);
    let is_set = rules.line_up.len() == rules.units.len();
    let first = if is_set { SideId::BOTH[0] } else { turn.roll_off("ALL-9")? };
    hand_to(turn, first)
}

/// ALL-9: sides take turns to set units out, until the battle can begin.
pub fn hand_to(turn: &mut Turn<OnTable>, side: SideId) -> MayWait {
    let survey = turn.facts.survey(turn.roster);
    match side.or_opponent(|side| boxed(survey, side).next().is_some()) {
        Some(side) => turn.roster.waiting = Sides::only(side),
        None => {
            turn.facts.find_contacts(turn.roster);
            turn.begin_battle()?;
        }
    }
    Ok(())
}
