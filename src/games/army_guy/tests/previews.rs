//! What a person sees before confirming, and the odds behind it.

use num_traits::ToPrimitive;

use super::super::odds::{self, HitChance};
use super::*;
use crate::rules::Mark;

fn at_tan() -> Answer {
    tap("man-0", &[(30.0, 30.0)])
}

/// The book's first shot: he has walked, and is 20 in from a man in half cover.
fn walked(kind: char) -> Table {
    let lines = format!("green {kind} 30,6; tan r 30,30; building 4 box 30,18 40,22");
    let mut table = Table::armed(&lines);
    table.go(0, 0.0, 4.0);
    table
}

#[test]
fn ag_10_the_sum_is_shown_for_each_shot() {
    let sum = |table: Table| table.preview(&at_tan()).sums.remove(0);
    assert_eq!(
        sum(walked('r')).text,
        "6 + 3 walking + 2 half cover = 11, then 12, then impossible"
    );
    assert_eq!(sum(Table::aiming(DUEL)).text, "6, then 7, then 8");
    assert_eq!(sum(Table::aiming(DUEL).with_prone(1)).text, "6 + 3 prone = 9, then 10, then 11");
    assert_eq!(sum(walked('g')).label, "28 shots, 4 at each number");
}

#[test]
fn ag_11_the_outline_is_shaded_where_he_is_hidden() {
    let outline = walked('r').preview(&at_tan()).outline.unwrap();
    assert_eq!(outline.hidden, [[0.0; 8], [1.0; 8]].concat(), "the building is to his right");
    assert_eq!([outline.width, outline.height], [0.75, 1.5].map(|size| Measure::In.length(size)));
    assert_eq!(outline.caption, "He sees 50% of Rifleman A: half cover.");

    // 1.4 - 0.4 / 0.5 = 0.6 in of his 1.5.
    let table = Table::aiming(&format!("{DUEL}; wall 1 box 20,19 40,20"));
    assert_eq!(table.preview(&at_tan()).outline.unwrap().hidden, [0.4; 16]);
}

#[test]
fn all_2_a_share_just_under_a_bands_limit_does_not_read_as_the_limit() {
    let table = Table::aiming(&format!("{DUEL}; wall {} box 20,25 40,26", 1.18 + HAIR));
    let caption = table.preview(&at_tan()).outline.unwrap().caption;
    assert_eq!(caption, "He sees 24.5% of Rifleman A: full cover.");
}

#[test]
fn ag_14_the_chance_of_a_kill_is_exact_and_allows_for_wounds() {
    let summary = |table: &Table| table.preview(&at_tan()).chances.unwrap().summary;
    // 26/36 * 21/36 * 15/36
    let mut table = Table::aiming(DUEL);
    assert_eq!(summary(&table), "3 hits will kill him: 18% (455/2592)");
    table.shoot(0, 1, &[6, 6, 6, 6, 1, 1]);
    table.pass();
    table.finish();
    // 1 - 10/36 * 15/36 * 21/36
    assert_eq!(summary(&table), "1 hit will kill him: 93% (2417/2592)");

    // An 11 comes up 3 times in 36, and a 12 once.
    let chances = walked('r').preview(&at_tan()).chances.unwrap();
    assert_eq!(chances.summary, "3 hits will kill him: 0%");
    let bars: Vec<_> = chances.bars.iter().map(|bar| &bar.exact).collect();
    assert_eq!(bars, ["385/432", "23/216", "1/432"]);
}

#[test]
fn ag_15_a_second_firer_is_warned_that_his_shots_may_be_wasted() {
    let mut table = Table::aiming("green rr 30,10; tan r 30,30");
    table.act(&declare(&[(1, 2)]), &[]);
    assert_says(&table.preview(&at_tan()), "Rifleman B will fire at him first");
    assert_eq!(table.preview(&Answer::to("roll")).sums[0].text, "6, then 7, then 8");
}

#[test]
fn ag_12_a_moves_preview_gives_its_band_and_what_it_costs_his_aim() {
    let table = Table::armed(DUEL);
    for (y, deed, adds) in [
        (10.0, "lies down", 1),
        (12.0, "steps 2 in", 1),
        (12.02, "walks 2.02 in", 3),
        (14.0, "walks 4 in", 3),
        (14.02, "runs 4.02 in", 5),
    ] {
        let preview = table.preview(&tap("man-0", &[(30.0, y)]));
        assert_says(&preview, &format!("He {deed}, so his shots this turn need {adds} more."));
        assert_says(&preview, &format!("best shot from there needs {}", 6 + adds));
    }
}

#[test]
fn a_moves_preview_tells_of_climbing_falling_short_flags_and_who_is_watching() {
    let lines = "wall 0.5 box 0,11 60,12; block 3 box 20,20 29,21; green flag 5,5; tan flag 30,15";
    let table = Table::new(&format!("{DUEL}; {lines}"));
    let preview = |to| table.preview(&tap("man-0", &[to]));
    assert_says(&preview((30.0, 15.0)), "0.5 in of climbing");
    assert_says(&preview((30.0, 15.0)), "reaches their flag");
    assert_says(&preview((30.0, 15.0)), "1 enemy can see him");
    assert_says(&preview((26.0, 14.0)), "No enemy can see him");
    assert_says(&preview((30.0, 25.0)), "cannot get all the way");
}

#[test]
fn a_shot_that_is_refused_shows_what_is_in_the_way() {
    let table = Table::aiming("green rr 30,10 5,10; tan r 30,30; block 3 box 28,19 32,20");
    let preview = table.preview(&at_tan());
    assert_eq!(preview.outline.unwrap().hidden, [1.0; 16]);
    let block = &table.rules.layout.terrain[0].shape;
    assert!(preview.marks.iter().any(|m| matches!(m, Mark::Area { shape, .. } if shape == block)));
    assert!(preview.sums.is_empty() && preview.chances.is_none());
}

#[test]
fn the_quick_chance_of_one_shot_counts_the_ways_that_two_dice_fall() {
    let chance = HitChance::new(0);
    for (need, ways) in [(2, 36.0), (6, 26.0), (7, 21.0), (8, 15.0), (12, 1.0), (13, 0.0)] {
        assert!((chance.of(need) - ways / 36.0).abs() < 1e-12, "{need}");
    }
}

#[test]
fn the_quick_chance_of_enough_hits_agrees_with_the_exact_spread() {
    let chance = HitChance::new(0);
    let gunner: Vec<_> = (6..=12).flat_map(|need| [need; 4]).collect();
    for needs in [&[][..], &[12], &[11, 12], &[6, 7, 8], &[2, 2], &gunner, &gunner[16..]] {
        let spread = odds::hits(needs.iter().copied());
        for wanted in 0..=6 {
            let exact = spread.chance_that(|&hits| hits as usize >= wanted).to_f64().unwrap();
            let quick = chance.of_at_least(wanted, needs.iter().copied());
            assert!((quick - exact).abs() < 1e-12, "{wanted} of {needs:?}");
        }
    }
}

#[test]
fn leaving_the_aiming_to_the_sergeant_draws_his_shots() {
    let table = Table::aiming("green r 30,10; tan rr 30,30 50,30; building 4 box 38,18 45,22");
    let marks = table.preview(&Answer::to(Answer::FINISH)).marks;
    let (firer, in_sight) = (inches((30.0, 10.0)), inches((30.0, 30.0)));
    assert!(
        matches!(marks[..], [Mark::Line { from, to, .. }, Mark::Ring { .. }] if (from, to) == (firer, in_sight)),
        "{marks:?}"
    );
}
