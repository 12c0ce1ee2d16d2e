//! An interview answers the rules from a list of replies, and stops them when it has run out.

use std::cell::{Cell, RefCell};

use super::overrule::{Entries, Overrule};
use super::reply::{Pressed, Reply};
use super::{Ask, Button, Said};
use crate::chance::{Card, Chance, Faces, Wanted, is_settled};
use crate::rules::{MayWait, Waiting};
use crate::table::SideId;

/// A place in a step at which the umpire may overrule.
#[derive(Clone, Copy, Default)]
pub struct Pause {
    /// Counting from 1.
    pub number: usize,
    /// How many replies come before it.
    pub replies: usize,
}

#[derive(Default)]
pub struct Interview<'a> {
    replies: &'a [Reply],
    /// Each with the number of its pause.
    overrules: &'a [(usize, Overrule)],
    has_every_roll: bool,
    pub(super) used: Cell<usize>,
    pub(super) last_pause: Cell<Pause>,
    /// The throws of the present roll.
    pub(super) thrown: RefCell<Vec<Vec<u8>>>,
}

impl<'a> Interview<'a> {
    pub(super) fn new(
        replies: &'a [Reply],
        overrules: &'a [(usize, Overrule)],
        has_every_roll: bool,
    ) -> Self {
        Self { replies, overrules, has_every_roll, ..Self::default() }
    }

    pub fn ask<T>(&self, ask: Ask<T>) -> MayWait<Said<T>> {
        self.ask_any(vec![ask])
    }

    /// Asks several sides at once, and gives the first answer.
    pub fn ask_any<T>(&self, asks: Vec<Ask<T>>) -> MayWait<Said<T>> {
        let (prompts, mut meanings): (Vec<_>, Vec<_>) = asks.into_iter().map(Ask::prompt).unzip();
        if let Some(reply @ &Reply::Said { side, .. }) = self.replies.get(self.used.get())
            && let Some(asked) = prompts.iter().position(|&(asked, _)| asked == side)
            && let Some(query) = &prompts[asked].1.query
            && let Some(Pressed { button, values, words }) = query.read(reply)
        {
            self.used.update(|used| used + 1);
            return Ok(Said { side, choice: meanings[asked].swap_remove(button), values, words });
        }
        Err(Waiting::Reply(prompts))
    }

    /// Nobody is asked to choose from one thing.
    pub fn choose<T>(&self, mut ask: Ask<T>) -> MayWait<T> {
        if ask.is_foregone() { Ok(ask.meanings.remove(0)) } else { Ok(self.ask(ask)?.choice) }
    }

    /// Format 1 stored each reply by its place in a list, so a game begun in it keeps the questions that it had.
    pub fn has_shortcuts(&self) -> bool {
        !self.has_every_roll
    }

    /// Usually one of these, so that takes one tap. None if there are none.
    pub fn some_of<T>(
        &self,
        side: SideId,
        rule: &'static str,
        text: &str,
        mut choices: Vec<(Button, T)>,
    ) -> MayWait<Vec<T>> {
        let mut chosen = Vec::new();
        while choices.len() > 1 {
            let mut ask = Ask::new(side, rule, text);
            let more = ask.switch("And another as well", None, false);
            choices
                .iter()
                .enumerate()
                .for_each(|(place, (button, _))| ask.button(button.clone(), place));
            let said = self.ask(ask)?;
            chosen.push(choices.remove(said.choice).1);
            if !said.is_on(more) {
                return Ok(chosen);
            }
        }
        chosen.extend(choices.pop().map(|(_, last)| last));
        Ok(chosen)
    }

    pub fn yes_or_no(
        &self,
        side: SideId,
        rule: &'static str,
        text: impl Into<String>,
    ) -> MayWait<bool> {
        self.choose(
            Ask::new(side, rule, text).or(Button::new("Yes"), true).or(Button::new("No"), false),
        )
    }

    /// Lets in the overrules that were made here. Call it before each roll, and before each
    /// question that follows one.
    pub fn pause(&self, mut entries: impl FnMut(&mut Entries)) {
        let number = self.last_pause.get().number + 1;
        self.last_pause.set(Pause { number, replies: self.used.get() });
        for (_, overrule) in self.overrules.iter().filter(|&&(at, _)| at == number) {
            entries(&mut Entries::changing(overrule.clone()));
        }
    }

    fn throw(&self, wanted: Wanted) -> Result<Faces, Wanted> {
        let faces = match self.replies.get(self.used.get()) {
            _ if wanted.count() == 0 => Vec::new(),
            Some(Reply::Threw { faces, .. }) if wanted.accepts(faces) => {
                self.used.update(|used| used + 1);
                faces.clone()
            }
            _ => return Err(wanted),
        };
        self.thrown.borrow_mut().push(faces.clone());
        Ok(faces.into())
    }
}

impl Chance for &Interview<'_> {
    fn begin_roll(&mut self) {
        self.thrown.take();
    }

    fn has_every_roll(&self) -> bool {
        self.has_every_roll
    }

    fn pool(&mut self, dice: usize) -> Result<Faces, Wanted> {
        self.throw(Wanted::Dice(dice))
    }

    fn cards(&mut self, count: usize) -> Result<Vec<Card>, Wanted> {
        Ok(self.throw(Wanted::Cards(count))?.into_iter().map(Card).collect())
    }

    fn roll_off(&mut self, players: usize, dice: usize) -> Result<Faces, Wanted> {
        loop {
            let faces = self.throw(Wanted::RollOff { players, dice })?;
            if is_settled(&faces, dice) {
                return Ok(faces);
            }
        }
    }
}
