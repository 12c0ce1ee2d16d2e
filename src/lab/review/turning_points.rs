//! The decisions that cost most. Each is judged in battles imagined from what its player could see.

use serde::Serialize;
use ts_rs::TS;

use super::{LONGEST, Moment, Reviewer, result};
use crate::bots::Future;
use crate::bots::general::{self, Effort};
use crate::chance::{BotRng, bot_rng};
use crate::lab::Progress;
use crate::lab::series::in_order;
use crate::lab::verdict::percent;
use crate::rules::{Decision, Mark, Record, Refusal, Style};
use crate::table::SideId;

const MOST: usize = 3;
/// How many are played out to the end, of those that look worst after a few turns.
const SHORTLIST: usize = 8;
/// The most decisions that are looked at, spread through the battle.
const MOST_LOOKED_AT: usize = 200;
/// The general's work in finding a better move, and the short battles in which it is then tried.
const EFFORT: Effort = Effort { budget: 6_000, ..Effort::GENERAL };
const GLANCES: usize = 16;
/// A better move must gain this much, and this many standard errors.
const LEAST_GAIN: f64 = 0.02;
const SURE: f64 = 1.3;

#[derive(Clone, Serialize, TS)]
pub struct TurningPoint {
    pub turn: u32,
    pub side: SideId,
    /// Its place among the game's steps, from which a branch can start.
    pub step: usize,
    /// How many events of the log came before it.
    pub events: usize,
    /// The side's chance after what it did, and after the better move.
    pub played: f64,
    pub better: f64,
    /// What that move is, and then what it would have gained.
    pub advice: String,
    pub gain: String,
    pub rule: String,
    pub marks: Vec<Mark>,
}

/// Where people played, only their decisions are judged.
pub fn find(reviewer: &Reviewer, progress: &Progress) -> Result<Vec<TurningPoint>, Refusal> {
    let commanders = &reviewer.game.record().commanders;
    let is_person = |name: &String| name == Record::PERSON;
    let is_judged = |it: &&Moment| {
        !commanders.iter().any(is_person) || commanders.get(it.side.index()).is_some_and(is_person)
    };
    let moments: Vec<_> = reviewer.moments.iter().filter(is_judged).collect();
    let stride = moments.len().div_ceil(MOST_LOOKED_AT).max(1);
    let moments: Vec<_> = moments.into_iter().step_by(stride).collect();

    progress.begin("Looking for better moves", moments.len() * GLANCES);
    let mut doubts = Vec::new();
    let doubt = |place: usize| {
        let found = (!progress.is_stopped()).then(|| doubt(moments[place]));
        (0..GLANCES).for_each(|_| progress.count_one());
        Ok(found.map(|it| it.map(|(regret, better)| (regret, moments[place], better))))
    };
    in_order(0..moments.len(), progress, doubt, |found| doubts.extend(found))?;
    doubts.sort_by(|a, b| b.0.total_cmp(&a.0));
    doubts.truncate(SHORTLIST);

    // The shortlist favours moves that were lucky, so each is judged again on fresh dice.
    progress.begin("Trying them out", doubts.len() * reviewer.playouts * 2);
    let mut points = Vec::new();
    let confirm = |place: usize| {
        let (_, moment, better) = &doubts[place];
        Ok((!progress.is_stopped()).then(|| confirm(reviewer, moment, better, progress)))
    };
    in_order(0..doubts.len(), progress, confirm, |point| points.extend(point))?;
    points.sort_by(|a, b| (b.better - b.played).total_cmp(&(a.better - a.played)));
    // A side's slips in one turn are mostly one slip, seen again.
    let mut kept = Vec::<TurningPoint>::new();
    for point in points {
        let is_new = kept.iter().all(|it| (it.turn, it.side) != (point.turn, point.side));
        kept.extend((is_new && kept.len() < MOST).then_some(point));
    }
    Ok(kept)
}

fn dice_for(moment: &Moment, purpose: u64) -> BotRng {
    bot_rng(purpose, moment.step)
}

/// The general's move, if it looks better, with how much better in a few turns.
fn doubt(moment: &Moment) -> Option<(f64, Decision)> {
    let (battle, side, rng) = (&*moment.battle, moment.side, &mut dice_for(moment, 1));
    let better = general::decide(battle, side, EFFORT, rng);
    if battle.are_alike(&better, &moment.decision) {
        return None;
    }
    let regret = |_| {
        let future = Future::imagined(battle, side, rng);
        let prospects = |decision| future.after(decision, Style::Sergeant, 2).prospects(side);
        prospects(&better) - prospects(&moment.decision)
    };
    let regret: f64 = (0..GLANCES).map(regret).sum();
    (regret > 0.0).then_some((regret, better))
}

fn confirm(
    reviewer: &Reviewer,
    moment: &Moment,
    better: &Decision,
    progress: &Progress,
) -> Option<TurningPoint> {
    let (battle, side, rng) = (&*moment.battle, moment.side, &mut dice_for(moment, 2));
    let (count, mut totals, mut squares) = (reviewer.playouts * 2, [0.0; 2], 0.0);
    for _ in (0..count).take_while(|_| !progress.is_stopped()) {
        let future = Future::imagined(battle, side, rng);
        let [played, improved] = [&moment.decision, better]
            .map(|decision| result(&*future.after(decision, Style::Sergeant, LONGEST), side));
        totals = [totals[0] + played, totals[1] + improved];
        squares += (improved - played) * (improved - played);
        progress.count_one();
    }
    let [played, improved] = totals.map(|total| (total / count as f64 * 100.0).round() / 100.0);
    let least = LEAST_GAIN.max(SURE * squares.sqrt() / count as f64);
    let (hint, game) = (battle.explain(side, better), &reviewer.game);
    let remark = hint.remarks.into_iter().next()?;
    (improved - played >= least && !progress.is_stopped()).then(|| TurningPoint {
        turn: battle.turns_begun(),
        side,
        step: moment.step,
        events: game.record().steps[..moment.step].iter().map(|it| it.events.len()).sum(),
        played,
        better: improved,
        advice: format!("The general would have said: “{}”", remark.text),
        gain: format!(
            "As things looked to {}, that would have raised the chances from {} to {}.",
            game.setup().field.side_name(side),
            percent(played),
            percent(improved)
        ),
        rule: remark.rule.into(),
        marks: hint.marks,
    })
}
