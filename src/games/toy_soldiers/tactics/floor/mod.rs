//! How the computer commands real squads. It asks one question to choose a squad's secret order, and one more to carry that out.

pub mod measured;

use crate::games::toy_soldiers::ToySoldiers;
use crate::games::toy_soldiers::rules::troops::Kind;
use crate::games::toy_soldiers::rules::turn::{Going, Order, Orders};
use crate::rules::MayWait;
use crate::rules::floor::{self, Command, Destination, Errand, Look, Manner};
use crate::table::{Length, UnitId};

type Commander<'a> = floor::Commander<'a, ToySoldiers>;

pub struct Target {
    pub squad: UnitId,
    /// If not, only what is lobbed is sent at it.
    pub is_seen: bool,
}

pub fn orders(commander: &Commander) -> MayWait<Orders> {
    let squads = commander.roster.units_of(commander.side);
    squads.map(|squad| Ok((squad, order(commander, squad)?))).collect()
}

fn order(commander: &Commander, squad: UnitId) -> MayWait<Order> {
    let (errand, marks) = (commander.errand(squad), marks(commander, squad));
    if commander.roster.now(squad).locked || far(commander, squad) == Length::ZERO {
        return Ok(Order::Shoot);
    } else if marks.is_empty() || matches!(errand, Errand::Go { is_urgent: true, .. }) {
        return Ok(Order::Move);
    }
    let has_shot = || commander.any(squad, Look::InSight(range(commander, squad)), &marks);
    let shoots = match errand {
        Errand::Stay => true,
        Errand::Go { .. } => commander.waits(squad, [1.2, 1.8, 1.6]) && has_shot()?,
        _ if lobs(commander, squad) && commander.waits(squad, [0.8, 1.2, 1.0]) => true,
        _ => {
            // TS-13: an enemy who walks into view can be shot before he shoots.
            let is_well_placed = commander.eyes.is_in_cover(squad);
            let chances = if is_well_placed { [0.9, 1.3, 1.1] } else { [0.35, 0.5, 0.5] };
            has_shot()? || commander.roster.turn > 1 && commander.waits(squad, chances)
        }
    };
    Ok(if shoots { Order::Shoot } else { Order::Move })
}

/// For a squad with a Move order.
pub fn march(commander: &Commander, squad: UnitId) -> MayWait<Option<Command>> {
    let (roster, errand, far) = (commander.roster, commander.errand(squad), far(commander, squad));
    let (marks, dice) = (marks(commander, squad), |it| roster.melee_dice(roster.men_of(it)) as f64);
    let go = |to, manner| Ok(Some(Command { to, far, manner }));
    match errand {
        Errand::Go { to, .. } => return go(to, Manner::Plain),
        Errand::Survive => return go(Destination::AwayFromEnemy, Manner::IntoCover),
        _ => {}
    }
    let odds = if marks.is_empty() { 0.0 } else { commander.by_character([1.2, 4.0, 2.0]) };
    let weaker = commander.enemies(|enemy| dice(squad) >= dice(enemy) * odds);
    match commander.nearest(squad, Look::Near(far), &weaker)? {
        Some(enemy) => go(Destination::Enemy(enemy), Manner::Charge),
        None if errand == Errand::Stay => Ok(None),
        None => {
            let quarries = if marks.is_empty() { weaker } else { marks };
            go(commander.quarry(errand, &quarries), Manner::IntoCover)
        }
    }
}

pub fn target(commander: &Commander, squad: UnitId) -> MayWait<Option<Target>> {
    let (roster, range, mut marks) =
        (commander.roster, range(commander, squad), marks(commander, squad));
    marks.retain(|&enemy| roster.may_fire_at(squad, enemy).is_ok());
    let has_run = marks.iter().any(|&enemy| roster.now(enemy).moved);
    let look = if has_run { Look::Passing(range) } else { Look::InSight(range) };
    let seen = commander.nearest(squad, look, &marks)?.map(|squad| Target { squad, is_seen: true });
    let biggest = marks.into_iter().max_by_key(|&enemy| roster.unit(enemy).strength());
    let blind =
        biggest.filter(|_| lobs(commander, squad)).map(|squad| Target { squad, is_seen: false });
    Ok(seen.or(blind))
}

fn kinds<'a>(commander: &Commander<'a>, squad: UnitId) -> impl Iterator<Item = &'a Kind> {
    let roster = commander.roster;
    roster.men_of(squad).map(|man| &roster.man(man).kind)
}

/// TOY-3: the enemies that its fire could harm.
fn marks(commander: &Commander, squad: UnitId) -> Vec<UnitId> {
    let harms = |ours: &Kind, theirs| {
        ours.has_gun() && ours.gun_pierces(theirs)
            || ours.bomb().is_some() && ours.bomb_pierces(theirs)
    };
    commander.enemies(|enemy| {
        kinds(commander, enemy)
            .any(|theirs| kinds(commander, squad).any(|ours| harms(ours, theirs)))
    })
}

/// That of its longest weapon, if there is a limit.
fn range(commander: &Commander, squad: UnitId) -> Option<Length> {
    let options = &commander.rules.terms.options;
    let armed = kinds(commander, squad).filter(|kind| kind.has_gun() || kind.bomb().is_some());
    let ranges =
        armed.map(|kind| if kind.has_gun() { kind.gun_range() } else { kind.bomb_range(options) });
    ranges.collect::<Option<Vec<_>>>()?.into_iter().max()
}

/// TS-24: it can hit anyone, anywhere.
fn lobs(commander: &Commander, squad: UnitId) -> bool {
    let options = &commander.rules.terms.options;
    kinds(commander, squad)
        .any(|it| it.bomb().is_some() && it.lobs() && it.bomb_range(options).is_none())
}

fn far(commander: &Commander, squad: UnitId) -> Length {
    commander.roster.allowance(&commander.rules.terms.options, squad, Order::Move, Going::Open)
}
