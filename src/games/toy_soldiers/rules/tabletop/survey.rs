//! Measuring the table. A survey holds only what both players can see.

use smallvec::SmallVec;

use super::landscape::Landscape;
use super::{RADIUS, Survey};
use crate::games::toy_soldiers::rules::objective::{CONE, flag_of};
use crate::games::toy_soldiers::rules::options::Options;
use crate::games::toy_soldiers::rules::turn::Fight;
use crate::table::{Along, CONTACT, Edge, FigureId, Length, Point, Posts, SideId, UnitId};

impl<'a> Survey<'a> {
    pub fn options(self) -> &'a Options {
        &self.rules.terms.options
    }

    pub fn land(self) -> &'a Landscape {
        &self.rules.land
    }

    /// A squad as it stands.
    pub fn posts(self, squad: UnitId) -> Posts {
        self.roster.men_of(squad).map(|man| (man, self.at(man))).collect()
    }

    /// TS-13: a squad as it stood at some point of its move.
    pub fn posts_along(self, squad: UnitId, along: Along) -> Posts {
        self.roster.men_of(squad).map(|man| (man, self.table.stood(man, along))).collect()
    }

    pub fn centre(self, squad: UnitId) -> Point {
        self.centre_along(squad, Along::END)
    }

    pub fn centre_along(self, squad: UnitId, along: Along) -> Point {
        Point::middle(self.roster.men_of(squad).map(|man| self.table.stood(man, along)))
            .unwrap_or_default()
    }

    /// Every `stride`th point of a squad's move, last first. A squad that stood still has one.
    pub fn points_of_move(self, squad: UnitId, stride: usize) -> impl Iterator<Item = Along> {
        Along::every(stride).take(if self.roster.now(squad).moved { usize::MAX } else { 1 })
    }

    /// Every figure on the table that is not in this squad.
    pub fn others(self, squad: UnitId) -> impl Iterator<Item = (FigureId, Point)> + Clone {
        self.table.placement.on_table().filter(move |&(man, _)| self.roster.man(man).unit != squad)
    }

    pub fn enemies(self, side: SideId) -> impl Iterator<Item = (FigureId, Point)> + Clone {
        self.table.placement.on_table().filter(move |&(man, _)| self.roster.man(man).side != side)
    }

    /// ALL-3: the enemy squads that a side's men would touch, standing so.
    pub fn squads_touching(
        self,
        side: SideId,
        posts: &[(FigureId, Point)],
    ) -> SmallVec<[UnitId; 4]> {
        let touched = self.enemies(side).filter(|&(enemy, there)| {
            posts.iter().any(|&(man, at)| at.within(self.apart(man, enemy) + CONTACT, there))
        });
        let mut squads: SmallVec<_> =
            touched.map(|(enemy, _)| self.roster.man(enemy).unit).collect();
        squads.dedup();
        squads
    }

    /// TS-17: each group of squads that are joined by contact.
    pub fn fights(self) -> Vec<Fight> {
        let touching =
            |&squad: &UnitId| self.squads_touching(self.roster.side_of(squad), &self.posts(squad));
        let mut counted: Vec<UnitId> = Vec::new();
        let mut fights = Vec::new();
        for squad in self.roster.units_of(SideId::BOTH[0]) {
            if !counted.contains(&squad) && !touching(&squad).is_empty() {
                let squads: Vec<_> = pathfinding::prelude::bfs_reach(squad, touching).collect();
                fights.push(self.fight_among(&squads));
                counted.extend(squads);
            }
        }
        fights
    }

    fn fight_among(self, squads: &[UnitId]) -> Fight {
        let men = |side| {
            squads
                .iter()
                .filter(move |&&squad| self.roster.side_of(squad) == side)
                .flat_map(|&squad| self.roster.men_of(squad))
        };
        let ranked = SideId::BOTH.map(|side| {
            let gap = |man| men(side.opponent()).map(|enemy| self.gap(man, enemy)).min();
            let mut ranked: Vec<_> = men(side).filter_map(|man| Some((gap(man)?, man))).collect();
            ranked.sort_unstable();
            ranked
        });
        Fight {
            touching: ranked
                .each_ref()
                .map(|men| men.iter().filter(|&&(gap, _)| gap <= CONTACT).count()),
            men: ranked.map(|men| men.into_iter().map(|(_, man)| man).collect()),
        }
    }

    pub fn flag(self, side: SideId) -> Option<Point> {
        self.table.placement.prop_at(flag_of(side))
    }

    /// TS-28: whether any of a side's men is near enough to its flag to defend it.
    pub fn is_guarded(self, side: SideId) -> bool {
        let reach = self.options().flag_guard + RADIUS;
        self.flag(side).is_some_and(|flag| {
            self.roster.men_on(side).any(|man| self.at(man).within(reach + self.radius(man), flag))
        })
    }

    pub fn touches_flag(self, owner: SideId, post: (FigureId, Point)) -> bool {
        self.flag(owner).is_some_and(|flag| self.touches_prop(post, flag))
    }

    /// ALL-3: a cone or a flag stands on a base like a man's.
    fn touches_prop(self, (man, at): (FigureId, Point), prop: Point) -> bool {
        at.within(self.radius(man) + RADIUS + CONTACT, prop)
    }

    /// TS-29: the man who would pick the cone up, standing so.
    pub fn at_cone(self, posts: &[(FigureId, Point)]) -> Option<FigureId> {
        let cone = self.loose(CONE)?;
        let nearest = posts.iter().min_by_key(|&&(man, at)| at.distance(cone) - self.radius(man));
        nearest.filter(|&&post| self.touches_prop(post, cone)).map(|&(man, _)| man)
    }

    pub fn back_edge(self, side: SideId) -> Edge {
        self.rules.layout.sides[side.index()].edge
    }

    /// The gap between a man's base and its side's back edge.
    pub fn way_home(self, side: SideId, at: Point) -> Length {
        self.back_edge(side).distance(self.rules.layout.size, at) - RADIUS
    }

    pub fn is_home(self, side: SideId, (man, at): (FigureId, Point)) -> bool {
        self.way_home(side, at) + RADIUS - self.radius(man) <= CONTACT
    }
}
