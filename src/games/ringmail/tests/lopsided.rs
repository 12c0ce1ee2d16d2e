//! What our ruling for the scatter (RM-13) and the sergeant are tuned to. See docs/figures.md.

use crate::bots::{self, Bot};
use crate::games::built_in;
use crate::lab::simulate;
use crate::rules::Setup;
use crate::scenario::Number;

const KINDS: [&str; 4] = ["engine", "archer", "cavalry", "infantry"];
/// RM-4
const POINTS: [u8; 4] = [5, 3, 4, 2];
/// How many of each of the `KINDS`.
type Army = [u8; 4];

/// `fifty-points`, with another army in the places of one side's units.
fn fielding(army: Army, side: usize) -> Setup {
    let setup = built_in("fifty-points").unwrap().altered(|file| {
        let units = &mut file.side[side].unit;
        for (kind, count) in units.iter_mut().flat_map(|unit| &mut unit.figures) {
            *count = Number(army[KINDS.iter().position(|it| it == kind).unwrap()].into());
        }
        units.retain(|unit| !unit.is_empty());
    });
    setup.unwrap()
}

/// Its percentage of the decided battles against the usual army, half from each end.
fn share(army: Army, battles: usize, seed: u64) -> f64 {
    let [mut won, mut decided] = [0; 2];
    for side in [0, 1] {
        let setup = fielding(army, side);
        let report = simulate(&setup, &[Bot::Sergeant; 2], battles / 2, seed).unwrap();
        won += report.sides[side].wins;
        decided += report.battles - report.draws;
    }
    100.0 * won as f64 / decided as f64
}

/// How many shots hit, and how many were thrown, between two usual armies.
fn hits(battles: u64) -> [usize; 2] {
    let setup = built_in("fifty-points").unwrap();
    let mut counts = [0; 2];
    for seed in 0..battles {
        let game = bots::play_out(setup.clone(), &[Bot::Sergeant; 2], seed).unwrap();
        let events = game.record().steps.iter().flat_map(|step| &step.events);
        for event in events.filter(|event| event.text.starts_with("It hits")) {
            counts[0] += usize::from(event.text != "It hits nobody.");
            counts[1] += 1;
        }
    }
    counts
}

#[test]
fn rm_13_about_half_of_the_shots_hit() {
    let [hit, thrown] = hits(40);
    assert!((35..=65).contains(&(100 * hit / thrown)), "{hit} of {thrown}");
}

#[test]
fn some_lopsided_armies_each_win_at_most_70_in_100_against_the_usual_one() {
    for army in [
        [2, 8, 4, 0],
        [1, 7, 6, 0],
        [2, 10, 0, 5],
        [2, 2, 7, 3],
        [2, 4, 6, 2],
        [2, 13, 0, 0],
        [2, 0, 10, 0],
        [2, 0, 0, 20],
    ] {
        let share = share(army, 300, 1);
        assert!(share <= 70.0, "{army:?} wins {share}%");
    }
}

/// Every army of 49 or 50 points with up to two engines is tried briefly, and the best at length.
#[test]
#[ignore = "prints the table in docs/figures.md"]
fn lopsided_armies_at_length() {
    let mut armies = Vec::new();
    for [engines, archers, cavalry] in (0..3 * 17 * 13).map(|n| [n % 3, n / 3 % 17, n / 51]) {
        let army = [engines, archers, cavalry, 0].map(|count| count as u8);
        let spent: u8 = army.iter().zip(POINTS).map(|(count, points)| count * points).sum();
        if let Some(left) = 50_u8.checked_sub(spent) {
            let army = [army[0], army[1], army[2], left / POINTS[3]];
            armies.push((share(army, 60, 1), army));
        }
    }
    armies.sort_by(|a, b| b.0.total_cmp(&a.0));
    println!("{} armies. Hits, of shots: {:?}", armies.len(), hits(200));
    let best = armies.iter().take(12).map(|&(_, army)| (army, 5_000));
    let pure = [[0, 16, 0, 1], [0, 0, 12, 1], [0, 0, 0, 25]];
    let with_engines = [[2, 8, 4, 0], [2, 13, 0, 0], [2, 0, 10, 0], [2, 0, 0, 20]];
    for (army, battles) in best.chain(pure.into_iter().chain(with_engines).map(|it| (it, 1_000))) {
        let share = share(army, battles, 1_000);
        println!("{army:?}: {share:.1}%");
        assert!(share <= 70.0);
    }
}
