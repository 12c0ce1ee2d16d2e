//! Scenario files: their syntax, their geometry and their options. It knows no rulebook.

mod checks;
mod fault;
mod field;
mod file;
mod kit;
mod layout;
mod lesson;
mod names;
mod options;
mod ruler;
mod salvage;
mod spelling;
pub mod surprise;
mod typing;
mod words;

pub use fault::{Fault, Key, ScenarioError};
pub use field::{
    Advice, Field, FieldFigure, FieldSide, FieldUnit, Meaning, Price, Stature, Statures,
};
pub use file::{Number, Play, ScenarioFile, TableEntry, UnitEntry};
pub use kit::{Kit, ObjectiveChoice, Sight, ToyChoice};
pub use layout::{Layout, MOST_LETTERS, Side, Unit, checked_name};
pub use lesson::{Lesson, Step as LessonStep};
pub use options::{Choice, Rule, RuleKind, RuleValue, Rules, Sheet, lasting};
pub use salvage::{Problem, salvage};
pub use typing::as_meant;
pub use words::{Word, capitalised, counted, folded, listed, pick, printable};
