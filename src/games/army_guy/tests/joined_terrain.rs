//! ALL-12: terrain is what was drawn.

use super::*;
use crate::games::army_guy::rules::tabletop::landscape::Landscape;
use crate::games::cutting_up::{Findings, SIZE, changes_nothing};

#[test]
fn all_12_cutting_terrain_up_changes_no_sight_cover_or_route() {
    let options = Table::new(DUEL).survey().options().clone();
    changes_nothing(|terrain| {
        let land = Landscape::new(terrain, SIZE, &options);
        move |from, to| {
            let can_stand = [from, to].map(|at| land.can_stand(at));
            let are_there = can_stand == [true; 2];
            let seen = |is_prone| {
                land.percentage_seen::<16>(
                    land.stance_of(&crate::army::Kind::named("rifleman"), from, is_prone),
                    land.stance(to),
                )
                .round()
            };
            Findings {
                facts: (can_stand, are_there.then(|| [false, true].map(seen))),
                way: are_there.then(|| land.route(from, to)).flatten().map(|path| land.cost(&path)),
            }
        }
    });
}

#[test]
fn all_12_a_man_stands_astride_two_low_blocks_and_climbs_them_once() {
    let table = Table::new(
        "green r 30,18; tan r 30,50; block 0.5 box 20,20 30,30; block 0.5 box 30,20 40,30",
    );
    table.assert_reach(0, 7.5);
}
