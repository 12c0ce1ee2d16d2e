//! The sergeant's eye for ground: what one squad is for, and what each place is worth to it.
//! Worth is counted in men, and squads are reckoned as points.

use smallvec::SmallVec;

use crate::rulebooks::toy_soldiers::combat::{self, Cover, Kind, Shelter};
use crate::rulebooks::toy_soldiers::tabletop::{RADIUS, SPACING, Survey};
use crate::rulebooks::toy_soldiers::turn::Order;
use crate::table::{Heading, Length, Point, SideId, UnitId};

/// Only the nearest enemies are reckoned with, so a big battle costs no more for each squad.
const MOST_FOES: usize = 5;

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
    pub us: Band,
    pub foes: SmallVec<[Band; MOST_FOES]>,
    pub errand: Errand,
}

impl<'a> Appraisal<'a> {
    pub fn new(survey: Survey<'a>, squad: UnitId) -> Self {
        let (side, us) = (survey.roster.side_of(squad), Band::of(survey, squad));
        let mut foes: SmallVec<_> =
            survey.roster.squads_of(side.opponent()).map(|foe| Band::of(survey, foe)).collect();
        foes.sort_by_key(|foe: &Band| foe.at.distance(us.at));
        foes.truncate(MOST_FOES);
        let errand = errand(survey, side, us, foes.first().map_or(us.at, |foe| foe.at));
        Self { survey, us, foes, errand }
    }

    /// The hits that one squad would score on another, from and at these places.
    fn hits(&self, firers: &Band, from: Point, target: &Band, at: Point) -> f64 {
        let (options, land, chance) =
            (self.survey.options(), self.survey.land(), &self.survey.rules.hit_chance);
        let sees = land.sees(from, at);
        if !sees && firers.mortars == 0.0 {
            return 0.0;
        }
        let cover = land.cover(from, at);
        let rifle = if sees { chance.of(&combat::to_hit(options, cover, 0)) } else { 0.0 };
        let grenades =
            if sees && from.within(options.grenade_range, at) { firers.grenades } else { 0.0 };
        let mut hits = (firers.dice - grenades) * rifle;
        if grenades + firers.mortars > 0.0 {
            let blast = chance.of(&combat::to_land(options, 0))
                * chance.of(&combat::in_blast(options, cover))
                * target.men.min(6.0);
            hits += (grenades + firers.mortars) * blast;
        }
        hits.min(target.men)
    }

    /// The most hits that we could score from a place.
    pub fn ours(&self, from: Point) -> f64 {
        let open_to_fire = self.foes.iter().filter(|foe| !self.survey.roster.now(foe.squad).locked);
        open_to_fire.map(|foe| self.hits(&self.us, from, foe, foe.at)).fold(0.0, f64::max)
    }

    /// The hits that the enemy could score on us there. He has our friends to shoot at too.
    pub fn theirs(&self, at: Point) -> f64 {
        let hits = self.foes.iter().map(|foe| self.hits(foe, foe.at, &self.us, at));
        let (worst, all) =
            hits.fold((0.0, 0.0), |(worst, all), hits| (hits.max(worst), all + hits));
        worst + 0.3 * (all - worst)
    }

    /// The hits that we may take this turn, going straight to a place (TS-13).
    pub fn risk(&self, to: Point) -> f64 {
        let roster = self.survey.roster;
        let risk = |foe: &Band| {
            let likelihood = match roster.now(foe.squad).order {
                _ if roster.now(foe.squad).locked || roster.now(self.us.squad).locked => {
                    return 0.0;
                }
                Some(Order::Move) => return 0.0,
                Some(Order::Shoot) => 0.8,
                None => 0.45,
            };
            let on_the_way = [0.0, 0.5, 1.0]
                .map(|share| self.hits(foe, foe.at, &self.us, self.us.at.part_way(to, share)));
            likelihood * on_the_way.into_iter().fold(0.0, f64::max)
        };
        self.foes.iter().map(risk).sum::<f64>().min(self.us.men)
    }

    /// What standing at a place is worth next turn. Caution wears off, so that battles end.
    pub fn worth(&self, at: Point) -> f64 {
        let Errand { to, near_enough, urgency, .. } = self.errand;
        let to_go = (at.distance(to) - near_enough).max(Length::ZERO).real()
            / self.survey.options().double_move.real().max(1.0);
        0.8 * self.ours(at) - 1.4 * self.caution() * self.theirs(at) - urgency * to_go
    }

    pub fn caution(&self) -> f64 {
        (0.8 - 0.04 * f64::from(self.survey.roster.turn)).max(0.2)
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
            .iter()
            .filter(move |(_, piece)| piece.shape.centre().within(reach * 2, here));
        let sheltered = sheltered.map(move |(shelter, piece)| {
            let is_barrier =
                *shelter == Shelter::Fence || piece.kind == crate::table::TerrainKind::Wall;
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

fn errand(survey: Survey, side: SideId, us: Band, nearest_foe: Point) -> Errand {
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
        return if is_nearest_to(cone) {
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
