//! ALL-4: friends pass through each other but may not end overlapping, so latecomers shuffle aside.

use glam::DVec2;

use super::crowd::Crowd;
use super::march::STOPPING_GAP;
use super::walker::Walker;
use super::{Base, Survey};
use crate::table::{Bounds, FigureId, Heading, Length, Path, Point, nearest_spot};

/// How far round an enemy a latecomer looks for room, in degrees.
const ROUND: [f64; 14] =
    [15., -15., 30., -30., 45., -45., 60., -60., 75., -75., 90., -90., 105., -105.];
/// How far he looks for room in the open, in half-bases.
const RINGS: u32 = 10;

/// Someone who cannot stay where he has stopped, with his whole walk to a place that is free, if any is.
type Shuffle = (Base, Option<Path>);

fn end((base, path): &Shuffle) -> Option<Base> {
    path.as_ref().map(|path| Base { at: path.end(), ..*base })
}

/// A man who finds no room at all has not left his place, and the others must make way for him.
pub fn settle(survey: Survey, armies: &[Vec<FigureId>], walkers: &mut [Walker]) {
    let mut shuffles = agree(survey, armies, walkers);
    while shuffles.iter().any(|(_, path)| path.is_none()) {
        for (base, _) in shuffles.iter().filter(|(_, path)| path.is_none()) {
            walkers[base.figure.index()] = Walker::standing(*base);
        }
        shuffles = agree(survey, armies, walkers);
    }
    let walks = shuffles.into_iter().filter_map(|(base, path)| {
        let met = walkers[base.figure.index()].met.map(|enemy| walkers[enemy.index()].here());
        Some((base.figure, path?, met))
    });
    for (figure, path, met) in walks.collect::<Vec<_>>() {
        let walker = &mut walkers[figure.index()];
        (walker.at, walker.trail) = (path.end().vector(), path);
        if let Some(enemy) = met.filter(|&enemy| walker.here().touches(enemy)) {
            walker.last_step = walker.here().at.to(enemy.at);
        }
    }
}

/// The teams choose at once. If their choices clash, all choose again.
fn agree(survey: Survey, armies: &[Vec<FigureId>], walkers: &[Walker]) -> Vec<Shuffle> {
    let here = |army: &Vec<FigureId>| army.iter().map(|man| walkers[man.index()].here()).collect();
    let mut claimed: Vec<Vec<_>> = armies.iter().map(here).collect();
    let teams = || 0..armies.len();
    loop {
        let choose = |team: usize| {
            let enemies = teams().filter(|&it| it != team).flat_map(|it| &claimed[it]);
            shuffle(survey, &armies[team], &enemies.copied().collect(), walkers)
        };
        let chosen: Vec<_> = teams().map(choose).collect();
        let ends = |team: usize| chosen[team].iter().filter_map(end);
        let clashes = |team| {
            let earlier: Crowd = (0..team).flat_map(ends).collect();
            ends(team).any(|base| earlier.overlaps(base))
        };
        if !teams().any(clashes) {
            return chosen.concat();
        }
        claimed.iter_mut().enumerate().for_each(|(team, claimed)| claimed.extend(ends(team)));
    }
}

fn shuffle(survey: Survey, army: &[FigureId], enemies: &Crowd, walkers: &[Walker]) -> Vec<Shuffle> {
    let mut arrivals: Vec<_> = army.iter().map(|man| &walkers[man.index()]).collect();
    arrivals.sort_by(|a, b| a.rested.total_cmp(&b.rested));
    let (mut friends, mut late) = (Crowd::default(), Vec::new());
    for walker in arrivals {
        let here = walker.here();
        let fits = || {
            !friends.overlaps(here)
                && !enemies.overlaps(here)
                && survey.land().can_stand(here.kind.build(), here.at)
        };
        if !walker.has_moved() || fits() { friends.push(here) } else { late.push(walker) }
    }
    let shuffle = |walker: &Walker| {
        let enemy = walker.met.map(|enemy| walkers[enemy.index()].here());
        let shuffle = (walker.base, find_room(survey, walker, enemy, &friends, enemies));
        end(&shuffle).into_iter().for_each(|base| friends.push(base));
        shuffle
    };
    late.into_iter().map(shuffle).collect()
}

fn find_room(
    survey: Survey,
    walker: &Walker,
    met: Option<Base>,
    friends: &Crowd,
    enemies: &Crowd,
) -> Option<Path> {
    let (here, land, radius) = (walker.here(), survey.land(), walker.base.kind.radius());
    // He ends near his trail, so in a great battle most figures are nothing to him.
    let trail = Bounds::round(walker.trail.points().iter().copied().chain([here.at]));
    let reach = radius * i64::from(RINGS + 2) + met.map_or(radius, |it| it.kind.radius()) * 2;
    let is_free = |base: Base| !friends.overlaps(base) && !enemies.overlaps(base);
    let enemies: Vec<_> = enemies.near(trail.grown(reach)).copied().collect();
    let turning = walker.trail.end();
    let budget = Length::nearest(walker.left.max(0.0)) + turning.distance(here.at);
    let can_reach = |at: Point| {
        let is_in_the_way = |enemy: &Base| {
            let blocks = |from| enemy.at.distance_to_line(from, at) < radius + enemy.kind.radius();
            Some(*enemy) != met && blocks(here.at)
                || enemy.at == survey.at(enemy.figure) && blocks(turning)
        };
        turning.within(budget, at)
            && is_free(Base { at, ..here })
            && land.size().holds(at, radius)
            && land.is_clear(here.kind.build(), turning, at)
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
    let aside = beside_enemy
        .or_else(|| nearest_spot(here.at, back, radius, RINGS, |at| can_reach(at) && is_apart(at)));
    let mut path = walker.trail.clone();
    path.walk_to(aside.unwrap_or(here.at));
    if aside.is_some() {
        return Some(path);
    }
    // In a great crush he is pushed back the way that he came.
    let steps = (path.length().real() / radius.real()) as i64;
    (0..=steps).rev().map(|step| path.cut_to(radius * step)).find(|path| {
        is_free(Base { at: path.end(), ..here }) && land.can_stand(here.kind.build(), path.end())
    })
}
