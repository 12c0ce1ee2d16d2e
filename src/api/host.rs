//! What the routes need of a host, besides what a session does.

use std::sync::Arc;

use super::lab::{Job, Jobs};
use crate::session::{Devices, Failure, GameSession, Host, Library, RecordKind, Seats};

pub trait ApiHost: Host {
    /// The same store as the session's.
    fn library(&self) -> &impl Library;

    /// The id of the game at which a token has a seat.
    fn game_of(&self, token: &str) -> Result<String, Failure> {
        self.library().owner_of(RecordKind::Game, token)?.ok_or_else(Failure::no_seat)
    }

    /// Opens the game if need be, and has its computer play.
    fn read_game<T>(
        &self,
        id: &str,
        read: impl FnOnce(&GameSession, &Devices) -> Result<T, Failure>,
    ) -> Result<T, Failure>;

    /// Forgets a game that has been deleted, and tells whoever is at it.
    fn close_game(&self, id: &str);

    fn close_campaign(&self, id: &str);

    /// Who is connected to a campaign.
    fn campaign_devices(&self, id: &str) -> Devices;

    /// Tells a campaign's seats of a change, after which these are the seats.
    fn announce_campaign(&self, id: &str, seats: &Seats);

    /// Does work that reads the store and then writes it, while no other such work is done.
    fn alone<T>(&self, work: impl FnOnce() -> T) -> T;

    fn jobs(&self) -> &Jobs;

    /// Has the job's question answered somewhere that holds up no request.
    fn run_job(&self, job: Arc<Job>);
}
