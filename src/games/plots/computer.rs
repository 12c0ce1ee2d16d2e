use super::{Draft, GREEN, Game, TAN, goal, with};
use crate::games::shipped;

#[test]
fn the_sergeant_pursues_each_sort_of_goal() {
    let plans = "[[thing]]\nname = \"Plans\"\nat = [52, 10]\n";
    let goals = [
        r#"{ holds = "Yard", turns = 2 }"#,
        r#"{ reached = "Yard", figures = 2 }"#,
        r#"{ left = "west", figures = 3 }"#,
        r#"{ delivered = "Plans", to = "Yard" }"#,
        r#"{ destroyed = "Plans" }"#,
        r#"{ all = [{ destroyed = "Plans" }, { left = "south", figures = 2 }] }"#,
        r#"{ all = [{ left = "Home", figures = 3 }, { turn = 5 }] }"#,
    ];
    for (book, when) in shipped().iter().flat_map(|book| goals.map(|when| (book, when))) {
        let setup = with(&(plans.to_owned() + &goal("Green", when))).setup(book.id);
        let mut game =
            Game::of(setup.altered(|file| file.turn_limit = Some(20.into())).unwrap(), 1);
        game.result(&[GREEN]);
        assert_eq!(game.0.battle().outcome().unwrap().goal, Some(0), "{when}");
    }
}

#[test]
fn the_sergeant_shares_his_units_between_two_places() {
    let mill = "[[area]]\nname = \"Mill\"\nat = [54, 12]\nradius = 4\n".to_owned();
    let more = mill + &goal("Green", r#"{ all = [{ holds = "Yard" }, { holds = "Mill" }] }"#);
    let green = "[[side.unit]]\nname = \"More\"\nat = [38, 3]\nfigures = { MAN = 4 }";
    Draft { more: &more, green, tan: "" }.each(|game| assert_eq!(game.result(&[GREEN]).0, [GREEN]));
}

#[test]
fn the_sergeant_hinders_a_goal_that_he_knows_of_and_not_a_secret_one() {
    // Tan would have to go away from its enemy, to where Green's goal is.
    let camp = "[[area]]\nname = \"Camp\"\nat = [52, 43]\nradius = 3\n".to_owned();
    let open = camp + &goal("Green", r#"{ holds = "Camp" }"#);
    let secret = open.clone() + "secret = true\n";
    for book in shipped() {
        let places =
            |more: &str| Game::of(with(more).setup(book.id), 1).play_until(6, &[TAN]).places(1);
        let camp = crate::games::scripting::inches((52.0, 43.0));
        assert!(
            places(&open).iter().any(|at| at.within(crate::table::Length::cm(10), camp)),
            "{}",
            book.id
        );
        assert_eq!(places(&secret), places(""), "{}", book.id);
    }
}

#[test]
fn the_sergeant_takes_the_steps_of_a_goal_in_order() {
    let signal =
        "[[event]]\nname = \"Signal\"\nwhen = { reached = \"Yard\", by = \"Green\" }\n".to_owned();
    let more =
        signal + &goal("Green", r#"{ all = [{ happened = "Signal" }, { reached = "Home" }] }"#);
    with(&more).each(|game| assert_eq!(game.result(&[GREEN]).0, [GREEN]));
}

#[test]
fn the_sergeant_comes_out_of_hiding_to_hold_a_place() {
    let more = goal("Green", r#"{ holds = "Home", turns = 2 }"#);
    Draft { more: &more, green: "hidden = true", tan: "" }
        .each(|game| assert_eq!(game.result(&[GREEN]), (vec![GREEN], 2)));
}
