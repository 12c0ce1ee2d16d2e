//! The sergeant's eye for ground: what one squad is for, and what each place is worth to it.
//! Worth is counted in men, and squads are reckoned as points.

use smallvec::SmallVec;

use crate::game::Temper;
use crate::rulebooks::toy_soldiers::combat::{self, Cover, Kind, Shelter};
use crate::rulebooks::toy_soldiers::tabletop::{RADIUS, SPACING, Survey};
use crate::rulebooks::toy_soldiers::turn::Order;
use crate::table::{Heading, Length, Point, SideId, TerrainKind, UnitId};

/// Only the nearest enemies are reckoned with, so a big battle costs no more for each squad.
const MOST_FOES: usize = 5;
/// The turns in which he can leave the cone for later. On the first he cannot tell if there will be a race.
const PATIENT_TURNS: std::ops::Range<u32> = 2..15;

#[derive(Clone, Copy)]
pub struct Band {
    pub squad: UnitId,
    pub at: Point,
    pub men: f64,
    dice: f64,
    pub mortars: f64,
    grenades: f64,
}

impl Band {
    fn of(survey: Survey, squad: UnitId) -> Self {
        let kinds = || survey.roster.men_of(squad).map(|man| survey.roster.man(man).kind);
        let count = |wanted| kinds().filter(|&kind| kind == wanted).count() as f64;
        let dice: usize = combat::pools(survey.options(), kinds(), false, Cover::default(), 0)
            .map(|pool| pool.dice)
            .sum();
        let (men, mortars, grenades) =
            (kinds().count() as f64, count(Kind::Mortar), count(Kind::Grenadier));
        Self { squad, at: survey.centre(squad), men, dice: dice as f64, mortars, grenades }
    }
}

/// Where a squad should be heading.
#[derive(Clone, Copy)]
pub struct Errand {
    pub to: Point,
    /// It is content anywhere this near.
    pub near_enough: Length,
    /// What getting a double move closer is worth.
    pub urgency: f64,
    /// What getting there is worth besides.
    pub prize: f64,
}

pub struct Appraisal<'a> {
    survey: Survey<'a>,
    pub temper: Temper,
    pub us: Band,
    pub foes: SmallVec<[Band; MOST_FOES]>,
    pub errand: Errand,
    /// By foe: the chance that he fires at us this turn, and the hits that he would score where we stand.
    threats: SmallVec<[(f64, f64); MOST_FOES]>,
}

impl<'a> Appraisal<'a> {
    pub fn new(survey: Survey<'a>, squad: UnitId, temper: Temper) -> Self {
        let (side, us) = (survey.roster.side_of(squad), Band::of(survey, squad));
        let remoteness = |foe| (survey.centre(foe).distance(us.at), foe);
        let mut foes: SmallVec<[_; 8]> =
            survey.roster.squads_of(side.opponent()).map(remoteness).collect();
        foes.sort_unstable();
        let foes: SmallVec<_> =
            foes.iter().take(MOST_FOES).map(|&(_, foe)| Band::of(survey, foe)).collect();
        let errand =
            errand(survey, side, temper, us, foes.first().map_or(us.at, |foe: &Band| foe.at));
        let appraisal = Self { survey, temper, us, foes, errand, threats: SmallVec::new() };
        let threat = |foe: &Band| {
            let (theirs, ours) = (survey.roster.now(foe.squad), survey.roster.now(squad));
            let likelihood = match theirs.order {
                _ if theirs.locked || ours.locked => 0.0,
                Some(Order::Move) => 0.0,
                Some(Order::Shoot) => 0.8,
                None => 0.45,
            };
            (likelihood, appraisal.hits(foe, foe.at, &us, us.at))
        };
        Self { threats: appraisal.foes.iter().map(threat).collect(), ..appraisal }
    }

    /// The hits that one squad would score on another, from and at these places.
    fn hits(&self, firers: &Band, from: Point, target: &Band, at: Point) -> f64 {
        let land = self.survey.land();
        let sees = land.sees(from, at);
        if !sees && firers.mortars == 0.0 {
            return 0.0;
        }
        self.hits_behind(land.cover(from, at), sees, firers, from, target, at)
    }

    fn hits_behind(
        &self,
        cover: Cover,
        sees: bool,
        firers: &Band,
        from: Point,
        target: &Band,
        at: Point,
    ) -> f64 {
        let [rifle, blast] = self.survey.rules.hit_chance.behind(cover);
        let throws = sees && from.within(self.survey.options().grenade_range, at);
        let grenades = if throws { firers.grenades } else { 0.0 };
        let rifles = if sees { firers.dice - grenades } else { 0.0 };
        (rifles * rifle + (grenades + firers.mortars) * (blast * target.men.min(6.0)))
            .min(target.men)
    }

    /// The foes that we could fire at from a place, each with the hits that we would score if he had no cover.
    fn hopes(&self, from: Point) -> impl Iterator<Item = (&Band, f64)> {
        let open_to_fire = self.foes.iter().filter(|foe| !self.survey.roster.now(foe.squad).locked);
        open_to_fire.map(move |foe| {
            (foe, self.hits_behind(Cover::default(), true, &self.us, from, foe, foe.at))
        })
    }

    /// The most hits that we could score from a place.
    pub fn ours(&self, from: Point) -> f64 {
        let better = |best: f64, (foe, hope): (&Band, f64)| {
            if hope > best { self.hits(&self.us, from, foe, foe.at).max(best) } else { best }
        };
        self.hopes(from).fold(0.0, better)
    }

    /// The hits that we may take this turn (TS-13), given those that each foe could score on our way.
    fn risk_from(&self, on_the_way: impl Fn(usize) -> f64) -> f64 {
        let threats = self.threats.iter().enumerate().filter(|(_, threat)| threat.0 > 0.0);
        let risks = threats
            .map(|(foe, &(likelihood, at_start))| likelihood * on_the_way(foe).max(at_start));
        risks.sum::<f64>().min(self.us.men)
    }

    /// The hits that a foe could score on us, this share of the way to a place.
    fn taken(&self, foe: usize, to: Point, share: f64) -> f64 {
        self.hits(&self.foes[foe], self.foes[foe].at, &self.us, self.us.at.part_way(to, share))
    }

    /// The hits that all the foes could score on us at a place.
    pub fn exposure(&self, at: Point) -> f64 {
        (0..self.foes.len()).map(|foe| self.taken(foe, at, 1.0)).sum()
    }

    /// The hits that we may take this turn, going straight to a place.
    pub fn risk(&self, to: Point) -> f64 {
        self.risk_from(|foe| self.taken(foe, to, 0.5).max(self.taken(foe, to, 1.0)))
    }

    /// What it is worth to go to a place, given the hits that we would score and take there, and risk on the way.
    fn reckon(&self, order: Order, at: Point, ours: f64, theirs: &[f64], risk: f64) -> f64 {
        let Errand { to, near_enough, urgency, .. } = self.errand;
        let to_go = (at.distance(to) - near_enough).max(Length::ZERO).real()
            / self.survey.options().double_move.real().max(1.0);
        // The enemy has our friends to shoot at too.
        let (worst, all) = (theirs.iter().copied().fold(0.0, f64::max), theirs.iter().sum::<f64>());
        let next_turn = 0.8 * ours
            - 1.4 * self.caution() * (worst + 0.3 * (all - worst))
            - self.temper.haste * urgency * to_go;
        (if order == Order::Shoot { ours } else { 0.0 }) + next_turn - self.caution() * risk
    }

    /// A quick ceiling on `worth`.
    pub fn worth_at_most(&self, order: Order, at: Point) -> f64 {
        let hope = self.hopes(at).map(|(_, hope)| hope).fold(0.0, f64::max);
        self.reckon(order, at, hope, &[], self.risk_from(|_| 0.0))
    }

    /// What it is worth to go to a place with an order, if that could be more than `to_beat`.
    pub fn worth(&self, order: Order, at: Point, to_beat: f64) -> Option<f64> {
        let ours = self.ours(at);
        let mut theirs = [0.0; MOST_FOES];
        let so_far = |theirs: &[f64]| {
            self.reckon(order, at, ours, theirs, self.risk_from(|foe| theirs[foe]))
        };
        let is_hopeful = |theirs: &[f64]| (so_far(theirs) > to_beat).then_some(());
        is_hopeful(&theirs)?;
        for foe in 0..self.foes.len() {
            theirs[foe] = self.taken(foe, at, 1.0);
            if theirs[foe] > 0.0 {
                is_hopeful(&theirs)?;
            }
        }
        let risk = self.risk_from(|foe| self.taken(foe, at, 0.5).max(theirs[foe]));
        Some(self.reckon(order, at, ours, &theirs, risk))
    }

    /// Caution wears off, so that battles end.
    pub fn caution(&self) -> f64 {
        (0.8 - 0.04 * f64::from(self.survey.roster.turn)).max(0.2) * self.temper.caution
    }

    /// Places worth a look: all round, and in or behind each piece of cover within reach.
    pub fn places(&self, reach: Length) -> impl Iterator<Item = Point> {
        let (here, threat) = (self.us.at, self.foes.first().map_or(self.errand.to, |foe| foe.at));
        let ahead = here.to(self.errand.to).normalize_or(glam::DVec2::Y) * reach.real();
        let spokes = [0.0, 25.0, -25.0, 50.0, -50.0, 90.0, -90.0, 135.0, -135.0]
            .map(|degrees| Heading::degrees(90.0 + degrees).ahead());
        let round = spokes.into_iter().flat_map(move |spoke| {
            [0.5, 1.0].map(|share| here.shifted(ahead.rotate(spoke) * share))
        });
        let sheltered = self
            .survey
            .land()
            .shelters
            .along(reach * 2, here, here)
            .filter(move |piece| piece.shape.centre().within(reach * 2, here));
        let sheltered = sheltered.map(move |piece| {
            let is_barrier =
                Shelter::of(piece.kind) == Some(Shelter::Fence) || piece.kind == TerrainKind::Wall;
            let behind = if is_barrier { piece.shape.rim() + SPACING } else { Length::ZERO };
            piece.shape.centre().towards(threat, Length::ZERO - behind)
        });
        let size = self.survey.rules.layout.size;
        sheltered
            .filter(move |place| place.within(reach, here))
            .chain(round)
            .map(move |place| size.clamp(place, RADIUS))
    }
}

fn errand(survey: Survey, side: SideId, temper: Temper, us: Band, nearest_foe: Point) -> Errand {
    let roster = survey.roster;
    let is_nearest_to = |place: Point| {
        roster.squads_of(side).min_by_key(|&squad| survey.centre(squad).distance(place))
            == Some(us.squad)
    };
    let go = |to, urgency, prize| Errand { to, near_enough: Length::ZERO, urgency, prize };
    let approach = |to, near_enough, urgency| Errand { to, near_enough, urgency, prize: 0.0 };
    // The longer nothing is settled, the keener he is to close.
    let hunt = approach(nearest_foe, Length::cm(20), 0.06 * f64::from(roster.turn));

    if let Some(cone) = survey.loose_cone() {
        // A squad that runs does not fire. So while no enemy is near the cone, he wins the fight first.
        let [ours, theirs] = [side, side.opponent()].map(|side| roster.men_on(side).count());
        let reach = survey.options().double_move.scaled(1.2);
        let is_a_race = survey.enemies(side).any(|(_, at)| at.within(reach, cone));
        let is_patient = temper.haste <= 1.0 && PATIENT_TURNS.contains(&roster.turn);
        return if is_patient && !is_a_race && ours < theirs * 2 {
            approach(cone, Length::cm(60), 0.1)
        } else if is_nearest_to(cone) {
            go(cone, 3.0, 4.0)
        } else {
            approach(cone, Length::cm(25), 1.2)
        };
    }
    if let Some(carrier) = roster.carrier {
        let at = survey.at(carrier);
        return match roster.man(carrier).squad {
            squad if squad == us.squad => {
                go(survey.back_edge(side).nearest(survey.rules.layout.size, at), 12.0, 30.0)
            }
            squad if roster.side_of(squad) == side => hunt,
            _ => go(at, 1.5, 0.0),
        };
    }
    let (Some(ours), Some(theirs)) = (survey.flag(side), survey.flag(side.opponent())) else {
        return hunt;
    };
    let guard = survey.options().flag_guard;
    let is_raided = survey
        .enemies(side)
        .any(|(_, raider)| raider.within(survey.options().double_move + SPACING, ours));
    if roster.men_of(us.squad).any(|man| roster.at_flag.contains(&man)) {
        approach(us.at, Length::ZERO, 100.0)
    } else if is_raided && is_nearest_to(ours) {
        approach(ours, guard.scaled(0.8), 8.0)
    } else if survey.is_guarded(side.opponent()) {
        Errand { to: theirs, near_enough: guard.scaled(0.5), ..hunt }
    } else {
        go(theirs, 2.0, 6.0)
    }
}
