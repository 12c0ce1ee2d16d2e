//! Scenario files: their syntax, their geometry and their options. It knows no rulebook.

mod battlefield;
mod builder_menu;
mod character;
mod checks;
mod fault;
mod file;
mod layout;
mod lesson;
mod names;
mod options;
mod pen;
mod plot;
mod ruler;
mod salvage;
mod spelling;
mod subject;
pub mod surprise;
mod troops;
mod typing;
mod words;

pub use battlefield::{
    Advice, AreaInfo, Battlefield, FigureInfo, Meaning, Price, SideInfo, Stature, Statures,
    UnitInfo,
};
pub use builder_menu::{BuilderMenu, ObjectiveChoice, Sight, ToyChoice};
pub use character::Character;
pub use checks::Figures;
pub use fault::{Fault, Key, ScenarioError};
pub use file::{Number, Play, ScenarioFile, SideEntry, TableEntry, TerrainEntry, UnitEntry};
pub use layout::{Layout, MOST_LETTERS, Side, Unit, checked_name};
pub use lesson::{Lesson, Step as LessonStep};
pub use options::{Choice, Formerly, OptionReader, Rule, RuleKind, RuleValue, Rules, lasting};
pub use pen::Pen;
pub use plot::{
    AreaEntry, ConditionEntry, EventEntry, GoalEntry, Scoreboard, ThingEntry, Wording, the,
};
pub use salvage::{Problem, salvage};
pub use subject::{Subject, whose};
pub use troops::{
    Armies, Duel, Matchup, Origin, Scope, StatLine, ToyRules, TroopCard, TroopEntry, TroopNote,
    make_troops,
};
pub use typing::as_meant;
pub use words::{Word, capitalised, counted, either, folded, listed, pick, printable};
