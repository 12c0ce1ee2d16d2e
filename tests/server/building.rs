//! The table builder's routes, and "my scenarios".

use serde_json::{Value, json};

use crate::harness::Server;

fn open(server: &Server, id: &str) -> Value {
    let (status, file) = server.post("/builder/open", &json!({"type": "built-in", "id": id}));
    assert_eq!(status, 200, "{file}");
    file
}

fn check(server: &Server, file: &Value) -> Value {
    let (status, inspection) = server.post("/builder/check", file);
    assert_eq!(status, 200, "{inspection}");
    inspection
}

fn faults(server: &Server, file: &Value) -> Vec<String> {
    let key = |problem: &Value| problem["key"].as_str().unwrap().to_owned();
    check(server, file)["problems"].as_array().unwrap().iter().map(key).collect()
}

fn games(server: &Server) -> Vec<Value> {
    serde_json::from_value(server.get("/builder/games")).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn every_built_in_scenario_is_written_as_it_was_read() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    for entry in std::fs::read_dir("scenarios").unwrap() {
        let path = entry.unwrap().path();
        let inspection =
            check(&server, &open(&server, path.file_stem().unwrap().to_str().unwrap()));
        assert_eq!(inspection["problems"], json!([]));
        let [written, original] =
            [inspection["text"].as_str().unwrap(), &std::fs::read_to_string(&path).unwrap()]
                .map(|text| toml::from_str::<toml::Table>(text).unwrap());
        assert_eq!(written, original, "{}", path.display());
    }
}

#[test]
fn a_lesson_is_left_out_once_a_unit_that_it_names_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let mut file = open(&server, "learn-toy-soldiers");
    assert_eq!(check(&server, &file)["drops_lesson"], false);
    file["side"][0]["unit"][0]["name"] = "Zebra squad".into();
    let inspection = check(&server, &file);
    assert_eq!(inspection["problems"], json!([]));
    assert_eq!(inspection["drops_lesson"], true);
    assert!(!inspection["text"].as_str().unwrap().contains("[[lesson]]"));
    let (status, kept) = server.post("/scenarios/mine", &file);
    assert_eq!((status, &kept["text"]), (200, &inspection["text"]));
}

#[test]
fn a_file_opens_with_its_words_as_the_lists_spell_them() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let text = include_str!("../../scenarios/castle-siege.toml");
    let shouted = ["ringmail", "\"in\"", "\"siege\"", "gate\"", "south", "cavalry"]
        .iter()
        .fold(text.to_owned(), |text, word| text.replace(word, &word.to_uppercase()))
        .replace("defender = \"Castle\"", "defender = \"castle\"");
    let file = |text: &str| json!({"type": "file", "name": "mine.toml", "text": text});
    assert_eq!(server.post("/builder/open", &file(&shouted)).1, open(&server, "castle-siege"));

    let (status, refusal) = server.post("/builder/open", &file(&text.replace("rock", "rokc")));
    assert_eq!(status, 400);
    assert!(refusal["text"].as_str().unwrap().starts_with("mine.toml, line "), "{refusal}");
}

#[test]
fn each_problem_names_its_own_piece_or_unit_and_the_rest_is_still_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let mut file = open(&server, "first-skirmish");
    file["terrain"][1]["polygon"] = json!([[0, 0], [9, 9], [9, 0], [0, 9]]);
    file["terrain"][5]["at"] = json!([500, 8]);
    file["side"][0]["unit"][1]["figures"] = json!({});
    file["side"][1]["unit"][0]["at"] = json!([59, 81]);
    file["rules"] = json!({"move": -1});
    let wanted = [
        "terrain.1.polygon",
        "terrain.5",
        "side.0.unit.1.figures",
        "side.1.unit.0.at",
        "rules.move",
    ];
    assert_eq!(faults(&server, &file), wanted);
    let field = &check(&server, &file)["card"]["field"];
    assert_eq!((list(&field["terrain"]).len(), list(&field["units"]).len()), (5, 4));

    file["table"]["width"] = json!(0);
    assert_eq!(faults(&server, &file), ["table.width"]);
    assert_eq!(check(&server, &file)["card"], Value::Null);
}

#[test]
fn all_that_a_kit_offers_is_allowed_by_its_game() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    for game in games(&server) {
        let (kit, bare) = (&game["kit"], &game["bare"]);
        let assert_sound = |alter: &dyn Fn(&mut Value)| {
            let mut file = bare.clone();
            alter(&mut file);
            assert_eq!(check(&server, &file)["problems"], json!([]), "{file}");
        };
        let kinds = |list: &[Value], key| list.iter().map(|it| it[key].clone()).collect::<Vec<_>>();
        // The ready-made toys follow the book's own.
        let of_book = kinds(list(&kit["toys"]), "kind");
        assert_eq!(of_book, kinds(list(&game["card"]["kinds"]), "id")[..of_book.len()]);
        for toy in list(&kit["toys"]).iter().filter(|toy| toy["unit"] != 0) {
            for formation in list(&toy["formations"]).iter().chain([&Value::Null]) {
                let unit = json!({"name": "New", "formation": formation["id"],
                    "figures": {toy["kind"].as_str().unwrap(): toy["unit"]}});
                assert_sound(&|file| file["side"][0]["unit"][1] = unit.clone());
            }
        }
        for tag in list(&kit["tags"]) {
            assert_sound(&|file| file["side"][0]["unit"][0]["tags"] = json!([tag]));
        }
        for objective in list(&kit["objectives"]) {
            assert_sound(&|file| {
                file["objective"]["kind"] = objective["id"].clone();
                if objective["marker"].is_string() {
                    file["objective"]["at"] = json!([10, 12]);
                }
                if objective["has_flags"] == true {
                    file["side"][0]["flag"] = json!([10, 3]);
                }
                if objective["has_defender"] == true {
                    file["objective"]["defender"] = file["side"][1]["name"].clone();
                    file["terrain"] = json!([{"kind": "gate", "line": [[30, 40], [36, 40]]}]);
                }
                if objective["id"] == "escort" {
                    file["side"][0]["unit"][1]["figures"] = json!({"wagon": 1});
                }
            });
        }
        let mut file = bare.clone();
        file["box"] = json!([{"kind": "rock", "at": [0, 0], "radius": 1}]);
        assert_eq!(faults(&server, &file).is_empty(), kit["has_box"] == true);
        let mut file = bare.clone();
        file["side"][0]["camp"] = json!([10, 3]);
        assert_eq!(faults(&server, &file).is_empty(), kit["camp"].is_string());
    }
}

/// A table 72 in square, seen from the middle of its south edge, with one piece across its middle.
#[test]
fn sight_is_each_rulebooks_own() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let band = |kind, depth: f64, height: f64| {
        let corners = [[26.0, 34.0], [46.0, 34.0], [46.0, 34.0 + depth], [26.0, 34.0 + depth]];
        json!([{"kind": kind, "polygon": corners, "height": height}])
    };
    let cases = [
        ("toy-soldiers", band("hill", 4.0, 2.0), '#'), // TS-9
        ("toy-soldiers", band("forest", 4.0, 4.0), '#'),
        ("toy-soldiers", band("hedge", 4.0, 1.0), '+'), // TS-10
        ("army-guy", band("forest", 4.0, 4.0), '#'),    // AG-9
        ("army-guy", band("forest", 1.0, 4.0), '+'),
        ("army-guy", band("block", 4.0, 3.0), '#'),
        ("army-guy", band("block", 4.0, 0.75), '+'), // AG-11
        ("small-wars", band("forest", 4.0, 4.0), '#'), // SW-16
        ("small-wars", band("forest", 2.0, 4.0), '.'),
        ("ringmail", band("hill", 4.0, 2.0), '.'), // RM-2
        ("ringmail", band("hedge", 1.0, 1.0), '#'),
    ];
    let games = games(&server);
    for (rulebook, terrain, behind) in cases {
        let mut file = games.iter().find(|game| game["id"] == rulebook).unwrap()["bare"].clone();
        file["table"] = json!({"unit": "in", "width": 72, "depth": 72});
        file["terrain"] = terrain;
        for side in file["side"].as_array_mut().unwrap() {
            side["unit"].as_array_mut().unwrap().truncate(1);
            side["unit"][0]["at"] = Value::Null;
        }
        let mut lookout = json!({"scenario": file, "from": [36 * 25_400, 25_400]});
        let (_, panorama) = server.post("/builder/sight", &lookout);
        let at = |east: usize, north: usize| {
            panorama["rows"][143 - north * 2].as_str().unwrap().as_bytes()[east * 2] as char
        };
        assert_eq!([at(36, 41), at(36, 30), at(5, 41)], [behind, '.', '.'], "{rulebook}");
        lookout["from"] = json!([-1, 0]);
        assert_eq!(server.post("/builder/sight", &lookout).0, 400);
    }
}

#[test]
fn my_scenarios_are_kept_replaced_played_and_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let (_, mut file) = server.post("/builder/games/army-guy/new", &json!({"seed": 3}));
    let (_, kept) = server.post("/scenarios/mine", &file);
    let route = format!("/api/v1/scenarios/mine/{}", kept["id"].as_str().unwrap());
    let put = |file: &Value| {
        server.send("PUT", &route, &[("content-type", "application/json")], &file.to_string()).0
    };
    file["name"] = json!("Robert'); DROP TABLE <b>");
    assert_eq!(put(&file), 200);
    file["side"][0]["unit"] = json!([]);
    assert_eq!(put(&file), 400);

    drop(server);
    let server = Server::start(folder.path());
    let mine = server.get("/scenarios/mine");
    assert_eq!((list(&mine).len(), &mine[0]["card"]["field"]["name"]), (1, &file["name"]));
    let scenario = json!({"type": "file", "name": "mine", "text": mine[0]["text"]});
    assert_eq!(mine[0]["file"], server.post("/builder/open", &scenario).1);
    let game = json!({"scenario": scenario, "commanders": ["person", "person"]});
    assert_eq!(server.post("/games", &game).0, 200);
    assert_eq!([(); 2].map(|()| server.send("DELETE", &route, &[], "").0), [204, 404]);
    assert_eq!(server.get("/scenarios/mine"), json!([]));
}
