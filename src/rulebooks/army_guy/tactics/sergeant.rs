//! The sergeant steps out to shoot first, keeps out of sight otherwise, and works his way forward.

use glam::DVec2;
use rand::RngExt;
use smallvec::SmallVec;

use super::fire::{harm, worth};
use crate::chance::Whim;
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

pub fn decide(survey: Survey, whim: &mut Whim) -> Action {
    let roster = survey.roster;
    let action = match roster.phase {
        Phase::Terrain | Phase::Sides | Phase::Deploy => super::set_up::decide(survey, whim),
        Phase::Move if roster.unmoved().eq(roster.men_on(roster.active)) => {
            Action::Move { walks: walks(survey, whim) }
        }
        _ => Action::Finish,
    };
    if action::check(survey, &action).is_ok() { action } else { Action::Finish }
}

/// Gunners choose first. Each man allows for the harm that those before him mean to do.
fn walks(survey: Survey, whim: &mut Whim) -> Vec<Walk> {
    let mut men: Vec<_> = survey.roster.unmoved().collect();
    men.sort_by_key(|&man| survey.roster.man(man).kind != Kind::HeavyGunner);
    let (mut walks, mut ends, mut promised) =
        (Vec::new(), Posts::new(), vec![0.0; survey.roster.men.len()]);
    for man in men {
        let scout = Scout::new(survey, man, &promised);
        let judge = |choice: Choice| {
            let (value, target) = scout.judge(&choice);
            (value + WHIMSY * whim.random::<f64>(), target, choice)
        };
        let Some((_, target, choice)) =
            scout.choices(&ends).into_iter().map(judge).max_by(|a, b| a.0.total_cmp(&b.0))
        else {
            continue;
        };
        target
            .into_iter()
            .for_each(|(foe, harm)| promised[foe.index()] += harm * (1.0 - promised[foe.index()]));
        ends.extend(choice.walk.as_ref().map(|walk| (man, walk.path.end())));
        walks.extend(choice.walk);
    }
    walks.sort_unstable_by_key(|walk| walk.man);
    walks
}

struct Choice {
    /// With none, he keeps still.
    walk: Option<Walk>,
    /// How much nearer it takes him to his goal.
    gain: Length,
}

struct Foe {
    id: FigureId,
    stance: Stance,
    /// The chance that he outlives the shots already meant for him.
    lives: f64,
}

/// One man, weighing up where to go.
struct Scout<'a> {
    survey: Survey<'a>,
    man: FigureId,
    foes: SmallVec<[Foe; MOST_FOES]>,
    /// What a run's worth of ground is worth, and where he is heading.
    urgency: f64,
    goal: Point,
}

impl<'a> Scout<'a> {
    fn new(survey: Survey<'a>, man: FigureId, promised: &[f64]) -> Self {
        let (roster, here) = (survey.roster, survey.at(man));
        let mut enemies: SmallVec<[FigureId; 16]> = roster.enemies_of(roster.active).collect();
        // A gunner or a flag's carrier matters from further off.
        enemies.sort_by_key(|&enemy| {
            survey.at(enemy).distance(here).scaled(1.0 / worth(survey, enemy))
        });
        let foe = |&id: &FigureId| Foe {
            id,
            stance: survey.stance(id),
            lives: 1.0 - promised[id.index()],
        };
        let quarry = enemies.iter().copied().min_by_key(|&enemy| {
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
        Self { survey, man, foes: enemies.iter().take(MOST_FOES).map(foe).collect(), urgency, goal }
    }

    /// Keeping still, changing pose, each pace along the way to his goal, and each pace all round.
    fn choices(&self, ends: &Posts) -> Vec<Choice> {
        let Self { survey, man, .. } = *self;
        let (options, here) = (survey.options(), survey.at(man));
        let going = |path, crawl, gain| Choice { walk: Some(Walk { man, path, crawl }), gain };
        let mut choices = vec![
            Choice { walk: None, gain: Length::ZERO },
            going(Path::at(here), !survey.roster.man(man).is_prone, Length::ZERO),
        ];
        let way = walk::way(survey, man, &[self.goal], ends).unwrap_or(Path::at(here));
        let paces =
            [options.short_move, options.walk, options.run].map(|pace| pace.min(options.run));
        let onward =
            paces.into_iter().filter_map(|pace| walk::as_far_as(survey, man, &way, pace, ends));
        choices.extend(
            onward
                .filter(|path| path.length() > Length::ZERO)
                .map(|path| going(path.clone(), false, path.length())),
        );

        let bend = way.points().get(1).copied().unwrap_or(self.goal);
        let ahead = here.to(bend).normalize_or(DVec2::Y);
        for eighth in 0..8 {
            let spoke = ahead.rotate(Heading::degrees(f64::from(eighth) * 45.0).ahead());
            for pace in paces {
                let path = Path::straight(here, here.shifted(spoke * (pace.real() - 2.0)));
                if path.length() > Length::ZERO && walk::is_within(survey, man, &path, pace, ends) {
                    let gain = here.distance(bend) - path.end().distance(bend);
                    choices.push(going(path, false, gain));
                }
            }
        }
        choices
    }

    /// What a choice is worth, and whom he would shoot at, with how much harm.
    fn judge(&self, choice: &Choice) -> (f64, Option<(FigureId, f64)>) {
        let Self { survey, man, .. } = *self;
        let (roster, options) = (survey.roster, survey.options());
        let moved = choice.walk.as_ref().map(|walk| walk::measure(survey, walk));
        let pace = moved.map_or(Pace::Still, |moved| Pace::after(options, moved.distance));
        let is_prone = moved.map_or(roster.man(man).is_prone, |moved| moved.crawled);
        let stance = survey
            .land()
            .stance(choice.walk.as_ref().map_or(survey.at(man), |walk| walk.path.end()), is_prone);

        let shots = self.foes.iter().filter(|_| roster.round > options.quiet_rounds.into());
        let shots = shots.map(|foe| {
            (foe, self.harm((man, stance, pace), (foe.id, foe.stance, roster.man(foe.id).is_prone)))
        });
        let value = |(foe, harm): &(&Foe, f64)| worth(survey, foe.id) * foe.lives * harm;
        let best = shots.max_by(|a, b| value(a).total_cmp(&value(b)));
        let survival = |foe: &Foe| {
            let lives = foe.lives
                * best
                    .filter(|(target, _)| target.id == foe.id)
                    .map_or(1.0, |(_, harm)| 1.0 - harm * harm);
            1.0 - 0.7 * lives * self.threat(foe, (man, stance, is_prone))
        };
        let danger = 1.0 - self.foes.iter().map(survival).product::<f64>();
        let caution = (1.0 - 0.03 * f64::from(roster.round)).max(0.3);
        let prize = match (moved, roster.man(man).flag) {
            (Some(moved), Some(_)) if moved.is_home => 100.0,
            (Some(moved), None) if moved.at_flag.is_some() => 2.0,
            _ => 0.0,
        };
        let progress = self.urgency * choice.gain.real() / options.run.real().max(1.0);
        let value = best.as_ref().map_or(0.0, value) - caution * worth(survey, man) * danger
            + progress
            + prize;
        (value, best.map(|(foe, harm)| (foe.id, harm)))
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
        let cover = Cover::when_seen(
            options,
            survey.land().glimpse(from, at, ROUGH_STRIPS).percentage_seen(),
        );
        let cover = cover.filter(|_| weapon.reaches(options, from.at.distance(at.at) - BASE));
        cover.map_or(0.0, |cover| {
            harm(survey, Shot { weapon, pace, cover, at_prone }, 0..weapon.shots(options), target)
        })
    }
}
