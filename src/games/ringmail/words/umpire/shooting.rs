//! The Range phase: who shoots at whom, how many such, and from which side.

use super::Umpiring;
use super::pairing::{self, Pair};
use super::parties::{Party, in_play};
use crate::games::ringmail::rules::combat::{Effect, Shot};
use crate::games::ringmail::rules::options::Options;
use crate::games::ringmail::rules::turn::Health;
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, Picture, Umpire};
use crate::table::FigureId;

/// Some pairs. With none, nobody else shoots, and with an empty list nobody fights either.
type Tapped = Option<Vec<Pair>>;

/// RM-11 and RM-18
pub fn can_shoot(turn: &Umpiring, figure: FigureId) -> bool {
    let (rules, man) = (turn.facts.rules, turn.roster.man(figure));
    (man.kind.shoots() || !rules.landscape.castle.is_empty() && man.kind.is_foot())
        && !man.frightened
        && !turn.facts.seen.acted.contains(&figure)
}

/// False once nobody else shoots.
pub fn shoot(turn: &mut Umpiring) -> MayWait<bool> {
    let (rules, options) = (turn.facts.rules, &turn.terms.options);
    let shooters = in_play(rules, turn.roster, |it| can_shoot(turn, it));
    let mut ask = Ask::all("RM-11", "Who shoots at whom?");
    let range = rules.shown(options.bow_range);
    ask.remind(
        "RM-12",
        format!("Point at your targets together: up to {range}, and not into or out of a melee."),
    );
    for party in shooters.iter().filter(|it| it.kind.bow_range(options) != options.bow_range) {
        ask.remind(
            "TOY-1",
            format!("{}: up to {}.", party.name, rules.shown(party.kind.bow_range(options))),
        );
    }
    let nobody = if turn.facts.seen.acted.is_empty() { "Nobody shoots" } else { "Nobody else" };
    ask.button(Button::done(nobody), None);
    if !shooters.is_empty() && turn.roster.turn >= options.melee_from_turn.into() {
        ask.button(Button::done("Nor does anyone fight"), Some(Vec::new()));
    }
    enter(turn, ask, shooters)
}

/// Adds the shots of some shooters to a question, and plays the one that is tapped. False if none is.
pub fn enter(turn: &mut Umpiring, mut ask: Ask<Tapped>, shooters: Vec<Party>) -> MayWait<bool> {
    let (roster, options, pairs) = (&*turn.roster, &turn.terms.options, pairs(turn, shooters));
    if pairs.is_empty() {
        return Ok(false);
    }
    let angle_matters = |[ours, theirs]: &Pair| angles(options, shot(ours, theirs)).len() > 1;
    let can_reply = |[_, theirs]: &Pair| can_shoot(turn, theirs.men[0]);
    let count = pairing::count_row(&mut ask, &pairs);
    let flank = pairs.iter().any(angle_matters).then(|| {
        ask.switch(
            "From the flank, the rear or a wall",
            Some(Picture::Meeting { on_flank: true }),
            false,
        )
    });
    let back =
        pairs.iter().any(can_reply).then(|| ask.switch("The target shoots back", None, false));
    let button = |[ours, theirs]: &Pair| {
        let target = if roster.sides().count() == 2 { theirs.own_label() } else { theirs.label() };
        let effects = angles(options, shot(ours, theirs));
        let detail = match effects[..] {
            [(_, front), _] if front.effect(options) == Effect::Nothing => "Only from the flank",
            _ if !ours.kind.shoots() => "Only from a wall",
            _ => effect(options, effects[0].1),
        };
        Button::new(format!("{} at {target}", ours.label())).detail(detail).figure(ours.men[0])
    };
    pairing::offer(&mut ask, pairs, button, Some);
    let mut said = turn.facts.interview.ask(ask)?;
    let pair = match said.choice.take() {
        Some(pairs) if !pairs.is_empty() => pairing::narrow(turn, "RM-11", pairs)?,
        none => {
            turn.facts.seen.is_quiet |= none.is_some();
            return Ok(false);
        }
    };
    let (count, [ours, theirs]) =
        (count.map_or(1, |row| said[row]).min(pairing::most_of(&pair)), &pair);
    let there = angles(options, shot(ours, theirs));
    let there = there[usize::from(said.is_on(flank)).min(there.len() - 1)].1;
    let replies = said.is_on(back) && theirs.men[..count].iter().all(|&it| can_shoot(turn, it));
    let back = replies.then(|| shot_back(turn, theirs, ours)).transpose()?;
    turn.facts.seen.acted.extend(&ours.men[..count]);
    turn.facts.seen.acted.extend(theirs.men[..count].iter().filter(|_| replies));
    let men = (0..count).map(|nth| [ours.men[nth], theirs.men[nth]]);
    turn.volley([ours.side, theirs.side], there, back, men)?;
    Ok(true)
}

/// Each shooter with each enemy whom he could harm. Of those, the men who could shoot back come first.
fn pairs(turn: &Umpiring, shooters: Vec<Party>) -> Vec<Pair> {
    let (rules, roster, mut pairs) = (turn.facts.rules, &*turn.roster, Vec::new());
    for ours in shooters {
        let is_target =
            |it| roster.has_enemy(ours.side, it) && roster.man(it).health() == Health::Fit;
        for mut theirs in
            in_play(rules, roster, |it| is_target(it) && rules.terms.kind(it).is_troop())
        {
            theirs.men.sort_by_key(|&figure| !can_shoot(turn, figure));
            let at_best = Shot { flanking: true, ..shot(&ours, &theirs) };
            if at_best.effect(&turn.terms.options) != Effect::Nothing {
                pairs.push([ours.clone(), theirs]);
            }
        }
    }
    pairs
}

fn shot(shooter: &Party, target: &Party) -> Shot {
    Shot { shooter: shooter.kind, target: target.kind, flanking: false }
}

/// RM-12
fn shot_back(turn: &Umpiring, shooter: &Party, target: &Party) -> MayWait<Shot> {
    let mut ask = Ask::new(
        shooter.side,
        "RM-12",
        format!("Where does the arrow of {} come from?", shooter.name),
    );
    for (angle, shot) in angles(&turn.terms.options, shot(shooter, target)) {
        let button = Button::new(format!("From {angle}")).detail(effect(&turn.terms.options, shot));
        ask.button(button.picture(Picture::Meeting { on_flank: shot.flanking }), shot);
    }
    turn.facts.interview.choose(ask)
}

/// RM-11 and RM-19: each angle, or just one if they all come to the same.
fn angles(options: &Options, front: Shot) -> Vec<(&'static str, Shot)> {
    let flank = Shot { flanking: true, ..front };
    if !front.shooter.shoots() {
        vec![("a wall", flank)]
    } else if front.effect(options) == flank.effect(options) {
        vec![("any side", front)]
    } else {
        vec![("the front", front), ("the flank, the rear or a wall", flank)]
    }
}

fn effect(options: &Options, shot: Shot) -> &'static str {
    match shot.effect(options) {
        Effect::Nothing => "No effect",
        Effect::Check => "Roll for it",
        Effect::Removed if shot.target.lives() > 1 => "The target loses a life",
        Effect::Removed => "The target falls",
    }
}
