//! Exact odds: the questions that a game can be asked, their answers, and how a chance is put to people.

mod answer;
mod likelihood;
mod question;

pub use answer::{Odds, OddsPicture, Possibility};
pub use likelihood::{
    Chances, Likelihood, hit_chances, hit_chances_up_to, likelihood, named_chances, percent,
};
pub use question::{Asking, Flag, Input, OddsError, Question, kinds, worded};
