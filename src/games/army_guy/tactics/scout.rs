//! One man's eye for ground: where he could go, whom he could shoot, and who could shoot him.

use glam::DVec2;
use rand::RngExt;
use smallvec::SmallVec;

use super::fire::{harm, worth};
use crate::chance::BotRng;
use crate::games::army_guy::rules::combat::{Cover, Pace, Shot};
use crate::games::army_guy::rules::objective::flag_of;
use crate::games::army_guy::rules::tabletop::landscape::Stance;
use crate::games::army_guy::rules::tabletop::walk::{self, Walk};
use crate::games::army_guy::rules::tabletop::{Survey, ride};
use crate::games::army_guy::rules::troops::{HEALING_REACH, Weapon};
use crate::rules::{Aim, Task, Weights, best_of};
use crate::table::{FigureId, Heading, Length, Path, Point, Posts};

/// Only the nearest enemies are reckoned with, so a big battle costs no more for each man.
const MOST_FOES: usize = 6;
/// He judges cover from a man's two edges and his middle.
const ROUGH_STRIPS: usize = 3;
/// How much shorter he tries a move that does not work. It is coarser than a person's, for speed.
const BACK_OFF: Length = Length::cm(1);
/// How much a toss-up may sway a choice, so that he cannot be read like a book.
const RANDOMNESS: f64 = 0.04;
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

struct Foe {
    id: FigureId,
    stance: Stance,
    /// The chance that he outlives the shots already meant for him.
    lives: f64,
    /// What it would be worth to finish him.
    worth: f64,
    /// By pace: the harm that could be done to him if he had no cover.
    exposure: [f64; 4],
}

/// One man, weighing up where to go.
pub struct Scout<'a> {
    survey: Survey<'a>,
    pub man: FigureId,
    weights: Weights,
    foes: SmallVec<[Foe; MOST_FOES]>,
    /// What a run's worth of ground is worth, and where he is heading.
    urgency: f64,
    goal: Point,
    task: Option<Task>,
}

impl<'a> Scout<'a> {
    pub fn new(
        survey: Survey<'a>,
        man: FigureId,
        weights: Weights,
        task: Option<Task>,
        promised: &[f64],
    ) -> Self {
        let (roster, here) = (survey.roster, survey.at(man));
        // A gunner or a flag's carrier matters from further off.
        let remoteness = |enemy| survey.at(enemy).distance(here).scaled(1.0 / worth(survey, enemy));
        let mut enemies: SmallVec<[_; 16]> =
            roster.men_against(roster.active()).map(|enemy| (remoteness(enemy), enemy)).collect();
        enemies.sort_unstable();
        let (kind, options) = (roster.man(man).kind, survey.options());
        let foe = |&(_, id): &(Length, FigureId)| {
            let (lives, at_prone) = (1.0 - promised[id.index()], roster.man(id).is_prone);
            let shots =
                if roster.turn > options.quiet_rounds.into() { kind.shots(options) } else { 0 };
            let exposure = [Pace::Still, Pace::Short, Pace::Walk, Pace::Run].map(|pace| {
                harm(survey, &Shot { pace, at_prone, ..Shot::plain(kind) }, 0..shots, id)
            });
            // Wounds count for nothing until they add up to a kill.
            let worth = worth(survey, id) * lives * (1.0 + 0.65 * (1.0 - lives));
            Foe { id, stance: survey.stance(id), lives, worth, exposure }
        };
        let quarry = enemies.iter().map(|&(_, enemy)| enemy).min_by_key(|&enemy| {
            (
                roster.man(enemy).carries != Some(flag_of(roster.active())),
                !kind.can_harm(&roster.man(enemy).kind),
                survey.at(enemy).distance(here),
            )
        });
        // A free place beside him saves searching for one.
        let before = |enemy| {
            let beside = survey.at(enemy).towards(here, survey.apart(man, enemy) + Length::mm(1));
            let beside = level_with(survey, man, enemy, beside).unwrap_or(beside);
            if survey.land_for(man).can_stand(beside) { beside } else { survey.at(enemy) }
        };
        let flag = survey
            .loose_flags(roster.active())
            .map(|(_, at)| at)
            .min_by_key(|at| at.distance(here));
        // The longer nothing is settled, the keener he is to close.
        let keenness = 0.15 + 0.025 * f64::from(roster.turn);
        let (goal, urgency) =
            match (roster.man(man).carries.and(survey.home(roster.active())), flag) {
                (Some(home), _) => (home, 3.0),
                _ if let Some(task) = task => match task.aim {
                    Aim::Survive | Aim::Wait => (task.to, 0.3 * task.urgency),
                    Aim::Bar(_) if here.within(task.near_enough, task.to) => (here, keenness),
                    Aim::Hunt(_) | Aim::Bar(_) => (task.to, keenness + 0.3 * task.urgency),
                    Aim::Hold(_) | Aim::Reach(_) => (task.to, keenness + 0.4 * task.urgency),
                },
                _ if let Some(friend) = friend_in_need(survey, man) => {
                    let is_near = survey.gap(man, friend) <= HEALING_REACH.scaled(0.5);
                    (if is_near { here } else { before(friend) }, keenness + 0.3)
                }
                (_, Some(flag)) if !roster.man(man).kind.is_gunner() => (flag, keenness + 0.25),
                // A toy with a short reach is no use until it has closed.
                _ if !kind.is_plain() && kind.range(options).is_some() => {
                    (quarry.map_or(here, before), keenness + 0.5 * worth(survey, man))
                }
                _ => (quarry.map_or(here, before), keenness),
            };
        Self {
            survey,
            man,
            weights,
            foes: enemies.iter().take(MOST_FOES).map(foe).collect(),
            urgency,
            goal,
            task,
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
    pub fn choices(&self, ends: &Posts, rng: &mut BotRng) -> Vec<Choice> {
        let Self { survey, man, .. } = *self;
        let (moves, land, here) = (survey.moves(man), survey.land_for(man), survey.at(man));
        let choice = |walk: Walk, most, gain: Length| Choice {
            progress: self.weights.haste * self.urgency * gain.real() / moves.run.real().max(1.0)
                + self.prize(walk.path.end()),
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
            progress: self.care(here) + self.duty(here),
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
            let gain = here.distance(self.goal) - end.distance(self.goal);
            choices.extend(ride.map(|ride| choice(ride, here.distance(end), gain)));
        }

        let way = walk::way(survey, man, &[self.goal], ends).unwrap_or(Path::at(here));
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

        let bend = way.points().get(1).copied().unwrap_or(self.goal);
        let ahead = here.to(bend).normalize_or(DVec2::Y);
        let to_go = |from: Point| {
            let climb = land.is_rolling().then(|| land.climbing(from, bend));
            from.distance(bend) + climb.unwrap_or_default()
        };
        for eighth in 0..8 {
            let spoke = ahead.rotate(Heading::degrees(f64::from(eighth) * 45.0).ahead());
            for pace in paces {
                let mut end = here.shifted(spoke * (pace.real() - 2.0));
                // He leaves enough of his move to get up a hill or out of a ditch.
                if land.is_rolling() {
                    let left = here.distance(end) - land.climbing(here, end);
                    end = here.towards(end, left.max(Length::ZERO));
                }
                if end != here && pace > Length::ZERO && land.can_stand(end) {
                    let gain = to_go(here) - to_go(end);
                    choices.push(going(Path::straight(here, end), false, pace, gain));
                }
            }
        }
        for choice in &mut choices {
            choice.progress += RANDOMNESS * self.weights.randomness * rng.random::<f64>();
        }
        choices
    }

    /// AG-4: what it is worth to end a move at a flag, or at home with one.
    fn prize(&self, at: Point) -> f64 {
        match (walk::arrival(self.survey, self.man, at), self.survey.roster.man(self.man).carries) {
            ((_, true), Some(_)) => 100.0,
            ((Some(_), _), None) => 2.0,
            _ => self.care(at) + self.duty(at),
        }
    }

    /// What it is worth to end where a goal wants him.
    fn duty(&self, at: Point) -> f64 {
        let is_done = |task: &Task| {
            matches!(task.aim, Aim::Hold(_) | Aim::Reach(_)) && at.within(task.near_enough, task.to)
        };
        self.task.filter(is_done).map_or(0.0, |task| 0.3 * task.urgency)
    }

    /// TOY-6: what it is worth for a healer to end within reach of a friend who is hurt.
    fn care(&self, at: Point) -> f64 {
        let Self { survey, man, .. } = *self;
        let is_in_reach =
            |friend| at.within(HEALING_REACH + survey.apart(man, friend), survey.at(friend));
        let heals = survey.roster.man(man).kind.heals();
        if heals && friends(survey, man).any(|it| is_hurt(survey, it) && is_in_reach(it)) {
            0.5
        } else {
            0.0
        }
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
        let Self { survey, man, .. } = *self;
        let stake = (1.2 - 0.05 * f64::from(survey.roster.turn)).max(0.4)
            * self.weights.caution
            * worth(survey, man);
        let value = |survival: f64| gain - stake * (1.0 - survival);
        let (mut survival, mut threats) = (1.0, Threats::default());
        for (foe, threat) in self.foes.iter().zip(&mut threats) {
            if value(survival) <= to_beat {
                return None;
            }
            let harm = target.filter(|&(id, _)| id == foe.id).map_or(0.0, |(_, harm)| harm);
            *threat = self.threat(foe, (man, stance, is_prone));
            survival *= 1.0 - 0.7 * (foe.lives * (1.0 - harm * harm)) * *threat;
        }
        (value(survival) > to_beat).then_some((value(survival), threats))
    }

    fn harm_to(&self, foe: &Foe, from: Stance, pace: Pace) -> f64 {
        let is_prone = self.survey.roster.man(foe.id).is_prone;
        self.harm((self.man, from, pace), (foe.id, foe.stance, is_prone))
    }

    /// The harm that a foe could do next turn: from where he is, or by stepping to one side.
    fn threat(&self, foe: &Foe, target: (FigureId, Stance, bool)) -> f64 {
        let survey = self.survey;
        let standing = self.harm((foe.id, foe.stance, Pace::Still), target);
        if standing > 0.0 || !self.survey.roster.man(foe.id).kind.is_gunner() {
            return standing;
        }
        let aside = foe.stance.at.to(target.1.at).normalize_or(DVec2::Y).perp()
            * survey.moves(foe.id).walk.real();
        let peeks = [aside, -aside]
            .map(|step| foe.stance.at.shifted(step))
            .into_iter()
            .filter(|&at| survey.land_for(foe.id).can_stand(at));
        peeks
            .map(|at| self.harm((foe.id, survey.stance_at(foe.id, at, false), Pace::Walk), target))
            .fold(0.0, f64::max)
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

/// A place as near to another man as `beside` is, and at his own height. One at the foot of a hill
/// cannot see one at its brink.
fn level_with(survey: Survey, man: FigureId, other: FigureId, beside: Point) -> Option<Point> {
    let land = Some(survey.land_for(man)).filter(|land| land.is_rolling())?;
    let at = survey.at(other);
    let turned = |degrees: f64| Heading::degrees(90.0 + degrees).ahead();
    [0.0, 45.0, -45.0, 90.0, -90.0, 135.0, -135.0, 180.0]
        .map(|degrees| at.shifted(at.to(beside).rotate(turned(degrees))))
        .into_iter()
        .find(|&spot| land.level(spot) == land.level(at) && land.can_stand(spot))
}

fn friends(survey: Survey<'_>, man: FigureId) -> impl Iterator<Item = FigureId> {
    survey.roster.men_on(survey.roster.man(man).side).filter(move |&friend| friend != man)
}

fn is_hurt(survey: Survey, man: FigureId) -> bool {
    let man = survey.roster.man(man);
    (man.damage > 0 || man.wounds > 0) && man.kind.armour() == 0
}

/// For a toy that heals, inspires or cannot fight: the fighting friend to keep up with. One who is hurt comes first.
fn friend_in_need(survey: Survey, man: FigureId) -> Option<FigureId> {
    let kind = |man| &survey.roster.man(man).kind;
    let is_helper =
        |man| kind(man).heals() || kind(man).inspires() || kind(man).weapon == Weapon::Unarmed;
    if !is_helper(man) {
        return None;
    }
    let needs = |friend| kind(man).heals() && is_hurt(survey, friend);
    friends(survey, man)
        .filter(|&it| needs(it) || !is_helper(it))
        .min_by_key(|&it| (!needs(it), survey.gap(man, it)))
}
