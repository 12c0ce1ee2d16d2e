//! The hall holds a room for each game that has been opened, and seats people by their tokens.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use strum::VariantArray;
use uuid::Uuid;

use super::Failure;
use super::room::Room;
use crate::bots::Bot;
use crate::game::{Record, Referee, Setup};
use crate::scenario::{Word, pick};
use crate::store::{Database, Seat};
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
        if commanders.len() != setup.field.sides.len() {
            return Err(Failure::bad_request(format!(
                "Name a commander for each of the {} sides.",
                setup.field.sides.len()
            )));
        }
        let known = || {
            Bot::VARIANTS
                .iter()
                .map(|bot| bot.word())
                .chain([Record::PERSON])
                .map(|name| (name, name.to_owned()))
        };
        let commanders = commanders.iter().map(|name| pick(name, "commander", known()));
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
        self.database.create(&id, &Referee::start(setup, rand::random(), commanders), &seats)?;
        self.room(&id)?;
        Ok(id)
    }

    /// The room that a token opens, and the sides that it commands there.
    pub fn seat(&self, token: &str) -> Result<(Arc<Room>, Sides), Failure> {
        let (game, sides) = self.database.seat(token)?.ok_or_else(|| Failure::not_found("seat"))?;
        Ok((self.room(&game)?, sides.into_iter().collect()))
    }

    pub fn delete(&self, id: &str) -> Result<(), Failure> {
        let existed = self.database.delete(id)?;
        self.rooms.lock().remove(id);
        existed.then_some(()).ok_or_else(|| Failure::not_found("game"))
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
fn unguessable() -> String {
    Uuid::new_v4().simple().to_string()
}
