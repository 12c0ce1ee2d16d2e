//! Laying terrain, picking sides and deploying.

use smallvec::smallvec;

use super::*;
use crate::table::UnitId;

const BOXED: &str = "green r; tan r";
const THREE: &str = "green r; tan r; grey r";
const GREEN_WINS: [u8; 4] = [6, 6, 1, 1];
const SHAKE: [u8; 4] = [1, 2, 3, 4];

fn stand(unit: u16, at: Xy) -> Action {
    let at = inches(at);
    Action::Deploy(Deploy { unit: UnitId(unit), at, posts: smallvec![(FigureId(unit), at)] })
}

fn offered(table: &Table) -> Vec<String> {
    ArmyGuy::prompt(table.view()).offers.into_iter().map(|offer| offer.label).collect()
}

fn pick(table: &mut Table, label: &str) {
    let offers = ArmyGuy::prompt(table.view()).offers;
    table.answer(&Answer::to(&offers.iter().find(|offer| offer.label == label).unwrap().id));
}

#[test]
fn ag_2_sides_take_turns_to_lay_one_piece_and_roll_when_all_are_down() {
    let mut table =
        Table::opened(&format!("{BOXED}; block 3 box 0,0 4,2 x2; rock 2 disc 0,0 1 x1"), &[]);
    table.act(&lay(1, (10.0, 30.0), 0.0), &[]);
    assert_eq!(table.clock(), (0, "tan", Phase::Terrain));
    assert_eq!([1, 2].map(|sort| table.ruling(&lay(sort, (20.0, 30.0), 0.0))), ["not-offered"; 2]);
    table.act(&lay(0, (20.0, 30.0), 0.0), &[]);
    assert_eq!(table.clock(), (0, "green", Phase::Terrain));
    table.act(&lay(0, (30.0, 30.0), 0.0), &GREEN_WINS);
    assert_eq!(table.state.table.placement.terrain().len(), 3);
    assert_eq!(table.ruling(&lay(0, (40.0, 30.0), 0.0)), "not-offered");
}

#[test]
fn ag_2_a_piece_goes_wholly_on_the_table_and_on_top_of_nothing() {
    let pieces = "water 0 box 40,40 50,50; block 3 box 0,0 4,2 x1; rock 2 disc 0,0 1 x1";
    let table = Table::opened(&format!("{DUEL}; {pieces}; green flag 10,10"), &[]);
    let block = |at, degrees| table.ruling(&lay(0, at, degrees));
    assert_eq!([block((2.0, 30.0), 0.0), block((1.0, 30.0), 90.0)], ["ok"; 2]);
    assert_eq!(block((2.0 - HAIR, 30.0), 0.0), "AG-2 off-table");
    for at in [(45.0, 45.0), (39.0, 45.0), (30.0, 10.0), (10.0, 10.0)] {
        assert_eq!(block(at, 0.0), "AG-2 overlap");
    }
    let rock = |at| table.ruling(&lay(1, at, 0.0));
    assert_eq!([(39.0, 45.0), (31.375, 10.0), (59.0, 1.0)].map(rock), ["ok"; 3]);
    assert_eq!([(39.0 + HAIR, 45.0), (31.375 - HAIR, 10.0)].map(rock), ["AG-2 overlap"; 2]);
    assert_eq!(rock((59.0 + HAIR, 1.0)), "AG-2 off-table");
}

#[test]
fn ag_2_a_piece_with_no_room_is_set_aside_but_only_by_the_umpire() {
    let mut table = Table::opened(&format!("{BOXED}; block 3 box 0,0 50,35 x2"), &[]);
    assert_eq!(table.ruling(&Action::SetAside { sort: 0 }), "not-offered");
    table.act(&lay(0, (30.0, 30.0), 0.0), &[]);
    assert!(ArmyGuy::prompt(table.view()).offers[0].spots.is_empty());
    table.act(&Action::Finish, &[SHAKE, GREEN_WINS].concat());
    assert_eq!((table.state.table.placement.terrain().len(), table.clock().2), (1, Phase::Sides));
}

#[test]
fn ag_2_a_side_that_finishes_has_only_its_own_pieces_laid_for_it() {
    let mut table = Table::opened(&format!("{BOXED}; rock 2 disc 0,0 1 x4"), &[]);
    table.act(&Action::Finish, &SHAKE);
    assert_eq!((table.state.table.boxed[0], table.clock().1), (3, "tan"));
    table.act(&lay(0, (2.0, 2.0), 0.0), &[]);
    assert_eq!((table.state.table.boxed[0], table.clock().1), (1, "tan"));
}

#[test]
fn ag_2_pieces_that_are_left_to_the_umpire_go_where_the_dice_send_them() {
    let scattered = |green: [u8; 4], tan: [u8; 4]| {
        let mut table = Table::opened(&format!("{BOXED}; rock 2 disc 0,0 1 x4"), &[]);
        table.act(&Action::Finish, &green);
        table.act(&Action::Finish, &[tan, GREEN_WINS].concat());
        table.state.table.placement.terrain().to_vec()
    };
    assert_eq!(scattered(SHAKE, SHAKE), scattered(SHAKE, SHAKE));
    assert_ne!(scattered(SHAKE, SHAKE), scattered([2, 1, 3, 4], SHAKE));
    assert_ne!(scattered(SHAKE, SHAKE), scattered(SHAKE, [1, 2, 3, 5]));
}

#[test]
fn ag_2_the_loser_picks_a_side_and_the_winner_deploys_and_moves_first() {
    let mut table =
        Table::opened(&format!("{BOXED}; green flag 30,5; tan flag 30,55"), &GREEN_WINS);
    assert_eq!(table.clock(), (0, "tan", Phase::Sides));
    pick(&mut table, "The south");
    assert_eq!(table.flag(TAN).0, inches((30.0, 5.0)), "a flag stays with its end of the table");
    assert_eq!(table.ruling(&stand(0, (30.0, 10.0))), "ALL-9 out-of-zone");
    table.act(&stand(0, (30.0, 50.0)), &[]);
    table.act(&stand(1, (30.0, 10.0)), &[]);
    assert_eq!(table.clock(), (1, "green", Phase::Move));
}

#[test]
fn ag_2_more_sides_pick_from_the_lowest_roll_up_and_play_clockwise() {
    let mut table = Table::opened("green r; tan r; grey r; blue r", &[2, 2, 6, 6, 1, 1, 3, 3]);
    for (side, place) in [("grey", "The east"), ("green", "The north"), ("blue", "The south")] {
        assert_eq!(table.clock(), (0, side, Phase::Sides));
        pick(&mut table, place);
        assert!(!offered(&table).contains(&place.into()));
    }
    for side in ["tan", "green", "grey", "blue"] {
        assert_eq!(table.clock(), (0, side, Phase::Deploy));
        table.finish();
    }
    assert!(table.at(1).x() <= Measure::In.length(15.0), "Tan was left the west");
    assert_eq!(table.next_turns(5), "tan green grey blue tan");
}

#[test]
fn ag_2_a_place_that_is_taken_or_unknown_cannot_be_picked() {
    let mut table = Table::opened(THREE, &[6, 6, 1, 1, 2, 2]);
    table.act(&Action::Pick { place: 0 }, &[]);
    assert_eq!([0, 3].map(|place| table.ruling(&Action::Pick { place })), ["not-offered"; 2]);
}

#[test]
fn ag_3_the_defender_sets_out_before_he_knows_where_the_other_comes_on() {
    let mut table = Table::opened("green r 5,5; green r; tan r; chance_encounter = true", &[]);
    assert_eq!(table.clock(), (0, "green", Phase::Deploy));
    for at in [(15.0 - HAIR, 30.0), (30.0, 45.0 + HAIR)] {
        assert_eq!(table.ruling(&stand(0, at)), "ALL-9 out-of-zone");
    }
    table.act(&stand(0, (15.0, 15.0)), &[]);
    table.act(&stand(1, (45.0, 45.0)), &[]);

    assert_eq!(table.clock(), (0, "tan", Phase::Sides));
    assert_eq!(offered(&table), ["The south", "The north", "The west", "The east"]);
    pick(&mut table, "The east");
    assert_eq!(table.ruling(&stand(2, (57.0 - HAIR, 30.0))), "ALL-9 out-of-zone");
    table.act(&stand(2, (57.0, 30.0)), &[]);
    assert_eq!(table.next_turns(3), "tan green tan");
}

#[test]
fn ag_3_terrain_and_flags_can_be_left_to_the_umpire_but_the_edge_is_still_asked() {
    let lines = format!("{BOXED}; chance_encounter = true; flags; rock 2 disc 0,0 1 x2");
    let mut table = Table::opened(&lines, &[]);
    let (laying, deploying) = (Phase::Terrain, Phase::Deploy);
    let defender = [("green", laying), ("tan", laying), ("green", deploying)];
    for (side, phase) in defender.into_iter().chain([("tan", Phase::Sides), ("tan", deploying)]) {
        assert_eq!(table.clock(), (0, side, phase));
        table.act(&Action::Finish, if phase == laying { &SHAKE } else { &[] });
    }
    assert_eq!(table.clock(), (1, "tan", Phase::Move));
    assert_eq!([table.flag(GREEN).1, table.flag(TAN).1], [None; 2]);
}

#[test]
fn all_9_units_are_set_out_by_turns_each_in_its_own_quarter() {
    let mut table = Table::new("green r 5,5; green r; green r; tan r; block 3 box 20,0 25,5");
    let ruling = |at| table.ruling(&stand(1, at));
    assert_eq!([(30.0, 15.0), (30.0, 15.0 + HAIR)].map(ruling), ["ok", "ALL-9 out-of-zone"]);
    assert_eq!([(5.5, 5.0), (0.3, 5.0)].map(ruling), ["ALL-4 overlap", "ALL-4 off-table"]);
    assert_eq!(ruling((22.0, 2.0)), "AG-7 no-footing");
    assert_eq!([0, 3].map(|unit| table.ruling(&stand(unit, (9.0, 9.0)))), ["not-offered"; 2]);
    table.act(&stand(2, (30.0, 10.0)), &[]);
    table.act(&stand(3, (30.0, 50.0)), &[]);
    table.act(&stand(1, (40.0, 10.0)), &[]);
    assert_eq!(table.clock(), (1, "green", Phase::Move));
}

#[test]
fn all_9_one_tap_sets_out_the_rest() {
    let mut table = Table::new("green r 5,5; green rrrrg; green rrrrg; tan r 30,50; flags");
    table.finish();
    assert_eq!(table.clock(), (0, "tan", Phase::Deploy), "Tan's flag is still to plant");
    table.finish();
    assert_eq!(table.clock(), (1, "green", Phase::Move));
    for man in 0..11 {
        assert!(table.at(man).y() <= Measure::In.length(15.0));
        assert!((0..man).all(|other| table.at(man).distance(table.at(other)).whole() >= 19_050));
    }
}

#[test]
fn all_9_a_flag_is_planted_in_its_zone_where_a_man_could_stand() {
    let mut table = Table::new(&format!("{DUEL}; flags; block 3 box 20,0 25,5"));
    let plant = |at| table.ruling(&Action::PlantFlag { at: inches(at) });
    assert_eq!([(30.0, 16.0), (22.0, 2.0)].map(plant), ["ALL-9 out-of-zone", "AG-7 no-footing"]);
    table.answer(&tap("flag", &[(40.0, 5.0)]));
    assert_eq!((table.flag(GREEN).0, table.clock().1), (inches((40.0, 5.0)), "tan"));
}

#[test]
fn all_9_a_zone_with_no_room_is_no_dead_end() {
    let mut table = Table::opened("green rrr; tan r 30,50; block 3 box 0,0 60,20 x2", &[]);
    table.act(&lay(0, (30.0, 10.0), 0.0), &[]);
    table.act(&lay(0, (30.0, 35.0), 0.0), &[6, 6, 1, 1]);
    let refusal = ArmyGuy::interpret(table.view(), &tap("unit-0", &[(30.0, 5.0)])).unwrap_err();
    assert_eq!(cite(Some(refusal)), "ALL-9 no-room");
    table.finish();
    assert!((0..3).all(|man| table.survey().land().can_stand(table.at(man))));
}

#[test]
fn all_8_conceding_during_set_up_ends_a_battle_of_two() {
    let mut table = Table::opened(&format!("{BOXED}; rock 2 disc 0,0 1 x2"), &[]);
    table.concede(GREEN);
    assert_eq!(table.result(), "tan");
}

#[test]
fn all_8_a_side_that_concedes_while_terrain_is_laid_does_not_roll() {
    let mut table = Table::opened(&format!("{THREE}; rock 2 disc 0,0 1 x1"), &[]);
    table.concede(GREEN);
    assert_eq!(table.clock(), (0, "tan", Phase::Terrain));
    table.act(&lay(0, (30.0, 30.0), 0.0), &[1, 1, 6, 6]);
    for (side, phase) in [
        ("tan", Phase::Sides),
        ("grey", Phase::Sides),
        ("grey", Phase::Deploy),
        ("tan", Phase::Deploy),
    ] {
        assert_eq!(table.clock(), (0, side, phase));
        table.finish();
    }
    assert_eq!(table.next_turns(3), "grey tan grey");
}

#[test]
fn all_8_a_side_that_concedes_before_picking_takes_no_place_and_plants_no_flag() {
    let flags = "green flag 30,5; tan flag 30,55; grey flag 5,30";
    let mut referee = refereed(&format!("{THREE}; {flags}"));
    referee.commit(referee.propose_concession(GREEN).unwrap());
    (0..4).for_each(|_| send(&mut referee, &Answer::to("finish")));
    assert_eq!(referee.scene().clock.turn, 1);
    let story = referee.record().story();
    assert!(!story.split_once("green concedes").unwrap().1.contains("green"), "{story}");
}

#[test]
fn all_8_a_side_that_concedes_while_deploying_is_passed_over() {
    let mut table = Table::new("green r; tan r; grey r 5,30");
    table.concede(GREEN);
    table.act(&stand(1, (30.0, 50.0)), &[]);
    assert_eq!(table.next_turns(3), "grey tan grey");
}
