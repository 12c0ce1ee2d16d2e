use super::{Draft, GREEN, Game, TAN, goal, with};
use crate::games::shipped;

#[test]
fn goal_1_a_goal_wins_as_its_turn_ends_and_enemies_who_win_together_draw() {
    with(&goal("Tan", "{ turn = 3 }")).each(|game| {
        assert_eq!(game.result(&[]), (vec![TAN], 3));
        let outcome = game.0.battle().outcome().unwrap();
        assert_eq!((outcome.goal, outcome.by_turn_limit), (Some(0), false));
    });
    let both = goal("Tan", "{ turn = 3 }") + &goal("Green", "{ turn = 3 }");
    with(&both).each(|game| assert_eq!(game.result(&[]), (vec![], 3)));
}

#[test]
fn goal_1_points_score_once_or_each_turn_and_the_most_win_at_the_limit() {
    let once = goal("Green", "{ turn = 2 }") + "points = 5\n";
    let often = goal("Tan", "{ turn = 3 }") + "points = 1\neach_turn = true\n";
    with(&(once.clone() + &often)).each(|game| {
        // Tan scores on turns 3 to 8.
        assert_eq!(game.stand_until(5).board(GREEN).points, [5, 2]);
        assert_eq!(game.result(&[]), (vec![TAN], 8));
        assert!(game.story().contains("Tan wins with the best score: 6 points."));
    });
    let race = once + &often + &goal("Tan", "{ points = 3 }");
    with(&race).each(|game| assert_eq!(game.result(&[]), (vec![TAN], 5)));
}

#[test]
fn all_any_and_not_are_as_they_read() {
    let cases = [
        ("{ all = [{ turn = 2 }, { turn = 4 }] }", 4),
        ("{ any = [{ turn = 6 }, { turn = 3 }] }", 3),
        (
            r#"{ all = [{ turn = 5 }, { not = { lost = "Alpha" } }, { alive = "Tan", figures = 4 }] }"#,
            5,
        ),
        ("{ not = { any = [{ not = { turn = 2 } }, { turn = 9 }] } }", 2),
    ];
    for (when, turn) in cases {
        with(&goal("Green", when)).each(|game| assert_eq!(game.result(&[]), (vec![GREEN], turn)));
    }
}

#[test]
fn goal_2_an_area_is_held_at_turn_ends_running_unless_an_enemy_is_in_it() {
    let hold = goal("Green", r#"{ holds = "home", turns = 3 }"#);
    with(&hold).each(|game| {
        let name = game.0.setup().field.turn_name.to_lowercase();
        let line = &game.stand_until(2).board(TAN).goals[0];
        assert_eq!(
            line.text,
            format!("Green wins when it has held the Home for 3 {name}s running.")
        );
        assert_eq!(line.progress, [format!("Home held 1 {name} of 3")]);
        assert_eq!(game.result(&[]), (vec![GREEN], 3));
    });
    let wide = "[[area]]\nname = \"Lane\"\nline = [[36, 0], [36, 48]]\n".to_owned();
    let shared = wide + &goal("Green", r#"{ holds = "Lane" }"#);
    with(&shared).each(|game| assert_eq!(game.result(&[]), (vec![], 8)));
}

#[test]
fn goal_3_figures_that_get_away_leave_the_table_and_are_not_lost() {
    let out = goal("Green", r#"{ left = "Home", figures = 4 }"#) + "points = 1\n";
    let green = "[[side.unit]]\nname = \"Rearguard\"\nat = [50, 8]\nfigures = { MAN = 2 }";
    let more = out.clone() + &goal("Tan", r#"{ lost = "Alpha", figures = 1 }"#);
    Draft { more: &more, green, tan: "" }.each(|game| {
        assert!(game.stand_until(2).places(0).is_empty() && game.places(1).len() == 2);
        assert_eq!(game.result(&[]), (vec![GREEN], 8));
    });
    // With nobody left to fight, the points still count.
    with(&out).each(|game| assert_eq!(game.result(&[]), (vec![GREEN], 1)));
}

#[test]
fn goal_4_a_thing_is_picked_up_carried_and_delivered_or_destroyed() {
    let plans = "[[thing]]\nname = \"Plans\"\nat = [36, 8]\n".to_owned();
    let fetch = plans.clone() + &goal("Green", r#"{ delivered = "Plans", to = "Yard" }"#);
    with(&fetch).each(|game| {
        assert_eq!(
            game.stand_until(3).board(GREEN).goals[0].progress,
            ["Plans: with Green's Alpha"]
        );
        assert!(game.0.scene().placement.props().iter().any(|prop| prop.carrier.is_some()));
        assert_eq!(game.result(&[GREEN]).0, [GREEN]);
        assert!(game.story().contains("Green's Alpha brings the Plans to the Yard!"));
    });
    let wreck = plans.clone() + &goal("Green", r#"{ destroyed = "Plans" }"#);
    with(&wreck).each(|game| assert_eq!(game.result(&[]), (vec![GREEN], 1)));
    // Those who have to keep it whole do not destroy it by standing there.
    let keep =
        plans + &goal("Green", r#"{ all = [{ turn = 4 }, { not = { destroyed = "Plans" } }] }"#);
    with(&keep).each(|game| assert_eq!(game.result(&[]), (vec![GREEN], 4)));
}

#[test]
fn goal_5_an_event_happens_once_and_a_die_is_rolled_each_time_it_is_asked() {
    let dawn =
        "[[event]]\nname = \"Dawn\"\nwhen = { turn = 2 }\nsay = \"The sun comes up.\"\n".to_owned();
    with(&(dawn + &goal("Tan", r#"{ happened = "Dawn", turns = 3 }"#))).each(|game| {
        assert_eq!(game.result(&[]), (vec![TAN], 5));
        assert_eq!(game.story().matches("The sun comes up.").count(), 1);
    });
    // A 5 or a 6 comes first time in 1 battle of 3, and no die is rolled before turn 2.
    let lucky = goal("Tan", "{ all = [{ roll = 5 }, { turn = 2 }] }");
    for book in shipped() {
        let setup = with(&lucky).setup(book.id);
        let turns: Vec<_> =
            (0..150).map(|seed| Game::of(setup.clone(), seed).result(&[]).1).collect();
        let at_once = turns.iter().filter(|&&turn| turn == 2).count();
        assert!((33..=67).contains(&at_once) && !turns.contains(&1), "{at_once}");
    }
}

#[test]
fn goal_9_a_secret_goal_and_its_points_are_its_own_teams_until_the_end() {
    let secret = goal("Green", r#"{ holds = "Home" }"#) + "points = 2\nsecret = true\n";
    with(&secret).each(|game| {
        game.stand_until(3);
        assert_eq!((game.board(GREEN).points, game.board(TAN)), (vec![2, 0], Default::default()));
        assert!(!game.story().contains("Home") && game.0.setup().field.briefing.is_empty());
        assert_eq!(game.result(&[]).0, [GREEN]);
        assert!(game.board(TAN).goals[0].is_gained);
    });
}

#[test]
fn goals_may_be_added_to_a_books_own_objective() {
    for book in shipped() {
        let usual = (book.builder_menu)().objectives[0].id;
        let text = with(&goal("Tan", "{ turn = 2 }"))
            .text(book.id)
            .replace("\"goals\"", &format!("\"{usual}\""));
        assert_eq!(Game::of(crate::games::read("", &text).unwrap(), 1).result(&[]), (vec![TAN], 2));
    }
}

#[test]
fn nobody_leaves_until_the_rest_of_his_goal_is_met() {
    let more = goal("Green", r#"{ all = [{ left = "Home", figures = 3 }, { turn = 5 }] }"#);
    with(&more).each(|game| assert_eq!(game.result(&[]), (vec![GREEN], 5)));
}

#[test]
fn a_side_that_must_not_leave_is_given_no_way_out() {
    let more = goal("Green", r#"{ all = [{ not = { left = "Home" } }, { turn = 3 }] }"#);
    with(&more).each(|game| assert_eq!(game.result(&[]), (vec![GREEN], 3)));
}

#[test]
fn nobody_is_told_of_a_breaking_point_in_a_battle_for_goals_alone() {
    with("").each(|game| {
        assert!(game.0.setup().field.sides.iter().all(|side| side.beaten_at.is_none()))
    });
}
