//! Faults that players meet in other games: leaked secrets, half an undo, a forgetful save,
//! and a calculator that differs from the dice.

use super::*;
use crate::chance::{Seeded, bot_rng};
use crate::rules::{Referee, Style};
use crate::table::Sides;

const SKIRMISH: &str = "cone 60,60; forest box 40,30 60,45; green rrm 50,20; green rgc 80,20; \
                        tan rrr 50,80; tan rro 80,80";

fn referee(lines: &str) -> Referee {
    Referee::start(crate::games::read("test", &scenario(lines).0).unwrap(), 1, Vec::new())
}

fn answer(referee: &mut Referee, side: SideId, answer: &Answer) {
    let decision = referee.battle().interpret(side, answer).unwrap();
    referee.play(side, &decision).unwrap();
}

#[test]
fn pitfall_5_the_log_and_the_table_are_the_same_whatever_the_enemy_ordered() {
    let seen = |order: &str| {
        let mut referee = referee(SKIRMISH);
        let settings = [("unit-2".into(), order.into())].into();
        answer(&mut referee, TAN, &Answer { settings, ..Answer::to("orders") });
        let waiting = referee.battle().prompt(GREEN);
        answer(&mut referee, GREEN, &Answer::to("orders"));
        let events: Vec<_> = referee.record().events().cloned().collect();
        let battle = referee.battle();
        let green = (waiting, events, referee.scene().clone(), battle.secrets(GREEN));
        (green, battle.secrets(TAN))
    };
    let (moving, shooting) = (seen("move"), seen("shoot"));
    assert_eq!(moving.0, shooting.0);
    assert_ne!(moving.1, shooting.1);
}

#[test]
fn pitfall_6_prompts_previews_and_the_sergeant_ignore_a_face_down_order() {
    let shown = |orders| {
        let table = Table::ordered(SKIRMISH, orders);
        let previews = [tap(0, &[(60.0, 45.0)]), tap(1, &[(60.0, 60.0)]), tap(1, &[])];
        let choice =
            |seed| ToySoldiers::decide(table.view(), Style::Sergeant, &mut bot_rng(seed, 0));
        let previews = previews.map(|answer| table.preview(&answer));
        (ToySoldiers::prompt(table.view()), previews, [1, 2, 3].map(choice))
    };
    let first = shown("MMMM");
    assert!(says(&first.1[0], "could shoot them there"));
    for orders in ["MMSS", "MMMS", "MMSM"] {
        assert_eq!(shown(orders), first);
    }
}

#[test]
fn pitfall_9_undo_restores_the_cone_the_commanders_order_and_the_path() {
    let mut referee =
        referee("cone 50,55; green c 50,10; green r 90,10; tan r 50,190; tan r 9,190");
    SideId::BOTH.into_iter().for_each(|side| answer(&mut referee, side, &all_move()));
    if referee.battle().waiting().has(TAN) {
        answer(&mut referee, TAN, &tap(2, &[]));
    }
    let state = |referee: &Referee| referee.battle().snapshot();
    let rules: ToySoldiers = prepared(&referee.record().scenario);
    let before = (state(&referee), referee.scene().clone());

    answer(&mut referee, GREEN, &tap(0, &[(50.0, 55.0)]));
    let State { roster, table, .. } = State::restore(&rules, &state(&referee)).unwrap();
    assert_eq!((roster.carrier(CONE), &roster.commands[..]), (Some(FigureId(0)), &[1, 0][..]));
    assert!(table.trails[0].is_some());
    assert_eq!(referee.scene().placement.prop(CONE).unwrap().carrier, Some(FigureId(0)));
    assert!(referee.scene().tokens.iter().any(|token| token.id == "trail-0"));

    let point = referee.undo_point(Sides::only(GREEN)).unwrap();
    assert!(!point.needs_consent);
    referee.commit(referee.propose_undo(point).unwrap());
    assert_eq!((state(&referee), referee.scene().clone()), before);
    assert_eq!(referee.record().events().last().unwrap().restore.as_deref(), Some(&before.1));
}

#[test]
fn pitfall_11_a_snapshot_in_mid_turn_keeps_a_laid_down_mans_shot() {
    let lines = "green rrr 50,10; tan m 40,100";
    let mut table = Table::standing(lines, "SS");
    table.finish(&[]);
    table.fire(0, &[6, 1, 1]);
    let state = reloaded(&table.rules, &table.state);
    let mut loaded = Table { state, ..Table::new(lines) };
    assert_eq!(loaded.men(1), "_");
    loaded.fire(1, &[4, 5]);
    assert_eq!([loaded.men(0), loaded.men(1)], ["xii", "x"]);
}

#[test]
fn pitfall_14_four_men_under_fire_hit_in_65_of_81_on_the_panel_and_in_play() {
    let mut table = Table::standing("green rrrr 50,10; tan rrrr 50,100", "SS");
    table.finish(&[]);
    let chances = table.preview(&tap(0, &[])).chances.unwrap();
    assert_eq!(chances.summary, "At least one hit: 80% (65/81)");
    let bars: Vec<_> = chances.bars.iter().map(|bar| &bar.exact).collect();
    assert_eq!(bars, ["16/81", "32/81", "8/27", "8/81", "1/81"]);

    let hits = |&step: &usize| {
        let (mut state, mut dice) = (table.state.clone(), Seeded::new(14, step));
        let fire = Action::Fire { squad: UnitId(0) };
        play(&table.rules, &mut state, GREEN, &fire, &mut dice);
        state.roster.men.iter().any(|man| man.health() == Health::Down)
    };
    // The standard deviation is 36.
    let volleys = (0..8_100).filter(hits).count();
    assert!(volleys.abs_diff(6_500) < 110, "{volleys}");
}

#[test]
fn the_chances_of_a_blast_allow_for_its_missing() {
    // It lands half the time, and then misses both men once in nine.
    let table = Table::standing("green o 50,10; tan rr 50,100", "SM");
    let chances = table.preview(&tap(0, &[(50.0, 100.0)])).chances.unwrap();
    assert_eq!(chances.summary, "At least one hit: 44% (4/9)");
}
