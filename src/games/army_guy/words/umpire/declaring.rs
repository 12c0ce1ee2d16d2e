//! Declaring a shot: who, how he moved, at whom, and how much of him shows.

use strum::EnumMessage;

use super::{Umpiring, roster};
use crate::games::army_guy::rules::combat::{Cover, HIGHEST, Pace, Shot, Weapon};
use crate::games::army_guy::rules::turn::{Declared, Moved};
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, Picture};
use crate::scenario::capitalised;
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
            at_flag: None,
            is_home: false,
        }]);
    }
    let target = target(turn, firer)?;
    if let Some((declared, is_prone)) = sighting(turn, firer, target)? {
        turn.roster.man_mut(target).is_prone |= is_prone;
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
    if turn.roster.declared.iter().any(|declared| declared.firer == firer) {
        return Ok(None);
    }
    let text = format!("How far did {} move?", rules.name(firer));
    let mut ask = Ask::new(turn.roster.active(), "AG-12", text)
        .or(Button::new("He stood still").detail("+0"), None);
    for (verb, most) in
        [("Crawled or stepped", options.short_move), ("Walked", options.walk), ("Ran", options.run)]
    {
        let detail = format!(
            "Up to {}: +{}",
            rules.layout.measure.show(most),
            Pace::after(options, most).adds(options)
        );
        ask.button(Button::new(verb).detail(detail), Some(most));
    }
    turn.facts.interview.choose(ask)
}

fn target(turn: &Umpiring, firer: FigureId) -> MayWait<FigureId> {
    let (rules, roster) = (turn.facts.rules, &*turn.roster);
    let mut ask =
        Ask::new(roster.active(), "AG-9", format!("Whom does {} shoot at?", rules.name(firer)));
    if roster.man(firer).kind.weapon == Weapon::Pistol {
        let range = rules.layout.measure.show(turn.terms.options.pistol_range);
        ask.warn("AG-13", format!("His pistol reaches only {range}."));
    }
    for enemy in roster.men_against(roster.active()) {
        let mut button = roster::button(rules, roster, enemy);
        if rules.layout.sides.len() > 2 {
            button.label = rules.full_name(enemy);
        }
        // AG-15: shots at a man who has fallen by then are wasted.
        if roster.declared.iter().any(|declared| declared.target == enemy) {
            let hits = if button.detail.is_empty() { "" } else { ". " };
            button.detail = format!("{}{hits}Aimed at already", button.detail);
        }
        ask.button(button, enemy);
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
    let upright = COVERS.map(|(cover, share)| (cover, false, Picture::Hidden { share }));
    let in_the_open = Shot { at_prone: false, ..roster.shot(firer, target, Cover::None) };
    let mut is_limited = false;
    for (cover, is_prone, picture) in
        upright.into_iter().chain([(Cover::None, true, Picture::Prone)])
    {
        let shot = roster.shot(firer, target, cover);
        let need = Shot { at_prone: shot.at_prone || is_prone, ..shot }.need(options, left.start);
        let label = if is_prone { "lying down" } else { cover.get_message().unwrap_or_default() };
        if need.total() <= HIGHEST {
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
    let end = count.map_or(left.end, |count| left.start + said[count] as u8);
    let Some((cover, is_prone)) = said.choice else { return Ok(None) };
    Ok(Some((Declared { firer, target, shots: left.start..end, cover }, is_prone)))
}
