//! Giving a side to another person, or to the computer.

use serde::Deserialize;
use ts_rs::TS;

use super::seats::Place;
use super::{Entropy, Failure, Seat, Seats};
use crate::bots::Bot;
use crate::rules::{Record, Refusal};
use crate::scenario::Word;
use crate::table::SideId;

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

impl Handover {
    /// Changes the seats and the commanders to suit. The computer takes one side; a person takes
    /// the whole of its seat.
    pub(super) fn apply(
        &self,
        Seats(seats): &mut Seats,
        commanders: &mut [String],
        entropy: &impl Entropy,
    ) -> Result<(), Failure> {
        let side = self.side;
        let commander =
            commanders.get_mut(side.index()).ok_or_else(|| Failure::not_found("side"))?;
        let held = seats.iter().position(|seat| seat.sides.contains(&side));
        match (&self.to, held) {
            (&Taker::Person { place, keep_link }, Some(held)) => {
                let token = if keep_link { seats[held].token.clone() } else { entropy.token() };
                (seats[held].token, seats[held].place) = (token, place);
            }
            (&Taker::Person { place, .. }, None) => {
                *commander = Record::PERSON.into();
                seats.push(Seat { place, ..Seat::new(vec![side], entropy) });
            }
            (Taker::Computer { bot }, _) => {
                *commander = Bot::read(bot, "bot").map_err(Failure::bad_request)?.word().into();
                if seats.iter().any(|seat| seat.sides.len() > 1) {
                    let text = "The computer cannot see your toys, so here it must be bold, careful or sly, from the start.";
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
