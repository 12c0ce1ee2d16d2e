//! The same commander on the screen's table.

use crate::chance::BotRng;
use crate::games::army_guy::View;
use crate::games::army_guy::rules::action::Action;
use crate::games::army_guy::rules::tabletop::Survey;
use crate::games::army_guy::rules::tabletop::aim::{self, Aim};
use crate::games::army_guy::rules::tabletop::walk::{self, Walk};
use crate::games::army_guy::rules::turn::{Declared, Phase};
use crate::rules::at_once;
use crate::rules::floor::{Command, Look, Manner, Measuring};
use crate::scenario::Character;
use crate::table::{FigureId, Heading, Length, Path, Point, Posts, SideId, UnitId};

/// How many ways he is thought of as going, at each distance.
const SPOKES: u32 = 16;
/// A child does not notice less of a man than this percentage.
const GLIMPSE: f64 = 20.0;

pub fn decide(View { survey, side, .. }: View, character: Character, rng: &mut BotRng) -> Action {
    if survey.roster.phase != Phase::Move {
        return Action::Fire { aims: aims(survey, side) };
    }
    let eyes = Measuring { survey, sees, is_in_cover: |_, _| false };
    let (commander, mut ends, mut walks) =
        (eyes.commander(side, character, rng), Posts::new(), Vec::new());
    for unit in survey.roster.units_of(side).filter(|&it| !survey.roster.is_held(it)) {
        let Some(command) = at_once(super::march(&commander, unit)) else { continue };
        for man in survey.roster.men_of(unit) {
            if let Some(walk) = obey(survey, man, command, &ends) {
                ends.push((man, walk.path.end()));
                walks.push(walk);
            }
        }
    }
    walks.sort_by_key(|it| it.man);
    if walks.is_empty() { Action::Finish } else { Action::Move { walks } }
}

/// As `super::FIRE_ORDER` says.
fn aims(survey: Survey, side: SideId) -> Vec<Aim> {
    let (roster, options, mut aims) = (survey.roster, survey.options(), Vec::<Aim>::new());
    let is_gunner = |man| roster.man(man).kind.is_gunner();
    let mut firers: Vec<_> = roster.men_on(side).collect();
    firers.sort_by_key(|&man| !is_gunner(man));
    for firer in firers {
        let choice = |it: &Declared| {
            let others = aims.iter().filter(|other| other.target == it.target);
            let fire: usize = others.map(|it| 1 + usize::from(is_gunner(it.firer))).sum();
            let need = roster.shot(it).need(options, 0).total();
            let is_first = is_gunner(it.target);
            (fire >= 2, !is_first, fire == 0, need, survey.gap(firer, it.target))
        };
        let spares_friends =
            |it: &Declared| it.splashed.iter().all(|&man| roster.has_enemy(side, man));
        let target = aim::open_to(survey, firer)
            .filter(spares_friends)
            .min_by_key(choice)
            .map(|it| it.target);
        aims.extend(target.map(|target| Aim { firer, target, shots: None }));
    }
    aims
}

fn sees(survey: Survey, unit: UnitId, look: Look, enemy: UnitId) -> bool {
    survey.roster.men_of(unit).any(|man| {
        let sees_from = |at, range: Option<Length>| {
            let near = survey
                .roster
                .men_of(enemy)
                .filter(|&it| range.is_none_or(|range| survey.gap(man, it) <= range));
            best_view(survey, man, at, near) > GLIMPSE
        };
        match look {
            Look::InSight(range) => sees_from(survey.at(man), range),
            Look::RoundTheCorner(far) => {
                steps(survey, man, far, &[]).any(|it| sees_from(it.end(), None))
            }
            _ => false,
        }
    })
}

/// The most that he would see of any of some men, from a place.
fn best_view(
    survey: Survey,
    man: FigureId,
    from: Point,
    men: impl Iterator<Item = FigureId>,
) -> f64 {
    let eye = survey.stance_at(man, from, false);
    men.map(|it| survey.land().percentage_seen::<3>(eye, survey.stance(it))).fold(0.0, f64::max)
}

/// Straight moves that he could make, the shortest first.
fn steps<'a>(
    survey: Survey<'a>,
    man: FigureId,
    far: Length,
    ends: &'a [(FigureId, Point)],
) -> impl Iterator<Item = Path> {
    let here = survey.at(man);
    let spokes = move |share: f64| {
        let spoke = |nth| Heading::degrees(f64::from(nth) * 360.0 / f64::from(SPOKES)).ahead();
        (0..SPOKES)
            .map(move |nth| Path::straight(here, here.shifted(spoke(nth) * far.real() * share)))
    };
    [0.49, 0.99]
        .into_iter()
        .flat_map(spokes)
        .filter(move |it| walk::is_within(survey, man, it, far, ends))
}

fn obey(survey: Survey, man: FigureId, command: Command, ends: &Posts) -> Option<Walk> {
    let (roster, here, kind) = (survey.roster, survey.at(man), survey.roster.man(man).kind);
    let (side, far) = (roster.man(man).side, command.far.min(survey.moves(man).run));
    let has_shot = |at: Point, is_prone| {
        let eye = survey.stance_at(man, at, is_prone);
        roster.men_against(side).any(|it| {
            kind.reaches(survey.options(), at.distance(survey.at(it)) - survey.apart(man, it))
                && kind.can_harm(&roster.man(it).kind)
                && survey.land().percentage_seen::<3>(eye, survey.stance(it)) > GLIMPSE
        })
    };
    let is_prone = roster.man(man).is_prone;
    let lying_down = (kind.can_lie_down() && !is_prone)
        .then(|| Walk::on_foot(man, Path::straight(here, here), true));
    let walking =
        |path: Path| (path.length() > Length::ZERO).then(|| Walk::on_foot(man, path, false));
    if command.manner == Manner::ForAShot {
        if has_shot(here, true) {
            return lying_down;
        } else if has_shot(here, is_prone) {
            return None;
        } else if let Some(path) =
            steps(survey, man, far, ends).find(|it| has_shot(it.end(), false))
        {
            return walking(path);
        } else if kind.range(survey.options()).is_none() {
            return lying_down;
        }
    }
    let view = |at| best_view(survey, man, at, roster.men_against(side));
    let way = walk::way(survey, man, &[command.to.point(survey, side, here)?], ends)?;
    let (straight, ahead) =
        (walk::as_far_as(survey, man, &way, far, ends)?, way.cut_to(far * 2).end());
    if command.manner != Manner::OutOfSight || view(straight.end()) == 0.0 {
        return walking(straight);
    }
    let hidden = steps(survey, man, far, ends)
        .filter(|it| it.end().distance(ahead) < here.distance(ahead) && view(it.end()) == 0.0);
    walking(
        hidden
            .min_by_key(|it| it.end().distance(ahead))
            .or((view(here) > 0.0).then_some(straight))?,
    )
}
