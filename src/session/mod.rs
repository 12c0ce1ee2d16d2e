//! Games and campaigns in play: seats, undo, the computer's turns, and what each seat is sent.
//!
//! Nothing here does I/O, takes a lock, starts a thread, reads a clock or draws entropy. A host
//! hands in each request with a [`Store`] and an [`Entropy`], and sends out what it is given.

mod attendance;
mod campaigns;
mod computer;
mod copies;
mod failure;
mod game;
mod handover;
mod host;
mod inventory;
mod library;
mod requests;
mod seats;
mod starting;
mod store;
mod undo;
mod view;

#[cfg(test)]
mod tests;

pub use attendance::Devices;
pub use campaigns::{
    BattleResult, CampaignSeatRequest, CampaignSeatView, CampaignSession, Fought, NewBattle,
    Purchase, campaign_seats,
};
pub use computer::ComputerTurn;
#[cfg(any(test, not(host)))]
pub use computer::written::Thinker;
pub use copies::{Branch, Imported, branch, disclosed_record, import, public_record};
pub use failure::Failure;
pub use game::{GameSession, open_record};
pub use handover::Handover;
pub use host::{Entropy, Host};
pub use inventory::Inventory;
pub use library::{CampaignCard, Library, Listing, ListingKind, StoredScenario};
pub use requests::{Act, Ask, Concede, Consent, SeatRequest, Undo};
pub use seats::{Place, Seat, Seats};
pub use starting::{add_game, start_game};
pub use store::{GameStatus, RecordKind, Store, StoreError, Write};
pub use view::SeatView;
