//! ALL-12: terrain is what was drawn.

use super::*;
use crate::games::cutting_up::{Findings, SIZE, changes_nothing};
use crate::games::toy_soldiers::rules::tabletop::landscape::Landscape;
use crate::scenario::{OptionReader, Rules};
use crate::table::route;

#[test]
fn all_12_cutting_terrain_up_changes_no_sight_cover_or_route() {
    let rules = Rules::new();
    let options = ToySoldiers::options(&mut OptionReader::new(&rules));
    changes_nothing(|terrain| {
        let land = Landscape::new(terrain, SIZE, &options);
        move |from, to| Findings {
            facts: (land.sees(from, to), land.cover(from, to), land.is_wet(from, to)),
            way: route(from, to, &land.dry_turnings, |from, to| !land.is_wet(from, to))
                .map(|path| path.length()),
        }
    });
}
