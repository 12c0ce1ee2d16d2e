//! What the sergeant shoots at, and when he spends a spell or a deed.

use glam::DVec2;

use crate::games::ringmail::View;
use crate::games::ringmail::rules::action;
use crate::games::ringmail::rules::combat::Scatter;
use crate::games::ringmail::rules::tabletop::{Base, Survey, aim};
use crate::games::ringmail::rules::turn::{Missile, Order, Orders};
use crate::rules::lot;
use crate::table::{FigureId, Point};

/// The most marks that he weighs up for one shot.
const MOST_MARKS: usize = 24;
/// How far 2d6 usually fall from 7.
const USUAL_PIPS: f64 = 2.415;
/// What the first breach in a castle is worth, and each after it.
const BREACH_WORTH: [f64; 2] = [30.0, 2.0];
/// What a spell or deed must be worth for him to spend it.
const WORTH_A_POWER: f64 = 1.2;

/// Each archer takes the best target that the others have not made sure of.
pub fn archery(view: View, shooters: &[FigureId], lots: u64) -> Orders {
    let survey = view.survey;
    let mut survives = vec![1.0; survey.roster.men.len()];
    let chance = |shooter, target| survey.chance_to_fell(aim::shot(survey, shooter, target));
    for &(shooter, ref order) in view.orders {
        if let Order::Shoot { target } = *order {
            survives[target.index()] *=
                1.0 - chance(shooter, target) / survey.roster.man(target).lives_left() as f64;
        }
    }
    let aim = |&shooter: &FigureId| {
        let appeal = |enemy: &Base| {
            appeal(survey, shooter, enemy.figure)
                * (survives[enemy.figure.index()] + 0.01)
                * grudge(survey, enemy.figure, lots)
        };
        let target =
            action::targets(survey, shooter).max_by(|a, b| appeal(a).total_cmp(&appeal(b)))?.figure;
        survives[target.index()] *=
            1.0 - chance(shooter, target) / survey.roster.man(target).lives_left() as f64;
        Some((shooter, Order::Shoot { target }))
    };
    shooters.iter().filter_map(aim).collect()
}

/// A little more than 1, by lot, so that the order of the sides does not settle a tie between their figures.
fn grudge(survey: Survey, target: FigureId, lots: u64) -> f64 {
    1.0 + 1e-3 * lot(lots, survey.side(target).index())
}

/// What a shot is worth. Of two alike, the nearer is the more dangerous.
pub fn appeal(survey: Survey, shooter: FigureId, target: FigureId) -> f64 {
    let prize = if survey.roster.is_carrying(target) { 4.0 } else { 1.0 };
    let range = survey.at(shooter).distance(survey.at(target)).real();
    survey.chance_to_fell(aim::shot(survey, shooter, target))
        * survey.worth_of_a_life(survey.kind(target))
        * prize
        / (1.0 + range * 1e-7)
}

pub fn engines(survey: Survey, figures: &[FigureId]) -> Orders {
    let mut orders = Orders::new();
    for &figure in figures {
        let throw = action::missiles(survey, figure).next().and_then(|missile| {
            let (worth, at) = *ranked_marks(survey, figure, missile, &orders).first()?;
            // An engine has stones to spare.
            Some((
                if survey.kind(figure).plenty() == Some(missile) && worth > 0.0 {
                    f64::INFINITY
                } else {
                    worth
                },
                Order::Throw { missile, at },
            ))
        });
        let options =
            throw.into_iter().chain(light(survey, figure)).chain(deeds(survey, figure, &orders));
        let best =
            options.filter(|&(worth, _)| worth >= WORTH_A_POWER).max_by(|a, b| a.0.total_cmp(&b.0));
        orders.extend(best.map(|(_, order)| (figure, order)));
    }
    orders
}

fn light(survey: Survey, caster: FigureId) -> Option<(f64, Order)> {
    let each = if survey.options().spell_routs { 0.55 } else { 0.12 };
    action::can_light(survey, caster).then(|| {
        (
            aim::dreading(survey, caster)
                .map(|enemy| survey.worth(survey.kind(enemy)) * each)
                .sum(),
            Order::Light,
        )
    })
}

fn deeds(survey: Survey, knight: FigureId, given: &Orders) -> Vec<(f64, Order)> {
    if !action::has_deed(survey, knight) {
        return Vec::new();
    }
    let dispels = aim::dispellable(survey, knight)
        .map(|enemy| (survey.worth(enemy.kind), Order::Dispel { target: enemy.figure }));
    let restores = survey.roster.restorable(survey.terms(), survey.side(knight)).map(|fallen| {
        let kind = survey.kind(fallen);
        let chance = f64::from(13 - survey.options().returns[kind]) / 11.0;
        (survey.worth(kind) * chance, Order::Restore { fallen })
    });
    dispels
        .chain(restores)
        .filter(|(_, deed)| given.iter().all(|(_, order)| order != deed))
        .collect()
}

/// A figure or a length of wall that a missile might hit.
#[derive(Clone, Copy)]
struct Stake {
    at: Point,
    /// From the middle of a wall to its end.
    span: DVec2,
    radius: f64,
    worth: f64,
}

/// Places to aim a missile, best first, each with the harm that it is likely to do.
pub fn ranked_marks(
    survey: Survey,
    firer: FigureId,
    missile: Missile,
    given: &Orders,
) -> Vec<(f64, Point)> {
    let (base, side) = (survey.base(firer), survey.side(firer));
    let stake = |other: Base| {
        let sign =
            if survey.roster.are_enemies(survey.side(other.figure), side) { 1.0 } else { -1.0 };
        let is_spared = other.figure == firer
            || sign < 0.0 && !other.kind.is_troop()
            || !base.kind.can_smash(other.kind);
        (!is_spared).then(|| Stake {
            at: other.at,
            span: DVec2::ZERO,
            radius: other.kind.radius().real(),
            worth: sign * survey.worth_of_a_life(other.kind),
        })
    };
    let breach = BREACH_WORTH[usize::from(!survey.land().breached.is_empty())];
    let walls = survey.land().walls().filter(|wall| wall.can_fall()).map(|wall| Stake {
        at: wall.middle(),
        span: wall.middle().to(wall.ends.0),
        radius: wall.body.shape.rim().real(),
        worth: if wall.owner == side { -breach } else { breach },
    });
    let mut stakes: Vec<_> = survey.all_bases().filter_map(stake).chain(walls).collect();
    // What another missile will probably hit is worth less.
    for &(other, ref order) in given {
        let Order::Throw { at, .. } = *order else { continue };
        let chance = chance_to_hit(survey, survey.base(other), at);
        stakes.iter_mut().for_each(|stake| stake.worth *= 1.0 - chance(stake));
    }
    let marks: Vec<_> = action::marks(survey, firer, missile).collect();
    // Walls come last, and must not be thinned out.
    let thinned = marks.iter().rev().step_by(marks.len().div_ceil(MOST_MARKS).max(1));
    let harm = |at| {
        let chance = chance_to_hit(survey, base, at);
        stakes.iter().map(|stake| stake.worth * chance(stake)).sum::<f64>()
    };
    let mut ranked: Vec<_> = thinned.map(|&at| (harm(at), at)).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked
}

/// Roughly how likely a ball that is aimed so is to come within reach of a stake.
fn chance_to_hit(survey: Survey, firer: Base, aim: Point) -> impl Fn(&Stake) -> f64 {
    let ahead = firer.at.to(aim).normalize_or(DVec2::Y);
    let [long, wide] = Scatter::error(survey.options(), aim::range_to(firer, aim), [1, 1])
        .map(|pip| pip.real() * USUAL_PIPS + 1.0);
    // The share of a triangular spread, like that of 2d6, which lies below a point.
    let below = |point: f64| {
        let point = (point / 6.0_f64.sqrt()).clamp(-1.0, 1.0);
        0.5 + point - point * point.abs() / 2.0
    };
    let within = move |off: f64, reach: f64, spread: f64| {
        below((off + reach) / spread) - below((off - reach) / spread)
    };
    let half_track = survey.options().ball_track.real() / 2.0;
    move |&Stake { at, span, radius, .. }| {
        let (off, reach) = (aim.to(at), radius + firer.kind.ball_radius().real());
        let (aside, breadth) = (ahead.perp_dot(off), reach + ahead.perp_dot(span).abs());
        // Most of a big field is wide of the furthest that the ball can stray.
        if aside.abs() > breadth + 2.5 * wide {
            return 0.0;
        }
        within(aside, breadth, wide)
            * within(ahead.dot(off), reach + ahead.dot(span).abs() + half_track, long)
    }
}
