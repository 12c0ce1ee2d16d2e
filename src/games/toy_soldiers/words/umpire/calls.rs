//! What people are told before they throw real dice.

use crate::chance::Need;
use crate::games::toy_soldiers::rules::combat;
use crate::games::toy_soldiers::rules::pairing;
use crate::games::toy_soldiers::rules::turn::Throw;
use crate::games::toy_soldiers::words::story;
use crate::games::toy_soldiers::{ToySoldiers, odds};
use crate::odds::{Chances, hit_chances, likelihood};
use crate::rules::Sum;
use crate::rules::umpire::{Call, Riddle, Throwing, losing_more};
use crate::scenario::{Subject, counted};
use crate::table::SideId;

/// The chances of a larger fight would keep the players waiting.
const MOST_RECKONED: usize = 12;
const HIT: [&str; 2] = ["A miss", "A hit"];

pub fn call(rules: &ToySoldiers, throw: &Throw, now: Throwing) -> Call {
    let (options, muster) = (&rules.terms.options, &rules.muster);
    let one_die = |label: &str, rule, need: &Need| Sum {
        label: label.into(),
        text: story::need(options, need),
        rule,
    };
    match *throw {
        Throw::Initiative(sides) => Call::roll_off("TS-4", &rules.layout, sides, now),
        Throw::Volley { squad, target, ref pool } => {
            let text =
                format!("{} at {}.", rules.unit_that(squad, "fires"), rules.unit_name(target));
            let chances = hit_chances(&odds::volley_hits(options, std::slice::from_ref(pool)));
            let mut sum = story::pool_sum(options, pool);
            sum.label += if pool.dice == 1 { ", which needs" } else { ", and each needs" };
            to_hit(rules, muster.side_of(squad), (text, HIT), sum, &pool.need, now).chances(chances)
        }
        Throw::Landing { thrower, ref need, ref under } => {
            let man = muster.man(thrower);
            let (what, rule) = story::bomb_name(man.kind);
            let text = format!("Does the {what} of {} land?", rules.unit_name(man.unit));
            let lands = odds::one_die(options, need.total()).chance_that(|&hits| hits > 0);
            let hits = hit_chances(&odds::blast_hits(options, need, under));
            let then =
                if under.is_empty() { "Nobody is left standing under it" } else { &hits.summary };
            let summary = format!("It lands: {}. {then}", likelihood(&lands));
            let sum = one_die("To land it", rule, need);
            to_hit(
                rules,
                muster.side_of(man.unit),
                (text, ["It misses", "It lands"]),
                sum,
                need,
                now,
            )
            .chances(Chances { summary, ..hits })
        }
        Throw::Blast { thrower, man, ref need } => {
            let man = muster.man(man);
            let kind = &rules.troops[man.kind].nouns[0];
            let text =
                format!("It has landed! Roll for a {kind} of {}.", rules.unit_name(man.unit));
            to_hit(
                rules,
                muster.man(thrower).side,
                (text, HIT),
                one_die("In the blast", "TS-24", need),
                need,
                now,
            )
            .chances(hit_chances(&odds::one_die(options, need.total())))
        }
        Throw::HandToHand { sides, dice } => hand_to_hand(rules, sides, dice),
    }
}

/// TS-20: a hard shot takes two throws.
fn to_hit(
    rules: &ToySoldiers,
    side: SideId,
    (text, results): (String, [&str; 2]),
    sum: Sum,
    need: &Need,
    now: Throwing,
) -> Call {
    let scoring = |call: Call| match now.count {
        1 => call.either("What came of it?", results),
        dice => call.scoring("How many hits?", dice),
    };
    let call = match combat::second_die(&rules.terms.options, need.total()) {
        Some(second) if !now.earlier.is_empty() => {
            scoring(Call::new(side, "TS-20", format!("Roll the sixes again. Each needs {second}.")))
        }
        Some(_) => Call::new(side, sum.rule, text)
            .scoring("How many sixes?", now.count)
            .riddle(Riddle::of(need)),
        None => scoring(Call::new(side, sum.rule, text)).riddle(Riddle::of(need)),
    };
    call.dice(now.count).sum(sum)
}

fn hand_to_hand(rules: &ToySoldiers, sides: [SideId; 2], dice: [usize; 2]) -> Call {
    let names = sides.map(|side| rules.side_name(side));
    let chances = dice.iter().all(|&dice| dice <= MOST_RECKONED).then(|| {
        let worse = pairing::round_losses(dice).map(|[first, second]| first.cmp(second));
        losing_more(names, "loses more men", &worse)
    });
    let text = "Pair them off from the highest down. The lower die loses a man.".into();
    let label = format!("{} against {}", counted(dice[0], "die", "dice"), dice[1]);
    let is_a_die_each = rules.muster.men.iter().all(|man| man.kind.melee_dice() == 1);
    let each = if is_a_die_each { "a die for each man" } else { "its dice" };
    Call::new(sides[0], "TS-17", format!("Hand to hand! Each side rolls {each}."))
        .handful(sides[0], names[0], dice[0])
        .handful(sides[1], names[1], dice[1])
        .paired(names.map(|name| format!("Men that {}", Subject::side(name).does("loses"))), dice)
        .sum(Sum { label, text, rule: "TS-17" })
        .chances(chances)
}
