//! The sergeant's eye for ground: what each place is worth to one squad.
//! Worth is counted in men, and squads are reckoned as points.

use glam::DVec2;
use smallvec::SmallVec;

use super::errand::{self, Errand};
use crate::games::toy_soldiers::rules::combat::{self, Cover, Shelter, Volley};
use crate::games::toy_soldiers::rules::tabletop::{RADIUS, SPACING, Survey};
use crate::games::toy_soldiers::rules::troops::{Kind, Shell};
use crate::games::toy_soldiers::rules::turn::Order;
use crate::rules::Weights;
use crate::table::{Heading, Length, Point, Shape, TerrainKind, UnitId};

/// Only the nearest enemies are reckoned with, so a big battle costs no more for each squad.
const MOST_FOES: usize = 5;
/// How far a squad reaches to each side of its centre, and how much of the fire its end men draw.
const FLANK: Length = Length::cm(4);
const FLANK_FIRE: f64 = 0.6;

#[derive(Clone, Copy)]
pub struct Band {
    pub squad: UnitId,
    pub at: Point,
    /// Its lives, which for the book's men is their number.
    pub men: f64,
    pub melee_dice: f64,
    dice: f64,
    pub mortars: f64,
    grenades: f64,
    /// All its men are the book's, and so can be reckoned in bulk, which is quicker.
    pub is_plain: bool,
}

impl Band {
    fn of(survey: Survey, squad: UnitId) -> Self {
        let mut band = Self {
            squad,
            at: survey.centre(squad),
            men: 0.0,
            melee_dice: 0.0,
            dice: 0.0,
            mortars: 0.0,
            grenades: 0.0,
            is_plain: true,
        };
        for man in survey.roster.men_of(squad).map(|man| survey.roster.man(man)) {
            let kind = &man.kind;
            band.men += man.lives_left() as f64;
            band.melee_dice += kind.melee_dice() as f64;
            band.dice +=
                if kind.has_gun() { kind.dice(survey.options(), false).into() } else { 0.0 };
            band.mortars += f64::from(kind.bomb().is_some() && kind.lobs());
            band.grenades += f64::from(kind.bomb() == Some(Shell::Grenade));
            band.is_plain &= kind.is_plain();
        }
        band
    }

    /// The hits that it would score on another, man by man. It has no sight of them unless it `sees`.
    fn hits_one_by_one(
        &self,
        survey: Survey,
        target: &Self,
        gap: Length,
        cover: Cover,
        sees: bool,
    ) -> f64 {
        let (roster, options, chance) = (survey.roster, survey.options(), &survey.rules.hit_chance);
        let targets = || roster.men_of(target.squad).map(|man| &roster.man(man).kind);
        let reaches = |range: Option<Length>| range.is_none_or(|range| gap <= range + SPACING);
        let hits = |kind: &Kind| {
            let shoots = sees
                && kind.has_gun()
                && reaches(kind.gun_range())
                && targets().any(|it| kind.gun_pierces(it));
            let bombs =
                kind.bomb().is_some() && (sees || kind.lobs()) && reaches(kind.bomb_range(options));
            let by_gun = shoots.then(|| {
                let pools = combat::pools(options, [*kind], Volley { cover, ..Volley::default() });
                pools.map(|pool| chance.average_hits(&pool)).sum()
            });
            let by_bomb = bombs.then(|| {
                let room = (kind.blast_width(options).real() / SPACING.real() * 1.6).max(1.0);
                let under = (targets().filter(|it| kind.bomb_pierces(it)).count() as f64).min(room);
                let lands = combat::aimed_by(kind, false, combat::to_land(options, 0));
                under * chance.of(&lands) * chance.of(&combat::in_blast(options, cover))
            });
            f64::max(by_gun.unwrap_or_default(), by_bomb.unwrap_or_default())
        };
        roster
            .men_of(self.squad)
            .map(|man| hits(&roster.man(man).kind))
            .sum::<f64>()
            .min(target.men)
    }
}

pub struct Appraisal<'a> {
    survey: Survey<'a>,
    pub weights: Weights,
    pub us: Band,
    pub foes: SmallVec<[Band; MOST_FOES]>,
    pub errand: Errand,
    /// How much of the enemy's fire to expect. A friend who is in their sight draws some of it.
    share: f64,
    /// By foe: the chance that he fires at us this turn, and the hits that he would score where we stand.
    threats: SmallVec<[(f64, f64); MOST_FOES]>,
}

impl<'a> Appraisal<'a> {
    pub fn new(survey: Survey<'a>, squad: UnitId, weights: Weights) -> Self {
        let (side, us) = (survey.roster.side_of(squad), Band::of(survey, squad));
        let remoteness = |foe| (survey.centre(foe).distance(us.at), foe);
        let mut foes: SmallVec<[_; 8]> =
            survey.roster.units_against(side).map(remoteness).collect();
        foes.sort_unstable();
        let foes: SmallVec<[_; MOST_FOES]> =
            foes.iter().take(MOST_FOES).map(|&(_, foe)| Band::of(survey, foe)).collect();
        let errand = errand::errand(
            survey,
            side,
            weights,
            us,
            foes.first().map_or(us.at, |foe: &Band| foe.at),
        );
        let is_seen =
            |friend| foes.iter().any(|foe| survey.land().sees(foe.at, survey.centre(friend)));
        let has_help =
            survey.roster.units_of(side).any(|friend| friend != squad && is_seen(friend));
        let share = if has_help { 0.6 } else { 1.0 };
        let appraisal = Self { survey, weights, us, foes, errand, share, threats: SmallVec::new() };
        let threat = |foe: &Band| {
            let (theirs, ours) = (survey.roster.now(foe.squad), survey.roster.now(squad));
            let likelihood = match theirs.order {
                _ if theirs.locked || ours.locked => 0.0,
                Some(Order::Move) => 0.0,
                Some(Order::Shoot) => 0.8,
                None => 0.5,
            };
            (likelihood, appraisal.hits_by(foe, us.at))
        };
        let threats = appraisal.foes.iter().map(threat).collect();
        Self { errand: errand::by_way_of_a_post(&appraisal, survey), threats, ..appraisal }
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

    /// The hits that a foe would score on us at a place. The end men may see what the centres cannot.
    fn hits_by(&self, foe: &Band, at: Point) -> f64 {
        let hits = self.hits(foe, foe.at, &self.us, at);
        if hits > 0.0 {
            return hits;
        }
        let aside = foe.at.to(at).normalize_or(DVec2::Y).perp() * FLANK.real();
        let flank = |aside| self.hits(foe, foe.at.shifted(aside), &self.us, at.shifted(aside));
        FLANK_FIRE * flank(aside).max(flank(-aside))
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
        if !firers.is_plain || !target.is_plain {
            return firers.hits_one_by_one(self.survey, target, from.distance(at), cover, sees);
        }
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

    /// The hits that we would score on a foe in the open, from close by.
    pub fn ours_on(&self, foe: &Band) -> f64 {
        self.hits_behind(Cover::default(), true, &self.us, foe.at, foe, foe.at)
    }

    /// A quick ceiling on `ours`.
    pub fn ours_at_most(&self, from: Point) -> f64 {
        self.hopes(from).map(|(_, hope)| hope).fold(0.0, f64::max)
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
        self.hits_by(&self.foes[foe], self.us.at.part_way(to, share))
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
        let fear = self.share * self.caution();
        let (worst, all) = (theirs.iter().copied().fold(0.0, f64::max), theirs.iter().sum::<f64>());
        let next_turn = 0.9 * ours
            - 1.1 * fear * (worst + 0.45 * (all - worst))
            - self.weights.haste * urgency * to_go;
        (if order == Order::Shoot { ours } else { 0.0 }) + next_turn - fear * risk
    }

    /// A quick ceiling on `worth`.
    pub fn worth_at_most(&self, order: Order, at: Point) -> f64 {
        self.reckon(order, at, self.ours_at_most(at), &[], self.risk_from(|_| 0.0))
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
        (1.0 - 0.06 * f64::from(self.survey.roster.turn)).max(0.2) * self.weights.caution
    }

    /// Places worth a look: all round, and in or behind each piece of cover within reach.
    pub fn places(&self, reach: Length) -> impl Iterator<Item = Point> {
        let here = self.us.at;
        let ahead = here.to(self.errand.to).normalize_or(DVec2::Y) * reach.real();
        let spokes = [0.0, 25.0, -25.0, 50.0, -50.0, 90.0, -90.0, 135.0, -135.0]
            .map(|degrees| Heading::degrees(90.0 + degrees).ahead());
        let round = spokes.into_iter().flat_map(move |spoke| {
            [0.5, 1.0].map(|share| here.shifted(ahead.rotate(spoke) * share))
        });
        let size = self.survey.rules.layout.size;
        self.shelters(reach).chain(round.map(move |place| size.clamp(place, RADIUS)))
    }

    /// A place in or behind each piece of cover within reach, and one towards each end of a long piece.
    pub fn shelters(&self, reach: Length) -> impl Iterator<Item = Point> {
        let (here, threat) = (self.us.at, self.foes.first().map_or(self.errand.to, |foe| foe.at));
        let pieces = self.survey.land().shelters.along(reach, here, here);
        let places = pieces.filter(|piece| !piece.is_plug()).flat_map(move |piece| {
            let (centre, spine, rim) =
                (piece.shape.centre(), piece.shape.spine(), piece.shape.rim());
            let is_barrier =
                Shelter::of(piece.kind) == Some(Shelter::Fence) || piece.kind == TerrainKind::Wall;
            let behind = if is_barrier { rim + SPACING.scaled(0.6) } else { Length::ZERO };
            let is_long = matches!(piece.shape, Shape::Strip { .. });
            let ends = [spine.first(), spine.last()].into_iter().flatten().filter(move |_| is_long);
            let along = ends.map(move |&end| centre.part_way(end, 0.6)).chain([centre]);
            along.map(move |place| place.towards(threat, Length::ZERO - behind))
        });
        let size = self.survey.rules.layout.size;
        places.filter(move |place| place.within(reach, here)).map(move |at| size.clamp(at, RADIUS))
    }
}
