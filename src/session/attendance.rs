//! Who is connected to a game or a campaign.

use std::collections::BTreeMap;

use http::StatusCode;
use serde::Serialize;
use ts_rs::TS;

use super::seats::Place;
use super::{Failure, Seat, Seats};
use crate::table::SideId;

const MOST_DEVICES_AT_A_SEAT: usize = 64;

/// How many are connected with each token.
#[derive(Clone, Default)]
pub struct Devices(BTreeMap<String, usize>);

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

impl Devices {
    pub fn admit(&mut self, token: &str) -> Result<(), Failure> {
        let here = self.0.entry(token.into()).or_default();
        if *here >= MOST_DEVICES_AT_A_SEAT {
            let text =
                format!("At most {MOST_DEVICES_AT_A_SEAT} devices may use one link at once.");
            return Err(Failure::new(StatusCode::TOO_MANY_REQUESTS, "seat-full", text));
        }
        *here += 1;
        Ok(())
    }

    /// For a device that was admitted.
    pub fn leave(&mut self, token: &str) {
        self.0.entry(token.into()).and_modify(|here| *here -= 1);
    }

    pub(super) fn attendance(&self, seats: &Seats, commanders: &[String]) -> Attendance {
        let at = |seat: &Seat| self.0.get(&seat.token).copied().unwrap_or_default();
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
}
