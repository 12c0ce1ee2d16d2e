//! Placing a target counter: what can be seen and hit from there, and which shot is best.

use serde::{Deserialize, Serialize};

use super::{OnTable, RADIUS, Survey};
use crate::games::toy_soldiers::rules::combat::{self, Cover};
use crate::games::toy_soldiers::rules::turn::{
    Bomb, Counter, Men, NoFire, Note, Turn, attacked_by_blast,
};
use crate::rules::{MayWait, best_of};
use crate::table::{Along, Change, FigureId, Heading, Length, Point, Posts, UnitId};

/// TS-13: where a counter goes, and where any mortar rounds and grenades are sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aim {
    pub target: UnitId,
    pub along: Along,
    /// In the order of the throwers' ids. A grenadier who is not here uses his rifle.
    pub bombs: Vec<(FigureId, Point)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadAim {
    /// It names something that is not there.
    Muddled,
    NoFire(NoFire),
    /// TS-9
    OutOfSight,
    /// TS-24: the disc covers nobody in the target squad.
    Wide(Point),
    /// TS-25
    TooFarToThrow(FigureId, Point),
    /// TS-25
    ThrownBlind(FigureId, Point),
}

/// One of the target's men, and the nearest firer who sees him.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub man: FigureId,
    pub at: Point,
    pub seen_from: Point,
}

/// The shot that an aim gives, if it is legal.
pub fn measure(survey: Survey, squad: UnitId, aim: &Aim) -> Result<Counter, BadAim> {
    let roster = survey.roster;
    let is_thrower = |man| roster.men_of(squad).any(|ours| ours == man) && throws(survey, man);
    let is_sound =
        roster.units_of(roster.side_of(squad).opponent()).any(|enemy| enemy == aim.target)
            && aim.along <= Along::END
            && aim.bombs.is_sorted_by(|a, b| a.0 < b.0)
            && aim.bombs.iter().all(|&(man, _)| is_thrower(man));
    if !is_sound {
        return Err(BadAim::Muddled);
    }
    roster.may_fire_at(squad, aim.target).map_err(BadAim::NoFire)?;
    let targets = survey.posts_along(aim.target, aim.along);
    let bomb = |&(thrower, at): &(FigureId, Point)| {
        measure_bomb(survey, aim.target, &targets, thrower, at)
    };
    let bombs: Vec<_> = aim.bombs.iter().map(bomb).collect::<Result<_, _>>()?;
    let mut riflemen = riflemen(survey, squad, aim);
    let sees = survey.land().sight_between(&riflemen, &targets);
    riflemen.retain(|&mut (_, from)| targets.iter().any(|&(_, at)| sees(from, at)));
    if riflemen.is_empty() && bombs.is_empty() {
        return Err(BadAim::OutOfSight);
    }
    let seen = sightings(survey, &riflemen, &targets);
    Ok(Counter {
        target: aim.target,
        firers: riflemen.iter().map(|&(man, _)| man).collect(),
        exposed: seen.iter().map(|seen| seen.man).collect::<Men>(),
        cover: cover(survey, &seen),
        bombs,
    })
}

pub fn throws(survey: Survey, man: FigureId) -> bool {
    survey.roster.man(man).kind.bomb.is_some()
}

/// The men who fire straight at the target, if they see it.
fn riflemen(survey: Survey, squad: UnitId, aim: &Aim) -> Posts {
    let mut posts = survey.posts(squad);
    posts.retain(|&mut (man, _)| {
        survey.roster.man(man).kind.gun.is_some() && aim.bombs.iter().all(|bomb| bomb.0 != man)
    });
    posts
}

/// TS-16: the targets whom any firer sees, nearest first.
pub fn sightings(
    survey: Survey,
    firers: &[(FigureId, Point)],
    targets: &[(FigureId, Point)],
) -> smallvec::SmallVec<[Sighting; 8]> {
    let sees = survey.land().sight_between(firers, targets);
    let sighting = |&(man, at): &(FigureId, Point)| {
        let seeing = firers.iter().map(|&(_, from)| from).filter(|&from| sees(from, at));
        Some(Sighting { man, at, seen_from: seeing.min_by_key(|from| from.distance(at))? })
    };
    let mut seen: smallvec::SmallVec<_> = targets.iter().filter_map(sighting).collect();
    seen.sort_by_key(|seen: &Sighting| seen.seen_from.distance(seen.at));
    seen
}

/// TS-12: each man's cover is judged from the nearest firer who sees him.
pub fn cover(survey: Survey, seen: &[Sighting]) -> Cover {
    Cover::of_squad(
        survey.options(),
        seen.iter().map(|seen| survey.land().cover(seen.seen_from, seen.at)),
    )
}

/// TS-25, from the edge of the thrower's base (ALL-1).
pub fn throw_length(survey: Survey, thrower: FigureId, at: Point) -> Length {
    survey.at(thrower).distance(at) - RADIUS
}

/// TS-24 and TS-25. `targets` is the target squad as it stood at the counter.
fn measure_bomb(
    survey: Survey,
    target: UnitId,
    targets: &Posts,
    thrower: FigureId,
    at: Point,
) -> Result<Bomb, BadAim> {
    let from = survey.at(thrower);
    let is_under =
        |&(_, man): &(FigureId, Point)| man.within(survey.options().blast_radius() + RADIUS, at);
    let covered = || targets.iter().copied().filter(is_under);
    if covered().next().is_none() {
        return Err(BadAim::Wide(at));
    }
    if survey.roster.man(thrower).kind.has_grenades() {
        if throw_length(survey, thrower, at) > survey.options().grenade_range {
            return Err(BadAim::TooFarToThrow(thrower, at));
        }
        if !covered().any(|(_, man)| survey.land().sees(from, man)) {
            return Err(BadAim::ThrownBlind(thrower, at));
        }
    }
    let under = covered().chain(survey.others(target).filter(is_under));
    Ok(Bomb {
        thrower,
        under: under.map(|(man, at)| (man, survey.land().cover(from, at))).collect(),
    })
}

/// The enemy squads that the roster lets this one fire at.
pub fn targets(survey: Survey<'_>, squad: UnitId) -> impl Iterator<Item = UnitId> {
    let enemies = survey.roster.units_of(survey.roster.side_of(squad).opponent());
    enemies.filter(move |&target| survey.roster.may_fire_at(squad, target).is_ok())
}

pub fn has_shot(survey: Survey, squad: UnitId) -> bool {
    let firers = survey.posts(squad);
    let is_in_sight = |target, along| {
        let men = survey.posts_along(target, along);
        let sees = survey.land().sight_between(&firers, &men);
        men.iter().any(|&(_, at)| firers.iter().any(|&(_, from)| sees(from, at)))
    };
    let has_mortar = firers.iter().any(|&(man, _)| survey.roster.man(man).kind.has_mortar());
    let was_in_sight =
        |target| survey.points_of_move(target, 1).skip(1).any(|along| is_in_sight(target, along));
    targets(survey, squad).any(|target| has_mortar || is_in_sight(target, Along::END))
        || targets(survey, squad).any(was_in_sight)
}

/// The hits that a bomb scores on average, less twice those on the thrower's friends.
fn bomb_worth(survey: Survey, bomb: &Bomb) -> f64 {
    let (options, roster, chance) = (survey.options(), survey.roster, &survey.rules.hit_chance);
    let worth = |(man, cover)| {
        let is_friend = roster.man(man).side == roster.man(bomb.thrower).side;
        chance.of(&combat::in_blast(options, cover)) * if is_friend { -2.0 } else { 1.0 }
    };
    let lands = combat::to_land(options, roster.counters_on(roster.man(bomb.thrower).unit));
    chance.of(&lands) * attacked_by_blast(options, roster, bomb).map(worth).sum::<f64>()
}

/// The hits that a shot scores on average.
pub fn worth(survey: Survey, squad: UnitId, counter: &Counter) -> f64 {
    let pools = survey.roster.pools(survey.options(), squad, counter);
    let direct: f64 = pools.map(|pool| survey.rules.hit_chance.average_hits(&pool)).sum();
    direct.min(counter.exposed.len() as f64)
        + counter.bombs.iter().map(|bomb| bomb_worth(survey, bomb)).sum::<f64>()
}

/// A quick ceiling on the `worth` of any shot at a target. There is none for a squad with bombs.
pub fn worth_at_most(survey: Survey, squad: UnitId, target: UnitId) -> f64 {
    let [firers, exposed] =
        [squad, target].map(|squad| survey.roster.men_of(squad).collect::<Men>());
    if firers.iter().any(|&man| throws(survey, man)) {
        return f64::INFINITY;
    }
    worth(
        survey,
        squad,
        &Counter { target, firers, exposed, cover: Cover::default(), bombs: Vec::new() },
    )
}

/// The best place for one man's bomb, and what it is worth there.
pub fn best_bomb(
    survey: Survey,
    thrower: FigureId,
    target: UnitId,
    along: Along,
) -> Option<(Point, f64)> {
    let (from, targets) = (survey.at(thrower), survey.posts_along(target, along));
    let men = targets.iter().take(12).map(|&(_, at)| at);
    // Beyond a man, a bomb may spare friends; short of him, a grenade may just reach.
    let rim = survey.options().blast_radius().scaled(0.9);
    let about =
        men.clone().flat_map(|at| [at.towards(from, rim), at.towards(from, Length::ZERO - rim)]);
    let worth = |at| {
        Some((at, bomb_worth(survey, &measure_bomb(survey, target, &targets, thrower, at).ok()?)))
    };
    let places = [survey.centre_along(target, along)].into_iter().chain(men).chain(about);
    places.filter_map(worth).reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// A counter at this point, with every bomb that is worth more than its thrower's rifle.
pub fn sensible(survey: Survey, squad: UnitId, target: UnitId, along: Along) -> Aim {
    let bomb = |man: FigureId| {
        let (at, worth) = best_bomb(survey, man, target, along)?;
        let rifle = combat::to_hit(
            survey.options(),
            survey.land().cover(survey.at(man), at),
            survey.roster.counters_on(squad),
        );
        let instead = if survey.roster.man(man).kind.has_mortar() {
            0.0
        } else {
            survey.rules.hit_chance.of(&rifle)
        };
        (worth > instead).then_some((man, at))
    };
    Aim {
        target,
        along,
        bombs: survey
            .roster
            .men_of(squad)
            .filter(|&man| throws(survey, man))
            .filter_map(bomb)
            .collect(),
    }
}

/// The point of a target's move at which it is easiest to hit, and the later of two alike.
pub fn best(survey: Survey, squad: UnitId, target: UnitId) -> Option<(Aim, Counter, f64)> {
    let shot = |&along: &Along, _| {
        let aim = sensible(survey, squad, target, along);
        let counter = measure(survey, squad, &aim).ok()?;
        Some((worth(survey, squad, &counter), (aim, counter)))
    };
    let ceiling = worth_at_most(survey, squad, target);
    let among = |stride| {
        best_of(survey.points_of_move(target, stride).map(|along| (ceiling, along)), f64::MIN, shot)
    };
    among(5).or_else(|| among(1)).map(|(worth, (aim, counter))| (aim, counter, worth))
}

pub fn play(turn: &mut Turn<OnTable>, squad: UnitId, aim: Option<&Aim>) -> MayWait {
    let survey = turn.facts.survey(turn.roster);
    let counter = aim.and_then(|aim| measure(survey, squad, aim).ok());
    if let Some(aim) = aim {
        let (from, at, posts) =
            (survey.centre(squad), survey.centre_along(aim.target, aim.along), survey.posts(squad));
        turn.context.note(|| Note::Marked { squad, from, at, bombs: aim.bombs.clone() });
        turn.facts.table.counters[squad.index()] = aim.along;
        for (figure, post) in posts {
            let change = Change::Face { figure, facing: Heading::between(post, at) };
            turn.context.change(&mut turn.facts.table.placement, change);
        }
    }
    turn.aim(squad, counter)
}
