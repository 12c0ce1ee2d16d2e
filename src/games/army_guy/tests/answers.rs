//! What a person's taps and choices become.

use super::*;
use crate::games::army_guy::rules::tabletop::BASE;

fn with(lines: &str) -> Table {
    Table::new(&format!("green r 30,10; tan r 30,50; {lines}"))
}

#[track_caller]
fn walks(table: &Table, answer: &Answer) -> Vec<Walk> {
    let action = table.meaning(answer);
    assert_eq!(table.ruling(&action), "ok");
    let Action::Move { walks } = action else { panic!("{action:?}") };
    walks
}

#[track_caller]
fn path(table: &Table, points: &[Xy]) -> Path {
    walks(table, &tap("man-0", points)).remove(0).path
}

fn dragging(handle: &str, to: Xy, answer: Answer) -> Answer {
    Answer { handles: [(handle.into(), inches(to))].into(), ..answer }
}

#[test]
fn a_man_goes_straight_to_a_tap() {
    let table = with("");
    assert_eq!(table.meaning(&tap("man-0", &[(33.0, 14.0)])), table.walk(0, &[(3.0, 4.0)]));
}

#[test]
fn a_tap_too_far_off_is_cut_short_at_the_chosen_gait() {
    let (table, far) = (with(""), tap("man-0", &[(30.0, 40.0)]));
    assert_near(path(&table, &[(30.0, 40.0)]).end(), (30.0, 18.0), 1);
    for (gait, most) in [("crawl", 1.0), ("step", 2.0), ("walk", 4.0), ("run", 8.0)] {
        let walk = walks(&table, &choosing("gait", gait, far.clone())).remove(0);
        assert!(walk.path.length() <= Measure::In.length(most));
        assert_near(walk.path.end(), (30.0, 10.0 + most), 1);
        assert_eq!(walk.crawl, gait == "crawl");
    }
}

#[test]
fn a_whole_unit_goes_together_and_leaves_out_a_man_who_has_moved() {
    let mut table = Table::new("green rrrrg 26,10; tan r 30,50");
    table.go(0, 0.0, -1.0);
    let walks = walks(&table, &tap("unit-0", &[(31.0, 15.0)]));
    assert_eq!(walks.iter().map(|walk| walk.man.0).collect::<Vec<_>>(), [1, 2, 3, 4]);
    assert_near(Point::middle(walks.iter().map(|walk| walk.path.end())).unwrap(), (31.0, 15.0), 1);
}

#[test]
fn a_man_finds_his_way_round_a_block_and_round_an_enemy() {
    // Straight there is 5 in. Round the block's very corners is 2 * 2.24 + 1, and he has a base too.
    let round = path(&with("block 3 box 29,12 31,13"), &[(30.0, 15.0)]);
    assert_eq!(round.end(), inches((30.0, 15.0)));
    assert!((5.47..6.3).contains(&Measure::In.count(round.length())));
    let table = Table::new("green r 30,10; tan r 30,13");
    assert_eq!(path(&table, &[(30.0, 16.0)]).end(), inches((30.0, 16.0)));
}

#[test]
fn a_man_climbs_a_long_low_wall_and_walks_round_a_short_one() {
    let over = path(&with("wall 1 box 0,12 60,12.5"), &[(30.0, 40.0)]);
    assert_near(over.end(), (30.0, 17.0), 2);
    let table = with("wall 1 box 29.9,12 60,12.5");
    let round = path(&table, &[(30.0, 15.0)]);
    assert!(table.survey().land().cost(&round) < Measure::In.length(5.5));
}

#[test]
fn a_tap_on_something_solid_or_off_the_table_stops_beside_it() {
    assert_near(path(&with("block 3 box 20,14 40,20"), &[(30.0, 14.2)]).end(), (30.0, 13.625), 5);
    let table = Table::new("green r 30,3; tan r 30,50");
    assert_eq!(path(&table, &[(30.0, -5.0)]).end(), inches((30.0, 0.375)));
}

#[test]
fn a_tap_on_himself_lays_him_down_or_stands_him_up() {
    let (here, table) = (tap("man-0", &[(30.0, 10.0)]), with(""));
    assert_eq!(table.meaning(&here), table.crawl(0, 0.0));
    let table = table.with_prone(0);
    assert_eq!(table.meaning(&here), table.walk(0, &[]));
}

#[test]
fn ag_12_a_standing_man_who_gets_nowhere_has_not_moved() {
    let still = with("").preview(&choosing("gait", "walk", tap("man-0", &[(30.0, 10.0)])));
    assert_eq!(cite(still.refusal), "AG-7 going-nowhere");
    assert_eq!(still.settings.len(), 1, "he can still choose to crawl");

    let table = Table::new("green rr 30,10; tan r 30,50");
    let one_stays = dragging("man-1", (32.0, 10.0), tap("unit-0", &[(31.0, 15.0)]));
    assert_eq!(walks(&table, &one_stays).len(), 1);
}

#[test]
fn waypoints_are_walked_in_order() {
    let table = with("");
    let bent = tap("man-0", &[(33.0, 10.0), (33.0, 14.0)]);
    assert_eq!(table.meaning(&bent), table.walk(0, &[(3.0, 0.0), (0.0, 4.0)]));
    assert_near(path(&table, &[(33.0, 10.0), (33.0, 40.0)]).end(), (33.0, 15.0), 1);
}

#[test]
fn a_dragged_man_goes_just_there_or_is_refused() {
    let table = Table::new("green rrr 28,10; tan r 30,50");
    let drag = |to| dragging("man-2", to, tap("unit-0", &[(30.0, 14.0)]));
    assert_eq!(walks(&table, &drag((38.0, 10.0)))[2].path.end(), inches((38.0, 10.0)));
    assert_eq!(table.ruling(&table.meaning(&drag((41.0, 10.0)))), "AG-7 too-far");
}

#[test]
fn a_unit_is_set_out_round_a_tap_and_a_man_can_be_dragged() {
    let mut table = Table::new("green rrr; tan r 30,50");
    let astray = table.meaning(&tap("unit-0", &[(30.0, 30.0)]));
    assert_eq!(table.ruling(&astray), "ALL-9 out-of-zone");
    table.answer(&dragging("man-2", (5.0, 5.0), tap("unit-0", &[(30.0, 10.0)])));
    assert_near(table.at(1), (30.0, 10.0), 1);
    assert!(table.at(0).distance(table.at(1)) >= BASE);
    assert_eq!(table.at(2), inches((5.0, 5.0)));
}

#[test]
fn a_piece_is_turned_by_its_knob() {
    let table = Table::opened("green r; tan r; block 3 box 0,0 4,2 x1; rock 2 disc 0,0 1 x1", &[]);
    let put = tap("piece-0", &[(30.0, 30.0)]);
    assert_eq!(table.meaning(&put), lay(0, (30.0, 30.0), 0.0));
    let turned = dragging("turn", (35.0, 30.0), put);
    assert_eq!(table.meaning(&turned), lay(0, (30.0, 30.0), 90.0));
    assert_eq!(table.preview(&turned).handles[0].at.y(), Measure::In.length(30.0));
    assert!(table.preview(&tap("piece-1", &[(30.0, 30.0)])).handles.is_empty(), "a disc has none");
}

#[test]
fn a_tap_aims_at_the_nearest_man_of_another_side() {
    let table = Table::aiming("green r 30,10; tan rr 30,30; grey r 10,30; green team; grey team");
    assert_eq!(table.meaning(&tap("man-0", &[(31.2, 31.0)])), declare(&[(0, 2)]));
    assert_eq!(table.ruling(&table.meaning(&tap("man-0", &[(10.0, 30.0)]))), "AG-4 friend");
}

#[test]
fn a_gunner_splits_his_fire_by_the_burst() {
    let lines = "green g 30,10; tan rr 30,30";
    let (first, second) = (tap("man-0", &[(30.0, 30.0)]), tap("man-0", &[(32.0, 30.0)]));
    assert!(Table::aiming(lines).preview(&first).settings.is_empty());

    let mut table = Table::aiming(&format!("{lines}; split_fire = true"));
    let counts = |table: &Table| -> Vec<_> {
        let choices = table.preview(&second).settings.remove(0).choices;
        choices.iter().map(|choice| choice.id.parse::<u8>().unwrap()).collect()
    };
    assert_eq!(counts(&table), [4, 8, 12, 16, 20, 24, 28]);
    table.answer(&choosing("shots", "20", first));
    assert_eq!(counts(&table), [4, 8]);
    assert_eq!(table.preview(&second).sums[0].text, "6 + 5 later shot = 11, then 12");
}

#[test]
fn answers_that_mean_nothing_are_refused() {
    let refusal = |table: &Table, answer| {
        ArmyGuy::interpret(table.view(), &answer).map_err(|it| cite(Some(it)))
    };
    let table = with("building 4 box 5,25 55,45");
    let north = |offer| tap(offer, &[(30.0, 14.0)]);
    for (answer, cited) in [
        (north("man-1"), "not-offered"),
        (north("roll"), "not-offered"),
        (tap("man-0", &[]), "no-point"),
        (choosing("gait", "hop", north("man-0")), "bad-choice"),
        (tap("man-0", &[(30.0, 35.0)]), "AG-7 no-way"),
    ] {
        assert_eq!(refusal(&table, answer), Err(cited.into()));
    }
    let cut_off = with("wall 2 box -1,20 61,21");
    assert_eq!(refusal(&cut_off, tap("man-0", &[(30.0, 30.0)])), Err("AG-7 no-way".into()));
    let many = choosing("shots", "many", north("man-0"));
    assert_eq!(refusal(&Table::aiming(DUEL), many), Err("bad-choice".into()));
}
