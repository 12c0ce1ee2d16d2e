//! Where the sergeant sends each figure: after an enemy that he beats, or to wait where it is safe.

use std::cmp::Reverse;

use glam::DVec2;

use super::appraise::{Appraisal, Chase};
use super::siege::Siege;
use crate::chance::BotRng;
use crate::games::ringmail::View;
use crate::games::ringmail::rules::objective::TREASURE;
use crate::games::ringmail::rules::tabletop::{Base, Survey, plan};
use crate::games::ringmail::rules::troops::INCH;
use crate::games::ringmail::rules::turn::{Missile, Order, Orders};
use crate::rules::{Aim, Evaluation, Feature, Task, Tasks};
use crate::table::{FigureId, Heading, Point};

/// The most figures that he sends for the treasure.
const FETCHERS: usize = 3;
/// The places that he thinks of walking to: degrees off the way to his quarry, and a share of his move.
const WALKS: [(f64, f64); 9] = [
    (0., 0.),
    (0., 0.5),
    (0., 1.),
    (30., 1.),
    (-30., 1.),
    (100., 0.7),
    (-100., 0.7),
    (180., 0.5),
    (180., 1.),
];

pub fn orders(
    view: View,
    figures: &[FigureId],
    evaluation: &Evaluation,
    rng: &mut BotRng,
) -> Orders {
    let survey = view.survey;
    let siege = Siege::of(survey, view.side);
    let mut orders = siege.as_ref().map_or_else(Orders::new, |siege| siege.orders(figures));
    orders.extend(treasure_party(survey, figures, &orders));
    let is_free = |figure: &&FigureId| orders.iter().all(|(other, _)| other != *figure);
    let mut rest: Vec<_> =
        figures.iter().filter(is_free).map(|&figure| survey.base(figure)).collect();
    let mut appraisal = Appraisal::new(survey, view.side, evaluation, |enemy| {
        siege.as_ref().is_none_or(|siege| siege.can_reach(enemy))
    });
    // The fastest choose first, and of those the nearest to the enemy.
    let enemy =
        Point::middle(survey.bases_against(view.side).map(|foe| foe.at)).unwrap_or_default();
    rest.sort_by_cached_key(|man| {
        let by_lot = 1.0 + 0.02 * evaluation.lot(man.figure.index());
        (Reverse(survey.allowance(man.figure)), man.at.distance(enemy).scaled(by_lot))
    });
    let tasks = Tasks::of(survey, view.side, INCH * 9);
    for man in rest {
        let task = tasks.for_figure(man.figure).and_then(|task| {
            let urgency = evaluation.worth([(Feature::ToGoal, task.urgency)]);
            carry_out(survey, man, Task { urgency, ..task })
        });
        let order = if task.is_some() {
            task
        } else if man.kind.is_troop() {
            order(&mut appraisal, man, rng)
        } else {
            bring_up(survey, man)
        };
        orders.extend(order.map(|order| (man.figure, order)));
    }
    orders
}

/// RM-17: the carrier goes home, or the quickest to get there go and fetch it.
fn treasure_party(survey: Survey, figures: &[FigureId], given: &Orders) -> Orders {
    let Some(treasure) = survey.loose(TREASURE) else {
        let carrier = survey.roster.carrier(TREASURE).filter(|carrier| figures.contains(carrier));
        return carrier
            .map(|figure| (figure, plan::go(survey, figure, survey.camp(survey.side(figure)))))
            .into_iter()
            .collect();
    };
    // A horseman who carries it is slow, and a sure mark for any archer.
    let is_fit = |figure: &FigureId| {
        survey.kind(*figure).is_troop() && given.iter().all(|(other, _)| other != figure)
    };
    let mut fit: Vec<_> = figures.iter().copied().filter(is_fit).collect();
    let turns = |&figure: &FigureId| {
        let turns =
            survey.at(figure).distance(treasure).real() / survey.allowance(figure).real().max(1.0);
        turns + if survey.kind(figure).is_foot() { 0.0 } else { 2.0 }
    };
    fit.sort_by(|a, b| turns(a).total_cmp(&turns(b)));
    let party = FETCHERS.min(fit.len().div_ceil(6));
    fit.into_iter().take(party).map(|figure| (figure, plan::go(survey, figure, treasure))).collect()
}

/// None if he does best to fight as he would with no goal.
fn carry_out(
    survey: Survey,
    man: Base,
    Task { aim, to, near_enough, urgency }: Task,
) -> Option<Order> {
    let (figure, stride) = (man.figure, survey.allowance(man.figure));
    let is_there = man.at.within(near_enough, to);
    let go = || if is_there { Order::Hold } else { plan::go(survey, figure, to) };
    let foes = || survey.enemies(figure).filter(|foe| foe.kind.is_troop());
    let is_near = |foe: Base| man.is_within(stride, foe);
    match aim {
        Aim::Reach(_) | Aim::Survive => Some(go()),
        _ if survey.is_engaged(figure) => None,
        Aim::Hunt(unit) => {
            let quarry = survey.roster.men_of(unit).min_by_key(|&it| man.gap(survey.base(it)))?;
            let is_in_the_way = |foe: Base| is_near(foe) && !is_near(survey.base(quarry));
            let is_free = !man.kind.shoots() && (urgency > 1.5 || !foes().any(is_in_the_way));
            is_free.then(|| plan::pursue(survey, figure, &[], quarry))
        }
        Aim::Hold(_) if is_there => {
            let is_rival = |foe: Base| foe.reaches(near_enough * 2, to);
            (!foes().any(is_rival)).then_some(Order::Hold)
        }
        Aim::Hold(_) => (urgency > 2.0 || !foes().any(is_near)).then(go),
        Aim::Bar(_) | Aim::Wait => (!foes().any(|foe| man.is_within(stride * 2, foe))).then(go),
    }
}

/// An engine shoots straighter from nearer.
fn bring_up(survey: Survey, engine: Base) -> Option<Order> {
    let foe = survey
        .enemies(engine.figure)
        .min_by_key(|foe| engine.at.to(foe.at).length_squared() as i64)?;
    let is_far =
        !engine.is_within(engine.kind.throws(survey.options(), Missile::Stone).1.scaled(0.4), foe);
    is_far.then(|| plan::go(survey, engine.figure, foe.at))
}

fn order(appraisal: &mut Appraisal, man: Base, rng: &mut BotRng) -> Option<Order> {
    let (survey, evaluation) = (appraisal.survey, appraisal.evaluation);
    let outlook = appraisal.outlook(man);
    let Chase { quarry, worth, end, needs_flank } = outlook.best_chase()?;
    let (ahead, allowance) =
        (man.at.to(quarry.at).normalize_or(DVec2::Y), survey.allowance(man.figure).real());
    let walk = |(degrees, share): (f64, f64)| {
        let turn = Heading::degrees(degrees).ahead();
        let step = ahead.rotate(DVec2::new(turn.y, turn.x)) * allowance * share;
        let at = survey.land().size().clamp(man.at.shifted(step), man.kind.radius());
        // To walk as far as the quarry is to chase him.
        (step.dot(ahead) < man.gap(quarry).real()).then(|| {
            (
                outlook.standing(at, quarry) + evaluation.toss_up(rng)
                    - 0.7 * evaluation[Feature::TossUp],
                at,
            )
        })
    };
    let best_walk = WALKS.into_iter().filter_map(walk).max_by(|a, b| a.0.total_cmp(&b.0));
    drop(outlook);
    let (mut order, at) = match best_walk {
        Some((better, at)) if better > worth && !must_go_round(survey, man, quarry) => {
            appraisal.post(at);
            (plan::go(survey, man.figure, at), at)
        }
        _ => {
            appraisal.send(man, quarry, end);
            let round = needs_flank.then(|| flank_of(survey, man, quarry)).flatten();
            (plan::pursue(survey, man.figure, round.as_slice(), quarry.figure), end)
        }
    };
    let Order::March { quarry, facing, .. } = &mut order else { return Some(order) };
    *facing = appraisal.guard(Base { at, ..man });
    (at != man.at || quarry.is_some() || facing.is_some()).then_some(order)
}

/// Places are weighed by straight distances, which mislead when the way round is a move longer.
/// A siege has its own plan, and a bow that sees its mark needs no way to him.
fn must_go_round(survey: Survey, man: Base, quarry: Base) -> bool {
    let land = survey.land();
    let too_long = man.at.distance(quarry.at) + survey.allowance(man.figure);
    survey.terms().defender.is_none()
        && !(man.kind.shoots() && land.screen(man.at, quarry.at).is_none())
        && land.route(man.kind.build(), man.at, quarry.at).is_some_and(|it| it.length() > too_long)
}

/// RM-10: a point off the enemy's nearer flank, unless the man is clear of his front already.
fn flank_of(survey: Survey, man: Base, enemy: Base) -> Option<Point> {
    let ahead = survey.table.placement.stand(enemy.figure).facing.ahead();
    let across = ahead.perp() * ahead.perp_dot(enemy.at.to(man.at)).signum();
    let wide = man.kind.radius() + enemy.kind.radius() + INCH * 2;
    survey.has_in_front(enemy.figure, man.at).then(|| enemy.at.shifted(across * wide.real()))
}
