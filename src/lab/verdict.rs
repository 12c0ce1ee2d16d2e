//! What the totals mean, in plain words.

use super::Warning;
use super::evidence::RISK;
use super::statistics::{Share, mean};
use super::tally::Tally;
use crate::scenario::{Battlefield, listed};
use crate::table::SideId;

/// A fight is fair while every team is within a fifth of an equal share: 40% to 60% for two.
const FAIR: f64 = 0.2;
/// The share of battles at which something odd about them is worth a warning.
const WORRYING: f64 = 0.1;
pub const NOTHING_PLAYED: &str = "No battle was finished, so there is nothing to tell.";

pub fn percent(rate: f64) -> String {
    format!("{:.0}%", rate * 100.0)
}

/// "52% (likely 49% to 55%)"
pub fn hedged(share: Share) -> String {
    let [least, most] = share.ci95.map(|end| end * 100.0);
    // In whole percentages, a narrow interval would run from 50% to 50%.
    let places = usize::from(most - least < 4.0);
    format!("{:.places$}% (likely {least:.places$}% to {most:.places$}%)", share.rate * 100.0)
}

/// The first side of each.
pub fn teams(field: &Battlefield) -> impl Iterator<Item = SideId> {
    field.side_ids().filter(|&side| field.sides[side.index()].team == side)
}

/// A side with its allies: "Green and Blue".
pub fn team_name(field: &Battlefield, side: SideId) -> String {
    let team = field.sides[side.index()].team;
    listed(field.sides.iter().filter(|ally| ally.team == team).map(|ally| &ally.name))
}

pub fn fairness(field: &Battlefield, tally: &Tally) -> String {
    if tally.battles == 0 {
        return NOTHING_PLAYED.into();
    }
    let shares: Vec<_> = teams(field).map(|team| (team, tally.share(field, team))).collect();
    let best = shares.iter().rev().max_by_key(|(_, share)| share.count);
    let Some(&(leader, lead)) = best.filter(|(_, share)| share.count > 0) else {
        return "Nobody won: every battle was a draw.".into();
    };
    let even = 1.0 / shares.len() as f64;
    let (low, high) = (even * (1.0 - FAIR), even * (1.0 + FAIR));
    // Any team might stray by luck, either way. But of two, one's gain is the other's loss.
    let risk = RISK / if shares.len() == 2 { 2.0 } else { 2.0 * shares.len() as f64 };
    let won = |team, share| {
        format!("{} won {} of the decided battles.", team_name(field, team), hedged(share))
    };
    let outmatched = shares.iter().find(|&&(_, share)| share.is_below(low, risk));
    let judgement = if lead.is_above(high, risk) {
        "It is not a fair fight."
    } else if let Some(&(team, share)) = outmatched {
        return format!("It is not a fair fight. {}", won(team, share));
    } else if shares.iter().all(|(_, share)| share.is_within([low, high], RISK)) {
        "It is a fair fight."
    } else if lead.is_above(even, risk) {
        "It leans one way."
    } else {
        "No side is clearly ahead, but it takes more battles to be sure."
    };
    format!("{judgement} {}", won(leader, lead))
}

/// What moving first is worth, if anyone did. It is weighed against what the same teams would
/// have won anyway, so that a strong side which often starts is not taken for an advantage.
pub fn first_move(field: &Battlefield, tally: &Tally) -> Option<(Share, String)> {
    let battles = Some(tally.began.iter().sum()).filter(|&battles| battles > 0)?;
    let share = Share::new(tally.first_mover_won, battles);
    let anyway = |team: SideId| {
        mean(tally.began[team.index()], battles) * mean(tally.won[team.index()], battles)
    };
    let expected: f64 = teams(field).map(anyway).sum();
    let text = match teams(field).find(|team| tally.began[team.index()] == battles) {
        Some(team) => format!(
            "{} moved first every time, so there is no telling what that is worth.",
            team_name(field, team)
        ),
        None => format!(
            "Moving first {}: the side that did won {}, where chance would give {}.",
            match share.rate > expected {
                _ if !share.is_unlike(expected, RISK) => "makes no detectable difference",
                true => "helps",
                false => "hurts",
            },
            hedged(share),
            percent(expected)
        ),
    };
    Some((share, text))
}

pub fn warnings(tally: &Tally) -> Vec<Warning> {
    let oddities = [
        (
            "ends-at-once",
            tally.sudden,
            "were over within two turns. Check the armies, where they start and what wins",
        ),
        (
            "turn-limit",
            tally.by_turn_limit(),
            "ran out of turns, so the limit decided them and not the fighting",
        ),
        ("no-losses", tally.bloodless, "ended without a figure falling. The armies may never meet"),
    ];
    let warning = |(code, count, what)| {
        let rate = mean(count, tally.battles);
        let text = format!("{} of the battles {what}.", percent(rate));
        (rate >= WORRYING).then_some(Warning { code, text })
    };
    oddities.into_iter().filter_map(warning).collect()
}

impl Warning {
    /// Says which of several series it is about.
    pub(super) fn about(self, series: &str) -> Self {
        Self { text: format!("{series}, {}", self.text), ..self }
    }
}
