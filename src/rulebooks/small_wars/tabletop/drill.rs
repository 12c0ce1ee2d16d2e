//! Where each figure stands in each form (SW-5, SW-7), and which edge of a unit faces another.

use glam::DVec2;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::Survey;
use crate::rulebooks::small_wars::troops::{Form, Kind, Toy};
use crate::table::{CONTACT, FigureId, Heading, Length, Point, UnitId};

/// Where a unit is: its centre, or its gun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Post {
    pub at: Point,
    pub facing: Heading,
    /// Left and right have changed places, as after an about-face.
    pub mirrored: bool,
}

impl Post {
    pub fn about_faced(self) -> Self {
        Self { facing: self.facing.turned(180.0), mirrored: !self.mirrored, ..self }
    }

    /// A point's distance to the unit's right, and ahead of it.
    pub fn local(self, point: Point) -> DVec2 {
        let (ahead, offset) = (self.facing.ahead(), self.at.to(point));
        DVec2::new(-ahead.perp().dot(offset), ahead.dot(offset))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Base {
    pub figure: FigureId,
    pub unit: UnitId,
    pub at: Point,
    pub radius: Length,
}

pub type Bases = SmallVec<[Base; 12]>;

impl Base {
    /// ALL-1
    pub fn gap(&self, other: &Self) -> Length {
        self.at.distance(other.at) - self.radius - other.radius
    }

    /// ALL-3
    pub fn touches(&self, other: &Self) -> bool {
        self.at.within(self.radius + other.radius + CONTACT, other.at)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.at.is_nearer_than(self.radius + other.radius, other.at)
    }
}

pub fn bases(survey: Survey, id: UnitId, form: Form, post: Post) -> Bases {
    let unit = survey.unit(id);
    let (ahead, all) = (post.facing.ahead(), unit.toys().count());
    let right = if post.mirrored { ahead.perp() } else { -ahead.perp() };
    let pitch = survey.radius(FigureId::at(unit.figures.start)).real() * 2.1;
    let base = |(index, figure): (usize, FigureId)| {
        let slot = match form {
            Form::Limbered | Form::Unlimbered => {
                in_battery(survey.toy(figure), index, form) * survey.options().measure.one().real()
            }
            Form::Column => in_column(index, all) * pitch,
            _ if index < unit.strength => DVec2::new(abreast(index, unit.strength), 0.0) * pitch,
            _ => DVec2::new(abreast(index - unit.strength, all - unit.strength), -1.0) * pitch,
        };
        Base {
            figure,
            unit: id,
            at: post.at.shifted(right * slot.x + ahead * slot.y),
            radius: survey.radius(figure),
        }
    };
    unit.toys().enumerate().map(base).collect()
}

/// From the middle outwards, so that the last to be placed are the first to fall (SW-12).
fn abreast(index: usize, count: usize) -> f64 {
    let out = if count % 2 == 1 { index.div_ceil(2) as f64 } else { (index / 2) as f64 + 0.5 };
    if index.is_multiple_of(2) { -out } else { out }
}

fn in_column(index: usize, count: usize) -> DVec2 {
    let in_rank = (count - index / 2 * 2).min(2);
    DVec2::new(
        abreast(index % 2, in_rank),
        (count.div_ceil(2) - 1) as f64 / 2.0 - (index / 2) as f64,
    )
}

/// From the gun, in the book's units. The limber leads on the march, and waits behind in action.
fn in_battery(toy: Toy, index: usize, form: Form) -> DVec2 {
    let team = if form == Form::Limbered { 2.35 } else { -2.35 };
    let flank = if index.is_multiple_of(2) { -1.0 } else { 1.0 };
    match toy {
        Toy::Gun => DVec2::ZERO,
        Toy::Limber => DVec2::new(0.0, team),
        Toy::MountedOfficer => DVec2::new(1.6, team),
        _ => DVec2::new(
            flank * (2.05 + (index / 4) as f64 * 1.05),
            if index % 4 < 2 { 0.2 } else { -0.85 },
        ),
    }
}

/// The way out from the edge of a unit that is nearest to a point, in degrees from its front.
pub fn edge_towards(post: Post, bases: &[Base], point: Point) -> f64 {
    let locals = || bases.iter().map(|base| post.local(base.at));
    let (least, most) =
        (locals().fold(DVec2::MAX, DVec2::min), locals().fold(DVec2::MIN, DVec2::max));
    let point = post.local(point);
    let beyond = [
        (point.x - most.x, 90.0),
        (least.x - point.x, 270.0),
        (least.y - point.y, 180.0),
        (point.y - most.y, 0.0),
    ];
    beyond.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, degrees)| degrees)
}

/// SW-18: how many figures wide a unit is, on the edge that faces the nearest of the enemy.
pub fn frontage(
    survey: Survey,
    id: UnitId,
    (form, post): (Form, Post),
    ours: &[Base],
    theirs: &[Base],
) -> usize {
    let unit = survey.unit(id);
    let nearest = theirs.iter().min_by_key(|enemy| ours.iter().map(|base| base.gap(enemy)).min());
    let is_flank = nearest.is_some_and(|enemy| edge_towards(post, ours, enemy.at) % 180.0 != 0.0);
    match (form, is_flank) {
        _ if unit.arm == Kind::Artillery => unit.strength,
        (Form::Column, true) => unit.strength.div_ceil(2).max(2),
        (Form::Column, false) | (_, true) => 2,
        (_, false) => unit.strength,
    }
}
