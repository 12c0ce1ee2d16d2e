//! What a scenario file may say, and what its author is told when it is wrong.

use tinwar::{Bot, Scenario};

const SAMPLE: &str = include_str!("data/toy-soldiers.toml");

fn error(text: &str) -> String {
    Scenario::from_toml(text).err().expect("it should be refused").to_string()
}

#[test]
fn an_error_gives_its_line_and_its_cause() {
    // What to replace, with what, and what the message says. The fault is on the first line replaced.
    for (old, new, cause) in [
        ("format = 1", "format = 2", "format 2"),
        ("turn_limit = 30", "turnlimit = 30", "Did you mean \"turn_limit\"?"),
        ("turn_limit = 30", "turn_limit = 2.5", "whole number"),
        ("\"toy-soldiers\"", "\"toy soldiers\"", "Did you mean \"toy-soldiers\"?"),
        ("unit = \"cm\"", "unit = \"feet\"", "unknown unit of length"),
        ("width = 180", "width = 3001", "at most 30 m"),
        ("width = 180", "width = \"180\"", "should be a number"),
        ("depth = 120", "depth = nan", "more than 0"),
        ("kind = \"cone\"", "kind = \"cones\"", "Did you mean \"cone\"?"),
        ("at = [90, 60]", "at = [90, 600]", "off the table"),
        ("at = [90, 60]", "at = [90, 60, 0]", "two numbers"),
        ("kind = \"ditch\"", "kind = \"dich\"", "Did you mean \"ditch\"?"),
        ("radius = 9", "radios = 9", "Did you mean \"radius\"?"),
        ("radius = 9", "radius = -9", "more than 0"),
        ("[[20, 24], [36, 24], [36, 36]", "[[20, 24], [36, 36], [36, 24]", "crosses itself"),
        ("[[116, 44], [140, 44]]", "[[116, 44], [inf, 44]]", "nowhere near"),
        ("[[116, 44], [140, 44]]", "[[116, 44]]", "two different points"),
        ("edge = \"north\"", "edge = \"nort\"", "Did you mean \"north\"?"),
        ("name = \"Tan\"", "name = \"Green\"", "two sides are called"),
        ("name = \"Tan\"", "name = \"T\\u001b[31m\"", "on one line"),
        ("machine-gunner = 1", "machinegunner = 1", "Did you mean \"machine-gunner\"?"),
        ("rifleman = 5", "rifleman = 0", "has no figures"),
        ("rifleman = 5", "rifleman = -1", "whole number"),
        ("rifleman = 5", "rifleman = 2001", "at most 2,000 figures"),
        ("at = [55, 9]", "formation = \"line\"", "no formation"),
        ("[objective]", "[objective", "unclosed"),
    ] {
        let line = SAMPLE[..SAMPLE.find(old).unwrap()].split('\n').count();
        let message = error(&SAMPLE.replacen(old, new, 1));
        assert!(
            message.contains(&format!("line {line}:")) && message.contains(cause),
            "{new}: {message}"
        );
    }
}

#[test]
fn an_unknown_option_is_found_on_its_line() {
    let message = error(&format!("{SAMPLE}\n[rules]\nmovement = \"single\"\nhard_shot = true\n"));
    assert!(
        message.contains("| hard_shot = true") && message.contains("Did you mean \"hard_shots\"?"),
        "{message}"
    );
}

#[test]
fn each_limit_is_named() {
    let more = |entry: &str, times| format!("{SAMPLE}\n{}", entry.repeat(times));
    assert!(error(&more("# padding\n", 110_000)).contains("1 MiB"));
    assert!(
        error(&more("[[terrain]]\nkind = \"rock\"\nat = [1, 1]\nradius = 1\n", 985))
            .contains("1,000 terrain")
    );
    assert!(error(&more("[[side]]\nname = \"More\"\n", 15)).contains("16 sides"));
}

#[test]
fn a_table_in_inches_with_zones_and_a_closed_polygon_plays() {
    let scenario = Scenario::from_toml(
        r#"
        format = 1.0
        name = "Corners"
        rulebook = "Toy-Soldiers"
        table = { unit = "IN", width = 36, depth = 24.5 }
        objective = { kind = "Last-Man" }
        terrain = [{ kind = "Hill", polygon = [[15, 10], [15, 14], [21, 14], [21, 10], [15, 10]] }]
        side = [
            { name = "A", zone = [[0, 0], [10, 0], [0, 10]], unit = [{ name = "a", figures = { rifleman = 4 } }] },
            { name = "B", zone = [[36, 24], [26, 24], [36, 14]], unit = [{ name = "b", figures = { rifleman = 4 } }] },
        ]
        "#,
    );
    let report = scenario.unwrap().simulate(&[Bot::Sergeant], 20, 1).unwrap();
    assert!(report.sides.iter().all(|side| side.wins > 0), "{report:?}");
}

#[test]
fn allies_share_their_wins_and_the_battles_still_add_up() {
    let text = include_str!("../scenarios/four-corners.toml");
    let text = text.replace("edge = \"south\"", "edge = \"south\"\nteam = \"us\"");
    let text = text.replace("edge = \"north\"", "edge = \"north\"\nteam = \"us\"");
    let report = Scenario::from_toml(&text).unwrap().simulate(&[Bot::Sergeant], 10, 1).unwrap();
    let [green, _, blue, _] = report.sides.as_slice() else { panic!("there are four sides") };
    assert!(green.wins > 0 && blue.wins == 0 && blue.team_wins == green.wins);
    assert_eq!(report.sides.iter().map(|side| side.wins).sum::<u64>() + report.draws, 10);
}
