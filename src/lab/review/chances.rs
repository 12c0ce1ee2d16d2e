//! Each side's chances through a battle, found by having sergeants play it out from each position.

use serde::Serialize;
use ts_rs::TS;

use super::{LONGEST, Moment, Reviewer, result};
use crate::bots::Future;
use crate::chance::{battle_seed, bot_rng};
use crate::lab::Progress;
use crate::lab::series::in_order;
use crate::rules::{Battle, Refusal, Style};
use crate::table::SideId;

#[derive(Clone, Serialize, TS)]
#[ts(rename = "TurnChances")]
pub struct Chances {
    /// It is null at the end of the battle.
    pub turn: Option<u32>,
    /// By side: its chance of winning, where a draw is shared.
    pub sides: Vec<f64>,
}

/// A position whose chances are wanted.
struct Stop<'a> {
    moment: &'a Moment,
    /// The moment's decision has been taken, and its dice are about to be rolled.
    is_decided: bool,
    begins_turn: bool,
}

/// The chances turn by turn, and the share of their swings that was luck, unless they never swung.
pub fn swings(
    reviewer: &Reviewer,
    progress: &Progress,
) -> Result<(Vec<Chances>, Option<f64>), Refusal> {
    let (stops, playouts) = (stops(&reviewer.moments), reviewer.playouts);
    progress.begin("Weighing the chances", stops.len() * playouts);
    let mut found = Vec::new();
    let judge = |place: usize| Ok(judge(&stops[place], playouts, progress));
    in_order(0..stops.len(), progress, judge, |chances| found.push(chances))?;
    if found.len() < stops.len() {
        return Ok((Vec::new(), None));
    }
    found.push(results(reviewer.game.battle()));
    // Swings are independent, so their squares add up. What sampling alone would add is taken off.
    let (mut dice, mut choices) = (0.0, 0.0);
    for (place, (stop, pair)) in stops.iter().zip(found.windows(2)).enumerate() {
        // Giving up is neither a roll nor a move.
        let until = stops.get(place + 1).map_or(usize::MAX, |next| next.moment.step);
        if reviewer.concessions.iter().any(|step| (stop.moment.step..until).contains(step)) {
            continue;
        }
        let noise = |chance: f64| chance * (1.0 - chance) / (playouts - 1) as f64;
        let square =
            |(&was, &now): (&f64, &f64)| (now - was) * (now - was) - noise(was) - noise(now);
        *if stop.is_decided { &mut dice } else { &mut choices } +=
            pair[0].iter().zip(&pair[1]).map(square).sum::<f64>();
    }
    let (dice, choices) = (dice.max(0.0), choices.max(0.0));
    let turns = stops.iter().map(|it| it.begins_turn.then(|| Some(it.moment.battle.turns_begun())));
    let chances = turns.chain([Some(None)]).zip(found).filter_map(|(turn, sides)| {
        let sides = sides.into_iter().map(|it| (it * 1000.0).round() / 1000.0).collect();
        Some(Chances { turn: turn?, sides })
    });
    Ok((chances.collect(), (dice + choices > 0.01).then(|| dice / (dice + choices))))
}

/// Where each turn begins, and where each run of rolls begins and ends. All else between two stops is choices.
fn stops(moments: &[Moment]) -> Vec<Stop<'_>> {
    let mut stops = Vec::new();
    for (place, moment) in moments.iter().enumerate() {
        let before = place.checked_sub(1).map(|it| &moments[it]);
        let begins_turn =
            before.is_none_or(|it| it.battle.turns_begun() != moment.battle.turns_begun());
        let was_rolling = before.is_some_and(|it| it.has_roll) && !begins_turn;
        if begins_turn || was_rolling && !moment.has_roll {
            stops.push(Stop { moment, is_decided: false, begins_turn });
        }
        if moment.has_roll && !was_rolling {
            stops.push(Stop { moment, is_decided: true, begins_turn: false });
        }
    }
    stops
}

/// By side. There are none if the work is stopped.
fn judge(stop: &Stop, playouts: usize, progress: &Progress) -> Option<Vec<f64>> {
    let Moment { step, ref battle, side, ref decision, .. } = *stop.moment;
    let mut totals = vec![0.0; battle.strengths().len()];
    for playout in 0..playouts {
        if progress.is_stopped() {
            return None;
        }
        let luck = battle_seed(step as u64 * 2 + u64::from(stop.is_decided), playout);
        let own =
            (!stop.is_decided).then(|| battle.decide(side, Style::Sergeant, &mut bot_rng(luck, 0)));
        let future = Future::real(&**battle, side, luck);
        let end = future.after(own.as_ref().unwrap_or(decision), Style::Sergeant, LONGEST);
        totals.iter_mut().zip(results(&*end)).for_each(|(total, result)| *total += result);
        progress.count_one();
    }
    Some(totals.into_iter().map(|total| total / playouts as f64).collect())
}

fn results(battle: &dyn Battle) -> Vec<f64> {
    (0..battle.strengths().len()).map(|side| result(battle, SideId::at(side))).collect()
}
