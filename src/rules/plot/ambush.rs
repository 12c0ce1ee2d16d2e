//! GOAL-8 on the screen: what a side is shown of its hidden units, and bringing one out.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::chance::BotRng;
use crate::mission::{Condition, Goal};
use crate::rules::{
    Deploy, Deployment, Gesture, Mark, Offer, Preview, State, StepContext, Style, Survey, Token,
    Tone,
};
use crate::scenario::Sight;
use crate::table::{FigureId, Length, Point, Pose, SideId, UnitId};

/// The computer comes out when an enemy is this near, or twice as near if he is out of sight.
const STRIKING_DISTANCE: Length = Length::cm(45);
/// If nobody comes, it waits for no more turns than this.
const PATIENCE: u32 = 5;

/// The one action that every game has. It is stored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spring {
    #[serde(rename = "spring")]
    pub unit: UnitId,
}

impl Spring {
    pub fn id(self) -> String {
        format!("spring-{}", self.unit.0)
    }
}

impl<R: Deployment> State<R> {
    /// Those that a side may bring out now.
    pub fn springs(&self, side: SideId) -> impl Iterator<Item = Spring> {
        let is_time = move |_: &&Deploy| {
            self.roster.waiting.has(side) && self.roster.turn > 0 && R::may_come_out(&self.roster)
        };
        let own = self.hideouts.iter().filter(move |it| self.roster.side_of(it.unit) == side);
        own.filter(is_time).map(|hideout| Spring { unit: hideout.unit })
    }

    pub fn spring(
        &mut self,
        rules: &R,
        Spring { unit }: Spring,
        context: &mut StepContext<R::Note>,
    ) {
        self.turn(rules, context).come_out(unit, false);
    }

    /// The hidden units of a side's team.
    pub fn hideouts_known_to(&self, side: SideId) -> impl Iterator<Item = &Deploy> {
        self.hideouts.iter().filter(move |hideout| {
            let owner = self.roster.side_of(hideout.unit);
            !self.roster.are_enemies(side, owner) && !self.roster.conceded.has(owner)
        })
    }

    pub fn hideout_tokens(&self, rules: &R, side: SideId) -> Vec<Token> {
        let tokens = |hideout: &Deploy| {
            let text = format!("{} (hidden)", rules.layout.units[hideout.unit.index()].name);
            let label = Mark::Label { at: hideout.at, text, tone: Tone::Plain };
            let id = format!("hideout-{}", hideout.unit.0);
            let marks = ghosts(hideout, Tone::Faint).chain([label]).enumerate();
            marks.map(|(nth, mark)| Token { id: format!("{id}-{nth}"), mark }).collect::<Vec<_>>()
        };
        self.hideouts_known_to(side).flat_map(tokens).collect()
    }

    pub fn spring_offer(&self, rules: &R, spring: Spring) -> Offer {
        let name = &rules.layout.units[spring.unit.index()].name;
        let text = format!("Bring {name} out of hiding?");
        Offer::new(spring.id(), format!("Reveal {name}"), Gesture::Choose, text, "Come out")
    }

    pub fn spring_preview(&self, Spring { unit }: Spring, remark: &str) -> Preview {
        let hideout = self.hideouts.iter().filter(|it| it.unit == unit);
        let marks = hideout.flat_map(|it| ghosts(it, Tone::Good)).collect();
        let mut preview = Preview { marks, ..Preview::default() };
        preview.remark(Tone::Good, "GOAL-8", remark);
        preview
    }

    /// The unit that the computer would bring out now.
    pub fn best_spring(
        &self,
        rules: &R,
        side: SideId,
        style: Style,
        rng: &mut BotRng,
    ) -> Option<Spring> {
        let survey = self.survey(rules);
        let is_near = |at: Point, enemy: FigureId| {
            let (there, half) = (survey.at(enemy), STRIKING_DISTANCE.scaled(0.5));
            there.within(half, at)
                || there.within(STRIKING_DISTANCE, at) && rules.sight(at, there) != Sight::Hidden
        };
        // With nobody else on the table, only those in hiding can take a place that he needs.
        let has_a_place = |goal: &Goal| {
            let is_a_place = |it: &(&Condition, bool)| {
                matches!(it, (Condition::Holds { .. } | Condition::Reached { .. }, true))
            };
            goal.side == side
                && goal.when.earliest() == 1
                && goal.when.leaves().iter().any(is_a_place)
        };
        let is_needed = || {
            self.roster.men_on(side).next().is_none()
                && rules.mission.plot.goals.iter().any(has_a_place)
        };
        self.springs(side).find(|&Spring { unit }| {
            let Some(hideout) = self.hideouts.iter().find(|it| it.unit == unit) else {
                return false;
            };
            let is_worth_it = match style {
                Style::Random => rng.random_ratio(1, 4),
                Style::Rusher => true,
                _ => {
                    self.roster.turn > PATIENCE
                        || is_needed()
                        || self.roster.men_against(side).any(|enemy| is_near(hideout.at, enemy))
                }
            };
            is_worth_it && self.has_room_to_spring(rules, unit)
        })
    }

    pub fn has_room_to_spring(&self, rules: &R, unit: UnitId) -> bool {
        let mut roster = self.roster.clone();
        roster.refit(unit, &rules.muster);
        let survey = Survey { roster: &roster, ..self.survey(rules) };
        self.hideouts.iter().any(|it| it.unit == unit && super::leave_hideout(survey, it).is_some())
    }
}

fn ghosts(hideout: &Deploy, tone: Tone) -> impl Iterator<Item = Mark> {
    let ghost = move |&(figure, at): &(FigureId, Point)| Mark::Ghost {
        figure,
        at,
        facing: None,
        pose: Some(Pose::Standing),
        tone,
    };
    hideout.posts.iter().map(ghost)
}
