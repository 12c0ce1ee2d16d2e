//! Declaring fire: who, at whom, how far, and into what cover.

use super::Umpiring;
use crate::games::small_wars::rules::combat::{INSPIRES_WITHIN, Shot, Weapon};
use crate::games::small_wars::rules::troops::Form;
use crate::games::small_wars::rules::turn::NoFire;
use crate::games::small_wars::words::refusals;
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, Picture};
use crate::table::{FigureId, TerrainKind, UnitId};

pub fn declare(turn: &mut Umpiring) -> MayWait {
    let Some(unit) = firer(turn)? else { return turn.hold_fire() };
    let (rules, roster) = (turn.facts.rules, &*turn.roster);
    let mut ask =
        Ask::new(roster.active(), "SW-3", format!("Whom does {} fire at?", rules.unit_name(unit)));
    let options = &turn.terms.options;
    if roster.unit(unit).kind.lobs() {
        ask.remind(
            "TOY-5",
            format!("Within {}° of the barrel. It fires over anything.", options.gun_arc),
        );
    } else if roster.unit(unit).form == Form::Unlimbered {
        let (arc, corridor) = (options.gun_arc, rules.shown(options.corridor));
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
    targets(turn, unit).for_each(|enemy| ask.button(turn.facts.button(roster, enemy), enemy));
    let target = turn.facts.interview.choose(ask)?;
    if let Some(shot) = shot(turn, unit, target)? {
        turn.declare(unit, target, shot);
        turn.finish_if_all_have_declared()?;
    }
    Ok(())
}

fn targets<'a>(turn: &'a Umpiring, unit: UnitId) -> impl Iterator<Item = UnitId> + 'a {
    let roster = &*turn.roster;
    roster.enemies_of(unit).filter(move |&enemy| roster.may_fire_at(unit, enemy).is_ok())
}

fn firer(turn: &Umpiring) -> MayWait<Option<UnitId>> {
    let (rules, roster, options) = (turn.facts.rules, &*turn.roster, &turn.terms.options);
    let has_begun =
        roster.units_of(roster.active()).any(|unit| roster.unit(unit).now.fire.is_some());
    let (who, done) = if has_begun { ("who else", "Nobody else") } else { ("who", "Nobody fires") };
    let mut ask = Ask::new(
        roster.active(),
        "SW-3",
        format!("{}: {who} fires?", rules.side_name(roster.active())),
    );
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
                ask.button(turn.facts.button(roster, id).detail(detail), Some(id));
            }
            Ok(()) | Err(NoFire::Unarmed) => {}
            Err(why) => {
                let (name, why) = (
                    &rules.layout.units[id.index()].name,
                    refusals::no_fire(options, roster.unit(id).kind, why),
                );
                ask.warn(why.rule.unwrap_or_default(), format!("{name}: {}", why.text));
            }
        }
    }
    turn.facts.interview.choose(ask.or(Button::done(done), None))
}

fn shot(turn: &Umpiring, id: UnitId, target: UnitId) -> MayWait<Option<Shot>> {
    let (rules, unit) = (turn.facts.rules, turn.roster.unit(id));
    let mut ask =
        Ask::new(unit.side, "SW-12", format!("How far away is {}?", rules.unit_name(target)));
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
    let ranges = if is_gun { Weapon::Gun } else { Weapon::Muskets(most) }
        .ranges(&turn.terms.options, unit.kind);
    for (band, range) in ranges.enumerate() {
        ask.button(Button::new(format!("Up to {}", rules.shown(range))), Some(band));
    }
    let said = turn.facts.interview.ask(ask.or(Button::new("Too far"), None))?;
    let weapon = men.map_or(Weapon::Gun, |men| Weapon::Muskets(said[men]));
    Ok(said.choice.map(|band| Shot {
        in_cover: said.is_on(cover),
        is_inspired: said.is_on(inspired),
        ..Shot::of(unit.kind, weapon, band, turn.roster.unit(target).as_target())
    }))
}
