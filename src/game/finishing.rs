//! "Do the rest for me": the computer's actions for a side that has finished.
//!
//! They are kept with the step, so an undo plays the same ones even after the computer has changed.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{MayWait, Stage, Tactics};

/// Plays on while any side that has finished holds a prompt. `chosen` are the actions that were
/// decided before, and it adds those that it decides now, if anyone is watching.
pub fn play_for_the_finished<R: Tactics>(
    rules: &R,
    state: &mut R::State,
    stage: &mut Stage<R::Note>,
    chosen: &mut Vec<Value>,
) -> MayWait {
    for played in 0.. {
        let status = R::status(state);
        let Some(side) = status.waiting.iter().find(|&side| status.finished.has(side)) else {
            break;
        };
        let view = rules.view(state, side);
        let kept = chosen.get(played).and_then(|action| R::Action::deserialize(action).ok());
        let action = kept.filter(|action| R::check(view, action).is_ok()).unwrap_or_else(|| {
            let action = R::finish(view);
            if stage.is_watched() && played == chosen.len() {
                chosen.push(json!(action));
            }
            action
        });
        rules.play(state, side, &action, stage)?;
    }
    Ok(())
}
