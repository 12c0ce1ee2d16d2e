//! Declaring a shot: who, how he moved, at whom, and how much of him shows.

use strum::EnumMessage;

use super::{Umpiring, report, roster};
use crate::army::Men;
use crate::games::army_guy::rules::combat::{Cover, HIGHEST, Shot};
use crate::games::army_guy::rules::troops::{INSPIRING_REACH, Weapon};
use crate::games::army_guy::rules::turn::{Declared, Moved};
use crate::games::army_guy::tactics::floor::FIRE_ORDER;
use crate::games::army_guy::words::story;
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, Picture, Umpire};
use crate::scenario::{capitalised, listed};
use crate::table::{FigureId, Length};

/// Each band, with how much of the man its picture hides.
const COVERS: [(Cover, f64); 5] = [
    (Cover::None, 0.0),
    (Cover::Quarter, 0.25),
    (Cover::Half, 0.5),
    (Cover::ThreeQuarters, 0.72),
    (Cover::Full, 0.86),
];

/// More than this would push the pictures off a phone.
const MOST_MATES: usize = 4;

enum Tapped {
    Firer(FigureId),
    /// Each from a standstill, with whether its target is lying down.
    Again(Vec<(Declared, bool)>),
    Done,
}

/// A shot as it was sighted, and the mates who have the same one.
struct Sighting {
    declared: Declared,
    is_prone: bool,
    mates: Vec<FigureId>,
}

pub fn declare(turn: &mut Umpiring) -> MayWait {
    match firer(turn)? {
        Tapped::Firer(firer) => aim(turn, firer),
        Tapped::Again(shots) => {
            shots.into_iter().for_each(|(declared, is_prone)| add(turn, declared, is_prone));
            Ok(())
        }
        Tapped::Done => roll(turn),
    }
}

pub fn aim(turn: &mut Umpiring, firer: FigureId) -> MayWait {
    let (before, distance) = (turn.roster.man(firer).marks, distance(turn, firer)?);
    let set_off = |turn: &mut Umpiring, man| {
        distance
            .into_iter()
            .for_each(|distance| turn.set_off(&[Moved { distance, ..report(man, None, false) }]));
    };
    set_off(turn, firer);
    let sighted = target(turn, firer)?.map(|target| sighting(turn, firer, target)).transpose()?;
    let Some(Sighting { mut declared, is_prone, mates }) = sighted.flatten() else {
        // If he is picked again, he is asked again how far he moved.
        turn.roster.man_mut(firer).marks = before;
        return Ok(());
    };
    declared.splashed = splashed(turn, &declared)?;
    add(turn, declared.clone(), is_prone);
    for firer in mates {
        set_off(turn, firer);
        let shots = turn.roster.shots_left(&turn.terms.options, firer);
        add(turn, Declared { firer, shots, ..declared.clone() }, is_prone);
    }
    Ok(())
}

fn add(turn: &mut Umpiring, declared: Declared, is_prone: bool) {
    turn.roster.man_mut(declared.target).is_prone |= is_prone;
    let last_shots = &mut turn.facts.seen.get_or_insert_default().last_shots;
    last_shots.retain(|shot| shot.0.firer != declared.firer);
    last_shots.push((declared.clone(), is_prone));
    turn.declare(&[declared]);
}

/// A man who holds his fire has no last shot to repeat.
fn roll(turn: &mut Umpiring) -> MayWait {
    let roster = &*turn.roster;
    let is_kept = |firer| {
        roster.man(firer).side != roster.active()
            || roster.declared.iter().any(|it| it.firer == firer)
    };
    turn.facts
        .seen
        .iter_mut()
        .for_each(|seen| seen.last_shots.retain(|shot| is_kept(shot.0.firer)));
    turn.roll()
}

fn firer(turn: &Umpiring) -> MayWait<Tapped> {
    let (rules, roster, side) = (turn.facts.rules, &*turn.roster, turn.roster.active());
    let (who, done) = match roster.declared.as_slice() {
        [] => ("who", "Nobody shoots"),
        _ => ("who else", "Roll the dice"),
    };
    let text = match rules.side_subject(side) {
        name if turn.facts.is_computer(side) && roster.declared.is_empty() => {
            name.says(format!("opens fire. {FIRE_ORDER} Who has a shot?"))
        }
        name => format!("{name}: {who} shoots?"),
    };
    let mut ask = Ask::new(side, "AG-5", text);
    ask.remind("AG-15", "Say every shot before any is rolled.");
    for man in
        roster.men_on(side).filter(|&man| !roster.shots_left(&turn.terms.options, man).is_empty())
    {
        ask.button(roster::button(rules, roster, man), Tapped::Firer(man));
    }
    if turn.facts.interview.has_shortcuts() {
        offer_again(turn, &mut ask);
    }
    turn.facts.interview.choose(ask.or(Button::done(done), Tapped::Done))
}

/// One button for the men who had the same shot last turn. A blast, or a leader's cheer, must be looked at afresh.
fn offer_again(turn: &Umpiring, ask: &mut Ask<Tapped>) {
    let (rules, roster) = (turn.facts.rules, &*turn.roster);
    let can_repeat = |(it, _): &&(Declared, bool)| {
        roster.has(roster.active(), it.firer)
            && !roster.man(it.target).is_removed()
            && roster.shots_left(&turn.terms.options, it.firer) == it.shots
            && roster.man(it.firer).kind.blast().is_none()
            && !it.is_inspired
    };
    let last_shots = turn.facts.seen.iter().flat_map(|seen| &seen.last_shots);
    let mut shots: Vec<_> = last_shots.filter(can_repeat).cloned().collect();
    let sort = |(it, is_prone): &(Declared, bool)| (it.target, it.cover as usize, *is_prone);
    shots.sort_by_key(sort);
    for alike in shots.chunk_by(|a, b| sort(a) == sort(b)) {
        let (Declared { target, cover, .. }, is_prone) = alike[0];
        let cover = if is_prone { "lying down" } else { cover.get_message().unwrap_or_default() };
        let what = format!("Standing still, at {}: {cover}", rules.full_name(target));
        let names = listed(alike.iter().map(|shot| rules.name(shot.0.firer)));
        ask.button(Button::again(&names, what), Tapped::Again(alike.into()));
    }
}

/// AG-12: the top of the band that he moved in, unless he stood still or has said so already.
fn distance(turn: &Umpiring, firer: FigureId) -> MayWait<Option<Length>> {
    let (rules, options) = (turn.facts.rules, &turn.terms.options);
    let kind = turn.roster.man(firer).kind;
    let has_marched = |seen: &super::Seen| seen.marched.contains(&turn.roster.man(firer).unit);
    if kind.weapon == Weapon::HandToHand
        || turn.facts.is_computer(turn.roster.active())
            && !turn.facts.seen.as_ref().is_some_and(has_marched)
        || turn.roster.declared.iter().any(|declared| declared.firer == firer)
    {
        return Ok(None);
    }
    let text = format!("How far did {} move?", rules.name(firer));
    let mut ask = Ask::new(turn.roster.active(), "AG-12", text)
        .or(Button::new("He stood still").detail("+0"), None);
    let moves = kind.moves(options);
    let verbs = if kind.can_lie_down() {
        ["Crawled or stepped", "Walked", "Ran"]
    } else {
        ["A little way", "At half speed", "Flat out"]
    };
    for (verb, most) in verbs
        .into_iter()
        .zip([moves.short, moves.walk, moves.run])
        .filter(|_| moves.run > Length::ZERO)
    {
        let detail =
            format!("Up to {}: +{}", rules.shown(most), moves.pace_after(most).adds(options));
        ask.button(Button::new(verb).detail(detail), Some(most));
    }
    turn.facts.interview.choose(ask)
}

fn target(turn: &Umpiring, firer: FigureId) -> MayWait<Option<FigureId>> {
    let (rules, roster) = (turn.facts.rules, &*turn.roster);
    let mut ask =
        Ask::new(roster.active(), "AG-9", format!("Whom does {} shoot at?", rules.name(firer)));
    let kind = roster.man(firer).kind;
    if let Some(range) = kind.range(&turn.terms.options) {
        let (weapon, range) = (story::weapon_name(&rules.troops, kind), rules.shown(range));
        ask.warn(
            "AG-13",
            format!(
                "{} {weapon} reaches only {range}.",
                if kind.is_plain() { "His" } else { "The" }
            ),
        );
    }
    let (open, armoured): (Vec<_>, Vec<_>) =
        roster.men_against(roster.active()).partition(|&it| kind.can_harm(&roster.man(it).kind));
    if !armoured.is_empty() {
        let names = listed(armoured.into_iter().map(|man| rules.name(man)));
        ask.warn("TOY-3", format!("He cannot get through the armour of {names}."));
    }
    if open.is_empty() {
        return Ok(turn.facts.interview.ask(ask.or(Button::done("He has no shot"), None))?.choice);
    }
    for enemy in open {
        let mut button = roster::button(rules, roster, enemy);
        if rules.layout.sides.len() > 2 {
            button.label = rules.full_name(enemy);
        }
        // AG-15: shots at a man who has fallen by then are wasted.
        if roster.declared.iter().any(|declared| declared.target == enemy) {
            let hits = if button.detail.is_empty() { "" } else { ". " };
            button.detail = format!("{}{hits}Aimed at already", button.detail);
        }
        ask.button(button, Some(enemy));
    }
    turn.facts.interview.choose(ask)
}

fn sighting(turn: &Umpiring, firer: FigureId, target: FigureId) -> MayWait<Option<Sighting>> {
    let (rules, roster, options) = (turn.facts.rules, &*turn.roster, &turn.terms.options);
    let text = format!(
        "Look from behind {}. How much of {} can he see?",
        rules.name(firer),
        rules.full_name(target)
    );
    let mut ask = Ask::new(roster.active(), "AG-11", text);
    let left = roster.shots_left(options, firer);
    let count =
        options.split_fire.then(|| ask.count("Shots at him", None, 1..=left.len(), left.len()));
    let (kind, reach) = (roster.man(firer).kind, rules.shown(INSPIRING_REACH));
    let inspired = turn.facts.inspiration(&mut ask, roster, &[firer], reach);
    // They need the same as he does, and are asked nothing that he is not.
    let is_simple = |man| {
        let kind = roster.man(man).kind;
        kind.is_plain()
            && kind.range(options).is_none()
            && kind.can_harm(&roster.man(target).kind)
            && roster.shots_left(options, man) == (0..kind.shots(options))
    };
    let has_mates = is_simple(firer)
        && count.is_none()
        && inspired.is_none()
        && turn.facts.interview.has_shortcuts();
    let mates = roster
        .men_of(roster.man(firer).unit)
        .filter(|&it| has_mates && it != firer && is_simple(it));
    let row = |mate: FigureId| {
        (mate, ask.switch(format!("{} too", rules.name(mate)), Some(mate.into()), false))
    };
    let mates: Vec<_> = mates.take(MOST_MATES).map(row).collect();
    // A cheer may yet bring a shot that needs 13 within reach.
    let declared = |cover| Declared::plain(firer, target, left.clone(), cover);
    let highest = HIGHEST + i32::from(inspired.is_some());
    let upright = COVERS.map(|(cover, share)| (cover, false, Picture::Hidden { share }));
    let prone =
        roster.man(target).kind.can_lie_down().then_some((Cover::None, true, Picture::Prone));
    let in_the_open = Shot { at_prone: false, ..roster.shot(&declared(Cover::None)) };
    let mut is_limited = false;
    if kind.lobs() {
        ask.remind("TOY-5", "A man whom he cannot see at all counts as in full cover.");
    }
    let sightings = if kind.weapon == Weapon::HandToHand { 1 } else { usize::MAX };
    for (cover, is_prone, picture) in upright.into_iter().chain(prone).take(sightings) {
        let shot = roster.shot(&declared(cover));
        let need = Shot { at_prone: shot.at_prone || is_prone, ..shot }.need(options, left.start);
        let label = match is_prone {
            _ if sightings == 1 => "within reach",
            true => "lying down",
            false => cover.get_message().unwrap_or_default(),
        };
        if need.total() <= highest {
            let adds = need.total() - in_the_open.need(options, left.start).total();
            let button = Button::new(capitalised(label)).detail(format!("+{adds}"));
            ask.button(button.picture(picture), Some((cover, is_prone)));
        } else {
            is_limited = true;
        }
    }
    if is_limited {
        ask.warn("AG-10", "After that move, any more cover than this makes the shot impossible.");
    }
    let said = turn.facts.interview.ask(ask.or(Button::new("He has no shot"), None))?;
    let shots = left.start..count.map_or(left.end, |count| left.start + said[count] as u8);
    let Some((cover, is_prone)) = said.choice else { return Ok(None) };
    let declared = Declared { shots, is_inspired: said.is_on(inspired), ..declared(cover) };
    let mates =
        mates.into_iter().filter(|&(_, row)| said.is_on(row)).map(|(mate, _)| mate).collect();
    Ok(Some(Sighting { declared, is_prone, mates }))
}

/// TOY-4
fn splashed(turn: &Umpiring, &Declared { firer, target, .. }: &Declared) -> MayWait<Men> {
    let (rules, roster, kind) = (turn.facts.rules, &*turn.roster, turn.roster.man(firer).kind);
    let Some(width) = kind.blast() else { return Ok(Men::new()) };
    let radius = rules.shown(width.scaled(0.5));
    let text = format!("Who else is within {radius} of the middle of {}?", rules.name(target));
    let mut ask = Ask::new(roster.active(), "TOY-4", text);
    let others = roster.those(|man| !man.is_removed() && kind.can_harm(&man.kind));
    let mut others: Vec<_> = others.filter(|man| ![firer, target].contains(man)).collect();
    if others.is_empty() {
        return Ok(Men::new());
    }
    others.sort_by_key(|&man| roster.man(man).unit != roster.man(target).unit);
    let rows: Vec<_> = others
        .into_iter()
        .map(|man| (man, ask.switch(rules.full_name(man), Some(man.into()), false)))
        .collect();
    let said = turn.facts.interview.ask(ask.or(Button::done("That is everyone"), ()))?;
    Ok(rows.into_iter().filter(|&(_, row)| said.is_on(row)).map(|(man, _)| man).collect())
}
