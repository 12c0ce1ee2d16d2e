//! Where each figure stands in each form (SW-5, SW-7), and which edge of a unit faces another.

use glam::{DMat2, DVec2};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::VariantArray;

use super::Survey;
use crate::games::small_wars::rules::options::Options;
use crate::games::small_wars::rules::troops::{Form, Toy};
use crate::games::small_wars::rules::turn::Unit;
use crate::table::{Bounds, CONTACT, FigureId, Heading, Length, Point, UnitId};

/// Where a unit is: its centre, or its gun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Post {
    pub at: Point,
    pub facing: Heading,
    /// Left and right have changed places, as after an about-face.
    pub mirrored: bool,
}

impl Post {
    /// SW-5: an about-face at the start of a move is free.
    pub fn ready_to_face(self, facing: Heading) -> Self {
        if self.facing.angle_to(facing) <= 90 {
            return self;
        }
        Self { facing: self.facing.turned(180.0), mirrored: !self.mirrored, ..self }
    }

    /// A step along its ranks, and a step ahead.
    pub fn axes(self) -> DMat2 {
        let ahead = self.facing.ahead();
        DMat2::from_cols(if self.mirrored { ahead.perp() } else { -ahead.perp() }, ahead)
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

/// A box round the whole of some bases.
pub fn bounds(bases: &[Base]) -> Bounds {
    let round = |base: &Base| Bounds::at(base.at).grown(base.radius);
    bases.iter().map(round).fold(Bounds::round([]), Bounds::and)
}

pub fn bases(survey: Survey, unit: UnitId, form: Form, post: Post) -> Bases {
    let (mut bases, axes) = (Bases::new(), post.axes());
    call_roll(survey.unit(unit), &survey.rules.toys, survey.options(), form, |figure, slot| {
        bases.push(Base {
            figure,
            unit,
            at: post.at.shifted(axes * slot),
            radius: survey.radius(figure),
        });
    });
    bases
}

/// Calls out each figure with its place in the ranks, along the `axes` of the unit's post.
pub fn call_roll(
    unit: &Unit,
    toys: &[(Toy, Length)],
    options: &Options,
    form: Form,
    mut call: impl FnMut(FigureId, DVec2),
) {
    let (men, for_show) = (unit.strength() as i32, (unit.figures.len() - unit.full) as i32);
    let for_show_too = toys[unit.figures.start + unit.full - 1..unit.figures.end].iter();
    let widest = for_show_too.map(|&(_, radius)| radius).max().unwrap_or_default();
    let (pitch, one) = (widest.real() * 2.1, options.measure.one().real());
    for index in 0..men + for_show {
        let fallen = if index < men { 0 } else { unit.full - unit.strength() };
        let figure = FigureId::at(unit.figures.start + index as usize + fallen);
        let slot = match form {
            Form::Limbered | Form::Unlimbered => {
                in_battery(toys[figure.index()].0, index, form) * one
            }
            Form::Column => in_column(index, men + for_show) * pitch,
            _ if index < men => DVec2::new(abreast(index, men), 0.0) * pitch,
            _ => DVec2::new(abreast(index - men, for_show), -1.0) * pitch,
        };
        call(figure, slot);
    }
}

/// From the middle outwards, so that the last to be placed are the first to fall (SW-12).
fn abreast(index: i32, count: i32) -> f64 {
    let halves = if count % 2 == 1 { (index + 1) / 2 * 2 } else { index / 2 * 2 + 1 };
    f64::from(if index % 2 == 0 { -halves } else { halves }) / 2.0
}

fn in_column(index: i32, count: i32) -> DVec2 {
    let (rank, ranks) = (index / 2, (count + 1) / 2);
    let in_rank = (count - rank * 2).min(2);
    DVec2::new(abreast(index % 2, in_rank), f64::from(ranks - 1) / 2.0 - f64::from(rank))
}

/// From the gun, in the book's units. The limber leads on the march, and waits behind in action.
fn in_battery(toy: Toy, index: i32, form: Form) -> DVec2 {
    let team = if form == Form::Limbered { 2.35 } else { -2.35 };
    let flank = if index % 2 == 0 { -1.0 } else { 1.0 };
    match toy {
        Toy::Gun => DVec2::ZERO,
        Toy::Limber => DVec2::new(0.0, team),
        Toy::MountedOfficer => DVec2::new(1.6, team),
        _ => DVec2::new(
            flank * (2.05 + f64::from(index / 4) * 1.05),
            if index % 4 < 2 { 0.2 } else { -0.85 },
        ),
    }
}

/// The ground that a whole unit's bases can cover, round its post. Losses only draw it in.
pub struct Footprint {
    /// By form: how far they reach to either side, and ahead or behind.
    boxes: [DVec2; Form::VARIANTS.len()],
    /// How far they reach any way, in any form.
    pub spread: Length,
}

impl Footprint {
    pub fn of(unit: &Unit, toys: &[(Toy, Length)], options: &Options) -> Self {
        // Each forced move rounds the figures' places apart from the post's.
        const DRIFT: Length = Length::mm(1);
        let mut boxes = [DVec2::ZERO; Form::VARIANTS.len()];
        for &form in unit.kind.forms() {
            let reach = &mut boxes[form as usize];
            call_roll(unit, toys, options, form, |figure, slot| {
                *reach = reach.max(slot.abs() + (toys[figure.index()].1 + DRIFT).real());
            });
        }
        Self {
            boxes,
            spread: Length::nearest(boxes.map(DVec2::length).into_iter().fold(0.0, f64::max)),
        }
    }

    /// How far they reach along a line through the post.
    pub fn reach(&self, form: Form, post: Post, way: DVec2) -> f64 {
        (post.axes().transpose() * way).abs().dot(self.boxes[form as usize])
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
    let nearest = theirs.iter().min_by_key(|enemy| ours.iter().map(|base| base.gap(enemy)).min());
    let is_flank = nearest.is_some_and(|enemy| edge_towards(post, ours, enemy.at) % 180.0 != 0.0);
    survey.unit(id).edge(form, is_flank)
}
