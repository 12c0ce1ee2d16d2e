//! The one evaluation: a candidate's worth is the sum of its features, each times its weight.

use std::ops::Index;

use rand::RngExt;
use strum::{EnumCount, VariantArray};

use super::feature::{Circumstance, Concern, Feature};
use super::{Style, Tactics, Weights};
use crate::army::Health;
use crate::chance::BotRng;
use crate::rules::Survey;
use crate::table::{SideId, Sides};

/// The turn at which a battle is `Late` by 1.
const LATE: f64 = 12.0;
/// The turn at which a side that is not ahead is `Pressed` by 1, unless the limit comes sooner.
const PATIENCE: u32 = 24;
/// A side that sits out a fight of several counts as this much further ahead, since the rest will wear each other down.
const SITTING_OUT: f64 = 0.6;
/// Sides that are this far behind a third leave each other alone, and seem so many times further off.
const TRUCE: (f64, f64) = (0.3, 4.0);

/// The weights as they stand for one decision.
#[derive(Clone)]
pub struct Evaluation {
    weights: [f64; Feature::COUNT],
    lots: u64,
    /// By side.
    remoteness: [f32; Sides::MOST],
    /// The enemies whom it would not pay to harm, while another is so far ahead.
    pub spared: Sides,
    /// The enemy sits where he began, so there is time to plan, and little fear that he will stir.
    pub is_besieging: bool,
}

impl Evaluation {
    pub fn new<R: Tactics>(
        survey: Survey<R>,
        side: SideId,
        style: Style,
        rng: &mut BotRng,
    ) -> Self {
        let weights = if let Style::Weighing(weights) = style { weights } else { R::weights() };
        Self::with(weights, survey, side, rng.random())
    }

    /// The sergeant's, for a hint or for doing the rest. It is the same every time.
    pub fn plain<R: Tactics>(survey: Survey<R>, side: SideId) -> Self {
        Self::with(R::weights(), survey, side, 0)
    }

    fn with<R: Tactics>(weights: &Weights, survey: Survey<R>, side: SideId, lots: u64) -> Self {
        let is_besieging = is_besieging(survey, side);
        let (roster, shares) = (survey.roster, shares_left(survey));
        let (standings, spared) = standings(survey, side, shares);
        // Enemies who sit still will not wear each other down, and those with goals or a truce will not wait.
        let can_wait = standings == shares && spared.is_empty() && !knows_of_goals(survey, side);
        let weights = weights.given(circumstances(survey, side, &shares, is_besieging, can_wait));
        let best = roster.enemy_sides(side).map(|it| standings[it.index()]).fold(0.0, f64::max);
        let mut remoteness = [1.0; Sides::MOST];
        for enemy in roster.enemy_sides(side) {
            let beaten = weights[Feature::Beaten as usize] * (best - standings[enemy.index()]);
            let truce = if spared.has(enemy) { TRUCE.1 } else { 1.0 };
            remoteness[enemy.index()] = (truce + beaten + 0.02 * lot(!lots, enemy.index())) as f32;
        }
        Self { weights, lots, remoteness, spared, is_besieging }
    }

    /// An amount that is bad to have is given below 0.
    #[inline]
    pub fn worth<const N: usize>(&self, features: [(Feature, f64); N]) -> f64 {
        features.into_iter().map(|(feature, amount)| self[feature] * amount).sum()
    }

    /// From 0 to the weight of a toss-up.
    pub fn toss_up(&self, rng: &mut BotRng) -> f64 {
        self[Feature::TossUp] * rng.random::<f64>()
    }

    /// For settling a tie between sides, units or figures, so that the order of a list decides nothing.
    pub fn lot(&self, index: usize) -> f64 {
        lot(self.lots, index)
    }

    /// What to multiply the distance to a side's figures by, in choosing whom to go for.
    pub fn remoteness(&self, side: SideId) -> f64 {
        self.remoteness[side.index()].into()
    }

    pub fn with_caution_times(&self, factor: f64) -> Self {
        let mut scaled = self.clone();
        for (weight, feature) in scaled.weights.iter_mut().zip(Feature::VARIANTS) {
            *weight *= if feature.concern() == Some(Concern::Caution) { factor } else { 1.0 };
        }
        scaled
    }
}

impl Index<Feature> for Evaluation {
    type Output = f64;

    #[inline]
    fn index(&self, feature: Feature) -> &f64 {
        &self.weights[feature as usize]
    }
}

/// A number from 0 to 1, which is the same whenever the same index is drawn from the same lots.
pub fn lot(lots: u64, index: usize) -> f64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let stir = |bits: u64| (bits ^ bits >> 31).wrapping_mul(ODD);
    let bits = stir(stir(stir(lots).wrapping_add(index as u64 + 1).wrapping_mul(ODD)));
    (bits >> 11) as f64 / (1_u64 << 53) as f64
}

/// The same as an `Evaluation`'s.
pub fn spared<R: Tactics>(survey: Survey<R>, side: SideId) -> Sides {
    standings(survey, side, shares_left(survey)).1
}

/// An enemy's secret goal must change nothing, or his play would give it away.
pub fn knows_of_goals<R: Tactics>(survey: Survey<R>, side: SideId) -> bool {
    survey.rules.mission.plot.known_to(survey.roster, side).next().is_some()
}

pub fn is_besieging<R: Tactics>(survey: Survey<R>, side: SideId) -> bool {
    survey.roster.enemy_sides(side).all(|enemy| sits_still(survey, enemy))
}

/// Whether a side has had time to move, and yet every figure is where the scenario put him, or in his zone.
fn sits_still<R: Tactics>(survey: Survey<R>, side: SideId) -> bool {
    let has_stayed = |unit| {
        let placed = survey.rules.placed.iter().find(|it| it.unit == unit);
        survey.roster.men_of(unit).all(|man| match placed {
            // A unit may close its ranks as it loses men.
            Some(placed) => {
                placed.posts.iter().any(|it| it.1.within(survey.radius(man) * 2, survey.at(man)))
            }
            None => R::zone(survey, side).0.contains(survey.at(man)),
        })
    };
    survey.roster.turn > survey.rules.mission.plot.turns_gone + 2
        && survey.roster.units_of(side).all(has_stayed)
}

/// By side: the share of its team's figures that is left.
fn shares_left<R: Tactics>(survey: Survey<R>) -> [f64; Sides::MOST] {
    let (roster, mut left, mut began) = (survey.roster, [0; Sides::MOST], [0; Sides::MOST]);
    for unit in &roster.units {
        let is_away = roster.men[unit.figures.start].health() == Health::Away;
        let team = roster.leader_of(unit.side).index();
        left[team] += if is_away { unit.full } else { unit.strength() };
        began[team] += unit.full;
    }
    let mut shares = [0.0; Sides::MOST];
    for side in roster.sides() {
        let team = roster.leader_of(side).index();
        shares[side.index()] = left[team] as f64 / began[team].max(1) as f64;
    }
    shares
}

/// How near each side is to winning a fight of several, and the enemies whom one side should spare.
fn standings<R: Tactics>(
    survey: Survey<R>,
    side: SideId,
    shares: [f64; Sides::MOST],
) -> ([f64; Sides::MOST], Sides) {
    let (roster, mut standings) = (survey.roster, shares);
    let enemies = || roster.enemy_sides(side).filter(|&it| roster.is_in(it));
    // Where there are goals, losses do not say who is winning.
    if enemies().nth(1).is_none() || knows_of_goals(survey, side) {
        return (shares, Sides::NONE);
    }
    let sits_out = |&it: &SideId| roster.team(it).iter().all(|ally| sits_still(survey, ally));
    let sitters: Sides = enemies().filter(sits_out).collect();
    sitters.iter().for_each(|it| standings[it.index()] += SITTING_OUT);
    let best = enemies().map(|it| standings[it.index()]).fold(0.0, f64::max);
    let trails = |it: SideId| standings[it.index()] < best - TRUCE.0 && !sitters.has(it);
    (standings, enemies().filter(|&it| trails(it) && trails(side)).collect())
}

fn circumstances<R: Tactics>(
    survey: Survey<R>,
    side: SideId,
    shares: &[f64],
    is_besieging: bool,
    can_wait: bool,
) -> [f64; Circumstance::COUNT] {
    let roster = survey.roster;
    let teams = roster.enemy_sides(side).filter(|&it| roster.leader_of(it) == it);
    let enemies = || teams.clone().map(|it| shares[it.index()]).filter(|&share| share > 0.0);
    let lead = shares[side.index()] - enemies().fold(0.0, f64::max);
    let (turn, limit) = (f64::from(roster.turn), survey.rules.mission.turn_limit);
    let patience = if limit == 0 { PATIENCE } else { limit.min(PATIENCE) };
    let gone = (turn / f64::from(patience)).min(1.5);
    [
        2.0 * turn / (turn + LATE),
        2.0 * lead,
        if lead > 0.0 { 0.0 } else { gone * gone },
        if can_wait { 1.5 * (1.0 - 1.0 / enemies().count().max(1) as f64) } else { 0.0 },
        is_besieging.into(),
        (is_besieging && enemies().count() > 1).into(),
    ]
}
