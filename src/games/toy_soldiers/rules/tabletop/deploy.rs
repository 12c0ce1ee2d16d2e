//! How a squad is stood on the table (ALL-9).

use super::stand::{self, are_linked, overlap};
use super::{BASE, OnTable, RADIUS, Survey};
use crate::games::toy_soldiers::ToySoldiers;
use crate::games::toy_soldiers::rules::turn::Turn;
use crate::rules::{Deploy, Deployment, MayWait, deploy};
use crate::table::{FigureId, Length, Point, Posts, Ranks, Shape, SideId, UnitId, nearest_spot};

impl Deployment for ToySoldiers {
    fn arrange(survey: Survey, unit: UnitId, at: Point, zone: Option<&Shape>) -> Option<Deploy> {
        let (size, ahead) = (survey.rules.layout.size, Self::facing(survey, unit).ahead());
        // The small are stood tidily, and the big are nudged out from among them.
        let radii = || survey.roster.men_of(unit).map(|man| survey.radius(man));
        let spacing = radii().min()? * 2 + stand::tidy_gap(survey);
        let ranks = Ranks { size, radius: radii().max()?, spacing, ahead };
        let others: Posts = survey.others(unit).collect();
        let suits = |man, spot: Point, mates: &[(FigureId, Point)]| {
            zone.is_none_or(|zone| zone.contains(spot))
                && !others
                    .iter()
                    .chain(mates)
                    .rev()
                    .any(|&other| overlap(survey, (man, spot), other))
                && (mates.is_empty()
                    || mates.iter().rev().any(|&mate| are_linked(survey, mate, (man, spot))))
        };
        Some(Deploy { unit, at, posts: ranks.round(at, survey.roster.men_of(unit), suits)? })
    }

    fn open(turn: &mut Turn<OnTable>) -> MayWait {
        turn.roll_initiative()?;
        deploy::hand_to(turn, turn.roster.lead)
    }

    fn begin(turn: &mut Turn<OnTable>) -> MayWait {
        turn.begin_turn()
    }

    /// Clear of the other squads, if it can be.
    fn sensible(survey: Survey, unit: UnitId) -> Option<Deploy> {
        let (zone, edge) = Self::zone(survey, survey.roster.side_of(unit));
        let (wanted, [least, most]) = (deploy::share_of_zone(survey, unit), zone.bounds());
        let has_room = |centre: Point| {
            zone.contains(centre) && !survey.others(unit).any(|(_, at)| at.within(BASE * 3, centre))
        };
        let step = Length::nearest((most - least).max_element() / 30.0);
        let centre = nearest_spot(wanted, edge.facing().ahead(), step, 40, has_room);
        let Deploy { posts, .. } = deploy::first_fit(survey, unit, centre.unwrap_or(wanted))?;
        Some(Deploy { unit, at: Point::middle(posts.iter().map(|&(_, at)| at))?, posts })
    }
}

impl Survey<'_> {
    pub fn sensible_flag(self, side: SideId) -> Point {
        let size = self.rules.layout.size;
        let edge = self.back_edge(side).nearest(size, size.centre());
        size.clamp(edge.part_way(size.centre(), 0.25), RADIUS)
    }
}
