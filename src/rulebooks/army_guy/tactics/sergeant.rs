//! The sergeant steps out to shoot first, keeps out of sight otherwise, and works his way forward.

use glam::DVec2;
use rand::RngExt;
use smallvec::SmallVec;

use super::fire::{harm, worth};
use crate::chance::Whim;
use crate::game::{Temper, best_of};
use crate::rulebooks::army_guy::action::{self, Action};
use crate::rulebooks::army_guy::combat::{Cover, Kind, Pace, Shot};
use crate::rulebooks::army_guy::tabletop::landscape::Stance;
use crate::rulebooks::army_guy::tabletop::walk::{self, Walk};
use crate::rulebooks::army_guy::tabletop::{BASE, Survey};
use crate::rulebooks::army_guy::turn::Phase;
use crate::table::{FigureId, Heading, Length, Path, Point, Posts};

/// Only the nearest enemies are reckoned with, so a big battle costs no more for each man.
const MOST_FOES: usize = 6;
/// He judges cover from a man's two edges and his middle.
const ROUGH_STRIPS: usize = 3;
/// How much a toss-up may sway a choice, so that he cannot be read like a book.
const WHIMSY: f64 = 0.04;

pub fn decide(survey: Survey, temper: Temper, whim: &mut Whim) -> Action {
    let roster = survey.roster;
    let action = match roster.phase {
        Phase::Terrain | Phase::Sides | Phase::Deploy => super::set_up::decide(survey, whim),
        Phase::Move if roster.unmoved().eq(roster.men_on(roster.active)) => {
            Action::Move { walks: walks(survey, temper, whim) }
        }
        _ => Action::Finish,
    };
    if action::check(survey, &action).is_ok() { action } else { Action::Finish }
}

/// Gunners choose first. Each man allows for the harm that those before him mean to do.
fn walks(survey: Survey, temper: Temper, whim: &mut Whim) -> Vec<Walk> {
    let mut men: Vec<_> = survey.roster.unmoved().collect();
    men.sort_by_key(|&man| survey.roster.man(man).kind != Kind::HeavyGunner);
    let (mut walks, mut ends, mut promised) =
        (Vec::new(), Posts::new(), vec![0.0; survey.roster.men.len()]);
    for man in men {
        let scout = Scout::new(survey, man, temper, &promised);
        let Some((walk, target)) = scout.choose(&ends, whim) else { continue };
        target
            .into_iter()
            .for_each(|(foe, harm)| promised[foe.index()] += harm * (1.0 - promised[foe.index()]));
        ends.extend(walk.as_ref().map(|walk| (man, walk.path.end())));
        walks.extend(walk);
    }
    walks.sort_unstable_by_key(|walk| walk.man);
    walks
}

struct Choice {
    /// With none, he keeps still.
    walk: Option<Walk>,
    /// The most of his move that it may use. The ground is looked at only if the choice is promising.
    most: Length,
    pace: Pace,
    /// What it is worth apart from shooting and being shot at.
    progress: f64,
}

/// Whom a man means to shoot at, and the harm that he would do.
type Target = (FigureId, f64);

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
struct Scout<'a> {
    survey: Survey<'a>,
    man: FigureId,
    temper: Temper,
    foes: SmallVec<[Foe; MOST_FOES]>,
    /// What a run's worth of ground is worth, and where he is heading.
    urgency: f64,
    goal: Point,
}

impl<'a> Scout<'a> {
    fn new(survey: Survey<'a>, man: FigureId, temper: Temper, promised: &[f64]) -> Self {
        let (roster, here) = (survey.roster, survey.at(man));
        // A gunner or a flag's carrier matters from further off.
        let remoteness = |enemy| survey.at(enemy).distance(here).scaled(1.0 / worth(survey, enemy));
        let mut enemies: SmallVec<[_; 16]> =
            roster.enemies_of(roster.active).map(|enemy| (remoteness(enemy), enemy)).collect();
        enemies.sort_unstable();
        let (weapon, options) = (roster.man(man).kind.weapon(), survey.options());
        let foe = |&(_, id): &(Length, FigureId)| {
            let (lives, at_prone) = (1.0 - promised[id.index()], roster.man(id).is_prone);
            let shots =
                if roster.round > options.quiet_rounds.into() { weapon.shots(options) } else { 0 };
            let exposure = [Pace::Still, Pace::Short, Pace::Walk, Pace::Run].map(|pace| {
                harm(survey, Shot { weapon, pace, cover: Cover::None, at_prone }, 0..shots, id)
            });
            Foe { id, stance: survey.stance(id), lives, worth: worth(survey, id) * lives, exposure }
        };
        let quarry = enemies.iter().map(|&(_, enemy)| enemy).min_by_key(|&enemy| {
            (roster.man(enemy).flag != Some(roster.active), survey.at(enemy).distance(here))
        });
        let flag =
            survey.loose_flags(roster.active).map(|(_, at)| at).min_by_key(|at| at.distance(here));
        // The longer nothing is settled, the keener he is to close.
        let keenness = 0.1 + 0.02 * f64::from(roster.round);
        let (goal, urgency) = match (roster.man(man).flag.and(survey.home(roster.active)), flag) {
            (Some(home), _) => (home, 3.0),
            (_, Some(flag)) if roster.man(man).kind != Kind::HeavyGunner => (flag, keenness + 0.25),
            _ => (quarry.map_or(here, |enemy| survey.at(enemy)), keenness),
        };
        Self {
            survey,
            man,
            temper,
            foes: enemies.iter().take(MOST_FOES).map(foe).collect(),
            urgency,
            goal,
        }
    }

    /// His best legal choice, with the men of `ends` at their new places.
    fn choose(&self, ends: &Posts, whim: &mut Whim) -> Option<(Option<Walk>, Option<Target>)> {
        let Self { survey, man, .. } = *self;
        let best_shots = [0, 1, 2, 3].map(|pace| {
            self.foes.iter().map(|foe| foe.worth * foe.exposure[pace]).fold(0.0, f64::max)
        });
        let choices = self.choices(ends).into_iter().map(|mut choice| {
            choice.progress += WHIMSY * self.temper.whimsy * whim.random::<f64>();
            (choice.progress + best_shots[choice.pace as usize], choice)
        });
        let weigh = |choice: &Choice, to_beat| {
            let is_legal =
                |walk: &Walk| walk::is_within(survey, man, &walk.path, choice.most, ends);
            let (value, target) = self.judge(choice, to_beat)?;
            choice
                .walk
                .as_ref()
                .is_none_or(is_legal)
                .then(|| (value, (choice.walk.clone(), target)))
        };
        best_of(choices, f64::MIN, weigh).map(|(_, best)| best)
    }

    /// Keeping still, changing pose, each pace along the way to his goal, and each pace all round.
    fn choices(&self, ends: &Posts) -> Vec<Choice> {
        let Self { survey, man, .. } = *self;
        let (options, here) = (survey.options(), survey.at(man));
        let going = |path: Path, crawl, most, gain: Length| Choice {
            progress: self.temper.haste * self.urgency * gain.real() / options.run.real().max(1.0)
                + self.prize(path.end()),
            walk: Some(Walk { man, path, crawl }),
            most,
            pace: Pace::after(options, most),
        };
        let mut choices = Vec::with_capacity(32);
        choices.push(Choice { walk: None, most: Length::ZERO, pace: Pace::Still, progress: 0.0 });
        choices.push(going(
            Path::at(here),
            !survey.roster.man(man).is_prone,
            Length::ZERO,
            Length::ZERO,
        ));

        let way = walk::way(survey, man, &[self.goal], ends).unwrap_or(Path::at(here));
        let paces =
            [options.short_move, options.walk, options.run].map(|pace| pace.min(options.run));
        for path in
            paces.into_iter().filter_map(|pace| walk::as_far_as(survey, man, &way, pace, ends))
        {
            let (cost, gain) = (survey.land().cost(&path), path.length());
            choices.extend((gain > Length::ZERO).then(|| going(path, false, cost, gain)));
        }

        let bend = way.points().get(1).copied().unwrap_or(self.goal);
        let ahead = here.to(bend).normalize_or(DVec2::Y);
        for eighth in 0..8 {
            let spoke = ahead.rotate(Heading::degrees(f64::from(eighth) * 45.0).ahead());
            for pace in paces {
                let end = here.shifted(spoke * (pace.real() - 2.0));
                if end != here && survey.land().can_stand(end) {
                    let gain = here.distance(bend) - end.distance(bend);
                    choices.push(going(Path::straight(here, end), false, pace, gain));
                }
            }
        }
        choices
    }

    /// AG-4: what it is worth to end a move at a flag, or at home with one.
    fn prize(&self, at: Point) -> f64 {
        match (walk::arrival(self.survey, self.man, at), self.survey.roster.man(self.man).flag) {
            ((_, true), Some(_)) => 100.0,
            ((Some(_), _), None) => 2.0,
            _ => 0.0,
        }
    }

    /// What a choice is worth, if that is more than `to_beat`, and whom he would shoot at.
    fn judge(&self, choice: &Choice, to_beat: f64) -> Option<(f64, Option<Target>)> {
        let Self { survey, man, .. } = *self;
        let (at, is_prone) = choice
            .walk
            .as_ref()
            .map_or((survey.at(man), survey.roster.man(man).is_prone), |walk| {
                (walk.path.end(), walk.crawl)
            });
        let stance = survey.land().stance(at, is_prone);

        let (mut best_shot, mut target) = (0.0_f64, None);
        for foe in &self.foes {
            if foe.worth * foe.exposure[choice.pace as usize]
                > best_shot.max(to_beat - choice.progress)
            {
                let at_foe = (foe.id, foe.stance, survey.roster.man(foe.id).is_prone);
                let harm = self.harm((man, stance, choice.pace), at_foe);
                if foe.worth * harm > best_shot {
                    (best_shot, target) = (foe.worth * harm, Some((foe.id, harm)));
                }
            }
        }

        let stake = (1.0 - 0.03 * f64::from(survey.roster.round)).max(0.3)
            * self.temper.caution
            * worth(survey, man);
        let value = |survival: f64| best_shot + choice.progress - stake * (1.0 - survival);
        let survive = |survival: f64, foe: &Foe| {
            let harm = target.filter(|&(id, _)| id == foe.id).map_or(0.0, |(_, harm)| harm);
            let lives = foe.lives * (1.0 - harm * harm);
            (value(survival) > to_beat)
                .then(|| survival * (1.0 - 0.7 * lives * self.threat(foe, (man, stance, is_prone))))
        };
        let value = value(self.foes.iter().try_fold(1.0, survive)?);
        (value > to_beat).then_some((value, target))
    }

    /// The harm that a foe could do next turn: from where he is, or by stepping to one side.
    fn threat(&self, foe: &Foe, target: (FigureId, Stance, bool)) -> f64 {
        let (land, options) = (self.survey.land(), self.survey.options());
        let standing = self.harm((foe.id, foe.stance, Pace::Still), target);
        if standing > 0.0 || self.survey.roster.man(foe.id).kind != Kind::HeavyGunner {
            return standing;
        }
        let aside =
            foe.stance.at.to(target.1.at).normalize_or(DVec2::Y).perp() * options.walk.real();
        let peeks = [aside, -aside]
            .map(|step| foe.stance.at.shifted(step))
            .into_iter()
            .filter(|&at| land.can_stand(at));
        peeks
            .map(|at| self.harm((foe.id, land.stance(at, false), Pace::Walk), target))
            .fold(0.0, f64::max)
    }

    fn harm(
        &self,
        (firer, from, pace): (FigureId, Stance, Pace),
        (target, at, at_prone): (FigureId, Stance, bool),
    ) -> f64 {
        let (survey, options) = (self.survey, self.survey.options());
        let weapon = survey.roster.man(firer).kind.weapon();
        let cover =
            Cover::when_seen(options, survey.land().percentage_seen::<ROUGH_STRIPS>(from, at));
        let cover = cover.filter(|_| weapon.reaches(options, from.at.distance(at.at) - BASE));
        cover.map_or(0.0, |cover| {
            harm(survey, Shot { weapon, pace, cover, at_prone }, 0..weapon.shots(options), target)
        })
    }
}
