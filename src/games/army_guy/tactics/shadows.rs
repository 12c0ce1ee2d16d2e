//! The ground that tall terrain surely hides from one place. Most of a table is, and this is far quicker than looking.

use glam::DVec2;
use smallvec::SmallVec;

use crate::games::army_guy::rules::tabletop::Survey;
use crate::games::army_guy::rules::tabletop::landscape::Stance;
use crate::table::{Length, Point, Shape, Terrain};

/// More pieces than this are left to be looked past, one ray at a time.
const MOST: usize = 32;

pub struct Shadows {
    from: Point,
    all: SmallVec<[Shadow; 8]>,
}

/// A wedge, beyond a line across it. All is measured from the viewer.
struct Shadow {
    left: DVec2,
    right: DVec2,
    /// A unit step away from him, square to that line, and how many such steps it takes to reach it.
    away: DVec2,
    depth: f64,
    height: Length,
}

impl Shadows {
    /// Of the pieces that may stand between a viewer and anyone within reach of a point.
    pub fn cast(survey: Survey, viewer: Stance, (reach, towards): (Length, Point)) -> Self {
        let (from, mut all) = (viewer.at, SmallVec::new());
        let solids = survey.land().solids(reach, from, towards);
        for piece in solids.take_while(|piece| piece.height > viewer.top()).take(MOST) {
            if let Some(shadow) = Shadow::of(piece, from, survey.rules.widest) {
                all.push(shadow);
            }
        }
        Self { from, all }
    }

    /// If so, neither can see any of the other.
    #[inline]
    pub fn hide(&self, target: Stance) -> bool {
        let way = self.from.to(target.at);
        self.all.iter().any(|it| {
            it.right.perp_dot(way) > 0.0
                && way.perp_dot(it.left) > 0.0
                && it.away.dot(way) > it.depth
                && it.height > target.top()
        })
    }
}

impl Shadow {
    /// `margin` is how far a ray may be from the line between two men's middles.
    fn of(piece: &Terrain, from: Point, margin: Length) -> Option<Self> {
        let (spine, rim) = (piece.shape.spine(), piece.shape.rim());
        let way = |corner: usize| from.to(spine[corner]);
        let outermost = |side: f64| {
            let is_past = |one, other| side * way(one).perp_dot(way(other)) > 0.0;
            let best =
                (1..spine.len()).fold(0, |best, it| if is_past(best, it) { it } else { best });
            // There is none if the piece goes round him.
            (0..spine.len()).all(|it| !is_past(best, it)).then_some(best)
        };
        let ends = [outermost(1.0)?, outermost(-1.0)?];
        let [left, right] = ends.map(way);
        let away = (right - left).perp().try_normalize().or(left.try_normalize())?;
        let furthest = |corners: &[Point]| {
            corners.iter().map(|&it| away.dot(from.to(it))).fold(f64::MIN, f64::max)
        };
        // Each way round the outline from one end to the other crosses every ray between them.
        let (first, last) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let mut depth = furthest(&spine[first..=last]);
        if matches!(piece.shape, Shape::Polygon { .. }) {
            depth = depth.min(furthest(&spine[..=first]).max(furthest(&spine[last..])));
        }
        let spare = (rim - margin).real();
        let left = left + left.try_normalize()?.perp() * spare;
        let right = right - right.try_normalize()?.perp() * spare;
        let depth = depth + rim.real();
        (right.perp_dot(left) > 0.0).then_some(Self {
            left,
            right,
            away,
            depth,
            height: piece.height,
        })
    }
}
