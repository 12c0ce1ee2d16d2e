use super::{Draft, goal, with};
use crate::games::umpiring::Taps;
use crate::scenario::Play;

/// Ringmail's first turns have nothing in them but a move.
fn umpire(draft: Draft) -> Taps {
    let mut taps = Taps::of(&draft.setup("ringmail"), Play::RealTable);
    taps.tap("By ourselves");
    taps
}

#[test]
fn the_umpire_is_asked_once_a_turn_who_holds_an_area() {
    let hold = r#"{ holds = "Yard", turns = 2 }"#;
    let mut taps = umpire(with(&(goal("Green", hold) + &goal("Tan", hold))));
    taps.tap("We have moved");
    assert_eq!(
        (taps.question(), taps.buttons().join(", ")),
        ("Who holds the Yard?".into(), "Green, Tan, Nobody".into())
    );
    assert!(taps.tap("Tan").story().contains("Tan holds the Yard."));
}

#[test]
fn the_umpire_is_not_asked_what_cannot_matter_yet() {
    let mut taps = umpire(with(&goal(
        "Green",
        r#"{ all = [{ turn = 5 }, { holds = "Yard" }, { reached = "north" }] }"#,
    )));
    assert!(taps.tap("We have moved").story().contains("Turn 2"));
}

#[test]
fn the_umpire_counts_those_who_get_away_and_brings_on_reserves() {
    let more = goal("Green", r#"{ left = "north", figures = 6 }"#);
    let green = "[[side.unit]]\nname = \"Relief\"\nfigures = { MAN = 3 }\narrives = { turn = 2 }\nenters = \"east\"";
    let mut taps = umpire(Draft { more: &more, green, tan: "" });
    assert_eq!(taps.tap("We have moved").question(), "How many have reached the north edge?");
    taps.set("Green's Alpha", 3).tap("That is all");
    assert_eq!(taps.reload().question(), "Bring on Green's Relief from the east edge.");
    let story = taps.tap("It is on the table").story();
    assert!(
        story.contains("Green's Alpha gets 3 figures away by the north edge.")
            && story.contains("Relief arrives")
    );
}
