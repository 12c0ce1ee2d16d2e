//! What a scenario file may say, and what its author is told when it is wrong.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tinwar::{Bot, Game, Scenario};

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
        ("format = 1", "format = \"1\"", "no quotes"),
        ("width = 180", "width = 180,5", "with a point"),
        ("width = 180", "width = 180 cm", "no unit after it"),
        ("width = 180", "width: 180", "equals sign"),
        ("radius = 9", "radius = .5", "digit before its point"),
        ("name = \"Tan\"", "name = Tan", "words go in quotes"),
        ("name = \"Tan\"", "name = \"Tan\\Sand\"", "backslash twice"),
        ("[objective]", "// The cone\n[objective]", "begins with #"),
        ("width = 180", "width = -180", "more than 0"),
        ("at = [55, 9]", "at = [nan, 9]", "nowhere near"),
        ("at = [55, 9]", "at = [55, -1]", "off the table"),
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

/// The story of a few decisions.
fn opening(text: &str) -> Result<String, String> {
    let mut game = Game::new(&Scenario::from_toml(text).map_err(|error| error.to_string())?, 1);
    for _ in 0..3 {
        let Some(&side) = game.waiting().first() else { break };
        game.let_computer_act(side, Bot::Random).unwrap();
    }
    Ok(game.story())
}

#[test]
fn a_scenario_reads_the_same_however_it_was_saved_or_pasted() {
    let clean = SAMPLE.replace("\"Green\"", "\"Zoë’s 緑\"");
    let story = opening(&clean).unwrap();
    assert!(story.contains("Zoë’s 緑 against Tan"));
    for typed in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r"),
        clean.replace("’s ", "’s\u{a0}"),
        clean.replace(" = ", "\u{a0}=\u{3000}"),
        clean.replace("= \"", "= “").replace('"', "”"),
        format!("```toml\n{clean}```\n"),
    ] {
        assert_eq!(opening(&typed).as_ref(), Ok(&story), "{typed:.200}");
        let line = typed[..typed.find("radius").unwrap()].replace("\r\n", "\n");
        let line = format!("line {}:", line.split(['\n', '\r']).count());
        assert!(error(&typed.replacen("radius", "radios", 1)).contains(&line), "{typed:.200}");
    }
}

#[test]
fn a_file_of_another_sort_is_named() {
    for (text, cause) in [
        (" \n", "is empty"),
        ("{\\rtf1\\ansi format = 1}", "rich text"),
        ("<!DOCTYPE html>", "web page"),
        ("{\"tinwar\":\"game\"}", "a saved game"),
        ("f\0o\0r\0m\0a\0t\0", "Save it as UTF-8"),
        ("format = 1\n[side]\nname = \"A\"", "line 2: this heading needs double brackets"),
        ("format = 1\n[rules]\nhard_shots = True", "line 3: write true or false"),
    ] {
        assert!(error(text).contains(cause), "{}", error(text));
    }
}

#[test]
fn figures_inside_a_wall_are_found_on_their_line() {
    for (game, figure, objective, terrain) in [
        ("toy-soldiers", "rifleman", "last-man", "wall"),
        ("small-wars", "infantry", "half-losses", "wall"),
        ("army-guy", "rifleman", "last-man", "wall"),
        ("army-guy", "rifleman", "last-man", "block"),
        ("ringmail", "infantry", "rout", "wall"),
        ("ringmail", "infantry", "rout", "building"),
    ] {
        let unit =
            |y| format!("[{{ name = 'Men', figures = {{ {figure} = 4 }}, at = [30, {y}] }}]");
        let scenario = |y| {
            format!(
                "format = 1
                name = 'Walled'
                rulebook = '{game}'
                table = {{ unit = 'in', width = 60, depth = 60 }}
                objective = {{ kind = '{objective}' }}
                terrain = [{{ kind = '{terrain}', line = [[20, 10], [40, 10]], width = 2 }}]
                side = [{{ name = 'A', edge = 'north', unit = {} }},
                        {{ name = 'B', edge = 'south', unit = {} }}]",
                unit(50),
                unit(y)
            )
        };
        assert!(Scenario::from_toml(&scenario(6)).is_ok(), "{game}");
        let message = error(&scenario(10));
        assert!(
            message.contains(&format!("line 8: Men would be inside a {terrain}.")),
            "{message}"
        );
    }
}

const SAMPLES: [&str; 5] = [
    SAMPLE,
    include_str!("data/army-guy.toml"),
    include_str!("data/small-wars.toml"),
    include_str!("data/ringmail.toml"),
    include_str!("../scenarios/castle-siege.toml"),
];

const ODD_WORDS: [&str; 16] = [
    "",
    "0",
    "1",
    "-1",
    "0.0001",
    "29",
    "1100",
    "1e300",
    "nan",
    "-inf",
    "18446744073709551616",
    "[]",
    "\"\"",
    "\u{1b}[2J",
    "wall",
    "gate",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Numbers are picked most often, since they get furthest in.
    #[test]
    fn a_mangled_scenario_plays_or_is_refused_in_plain_text(
        sample in select(&SAMPLES[..]),
        slips in prop::collection::vec((any::<Index>(), prop::bool::weighted(0.8), select(&ODD_WORDS[..])), 1..3),
    ) {
        let mut text = sample.to_owned();
        for (which, is_number, odd) in slips {
            let fits = |letter: char| if is_number { letter.is_ascii_digit() || letter == '.' } else { !letter.is_whitespace() };
            let starts: Vec<_> = text.match_indices(fits).map(|(at, _)| at).filter(|&at| !text[..at].ends_with(fits)).collect();
            let start = *which.get(&starts);
            let end = text[start..].find(|letter| !fits(letter)).map_or(text.len(), |length| start + length);
            text.replace_range(start..end, odd);
        }
        if let Err(message) = opening(&text) {
            prop_assert!(message.starts_with("scenario") && !message.contains('\u{1b}'), "{message}");
            prop_assert!(message.contains(", line ") || message.contains("is missing"), "{message}");
        }
    }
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
