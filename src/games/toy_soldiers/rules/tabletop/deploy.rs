//! Setting the table: the scenario's own positions, and then ALL-9's for the rest.

use super::stand::{self, Misplaced, overlap};
use super::{BASE, OnTable, RADIUS, Survey, flag_of};
use crate::games::toy_soldiers::rules::turn::{Note, Objective, Turn};
use crate::rules::MayWait;
use crate::table::{
    Change, Edge, FigureId, Length, Point, Pose, Posts, Prop, Ranks, Shape, SideId, Sides, Size,
    UnitId, nearest_spot,
};

/// A side's squads that are still in the box.
pub fn boxed(survey: Survey<'_>, side: SideId) -> impl Iterator<Item = UnitId> {
    let is_boxed = move |man| survey.table.placement.stand(man).pose == Pose::Boxed;
    survey.roster.squads_of(side).filter(move |&squad| survey.roster.men_of(squad).any(is_boxed))
}

pub fn needs_flag(survey: Survey, side: SideId) -> bool {
    survey.rules.terms.objective == Objective::Flag && survey.flag(side).is_none()
}

pub fn zone(survey: Survey<'_>, side: SideId) -> &Shape {
    &survey.rules.layout.sides[side.index()].zone
}

/// TS-28: a flag goes on its owner's side of the table.
pub fn own_half(size: Size, back_edge: Edge) -> Shape {
    back_edge.strip(size, 0.5)
}

pub fn judge(survey: Survey, squad: UnitId, posts: &[(FigureId, Point)]) -> Result<(), Misplaced> {
    let zone = zone(survey, survey.roster.side_of(squad));
    match posts.iter().find(|&&(_, at)| !zone.contains(at)) {
        Some(&(_, at)) => Err(Misplaced::OutOfZone(at)),
        None => stand::judge(survey, squad, posts),
    }
}

/// A squad in ranks round a point, each man on the nearest free place that is within `zone`.
pub fn arrange(
    survey: Survey,
    squad: UnitId,
    centre: Point,
    zone: Option<&Shape>,
) -> Option<Posts> {
    let (layout, link) = (&survey.rules.layout, stand::link(survey));
    let ahead = layout.units[squad.index()].facing.ahead();
    let ranks = Ranks { size: layout.size, radius: RADIUS, spacing: stand::spacing(survey), ahead };
    let others: Posts = survey.others(squad).collect();
    let suits = |_, spot: Point, mates: &[(FigureId, Point)]| {
        zone.is_none_or(|zone| zone.contains(spot))
            && !others.iter().chain(mates).rev().any(|&(_, other)| overlap(spot, other))
            && (mates.is_empty() || mates.iter().rev().any(|(_, mate)| mate.within(link, spot)))
    };
    ranks.round(centre, survey.roster.men_of(squad), suits)
}

/// ALL-9: a sensible place for a squad, with its side's squads spread across their zone.
pub fn sensible(survey: Survey, squad: UnitId) -> Option<Posts> {
    let side = survey.roster.side_of(squad);
    let (zone, ahead) = (zone(survey, side), survey.back_edge(side).facing().ahead());
    let squads = || survey.roster.squads_of(side);
    let wanted = zone.spread(ahead, squads().position(|other| other == squad)?, squads().count());
    let [least, most] = zone.bounds();
    let has_room = |centre: Point| {
        zone.contains(centre) && !survey.others(squad).any(|(_, at)| at.within(BASE * 3, centre))
    };
    let step = Length::nearest((most - least).max_element() / 30.0);
    let centre = nearest_spot(wanted, ahead, step, 40, has_room).unwrap_or(wanted);
    let mut centres = [centre].into_iter().chain(zone.all_over(wanted));
    centres.find_map(|centre| arrange(survey, squad, centre, Some(zone)))
}

/// Where a squad goes when the players have left it no room in its zone.
pub fn last_resort(survey: Survey, squad: UnitId) -> Posts {
    let size = survey.rules.layout.size;
    let centre = size.clamp(zone(survey, survey.roster.side_of(squad)).centre(), RADIUS);
    (size.outline().all_over(centre).find_map(|near| arrange(survey, squad, near, None)))
        .unwrap_or_else(|| survey.roster.men_of(squad).map(|man| (man, centre)).collect())
}

pub fn sensible_flag(survey: Survey, side: SideId) -> Point {
    let size = survey.rules.layout.size;
    size.clamp(
        survey.back_edge(side).nearest(size, size.centre()).part_way(size.centre(), 0.25),
        RADIUS,
    )
}

pub fn place(turn: &mut Turn<OnTable>, squad: UnitId, posts: &[(FigureId, Point)]) {
    let facing = turn.facts.rules.layout.units[squad.index()].facing;
    for &(figure, at) in posts {
        turn.context.change(&mut turn.facts.table.placement, Change::Place { figure, at, facing });
    }
}

pub fn plant(turn: &mut Turn<OnTable>, side: SideId, at: Point) {
    let prop = Prop { id: flag_of(side), kind: "flag".into(), side: Some(side), at, carrier: None };
    turn.context.change(&mut turn.facts.table.placement, Change::Prop { prop });
}

/// Puts down all that the scenario has placed, and rolls to see who leads.
pub fn open(turn: &mut Turn<OnTable>) -> MayWait {
    let rules = turn.facts.rules;
    turn.context.note(|| Note::Opened);
    for (squad, posts) in &rules.line_up {
        place(turn, *squad, posts);
    }
    for (index, side) in rules.layout.sides.iter().enumerate() {
        side.flag.into_iter().for_each(|at| plant(turn, SideId::at(index), at));
    }
    if rules.terms.objective == Objective::Cone {
        turn.facts.put_cone(
            rules.layout.objective_at.unwrap_or(rules.layout.size.centre()),
            None,
            turn.context,
        );
    }
    turn.roll_initiative()?;
    hand_to(turn, turn.roster.lead)
}

/// ALL-9: sides take turns to put things down, until the battle can begin.
pub fn hand_to(turn: &mut Turn<OnTable>, side: SideId) -> MayWait {
    let survey = turn.facts.survey(turn.roster);
    let has_more = |side| needs_flag(survey, side) || boxed(survey, side).next().is_some();
    match side.or_opponent(has_more) {
        Some(side) => turn.roster.waiting = Sides::only(side),
        None => turn.begin_turn()?,
    }
    Ok(())
}
