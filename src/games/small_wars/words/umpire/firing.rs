//! Declaring fire: who, at whom, how far, and into what cover.

use std::collections::BTreeSet;

use super::Umpiring;
use crate::games::small_wars::rules::combat::{INSPIRES_WITHIN, Shot, Weapon};
use crate::games::small_wars::rules::troops::Form;
use crate::games::small_wars::rules::turn::NoFire;
use crate::games::small_wars::words::refusals;
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, Picture, Umpire};
use crate::scenario::listed;
use crate::table::{FigureId, Length, TerrainKind, UnitId};

/// More would not fit a phone, so the target is asked for first.
const MOST_SHOTS_OFFERED: usize = 6;

/// A firer, its target and its shot.
pub type Fire = (UnitId, UnitId, Shot);

enum Tapped {
    Firer(UnitId),
    Again(Vec<Fire>),
    NobodyElse,
    /// Of this side or of any that is yet to be asked.
    NobodyAtAll,
}

pub fn declare(turn: &mut Umpiring) -> MayWait {
    let began = turn.roster.turn;
    let shots = match firer(turn)? {
        Tapped::Firer(unit) => Vec::from_iter(aim(turn, unit)?),
        Tapped::Again(shots) => shots,
        Tapped::NobodyElse => return turn.hold_fire(),
        Tapped::NobodyAtAll => return super::for_each_side(turn, Umpiring::hold_fire),
    };
    for (unit, target, shot) in shots {
        turn.facts.seen.last_shots.retain(|last| last.0 != unit);
        turn.facts.seen.last_shots.push((unit, target, shot, began));
        turn.declare(unit, target, shot);
    }
    turn.finish_if_all_have_declared()
}

fn aim(turn: &Umpiring, unit: UnitId) -> MayWait<Option<Fire>> {
    let (rules, roster) = (turn.facts.rules, &*turn.roster);
    let (targets, name): (Vec<_>, _) = (targets(turn, unit).collect(), rules.unit_name(unit));
    let does = rules.agreeing(unit, "does");
    let fits = targets.len() * ranges(turn, unit).len() <= MOST_SHOTS_OFFERED;
    if fits && targets.len() > 1 && turn.facts.interview.has_shortcuts() {
        let mut ask =
            Ask::new(roster.active(), "SW-12", format!("Whom {does} {name} fire at, and how far?"));
        remind_of_arc(turn, &mut ask, unit);
        return measure(turn, ask, unit, &targets);
    }
    let mut ask = Ask::new(roster.active(), "SW-3", format!("Whom {does} {name} fire at?"));
    remind_of_arc(turn, &mut ask, unit);
    targets.iter().for_each(|&enemy| ask.button(turn.facts.button(roster, enemy), enemy));
    fire_at(turn, unit, turn.facts.interview.choose(ask)?)
}

fn remind_of_arc<T>(turn: &Umpiring, ask: &mut Ask<T>, unit: UnitId) {
    let (unit, options) = (turn.roster.unit(unit), &turn.terms.options);
    if unit.kind.lobs() {
        ask.remind(
            "TOY-5",
            format!("Within {}° of the barrel. It fires over anything.", options.gun_arc),
        );
    } else if unit.form == Form::Unlimbered {
        let (arc, corridor) = (options.gun_arc, turn.facts.rules.shown(options.corridor));
        ask.remind(
            "SW-14",
            format!("Within {arc}° of the barrel, and not passing within {corridor} of a friend."),
        );
    } else {
        ask.remind(
            "SW-13",
            format!("Within {}° of ahead, with no unit in the way.", options.musket_arc),
        );
    }
}

fn ranges(turn: &Umpiring, unit: UnitId) -> Vec<Length> {
    let unit = turn.roster.unit(unit);
    let weapon = if unit.form == Form::Unlimbered { Weapon::Gun } else { Weapon::Muskets(1) };
    weapon.ranges(&turn.terms.options, unit.kind).collect()
}

/// A unit's shot of last turn, with no more men than it has left.
fn last_shot(turn: &Umpiring, unit: UnitId) -> Option<Fire> {
    let (roster, ours) = (&*turn.roster, turn.roster.unit(unit));
    let is_its = |last: &&(UnitId, UnitId, Shot, u32)| last.0 == unit && last.3 + 1 == roster.turn;
    let &(_, target, shot, _) = turn.facts.seen.last_shots.iter().find(is_its)?;
    // TOY-7: its leader may have gone since.
    roster.may_fire_at(unit, target).ok().filter(|()| !shot.is_inspired)?;
    ranges(turn, unit).get(shot.band)?;
    let weapon = match shot.weapon {
        Weapon::Muskets(men) => {
            Weapon::Muskets(men.min(ours.strength()).min(ours.form.most_firers()))
        }
        Weapon::Gun => Weapon::Gun,
    };
    Some((unit, target, Shot { weapon, target: roster.unit(target).as_target(), ..shot }))
}

fn offer_again(turn: &Umpiring, ask: &mut Ask<Tapped>, shots: Vec<Fire>) {
    let rules = turn.facts.rules;
    for &fire @ (unit, target, shot) in &shots {
        let range = rules.shown(ranges(turn, unit)[shot.band]);
        let cover = if shot.in_cover { ", in cover" } else { "" };
        let what = format!("At {}: up to {range}{cover}", rules.unit_name(target));
        ask.button(
            Button::again(&rules.layout.units[unit.index()].name, what),
            Tapped::Again(vec![fire]),
        );
    }
    let nearer = |&(unit, target, shot): &Fire| {
        Some((unit, target, Shot { band: shot.band.checked_sub(1)?, ..shot }))
    };
    let closer: Option<Vec<_>> = shots.iter().map(nearer).collect();
    if shots.len() > 1 {
        ask.button(Button::again("All of those", "As they fired last turn"), Tapped::Again(shots));
    }
    // Lines that are firing usually close in as well.
    if let Some(closer) = closer.filter(|it| !it.is_empty()) {
        let range = |&(unit, _, shot): &Fire| rules.shown(ranges(turn, unit)[shot.band]);
        let ranges: BTreeSet<_> = closer.iter().map(range).collect();
        let button = Button::again("All", format!("But now up to {}", listed(ranges)));
        ask.button(
            Button { label: "All again, from closer".into(), ..button },
            Tapped::Again(closer),
        );
    }
}

fn targets<'a>(turn: &'a Umpiring, unit: UnitId) -> impl Iterator<Item = UnitId> + 'a {
    let roster = &*turn.roster;
    roster.enemies_of(unit).filter(move |&enemy| roster.may_fire_at(unit, enemy).is_ok())
}

fn firer(turn: &Umpiring) -> MayWait<Tapped> {
    let (rules, roster, options) = (turn.facts.rules, &*turn.roster, &turn.terms.options);
    let has_begun =
        roster.units_of(roster.active()).any(|unit| roster.unit(unit).now.fire.is_some());
    let (who, done) = if has_begun { ("who else", "Nobody else") } else { ("who", "Nobody fires") };
    let mut ask = Ask::new(
        roster.active(),
        "SW-3",
        format!("{}: {who} fires?", rules.side_name(roster.active())),
    );
    let (mut repeats, told) = (Vec::new(), rules.options_as_told());
    for id in roster.units_of(roster.active()).filter(|&unit| roster.unit(unit).now.fire.is_none())
    {
        match roster.may_fire(options, id) {
            Ok(()) if targets(turn, id).next().is_some() => {
                let detail = match roster.unit(id).form {
                    Form::Unlimbered => "If it stayed still".into(),
                    _ => format!(
                        "If it moved {} or less",
                        rules.shown(roster.unit(id).kind.firing_move(options))
                    ),
                };
                ask.button(turn.facts.button(roster, id).detail(detail), Tapped::Firer(id));
                repeats.extend(last_shot(turn, id));
            }
            Ok(()) | Err(NoFire::Unarmed) => {}
            Err(why) => {
                let (name, why) = (
                    &rules.layout.units[id.index()].name,
                    refusals::no_fire(&told, roster.unit(id).kind, why),
                );
                ask.warn(why.rule.unwrap_or_default(), format!("{name}: {}", why.text));
            }
        }
    }
    if turn.facts.interview.has_shortcuts() {
        offer_again(turn, &mut ask, repeats);
    }
    ask.button(Button::done(done), Tapped::NobodyElse);
    let is_first = !has_begun && roster.active() == roster.lead;
    if is_first && !ask.is_foregone() && !rules.layout.has_computer() {
        ask.button(Button::done("No side fires"), Tapped::NobodyAtAll);
    }
    turn.facts.interview.choose(ask)
}

pub fn fire_at(turn: &Umpiring, id: UnitId, target: UnitId) -> MayWait<Option<Fire>> {
    let (rules, unit) = (turn.facts.rules, turn.roster.unit(id));
    let theirs = rules.unit_name(target);
    let text = match turn.facts.is_computer(unit.side) {
        true => format!("{} at {theirs}. How far is that?", rules.unit_that(id, "fires")),
        false => format!("How far away {} {theirs}?", rules.agreeing(target, "is")),
    };
    measure(turn, Ask::new(unit.side, "SW-12", text), id, &[target])
}

/// With a button for each of some targets at each range.
fn measure(
    turn: &Umpiring,
    mut ask: Ask<Option<(UnitId, usize)>>,
    id: UnitId,
    targets: &[UnitId],
) -> MayWait<Option<Fire>> {
    let (rules, unit) = (turn.facts.rules, turn.roster.unit(id));
    let wall = Picture::Shelter { kind: TerrainKind::Wall };
    let hidden = if unit.kind.lobs() { ", or it cannot see them" } else { "" };
    let cover = ask.switch(format!("Half of them are in cover{hidden}"), Some(wall), false);
    let reach = rules.shown(turn.terms.options.measure.length(INSPIRES_WITHIN));
    let inspired =
        turn.facts.inspiration(&mut ask, turn.roster, &unit.men().collect::<Vec<_>>(), reach);
    let (most, is_gun) =
        (unit.strength().min(unit.form.most_firers()), unit.form == Form::Unlimbered);
    let man = FigureId::at(unit.figures.start).into();
    let men = (!is_gun).then(|| ask.count("Men who can fire", Some(man), 1..=most, most));
    for &target in targets {
        for (band, range) in ranges(turn, id).into_iter().enumerate() {
            let up_to = format!("Up to {}", rules.shown(range));
            let button = match targets {
                [_] => Button::new(up_to),
                _ => turn.facts.button(turn.roster, target).detail(up_to),
            };
            ask.button(button, Some((target, band)));
        }
    }
    let said = turn.facts.interview.ask(ask.or(Button::new("Too far"), None))?;
    let weapon = men.map_or(Weapon::Gun, |men| Weapon::Muskets(said[men]));
    Ok(said.choice.map(|(target, band)| {
        let plain = Shot::of(unit.kind, weapon, band, turn.roster.unit(target).as_target());
        (
            id,
            target,
            Shot { in_cover: said.is_on(cover), is_inspired: said.is_on(inspired), ..plain },
        )
    }))
}
