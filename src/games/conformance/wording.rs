//! What every game's prompts and log must say.

use std::collections::BTreeSet;

use super::at_every_prompt;
use crate::games;
use crate::rules::umpire::Input;
use crate::rules::{Answer, Battle, Preview, Referee, Spot};
use crate::scenario::Number;
use crate::table::SideId;

/// Of each list that a person picks from, in a prompt and its offers' first previews.
pub fn assert_choices_read_differently(battle: &dyn Battle, side: SideId) {
    let prompt = battle.prompt(side).unwrap();
    let differ = |words: Vec<String>| {
        assert_eq!(words.iter().collect::<BTreeSet<_>>().len(), words.len(), "{words:?}");
    };
    let spots =
        |spots: &[Spot]| spots.iter().map(|it| format!("{} {}", it.label, it.detail)).collect();
    differ(prompt.offers.iter().map(|offer| offer.label.clone()).collect());
    for offer in &prompt.offers {
        differ(spots(&offer.spots));
    }
    let entries = prompt.query.is_some().then(|| Answer::to(Answer::OVERRULE));
    let answers = prompt.offers.iter().take(2).map(|offer| Answer {
        points: offer.spots.iter().take(1).map(|spot| spot.at).collect(),
        ..Answer::to(&offer.id)
    });
    for Preview { spots: picked, settings, .. } in
        answers.chain(entries).map(|it| battle.preview(side, &it))
    {
        differ(spots(&picked));
        differ(
            settings.iter().map(|it| format!("{:?} {} {}", it.unit, it.detail, it.label)).collect(),
        );
        for row in settings {
            differ(row.choices.into_iter().map(|choice| choice.label.into()).collect());
        }
    }
    let Some(query) = prompt.query else { return };
    differ(query.buttons.iter().map(|it| format!("{} {}", it.label, it.detail)).collect());
    differ(query.rows.iter().map(|row| row.label.clone()).collect());
    for row in query.rows {
        if let Input::Pick { choices } = row.input {
            differ(choices);
        }
    }
}

#[test]
fn no_two_choices_in_a_prompt_read_the_same() {
    at_every_prompt(1, |referee, side, _| assert_choices_read_differently(referee.battle(), side));
}

#[test]
fn the_log_says_when_a_side_passes() {
    for id in games::lesson_ids() {
        let setup = games::built_in(id).unwrap();
        let setup = setup.altered(|file| file.turn_limit = Some(Number(4.0))).unwrap();
        let (mut game, mut passes) = (Referee::start(setup, 1, Vec::new()), BTreeSet::new());
        while let Some(side) = game.battle().waiting().first() {
            let (prompt, clock) = (game.battle().prompt(side).unwrap(), game.scene().clock.clone());
            let holds = prompt.offers.iter().find(|offer| offer.label == "Hold fire");
            let pass =
                holds.map(|it| &*it.id).or((clock.phase == "Move").then_some(Answer::FINISH));
            let answer = Answer::to(pass.unwrap_or(&prompt.offers[0].id));
            passes.extend(pass.filter(|_| !prompt.idle).map(|_| (clock.turn, clock.phase, side)));
            game.commit(game.propose_answer(side, None, &answer).unwrap());
        }
        let mut scene = game.setup().empty_scene();
        assert!(passes.len() >= 4, "{id}");
        for event in game.record().events() {
            scene.apply(event);
            if let Some(side) = event
                .side
                .filter(|_| event.text.contains(" passes") || event.text.contains("holds its fire"))
            {
                passes.remove(&(scene.clock.turn, scene.clock.phase.clone(), side));
            }
        }
        assert!(passes.is_empty(), "{id} is silent about {passes:?}");
    }
}
