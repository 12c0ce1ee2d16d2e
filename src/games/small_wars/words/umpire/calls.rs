//! What people are told before they throw real dice, or draw real cards.

use crate::chance::Card;
use crate::games::small_wars::rules::combat::Weapon;
use crate::games::small_wars::rules::turn::Throw;
use crate::games::small_wars::words::story;
use crate::games::small_wars::{SmallWars, odds};
use crate::odds::hit_chances;
use crate::rules::Sum;
use crate::rules::umpire::{Call, Riddle, Throwing, losing_more};
use crate::table::UnitId;

pub fn call(rules: &SmallWars, throw: &Throw, now: Throwing) -> Call {
    let (options, side_of) = (&rules.terms.options, |unit| rules.muster.unit(unit).side);
    match *throw {
        Throw::RollOff(sides) => Call::roll_off("SW-3", &rules.layout, sides, now),
        Throw::Fire { unit, target, shot } => {
            let text =
                format!("{} at {}.", rules.unit_that(unit, "fires"), rules.unit_name(target));
            let riddle = match shot.weapon {
                Weapon::Muskets(men) if shot.extra_shots == 0 => Some(Riddle {
                    question: format!(
                        "{men} men fire, with a die for every {}. How many dice?",
                        options.men_a_die
                    ),
                    answer: now.count as i32,
                }),
                _ => None,
            };
            let sum = story::sum(options, shot);
            let call =
                Call::new(side_of(unit), sum.rule, text).dice(now.count).sum(sum).riddle(riddle);
            let call = call.chances(hit_chances(&odds::hits(options, shot)));
            if now.count > 1 { call.total("What do they add up to?", now.count) } else { call }
        }
        Throw::Melee { ref hands } => melee(rules, hands, now),
        Throw::Test { unit } => {
            let text = rules.unit_that(unit, "has won, but is below half strength.");
            let sum = Sum {
                label: "1 die".into(),
                text: "Odd routs, and even withdraws".into(),
                rule: "SW-21",
            };
            Call::new(side_of(unit), "SW-21", text).dice(1).sum(sum)
        }
    }
}

fn melee(rules: &SmallWars, hands: &[(UnitId, usize)], now: Throwing) -> Call {
    let (muster, side_of) = (&rules.muster, |unit| rules.muster.unit(unit).side);
    let first = side_of(hands[0].0);
    let mut sides = hands.iter().map(|&(unit, _)| side_of(unit));
    let second = sides.find(|&side| muster.are_enemies(first, side)).unwrap_or(first);
    let cards = |side| {
        hands
            .iter()
            .filter(|&&(unit, _)| !muster.are_enemies(side_of(unit), side))
            .map(|&(_, cards)| cards)
            .sum()
    };
    let cards = [cards(first), cards(second)];
    let chances = (now.count <= Card::PACK).then(|| {
        let worse = odds::losses(cards).map(|[ours, theirs]| ours.cmp(theirs));
        losing_more([first, second].map(|side| rules.side_name(side)), "has more reds", &worse)
    });
    let sum = Sum {
        label: format!("{} cards against {}", cards[0], cards[1]),
        text: rules.what_a_red_does(hands.iter().map(|&(unit, _)| unit)).into(),
        rule: "SW-18",
    };
    let call = Call::new(side_of(hands[0].0), "SW-18", "Melee! Shuffle the pack, and draw.");
    let hands = hands.iter().filter(|&&(_, cards)| cards > 0);
    let call = hands
        .fold(call, |call, &(unit, cards)| call.hand(side_of(unit), rules.unit_name(unit), cards));
    call.sum(sum).chances(chances)
}
