//! Starting a game, and seating people at it.

use super::{Entropy, Failure, GameSession, RecordKind, Seats, Store, StoreError, Write};
use crate::bots::Bot;
use crate::format::GameRow;
use crate::games;
use crate::rules::{Referee, Setup};

/// A game with its id and its seats, which has yet to be stored.
pub(super) struct SeatedGame {
    pub id: String,
    referee: Referee,
    seats: Seats,
}

impl SeatedGame {
    /// Each side is played at the screens that play it among the `earlier` seats.
    pub fn new(
        setup: Setup,
        commanders: &[String],
        earlier: &Seats,
        entropy: &impl Entropy,
    ) -> Result<Self, Failure> {
        let commanders = Bot::commanders(commanders, &setup)?;
        let seats = Seats::for_battle(&setup.field, &commanders, entropy).placed_like(earlier);
        let referee = Referee::start(setup, entropy.seed(), commanders);
        Ok(Self { id: entropy.token(), referee, seats })
    }

    pub fn writes<'a>(&'a self, campaign: Option<&'a str>) -> [Write<'a>; 2] {
        adding(GameRow { campaign, ..GameRow::new(&self.id, &self.referee) }, &self.seats)
    }
}

/// The changes that store a game with its seats.
pub(super) fn adding<'a>(game: GameRow<'a>, seats: &'a Seats) -> [Write<'a>; 2] {
    let seats = Write::Seats(RecordKind::Game, game.id, seats);
    [Write::AddGame(game), seats]
}

/// Stores a new game, and gives its id.
pub fn start_game(
    store: &impl Store,
    entropy: &impl Entropy,
    setup: Setup,
    commanders: &[String],
) -> Result<String, Failure> {
    let game = SeatedGame::new(setup, commanders, &Seats::default(), entropy)?;
    store.write(&game.writes(None))?;
    Ok(game.id)
}

/// Stores a game that has been begun elsewhere, such as a branch, and gives its id.
pub fn add_game(
    store: &impl Store,
    entropy: &impl Entropy,
    game: &Referee,
) -> Result<String, StoreError> {
    let id = entropy.token();
    let seats = Seats::for_battle(&game.setup().field, &game.record().commanders, entropy);
    store.write(&adding(GameRow::new(&id, game), &seats))?;
    Ok(id)
}

impl GameSession {
    /// For the host. Stores a game with the same scenario, rules and players but fresh dice, and
    /// gives its id. Everyone sits there as they sit here, and is shown the way to it.
    pub fn rematch(
        &mut self,
        store: &impl Store,
        entropy: &impl Entropy,
    ) -> Result<String, Failure> {
        let record = self.referee.record();
        // It is the same battle, even if a new scenario would now be checked more strictly.
        let setup = games::read_stored("the game's scenario", &record.scenario)?;
        let rematch = SeatedGame::new(setup, &record.commanders, &self.seats, entropy)?;
        store.write(&rematch.writes(None))?;
        (self.rematch, self.notices.seats) = (rematch.seats, true);
        Ok(rematch.id)
    }
}
