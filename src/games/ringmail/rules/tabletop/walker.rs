//! One figure in the course of a Move: where he steps next, and the trail that he leaves.

use glam::DVec2;
use smallvec::SmallVec;

use super::Base;
use super::landscape::Land;
use crate::table::{CONTACT, FigureId, Length, Path, Point};

/// RM-6: a whole move is taken in this many equal steps.
pub const STEPS: usize = 24;
/// A pursuer looks for a better way after this many steps.
const LOOK_EVERY: usize = 6;
/// The cosine of a bend that is only rounding. His trail keeps every other, and so cuts no corner.
const STRAIGHT: f64 = 1.0 - 1e-8;

pub struct Walker {
    /// Where he set out from.
    pub base: Base,
    pub at: DVec2,
    /// The length of his step, or nothing once he has stopped.
    pub stride: f64,
    pub left: f64,
    /// The step that he is taking, and how much of it he gets to take.
    pub step: DVec2,
    pub share: f64,
    pub is_halted: bool,
    pub last_step: DVec2,
    /// When he came to rest, in steps.
    pub rested: f64,
    /// The enemy whose touch stopped him.
    pub met: Option<FigureId>,
    /// The turnings behind him.
    pub trail: Path,
    pub quarry: Option<FigureId>,
    /// The turnings before him, nearest last.
    turnings: SmallVec<[Point; 4]>,
    /// Those turnings are his own way to the quarry, and not his orders.
    is_detouring: bool,
    is_arriving: bool,
}

impl Walker {
    pub fn standing(base: Base) -> Self {
        Self {
            base,
            at: base.at.vector(),
            stride: 0.0,
            left: 0.0,
            step: DVec2::ZERO,
            share: 1.0,
            is_halted: false,
            last_step: DVec2::ZERO,
            rested: 0.0,
            met: None,
            trail: Path::at(base.at),
            quarry: None,
            turnings: SmallVec::new(),
            is_detouring: false,
            is_arriving: false,
        }
    }

    pub fn set_out(&mut self, path: &Path, quarry: Option<FigureId>, allowance: Length) {
        self.turnings = path.points()[1..].iter().rev().copied().collect();
        (self.quarry, self.left) = (quarry, allowance.real());
        self.stride = self.left / STEPS as f64;
    }

    pub fn is_moving(&self) -> bool {
        self.stride > 0.0
    }

    pub fn has_moved(&self) -> bool {
        self.last_step != DVec2::ZERO
    }

    pub fn here(&self) -> Base {
        Base { at: Point::nearest(self.at), ..self.base }
    }

    /// Where he is when this much of the step's time has gone.
    pub fn at_time(&self, time: f64) -> DVec2 {
        self.at + self.step * time.min(self.share)
    }

    pub fn velocity(&self) -> DVec2 {
        if self.is_halted { DVec2::ZERO } else { self.step }
    }

    pub fn halt(&mut self, time: f64) {
        (self.share, self.is_halted) = (self.share.min(time), true);
    }

    /// Chooses his step number `count`. `quarry` is where that enemy now is.
    pub fn aim(&mut self, land: Land, count: usize, quarry: Option<Base>) {
        let goal = match quarry.filter(|_| self.turnings.is_empty() || self.is_detouring) {
            Some(quarry) => self.chase(land, count, quarry),
            None => self.turnings.last().copied(),
        };
        let way = goal.map_or(DVec2::ZERO, |goal| goal.vector() - self.at);
        let reach = self.stride.min(self.left);
        self.is_arriving = goal.is_some() && way.length_squared() <= reach * reach;
        self.step = way.clamp_length_max(reach);
        (self.share, self.is_halted) = (1.0, goal.is_none());
    }

    /// The point that he makes for, unless he has his quarry already.
    fn chase(&mut self, land: Land, count: usize, quarry: Base) -> Option<Point> {
        let (here, build) = (self.here(), self.base.kind.build());
        if here.touches(quarry) {
            return None;
        }
        let reach = here.kind.radius() + quarry.kind.radius() + CONTACT.scaled(0.5);
        let goal = land.size().clamp(quarry.at, here.kind.radius());
        let next = here.at.shifted(here.at.to(goal).clamp_length_max(self.stride));
        let is_blocked = || self.turnings.is_empty() && !land.is_clear(build, here.at, next);
        let has_looked = count.is_multiple_of(LOOK_EVERY) || self.is_arriving || is_blocked();
        if has_looked {
            if land.is_clear(build, here.at, quarry.at.towards(here.at, reach)) {
                self.turnings.clear();
            } else if self.turnings.is_empty() {
                let route = land.route(build, here.at, quarry.at);
                self.quarry = self.quarry.filter(|_| route.is_some());
                let way = route.unwrap_or_else(|| Path::at(land.as_far_as(build, here.at, goal)));
                self.turnings =
                    way.points().iter().rev().copied().filter(|&at| at != here.at).collect();
                self.is_detouring = true;
                return self.turnings.last().copied();
            }
        }
        // The way to his quarry is clear, but perhaps not the ground that the quarry stands on.
        let straight = || {
            let is_barred = has_looked && !land.is_clear(build, here.at, next);
            if is_barred { land.as_far_as(build, here.at, next) } else { goal }
        };
        Some(self.turnings.last().copied().unwrap_or_else(straight))
    }

    /// Takes as much of step number `count` as he was allowed.
    pub fn advance(&mut self, count: usize) {
        let taken = self.step * self.share;
        if taken != DVec2::ZERO {
            let leg = self.at - self.trail.end().vector();
            if leg.dot(taken) < STRAIGHT * (leg.length_squared() * taken.length_squared()).sqrt() {
                self.trail.walk_to(Point::nearest(self.at));
            }
            (self.at, self.last_step, self.rested) =
                (self.at + taken, taken, count as f64 + self.share);
        }
        // Time spent waiting is lost, unless he has stopped for good.
        self.left -=
            if self.is_halted && self.met.is_none() { self.stride } else { taken.length() };
        if self.is_arriving && !self.is_halted {
            self.turnings.pop();
        }
        let has_arrived = self.turnings.is_empty() && self.quarry.is_none();
        if has_arrived || self.met.is_some() || self.left < 1.0 {
            self.stride = 0.0;
        }
        self.step = DVec2::ZERO;
    }
}
