//! Declaring a shot: who, how he moved, at whom, and how much of him shows.

use strum::EnumMessage;

use super::{Umpiring, roster};
use crate::army::Men;
use crate::games::army_guy::rules::combat::{Cover, HIGHEST, Shot};
use crate::games::army_guy::rules::troops::{INSPIRING_REACH, Weapon};
use crate::games::army_guy::rules::turn::{Declared, Moved};
use crate::games::army_guy::words::story;
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, Picture};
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

pub fn declare(turn: &mut Umpiring) -> MayWait {
    let Some(firer) = firer(turn)? else { return turn.roll() };
    let before = turn.roster.man(firer).marks;
    if let Some(distance) = distance(turn, firer)? {
        turn.set_off(&[Moved {
            man: firer,
            distance,
            crawled: false,
            rode: None,
            at_flag: None,
            is_home: false,
        }]);
    }
    let sighted = target(turn, firer)?.map(|target| sighting(turn, firer, target)).transpose()?;
    if let Some((mut declared, is_prone)) = sighted.flatten() {
        turn.roster.man_mut(declared.target).is_prone |= is_prone;
        declared.splashed = splashed(turn, &declared)?;
        turn.declare(&[declared]);
    } else {
        // If he is picked again, he is asked again how far he moved.
        turn.roster.man_mut(firer).marks = before;
    }
    Ok(())
}

fn firer(turn: &Umpiring) -> MayWait<Option<FigureId>> {
    let (rules, roster, side) = (turn.facts.rules, &*turn.roster, turn.roster.active());
    let (who, done) = match roster.declared.as_slice() {
        [] => ("who", "Nobody shoots"),
        _ => ("who else", "Roll the dice"),
    };
    let mut ask = Ask::new(side, "AG-5", format!("{}: {who} shoots?", rules.side_name(side)));
    ask.remind("AG-15", "Say every shot before any is rolled.");
    for man in
        roster.men_on(side).filter(|&man| !roster.shots_left(&turn.terms.options, man).is_empty())
    {
        ask.button(roster::button(rules, roster, man), Some(man));
    }
    turn.facts.interview.choose(ask.or(Button::done(done), None))
}

/// AG-12: the top of the band that he moved in, unless he stood still or has said so already.
fn distance(turn: &Umpiring, firer: FigureId) -> MayWait<Option<Length>> {
    let (rules, options) = (turn.facts.rules, &turn.terms.options);
    let kind = turn.roster.man(firer).kind;
    if kind.weapon == Weapon::HandToHand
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
        let detail = format!(
            "Up to {}: +{}",
            rules.layout.measure.show(most),
            moves.pace_after(most).adds(options)
        );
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
        let (weapon, range) =
            (story::weapon_name(&rules.troops, kind), rules.layout.measure.show(range));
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

/// His shots, and whether the target is lying down.
fn sighting(
    turn: &Umpiring,
    firer: FigureId,
    target: FigureId,
) -> MayWait<Option<(Declared, bool)>> {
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
    let (kind, reach) = (roster.man(firer).kind, rules.layout.measure.show(INSPIRING_REACH));
    let inspired = turn.facts.inspiration(&mut ask, roster, &[firer], reach);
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
    Ok(Some((Declared { shots, is_inspired: said.is_on(inspired), ..declared(cover) }, is_prone)))
}

/// TOY-4
fn splashed(turn: &Umpiring, &Declared { firer, target, .. }: &Declared) -> MayWait<Men> {
    let (rules, roster, kind) = (turn.facts.rules, &*turn.roster, turn.roster.man(firer).kind);
    let Some(width) = kind.blast() else { return Ok(Men::new()) };
    let radius = rules.layout.measure.show(width.scaled(0.5));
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
