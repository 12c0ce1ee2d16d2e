//! The replies given so far in one step, and the question that it has stopped at.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Call;
use super::interview::{Interview, Pause};
use super::overrule::Overrule;
use super::reply::{Pressed, Reply};
use super::{Query, Throwing};
use crate::chance::{Chance, Wanted};
use crate::rules::battle::{Played, tell};
use crate::rules::{
    Answer, Event, MayWait, Prompt, Purpose, Refusal, Scene, StepContext, Waiting, Words,
};
use crate::table::{SideId, Sides};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Dialogue {
    replies: Vec<Reply>,
    overrules: Vec<(usize, Overrule)>,
    /// How many of the step's notes have been told.
    told: usize,
    /// The roll that is next to be told has made-up faces, which must not be shown.
    is_made_up: bool,
    /// Nor is it known how many throws that roll took, so it says nothing about luck.
    #[serde(skip)]
    is_guessed: bool,
    /// It was begun when people were asked for needless rolls too, and keeps the rules that it began with.
    has_every_roll: bool,
    #[serde(skip)]
    stop: Arc<Stop>,
}

#[derive(Default)]
struct Stop {
    prompts: Vec<(SideId, Prompt)>,
    wanted: Option<Wanted>,
    /// The throw is not the first of its roll.
    is_mid_roll: bool,
    pause: Pause,
}

/// What a person does at a question. It is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Response {
    Reply(Reply),
    /// Has the program make the rest of this roll.
    Roll,
    /// Faces that stand for the result of the rest of this roll, a list for each throw.
    Whole(Vec<Vec<u8>>),
    Overrule(Ruling),
}

/// An overrule is let in at the last pause, so the replies since then are given again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    #[serde(flatten)]
    pub overrule: Overrule,
    /// Those of them that still answer their questions.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kept: Vec<Reply>,
}

impl Dialogue {
    /// Plays the step from its start, and tells what is new. Once it has ended, this is blank again.
    pub fn run<R: Words>(
        &mut self,
        rules: &R,
        step: impl FnOnce(&Interview, &mut StepContext<R::Note>) -> MayWait,
        words: impl Fn(&R::Note, &Scene) -> Event,
        scene: Option<&mut Scene>,
    ) -> Played {
        let interview = Interview::new(&self.replies, &self.overrules, self.has_every_roll);
        let mut dice = &interview;
        let mut context = StepContext::new(&mut dice, true);
        let stepped = step(&interview, &mut context);

        let mut notes = context.notes.unwrap_or_default();
        let (count, earlier) = (notes.len(), interview.thrown.take());
        let mut events = tell(notes.split_off(self.told.min(count)), scene, words);
        let mut stop = Stop { pause: interview.last_pause.get(), ..Stop::default() };
        match stepped {
            Ok(()) => {}
            Err(Waiting::Reply(prompts)) => stop.prompts = prompts,
            Err(Waiting::Throw(wanted)) => {
                let roll =
                    context.roll.expect("the rules say what a roll is for before they make it");
                let call = match roll {
                    Purpose::Own(roll) => {
                        rules.call(&roll, Throwing { earlier: &earlier, count: wanted.count() })
                    }
                    Purpose::Heal { healer, patient } => Call::healing(rules, healer, patient),
                    Purpose::Plot(occasion, need) => Call::for_plot(rules, occasion, need),
                };
                stop.prompts = call.prompts();
                (stop.wanted, stop.is_mid_roll) = (Some(wanted), !earlier.is_empty());
            }
        }
        let (revealed, used) = (context.revealed, interview.used.get());

        // One that has just been loaded has not stopped yet, and has been told no new roll.
        if self.is_made_up && count > self.told && !self.is_over() {
            events.iter_mut().for_each(|event| (event.dice, event.cards) = Default::default());
            events.iter_mut().filter(|_| self.is_guessed).for_each(|event| event.luck = None);
            (self.is_made_up, self.is_guessed) = (false, false);
        }
        // A reply that was not used was given under older rules, and is asked for again.
        self.replies.truncate(used);
        (self.told, self.stop) = (count, stop.into());
        if self.is_over() {
            *self = Self { has_every_roll: self.has_every_roll, ..Self::default() };
        }
        Played { events, revealed, then: Vec::new() }
    }

    pub fn is_over(&self) -> bool {
        self.stop.prompts.is_empty()
    }

    pub fn waiting(&self) -> Sides {
        self.stop.prompts.iter().map(|&(side, _)| side).collect()
    }

    pub fn prompt(&self, side: SideId) -> Option<&Prompt> {
        self.stop.prompts.iter().find(|&&(asked, _)| asked == side).map(|(_, prompt)| prompt)
    }

    pub fn query(&self, side: SideId) -> Result<&Query, Refusal> {
        self.prompt(side).and_then(|it| it.query.as_ref()).ok_or_else(Refusal::not_your_turn)
    }

    pub fn interpret(&self, side: SideId, answer: &Answer) -> Result<Response, Refusal> {
        let (query, numbers) = (self.query(side)?, &answer.numbers);
        let threw = |faces: Option<_>, made_up| {
            faces.map(|faces| Reply::Threw { faces, made_up }).ok_or_else(bad_reply)
        };
        let reply = match (&query.throw, answer.offer.as_str()) {
            (Some(_), "roll") => return Ok(Response::Roll),
            (Some(throw), "whole") => {
                return throw.throws_for(numbers).map(Response::Whole).ok_or_else(bad_reply);
            }
            (Some(throw), "faces") => threw(throw.faces(numbers), throw.is_cards)?,
            (Some(throw), "tally") => threw(throw.tallied(numbers), true)?,
            (_, button) => {
                let usual = || query.rows.iter().map(|row| row.value).collect();
                let pressed = Pressed {
                    button: button.parse().map_err(|_| Refusal::not_offered())?,
                    values: if numbers.is_empty() { usual() } else { numbers.clone() },
                    words: answer.settings.get("words").map_or("", |it| it.trim()).into(),
                };
                query.reply(side, pressed).ok_or_else(bad_reply)?
            }
        };
        Ok(Response::Reply(reply))
    }

    /// Takes a response down. `run` then acts on it.
    pub fn hear(
        &mut self,
        side: SideId,
        response: &Response,
        chance: &mut dyn Chance,
    ) -> Result<(), Refusal> {
        let query = self.query(side)?;
        let reply = match (response, self.stop.wanted) {
            (Response::Overrule(ruling), _) => {
                *self = self.overruled(ruling);
                return Ok(());
            }
            (Response::Whole(throws), Some(wanted))
                if throws.iter().all(|it| wanted.accepts(it)) =>
            {
                let threw = |faces: &Vec<u8>| Reply::Threw { faces: faces.clone(), made_up: true };
                self.replies.extend(throws.iter().map(threw));
                (self.is_made_up, self.is_guessed) = (true, true);
                return Ok(());
            }
            (Response::Roll, Some(wanted)) => {
                Reply::Threw { faces: wanted.roll(chance).ok_or_else(bad_reply)?, made_up: false }
            }
            (Response::Reply(reply @ Reply::Threw { faces, made_up }), Some(wanted))
                if wanted.accepts(faces) =>
            {
                self.is_made_up |= made_up;
                reply.clone()
            }
            (Response::Reply(reply @ Reply::Said { side: speaker, .. }), None)
                if *speaker == side && query.read(reply).is_some() =>
            {
                reply.clone()
            }
            _ => return Err(bad_reply()),
        };
        self.replies.push(reply);
        Ok(())
    }

    pub fn since_pause(&self) -> &[Reply] {
        &self.replies[self.stop.pause.replies..]
    }

    /// With these replies after the last pause, in place of its own.
    pub fn rewound(&self, replies: &[Reply]) -> Self {
        let is_made_up = |reply: &Reply| matches!(reply, Reply::Threw { made_up: true, .. });
        Self {
            replies: [&self.replies[..self.stop.pause.replies], replies].concat(),
            is_made_up: self.is_made_up && replies.iter().any(is_made_up),
            ..self.clone()
        }
    }

    pub fn overruled(&self, Ruling { overrule, kept }: &Ruling) -> Self {
        let mut dialogue = self.rewound(kept);
        dialogue.overrules.push((self.stop.pause.number, overrule.clone()));
        dialogue
    }

    /// Whether this has stopped at the question that another dialogue was given the reply for.
    pub fn takes_same_reply(&self, other: &Self, reply: &Reply) -> bool {
        let (now, then) = (&*self.stop, &*other.stop);
        let text = |stop: &Stop| stop.prompts.first().map(|(_, prompt)| prompt.text.clone());
        let is_answered = match *reply {
            // Only a roll's first throw is sure to be called for in the same words.
            Reply::Threw { ref faces, .. } => {
                (now.is_mid_roll || text(now) == text(then))
                    && now.wanted.is_some_and(|wanted| wanted.accepts(faces))
            }
            Reply::Said { side, .. } => {
                let [is, was] = [self, other].map(|it| it.prompt(side).map(|prompt| &prompt.text));
                is == was && self.query(side).is_ok_and(|query| query.read(reply).is_some())
            }
        };
        is_answered && (now.pause.number, now.is_mid_roll) == (then.pause.number, then.is_mid_roll)
    }

    /// Makes the next throw, if the response was to have the program roll and the roll is not done.
    pub fn rolls_on(&mut self, response: &Response, chance: &mut dyn Chance) -> bool {
        *response == Response::Roll && self.stop.is_mid_roll && self.roll(chance)
    }

    /// False if no throw is wanted.
    pub fn roll(&mut self, chance: &mut dyn Chance) -> bool {
        let faces = self.stop.wanted.and_then(|wanted| wanted.roll(chance));
        faces.map(|faces| self.replies.push(Reply::Threw { faces, made_up: false })).is_some()
    }
}

fn bad_reply() -> Refusal {
    Refusal::new("bad-reply", "That does not answer the question. Have another look.")
}
