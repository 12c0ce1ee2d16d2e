//! What the games share: the protocol that they speak and the referee who runs them.
//! Nothing here does I/O, reads a clock or draws entropy.

mod battle;
mod book;
mod branch;
mod declaring;
mod ending;
mod event;
mod field;
mod finishing;
mod handout;
mod joined;
mod likelihood;
mod mark;
mod namesakes;
mod odds;
mod offer;
mod packed;
mod question;
mod record;
mod referee;
mod refusal;
mod replay;
mod rulebook;
mod shortlist;
mod stars;
mod surprise;
mod tactics;
mod tip;
pub mod umpire;
mod undo;
mod waiting;
mod words;

pub use battle::{Battle, Decision};
pub use book::{Book, Setup};
pub use branch::Disclosure;
pub use ending::{Cause, Outcome, Strength, Verdict, last_standing, lead_at_limit};
pub use event::{CardRow, Clock, DiceRow, Die, Event, Luck, Scene};
pub use field::{
    Advice, Field, FieldFigure, FieldSide, FieldUnit, Meaning, Price, Stature, Statures,
};
#[cfg(test)]
pub use finishing::play_for_the_finished;
pub use handout::{Block, Chit, Glyph, Handout, Panel, Stencil, Stick, Template, Ticks, row};
pub use joined::joined;
pub use likelihood::{
    Likelihood, hit_chances, hit_chances_up_to, likelihood, named_chances, percent,
};
pub use mark::{Mark, Token, Tone};
pub use odds::{Odds, OddsPicture, Possibility};
pub use offer::{
    Answer, Bar, Chances, Gesture, Handle, Offer, Outline, Preview, Prompt, Setting, Spot, Sum,
    man_id, unit_id,
};
pub use question::{Asking, Flag, Input, OddsError, Question, worded};
pub use record::{Deed, Record, Step, story};
pub use referee::{Pending, Referee};
pub use refusal::Refusal;
pub use replay::Replay;
pub use rulebook::{Notes, Rulebook, Stage, Status};
pub use shortlist::best_of;
pub use surprise::Wish;
pub use tactics::{Reason, Style, Tactics, Temper};
pub use tip::Tip;
pub use undo::UndoPoint;
pub use waiting::{MayWait, Waiting, at_once};
pub use words::{Words, ruling};
