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

pub enum Tapped {
    Pair(Box<Pair>),
    Shooter(Box<Party>),
    Nobody,
    /// Nobody fights this turn, either.
    Quiet,
}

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
    let pairs = pairs(turn, shooters.clone());
    if pairing::fit_one_question(turn, &pairs) {
        if pairs.is_empty() {
            return Ok(false);
        }
    } else {
        for party in shooters {
            let mut button = party.button();
            button.detail += if party.kind.shoots() { "" } else { ", if on a wall" };
            ask.button(button, Tapped::Shooter(party.into()));
        }
    }
    let nobody = if turn.facts.seen.acted.is_empty() { "Nobody shoots" } else { "Nobody else" };
    ask.button(Button::done(nobody), Tapped::Nobody);
    if !pairs.is_empty() && turn.roster.turn >= options.melee_from_turn.into() {
        ask.button(Button::done("Nor does anyone fight"), Tapped::Quiet);
    }
    let offered = if pairing::fit_one_question(turn, &pairs) { pairs } else { Vec::new() };
    enter(turn, ask, offered)
}

/// Adds some pairs to a question, and plays the shot that is tapped. False if none is.
pub fn enter(turn: &mut Umpiring, mut ask: Ask<Tapped>, pairs: Vec<Pair>) -> MayWait<bool> {
    let options = &turn.terms.options;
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
    for pair in pairs {
        let [ours, theirs] = &pair;
        let effects = angles(options, shot(ours, theirs));
        let detail = match effects[..] {
            [(_, front), _] if front.effect(options) == Effect::Nothing => "Only from the flank",
            _ if !ours.kind.shoots() => "Only from a wall",
            _ => effect(options, effects[0].1),
        };
        let button =
            Button::new(pairing::label(turn, &pair, "at")).detail(detail).figure(ours.men[0]);
        ask.button(button, Tapped::Pair(pair.into()));
    }
    if ask.is_foregone() {
        return Ok(false);
    }
    let said = turn.facts.interview.ask(ask)?;
    let pair = match &said.choice {
        Tapped::Pair(pair) => &**pair,
        Tapped::Shooter(ours) => return aim(turn, Party::clone(ours)),
        Tapped::Nobody => return Ok(false),
        Tapped::Quiet => {
            turn.facts.seen.is_quiet = true;
            return Ok(false);
        }
    };
    let (count, [ours, theirs]) =
        (count.map_or(1, |row| said[row]).min(pairing::most_of(pair)), pair);
    let there = angles(options, shot(ours, theirs));
    let there = there[usize::from(said.is_on(flank)).min(there.len() - 1)].1;
    let mut ask = Ask::new(
        theirs.side,
        "RM-12",
        format!("Where does the arrow of {} come from?", theirs.name),
    );
    offer_angles(options, &mut ask, shot(theirs, ours), "From", |shot| shot);
    let replies = said.is_on(back) && theirs.men[..count].iter().all(|&it| can_shoot(turn, it));
    let back = replies.then(|| turn.facts.interview.choose(ask)).transpose()?;
    loose(turn, pair, count, there, back)
}

/// The rest of a shot, a question at a time.
fn aim(turn: &mut Umpiring, ours: Party) -> MayWait<bool> {
    let (options, interview) = (&turn.terms.options, turn.facts.interview);
    let (targets, text) = (targets(turn, &ours), format!("{}: at whom?", ours.name));
    let Some((pair, count)) = pairing::opponents(turn, ours, targets, text)? else {
        return Ok(false);
    };
    let [ours, theirs] = &pair;
    let mut ask = Ask::new(ours.side, "RM-11", "Where does the arrow come from?");
    offer_angles(options, &mut ask, shot(ours, theirs), "From", |shot| shot);
    let there = interview.choose(ask)?;
    let mut ask = Ask::new(theirs.side, "RM-12", format!("{}: shooting back?", theirs.name));
    if theirs.men[..count].iter().all(|&figure| can_shoot(turn, figure)) {
        offer_angles(options, &mut ask, shot(theirs, ours), "Yes, from", Some);
    }
    let back = interview.choose(ask.or(Button::done("No"), None))?;
    loose(turn, &pair, count, there, back)
}

fn loose(
    turn: &mut Umpiring,
    [ours, theirs]: &Pair,
    count: usize,
    there: Shot,
    back: Option<Shot>,
) -> MayWait<bool> {
    turn.facts.seen.acted.extend(&ours.men[..count]);
    turn.facts.seen.acted.extend(theirs.men[..count].iter().filter(|_| back.is_some()));
    let men = (0..count).map(|nth| [ours.men[nth], theirs.men[nth]]);
    turn.volley([ours.side, theirs.side], there, back, men)?;
    Ok(true)
}

/// In each party, the men who could shoot back come first.
fn targets(turn: &Umpiring, ours: &Party) -> Vec<Party> {
    let (rules, roster) = (turn.facts.rules, &*turn.roster);
    let is_target = |it| roster.has_enemy(ours.side, it) && roster.man(it).health() == Health::Fit;
    let mut targets = in_play(rules, roster, |it| is_target(it) && rules.terms.kind(it).is_troop());
    targets.iter_mut().for_each(|it| it.men.sort_by_key(|&figure| !can_shoot(turn, figure)));
    targets
}

/// Each shooter with each enemy whom he could harm.
pub fn pairs(turn: &Umpiring, shooters: Vec<Party>) -> Vec<Pair> {
    let can_harm = |[ours, theirs]: &Pair| {
        Shot { flanking: true, ..shot(ours, theirs) }.effect(&turn.terms.options) != Effect::Nothing
    };
    let pairs =
        |ours: Party| targets(turn, &ours).into_iter().map(move |theirs| [ours.clone(), theirs]);
    shooters.into_iter().flat_map(pairs).filter(can_harm).collect()
}

fn shot(shooter: &Party, target: &Party) -> Shot {
    Shot { shooter: shooter.kind, target: target.kind, flanking: false }
}

fn offer_angles<T>(
    options: &Options,
    ask: &mut Ask<T>,
    front: Shot,
    lead: &str,
    meaning: fn(Shot) -> T,
) {
    for (angle, shot) in angles(options, front) {
        let button = Button::new(format!("{lead} {angle}")).detail(effect(options, shot));
        ask.button(button.picture(Picture::Meeting { on_flank: shot.flanking }), meaning(shot));
    }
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
