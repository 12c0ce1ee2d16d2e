//! The sergeant's eye for ground and for a fight. Worth is counted in men, and units are reckoned as points.

use crate::rulebooks::small_wars::combat::{self, Shot};
use crate::rulebooks::small_wars::odds;
use crate::rulebooks::small_wars::tabletop::drill::{Base, Post};
use crate::rulebooks::small_wars::tabletop::march::March;
use crate::rulebooks::small_wars::tabletop::{Survey, aim};
use crate::rulebooks::small_wars::troops::{Form, Kind};
use crate::rulebooks::small_wars::turn::{Nerve, Objective, Unit};
use crate::table::{Length, Point, UnitId};

/// The hits that one unit would score on another, standing so. It takes no account of who is in the way.
fn rough_hits(
    survey: Survey,
    firer: UnitId,
    (form, post): (Form, Post),
    closing: Length,
    target: UnitId,
    at: Point,
) -> f64 {
    let (options, unit, one) =
        (survey.options(), survey.unit(firer), survey.options().measure.one());
    let weapon = aim::weapon(form, if form == Form::Column { 2 } else { unit.strength });
    let Some(band) = weapon.band(options, post.at.distance(at) - one * 2 - closing) else {
        return 0.0;
    };
    let offset = post.local(at);
    let is_ahead = offset.x.abs() < offset.y + one.real() * 3.0;
    if unit.armed(options, form).is_err() || survey.land().blocker(post.at, at).is_some() {
        return 0.0;
    }
    let in_cover = survey
        .land()
        .shelter(post.at, &Base { figure: Default::default(), unit: target, at, radius: one })
        .is_some();
    let hits = odds::average_hits(
        options,
        Shot { weapon, band, target: survey.unit(target).as_target(), in_cover },
    );
    hits.min(survey.unit(target).strength as f64) * if is_ahead { 1.0 } else { 0.3 }
}

/// The most hits that a unit could score, standing so.
pub fn firepower(survey: Survey, unit: UnitId, form: Form, post: Post) -> f64 {
    if survey.unit(unit).armed(survey.options(), form).is_err() {
        return 0.0;
    }
    let bases = survey.bases_at(unit, form, post);
    let reach =
        aim::weapon(form, 0).longest_range(survey.options()) + survey.options().measure.one() * 10;
    let near = survey.roster.enemies_of(unit).filter(|&enemy| {
        survey.roster.may_fire_at(unit, enemy).is_ok()
            && survey.post(enemy).at.within(reach, post.at)
    });
    let hits = |enemy| {
        let sighted = aim::sight(survey, &bases, form, post, enemy).ok()?;
        Some(
            odds::average_hits(survey.options(), sighted.shot)
                .min(survey.unit(enemy).strength as f64),
        )
    };
    near.filter_map(hits).fold(0.0, f64::max)
}

/// The hits that a unit may take at a place. An enemy who has yet to move may close first, and has others to fire at.
pub fn danger(survey: Survey, unit: UnitId, at: Point) -> f64 {
    let threat = |enemy: UnitId| {
        let theirs = survey.unit(enemy);
        let closing = if theirs.now.has_moved || theirs.arm == Kind::Artillery {
            Length::ZERO
        } else {
            survey.options().firing_move
        };
        let can_fire = survey.roster.may_fire(survey.options(), enemy).is_ok();
        rough_hits(survey, enemy, (theirs.form, survey.post(enemy)), closing, unit, at)
            * if can_fire { 0.7 } else { 0.35 }
    };
    let is_threat = |&enemy: &UnitId| {
        survey.unit(enemy).nerve == Nerve::Steady && survey.unit(enemy).now.fighting.is_empty()
    };
    survey.roster.enemies_of(unit).filter(is_threat).map(threat).sum()
}

/// SW-14: how many of its own side's guns a unit would keep from firing straight ahead, standing so.
pub fn guns_masked(survey: Survey, unit: UnitId, form: Form, post: Post) -> f64 {
    let (options, bases) = (survey.options(), survey.bases_at(unit, form, post));
    let is_masked = |&gun: &UnitId| {
        let Post { at, facing, .. } = survey.post(gun);
        let far = at.shifted(facing.ahead() * options.gun_ranges[0].real());
        bases.iter().any(|base| base.at.distance_to_line(at, far) <= options.corridor + base.radius)
    };
    let guns = survey
        .roster
        .units_of(survey.unit(unit).side)
        .filter(|&gun| gun != unit && survey.unit(gun).form == Form::Unlimbered);
    guns.filter(is_masked).count() as f64
}

/// What a charge gains on average, in men, counting those who would rout and guns that would be lost.
pub fn charge_worth(survey: Survey, march: &March, enemy: UnitId) -> f64 {
    let (ours, theirs, end) = (survey.unit(march.unit), survey.unit(enemy), march.end(survey));
    match (theirs.arm, theirs.nerve) {
        (Kind::Wagon, _) if survey.rules.terms.objective == Objective::Escort => return 100.0,
        (Kind::Wagon | Kind::Staff, _) => return 0.1,
        (_, Nerve::Withdrawing) => return theirs.strength as f64,
        _ => {}
    }
    let cards = march.cards_against(survey, enemy).map(|cards| cards.min(12));
    let cost = |unit: &Unit, lost: usize, result: Option<bool>| {
        let left = unit.strength - lost;
        let also_lost = match (result, combat::is_below_half(left, unit.full)) {
            (Some(false), below_half) if below_half || unit.form == Form::Unlimbered => 1.0,
            (Some(true), true) => 0.5,
            _ => 0.0,
        };
        // A gun is worth more than its crew, and a trooper who cannot fire is worth less than a musket.
        (lost as f64 + also_lost * left as f64) * [1.0, 0.8, 1.6][unit.arm as usize]
    };
    let chance = |cards: usize, reds: usize| {
        num_integer::binomial(cards, reds) as f64 / f64::from(1 << cards)
    };
    let outcomes = (0..=cards[0]).flat_map(|ours| (0..=cards[1]).map(move |theirs| [ours, theirs]));
    let gain = |lost: [usize; 2]| {
        let loser = combat::loser(
            survey.options(),
            lost,
            [ours.strength - lost[0], theirs.strength - lost[1]],
        );
        let gain = cost(theirs, lost[1], loser.map(|loser| loser == 0))
            - cost(ours, lost[0], loser.map(|loser| loser == 1));
        chance(cards[0], lost[0]) * chance(cards[1], lost[1]) * gain
    };
    let volley = rough_hits(
        survey,
        enemy,
        (theirs.form, survey.post(enemy)),
        Length::ZERO,
        march.unit,
        end.at,
    );
    // SW-17: they fire at us only if they are pinned. Otherwise the charge spoils their volley.
    outcomes.map(gain).sum::<f64>() + if theirs.now.has_moved { 0.3 * volley } else { -volley }
}
