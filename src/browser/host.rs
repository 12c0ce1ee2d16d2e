//! The games that are open in a tab. The computer's turns and the lab's jobs leave here as tasks.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::Arc;

use super::Platform;
use super::message::{EngineTask, TaskKind};
use super::store::RowStore;
use crate::api::ApiHost;
use crate::api::lab::{Job, Jobs};
use crate::session::{
    ComputerTurn, Devices, Entropy, Failure, GameSession, Host, Library, Seats, Store,
};

pub struct BrowserHost {
    pub store: RowStore,
    /// Those that the present message has begun.
    pub tasks: RefCell<Vec<EngineTask>>,
    /// The present message has left a notice for some seat.
    pub has_news: Cell<bool>,
    platform: Platform,
    open: RefCell<BTreeMap<String, GameSession>>,
    jobs: Jobs,
}

impl BrowserHost {
    pub fn new(platform: Platform) -> Self {
        let (tasks, has_news, open, jobs) = Default::default();
        Self { store: RowStore::new(platform.now), tasks, has_news, platform, open, jobs }
    }

    /// They are opened again from the rows when they are next wanted.
    pub fn close_all(&self) {
        self.open.take();
    }

    /// For a seat that is only keeping up. A computer that has failed is left alone, or it would
    /// be woken by the news of that.
    pub fn watch_game<T>(
        &self,
        id: &str,
        read: impl FnOnce(&GameSession, &Devices) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        if let Some(game) = self.open.borrow().get(id) {
            return read(game, &Devices::default());
        }
        self.read_game(id, read)
    }

    /// Opens the game if need be. `work` also gives the computer's next turn, if it has one.
    pub fn visit<T>(
        &self,
        id: &str,
        work: impl FnOnce(&mut GameSession) -> (T, Option<ComputerTurn>),
    ) -> Result<T, Failure> {
        let open = self.open.borrow_mut().remove(id);
        let mut game = open.map_or_else(|| GameSession::open(&self.store, id), Ok)?;
        let (done, turn) = work(&mut game);
        if let Some(turn) = turn {
            self.begin(TaskKind::Turn, id, game.write_turn(turn));
        }
        if game.take_notices() != Default::default() {
            self.has_news.set(true);
        }
        self.open.borrow_mut().insert(id.into(), game);
        Ok(done)
    }

    fn begin(&self, kind: TaskKind, id: &str, work: String) {
        self.tasks.borrow_mut().push(EngineTask { kind, id: id.into(), work });
    }
}

impl Entropy for Platform {
    fn seed(&self) -> u64 {
        (self.random)()
    }

    fn token(&self) -> String {
        format!("{:016x}{:016x}", self.seed(), self.seed())
    }
}

impl Host for BrowserHost {
    fn store(&self) -> &impl Store {
        &self.store
    }

    fn entropy(&self) -> &impl Entropy {
        &self.platform
    }

    fn with_game<T>(
        &self,
        id: &str,
        change: impl FnOnce(&mut GameSession) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.visit(id, |game| (change(game), game.begin_computer_turn()))?
    }
}

/// No other device is ever connected. Every change to the rows counts as news, so a deletion or a
/// change to a campaign needs no announcing.
impl ApiHost for BrowserHost {
    fn library(&self) -> &impl Library {
        &self.store
    }

    fn read_game<T>(
        &self,
        id: &str,
        read: impl FnOnce(&GameSession, &Devices) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.with_game(id, |game| read(game, &Devices::default()))
    }

    fn close_game(&self, id: &str) {
        self.open.borrow_mut().remove(id);
    }

    fn close_campaign(&self, _: &str) {}

    fn campaign_devices(&self, _: &str) -> Devices {
        Devices::default()
    }

    fn announce_campaign(&self, _: &str, _: &Seats) {}

    fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }

    fn jobs(&self) -> &Jobs {
        &self.jobs
    }

    fn run_job(&self, job: Arc<Job>) {
        self.begin(TaskKind::Job, &job.id, job.question.clone());
    }
}
