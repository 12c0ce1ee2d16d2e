//! The book's own worked examples, with the sums as a player sees them.

use super::*;

const FOREST: &str = "forest box 40,35 70,50";
const DITCH: &str = "ditch line 40,40 70,40";
const WALL: &str = "wall line 40,37 70,37";

/// The sums shown before Green's men fire at a man 30 cm away, with so many counters on them.
fn sums(men: &str, with: &str, counters: usize) -> Vec<String> {
    let lines = format!("green {men} 50,10; tan r 50,40; tan r 150,10; {with}");
    let mut table = Table::standing(&lines, ["SMM", "SSM", "SSS"][counters]);
    let bombs = [(0, (50.0, 40.0))];
    table.act(&aim(0, 1, Along::END, if "go".contains(men) { &bombs } else { &[] }), &[]);
    (1..=counters).for_each(|squad| table.aim(squad as u16, 0));
    let sums = table.preview(&tap(0, &[])).sums;
    sums.iter().map(|sum| format!("{}: {}", sum.label, sum.text)).collect()
}

#[test]
fn example_in_the_open() {
    assert_eq!(sums("r", "", 0), ["1 die: 4 or more"]);
}

#[test]
fn example_in_a_forest() {
    assert_eq!(sums("r", FOREST, 0), ["1 die: 4 + 1 forest = 5"]);
}

#[test]
fn example_behind_a_fence() {
    assert_eq!(sums("r", "fence line 40,37 70,37", 0), ["1 die: 4 + 1 fence = 5"]);
}

#[test]
fn example_in_a_ditch() {
    assert_eq!(sums("r", DITCH, 0), ["1 die: 4 + 2 ditch = 6"]);
}

#[test]
fn example_behind_a_wall() {
    assert_eq!(sums("r", WALL, 0), ["1 die: 4 + 2 wall = 6"]);
}

#[test]
fn example_in_a_ditch_in_a_forest() {
    assert_eq!(
        sums("r", &format!("{DITCH}; {FOREST}"), 0),
        ["1 die: 4 + 2 ditch + 1 forest = 7, but a 6 always hits"]
    );
}

#[test]
fn example_being_shot_at_into_the_open() {
    assert_eq!(sums("r", "", 1), ["1 die: 4 + 1 being shot at = 5"]);
}

#[test]
fn example_being_shot_at_into_a_forest() {
    assert_eq!(sums("r", FOREST, 1), ["1 die: 4 + 1 forest + 1 being shot at = 6"]);
}

#[test]
fn example_being_shot_at_into_a_building() {
    assert_eq!(
        sums("r", "building box 40,35 70,50", 1),
        ["1 die: 4 + 2 building + 1 being shot at = 7, but a 6 always hits"]
    );
}

#[test]
fn example_being_shot_at_into_a_ditch_in_a_forest() {
    assert_eq!(
        sums("r", &format!("{DITCH}; {FOREST}; hard_shots = true"), 1),
        ["1 die: 4 + 2 ditch + 1 forest + 1 being shot at = 8: a 6, and then 5 or more"]
    );
}

#[test]
fn example_the_enemy_has_gone_round_the_wall() {
    let lines = format!("green r 75,20; tan r 50,40; {WALL}");
    assert_eq!(need(&lines), 6);
    let mut table = Table::ordered(&lines, "MM");
    table.go(0, 0.0, 25.0);
    table.finish(&[]);
    table.orders("SM");
    table.finish(&[]);
    table.aim(0, 1);
    assert_eq!(table.pools(0), [(1, 4)]);
}

#[test]
fn example_two_counters_on_the_firers() {
    assert_eq!(sums("r", "stacked_counters = true", 2), ["1 die: 4 + 2 being shot at = 6"]);
}

#[test]
fn example_four_and_six_men_roll_four_and_six_dice() {
    assert_eq!(sums("rrrr", "", 0), ["4 dice: 4 or more"]);
    assert_eq!(sums("rrrrrr", "", 0), ["6 dice: 4 or more"]);
}

#[test]
fn example_one_and_two_machine_gunners_add_one_and_two_dice() {
    assert_eq!(sums("rrrm", "", 0), ["5 dice: 4 or more"]);
    assert_eq!(sums("rrmm", "", 0), ["6 dice: 4 or more"]);
}

#[test]
fn example_a_bazooka_at_a_wall() {
    assert_eq!(sums("b", WALL, 0), ["1 bazooka die: 4 + 2 wall − 1 bazooka = 5"]);
}

#[test]
fn example_a_mortar_at_men_in_the_open() {
    assert_eq!(
        sums("o", "", 0),
        ["To land the mortar round: 4 or more", "Then 1 man in the blast: 4 − 1 blast = 3"]
    );
}

#[test]
fn example_a_mortar_at_men_behind_a_wall() {
    assert_eq!(
        sums("o", WALL, 0),
        [
            "To land the mortar round: 4 or more",
            "Then 1 man in the blast: 4 + 2 wall − 1 blast = 5"
        ]
    );
}

#[test]
fn example_a_grenade_over_a_wall_while_being_shot_at() {
    assert_eq!(sums("g", WALL, 1)[0], "To land the grenade: 4 + 1 being shot at = 5");
}

#[test]
fn example_a_dash_between_two_pieces_of_cover_is_caught_in_the_open() {
    let lines = "green r 50,10; tan r 35,100; forest box 20,90 44,110; forest box 56,90 80,110";
    let mut table = Table::ordered(lines, "SM");
    table.act(&stay(0), &[]);
    table.go(1, 30.0, 0.0);
    assert_eq!(table.preview(&tap(0, &[(65.0, 100.0)])).sums[0].text, "4 + 1 forest = 5");
    assert_eq!(table.preview(&tap(0, &[(50.0, 100.0)])).sums[0].text, "4 or more");
}

#[test]
fn example_four_men_against_six_roll_four_dice_and_six() {
    let mut table = Table::ordered("green rrrr 50,50; tan rrrrrr 50,52.6", "MM");
    table.finish(&[6, 6, 6, 6, 5, 5, 5, 5, 5, 5]);
    assert_eq!([table.men(0), table.men(1)], ["iiii", "xxxxii"]);
}

#[test]
fn example_five_red_against_five_white() {
    let mut table = Table::ordered("green rrrrr 50,50; tan rrrrr 50,52.6", "MM");
    table.finish(&[6, 5, 3, 2, 1, 6, 5, 4, 3, 1]);
    assert_eq!([0, 1].map(|squad| table.men(squad).matches('x').count()), [2, 0]);
}
