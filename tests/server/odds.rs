//! The odds, asked as the page asks them.

use serde_json::{Map, Value, json};

use crate::harness::Server;

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn every_form_can_be_answered_as_it_starts_and_offers_each_option_that_matters() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let scenarios = server.get("/catalogue")["scenarios"].take();
    for game in list(&server.get("/odds")) {
        let card = list(&scenarios).iter().find(|card| card["field"]["rulebook"] == game["id"]);
        for form in list(&game["questions"]) {
            let [game, name] = [game, form].map(|it| it["id"].as_str().unwrap());
            let filled = list(&form["fields"]).iter().filter(|field| field["example"] != "");
            let flags: Map<_, _> = filled
                .map(|field| (field["flag"].as_str().unwrap().into(), field["example"].clone()))
                .collect();
            let route = format!("/odds/{game}/{name}");
            let (status, answer) = server.post(&route, &json!({"flags": flags}));
            assert_eq!(status, 200, "{route}: {answer}");
            for chart in list(&answer["charts"]) {
                let all: f64 =
                    list(&chart["bars"]).iter().map(|it| it["p"].as_f64().unwrap()).sum();
                assert!((all - 1.0).abs() < 1e-12, "{route}: {chart}");
            }

            let is_offered =
                |rule: &Value| list(&form["rules"]).iter().any(|it| it["key"] == rule["key"]);
            let upset = |rule: &Value| {
                let value = match rule["kind"]["type"].as_str().unwrap() {
                    "switch" => json!(rule["default"] == false),
                    "number" => rule["kind"]["most"].clone(),
                    _ => {
                        let mut ids = list(&rule["kind"]["choices"]).iter().map(|it| &it["id"]);
                        ids.find(|&id| *id != rule["default"]).unwrap().clone()
                    }
                };
                (rule["key"].as_str().unwrap().to_owned(), value)
            };
            let others = list(&card.unwrap()["rules"]).iter().filter(|rule| !is_offered(rule));
            let rules: Map<_, _> = others.map(upset).collect();
            assert_eq!(server.post(&route, &json!({"flags": flags, "rules": rules})).1, answer);
        }
    }
}

#[test]
fn house_rules_change_the_form_and_the_answer() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let rules = json!({"scale": "centimetres", "gun_long_range": 50, "gun_long_roll": 4});
    let form = server.post("/odds/small-wars", &rules).1["questions"][1].take();
    assert_eq!(form["fields"][0]["input"], json!({"type": "distance", "most": 50.0, "unit": "cm"}));

    let flags = json!({"range": "50", "target": "infantry"});
    let (_, answer) =
        server.post("/odds/small-wars/cannon", &json!({"flags": flags, "rules": rules}));
    assert_eq!(answer["headlines"][0]["exact"], "1/2");
    let (status, refusal) = server.post("/odds/small-wars/cannon", &json!({"flags": flags}));
    assert_eq!((status, &refusal["code"]), (400, &json!("bad-question")));
    assert_eq!(refusal["text"], "That is out of range, which is at most 36 in.");
    assert_eq!(server.post("/odds/small-wars/siege", &json!({"flags": {}})).0, 404);
}
