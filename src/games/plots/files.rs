use super::{Draft, goal, with};
use crate::games;

/// The line that is blamed has `culprit` in it.
#[track_caller]
fn assert_refused(draft: Draft, culprit: &str, why: &str) {
    let error = draft.read("small-wars").err().expect("it should be refused").to_string();
    let line =
        draft.text("small-wars").lines().position(|line| line.contains(culprit)).unwrap() + 1;
    assert!(
        error.starts_with(&format!("trial.toml, line {line}: ")) && error.contains(why),
        "{error}"
    );
}

#[test]
fn a_bad_condition_is_refused_with_its_line() {
    let deep = format!("{}{{ turn = 2 }}{}", "{ not = ".repeat(8), " }".repeat(8));
    let cases = [
        (r#"{ holds = "Yrad" }"#, "unknown area \"Yrad\". Did you mean \"Yard\"?"),
        (r#"{ lost = "Captain" }"#, "unknown unit or side \"Captain\""),
        (r#"{ carried = "Plans" }"#, "Add a [[thing]]"),
        (r#"{ happened = "Dawn" }"#, "Add an [[event]]"),
        (r#"{ lost = "Bravo", figures = 5 }"#, "from 1 to 4"),
        (r#"{ holds = "Yard", figures = 2 }"#, "\"figures\" does not go with \"holds\""),
        (r#"{ holds = "Yard", by = "Alpha" }"#, "a whole side"),
        (r#"{ holds = "Yard", turn = 2 }"#, "separate conditions"),
        (r#"{ hold = "Yard" }"#, "Did you mean \"holds\"?"),
        ("{ roll = 7 }", "from 1 to 6"),
        ("{ turn = 2.5 }", "whole number"),
        ("{ any = [] }", "at least one condition"),
        ("{ }", "a condition needs one of"),
        ("33", "such as { turn = 3 }"),
        (&deep, "at most 8 deep"),
        ("{ turn = 1 }", "met before the first move"),
        ("{ roll = 1 }", "met before the first move"),
        (
            r#"{ reached = "Home", figures = 4 }"#,
            "met before the first move: 4 of Green's figures have reached the Home.",
        ),
        (r#"{ not = { lost = "Alpha" } }"#, "met before the first move"),
    ];
    for (when, why) in cases {
        assert_refused(with(&goal("Green", when)), &format!("when = {when}"), why);
    }
    assert_refused(with(&goal("Gren", "{ turn = 2 }")), "Gren", "Did you mean \"Green\"?");
}

#[test]
fn a_unit_whose_name_two_sides_have_is_named_with_its_side() {
    let tan = "[[side.unit]]\nname = \"Alpha\"\nat = [50, 40]\nfigures = { MAN = 2 }";
    let [unclear, clear] =
        ["Alpha", "tan’s  alpha"].map(|name| goal("Green", &format!("{{ lost = \"{name}\" }}")));
    assert_refused(
        Draft { more: &unclear, green: "", tan },
        "when =",
        "\"Green's Alpha\" or \"Tan's Alpha\"",
    );
    let setup = Draft { more: &clear, green: "", tan }.setup("small-wars");
    assert_eq!(setup.field.briefing[0].text, "Green wins when Tan's Alpha is lost.");
}

#[test]
fn reserves_that_cannot_enter_are_refused_with_their_line() {
    let relief =
        |more: &str| format!("[[side.unit]]\nname = \"Relief\"\nfigures = {{ MAN = 2 }}\n{more}");
    let cases = [
        ("arrives = { turn = 9 }", "arrives", "the battle ends after turn 8"),
        ("arrives = { turn = 2 }\nenters = \"up\"", "enters", "unknown area"),
        ("enters = \"east\"", "enters", "only a unit that arrives or returns"),
        ("arrives = { turn = 2 }\nhidden = true", "hidden", "both hidden and in reserve"),
        ("arrives = { lost = \"Relief\" }", "arrives", "cannot happen without it"),
        ("arrives = { happened = \"Dusk\", turns = 2 }", "arrives", "the battle ends after turn 8"),
        ("arrives = { happened = \"Echo\" }", "arrives", "waits for itself"),
        ("returns = 21", "returns", "from 0 to 20"),
    ];
    let more = "[[event]]\nname = \"Dusk\"\nwhen = { turn = 7 }\n[[event]]\nname = \"Echo\"\nwhen = { happened = \"Echo\" }";
    for (lines, culprit, why) in cases {
        assert_refused(Draft { more, green: &relief(lines), tan: "" }, culprit, why);
    }
    let thicket = "[[area]]\nname = \"Thicket\"\nat = [36, 24]\nradius = 0.5";
    let green = relief("arrives = { turn = 2 }\nenters = \"Thicket\"");
    for game in ["army-guy", "ringmail"] {
        let error =
            Draft { more: thicket, green: &green, tan: "" }.read(game).err().unwrap().to_string();
        assert!(
            error.contains("no room for Relief to enter at the Thicket")
                && error.ends_with("enters = \"Thicket\""),
            "{error}"
        );
    }
}

#[test]
fn a_side_may_be_set_out_against_an_enemy_who_is_all_in_reserve() {
    let green = "[[side.unit]]\nname = \"More\"\nfigures = { MAN = 2 }";
    Draft { more: "", green, tan: "arrives = { turn = 2 }" }
        .each(|game| assert_eq!(game.stand_until(3).places(2).len(), 4));
}

#[test]
fn areas_and_things_are_checked() {
    let cases = [
        ("[[area]]\nname = \" yard\"\nat = [5, 5]\nradius = 2", " yard", "two areas or things"),
        ("[[area]] # far\nname = \"Moon\"\nat = [90, 5]\nradius = 2", "# far", "off the table"),
        ("[[area]] # bare\nname = \"Dot\"\nat = [5, 5]", "# bare", "exactly one shape"),
        ("[[thing]]\nname = \"Egg\"\nat = [5, 5]\nlook = \"egg\"", "look", "unknown look"),
    ];
    cases.into_iter().for_each(|(more, culprit, why)| assert_refused(with(more), culprit, why));
}

/// Each fence marked `toml goals` is added to the one marked `toml whole`.
#[test]
fn every_example_in_the_manual_is_sound() {
    let page = include_str!("../../../docs/scenarios.md");
    let fences =
        |mark: &'static str| page.split(mark).skip(1).map(|rest| rest.split("```").next().unwrap());
    let whole = fences("```toml whole\n").next().unwrap();
    let examples: Vec<_> = fences("```toml goals\n").collect();
    assert!(examples.len() >= 8);
    for example in examples.into_iter().chain([""]) {
        games::read("scenarios.md", &format!("{whole}\n{example}"))
            .unwrap_or_else(|why| panic!("{why}"));
    }
}
