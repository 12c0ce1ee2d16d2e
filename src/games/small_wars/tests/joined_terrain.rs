//! ALL-12: terrain is what was drawn, and a unit that cannot go through it goes round.

use super::*;
use crate::games::cutting_up::{Findings, SIZE, changes_nothing};
use crate::games::small_wars::rules::tabletop::drill::Base;
use crate::games::small_wars::rules::tabletop::landscape::Landscape;
use crate::scenario::{OptionReader, Rules};

#[test]
fn all_12_cutting_terrain_up_changes_no_sight_cover_or_route() {
    let options = SmallWars::options(&mut OptionReader::new(&Rules::new()));
    let radius = Measure::In.length(0.75);
    let base = move |at| Base { figure: Default::default(), unit: UnitId(0), at, radius };
    changes_nothing(|terrain| {
        let land = Landscape::new(terrain, SIZE, &options, [].into_iter());
        move |from, to| {
            let is_open = |from, to| land.building(radius, from, to).is_none();
            let way = land
                .roadmap(radius)
                .route(from, to, |from, to| is_open(from, to).then(|| from.distance(to)));
            let slowed = from.distance(to).scaled(land.slowed_share(&[base(from)], &[base(to)]));
            Findings {
                facts: (land.blocker(from, to).is_some(), land.shelter(from, &base(to)).is_some()),
                way: way.map(|path| path.length() + slowed),
            }
        }
    });
}

const HOUSE: &str = "building 20,14 56,20";

#[test]
fn sw_6_a_drag_past_a_building_takes_horse_guns_and_wagons_round_it() {
    for unit in ["wagon", "cavalry", "cavalry column", "artillery"] {
        let (arm, form) = unit.split_once(' ').unwrap_or((unit, ""));
        let lines = format!("red {arm} 34,8 {form}; red infantry 5,5; {FAR}; {HOUSE}");
        let mut table = Table::new(&lines);
        let preview = table.preview(&tap(1, (34.0, 30.0)));
        crate::games::scripting::assert_says(&preview, "takes the way round");
        for _ in 0..10 {
            table.answer(&tap(1, (34.0, 30.0)));
            table.pass();
        }
        table.assert_at(1, (34.0, 30.0));
    }
}

#[test]
fn sw_6_a_line_of_horse_turns_to_fit_a_lane() {
    let lane = "building -1,20 30,30; building 32,20 73,30";
    let mut table = Table::new(&format!("red cavalry 20,10; {FAR}; {lane}"));
    for _ in 0..8 {
        table.answer(&tap(1, (20.0, 40.0)));
        table.pass();
    }
    table.assert_at(1, (20.0, 40.0));
}

#[test]
fn sw_21_routing_horse_find_their_way_out_of_a_yard() {
    let yard = "building 10,10 50,12; building 10,12 12,40; building 48,12 50,40";
    let mut table =
        Table::to_the_last(&format!("red cavalry 30,16; red infantry 5,5; {FAR}; {yard}"));
    table.state.roster.unit_mut(UnitId(1)).nerve = Nerve::Routing;
    (0..9).for_each(|_| table.pass());
    assert_eq!(table.unit(1).nerve, Nerve::Gone);
}
