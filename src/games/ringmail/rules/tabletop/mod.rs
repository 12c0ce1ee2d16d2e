//! The figures on the table, and measuring between them.

pub mod aim;
pub mod castle;
mod crowd;
mod deploy;
pub mod landscape;
pub mod march;
pub mod plan;
mod settle;
mod table_facts;
mod walker;

use serde::{Deserialize, Serialize};

use self::landscape::Land;
use super::options::Options;
use super::troops::{INCH, Kind};
use super::turn::Terms;
use crate::games::ringmail::Ringmail;
use crate::table::{CONTACT, FigureId, Length, Point, SideId, nearest_spot};

pub const TREASURE_RADIUS: Length = Length::micrometres(12_700);
pub const CAMP_RADIUS: Length = Length::micrometres(50_800);

pub type Survey<'a> = crate::rules::Survey<'a, Ringmail>;
pub type OnTable<'a> = crate::rules::OnTable<'a, Ringmail>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Engagements {
    /// Each pair of enemies in contact, with the earlier team's figure first.
    touching: Vec<[FigureId; 2]>,
}

/// A figure at some place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Base {
    pub figure: FigureId,
    pub kind: Kind,
    pub at: Point,
}

impl Base {
    /// ALL-1: from edge to edge.
    pub fn gap(self, other: Self) -> Length {
        self.at.distance(other.at) - self.kind.radius() - other.kind.radius()
    }

    pub fn is_within(self, gap: Length, other: Self) -> bool {
        self.reaches(gap + other.kind.radius(), other.at)
    }

    /// Whether a point is at most this far from his base.
    pub fn reaches(self, range: Length, point: Point) -> bool {
        self.at.within(self.kind.radius() + range, point)
    }

    pub fn touches(self, other: Self) -> bool {
        self.is_within(CONTACT, other)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.at.is_nearer_than(self.kind.radius() + other.kind.radius(), other.at)
    }
}

impl<'a> Survey<'a> {
    pub fn terms(self) -> &'a Terms {
        &self.rules.terms
    }

    pub fn options(self) -> &'a Options {
        &self.rules.terms.options
    }

    pub fn land(self) -> Land<'a> {
        Land { all: &self.rules.landscape, breached: self.table.placement.breached() }
    }

    pub fn kind(self, figure: FigureId) -> Kind {
        self.terms().kind(figure)
    }

    /// The radius of the widest base.
    pub fn widest(self) -> Length {
        self.rules.troops.all().map(|kind| kind.radius()).max().unwrap_or_default()
    }

    pub fn side(self, figure: FigureId) -> SideId {
        self.roster.man(figure).side
    }

    pub fn base(self, figure: FigureId) -> Base {
        Base { figure, kind: self.kind(figure), at: self.at(figure) }
    }

    pub fn all_bases(self) -> impl Iterator<Item = Base> + Clone {
        self.table.placement.on_table().map(move |(figure, at)| Base {
            figure,
            kind: self.kind(figure),
            at,
        })
    }

    pub fn bases(self, side: SideId) -> impl Iterator<Item = Base> + Clone {
        self.all_bases().filter(move |base| self.side(base.figure) == side)
    }

    pub fn enemies(self, figure: FigureId) -> impl Iterator<Item = Base> + Clone {
        self.bases_against(self.side(figure))
    }

    pub fn bases_against(self, side: SideId) -> impl Iterator<Item = Base> + Clone {
        self.all_bases().filter(move |base| self.roster.are_enemies(side, self.side(base.figure)))
    }

    /// ALL-9: where a side's enemies are, or if none is on the table yet, where they may be.
    pub fn enemy_ground(self, side: SideId) -> Vec<Point> {
        let mut ground: Vec<_> = self.bases_against(side).map(|base| base.at).collect();
        if ground.is_empty() {
            let zones = self.roster.enemy_sides(side).map(|it| &self.rules.zones[it.index()]);
            ground.extend(zones.flat_map(|zone| zone.samples()));
        }
        ground
    }

    /// RM-18: the side is besieged, or an ally is.
    pub fn is_besieged(self, side: SideId) -> bool {
        self.terms().defender.is_some_and(|it| !self.roster.are_enemies(it, side))
    }

    pub fn is_besieging(self, side: SideId) -> bool {
        self.terms().defender.is_some() && !self.is_besieged(side)
    }

    pub fn allowance(self, figure: FigureId) -> Length {
        self.roster.allowance(self.terms(), figure)
    }

    pub fn camp(self, side: SideId) -> Point {
        self.rules.camps[side.index()]
    }

    /// The enemies that touch him.
    pub fn touching(self, figure: FigureId) -> impl Iterator<Item = FigureId> {
        let other = move |&[a, b]: &[FigureId; 2]| {
            (a == figure).then_some(b).or((b == figure).then_some(a))
        };
        self.table.touching.iter().filter_map(other)
    }

    /// Enemy troops touch him. An engine engages nobody.
    pub fn is_engaged(self, figure: FigureId) -> bool {
        self.touching(figure).any(|enemy| self.kind(enemy).is_troop())
    }

    /// RM-8. The edge of the front belongs to it.
    pub fn has_in_front(self, figure: FigureId, point: Point) -> bool {
        let stand = self.table.placement.stand(figure);
        stand.facing.ahead().dot(stand.at.to(point).normalize_or_zero())
            >= self.options().front - 1e-5
    }

    /// RM-18
    pub fn is_on_wall(self, figure: FigureId) -> bool {
        self.kind(figure).is_foot() && self.land().wall_under(self.at(figure)).is_some()
    }

    /// The nearest place to where a base is wanted at which it fits and `suits`, however far that is.
    pub fn room_near(self, wanted: Base, suits: impl Fn(Base) -> bool) -> Option<Point> {
        let (land, step) = (self.land(), INCH.scaled(0.5));
        let rings = (land.size().width + land.size().depth).real() / step.real();
        let home = self.rules.layout.sides[self.side(wanted.figure).index()].edge.opposite();
        nearest_spot(wanted.at, home.facing().ahead(), step, rings as u32, |at| {
            land.size().holds(at, wanted.kind.radius())
                && suits(Base { at, ..wanted })
                && land.can_stand(wanted.kind.build(), at)
        })
    }

    pub fn show(self, length: Length) -> String {
        crate::table::Measure::In.show(length)
    }
}
