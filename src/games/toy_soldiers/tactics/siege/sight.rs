//! Which enemies see each square of the table, and the cover that it has from them.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use crate::games::toy_soldiers::rules::combat::Cover;
use crate::games::toy_soldiers::rules::tabletop::Survey;
use crate::games::toy_soldiers::tactics::grid::{Grid, Square};
use crate::table::{FigureId, Length, Point};

/// The maps that are kept. An enemy who never moves needs one for each man.
const MOST_MAPS: usize = 256;

/// Some enemies, a bit each.
pub type Foes = u64;

/// A square that is seen from some place, with the cover of a man in it, and of one at that place.
type Sighting = (u16, [Cover; 2]);

/// They follow from the terrain alone, so every battle on a table shares them.
#[derive(Default)]
pub struct SightMaps {
    by_place: Mutex<BTreeMap<[Length; 2], Arc<[Sighting]>>>,
    /// By square: a step from it might touch water.
    wet: OnceLock<Vec<bool>>,
}

#[derive(Clone, Copy, Default)]
pub struct Exposure {
    pub seen_by: Foes,
    /// The least that a man there has from any of them, and the least that any has from him.
    pub covers: [Cover; 2],
    pub is_wet: bool,
}

/// By square.
pub fn exposures(survey: Survey, grid: Grid, foes: &[FigureId]) -> Vec<Exposure> {
    let (maps, chance) = (&survey.rules.sight_maps, &survey.rules.hit_chance);
    let is_wet = |square: Square| {
        let is_wet = |next| survey.land().is_wet(grid.middle(square), grid.middle(next));
        grid.neighbours(square).any(|(next, _)| is_wet(next))
    };
    let wet = maps.wet.get_or_init(|| (0..grid.count()).map(is_wet).collect());
    let mut all: Vec<_> =
        wet.iter().map(|&is_wet| Exposure { is_wet, ..Exposure::default() }).collect();
    for (bit, &foe) in foes.iter().enumerate() {
        for &(square, covers) in maps.from(survey, grid, survey.at(foe)).iter() {
            let exposure = &mut all[usize::from(square)];
            for (least, cover) in exposure.covers.iter_mut().zip(covers) {
                if exposure.seen_by == 0 || chance.behind(cover)[0] > chance.behind(*least)[0] {
                    *least = cover;
                }
            }
            exposure.seen_by |= 1 << bit;
        }
    }
    all
}

impl SightMaps {
    fn from(&self, survey: Survey, grid: Grid, from: Point) -> Arc<[Sighting]> {
        let (land, mut maps) = (survey.land(), self.by_place.lock());
        let sighting = |square: Square| {
            let at = grid.middle(square);
            land.sees(from, at)
                .then(|| (square as u16, [land.cover(from, at), land.cover(at, from)]))
        };
        if maps.len() > MOST_MAPS {
            maps.clear();
        }
        let map = maps.entry([from.x(), from.y()]);
        Arc::clone(map.or_insert_with(|| (0..grid.count()).filter_map(sighting).collect()))
    }
}
