//! ALL-12: terrain is what was drawn.

use crate::games::cutting_up::{Findings, SIZE, changes_nothing};
use crate::games::ringmail::rules::tabletop::landscape::{Land, Landscape};
use crate::games::ringmail::rules::troops::Build;

#[test]
fn all_12_cutting_terrain_up_changes_no_sight_cover_or_route() {
    changes_nothing(|terrain| {
        let all = Landscape::new(SIZE, terrain, Vec::new(), [Build::FOOT].into_iter());
        move |from, to| {
            let land = Land { all: &all, breached: &[] };
            let can_stand = [from, to].map(|at| land.can_stand(Build::FOOT, at));
            let way = (can_stand == [true; 2]).then(|| land.route(Build::FOOT, from, to));
            Findings {
                facts: (
                    can_stand,
                    land.screen(from, to).is_some(),
                    land.is_clear(Build::FOOT, from, to),
                ),
                way: way.flatten().map(|path| path.length()),
            }
        }
    });
}
