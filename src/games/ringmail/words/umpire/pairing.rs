//! Asking who attacks whom. If the pairs are few, a button names both. Otherwise each is asked for in turn.

use super::Umpiring;
use super::parties::Party;
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, RowId};

/// More than this would not fit a phone.
const MOST_PAIRS: usize = 10;

pub type Pair = [Party; 2];

pub fn fit_one_question(turn: &Umpiring, pairs: &[Pair]) -> bool {
    pairs.len() <= MOST_PAIRS && turn.facts.interview.has_shortcuts()
}

/// One of some parties, and how many pairs there are like it. There is none if there are no parties.
pub fn opponents(
    turn: &Umpiring,
    ours: Party,
    parties: Vec<Party>,
    text: String,
) -> MayWait<Option<(Pair, usize)>> {
    let mut ask = Ask::new(ours.side, "RM-6", text);
    let pairs: Vec<_> = parties.into_iter().map(|theirs| [ours.clone(), theirs]).collect();
    if pairs.is_empty() {
        return Ok(None);
    }
    let count = count_row(&mut ask, &pairs);
    pairs.into_iter().for_each(|pair| ask.button(named(turn, &pair[1]), pair));
    if ask.is_foregone() {
        return Ok(Some((turn.facts.interview.choose(ask)?, 1)));
    }
    let said = turn.facts.interview.ask(ask)?;
    let count = count.map_or(1, |row| said[row]).min(most_of(&said.choice));
    Ok(Some((said.choice, count)))
}

/// With two sides, the question has said whose it is.
pub fn named(turn: &Umpiring, party: &Party) -> Button {
    if turn.roster.sides().count() == 2 { party.own_button() } else { party.button() }
}

/// "Red's Foot against Horse"
pub fn label(turn: &Umpiring, [ours, theirs]: &Pair, link: &str) -> String {
    let enemy = if turn.roster.sides().count() == 2 { theirs.own_label() } else { theirs.label() };
    format!("{} {link} {enemy}", ours.label())
}

/// The row for how many pairs there are like the one that is tapped, if there could be several.
pub fn count_row<T>(ask: &mut Ask<T>, pairs: &[Pair]) -> Option<RowId> {
    let most = pairs.iter().map(most_of).max().filter(|&most| most > 1)?;
    Some(ask.count("How many pairs like this?", None, 1..=most, 1))
}

pub fn most_of(pair: &Pair) -> usize {
    pair[0].men.len().min(pair[1].men.len())
}
