//! What the routes share: the database, and the games that are open. It finds seats by their tokens.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::limits::Rates;
use super::open_campaigns::OpenCampaigns;
use super::shared_game::SharedGame;
use super::sockets::{CampaignSeat, SeatHolder};
use super::store::Database;
use super::{Endpoint, SystemEntropy, lab, off_thread};
use crate::api::lab::{Job, Jobs};
use crate::api::{ApiHost, campaign_seats};
use crate::session::{
    Devices, Entropy, Failure, GameSession, Host, Library, RecordKind, Seats, Store,
};

/// A game that nobody has been connected to or asked for in this long is put away.
const IDLE: Duration = Duration::from_secs(20);
/// The same for one that is over. These are the largest, and a busy host has many.
const IDLE_WHEN_OVER: Duration = Duration::from_secs(2);

pub struct Server {
    pub endpoint: Endpoint,
    pub database: Arc<Database>,
    pub rates: Rates,
    pub campaigns: Arc<OpenCampaigns>,
    /// Held for the work that is done `alone`.
    pub changing: Mutex<()>,
    jobs: Jobs,
    open: Mutex<OpenGames>,
}

/// What is in memory. The database has it all too, but for a waiting undo and the offer of a rematch.
#[derive(Default)]
struct OpenGames {
    /// By id, with when each was last in use.
    games: HashMap<String, (Arc<SharedGame>, Instant)>,
    /// The game of each token that has been used.
    tokens: HashMap<String, String>,
}

impl OpenGames {
    fn game(&mut self, id: &str) -> Option<Arc<SharedGame>> {
        let (game, asked_for) = self.games.get_mut(id)?;
        *asked_for = Instant::now();
        Some(Arc::clone(game))
    }
}

impl Host for Server {
    fn store(&self) -> &impl Store {
        &*self.database
    }

    fn entropy(&self) -> &impl Entropy {
        &SystemEntropy
    }

    fn with_game<T>(
        &self,
        id: &str,
        change: impl FnOnce(&mut GameSession) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.game(id)?.change(change)
    }
}

impl ApiHost for Server {
    fn library(&self) -> &impl Library {
        &*self.database
    }

    /// The database is not asked about a token that is in use.
    fn game_of(&self, token: &str) -> Result<String, Failure> {
        Ok(self.open_seat(token).map_or_else(|| self.seat(token), Ok)?.game.id.clone())
    }

    fn read_game<T>(
        &self,
        id: &str,
        read: impl FnOnce(&GameSession, &Devices) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let game = self.game(id)?;
        game.read(|session| read(session, &game.connections.devices()))
    }

    fn close_game(&self, id: &str) {
        let removed = self.open.lock().games.remove(id);
        removed.inspect(|(game, _)| game.close());
    }

    fn close_campaign(&self, id: &str) {
        self.campaigns.close(id);
    }

    fn campaign_devices(&self, id: &str) -> Devices {
        self.campaigns.get(id).map(|connections| connections.devices()).unwrap_or_default()
    }

    fn announce_campaign(&self, id: &str, seats: &Seats) {
        self.campaigns.get(id).inspect(|connections| connections.publish(seats));
    }

    fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        let _alone = self.changing.lock();
        work()
    }

    fn jobs(&self) -> &Jobs {
        &self.jobs
    }

    fn run_job(&self, job: Arc<Job>) {
        tokio::spawn(lab::run(job));
    }
}

impl Server {
    pub fn new(endpoint: Endpoint, database: Database) -> Self {
        let (rates, campaigns, changing, jobs, open) = Default::default();
        Self { endpoint, database: Arc::new(database), rates, campaigns, changing, jobs, open }
    }

    /// The seat, if its game is in memory and it has been used before. This never waits.
    pub fn open_seat(&self, token: &str) -> Option<SeatHolder> {
        let mut open = self.open.lock();
        let game = open.tokens.get(token)?.clone();
        SeatHolder::at(open.game(&game)?, token)
    }

    pub fn seat(&self, token: &str) -> Result<SeatHolder, Failure> {
        let game = self.database.owner_of(RecordKind::Game, token)?.ok_or_else(Failure::no_seat)?;
        let seat = SeatHolder::at(self.game(&game)?, token).ok_or_else(Failure::no_seat)?;
        self.open.lock().tokens.insert(token.into(), game);
        Ok(seat)
    }

    pub fn campaign_seat(&self, token: &str) -> Result<CampaignSeat, Failure> {
        let connections = self.campaign_connections(&campaign_seats::campaign_of(self, token)?)?;
        Ok(CampaignSeat { connections, token: token.into() })
    }

    /// Opens it if need be, and has its computer play.
    pub fn game(&self, id: &str) -> Result<Arc<SharedGame>, Failure> {
        let open = self.open.lock().game(id);
        let game = match open {
            Some(game) => game,
            // Loading is slow, so it holds no lock. Of two who load at once, the first in is kept.
            None => {
                let loaded =
                    SharedGame::open(id, Arc::clone(&self.database), Arc::clone(&self.campaigns))?;
                let loaded = (Arc::new(loaded), Instant::now());
                Arc::clone(&self.open.lock().games.entry(id.into()).or_insert(loaded).0)
            }
        };
        game.wake_computer();
        Ok(game)
    }

    pub async fn keep_tidy(self: Arc<Self>) {
        loop {
            tokio::time::sleep(IDLE_WHEN_OVER).await;
            let server = Arc::clone(&self);
            off_thread(move || Ok(server.tidy(Instant::now()))).await.ok();
        }
    }

    /// Gives the number of games that stay. A socket, a request or the computer keeps one in use.
    pub fn tidy(&self, now: Instant) -> usize {
        self.rates.forget_the_quiet(now);
        self.campaigns.forget_the_unused();
        let mut open = self.open.lock();
        let OpenGames { games, tokens } = &mut *open;
        let idle = games.extract_if(|_, (game, at)| {
            if Arc::strong_count(game) > 1 {
                *at = now;
                return false;
            }
            // Nobody else holds it, so reading it waits for nobody.
            let kept_for = if game.read(GameSession::is_done_with) { IDLE_WHEN_OVER } else { IDLE };
            *at + kept_for < now
        });
        // They are freed after the lock is.
        let _idle: Vec<_> = idle.collect();
        tokens.retain(|_, game| games.contains_key(game));
        let staying = games.len();
        drop(open);
        staying
    }
}
