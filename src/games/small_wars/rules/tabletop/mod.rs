//! The game on a table whose positions are known: measuring the facts that the turn asks for,
//! judging what depends on them, and moving the toys.

pub mod aim;
mod deploy;
pub mod detour;
pub mod drill;
pub mod landscape;
pub mod march;
pub mod plan;
mod retreat;
mod table_facts;

use serde::{Deserialize, Serialize};

use self::drill::{Base, Bases, Post};
use self::landscape::Landscape;
use super::combat::Shot;
use super::options::Options;
use super::troops::{Form, Toy};
use super::turn::Unit;
use crate::army::Role;
use crate::games::small_wars::SmallWars;
use crate::table::{Bounds, Edge, FigureId, Length, Point, SideId, UnitId};

/// All that there is to know, since this game has no secrets.
pub type Survey<'a> = crate::rules::Survey<'a, SmallWars>;
pub type OnTable<'a> = crate::rules::OnTable<'a, SmallWars>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Positions {
    /// By unit, once it is deployed.
    pub posts: Vec<Option<Post>>,
}

impl<'a> Survey<'a> {
    pub fn options(self) -> &'a Options {
        &self.rules.terms.options
    }

    pub fn land(self) -> &'a Landscape {
        &self.rules.land
    }

    pub fn unit(self, unit: UnitId) -> &'a Unit {
        self.roster.unit(unit)
    }

    pub fn post(self, unit: UnitId) -> Post {
        self.table.posts[unit.index()].unwrap_or_default()
    }

    pub fn toy(self, figure: FigureId) -> Toy {
        self.rules.toys[figure.index()].0
    }

    /// How far from a unit's post any part of its bases can be.
    pub fn spread(self, unit: UnitId) -> Length {
        self.rules.footprints[unit.index()].spread
    }

    /// No figure of a unit that stands so is nearer than this to any figure of another.
    pub fn least_gap(self, unit: UnitId, form: Form, post: Post, other: UnitId) -> Length {
        let (theirs, footprints) = (self.post(other), &self.rules.footprints);
        let (way, apart) = post.at.to(theirs.at).normalize_and_length();
        let ours = footprints[unit.index()].reach(form, post, way);
        let theirs = footprints[other.index()].reach(self.unit(other).form, theirs, way);
        Length::nearest(apart - ours - theirs)
    }

    pub fn average_hits(self, shot: Shot) -> f64 {
        self.rules.average_hits.of(self.options(), shot)
    }

    /// A unit's figures as they stand.
    pub fn bases(self, unit: UnitId) -> Bases {
        let mut bases = Bases::new();
        self.bases_of(unit).for_each(|base| bases.push(base));
        bases
    }

    fn bases_of(self, unit: UnitId) -> impl Iterator<Item = Base> + Clone {
        self.unit(unit).toys().map(move |figure| Base {
            figure,
            unit,
            at: self.table.placement.at(figure),
            radius: self.radius(figure),
        })
    }

    /// A unit's figures as they would stand.
    pub fn bases_at(self, unit: UnitId, form: Form, post: Post) -> Bases {
        drill::bases(self, unit, form, post)
    }

    /// The figures of every other unit on the table.
    pub fn others(self, unit: UnitId) -> impl Iterator<Item = Base> + Clone {
        let is_other =
            move |&other: &UnitId| other != unit && self.table.posts[other.index()].is_some();
        self.roster.all_units().filter(is_other).flat_map(move |other| self.bases_of(other))
    }

    /// The figures of some of the units on the table, whose bases may reach into some bounds.
    pub fn figures_in(self, bounds: Bounds, is_wanted: impl Fn(UnitId) -> bool) -> Bases {
        let mut near = Bases::new();
        for (figure, at) in self.table.placement.within(bounds.grown(self.rules.widest)) {
            let (unit, radius) = (self.roster.man(figure).unit, self.radius(figure));
            if bounds.grown(radius).holds(at) && self.unit(unit).strength() > 0 && is_wanted(unit) {
                near.push(Base { figure, unit, at, radius });
            }
        }
        near
    }

    /// SW-1: figures for show count for nothing. A gun is part of its battery's bulk.
    pub fn is_bulk(self, figure: FigureId) -> bool {
        self.roster.man(figure).role != Role::ForShow || self.toy(figure) == Toy::Gun
    }

    pub fn counts(self, base: &Base) -> bool {
        self.is_bulk(base.figure)
    }

    pub fn home_edge(self, side: SideId) -> Edge {
        self.rules.layout.sides[side.index()].edge
    }

    /// SW-23: where a unit stands once it has gone straight to the far edge, and touches it.
    pub fn at_far_edge(self, unit: UnitId) -> Point {
        let (edge, at) = (self.home_edge(self.unit(unit).side).opposite(), self.post(unit).at);
        at.towards(edge.nearest(self.rules.layout.size, at), self.gap_to(edge, &self.bases(unit)))
    }

    /// The least gap between any of these bases and an edge of the table.
    pub fn gap_to(self, edge: Edge, bases: &[Base]) -> Length {
        bases
            .iter()
            .map(|base| edge.distance(self.rules.layout.size, base.at) - base.radius)
            .min()
            .unwrap_or_default()
    }

    pub fn show(self, length: Length) -> String {
        self.options().measure.show(length)
    }
}
