//! Sums and distances in words. The game is meant to teach a child quick sums, so they are all shown.

use std::ops::Range;

use crate::army::Troops;
use crate::games::army_guy::rules::combat::{HIGHEST, Pace, Shot};
use crate::games::army_guy::rules::options::Options;
use crate::games::army_guy::rules::troops::{Kind, Stats, Weapon};
use crate::games::army_guy::rules::turn::Moved;
use crate::games::army_guy::{ArmyGuy, odds};
use crate::odds::{Chances, hit_chances, likelihood};
use crate::rules::Sum;
use crate::scenario::{Word, counted};
use crate::table::Length;

/// "6 + 3 walking + 2 half cover = 11, then 12, then impossible"
pub fn sum(options: &Options, shot: Shot, shots: Range<u8>) -> Sum {
    let mut needs: Vec<_> =
        shots.clone().map(|nth| shot.need(options, nth).total().min(HIGHEST + 1)).collect();
    needs.dedup();
    let mut text = shot.need(options, shots.start).to_string();
    if needs[0] > HIGHEST {
        text += ": impossible";
    }
    for &need in &needs[1..] {
        text += &if need > HIGHEST { ", then impossible".into() } else { format!(", then {need}") };
    }
    let burst = shot.firer.burst(options);
    let each = if burst > 1 && needs.len() > 1 {
        format!(", {burst} at each number")
    } else {
        String::new()
    };
    let [one, many] =
        if shot.firer.weapon == Weapon::HandToHand { ["blow", "blows"] } else { ["shot", "shots"] };
    Sum { label: format!("{}{each}", counted(shots.len(), one, many)), text, rule: "AG-10" }
}

/// AG-15: rolling stops when he dies.
pub fn kill_chances(options: &Options, shot: Shot, shots: Range<u8>, to_kill: usize) -> Chances {
    let hits = odds::hits(shot.needs(options, shots)).map(|&hits| hits.min(to_kill as u32));
    let kill = likelihood(&hits.chance_that(|&hits| hits as usize == to_kill));
    let summary = format!("{} will kill him: {kill}", counted(to_kill, "hit", "hits"));
    Chances { summary, ..hit_chances(&hits) }
}

/// ALL-2: with enough decimals to show which side of a band's limit it is on.
pub fn distance(rules: &ArmyGuy, &Moved { man, distance, .. }: &Moved) -> String {
    let moves = rules.muster.man(man).kind.moves(&rules.terms.options);
    let passed = [moves.walk, moves.short].into_iter().find(|&limit| distance > limit);
    rules.layout.told_in().show_against(distance, passed.unwrap_or(distance)).0
}

/// "walks 3.5 in"
pub fn going(rules: &ArmyGuy, moved: &Moved) -> String {
    let kind = rules.muster.man(moved.man).kind;
    let verb = match kind.moves(&rules.terms.options).pace_after(moved.distance) {
        _ if moved.distance == Length::ZERO => {
            return if moved.crawled { "lies down" } else { "stands up" }.into();
        }
        _ if moved.rode.is_some() => "rides",
        _ if moved.crawled => "crawls",
        _ if kind.flies() => "flies",
        _ if !kind.can_lie_down() => "goes",
        Pace::Still | Pace::Short => "steps",
        Pace::Walk => "walks",
        Pace::Run => "runs",
    };
    format!("{verb} {}", distance(rules, moved))
}

/// "pistol", or for a toy its own name.
pub fn weapon_name(troops: &Troops<Stats>, kind: Kind) -> String {
    if kind.is_plain() {
        kind.weapon.word().replace('-', " ")
    } else {
        troops[kind].nouns[0].clone()
    }
}
