//! The stats and abilities of people's own toys.

use super::*;

/// A target who is worth asking Red about, whatever becomes of the other.
const SPARE: &str = "blue cavalry 20,20";

fn lives(table: &Table, figure: u16) -> usize {
    table.state.roster.man(FigureId(figure)).lives_left()
}

#[test]
fn toy_1_and_toy_12_a_figure_has_its_own_move_and_range() {
    let table = Table::marching("red infantry 30,10 with move = 20");
    assert_eq!(
        [30.0, 30.0 + HAIR].map(|y| table.ruling(table.walk(1, &[(30.0, y)]))),
        ["ok", "RM-4 too-far"]
    );
    let is_legal = |y: f64| {
        Table::shooting(&format!("red archer 30,20 with range = 30; blue archer 30,{y}; {SPARE}"))
            .ruling(shoot(1, 2))
            == "ok"
    };
    assert_eq!([51.0, 51.0 + HAIR].map(is_legal), [true, false]);
}

#[test]
fn toy_2_each_removal_takes_a_life_even_in_one_phase() {
    let mut table =
        Table::shooting("red archer 30,20; red archer 34,20; blue cavalry 30,40 with lives = 3");
    table.order(&[shoot(1, 3), shoot(2, 3)], "");
    assert_eq!((table.removed(), lives(&table, 3)), (vec![], 1));
    table.save_and_load();
    table.pass("");
    table.order(&[shoot(1, 3)], "");
    assert_eq!(table.removed(), [3]);
}

#[test]
fn toy_3_armour_stops_arrows_a_crossbow_has_piercing_to_spare_and_pikes_beat_horse() {
    let removed = |shooter, target, script| {
        let mut table = Table::shooting(&format!("red {shooter} 30,20; blue {target}; {SPARE}"));
        table.order(&[shoot(1, 2)], script);
        table.removed()
    };
    assert_eq!(removed("archer", "cavalry 30,35 with armour = 1", ""), NOBODY);
    assert_eq!(removed("crossbowmen", "cavalry 30,35 with armour = 1", ""), [2]);
    assert_eq!(removed("archer", "infantry 30,35", ""), NOBODY);
    assert_eq!(removed("crossbowmen", "infantry 30,35", WON), [2]);
    assert_eq!(Table::fought("red pikemen 30,30; blue cavalry 30,31.25", "").removed(), [2]);
    assert_eq!(Table::fought("red pikemen 30,30; blue infantry 30,31", "").removed(), [1]);
}

#[test]
fn toy_4_fire_is_thrown_every_turn_and_its_blast_widens_the_track() {
    let dragon = "red monster 30,10 with weapon = 'fire', blast = 3";
    let mut table =
        Table::throwing(&format!("{dragon}; blue infantry 32,25; blue infantry 27.9,25"));
    table.order(&[throw(1, Missile::Fireball, (30.0, 25.0))], TRUE);
    assert_eq!(table.removed(), [2]);
    table.pass("");
    assert_eq!(table.ruling(throw(1, Missile::Fireball, (28.0, 25.0))), "ok");
}

#[test]
fn toy_5_a_toy_that_lobs_shoots_over_a_wood() {
    let is_legal = |lobs| {
        Table::shooting(&format!(
            "red archer 30,20 with lobs = {lobs}; blue archer 30,40; {SPARE}; forest 25,28 35,30"
        ))
        .ruling(shoot(1, 2))
            == "ok"
    };
    assert_eq!([true, false].map(is_legal), [true, false]);
}

#[test]
fn toy_6_a_healer_within_3_in_saves_a_beaten_friend_on_a_4() {
    let removed = |(y, script)| {
        Table::fought(
            &format!(
                "red infantry 30,30; red infantry 30,{y} with heals = true; blue cavalry 30,31.25"
            ),
            script,
        )
        .removed()
    };
    assert_eq!([(26.0, "4"), (26.0, "3"), (25.9, "")].map(removed), [vec![], vec![1], vec![1]]);
}

#[test]
fn toy_7_morale_needs_2_less_while_one_who_inspires_stands() {
    for (inspires, script, result) in
        [(true, "23", "undecided"), (true, "22", "blue"), (false, "33", "blue")]
    {
        let lines = format!(
            "{PEACE}; melee_from_turn = 1; morale_below_one_in = 1; red infantry 30,30; red infantry 10,10 with inspires = {inspires}; blue cavalry 30,31.25"
        );
        let mut table = Table::new(&lines);
        table.pass(script);
        assert_eq!(table.result(), result);
    }
}

#[test]
fn toy_9_and_toy_10_a_crusher_goes_through_woods_and_a_flier_over_anything() {
    let is_legal = |(ability, terrain)| {
        let table = Table::marching(&format!(
            "red infantry 30,10 with {ability} = true; {terrain} 20,13 40,16"
        ));
        table.ruling(table.walk(1, &[(30.0, 20.0)])) == "ok"
    };
    let cases = [
        ("heals", "forest"),
        ("crushes", "forest"),
        ("crushes", "building"),
        ("crushes", "water"),
        ("flies", "building"),
        ("flies", "water"),
    ];
    assert_eq!(cases.map(is_legal), [false, true, false, false, true, true]);
}

#[test]
fn toy_11_the_stronger_figure_adds_the_difference_to_a_check() {
    let removed = |script| {
        Table::fought("red infantry 30,30 with melee = 3; blue infantry 30,31", script).removed()
    };
    assert_eq!(["33 34", "33 44", "33 45"].map(removed), [vec![2], vec![], vec![1]]);
}
