//! What the game says: prompts and previews, the log, the umpire's questions and the handout.

mod offers;
mod reference;
mod refusals;
pub mod story;
mod umpire;

use super::View;
use super::rules::action::{Action, Objection};
use super::rules::turn::{Note, Throw};
use super::{ArmyGuy, builder_menu, odds};
use crate::handout::Handout;
use crate::odds::Question;
use crate::rules::umpire::{Call, Throwing};
use crate::rules::{Answer, Event, Preview, Prompt, Refusal, Scene, Words};
use crate::scenario::{Battlefield, BuilderMenu};
use crate::table::FigureId;

impl Words for ArmyGuy {
    const TITLE: &str = "Army Guy";
    const PAGE: &str = include_str!("../../../../docs/rules/army-guy.md");
    const QUESTIONS: &[Question] = odds::QUESTIONS;

    fn builder_menu() -> BuilderMenu {
        builder_menu::builder_menu()
    }

    fn field(&self) -> Battlefield {
        story::field(self)
    }

    fn handout(&self, field: &Battlefield) -> Handout {
        reference::handout(self, field)
    }

    fn prompt(view: View) -> Prompt {
        offers::prompt(view.survey)
    }

    fn interpret(view: View, answer: &Answer) -> Result<Action, Refusal> {
        offers::interpret(view.survey, answer)
    }

    fn preview(view: View, answer: &Answer, action: &Action) -> Preview {
        offers::preview(view.survey, answer, action)
    }

    fn refusal(view: View, action: &Action, why: Objection) -> Refusal {
        refusals::word(view.survey, action, why)
    }

    fn man_name(&self, man: FigureId) -> String {
        self.full_name(man)
    }

    fn tell(&self, note: &Note, scene: &Scene) -> Event {
        story::tell(self, note, scene)
    }

    fn call(&self, roll: &Throw, now: Throwing) -> Call {
        umpire::call(self, roll, now)
    }
}
