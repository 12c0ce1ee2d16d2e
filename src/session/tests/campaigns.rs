//! The seats of a campaign, and its battles.

use serde_json::{Value, json};

use super::memory::Memory;
use super::{Skirmish, code, computer, typed};
use crate::scenario::Character;
use crate::session::seats::{Place, is_umpire};
use crate::session::{
    CampaignSeatRequest, CampaignSession, Devices, Failure, GameSession, Host, SeatRequest, Seats,
    campaign_seats,
};

/// A campaign in which a person commands the Lion.
struct War {
    host: Memory,
    id: String,
    seats: Seats,
}

impl War {
    fn new() -> Self {
        Self::against("person")
    }

    fn against(commander: &str) -> Self {
        let host = Memory::default();
        let sides = [("Lion", "person"), ("Falcon", commander)]
            .map(|(name, commander)| json!({"name": name, "commander": commander}));
        let view = CampaignSession::create(&host, typed(json!({"name": "War", "sides": sides})));
        let id: String = typed(json!(view.unwrap())["id"].take());
        Self { seats: campaign_seats(&host, &id).unwrap(), id, host }
    }

    fn open(&self) -> CampaignSession {
        CampaignSession::open(&self.host, &self.id).unwrap()
    }

    fn send(&self, seat: usize, request: CampaignSeatRequest) -> &'static str {
        code(self.open().handle(&self.host, &self.seats[seat].token, request))
    }

    fn buy(&self, seat: usize, side: usize) -> &'static str {
        let purchase = json!({"battle": 1, "side": side, "figures": {"infantry": 4}});
        self.send(seat, CampaignSeatRequest::Purchase(typed(purchase)))
    }

    fn settle(&self, seat: usize) -> &'static str {
        self.send(seat, CampaignSeatRequest::Settle(typed(json!({"battle": 1}))))
    }

    /// Gives the id of the battle's game.
    fn begin(&self) -> Result<String, Failure> {
        let battle = typed(json!({"battle": 1, "field": "first-joust"}));
        Ok(self.open().begin_battle(&self.host, battle, &[])?.campaign().game(1).unwrap().into())
    }

    fn view(&self, seat: usize) -> Value {
        let token = &self.seats[seat].token;
        json!(self.open().seat_view(&self.host, token, &Devices::default()).unwrap())
    }

    fn seats_at(&self, game: &str) -> Seats {
        self.host.with_game(game, |game| Ok(game.seats().clone())).unwrap()
    }
}

#[test]
fn a_seat_buys_for_its_own_side_and_fights_at_the_screen_where_it_buys() {
    let war = War::new();
    assert_eq!([war.buy(0, 1), war.buy(2, 0)], ["not-your-side"; 2]);
    assert_eq!([war.buy(0, 0), war.buy(1, 1), war.send(1, CampaignSeatRequest::Join)], ["ok"; 3]);
    let seats = war.seats_at(&war.begin().unwrap());
    for (seat, place) in [Place::Host, Place::Guest, Place::Host].into_iter().enumerate() {
        let there = &seats[seat];
        assert_eq!((there.place, &war.view(seat)["tokens"]), (place, &json!([there.token])));
    }
}

#[test]
fn on_a_real_table_the_computer_gives_its_orders_and_a_person_moves_its_toys() {
    let war = War::against("sergeant");
    assert_eq!(war.buy(0, 0), "ok");
    let battle = typed(json!({"battle": 1, "field": "first-joust", "play": "real-table"}));
    let begun = war.open().begin_battle(&war.host, battle, &[]).unwrap();
    let game = GameSession::open(&war.host, begun.campaign().game(1).unwrap()).unwrap();
    let characters: Vec<_> = game.setup().field.sides.iter().map(|it| it.computer).collect();
    assert_eq!(characters, [None, Some(Character::Sly)]);

    let mut table = Skirmish { host: war.host, game };
    let umpire = table
        .game
        .seats()
        .iter()
        .position(|it| is_umpire(it.sides.iter().copied().collect()))
        .unwrap();
    let mut questions = Vec::new();
    while questions.len() < 30 {
        assert!(table.game.begin_computer_turn().is_none());
        let prompt = table.update(umpire)["prompts"][0]["prompt"].take();
        let last = prompt["query"]["buttons"].as_array().unwrap().len().checked_sub(1);
        table.act(umpire, json!({"offer": last.map_or("roll".into(), |it| it.to_string())}));
        questions.push(typed::<String>(prompt["text"].clone()));
    }
    let has_orders = |side| questions.iter().any(|it| it.contains(&format!("Move {side}'s")));
    assert_eq!(["Lion", "Falcon"].map(has_orders), [false, true], "{questions:#?}");
}

#[test]
fn only_a_player_brings_a_result_in_and_only_once_the_battle_is_over() {
    let war = War::new();
    assert_eq!([war.buy(0, 0), war.buy(1, 1)], ["ok"; 2]);
    let game = war.begin().unwrap();
    assert_eq!(war.settle(0), "not-over");

    let token = war.seats_at(&game)[1].token.clone();
    let concede = SeatRequest::Concede(typed(json!({"side": 1})));
    war.host.with_game(&game, |game| game.handle(&war.host, &token, concede)).unwrap();
    assert_eq!(war.view(0)["is_decided"], true);
    assert_eq!([war.settle(2), war.settle(0)], ["not-your-side", "ok"]);
    assert_eq!(war.view(0)["campaign"]["battles"][0]["result"]["report"]["winner"], 0);
}

#[test]
fn a_side_changes_hands_in_the_battle_under_way_too_unless_the_store_fails() {
    let war = War::new();
    assert_eq!([war.buy(0, 0), war.buy(1, 1)], ["ok"; 2]);
    let game = war.begin().unwrap();
    let handover = typed(json!({"side": 1, "to": computer()}));
    for (is_full, wanted, seats) in [(true, "storage", 3), (false, "ok", 2)] {
        war.host.is_full.set(is_full);
        assert_eq!(code(war.open().hand_over(&war.host, &handover)), wanted);
        assert_eq!([war.open().seats().len(), war.seats_at(&game).len()], [seats; 2]);
    }
    assert_eq!(war.buy(1, 1), "seat-gone");
}
