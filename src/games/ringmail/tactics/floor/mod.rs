//! How the computer commands real knights. The table of who beats whom tells it most of what it needs.

pub mod measured;

use crate::games::ringmail::Ringmail;
use crate::games::ringmail::rules::combat::{Effect, Match, Shot};
use crate::games::ringmail::rules::troops::Kind;
use crate::games::ringmail::rules::turn::{Feat, Missile};
use crate::rules::MayWait;
use crate::rules::floor::{self, Command, Destination, Errand, Look, Manner};
use crate::table::{FigureId, PieceId, UnitId};

type Commander<'a> = floor::Commander<'a, Ringmail>;

/// None if it stands. `breached` are the gates and walls that are down.
pub fn march(
    commander: &Commander,
    unit: UnitId,
    breached: &[PieceId],
) -> MayWait<Option<Command>> {
    let (roster, terms, errand) =
        (commander.roster, &commander.rules.terms, commander.errand(unit));
    let (options, ours) = (&terms.options, kind(commander, unit));
    let movers =
        roster.men_of(unit).filter(|&man| roster.has(commander.side, man) && roster.obeys(man));
    let Some(far) = movers.map(|man| roster.allowance(terms, man)).min() else { return Ok(None) };
    let go = |to, manner| Ok(Some(Command { to, far, manner }));
    let those = |result| {
        commander.enemies(|it| {
            kind(commander, it).is_troop() && ours.against(kind(commander, it), options) == result
        })
    };
    let [prey, equals, threats] = [Match::Wins, Match::Check, Match::Loses].map(those);
    let is_besieged = terms.defender.is_some_and(|it| !roster.are_enemies(it, commander.side));
    match (errand, way_in(commander, breached)) {
        _ if !ours.is_troop() || is_besieged && breached.is_empty() => return Ok(None),
        // RM-19: foot can force a gate, and horse can only wait for them.
        (_, Some(gate)) if !ours.shoots() => {
            return if ours.is_foot() {
                go(Destination::Piece(gate), Manner::Charge)
            } else {
                Ok(None)
            };
        }
        (Errand::Go { to, is_urgent }, None) => {
            let on_the_way = if is_urgent || ours.shoots() { &[][..] } else { &prey };
            return match commander.nearest(unit, Look::Near(far), on_the_way)? {
                Some(enemy) => go(Destination::Enemy(enemy), Manner::Charge),
                None => go(to, Manner::Plain),
            };
        }
        (Errand::Hunt(enemy), None) if !threats.contains(&enemy) && !ours.shoots() => {
            return go(Destination::Enemy(enemy), Manner::Charge);
        }
        (Errand::Survive, _) => return go(Destination::AwayFromEnemy, Manner::Plain),
        _ => {}
    }
    let marks = marks(commander, ours, false);
    // One who casts spells has had a question already.
    let has_spare_question = ours.missiles().next().is_none();
    if ours.shoots() && !marks.is_empty() {
        let reach = threats
            .iter()
            .map(|&it| kind(commander, it).allowance(options))
            .max()
            .unwrap_or_default();
        return if has_spare_question && commander.any(unit, Look::Near(reach), &threats)? {
            go(Destination::AwayFromEnemy, Manner::Plain)
        } else if errand == Errand::Stay
            || commander.any(unit, Look::InSight(Some(ours.bow_range(options))), &marks)?
        {
            Ok(None)
        } else {
            go(Destination::Enemy(marks[0]), Manner::Plain)
        };
    }
    if let Some(enemy) = commander.nearest(unit, Look::Near(far), &prey)? {
        return go(Destination::Enemy(enemy), Manner::Charge);
    }
    // Those who have someone to fear hang back, and let their friends deal with him.
    let waits = if threats.is_empty() { [0.0, 0.25, 0.2] } else { [1.1, 2.0, 1.7] };
    let is_waiting = errand == Errand::Stay || commander.waits(unit, waits);
    let is_worth_it = |enemy: &UnitId| {
        prey.is_empty() || errand == Errand::Stay || kind(commander, *enemy).shoots()
    };
    let rivals: Vec<_> =
        equals.iter().copied().filter(|it| has_spare_question && is_worth_it(it)).collect();
    if let Some(enemy) = commander.nearest(unit, Look::Near(far), &rivals)? {
        return go(Destination::Enemy(enemy), Manner::Charge);
    }
    let quarries =
        [prey, equals, threats].into_iter().find(|it| !it.is_empty()).unwrap_or_default();
    match quarries.into_iter().max_by_key(|&it| roster.unit(it).strength()) {
        Some(enemy) if !is_waiting => go(Destination::Enemy(enemy), Manner::Charge),
        _ => Ok(None),
    }
}

/// RM-11: the enemies whom a kind can hurt with arrows, the best first.
pub fn marks(commander: &Commander, shooter: Kind, flanking: bool) -> Vec<UnitId> {
    let options = &commander.rules.terms.options;
    let effect =
        |unit, flanking| Shot { shooter, target: kind(commander, unit), flanking }.effect(options);
    let mut marks = commander
        .enemies(|it| kind(commander, it).is_troop() && effect(it, flanking) != Effect::Nothing);
    marks.sort_by_key(|&it| {
        std::cmp::Reverse((effect(it, false), kind(commander, it).cost(options)))
    });
    marks
}

/// What a figure does in the Engine phase, and for a missile, what at.
pub fn feat(
    commander: &Commander,
    figure: FigureId,
    breached: &[PieceId],
) -> MayWait<Option<(Feat, Option<Destination>)>> {
    let (roster, terms, man) =
        (commander.roster, &commander.rules.terms, commander.roster.man(figure));
    let is_left = |feat: &Feat| !feat.power(man.kind).is_some_and(|power| man.has_spent(power));
    let Some(missile) = man.kind.missiles().find(|&it| is_left(&Feat::Throw(it))) else {
        let dearest = roster
            .restorable(terms, commander.side)
            .max_by_key(|&it| terms.kind(it).cost(&terms.options));
        let deed = dearest.filter(|_| man.kind.does_deeds()).map(Feat::Restore).filter(is_left);
        return Ok(deed.map(|deed| (deed, None)));
    };
    let (least, most) = man.kind.throws(&terms.options, missile);
    let look = if missile == Missile::Stone {
        Look::Between(least, most)
    } else {
        Look::InSight(Some(most))
    };
    let at = match way_in(commander, breached).filter(|_| missile == Missile::Stone) {
        Some(gate) => Some(Destination::Piece(gate)),
        None => {
            let marks = commander.enemies(|it| {
                kind(commander, it).is_troop() && man.kind.can_smash(kind(commander, it))
            });
            commander.nearest(man.unit, look, &marks)?.map(Destination::Enemy)
        }
    };
    Ok(at.map(|at| (Feat::Throw(missile), Some(at))))
}

/// RM-18: for a besieger who is still shut out, a gate or else a weak wall.
fn way_in(commander: &Commander, breached: &[PieceId]) -> Option<PieceId> {
    let is_theirs = |owner| commander.roster.are_enemies(owner, commander.side);
    let walls =
        commander.rules.landscape.castle.iter().filter(|it| it.can_fall() && is_theirs(it.owner));
    let is_shut_out = commander.rules.terms.defender.is_some() && breached.is_empty();
    walls.min_by_key(|it| !it.is_gate()).filter(|_| is_shut_out).map(|it| it.piece)
}

/// A unit of several kinds is taken for its first figure's.
fn kind(commander: &Commander, unit: UnitId) -> Kind {
    let roster = commander.roster;
    roster.men_of(unit).next().map_or(roster.unit(unit).kind, |man| roster.man(man).kind)
}
