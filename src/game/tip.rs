//! Finds the step of a lesson that fits the battle as it stands.
//!
//! No place in the lesson is kept. So it survives any dice, an undo, a reload, and a learner
//! who does something else.

use serde::Serialize;
use ts_rs::TS;

use super::{Answer, Decision, Gesture, Offer, Prompt, Referee, Setting};
use crate::scenario::LessonStep;
use crate::table::{FigureId, Point, Pose, SideId, UnitId};

/// What the coach of a lesson says, and the answer that he wants.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Tip {
    /// A place in the lesson's ideas.
    pub idea: usize,
    /// Said one at a time.
    pub lines: Vec<String>,
    /// It is legal as it stands.
    pub answer: Answer,
    /// The enemy unit that its point is on, if any.
    pub target: Option<UnitId>,
}

impl Referee {
    /// The first of the side's steps for this turn and phase that can be played.
    pub fn tip(&self, side: SideId) -> Option<Tip> {
        let clock = &self.scene().clock;
        let is_due = |step: &&LessonStep| {
            step.lines.is_empty() == (side.index() != 0)
                && step.phase == clock.phase
                && step.turn.is_none_or(|turn| turn == clock.turn)
        };
        let mut due = self.setup().lesson.steps.iter().filter(is_due).peekable();
        due.peek()?;
        let prompt = self.battle().prompt(side)?;
        due.find_map(|step| {
            let answer = self.answer_for(step, side, &prompt)?;
            let target = step.target.filter(|_| step.at.is_none() && !answer.points.is_empty());
            Some(Tip { idea: step.idea, lines: step.lines.clone(), answer, target })
        })
    }

    /// What the lesson has a computer do, in place of thinking for itself.
    pub fn scripted(&self, side: SideId) -> Option<Decision> {
        self.battle().interpret(side, &self.tip(side)?.answer).ok()
    }

    fn answer_for(&self, step: &LessonStep, side: SideId, prompt: &Prompt) -> Option<Answer> {
        let target = match step.target {
            Some(unit) => Some(self.middle_man(unit)?),
            None => None,
        };
        let mut answer = if step.finish {
            prompt.finish.as_ref().map(|_| Answer::to(Answer::FINISH))?
        } else {
            let offer = prompt.offers.iter().find(|offer| self.unit_of(offer) == step.unit);
            let offer = offer.filter(|offer| !offer.answered)?;
            let point = step.at.or(target).filter(|_| offer.gesture != Gesture::Choose);
            Answer { points: point.into_iter().collect(), ..Answer::to(&offer.id) }
        };
        let choice = |setting: Setting| {
            let unit = setting.unit.map(|unit| &self.setup().field.units[unit.index()].name);
            let choice = step.settings.get(unit.unwrap_or(&setting.id))?;
            Some((setting.id, choice.trim().to_lowercase()))
        };
        let settings = self.battle().preview(side, &answer).settings;
        answer.settings = settings.into_iter().filter_map(choice).collect();
        self.battle().preview(side, &answer).refusal.is_none().then_some(answer)
    }

    fn unit_of(&self, offer: &Offer) -> Option<UnitId> {
        offer.unit.or_else(|| Some(self.setup().field.figures[offer.figure?.index()].unit))
    }

    /// Where the man nearest to a unit's middle stands, if it has any left.
    fn middle_man(&self, unit: UnitId) -> Option<Point> {
        let figures = self.setup().field.figures.iter().enumerate();
        let men: Vec<_> = figures
            .filter(|(_, figure)| figure.unit == unit && figure.counts)
            .map(|(id, _)| self.scene().placement.stand(FigureId::at(id)))
            .filter(|stand| !matches!(stand.pose, Pose::Boxed | Pose::Removed))
            .map(|stand| stand.at)
            .collect();
        let middle = Point::middle(men.iter().copied())?;
        men.into_iter().min_by_key(|at| at.distance(middle))
    }
}
