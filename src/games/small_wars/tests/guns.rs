//! Artillery fire (SW-11, SW-14 and SW-15).

use super::*;

const GUN: &str = "red artillery 30,10 unlimbered";
const ROLLS: [u32; 6] = [1, 2, 3, 4, 5, 6];

/// A gun, with the middle one of seven men at this range.
fn gun_at(range: f64, more: &str) -> Table {
    Table::to_the_last(&format!("{GUN}; blue infantry 30,{} x7{more}", 12.0 + range))
}

#[test]
fn example_a_guns_2_gives_two_hits_at_24_in_and_none_beyond() {
    for (range, left) in [(24.0, 5), (24.01, 7)] {
        let mut table = gun_at(range, "");
        table.end_turn(&[(1, 2)], "2");
        assert_eq!(table.men([2]), [left]);
    }
}

#[test]
fn sw_11_each_band_has_its_rolls_and_its_share_of_the_score() {
    let hits = |range| gun_at(range, "").hits(1, 2, ROLLS);
    assert_eq!(hits(24.0), ROLLS);
    assert_eq!([24.0 + HAIR, 30.0].map(hits), [[0, 0, 1, 2, 2, 3]; 2]);
    assert_eq!([30.0 + HAIR, 36.0].map(hits), [[0, 0, 0, 0, 1, 1]; 2]);
    assert_eq!(gun_at(36.0 + HAIR, "").aim(1, 2), "SW-11 out-of-range");
}

#[test]
fn sw_11_hits_are_halved_against_cavalry_gun_crews_and_cover() {
    for target in ["cavalry 30,30", "artillery 30,30", "infantry 30,30; forest 20,29 40,35"] {
        let table = Table::new(&format!("{GUN}; blue {target}"));
        assert_eq!(table.hits(1, 2, ROLLS), [0, 1, 1, 2, 2, 3], "{target}");
    }
    assert_eq!(Table::new(&format!("{GUN}; blue cavalry 30,45")).hits(1, 2, ROLLS), [0; 6]);
}

#[test]
fn sw_11_house_rules_change_the_bands_and_their_rolls() {
    let rules = "; gun_short_range = 10; gun_middle_range = 20; gun_long_range = 40; \
                 gun_short_roll = 4; gun_middle_roll = 2; gun_long_roll = 4";
    assert_eq!(
        [10.0, 20.0, 40.0].map(|range| gun_at(range, rules).hits(1, 2, ROLLS)),
        [[0, 0, 0, 4, 5, 6], [0, 1, 1, 2, 2, 3], [0, 0, 0, 1, 1, 1]]
    );
}

#[test]
fn sw_12_a_guns_quarter_is_rounded_down_even_with_nearest() {
    let hits = |range| gun_at(range, "; rounding = nearest").hits(1, 2, ROLLS);
    assert_eq!([30.0, 36.0].map(hits), [[0, 0, 2, 2, 3, 3], [0, 0, 0, 0, 1, 1]]);
}

#[test]
fn sw_14_any_part_of_a_base_within_the_arc_will_do() {
    // 20 in ahead the arc is 8.284 in wide, and a base touches it from 0.541 in further out.
    let aim = |x: f64, rules: &str| {
        Table::new(&format!("{GUN}; blue infantry {x},30 x1{rules}")).aim(1, 2)
    };
    assert_eq!([38.82, 21.18].map(|x| aim(x, "")), ["ok"; 2]);
    assert_eq!([38.83, 21.17].map(|x| aim(x, "")), ["SW-14 out-of-arc"; 2]);
    assert_eq!(aim(45.0, "; gun_arc = 45"), "ok");
}

#[test]
fn sw_14_the_first_enemy_screens_those_behind() {
    let table = gun_at(20.0, "; blue infantry 30,20");
    assert_eq!([table.aim(1, 2), table.aim(1, 3)], ["SW-14 screened", "ok"]);
}

fn past_a_friend(gap: f64, rules: &str) -> Table {
    Table::new(&format!("{GUN}; red infantry {},20 x1; blue infantry 30,30 x1{rules}", 30.5 + gap))
}

#[test]
fn sw_14_a_shot_passes_no_friend_within_2_in() {
    assert_eq!(past_a_friend(2.0, "").aim(1, 3), "SW-14 friend-in-the-way");
    assert_eq!(past_a_friend(2.0 + HAIR, "").aim(1, 3), "ok");
    assert_eq!(past_a_friend(2.0, "; corridor = 1").aim(1, 3), "ok");
}

#[test]
fn sw_15_a_battery_that_is_shot_at_fires_that_turn_and_is_silent_the_next() {
    let mut table = Table::new(&format!("{GUN}; blue artillery 30,30 unlimbered"));
    table.end_turn(&[(1, 2), (2, 1)], "1 2");
    assert_eq!(table.men([1, 2]), [3, 4]);
    assert_eq!([table.aim(1, 2), table.aim(2, 1)], ["SW-15 silenced"; 2]);
    let prompt = SmallWars::prompt(table.declaring(1).view(&table.rules, SideId(0)));
    assert!(prompt.offers[0].text.contains("shot at last turn"));
    assert_says(&table.preview(&tap(1, (30.0, 10.0))), "shot at last turn");
    table.pass();
    assert_eq!(table.aim(1, 2), "ok");
}

#[test]
fn sw_15_a_shot_that_could_not_hurt_silences_nobody() {
    let mut table = Table::new(&format!(
        "{GUN}; red infantry 60,10; blue artillery 30,46 unlimbered; blue infantry 60,17"
    ));
    table.end_turn(&[(1, 3)], "");
    assert_eq!((table.men([3]), table.aim(3, 1).as_str()), ([4], "ok"));
}

#[test]
fn pitfall_2_at_24_and_30_in_the_range_shown_the_odds_and_the_ruling_agree() {
    for (range, shown, most, chance) in [
        (24.0, "is 24 in, in the band up to 24 in", 6, "100%"),
        (24.01, "is 24.01 in, in the band up to 30 in", 3, "2/3"),
        (30.0, "is 30 in, in the band up to 30 in", 3, "2/3"),
        (30.01, "is 30.01 in, in the band up to 36 in", 1, "1/3"),
    ] {
        let mut table = gun_at(range, "");
        let preview = table.sights(1, 2);
        assert_says(&preview, shown);
        let summary = preview.chances.unwrap().summary;
        assert!(summary.contains(chance), "{summary}");
        table.end_turn(&[(1, 2)], "6");
        assert_eq!(table.men([2]), [7 - most]);
    }
}

#[test]
fn pitfall_3_a_gun_facing_350_hits_the_one_end_man_in_its_arc_which_is_drawn() {
    // The arc ends at 12.5 degrees: 4.434 in east, 20 in ahead. The end man is at 4.325.
    let line_at = |x: f64| Table::new(&format!("{GUN} @350; blue infantry {x},30"));
    let (table, end_man) = (line_at(38.0), inches((34.325, 30.0)));
    let shot = Mark::Line { from: inches((30.0, 10.0)), to: end_man, tone: Tone::Good };
    assert!(table.sights(1, 2).marks.contains(&shot));
    assert_eq!(line_at(38.7).aim(1, 2), "SW-14 out-of-arc");

    let prompt = SmallWars::prompt(table.declaring(1).view(&table.rules, SideId(0)));
    let bands_over = |at| {
        let covers = |mark: &&Mark| matches!(mark, Mark::Area { shape, .. } if shape.contains(at));
        prompt.offers[0].marks.iter().filter(covers).count()
    };
    let points = [(34.325, 30.0), (35.375, 30.0), (30.0, 38.0), (30.0, 45.0), (30.0, 49.0)];
    assert_eq!(points.map(inches).map(bands_over), [3, 0, 2, 1, 0]);
}

#[test]
fn pitfall_3_the_corridor_and_the_friend_who_is_just_in_it_are_drawn() {
    let table = past_a_friend(2.0, "");
    let marks = table.sights(1, 3).marks;
    let line = vec![inches((30.0, 11.5)), inches((30.0, 30.0))];
    let shape = Shape::Strip { line, width: Measure::In.length(4.0) };
    assert!(marks.contains(&Mark::Area { shape, tone: Tone::Bad }));
    let figure = table.unit(2).men().next().unwrap();
    assert!(marks.contains(&Mark::Ring { figure, tone: Tone::Bad }));
}
