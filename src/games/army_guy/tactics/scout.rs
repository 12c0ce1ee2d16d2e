//! One man's eye for ground: where he could go, whom he could shoot, and who could shoot him.

use std::borrow::Cow;

use rand::RngExt;
use smallvec::SmallVec;

use super::errand::Errand;
use super::fire::{harm, worth};
use super::lookout::{Lookout, Lookouts, Vantage};
use crate::chance::BotRng;
use crate::games::army_guy::rules::combat::{Cover, Pace, Shot};
use crate::games::army_guy::rules::tabletop::landscape::Stance;
use crate::games::army_guy::rules::tabletop::walk::{self, Walk};
use crate::games::army_guy::rules::tabletop::{Survey, ride};
use crate::rules::{Evaluation, Feature, Task, best_of};
use crate::table::{Bounds, FigureId, Heading, Length, Path, Point, Posts, Sides};

/// Only the nearest enemies are reckoned with, so a big battle costs no more for each man.
const MOST_FOES: usize = 16;
/// But a rifle has no range, so he keeps an eye on a few of every side.
const MOST_OF_A_SIDE: usize = 7;
/// The ways that he thinks of going, at each pace.
const SPOKES: u32 = 6;
/// The same in a siege, where all depends on finding the place from which just one enemy is seen.
const SPOKES_IN_A_SIEGE: u32 = 20;
/// He judges cover from a man's two edges and his middle.
const ROUGH_STRIPS: usize = 3;
/// How much shorter he tries a move that does not work. It is coarser than a person's, for speed.
const BACK_OFF: Length = Length::cm(1);
/// How much better a shot must be, in riflemen, for him to regret passing it up.
const TEMPTING: f64 = 0.25;

#[derive(Clone)]
pub struct Choice {
    /// With none, he keeps still.
    pub walk: Option<Walk>,
    /// The most of his move that it may use. The ground is looked at only if the choice is promising.
    most: Length,
    pace: Pace,
    /// What it is worth apart from shooting and being shot at.
    pub progress: f64,
}

/// Whom a man means to shoot at, and the harm that he would do.
type Target = (FigureId, f64);

pub struct Pick {
    pub choice: Choice,
    pub target: Option<Target>,
    /// The choices that would have given him a better shot, had he dared.
    pub temptations: Vec<Choice>,
    threats: Threats,
}

/// By foe: the harm that he could do.
type Threats = [f64; MOST_FOES];

/// A firer, a man whom he could shoot at, and the harm that he would do.
pub type Opening = (FigureId, FigureId, f64);

/// What the men who have chosen so far mean to do.
pub struct Reckoning {
    pub ends: Posts,
    /// By enemy: the harm that is meant for him, and the most that he could do to any of them, in riflemen.
    pub promised: Vec<f64>,
    pub drawn: Vec<f64>,
    /// None of them moves or fires.
    pub is_idle: bool,
}

impl Reckoning {
    /// In a great battle, only the ends that could be in a man's way. A carrier may take him further.
    pub fn ends_near(&self, survey: Survey, man: FigureId) -> Cow<'_, Posts> {
        if self.ends.len() <= MOST_FOES || survey.roster.has_kind(|kind| kind.seats() > 0) {
            return Cow::Borrowed(&self.ends);
        }
        let reach = survey.moves(man).run + survey.rules.widest * 2;
        let near = Bounds::at(survey.at(man)).grown(reach);
        Cow::Owned(self.ends.iter().copied().filter(|&(_, at)| near.holds(at)).collect())
    }

    pub fn add(&mut self, scout: &Scout, pick: &Pick) {
        if let Some((foe, harm)) = pick.target {
            self.promised[foe.index()] += harm * (1.0 - self.promised[foe.index()]);
        }
        for (foe, _, harm) in scout.threats(pick) {
            self.drawn[foe.index()] = self.drawn[foe.index()].max(harm * scout.stake);
        }
        let end = pick.choice.walk.as_ref().map(|walk| walk.path.end());
        self.ends.extend(end.map(|end| (scout.man, end)));
        self.is_idle &=
            pick.target.is_none() && end.is_none_or(|it| it == scout.survey.at(scout.man));
    }
}

struct Foe<'a> {
    id: FigureId,
    lookout: &'a Lookout,
    /// The chance that he outlives the shots already meant for him.
    lives: f64,
    /// What it would be worth to finish him.
    worth: f64,
    /// Harm up to this much he could as well do to a friend.
    drawn: f64,
    /// By pace: the harm that could be done to him if he had no cover.
    exposure: [f64; 4],
}

/// One man, weighing up where to go.
pub struct Scout<'a> {
    survey: Survey<'a>,
    pub man: FigureId,
    evaluation: &'a Evaluation,
    /// What he is worth himself.
    stake: f64,
    foes: SmallVec<[Foe<'a>; 5]>,
    errand: Errand,
}

impl<'a> Scout<'a> {
    pub fn new(
        survey: Survey<'a>,
        man: FigureId,
        evaluation: &'a Evaluation,
        task: Option<Task>,
        lookouts: &'a Lookouts,
        so_far: &Reckoning,
    ) -> Self {
        let (roster, here, options) = (survey.roster, survey.at(man), survey.options());
        let valued =
            |feature, man| (1.0 + evaluation.worth([(feature, worth(survey, man) - 1.0)])).max(0.3);
        let (kind, stake) = (roster.man(man).kind, valued(Feature::Precious, man));
        let foe = |id: FigureId| {
            let (lives, at_prone) = (1.0 - so_far.promised[id.index()], roster.man(id).is_prone);
            let shots =
                if roster.turn > options.quiet_rounds.into() { kind.shots(options) } else { 0 };
            let exposure = [Pace::Still, Pace::Short, Pace::Walk, Pace::Run].map(|pace| {
                harm(survey, &Shot { pace, at_prone, ..Shot::plain(kind) }, 0..shots, id)
            });
            // Wounds count for nothing until they add up to a kill.
            let is_spared = evaluation.spared.has(roster.man(id).side);
            let prize = if is_spared { 0.0 } else { valued(Feature::Prize, id) * lives };
            let worth = prize
                * evaluation.worth([(Feature::FireNow, 1.0), (Feature::Finishing, 1.0 - lives)]);
            let drawn = if is_spared { 1.0 } else { so_far.drawn[id.index()] / stake };
            Foe { id, lookout: lookouts.of(id, here), lives, worth, drawn, exposure }
        };
        let enemies = nearest_enemies(survey, here);
        let errand = Errand::of(survey, man, evaluation, task, &enemies);
        Self {
            survey,
            man,
            evaluation,
            stake,
            foes: enemies.into_iter().map(foe).collect(),
            errand,
        }
    }

    /// The best of some choices that is legal, with the men of `ends` at their new places.
    pub fn choose<'c>(&self, choices: &'c [Choice], ends: &Posts) -> Option<Pick> {
        let Self { survey, man, .. } = *self;
        let best_shots = [0, 1, 2, 3].map(|pace| {
            self.foes.iter().map(|foe| foe.worth * foe.exposure[pace]).fold(0.0, f64::max)
        });
        let ceilings = choices
            .iter()
            .map(|choice| (choice.progress + best_shots[choice.pace as usize], choice));
        let mut shots = SmallVec::<[(f64, &Choice); 8]>::new();
        let weigh = |&choice: &&'c Choice, to_beat| {
            let end = choice.walk.as_ref().map(|walk| walk.path.end());
            if end.is_some_and(|end| !survey.land_for(man).can_stand(end)) {
                return None;
            }
            let (stance, is_prone) = self.stance_after(choice);
            let (shot, target) = self.best_shot(stance, choice.pace, to_beat - choice.progress);
            shots.extend(target.map(|_| (shot, choice)));
            let (value, threats) =
                self.less_risk(shot + choice.progress, target, (stance, is_prone), to_beat)?;
            let is_legal = |walk: &Walk| match walk.rides {
                None => walk::is_within(survey, man, &walk.path, choice.most, ends),
                Some(carrier) => self.has_seat(walk, carrier, ends),
            };
            choice
                .walk
                .as_ref()
                .is_none_or(is_legal)
                .then_some((value, (choice, shot, target, threats)))
        };
        let (_, (choice, shot, target, threats)) = best_of(ceilings, f64::MIN, weigh)?;
        let better = shots.iter().filter(|&&(other, _)| other > shot + TEMPTING);
        let temptations = better.map(|&(_, choice)| choice.clone()).collect();
        Some(Pick { choice: choice.clone(), target, temptations, threats })
    }

    /// The shots that a pick opens to him.
    pub fn shots(&self, pick: &Pick) -> impl Iterator<Item = Opening> {
        let stance = pick.target.map(|_| self.stance_after(&pick.choice).0);
        let shot =
            move |foe: &Foe| Some((self.man, foe.id, self.harm_to(foe, stance?, pick.choice.pace)));
        self.foes.iter().filter_map(shot).filter(|&(.., harm)| harm > 0.0)
    }

    /// The shots that a pick opens to his foes.
    pub fn threats(&self, pick: &Pick) -> impl Iterator<Item = Opening> {
        let threats = self.foes.iter().zip(pick.threats);
        threats.filter(|&(_, harm)| harm > 0.0).map(|(foe, harm)| (foe.id, self.man, harm))
    }

    /// Keeping still, changing pose, each pace along the way to his goal, and each pace all round.
    pub fn choices(&self, ends: &Posts, would_idle: bool, rng: &mut BotRng) -> Vec<Choice> {
        let Self { survey, man, evaluation, errand: Errand { goal, urgency, .. }, .. } = *self;
        let (moves, land, here) = (survey.moves(man), survey.land_for(man), survey.at(man));
        let choice = |walk: Walk, most, gain: Length| Choice {
            progress: urgency * gain.real() / moves.run.real().max(1.0)
                + evaluation.worth([
                    (Feature::AtGoal, self.errand.prize(survey, man, walk.path.end())),
                    (Feature::Idling, -f64::from(would_idle && walk.path.end() == here)),
                ]),
            walk: Some(walk),
            most,
            pace: moves.pace_after(most),
        };
        let going = |path, crawl, most, gain| choice(Walk::on_foot(man, path, crawl), most, gain);
        let mut choices = Vec::with_capacity(32);
        choices.push(Choice {
            walk: None,
            most: Length::ZERO,
            pace: Pace::Still,
            progress: evaluation.worth([
                (Feature::AtGoal, self.errand.duty(survey, man, here)),
                (Feature::Idling, -f64::from(would_idle)),
            ]),
        });
        if survey.roster.man(man).kind.can_lie_down() {
            choices.push(going(
                Path::at(here),
                !survey.roster.man(man).is_prone,
                Length::ZERO,
                Length::ZERO,
            ));
        }
        for &(carrier, end) in
            ends.iter().filter(|&&(carrier, _)| ride::can_board(survey, man, carrier))
        {
            let ride =
                ride::along(survey, man, carrier, &Path::straight(survey.at(carrier), end), ends);
            let gain = here.distance(goal) - end.distance(goal);
            choices.extend(ride.map(|ride| choice(ride, here.distance(end), gain)));
        }

        let way = walk::way(survey, man, &[goal], ends).unwrap_or(Path::at(here));
        let as_far_as = |pace: Length| {
            // A high hill can be climbed only from its very foot.
            if land.is_rolling() {
                let path = walk::as_far_as(survey, man, &way, pace, ends);
                return path.filter(|path| path.end() != here);
            }
            let shorter = |&length: &Length| Some(length - BACK_OFF);
            let lengths = std::iter::successors(Some(way.length().min(pace)), shorter);
            let mut paths = lengths
                .take_while(|&length| length > Length::ZERO)
                .map(|length| way.cut_to(length));
            paths.find(|path| walk::is_within(survey, man, path, pace, ends))
        };
        let paces = [moves.short, moves.walk, moves.run].map(|pace| pace.min(moves.run));
        for path in paces.into_iter().filter_map(as_far_as) {
            let cost = land.cost(&path);
            // A climb that is on his way must be made sooner or later.
            let gain = if land.is_rolling() { cost } else { path.length() };
            choices.push(going(path, false, cost, gain));
        }

        let bend = way.points().get(1).copied().unwrap_or(goal);
        let to_go = |from: Point| {
            let climb = land.is_rolling().then(|| land.climbing(from, bend));
            from.distance(bend) + climb.unwrap_or_default()
        };
        for pace in paces {
            // The spokes fall differently each turn, so he finds in one what he missed in another.
            let first: f64 = rng.random();
            let spokes = if evaluation.is_besieging && pace < moves.run {
                SPOKES_IN_A_SIEGE
            } else {
                SPOKES
            };
            for nth in 0..spokes {
                let degrees = (f64::from(nth) + first) * 360.0 / f64::from(spokes);
                let spoke = Heading::degrees(degrees).ahead();
                let is_short_of_it = spokes > SPOKES && nth % 2 == 1;
                let share = if is_short_of_it { rng.random_range(0.3..1.0) } else { 1.0 };
                let mut end = here.shifted(spoke * (pace.real() * share - 2.0));
                // He leaves enough of his move to get up a hill or out of a ditch.
                if land.is_rolling() {
                    let left = here.distance(end) - land.climbing(here, end);
                    end = here.towards(end, left.max(Length::ZERO));
                }
                if end != here
                    && pace > Length::ZERO
                    && survey.rules.layout.size.holds(end, survey.radius(man))
                {
                    let gain = to_go(here) - to_go(end);
                    choices.push(going(Path::straight(here, end), false, pace, gain));
                }
            }
        }
        for choice in &mut choices {
            choice.progress += evaluation.toss_up(rng);
        }
        choices
    }

    /// TOY-8. Everyone who ends beside the carrier is taken to have ridden in it.
    fn has_seat(&self, walk: &Walk, carrier: FigureId, ends: &Posts) -> bool {
        let Self { survey, man, .. } = *self;
        ends.iter().find(|end| end.0 == carrier).is_some_and(|&parked| {
            let taken = ends
                .iter()
                .filter(|&&end| end.0 != carrier && ride::is_beside(survey, end, parked));
            taken.count() < survey.roster.man(carrier).kind.seats()
                && ride::is_beside(survey, (man, walk.path.end()), parked)
                && walk::judge_post(survey, man, walk.path.end(), ends).is_ok()
        })
    }

    /// Where a choice leaves him, and whether he is prone there.
    fn stance_after(&self, choice: &Choice) -> (Stance, bool) {
        let Self { survey, man, .. } = *self;
        let (at, is_prone) = match &choice.walk {
            Some(walk) => (walk.path.end(), walk.crawl),
            None => (survey.at(man), survey.roster.man(man).is_prone),
        };
        (survey.stance_at(man, at, is_prone), is_prone)
    }

    /// What his best shot is worth, and at whom. Those that cannot be worth `to_beat` are not measured.
    fn best_shot(&self, from: Stance, pace: Pace, to_beat: f64) -> (f64, Option<Target>) {
        let (mut best, mut target) = (0.0_f64, None);
        for foe in &self.foes {
            if foe.worth * foe.exposure[pace as usize] > best.max(to_beat) {
                let harm = self.harm_to(foe, from, pace);
                if foe.worth * harm > best {
                    (best, target) = (foe.worth * harm, Some((foe.id, harm)));
                }
            }
        }
        (best, target)
    }

    /// What is left of a gain after the risk of standing somewhere, if that is more than `to_beat`.
    fn less_risk(
        &self,
        gain: f64,
        target: Option<Target>,
        (stance, is_prone): (Stance, bool),
        to_beat: f64,
    ) -> Option<(f64, Threats)> {
        let value = |survival: f64| {
            gain + self.evaluation.worth([(Feature::HarmNow, self.stake * (survival - 1.0))])
        };
        let (mut survival, mut threats) = (1.0, Threats::default());
        for (foe, threat) in self.foes.iter().zip(&mut threats) {
            if value(survival) <= to_beat {
                return None;
            }
            let harm = target.filter(|&(id, _)| id == foe.id).map_or(0.0, |(_, harm)| harm);
            *threat = self.threat(foe, (self.man, stance, is_prone));
            let his = *threat - threat.min(foe.drawn) * (1.0 - self.evaluation[Feature::Shared]);
            survival *= 1.0 - 0.7 * (foe.lives * (1.0 - harm * harm)) * his;
        }
        (value(survival) > to_beat).then_some((value(survival), threats))
    }

    fn harm_to(&self, foe: &Foe, from: Stance, pace: Pace) -> f64 {
        let (roster, Vantage { stance, shadows, .. }) = (self.survey.roster, &foe.lookout.standing);
        if shadows.hide(from) && !roster.man(self.man).kind.lobs() {
            return 0.0;
        }
        self.harm((self.man, from, pace), (foe.id, *stance, roster.man(foe.id).is_prone))
    }

    /// The harm that a foe could do next turn: from where he is, or by stepping to one side.
    fn threat(&self, foe: &Foe, target: (FigureId, Stance, bool)) -> f64 {
        let (survey, kind) = (self.survey, &self.survey.roster.man(foe.id).kind);
        let from = |it: &Vantage| {
            let is_hidden = it.shadows.hide(target.1) && !kind.lobs();
            (!is_hidden).then(|| self.harm((foe.id, it.stance, it.pace), target))
        };
        match from(&foe.lookout.standing) {
            Some(harm) if harm > 0.0 || !kind.is_gunner() => harm,
            _ if self.evaluation.is_besieging => 0.0,
            _ => {
                let mut peeks = foe.lookout.peeks(survey, foe.id).iter().filter_map(from);
                let share = self.evaluation[Feature::HarmNext] / self.evaluation[Feature::HarmNow];
                peeks.find(|&harm| harm > 0.0).map_or(0.0, |harm| harm * share.min(1.0))
            }
        }
    }

    fn harm(
        &self,
        (firer, from, pace): (FigureId, Stance, Pace),
        (target, at, at_prone): (FigureId, Stance, bool),
    ) -> f64 {
        let (survey, options) = (self.survey, self.survey.options());
        let kind = &survey.roster.man(firer).kind;
        if !kind.reaches(options, from.at.distance(at.at) - from.radius - at.radius) {
            return 0.0;
        }
        let cover =
            Cover::against(kind, options, survey.land().percentage_seen::<ROUGH_STRIPS>(from, at));
        cover.map_or(0.0, |cover| {
            harm(
                survey,
                &Shot { pace, cover, at_prone, ..Shot::plain(*kind) },
                0..kind.shots(options),
                target,
            )
        })
    }
}

/// The nearest first. A gunner or a flag's carrier matters from further off.
fn nearest_enemies(survey: Survey, here: Point) -> SmallVec<[FigureId; MOST_FOES]> {
    let mut found = SmallVec::<[(f64, FigureId); MOST_FOES * 2 + 1]>::new();
    for enemy in survey.enemies_around(survey.roster.active(), here, MOST_FOES + MOST_FOES / 2) {
        let square = here.to(survey.at(enemy)).length_squared();
        // Hardly anyone is worth four men.
        if found.get(MOST_FOES * 2 - 1).is_none_or(|last| square < 16.0 * last.0) {
            let remoteness = square / (worth(survey, enemy) * worth(survey, enemy));
            found.insert(found.partition_point(|it| it.0 < remoteness), (remoteness, enemy));
            found.truncate(MOST_FOES * 2);
        }
    }
    let mut counts = [0; Sides::MOST];
    let is_watched = |&enemy: &FigureId| {
        let count = &mut counts[survey.roster.man(enemy).side.index()];
        *count += 1;
        *count <= MOST_OF_A_SIDE
    };
    found.into_iter().map(|(_, enemy)| enemy).filter(is_watched).take(MOST_FOES).collect()
}
