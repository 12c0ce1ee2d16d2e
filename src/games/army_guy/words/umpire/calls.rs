//! What people are told before they throw real dice.

use std::ops::Range;

use crate::games::army_guy::rules::combat::{self, Roll, Shot};
use crate::games::army_guy::rules::options::Options;
use crate::games::army_guy::rules::turn::Throw;
use crate::games::army_guy::words::story;
use crate::games::army_guy::{ArmyGuy, odds};
use crate::odds::{Chances, likelihood};
use crate::rules::Sum;
use crate::rules::umpire::{Call, Riddle, Throwing};
use crate::scenario::listed;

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
            let (need, label) = (
                shot.need(options, nth),
                format!("Shot {} of {} needs", rolls.len() + 1, needs.count()),
            );
            let text =
                format!("{last}{} fires at {}.", rules.full_name(firer), rules.full_name(target));
            let sum = if need.is_plain() { format!("{need} or more") } else { need.to_string() };
            let (call, left) =
                (Call::new(rules.muster.man(firer).side, "AG-10", text), nth..shots.end);
            let needs: Vec<_> = shot.needs(options, left).collect();
            let is_long = needs.len() > 1 && needs[0] > 2 && !rules.layout.is_on_screen();
            let call = if is_long {
                all_at_once(call, &needs, to_kill - combat::hits(&rolls))
            } else {
                call
            };
            call.dice(2)
                .total("What do they add up to?", 2)
                .sum(Sum { label, text: sum, rule: "AG-10" })
                // A burst's shots all have the same sum, and once is enough.
                .riddle(
                    Riddle::of(&need)
                        .filter(|_| rolls.last().is_none_or(|it| it.need != need.total())),
                )
                .chances(chances(options, shot, nth..shots.end, to_kill - combat::hits(&rolls)))
        }
    }
}

/// The hits of all the shots that he has left. AG-15: none is rolled once the man is dead.
fn all_at_once(call: Call, needs: &[i32], to_kill: usize) -> Call {
    let run = |alike: &[i32]| match alike.len() {
        1 => alike[0].to_string(),
        shots => format!("{} ({shots} shots)", alike[0]),
    };
    let bursts: Vec<_> = needs.chunk_by(i32::eq).collect();
    let needing = match bursts[0].len() {
        each if each > 1 && bursts.iter().all(|it| it.len() == each) => {
            format!("{each} each needing {}", listed(bursts.iter().map(|it| it[0].to_string())))
        }
        _ => format!("needing {}", listed(bursts.into_iter().map(run))),
    };
    let label = format!("The hits of all {}, {needing}", needs.len());
    let result = |hits: usize| {
        let misses = if hits < to_kill { needs.len() - hits } else { 0 };
        let or_more = if hits == to_kill && hits < needs.len() { "+" } else { "" };
        (format!("{hits}{or_more}"), [vec![6; hits * 2], vec![1; misses * 2]].concat())
    };
    call.whole(label, (0..=to_kill.min(needs.len())).map(result))
}

/// Of the shot in hand, and of a kill if he has shots enough left.
fn chances(options: &Options, shot: Shot, left: Range<u8>, to_kill: usize) -> Chances {
    let hits = odds::hits(shot.needs(options, left.start..left.start + 1));
    let mut summary = format!("This shot hits: {}", likelihood(&hits.chance_that(|&it| it > 0)));
    let kill = story::kill_chances(options, shot, left.clone(), to_kill);
    if shot.needs(options, left).count() >= to_kill {
        summary = format!("{summary}. {}", kill.summary);
    }
    Chances { summary, ..kill }
}
