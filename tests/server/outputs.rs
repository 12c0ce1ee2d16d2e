//! The files that commands write, and those that they must not write over.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

use crate::harness::fixture;

/// Each command that writes a file, and the extension of the files that it may replace unasked.
const WRITERS: [(&str, Option<&str>); 10] = [
    ("battle first-skirmish --seed 1 --save", None),
    ("branch saved.json --turn 2 --commanders person,person --save", None),
    ("export saved.json --out", None),
    ("new toy-soldiers --seed 1 --out", None),
    ("rules toy-soldiers --name Club --save", None),
    ("balance first-skirmish --vary to_hit --from 4 --to 5 --battles 2 --out", None),
    ("sim first-skirmish --battles 2 --csv", Some("csv")),
    ("odds toy-soldiers melee --a 1 --b 1 --csv", Some("csv")),
    ("print first-skirmish --only rosters --out", Some("html")),
    ("report saved.json --out", Some("html")),
];

fn command(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tinwar"));
    command.current_dir(folder).args(line.split(' '));
    command
}

/// Whether it succeeded, and what it said on standard error.
fn run(folder: &Path, line: &str) -> (bool, String) {
    let output = command(folder, line).output().unwrap();
    (output.status.success(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn only_a_report_replaces_a_file_and_only_one_of_its_own_sort_unless_forced() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    fs::copy(fixture("finished.json"), folder.join("saved.json")).unwrap();
    for (line, own) in WRITERS {
        let is_replaced = |name: &str, flag: &str| {
            fs::write(folder.join(name), "my work").unwrap();
            let (succeeded, said) = run(folder, &format!("{line} {name}{flag}"));
            assert!(
                succeeded || said.contains("--force") && !said.contains("Played"),
                "{line}: {said}"
            );
            assert_eq!(fs::read(folder.join(name)).unwrap() != b"my work", succeeded, "{line}");
            succeeded
        };
        for extension in ["toml", "json", "csv", "html"] {
            let name = format!("old.{extension}");
            assert_eq!(is_replaced(&name, ""), own == Some(extension), "{line} {name}");
        }
        assert!(is_replaced("old.toml", " --force"), "{line}");
    }
    assert_eq!(fs::read_dir(folder).unwrap().count(), 5);
}

#[test]
fn a_report_never_replaces_the_scenario_whatever_that_is_called() {
    let (folder, scenario) =
        (tempdir().unwrap(), include_str!("../../scenarios/first-skirmish.toml"));
    let folder = folder.path();
    fs::write(folder.join("mine.csv"), scenario).unwrap();
    assert!(run(folder, "sim mine.csv --csv ./mine.csv").1.contains("reads that file"));
    #[cfg(unix)]
    {
        fs::rename(folder.join("mine.csv"), folder.join("mine.toml")).unwrap();
        std::os::unix::fs::symlink("mine.toml", folder.join("mine.csv")).unwrap();
        assert!(run(folder, "sim first-skirmish --csv mine.csv").1.contains("is there already"));
    }
    assert_eq!(fs::read_to_string(folder.join("mine.csv")).unwrap(), scenario);
}

#[cfg(target_os = "linux")]
#[test]
fn a_run_that_is_stopped_or_killed_leaves_the_old_rows_and_no_other_file() {
    for signal in ["INT", "KILL"] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("rows.csv"), "old rows").unwrap();
        let line = "sim first-skirmish --bots random --set turn_limit=1 --battles 100000000 --csv rows.csv";
        let mut sim =
            command(folder.path(), line).stdout(std::process::Stdio::null()).spawn().unwrap();
        // It has begun to write its rows.
        let written = || fs::read_to_string(format!("/proc/{}/io", sim.id())).unwrap();
        while written().contains("wchar: 0\n") {
            std::thread::yield_now();
        }
        crate::harness::signal(&sim, signal);
        assert!(!sim.wait().unwrap().success());
        assert_eq!(fs::read_to_string(folder.path().join("rows.csv")).unwrap(), "old rows");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn a_pack_is_a_pdf_if_its_name_says_so_and_none_is_left_when_letters_are_missing() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("pack.PDF"), "an old pack").unwrap();
    assert!(run(folder, "print first-skirmish --out pack.PDF").0);
    let pack = fs::read(folder.join("pack.PDF")).unwrap();
    assert!(pack.starts_with(b"%PDF-") && pack.ends_with(b"%%EOF"));

    let text = fs::read_to_string("scenarios/first-skirmish.toml").unwrap();
    fs::write(folder.join("mine.toml"), text.replace("Able squad", "红 squad")).unwrap();
    for name in ["pack.PDF", "new.pdf"] {
        let (succeeded, said) = run(folder, &format!("print mine.toml --out {name}"));
        assert!(!succeeded && said.contains("letters: 红.") && said.contains(".html"), "{said}");
    }
    assert_eq!(fs::read(folder.join("pack.PDF")).unwrap(), pack);
    assert!(!folder.join("new.pdf").exists());
}
