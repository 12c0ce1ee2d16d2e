//! AG-9: a forest hides more of a man the further a ray goes through it.

use super::ground::crossed;
use super::landscape::Stance;
use crate::games::army_guy::rules::options::Options;
use crate::table::{Length, Pieces, Point, Stretches, Terrain};

#[derive(Clone, Debug)]
pub struct Woods {
    pieces: Pieces,
    sight: Length,
    own_trees: Length,
}

impl Woods {
    pub fn new(forests: &[&Terrain], options: &Options) -> Self {
        let pieces = forests.iter().copied().cloned().collect();
        Self { pieces, sight: options.forest_sight, own_trees: options.own_trees }
    }

    pub fn are_near(&self, reach: Length, from: Point, to: Point) -> bool {
        !self.pieces.all().is_empty()
            && self.pieces.along(reach, from, to).any(|it| it.is_within(reach, from, to))
    }

    pub fn crossed(&self, from: Point, to: Point) -> impl Iterator<Item = &Terrain> {
        crossed(&self.pieces, from, to)
    }

    /// The height that is hidden in the target's strip at `to`, of which other things hide some `already`.
    pub fn hide(&self, viewer: Stance, target: Stance, to: Point, already: Length) -> Length {
        let (mut among_trees, mut below_tops) = (Stretches::default(), already);
        for forest in self.crossed(viewer.at, to).filter(|_| already < target.tall) {
            let (start, end) = lower_than(forest.height, viewer.eye, target.feet);
            let inside = Stretches::of([forest], viewer.at, to).between(start, end);
            if let Some(span) = inside.span() {
                below_tops = below_tops.max(target.up_to(viewer.skyline(forest.height, span)));
                among_trees = among_trees.and(inside);
            }
        }
        let ray = viewer.at.distance(to);
        // His own trees count towards blinding him, or he could shoot from where nobody can see him.
        if ray.scaled(among_trees.share()) >= self.sight {
            return below_tops;
        }
        let beyond_his_own = among_trees.between(self.own_trees.real() / ray.real().max(1.0), 1.0);
        let thickness = ray.real() * beyond_his_own.share() / self.sight.real();
        already + (below_tops - already).scaled(thickness)
    }
}

/// The shares of a ray, from an eye to some feet, between which it is below a height.
fn lower_than(height: Length, eye: Length, feet: Length) -> (f64, f64) {
    let level = (height - eye).real() / (feet - eye).real();
    match (eye < height, feet < height) {
        (true, true) => (0.0, 1.0),
        (true, false) => (0.0, level),
        (false, true) => (level, 1.0),
        (false, false) => (0.0, 0.0),
    }
}
