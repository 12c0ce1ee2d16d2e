//! "Do the rest for me": the computer's actions for a side that has finished.
//!
//! They are kept with the step, so an undo plays the same ones even after the computer has changed.

use serde_json::{Value, json};

use super::battle::read_action;
use super::{MayWait, State, StepContext, Tactics};

/// Plays on while any side that has finished holds a prompt. `chosen` are the actions that were
/// decided before, and it adds those that it decides now, if anyone is watching.
pub fn play_for_the_finished<R: Tactics>(
    rules: &R,
    state: &mut State<R>,
    context: &mut StepContext<R::Note>,
    chosen: &mut Vec<Value>,
) -> MayWait {
    for played in 0.. {
        let Some(side) = state.roster.waiting.iter().find(|&side| state.finished.has(side)) else {
            break;
        };
        let view = state.view(rules, side);
        let kept = chosen.get(played).and_then(|action| read_action(rules, action).ok());
        let action = kept.filter(|action| R::check(view, action).is_ok()).unwrap_or_else(|| {
            let action = R::finish(view);
            if context.is_watched() && played == chosen.len() {
                chosen.push(json!(action));
            }
            action
        });
        state.play(rules, side, &action, context)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::bots::Bot;
    use crate::games;
    use crate::rules::{Answer, Deed, Referee};

    #[test]
    fn an_undo_plays_what_was_stored_and_not_what_the_computer_would_do_now() {
        for id in ["toy-soldiers", "army-guy", "small-wars", "ringmail"] {
            let starter = games::built_in(games::book(id).unwrap().scenarios[0].0).unwrap();
            let boxed = starter.altered(|file| {
                file.side.iter_mut().flat_map(|side| &mut side.unit).for_each(|it| it.at = None)
            });
            let mut game = Referee::start(boxed.unwrap(), 1, Vec::new());
            let finishing = loop {
                let side = game.battle().waiting().first().unwrap();
                if game.scene().placement.on_table().next().is_some() {
                    break side;
                }
                Bot::Sergeant.take_turn(&mut game, side).unwrap();
            };
            let other_way = Bot::Random.decide(game.battle(), finishing, 1, 1);
            let by_hand = game.propose(finishing, None, &other_way).unwrap().scene.placement;
            let mut today =
                game.propose_answer(finishing, None, &Answer::to(Answer::FINISH)).unwrap();

            let Deed::Act { then, .. } = &mut today.step.deed else { unreachable!() };
            then[0] = game.battle().write(&other_way).into();
            today.step.snapshot = None;
            let steps = [&game.record().steps[..], &[today.step]].concat();
            let replayed = game.battle_after(&steps).unwrap();

            let agrees = |placement: &crate::table::Placement| {
                by_hand.on_table().all(|(figure, at)| placement.stand(figure).at == at)
            };
            assert!(agrees(replayed.placement()) && !agrees(&today.scene.placement), "{id}");
        }
    }
}
