//! The seats at a game or a campaign, and what the holder of each token may do.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Entropy, Failure};
use crate::rules::Record;
use crate::scenario::{Battlefield, Play};
use crate::table::{SideId, Sides};

/// One for each side that a person commands, then any umpire's, and last the watchers'.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seats(pub(super) Vec<Seat>);

/// Whoever knows the token commands its sides; the watchers' seat has none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Seat {
    pub token: String,
    pub sides: Vec<SideId>,
    pub place: Place,
}

/// Whose screens play a seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "SeatPlace")]
pub enum Place {
    /// The host's, until a guest joins.
    Host,
    Guest,
    Both,
}

impl Seats {
    /// A seat for each side that a person commands, and the watchers'.
    pub fn for_commanders(commanders: &[String], entropy: &impl Entropy) -> Self {
        let people = commanders.iter().enumerate().filter(|(_, name)| *name == Record::PERSON);
        let sides = people.map(|(side, _)| vec![SideId::at(side)]).chain([Vec::new()]);
        Self(sides.map(|sides| Seat::new(sides, entropy)).collect())
    }

    /// The same for a battle. On a real table the umpire has one too, which commands every side.
    pub(super) fn for_battle(
        field: &Battlefield,
        commanders: &[String],
        entropy: &impl Entropy,
    ) -> Self {
        let Self(mut seats) = Self::for_commanders(commanders, entropy);
        if field.play == Play::RealTable {
            seats.insert(seats.len() - 1, Seat::new(field.side_ids().collect(), entropy));
        }
        Self(seats)
    }

    /// Has each seat played at the screens that play the same sides among `others`.
    pub(super) fn placed_like(mut self, others: &Self) -> Self {
        for seat in &mut self.0 {
            seat.place = others.with_sides(&seat.sides).map_or(seat.place, |other| other.place);
        }
        self
    }

    /// The sides that a token commands. It fails if the token has no seat here.
    pub fn sides_of(&self, token: &str) -> Result<Sides, Failure> {
        let seat = self.iter().find(|seat| seat.token == token).ok_or_else(Failure::no_seat)?;
        Ok(seat.sides.iter().copied().collect())
    }

    pub(super) fn with_sides(&self, sides: &[SideId]) -> Option<&Seat> {
        self.iter().find(|seat| seat.sides == sides)
    }

    /// The seats once a guest has taken this one, unless that changes nothing.
    pub(super) fn joined(&self, token: &str) -> Option<Self> {
        let mut seats = self.clone();
        let seat = seats.0.iter_mut().find(|seat| seat.token == token && !seat.sides.is_empty())?;
        (std::mem::replace(&mut seat.place, Place::Guest) == Place::Host).then_some(seats)
    }

    /// The seats once the one with these sides has a new token.
    pub(super) fn renewed(
        &self,
        sides: &[SideId],
        entropy: &impl Entropy,
    ) -> Result<Self, Failure> {
        let mut seats = self.clone();
        let seat = seats.0.iter_mut().find(|seat| seat.sides == sides);
        seat.ok_or_else(|| Failure::not_found("seat"))?.token = entropy.token();
        Ok(seats)
    }
}

impl Deref for Seats {
    type Target = [Seat];

    fn deref(&self) -> &[Seat] {
        &self.0
    }
}

impl Seat {
    pub(super) fn new(sides: Vec<SideId>, entropy: &impl Entropy) -> Self {
        Self { token: entropy.token(), sides, place: Place::Host }
    }
}

/// Only the umpire's seat commands more than one side.
pub fn is_umpire(sides: Sides) -> bool {
    sides.iter().count() > 1
}

pub fn check_commands(sides: Sides, side: SideId) -> Result<(), Failure> {
    sides.has(side).then_some(()).ok_or_else(Failure::not_your_side)
}
