//! The phases, and the Move (RM-2, RM-4 to RM-6 and RM-8).

use super::*;
use crate::table::Sides;

const RIVER: &str = "water 0,34 72,38; bridge 48,33 52,39";

#[test]
fn rm_4_each_figure_has_its_move() {
    let moves = [6.0, 12.0, 24.0, 24.0, 12.0, 24.0, 12.0, 3.0];
    for (figure, most) in TROOPS.into_iter().chain(["engine"]).zip(moves) {
        for (most, house_rule) in [(most, String::new()), (9.0, format!("{figure}_move = 9"))] {
            let mut table = Table::marching(&format!("red {figure} 30,10; {house_rule}"));
            let bent = |more: f64| table.walk(1, &[(32.0, 10.0), (32.0, 8.0 + most + more)]);
            assert_eq!(table.ruling(bent(HAIR)), "RM-4 too-far");
            table.order(&[bent(0.0)], "");
            assert_eq!(table.at(1), inches((32.0, 8.0 + most)));
        }
    }
}

#[test]
fn rm_5_turn_2_adds_melee_turn_3_range_and_turn_4_engines_and_spells() {
    let mut table = Table::new(
        "red archer 10,20; red engine 30,10; red wizard 50,20; red infantry 60,40; \
         blue cavalry 10,40; blue infantry 50,40; blue infantry 60,41",
    );
    let orders = [shoot(1, 5), stone(2, (10.0, 40.0)), throw(3, Missile::Fireball, (50.0, 40.0))];
    // The two infantrymen tie in every Melee.
    for (now, script) in [
        ((1, Phase::Move), TIED),
        ((2, Phase::Move), ""),
        ((3, Phase::Range), TIED),
        ((3, Phase::Move), ""),
        ((4, Phase::Engine), ""),
        ((4, Phase::Range), TIED),
        ((4, Phase::Move), ""),
    ] {
        assert_eq!(table.now(), now);
        let is_allowed = orders.clone().map(|order| table.ruling(order) == "ok");
        assert_eq!(
            is_allowed,
            [Phase::Range, Phase::Engine, Phase::Engine].map(|own| own == now.1)
        );
        table.pass(script);
    }
}

#[test]
fn rm_6_orders_are_secret_and_nobody_moves_until_both_sides_have_given_theirs() {
    let after = |goal| {
        let mut table = Table::marching("red cavalry 30,10; blue cavalry 30,60");
        let answer = Answer { points: vec![inches(goal)], ..Answer::to("unit-1") };
        table.answer(RED, &answer, "");
        table.answer(RED, &Answer::to(Answer::FINISH), "");
        let ids = Ringmail::secrets(table.view(RED)).into_iter().map(|token| token.id);
        assert_eq!(ids.collect::<Vec<_>>(), ["order-1-0", "ordered-1"]);
        assert_eq!(Ringmail::secrets(table.view(BLUE)), []);
        let prompt = Ringmail::prompt(table.view(BLUE));
        assert!(prompt.secret);
        let chase = Answer { points: vec![table.at(1)], ..Answer::to("unit-2") };
        let preview = table.preview(BLUE, &chase);
        table.state.sealed.fill(Orders::new());
        (prompt, preview, table.state.snapshot())
    };
    assert_eq!(after((30.0, 30.0)), after((10.0, 10.0)));
}

#[test]
fn rm_6_all_run_together_at_their_own_speeds_and_stop_on_touching() {
    let mut table = Table::marching("red cavalry 30,20; blue infantry 30,39.25");
    table.order(&[table.walk(1, &[(30.0, 44.0)]), table.walk(2, &[(30.0, 28.0)])], "");
    table.assert_at(1, (30.0, 32.0));
    table.assert_at(2, (30.0, 33.25));
    assert!(table.touch(1, 2));
}

#[test]
fn rm_6_paths_that_cross_at_different_times_do_not_meet() {
    let mut table = Table::marching("red cavalry 30,28; blue infantry 22,30");
    table.order(&[table.walk(1, &[(30.0, 50.0)]), table.walk(2, &[(34.0, 30.0)])], "");
    assert_eq!([table.at(1), table.at(2)], [(30.0, 50.0), (34.0, 30.0)].map(inches));
}

#[test]
fn rm_6_the_fastest_figures_do_not_jump_through_each_other() {
    for east in [30.0, 30.7, 31.4] {
        let lines = format!("red cavalry 30,5; blue cavalry {east},66; cavalry_move = 60");
        let mut table = Table::marching(&lines);
        table.order(&[table.walk(1, &[(30.0, 65.0)]), table.walk(2, &[(east, 6.0)])], "");
        assert!(table.touch(1, 2) && table.xy(1).1 < table.xy(2).1);
    }
}

#[test]
fn rm_6_a_charge_on_any_diagonal_is_in_contact_also_after_a_save() {
    for degrees in (0..360).step_by(7) {
        let (east, north) = f64::from(degrees).to_radians().sin_cos();
        let (x, y) = (36.0 + 17.3 * east, 36.0 + 17.3 * north);
        let lines =
            format!("red cavalry 36,36; blue infantry {x},{y} @{degrees}; melee_from_turn = 3");
        let mut table = Table::marching(&lines);
        table.order(&[table.chase(1, 2)], "");
        assert_eq!(table.facing(1), degrees);
        table.save_and_load();
        table.pass("");
        assert_eq!(table.removed(), [2]);
    }
}

#[test]
fn all_4_figures_pass_through_friends_and_two_sent_to_one_spot_do_not_overlap() {
    let mut table = Table::marching("red infantry 30,10; red infantry 30,12; red infantry 38,20");
    table.order(&[table.walk(1, &[(30.0, 20.0)]), table.walk(3, &[(30.0, 20.0)])], "");
    assert_eq!([table.at(2), table.at(3)], [(30.0, 12.0), (30.0, 20.0)].map(inches));
    assert!((1.0..1.6).contains(&Measure::In.count(table.at(1).distance(table.at(3)))));
    assert_eq!(table.ruling(table.walk(0, &[(0.4, 1.0)])), "ALL-4 off-table");
}

#[test]
fn all_4_a_figure_with_no_room_anywhere_on_his_way_keeps_his_place() {
    // In a lane, friends fill the engine's starting place and all the ground that it can reach.
    let mut table = Table::marching(
        "rock 20,10 28.4,30; rock 31.6,10 40,30; red engine 30,20; red monster 30,22.6; \
         red cavalry 30,26; red cavalry 30,15; red monster 30,12",
    );
    let orders = [(1, 23.0), (3, 20.0), (4, 18.0), (5, 16.0)];
    table.order(&orders.map(|(figure, north)| table.walk(figure, &[(30.0, north)])), "");
    assert_eq!(table.at(1), inches((30.0, 20.0)));
    let bases: Vec<_> = table.survey().all_bases().collect();
    assert!(bases.iter().all(|a| bases.iter().all(|b| a == b || !a.overlaps(*b))));
}

#[test]
fn rm_6_latecomers_step_round_the_same_enemy() {
    let mut table = Table::marching(
        "red infantry 30,26; red infantry 30,24; red infantry 30,22; blue cavalry 30,30",
    );
    table.order(&[1, 2, 3].map(|figure| table.chase(figure, 4)), "");
    assert!((1..=3).all(|figure| table.touch(figure, 4)));
}

#[test]
fn rm_6_a_pursuer_follows_his_quarry_and_catches_one_who_is_slower() {
    let mut table = Table::marching("red cavalry 30,20; blue infantry 30,26.25");
    table.order(&[table.chase(1, 2), table.walk(2, &[(30.0, 38.0)])], "");
    table.assert_at(2, (30.0, 31.16));
    assert_eq!((table.touch(1, 2), table.facing(1), table.facing(2)), (true, 0, 0));

    let mut table = Table::marching("red cavalry 30,20; blue infantry 30,32");
    table.order(&[table.chase(1, 2), table.walk(2, &[(42.0, 32.0)])], "");
    assert!(table.touch(1, 2) && table.xy(1).0 > 34.0);
}

#[test]
fn rm_6_he_stops_at_any_enemy_in_his_way() {
    let mut table = Table::marching("red cavalry 30,20; blue infantry 30,40; blue engine 30,30");
    table.order(&[table.chase(1, 2)], "");
    table.assert_at(1, (30.0, 27.7));
}

#[test]
fn rm_2_obstacles_and_rivers_stop_movement_and_nothing_slows_it() {
    let across = |pieces: &str| {
        let table = Table::marching(&format!("red infantry 30,24; {pieces} 20,28 40,32"));
        table.ruling(table.walk(1, &[(30.0, 36.0)]))
    };
    for piece in ["forest", "rock", "building", "block", "wall", "hedge", "fence", "water", "ditch"]
    {
        assert_eq!(across(piece), "RM-2 barred");
    }
    assert_eq!(["hill", "road", "bridge 28,27 32,33; water"].map(across), ["ok"; 3]);
}

#[test]
fn rm_2_a_pursuer_finds_the_bridge_and_the_way_round_a_wood() {
    for terrain in [RIVER, "forest 10,32 50,40"] {
        for pursuer in ["infantry", "cavalry", "monster"] {
            let lines = format!("red {pursuer} 40,26; blue archer 40,46; {terrain}");
            let mut table = Table::marching(&lines);
            // Either way is more than 24 in, and less than 36.
            for _ in 0..if pursuer == "cavalry" { 2 } else { 3 } {
                assert!(!table.touch(1, 2));
                table.order(&[table.chase(1, 2)], "");
            }
            assert!(table.touch(1, 2), "{lines}: {:?}", table.xy(1));
        }
    }
}

#[test]
fn rm_2_a_pursuer_does_not_follow_over_a_ditch_that_he_could_reach_across() {
    for start in 0..20 {
        let south = 26.0 + f64::from(start) / 10.0;
        let mut table = Table::marching(&format!(
            "red cavalry 30,{south}; blue cavalry 30,30.3; ditch 0,30 72,30.2"
        ));
        table.order(&[table.chase(1, 2), table.walk(2, &[(30.0, 50.0)])], "");
        assert!(table.xy(1).1 <= 30.0, "from {south}");
    }
}

#[test]
fn rm_8_he_faces_as_he_likes_which_is_at_the_nearest_enemy_unless_he_says() {
    let mut table = Table::marching("red infantry 30,20; red infantry 20,20; blue archer 40,30");
    table.order(&[table.walk(1, &[(30.0, 30.0)]), table.face(2, 200.0)], "");
    assert_eq!([1, 2, 3].map(|figure| table.facing(figure)), [90, 200, 270]);
}

#[test]
fn rm_8_an_engaged_figure_cannot_turn_but_may_leave() {
    let mut table = Table::marching("red infantry 30,30 @90; blue infantry 30,31.05");
    table.order(&[table.face(1, 0.0)], "");
    assert_eq!(table.facing(1), 90);
    table.order(&[table.walk(1, &[(30.0, 40.0)])], "");
    table.assert_at(1, (30.0, 30.0));
    assert_eq!(table.facing(1), 90);
    table.order(&[table.walk(1, &[(30.0, 19.0)])], "");
    assert_eq!((table.at(1), table.facing(1)), (inches((30.0, 19.0)), 0));
}

#[test]
fn rm_6_with_initiative_the_winner_of_a_check_moves_first_and_in_the_open() {
    let lines = format!("{PEACE}; movement = initiative; red cavalry 30,20; blue infantry 30,40");
    let mut table = Table::opened(&lines, &format!("{TIED} {LOST}"));
    assert_eq!(table.state.roster.waiting, Sides::only(BLUE));
    assert!(!Ringmail::prompt(table.view(BLUE)).secret);
    table.order(&[table.walk(2, &[(30.0, 28.0)])], "");
    assert_eq!((table.at(2), table.state.roster.waiting), (inches((30.0, 28.0)), Sides::only(RED)));
    table.save_and_load();
    table.order(&[table.chase(1, 2)], WON);
    table.assert_at(1, (30.0, 26.7));
    assert_eq!((table.now(), table.state.roster.waiting), ((2, Phase::Move), Sides::only(RED)));
}
