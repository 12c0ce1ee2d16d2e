//! Where the sergeant wants one man to be, and how badly.

use super::fire::worth;
use crate::games::army_guy::rules::objective::flag_of;
use crate::games::army_guy::rules::tabletop::{Survey, walk};
use crate::games::army_guy::rules::troops::{HEALING_REACH, Weapon};
use crate::rules::{Aim, Evaluation, Feature, Task};
use crate::table::{FigureId, Heading, Length, Point};

#[derive(Clone, Copy)]
pub struct Errand {
    pub goal: Point,
    /// What a run's worth of ground is worth.
    pub urgency: f64,
    task: Option<Task>,
}

impl Errand {
    /// `enemies` are those that he has an eye on.
    pub fn of(
        survey: Survey,
        man: FigureId,
        evaluation: &Evaluation,
        task: Option<Task>,
        enemies: &[FigureId],
    ) -> Self {
        let (roster, here, kind) = (survey.roster, survey.at(man), survey.roster.man(man).kind);
        let remoteness = |at: Point, side| at.distance(here).scaled(evaluation.remoteness(side));
        let thief = || roster.carrier(flag_of(roster.active()));
        let nearest = enemies.iter().copied().min_by_key(|&enemy| {
            let side = roster.man(enemy).side;
            (!kind.can_harm(&roster.man(enemy).kind), remoteness(survey.at(enemy), side))
        });
        let quarry = survey.home(roster.active()).and_then(|_| thief()).or(nearest);
        // A free place beside him saves searching for one.
        let before = |other| {
            let beside = survey.at(other).towards(here, survey.apart(man, other) + Length::mm(1));
            let beside = level_with(survey, man, other, beside).unwrap_or(beside);
            if survey.land_for(man).can_stand(beside) { beside } else { survey.at(other) }
        };
        let flag = (survey.loose_flags(roster.active()))
            .min_by_key(|&(owner, at)| remoteness(at, owner))
            .map(|(_, at)| at);
        let urgency = |closing, to_goal| {
            evaluation.worth([(Feature::Closing, closing), (Feature::ToGoal, to_goal)])
        };
        let (goal, urgency) =
            match (roster.man(man).carries.and(survey.home(roster.active())), flag) {
                (Some(home), _) => (home, urgency(0.0, 4.0)),
                _ if let Some(task) = task => match task.aim {
                    Aim::Survive | Aim::Wait => (task.to, urgency(0.0, 0.3 * task.urgency)),
                    Aim::Bar(_) if here.within(task.near_enough, task.to) => {
                        (here, urgency(1.0, 0.0))
                    }
                    Aim::Hunt(_) | Aim::Bar(_) => (task.to, urgency(1.0, 0.3 * task.urgency)),
                    Aim::Hold(_) | Aim::Reach(_) => (task.to, urgency(1.0, 0.4 * task.urgency)),
                },
                _ if let Some(friend) = friend_in_need(survey, man) => {
                    let is_near = survey.gap(man, friend) <= HEALING_REACH.scaled(0.5);
                    (if is_near { here } else { before(friend) }, urgency(1.0, 0.3))
                }
                (_, Some(flag)) if !kind.is_gunner() => (flag, urgency(1.0, 0.25)),
                // A toy with a short reach is no use until it has closed.
                _ if !kind.is_plain() && kind.range(survey.options()).is_some() => {
                    (quarry.map_or(here, before), urgency(1.0, 0.5 * worth(survey, man)))
                }
                _ => (quarry.map_or(here, before), urgency(1.0, 0.0)),
            };
        Self { goal, urgency, task }
    }

    /// AG-4: how good it is to end a move at a flag, at home with one, or else on duty.
    pub fn prize(&self, survey: Survey, man: FigureId, at: Point) -> f64 {
        let has_flags = survey.home(survey.roster.active()).is_some();
        let arrival = if has_flags { walk::arrival(survey, man, at) } else { (None, false) };
        match (arrival, survey.roster.man(man).carries) {
            ((_, true), Some(_)) => 100.0,
            ((Some(_), _), None) => 2.0,
            _ => self.duty(survey, man, at),
        }
    }

    /// How good it is to end where a goal wants him, or (TOY-6) for a healer to end within reach of a friend who is hurt.
    pub fn duty(&self, survey: Survey, man: FigureId, at: Point) -> f64 {
        let is_done = |task: &Task| {
            matches!(task.aim, Aim::Hold(_) | Aim::Reach(_)) && at.within(task.near_enough, task.to)
        };
        let can_tend = |friend| {
            is_hurt(survey, friend)
                && at.within(HEALING_REACH + survey.apart(man, friend), survey.at(friend))
        };
        let tends = survey.roster.man(man).kind.heals() && friends(survey, man).any(can_tend);
        self.task.filter(is_done).map_or(0.0, |task| 0.3 * task.urgency) + 0.5 * f64::from(tends)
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
