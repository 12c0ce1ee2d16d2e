//! ALL-4: friends pass through each other but may not end overlapping, so latecomers shuffle aside.

use glam::DVec2;

use super::march::STOPPING_GAP;
use super::walker::Walker;
use super::{Base, Survey};
use crate::table::{FigureId, Heading, Length, Point, nearest_spot};

/// How far round an enemy a latecomer looks for room, in degrees.
const ROUND: [f64; 14] =
    [15., -15., 30., -30., 45., -45., 60., -60., 75., -75., 90., -90., 105., -105.];
/// How far he looks for room in the open, in half-bases.
const RINGS: u32 = 10;

/// Both sides choose at once. If their choices clash, both choose again.
pub fn settle(survey: Survey, armies: &[Vec<FigureId>; 2], walkers: &mut [Walker]) {
    let mut claimed = armies
        .each_ref()
        .map(|army| army.iter().map(|man| walkers[man.index()].here()).collect::<Vec<_>>());
    let shuffled = loop {
        let chosen = [0, 1].map(|side| shuffle(survey, &armies[side], &claimed[1 - side], walkers));
        if !chosen[0].iter().any(|a| chosen[1].iter().any(|&b| a.overlaps(b))) {
            break chosen;
        }
        claimed.iter_mut().zip(chosen).for_each(|(claimed, chosen)| claimed.extend(chosen));
    };
    let met =
        |base: &Base| walkers[base.figure.index()].met.map(|enemy| walkers[enemy.index()].here());
    let shuffled: Vec<_> = shuffled.iter().flatten().map(|base| (*base, met(base))).collect();
    for (base, enemy) in shuffled {
        let walker = &mut walkers[base.figure.index()];
        walker.at = base.at.vector();
        if let Some(enemy) = enemy.filter(|&enemy| base.touches(enemy)) {
            walker.last_step = base.at.to(enemy.at);
        }
    }
}

/// New places for those of one army who cannot stay where they have stopped.
fn shuffle(survey: Survey, army: &[FigureId], enemies: &[Base], walkers: &[Walker]) -> Vec<Base> {
    let mut arrivals: Vec<_> = army.iter().map(|man| &walkers[man.index()]).collect();
    arrivals.sort_by(|a, b| a.rested.total_cmp(&b.rested));
    let (mut friends, mut late) = (Vec::<Base>::with_capacity(army.len()), Vec::new());
    for walker in arrivals {
        let here = walker.here();
        let fits = || {
            !friends.iter().chain(enemies).any(|&other| here.overlaps(other))
                && survey.land().can_stand(here.kind.build(), here.at)
        };
        if !walker.has_moved() || fits() { friends.push(here) } else { late.push(walker) }
    }
    let settled = friends.len();
    for walker in late {
        let enemy = walker.met.map(|enemy| walkers[enemy.index()].here());
        let at = find_room(survey, walker, enemy, &friends, enemies);
        friends.extend(at.map(|at| Base { at, ..walker.base }));
    }
    friends.split_off(settled)
}

fn find_room(
    survey: Survey,
    walker: &Walker,
    met: Option<Base>,
    friends: &[Base],
    enemies: &[Base],
) -> Option<Point> {
    let (here, land, radius) = (walker.here(), survey.land(), walker.base.kind.radius());
    let is_free = |base: Base| !friends.iter().chain(enemies).any(|&other| base.overlaps(other));
    let turning = walker.trail.end();
    let budget = Length::nearest(walker.left.max(0.0)) + turning.distance(here.at);
    let can_reach = |at: Point| {
        let is_in_the_way = |enemy: &Base| {
            Some(*enemy) != met
                && enemy.at.distance_to_line(here.at, at) < radius + enemy.kind.radius()
        };
        turning.within(budget, at)
            && is_free(Base { at, ..here })
            && land.size().holds(at, radius)
            && land.is_clear(here.kind.build(), here.at, at)
            && !enemies.iter().any(is_in_the_way)
    };
    let beside_enemy = met.and_then(|enemy| {
        let spoke = enemy.at.to(here.at).normalize_or_zero()
            * (radius + enemy.kind.radius() + STOPPING_GAP).real();
        let turned = |degrees: f64| {
            let ahead = Heading::degrees(degrees).ahead();
            enemy.at.shifted(spoke.rotate(DVec2::new(ahead.y, ahead.x)))
        };
        ROUND.into_iter().map(turned).find(|&at| can_reach(at))
    });
    let is_apart = |at| !enemies.iter().any(|&enemy| Base { at, ..here }.touches(enemy));
    let back = -walker.last_step.normalize_or_zero();
    beside_enemy
        .or_else(|| nearest_spot(here.at, back, radius, RINGS, |at| can_reach(at) && is_apart(at)))
        // In a great crush he is pushed back the way that he came, or failing that anywhere.
        .or_else(|| {
            let mut path = walker.trail.clone();
            path.walk_to(here.at);
            let steps = (path.length().real() / radius.real()) as i64;
            let mut behind = (0..=steps).rev().map(|step| path.cut_to(radius * step).end());
            behind.find(|&at| is_free(Base { at, ..here }) && land.can_stand(here.kind.build(), at))
        })
        .or_else(|| survey.room_near(walker.base, is_free))
}
