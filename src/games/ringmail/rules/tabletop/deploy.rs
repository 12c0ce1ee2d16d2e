//! How a unit is stood on the table (ALL-9).

use super::{Base, OnTable, Survey};
use crate::games::ringmail::Ringmail;
use crate::games::ringmail::rules::troops::INCH;
use crate::games::ringmail::rules::turn::{Roster, TableFacts, Turn};
use crate::rules::{Deploy, Deployment, MayWait, deploy};
use crate::table::{
    Edge, FigureId, Point, Posts, Ranks, Shape, SideId, TerrainKind, UnitId, with_a_way_out,
};

impl Deployment for Ringmail {
    fn arrange(
        survey: Survey,
        unit: UnitId,
        centre: Point,
        zone: Option<&Shape>,
    ) -> Option<Deploy> {
        let (land, men) = (survey.land(), survey.roster.men_of(unit));
        let radius = men.clone().map(|figure| survey.kind(figure).radius()).max()?;
        let ahead = Self::facing(survey, unit).ahead();
        let ranks =
            Ranks { size: land.size(), radius, spacing: radius * 2 + INCH.scaled(0.4), ahead };
        let can_walk = |figure, from, to| land.is_clear(survey.kind(figure).build(), from, to);
        let posts = ranks.together(centre, men, can_walk, |figure, at, posts| {
            let base = Base { at, ..survey.base(figure) };
            // Nobody is nudged to the far side of a castle wall.
            let is_cut_off = land.walls().any(|wall| wall.battlement.is_crossed(centre, at));
            zone.is_none_or(|zone| zone.contains(at))
                && land.can_stand(base.kind.build(), at)
                && !is_cut_off
                && is_free(survey, base, posts)
        });
        Some(Deploy { unit, at: centre, posts: posts? })
    }

    fn open(turn: &mut Turn<OnTable>) -> MayWait {
        turn.facts.show_camps(turn.roster, turn.context);
        let is_set = deploy::is_all_set(turn.facts.survey(turn.roster));
        let first = if is_set { SideId::default() } else { turn.roll_for_first("ALL-9")? };
        deploy::hand_to(turn, first)
    }

    fn begin(turn: &mut Turn<OnTable>) -> MayWait {
        turn.facts.find_contacts(turn.roster);
        turn.begin_battle()
    }

    fn close_ranks(table: &mut OnTable, roster: &Roster) {
        table.find_contacts(roster);
    }

    fn zone(Survey { rules, .. }: Survey<'_>, side: SideId) -> (&Shape, Edge) {
        (&rules.zones[side.index()], rules.layout.sides[side.index()].edge)
    }

    fn sensible(survey: Survey, unit: UnitId) -> Option<Deploy> {
        let (side, wanted) = (survey.roster.side_of(unit), deploy::share_of_zone(survey, unit));
        let (zone, edge) = Self::zone(survey, side);
        let elsewhere = (0..9).map(|place| zone.spread(edge.facing().ahead(), place, 9));
        let centres = [wanted].into_iter().chain(elsewhere).filter(|&at| zone.contains(at));
        let enemy = survey.enemy_ground(side);
        // A garrison belongs inside its walls, whether or not they have a gate.
        let is_open = |man, at| {
            survey.is_besieged(side)
                || survey.rules.landscape.leads_to(survey.kind(man).build(), at, &enemy)
        };
        let leads_out = |unit: &Deploy| unit.posts.iter().all(|&(man, at)| is_open(man, at));
        let is_open = |centre| survey.roster.men_of(unit).take(1).all(|man| is_open(man, centre));
        let arrange = |at| Self::arrange(survey, unit, at, Some(zone));
        let others = zone.centres_for(survey.roster.men_of(unit).count(), wanted);
        with_a_way_out(centres.chain(others), arrange, is_open, leads_out).map(|(_, it)| it)
    }

    /// Its figures need not keep together, so each goes wherever he fits.
    fn last_resort(survey: Survey, unit: UnitId) -> Deploy {
        let (at, mut posts) = (deploy::zone_of(survey, unit).centre(), Posts::new());
        for figure in survey.roster.men_of(unit) {
            let room = survey
                .room_near(Base { at, ..survey.base(figure) }, |it| is_free(survey, it, &posts));
            posts.push((figure, room.unwrap_or(at)));
        }
        Deploy { unit, at, posts }
    }

    /// RM-2. Men do stand on a castle.
    fn obstacle_at(survey: Survey, unit: UnitId, at: Point) -> Option<TerrainKind> {
        let barrier = |figure| survey.land().barrier(survey.kind(figure).build(), at, at);
        let barriers: Vec<_> = survey.roster.men_of(unit).map(barrier).collect::<Option<_>>()?;
        barriers.first().filter(|it| it.contains(at) && !it.kind.is_castle()).map(|it| it.kind)
    }
}

/// Whether a base is clear of those on the table, and of its own unit's so far.
fn is_free(survey: Survey, base: Base, posts: &[(FigureId, Point)]) -> bool {
    let placed = posts.iter().map(|&(figure, at)| Base { at, ..survey.base(figure) });
    !placed.chain(survey.all_bases()).any(|other| base.overlaps(other))
}
