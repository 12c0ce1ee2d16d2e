//! The sergeant marches in column, fights in line, brings his guns into action and charges when it pays.

use super::appraise::{Appraisal, charge_losses};
use super::errand::Errand;
use super::wagon;
use crate::chance::BotRng;
use crate::games::small_wars::rules::combat::Weapon;
use crate::games::small_wars::rules::tabletop::Survey;
use crate::games::small_wars::rules::tabletop::drill::Post;
use crate::games::small_wars::rules::tabletop::march::March;
use crate::games::small_wars::rules::tabletop::plan::{self, Parade};
use crate::games::small_wars::rules::troops::{Arm, Form};
use crate::games::small_wars::rules::turn::{Moved, spoils_fire};
use crate::rules::{Evaluation, Feature, best_of};
use crate::table::{Heading, Length, Path, Point, UnitId};

/// The ways that he thinks of going, in degrees from the way to his goal.
const FAN: [f64; 6] = [0.0, 35.0, -35.0, 180.0, 75.0, -75.0];

/// Where and how a unit would stand, and whether it could still fire this turn.
#[derive(Clone, Copy, PartialEq)]
struct Stand {
    form: Form,
    post: Post,
    fires_now: bool,
}

/// A move as it would go on an empty table. Only the promising ones are tried on the real one.
struct Sketch {
    stand: Stand,
    most: Length,
    randomness: f64,
}

/// None if it does best to stand.
pub fn best_move(
    survey: Survey,
    unit: UnitId,
    evaluation: &Evaluation,
    rng: &mut BotRng,
) -> Option<March> {
    if let Some(march) = wagon::getting_through(survey, unit) {
        return Some(march);
    }
    let scout = Scout::new(survey, unit, evaluation);
    let (form, post) = (survey.unit(unit).form, survey.post(unit));
    let staying = scout.worth(Stand { form, post, fires_now: scout.is_fit }, f64::MIN)?;
    let is_quiet = |it| !survey.unit(it).now.has_marched;
    let is_idle = !scout.appraisal.has_targets() && survey.roster.all_units().all(is_quiet);
    let staying = staying + evaluation.worth([(Feature::Idling, -f64::from(is_idle))]);
    let charge =
        scout.charges().filter(|&(worth, _)| worth > staying).max_by(|a, b| a.0.total_cmp(&b.0));
    let onward = scout.detour().filter(|&(worth, _)| worth > staying);
    let so_far = charge.into_iter().chain(onward).max_by(|a, b| a.0.total_cmp(&b.0));
    let to_beat = so_far.as_ref().map_or(staying, |&(worth, _)| worth);
    let sketches = scout.sketches(rng).into_iter();
    let sketches =
        sketches.map(|sketch| (scout.worth_at_most(sketch.stand) - sketch.randomness, sketch));
    let best = best_of(sketches, to_beat, |sketch, to_beat| scout.try_out(sketch, to_beat));
    best.or(so_far).map(|(_, march)| march)
}

/// One unit, weighing up where to go.
struct Scout<'a> {
    survey: Survey<'a>,
    unit: UnitId,
    appraisal: Appraisal<'a>,
    /// Where the nearest enemy is.
    foe: Point,
    errand: Errand,
    evaluation: &'a Evaluation,
    /// Where the nearest friend who can fight is.
    friend: Option<Point>,
    /// To fire, if its move allows.
    is_fit: bool,
}

impl<'a> Scout<'a> {
    fn new(survey: Survey<'a>, unit: UnitId, evaluation: &'a Evaluation) -> Self {
        let (ours, here) = (survey.unit(unit), survey.post(unit).at);
        let foes =
            survey.roster.enemies_of(unit).filter(|&enemy| survey.unit(enemy).can_be_attacked());
        let remoteness = |&other: &UnitId| {
            let square = here.to(survey.post(other).at).length_squared();
            let by_lot = 1.0 + 0.02 * evaluation.lot(other.index());
            (square * by_lot * evaluation.remoteness(survey.unit(other).side)) as i64
        };
        let foe = foes.min_by_key(remoteness).map_or(here, |enemy| survey.post(enemy).at);
        let friends = survey.roster.units_of(ours.side);
        let friends = friends.filter(|&it| it != unit && survey.unit(it).can_be_attacked());
        let allowances = ours
            .kind
            .forms()
            .iter()
            .map(|&form| ours.kind.allowance(survey.options(), ours.form, form));
        Self {
            survey,
            unit,
            appraisal: Appraisal::new(survey, unit, allowances.max().unwrap_or_default()),
            foe,
            errand: Errand::of(survey, unit, evaluation, foe),
            evaluation,
            friend: friends.min_by_key(remoteness).map(|friend| survey.post(friend).at),
            is_fit: survey.roster.is_fit_to_fire(unit).is_ok(),
        }
    }

    /// What it costs to be still so far from its goal.
    fn delay(&self, at: Point) -> f64 {
        self.cost_of(self.errand.to_go(at))
    }

    fn cost_of(&self, to_go: Length) -> f64 {
        self.errand.urgency * to_go.real() / self.survey.options().line_move.real().max(1.0)
    }

    /// What a stand is worth apart from fire, and what each hit that it could score adds.
    fn footing(&self, Stand { form, post, fires_now }: Stand) -> (f64, f64) {
        let [slow, weak] = misfit(self.survey, self.unit, form, post.at.distance(self.foe));
        let stride = self.survey.options().line_move.real().max(1.0);
        let straying =
            self.friend.map_or(0.0, |it| (it.to(post.at).length() / stride - 2.0).max(0.0));
        let footing = self.evaluation.worth([
            (Feature::SlowForm, -slow),
            (Feature::WeakForm, -weak),
            (Feature::Straying, -straying),
        ]);
        let a_hit = [(Feature::FireNow, f64::from(fires_now)), (Feature::FireNext, 1.0)];
        (footing - self.delay(post.at), self.evaluation.worth(a_hit))
    }

    /// A quick ceiling on `worth`.
    fn worth_at_most(&self, stand: Stand) -> f64 {
        let (footing, a_hit) = self.footing(stand);
        footing + a_hit * self.appraisal.firepower_at_most(stand.form, stand.post)
    }

    /// What a stand is worth, if that is more than `to_beat`.
    fn worth(&self, stand: Stand, to_beat: f64) -> Option<f64> {
        let (Stand { form, post, .. }, (footing, a_hit)) = (stand, self.footing(stand));
        let harm = if self.survey.unit(self.unit).kind.fights() {
            let [now, next] = self.appraisal.danger(post.at, self.evaluation[Feature::Shared]);
            self.evaluation.worth([(Feature::HarmNow, -now), (Feature::HarmNext, -next)])
        } else {
            -capture_risk(self.survey, self.unit, post.at)
        };
        let masking = [(Feature::Masking, -self.appraisal.guns_masked(form, post))];
        let unarmed = footing + harm + self.evaluation.worth(masking);
        let worth =
            unarmed + a_hit * self.appraisal.firepower(form, post, (to_beat - unarmed) / a_hit);
        (worth > to_beat).then_some(worth)
    }

    fn fires_after(&self, moved: &Moved) -> bool {
        self.is_fit
            && spoils_fire(self.survey.options(), self.survey.roster, self.unit, moved).is_none()
    }

    /// As much of a sketch as the table allows, and its worth, if that is more than `to_beat`.
    fn try_out(
        &self,
        &Sketch { stand, most, randomness }: &Sketch,
        to_beat: f64,
    ) -> Option<(f64, March)> {
        let (survey, Stand { form, post, .. }) = (self.survey, stand);
        let hoped = self.worth(stand, to_beat + randomness)?;
        let path = Path::straight(survey.post(self.unit).at, post.at);
        let march = plan::as_far_as(
            survey,
            &March { unit: self.unit, form, path, facing: post.facing },
            most,
        )?;
        // A march that is cut short may leave time to fire.
        let is_cut_short = !stand.fires_now
            && march.path.length() <= survey.unit(self.unit).kind.firing_move(survey.options());
        let fires_now =
            if is_cut_short { self.fires_after(&march.measure(survey)) } else { stand.fires_now };
        let reached = Stand { form, post: march.end(survey), fires_now };
        let worth =
            if reached == stand { hoped } else { self.worth(reached, to_beat + randomness)? };
        Some((worth - randomness, march))
    }

    /// The next part of its way round a building, or round the enemy. Turning to fit a gap counts as getting on.
    fn detour(&self) -> Option<(f64, March)> {
        let (survey, detour) = (self.survey, self.errand.detour.as_ref()?);
        let march =
            detour.march(survey, detour.path.length() * 2 + survey.spread(self.unit) * 2)?;
        let (start, end) = (survey.post(self.unit), march.end(survey));
        let has_turned = end.facing.angle_to(detour.facing) < start.facing.angle_to(detour.facing);
        let gained = if has_turned { march.allowance(survey) } else { march.path.length() };
        let worth =
            self.worth(Stand { form: march.form, post: end, fires_now: false }, f64::MIN)?;
        let to_go = (self.errand.to_go(start.at) - gained).max(Length::ZERO);
        Some((worth + self.delay(end.at) - self.cost_of(to_go), march))
    }

    fn charges(&self) -> impl Iterator<Item = (f64, March)> {
        let (survey, ours) = (self.survey, self.survey.unit(self.unit));
        self.appraisal.enemies.iter().copied().filter(|_| ours.kind.charges()).filter_map(
            move |enemy| {
                let march = plan::charge(survey, self.unit, ours.form, enemy)?;
                let [theirs, ours] = charge_losses(survey, &march, enemy);
                let worth = self.evaluation.worth([
                    (Feature::MeleeGain, theirs),
                    (Feature::MeleeLoss, -ours),
                    (Feature::HarmOnTheWay, -1.0),
                    (Feature::Blows, self.errand.appetite),
                ]);
                Some((worth - self.delay(march.path.end()), march))
            },
        )
    }

    /// For each form: turning on the spot, and each pace in a fan of directions about the way to its goal.
    fn sketches(&self, rng: &mut BotRng) -> Vec<Sketch> {
        let (survey, options) = (self.survey, self.survey.options());
        let (unit, start) = (survey.unit(self.unit), survey.post(self.unit));
        let onward = if self.errand.to == start.at {
            Heading::between(self.foe, start.at)
        } else {
            Heading::between(start.at, self.errand.to)
        };
        let mut sketches = Vec::with_capacity(20);
        for &form in
            unit.kind.forms().iter().filter(|&&form| !unit.kind.rides() || form == Form::Line)
        {
            let (parade, allowance) = (
                Parade::new(survey, self.unit, form),
                unit.kind.allowance(options, unit.form, form),
            );
            let firing = Some(unit.kind.firing_move(options).min(allowance)).filter(|_| {
                unit.kind.has_muskets() && (unit.form, form) == (Form::Line, Form::Line)
            });
            let mut sketch = |way: Heading, distance: Length, most: Length| {
                let to = start.at.shifted(way.ahead() * distance.real());
                let on_the_march =
                    matches!(form, Form::Column | Form::Limbered) && distance > Length::ZERO;
                let facing = if on_the_march { way } else { Heading::between(to, self.foe) };
                // Its way round was found for the facing that it has.
                let is_rounding = self.errand.detour.is_some() && form != Form::Unlimbered;
                let facing = if is_rounding { start.facing } else { facing };
                let post = parade.march(way, distance, facing, most);
                let fires_now = self.fires_after(&Moved {
                    form,
                    distance,
                    cost: if distance > Length::ZERO { most } else { Length::ZERO },
                    has_turned: post.facing != start.facing,
                    met: Default::default(),
                    is_at_far_edge: false,
                });
                let randomness = self.evaluation.toss_up(rng);
                sketches.push(Sketch { stand: Stand { form, post, fires_now }, most, randomness });
            };
            sketch(onward, Length::ZERO, firing.unwrap_or(allowance));
            for most in [allowance].into_iter().chain(firing).filter(|&most| most > Length::ZERO) {
                // Only a short move leaves a shot, so a long one is worth turning aside for less often.
                let is_short = firing.is_none_or(|firing| firing == most) && form != Form::Column;
                for degrees in FAN.into_iter().take(if is_short { FAN.len() } else { 4 }) {
                    sketch(onward.turned(degrees), most, most);
                }
            }
        }
        sketches
    }
}

/// How far a form is too slow, and how far it is too weak, at some distance from the enemy.
/// Infantry should be in line before he can reach musket range, and in column well before that.
fn misfit(survey: Survey, unit: UnitId, form: Form, to_foe: Length) -> [f64; 2] {
    let (options, kind) = (survey.options(), survey.unit(unit).kind);
    let near = Weapon::Muskets(0).longest_range(options, kind) + options.column_move;
    match (kind.arm, form, to_foe < near) {
        (Some(Arm::Foot), Form::Column, true) => [0.0, 1.0],
        (Some(Arm::Foot), Form::Line, false) if to_foe > near + options.column_move => [1.0, 0.0],
        // A gun is not brought into action at long range, but once it is, it stays.
        (Some(Arm::Guns), Form::Unlimbered, _) if survey.unit(unit).form == Form::Limbered => {
            if to_foe > Weapon::Gun.short_range(options, kind) + options.line_move {
                [10.0, 0.0]
            } else {
                [2.0, 0.0]
            }
        }
        _ => [0.0; 2],
    }
}

/// SW-9: staff and wagons keep out of reach, and the further out the better.
fn capture_risk(survey: Survey, unit: UnitId, at: Point) -> f64 {
    let threat = |enemy: UnitId| {
        let theirs = survey.unit(enemy);
        // SW-3: he could move twice before this unit does again.
        let reach = theirs.kind.allowance(survey.options(), theirs.form, theirs.form) * 2
            + survey.options().measure.one() * 4;
        let nearness = 1.0 - survey.post(enemy).at.distance(at).real() / reach.real();
        if theirs.kind.charges() && theirs.can_be_attacked() {
            20.0 * nearness.max(0.0)
        } else {
            0.0
        }
    };
    survey.roster.enemies_of(unit).map(threat).sum()
}
