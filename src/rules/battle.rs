//! A battle of any rulebook, behind one type. Everything outside `games` works on this.

use std::any::Any;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::finishing::play_for_the_finished;
use super::plot::Spring;
use super::position::Position;
use super::snapshot::check_ids;
use super::tactics::{is_besieging, prospects};
use super::{
    Answer, Event, Preview, Prompt, Refusal, Rulebook, Scene, Snapshot, State, StepContext, Style,
    Tactics, Token, Tone, Unplayable, View, Weights, Words, at_once, ruling,
};
use crate::army::Outcome;
use crate::army::Strength;
use crate::chance::{BotRng, Chance, bot_rng};
use crate::handout::Handout;
use crate::scenario::{Battlefield, ScenarioFile, Scoreboard};
use crate::table::{Change, Placement, SideId, Sides, UnitId};

/// A rulebook's own action.
pub struct Decision {
    action: Box<dyn Any + Send + Sync>,
    /// When a step is played again: what the computer did next, for sides that had finished.
    pub(super) then: Vec<Value>,
}

impl Decision {
    pub(super) fn new(action: impl Any + Send + Sync) -> Self {
        Self { action: Box::new(action), then: Vec::new() }
    }

    pub(super) fn get<T: Any>(&self) -> Option<&T> {
        self.action.downcast_ref()
    }
}

/// What came of one step. There are no events unless a scene was given to tell them on.
#[derive(Default)]
pub struct Played {
    pub events: Vec<Event>,
    pub revealed: Sides,
    /// What the computer did for sides that had finished.
    pub then: Vec<Value>,
}

impl Played {
    pub(super) fn extend(&mut self, more: Self) {
        self.events.extend(more.events);
        self.then.extend(more.then);
        self.revealed = self.revealed.iter().chain(more.revealed.iter()).collect();
    }
}

/// Puts notes into words one by one, and folds each into the scene.
pub(super) fn tell<Note>(
    notes: Vec<(Note, Vec<Change>)>,
    scene: Option<&mut Scene>,
    words: impl Fn(&Note, &Scene) -> Event,
) -> Vec<Event> {
    let Some(scene) = scene else { return Vec::new() };
    let tell = |(note, changes)| {
        let event = Event { changes, ..words(&note, scene) };
        scene.apply(&event);
        event
    };
    notes.into_iter().map(tell).collect()
}

pub(super) fn read_action<R: Rulebook>(rules: &R, stored: &Value) -> Result<R::Action, Unplayable> {
    let action = R::Action::deserialize(stored)?;
    check_ids(rules, &action).map(|()| action)
}

/// Rules prepared for a scenario, from which battles start.
pub trait Prepared: Send + Sync {
    fn handout(&self, field: &Battlefield) -> Handout;
    fn start(
        self: Arc<Self>,
        chance: &mut dyn Chance,
        scene: Option<&mut Scene>,
    ) -> (Box<dyn Battle>, Played);
    fn resume(self: Arc<Self>, snapshot: &Snapshot) -> Result<Box<dyn Battle>, Unplayable>;
}

/// `Rulebook`, `Words` and `Tactics` say what each of these must do.
pub trait Battle: Send + Sync {
    fn fork(&self) -> Box<dyn Battle>;
    fn snapshot(&self) -> Snapshot;
    fn waiting(&self) -> Sides;
    fn outcome(&self) -> Option<Outcome>;
    fn first_mover(&self) -> Option<SideId>;
    fn placement(&self) -> &Placement;

    fn prompt(&self, side: SideId) -> Option<Prompt>;
    fn secrets(&self, side: SideId) -> Vec<Token>;
    fn scoreboard(&self, viewers: Sides) -> Scoreboard;
    fn preview(&self, side: SideId, answer: &Answer) -> Preview;

    fn interpret(&self, side: SideId, answer: &Answer) -> Result<Decision, Refusal>;
    /// The side must be waiting.
    fn decide(&self, side: SideId, tactics: Style, rng: &mut BotRng) -> Decision;
    fn weights(&self) -> &'static Weights {
        &Weights::NONE
    }
    /// Whether every enemy of the side has sat where he began.
    fn is_besieging(&self, _: SideId) -> bool {
        false
    }
    /// A decision as a hint shows it: drawn, with a sentence that says why.
    fn explain(&self, _: SideId, _: &Decision) -> Preview {
        Preview::default()
    }
    /// 0 when it is even for the side, and 1 for a lead of a whole army.
    fn prospects(&self, _: SideId) -> f64 {
        0.0
    }
    fn are_alike(&self, one: &Decision, other: &Decision) -> bool;
    fn turns_begun(&self) -> u32;
    fn strengths(&self) -> Vec<Strength>;
    /// GOAL-6: how many times a unit has been wiped out and sent for again.
    fn waves_lost(&self, _: UnitId) -> u32 {
        0
    }
    /// GOAL-10: makes the battle's own scenario into one that begins from here.
    fn write_position(&self, file: &mut ScenarioFile);
    fn write(&self, decision: &Decision) -> Value;
    fn read(&self, action: &Value) -> Result<Decision, Unplayable>;

    /// A refusal changes nothing.
    fn play(
        &mut self,
        side: SideId,
        decision: &Decision,
        chance: &mut dyn Chance,
        scene: Option<&mut Scene>,
    ) -> Result<Played, Refusal>;
    fn concede(&mut self, side: SideId, chance: &mut dyn Chance, scene: &mut Scene) -> Played;

    fn imagine(&self, side: SideId, enemy: Style, rng: &mut BotRng) -> Box<dyn Battle>;
}

pub(super) struct Playing<R: Rulebook> {
    pub rules: Arc<R>,
    pub state: State<R>,
}

impl<R: Words + Tactics> Prepared for R {
    fn handout(&self, field: &Battlefield) -> Handout {
        Words::handout(self, field)
    }

    fn start(
        self: Arc<Self>,
        chance: &mut dyn Chance,
        scene: Option<&mut Scene>,
    ) -> (Box<dyn Battle>, Played) {
        let mut context = StepContext::new(chance, scene.is_some());
        let battle = Playing { state: at_once(State::start(&*self, &mut context)), rules: self };
        let played = battle.tell(context, scene);
        (Box::new(battle), played)
    }

    fn resume(self: Arc<Self>, snapshot: &Snapshot) -> Result<Box<dyn Battle>, Unplayable> {
        Ok(Box::new(Playing { state: State::restore(&*self, snapshot)?, rules: self }))
    }
}

impl<R: Words + Tactics> Playing<R> {
    pub fn with(&self, state: State<R>) -> Self {
        Self { rules: Arc::clone(&self.rules), state }
    }

    pub fn check(&self, side: SideId, decision: &Decision) -> Result<(), Refusal> {
        let view = self.view_to_act(side)?;
        match decision.get::<Spring>() {
            None => ruling::<R>(view, Self::action(decision)),
            Some(spring) if !self.state.springs(side).any(|it| it == *spring) => {
                Err(Refusal::not_offered())
            }
            Some(spring) if self.state.has_room_to_spring(&self.rules, spring.unit) => Ok(()),
            Some(_) => Err(Refusal::no_room()),
        }
    }

    fn view(&self, side: SideId) -> View<'_, R> {
        self.state.view(&self.rules, side)
    }

    fn view_to_act(&self, side: SideId) -> Result<View<'_, R>, Refusal> {
        if self.outcome().is_some() {
            Err(Refusal::game_over())
        } else if self.waiting().has(side) {
            Ok(self.view(side))
        } else {
            Err(Refusal::not_your_turn())
        }
    }

    /// GOAL-8: the hidden unit that an answer brings out, if it is about one.
    fn spring_meant(&self, side: SideId, answer: &Answer) -> Option<Spring> {
        self.view_to_act(side).ok()?;
        if answer.offer == Answer::HINT {
            return self.state.best_spring(&self.rules, side, Style::Sergeant, &mut bot_rng(0, 0));
        }
        self.state.springs(side).find(|spring| spring.id() == answer.offer)
    }

    fn meaning(&self, side: SideId, answer: &Answer) -> Result<R::Action, Refusal> {
        if answer.points.len() > Answer::MOST_POINTS {
            return Err(Refusal::new("too-many-points", "A path may have at most 16 points."));
        }
        let view = self.view_to_act(side)?;
        if answer.offer == Answer::HINT {
            // Always the same seed, so that the hint which is taken is the one that was shown.
            return Ok(R::decide(view, Style::Sergeant, &mut bot_rng(0, 0)));
        }
        R::interpret(view, answer)
    }

    fn action(decision: &Decision) -> &R::Action {
        decision.get().expect("a decision is played in the game that made it")
    }

    fn tell(&self, context: StepContext<R::Note>, scene: Option<&mut Scene>) -> Played {
        let words = |note: &_, scene: &_| self.rules.tell(note, scene);
        Played {
            events: tell(context.notes.unwrap_or_default(), scene, words),
            revealed: context.revealed,
            then: Vec::new(),
        }
    }
}

impl<R: Words + Tactics> Battle for Playing<R> {
    fn fork(&self) -> Box<dyn Battle> {
        Box::new(self.with(self.state.clone()))
    }

    fn snapshot(&self) -> Snapshot {
        self.state.snapshot()
    }

    fn waiting(&self) -> Sides {
        self.state.roster.waiting
    }

    fn outcome(&self) -> Option<Outcome> {
        self.state.roster.outcome
    }

    fn first_mover(&self) -> Option<SideId> {
        R::first_mover(&self.state.roster)
    }

    fn placement(&self) -> &Placement {
        &self.state.table.placement
    }

    fn prompt(&self, side: SideId) -> Option<Prompt> {
        let mut prompt = R::prompt(self.view_to_act(side).ok()?);
        for spring in self.state.springs(side) {
            prompt.offers.push(self.state.spring_offer(&self.rules, spring));
            (prompt.idle, prompt.secret) = (false, true);
        }
        Some(prompt.with_choices_told_apart())
    }

    fn secrets(&self, side: SideId) -> Vec<Token> {
        [R::secrets(self.view(side)), self.state.hideout_tokens(&self.rules, side)].concat()
    }

    fn scoreboard(&self, viewers: Sides) -> Scoreboard {
        self.rules.wording().scoreboard(&self.state.roster, viewers)
    }

    fn preview(&self, side: SideId, answer: &Answer) -> Preview {
        if let Some(spring) = self.spring_meant(side, answer) {
            let (name, decision) =
                (&self.rules.layout.units[spring.unit.index()].name, Decision::new(spring));
            let remark = format!(
                "{name} {} on the table for all to see, and can act at once.",
                self.rules.agreeing(spring.unit, "goes")
            );
            let preview = match answer.offer.as_str() {
                Answer::HINT => self.explain(side, &decision),
                _ => self.state.spring_preview(spring, &remark),
            };
            return Preview { refusal: self.check(side, &decision).err(), ..preview };
        }
        match self.meaning(side, answer) {
            Ok(action) if answer.offer == Answer::HINT => {
                self.explain(side, &Decision::new(action))
            }
            Ok(action) => Preview {
                refusal: ruling::<R>(self.view(side), &action).err(),
                ..R::preview(self.view(side), answer, &action).with_choices_told_apart()
            },
            Err(refusal) => Preview { refusal: Some(refusal), ..Preview::default() },
        }
    }

    fn interpret(&self, side: SideId, answer: &Answer) -> Result<Decision, Refusal> {
        match self.spring_meant(side, answer) {
            Some(spring) => Ok(Decision::new(spring)),
            None => self.meaning(side, answer).map(Decision::new),
        }
    }

    fn decide(&self, side: SideId, tactics: Style, rng: &mut BotRng) -> Decision {
        match self.state.best_spring(&self.rules, side, tactics, rng) {
            Some(spring) => Decision::new(spring),
            None => Decision::new(R::decide(self.view(side), tactics, rng)),
        }
    }

    fn weights(&self) -> &'static Weights {
        R::weights()
    }

    fn is_besieging(&self, side: SideId) -> bool {
        is_besieging(self.state.survey(&self.rules), side)
    }

    fn explain(&self, side: SideId, decision: &Decision) -> Preview {
        if let Some(&spring) = decision.get::<Spring>() {
            let name = &self.rules.layout.units[spring.unit.index()].name;
            let why =
                format!("Bring {name} out of hiding now, since it can join the fight at once.");
            return self.state.spring_preview(spring, &why);
        }
        let (view, action) = (self.view(side), Self::action(decision));
        let Preview { marks, chances, .. } = R::preview(view, &Answer::to(Answer::HINT), action);
        let (reason, mut hint) =
            (R::reason(view, action), Preview { marks, chances, ..Preview::default() });
        hint.remark(Tone::Good, reason.rule, reason.text);
        hint
    }

    fn prospects(&self, side: SideId) -> f64 {
        prospects(self.state.survey(&self.rules), side)
    }

    fn are_alike(&self, one: &Decision, other: &Decision) -> bool {
        one.get::<R::Action>() == other.get() && one.get::<Spring>() == other.get()
    }

    fn turns_begun(&self) -> u32 {
        self.state.roster.turn
    }

    fn strengths(&self) -> Vec<Strength> {
        self.state.roster.strengths()
    }

    fn waves_lost(&self, unit: UnitId) -> u32 {
        self.state.roster.progress.duty(unit).returned
    }

    fn write_position(&self, file: &mut ScenarioFile) {
        let (rules, State { roster, table, hideouts, .. }) = (&*self.rules, &self.state);
        let posts =
            rules.muster.all_units().map(|it| R::post(self.state.survey(rules), it)).collect();
        Position { rules, roster, placement: Some(&table.placement), hideouts, posts }.write(file);
    }

    fn write(&self, decision: &Decision) -> Value {
        decision.get::<Spring>().map_or_else(|| json!(Self::action(decision)), |it| json!(it))
    }

    fn read(&self, action: &Value) -> Result<Decision, Unplayable> {
        match Spring::deserialize(action) {
            Ok(spring) => Ok(Decision::new(spring)),
            Err(_) => read_action(&*self.rules, action).map(Decision::new),
        }
    }

    fn play(
        &mut self,
        side: SideId,
        decision: &Decision,
        chance: &mut dyn Chance,
        scene: Option<&mut Scene>,
    ) -> Result<Played, Refusal> {
        self.check(side, decision)?;
        let mut context = StepContext::new(chance, scene.is_some());
        match decision.get::<Spring>() {
            Some(&spring) => self.state.spring(&self.rules, spring, &mut context),
            None => {
                at_once(self.state.play(&self.rules, side, Self::action(decision), &mut context))
            }
        }
        let mut then = decision.then.clone();
        at_once(play_for_the_finished(&*self.rules, &mut self.state, &mut context, &mut then));
        Ok(Played { then, ..self.tell(context, scene) })
    }

    fn concede(&mut self, side: SideId, chance: &mut dyn Chance, scene: &mut Scene) -> Played {
        let mut context = StepContext::new(chance, true);
        at_once(self.state.concede(&self.rules, side, &mut context));
        at_once(play_for_the_finished(
            &*self.rules,
            &mut self.state,
            &mut context,
            &mut Vec::new(),
        ));
        self.tell(context, Some(scene))
    }

    fn imagine(&self, side: SideId, enemy: Style, rng: &mut BotRng) -> Box<dyn Battle> {
        let hideouts = self.state.hideouts_known_to(side).cloned().collect();
        Box::new(self.with(State { hideouts, ..State::imagined(self.view(side), enemy, rng) }))
    }
}
