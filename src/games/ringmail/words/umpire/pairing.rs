//! Asking who attacks whom. A button names both, so that a shot or a fight is usually one tap.

use super::Umpiring;
use super::parties::Party;
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, RowId};

/// More than this would not fit a phone, so the attackers are asked for first.
const MOST_PAIRS: usize = 10;

pub type Pair = [Party; 2];

pub fn are_too_many(pairs: &[Pair]) -> bool {
    pairs.len() > MOST_PAIRS && pairs.iter().any(|pair| pair[0].men != pairs[0][0].men)
}

/// A button for each pair, or if they are too many, for each attacker with all of his.
pub fn offer<T>(
    ask: &mut Ask<T>,
    pairs: Vec<Pair>,
    button: impl Fn(&Pair) -> Button,
    meaning: impl Fn(Vec<Pair>) -> T,
) {
    let is_crowded = are_too_many(&pairs);
    for alike in pairs.chunk_by(|a, b| is_crowded && a[0].men == b[0].men) {
        ask.button(
            if alike.len() > 1 { alike[0][0].button() } else { button(&alike[0]) },
            meaning(alike.into()),
        );
    }
}

/// One of an attacker's pairs.
pub fn narrow(turn: &Umpiring, rule: &'static str, mut pairs: Vec<Pair>) -> MayWait<Pair> {
    let [ours, _] = &pairs[0];
    let mut ask = Ask::new(ours.side, rule, format!("{}: against whom?", ours.name));
    pairs.iter().enumerate().for_each(|(place, [_, theirs])| ask.button(theirs.button(), place));
    Ok(pairs.swap_remove(turn.facts.interview.choose(ask)?))
}

/// The row for how many pairs there are like the one that is tapped, if there could be several.
pub fn count_row<T>(ask: &mut Ask<T>, pairs: &[Pair]) -> Option<RowId> {
    let most = pairs.iter().map(most_of).max().filter(|&most| most > 1)?;
    Some(ask.count("How many pairs like this?", None, 1..=most, 1))
}

pub fn most_of(pair: &Pair) -> usize {
    pair[0].men.len().min(pair[1].men.len())
}
