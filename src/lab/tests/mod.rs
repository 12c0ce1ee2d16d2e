mod calibration;

use super::statistics::{Pairs, Share};
use super::tally::Tally;
use super::*;
use crate::bots::{self, Bot};
use crate::games;
use crate::scenario::{RuleValue, Rules};
use crate::table::{FigureId, Pose};

fn series(id: &str) -> Series {
    let setup = games::built_in(id).unwrap();
    Series { bots: Bot::for_sides(&[], &setup).unwrap(), setup, seed: 7 }
}

fn varied(id: &str, changes: &[(&str, &str)]) -> Result<Series, String> {
    let changes: Rules =
        changes.iter().map(|&(key, value)| (key.into(), RuleValue::Word(value.into()))).collect();
    let series = series(id);
    Ok(series.with(vary(&series.setup, &changes).map_err(|error| error.to_string())?))
}

fn study(series: &Series, battles: usize) -> Study {
    Study::run(series, battles, &Progress::default(), |_| {}).unwrap()
}

#[track_caller]
fn assert_near(found: [f64; 2], expected: [f64; 2]) {
    assert!((0..2).all(|end| (found[end] - expected[end]).abs() < 0.00015), "{found:?}");
}

#[test]
fn a_shares_interval_is_wilsons() {
    // From SciPy: binomtest(count, of).proportion_ci(method="wilson").
    for (count, of, expected) in [
        (81, 263, [0.25529, 0.36621]),
        (0, 20, [0.0, 0.16113]),
        (1, 29, [0.00611, 0.17176]),
        (29, 29, [0.88303, 1.0]),
    ] {
        assert_near(Share::new(count, of).ci95, expected);
    }
}

#[test]
fn an_averages_interval_is_students() {
    // From SciPy: ttest_rel(after, before).confidence_interval().
    let mut pairs = Pairs::default();
    for index in 0..40 {
        assert_eq!(pairs.average_interval().is_some(), index >= 30);
        pairs.add(index * 7 % 11, index * 5 % 13);
    }
    assert_eq!(pairs.change(), 0.8);
    assert_near(pairs.average_interval().unwrap(), [-0.67929, 2.27929]);
}

/// Sums the exact chance of every result whose interval holds the truth.
#[test]
fn the_interval_for_a_change_in_wins_holds_the_truth_95_times_in_100() {
    const PAIRS: usize = 60;
    let factorial = |n: usize| (1..=n).map(|factor| factor as f64).product::<f64>();
    for (gain, loss) in [(0.25, 0.25), (0.3, 0.1), (0.1, 0.2)] {
        let mut covered = 0.0;
        for (gains, losses) in (0..=PAIRS).flat_map(|up| (0..=PAIRS - up).map(move |it| (up, it))) {
            let mut pairs = Pairs::default();
            let mut chance = factorial(PAIRS);
            for (count, each, (before, after)) in [
                (gains, gain, (0, 1)),
                (losses, loss, (1, 0)),
                (PAIRS - gains - losses, 1.0 - gain - loss, (1, 1)),
            ] {
                (0..count).for_each(|_| pairs.add(before, after));
                chance *= f64::powi(each, count as i32) / factorial(count);
            }
            let [least, most] = pairs.share_interval().unwrap();
            covered += if (least..=most).contains(&(gain - loss)) { chance } else { 0.0 };
        }
        assert!((0.94..0.965).contains(&covered), "{covered}");
    }
}

#[test]
fn a_battle_goes_the_same_way_watched_or_not() {
    for id in games::built_in_ids() {
        let series = series(id);
        let fought = series.fight(0, &Progress::default()).unwrap().unwrap();
        let watched = bots::play_out(series.setup.clone(), &series.bots, fought.row.seed).unwrap();
        assert_eq!(Some(fought.row.outcome), watched.battle().outcome(), "{id}");
        assert_eq!(fought.row.decisions, watched.record().steps.len() - 1, "{id}");

        let figures = series.setup.field.figures.iter().enumerate();
        let fallen = figures.filter(|(_, figure)| figure.counts).flat_map(|(index, figure)| {
            let pose = watched.scene().placement.stand(FigureId::at(index)).pose;
            let earlier = watched.battle().waves_lost(figure.unit) as usize;
            vec![figure.unit; earlier + usize::from(matches!(pose, Pose::Down | Pose::Removed))]
        });
        let units = fought.fallen.iter().map(|&(unit, _)| unit);
        assert!(fallen.eq(units), "{id}");
    }
}

#[test]
fn the_first_mover_is_the_side_that_the_story_names() {
    let initiative = varied("first-joust", &[("movement", "initiative")]).unwrap();
    let others = ["first-skirmish", "fireteams", "two-battalions"].map(series);
    for series in others.into_iter().chain([initiative]) {
        for number in 0..4 {
            let row = series.fight(number, &Progress::default()).unwrap().unwrap().row;
            let watched = bots::play_out(series.setup.clone(), &series.bots, row.seed).unwrap();
            let mut events = watched.record().events();
            let roll_off = events.find(|event| event.text.ends_with("goes first.")).unwrap();
            let first = series.setup.field.side_name(row.first_mover.unwrap());
            assert_eq!(roll_off.text, format!("{first} wins the roll and goes first."));
        }
    }
    assert!(study(&series("first-joust"), 2).first_move.is_none());
}

#[test]
fn a_stopped_series_hands_over_an_unbroken_run_from_its_start() {
    let (progress, mut handed) = (Progress::default(), Vec::new());
    let work = |number| {
        if number == 1_500 {
            progress.stop();
        }
        Ok((number != 1_500).then_some(number))
    };
    series::in_order(0..5_000, &progress, work, |number| handed.push(number)).unwrap();
    assert!(handed.into_iter().eq(0..1_500));
}

#[test]
fn battles_that_end_at_once_or_by_the_limit_are_flagged() {
    let codes = |id, changes: &[_]| -> Vec<_> {
        let warnings = study(&varied(id, changes).unwrap(), 10).report.warnings;
        warnings.iter().map(|warning| warning.code).collect()
    };
    assert_eq!(codes("first-skirmish", &[]), [""; 0]);
    assert!(codes("first-skirmish", &[("turn_limit", "2")]).contains(&"turn-limit"));
    assert!(!codes("first-skirmish", &[("turn_limit", "2")]).contains(&"ends-at-once"));
    assert!(codes("two-battalions", &[("turn_limit", "1")]).contains(&"no-losses"));
    // A garrison is measured against its own line-up, and so does not give in at the start.
    assert!(!codes("castle-siege", &[]).contains(&"ends-at-once"));

    let mut duel = varied("first-skirmish", &[("to_hit", "1"), ("rifle_dice", "6")]).unwrap();
    duel.setup = duel.setup.altered(|file| file.terrain.clear()).unwrap();
    assert_eq!(study(&duel, 10).report.warnings[0].code, "ends-at-once");
}

#[test]
fn the_verdict_claims_no_more_than_the_battles_show() {
    let field = series("first-skirmish").setup.field;
    for (wins, expected) in [
        ([510, 490], "It is a fair fight. Green won 51% (likely 48% to 54%)"),
        ([410, 590], "It leans one way. Tan won 59%"),
        ([700, 300], "It is not a fair fight. Green won 70%"),
        ([7, 3], "No side is clearly ahead"),
        ([0, 0], "Nobody won"),
    ] {
        let mut tally = Tally { battles: wins[0] + wins[1] + 5, ..Tally::default() };
        (tally.wins[0].count, tally.wins[1].count, tally.draws.count) = (wins[0], wins[1], 5);
        let verdict = verdict::fairness(&field, &tally);
        assert!(verdict.starts_with(expected), "{verdict}");
    }
}

#[test]
fn a_strong_side_that_often_starts_is_not_a_first_move_advantage() {
    let field = series("first-skirmish").setup.field;
    for (green_began, first_mover_won, expected) in [
        // Green wins 80% whoever starts: 0.9 × 0.8 + 0.1 × 0.2 of the battles go to the starter.
        (900, 740, "makes no detectable difference"),
        (500, 600, "helps"),
        (500, 400, "hurts"),
        (1_000, 800, "Green moved first every time"),
    ] {
        let mut tally = Tally { first_mover_won, ..Tally::default() };
        tally.began[..2].copy_from_slice(&[green_began, 1_000 - green_began]);
        tally.won[..2].copy_from_slice(&[800, 200]);
        let (_, text) = verdict::first_move(&field, &tally).unwrap();
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn men_who_cannot_move_fall_where_they_were_put() {
    let changes = [("double_move", "0"), ("move", "0"), ("Able squad", "1"), ("Baker squad", "0")];
    let mut series = varied("first-skirmish", &changes).unwrap();
    series.setup = series.setup.altered(|file| file.terrain.clear()).unwrap();
    let fallen = study(&series, 5).fallen;
    // He stands at 41 cm east and 8 north, on 100 by 80 cm cut into squares of 3.125 cm.
    assert_eq!((fallen.grid.columns, fallen.grid.rows), (32, 26));
    assert_eq!((fallen.sides[0][2 * 32 + 13], fallen.sides[0].iter().sum()), (5, 5));
}

#[test]
fn a_unit_is_named_as_briefly_as_is_clear() {
    let setup = series("first-skirmish").setup;
    for name in
        ["Green/Able squad/rifleman", "green/able squad", "Able squad/rifleman", "Able squad"]
    {
        assert_eq!(Variable::find(&setup, name).unwrap().id, "Green/Able squad/rifleman");
    }
    let twins = setup.altered(|file| file.side[1].unit[0].name = "Able squad".into()).unwrap();
    let refusal = Variable::find(&twins, "Able squad").err().unwrap().to_string();
    assert!(refusal.contains("or \"Tan/Able squad/rifleman\""), "{refusal}");
    let refusal = varied("first-skirmish", &[("Able squad", "2.5")]).err().unwrap();
    assert!(refusal.contains("a whole number from 0 to 2000"), "{refusal}");
}
