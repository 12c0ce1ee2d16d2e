//! The sergeant marches in column, fights in line, brings his guns into action and charges when it pays.

use rand::RngExt;

use super::appraise::{charge_worth, danger, firepower, guns_masked};
use crate::chance::Whim;
use crate::rulebooks::small_wars::action::Action;
use crate::rulebooks::small_wars::combat::Weapon;
use crate::rulebooks::small_wars::tabletop::march::March;
use crate::rulebooks::small_wars::tabletop::{Survey, plan};
use crate::rulebooks::small_wars::troops::{Form, Kind};
use crate::rulebooks::small_wars::turn::{Objective, Phase, spoils_fire};
use crate::table::{Heading, Length, Path, Point, UnitId};

/// How much a toss-up may sway a choice, so that he cannot be read like a book.
const WHIMSY: f64 = 0.1;

/// Units move in the order that they are listed, so any before the last to move have chosen to stand.
pub fn decide(survey: Survey, whim: &mut Whim) -> Action {
    let roster = survey.roster;
    let last_to_move =
        roster.units_of(roster.active).filter(|&unit| survey.unit(unit).now.has_marched).last();
    let mut yet_to_choose =
        roster.unmoved().filter(|&unit| roster.phase == Phase::Move && Some(unit) > last_to_move);
    yet_to_choose
        .find_map(|unit| best_move(survey, unit, whim))
        .map_or(Action::Finish, |march| Action::Move { march })
}

/// Where a unit is heading, and what a move's worth of ground towards it is worth.
struct Errand {
    to: Point,
    near_enough: Length,
    urgency: f64,
}

fn best_move(survey: Survey, id: UnitId, whim: &mut Whim) -> Option<March> {
    let (unit, post, options) = (survey.unit(id), survey.post(id), survey.options());
    let foes = survey.roster.enemies_of(id).filter(|&enemy| survey.unit(enemy).can_be_attacked());
    let foe = foes
        .map(|enemy| survey.post(enemy).at)
        .min_by_key(|at| at.distance(post.at))
        .unwrap_or(post.at);
    let errand = errand(survey, id, foe);
    let caution = (0.8 - 0.04 * f64::from(survey.roster.turn)).max(0.2);
    let to_go = |at: Point| {
        (at.distance(errand.to) - errand.near_enough).max(Length::ZERO).real()
            / options.line_move.real().max(1.0)
    };
    let standing = |form, post, fires_now: bool| {
        let fire = firepower(survey, id, form, post);
        let risk = if unit.arm.fights() {
            caution * danger(survey, id, post.at)
        } else {
            capture_risk(survey, id, post.at)
        };
        fire * if fires_now { 1.7 } else { 0.7 }
            - risk
            - guns_masked(survey, id, form, post)
            - errand.urgency * to_go(post.at)
    };
    let is_fit = survey.roster.is_fit_to_fire(id).is_ok();
    let worth = |march: &March| {
        let fires_now =
            is_fit && spoils_fire(options, survey.roster, id, &march.measure(survey)).is_none();
        standing(march.form, march.end(survey), fires_now)
            + fitness(survey, id, march.form, march.path.end().distance(foe))
    };
    let staying =
        standing(unit.form, post, is_fit) + fitness(survey, id, unit.form, post.at.distance(foe));
    let moves = moves(survey, id, foe, errand.to)
        .into_iter()
        .map(|march| (worth(&march) - WHIMSY * whim.random::<f64>(), march));
    let in_reach = |&enemy: &UnitId| {
        unit.arm.charges() && survey.post(enemy).at.within(options.cavalry_move * 2, post.at)
    };
    let charges = survey.roster.enemies_of(id).filter(in_reach).filter_map(|enemy| {
        let march = plan::charge(survey, id, unit.form, enemy)?;
        Some((
            charge_worth(survey, &march, enemy)
                - errand.urgency * to_go(march.path.end())
                - caution,
            march,
        ))
    });
    moves
        .chain(charges)
        .filter(|&(worth, _)| worth > staying)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, march)| march)
}

/// Infantry should be in line before the enemy can reach musket range, and in column well before that.
fn fitness(survey: Survey, unit: UnitId, form: Form, to_foe: Length) -> f64 {
    let options = survey.options();
    let is_near = to_foe < Weapon::Muskets(0).longest_range(options) + options.column_move;
    match (survey.unit(unit).arm, form, is_near) {
        (Kind::Infantry, Form::Column, true) => -2.0,
        (Kind::Infantry, Form::Line, false)
            if to_foe > Weapon::Muskets(0).longest_range(options) + options.column_move * 2 =>
        {
            -0.2
        }
        // A gun is not brought into action at long range, but once it is, it stays.
        (Kind::Artillery, Form::Unlimbered, _) if survey.unit(unit).form == Form::Limbered => {
            if to_foe > options.gun_ranges[0] + options.line_move {
                -2.0
            } else {
                -0.4
            }
        }
        _ => 0.0,
    }
}

/// SW-9: staff and wagons keep out of reach, and the further out the better.
fn capture_risk(survey: Survey, unit: UnitId, at: Point) -> f64 {
    let threat = |enemy: UnitId| {
        let theirs = survey.unit(enemy);
        // SW-3: he could move twice before this unit does again.
        let reach = theirs.arm.allowance(survey.options(), theirs.form, theirs.form) * 2
            + survey.options().measure.one() * 4;
        let nearness = 1.0 - survey.post(enemy).at.distance(at).real() / reach.real();
        if theirs.arm.charges() && theirs.can_be_attacked() {
            20.0 * nearness.max(0.0)
        } else {
            0.0
        }
    };
    survey.roster.enemies_of(unit).map(threat).sum()
}

fn errand(survey: Survey, id: UnitId, foe: Point) -> Errand {
    let (unit, options, here) = (survey.unit(id), survey.options(), survey.post(id).at);
    // The longer nothing is settled, the keener he is to close.
    let keenness = 0.4 + 0.08 * f64::from(survey.roster.turn);
    let wagon = survey.roster.enemies_of(id).find(|&enemy| survey.unit(enemy).arm == Kind::Wagon);
    let (to, near_enough, urgency) = match (unit.arm, survey.rules.terms.objective, wagon) {
        (Kind::Wagon, Objective::Escort, _) => (
            survey.home_edge(unit.side).opposite().nearest(survey.rules.layout.size, here),
            Length::ZERO,
            2.0,
        ),
        (Kind::Wagon | Kind::Staff, ..) => (here, Length::ZERO, 1.0),
        (Kind::Artillery, ..) => (foe, options.gun_ranges[0].scaled(0.8), keenness),
        (_, Objective::Hold, _) => {
            (survey.rules.objective_at(), options.hold_within, keenness + 0.6)
        }
        (Kind::Cavalry, Objective::Escort, Some(wagon)) => {
            (survey.post(wagon).at, Length::ZERO, keenness + 0.5)
        }
        _ => (foe, options.musket_ranges[0], keenness),
    };
    Errand { to, near_enough, urgency }
}

/// For each form: turning on the spot, and each pace in a fan of directions about the way to its goal.
fn moves(survey: Survey, id: UnitId, foe: Point, goal: Point) -> Vec<March> {
    let (unit, post, options) = (survey.unit(id), survey.post(id), survey.options());
    let onward = if goal == post.at {
        Heading::between(foe, post.at)
    } else {
        Heading::between(post.at, goal)
    };
    let mut moves = Vec::new();
    for &form in
        unit.arm.forms().iter().filter(|&&form| unit.arm != Kind::Cavalry || form == Form::Line)
    {
        let allowance = unit.arm.allowance(options, unit.form, form);
        let firing = Some(options.firing_move)
            .filter(|_| (unit.arm, unit.form, form) == (Kind::Infantry, Form::Line, Form::Line));
        let mut try_out = |way: Heading, distance: Length, most: Length| {
            let to = post.at.shifted(way.ahead() * distance.real());
            let on_the_march =
                matches!(form, Form::Column | Form::Limbered) && distance > Length::ZERO;
            let wanted = March {
                unit: id,
                form,
                path: Path::straight(post.at, to),
                facing: if on_the_march { way } else { Heading::between(to, foe) },
            };
            moves.extend(plan::as_far_as(survey, &wanted, most));
        };
        try_out(onward, Length::ZERO, firing.unwrap_or(allowance));
        for most in [allowance].into_iter().chain(firing).filter(|&most| most > Length::ZERO) {
            [0.0, 35.0, -35.0, 75.0, -75.0, 180.0]
                .into_iter()
                .for_each(|degrees| try_out(onward.turned(degrees), most, most));
        }
    }
    moves
}
