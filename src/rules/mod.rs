//! What the games share: the protocol that they speak and the referee who runs them.
//! Nothing here does I/O, reads a clock or draws entropy.

mod agreement;
mod battle;
mod book;
mod branch;
mod compressible;
mod declaring;
pub mod deploy;
mod event;
mod finishing;
pub mod floor;
mod joined;
mod lives;
mod mark;
mod namesakes;
mod news;
mod offer;
mod on_table;
mod packed;
mod plot;
mod position;
mod record;
mod referee;
mod refusal;
mod replay;
mod rulebook;
mod snapshot;
mod state;
mod step_context;
mod tactics;
mod toys;
mod turn;
pub mod umpire;
mod undo;
mod waiting;
mod words;

pub use battle::{Battle, Decision};
#[cfg(test)]
pub use book::prepared;
pub use book::{Book, Setup};
pub use branch::Disclosure;
pub use compressible::Compressible;
pub use deploy::{Deploy, Deployment};
pub use event::{CardRow, Clock, DiceRow, Die, Event, Luck, Scene};
#[cfg(test)]
pub use finishing::play_for_the_finished;
pub use joined::fights_of;
pub use lives::TO_HEAL;
pub use mark::{Mark, Token, Tone};
pub use news::News;
pub use offer::{
    Answer, Gesture, Handle, Offer, Outline, Preview, Prompt, Setting, Spot, Sum, man_id, unit_id,
};
pub use on_table::OnTable;
pub use packed::Packed;
pub use plot::{Aim, Task, Tasks};
pub use record::{Deed, Record, Step, story};
pub use referee::{Pending, Referee};
pub use refusal::Refusal;
pub use replay::Replay;
pub use rulebook::{Presence, Rulebook, Scenario, StatsOf};
pub use snapshot::{Fortune, Snapshot, Unplayable};
pub use state::{Sealed, State, Survey, Tabletop, View};
pub use step_context::{Notes, Purpose, StepContext};
pub(crate) use tactics::weights_in;
pub use tactics::{
    Evaluation, Feature, Leaning, Reason, Style, Tactics, Weights, best_of, knows_of_goals, lot,
    spared,
};
pub use turn::{Facts, Turn};
pub use undo::UndoPoint;
pub use waiting::{MayWait, Waiting, at_once};
pub use words::{Words, ruling};
