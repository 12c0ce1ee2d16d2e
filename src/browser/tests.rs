//! The engine, with a map for the browser's storage and its tasks run in turn.

use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};

use serde_json::{Value, json};

use super::engine::Engine;
use super::message::EngineTask;
use super::{EngineMessage, Platform};
use crate::bots::{self, Bot};
use crate::format::save;
use crate::games;
use crate::rules::Record;

thread_local! {
    static DRAWN: Cell<u64> = const { Cell::new(0) };
}

const PLATFORM: Platform =
    Platform { random: || DRAWN.replace(DRAWN.get() + 1), now: || 1.0, report: |_| false };

/// It does as `web/src/engine/keeper.ts` does.
struct Tab {
    engine: Engine,
    spare: Engine,
    stored: BTreeMap<String, String>,
    is_full: bool,
    tasks: VecDeque<EngineTask>,
}

impl Tab {
    fn over(stored: BTreeMap<String, String>) -> Self {
        let (engine, spare) = (Engine::new(PLATFORM), Engine::new(PLATFORM));
        Self { engine, spare, stored, is_full: false, tasks: VecDeque::new() }
    }

    fn new() -> Self {
        Self::over(BTreeMap::new())
    }

    fn reopened(&self) -> Self {
        Self::over(self.stored.clone())
    }

    fn tell(&mut self, message: &Value, body: &[u8]) -> Vec<u8> {
        loop {
            let (outcome, reply) =
                self.engine.handle(serde_json::from_value(message.clone()).unwrap(), body);
            if !outcome.wanted.is_empty() {
                let mut rows: Vec<_> = self.stored.clone().into_iter().collect();
                rows.retain(|(key, _)| outcome.wanted.iter().any(|it| key.starts_with(it)));
                self.engine.handle(EngineMessage::Loaded { prefixes: outcome.wanted, rows }, &[]);
                continue;
            }
            if self.is_full && !outcome.writes.is_empty() {
                return self
                    .engine
                    .handle(EngineMessage::NotStored { why: "it is full".into() }, &[])
                    .1;
            }
            for (key, text) in outcome.writes {
                self.stored.remove(&key);
                self.stored.extend(text.map(|text| (key, text)));
            }
            self.tasks.extend(outcome.tasks);
            return reply;
        }
    }

    fn send(&mut self, method: &str, path: &str, body: &[u8]) -> Vec<u8> {
        self.tell(&json!({"type": "request", "method": method, "path": path}), body)
    }

    fn ask(&mut self, method: &str, path: &str, body: &[u8]) -> Value {
        serde_json::from_slice(&self.send(method, path, body)).unwrap_or_default()
    }

    fn get(&mut self, path: &str) -> Value {
        self.ask("GET", path, &[])
    }

    fn post(&mut self, path: &str, body: &Value) -> Value {
        self.ask("POST", path, body.to_string().as_bytes())
    }

    fn run_tasks(&mut self) {
        while let Some(task) = self.tasks.pop_front() {
            let result = self.spare.handle(EngineMessage::Work { task: task.clone() }, &[]).1;
            let result = String::from_utf8(result).unwrap();
            self.tell(
                &json!({"type": "done", "kind": task.kind, "id": task.id, "result": result}),
                &[],
            );
        }
    }

    /// The game's route, and its first seat's.
    fn start(&mut self, scenario: &str, commanders: [&str; 2]) -> (String, String) {
        let card = self.post("/games", &new_game(scenario, commanders));
        (route("games", &card["id"]), route("seats", &card["seats"][0]["token"]))
    }

    /// Gives the refusal, or null.
    fn take_hint(&mut self, seat: &str) -> Value {
        let asked = self.get(&format!("{seat}/live"))["prompts"][0].take();
        let answer = json!({"offer": "hint"});
        let act =
            json!({"id": "a", "side": asked["side"], "prompt": asked["id"], "answer": answer});
        self.post(&format!("{seat}/actions"), &act)
    }

    fn import_fixture(&mut self, name: &str) -> Value {
        self.ask(
            "POST",
            "/import",
            &std::fs::read(format!("tests/data/format-1/{name}.json")).unwrap(),
        )
    }

    fn names(&mut self, list: &str) -> Vec<Value> {
        self.get(list).as_array().unwrap().iter().map(|it| it["name"].clone()).collect()
    }
}

fn route(kind: &str, id: &Value) -> String {
    format!("/{kind}/{}", id.as_str().unwrap())
}

fn new_game(scenario: &str, commanders: [&str; 2]) -> Value {
    json!({"scenario": {"type": "built-in", "id": scenario}, "commanders": commanders})
}

#[test]
fn a_spare_worker_fights_the_same_battle_as_the_computer_does_at_home() {
    for book in games::shipped() {
        let (mut tab, scenario) = (Tab::new(), games::built_in_ids_of(book.id).next().unwrap());
        let (game, _) = tab.start(scenario, ["sergeant", "recruit"]);
        tab.run_tasks();
        let entry: Value = serde_json::from_str(tab.stored.values().next().unwrap()).unwrap();
        let (setup, seed) = (games::built_in(scenario).unwrap(), entry["seed"].as_u64().unwrap());
        let at_home = bots::play_out(setup, &[Bot::Sergeant, Bot::Recruit], seed).unwrap();
        let file = tab.reopened().send("GET", &format!("{game}/export"), &[]);
        assert!(file == save::write(at_home.record()).as_bytes(), "{scenario}");
    }
}

#[test]
fn a_step_that_cannot_be_stored_has_not_happened_and_can_be_sent_again() {
    let mut tab = Tab::new();
    let (_, seat) = tab.start("first-skirmish", [Record::PERSON; 2]);
    let before = tab.get(&seat);
    tab.is_full = true;
    assert_eq!(tab.take_hint(&seat)["code"], "storage");
    assert_eq!(tab.get(&seat), before);

    tab.is_full = false;
    assert_eq!(tab.take_hint(&seat), Value::Null);
    assert_ne!(tab.get(&seat), before);
    assert_eq!(tab.reopened().get(&seat), tab.get(&seat));
}

#[test]
fn a_decision_is_played_once_though_the_game_was_closed_while_the_computer_thought() {
    let mut tab = Tab::new();
    let (_, seat) = tab.start("first-skirmish", [Record::PERSON, "sergeant"]);
    let mut undisturbed = tab.reopened();
    undisturbed.get(&seat);
    undisturbed.run_tasks();

    tab.tell(&json!({"type": "forget"}), &[]);
    assert_eq!(tab.get(&seat)["update"]["waiting"], json!([0, 1]));
    assert_eq!(tab.tasks.len(), 2);
    tab.run_tasks();
    assert_eq!(tab.get(&seat)["update"]["waiting"], json!([0]));
    assert_eq!(tab.get(&seat), undisturbed.get(&seat));
}

#[test]
fn a_damaged_or_newer_game_says_so_hides_no_other_and_can_be_deleted() {
    let mut tab = Tab::new();
    let seats = [(); 4].map(|()| tab.start("first-skirmish", [Record::PERSON; 2]));
    let ids = seats.each_ref().map(|(game, _)| game.trim_start_matches("/games/"));
    tab.stored.remove(&format!("record/{}/step/00000000", ids[0]));
    tab.stored.insert(format!("list/game/{}", ids[1]), "{".into());
    let head = tab.stored.get_mut(&format!("record/{}/head", ids[2])).unwrap();
    *head = head.replacen("\"format\":", "\"format\":99", 1);

    let mut tab = tab.reopened();
    assert_eq!(tab.names("/games").len(), 4);
    assert_eq!(tab.take_hint(&seats[3].1), Value::Null);
    let archive = tab.send("POST", "/export", &[]);
    let unpacked = Tab::new().ask("POST", "/import", &archive);
    assert_eq!(
        (&unpacked["added"], unpacked["problems"].as_array().unwrap().len()),
        (&json!(1), 3)
    );
    for ((game, _), cause) in seats.iter().zip(["missing", "damaged", "newer Tinwar"]) {
        assert!(tab.get(&format!("{game}/replay"))["text"].as_str().unwrap().contains(cause));
        tab.send("DELETE", game, &[]);
    }
    assert!(tab.stored.keys().all(|key| key.contains(ids[3])));
}

#[test]
fn everything_moves_to_another_browser_in_order_and_is_not_added_twice() {
    let mut tab = Tab::new();
    let campaign = route("campaigns", &tab.import_fixture("campaign")["id"]);
    tab.import_fixture("replay");
    tab.start("first-joust", [Record::PERSON; 2]);
    let (_, seat) = tab.start("first-skirmish", [Record::PERSON; 2]);
    let table = tab.post("/builder/open", &json!({"type": "built-in", "id": "first-skirmish"}));
    tab.post("/scenarios/mine", &table);
    let rules = json!({"name": "A/B", "rulebook": "toy-soldiers", "rules": {"hard_shots": true}});
    tab.post("/lab/house-rules", &rules);
    let archive = tab.reopened().send("POST", "/export", &[]);

    let counts = |added, present| json!({"type": "everything", "added": added, "present": present, "problems": []});
    let mut other = Tab::new();
    assert_eq!(other.ask("POST", "/import", &archive), counts(6, 0));
    for list in ["/games", "/campaigns", "/scenarios/mine", "/lab/house-rules"] {
        assert_eq!(other.reopened().names(list), tab.names(list), "{list}");
    }
    assert_eq!(other.reopened().ask("POST", "/import", &archive), counts(0, 6));

    // A game that has gone further is news to the one, and its earlier self is none to the other.
    tab.take_hint(&seat);
    let later = tab.send("POST", "/export", &[]);
    assert_eq!(other.ask("POST", "/import", &later), counts(1, 5));
    assert_eq!(tab.ask("POST", "/import", &archive), counts(0, 6));

    tab.send("DELETE", &campaign, &[]);
    assert_eq!((tab.names("/campaigns").len(), tab.names("/games").len()), (0, 3));
    assert_eq!(tab.ask("POST", "/import", &archive[..archive.len() / 2])["code"], "bad-file");
}

#[test]
fn the_lab_answers_through_a_task_and_a_new_job_stops_the_last() {
    let mut tab = Tab::new();
    let game = new_game("first-skirmish", ["recruit"; 2]);
    let question = json!({"game": game, "inquiry": {"type": "sim"}, "battles": 3, "seed": 1});
    let [first, second] = [(); 2].map(|()| tab.post("/lab/jobs", &question)["id"].take());
    assert_eq!(json!(tab.engine.handle(EngineMessage::Forget, &[]).0.stopping), json!([first]));
    tab.run_tasks();
    let job = route("lab/jobs", &second);
    assert_eq!(tab.get(&job)["findings"]["study"]["battles"], 3);
    let csv = tab.send("GET", &format!("{job}/battles.csv"), &[]);
    assert_eq!(String::from_utf8(csv).unwrap().lines().count(), 4);
}

#[test]
fn saving_everything_changes_no_game_and_wakes_no_computer() {
    let mut tab = Tab::new();
    tab.start("first-skirmish", [Record::PERSON, "sergeant"]);
    let mut tab = tab.reopened();
    let before = tab.stored.clone();
    tab.send("POST", "/export", &[]);
    tab.run_tasks();
    assert_eq!(tab.stored, before);
}
