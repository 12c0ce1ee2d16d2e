//! A campaign and the games of its battles always name the same winner.

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::harness::{Seat, Server};

/// A campaign between two people, with its first battle begun.
struct War {
    server: Server,
    route: String,
    folder: TempDir,
}

impl War {
    fn new(play: &str) -> Self {
        let folder = tempdir().unwrap();
        let server = Server::start(folder.path());
        let sides = ["Lion", "Falcon"].map(|name| json!({"name": name, "commander": "person"}));
        let campaign = server.post("/campaigns", &json!({"name": "War", "sides": sides})).1;
        let war = Self {
            server,
            route: format!("/campaigns/{}", campaign["id"].as_str().unwrap()),
            folder,
        };
        for side in 0..2 {
            war.post(
                "purchases",
                json!({"battle": 1, "side": side, "figures": {"infantry": 4, "cavalry": 3}}),
            );
        }
        war.post("battles", json!({"battle": 1, "field": "first-joust", "play": play}));
        war
    }

    #[track_caller]
    fn post(&self, route: &str, body: Value) -> Value {
        let (status, view) = self.server.post(&format!("{}/{route}", self.route), &body);
        assert_eq!(status, 200, "{view}");
        view
    }

    fn seats(&self) -> Vec<Seat<'_>> {
        let game = self.server.get(&self.route)["battles"][0]["game"].take();
        self.server.seats(&self.server.get(&format!("/games/{}", game.as_str().unwrap())))
    }

    /// As the campaign has it, and as the game has.
    fn winners(&self) -> Value {
        let result = &self.server.get(&self.route)["battles"][0]["result"];
        json!([result["report"]["winner"], self.seats()[0].update()["verdict"]["winners"]])
    }

    fn savings(&self) -> [Value; 2] {
        [0, 1].map(|side| self.server.get(&self.route)["sides"][side]["savings"].take())
    }

    /// The umpire says who has won: 2 is the Lion, and 3 the Falcon.
    fn overrule(&self, choice: usize) {
        let umpire = &self.seats()[2];
        let ask =
            json!({"side": umpire.update()["prompts"][0]["side"], "answer": {"offer": "overrule"}});
        let last = umpire.post("/preview", &ask).1["settings"].as_array().unwrap().len() - 1;
        let mut action = umpire.action(json!({"offer": "overrule", "numbers": [last, choice]}));
        action["id"] = json!(format!("ruling {choice}"));
        assert_eq!(umpire.post("/actions", &action).0, 204);
    }

    /// Takes hints until someone has fallen, and gives those who have.
    fn fight_to_first_blood(&self) -> Vec<Value> {
        let seats = self.seats();
        loop {
            seats.iter().find(|seat| seat.is_asked()).unwrap().act(json!({"offer": "hint"}));
            let stands = seats[0].update()["scene"]["placement"]["figures"].take();
            let stands = stands.as_array().unwrap().iter().enumerate();
            let fallen = stands.filter(|(_, it)| it["pose"] == "removed" || it["pose"] == "down");
            let view = self.server.get(&self.route);
            let id = |at: usize| view["battles"][0]["fielded"][at / 7][at % 7]["id"].clone();
            let fallen: Vec<_> = fallen.map(|(at, _)| id(at)).collect();
            if !fallen.is_empty() {
                return fallen;
            }
        }
    }
}

#[test]
fn taking_back_the_end_of_a_battle_takes_back_its_result_until_the_next_begins() {
    let war = War::new("real-table");
    let undo = || war.seats()[2].post("/undo", &json!({}));
    war.overrule(2);
    war.post("results", json!({"battle": 1}));
    assert_eq!((war.winners(), war.savings()), (json!([0, [0]]), [json!(50), json!(40)]));

    assert_eq!(undo().0, 204);
    assert_eq!((war.winners(), war.savings()), (json!([null, null]), [json!(30), json!(30)]));
    assert_eq!(war.server.get(&war.route)["stage"]["type"], "battle");
    war.overrule(3);
    war.post("results", json!({"battle": 1}));
    war.post("battles", json!({"battle": 2}));
    assert_eq!(undo().1["code"], "too-late");
    assert_eq!((war.winners(), war.savings()), (json!([1, [1]]), [json!(40), json!(50)]));
}

#[test]
fn entering_a_result_keeps_the_losses_so_far_and_ends_the_game() {
    let war = War::new("screen");
    let fallen = war.fight_to_first_blood();
    let entry = json!({"battle": 1, "report": {"winner": 1}});
    let settled = war.post("results", entry.clone());
    let returns = settled["battles"][0]["result"]["returns"].as_array().unwrap();
    assert!(returns.iter().map(|roll| &roll["figure"]["id"]).eq(&fallen));
    assert_eq!(war.post("results", entry), settled);
    assert_eq!(war.winners(), json!([1, [1]]));
    assert!(war.seats().iter().all(|seat| !seat.is_asked()));
}

#[test]
fn a_result_that_is_entered_or_corrected_is_the_games_too_however_it_is_played() {
    for play in ["screen", "real-dice", "real-table"] {
        let war = War::new(play);
        for (winner, winners) in [(json!(null), json!([])), (json!(0), json!([0]))] {
            war.post(
                "results",
                json!({"battle": 1, "report": {"winner": winner}, "corrects": true}),
            );
            assert_eq!(war.winners(), json!([winner, winners]), "{play}");
            for seat in war.seats() {
                assert!(!seat.is_asked() && seat.post("/undo", &json!({})).0 == 409, "{play}");
            }
        }
        let result = "Lion wins: the result was corrected in the campaign.";
        assert_eq!(war.server.get("/games")[0]["result"], result);
    }
}

#[test]
fn the_screens_own_result_can_be_had_again_after_a_correction() {
    let war = War::new("screen");
    war.seats()[0].post("/concede", &json!({"side": 0}));
    let conceded = war.post("results", json!({"battle": 1}));
    war.post("results", json!({"battle": 1, "report": {"winner": 0}, "corrects": true}));
    assert_eq!(war.winners(), json!([0, [0]]));
    assert_eq!(war.post("results", json!({"battle": 1, "corrects": true})), conceded);
    assert_eq!(war.winners(), json!([1, [1]]));
}

#[test]
fn a_game_that_missed_its_campaigns_result_is_given_it_when_next_opened() {
    let mut war = War::new("screen");
    let database = rusqlite::Connection::open(war.folder.path().join("tinwar.sqlite")).unwrap();
    let fault =
        "CREATE TRIGGER fault BEFORE INSERT ON steps BEGIN SELECT raise(ABORT, 'full'); END";
    database.execute(fault, []).unwrap();
    war.post("results", json!({"battle": 1, "report": {"winner": 1}}));
    database.execute("DROP TRIGGER fault", []).unwrap();
    war.server = Server::start(war.folder.path());
    assert_eq!(war.winners(), json!([1, [1]]));
}

#[test]
fn rm_26_conceding_pays_only_once_a_figure_has_been_removed() {
    for (play, fights, income) in [
        ("screen", false, 0),
        ("real-dice", false, 0),
        ("real-table", false, 0),
        ("screen", true, 10),
    ] {
        let war = War::new(play);
        if fights {
            war.fight_to_first_blood();
        }
        assert_eq!(war.seats()[0].post("/concede", &json!({"side": 0})).0, 204);
        war.post("results", json!({"battle": 1}));
        assert_eq!(war.savings(), [json!(30 + income), json!(30 + 20)], "{play}");
    }
}
