//! What people are told before they throw real dice.

use crate::chance::Spread;
use crate::games::ringmail::rules::combat::{Check, Roll};
use crate::games::ringmail::rules::turn::Throw;
use crate::games::ringmail::words::story;
use crate::games::ringmail::{Ringmail, odds};
use crate::odds::{Chances, likelihood, named_chances};
use crate::rules::Sum;
use crate::rules::umpire::{Call, Throwing};
use crate::scenario::{capitalised, counted, whose};
use crate::table::SideId;

pub fn call(rules: &Ringmail, throw: &Throw, now: Throwing) -> Call {
    let (terms, options) = (&rules.terms, &rules.terms.options);
    let name = |side| rules.side_name(side);
    let of = |count: usize| {
        if count > 1 { format!(" ({} of {count})", now.earlier.len() + 1) } else { String::new() }
    };
    match *throw {
        Throw::RollOff(rule, sides) => Call::roll_off(rule, &rules.layout, sides, now),
        Throw::Morale(side, need) => {
            let text = rules.side_subject(side).does("has lost so many that it must check morale.");
            needing(side, "RM-15", text, need)
        }
        Throw::Light(ref figures) => {
            let side = terms.figure(figures[now.earlier.len()]).side;
            let [noun, _] = terms.kind(figures[now.earlier.len()]).nouns(options);
            let text =
                format!("Does {} {noun} stand firm?{}", whose(name(side)), of(figures.len()));
            needing(side, "RM-22", text, options.light_roll)
        }
        Throw::Restore(side, fallen) => {
            let kind = terms.kind(fallen);
            needing(
                side,
                "RM-23",
                format!("Does the {} rise again?", kind.nouns(options)[0]),
                options.returns[kind],
            )
        }
        Throw::Scatter(side) => {
            Call::new(side, "RM-13", "Where does the shot fall? A 7 is dead on.")
                .handful(side, "For length", 2)
                .handful(side, "For width", 2)
                .total("The total for length", 2)
                .total("The total for width", 2)
        }
        Throw::Volley { sides: sides @ [side, _], shot, back, count } => {
            let text = format!(
                "{} {} shoots.{}",
                whose(name(side)),
                shot.shooter.nouns(options)[0],
                of(count)
            );
            let removals = odds::removals(|chance| shot.loose(back, options, chance));
            bout(rules, sides, ("RM-11", text), story::shot_rule(options, shot), 0, &removals)
        }
        Throw::Melee { sides, clash, count } => {
            let ([first, second], [ours, theirs]) =
                (sides.map(name), clash.kinds.map(|it| it.nouns(options)[0]));
            let text =
                format!("{} {ours} fights {} {theirs}.{}", whose(first), whose(second), of(count));
            let removals = odds::removals(|chance| clash.fight(options, chance));
            bout(
                rules,
                sides,
                ("RM-9", text),
                story::clash_rule(options, clash),
                clash.edge(),
                &removals,
            )
        }
        Throw::Storm { sides: sides @ [side, _], is_gate } => {
            let (rule, deed) =
                if is_gate { ("RM-19", "force the gate") } else { ("RM-14", "take the engine") };
            let won = Spread::enumerate(|chance| Ok(Check::roll(options, chance)?.won()[0]));
            let text = rules.side_subject(side).says(format!("tries to {deed}."));
            let call =
                check(rules, sides, (rule, text), capitalised(&story::check_rule(options)), 0);
            call.chances(succeeding(&won))
        }
    }
}

fn needing(side: SideId, rule: &'static str, text: String, need: u8) -> Call {
    let passes = Spread::enumerate(|chance| Ok(Roll::needing(need, chance)?.passes()));
    let sum = Sum { label: "2 dice".into(), text: format!("{need} or more"), rule };
    Call::new(side, rule, text)
        .dice(2)
        .total("What do they add up to?", 2)
        .sum(sum)
        .chances(succeeding(&passes))
}

fn succeeding(spread: &Spread<bool>) -> Chances {
    let summary = format!("The chance: {}", likelihood(&spread.chance_that(|&is_so| is_so)));
    named_chances(summary, "", spread, |&is_so| if is_so { "Yes" } else { "No" }.into())
}

/// RM-7
fn check(
    rules: &Ringmail,
    [first, second]: [SideId; 2],
    (rule, text): (&'static str, String),
    sum: String,
    edge: i8,
) -> Call {
    let dice = usize::from(rules.terms.options.check_dice);
    let [ours, theirs] = [first, second].map(|side| rules.side_name(side));
    // Faces that stand for a result. The weaker figure's first die makes up for the other's edge.
    let result = |label: &str, faces: [u8; 2]| {
        let mut faces = faces.map(|face| vec![face; dice]);
        faces[usize::from(edge > 0)][0] += edge.unsigned_abs();
        (label.into(), faces.concat())
    };
    Call::new(first, rule, text)
        .handful(first, ours, dice)
        .handful(second, theirs, dice)
        .tally(
            if edge == 0 { "Who rolled higher?" } else { "Who is higher, once that is added?" },
            [result(ours, [2, 1]), result("A tie", [1, 1]), result(theirs, [1, 2])],
        )
        .sum(Sum { label: format!("{} each", counted(dice, "die", "dice")), text: sum, rule })
}

fn bout(
    rules: &Ringmail,
    sides: [SideId; 2],
    text: (&'static str, String),
    sum: String,
    edge: i8,
    removals: &Spread<[bool; 2]>,
) -> Call {
    let [ours, theirs] = sides.map(|side| rules.side_name(side));
    let name = |removed: &[bool; 2]| match removed {
        [false, true] => theirs.into(),
        [true, false] => ours.into(),
        [true, true] => "Both".into(),
        [false, false] => "Neither".into(),
    };
    let falls = |nth: usize| likelihood(&removals.chance_that(|it| it[nth]));
    let mut summary = format!("{} figure falls: {}", whose(theirs), falls(1));
    if removals.outcomes().any(|removed| removed[0]) {
        summary += &format!(". {}: {}", whose(ours), falls(0));
    }
    check(rules, sides, text, sum, edge).chances(named_chances(
        summary,
        "who falls",
        removals,
        name,
    ))
}
