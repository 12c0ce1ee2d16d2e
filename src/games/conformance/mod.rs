//! What must hold in every rulebook, checked at each step of seeded play on every scenario.

mod at_length;
mod balance;
pub mod wording;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::bots::Bot;
use crate::chance::{BotRng, Seeded, Typed, bot_rng};
use crate::format::save;
use crate::rules::{Answer, Battle, Deed, Gesture, Prompt, Record, Referee, Setup, Style};
use crate::scenario::{RuleKind, RuleValue};
use crate::table::{Point, SideId, Sides};

/// No battle that can end takes so many.
const MOST_STEPS: usize = 20_000;

fn scenarios() -> Vec<Setup> {
    // `PLOTS=200` tries so many random plots a game, and nothing else.
    if std::env::var("PLOTS").is_ok() {
        return super::plots::any::battles();
    }
    let made_up = [super::toys::any::battles(), super::plots::any::battles()];
    written_scenarios().chain(made_up.into_iter().flatten()).collect()
}

/// The built-in scenarios and the samples in `tests/data`.
fn written_scenarios() -> impl Iterator<Item = Setup> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data");
    let mut samples: Vec<_> =
        folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    samples.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    samples.sort();
    let samples = samples
        .into_iter()
        .map(|path| super::read("sample", &std::fs::read_to_string(path).unwrap()));
    super::built_in_ids().map(super::built_in).chain(samples).map(Result::unwrap)
}

/// Each switch and choice set at random, where the scenario allows it.
fn with_any_options(setup: &Setup, rng: &mut BotRng) -> Setup {
    let rules = setup.rules.iter().filter_map(|rule| match &rule.kind {
        RuleKind::Switch => Some((rule.key.to_owned(), RuleValue::Switch(rng.random()))),
        RuleKind::Choice { choices } => {
            Some((rule.key.to_owned(), RuleValue::Word(choices.choose(rng)?.id.to_string())))
        }
        RuleKind::Number { .. } => None,
    });
    rules.fold(setup.clone(), |setup, rule| setup.with_rules([rule]).unwrap_or(setup))
}

/// Writes its game to a file if a test fails while it is being played.
struct Watched(Referee);

impl Drop for Watched {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let name = format!(
                "tinwar-failure-{}-{}.json",
                self.0.setup().field.name,
                self.0.record().seed
            );
            let path = std::env::temp_dir().join(name);
            std::fs::write(&path, save::write(self.0.record())).ok();
            eprintln!("The game is saved in {}", path.display());
        }
    }
}

/// Plays each scenario to its end `games` times, calling `check` before every decision.
/// The first game has the scenario's own options. Most decisions are random.
fn at_every_prompt(games: u64, check: impl Fn(&Referee, SideId, &mut BotRng)) {
    for setup in scenarios() {
        for seed in 0..games {
            let rng = &mut bot_rng(seed, usize::MAX);
            let setup = if seed == 0 { setup.clone() } else { with_any_options(&setup, rng) };
            let people = vec![Record::PERSON.into(); setup.field.sides.len()];
            let mut game = Watched(Referee::start(setup, seed, people));
            while let Some(&side) = game.0.battle().waiting().iter().collect::<Vec<_>>().choose(rng)
            {
                check(&game.0, side, rng);
                let bot = if rng.random_ratio(2, 5) { Bot::Sergeant } else { Bot::Random };
                bot.take_turn(&mut game.0, side).expect("a bot's action is legal");
                assert!(game.0.record().steps.len() < MOST_STEPS, "the game does not end");
            }
            let verdict = game.0.verdict().expect("a game that waits for nobody has a verdict");
            assert!(verdict.turns <= game.0.setup().field.turn_limit && !verdict.text.is_empty());
        }
    }
}

/// Something that a careless person might send: often legal, and often not.
fn any_answer(referee: &Referee, side: SideId, prompt: &Prompt, rng: &mut BotRng) -> Answer {
    let size = referee.setup().field.size;
    let figures: Vec<_> = referee.scene().placement.on_table().map(|(_, at)| at).collect();
    let any_point = |rng: &mut BotRng| match figures.choose(rng) {
        Some(&figure) if rng.random() => figure,
        _ => Point::new(
            size.width.scaled(rng.random_range(-0.1..1.1)),
            size.depth.scaled(rng.random_range(-0.1..1.1)),
        ),
    };
    // A side whose units all have to wait can only finish.
    let Some(offer) = prompt.offers.choose(rng) else { return Answer::to(Answer::FINISH) };
    let mut answer = Answer::to(if rng.random_ratio(1, 20) { "nonsense" } else { &offer.id });
    answer.points = (0..rng.random_range(0..=2)).map(|_| any_point(rng)).collect();
    let preview = referee.battle().preview(side, &answer);
    if let Some(handle) = preview.handles.choose(rng).filter(|_| rng.random()) {
        answer.handles =
            BTreeMap::from([(handle.id.clone(), handle.at.part_way(any_point(rng), 0.1))]);
    }
    for setting in preview.settings {
        answer.settings.insert(setting.id, setting.choices.choose(rng).unwrap().id.to_string());
    }
    answer
}

#[test]
fn games_end_and_events_fold_into_a_table_where_no_figures_overlap_or_fall_off() {
    at_every_prompt(12, |referee, _, _| {
        assert_eq!(&referee.scene().placement, referee.battle().placement());
        let field = &referee.setup().field;
        let bases: Vec<_> = referee
            .scene()
            .placement
            .on_table()
            .map(|(id, at)| (at, field.figures[id.index()].radius))
            .collect();
        for (index, &(at, radius)) in bases.iter().enumerate() {
            assert!(field.size.holds(at, radius));
            assert!(
                bases[..index]
                    .iter()
                    .all(|&(other, its_radius)| at.distance(other) >= radius + its_radius)
            );
        }
    });
}

fn assert_no_dead_end(referee: &Referee, side: SideId) {
    let (battle, prompt) = (referee.battle(), referee.battle().prompt(side).unwrap());
    let always =
        Answer::to(if prompt.finish.is_some() { Answer::FINISH } else { &prompt.offers[0].id });
    referee.propose(side, None, &battle.interpret(side, &always).unwrap()).unwrap();
    for offer in prompt.offers.iter().filter(|offer| offer.gesture == Gesture::Point) {
        for spot in &offer.spots {
            let answer = Answer { points: vec![spot.at], ..Answer::to(&offer.id) };
            assert_eq!(battle.preview(side, &answer).refusal, None, "{spot:?}");
        }
    }
}

#[test]
fn no_prompt_is_a_dead_end_and_every_suggested_spot_is_legal() {
    at_every_prompt(2, |referee, side, _| assert_no_dead_end(referee, side));
}

#[test]
fn no_spot_is_suggested_at_which_a_tap_would_find_no_room() {
    let text = include_str!("../../../tests/data/tables/big-toys-in-a-corner.toml");
    let (setup, grey) = (super::read("test", text).unwrap(), SideId(0));
    let spots = |seed| {
        let mut game = Referee::start(setup.clone(), seed, Vec::new());
        Bot::Sergeant.take_turn(&mut game, grey).unwrap();
        assert_no_dead_end(&game, grey);
        game.battle().prompt(grey).unwrap().offers[0].spots.len()
    };
    // It depends on which squad he sets out first.
    assert_eq!((0..8).map(spots).min(), Some(0));
}

#[test]
fn a_preview_agrees_with_the_referee_and_a_refusal_changes_nothing() {
    at_every_prompt(3, |referee, side, rng| {
        let prompt = referee.battle().prompt(side).unwrap();
        for _ in 0..3 {
            let answer = any_answer(referee, side, &prompt, rng);
            let (mut battle, mut scene, mut dice) =
                (referee.battle().fork(), referee.scene().clone(), Seeded::new(1, 1));
            let played = battle
                .interpret(side, &answer)
                .and_then(|decision| battle.play(side, &decision, &mut dice, Some(&mut scene)));
            assert_eq!(
                played.as_ref().err(),
                referee.battle().preview(side, &answer).refusal.as_ref()
            );
            if played.is_err() {
                assert_eq!(
                    (&Some(battle.snapshot()), &scene),
                    (&referee.record().latest, referee.scene())
                );
            }
        }
    });
}

#[test]
fn saving_and_loading_at_any_step_changes_nothing() {
    at_every_prompt(2, |referee, side, rng| {
        let next = |referee: &Referee| {
            let decision = Bot::Sergeant.decide(referee.battle(), side, 1, 1);
            referee
                .propose(side, None, &decision)
                .map(|pending| (pending.step, pending.latest, pending.scene))
        };
        // Reading the whole record back at every step would take time in proportion to its square.
        let record = if rng.random_ratio(1, 12) {
            let file = save::read(save::write(referee.record()).as_bytes());
            let Ok(save::Save::Game(record)) = file else { panic!("the save should open") };
            Record {
                seed: referee.record().seed,
                ..crate::format::Opened::check(*record).unwrap().record
            }
        } else {
            referee.record().clone()
        };
        assert_eq!(&record, referee.record());
        let loaded =
            Referee::resume(super::read("save", &record.scenario).unwrap(), record).unwrap();
        assert_eq!(next(&loaded), next(referee));
    });
}

#[test]
fn typed_dice_equal_seeded_dice() {
    at_every_prompt(4, |referee, side, _| {
        let seeded =
            referee.propose(side, None, &Bot::Random.decide(referee.battle(), side, 1, 1)).unwrap();
        let Deed::Act { action, .. } = &seeded.step.deed else { unreachable!() };
        let (mut battle, mut scene, mut dice) =
            (referee.battle().fork(), referee.scene().clone(), Typed::new(&seeded.step.dice));
        let typed = battle
            .play(side, &battle.read(&action.unpack()).unwrap(), &mut dice, Some(&mut scene))
            .unwrap();
        assert!(dice.fitted());
        assert_eq!((typed.events.into(), battle.snapshot()), (seeded.step.events, seeded.latest));
    });
}

#[test]
fn other_sides_secrets_change_nothing_that_a_seat_is_sent_or_its_bot_does() {
    // By the number of sides: how often the guessed secrets were not the real ones.
    let differed = RefCell::new(BTreeMap::<usize, u32>::new());
    at_every_prompt(2, |referee, side, rng| {
        let answer = any_answer(referee, side, &referee.battle().prompt(side).unwrap(), rng);
        let known = |battle: &dyn Battle| {
            let decisions = [Bot::Sergeant, Bot::Random]
                .map(|bot| battle.write(&bot.decide(battle, side, 1, 1)));
            let shown = (battle.prompt(side), battle.secrets(side), battle.preview(side, &answer));
            (battle.waiting(), shown, battle.scoreboard(Sides::only(side)), decisions)
        };
        let (real, imagined) =
            (referee.battle(), referee.battle().imagine(side, Style::Random, rng));
        assert_eq!(known(&*imagined), known(real));
        let secrets = |battle: &dyn Battle| (battle.snapshot().marks, battle.snapshot().hideouts);
        if secrets(&*imagined) != secrets(real) {
            *differed.borrow_mut().entry(referee.setup().field.sides.len()).or_default() += 1;
        }
    });
    assert!([2, 3].iter().all(|sides| differed.borrow()[sides] > 10), "{differed:?}");
}

#[test]
fn a_hint_is_legal_gives_a_reason_and_tells_no_secret() {
    at_every_prompt(1, |referee, side, rng| {
        let (battle, hint) = (referee.battle(), Answer::to(Answer::HINT));
        let preview = battle.preview(side, &hint);
        referee.propose(side, None, &battle.interpret(side, &hint).unwrap()).unwrap();
        assert!(matches!(&preview.remarks[..], [reason] if reason.text.len() > 20), "{preview:?}");
        assert_eq!(battle.imagine(side, Style::Random, rng).preview(side, &hint), preview);
    });
}

#[test]
fn an_undo_restores_the_state_and_the_scene() {
    at_every_prompt(1, |referee, side, _| {
        let mut copy = Referee::resume(referee.setup().clone(), referee.record().clone()).unwrap();
        Bot::Random.take_turn(&mut copy, side).unwrap();
        let rolled = !copy.record().steps.last().unwrap().dice.is_empty();
        if copy.verdict().is_none() {
            let point = copy.undo_point(Sides::only(side)).unwrap();
            assert!(point.rolled == rolled && (point.needs_consent || !rolled));
            copy.commit(copy.propose_undo(point).unwrap());
            assert_eq!(
                (&copy.record().latest, copy.scene()),
                (&referee.record().latest, referee.scene())
            );
        }
    });
}

#[test]
fn a_side_may_concede_at_any_prompt_and_the_game_ends_or_goes_on() {
    at_every_prompt(1, |referee, _, rng| {
        let side = SideId::at(rng.random_range(0..referee.setup().field.sides.len()));
        let pending = referee.propose_concession(side).unwrap();
        let battle = referee.setup().resume(&pending.latest).unwrap();
        assert_eq!(&pending.scene.placement, battle.placement());
        match pending.verdict() {
            Some(verdict) => assert!(battle.waiting().is_empty() && verdict.winners != [side]),
            None => assert!(!battle.waiting().is_empty() && !battle.waiting().has(side)),
        }
    });
}

#[test]
fn a_plain_tap_anywhere_on_the_table_is_a_legal_move() {
    at_every_prompt(3, |referee, side, rng| {
        let prompt = referee.battle().prompt(side).unwrap();
        let size = referee.setup().field.size;
        let figures: Vec<_> = referee.scene().placement.on_table().map(|(_, at)| at).collect();
        for offer in prompt.offers.iter().filter(|offer| offer.gesture == Gesture::Move).take(4) {
            let anywhere =
                Point::new(size.width.scaled(rng.random()), size.depth.scaled(rng.random()));
            let suggested = offer.spots.iter().map(|spot| spot.at);
            for at in figures.sample(rng, 4).copied().chain([anywhere]).chain(suggested) {
                let answer = Answer { points: vec![at], ..Answer::to(&offer.id) };
                let played = referee
                    .battle()
                    .interpret(side, &answer)
                    .and_then(|decision| referee.propose(side, None, &decision));
                // A squad that is to shoot may not leave water, and a man who is hemmed in has no move.
                let is_stuck = |code| ["water", "going-nowhere"].contains(&code);
                assert_eq!(
                    played.err().filter(|refusal| !is_stuck(refusal.code)),
                    None,
                    "{answer:?}"
                );
            }
        }
    });
}
