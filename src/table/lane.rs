//! The ground between two groups of points. One look at it often shows that a piece cuts every line between them.

use glam::DVec2;

use super::{Point, Terrain};

/// What is allowed for rounding, in micrometres.
const MARGIN: f64 = 4.0;

/// All is measured from `origin`: `x` along the lane and `y` across it.
pub struct Lane {
    origin: Point,
    /// Turns the way along the lane on to `x`.
    turn: DVec2,
    /// Where the first group ends and the second begins, and how far any point is to either side.
    least: DVec2,
    most: DVec2,
}

impl Lane {
    /// There is none if a group is empty, or if the two are mixed together.
    pub fn between(
        ones: impl Iterator<Item = Point> + Clone,
        others: impl Iterator<Item = Point> + Clone,
    ) -> Option<Self> {
        let origin = ones.clone().next()?;
        let ahead = origin.to(others.clone().next()?).try_normalize()?;
        let turn = DVec2::new(ahead.x, -ahead.y);
        let (near, far) = (extent(origin, turn, ones), extent(origin, turn, others));
        let least = DVec2::new(near[1].x, near[0].y.min(far[0].y)) + DVec2::new(MARGIN, -MARGIN);
        let most = DVec2::new(far[0].x, near[1].y.max(far[1].y)) + DVec2::new(-MARGIN, MARGIN);
        (least.x < most.x).then_some(Self { origin, turn, least, most })
    }

    /// If so, every line between the groups crosses the piece, and nobody is on it. If not, they still may.
    pub fn is_barred_by(&self, piece: &Terrain) -> bool {
        let [least, most] = extent(self.origin, self.turn, piece.shape.spine().iter().copied());
        let rim = piece.shape.rim().real();
        piece.is_alone
            && least.y - rim < self.least.y
            && most.y + rim > self.most.y
            && least.x - rim > self.least.x
            && most.x + rim < self.most.x
    }
}

fn extent(origin: Point, turn: DVec2, points: impl Iterator<Item = Point>) -> [DVec2; 2] {
    let places = points.map(|point| turn.rotate(origin.to(point)));
    places.fold([DVec2::MAX, DVec2::MIN], |[least, most], it| [least.min(it), most.max(it)])
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::chance::bot_rng;
    use crate::table::{Length, Pieces, Shape, TerrainKind};

    #[test]
    fn a_piece_that_bars_a_lane_cuts_every_line_and_has_nobody_on_it() {
        let (rng, mut barred) = (&mut bot_rng(1, 0), 0);
        let mut about = |x: i64, spread: i64| {
            let mut any = |middle| Length::cm(middle + rng.random_range(-spread..=spread));
            [(); 3].map(|()| Point::new(any(x), any(50)))
        };
        for nth in 0..3_000 {
            let (ones, others, spine) = (about(20, 6), about(80, 6), about(50, 25));
            let shape = match nth % 3 {
                0 => Shape::Polygon { corners: spine.into() },
                1 => Shape::Strip { line: spine.into(), width: Length::cm(4) },
                _ => Shape::Disc { at: spine[0], radius: Length::cm(12) },
            };
            let pieces: Pieces = [shape]
                .into_iter()
                .filter(|shape| !shape.is_tangled())
                .map(|shape| Terrain::new(TerrainKind::Hill, shape, Length::ZERO))
                .collect();
            let lane = Lane::between(ones.into_iter(), others.into_iter()).unwrap();
            for piece in pieces.all().iter().filter(|piece| lane.is_barred_by(piece)) {
                barred += 1;
                assert!(ones.iter().all(|&one| others.iter().all(|&to| piece.is_crossed(one, to))));
                assert!(!ones.iter().chain(&others).any(|&at| piece.contains(at)));
            }
        }
        assert!(barred > 300, "{barred}");
    }
}
