//! The rule pages in `docs/rules`, held against the code and its tests.

use std::fs::read_to_string;
use std::path::{Path, PathBuf};

use super::{BOOKS, diagrams};
use crate::bots::Bot;
use crate::rules::{Answer, Book, Referee};
use crate::scenario::Rules;
use crate::table::SideId;

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// All the text in a file or under a folder.
fn text_in(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| text_in(&entry.unwrap().path())).collect(),
        Err(_) => read_to_string(path).unwrap(),
    }
}

/// Each page, with its rulebook and that one's folder.
fn pages() -> impl Iterator<Item = (String, &'static Book, PathBuf)> {
    let files = in_project("docs/rules").read_dir().unwrap().map(|entry| entry.unwrap().path());
    files.filter(|path| path.is_file()).map(|path| {
        let id = path.file_stem().unwrap().to_str().unwrap();
        let folder = in_project("src/games").join(id.replace('-', "_"));
        (text_in(&path), super::book(id).unwrap(), folder)
    })
}

/// Words such as `TS-14`.
fn cited(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-').filter(|word| {
        word.split_once('-').is_some_and(|(book, number)| {
            book.len() > 1
                && book.bytes().all(|letter| letter.is_ascii_uppercase())
                && number.parse::<u8>().is_ok()
        })
    })
}

/// The rules that a page states, each of which is in bold.
fn stated(page: &str) -> Vec<&str> {
    let rules: Vec<_> = page.split("**").skip(1).step_by(2).flat_map(cited).collect();
    assert!(!rules.is_empty());
    rules
}

/// A test names TS-14 by beginning `ts_14_`, or with `_and_ts_14_`. One that is ignored names nothing.
fn is_named(rule: &str, source: &str) -> bool {
    let name = rule.to_lowercase().replace('-', "_");
    let tests = source.split("\n\n#[test]\nfn ").skip(1).filter_map(|test| test.split_once('('));
    tests
        .map(|(test, _)| format!("_and_{test}"))
        .any(|test| test.contains(&format!("_and_{name}_")))
}

#[test]
fn every_numbered_rule_has_a_test_in_its_own_game_that_names_it() {
    let mut untested = Vec::new();
    for (page, book, folder) in pages() {
        let elsewhere = ["src/campaign/tests", "src/games/pages.rs", "src/games/plots/sides.rs"]
            .map(in_project);
        let tests: String =
            elsewhere.iter().chain([&folder.join("tests")]).map(|path| text_in(path)).collect();
        let rules = stated(&page).into_iter().filter(|rule| !is_named(rule, &tests));
        untested.extend(rules.map(|rule| format!("{} in {}", rule, book.id)));
    }
    assert!(untested.is_empty(), "no test names {untested:?}");
}

#[test]
fn every_rule_for_goals_has_a_test_and_every_one_that_is_cited_exists() {
    let [page, tests, source] =
        ["docs/rules/shared", "src/games/plots", "src"].map(|it| text_in(&in_project(it)));
    let rules = stated(&page);
    assert_eq!(rules.iter().find(|rule| !is_named(rule, &tests)), None);
    assert_eq!(cited(&source).find(|it| it.starts_with("GOAL-") && !rules.contains(it)), None);
}

#[test]
fn a_rule_is_named_only_by_a_test_that_runs_and_has_its_whole_number() {
    let source = "\n\n#[test]\nfn ts_14_and_ts_20_hits() {}\n\nfn ts_2_helper() {}\
        \n\n#[test]\n#[ignore]\nfn ts_3_later() {}\n\n#[ignore]\n#[test]\nfn ts_4_later() {}";
    let named =
        ["TS-14", "TS-20", "TS-1", "TS-2", "TS-3", "TS-4"].map(|rule| is_named(rule, source));
    assert_eq!(named, [true, true, false, false, false, false]);
}

#[test]
fn every_rule_that_a_game_cites_is_on_its_page() {
    for (page, book, folder) in pages() {
        let (rules, text) = (stated(&page), text_in(&folder) + &page);
        let is_a_rule =
            |word: &&str| rules.iter().any(|rule| rule.split('-').next() == word.split('-').next());
        let stray = cited(&text).filter(is_a_rule).find(|word| !rules.contains(word));
        assert_eq!(stray, None, "{}", book.id);
    }
}

#[test]
fn every_option_that_a_page_names_exists() {
    for (page, book, _) in pages() {
        let options = (book.rules)(&Rules::new()).unwrap();
        let code = page.split('`').skip(1).step_by(2).filter_map(|code| code.split(' ').next());
        for key in code.filter(|code| code.contains('_') && !code.ends_with('…')) {
            assert!(options.iter().any(|option| option.key == key), "{key} in {}", book.id);
        }
    }
}

#[test]
fn every_page_has_pictures_that_are_described_and_built_in_and_none_is_unused() {
    let mut shown = 0;
    for (page, book, _) in pages() {
        let pictures: Vec<_> = page.lines().filter_map(diagrams::in_line).collect();
        assert!(
            !pictures.is_empty() && pictures.len() == page.matches("![").count(),
            "{}",
            book.id
        );
        for (description, link) in &pictures {
            assert!(description.ends_with('.') && diagrams::embedded(link).is_some(), "{link}");
        }
        assert!(!diagrams::left_out(&page).contains("!["));
        shown += pictures.len();
    }
    assert_eq!(shown, in_project("docs/rules/diagrams").read_dir().unwrap().count());
}

#[test]
fn all_10_a_person_or_the_computer_may_command_either_side() {
    for id in BOOKS.iter().filter_map(|book| super::built_in_ids_of(book.id).next()) {
        for person in SideId::BOTH {
            let mut referee = Referee::start(super::built_in(id).unwrap(), 7, Vec::new());
            while let Some(side) = referee.battle().waiting().first() {
                if side == person {
                    let prompt = referee.battle().prompt(side).unwrap();
                    let offer = prompt
                        .finish
                        .map_or_else(|| prompt.offers[0].id.as_str(), |_| Answer::FINISH);
                    let decision = referee.battle().interpret(side, &Answer::to(offer)).unwrap();
                    referee.play(side, &decision).unwrap();
                } else {
                    Bot::Sergeant.take_turn(&mut referee, side).unwrap();
                }
            }
            assert!(referee.verdict().is_some(), "{id}");
        }
    }
}
