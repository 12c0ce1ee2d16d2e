//! The hall holds a room for each game that has been opened, and seats people by their tokens.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use uuid::Uuid;

use super::Failure;
use super::room::Room;
use crate::bots::Bot;
use crate::game::{Record, Referee, Setup};
use crate::store::{Database, Seat, StoreError};
use crate::table::Sides;

pub struct Hall {
    pub database: Arc<Database>,
    rooms: Mutex<HashMap<String, Arc<Room>>>,
}

impl Hall {
    pub fn new(database: Database) -> Self {
        Self { database: Arc::new(database), rooms: Mutex::default() }
    }

    /// Stores a new game, and gives its id.
    pub fn start(&self, setup: Setup, commanders: Vec<String>) -> Result<String, Failure> {
        self.start_with(setup, commanders, |id, game, seats| self.database.create(id, game, seats))
    }

    /// For a game that must be stored together with something else.
    pub fn start_with(
        &self,
        setup: Setup,
        commanders: Vec<String>,
        store: impl FnOnce(&str, &Referee, &[Seat]) -> Result<(), StoreError>,
    ) -> Result<String, Failure> {
        if commanders.len() != setup.field.sides.len() {
            return Err(Failure::bad_request(format!(
                "Name a commander for each of the {} sides.",
                setup.field.sides.len()
            )));
        }
        let commanders = commanders.iter().map(|name| Bot::commander(name).map(String::from));
        let commanders: Vec<_> =
            commanders.collect::<Result<_, _>>().map_err(Failure::bad_request)?;
        let people =
            setup.field.side_ids().filter(|side| commanders[side.index()] == Record::PERSON);
        let mut seats: Vec<_> =
            people.map(|side| Seat { token: unguessable(), sides: vec![side] }).collect();
        if seats.is_empty() {
            setup.check_for_computers()?;
            seats.push(Seat { token: unguessable(), sides: Vec::new() });
        }
        let id = unguessable();
        store(&id, &Referee::start(setup, rand::random(), commanders), &seats)?;
        self.room(&id)?;
        Ok(id)
    }

    /// Stores a battle that the computer has already played, with a watcher's seat, and gives its id.
    pub fn exhibit(&self, referee: &Referee) -> Result<String, Failure> {
        let id = unguessable();
        self.database.create(&id, referee, &[Seat { token: unguessable(), sides: Vec::new() }])?;
        Ok(id)
    }

    /// The room that a token opens, and the sides that it commands there.
    pub fn seat(&self, token: &str) -> Result<(Arc<Room>, Sides), Failure> {
        let (game, sides) = self.database.seat(token)?.ok_or_else(|| Failure::not_found("seat"))?;
        Ok((self.room(&game)?, sides.into_iter().collect()))
    }

    pub fn delete(&self, id: &str) -> Result<(), Failure> {
        let existed = self.database.delete(id)?;
        self.close(id);
        existed.then_some(()).ok_or_else(|| Failure::not_found("game"))
    }

    /// Forgets a game that has been deleted.
    pub fn close(&self, id: &str) {
        self.rooms.lock().remove(id);
    }

    fn room(&self, id: &str) -> Result<Arc<Room>, Failure> {
        let open = self.rooms.lock().get(id).cloned();
        let room = match open {
            Some(room) => room,
            // Loading is slow, so it holds no lock. Of two who load at once, the first in is kept.
            None => {
                let loaded = Arc::new(Room::open(id, Arc::clone(&self.database))?);
                Arc::clone(self.rooms.lock().entry(id.into()).or_insert(loaded))
            }
        };
        room.wake_computer();
        Ok(room)
    }
}

/// 122 bits from the operating system's generator.
pub fn unguessable() -> String {
    Uuid::new_v4().simple().to_string()
}
