//! What people are told before they throw real dice.

use crate::chance::Need;
use crate::game::umpire::{Call, Riddle, Throwing};
use crate::game::{Sum, hit_chances, likelihood, named_chances};
use crate::rulebooks::toy_soldiers::combat::{self, Pool};
use crate::rulebooks::toy_soldiers::turn::Throw;
use crate::rulebooks::toy_soldiers::{ToySoldiers, odds, pairing, story};
use crate::scenario::Choice;
use crate::table::{SideId, Sides};

/// The chances of a larger fight would keep the players waiting.
const MOST_RECKONED: usize = 12;

pub fn call(rules: &ToySoldiers, throw: &Throw, now: Throwing) -> Call {
    let (options, muster) = (&rules.terms.options, &rules.muster);
    let one_die = |label: &str, rule, need: &Need| Sum {
        label: label.into(),
        text: story::need(options, need),
        rule,
    };
    match *throw {
        Throw::Initiative => Call::roll_off("TS-4", &rules.layout, Sides::BOTH, now),
        Throw::Volley { squad, target, ref pool } => {
            let text =
                format!("{} fires at {}.", rules.squad_name(squad), rules.squad_name(target));
            let chances = hit_chances(&odds::volley_hits(options, std::slice::from_ref(pool)));
            let sum = story::pool_sum(options, pool);
            to_hit(rules, muster.side_of(squad), text, sum, &pool.need, now).chances(chances)
        }
        Throw::Landing { thrower, counters, ref under } => {
            let (man, need) = (muster.man(thrower), combat::to_land(options, counters));
            let (what, rule) = story::bomb_name(man.kind);
            let text = format!("Does the {what} of {} land?", rules.squad_name(man.squad));
            to_hit(
                rules,
                muster.side_of(man.squad),
                text,
                one_die("To land it", rule, &need),
                &need,
                now,
            )
            .chances(hit_chances(&odds::blast_hits(options, counters, under)))
        }
        Throw::Blast { thrower, man, ref need } => {
            let (man, pool) =
                (muster.man(man), Pool { bazookas: false, dice: 1, need: need.clone() });
            let kind = Choice::of(man.kind).label.to_lowercase();
            let text =
                format!("It has landed! Roll for a {kind} of {}.", rules.squad_name(man.squad));
            to_hit(
                rules,
                muster.side_of_man(thrower),
                text,
                one_die("In the blast", "TS-24", need),
                need,
                now,
            )
            .chances(hit_chances(&odds::volley_hits(options, &[pool])))
        }
        Throw::HandToHand { dice } => hand_to_hand(rules, dice, SideId::at(now.earlier.len())),
    }
}

/// TS-20: a hard shot takes two throws.
fn to_hit(
    rules: &ToySoldiers,
    side: SideId,
    text: String,
    sum: Sum,
    need: &Need,
    now: Throwing,
) -> Call {
    let call = match combat::second_die(&rules.terms.options, need.total()) {
        Some(second) if !now.earlier.is_empty() => {
            Call::new(side, "TS-20", format!("Roll the sixes again. Each needs {second}."))
                .scoring("Hits", now.count)
        }
        second => Call::new(side, sum.rule, text)
            .scoring(if second.is_some() { "Sixes" } else { "Hits" }, now.count)
            .riddle(Riddle::of(need)),
    };
    call.dice(now.count).sum(sum)
}

fn hand_to_hand(rules: &ToySoldiers, dice: [usize; 2], side: SideId) -> Call {
    let (name, own) = (rules.side_name(side), side.index());
    let chances = dice.iter().all(|&dice| dice <= MOST_RECKONED).then(|| {
        let beaten = pairing::round_losses(dice).map(|lost| lost[1 - own]);
        let summary = format!(
            "{name} beats at least one man: {}",
            likelihood(&beaten.chance_that(|&men| men > 0))
        );
        named_chances(summary, "beaten", &beaten, usize::to_string)
    });
    let text = "Paired off from the highest down. The lower die of each pair loses a man.".into();
    Call::new(side, "TS-17", format!("Hand to hand! {name} rolls a die for each man."))
        .dice(dice[own])
        .sum(Sum {
            label: format!("{} dice against {}", dice[own], dice[1 - own]),
            text,
            rule: "TS-17",
        })
        .chances(chances)
}
