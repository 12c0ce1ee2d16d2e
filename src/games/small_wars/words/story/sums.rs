//! The arithmetic of fire, in words.

use crate::games::small_wars::rules::combat::{Shot, Weapon};
use crate::games::small_wars::rules::options::{Options, Rounding};
use crate::rules::Sum;
use crate::scenario::counted;

/// "2 dice for 8 men": "The score ÷ 4 long range ÷ 2 cover, rounded down"
pub fn sum(options: &Options, shot: Shot) -> Sum {
    let dice = counted(shot.dice(options), "die", "dice");
    let (label, rule, bands): (_, _, &[_]) = match shot.weapon {
        Weapon::Gun => (dice, "SW-11", &["short", "middle", "long"]),
        Weapon::Muskets(men) => {
            let firing = match shot.extra_shots {
                0 => counted(men, "man", "men"),
                _ => counted(shot.shots(), "shot", "shots"),
            };
            (format!("{dice} for {firing}"), "SW-10", &["short", "long"])
        }
    };
    let mut text = match shot.least_roll(options) {
        ..=1 => "The score".to_owned(),
        least => format!("A score of {least} or more"),
    };
    if shot.is_inspired {
        text += ", with 1 added to each die,";
    }
    if shot.range_divisor() > 1 {
        text += &format!(" ÷ {} {} range", shot.range_divisor(), bands[shot.band]);
    }
    text.extend(shot.halved().map(|why| format!(" ÷ 2 {why}")));
    text += match (shot.range_divisor() > 1 || shot.halved().is_some(), options.rounding) {
        (false, _) => " is the hits",
        (true, Rounding::Down) => ", rounded down",
        (true, Rounding::Nearest) => ", rounded",
    };
    Sum { label, text, rule }
}
