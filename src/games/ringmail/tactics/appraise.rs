//! What a chase or a place to stand is worth to one figure, given the orders that his friends have had.

use std::cell::OnceCell;

use smallvec::SmallVec;

use crate::games::ringmail::rules::combat::{Clash, Shot};
use crate::games::ringmail::rules::tabletop::{Base, Survey};
use crate::games::ringmail::rules::troops::{INCH, Kind};
use crate::rules::{Evaluation, Feature};
use crate::table::{Heading, Length, Point, SideId};

/// In a great battle he looks at only so many enemies.
const MOST_FOES: usize = 20;
/// How many quarries he thinks hard about.
const SHORT_LIST: usize = 3;
/// How much more the enemy with the treasure is worth.
const CARRIER: f64 = 5.0;

/// Friends this close together make a better mark for an engine.
const CROWD: Length = Length::micrometres(3 * INCH.whole());

struct Foe {
    base: Base,
    allowance: f64,
    worth: f64,
    shoots: bool,
    /// He is no danger to anyone further off than this.
    menace: f64,
    can_be_reached: bool,
    /// He has a way to our men. Horse may not, where foot do.
    can_come: bool,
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
    is_shot_in_flank: f64,
}

pub struct Chase {
    pub quarry: Base,
    pub worth: f64,
    pub end: Point,
    pub needs_flank: bool,
}

pub struct Appraisal<'a> {
    pub survey: Survey<'a>,
    pub evaluation: &'a Evaluation,
    foes: Vec<Foe>,
    /// By figure: his place among those.
    places: Vec<usize>,
    /// By the place of our kind, and then of theirs. Each is worked out when it is first wanted.
    matchings: Vec<OnceCell<Matching>>,
    kinds: usize,
    /// By the place of our kind: what one of its lives is worth against this enemy.
    lives: Vec<f64>,
    /// Where those who have orders will end.
    posts: Vec<Point>,
    /// How much there is to fear from these next turn.
    arrows: f64,
    stones: f64,
    /// The middle of our troops.
    army: Point,
}

impl<'a> Appraisal<'a> {
    pub fn new(
        survey: Survey<'a>,
        side: SideId,
        evaluation: &'a Evaluation,
        can_reach: impl Fn(Base) -> bool,
    ) -> Self {
        let ours: Vec<_> = survey.bases(side).map(|base| base.at).collect();
        let [lives, their_lives] = lives_worth(survey, side, evaluation);
        let foe = |base: Base| {
            let allowance = survey.allowance(base.figure).real();
            let shoots = base.kind.shoots() || survey.is_on_wall(base.figure);
            let bowshot = if shoots { base.kind.bow_range(survey.options()).real() } else { 0.0 };
            Foe {
                base,
                allowance,
                worth: if survey.roster.is_carrying(base.figure)
                    || survey.matters_to(side, base.figure)
                {
                    survey.worth_of_a_life(base.kind) * CARRIER
                } else {
                    their_lives[base.kind.place()] / evaluation.remoteness(survey.side(base.figure))
                },
                shoots,
                menace: allowance + bowshot.max(allowance / 2.0),
                can_be_reached: can_reach(base),
                can_come: base.kind.is_foot()
                    || survey.rules.landscape.leads_to(base.kind.build(), base.at, &ours),
                survives: 1.0,
            }
        };
        let foes: Vec<_> = survey.bases_against(side).map(foe).collect();
        let (options, next) = (survey.options(), survey.roster.turn + 1);
        let has_begun = |from_turn: u8| f64::from(next >= from_turn.into());
        // Time is on the side of a garrison, so its arrows must be faced.
        let is_storming = survey.is_besieging(side);
        let engines = foes.iter().filter(|foe| !foe.base.kind.is_troop()).count() as f64;
        let kinds = survey.rules.troops.all().count();
        let mut places = vec![usize::MAX; survey.roster.men.len()];
        foes.iter().enumerate().for_each(|(place, foe)| places[foe.base.figure.index()] = place);
        Self {
            survey,
            evaluation,
            matchings: vec![OnceCell::new(); kinds * kinds],
            kinds,
            places,
            lives,
            posts: Vec::with_capacity(foes.len()),
            arrows: f64::from(!is_storming) * has_begun(options.range_from_turn),
            stones: has_begun(options.engines_from_turn) * engines.sqrt(),
            army: Point::middle(ours.iter().copied()).unwrap_or_default(),
            foes,
        }
    }

    fn matching(&self, ours: Kind, theirs: Kind) -> &Matching {
        self.matchings[ours.place() * self.kinds + theirs.place()]
            .get_or_init(|| matching(self.survey, ours, theirs))
    }

    fn gain(&self, man: Base, foe: &Foe, [wins, loses]: [f64; 2]) -> f64 {
        let wins = wins * (foe.survives + self.evaluation[Feature::Finishing]);
        self.evaluation.worth([
            (Feature::MeleeGain, wins * foe.worth),
            (Feature::Blows, wins),
            (Feature::MeleeLoss, -loses * self.lives[man.kind.place()]),
        ])
    }

    /// What he stands to gain from a foe in the turns to come, starting from this far off.
    /// `impatience` is what each micrometre of the way costs him.
    #[inline]
    fn promise(&self, man: Base, impatience: f64, foe: &Foe, gap: f64) -> f64 {
        let matching = self.matching(man.kind, foe.base.kind);
        let (found, later) = (self.finds(matching), self.evaluation[Feature::FireNext]);
        let least = self.evaluation.worth([(Feature::Closing, matching.attack[0])]);
        // Even a fight that he does not want draws him on a little, or nobody would ever come.
        let by_hand = self.gain(man, foe, matching.attack).max(least) * found
            / (1.0 + gap.max(0.0) * impatience);
        if !man.kind.shoots() {
            return by_hand * later;
        }
        let to_bowshot = (gap - man.kind.bow_range(self.survey.options()).real() * 0.8).max(0.0);
        let by_bow = matching.shoots * foe.worth / (1.0 + to_bowshot * impatience);
        by_hand.max(by_bow) * later
    }

    /// The chance that he gets the fight that he wants.
    fn finds(&self, matching: &Matching) -> f64 {
        if matching.needs_flank { self.evaluation[Feature::Flanking] } else { 1.0 }
    }

    pub fn outlook(&self, man: Base) -> Outlook<'_> {
        let allowance = self.survey.allowance(man.figure);
        let (stride, impatience) =
            (allowance + INCH, self.evaluation[Feature::Delay] / allowance.real().max(1.0));
        let (mut best, mut near) = ([(0.0, None); SHORT_LIST], SmallVec::new());
        let side = self.survey.side(man.figure);
        let around = self.survey.enemies_around(side, man.at, MOST_FOES);
        for foe in around.filter_map(|enemy| self.foes.get(self.places[enemy.index()])) {
            let gap = man.gap(foe.base).real();
            if gap < stride.real() + foe.menace {
                near.push(foe);
            }
            let promise =
                if foe.can_be_reached { self.promise(man, impatience, foe, gap) } else { 0.0 };
            if promise > best[SHORT_LIST - 1].0 {
                let place = best.iter().take_while(|&&(other, _)| other >= promise).count();
                best[place..].rotate_right(1);
                best[place] = (promise, Some(foe));
            }
        }
        let posts = self.posts.iter().copied().filter(|post| post.within(stride + CROWD, man.at));
        let quarries = best.map(|(_, foe)| foe);
        Outlook { field: self, man, impatience, quarries, near, posts: posts.collect() }
    }

    /// RM-11: towards the bows that could reach him there, if his front is safer from them than his flank.
    pub fn guard(&self, man: Base) -> Option<Heading> {
        let is_feared = |foe: &&Foe| {
            let Matching { is_shot, is_shot_in_flank, .. } =
                *self.matching(man.kind, foe.base.kind);
            let bowshot = foe.base.kind.bow_range(self.survey.options()).real();
            is_shot_in_flank > is_shot && man.gap(foe.base).real() < bowshot + foe.allowance
        };
        let bows = self.foes.iter().filter(|foe| foe.base.kind.shoots()).filter(is_feared);
        Point::middle(bows.map(|foe| foe.base.at)).map(|bows| Heading::between(man.at, bows))
    }

    pub fn post(&mut self, at: Point) {
        self.posts.push(at);
    }

    pub fn send(&mut self, man: Base, quarry: Base, end: Point) {
        let [wins, _] = self.matching(man.kind, quarry.kind).attack;
        // It takes two to capture an engine, so the first makes it no less worth having.
        if let Some(foe) =
            self.foes.get_mut(self.places[quarry.figure.index()]).filter(|_| quarry.kind.is_troop())
        {
            foe.survives *= 1.0 - wins * 0.9 / f64::from(quarry.kind.lives());
        }
        self.post(end);
    }
}

/// The field as one figure sees it. Only what is near can harm him, so a big battle costs little more.
pub struct Outlook<'a> {
    field: &'a Appraisal<'a>,
    man: Base,
    impatience: f64,
    quarries: [Option<&'a Foe>; SHORT_LIST],
    near: SmallVec<[&'a Foe; 32]>,
    posts: SmallVec<[Point; 16]>,
}

impl Outlook<'_> {
    pub fn best_chase(&self) -> Option<Chase> {
        let chases = self.quarries.iter().flatten().map(|foe| self.chase(foe));
        chases.max_by(|a, b| a.worth.total_cmp(&b.worth))
    }

    fn chase(&self, foe: &Foe) -> Chase {
        let Self { field, man, .. } = *self;
        let matching = field.matching(man.kind, foe.base.kind);
        let (gap, allowance) = (man.gap(foe.base), field.survey.allowance(man.figure));
        let spare = ((allowance - gap).real() / foe.allowance.max(1.0)).clamp(-1.0, 1.0);
        let caught = if spare >= 0.0 {
            let catching = field.evaluation[Feature::Catching];
            catching + (1.0 - catching) * spare
        } else {
            field.evaluation[Feature::Meeting] * (1.0 + spare)
        };
        let end = Base { at: man.at.towards(foe.base.at, gap.min(allowance)), ..man };
        let found = field.finds(matching);
        let fight = found * field.gain(man, foe, matching.attack)
            + (1.0 - found) * field.gain(man, foe, matching.front);
        let mut worth = caught * fight + (1.0 - caught) * self.standing(end.at, foe.base);
        let is_in_the_way = |other: &&Foe| {
            other.base != foe.base
                && other.base.kind.is_troop()
                && man.at.to(other.base.at).dot(man.at.to(end.at)) > 0.0
                && other.base.at.distance_to_line(man.at, end.at)
                    < man.kind.radius() + other.base.kind.radius()
        };
        if let Some(other) = self
            .near
            .iter()
            .copied()
            .filter(is_in_the_way)
            .min_by_key(|other| other.base.at.distance(man.at))
        {
            worth += field.evaluation[Feature::Blocking]
                * (field.gain(man, other, field.matching(man.kind, other.base.kind).front) - worth);
        }
        Chase { quarry: foe.base, worth, end: end.at, needs_flank: matching.needs_flank }
    }

    /// What it is worth to end the move here, out of contact, with an eye on this enemy.
    pub fn standing(&self, at: Point, quarry: Base) -> f64 {
        let (field, man) = (self.field, Base { at, ..self.man });
        let foe = self.quarries.iter().flatten().find(|foe| foe.base == quarry);
        let promise =
            foe.map_or(0.0, |foe| field.promise(man, self.impatience, foe, man.gap(quarry).real()));
        let (mut arrows, mut charges) = (0.0, 0.0_f64);
        for foe in &self.near {
            let matching = field.matching(man.kind, foe.base.kind);
            let (is_shot, is_beaten) =
                (foe.shoots && matching.is_shot > 0.0, matching.front == [0.0, 1.0]);
            if !is_shot && !is_beaten {
                continue;
            }
            let gap = man.gap(foe.base).real();
            if is_shot {
                let bow_range = foe.base.kind.bow_range(field.survey.options()).real();
                arrows += matching.is_shot
                    * (0.5 + (bow_range - gap) / foe.allowance.max(1.0) / 2.0).clamp(0.0, 1.0);
            }
            if is_beaten && foe.can_be_reached && foe.can_come {
                charges += (1.5 - gap / foe.allowance.max(1.0)).clamp(0.0, 1.0) * foe.survives;
            }
        }
        let crowd = if field.stones > 0.0 {
            self.posts.iter().filter(|post| post.within(CROWD, man.at)).count()
        } else {
            0
        };
        let danger = field.evaluation.worth([
            (Feature::HarmNow, -field.arrows * arrows.min(1.5)),
            (Feature::HarmNext, -charges.min(1.5)),
            (Feature::Crowding, -field.stones * crowd.min(3) as f64),
            (Feature::Straying, -(field.army.to(at).length() / (INCH * 24).real()).min(2.0)),
        ]);
        promise + danger * field.lives[man.kind.place()]
    }
}

/// For our side and theirs, by kind: what a life is worth, given whom it faces. One who would beat
/// half of the enemy is worth his price. So horse are guarded, and hunted, where there is foot to ride down.
fn lives_worth(survey: Survey, side: SideId, evaluation: &Evaluation) -> [Vec<f64>; 2] {
    let kinds = || survey.rules.troops.all();
    let counts = [false, true].map(|are_enemies| {
        let mut counts = vec![0.0; kinds().count()];
        let is_of =
            |base: &Base| survey.roster.are_enemies(side, survey.side(base.figure)) == are_enemies;
        let troops = survey.all_bases().filter(|base| base.kind.is_troop() && is_of(base));
        troops.for_each(|base| counts[base.kind.place()] += 1.0);
        counts
    });
    [0, 1].map(|side| {
        let (friends, foes) = (&counts[side], &counts[1 - side]);
        let all = foes.iter().sum::<f64>().max(1.0);
        let worth = |kind: Kind| {
            let price = survey.worth_of_a_life(kind);
            if friends[kind.place()] == 0.0 {
                return price;
            }
            let beats = |foe: Kind| {
                let Matching { front: [wins, _], shoots, .. } = matching(survey, kind, foe);
                foes[foe.place()] * wins.max(shoots)
            };
            let beaten: f64 = kinds().filter(|foe| foes[foe.place()] > 0.0).map(beats).sum();
            let prowess = [Feature::Precious, Feature::Prize][side];
            price * (1.0 + evaluation.worth([(prowess, beaten / all - 0.5)])).max(0.05)
        };
        kinds().map(worth).collect()
    })
}

fn matching(survey: Survey, ours: Kind, theirs: Kind) -> Matching {
    if !ours.is_troop() || !theirs.is_troop() {
        let attack = [survey.rules.check_chance(0) / 2.0, 0.0];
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
        is_shot_in_flank: fells(theirs, ours, true),
    }
}
