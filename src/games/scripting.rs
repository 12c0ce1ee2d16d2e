//! What each game's tests use to set a table up and to read what comes of it.

use crate::chance::Chance;
use crate::rules::{
    Answer, Preview, Refusal, Rulebook, State, StepContext, View, play_for_the_finished,
};
pub use crate::rules::{Tactics, Words, ruling};
use crate::scenario::ScenarioFile;
use crate::table::{Measure, Point, SideId};

/// A micrometre, in inches.
pub const HAIR: f64 = 1.0 / 25_400.0;

pub type Xy = (f64, f64);

pub fn inches((x, y): Xy) -> Point {
    Point::new(Measure::In.length(x), Measure::In.length(y))
}

#[track_caller]
pub fn prepared<R: Rulebook>(scenario: &str) -> R {
    crate::rules::prepared(&ScenarioFile::parse("test", scenario).unwrap()).unwrap()
}

/// An action, and then any that the computer takes for sides that have finished.
pub fn play<R: Tactics>(
    rules: &R,
    state: &mut State<R>,
    side: SideId,
    action: &R::Action,
    dice: &mut dyn Chance,
) {
    let context = &mut StepContext::new(dice, false);
    state.play(rules, side, action, context).unwrap();
    play_for_the_finished(rules, state, context, &mut Vec::new()).unwrap();
}

/// What a player would be shown, with any refusal.
pub fn previewed<R: Words>(view: View<R>, answer: &Answer, action: &R::Action) -> Preview {
    Preview { refusal: ruling::<R>(view, action).err(), ..R::preview(view, answer, action) }
}

/// The rule and the code of a refusal, or "ok".
pub fn cite(refusal: Option<Refusal>) -> String {
    let Some(refusal) = refusal else { return "ok".into() };
    format!("{} {}", refusal.rule.unwrap_or_default(), refusal.code).trim().into()
}

pub fn choosing(setting: &str, choice: &str, answer: Answer) -> Answer {
    Answer { settings: [(setting.into(), choice.into())].into(), ..answer }
}

#[track_caller]
pub fn assert_says(preview: &Preview, words: &str) {
    let remarks = &preview.remarks;
    assert!(remarks.iter().any(|remark| remark.text.contains(words)), "{remarks:#?}");
}

/// As it would be after a save and a load.
#[track_caller]
pub fn reloaded<R: Tactics>(rules: &R, state: &State<R>) -> State<R> {
    let stored = serde_json::to_string(&state.snapshot()).unwrap();
    State::restore(rules, &serde_json::from_str(&stored).unwrap()).unwrap()
}

/// A test's line for a unit, without any ending such as `with lives = 2`; and that as the unit's own rules.
pub fn own_rules(line: &str) -> (&str, String) {
    let (line, stats) = line.split_once(" with ").unwrap_or((line, ""));
    (line, if stats.is_empty() { String::new() } else { format!("rules = {{ {stats} }}\n") })
}
