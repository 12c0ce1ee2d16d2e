//! Measuring the table. A survey holds only what both players can see.

use smallvec::SmallVec;

use super::landscape::Landscape;
use super::{RADIUS, Survey};
use crate::games::toy_soldiers::rules::objective::{CONE, flag_of};
use crate::games::toy_soldiers::rules::options::Options;
use crate::games::toy_soldiers::rules::turn::Fight;
use crate::rules::fights_of;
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
        self.table
            .placement
            .on_table()
            .filter(move |&(man, _)| self.roster.are_enemies(side, self.roster.man(man).side))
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

    /// TS-17 and ALL-11: each group of two teams' squads that are joined by contact.
    pub fn fights(self) -> Vec<Fight> {
        let (roster, mut contacts) = (self.roster, Vec::new());
        let team = |squad| roster.leader_of(roster.side_of(squad));
        let last = roster.sides().map(|side| roster.leader_of(side)).max();
        for squad in roster.all_units().filter(|&squad| Some(team(squad)) < last) {
            let enemies = self.squads_touching(roster.side_of(squad), &self.posts(squad));
            contacts.extend(
                enemies.into_iter().filter(|&it| team(it) > team(squad)).map(|it| [squad, it]),
            );
        }
        let fights = fights_of(roster, contacts, |&pair| pair).into_iter();
        fights.map(|contacts| self.fight_among(&contacts)).collect()
    }

    fn fight_among(self, contacts: &[[UnitId; 2]]) -> Fight {
        let men = |part: usize| {
            let squads = self
                .roster
                .all_units()
                .filter(move |&it| contacts.iter().any(|pair| pair[part] == it));
            squads.flat_map(|squad| self.roster.men_of(squad))
        };
        let ranked = [0, 1].map(|side| {
            let gap = |man| men(1 - side).map(|enemy| self.gap(man, enemy)).min();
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

    /// The enemy's flag that is nearest to a point, with its owner.
    pub fn enemy_flag(self, side: SideId, from: Point) -> Option<(SideId, Point)> {
        let flags =
            self.roster.enemy_sides(side).filter_map(|owner| Some((owner, self.flag(owner)?)));
        flags.min_by_key(|&(_, at)| at.distance(from))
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
