//! Setting up, and the order of a turn.

use super::*;
use crate::games::read;
use crate::rules::Referee;
use crate::table::Sides;

const DUEL: &str = "green rr 50,10; tan rr 50,190";
const THREE_AND_ONE: &str = "green r 20,10; green r 50,10; green r 80,10; tan rrrr 50,190";

#[test]
fn ts_2_a_turn_has_seven_phases_in_order() {
    let setup = read("test", &scenario(DUEL).0).unwrap();
    let mut referee = Referee::start(setup, 1, Vec::new());
    while referee.scene().clock.turn < 2 {
        let side = referee.battle().waiting().first().unwrap();
        let offer = if referee.scene().clock.phase == "Orders" { "orders" } else { "finish" };
        let decision = referee.battle().interpret(side, &Answer::to(offer)).unwrap();
        referee.play(side, &decision).unwrap();
    }
    let clocks = referee.record().events().filter_map(|event| event.clock.as_ref());
    let phases: Vec<_> = clocks.filter(|clock| clock.turn == 1).map(|clock| &clock.phase).collect();
    assert_eq!(phases[..3], ["Orders", "Initiative", "Move"]);
    assert_eq!(phases[3..], ["Target", "Shoot", "Hand to hand", "Reset"]);
}

#[test]
fn ts_2_nothing_is_done_out_of_its_phase() {
    let mut table = Table::new(DUEL);
    assert_eq!(table.ruling(&stay(0)), "not-offered");
    table.orders("SS");
    assert_eq!(table.ruling(&aim(0, 1, Along::END, &[])), "not-offered");
    table.finish(&[]);
    assert_eq!(table.ruling(&Action::Fire { squad: UnitId(0) }), "not-offered");
}

#[test]
fn ts_3_both_sides_give_orders_at_once_and_every_squad_needs_one() {
    let table = Table::new(THREE_AND_ONE);
    assert_eq!(table.state.roster.waiting, Sides::only(GREEN).with(TAN));
    let orders = |squads: &[u16]| Action::Order {
        orders: squads.iter().map(|&squad| (UnitId(squad), Order::Shoot)).collect(),
    };
    assert_eq!(table.ruling(&orders(&[0, 1, 2])), "ok");
    assert_eq!(table.ruling(&orders(&[0, 1])), "orders-missing");
    assert_eq!(table.ruling(&orders(&[0, 1, 2, 3])), "orders-missing");
}

#[test]
fn ts_3_an_order_is_revealed_when_its_squad_takes_its_turn() {
    let mut table = Table::ordered(THREE_AND_ONE, "MSMS");
    let shown = |table: &Table| [0, 1, 2, 3].map(|id| table.state.roster.now(UnitId(id)).order);
    assert_eq!(shown(&table), [None; 4]);
    table.act(&stay(1), &[]);
    assert_eq!(shown(&table), [None, Some(Order::Shoot), None, None]);
}

#[test]
fn ts_4_the_set_up_roll_leads_turn_one_and_later_turns_roll_afresh() {
    let mut table = Table::opened(DUEL, &[2, 3]);
    table.orders_rolling("MM", &[]);
    assert_eq!(table.due(), TAN);
    table.finish(&[]);
    table.orders_rolling("MM", &[5, 4]);
    assert_eq!(table.due(), GREEN);
}

#[test]
fn ts_4_sides_alternate_in_every_phase_and_the_larger_finishes_in_a_run() {
    let mut table = Table::ordered(THREE_AND_ONE, "SSSS");
    for phase in [Phase::Move, Phase::Target, Phase::Shoot] {
        for (side, squad) in [(GREEN, 2), (TAN, 3), (GREEN, 0), (GREEN, 1)] {
            assert_eq!((table.clock(), table.due()), ((1, phase), side));
            match phase {
                Phase::Move => table.act(&stay(squad), &[]),
                Phase::Target => table.aim(squad, if side == GREEN { 3 } else { 0 }),
                _ => table.fire(squad, if side == GREEN { &[1] } else { &[1; 4] }),
            }
        }
    }
}

#[test]
fn ts_4_a_squad_has_one_turn_a_phase_and_only_its_own_side_moves_it() {
    let mut table = Table::ordered(THREE_AND_ONE, "MMMM");
    assert_eq!(table.ruling(&stay(3)), "not-offered");
    table.go(0, 0.0, 5.0);
    table.go(3, 0.0, -5.0);
    assert_eq!(table.ruling(&stay(0)), "not-offered");
}

#[test]
fn ts_19_reset_sends_counters_home_and_clears_orders_and_paths() {
    let mut table = Table::ordered(DUEL, "SM");
    table.act(&stay(0), &[]);
    table.go(1, 0.0, -20.0);
    table.act(&aim(0, 1, Along(20), &[]), &[]);
    table.fire(0, &[1, 1]);
    assert_eq!(table.clock(), (2, Phase::Orders));
    assert!(table.state.roster.units.iter().all(|squad| squad.marks == Default::default()));
    assert!(table.state.sealed.iter().all(Vec::is_empty));
    assert_eq!(table.state.table.stood(FigureId(2), Along(0)), cm(50.0, 170.0));
}

#[test]
fn all_6_a_tied_roll_off_is_rolled_again() {
    let mut table = Table::opened(DUEL, &[3, 3, 6, 6, 1, 2]);
    table.orders("MM");
    assert_eq!(table.due(), TAN);
    table.finish(&[]);
    table.orders_rolling("MM", &[4, 4, 2, 1]);
    assert_eq!(table.due(), GREEN);
}

fn deploy(squad: u16, man: u16, x: f64, y: f64) -> Action {
    let at = cm(x, y);
    Action::Deploy(Deploy { unit: UnitId(squad), at, posts: [(FigureId(man), at)][..].into() })
}

#[test]
fn all_9_the_winner_of_the_roll_deploys_first_and_then_sides_alternate() {
    let mut table = Table::opened("green r; green r; green r 9,99; tan r; tan r", &[1, 6]);
    for (side, squad, y) in [(TAN, 4, 190.0), (GREEN, 0, 10.0), (TAN, 3, 180.0), (GREEN, 1, 20.0)] {
        assert_eq!((table.clock(), table.due()), ((0, Phase::SetUp), side));
        table.act(&deploy(squad, squad, 100.0, y), &[]);
    }
    assert_eq!(table.clock(), (1, Phase::Orders));
}

#[test]
fn all_9_a_zone_is_the_quarter_of_the_table_along_the_back_edge() {
    let table = Table::new("green r; green r 9,9; tan r");
    assert_eq!(table.ruling(&deploy(0, 0, 100.0, 50.0)), "ok");
    assert_eq!(table.ruling(&deploy(0, 0, 100.0, 50.0 + HAIR)), "out-of-zone");
    assert_eq!(table.ruling(&deploy(1, 1, 100.0, 10.0)), "not-offered", "it is placed already");
}

#[test]
fn all_9_one_tap_deploys_the_rest_apart_and_in_their_zones() {
    let mut table = Table::new("flags; green rrrrr; green rrrrr; tan rrrrr");
    table.finish(&[]);
    assert_eq!(table.clock(), (1, Phase::Orders));
    assert!((0..10).all(|man| table.at(man).y() <= Length::cm(50)));
    assert!((10..15).all(|man| table.at(man).y() >= Length::cm(150)));
    let survey = table.survey();
    assert!(survey.centre(UnitId(0)).distance(survey.centre(UnitId(1))) > Length::cm(30));
    assert!(survey.flag(GREEN).unwrap().y() < Length::cm(100));
    assert!(survey.flag(TAN).unwrap().y() > Length::cm(100));
}
