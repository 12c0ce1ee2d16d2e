use super::*;
use crate::games::{BOOKS, built_in, built_in_ids_of};
use crate::scenario::{Number, Play, Rule, RuleKind, RuleValue};

fn under(scenario: &str, rules: &[(&str, &str)]) -> Setup {
    let rules = rules.iter().map(|&(key, value)| (key.into(), RuleValue::Word(value.into())));
    built_in(scenario).unwrap().with_rules(rules).unwrap()
}

fn printed(setup: &Setup, part: Part) -> String {
    let page = pack(setup, &PrintOrder { paper: Paper::A4, parts: vec![part] }).unwrap();
    page.split_once("<body>").unwrap().1.into()
}

/// With a bar between each piece of text and the next.
fn words(html: &str) -> String {
    let texts = html.split('<').filter_map(|tag| Some(tag.split_once('>')?.1.trim()));
    texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join("|").replace('\u{a0}', " ")
}

#[track_caller]
fn assert_says(setup: &Setup, part: Part, lines: &[&str]) {
    let text = words(&printed(setup, part));
    lines.iter().for_each(|line| assert!(text.contains(line), "no {line} in {text}"));
}

#[test]
fn each_reference_has_its_books_numbers() {
    let says =
        |scenario, lines: &[&str]| assert_says(&under(scenario, &[]), Part::Reference, lines);
    says(
        "first-skirmish",
        &["Move|30 cm|45 cm|15 cm", "In the open|0|4+|5+|3+|3+", "Ditch|2|6|6|5+|5+"],
    );
    says("fireteams", &["Walk|4 in|+3", "Half|8|9|11|–", "Machine gun|28|3|2", "Rifle|3|2|3"]);
    says(
        "two-battalions",
        &[
            "Cavalry|12 in|6 in",
            "Up to 12 in|4|8|12|16|20|24",
            "Up to 30 in|–|–|1|2|2|3",
            "Up to 36 in|–|–|–|–|1|1",
        ],
    );
    says(
        "first-joust",
        &["Archer|6 in|3|7+", "Hero|C|W|C|C|C|W|C/W", "Infantry|W|C|L/C|L/C|W|L/C|L/C"],
    );
}

#[test]
fn house_rules_are_worked_into_the_reference_and_named() {
    let setup = under("first-skirmish", &[("hard_shots", "true"), ("ditch_cover", "3")]);
    let lines = ["|Ditch|3|6, 4+|6, 5+|6|6|", "Cover from a ditch: 3."];
    assert_says(&setup, Part::Reference, &lines);
}

fn other_values(rule: &Rule) -> Vec<RuleValue> {
    match &rule.kind {
        RuleKind::Switch => [true, false].map(RuleValue::Switch).into(),
        RuleKind::Choice { choices } => {
            choices.iter().map(|it| RuleValue::Word(it.id.to_string())).collect()
        }
        RuleKind::Number { least, most, .. } => {
            [*least, most.min(least + 7.0)].map(|it| RuleValue::Number(Number(it))).into()
        }
    }
}

#[test]
fn every_option_changes_the_sheet_that_it_belongs_to() {
    // These matter only with another.
    let opened_by = |key: &str| match key {
        "move" | "single_water_move" | "single_road_bonus" => vec![("movement", "single")],
        _ if key.starts_with("second_die") => vec![("hard_shots", "true")],
        _ => Vec::new(),
    };
    for book in BOOKS {
        let starter = built_in_ids_of(book.id).next().unwrap();
        let usual = under(starter, &[]);
        for rule in usual.rules.iter().filter(|rule| rule.key != "start_line") {
            let part = match rule.rule {
                "RM-24" | "RM-25" | "RM-26" => Part::Campaign,
                "AG-3" | "RM-1" => Part::Map,
                _ => Part::Reference,
            };
            let sheet = |value| {
                let rules = opened_by(rule.key).into_iter();
                let rules = rules.map(|(key, value)| (key.into(), RuleValue::Word(value.into())));
                let setup = usual.with_rules(rules.chain([(rule.key.into(), value)])).ok()?;
                printed(&setup, part)
                    .split("<footer>")
                    .next()
                    .map(|it| it.replace("</section></body></html>", ""))
            };
            let before = sheet(rule.value.clone());
            let mut after = other_values(rule).into_iter().filter_map(sheet);
            assert!(after.any(|it| Some(it) != before), "{} {}", book.id, rule.key);
        }
    }
}

#[test]
fn the_map_gives_the_scenarios_own_measurements() {
    let setup = crate::games::read("", DRILL).unwrap();
    assert_says(
        &setup,
        Part::Map,
        &[
            "120 cm|90 cm",
            "1. Forest|30|40|25 across",
            "2. Wall|60 to 90|45|2 wide",
            "3. Building|15|75|10 × 20",
            "Green's &lt;b&gt;Able|50|10|north",
            "Tan's Dog|0 to 120|67.5 to 90|any",
            "Tan sets out here",
        ],
    );
}

#[test]
fn the_map_is_the_same_for_real_toys_and_real_dice_as_on_the_screen() {
    for id in BOOKS.iter().flat_map(|book| built_in_ids_of(book.id)) {
        let setup = built_in(id).unwrap();
        for play in [Play::RealTable, Play::RealDice] {
            let real = setup.altered(|file| file.play = play).unwrap();
            assert!(printed(&real, Part::Map) == printed(&setup, Part::Map), "{id}, {play:?}");
        }
    }
}

#[test]
fn the_map_has_the_cone_when_there_are_more_toys_than_the_screen_has_room_for() {
    let text = DRILL.replace("\"last-man\"", "\"cone\", at = [70, 30]");
    let crowd = |file: &mut crate::scenario::ScenarioFile| {
        file.side[1].unit[0].figures = [("rifleman".into(), Number(1500.0))].into();
    };
    let setup = crate::games::read("", &text).unwrap();
    assert!(setup.altered(crowd).is_err());
    let real = setup.altered(|file| file.play = Play::RealTable).unwrap().altered(crowd).unwrap();
    assert_says(&real, Part::Map, &["Cone|70|30", "Tan sets out here"]);
}

#[test]
fn rosters_and_tokens_follow_the_armies() {
    let setup = crate::games::read("", DRILL).unwrap();
    assert_eq!(printed(&setup, Part::Rosters).matches("<i></i>").count(), 4 + 1 + 3);
    assert_says(&setup, Part::Tokens, &["Move|Dog|Shoot|Dog|Target|Dog", "+15 cm|&lt;b&gt;Able"]);
    assert_says(&under("fireteams", &[]), Part::Tokens, &["2 damage", "3 damage", "+5|running"]);
    // RM-16's own example.
    let eighteen = under("first-joust", &[]).altered(|file| {
        file.side[0].unit.truncate(1);
        file.side[0].unit[0].figures = [("infantry".into(), Number(18.0))].into();
    });
    let example = "Of 18 troops: checks morale with 8 left, and is beaten with 5 left.";
    assert_says(&eighteen.unwrap(), Part::Rosters, &[example]);
}

#[test]
fn measures_too_large_for_the_page_come_in_parts_or_are_left_to_a_tape() {
    let setup = under("first-skirmish", &[("blast_width", "40"), ("road_bonus", "1000")]);
    assert_says(
        &setup,
        Part::Measures,
        &["Blast 2 of 2|20 cm: from the middle", "Move 2 of 2|30 cm: move"],
    );
    assert!(!printed(&setup, Part::Measures).contains("<circle"));
}

const DRILL: &str = r#"
format = 1
name = "Drill"
rulebook = "toy-soldiers"
table = { unit = "cm", width = 120, depth = 90 }
objective = { kind = "last-man" }
terrain = [
    { kind = "forest", at = [30, 40], radius = 12.5 },
    { kind = "wall", line = [[60, 45], [90, 45]], width = 2 },
    { kind = "building", polygon = [[10, 65], [20, 65], [20, 85], [10, 85]] },
]
side = [
    { name = "Green", edge = "south", unit = [{ name = "<b>Able", at = [50, 10], figures = { rifleman = 4, commander = 1 } }] },
    { name = "Tan", edge = "north", unit = [{ name = "Dog", figures = { rifleman = 3 } }] },
]
"#;
