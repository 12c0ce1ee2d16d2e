//! Kills and faults, which must lose nothing and stop no other game.

use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::device::Device;
use crate::harness::Server;

fn database(folder: &Path) -> Connection {
    Connection::open(folder.join("tinwar.sqlite")).unwrap()
}

/// A person who takes every hint, against the computer, and remembers what the server told him.
#[derive(Default)]
struct Player {
    scenario: &'static str,
    seat: String,
    log: Vec<Value>,
    /// The ids of his actions that were acknowledged, in all his games.
    acknowledged: Vec<String>,
    /// The prompt that the last of them answered, in this game.
    answered: Option<u64>,
    /// An action that was sent and never acknowledged.
    in_doubt: Option<Value>,
}

impl Player {
    /// Checks that all he was told still holds, and sends again what was in doubt.
    fn rejoin(&mut self, server: &Server) {
        if !self.seat.is_empty() {
            let update = server.get(&self.seat)["update"].take();
            assert!(update["events"].as_array().unwrap().starts_with(&self.log));
            assert!(update["prompts"][0]["id"].as_u64().is_none_or(|id| Some(id) > self.answered));
            if let Some(action) = &self.in_doubt {
                assert_eq!(server.post(&format!("{}/actions", self.seat), action).0, 204);
                self.acknowledge();
            }
            if update["verdict"].is_null() {
                return;
            }
        }
        let scenario = json!({"type": "built-in", "id": self.scenario});
        let new = json!({"scenario": scenario, "commanders": ["person", "sergeant"]});
        self.seat = server.seats(&server.post("/games", &new).1).remove(0).route;
        (self.log, self.answered) = (Vec::new(), None);
    }

    fn acknowledge(&mut self) {
        let action = self.in_doubt.take().unwrap();
        self.acknowledged.push(action["id"].as_str().unwrap().into());
        self.answered = action["prompt"].as_u64();
    }

    /// Plays until the server or the game ends, and signals as he sends each action.
    fn play(&mut self, host: &str, sending: &mpsc::Sender<()>) -> Option<()> {
        let seat = format!("{host}/api/v1{}", self.seat);
        let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
        let live = format!("ws://{seat}/live?from={}", self.log.len());
        let (mut socket, _) = tungstenite::connect(live).ok()?;
        loop {
            let tungstenite::Message::Text(text) = socket.read().ok()? else { continue };
            let update: Value = serde_json::from_str(&text).unwrap();
            self.log.extend_from_slice(update["events"].as_array().unwrap());
            assert!(update["trouble"].is_null());
            update["verdict"].is_null().then_some(())?;
            let prompt = &update["prompts"][0]["id"];
            if prompt.as_u64() <= self.answered {
                continue;
            }
            let id = format!("{} {prompt}", self.seat);
            let action =
                json!({"id": id, "side": 0, "prompt": prompt, "answer": {"offer": "hint"}});
            sending.send(()).ok();
            let sent = agent
                .post(format!("http://{seat}/actions"))
                .send_json(self.in_doubt.insert(action));
            assert!(!matches!(sent, Err(ureq::Error::StatusCode(_))), "{sent:?}");
            sent.ok()?;
            self.acknowledge();
        }
    }
}

#[test]
fn fifty_kills_lose_no_acknowledged_action_and_double_none() {
    kill_in_mid_play(50);
}

#[test]
#[ignore = "takes several minutes; docs/figures.md has the result"]
fn kills_at_length() {
    kill_in_mid_play(1_000);
}

/// One battle of each game is under way at every kill.
fn kill_in_mid_play(kills: usize) {
    let folder = tempdir().unwrap();
    let mut moments = ChaCha8Rng::seed_from_u64(1);
    let mut players = ["first-skirmish", "fireteams", "two-battalions", "first-joust"]
        .map(|scenario| Player { scenario, ..Player::default() });
    let mut unanswered = 0;
    for _ in 0..kills {
        let server = Server::start(folder.path());
        players.iter_mut().for_each(|player| player.rejoin(&server));
        let (host, (sending, sent)) = (&server.host.clone(), mpsc::channel());
        thread::scope(|scope| {
            for (player, sending) in players.iter_mut().zip(std::iter::repeat_n(sending, 4)) {
                scope.spawn(move || player.play(host, &sending));
            }
            sent.iter().take(moments.random_range(1..=6)).for_each(drop);
            thread::sleep(Duration::from_micros(moments.random_range(0..4_000)));
            drop(server);
        });
        unanswered += players.iter().filter(|player| player.in_doubt.is_some()).count();
    }

    let server = Server::start(folder.path());
    for player in &mut players {
        player.rejoin(&server);
        player.play(&server.host, &mpsc::channel().0);
        assert!(server.get(&player.seat)["update"]["verdict"].is_object());
    }
    let database = database(folder.path());
    let ids = "SELECT step ->> '$.deed.id' AS id FROM steps WHERE id NOT NULL ORDER BY id";
    let mut ids = database.prepare(ids).unwrap();
    let stored = ids.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap);
    let mut acknowledged = players.map(|player| player.acknowledged).concat();
    acknowledged.sort();
    assert!(acknowledged.len() >= kills);
    assert_eq!(stored.collect::<Vec<String>>(), acknowledged);
    let soundness = database.query_row("PRAGMA integrity_check", [], |row| row.get(0));
    assert_eq!(soundness, Ok("ok".to_owned()));
    let actions = acknowledged.len();
    println!("{kills} kills cut off {unanswered} actions, and all {actions} are stored once.");
}

#[test]
fn a_game_whose_state_is_damaged_says_so_and_stops_no_other() {
    let folder = tempdir().unwrap();
    let broken = Server::start(folder.path()).skirmish(["person", "person"]).remove(0).route;
    // It still reads as a game, but its figures have gone from under its squads.
    let damage =
        "UPDATE games SET commanders = '[\"person\", \"sergeant\"]', latest = json_set(latest, (
        SELECT fullkey || '.figures' FROM json_tree(latest) WHERE key = 'placement'), json('[]'))";
    database(folder.path()).execute(damage, []).unwrap();

    let server = Server::start(folder.path());
    let sound = &server.skirmish(["person", "sergeant"])[0];
    let hint = json!({"id": "a", "side": 0, "prompt": 0, "answer": {"offer": "hint"}});
    for _ in 0..3 {
        let (status, refusal) = server.post(&format!("{broken}/actions"), &hint);
        assert!(
            status >= 400
                && refusal["text"].as_str().unwrap().contains("does not fit its scenario"),
            "{refusal}"
        );
        sound.wait();
        sound.act(json!({"offer": "hint"}));
    }
    assert_eq!(server.get("/games").as_array().unwrap().len(), 2);
}

#[test]
fn a_step_that_cannot_be_stored_spoils_no_other_in_its_batch() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path());
    let seats: Vec<_> = (0..8).map(|_| server.skirmish(["person", "person"]).remove(0)).collect();
    let actions: Vec<_> =
        seats.iter().map(|seat| seat.action(json!({"offer": "orders"}))).collect();
    let database = database(folder.path());
    // It fails after the step is written, and is slow, so that the others queue up behind it.
    let fault = "CREATE TRIGGER fault BEFORE UPDATE ON games WHEN old.rowid % 2 = 0 BEGIN
        SELECT length(randomblob(5000000)); SELECT raise(ABORT, 'a bad sector'); END";
    database.execute(fault, []).unwrap();
    let statuses: Vec<_> = thread::scope(|scope| {
        let send = |at: usize| seats[at].post("/actions", &actions[at]).0;
        let sent: Vec<_> = (0..8).map(|at| scope.spawn(move || send(at))).collect();
        sent.into_iter().map(|sending| sending.join().unwrap()).collect()
    });
    assert_eq!(statuses, [204, 503].repeat(4));
    let asked: Vec<_> = seats.iter().map(|seat| seat.is_asked()).collect();
    assert_eq!(asked, [false, true].repeat(4));

    database.execute("DROP TRIGGER fault", []).unwrap();
    assert_eq!(seats[1].post("/actions", &actions[1]).0, 204);
    Device::at(&server, &seats[1].route).until(|update| update["waiting"] == json!([1]));
}
