//! The sergeant's eye for ground and for a fight. Worth is counted in men, and units are reckoned as points.

use std::cell::LazyCell;

use glam::DVec2;
use smallvec::SmallVec;

use crate::games::small_wars::rules::combat::{self, Shot, Weapon};
use crate::games::small_wars::rules::objective::Objective;
use crate::games::small_wars::rules::tabletop::Survey;
use crate::games::small_wars::rules::tabletop::aim::{self, Volley};
use crate::games::small_wars::rules::tabletop::drill::{Base, Post};
use crate::games::small_wars::rules::tabletop::march::March;
use crate::games::small_wars::rules::troops::{Form, Kind};
use crate::games::small_wars::rules::turn::{Nerve, Unit};
use crate::table::{Length, Point, UnitId};

/// Only the nearest enemies are reckoned with, so a big battle costs no more for each unit.
const MOST_FOES: usize = 10;
/// No more cards than this are reckoned with in a hand.
const MOST_CARDS: usize = 12;

/// What matters to one unit, anywhere that it can get to this turn.
pub struct Appraisal<'a> {
    survey: Survey<'a>,
    unit: UnitId,
    pub enemies: SmallVec<[UnitId; MOST_FOES]>,
    targets: SmallVec<[UnitId; 8]>,
    threats: SmallVec<[Danger; 8]>,
    /// The unit's own side's guns that are in action.
    guns: SmallVec<[Post; 2]>,
}

struct Danger {
    threat: Threat,
    /// He may fire this turn.
    is_ready: bool,
    /// He has another of ours within range.
    is_shared: bool,
}

impl<'a> Appraisal<'a> {
    /// `range` is the furthest that the unit might go.
    pub fn new(survey: Survey<'a>, unit: UnitId, range: Length) -> Self {
        let (roster, options, here) = (survey.roster, survey.options(), survey.post(unit).at);
        let is_target = |&enemy: &UnitId| {
            let reach = reach(survey, unit, enemy) + range;
            survey.post(enemy).at.within(reach, here) && roster.may_fire_at(unit, enemy).is_ok()
        };
        // An enemy who has yet to move may close first, and has others to fire at.
        let threat = |enemy: UnitId| {
            let theirs = survey.unit(enemy);
            let stands = theirs.now.has_moved || theirs.kind.has_gun();
            let threat = Threat::of(
                survey,
                enemy,
                if stands { Length::ZERO } else { theirs.kind.firing_move(options) },
            )?;
            let matters = threat.post.at.within(threat.reach + range, here)
                && theirs.nerve == Nerve::Steady
                && theirs.now.fighting.is_empty();
            matters.then(|| {
                let is_in_range =
                    |it| it != unit && threat.post.at.within(threat.reach, survey.post(it).at);
                let is_shared = roster.units_of(survey.unit(unit).side).any(is_in_range);
                Danger { is_ready: roster.may_fire(options, enemy).is_ok(), is_shared, threat }
            })
        };
        let mut enemies: SmallVec<[_; MOST_FOES]> = roster.enemies_of(unit).collect();
        if enemies.len() > MOST_FOES {
            let remoteness = |&it: &UnitId| here.to(survey.post(it).at).length_squared() as i64;
            enemies.sort_by_cached_key(remoteness);
            enemies.truncate(MOST_FOES);
        }
        let guns = roster
            .units_of(survey.unit(unit).side)
            .filter(|&gun| gun != unit && survey.unit(gun).form == Form::Unlimbered)
            .filter(|&gun| !survey.unit(gun).kind.lobs());
        Self {
            survey,
            unit,
            targets: enemies.iter().copied().filter(is_target).collect(),
            threats: enemies.iter().copied().filter_map(threat).collect(),
            enemies,
            guns: guns.map(|gun| survey.post(gun)).collect(),
        }
    }

    /// The shot at each enemy if every man had a clear one, from the nearest that any of them could be.
    fn hopes(&self, form: Form, post: Post) -> impl Iterator<Item = (UnitId, Shot)> {
        let survey = self.survey;
        let weapon = armament(survey, survey.unit(self.unit), form);
        self.targets.iter().filter_map(move |&enemy| {
            let (weapon, target) = (weapon?, survey.unit(enemy).as_target());
            let (kind, range) =
                (survey.unit(self.unit).kind, survey.least_gap(self.unit, form, post, enemy));
            Some((
                enemy,
                Shot::of(kind, weapon, weapon.band(survey.options(), kind, range)?, target),
            ))
        })
    }

    /// A quick ceiling on `firepower`.
    pub fn firepower_at_most(&self, form: Form, post: Post) -> f64 {
        self.hopes(form, post)
            .map(|(enemy, hope)| hits(self.survey, hope, enemy))
            .fold(0.0, f64::max)
    }

    /// The most hits that the unit could score, standing so. Any up to `enough` may be overlooked.
    pub fn firepower(&self, form: Form, post: Post, enough: f64) -> f64 {
        let survey = self.survey;
        let bases = LazyCell::new(|| survey.bases_at(self.unit, form, post));
        let better = |best: f64, (enemy, hope): (UnitId, Shot)| {
            let would_do = |&men: &usize| {
                hits(survey, Shot { weapon: aim::weapon(form, men), ..hope }, enemy)
                    > best.max(enough)
            };
            let all = if let Weapon::Muskets(men) = hope.weapon { men } else { 1 };
            let fewest = (1..=all).rev().take_while(would_do).last();
            // Ranks that are screened at their middles seldom have four men with a shot.
            let is_screened = || {
                !survey.unit(self.unit).kind.lobs()
                    && survey.land().blocker(post.at, survey.post(enemy).at).is_some()
            };
            let sighted = fewest
                .filter(|_| form == Form::Unlimbered || !is_screened())
                .and_then(|men| Volley::new(survey, &bases, form, post, enemy).sight(men));
            sighted.map_or(best, |sighted| hits(survey, sighted.shot, enemy).max(best))
        };
        self.hopes(form, post).fold(0.0, better)
    }

    /// The hits that the unit may take at a place, this turn and later. It has only some
    /// `share` of the fire of those with others to aim at.
    pub fn danger(&self, at: Point, share: f64) -> [f64; 2] {
        let mut hits = [0.0; 2];
        for Danger { threat, is_ready, is_shared } in &self.threats {
            hits[usize::from(!is_ready)] +=
                threat.hits(self.survey, self.unit, at) * if *is_shared { share } else { 1.0 };
        }
        hits
    }

    /// Whether any enemy could be within its range after a move.
    pub fn has_targets(&self) -> bool {
        !self.targets.is_empty()
    }

    /// SW-14: how many of its own side's guns the unit would keep from firing straight ahead, standing so.
    pub fn guns_masked(&self, form: Form, post: Post) -> f64 {
        let (survey, options) = (self.survey, self.survey.options());
        let is_masked = |gun: &&Post| {
            let far = gun.at.shifted(gun.facing.ahead() * options.gun_ranges[0].real());
            let is_in_the_way =
                |at: Point, radius| at.distance_to_line(gun.at, far) <= options.corridor + radius;
            is_in_the_way(post.at, survey.spread(self.unit))
                && (survey.bases_at(self.unit, form, post).iter())
                    .any(|base| is_in_the_way(base.at, base.radius))
        };
        self.guns.iter().filter(is_masked).count() as f64
    }
}

/// What a unit fires in a form, if every man who could has a shot.
fn armament(survey: Survey, unit: &Unit, form: Form) -> Option<Weapon> {
    let men = if form == Form::Column { 2 } else { unit.strength() };
    unit.armed(survey.options(), form).is_ok().then(|| aim::weapon(form, men))
}

/// The furthest apart that two units' posts can be, for the one to fire at the other.
fn reach(survey: Survey, unit: UnitId, enemy: UnitId) -> Length {
    let kind = survey.unit(unit).kind;
    let weapon = if kind.has_gun() { Weapon::Gun } else { Weapon::Muskets(0) };
    weapon.longest_range(survey.options(), kind) + survey.spread(unit) + survey.spread(enemy)
}

fn hits(survey: Survey, shot: Shot, target: UnitId) -> f64 {
    survey.average_hits(shot).min(survey.unit(target).most_lives() as f64)
}

/// An enemy's fire, roughly. It takes no account of who is in the way.
struct Threat {
    post: Post,
    kind: Kind,
    weapon: Weapon,
    /// How much shorter the range is than the way from post to post.
    nearer_by: Length,
    /// From post to post.
    reach: Length,
}

impl Threat {
    fn of(survey: Survey, enemy: UnitId, closing: Length) -> Option<Self> {
        let (options, theirs) = (survey.options(), survey.unit(enemy));
        let weapon = armament(survey, theirs, theirs.form)?;
        let nearer_by = options.measure.one() * 2 + closing;
        let reach = weapon.longest_range(options, theirs.kind) + nearer_by;
        Some(Self { post: survey.post(enemy), kind: theirs.kind, weapon, nearer_by, reach })
    }

    fn hits(&self, survey: Survey, unit: UnitId, at: Point) -> f64 {
        let Self { post, kind, weapon, nearer_by, .. } = *self;
        let (land, one) = (survey.land(), survey.options().measure.one());
        let band = weapon.band(survey.options(), kind, post.at.distance(at) - nearer_by);
        let can_hit = || {
            kind.can_shoot_through(survey.unit(unit).kind)
                && (kind.lobs() || land.blocker(post.at, at).is_none())
        };
        let Some(band) = band.filter(|_| can_hit()) else { return 0.0 };
        let offset = post.local(at);
        let is_ahead = offset.x.abs() < offset.y + one.real() * 3.0;
        let man = Base { figure: Default::default(), unit, at, radius: one };
        let (target, in_cover) = (
            survey.unit(unit).as_target(),
            land.shelter(post.at, &man).is_some()
                || kind.lobs() && land.blocker(post.at, at).is_some(),
        );
        hits(survey, Shot { in_cover, ..Shot::of(kind, weapon, band, target) }, unit)
            * if is_ahead { 1.0 } else { 0.3 }
    }
}

/// What a charge costs them and us on average, in men, counting those who would rout and guns that would be lost.
pub fn charge_losses(survey: Survey, march: &March, enemy: UnitId) -> [f64; 2] {
    let (ours, theirs) = (survey.unit(march.unit), survey.unit(enemy));
    if theirs.kind.is_cargo && survey.rules.terms.objective == Objective::Escort {
        return [100.0, 0.0];
    } else if !theirs.kind.fights() {
        return [0.1, 0.0];
    } else if theirs.nerve == Nerve::Withdrawing {
        return [theirs.strength() as f64, 0.0];
    }
    let cards = march.cards_against(survey, enemy).map(|cards| cards.min(MOST_CARDS));
    let lives = [march.unit, enemy].map(|unit| survey.roster.lives_in(unit));
    let cost = |unit: &Unit, lives: usize, reds: usize, result: Option<bool>| {
        let (lost, left) = (reds.min(lives), lives.saturating_sub(reds));
        let men_left = left.div_ceil(unit.kind.lives().into());
        let also_lost = match (result, combat::is_below_half(men_left, unit.full)) {
            (Some(false), below_half) if below_half || unit.form == Form::Unlimbered => 1.0,
            (Some(true), true) => 0.5,
            _ => 0.0,
        };
        (lost as f64 + also_lost * left as f64) * unit.kind.worth
    };
    let chances = cards.map(chances_of_reds);
    let outcomes = (0..=cards[0]).flat_map(|ours| (0..=cards[1]).map(move |theirs| [ours, theirs]));
    let losses = |lost: [usize; 2]| {
        let loser = combat::loser_of_two(survey.options(), lost, lives);
        let losses = DVec2::new(
            cost(theirs, lives[1], lost[1], loser.map(|loser| loser == 0)),
            cost(ours, lives[0], lost[0], loser.map(|loser| loser == 1)),
        );
        chances[0][lost[0]] * chances[1][lost[1]] * losses
    };
    let volley = Threat::of(survey, enemy, Length::ZERO)
        .map_or(0.0, |threat| threat.hits(survey, march.unit, march.path.end()));
    // SW-17: they fire at us only if they are pinned. Otherwise the charge spoils their volley.
    let volley = if theirs.now.has_moved { DVec2::X * 0.3 * volley } else { DVec2::Y * volley };
    (outcomes.map(losses).sum::<DVec2>() + volley).into()
}

/// The chance of each number of reds among some cards, taking each card to be a toss-up.
fn chances_of_reds(cards: usize) -> [f64; MOST_CARDS + 1] {
    let mut chances = [1.0 / f64::from(1 << cards); MOST_CARDS + 1];
    for reds in 0..cards {
        chances[reds + 1] = chances[reds] * (cards - reds) as f64 / (reds + 1) as f64;
    }
    chances
}
