//! What the game says: prompts and previews, the log, the umpire's questions and the handout.

mod offers;
mod paces;
mod reference;
mod refusals;
pub mod story;
mod umpire;

use super::rules::action::{Action, Objection};
use super::rules::turn::{Note, Throw};
use super::{ToySoldiers, builder_menu, odds};
use crate::games::toy_soldiers::View;
use crate::handout::Handout;
use crate::odds::Question;
use crate::rules::umpire::{Call, Throwing};
use crate::rules::{Answer, Event, Preview, Prompt, Refusal, Scene, Token, Words};
use crate::scenario::{Battlefield, BuilderMenu};

impl Words for ToySoldiers {
    const TITLE: &str = "Wargames with Toy Soldiers";
    const PAGE: &str = include_str!("../../../../docs/rules/toy-soldiers.md");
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
        offers::prompt(view)
    }

    fn secrets(view: View) -> Vec<Token> {
        let face_down =
            view.orders.iter().filter(|&&(squad, _)| view.survey.roster.now(squad).order.is_none());
        face_down.map(|&(squad, order)| story::order_token(squad, Some(order))).collect()
    }

    fn interpret(view: View, answer: &Answer) -> Result<Action, Refusal> {
        offers::interpret(view, answer)
    }

    fn preview(view: View, answer: &Answer, action: &Action) -> Preview {
        offers::preview(view, answer, action)
    }

    fn refusal(view: View, action: &Action, why: Objection) -> Refusal {
        refusals::word(view, action, why)
    }

    fn tell(&self, note: &Note, scene: &Scene) -> Event {
        story::tell(self, note, scene)
    }

    fn call(&self, roll: &Throw, now: Throwing) -> Call {
        umpire::call(self, roll, now)
    }
}
