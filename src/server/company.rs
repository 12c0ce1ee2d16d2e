//! Who has a seat at one game or campaign, and who is connected.

use std::collections::HashMap;
use std::sync::Arc;

use axum::http::StatusCode;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use ts_rs::TS;

use super::Failure;
use super::limits::MOST_DEVICES_AT_A_SEAT;
use crate::bots::Bot;
use crate::game::{Record, Refusal};
use crate::scenario::Word;
use crate::store::{Place, Seat, fresh_seat, unguessable};
use crate::table::{SideId, Sides};

/// Its locks are held only for a moment, so the request threads may take them.
pub struct Company {
    seats: Mutex<Vec<Seat>>,
    /// Open sockets, by token.
    devices: Mutex<HashMap<String, usize>>,
    changed: watch::Sender<()>,
}

/// A device that is connected, until this is dropped.
pub struct Visit {
    pub company: Arc<Company>,
    pub token: String,
}

/// Who is there. Everyone is told the same, so it holds no token.
#[derive(Serialize, TS)]
pub struct Attendance {
    sides: Vec<Attendant>,
    /// Devices at the watchers' seat.
    watchers: usize,
}

#[derive(Serialize, TS)]
struct Attendant {
    /// "person", or a bot's id.
    commander: String,
    /// Null if the computer commands it.
    place: Option<Place>,
    devices: usize,
}

#[derive(Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Handover {
    pub side: SideId,
    pub to: Taker,
}

/// Who is to command a side.
#[derive(Clone, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Taker {
    /// Unless the link is kept, the old one stops working and there is a new one.
    Person {
        place: Place,
        keep_link: bool,
    },
    Computer {
        bot: String,
    },
}

impl Company {
    pub fn new(seats: Vec<Seat>) -> Arc<Self> {
        let (devices, changed) = Default::default();
        Arc::new(Self { seats: Mutex::new(seats), devices, changed })
    }

    pub fn seats(&self) -> Vec<Seat> {
        self.seats.lock().clone()
    }

    pub fn sides_of(&self, token: &str) -> Option<Sides> {
        let seats = self.seats.lock();
        Some(seats.iter().find(|seat| seat.token == token)?.sides.iter().copied().collect())
    }

    /// The seats must have been stored. A socket whose token has gone is closed.
    pub fn reseat(&self, seats: Vec<Seat>) {
        *self.seats.lock() = seats;
        self.announce();
    }

    /// Has every socket send an update.
    pub fn announce(&self) {
        self.changed.send_replace(());
    }

    pub fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    pub fn admit(self: &Arc<Self>, token: &str) -> Result<Visit, Failure> {
        let mut devices = self.devices.lock();
        let here = devices.entry(token.into()).or_default();
        if *here >= MOST_DEVICES_AT_A_SEAT {
            let text =
                format!("At most {MOST_DEVICES_AT_A_SEAT} devices may use one link at once.");
            return Err(Failure::new(StatusCode::TOO_MANY_REQUESTS, "seat-full", text));
        }
        *here += 1;
        self.announce();
        Ok(Visit { company: Arc::clone(self), token: token.into() })
    }

    pub fn attendance(&self, commanders: &[String]) -> Attendance {
        let (seats, devices) = (self.seats(), self.devices.lock());
        let at = |seat: &Seat| devices.get(&seat.token).copied().unwrap_or_default();
        let attendant = |(side, commander): (usize, &String)| {
            let seat = seats.iter().find(|seat| seat.sides.contains(&SideId::at(side)));
            let (place, devices) = (seat.map(|seat| seat.place), seat.map_or(0, at));
            Attendant { commander: commander.clone(), place, devices }
        };
        Attendance {
            sides: commanders.iter().enumerate().map(attendant).collect(),
            watchers: seats.iter().filter(|seat| seat.sides.is_empty()).map(at).sum(),
        }
    }

    /// The seats once a guest has taken this one, unless that changes nothing.
    pub fn joined(&self, token: &str) -> Option<Vec<Seat>> {
        let mut seats = self.seats();
        let seat = seats.iter_mut().find(|seat| seat.token == token && !seat.sides.is_empty())?;
        (std::mem::replace(&mut seat.place, Place::Guest) == Place::Host).then_some(seats)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.company.devices.lock().entry(self.token.clone()).and_modify(|here| *here -= 1);
        self.company.announce();
    }
}

impl Handover {
    /// Changes the seats and the commanders to suit. The computer takes one side; a person takes
    /// the whole of its seat.
    pub fn apply(&self, seats: &mut Vec<Seat>, commanders: &mut [String]) -> Result<(), Failure> {
        let side = self.side;
        let commander =
            commanders.get_mut(side.index()).ok_or_else(|| Failure::not_found("side"))?;
        let held = seats.iter().position(|seat| seat.sides.contains(&side));
        match (&self.to, held) {
            (&Taker::Person { place, keep_link }, Some(held)) => {
                let token = if keep_link { seats[held].token.clone() } else { unguessable() };
                (seats[held].token, seats[held].place) = (token, place);
            }
            (&Taker::Person { place, .. }, None) => {
                *commander = Record::PERSON.into();
                seats.push(Seat { place, ..fresh_seat(vec![side]) });
            }
            (Taker::Computer { bot }, _) => {
                *commander = Bot::read(bot, "bot").map_err(Failure::bad_request)?.word().into();
                if seats.iter().any(|seat| seat.sides.len() > 1) {
                    let text = "The computer cannot see your toys, so it cannot take a side.";
                    return Err(Refusal::new("real-table", text).into());
                }
                seats.retain(|seat| !seat.sides.contains(&side));
            }
        }
        seats.sort_by_key(|seat| {
            (seat.sides.is_empty(), seat.sides.len(), seat.sides.first().copied())
        });
        Ok(())
    }
}
