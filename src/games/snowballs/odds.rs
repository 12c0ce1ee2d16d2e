//! Exact odds, found by running the rule on every way that a die can fall.

use super::prepare::Options;
use super::turn;
use crate::chance::Spread;
use crate::odds::{Asking, Flag, Input, Odds, OddsError, Question};

const THROWS: [usize; 2] = [1, 20];

pub const QUESTIONS: &[Question] = &[Question {
    name: "throw",
    title: "Throwing",
    about: "The hits from some snowballs",
    cites: &["SB-3"],
    flags: &[Flag::needed("snowballs", "Snowballs thrown", Input::Count(THROWS), "3")],
    answer: throw,
}];

fn throw(asking: &Asking) -> Result<Odds, OddsError> {
    let (options, count) = (asking.options(Options::read)?, asking.count("snowballs", THROWS)?);
    let working = vec![format!("Each needs {}", options.need)];
    Ok(Odds::of_hits(working, &Spread::sum(&vec![hits(options.need); count])))
}

pub fn hits(need: u8) -> Spread<u32> {
    Spread::enumerate(|chance| Ok((turn::throw(chance)? >= need).into()))
}
