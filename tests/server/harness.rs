//! A real server in a process of its own, and a client for it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use parking_lot::Mutex;
use serde_json::{Value, json};

pub struct Server {
    process: Mutex<Child>,
    /// "127.0.0.1:port"
    pub host: String,
    /// The host's key, which is sent with every request, if the server is open to its network.
    pub key: Option<String>,
}

pub fn command(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tinwar"));
    command.args(["serve", "--no-open", "--data-dir"]).arg(folder);
    command
}

/// Runs a command on a data folder, and gives what it printed, or else its error.
pub fn tinwar(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tinwar"));
    let output = command.args(arguments).arg("--data-dir").arg(folder).output().unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{arguments:?} crashed: {output:?}"),
    }
}

/// One of the saves that are kept in the first format.
pub fn fixture(name: &str) -> String {
    format!("{}/tests/data/format-1/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[cfg(unix)]
pub fn signal(process: &Child, name: &str) {
    let kill = format!("kill -{name} {}", process.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

impl Server {
    pub fn start(folder: &Path) -> Self {
        Self::run(command(folder).args(["--port", "0"]))
    }

    pub fn on_lan(folder: &Path) -> Self {
        Self::run(command(folder).args(["--port", "0", "--lan"]))
    }

    pub fn run(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut link = line.split_once("http://").unwrap().1.split("/#/host/").map(String::from);
        Self { process: process.into(), host: link.next().unwrap(), key: link.next() }
    }

    /// Sends it a signal, and gives its exit code.
    #[cfg(unix)]
    pub fn stop(&self, name: &str) -> Option<i32> {
        let mut process = self.process.lock();
        signal(&process, name);
        process.wait().unwrap().code()
    }

    /// The status, and the body: as JSON if it is, and otherwise as a string.
    pub fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> (u16, Value) {
        let request = ureq::http::Request::builder()
            .method(method)
            .uri(format!("http://{}{path}", self.host));
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let request = (self.key.iter())
            .fold(request, |request, key| request.header("authorization", format!("Bearer {key}")));
        let agent = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .build()
            .new_agent();
        let mut response = agent.run(request.body(body).unwrap()).unwrap();
        let text = response.body_mut().read_to_string().unwrap();
        (response.status().as_u16(), serde_json::from_str(&text).unwrap_or(text.into()))
    }

    pub fn get(&self, route: &str) -> Value {
        let (status, body) = self.send("GET", &format!("/api/v1{route}"), &[], "");
        assert_eq!(status, 200, "{route}: {body}");
        body
    }

    pub fn post(&self, route: &str, body: &Value) -> (u16, Value) {
        self.send(
            "POST",
            &format!("/api/v1{route}"),
            &[("content-type", "application/json")],
            &body.to_string(),
        )
    }

    pub fn import(&self, file: &str) -> (u16, Value) {
        self.send("POST", "/api/v1/import", &[], file)
    }

    /// Imports a fixture, and gives its route.
    pub fn adopt(&self, name: &str) -> String {
        let (status, imported) = self.import(&std::fs::read_to_string(fixture(name)).unwrap());
        assert_eq!(status, 200, "{imported}");
        let kind = if imported["type"] == "campaign" { "campaigns" } else { "games" };
        format!("/{kind}/{}", imported["id"].as_str().unwrap())
    }

    /// Starts the first skirmish, and seats each person.
    pub fn skirmish(&self, commanders: [&str; 2]) -> Vec<Seat<'_>> {
        let (status, game) = self.post("/games", &json!({"scenario": {"type": "built-in", "id": "first-skirmish"}, "commanders": commanders}));
        assert_eq!(status, 200, "{game}");
        self.seats(&game)
    }

    /// The people's seats, or if there are none the watchers'.
    pub fn seats(&self, game: &Value) -> Vec<Seat<'_>> {
        let seats = game["seats"].as_array().unwrap();
        seats.iter().take((seats.len() - 1).max(1)).map(|seat| self.seat(&seat["token"])).collect()
    }

    pub fn seat(&self, token: &Value) -> Seat<'_> {
        Seat { server: self, route: format!("/seats/{}", token.as_str().unwrap()) }
    }
}

/// Kills it outright, as a power cut would.
impl Drop for Server {
    fn drop(&mut self) {
        self.process.get_mut().kill().unwrap();
        self.process.get_mut().wait().unwrap();
    }
}

pub struct Seat<'a> {
    server: &'a Server,
    pub route: String,
}

impl Seat<'_> {
    /// Without who is connected, which changes a moment after a socket closes.
    pub fn update(&self) -> Value {
        let mut update = self.server.get(&self.route)["update"].take();
        update["attendance"].take();
        update
    }

    pub fn post(&self, route: &str, body: &Value) -> (u16, Value) {
        self.server.post(&format!("{}{route}", self.route), body)
    }

    pub fn is_asked(&self) -> bool {
        !self.update()["prompts"][0].is_null()
    }

    /// The request that answers this seat's present prompt.
    pub fn action(&self, answer: Value) -> Value {
        let asked = &self.update()["prompts"][0];
        json!({"id": format!("answer to {}", asked["id"]), "side": asked["side"], "prompt": asked["id"], "answer": answer})
    }

    pub fn act(&self, answer: Value) {
        let (status, body) = self.post("/actions", &self.action(answer));
        assert_eq!(status, 204, "{body}");
    }

    /// Gives every squad the same order.
    pub fn order(&self, order: &str) {
        self.act(json!({"offer": "orders", "settings": {"unit-0": order, "unit-1": order, "unit-2": order, "unit-3": order}}));
    }

    /// Listens on the socket until the seat has a prompt or the game is over.
    pub fn wait(&self) -> Value {
        let (mut socket, _) =
            tungstenite::connect(format!("ws://{}/api/v1{}/live", self.server.host, self.route))
                .unwrap();
        let mut events = 0;
        loop {
            let update: Value =
                serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap();
            assert_eq!((&update["from"], &update["trouble"]), (&json!(events), &Value::Null));
            events += update["events"].as_array().unwrap().len();
            if !update["prompts"][0].is_null() || !update["verdict"].is_null() {
                return update;
            }
        }
    }

    pub fn last_line(&self) -> String {
        self.update()["events"].as_array().unwrap().last().unwrap()["text"].as_str().unwrap().into()
    }
}
