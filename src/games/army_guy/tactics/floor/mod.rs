//! How the computer commands real men. A whole unit has one order to move, and all fire by one rule.

pub mod measured;

use crate::games::army_guy::ArmyGuy;
use crate::rules::MayWait;
use crate::rules::floor::{self, Command, Destination, Errand, Look, Manner};
use crate::table::{Length, UnitId};

type Commander<'a> = floor::Commander<'a, ArmyGuy>;

/// Only people can see who has a shot, so it gives them its rule for choosing.
pub const FIRE_ORDER: &str = "Its men shoot at a gunner if they can, or else at whoever shows most. Two of them, or one gunner, are enough for each target.";
/// For a unit with such a man, when the rest are told to get a shot.
pub const CLOSING_ORDER: &str = " A man who is out of range goes towards the nearest enemy.";

/// None if it stays still.
pub fn march(commander: &Commander, unit: UnitId) -> MayWait<Option<Command>> {
    let (roster, options, errand) =
        (commander.roster, &commander.rules.terms.options, commander.errand(unit));
    let kinds = |unit| roster.men_of(unit).map(|man| roster.man(man).kind);
    let mobile = kinds(unit).map(|kind| kind.moves(options)).filter(|it| it.run > Length::ZERO);
    let Some(moves) = mobile.min_by_key(|it| it.run) else { return Ok(None) };
    let go = |to, far, manner| Ok(Some(Command { to, far, manner }));
    let marks = commander
        .enemies(|enemy| kinds(enemy).any(|it| kinds(unit).any(|ours| ours.can_harm(&it))));
    let ranges: Option<Vec<_>> = kinds(unit).map(|kind| kind.range(options)).collect();
    let range = ranges.and_then(|it| it.into_iter().max());
    // AG-6
    let may_fire = roster.turn > options.quiet_rounds.into();
    // AG-12: even after a walk, whoever fires first has the better of it.
    let step = if errand == Errand::Stay { moves.short } else { moves.walk };
    let has_shot = || -> MayWait<bool> {
        Ok(commander.any(unit, Look::InSight(range), &marks)?
            || range.is_none() && commander.any(unit, Look::RoundTheCorner(step), &marks)?)
    };
    let quarry = commander.quarry(errand, &marks);
    let is_hasty = may_fire && commander.by_character([true, false, false]);
    let far = if is_hasty { moves.run } else { moves.walk };
    match errand {
        Errand::Go { to, is_urgent: true } => go(to, moves.run, Manner::Plain),
        Errand::Survive => go(Destination::AwayFromEnemy, moves.run, Manner::OutOfSight),
        _ if may_fire && has_shot()? => go(Destination::NearestEnemy, step, Manner::ForAShot),
        Errand::Stay => Ok(None),
        Errand::Go { to, .. } => go(to, moves.run, Manner::Plain),
        _ if range.is_some() => go(quarry, moves.run, Manner::Plain),
        _ if may_fire && commander.waits(unit, [0.1, 0.5, 0.35]) => Ok(None),
        // Men who kept out of sight for ever would never find the enemy.
        _ if commander.waits(unit, [2.0; 3]) => go(quarry, far, Manner::OutOfSight),
        _ => go(quarry, far, Manner::Plain),
    }
}
