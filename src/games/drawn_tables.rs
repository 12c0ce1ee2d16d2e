//! Tables as people draw them: narrow ways, sealed yards, small zones and names typed loosely.

use super::{read, read_stored};
use crate::bots::{Bot, play_out};
use crate::rules::{Referee, Setup};
use crate::scenario::Sight;
use crate::table::{Length, Measure, Point, SideId};

fn text(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/data/tables/{name}.toml", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn setup(text: &str) -> Setup {
    read("test", text).unwrap()
}

fn refusal(text: &str) -> String {
    read("test", text).err().expect("it should be refused").to_string()
}

fn battles(text: &str) -> impl Iterator<Item = Referee> {
    let setup = setup(text);
    (0..6).map(move |seed| play_out(setup.clone(), &[Bot::Sergeant; 2], seed).unwrap())
}

#[track_caller]
fn assert_fought_out(text: &str) {
    let is_stalled = |battle: &Referee| battle.battle().outcome().unwrap().by_turn_limit;
    assert_eq!(battles(text).filter(is_stalled).count(), 0, "{text}");
}

/// Each game that has solid terrain, with its objective, a solid kind, a unit, and the width of its bases.
const SOLID: [(&str, &str, &str, &str, f64); 3] = [
    ("army-guy", "last-man", "block", "rifleman = 3", 0.75),
    ("ringmail", "rout", "rock", "infantry = 5", 1.0),
    ("small-wars", "half-losses", "building", "cavalry = 4", 1.5),
];

/// A table 40 in square, with one unit a side and no place given for it.
fn table(game: &str, objective: &str, figures: &str, kind: &str, shapes: &[String]) -> String {
    let piece = |shape| format!("[[terrain]]\nkind = '{kind}'\nheight = 3\n{shape}\n");
    let side = |(name, edge)| {
        format!(
            "[[side]]\nname = '{name}'\nedge = '{edge}'\n[[side.unit]]\nname = 'Unit'\nfigures = {{ {figures} }}\n"
        )
    };
    format!(
        "format = 1\nname = 'Test'\nrulebook = '{game}'\nturn_limit = 40\n\
         [table]\nunit = 'in'\nwidth = 40\ndepth = 40\n[objective]\nkind = '{objective}'\n{}{}",
        shapes.iter().map(piece).collect::<String>(),
        [("Green", "south"), ("Tan", "north")].map(side).concat()
    )
}

fn oblong(west: f64, south: f64, east: f64, north: f64) -> String {
    format!(
        "polygon = [[{west}, {south}], [{east}, {south}], [{east}, {north}], [{west}, {north}]]"
    )
}

#[test]
fn the_armies_find_each_other_and_fight_it_out() {
    for name in [
        "bridge-bank-to-bank",
        "narrow-gap",
        "sealed-yard",
        "wagon-behind-a-house",
        "cavalry-alone",
        "three-against-three",
    ] {
        assert_fought_out(&text(name));
    }
}

#[test]
fn a_gap_that_is_barely_wider_than_a_base_is_found_in_every_game() {
    for (game, objective, kind, figures, base) in SOLID {
        let gap = base + 0.02;
        let disc = |x: f64| format!("at = [{x}, 20]\nradius = 10");
        for shapes in [
            vec![oblong(-1.0, 18.0, 9.0, 22.0), oblong(9.0 + gap, 18.0, 41.0, 22.0)],
            vec![oblong(gap, 16.0, 41.0, 24.0)],
            vec![disc(10.0 - gap / 2.0), disc(30.0 + gap / 2.0)],
        ] {
            assert_fought_out(&table(game, objective, figures, kind, &shapes));
        }
    }
}

#[test]
fn a_bridge_of_any_shape_that_touches_both_banks_is_crossed() {
    let drawn = "polygon = [[60, 33], [66, 33], [66, 39], [60, 39]]";
    for bridge in [
        "line = [[63, 34.5], [63, 37.5]]\nwidth = 3",
        "at = [63, 36]\nradius = 3",
        "polygon = [[58, 33.005], [61, 33.005], [67, 39], [64, 39]]",
    ] {
        assert_fought_out(&text("bridge-bank-to-bank").replace(drawn, bridge));
    }
}

#[test]
fn nobody_is_set_out_in_a_yard_with_no_way_out() {
    let yard = [
        oblong(11.0, -1.0, 12.0, 11.0),
        oblong(28.0, -1.0, 29.0, 11.0),
        oblong(12.0, 10.0, 28.0, 11.0),
    ];
    for (game, objective, kind, figures, _) in SOLID {
        assert_fought_out(&table(game, objective, figures, kind, &yard));
    }
}

#[test]
fn an_army_that_is_walled_off_is_refused_at_its_line_but_a_game_begun_so_still_opens() {
    for (game, objective, kind, figures, _) in SOLID {
        let barred = table(game, objective, figures, kind, &[oblong(-1.0, 18.0, 41.0, 22.0)]);
        let why = refusal(&barred);
        assert!(
            why.contains("Green's Unit would be walled off") && why.contains("[[side]]"),
            "{why}"
        );
        assert!(read_stored("test", &barred).is_ok());

        let placed = barred.replacen("'Unit'\nf", "'Unit'\nat = [20, 5]\nf", 1);
        setup(&placed.replacen("'Unit'\nf", "'Unit'\nat = [20, 35]\nf", 1));
    }
}

#[test]
fn armies_that_see_each_other_over_a_river_need_no_bridge() {
    setup(&table("ringmail", "rout", "archer = 4", "water", &[oblong(-1.0, 18.0, 41.0, 22.0)]));
}

#[test]
fn foot_go_through_a_gap_that_their_horse_cannot() {
    let wall = [oblong(-1.0, 19.0, 34.0, 20.0), oblong(35.1, 19.0, 41.0, 20.0)];
    assert_fought_out(&table("ringmail", "rout", "infantry = 8, cavalry = 2", "wall", &wall));
}

#[test]
fn nobody_sees_between_pieces_that_touch() {
    let inches = |x, y| Point::new(Measure::In.length(x), Measure::In.length(y));
    let disc = |x| format!("at = [{x}, 20]\nradius = 5");
    let hills = ("toy-soldiers", "last-man", "hill", "rifleman = 1", 0.0);
    for (game, objective, kind, figures, _) in SOLID.into_iter().chain([hills]) {
        let west = oblong(10.0, 15.0, 20.0, 20.0);
        for (shapes, sight) in [
            ([west.clone(), oblong(20.0, 15.0, 30.0, 20.0)], Sight::Hidden),
            ([west.clone(), oblong(20.005, 10.5, 30.0, 18.0)], Sight::Hidden),
            ([west.clone(), oblong(20.0, 20.0, 30.0, 25.0)], Sight::Hidden),
            ([west.clone(), disc(25)], Sight::Hidden),
            ([disc(15), disc(25)], Sight::Hidden),
            ([oblong(10.0, 15.0, 19.5, 20.0), oblong(20.5, 15.0, 30.0, 20.0)], Sight::Clear),
        ] {
            let setup = setup(&table(game, objective, figures, kind, &shapes));
            let look = (setup.book.sight)(&setup.file).unwrap();
            assert_eq!(look(inches(20.0, 5.0), inches(20.0, 35.0)), sight, "{game} {shapes:?}");
        }
    }
}

#[test]
fn nobody_fires_along_the_seam_between_two_hills() {
    let one_turn = text("seam-between-hills").replace("turn_limit = 6", "turn_limit = 1");
    for battle in battles(&one_turn) {
        assert!(battle.battle().outcome().unwrap().winners.is_empty());
    }
}

#[test]
fn a_zone_that_is_too_small_is_refused_at_its_line_but_a_game_begun_in_it_still_opens() {
    let others = [("toy-soldiers", "last-man", "", "rifleman = 3", 0.0)];
    for (game, objective, _, figures, _) in SOLID.into_iter().chain(others) {
        let cramped = table(game, objective, figures, "", &[])
            .replace("edge = 'south'", "zone = [[5, 5], [5.4, 5], [5.4, 5.4], [5, 5.4]]");
        let why = refusal(&cramped);
        assert!(why.contains("line 13: there is no room for Unit in Green's zone"), "{why}");
        assert!(read_stored("test", &cramped).is_ok());
    }
    assert!(refusal(&text("zone-too-small")).contains("| zone = "));
}

#[test]
fn the_computer_still_sets_out_a_unit_that_has_no_room_left_in_its_zone() {
    let others = [("toy-soldiers", "last-man", "", "rifleman = 3", 0.0)];
    for (game, objective, _, figures, _) in SOLID.into_iter().chain(others) {
        let cramped = table(game, objective, figures, "", &[])
            .replace("edge = 'south'", "zone = [[5, 5], [5.4, 5], [5.4, 5.4], [5, 5.4]]")
            .replace("turn_limit = 40", "turn_limit = 1");
        let setup = read_stored("test", &cramped).unwrap();
        for bot in [Bot::Random, Bot::Sergeant, Bot::Sentry, Bot::Bold] {
            assert_eq!(play_out(setup.clone(), &[bot; 2], 1).err(), None, "{game} {bot:?}");
        }
    }
}

#[test]
fn army_guys_sides_do_not_swap_zones_that_their_armies_would_not_fit() {
    let uneven = table("army-guy", "last-man", "rifleman = 1", "", &[])
        .replacen("rifleman = 1", "rifleman = 9", 1)
        .replace("edge = 'north'", "zone = [[20, 35], [21, 35], [21, 36], [20, 36]]")
        .replace("turn_limit = 40", "turn_limit = 1");
    for battle in battles(&uneven) {
        let events = battle.record().steps.iter().flat_map(|step| &step.events);
        let zone = &battle.setup().field.sides[0].zone;
        let placed = events.flat_map(|event| &event.changes).filter(|change| {
            matches!(change, crate::table::Change::Place { figure, at, .. } if figure.0 < 9 && zone.contains(*at))
        });
        assert_eq!(placed.count(), 9);
    }
}

fn teams(setup: &Setup) -> Vec<u8> {
    setup.field.sides.iter().map(|side| side.team.0).collect()
}

#[test]
fn teams_are_read_as_people_mean_them() {
    assert_eq!(teams(&setup(&text("empty-teams"))), [0, 1, 2]);
    for (one, other, allied) in [
        ("'Reds'", "'reds'", true),
        ("'Les Été'", "\" les  e\\u0301te\\u0301\"", true),
        ("1", "'1'", true),
        ("1", "1.0", true),
        ("' '", "' '", false),
        ("false", "false", false),
        ("'Reds'", "'Red'", false),
    ] {
        let text = text("team-case").replace("team = \"Reds\"", &format!("team = {one}"));
        let setup = setup(&text.replace("team = \"reds\"", &format!("team = {other}")));
        let stored = read_stored("test", &setup.file.to_toml()).unwrap();
        for setup in [setup, stored] {
            assert_eq!(setup.field.sides[1].team == SideId(0), allied, "{one} and {other}");
        }
    }
}

#[test]
fn a_stored_game_keeps_the_teams_and_names_that_it_began_with() {
    assert_eq!(teams(&read_stored("test", &text("empty-teams")).unwrap()), [0, 0, 2]);
    assert_eq!(teams(&read_stored("test", &text("team-case")).unwrap()), [0, 1, 2]);
    let alike = text("twin-names").replace("\"Green\"", "\"A\"").replace("\"Tan\"", "\"a\"");
    assert!(refusal(&alike).contains("two sides are called \"a\""));
    assert_eq!(read_stored("test", &alike).unwrap().field.units[1].name, "Squad");
}

#[test]
fn a_sides_units_that_share_a_name_are_numbered() {
    let names = |text: &str| -> Vec<_> {
        setup(text).field.units.iter().map(|unit| unit.name.clone()).collect()
    };
    assert_eq!(names(&text("twin-names")), ["Squad", "Squad #2", "Fox"]);
    let more = "[[side.unit]]\nname = 'FOX'\nfigures = { rifleman = 1 }\n\
                [[side.unit]]\nname = 'Fox #2'\nfigures = { rifleman = 1 }\n";
    assert_eq!(names(&(text("twin-names") + more))[2..], ["Fox", "FOX #3", "Fox #2"]);
    let long = names(&text("twin-names").replace("Squad", &"é".repeat(80)));
    assert_eq!(long[1], "é".repeat(77) + " #2");
}

#[test]
fn ts_9_a_wood_across_the_table_stops_long_shots_and_the_sergeant_goes_in() {
    let setup = read("test", &text("wood-and-houses")).unwrap();
    let [green, tan] = [8, 112].map(|y| Point::new(Length::cm(50), Length::cm(y)));
    let sight = (setup.book.sight)(&setup.file).unwrap();
    assert_eq!(sight(green, tan), Sight::Hidden);
    let report = crate::lab::simulate(&setup, &[Bot::Sergeant; 2], 50, 1).unwrap();
    assert_eq!(report.by_turn_limit, 0);
}
