use super::*;
use crate::bots::{Bot, play_out};
use crate::games;
use crate::rules::Setup;

fn reviewer(setup: &Setup, bots: [Bot; 2], seed: u64, playouts: usize) -> Reviewer {
    Reviewer { playouts, ..Reviewer::new(play_out(setup.clone(), &bots, seed).unwrap()).unwrap() }
}

/// Each side's chances as the turns that are wanted begin, with its result.
fn calls(mut reviewer: Reviewer, is_wanted: impl Fn(u32) -> bool) -> Vec<(f64, f64)> {
    reviewer.moments.dedup_by_key(|it| it.battle.turns_begun());
    reviewer.moments.retain(|it| is_wanted(it.battle.turns_begun()));
    reviewer.moments.iter_mut().for_each(|it| it.has_roll = false);
    let (mut chances, _) = chances::swings(&reviewer, &Progress::default()).unwrap();
    let end = chances.pop().unwrap();
    chances.into_iter().flat_map(|it| it.sides.into_iter().zip(end.sides.clone())).collect()
}

/// For each fifth of the scale: the calls, their average chance, and the share that were won.
fn calibration(calls: &[(f64, f64)]) -> [[f64; 3]; 5] {
    let mut bands = [[0.0; 3]; 5];
    for &(called, won) in calls {
        let band = &mut bands[((called * 5.0) as usize).min(4)];
        *band = [band[0] + 1.0, band[1] + called, band[2] + won];
    }
    bands.map(|[count, called, won]| [count, called / count, won / count])
}

#[test]
fn positions_are_won_about_as_often_as_they_are_called() {
    let setup = games::built_in("first-joust").unwrap();
    let of_battle = |seed| calls(reviewer(&setup, [Bot::Sergeant; 2], seed, 24), |_| true);
    for [count, called, won] in calibration(&(0..60).flat_map(of_battle).collect::<Vec<_>>()) {
        assert!(count > 40.0 && (called - won).abs() < 0.15, "{count}: called {called}, won {won}");
    }
}

#[test]
#[ignore = "slow: it prints a table in docs/figures.md"]
fn calibration_at_length() {
    let print = |name: &str, calls: &[(f64, f64)]| {
        let cells = calibration(calls).map(|[count, called, won]| {
            format!("{} : {} ({count})", percent(called), percent(won))
        });
        println!("| {name} | {} |", cells.join(" | "));
    };
    let all = ["first-skirmish", "fireteams", "two-battalions", "first-joust"].map(|id| {
        let setup = games::built_in(id).unwrap();
        // Positions of one battle share its result, so each gives only one. The turn is chosen
        // without knowing how long the battle lasts.
        let of_battle = |seed: u32| {
            let game = play_out(setup.clone(), &[Bot::Sergeant; 2], seed.into()).unwrap();
            calls(Reviewer::new(game).unwrap(), |turn| turn == 3 + seed % 5)
        };
        let calls: Vec<_> = (0..300).flat_map(of_battle).collect();
        print(&format!("`{id}`"), &calls);
        calls
    });
    print("All four", &all.concat());
    for [_, called, won] in calibration(&all.concat()) {
        assert!((called - won).abs() < 0.05, "called {called}, won {won}");
    }
}

#[test]
fn a_rusher_is_shown_better_moves_that_can_be_tried_again() {
    let setup = games::built_in("first-skirmish").unwrap();
    let reviewer = reviewer(&setup, [Bot::Rusher, Bot::Sergeant], 1, 40);
    let review = reviewer.run(&Progress::default()).unwrap();
    let [first, .., last] = &review.chances[..] else { panic!("it has no chances") };
    assert_eq!((first.turn, last.turn, &last.sides[..]), (Some(1), None, &[0.0, 1.0][..]));
    assert!((1..=3).contains(&review.turning_points.len()));
    let worst = &review.turning_points[0];
    assert!(worst.side == SideId(0) && worst.better > worst.played + 0.1, "{}", worst.gain);

    let again = reviewer.game.branch_before(worst.step, 9, vec!["person".into(); 2]).unwrap();
    assert!(again.battle().waiting().has(worst.side));
    assert_eq!((again.battle().turns_begun(), again.told()), (worst.turn, worst.events + 1));
}

#[test]
fn a_decision_is_judged_the_same_whatever_the_enemys_secret_orders_were() {
    let setup = games::built_in("first-skirmish").unwrap();
    let mut reviewer = reviewer(&setup, [Bot::Sergeant, Bot::Rusher], 1, 30);
    // The second side gives its orders while the first side's lie face down.
    reviewer.moments.retain(|it| it.side == SideId(1) && it.battle.prompt(it.side).unwrap().secret);
    let found = |reviewer: &Reviewer| {
        serde_json::json!(turning_points::find(reviewer, &Progress::default()).unwrap())
    };
    let before = found(&reviewer);
    assert_ne!(before, serde_json::json!([]));
    for moment in &mut reviewer.moments {
        let rng = &mut crate::chance::bot_rng(5, moment.step);
        moment.battle = moment.battle.imagine(moment.side, crate::rules::Style::Random, rng);
    }
    assert_eq!(found(&reviewer), before);
}

#[test]
fn giving_up_an_even_battle_is_not_put_down_to_dice_or_choices() {
    let setup = games::built_in("fireteams").unwrap();
    let mut game = Referee::start(setup, 1, vec!["person".into(); 2]);
    let side = game.battle().waiting().first().unwrap();
    Bot::Sergeant.take_turn(&mut game, side).unwrap();
    let concession = game.propose_concession(side).unwrap();
    game.commit(concession);
    let review = Reviewer::new(game).unwrap().run(&Progress::default()).unwrap();
    assert_eq!(review.verdict, "A side gave up before the chances had swung.");
}

#[test]
fn a_battle_that_is_not_over_is_refused() {
    let game = Referee::start(games::built_in("fireteams").unwrap(), 1, Vec::new());
    assert_eq!(Reviewer::new(game).err().unwrap().code, "not-over");
}
