//! A lesson's stars, each of which is earned by something that the learner has done.

use std::collections::BTreeSet;

use super::Tip;
use crate::rules::{Answer, Decision, Deed, Pending, Referee, Refusal};
use crate::table::{Point, SideId};

/// The side that a lesson is for.
const LEARNER: SideId = SideId(0);
/// How many of the smallest man's radii from the coach's spot will do as well.
const NEAR: i64 = 4;

impl Referee {
    /// Proposes what a person has answered, and notes any star that it earns.
    pub fn propose_answer(
        &self,
        side: SideId,
        id: Option<String>,
        answer: &Answer,
    ) -> Result<Pending, Refusal> {
        let decision = self.battle().interpret(side, answer)?;
        let mut pending = self.propose(side, id, &decision)?;
        if side == LEARNER
            && let Deed::Act { star, .. } = &mut pending.step.deed
        {
            let tip = self
                .tip(side)
                .filter(|tip| tip.is_worth_a_star && self.follows(tip, answer, &decision));
            *star = tip.map(|tip| tip.idea);
        }
        Ok(pending)
    }

    /// Places in the lesson's ideas. An action that is taken back takes its star with it.
    pub fn stars(&self) -> BTreeSet<usize> {
        let lesson = &self.setup().lesson;
        if lesson.ideas.is_empty() {
            return BTreeSet::new();
        }
        let has_won = self.battle().outcome().is_some_and(|it| it.winners.has(LEARNER));
        let earned = self.record().deeds_that_stand().filter_map(|deed| match *deed {
            Deed::Act { star, .. } => star.filter(|&it| it < lesson.ideas.len()),
            _ => None,
        });
        earned.chain(lesson.ideas_of_victory().filter(|_| has_won)).collect()
    }

    /// It comes to the same as the tip, or makes the tip's choices at much the same spot.
    fn follows(&self, tip: &Tip, answer: &Answer, decision: &Decision) -> bool {
        let battle = self.battle();
        if battle.interpret(LEARNER, &tip.answer).is_ok_and(|it| battle.are_alike(&it, decision)) {
            return true;
        }
        let mut settings = battle.preview(LEARNER, answer).settings.into_iter();
        answer.offer == tip.answer.offer
            && settings
                .all(|row| tip.answer.settings.get(&row.id).is_none_or(|it| *it == row.chosen))
            && tip.answer.points.last().is_none_or(|&spot| {
                answer.points.last().is_some_and(|&at| self.is_on_the_spot(tip, spot, at))
            })
    }

    /// Any man of the target will do.
    fn is_on_the_spot(&self, tip: &Tip, spot: Point, at: Point) -> bool {
        let radius = self.setup().field.figures.iter().map(|figure| figure.radius).min();
        let spots = tip.target.map_or_else(|| vec![spot], |unit| self.men_from_the_middle(unit));
        spots.iter().any(|spot| spot.within(radius.unwrap_or_default() * NEAR, at))
    }
}
