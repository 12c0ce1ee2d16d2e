//! The lab and house rules, on the command line.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

/// A folder to run commands in. `~` in a command stands for a space within an argument.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tinwar"));
        command.current_dir(&self.0).args(line.split(' ').map(|word| word.replace('~', " ")));
        command
    }

    fn run(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{line} --json"))).unwrap()
    }

    #[track_caller]
    fn assert_refused(&self, line: &str, cause: &str) {
        let output = self.command(line).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(matches!(output.status.code(), Some(1 | 2)), "{line}: {errors}");
        assert!(errors.contains(cause) && output.stdout.is_empty(), "{line}: {errors}");
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn rows(&self, name: &str) -> Vec<csv::StringRecord> {
        let mut reader = csv::Reader::from_path(self.0.path().join(name)).unwrap();
        reader.records().map(Result::unwrap).collect()
    }
}

fn total(list: &Value, field: &str) -> f64 {
    list.as_array().unwrap().iter().map(|item| item[field].as_f64().unwrap()).sum()
}

#[test]
fn the_csv_adds_up_to_the_report_and_each_row_can_be_played_again() {
    let folder = Folder::new();
    let report = folder.json("sim crossroads-cone --battles 40 --csv rows.csv --threads 3");
    let rows = folder.rows("rows.csv");
    let count = |column, text| rows.iter().filter(|row| &row[column] == text).count();
    let sum =
        |column: usize| rows.iter().map(|row| row[column].parse::<f64>().unwrap()).sum::<f64>();
    assert!(rows.iter().map(|row| row[0].parse::<u32>().unwrap()).eq(1..=40));
    assert_eq!(report["sides"][0]["wins"], count(2, "Green"));
    for ending in report["endings"].as_array().unwrap() {
        assert_eq!(ending["battles"], count(3, ending["ending"].as_str().unwrap()));
    }
    assert_eq!(
        [total(&report["endings"], "battles"), total(&report["lengths"], "battles")],
        [40.0; 2]
    );
    assert_eq!(report["mean_turns"], sum(4) / 40.0);
    assert_eq!(
        report["first_move"]["wins"]["count"],
        rows.iter().filter(|row| row[2] == row[5]).count()
    );
    assert_eq!((total(&report["units"], "mean_lost") * 40.0).round(), sum(7) + sum(8));

    for row in &rows[..6] {
        assert!(row[1].len() <= 15);
        let story = folder.run(&format!("battle crossroads-cone --seed {}", &row[1]));
        let last = story.lines().last().unwrap();
        assert!(last.starts_with(&format!("{} wins", &row[2])), "{last}");
        assert_eq!(last.contains("cone home"), &row[3] == "objective", "{last}");
    }
    let text = folder.run("sim crossroads-cone --battles 40");
    assert!(
        text.contains(&format!("--seed {}", &rows[0][1])) && text.contains("Where figures fell")
    );
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let folder = Folder::new();
    let scenario = include_str!("../scenarios/first-skirmish.toml");
    folder.write("odd.toml", &scenario.replace("\"Green\"", "'=1+1,\"x\"'").replace("Tan", "007"));
    folder.run("sim odd.toml --battles 12 --csv rows.csv");
    let mut names: Vec<_> = folder.rows("rows.csv").iter().map(|row| row[5].to_owned()).collect();
    names.sort();
    names.dedup();
    assert_eq!(names, ["'007", "'=1+1,\"x\""]);
}

#[test]
fn wide_letters_and_accents_keep_the_columns_straight() {
    let folder = Folder::new();
    let scenario = include_str!("../scenarios/first-skirmish.toml");
    folder.write("wide.toml", &scenario.replace("Green", "緑の軍").replace("Tan", "Ze\u{301}ro"));
    folder.write("plain.toml", &scenario.replace("Green", "Grüner").replace("Tan", "Zero"));
    for line in ["sim {} --battles 4", "compare {} --battles 4 --with to_hit=5"] {
        let [wide, plain] =
            ["wide.toml", "plain.toml"].map(|it| folder.run(&line.replace("{}", it)));
        // Each of the three letters fills two cells, and the accent none.
        assert_eq!(wide.replace("緑の軍", "Grüner").replace('\u{301}', ""), plain);
    }
}

#[test]
fn compare_pairs_the_battles_that_sim_would_play() {
    let folder = Folder::new();
    let found = folder.json("compare first-skirmish --battles 400 --with Able~squad=10 --side tan");
    folder.run("sim first-skirmish --battles 400 --csv before.csv");
    folder.run("sim first-skirmish --battles 400 --csv after.csv --set Able~squad=10");
    let [before, after] = ["before.csv", "after.csv"]
        .map(|name| folder.rows(name).iter().filter(|row| &row[2] == "Tan").count() as f64);
    let wins = &found["differences"][0];
    assert_eq!([&wins["before"], &wins["after"]], [&json!(before / 400.0), &json!(after / 400.0)]);
    assert!(found["verdict"].as_str().unwrap().starts_with("The change hurts Tan."));

    // There is no mortar on this table, so the same seeds give the same battles.
    let same = folder.run("compare first-skirmish --battles 30 --with blast_width=20");
    assert_eq!(same.to_lowercase().matches("no detectable difference").count(), 6, "{same}");
    assert_eq!(same.matches("+0.00 to +0.00").count(), 3, "{same}");
}

#[test]
fn a_longer_turn_limit_removes_draws_and_helps_neither_side() {
    for side in ["Green", "Tan"] {
        let line = "compare first-skirmish --set turn_limit=2 --with turn_limit=20 --battles 1000";
        let found = Folder::new().json(&format!("{line} --side {side}"));
        let verdict = found["verdict"].as_str().unwrap();
        assert!(
            verdict.starts_with("No detectable") && verdict.contains("Draws fell"),
            "{verdict}"
        );
    }
}

#[test]
fn a_sweep_is_a_sim_at_each_value_on_any_number_of_threads() {
    let folder = Folder::new();
    let line = "sweep first-skirmish --vary Able~squad --from 2 --to 10 --step 4 --battles 80";
    let swept = folder.json(&format!("{line} --threads 1"));
    assert_eq!(swept, folder.json(&format!("{line} --threads 3")));
    let trials = swept["trials"].as_array().unwrap();
    assert!(trials.iter().map(|trial| trial["value"].as_f64().unwrap()).eq([2.0, 6.0, 10.0]));
    let sim = folder.json("sim first-skirmish --battles 80 --set Able~squad=6");
    assert_eq!(trials[1]["share"]["count"], sim["sides"][0]["wins"]);
    assert!(swept["verdict"].as_str().unwrap().starts_with("It matters."));
}

#[test]
fn balance_writes_out_a_scenario_with_the_handicap() {
    let folder = Folder::new();
    let found = folder
        .json("balance first-skirmish --vary Able~squad --target 85 --battles 80 --out easy.toml");
    let men = found["best"]["value"].as_f64().unwrap();
    assert!(men > 5.0, "{found}");
    assert_eq!(found["met"], false, "80 battles cannot show it to within five points");
    assert!(folder.run("check easy.toml").contains(&format!("Green: {} figures", men + 5.0)));

    let futile = folder.json("balance first-skirmish --vary blast_bonus --target 95 --battles 30");
    assert_eq!(futile["met"], false);
    assert!(futile["verdict"].as_str().unwrap().starts_with("No value that was tried gives 95%"));

    let coarse = folder.json(
        "balance first-skirmish --vary Able~squad --to 25 --step 20 --target 80% --battles 60",
    );
    assert!(coarse["verdict"].as_str().unwrap().contains("from 5 to 25 goes past"), "{coarse}");
}

#[test]
fn balance_undoes_a_lopsided_change_in_either_direction() {
    // With no hill to hide behind, one man more or less is worth about 15 points.
    let folder = Folder::new();
    let scenario = include_str!("../scenarios/first-skirmish.toml");
    folder.write("open.toml", &scenario.replace("\"hill\"", "\"road\""));
    for size in [1, 11] {
        let found = folder.json(&format!(
            "balance open.toml --set Able~squad={size} --vary Able~squad --battles 150"
        ));
        // The table is the same from both ends, and Tan's squads have five men.
        assert_eq!(found["best"]["value"], 5.0, "{}", found["verdict"]);
    }
}

#[test]
fn saved_house_rules_work_wherever_a_rule_does() {
    let folder = Folder::new();
    let saved = folder.run("rules toy-soldiers --rule to_hit=6 --save club.toml --name Club~night");
    assert_eq!(saved, "Saved 1 house rule as \"Club night\", in club.toml.\n");
    let shot = "odds toy-soldiers shoot --figures rifleman=1 --rules club.toml";
    assert_eq!(folder.json(shot)["outcomes"][1]["exact"], "1/6");
    assert_eq!(folder.json(&format!("{shot} --rule to_hit=5"))["outcomes"][1]["exact"], "1/3");
    for line in
        ["battle first-skirmish --seed 1", "sim first-skirmish --battles 3", "rules toy-soldiers"]
    {
        let with_file = folder.run(&format!("{line} --rules club.toml"));
        assert_eq!(with_file, folder.run(&format!("{line} --rule to_hit=6")));
        assert_ne!(with_file, folder.run(line));
    }
    let compare = |change| folder.json(&format!("compare first-skirmish --battles 3 {change}"));
    assert_eq!(compare("--with-rules club.toml"), compare("--with to_hit=6"));
    folder
        .assert_refused("check fireteams --rules club.toml", "are for toy-soldiers, not army-guy");
}

#[test]
fn a_bad_question_names_its_cause() {
    let folder = Folder::new();
    folder.write("typo.toml", "name = \"A\"\nrulebook = \"toy-soldiers\"\n[rules]\ntohit = 3\n");
    for (line, cause) in [
        ("check first-skirmish --rules typo.toml", "typo.toml, line 4: unknown option"),
        ("check first-skirmish --rules none.toml", "cannot read none.toml"),
        ("rules toy-soldiers --rule to_hit=99 --save x.toml", "from 1 to 12"),
        ("sim first-skirmish --csv no/such/folder.csv", "cannot save"),
        ("sim first-skirmish --set turn_limit=0", "from 1 to 1000"),
        ("compare first-skirmish", "nothing to compare"),
        ("compare first-skirmish --with to_hit=3 --side Blue", "unknown side"),
        ("sweep first-skirmish --vary tohit", "Did you mean \"to_hit\"?"),
        ("sweep first-skirmish --vary hard_shots", "not a number"),
        ("sweep first-skirmish --vary move --from 9 --to 3", "must rise"),
        ("sweep first-skirmish --vary move --step 0", "The step is"),
        ("sweep first-skirmish --vary move --step NaN", "The step is"),
        ("sweep first-skirmish --vary move --step 0.01", "at most 50 values"),
        ("sweep first-skirmish --vary to_hit --from -1", "from 1 to 12"),
        ("balance first-skirmish --vary to_hit --target 100", "1 to 99"),
    ] {
        folder.assert_refused(line, cause);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_reports_what_was_played() {
    use std::io::Read;
    use std::process::Stdio;

    let folder = Folder::new();
    let mut sim = folder.command("sim first-skirmish --bots random --set turn_limit=1 --battles 100000000 --csv /dev/stderr --json");
    let mut sim = sim.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // Rows come out while it plays.
    sim.stderr.as_mut().unwrap().read_exact(&mut [0; 1_000]).unwrap();
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", sim.id())])
            .status()
            .unwrap()
            .success()
    );
    let output = sim.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &report["stopped"]), (Some(130), &json!(true)));

    let played = &report["battles"];
    let whole = folder
        .json(&format!("sim first-skirmish --bots random --set turn_limit=1 --battles {played}"));
    assert_eq!([&report["sides"], &report["decisions"]], [&whole["sides"], &whole["decisions"]]);
}

#[test]
fn a_copy_of_the_commonest_figure_is_worth_one_and_a_tougher_one_more() {
    let folder = Folder::new();
    let toy = |kind, more| format!("[[troop]]\nkind = \"{kind}\"\nlike = \"infantry\"\n{more}\n");
    let toys = toy("twin", "") + &toy("ogre", "lives = 3");
    folder.write("toys.toml", &format!("format = 1\nrulebook = \"ringmail\"\n{toys}"));
    let price =
        |kind| folder.json(&format!("price first-joust {kind} --troops toys.toml --battles 1000"));
    let (twin, ogre) = (price("twin"), price("OGRE"));
    let number = |it: &Value| it.as_f64().unwrap();
    assert_eq!((&ogre["kind"], &ogre["against"]), (&json!("ogre"), &json!("infantry")));
    assert!(number(&twin["ci95"][0]) <= 1.0 && 1.0 <= number(&twin["ci95"][1]), "{twin}");
    assert!(number(&ogre["ci95"][0]) > number(&twin["ci95"][1]), "{ogre}");
    folder.assert_refused("price first-joust cavlary", "cavalry");
}

#[test]
fn a_box_is_split_with_no_toy_lost_and_a_head_start_gives_more() {
    let folder = Folder::new();
    let split = |target| {
        folder.json(&format!(
            "fair ringmail --toys infantry=7,cavalry=3,archer=2 --battles 200 --target {target}"
        ))
    };
    let (even, easy) = (split("50 --out even.toml"), split("80%"));
    for found in [&even, &easy] {
        let count = |side: usize, kind| found["armies"][side][kind].as_u64().unwrap_or(0);
        assert_eq!(
            ["infantry", "cavalry", "archer"].map(|it| count(0, it) + count(1, it)),
            [7, 3, 2]
        );
    }
    let report = folder.json("sim even.toml --battles 200 --seed 7");
    assert!((0.36..0.62).contains(&report["sides"][0]["win_rate"].as_f64().unwrap()), "{report}");
    assert!(easy["share"]["rate"].as_f64().unwrap() > 0.68, "{easy}");
    folder.assert_refused("fair ringmail --toys infantry=1", "at least two toys");
    folder.assert_refused("fair small-wars --toys artillery=4", "at least two toys");
    folder.assert_refused("fair ringmail --toys infantry=4 --target 120", "5 to 95");
}

#[test]
fn a_saved_battle_is_reviewed_alike_on_any_number_of_threads() {
    let folder = Folder::new();
    folder.run("battle first-joust --bots recruit,sergeant --seed 2 --save joust.json");
    let review = folder.json("review joust.json --threads 1");
    assert_eq!(review, folder.json("review joust.json --threads 2"));
    for turn in review["chances"].as_array().unwrap() {
        let sum: f64 =
            turn["sides"].as_array().unwrap().iter().map(|it| it.as_f64().unwrap()).sum();
        assert!((sum - 1.0).abs() < 0.002, "{turn}");
    }
    assert!(folder.run("review joust.json").contains("Chances of winning"));
}
