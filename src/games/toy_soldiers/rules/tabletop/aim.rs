//! Placing a target counter: what can be seen and hit from there, and which shot is best.

use serde::{Deserialize, Serialize};

use super::{OnTable, Survey};
use crate::games::toy_soldiers::rules::combat::{self, Cover};
use crate::games::toy_soldiers::rules::troops::INSPIRING_REACH;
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
    /// TOY-1
    OutOfRange,
    /// TOY-3
    Armoured,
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
    let is_sound = roster.units_against(roster.side_of(squad)).any(|enemy| enemy == aim.target)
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
    let sight = survey.land().sight_between(places(&riflemen), places(&targets));
    riflemen.retain(|&mut firer| {
        sight.as_ref().is_some_and(|sight| {
            let has_shot = |&man: &(FigureId, Point)| {
                sight.sees(firer.1, man.1) && bears_on(survey, firer, man)
            };
            !sight.surely_hides(firer.1, &targets) && targets.iter().any(has_shot)
        })
    });
    if riflemen.is_empty() && bombs.is_empty() {
        return Err(why_no_shot(survey, squad, aim, &targets));
    }
    let seen = sightings(survey, &riflemen, &targets);
    Ok(Counter {
        target: aim.target,
        firers: riflemen.iter().map(|&(man, _)| man).collect(),
        exposed: seen.iter().map(|seen| seen.man).collect::<Men>(),
        cover: cover(survey, &seen),
        bombs,
        is_inspired: is_inspired(survey, squad),
    })
}

fn places(men: &[(FigureId, Point)]) -> impl Iterator<Item = Point> + Clone {
    men.iter().map(|&(_, at)| at)
}

/// TOY-7
pub fn is_inspired(survey: Survey, squad: UnitId) -> bool {
    survey.is_inspired(survey.roster.side_of(squad), survey.roster.men_of(squad), INSPIRING_REACH)
}

/// TOY-1 and TOY-3: a man whom the firer sees is within his gun's range, and has no armour that stops it.
fn bears_on(survey: Survey, firer: (FigureId, Point), target: (FigureId, Point)) -> bool {
    let [ours, theirs] = [firer, target].map(|(man, _)| &survey.roster.man(man).kind);
    ours.gun_pierces(theirs) && is_within(survey, ours.gun_range(), firer, target)
}

fn is_within(
    survey: Survey,
    range: Option<Length>,
    (firer, from): (FigureId, Point),
    (target, at): (FigureId, Point),
) -> bool {
    range.is_none_or(|range| from.within(range + survey.apart(firer, target), at))
}

/// The reason that came nearest to being a shot.
fn why_no_shot(survey: Survey, squad: UnitId, aim: &Aim, targets: &Posts) -> BadAim {
    let (firers, kind) = (survey.posts(squad), |man| &survey.roster.man(man).kind);
    if firers.iter().chain(targets).all(|&(man, _)| kind(man).is_plain() && kind(man).armour() == 0)
    {
        return BadAim::OutOfSight;
    }
    let lines = firers.iter().flat_map(|&firer| targets.iter().map(move |&target| (firer, target)));
    let is_fired = |man| kind(man).has_gun() || kind(man).bomb().is_some() && !kind(man).lobs();
    let hindrance = |(firer, target): ((FigureId, Point), (FigureId, Point))| {
        let (ours, theirs) = (kind(firer.0), kind(target.0));
        let is_plain = ours.is_plain() && theirs.armour() == 0
            || aim.bombs.iter().any(|bomb| bomb.0 == firer.0);
        if is_plain || !is_fired(firer.0) || !survey.land().sees(firer.1, target.1) {
            None
        } else if !is_within(survey, ours.gun_range(), firer, target) {
            Some(BadAim::OutOfRange)
        } else {
            (!ours.gun_pierces(theirs)).then_some(BadAim::Armoured)
        }
    };
    lines
        .filter_map(hindrance)
        .max_by_key(|why| *why == BadAim::Armoured)
        .unwrap_or(BadAim::OutOfSight)
}

pub fn throws(survey: Survey, man: FigureId) -> bool {
    survey.roster.man(man).kind.bomb().is_some()
}

/// The men who fire straight at the target, if they see it.
fn riflemen(survey: Survey, squad: UnitId, aim: &Aim) -> Posts {
    let mut posts = survey.posts(squad);
    posts.retain(|&mut (man, _)| {
        survey.roster.man(man).kind.has_gun() && aim.bombs.iter().all(|bomb| bomb.0 != man)
    });
    posts
}

/// TS-16: the targets whom any firer sees and could harm, nearest first.
pub fn sightings(
    survey: Survey,
    firers: &[(FigureId, Point)],
    targets: &[(FigureId, Point)],
) -> smallvec::SmallVec<[Sighting; 8]> {
    let sight = survey.land().sight_between(places(firers), places(targets));
    let sighting = |&(man, at): &(FigureId, Point)| {
        let sight = sight.as_ref().filter(|sight| !sight.surely_hides(at, firers))?;
        let has_shot = |firer: (FigureId, Point)| {
            sight.sees(firer.1, at) && bears_on(survey, firer, (man, at))
        };
        let range = |firer: &(FigureId, Point)| (firer.1.whole() - at.whole()).length_squared();
        // The nearest of all usually has the shot, and then no other need be asked.
        let nearest = firers.iter().copied().min_by_key(range).filter(|&it| has_shot(it));
        let (_, seen_from) = nearest.or_else(|| {
            firers.iter().fold(None, |best, firer| {
                let is_nearer = best.is_none_or(|best| range(firer) < range(&best));
                if is_nearer && has_shot(*firer) { Some(*firer) } else { best }
            })
        })?;
        Some(Sighting { man, at, seen_from })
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
    survey.at(thrower).distance(at) - survey.radius(thrower)
}

/// TS-24 and TS-25. `targets` is the target squad as it stood at the counter.
fn measure_bomb(
    survey: Survey,
    target: UnitId,
    targets: &Posts,
    thrower: FigureId,
    at: Point,
) -> Result<Bomb, BadAim> {
    let (from, kind) = (survey.at(thrower), &survey.roster.man(thrower).kind);
    let radius = kind.blast_radius(survey.options());
    let is_under =
        |&(man, there): &(FigureId, Point)| there.within(radius + survey.radius(man), at);
    let covered = || targets.iter().copied().filter(is_under);
    if covered().next().is_none() {
        return Err(BadAim::Wide(at));
    }
    if kind
        .bomb_range(survey.options())
        .is_some_and(|range| throw_length(survey, thrower, at) > range)
    {
        return Err(BadAim::TooFarToThrow(thrower, at));
    }
    if !kind.lobs() && !covered().any(|(_, man)| survey.land().sees(from, man)) {
        return Err(BadAim::ThrownBlind(thrower, at));
    }
    if !covered().any(|(man, _)| kind.bomb_pierces(&survey.roster.man(man).kind)) {
        return Err(BadAim::Armoured);
    }
    let under = covered().chain(survey.others(target).filter(is_under));
    Ok(Bomb {
        thrower,
        under: under.map(|(man, at)| (man, survey.land().cover(from, at))).collect(),
    })
}

/// The enemy squads that the roster lets this one fire at.
pub fn targets(survey: Survey<'_>, squad: UnitId) -> impl Iterator<Item = UnitId> {
    let enemies = survey.roster.units_against(survey.roster.side_of(squad));
    enemies.filter(move |&target| survey.roster.may_fire_at(squad, target).is_ok())
}

pub fn has_shot(survey: Survey, squad: UnitId) -> bool {
    let firers = survey.posts(squad);
    let lobs = firers.iter().any(|&(man, _)| survey.roster.man(man).kind.lobs());
    let can_hit = |target, along| {
        let men = survey.posts_along(target, along);
        let sight = survey.land().sight_between(places(&firers), places(&men));
        let sees = |from, to| sight.as_ref().is_some_and(|sight| sight.sees(from, to));
        let threatens = |firer: (FigureId, Point), man: (FigureId, Point)| {
            let (kind, options) = (&survey.roster.man(firer.0).kind, survey.options());
            let reach = || kind.bomb_range(options).map(|range| range + kind.blast_radius(options));
            kind.has_gun() && sees(firer.1, man.1) && bears_on(survey, firer, man)
                || kind.bomb().is_some()
                    && kind.bomb_pierces(&survey.roster.man(man.0).kind)
                    && is_within(survey, reach(), firer, man)
                    && (kind.lobs() || sees(firer.1, man.1))
        };
        let is_hidden = |at| sight.as_ref().is_none_or(|sight| sight.surely_hides(at, &firers));
        let mut open = men.iter().filter(|man| lobs || !is_hidden(man.1));
        open.any(|&man| firers.iter().any(|&firer| threatens(firer, man)))
    };
    let could_hit = |target| {
        survey.roster.now(target).moved
            && (lobs || !is_hidden_throughout(survey, &firers, target))
            && Along::every(1).skip(1).any(|along| can_hit(target, along))
    };
    targets(survey, squad).any(|target| can_hit(target, Along::END))
        || targets(survey, squad).any(could_hit)
}

/// A quick proof, which often works, that nobody sees any point of a target's move.
fn is_hidden_throughout(survey: Survey, firers: &Posts, target: UnitId) -> bool {
    let mut passed = smallvec::SmallVec::<[Point; 16]>::new();
    for man in survey.roster.men_of(target) {
        match &survey.table.trails[man.index()] {
            Some(trail) => passed.extend_from_slice(trail.points()),
            None => passed.push(survey.at(man)),
        }
    }
    survey.land().sight_between(places(firers), passed.iter().copied()).is_none()
}

/// The hits that a bomb scores on average, less twice those on the thrower's friends.
fn bomb_worth(survey: Survey, bomb: &Bomb) -> f64 {
    let (options, roster, chance) = (survey.options(), survey.roster, &survey.rules.hit_chance);
    let worth = |(man, cover)| {
        let is_friend = !roster.are_enemies(roster.man(man).side, roster.man(bomb.thrower).side);
        chance.of(&combat::in_blast(options, cover)) * if is_friend { -2.0 } else { 1.0 }
    };
    let lands =
        roster.to_land(options, bomb.thrower, is_inspired(survey, roster.man(bomb.thrower).unit));
    chance.of(&lands) * attacked_by_blast(options, roster, bomb).map(worth).sum::<f64>()
}

/// The hits that a shot scores on average.
pub fn worth(survey: Survey, squad: UnitId, counter: &Counter) -> f64 {
    let pools = survey.roster.pools(survey.options(), squad, counter);
    let direct: f64 = pools.map(|pool| survey.rules.hit_chance.average_hits(&pool)).sum();
    direct.min(survey.roster.lives_of(counter.exposed.iter().copied()) as f64)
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
        &Counter {
            target,
            firers,
            exposed,
            cover: Cover::default(),
            bombs: Vec::new(),
            is_inspired: is_inspired(survey, squad),
        },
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
    let rim = survey.roster.man(thrower).kind.blast_radius(survey.options()).scaled(0.9);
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
        let kind = &survey.roster.man(man).kind;
        let can_harm = |enemy| kind.gun_pierces(&survey.roster.man(enemy).kind);
        let instead = if kind.has_gun() && survey.roster.men_of(target).any(can_harm) {
            survey.rules.hit_chance.of(&combat::aimed_by(kind, false, rifle))
                * f64::from(kind.dice(survey.options(), false))
                / f64::from(survey.options().rifle_dice)
        } else {
            0.0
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
    if is_hidden_throughout(survey, &survey.posts(squad), target) {
        return None;
    }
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
