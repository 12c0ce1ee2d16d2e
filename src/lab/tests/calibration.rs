//! Every verdict on made-up outcomes: seldom wrong where nothing differs, and seldom silent where
//! something does.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::series;
use crate::lab::balance::target::{LONGER, Nearness};
use crate::lab::outcomes::{Outcomes, Pooled};
use crate::lab::statistics::{Pairs, Share};
use crate::lab::tally::Tally;
use crate::lab::{compare, verdict};
use crate::scenario::Battlefield;
use crate::table::SideId;

const SEEDS: usize = 400;

/// The share of the seeds on which a claim is made.
fn how_often(mut claims: impl FnMut(&mut ChaCha8Rng) -> bool) -> f64 {
    let mut luck = ChaCha8Rng::seed_from_u64(1);
    (0..SEEDS).filter(|_| claims(&mut luck)).count() as f64 / SEEDS as f64
}

/// The exact chance of a claim about so many battles, each won with this chance.
fn chance_of(battles: usize, rate: f64, claims: impl Fn(usize) -> bool) -> f64 {
    let ln_factorial = |n: usize| libm::lgamma(n as f64 + 1.0);
    let chance = |won: usize| {
        let ways = ln_factorial(battles) - ln_factorial(won) - ln_factorial(battles - won);
        (ways + won as f64 * rate.ln() + (battles - won) as f64 * (1.0 - rate).ln()).exp()
    };
    (0..=battles).filter(|&won| claims(won)).map(chance).sum()
}

/// A series for each share of the decided battles and rate of draws. With the chance `alike`, a
/// battle has its seed's luck, and otherwise its own.
fn played(
    luck: &mut ChaCha8Rng,
    values: &[(f64, f64)],
    battles: usize,
    alike: f64,
) -> Vec<Outcomes> {
    let mut series = vec![Outcomes::default(); values.len()];
    for _ in 0..battles {
        let shared: [f64; 2] = luck.random();
        for (outcomes, &(share, draws)) in series.iter_mut().zip(values) {
            let [winning, drawing] = if luck.random_bool(alike) { shared } else { luck.random() };
            outcomes.push((drawing >= draws).then_some(winning < share));
        }
    }
    series
}

fn differences(values: &[(f64, f64)], battles: usize, alike: f64) -> f64 {
    how_often(|luck| Pooled::of(&played(luck, values, battles, alike)).differs())
}

fn free_for_all(sides: usize) -> Battlefield {
    let mut field = Battlefield::clone(&series("first-skirmish").setup.field);
    field.sides = vec![field.sides[0].clone(); sides];
    field.sides.iter_mut().enumerate().for_each(|(at, side)| side.team = SideId::at(at));
    field
}

fn fairness(field: &Battlefield, wins: &[usize]) -> String {
    let mut tally = Tally { battles: wins.iter().sum(), ..Tally::default() };
    tally.wins.iter_mut().zip(wins).for_each(|(sort, &wins)| sort.count = wins);
    verdict::fairness(field, &tally)
}

fn is_uneven(verdict: &str) -> bool {
    verdict.starts_with("It leans") || verdict.starts_with("It is not a fair")
}

#[test]
fn the_exact_test_agrees_with_tails_worked_out_apart() {
    // Sums of binomial terms; for the largest, the normal tail at 2.4999 standard errors.
    for (count, of, rate, tail) in [
        (9, 10, 0.5, 11.0 / 1_024.0),
        (3, 3, 0.25, 1.0 / 64.0),
        (60, 100, 0.5, 0.028_444),
        (50_012_500, 100_000_000, 0.5, 0.006_211),
    ] {
        let share = Share::new(count, of);
        assert!(share.is_above(rate, tail * 1.001) && !share.is_above(rate, tail * 0.999), "{of}");
    }
    let barely = |extra: usize| Share::new(50_000_000 + extra, 100_000_000).is_above(0.5, 0.025);
    assert_eq!([1, 5_001, 7_000, 9_700, 9_900].map(barely), [false, false, false, false, true]);
}

#[test]
fn two_even_sides_are_seldom_called_uneven_and_uneven_ones_seldom_fair() {
    let field = free_for_all(2);
    let said = |battles, rate, claim: fn(&str) -> bool| {
        chance_of(battles, rate, |won| claim(&fairness(&field, &[won, battles - won])))
    };
    for battles in (1..=70).chain([100, 300, 1_000]) {
        assert!(said(battles, 0.5, is_uneven) <= 0.025, "{battles}");
        assert!(said(battles, 0.6, |it| it.starts_with("It is a fair")) <= 0.025, "{battles}");
        assert!(said(battles, 0.6, |it| it.starts_with("It is not a fair")) <= 0.025, "{battles}");
    }
    assert!(said(1_000, 0.5, |it| it.starts_with("It is a fair")) > 0.99);
    assert!(said(100, 0.7, is_uneven) > 0.95);
}

#[test]
fn many_even_sides_are_seldom_called_uneven() {
    let uneven = |sides: usize, battles: usize, favour: f64| {
        let field = free_for_all(sides);
        how_often(|luck| {
            let mut wins = vec![0; sides];
            for _ in 0..battles {
                wins[if luck.random_bool(favour) { 0 } else { luck.random_range(0..sides) }] += 1;
            }
            is_uneven(&fairness(&field, &wins))
        })
    };
    for sides in [3, 4, 8, 16] {
        for battles in [1, 2, 5, 20, 60, 500] {
            assert!(uneven(sides, battles, 0.0) <= 0.05, "{sides} sides, {battles} battles");
        }
    }
    // One of four wins 40%.
    assert!(uneven(4, 300, 0.2) > 0.95);
}

#[test]
fn a_first_move_that_is_worth_nothing_is_seldom_said_to_matter() {
    let matters = |sides: usize, battles, worth: f64| {
        let field = free_for_all(sides);
        how_often(|luck| {
            let mut tally = Tally::default();
            for _ in 0..battles {
                let first = luck.random_range(0..sides);
                let winner =
                    if luck.random_bool(worth) { first } else { luck.random_range(0..sides) };
                tally.began[first] += 1;
                tally.won[winner] += 1;
                tally.first_mover_won += usize::from(first == winner);
            }
            let (_, text) = verdict::first_move(&field, &tally).unwrap();
            text.contains("helps") || text.contains("hurts")
        })
    };
    for sides in [2, 4, 16] {
        for battles in [2, 4, 10, 60, 500] {
            assert!(matters(sides, battles, 0.0) <= 0.05, "{sides} sides, {battles} battles");
        }
    }
    assert!(matters(2, 500, 0.2) > 0.95);
}

#[test]
fn a_number_that_does_nothing_is_seldom_said_to_matter() {
    for (values, battles) in
        [(2, 4), (2, 60), (2, 500), (3, 10), (10, 3), (10, 60), (41, 60), (50, 10)]
    {
        for (share, alike) in [(0.5, 0.0), (0.5, 0.9), (0.1, 0.0), (0.98, 0.5)] {
            // As with a turn limit, the draws run from nearly all to none.
            for most_draws in [0.0, 0.95] {
                let draws = |at: usize| most_draws * (1.0 - at as f64 / (values - 1) as f64);
                let values: Vec<_> = (0..values).map(|at| (share, draws(at))).collect();
                let rate = differences(&values, battles, alike);
                assert!(rate <= 0.05, "{rate}: {battles} battles, {alike} alike, {values:?}");
            }
        }
    }
}

#[test]
fn a_number_that_matters_is_found_whatever_the_shape_of_its_effect() {
    let found = |values: usize, battles, share: &dyn Fn(f64) -> f64| {
        let value = |at| (share(at as f64 / (values - 1) as f64), 0.05);
        differences(&(0..values).map(value).collect::<Vec<_>>(), battles, 0.0)
    };
    for (shape, rate) in [
        ("ten points", found(2, 1_000, &|at| 0.5 + 0.1 * at)),
        ("a slope", found(10, 60, &|at| 0.35 + 0.3 * at)),
        ("a gentle slope", found(41, 60, &|at| 0.4 + 0.2 * at)),
        ("a hump", found(11, 100, &|at| 0.65 - 0.6 * (at - 0.5).abs())),
        ("one odd value", found(11, 100, &|at| if at == 0.3 { 0.8 } else { 0.5 })),
    ] {
        assert!(rate > 0.85, "{shape}: {rate}");
    }
}

#[test]
fn a_change_that_only_removes_draws_helps_nobody() {
    for share in [0.5, 0.7, 0.3] {
        let claims = how_often(|luck| {
            let series = played(luck, &[(share, 0.6), (share, 0.0)], 300, 1.0);
            !compare::verdict(&series, "Green").starts_with("No detectable difference")
        });
        assert!(claims <= 0.05, "{share}: {claims}");
    }
    // Green wins fewer of all the battles, but more of those that anyone wins.
    let series = played(&mut ChaCha8Rng::seed_from_u64(1), &[(0.5, 0.0), (0.8, 0.5)], 300, 1.0);
    assert!(compare::verdict(&series, "Green").starts_with("The change helps Green."));
}

#[test]
fn the_lines_of_a_comparison_together_seldom_show_a_change_that_is_not_there() {
    let shown = |battles, extra| {
        how_often(|luck| {
            [2, 2, 12, 30, 30].into_iter().any(|values| {
                let mut pairs = Pairs::default();
                for _ in 0..battles {
                    pairs.add(luck.random_range(0..values), luck.random_range(0..values + extra));
                }
                compare::is_detectable(pairs, values + extra == 2)
            })
        })
    };
    for battles in [3, 10, 30, 300] {
        assert!(shown(battles, 0) <= 0.05, "{battles}");
    }
    assert!(shown(100, 1) > 0.95);
}

#[test]
fn a_target_is_met_or_missed_only_when_the_battles_show_it() {
    let finding = |luck: &mut ChaCha8Rng, battles: usize, rate: f64, target| {
        let mut wins = |battles| (0..battles).filter(|_| luck.random_bool(rate)).count();
        let mut share = Share::new(wins(battles), battles);
        if Nearness::is_worth_longer(share, target) {
            share = Share::new(share.count + wins(battles * (LONGER - 1)), battles * LONGER);
        }
        Nearness::of(share, target)
    };
    let found =
        |battles, rate, target, sort| how_often(|it| finding(it, battles, rate, target) == sort);
    for battles in [2, 10, 60, 200, 1_000] {
        for target in [0.5, 0.25, 0.9] {
            assert!(found(battles, target - 0.055, target, Nearness::Met) <= 0.05);
            assert!(found(battles, target + 0.055, target, Nearness::Met) <= 0.05);
            assert!(found(battles, target + 0.045, target, Nearness::Missed) <= 0.05);
        }
    }
    assert_eq!(Nearness::of(Share::new(10, 20), 0.5), Nearness::Unsure);
    assert!(found(1_000, 0.52, 0.5, Nearness::Met) > 0.85);
    assert!(found(1_000, 0.6, 0.5, Nearness::Missed) > 0.95);
}
