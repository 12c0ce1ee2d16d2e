//! A battle on the screen, in which people throw real dice and draw real cards.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Interview;
use super::dialogue::{Dialogue, Response};
use crate::army::Outcome;
use crate::army::Strength;
use crate::chance::{BotRng, Chance, Typed};
use crate::handout::Handout;
use crate::rules::battle::{Played, Playing, Prepared, read_action};
use crate::rules::finishing::play_for_the_finished;
use crate::rules::plot::Spring;
use crate::rules::snapshot::require;
use crate::rules::{
    Answer, Battle, Decision, Preview, Prompt, Refusal, Rulebook, Scene, Snapshot, State,
    StepContext, Style, Tactics, Token, Unplayable, Weights, Words, at_once,
};
use crate::scenario::{Battlefield, ScenarioFile, Scoreboard};
use crate::table::{Placement, SideId, Sides};

pub struct RealDice<R>(pub Arc<R>);

struct Throwing<R: Rulebook> {
    /// As it is at the throw, if one is wanted.
    battle: Playing<R>,
    /// As it was before the step that is due.
    before: State<R>,
    asking: Asking,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Asking {
    due: Option<Due>,
    dialogue: Dialogue,
}

/// The step that is waiting for dice.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Due {
    Open,
    Act {
        side: SideId,
        action: Value,
        /// As in `Deed::Act`.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        then: Vec<Value>,
    },
}

impl<R: Words + Tactics> Prepared for RealDice<R> {
    fn handout(&self, field: &Battlefield) -> Handout {
        R::handout(&self.0, field)
    }

    fn start(
        self: Arc<Self>,
        _: &mut dyn Chance,
        scene: Option<&mut Scene>,
    ) -> (Box<dyn Battle>, Played) {
        // This stands in until the opening roll has been thrown.
        let state =
            at_once(State::start(&*self.0, &mut StepContext::new(&mut Typed::new(&[]), false)));
        let mut battle =
            Throwing::new(&self.0, state, Asking { due: Some(Due::Open), ..Asking::default() });
        let played = battle.go_on(scene);
        (Box::new(battle), played)
    }

    fn resume(self: Arc<Self>, snapshot: &Snapshot) -> Result<Box<dyn Battle>, Unplayable> {
        let mut battle =
            Throwing::new(&self.0, State::restore(&*self.0, snapshot)?, snapshot.asking()?);
        if let Some(Due::Act { side, action, .. }) = &battle.asking.due {
            let decision = Decision::new(read_action(&*self.0, action)?);
            require(
                battle.battle.check(*side, &decision).is_ok(),
                "its dice are for no legal action",
            )?;
        }
        battle.go_on(None);
        Ok(Box::new(battle))
    }
}

impl<R: Words + Tactics> Throwing<R> {
    fn new(rules: &Arc<R>, before: State<R>, asking: Asking) -> Self {
        Self { battle: Playing { rules: Arc::clone(rules), state: before.clone() }, before, asking }
    }

    fn go_on(&mut self, scene: Option<&mut Scene>) -> Played {
        let Playing { rules, state } = &mut self.battle;
        let mut decided = Vec::new();
        let step = |_: &Interview, context: &mut StepContext<_>| match &mut self.asking.due {
            None => Ok(()),
            Some(Due::Open) => State::start(&**rules, context).map(|started| *state = started),
            Some(Due::Act { side, action, then }) => {
                state.clone_from(&self.before);
                let Ok(action) = read_action(&**rules, action) else { return Ok(()) };
                state.play(rules, *side, &action, context)?;
                let known = then.len();
                let played = play_for_the_finished(&**rules, state, context, then);
                decided = then[known..].to_vec();
                played
            }
        };
        let played =
            self.asking.dialogue.run(&**rules, step, |note, scene| rules.tell(note, scene), scene);
        self.asking.due.take_if(|_| self.asking.dialogue.is_over());
        Played { then: decided, ..played }
    }
}

impl<R: Words + Tactics> Battle for Throwing<R> {
    fn fork(&self) -> Box<dyn Battle> {
        let battle = self.battle.with(self.battle.state.clone());
        Box::new(Self { battle, before: self.before.clone(), asking: self.asking.clone() })
    }

    fn snapshot(&self) -> Snapshot {
        let state = if self.asking.due.is_some() { &self.before } else { &self.battle.state };
        Snapshot { asking: Some(json!(self.asking).into()), ..state.snapshot() }
    }

    fn waiting(&self) -> Sides {
        if self.asking.due.is_some() {
            self.asking.dialogue.waiting()
        } else {
            self.battle.waiting()
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.battle.outcome()
    }

    fn first_mover(&self) -> Option<SideId> {
        self.battle.first_mover()
    }

    fn placement(&self) -> &Placement {
        self.battle.placement()
    }

    fn prompt(&self, side: SideId) -> Option<Prompt> {
        match self.asking.due {
            Some(_) => self.asking.dialogue.prompt(side).cloned(),
            None => self.battle.prompt(side),
        }
    }

    fn secrets(&self, side: SideId) -> Vec<Token> {
        self.battle.secrets(side)
    }

    fn scoreboard(&self, viewers: Sides) -> Scoreboard {
        self.battle.scoreboard(viewers)
    }

    fn preview(&self, side: SideId, answer: &Answer) -> Preview {
        match self.asking.due {
            Some(_) => {
                Preview { refusal: self.interpret(side, answer).err(), ..Preview::default() }
            }
            None => self.battle.preview(side, answer),
        }
    }

    fn interpret(&self, side: SideId, answer: &Answer) -> Result<Decision, Refusal> {
        match self.asking.due {
            Some(_) => self.asking.dialogue.interpret(side, answer).map(Decision::new),
            None => self.battle.interpret(side, answer),
        }
    }

    /// The computer has no hands, so the program rolls for it.
    fn decide(&self, side: SideId, tactics: Style, rng: &mut BotRng) -> Decision {
        match self.asking.due {
            Some(_) => Decision::new(Response::Roll),
            None => self.battle.decide(side, tactics, rng),
        }
    }

    fn are_alike(&self, one: &Decision, other: &Decision) -> bool {
        self.write(one) == self.write(other)
    }

    fn turns_begun(&self) -> u32 {
        self.battle.turns_begun()
    }

    fn strengths(&self) -> Vec<Strength> {
        self.battle.strengths()
    }

    fn write_position(&self, file: &mut ScenarioFile) {
        self.battle.write_position(file);
    }

    fn write(&self, decision: &Decision) -> Value {
        decision.get::<Response>().map_or_else(|| self.battle.write(decision), |it| json!(it))
    }

    fn read(&self, action: &Value) -> Result<Decision, Unplayable> {
        match self.asking.due {
            Some(_) => Ok(Decision::new(Response::deserialize(action)?)),
            None => self.battle.read(action),
        }
    }

    fn play(
        &mut self,
        side: SideId,
        decision: &Decision,
        chance: &mut dyn Chance,
        mut scene: Option<&mut Scene>,
    ) -> Result<Played, Refusal> {
        let Some(response) = decision.get() else {
            if self.asking.due.is_some() {
                return Err(Refusal::new("dice-first", "The dice must be thrown first."));
            }
            if decision.get::<Spring>().is_some() {
                return self.battle.play(side, decision, chance, scene);
            }
            self.battle.check(side, decision)?;
            self.before.clone_from(&self.battle.state);
            let (action, then) = (self.battle.write(decision), decision.then.clone());
            self.asking.due = Some(Due::Act { side, action, then });
            return Ok(self.go_on(scene));
        };
        self.asking.dialogue.hear(side, response, chance)?;
        if let Some(Due::Act { then, .. }) = &mut self.asking.due {
            then.extend_from_slice(&decision.then);
        }
        let mut played = self.go_on(scene.as_deref_mut());
        while self.asking.dialogue.rolls_on(response, chance) {
            played.extend(self.go_on(scene.as_deref_mut()));
        }
        Ok(played)
    }

    /// Any dice that were wanted are rolled first, so that no step is left half played.
    fn concede(&mut self, side: SideId, chance: &mut dyn Chance, scene: &mut Scene) -> Played {
        let mut played = Played::default();
        while self.asking.dialogue.roll(chance) {
            played.extend(self.go_on(Some(scene)));
        }
        if self.outcome().is_none() {
            played.extend(self.battle.concede(side, chance, scene));
        }
        played
    }

    fn weights(&self) -> &'static Weights {
        self.battle.weights()
    }

    fn is_besieging(&self, side: SideId) -> bool {
        self.battle.is_besieging(side)
    }

    fn imagine(&self, side: SideId, enemy: Style, rng: &mut BotRng) -> Box<dyn Battle> {
        self.battle.imagine(side, enemy, rng)
    }
}
