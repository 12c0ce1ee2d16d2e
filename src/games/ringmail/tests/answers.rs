//! What a person's taps become, and what is shown before they are confirmed.

use super::sieges::{CASTLE, GATE};
use super::*;
use crate::rules::{Mark, Tone};
use crate::table::Change;

/// Red's unit 1 is figures 1 to 3.
const THREE: &str = "red infantry 30,20 x3";

fn tap(offer: &str, at: Xy) -> Answer {
    Answer { points: vec![inches(at)], ..Answer::to(offer) }
}

fn picking(figures: &[u16], answer: Answer) -> Answer {
    Answer { figures: figures.iter().copied().map(FigureId).collect(), ..answer }
}

/// A side gives one order, and everyone else stands still.
#[track_caller]
fn obey(table: &mut Table, side: SideId, answer: &Answer) {
    table.answer(side, answer, "");
    table.pass("");
}

/// A unit takes the spot that has this label, for so many turns.
#[track_caller]
fn run_errand(table: &mut Table, side: SideId, unit: &str, label: &str, turns: usize) {
    for _ in 0..turns {
        let spots = table.preview(side, &Answer::to(unit)).spots;
        let spot = spots.iter().find(|spot| spot.label == label).expect(label);
        obey(table, side, &Answer { points: vec![spot.at], ..Answer::to(unit) });
    }
}

/// Whom each of Red's orders is to chase.
fn quarries(table: &Table) -> Vec<Option<FigureId>> {
    let quarry = |(_, order): &(FigureId, Order)| match order {
        Order::March { quarry, .. } => *quarry,
        _ => None,
    };
    table.state.sealed[0].iter().map(quarry).collect()
}

fn bars(preview: &Preview) -> Vec<(&str, &str)> {
    let bars = preview.chances.iter().flat_map(|chances| &chances.bars);
    bars.map(|bar| (bar.label.as_str(), bar.exact.as_str())).collect()
}

#[test]
fn rm_6_one_tap_moves_a_group_in_its_places_and_to_where_the_preview_said() {
    let mut table = Table::marching(THREE);
    let (before, answer) = ([1, 2, 3].map(|figure| table.xy(figure)), tap("unit-1", (48.0, 44.0)));
    let preview = table.preview(RED, &answer);
    obey(&mut table, RED, &answer);
    for (figure, (x, y)) in (1..).zip(before) {
        table.assert_at(figure, (x + 7.2, y + 9.6));
        let is_his = |mark: &Mark| matches!(*mark, Mark::Ghost { figure: own, at, .. } if own.0 == figure && at == table.at(figure));
        assert!(preview.marks.iter().any(is_his));
    }
}

#[test]
fn picked_figures_can_keep_together_close_up_and_turn() {
    let lines = "red cavalry 20,20; red archer 40,20; red infantry 50,20";
    let after = |answer| {
        let mut table = Table::marching(lines);
        obey(&mut table, RED, &picking(&[1, 2], answer));
        table.assert_at(3, (50.0, 20.0));
        table
    };
    let forward = || tap("picked", (30.0, 40.0));
    after(forward()).assert_at(1, (20.0, 40.0));
    after(choosing("pace", "together", forward())).assert_at(1, (20.0, 26.0));
    let closed = after(choosing("ranks", "closed", tap("picked", (38.0, 22.0))));
    assert!(
        [1, 2]
            .iter()
            .all(|&man| closed.at(man).within(Measure::In.length(1.0), inches((38.0, 22.0))))
    );
    let handles = [("facing".into(), inches((10.0, 22.0)))].into();
    let turned = after(Answer { handles, ..tap("picked", (30.0, 22.0)) });
    assert_eq!([turned.facing(1), turned.facing(2)], [270; 2]);
}

#[test]
fn a_tap_on_an_enemy_chases_one_each_or_all_at_him() {
    let lines = format!("{THREE}; blue archer 30,30 x3");
    let mut table = Table::marching(&lines);
    obey(&mut table, RED, &tap("unit-1", (30.0, 30.0)));
    assert!((4..=6).all(|archer| table.survey().touching(FigureId(archer)).count() == 1));

    let mut table = Table::marching(&lines);
    table.answer(RED, &choosing("quarry", "same", tap("unit-1", (30.0, 30.0))), "");
    assert_eq!(quarries(&table), [Some(FigureId(5)); 3]);
}

#[test]
fn a_chosen_figure_shows_whom_he_beats_and_a_charge_shows_its_odds() {
    let table = Table::marching(
        "red infantry 30,20; blue archer 20,28; blue cavalry 30,28 @90; blue infantry 60,28",
    );
    let chosen = table.preview(RED, &Answer::to("unit-1"));
    for words in ["Infantry beat archers", "roll against infantry", "lose to cavalry"] {
        assert_says(&chosen, words);
    }
    assert!(chosen.marks.contains(&Mark::Sign { figure: FigureId(3), tone: Tone::Bad }));
    let charge = table.preview(RED, &tap("unit-1", (30.0, 28.0)));
    assert_says(&charge, "on the flank or rear");
    assert_eq!(
        bars(&charge),
        [("Neither", "73/648"), ("Theirs", "575/1296"), ("Yours", "575/1296")]
    );
    assert_says(&table.preview(RED, &tap("unit-1", (60.0, 28.0))), "Nobody gets there this turn");
}

#[test]
fn the_errands_of_a_field_battle_do_what_they_say() {
    let lines = format!("{THREE}; blue archer 20,28; blue engine 38,26");
    let after = |label, turns| {
        let mut table = Table::marching(&lines);
        run_errand(&mut table, RED, "unit-1", label, turns);
        table
    };
    assert!(after("Chase the archers", 1).survey().is_engaged(FigureId(4)));
    assert!(after("Take the engine", 1).survey().touching(FigureId(5)).count() >= 2);
    assert!(after("Raid their camp", 4).state.roster.plundered.has(RED));

    let mut table = Table::marching("red cavalry 35,23");
    run_errand(&mut table, RED, "unit-1", "Advance", 1);
    table.assert_at(1, (49.4, 42.2));
}

#[test]
fn the_errands_of_a_capture_do_what_they_say() {
    let carrying = || {
        let mut table = Table::marching("capture; red cavalry 36,20 x2; blue cavalry 36,55");
        run_errand(&mut table, RED, "unit-1", "To the treasure", 1);
        table
    };
    let mut table = carrying();
    run_errand(&mut table, BLUE, "unit-2", "Stop the treasure", 1);
    assert!(table.touch(3, table.state.roster.carrier(TREASURE).unwrap().0));
    let mut table = carrying();
    run_errand(&mut table, RED, "unit-1", "Take the treasure home", 5);
    assert_eq!(table.result(), "red");
}

#[test]
fn any_number_of_defenders_man_a_wall_of_any_width() {
    for (width, men) in [(1, 1), (1, 4), (2, 1), (2, 4), (4, 4)] {
        let mut table = Table::marching(&format!(
            "siege; defender blue; castle-wall {width} 20,50 52,50; blue infantry 36,58 x{men}"
        ));
        run_errand(&mut table, BLUE, "unit-1", "Man the wall", 1);
        assert!((1..=men).all(|man| table.survey().is_on_wall(FigureId(man))), "{width} {men}");
    }
}

#[test]
fn besiegers_force_the_gate_and_go_through_the_breach() {
    let mut table =
        Table::marching(&format!("{CASTLE}; red infantry 30,42 x3; melee_from_turn = 3"));
    run_errand(&mut table, RED, "unit-1", "Force the gate", 1);
    table.pass(WON);
    assert_eq!(table.state.table.placement.breached(), [GATE]);
    run_errand(&mut table, RED, "unit-1", "Through the breach", 1);
    assert!((1..=3).all(|man| table.xy(man).1 > 51.0));
}

fn errands(table: &Table, side: SideId, unit: &str) -> Vec<String> {
    table.preview(side, &Answer::to(unit)).spots.into_iter().map(|spot| spot.label).collect()
}

#[test]
fn rm_19_no_errand_leads_through_a_wall_until_it_is_breached() {
    let garrison = "blue archer 45,50; blue infantry 36,52; blue engine 30,60";
    let besiegers = "red infantry 30,42 x3; red cavalry 44,42 x2";
    let mut table =
        Table::marching(&format!("{CASTLE}; {besiegers}; {garrison}; melee_from_turn = 3"));
    // The only infantry who can be chased is the man in Blue's corner, outside the castle.
    assert_eq!(errands(&table, RED, "unit-1"), ["Force the gate", "Chase the infantry", "Advance"]);
    let chase = table.preview(RED, &Answer::to("unit-2")).spots.remove(0);
    assert_eq!((chase.label.as_str(), chase.at), ("Chase the infantry", table.at(9)));
    assert!(!errands(&table, BLUE, "unit-3").iter().any(|label| label.starts_with("Chase")));

    run_errand(&mut table, RED, "unit-1", "Force the gate", 1);
    table.pass(WON);
    let open = errands(&table, RED, "unit-1");
    for label in ["Chase the archers", "Take the engine", "Raid their camp"] {
        assert!(open.contains(&label.into()), "{open:?}");
    }
}

#[test]
fn rm_19_a_chase_leaves_out_those_of_a_unit_who_are_behind_the_wall() {
    let mut table =
        Table::marching(&format!("{CASTLE}; red infantry 45,40 x2; blue archer 45,55 x2"));
    let (figure, at) = (FigureId(3), inches((45.0, 46.0)));
    table.state.table.placement.apply(&Change::Place { figure, at, facing: Heading::default() });
    table.answer(RED, &tap("unit-1", (45.0, 46.0)), "");
    assert_eq!(quarries(&table), [Some(figure); 2]);
}

#[test]
fn rm_2_no_errand_leads_over_a_river_without_a_bridge() {
    let river = "capture; at 36,50; water 0,34 72,38; red cavalry 30,20 x2; blue archer 30,50";
    assert_eq!(errands(&Table::marching(river), RED, "unit-1"), ["Advance"]);
    let bridged = Table::marching(&format!("{river}; bridge 50,33 56,39"));
    assert_eq!(
        errands(&bridged, RED, "unit-1"),
        [
            "To the treasure",
            "Chase the infantry",
            "Chase the archers",
            "Advance",
            "Raid their camp"
        ]
    );
}

#[test]
fn a_defender_at_the_gate_is_offered_it() {
    let mut table = Table::marching(&format!("{CASTLE}; blue archer 36,51.5"));
    let offers = Ringmail::prompt(table.view(BLUE)).offers;
    let open = offers.iter().find(|offer| offer.label == "Open the gate").unwrap();
    obey(&mut table, BLUE, &Answer::to(&open.id));
    assert_eq!(table.state.table.placement.breached(), [GATE]);
}

#[test]
fn a_defender_is_led_to_the_gate_and_it_is_offered_until_it_is_ordered_open() {
    let mut table = Table::marching(&format!("{CASTLE}; blue infantry 30,58"));
    assert_says(&table.preview(BLUE, &tap("unit-1", (36.0, 50.0))), "the gate can be opened");
    run_errand(&mut table, BLUE, "unit-1", "To the gate", 1);
    let offer = |table: &Table| {
        let offers = Ringmail::prompt(table.view(BLUE)).offers;
        offers.into_iter().find(|offer| offer.label == "Open the gate")
    };
    let open = offer(&table).unwrap();
    table.answer(BLUE, &Answer::to(&open.id), "");
    assert!(offer(&table).is_none());
}

#[test]
fn a_move_to_an_engine_or_a_gate_shows_the_chance_of_taking_it() {
    for (lines, goal, deed) in [
        ("blue engine 36,48", (36.0, 48.0), "take the engine"),
        (CASTLE, (36.0, 50.0), "force the gate"),
    ] {
        let preview = |men| {
            let table = Table::marching(&format!("red infantry 36,40 x{men}; {lines}"));
            table.preview(RED, &tap("unit-1", goal))
        };
        assert_says(&preview(2), &format!("{deed}: 44% (575/1296)"));
        assert_says(&preview(1), "It needs 2");
        assert!(preview(2).remarks.iter().all(|remark| !remark.text.contains("Nobody")));
    }
}

#[test]
fn engines_are_offered_first_and_a_spell_is_never_chosen_for_the_player() {
    let mut table = Table::throwing("red wizard 30,30; red engine 30,8.5; blue infantry 30,40");
    let first = Ringmail::prompt(table.view(RED)).offers.remove(0);
    assert_eq!(first.id, "man-2-stone");
    assert!(first.spots.iter().any(|spot| spot.label == "Infantryman, 30 in away"));
    table.answer(RED, &tap("man-2-stone", (30.0, 40.0)), "");
    assert!(Ringmail::prompt(table.view(RED)).ready);
}

#[test]
fn a_shooter_is_offered_those_he_can_hurt_and_shown_the_odds() {
    let mut table = Table::shooting(
        "red archer 30,20; blue cavalry 20,35; blue archer 40,35; blue infantry 30,35",
    );
    let spots = Ringmail::prompt(table.view(RED)).offers.remove(0).spots;
    assert!(
        spots.len() == 2
            && [2, 3].iter().all(|&man| spots.iter().any(|spot| spot.at == table.at(man)))
    );
    let duel = table.preview(RED, &tap("man-1", (41.0, 36.0)));
    assert_eq!(bars(&duel), [("Neither", "721/1296"), ("Theirs", "575/1296")]);
    assert_says(&duel, "If he shoots back");
    table.answer(RED, &tap("man-1", (20.0, 35.0)), "");
    table.answer(BLUE, &Answer::to("hold"), "");
    assert_eq!(table.removed(), [2]);
}

#[test]
fn rm_13_the_chances_shown_are_those_of_the_rule_and_of_play() {
    let men: [(&str, f64, f64); 4] =
        [("red", 31.51, 44.0), ("blue", 30.01, 40.0), ("blue", 29.4, 42.1), ("blue", 31.3, 37.3)];
    let lines = men.map(|(side, x, y)| format!("{side} infantry {x},{y}")).join(";");
    let mut table = Table::throwing(&format!("red engine 30,8.5; {lines}"));
    let (aimed, answer) = (table.state.clone(), tap("man-1-stone", (30.0, 40.0)));
    let (preview, mut ways, mut mishaps) = (table.preview(RED, &answer), [0_u32; 4], 0);
    for roll in 0..1296 {
        let dice = [1, 6, 36, 216].map(|place| roll / place % 6 + 1);
        let pips = |first: usize| f64::from(dice[first] + dice[first + 1] - 7);
        // The range is 30 in.
        let (east, north) = (30.0 + pips(2) * 30.0 / 30.0, 40.0 + pips(0) * 30.0 / 15.0);
        let is_hit =
            men.map(|(_, x, y)| (x - east).hypot(((y - north).abs() - 2.0).max(0.0)) <= 0.75);
        ways[is_hit[1..].iter().filter(|&&is_hit| is_hit).count()] += 1;
        mishaps += u32::from(is_hit[0]);
        table.state = aimed.clone();
        table.answer(RED, &answer, &format!("{dice:?}"));
        assert_eq!([2, 3, 4, 5].map(|man| table.removed().contains(&man)), is_hit, "{dice:?}");
    }
    let exactly = |ways: u32| num_rational::Ratio::new(ways, 1296).to_string();
    let expected = (0..).zip(ways).filter(|&(_, ways)| ways > 0);
    let expected: Vec<_> =
        expected.map(|(hits, ways)| format!("{hits} {}", exactly(ways))).collect();
    assert_eq!(
        bars(&preview).iter().map(|(hits, p)| format!("{hits} {p}")).collect::<Vec<_>>(),
        expected
    );
    assert_says(&preview, &format!("({})", exactly(mishaps)));
    let corners = [(25.0, 28.0), (35.0, 28.0), (35.0, 52.0), (25.0, 52.0)].map(inches).into();
    let shape = crate::table::Shape::Polygon { corners };
    assert!(preview.marks.contains(&Mark::Area { shape, tone: Tone::Faint }));
}

#[test]
fn an_answer_that_makes_no_sense_is_refused() {
    let code =
        |table: &Table, answer| Ringmail::interpret(table.view(RED), &answer).unwrap_err().code;
    let (table, here) = (Table::marching(THREE), (30.0, 25.0));
    assert_eq!(code(&table, tap("unit-2", here)), "not-offered");
    assert_eq!(code(&table, picking(&[4, 999], tap("picked", here))), "not-offered");
    assert_eq!(code(&table, choosing("ranks", "square", tap("unit-1", here))), "bad-choice");
    let table = Table::throwing("red engine 60,40");
    assert_eq!(code(&table, Answer::to("man-1-stone")), "no-point");
    assert_eq!(code(&table, tap("man-2-stone", here)), "not-offered");
    assert_eq!(cite(table.preview(RED, &tap("man-1-fireball", here)).refusal), "RM-21 not-his");
}
