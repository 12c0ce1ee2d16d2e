//! The commands, run as a script would run them.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

const SAMPLE: &str = "tests/data/toy-soldiers.toml";

fn run(arguments: &[&str]) -> (Option<i32>, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_tinwar")).args(arguments).output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn output(arguments: &[&str]) -> String {
    let (code, output, errors) = run(arguments);
    assert_eq!(code, Some(0), "{arguments:?}: {errors}");
    output
}

fn parsed(arguments: &[&str]) -> Value {
    serde_json::from_str(&output(arguments)).unwrap()
}

#[track_caller]
fn assert_refused(arguments: &[&str], cause: &str) {
    let (code, output, errors) = run(arguments);
    assert!(
        matches!(code, Some(1 | 2)) && output.is_empty(),
        "{arguments:?} gave {code:?}: {errors}"
    );
    assert!(errors.contains(cause), "{arguments:?} said: {errors}");
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn odds_match_the_cases_worked_out_apart() {
    for line in include_str!("data/odds.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let question = case["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        let mut odds =
            parsed(&["odds"].into_iter().chain(question).chain(["--json"]).collect::<Vec<_>>());
        for outcome in odds["outcomes"].as_array_mut().unwrap() {
            let p = outcome.as_object_mut().unwrap().remove("p").unwrap().as_f64().unwrap();
            let (above, below) = outcome["exact"].as_str().unwrap().split_once('/').unwrap();
            assert!(
                (p - above.parse::<f64>().unwrap() / below.parse::<f64>().unwrap()).abs() < 1e-15
            );
        }
        let sorted = |outcomes: &Value| {
            outcomes
                .as_array()
                .unwrap()
                .iter()
                .map(Value::to_string)
                .collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(sorted(&odds["outcomes"]), sorted(&case["outcomes"]), "{}", case["args"]);
    }
}

#[test]
fn certainty_is_one_over_one() {
    let odds =
        parsed(&words("odds toy-soldiers shoot --figures Rifleman=2 --rule to_hit=1 --json"));
    assert_eq!(odds["outcomes"], json!([{"hits": 2, "p": 1.0, "exact": "1/1"}]));
}

#[test]
fn odds_read_a_game_in_any_case() {
    let ask = |game| output(&["odds", game, "melee", "--a", "2", "--b", "1"]);
    assert_eq!(ask("Small-Wars"), ask("small-wars"));
}

#[test]
fn odds_are_drawn_as_bars_and_written_as_csv() {
    let coins = words("odds toy-soldiers shoot --figures rifleman=2");
    let text = output(&coins);
    assert!(text.contains("At least one hit: 75% (3/4)") && text.contains("1.00 on average"));
    let bars: Vec<_> = text.lines().map(|line| line.matches('█').count()).collect();
    assert!(bars.ends_with(&[12, 24, 12]), "{text}");

    let sheet = "hits,p,numerator,denominator\n0,0.25,1,4\n1,0.5,1,2\n2,0.25,1,4\n";
    assert_eq!(output(&[&coins[..], &["--csv"]].concat()), sheet);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("odds.csv");
    assert_eq!(output(&[&coins[..], &["--csv", file.to_str().unwrap()]].concat()), text);
    assert_eq!(fs::read_to_string(file).unwrap(), sheet);
    assert_eq!(
        output(&words("odds ringmail melee --attacker cavalry --defender infantry --csv")),
        "removed,p,numerator,denominator\ndefender,1.0,1,1\n"
    );
}

#[test]
fn a_pack_is_printed_for_every_scenario_or_for_a_game() {
    for scenario in parsed(&["scenarios", "--json"]).as_array().unwrap() {
        let pack = output(&["print", scenario["id"].as_str().unwrap()]);
        for part in ["size: 210mm 297mm", "Quick reference", "Setting up", "Rosters", "To cut out"]
        {
            assert!(pack.contains(part), "{scenario} has no {part}");
        }
    }
    let pack = output(&words("print Ringmail --paper Letter --only campaign --rule prize=9"));
    assert!(pack.contains("size: 215.9mm 279.4mm") && pack.contains("prize pays 9 more"));
    assert!(!pack.contains("Quick reference"));
}

#[test]
fn every_listed_scenario_passes_its_check() {
    let scenarios = parsed(&["scenarios", "--json"]);
    assert!(scenarios.as_array().unwrap().len() >= 4);
    let listed = output(&["scenarios"]);
    for (scenario, line) in scenarios.as_array().unwrap().iter().zip(listed.lines()) {
        let columns: Vec<_> = line.split_whitespace().take(2).collect();
        assert_eq!(json!(columns), json!([scenario["id"], scenario["rulebook"]]));
        assert!(
            output(&["check", scenario["id"].as_str().unwrap()])
                .starts_with(scenario["name"].as_str().unwrap())
        );
        assert!(output(&["rules", scenario["rulebook"].as_str().unwrap()]).contains("**Ruling:**"));
    }
}

#[test]
fn the_rules_list_each_option_with_its_default() {
    let rules = output(&words("rules Toy-Soldiers --rule double_move=25"));
    let page = include_str!("../docs/rules/toy-soldiers.md");
    assert!(page.split("\n\n").all(|passage| rules.contains(passage) != passage.contains(".svg")));
    for row in [
        "| `movement` | `double` |",
        "| `friendly_blast` | `true` |",
        "| `double_move` | `30` (now `25`) |",
    ] {
        assert!(rules.contains(row), "{row}");
    }
}

#[test]
fn a_replay_tells_what_the_battle_told() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("battle.json");
    let file = file.to_str().unwrap();
    let story =
        output(&["battle", SAMPLE, "--seed", "3", "--bots", "random,sergeant", "--save", file]);
    assert!(
        story.starts_with("The Cone in the Orchard: Green against Tan\n")
            && story.contains("\nTurn 2\n")
    );
    assert_eq!(output(&["replay", file]), story);
    assert_eq!(output(&["battle", SAMPLE, "--seed", "3", "--bots", "random,sergeant"]), story);
    assert_ne!(output(&["battle", SAMPLE, "--seed", "4", "--bots", "random,sergeant"]), story);

    let save = fs::read_to_string(file).unwrap();
    let damaged = [
        (save[..save.len() / 2].into(), "cut short"),
        (save.replacen("\"format\":2", "\"format\":3", 1), "format 3"),
        (save.replace("\"steps\"", "\"stops\""), "damaged"),
        ("{\"a\": 1}".into(), "not a saved game"),
    ];
    for (text, cause) in damaged {
        fs::write(file, text).unwrap();
        assert_refused(&["replay", file], cause);
    }
}

#[test]
fn a_simulation_adds_up_and_is_the_same_on_any_number_of_threads() {
    let sim = |threads| {
        output(&["sim", SAMPLE, "--battles", "60", "--seed", "9", "--json", "--threads", threads])
    };
    assert_eq!(sim("1"), sim("3"));
    let report: Value = serde_json::from_str(&sim("2")).unwrap();
    let number = |value: &Value| value.as_f64().unwrap();
    let (green, tan) = (&report["sides"][0], &report["sides"][1]);
    assert_eq!(
        [&report["battles"], &report["seed"], &tan["name"], &tan["bot"]],
        [&json!(60), &json!(9), &json!("Tan"), &json!("sergeant")]
    );
    assert_eq!(number(&green["wins"]) + number(&tan["wins"]) + number(&report["draws"]), 60.0);
    assert_eq!(number(&green["win_rate"]), number(&green["wins"]) / 60.0);
    assert!(
        (number(&green["ci95"][0])..number(&green["ci95"][1]))
            .contains(&number(&green["win_rate"]))
    );
    assert!(
        number(&report["decisions"]) > number(&report["mean_turns"]) * 60.0
            && report["by_turn_limit"].is_u64()
    );
}

#[test]
fn bad_input_names_its_cause() {
    for (line, cause) in [
        ("check first-skirmsh", "Did you mean \"first-skirmish\"?"),
        ("check missing.toml", "cannot read missing.toml"),
        ("check first-skirmish --rule hardshots=true", "Did you mean \"hard_shots\"?"),
        ("check first-skirmish --rule hard_shots=maybe", "true or false"),
        ("check first-skirmish --rule move=NaN", "move is a number from 0 to 1000"),
        ("check first-skirmish --rule hard_shots", "key=value"),
        ("check first-skirmish --rule turn_limit=5", "--set turn_limit=N"),
        ("battle first-skirmish --bots sargeant", "Did you mean \"sergeant\"?"),
        ("battle first-skirmish --bots random,random,random", "2 sides"),
        ("battle first-skirmish --save no/such/folder.json", "cannot save"),
        ("sim first-skirmish --battles 0", "--battles"),
        ("print fireteams --paper a3", "unknown paper"),
        ("print fireteams --only roster", "Did you mean \"rosters\"?"),
        ("print fireteams --only campaign", "Army Guy has no campaigns"),
        ("rules chess", "unknown game"),
        ("odds toy-soldiers shoot", "--figures"),
        ("odds toy-soldiers shoot --figures rifelman=4", "Did you mean \"rifleman\"?"),
        ("odds toy-soldiers shoot --figures rifleman=99999999999", "100 at most"),
        ("odds toy-soldiers shoot --figures rifleman=1 --cover hill", "unknown cover"),
        ("odds toy-soldiers blast --under -1", "--under is a whole number"),
        ("odds toy-soldiers melee --a 31 --b 1", "from 1 to 30"),
        ("odds toy-soldiers melee --a 1 --b 31 --to-finish", "from 1 to 30"),
        ("odds small-wars melee --a 31 --b 1", "from 1 to 30"),
        ("odds small-wars melee --a 3 --b 1 --csv no/such/folder.csv", "cannot save"),
        ("odds small-wars melee --a 3 --b 1 --csv --json", "--csv needs a file"),
        ("odds army-guy shoot --weapon pistol --range 12.01", "out of range"),
        ("odds army-guy shoot --weapon rifle --moved 8.5", "further than 8 in"),
        ("odds army-guy shoot --weapon rifle --moved 4in", "with no unit"),
        ("odds army-guy shoot --weapon rifle --cover halve", "Did you mean \"half\"?"),
        ("check four-corners --rule chance_encounter=true", "two sides"),
    ] {
        assert_refused(&words(line), cause);
    }
}

#[test]
fn a_scenario_reads_alike_however_it_was_saved() {
    let text = fs::read_to_string(SAMPLE).unwrap().replace("Tan", "Équipe 緑");
    let notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let shouted = text
        .replace("forest", "FOREST")
        .replace("rifleman = 5", "Rifleman = 5.0")
        .replace("\"cm\"", "\"CM\"");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("scenario.toml");
    let story = |bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        output(&["battle", file.to_str().unwrap(), "--seed", "1"])
    };
    let clean = story(text.as_bytes());
    assert!(clean.contains("Équipe 緑's First squad"));
    for bytes in [
        notepad.as_bytes(),
        shouted.as_bytes(),
        &notepad.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    ] {
        assert_eq!(story(bytes), clean);
    }
    fs::write(&file, b"name = \"\xc9quipe\"").unwrap();
    assert_refused(&["check", file.to_str().unwrap()], "save it as UTF-8");
    fs::write(&file, text.replace("turn_limit = 30", "turn_limit = 0")).unwrap();
    assert_refused(&["sim", file.to_str().unwrap()], "for people only");
}

#[test]
fn a_new_table_has_the_size_and_toys_asked_for_and_can_be_played() {
    let asked = words("new army-guy --size 150x90CM --toys rifleman=9,officer=1 --toys rifleman=4");
    let made = |seed| output(&[&asked[..], &["--seed", seed]].concat());
    assert!(made("7") == made("7") && made("7") != made("8"));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    let saving = [&asked[..], &["--seed", "7", "--out", path.to_str().unwrap()]].concat();
    output(&saving);
    assert_refused(&saving, "is there already");
    assert_eq!(fs::read_to_string(&path).unwrap(), made("7"));
    let report = output(&["check", path.to_str().unwrap()]);
    for line in ["150 cm by 90 cm", "Green: 10 figures in 2 units", "Tan: 4 figures in 1 unit"] {
        assert!(report.contains(line), "{report}");
    }
    output(&["battle", path.to_str().unwrap(), "--seed", "1"]);
}

#[test]
fn a_new_table_that_cannot_be_made_is_refused_with_the_cause() {
    for (line, cause) in [
        ("new ringmail --size 6ft", "such as 120x90cm"),
        ("new ringmail --size 6x6ft", "unknown unit of length"),
        ("new ringmail --size 20x72", "at least 43 in by 28 in"),
        ("new ringmail --size 72x9999", "at most 30 m"),
        ("new ringmail --toys archr=3", "Did you mean \"archer\"?"),
        ("new ringmail --toys archer=0", "at least one toy"),
        ("new ringmail --toys engine=2", "engines cannot fight alone"),
        ("new toy-soldiers --toys rifleman=60000", "at most 2,000 figures"),
    ] {
        assert_refused(&words(line), cause);
    }
}

#[test]
fn every_command_has_an_example_and_is_completed_by_the_shell() {
    let (help, script) = (output(&["--help"]), output(&["completions", "bash"]));
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let listed = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let commands: Vec<_> =
        listed.map(|line| words(line.trim())[0]).filter(|&it| it != "help").collect();
    assert!(commands.contains(&"serve") && commands.contains(&"rules"), "{commands:?}");
    for command in commands {
        assert!(
            output(&[command, "--help"]).contains(&format!("\n  tinwar {command} ")),
            "{command}"
        );
        assert!(script.contains(&format!("tinwar,{command})")), "{command}");
    }
    assert!(script.contains("--in-cover"));
}
