//! What a chase or a place to stand is worth to one figure, given the orders that his friends have had.

use strum::VariantArray;

use crate::game::Temper;
use crate::rulebooks::ringmail::combat::{Clash, Shot};
use crate::rulebooks::ringmail::tabletop::{Base, Survey};
use crate::rulebooks::ringmail::troops::{ByKind, INCH, Kind};
use crate::table::{Point, SideId};

/// How many quarries he thinks hard about.
const SHORT_LIST: usize = 3;
/// By this turn he has lost all his fear, so that battles end.
const FEARLESS_BY: f64 = 18.0;
/// How much more the enemy with the treasure is worth.
const CARRIER: f64 = 5.0;

/// What he adds for getting on with it, so that an even fight is worth having.
const KEENNESS: f64 = 0.5;
/// The chance of catching someone who could only just be reached if he stood still.
const CATCHING: f64 = 0.6;
/// The chance of meeting someone who is just too far off.
const MEETING: f64 = 0.2;
/// The chance of getting onto a flank.
const FLANKING: f64 = 0.3;
/// The chance that an enemy who stands in the way is still there.
const BLOCKING: f64 = 0.4;
/// What a fight or a shot is worth for being in a later turn.
const LATER: f64 = 0.55;
/// The share of a figure that he expects to lose for being in bowshot, beside a friend when there
/// are engines about, or in reach of someone who beats him.
const FEARS: [f64; 3] = [0.5, 0.1, 0.15];

struct Foe {
    base: Base,
    allowance: f64,
    worth: f64,
    shoots: bool,
    can_be_reached: bool,
    /// The chance that he is still there after those already sent at him.
    survives: f64,
}

/// How one kind of ours stands with one of theirs.
#[derive(Clone, Copy, Default)]
struct Matching {
    /// The chances of winning and of losing, at the front or, if that is better, the flank.
    attack: [f64; 2],
    needs_flank: bool,
    front: [f64; 2],
    shoots: f64,
    is_shot: f64,
}

pub struct Chase {
    pub quarry: Base,
    pub worth: f64,
    pub end: Point,
    pub needs_flank: bool,
}

pub struct Appraisal<'a> {
    pub survey: Survey<'a>,
    temper: Temper,
    foes: Vec<Foe>,
    matchings: ByKind<ByKind<Matching>>,
    /// Where those who have orders will end.
    posts: Vec<Point>,
    /// His fears, as they stand this turn.
    arrows: f64,
    stones: f64,
    charges: f64,
}

impl<'a> Appraisal<'a> {
    pub fn new(
        survey: Survey<'a>,
        side: SideId,
        temper: Temper,
        can_reach: impl Fn(Base) -> bool,
    ) -> Self {
        let foe = |base: Base| Foe {
            base,
            allowance: survey.allowance(base.figure).real(),
            worth: survey.worth(base.kind)
                * if survey.roster.carrier == Some(base.figure) { CARRIER } else { 1.0 },
            shoots: base.kind.shoots() || survey.is_on_wall(base.figure),
            can_be_reached: can_reach(base),
            survives: 1.0,
        };
        let foes: Vec<_> = survey.bases(side.opponent()).map(foe).collect();
        let (options, next) = (survey.options(), survey.roster.turn + 1);
        let fear = |from_turn: u8| {
            f64::from(next >= from_turn.into())
                * (1.0 - f64::from(next) / FEARLESS_BY).max(0.0)
                * temper.caution
        };
        // Time is on the side of a garrison, so its arrows must be faced.
        let is_storming = survey.terms().defender == Some(side.opponent());
        let engines = foes.iter().filter(|foe| !foe.base.kind.is_troop()).count() as f64;
        let kinds = || -> [Kind; 8] { std::array::from_fn(|kind| Kind::VARIANTS[kind]) };
        Self {
            survey,
            temper,
            matchings: ByKind(
                kinds().map(|ours| ByKind(kinds().map(|theirs| matching(survey, ours, theirs)))),
            ),
            posts: Vec::with_capacity(foes.len()),
            arrows: FEARS[0] * f64::from(!is_storming) * fear(options.range_from_turn),
            stones: FEARS[1] * fear(options.engines_from_turn) * engines.sqrt(),
            charges: FEARS[2] * fear(0),
            foes,
        }
    }

    fn gain(&self, man: Base, foe: &Foe, [wins, loses]: [f64; 2]) -> f64 {
        wins * (foe.worth + KEENNESS * (3.0 * self.temper.fury - 2.0)) * (foe.survives + 0.05)
            - loses * self.survey.worth(man.kind)
    }

    /// What he stands to gain from a foe in the turns to come, starting from this far off.
    fn promise(&self, man: Base, foe: &Foe, gap: f64) -> f64 {
        let (matching, allowance) = (
            self.matchings[man.kind][foe.base.kind],
            self.survey.allowance(man.figure).real().max(1.0),
        );
        let found = if matching.needs_flank { FLANKING } else { 1.0 };
        // Even a fight that he does not want draws him on a little, or nobody would ever come.
        let by_hand = self.gain(man, foe, matching.attack).max(0.2 * matching.attack[0]) * found
            / (1.0 + gap.max(0.0) / allowance * 0.5 * self.temper.haste);
        let to_bowshot = (gap - self.survey.options().bow_range.real() * 0.8).max(0.0);
        let by_bow =
            matching.shoots * foe.worth / (1.0 + to_bowshot / allowance * 0.2 * self.temper.haste);
        by_hand.max(by_bow) * LATER
    }

    pub fn best_chase(&self, man: Base) -> Option<Chase> {
        let mut best = [(0.0, None); SHORT_LIST];
        for foe in self.foes.iter().filter(|foe| foe.can_be_reached) {
            let promise = self.promise(man, foe, man.gap(foe.base).real());
            if let Some(place) = best.iter().position(|&(other, _)| promise > other) {
                best[place..].rotate_right(1);
                best[place] = (promise, Some(foe));
            }
        }
        best.into_iter()
            .filter_map(|(_, foe)| Some(self.chase(man, foe?)))
            .max_by(|a, b| a.worth.total_cmp(&b.worth))
    }

    fn chase(&self, man: Base, foe: &Foe) -> Chase {
        let matching = self.matchings[man.kind][foe.base.kind];
        let (gap, allowance) = (man.gap(foe.base), self.survey.allowance(man.figure));
        let spare = ((allowance - gap).real() / foe.allowance.max(1.0)).clamp(-1.0, 1.0);
        let caught = if spare >= 0.0 {
            CATCHING + (1.0 - CATCHING) * spare
        } else {
            MEETING * (1.0 + spare)
        };
        let end = Base { at: man.at.towards(foe.base.at, gap.min(allowance)), ..man };
        let found = if matching.needs_flank { FLANKING } else { 1.0 };
        let fight = found * self.gain(man, foe, matching.attack)
            + (1.0 - found) * self.gain(man, foe, matching.front);
        let mut worth = caught * fight + (1.0 - caught) * self.standing(end, foe.base);
        let is_in_the_way = |other: &&Foe| {
            other.base != foe.base
                && other.base.kind.is_troop()
                && man.at.to(other.base.at).dot(man.at.to(end.at)) > 0.0
                && other.base.at.distance_to_line(man.at, end.at)
                    < man.kind.radius() + other.base.kind.radius()
        };
        if let Some(other) = self
            .foes
            .iter()
            .filter(is_in_the_way)
            .min_by_key(|other| other.base.at.distance(man.at))
        {
            worth += BLOCKING
                * (self.gain(man, other, self.matchings[man.kind][other.base.kind].front) - worth);
        }
        Chase { quarry: foe.base, worth, end: end.at, needs_flank: matching.needs_flank }
    }

    /// What it is worth to end the move here, out of contact, with an eye on this enemy.
    pub fn standing(&self, man: Base, quarry: Base) -> f64 {
        let bow_range = self.survey.options().bow_range.real();
        let (mut promise, mut arrows, mut charges) = (0.0, 0.0, 0.0_f64);
        for foe in &self.foes {
            let matching = &self.matchings[man.kind][foe.base.kind];
            let (is_shot, is_beaten) =
                (foe.shoots && matching.is_shot > 0.0, matching.front == [0.0, 1.0]);
            if !is_shot && !is_beaten && foe.base.figure != quarry.figure {
                continue;
            }
            let gap = man.gap(foe.base).real();
            if foe.base.figure == quarry.figure {
                promise = self.promise(man, foe, gap);
            }
            if is_shot {
                arrows += matching.is_shot
                    * (0.5 + (bow_range - gap) / foe.allowance.max(1.0) / 2.0).clamp(0.0, 1.0);
            }
            if is_beaten && foe.can_be_reached {
                charges += (1.5 - gap / foe.allowance.max(1.0)).clamp(0.0, 1.0) * foe.survives;
            }
        }
        let crowd = if self.stones > 0.0 {
            self.posts.iter().filter(|post| post.within(INCH * 3, man.at)).count()
        } else {
            0
        };
        let danger = self.arrows * arrows.min(1.5)
            + self.charges * charges.min(1.5)
            + self.stones * crowd.min(3) as f64;
        promise - danger * self.survey.worth(man.kind)
    }

    pub fn post(&mut self, at: Point) {
        self.posts.push(at);
    }

    pub fn send(&mut self, man: Base, quarry: Base, end: Point) {
        let [wins, _] = self.matchings[man.kind][quarry.kind].attack;
        // It takes two to capture an engine, so the first makes it no less worth having.
        if let Some(foe) =
            self.foes.iter_mut().find(|foe| foe.base == quarry && quarry.kind.is_troop())
        {
            foe.survives *= 1.0 - wins * 0.9;
        }
        self.post(end);
    }
}

fn matching(survey: Survey, ours: Kind, theirs: Kind) -> Matching {
    if !ours.is_troop() || !theirs.is_troop() {
        let attack = [survey.rules.check_chance / 2.0, 0.0];
        return Matching { attack, ..Matching::default() };
    }
    let [front, flank] = [false, true].map(|flanking| {
        survey.prospects(Clash { kinds: [ours, theirs], flanking: [flanking, false] })
    });
    let fells =
        |shooter: Kind, target, flanking| survey.chance_to_fell(Shot { shooter, target, flanking });
    Matching {
        attack: flank,
        needs_flank: flank != front,
        front,
        shoots: if ours.shoots() { fells(ours, theirs, false) } else { 0.0 },
        // One who cannot otherwise shoot is on a wall.
        is_shot: fells(theirs, ours, !theirs.shoots()),
    }
}
