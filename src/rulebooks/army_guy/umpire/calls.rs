//! What people are told before they throw real dice.

use crate::game::Sum;
use crate::game::umpire::{Call, Riddle, Throwing};
use crate::rulebooks::army_guy::combat::{self, Roll};
use crate::rulebooks::army_guy::turn::Throw;
use crate::rulebooks::army_guy::{ArmyGuy, story};

pub fn call(rules: &ArmyGuy, throw: &Throw, now: Throwing) -> Call {
    let options = &rules.terms.options;
    match *throw {
        Throw::Shake(side) => {
            Call::new(side, "AG-2", "Roll to scatter your pieces.").dice(now.count)
        }
        Throw::RollOff(sides) => Call::roll_off("AG-2", &rules.layout, sides, now),
        Throw::Fire { firer, target, shot, ref shots, to_kill } => {
            let needs = shot.needs(options, shots.clone());
            let roll = |(need, faces): (i32, &Vec<u8>)| Roll { need, faces: [faces[0], faces[1]] };
            let rolls: Vec<_> = needs.clone().zip(now.earlier).map(roll).collect();
            let last = match rolls.last() {
                None => "",
                Some(roll) if roll.is_hit() => "A hit! ",
                Some(_) => "A miss. ",
            };
            let nth = shots.start + rolls.len() as u8;
            let (need, label) =
                (shot.need(options, nth), format!("Shot {} of {}", rolls.len() + 1, needs.count()));
            let text =
                format!("{last}{} fires at {}.", rules.full_name(firer), rules.full_name(target));
            let sum = if need.is_plain() { format!("{need} or more") } else { need.to_string() };
            Call::new(rules.muster.man(firer).side, "AG-10", text)
                .dice(2)
                .total("What do they add up to?", 2)
                .sum(Sum { label, text: sum, rule: "AG-10" })
                // A burst's shots all have the same sum, and once is enough.
                .riddle(
                    Riddle::of(&need)
                        .filter(|_| rolls.last().is_none_or(|it| it.need != need.total())),
                )
                .chances(story::kill_chances(
                    options,
                    shot,
                    nth..shots.end,
                    to_kill - combat::hits(&rolls),
                ))
        }
    }
}
