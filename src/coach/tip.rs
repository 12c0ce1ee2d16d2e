//! Finds the step of a lesson that fits the battle as it stands.
//!
//! No place in the lesson is kept. So it survives any dice, an undo, a reload, and a learner
//! who does something else.

use serde::Serialize;
use ts_rs::TS;

use crate::army::Strength;
use crate::rules::{Answer, Decision, Gesture, Offer, Preview, Prompt, Referee, Setting};
use crate::scenario::{LessonStep, SideInfo};
use crate::table::{FigureId, Length, Point, Pose, SideId, UnitId};

/// How far from a step's point a unit may stand, and be there.
const NEAR: Length = Length::cm(4);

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
    /// Doing it earns the idea's star.
    #[serde(skip)]
    pub is_worth_a_star: bool,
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
            let preview = self.battle().preview(side, &answer);
            let is_shown = |words: &String| preview.words().any(|line| line.contains(words));
            let fits = preview.refusal.is_none()
                && step.if_shown.as_ref().is_none_or(is_shown)
                && !step.unless_shown.as_ref().is_some_and(is_shown);
            let lines = step.lines.iter().map(|line| self.filled_in(line, side, &preview));
            let lines = fits.then(|| lines.collect::<Option<_>>())??;
            let target = step.target.filter(|_| step.at.is_none() && !answer.points.is_empty());
            let is_worth_a_star = self.setup().lesson.is_worth_a_star(step);
            Some(Tip { idea: step.idea, lines, answer, target, is_worth_a_star })
        })
    }

    /// What the lesson has a computer do, in place of thinking for itself.
    pub fn scripted(&self, side: SideId) -> Option<Decision> {
        self.battle().interpret(side, &self.tip(side)?.answer).ok()
    }

    fn answer_for(&self, step: &LessonStep, side: SideId, prompt: &Prompt) -> Option<Answer> {
        let targets = step.target.map(|unit| self.men_from_the_middle(unit)).unwrap_or_default();
        if step.target.is_some() && targets.is_empty() {
            return None;
        }
        if step.if_fallen.iter().any(|&unit| !self.men_from_the_middle(unit).is_empty()) {
            return None;
        }
        if step.settings.is_empty() && self.has_arrived(step) {
            return None;
        }
        let mut answer = if step.finish {
            prompt.finish.as_ref().map(|_| Answer::to(Answer::FINISH))?
        } else {
            let offer = prompt.offers.iter().find(|offer| self.unit_of(offer) == step.unit);
            let can_point = |offer: &Offer| step.at.is_none() || offer.gesture != Gesture::Choose;
            let offer = offer.filter(|offer| !offer.answered && can_point(offer))?;
            // Men who aim one by one each get a man of their own, while there are enough.
            let rank = offer.figure.map_or(0, |figure| self.rank_of(figure));
            let target = targets.iter().copied().cycle().nth(rank);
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
        Some(answer)
    }

    /// With the facts of the moment in place of their names. There is no line if one is missing.
    fn filled_in(&self, line: &str, side: SideId, preview: &Preview) -> Option<String> {
        let (sides, strengths) = (&self.setup().field.sides, self.battle().strengths());
        let enemies =
            sides.iter().zip(&strengths).filter(|(it, _)| it.team != sides[side.index()].team);
        let total = |count: fn((&SideInfo, &Strength)) -> usize| {
            Some(enemies.clone().map(count).sum::<usize>().to_string())
        };
        let facts = [
            ("{army}", total(|(_, men)| men.began)),
            ("{down}", total(|(_, men)| men.began.saturating_sub(men.left))),
            ("{beaten_at}", total(|(side, men)| side.beaten_at.unwrap_or(men.began))),
            ("{sum}", preview.sums.first().map(|sum| sum.text.clone())),
        ];
        let mut named = facts.into_iter().filter(|(name, _)| line.contains(name));
        named.try_fold(line.to_owned(), |line, (name, fact)| Some(line.replace(name, &fact?)))
    }

    /// So a step with no turn is given until it has been done, however late the learner comes to it.
    fn has_arrived(&self, step: &LessonStep) -> bool {
        step.unit.zip(step.at).is_some_and(|(unit, at)| {
            self.men_from_the_middle(unit).first().is_some_and(|man| man.within(NEAR, at))
        })
    }

    fn unit_of(&self, offer: &Offer) -> Option<UnitId> {
        offer.unit.or_else(|| Some(self.setup().field.figures[offer.figure?.index()].unit))
    }

    /// How many of a figure's unit are listed before him.
    fn rank_of(&self, figure: FigureId) -> usize {
        let figures = &self.setup().field.figures;
        let unit = figures[figure.index()].unit;
        figures[..figure.index()].iter().filter(|other| other.unit == unit).count()
    }

    /// Where a unit's men stand, from its middle outwards.
    pub(super) fn men_from_the_middle(&self, unit: UnitId) -> Vec<Point> {
        let figures = self.setup().field.figures.iter().enumerate();
        let mut men: Vec<_> = figures
            .filter(|(_, figure)| figure.unit == unit && figure.counts)
            .map(|(id, _)| self.scene().placement.stand(FigureId::at(id)))
            .filter(|stand| !matches!(stand.pose, Pose::Boxed | Pose::Removed))
            .map(|stand| stand.at)
            .collect();
        if let Some(middle) = Point::middle(men.iter().copied()) {
            men.sort_by_key(|at| at.distance(middle));
        }
        men
    }
}

impl Preview {
    /// Each line of text that it puts in the panel.
    fn words(&self) -> impl Iterator<Item = String> {
        let sums = self.sums.iter().map(|sum| format!("{}: {}", sum.label, sum.text));
        let remarks = self.remarks.iter().map(|remark| remark.text.clone());
        sums.chain(remarks).chain(self.settings.iter().map(|row| row.detail.clone()))
    }
}
