//! Faults that players meet in other games: undo as a free look, a forgetful save, and a
//! computer that never engages.

use super::*;
use crate::chance::{Seeded, bot_rng};
use crate::rules::Style;
use crate::table::Sides;

#[test]
fn pitfall_8_a_declaration_is_taken_back_freely_and_a_roll_only_by_consent() {
    let mut referee = refereed("green r 30,10; tan rr 30,30; quiet_rounds = 0");
    let point = |referee: &Referee| referee.undo_point(Sides::only(GREEN)).unwrap();
    send(&mut referee, &Answer::to("finish"));
    let before = (referee.battle().snapshot(), referee.scene().clone());
    let shot = tap("man-0", &[(30.0, 30.0)]);

    send(&mut referee, &shot);
    assert!(!point(&referee).needs_consent);
    referee.commit(referee.propose_undo(point(&referee)).unwrap());
    assert_eq!((referee.battle().snapshot(), referee.scene().clone()), before);

    send(&mut referee, &shot);
    send(&mut referee, &Answer::to("roll"));
    assert!(point(&referee).rolled && point(&referee).needs_consent);
}

#[test]
fn pitfall_11_a_snapshot_in_mid_turn_keeps_the_run_the_declarations_and_the_laid_terrain() {
    let lines =
        "green rr 30,10 10,10; tan rr 30,30 10,30; block 3 box 0,0 4,1 x1; quiet_rounds = 0";
    let reload = |table: &Table| {
        let state = reloaded(&table.rules, &table.state);
        Table { state, ..Table::opened(lines, &[]) }
    };
    let mut table = Table::opened(lines, &[]);
    table.act(&lay(0, (10.0, 14.0), 0.0), &[6, 6, 1, 1]);
    table.go(0, 0.0, 8.0);

    let mut table = reload(&table);
    assert_eq!(table.ruling(&table.walk(0, &[(0.0, 1.0)])), "AG-5 bad-paths");
    assert_eq!(table.ruling(&table.walk(1, &[(0.0, 8.0)])), "AG-7 solid");
    table.finish();
    assert_eq!(table.ruling(&declare(&[(1, 3)])), "AG-9 out-of-sight");
    assert_eq!(table.needs(0, 2), [11, 12]);
    table.act(&declare(&[(0, 2)]), &[]);

    let mut table = reload(&table);
    table.act(&Action::Roll, &[5, 5, 6, 6]);
    assert_eq!(table.man(2).hits, 1);
}

/// The sergeant commands Green, and must beat a Tan who never moves or shoots.
#[track_caller]
fn assert_the_sergeant_gets_there(lines: &str) {
    for seed in 0..4 {
        let mut table = Table::new(lines);
        for step in 0.. {
            if table.result() != "undecided" {
                break;
            } else if table.state.roster.active() == TAN {
                table.pass();
                continue;
            }
            let action = ArmyGuy::decide(table.view(), Style::Sergeant, &mut bot_rng(seed, step));
            assert_eq!(table.ruling(&action), "ok");
            let mut dice = Seeded::new(seed, step);
            play(&table.rules, &mut table.state, GREEN, &action, &mut dice);
        }
        assert_eq!(table.result(), "green", "seed {seed}: he ended at {:?}", table.at(0));
    }
}

#[test]
fn pitfall_13_the_sergeant_goes_round_a_long_wall() {
    assert_the_sergeant_gets_there("green r 10,25; tan r 10,35; wall 3 box -1,29 55,31");
}

#[test]
fn pitfall_13_the_sergeant_goes_out_of_a_u_shaped_wall_and_into_one() {
    let wall = "wall 3 box 20,29 40,30; wall 3 box 20,12 21,30; wall 3 box 39,12 40,30";
    assert_the_sergeant_gets_there(&format!("green r 30,27; tan r 30,33; {wall}"));
    assert_the_sergeant_gets_there(&format!("green r 30,33; tan r 30,27; {wall}"));
}
