//! The sergeant's eye for ground: the features of each place for one squad. They are counted in men.

use glam::DVec2;
use smallvec::SmallVec;

use super::assault::Assault;
use super::band::Band;
use super::errand::{self, Errand};
use crate::games::toy_soldiers::rules::combat::{Cover, Shelter};
use crate::games::toy_soldiers::rules::tabletop::{RADIUS, SPACING, Survey};
use crate::games::toy_soldiers::rules::turn::Order;
use crate::rules::{Evaluation, Feature};
use crate::table::{Heading, Length, Point, Shape, Terrain, TerrainKind, UnitId};

/// Only the nearest squads are reckoned with, so a big battle costs no more for each.
const MOST_FOES: usize = 8;
const MOST_FRIENDS: usize = 3;
/// TS-13: the shares of a move at which he looks for who could shoot at it, besides its two ends.
const ON_THE_WAY: [f64; 3] = [0.5, 0.75, 0.25];

/// After this turn he plans an assault, even on an enemy who has moved.
const STALEMATE: u32 = 9;
/// And only from within this many double moves.
const FURTHEST_ASSAULT: i64 = 4;

/// By foe.
type Hits = [f64; MOST_FOES];
/// What stands between a foe's centre and ours, if anything does.
type Screen<'a> = Option<&'a Terrain>;

/// How one foe stands to us.
#[derive(Clone, Copy, Default)]
struct Threat {
    /// The chance that he fires this turn.
    fires: f64,
    /// The share of his fire that would be ours.
    share: f64,
    /// What a hit on him counts for. It is nothing if he cannot be aimed at (TS-18).
    appeal: f64,
    /// The hits that he would score where we stand.
    here: f64,
    /// A friend of ours is in his sight.
    is_engaged: bool,
}

pub struct Appraisal<'a> {
    survey: Survey<'a>,
    pub evaluation: &'a Evaluation,
    pub us: Band,
    pub foes: SmallVec<[Band; 4]>,
    pub errand: Errand,
    /// From where we stand.
    pub has_shot: bool,
    threats: SmallVec<[Threat; 4]>,
    nearest_friend: Option<Point>,
    is_assaulting: bool,
    /// The hits that we could score from where we stand, and the most from anywhere if range is nothing to us.
    ours_here: f64,
    ours_at_best: Option<f64>,
}

impl<'a> Appraisal<'a> {
    pub fn new(survey: Survey<'a>, squad: UnitId, evaluation: &'a Evaluation) -> Self {
        let (roster, us) = (survey.roster, Band::of(survey, squad));
        let side = roster.side_of(squad);
        let enemies =
            roster.units_against(side).filter(|&it| !evaluation.spared.has(roster.side_of(it)));
        let foes: SmallVec<[_; 4]> = (nearest(survey, evaluation, us.at, enemies))
            .take(MOST_FOES)
            .map(|foe| Band::of(survey, foe))
            .collect();
        let others = roster.all_units().filter(|&it| it != squad);
        let friends = others.filter(|&it| !roster.are_enemies(side, roster.side_of(it)));
        let friends: SmallVec<[_; MOST_FRIENDS]> = (nearest(survey, evaluation, us.at, friends))
            .take(MOST_FRIENDS)
            .map(|friend| (friend, survey.centre(friend)))
            .collect();
        let remoteness = |foe: &&Band| {
            foe.at.distance(us.at).scaled(evaluation.remoteness(roster.side_of(foe.squad)))
        };
        let nearest_foe = foes.iter().min_by_key(remoteness).map_or(us.at, |foe| foe.at);
        let mut appraisal = Self {
            survey,
            evaluation,
            us,
            errand: errand::errand(survey, evaluation, us, nearest_foe),
            foes,
            has_shot: false,
            threats: SmallVec::new(),
            nearest_friend: friends.first().map(|&(_, at)| at),
            is_assaulting: false,
            ours_here: 0.0,
            ours_at_best: None,
        };
        for foe in &appraisal.foes {
            let (theirs, ours) = (roster.now(foe.squad), roster.now(squad));
            let fires = match theirs.order {
                _ if theirs.locked || ours.locked => 0.0,
                Some(Order::Move) => 0.0,
                Some(Order::Shoot) => 1.0,
                None if evaluation.is_besieging => 1.0,
                None => evaluation[Feature::Unrevealed],
            };
            let is_engaged = friends.iter().any(|&(_, friend)| survey.land().sees(foe.at, friend));
            let share = if is_engaged { evaluation[Feature::Shared] } else { 1.0 };
            let appeal = f64::from(!theirs.locked)
                * (1.0 + evaluation.worth([(Feature::Finishing, f64::from(is_engaged))]));
            let screen = survey.land().blocker(foe.at, us.at);
            // A squad that only thought it had a shot would stand idle for ever.
            let line = (appraisal.line(foe, us.at, screen))
                .filter(|_| screen.is_none() || is_any_man_seen(survey, squad, foe.squad));
            let back = line.map(|(theirs, ours, share)| (ours, theirs, share));
            let shot = appeal * appraisal.hits(&us, foe, (us.at, foe.at), back);
            appraisal.ours_here = appraisal.ours_here.max(shot);
            let here = appraisal.hits(foe, &us, (foe.at, us.at), line);
            appraisal.threats.push(Threat { fires, share, appeal, here, is_engaged });
        }
        appraisal.has_shot = appraisal.ours_here > 0.0;
        let is_even = us.ignores_range() && appraisal.foes.iter().all(|foe| foe.is_plain);
        appraisal.ours_at_best = is_even.then(|| appraisal.ours_at_most(us.at));
        let shelling = appraisal.unanswered_shelling();
        appraisal.errand.urgency += evaluation.worth([(Feature::HarmNow, shelling)]);
        let is_stalemate = evaluation.is_besieging || roster.turn > STALEMATE;
        let is_near = nearest_foe.within(survey.options().double_move * FURTHEST_ASSAULT, us.at);
        if is_stalemate && is_near && appraisal.errand.is_hunt && !appraisal.has_shot {
            let friends: SmallVec<[_; MOST_FRIENDS]> =
                friends.iter().map(|&(friend, _)| Band::of(survey, friend)).collect();
            if let Some(assault) = Assault::plan(&appraisal, survey, &friends) {
                return appraisal.making(assault);
            }
        }
        Self { errand: errand::by_way_of_a_post(&appraisal, survey), ..appraisal }
    }

    /// TS-24: the hits a turn from any mortars that the enemy has more than we do. No place hides us, so each move of delay costs that much.
    fn unanswered_shelling(&self) -> f64 {
        let (roster, theirs) =
            (self.survey.roster, self.foes.iter().map(|foe| foe.mortars).sum::<f64>());
        if theirs == 0.0 || !self.errand.is_hunt {
            return 0.0;
        }
        let friends = roster.units_of(roster.side_of(self.us.squad));
        let ours: f64 = friends.map(|squad| Band::of(self.survey, squad).mortars).sum();
        let hits = |foe: &Band| self.hits(foe, &self.us, (foe.at, self.us.at), None);
        self.foes.iter().map(hits).sum::<f64>() * (1.0 - ours / theirs).max(0.0)
    }

    fn making(mut self, Assault { to, share }: Assault) -> Self {
        self.threats.iter_mut().for_each(|it| it.share = share.unwrap_or(it.share).min(it.share));
        let urgency = self.evaluation.worth([
            (if share.is_some() { Feature::Assault } else { Feature::ToPost }, 1.0),
            (Feature::HarmNow, self.unanswered_shelling()),
        ]);
        let errand = Errand { to, near_enough: SPACING, urgency, ..self.errand };
        Self { errand, nearest_friend: None, is_assaulting: true, ..self }
    }

    /// A clear line from a foe to any squad at a place, and the share of the men who have one.
    pub fn line_to(&self, foe: &Band, at: Point) -> Option<(Point, Point, f64)> {
        self.line_for(&self.us.of_usual_width(), foe, at, self.screen(foe, at))
    }

    pub fn is_seen(&self, at: Point) -> bool {
        self.foes.iter().any(|foe| self.line_to(foe, at).is_some())
    }

    /// The hits that all the foes could score on us at a place, if they had nobody else to fire at.
    pub fn hits_at(&self, at: Point) -> f64 {
        self.foes.iter().map(|foe| self.taken(foe, at, self.screen(foe, at))).sum()
    }

    /// Whether we or a friend near by are in sight of the enemy.
    pub fn is_engaged(&self) -> bool {
        self.has_shot || self.threats.iter().any(|it| it.is_engaged)
    }

    /// The end men may see what the centres cannot.
    fn line(&self, foe: &Band, at: Point, screen: Screen) -> Option<(Point, Point, f64)> {
        self.line_for(&self.us, foe, at, screen)
    }

    fn line_for(
        &self,
        us: &Band,
        foe: &Band,
        at: Point,
        screen: Screen,
    ) -> Option<(Point, Point, f64)> {
        let Some(screen) = screen else { return Some((foe.at, at, 1.0)) };
        let (land, aside) = (self.survey.land(), foe.at.to(at).normalize_or(DVec2::Y).perp());
        let [theirs, ours] = [foe, us].map(|band| band.flank(aside));
        let ends = [1.0, -1.0].map(|way| (foe.at.shifted(theirs * way), at.shifted(ours * way)));
        let is_clear = |&(from, to): &_| !land.blocks(screen, from, to) && land.sees(from, to);
        ends.into_iter()
            .find(is_clear)
            .map(|(from, to)| (from, to, self.evaluation[Feature::Glimpsed]))
    }

    /// The hits that one squad would score on another along a line, or else by lobbing between their centres.
    fn hits(
        &self,
        firers: &Band,
        target: &Band,
        centres: (Point, Point),
        line: Option<(Point, Point, f64)>,
    ) -> f64 {
        let hits = |(from, at), sees| {
            firers.hits(self.survey, target, (from, at), self.survey.land().cover(from, at), sees)
        };
        match line {
            Some((from, at, share)) => share * hits((from, at), true),
            None if firers.mortars > 0.0 => hits(centres, false),
            None => 0.0,
        }
    }

    /// The hits that a foe would score on us at a place.
    fn taken(&self, foe: &Band, at: Point, screen: Screen) -> f64 {
        self.hits(foe, &self.us, (foe.at, at), self.line(foe, at, screen))
    }

    fn screen(&self, foe: &Band, at: Point) -> Screen<'a> {
        self.survey.land().blocker(foe.at, at)
    }

    /// The hits that we would score on a foe in the open, from close by.
    pub fn ours_on(&self, foe: &Band) -> f64 {
        self.us.hits(self.survey, foe, (foe.at, foe.at), Cover::default(), true)
    }

    /// A quick ceiling on `ours`.
    pub fn ours_at_most(&self, from: Point) -> f64 {
        let hope = |(foe, threat): (&Band, &Threat)| {
            threat.appeal * self.us.hits(self.survey, foe, (from, foe.at), Cover::default(), true)
        };
        let hopes = || self.foes.iter().zip(&self.threats).map(hope).fold(0.0, f64::max);
        self.ours_at_best.unwrap_or_else(hopes)
    }

    /// The most hits that we could score from a place.
    pub fn ours(&self, from: Point) -> f64 {
        self.ours_past(from, &self.screens(from))
    }

    fn screens(&self, at: Point) -> [Screen<'a>; MOST_FOES] {
        let mut screens = [None; MOST_FOES];
        screens.iter_mut().zip(&self.foes).for_each(|(it, foe)| *it = self.screen(foe, at));
        screens
    }

    fn ours_past(&self, from: Point, screens: &[Screen]) -> f64 {
        let shot = |((foe, threat), screen): ((&Band, &Threat), &Screen)| {
            let line = screen.is_none().then_some((from, foe.at, 1.0));
            threat.appeal * self.hits(&self.us, foe, (from, foe.at), line)
        };
        self.foes.iter().zip(&self.threats).zip(screens).map(shot).fold(0.0, f64::max)
    }

    /// The hits that all the foes could score on us at a place.
    pub fn exposure(&self, at: Point) -> f64 {
        let taken = |(foe, threat): (&Band, &Threat)| {
            threat.share * self.taken(foe, at, self.screen(foe, at))
        };
        self.foes.iter().zip(&self.threats).map(taken).sum()
    }

    /// The hits that we may take this turn (TS-13), given the most that each foe could score on our way.
    fn risk_from(&self, worst: &Hits) -> f64 {
        let risk = |(it, worst): (&Threat, &f64)| it.fires * it.share * it.here.max(*worst);
        self.threats.iter().zip(worst).map(risk).sum::<f64>().min(self.us.men)
    }

    /// Raises each foe's hits to what he could score at a point of our move.
    fn pass(&self, at: Point, worst: &mut Hits) {
        for ((foe, threat), worst) in self.foes.iter().zip(&self.threats).zip(worst) {
            if threat.fires > 0.0 {
                *worst = worst.max(self.taken(foe, at, self.screen(foe, at)));
            }
        }
    }

    /// The hits that we may take this turn, going straight to a place.
    pub fn risk(&self, to: Point) -> f64 {
        let mut worst = Hits::default();
        [0.5, 0.9].into_iter().for_each(|it| self.pass(self.us.at.part_way(to, it), &mut worst));
        self.risk_from(&worst)
    }

    /// What a place is worth apart from fire.
    fn ground(&self, at: Point) -> f64 {
        let stride = self.survey.options().double_move.real().max(1.0);
        let moves = |to: Point, spare: f64| (at.to(to).length() - spare).max(0.0) / stride;
        let straying =
            self.nearest_friend.map_or(0.0, |friend| moves(friend, stride / 2.0).min(2.0));
        self.evaluation.worth([(Feature::Straying, -straying)])
            - self.errand.urgency * moves(self.errand.to, self.errand.near_enough.real())
    }

    fn fire(&self, order: Order, ours: f64) -> f64 {
        let now = if order == Order::Shoot { ours } else { 0.0 };
        self.evaluation.worth([(Feature::FireNow, now), (Feature::FireNext, ours)])
    }

    /// From the hits that each foe could score where we end, and the most that he could on the way.
    fn harm(&self, there: &Hits, worst: &Hits) -> f64 {
        let hits = self.threats.iter().zip(there).map(|(threat, hits)| threat.share * hits);
        let (most, all) = hits.fold((0.0_f64, 0.0), |(most, all), it| (most.max(it), all + it));
        self.evaluation.worth([
            (Feature::HarmNow, -self.risk_from(worst)),
            (Feature::HarmNext, -most),
            (Feature::HarmFromOthers, most - all),
        ])
    }

    /// What it is worth to stay, with an order.
    pub fn staying(&self, order: Order) -> f64 {
        let here = std::array::from_fn(|foe| self.threats.get(foe).map_or(0.0, |it| it.here));
        self.ground(self.us.at) + self.fire(order, self.ours_here) + self.harm(&here, &here)
    }

    /// A quick ceiling on `worth`.
    pub fn worth_at_most(&self, order: Order, at: Point) -> f64 {
        let risk = self.risk_from(&Hits::default());
        self.ground(at)
            + self.fire(order, self.ours_at_most(at))
            + self.evaluation.worth([(Feature::HarmNow, -risk)])
    }

    /// What it is worth to go to a place with an order, if that is more than `to_beat`.
    pub fn worth(&self, order: Order, at: Point, to_beat: f64) -> Option<f64> {
        let screens = self.screens(at);
        let gain = self.ground(at) + self.fire(order, self.ours_past(at, &screens));
        let so_far = |there: &Hits, worst: &Hits| {
            Some(gain + self.harm(there, worst)).filter(|&worth| worth > to_beat)
        };
        let mut there = Hits::default();
        so_far(&there, &there)?;
        for (place, foe) in self.foes.iter().enumerate() {
            there[place] = self.taken(foe, at, screens[place]);
        }
        let mut worst = there;
        ON_THE_WAY.into_iter().try_fold(so_far(&there, &worst)?, |_, share| {
            self.pass(self.us.at.part_way(at, share), &mut worst);
            so_far(&there, &worst)
        })
    }

    /// Places worth a look: all round, and in or behind each piece of cover within reach.
    /// `veer`, from 0 to 1, opens the fan a little, so that he finds in one turn what he missed in another.
    pub fn places(&self, reach: Length, veer: f64) -> impl Iterator<Item = Point> {
        let here = self.us.at;
        let ahead = here.to(self.errand.to).normalize_or(DVec2::Y) * reach.real();
        let spokes = [0.0, 20.0, -20.0, 45.0, -45.0, 75.0, -75.0, 120.0, -120.0]
            .map(|degrees| Heading::degrees(90.0 + degrees * (1.0 + 0.35 * veer)).ahead());
        let round = spokes.into_iter().flat_map(move |spoke| {
            [0.3 + 0.3 * veer, 1.0].map(|share| here.shifted(ahead.rotate(spoke) * share))
        });
        let size = self.survey.rules.layout.size;
        // Squads that make for one post need room round it.
        let (post, count) = (self.errand.to, if self.is_assaulting { 13 } else { 0 });
        let near_post = (0..count).map(move |nth: u32| {
            let way = Heading::degrees(f64::from(nth) * 150.0 + 360.0 * veer).ahead();
            post.shifted(way * SPACING.real() * f64::from(nth).sqrt())
        });
        let round = round.chain(near_post.filter(move |it| it.within(reach, here)));
        self.shelters(reach).chain(round.map(move |place| size.clamp(place, RADIUS)))
    }

    pub fn shelters(&self, reach: Length) -> impl Iterator<Item = Point> {
        let (here, threat) = (self.us.at, self.foes.first().map_or(self.errand.to, |foe| foe.at));
        shelters(self.survey, here, threat, reach)
    }
}

/// A place in or behind each piece of cover within reach, and one towards each end of a long piece.
pub fn shelters(
    survey: Survey,
    here: Point,
    threat: Point,
    reach: Length,
) -> impl Iterator<Item = Point> {
    let pieces = survey.land().shelters.along(reach, here, here);
    let places = pieces.filter(|piece| !piece.is_plug()).flat_map(move |piece| {
        let (centre, spine, rim) = (piece.shape.centre(), piece.shape.spine(), piece.shape.rim());
        let is_barrier =
            Shelter::of(piece.kind) == Some(Shelter::Fence) || piece.kind == TerrainKind::Wall;
        let behind = if is_barrier { rim + SPACING.scaled(0.6) } else { Length::ZERO };
        let is_long = matches!(piece.shape, Shape::Strip { .. });
        let ends = [spine.first(), spine.last()].into_iter().flatten().filter(move |_| is_long);
        let along = ends.map(move |&end| centre.part_way(end, 0.6)).chain([centre]);
        along.map(move |place| place.towards(threat, Length::ZERO - behind))
    });
    let size = survey.rules.layout.size;
    places.filter(move |place| place.within(reach, here)).map(move |at| size.clamp(at, RADIUS))
}

fn is_any_man_seen(survey: Survey, squad: UnitId, foe: UnitId) -> bool {
    let [mut ours, theirs] =
        [squad, foe].map(|it| survey.roster.men_of(it).map(|man| survey.at(man)));
    let sight = survey.land().sight_between(ours.clone(), theirs.clone());
    sight.is_some_and(|sight| ours.any(|from| theirs.clone().any(|to| sight.sees(from, to))))
}

/// Some squads, nearest first. A tie is settled by lot.
fn nearest(
    survey: Survey,
    evaluation: &Evaluation,
    here: Point,
    squads: impl Iterator<Item = UnitId>,
) -> impl Iterator<Item = UnitId> {
    let mut found = SmallVec::<[(f64, UnitId); MOST_FOES + 1]>::new();
    for squad in squads {
        let leader = survey.roster.men_of(squad).next().map_or(here, |man| survey.at(man));
        let rough = here.to(leader).length_squared();
        if found.get(MOST_FOES - 1).is_none_or(|last| rough < 1.5 * last.0) {
            let exact = here.to(survey.centre(squad)).length_squared();
            let remoteness = exact * (1.0 + 0.02 * evaluation.lot(squad.index()));
            found.insert(found.partition_point(|it| it.0 < remoteness), (remoteness, squad));
            found.truncate(MOST_FOES);
        }
    }
    found.into_iter().map(|(_, squad)| squad)
}
