//! What a game says to people, and how it reads their answers.

use super::umpire::{Call, Throwing};
use super::{Answer, Deployment, Event, Notes, Preview, Prompt, Refusal, Scene, Token, View};
use crate::handout::Handout;
use crate::odds::Question;
use crate::scenario::{Battlefield, BuilderMenu};
use crate::table::FigureId;

pub trait Words: Deployment {
    const TITLE: &str;
    /// The rules in Markdown.
    const PAGE: &str;
    const QUESTIONS: &[Question];

    /// What the table builder and random tables may use.
    fn builder_menu() -> BuilderMenu;
    fn field(&self) -> Battlefield;
    /// What is printed for a real table.
    fn handout(&self, field: &Battlefield) -> Handout;

    fn prompt(view: View<Self>) -> Prompt;
    /// The side's own face-down tokens, face up.
    fn secrets(_: View<Self>) -> Vec<Token> {
        Vec::new()
    }
    /// The action that a person means. It need not be legal.
    fn interpret(view: View<Self>, answer: &Answer) -> Result<Self::Action, Refusal>;
    /// What the action would do, or if it is not legal, a drawing of why.
    fn preview(view: View<Self>, answer: &Answer, action: &Self::Action) -> Preview;
    fn refusal(view: View<Self>, action: &Self::Action, why: Self::Objection) -> Refusal;
    /// How one figure is spoken of.
    fn man_name(&self, man: FigureId) -> String {
        self.kind_name(man)
    }
    /// Puts a note into words. `scene` is the table just before it.
    fn tell(&self, note: &Self::Note, scene: &Scene) -> Event;
    /// Asks for one throw of a roll that is made with real dice or cards.
    fn call(&self, roll: &<Self::Note as Notes>::Roll, now: Throwing) -> Call;
}

/// The rules' check, with any objection put into words.
pub fn ruling<R: Words>(view: View<R>, action: &R::Action) -> Result<(), Refusal> {
    R::check(view, action).map_err(|why| R::refusal(view, action, why))
}
