//! How a unit and a flag are stood on the table (ALL-9).

use super::set_up::{self, Place, free_places, place_of};
use super::walk::{self, Misstep};
use super::{BASE, OnTable, SPACING, Survey};
use crate::games::army_guy::ArmyGuy;
use crate::games::army_guy::rules::turn::Turn;
use crate::rules::{Deploy, Deployment, MayWait};
use crate::table::{
    Edge, FigureId, Heading, Point, Posts, Ranks, Shape, SideId, TerrainKind, UnitId, nearest_spot,
    with_a_way_out,
};

impl Deployment for ArmyGuy {
    fn arrange(survey: Survey, unit: UnitId, at: Point, zone: Option<&Shape>) -> Option<Deploy> {
        Some(Deploy {
            unit,
            at,
            posts: in_ranks(survey, unit, at, Self::facing(survey, unit), zone)?,
        })
    }

    fn open(turn: &mut Turn<OnTable>) -> MayWait {
        turn.roster.rotation = turn.roster.sides().collect();
        set_up::pass_on(turn, 0)
    }

    fn begin(turn: &mut Turn<OnTable>) -> MayWait {
        turn.begin_round()
    }

    fn zone(survey: Survey<'_>, side: SideId) -> (&Shape, Edge) {
        let place = place_of(survey, side);
        (&place.zone, place.edge)
    }

    /// Those that are set out in play face away from whichever edge their side has picked.
    fn facing(survey: Survey, unit: UnitId) -> Heading {
        let entry = &survey.rules.layout.units[unit.index()];
        let is_placed = entry.at.is_some() && !survey.options().chance_encounter;
        if is_placed { entry.facing } else { place_of(survey, entry.side).edge.facing() }
    }

    fn sensible(survey: Survey, unit: UnitId) -> Option<Deploy> {
        least_seen(survey, unit).map(|(at, posts)| Deploy { unit, at, posts })
    }

    fn obstacle_at(survey: Survey, unit: UnitId, at: Point) -> Option<TerrainKind> {
        survey
            .land_for(survey.roster.men_of(unit).next()?)
            .barrier(at, at)
            .filter(|piece| piece.contains(at))
            .map(|piece| piece.kind)
    }
}

impl Survey<'_> {
    pub fn judge_flag(self, at: Point) -> Result<(), Misstep> {
        if !place_of(self, self.roster.active()).zone.contains(at) {
            return Err(Misstep::OutOfZone(at));
        }
        self.land().can_stand(at).then_some(()).ok_or(Misstep::NoFooting(None, at))
    }

    /// Near the middle of the active side's zone, where an enemy could get at it.
    pub fn sensible_flag(self) -> Option<Point> {
        let side = self.roster.active();
        let (place, enemy) = (place_of(self, side), enemy_ground(self, side));
        let (centre, ahead) = (place.zone.centre(), place.edge.facing().ahead());
        let near = |at| nearest_spot(at, ahead, SPACING, 20, |at| self.judge_flag(at).is_ok());
        let centres = [centre].into_iter().chain(place.zone.all_over(centre));
        let is_open = |at| self.land().leads_to(at, &enemy);
        with_a_way_out(centres, near, is_open, |&at| is_open(at)).map(|(_, at)| at)
    }
}

/// A unit in ranks round a point, each man on the nearest free place that is within `zone`.
pub fn in_ranks(
    survey: Survey,
    unit: UnitId,
    centre: Point,
    facing: Heading,
    zone: Option<&Shape>,
) -> Option<Posts> {
    // The small are stood tidily, and the big are nudged out from among them.
    let radii = || survey.roster.men_of(unit).map(|man| survey.radius(man));
    let ranks = Ranks {
        size: survey.rules.layout.size,
        radius: radii().max()?,
        spacing: SPACING - BASE + radii().min()? * 2,
        ahead: facing.ahead(),
    };
    let suits = |man, spot, placed: &[(FigureId, Point)]| {
        zone.is_none_or(|zone| zone.contains(spot))
            && walk::judge_post(survey, man, spot, placed).is_ok()
    };
    let can_walk = |man, from, to| survey.land_for(man).barrier(from, to).is_none();
    ranks.together(centre, survey.roster.men_of(unit), can_walk, suits)
}

/// Where in its zone the unit is least seen from the enemy's and yet can get at him, and its men's places there.
fn least_seen(survey: Survey, unit: UnitId) -> Option<(Point, Posts)> {
    let (side, land) = (survey.rules.layout.units[unit.index()].side, survey.land());
    let (place, enemy) = (place_of(survey, side), enemy_ground(survey, side));
    let lookouts: Vec<_> = enemy_places(survey, side)
        .flat_map(|place| across(place, 3))
        .map(|at| land.stance(at))
        .collect();
    let exposure = |(centre, posts): &(Point, Posts)| {
        let seen = posts.iter().flat_map(|&(man, at)| {
            lookouts
                .iter()
                .map(move |&lookout| land.glimpse(lookout, survey.stance_at(man, at, false), 1))
        });
        let crowd = survey
            .table
            .placement
            .on_table()
            .filter(|&(_, at)| at.within(SPACING * 3, *centre))
            .count();
        (
            crowd,
            seen.filter(|glimpse| glimpse.percentage_seen() > 0.0).count(),
            centre.distance(place.zone.centre()),
        )
    };
    let arrange = |centre| in_ranks(survey, unit, centre, place.edge.facing(), Some(&place.zone));
    let mut front: Vec<_> = across(place, 9)
        .filter(|&centre| place.zone.contains(centre))
        .filter_map(|centre| Some((centre, arrange(centre)?)))
        .collect();
    front.sort_by_cached_key(exposure);
    let centres = front.into_iter().map(|(centre, _)| centre);
    let is_open = |at| land.leads_to(at, &enemy);
    let leads_out =
        |posts: &Posts| posts.iter().all(|&(man, at)| survey.land_for(man).leads_to(at, &enemy));
    let others = place.zone.centres_for(survey.roster.men_of(unit).count(), place.zone.centre());
    with_a_way_out(centres.chain(others), arrange, is_open, leads_out)
}

/// Points spread along the front of a place.
fn across(place: &Place, count: usize) -> impl Iterator<Item = Point> {
    (0..count).map(move |index| place.zone.spread(place.edge.facing().ahead(), index, count))
}

/// ALL-9: places where a side's enemies are, or may be once they have been set out.
fn enemy_ground(survey: Survey, side: SideId) -> Vec<Point> {
    let (roster, placement) = (survey.roster, &survey.table.placement);
    let is_enemy = |&(man, _): &(FigureId, Point)| roster.are_enemies(side, roster.man(man).side);
    let men: Vec<_> = placement.on_table().filter(is_enemy).map(|(_, at)| at).collect();
    if !men.is_empty() {
        return men;
    }
    let spots = enemy_places(survey, side).flat_map(|place| place.zone.samples());
    spots.filter(|&at| survey.land().can_stand(at)).collect()
}

/// An enemy who has yet to pick could come from any place that is free.
fn enemy_places(survey: Survey<'_>, side: SideId) -> impl Iterator<Item = &Place> {
    let enemies =
        survey.roster.sides().filter(move |&other| survey.roster.are_enemies(side, other));
    let picked = enemies.flat_map(move |enemy| survey.table.places[enemy.index()]);
    picked.chain(free_places(survey)).map(move |place| &survey.rules.places[place])
}
