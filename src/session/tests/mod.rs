//! The session alone, with no server and no database.

mod campaigns;
mod memory;
mod playing;
mod seating;
mod undoing;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use self::memory::Memory;
use super::{Consent, Devices, Failure, GameSession, SeatRequest, Undo, start_game};
use crate::games;
use crate::scenario::Play;

/// A game of First Skirmish. Its seats go by their places in the list.
struct Skirmish {
    host: Memory,
    game: GameSession,
}

fn typed<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

/// The refusal's code, or "ok".
fn code<T>(result: Result<T, Failure>) -> &'static str {
    result.map_or_else(|failure| failure.refusal.code, |_| "ok")
}

fn orders(order: &str) -> Value {
    json!({"offer": "orders", "settings": {"unit-0": order}})
}

impl Skirmish {
    fn new(commanders: [&str; 2]) -> Self {
        Self::played(Play::Screen, commanders)
    }

    fn played(play: Play, commanders: [&str; 2]) -> Self {
        let (host, setup) = (Memory::default(), games::built_in("first-skirmish").unwrap());
        let setup = setup.altered(|file| file.play = play).unwrap();
        let id = start_game(&host, &host, setup, &commanders.map(String::from)).unwrap();
        Self { game: GameSession::open(&host, &id).unwrap(), host }
    }

    fn token(&self, seat: usize) -> String {
        self.game.seats()[seat].token.clone()
    }

    fn update(&self, seat: usize) -> Value {
        json!(self.game.update(&self.token(seat), 0, &Devices::default()).unwrap())
    }

    fn steps(&self) -> usize {
        self.game.referee.record().steps.len()
    }

    fn send(&mut self, seat: usize, request: SeatRequest) -> &'static str {
        code(self.game.handle(&self.host, &self.token(seat), request))
    }

    /// An answer to the seat's first prompt.
    fn action(&self, seat: usize, answer: Value) -> Value {
        let (asked, id) = (&self.update(seat)["prompts"][0], self.steps().to_string());
        json!({"id": id, "side": asked["side"], "prompt": asked["id"], "answer": answer})
    }

    fn send_action(&mut self, seat: usize, action: &Value) -> &'static str {
        self.send(seat, SeatRequest::Act(typed(action.clone())))
    }

    #[track_caller]
    fn act(&mut self, seat: usize, answer: Value) {
        assert_eq!(self.send_action(seat, &self.action(seat, answer)), "ok");
    }

    fn undo(&mut self, seat: usize) -> &'static str {
        self.send(seat, SeatRequest::Undo(Undo { seen: None }))
    }

    fn consent(&mut self, seat: usize, agree: bool) -> &'static str {
        self.send(seat, SeatRequest::Consent(Consent { agree, seen: None }))
    }

    fn hand_over(&mut self, side: u8, to: Value) -> &'static str {
        code(self.game.hand_over(&self.host, &self.host, &typed(json!({"side": side, "to": to}))))
    }

    fn let_computer_play(&mut self) {
        let mut next = self.game.begin_computer_turn();
        while let Some(turn) = next {
            next = self.game.end_computer_turn(&self.host, turn.think());
        }
    }
}

fn computer() -> Value {
    json!({"type": "computer", "bot": "random"})
}

fn guest(keep_link: bool) -> Value {
    json!({"type": "person", "place": "guest", "keep_link": keep_link})
}
