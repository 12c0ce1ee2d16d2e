//! What must hold in every rulebook when dice are real, or toys are.

mod computer;
mod shortcuts;
mod taps;

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;
pub use taps::Taps;

use self::taps::set_up;
use super::{BOOKS, built_in, built_in_ids, built_in_ids_of};
use crate::bots::Bot;
use crate::chance::{BotRng, bot_rng};
use crate::rules::umpire::{Input, Throw, enlist, form_units};
use crate::rules::{Answer, Deed, Referee, Setup};
use crate::scenario::{Play, RuleKind, RuleValue};
use crate::table::{SideId, Sides};

fn with_any_switches(setup: Setup, rng: &mut BotRng) -> Setup {
    let rules = setup.rules.iter().filter_map(|rule| match &rule.kind {
        RuleKind::Switch if rule.key != "chance_encounter" => {
            Some((rule.key.to_owned(), RuleValue::Switch(rng.random())))
        }
        RuleKind::Choice { choices } => {
            Some((rule.key.to_owned(), RuleValue::Word(choices.choose(rng)?.id.to_string())))
        }
        _ => None,
    });
    setup.with_rules(rules.collect::<Vec<_>>()).unwrap()
}

/// Anything that the question allows, and now and then an overrule of anything but the result.
pub fn any_reply(referee: &Referee, side: SideId, rng: &mut BotRng) -> Answer {
    let query = referee.battle().prompt(side).unwrap().query.unwrap();
    let (offer, numbers) = match query.throw {
        _ if rng.random_ratio(1, 12) => {
            let entries = referee.battle().preview(side, &Answer::to(Answer::OVERRULE)).settings;
            let entry = rng.random_range(0..entries.len() - 1);
            (
                Answer::OVERRULE.into(),
                vec![entry, rng.random_range(0..entries[entry].choices.len())],
            )
        }
        Some(_) if rng.random_ratio(1, 3) => ("roll".into(), Vec::new()),
        Some(Throw { whole: Some(whole), .. }) if rng.random() => {
            ("whole".into(), vec![rng.random_range(0..whole.results.len())])
        }
        Some(throw) if !throw.tallies.is_empty() && rng.random() => {
            let mut left = throw.most_tallied.unwrap_or(usize::MAX);
            let places = throw.tallies.iter().map(|tally| {
                let place = rng.random_range(0..tally.results.len()).min(left);
                left -= place;
                place
            });
            ("tally".into(), places.collect())
        }
        Some(throw) => {
            let (count, most) = (
                throw.handfuls.iter().map(|it| it.count).sum(),
                if throw.is_cards { 2 } else { 6 },
            );
            ("faces".into(), (0..count).map(|_: usize| rng.random_range(1..=most)).collect())
        }
        None => {
            let values = query.rows.iter().map(|row| match &row.input {
                _ if rng.random_ratio(2, 3) => row.value,
                Input::Switch => rng.random_range(0..2),
                &Input::Count { least, most } => rng.random_range(least..=most),
                &Input::Heads { most } => rng.random_range(0..=most),
                Input::Pick { choices } => rng.random_range(0..choices.len()),
            });
            let values = values.collect();
            (rng.random_range(0..query.buttons.len()).to_string(), values)
        }
    };
    Answer { numbers, ..Answer::to(&offer) }
}

#[test]
fn any_answers_on_a_real_table_end_the_battle_and_survive_saving_and_undoing() {
    let made_up = [super::toys::any::battles(), super::plots::any::battles()];
    let toys = made_up.into_iter().flatten().map(|setup| (setup.book.id, setup));
    let battles: Vec<_> =
        built_in_ids().map(|id| (id, built_in(id).unwrap())).chain(toys).collect();
    for ((id, setup), seed) in battles.iter().flat_map(|battle| [(battle, 0), (battle, 1)]) {
        let rng = &mut bot_rng(seed, id.len());
        let setup = with_any_switches(set_up(setup, Play::RealTable), rng);
        let setup = setup.altered(|file| file.turn_limit = Some(6.into())).unwrap_or(setup);
        let setup = if seed == 1 { computer::taking(&setup, &[1], "sly") } else { setup };
        let everyone: Sides = setup.field.side_ids().collect();
        let mut referee = Referee::start(setup.clone(), seed, Vec::new());
        while let Some(&side) = referee.battle().waiting().iter().collect::<Vec<_>>().choose(rng) {
            super::conformance::wording::assert_choices_read_differently(referee.battle(), side);
            let before = (referee.battle().prompt(side), referee.scene().clone());
            let decision =
                referee.battle().interpret(side, &any_reply(&referee, side, rng)).unwrap();
            referee
                .play(side, &decision)
                .unwrap_or_else(|why| panic!("{id}: {why} {:?}", before.0));
            assert_eq!(&referee.scene().placement, referee.battle().placement(), "{id}");
            if rng.random_ratio(1, 10) {
                let resumed = setup.resume(referee.record().latest.as_ref().unwrap()).unwrap();
                assert_eq!(Some(resumed.snapshot()), referee.record().latest, "{id}");
                assert!(
                    everyone
                        .iter()
                        .all(|side| resumed.prompt(side) == referee.battle().prompt(side))
                );
            }
            if rng.random_ratio(1, 40) {
                referee
                    .commit(referee.propose_undo(referee.undo_point(everyone).unwrap()).unwrap());
                assert_eq!(
                    (referee.battle().prompt(side), referee.scene().clone()),
                    before,
                    "{id}"
                );
            }
            assert!(referee.record().steps.len() < 5_000, "{id} does not end");
        }
        assert!(!referee.verdict().expect(id).text.is_empty());
    }
}

#[test]
fn a_battle_on_the_screen_goes_the_same_with_the_same_dice_typed_in() {
    for id in BOOKS.iter().flat_map(|book| built_in_ids_of(book.id).skip(1).step_by(3)) {
        let mut rolled = Referee::start(built_in(id).unwrap(), 5, Vec::new());
        while let Some(side) = rolled.battle().waiting().first() {
            Bot::Sergeant.take_turn(&mut rolled, side).unwrap();
        }
        let mut typed = Taps::of(rolled.setup(), Play::RealDice);
        for step in &rolled.record().steps {
            if let Deed::Act { side, action, .. } = &step.deed {
                typed
                    .referee
                    .play(*side, &typed.referee.battle().read(&action.unpack()).unwrap())
                    .unwrap();
            }
            let mut faces = &step.dice[..];
            while !faces.is_empty() {
                let count = typed.query().throw.unwrap().handfuls.iter().map(|it| it.count).sum();
                let threw = json!({ "reply": { "type": "threw", "faces": faces[..count], "made_up": false } });
                typed
                    .referee
                    .play(typed.side(), &typed.referee.battle().read(&threw).unwrap())
                    .unwrap();
                faces = &faces[count..];
                if faces.len() % 7 == 1 {
                    typed.reload();
                }
            }
        }
        assert!(typed.referee.record().events().eq(rolled.record().events()), "{id}");
        assert_eq!(typed.referee.verdict(), rolled.verdict());
    }
}

#[test]
fn an_answer_that_does_not_fit_is_refused_and_changes_nothing() {
    let mut game = Taps::of(&built_in("first-skirmish").unwrap(), Play::RealTable);
    let refused = |game: &Taps, offer, numbers: &[usize]| {
        let (battle, answer) =
            (game.referee.battle(), Answer { numbers: numbers.into(), ..Answer::to(offer) });
        let decision = battle.interpret(game.side(), &answer);
        decision
            .and_then(|it| game.referee.propose(game.side(), None, &it).map(drop))
            .unwrap_err()
            .code
    };
    assert_eq!(refused(&game, "9", &[]), "bad-reply");
    assert_eq!(refused(&game, "0", &[1]), "bad-reply");
    assert_eq!(refused(&game, "roll", &[]), "not-offered");
    assert_eq!(refused(&game, Answer::OVERRULE, &[9_999, 0]), "no-entry");
    assert_eq!(refused(&game, Answer::OVERRULE, &[0, 9]), "no-entry");
    game.tap("With tokens");
    for faces in [&[3][..], &[3, 7], &[0, 1], &[3, 259], &[1, 2, 3]] {
        assert_eq!(refused(&game, "faces", faces), "bad-reply");
    }
    assert_eq!(refused(&game, "tally", &[2]), "bad-reply");
    assert_eq!(refused(&game, "0", &[]), "bad-reply");
}

#[test]
fn all_6_a_tie_with_real_dice_is_thrown_again() {
    let mut game = Taps::of(&built_in("first-skirmish").unwrap(), Play::RealDice);
    assert_eq!(game.throw("44").question(), "A tie! Roll again.");
    assert!(game.throw("25").story().contains("Tan wins the roll"));
}

#[test]
fn all_8_conceding_while_dice_are_wanted_ends_the_battle() {
    for play in [Play::RealDice, Play::RealTable] {
        for book in BOOKS {
            let mut game =
                Taps::of(&built_in(built_in_ids_of(book.id).next().unwrap()).unwrap(), play)
                    .referee;
            game.commit(game.propose_concession(SideId(0)).unwrap());
            assert_eq!(game.verdict().unwrap().winners, [SideId(1)]);
            assert!(game.battle().waiting().is_empty());
        }
    }
}

#[test]
fn a_concession_at_a_real_table_can_be_taken_back() {
    for book in BOOKS {
        let starter = built_in(built_in_ids_of(book.id).next().unwrap()).unwrap();
        let mut game = Taps::of(&starter, Play::RealTable).referee;
        let before = game.record().latest.clone();
        game.commit(game.propose_concession(SideId(0)).unwrap());
        let point = game.undo_point(Sides::only(SideId(0))).unwrap();
        assert!(point.needs_consent);
        game.commit(game.propose_undo(point).unwrap());
        assert_eq!((&game.record().latest, game.conceded()), (&before, Sides::NONE));
    }
}

#[test]
fn the_umpire_can_give_the_result_and_take_it_back() {
    let mut game = Taps::of(&built_in("first-joust").unwrap(), Play::RealTable);
    game.tap("By ourselves").overrule("", "The result", "A draw");
    assert_eq!(game.referee.verdict().unwrap().text, "The umpire overrules. The result: A draw.");
    assert_eq!(game.reload().undo().buttons(), ["We have moved"]);
}

#[test]
fn counted_toys_fill_the_units_of_a_battle_that_has_goals() {
    let setup = Taps::scenario(
        "toy-soldiers",
        "table = { unit = 'cm', width = 100, depth = 80 }\nobjective.kind = 'last-man'",
        [
            &[
                ("Big", "20, 10", "figures.rifleman = 6\nreturns = 2"),
                ("Small", "60, 10", "figures.rifleman = 3"),
            ],
            &[("Foe", "50, 70", "figures.rifleman = 3")],
        ],
    );
    let toys = [("rifleman".to_owned(), 6), ("mortar".to_owned(), 1)].into();
    let mut file = crate::scenario::ScenarioFile::clone(&setup.file);
    enlist(&mut file, 0, form_units(&setup.troops(), &toys).unwrap()).unwrap();
    let units = file.side[0]
        .unit
        .iter()
        .map(|it| (&*it.name, it.figures.values().map(|it| it.0).sum(), it.returns.is_some()));
    assert_eq!(
        units.collect::<Vec<_>>(),
        [("Big", 4.0, true), ("Small", 2.0, false), ("Squad", 1.0, false)]
    );
}

#[test]
fn a_unit_that_a_goal_names_needs_a_toy_and_any_other_may_stay_in_the_box() {
    let setup = built_in("ambush-at-the-pass").unwrap();
    let with_only = |kind: &str| {
        let formed = form_units(&setup.troops(), &[(kind.to_owned(), 1)].into()).unwrap();
        enlist(&mut crate::scenario::ScenarioFile::clone(&setup.file), 0, formed)
    };
    assert_eq!(with_only("wagon"), Ok(()));
    let refusal = "This battle needs a toy for Red's Pay Wagon. Any toy can stand in.";
    assert_eq!(with_only("infantry"), Err(refusal.into()));
}

#[test]
fn counted_toys_are_formed_into_each_games_usual_units() {
    let formed = |book: &str, toys: &[(&str, u16)]| {
        let toys: BTreeMap<_, _> =
            toys.iter().map(|&(kind, count)| (kind.to_owned(), count)).collect();
        let units = form_units(
            &super::book(book).unwrap().troops(&Default::default(), &[]).unwrap(),
            &toys,
        )?;
        let men =
            |unit: &crate::scenario::UnitEntry| unit.figures.values().map(|it| it.0).sum::<f64>();
        Ok::<_, String>(
            units
                .iter()
                .map(|unit| format!("{} of {}", unit.name, men(unit)))
                .collect::<Vec<_>>()
                .join(", "),
        )
    };
    assert_eq!(
        formed("toy-soldiers", &[("rifleman", 9), ("mortar", 2)]).unwrap(),
        "Squad 1 of 6, Squad 2 of 5"
    );
    assert_eq!(formed("army-guy", &[("rifleman", 2)]).unwrap(), "Fireteam of 2");
    assert_eq!(
        formed("small-wars", &[("infantry", 16), ("drummer", 1), ("artillery", 4)]).unwrap(),
        "Battalion 1 of 9, Battalion 2 of 8, Battery of 4"
    );
    assert_eq!(
        formed("ringmail", &[("infantry", 30), ("wizard", 2)]).unwrap(),
        "Infantry of 30, Wizard 1 of 1, Wizard 2 of 1"
    );
    assert!(formed("ringmail", &[("archers", 3)]).unwrap_err().contains("Did you mean \"archer\""));
    assert!(formed("ringmail", &[("archer", 0)]).unwrap_err().contains("at least one"));
}
