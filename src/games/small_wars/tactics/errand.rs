//! Where the sergeant wants a unit to be, and how badly.

use super::wagon;
use crate::games::small_wars::rules::combat::{HEALS_WITHIN, Shot, Weapon};
use crate::games::small_wars::rules::objective::Objective;
use crate::games::small_wars::rules::tabletop::Survey;
use crate::games::small_wars::rules::tabletop::detour::Detour;
use crate::games::small_wars::rules::troops::Form;
use crate::rules::{Aim, Evaluation, Feature, Task, Tasks};
use crate::table::{Length, Point, UnitId};

/// After this turn, he stops waiting for fire to settle the battle.
const PATIENT_UNTIL: u32 = 8;

pub struct Errand {
    /// Its goal, or the first corner on the way there.
    pub to: Point,
    /// How far it is from that corner to where it need go no further. Less than nothing without one.
    beyond: Length,
    pub detour: Option<Detour>,
    /// What a move's worth of ground is worth.
    pub urgency: f64,
    /// How much it wants a fight for its own sake. With no fire to settle the battle, that is more.
    pub appetite: f64,
}

impl Errand {
    /// `foe` is where the nearest enemy is.
    pub fn of(survey: Survey, id: UnitId, evaluation: &Evaluation, foe: Point) -> Self {
        let (unit, here, turn) = (survey.unit(id), survey.post(id).at, survey.roster.turn);
        let has_fire = survey.roster.units_of(unit.side).any(|friend| has_fire(survey, friend));
        let is_impatient = !has_fire || turn > PATIENT_UNTIL;
        let (goal, near_enough, [closing, to_goal]) = goal(survey, id, foe, is_impatient);
        let urgency = evaluation.worth([(Feature::Closing, closing), (Feature::ToGoal, to_goal)]);
        let form = if unit.form == Form::Unlimbered { Form::Limbered } else { unit.form };
        let detour = (!here.within(near_enough, goal))
            .then(|| {
                Detour::through(survey, id, form, &[goal])
                    .or_else(|| wagon::round_the_enemy(survey, id, goal))
            })
            .flatten();
        let path = detour.as_ref().map(|detour| &detour.path);
        let (to, beyond) = match path.and_then(|path| Some((path, path.legs().next()?))) {
            Some((path, (_, to))) => {
                (to, path.length() - here.distance(to) + path.end().distance(goal))
            }
            None => (goal, Length::ZERO),
        };
        let appetite = if has_fire { 1.0 } else { 5.0 };
        Self { to, beyond: beyond - near_enough, detour, urgency, appetite }
    }

    pub fn to_go(&self, at: Point) -> Length {
        (at.distance(self.to) + self.beyond).max(Length::ZERO)
    }
}

/// Whether a unit could ever hurt anyone from a distance. SW-12: too few men cannot.
fn has_fire(survey: Survey, id: UnitId) -> bool {
    let unit = survey.unit(id);
    let can_hurt = |enemy| {
        let (weapon, target) = (Weapon::Muskets(unit.strength()), survey.unit(enemy).as_target());
        Shot::of(unit.kind, weapon, 0, target).can_hurt(survey.options())
            && unit.kind.can_shoot_through(survey.unit(enemy).kind)
    };
    unit.kind.has_gun()
        || unit.armed(survey.options(), unit.form).is_ok()
            && survey.roster.enemies_of(id).any(can_hurt)
}

/// A place, how near to it is near enough, and how much getting there is closing and how much it is a goal.
fn goal(survey: Survey, id: UnitId, foe: Point, is_impatient: bool) -> (Point, Length, [f64; 2]) {
    let (unit, options, here) = (survey.unit(id), survey.options(), survey.post(id).at);
    let wagon = survey.roster.enemies_of(id).find(|&enemy| survey.unit(enemy).kind.is_cargo);
    // Guns leave it to others to take ground.
    let has_fighters = || {
        let mut friends = survey.roster.units_of(unit.side).map(|friend| survey.unit(friend));
        friends.any(|it| it.can_be_attacked() && !it.kind.has_gun())
    };
    // Being in range is no use to those who cannot fire from there.
    let in_range = |range| {
        let is_idle = || {
            !has_fire(survey, id) || !unit.kind.lobs() && survey.land().blocker(here, foe).is_some()
        };
        if is_impatient && is_idle() { Length::ZERO } else { range }
    };
    match (survey.rules.terms.objective, wagon) {
        _ if let Some(Task { aim, to, near_enough, urgency }) =
            Tasks::for_unit(survey, id, options.line_move)
            && !(unit.kind.has_gun()
                && matches!(aim, Aim::Hold(_) | Aim::Hunt(_) | Aim::Bar(_))
                && has_fighters()) =>
        {
            match aim {
                Aim::Survive | Aim::Wait => (to, near_enough, [0.0, urgency]),
                Aim::Hunt(_) => (to, in_range(near_enough), [1.0, urgency]),
                _ => (to, near_enough.scaled(0.5), [1.0, 1.2 * urgency]),
            }
        }
        (Objective::Escort, _) if unit.kind.is_cargo => {
            (survey.at_far_edge(id), Length::ZERO, [0.0, 2.0])
        }
        _ if !unit.kind.fights() && (unit.kind.inspires() || unit.kind.heals()) => {
            let fighters =
                survey.roster.units_of(unit.side).filter(|&it| survey.unit(it).can_be_attacked());
            let nearest =
                fighters.map(|friend| survey.post(friend).at).min_by_key(|at| at.distance(here));
            (nearest.unwrap_or(here), options.measure.length(HEALS_WITHIN), [0.0, 1.0])
        }
        _ if !unit.kind.fights() => (here, Length::ZERO, [0.0, 1.0]),
        _ if unit.kind.has_gun() => {
            (foe, in_range(Weapon::Gun.short_range(options, unit.kind).scaled(0.8)), [1.0, 0.0])
        }
        (Objective::Hold, _) => {
            (survey.rules.layout.objective_point(), options.hold_within, [1.0, 0.6])
        }
        (Objective::Escort, Some(wagon)) if unit.kind.rides() => {
            (survey.post(wagon).at, Length::ZERO, [1.0, 0.5])
        }
        _ => (foe, in_range(Weapon::Muskets(0).short_range(options, unit.kind)), [1.0, 0.0]),
    }
}
