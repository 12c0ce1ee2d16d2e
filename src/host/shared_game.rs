//! A game's session, shared between threads. This delivers its notices and lets its computer think.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};

use super::connections::Connections;
use super::open_campaigns::OpenCampaigns;
use super::store::Database;
use crate::session::{ComputerTurn, Failure, GameSession};

pub struct SharedGame {
    pub id: String,
    pub connections: Arc<Connections>,
    session: Mutex<GameSession>,
    database: Arc<Database>,
    campaigns: Arc<OpenCampaigns>,
}

impl SharedGame {
    pub fn open(
        id: &str,
        database: Arc<Database>,
        campaigns: Arc<OpenCampaigns>,
    ) -> Result<Self, Failure> {
        let session = GameSession::open(&*database, id)?;
        let connections = Connections::new(session.seats().clone());
        Ok(Self { id: id.into(), connections, session: Mutex::new(session), database, campaigns })
    }

    pub fn read<T>(&self, read: impl FnOnce(&GameSession) -> T) -> T {
        read(&self.session.lock())
    }

    /// Does something that may pass the turn to the computer.
    pub fn change<T>(self: &Arc<Self>, change: impl FnOnce(&mut GameSession) -> T) -> T {
        let changed = self.change_and_notify(change);
        self.wake_computer();
        changed
    }

    /// Makes every token worthless, and closes every socket.
    pub fn close(&self) {
        self.change_and_notify(GameSession::close);
    }

    /// Has the computer answer its prompts, on a thread of its own.
    pub fn wake_computer(self: &Arc<Self>) {
        let Some(turn) = self.session.lock().begin_computer_turn() else { return };
        let game = Arc::clone(self);
        tokio::task::spawn_blocking(move || {
            if catch_unwind(AssertUnwindSafe(|| game.play_computer(turn))).is_err() {
                let why = Failure::fault("the computer's turn failed");
                game.change_and_notify(|session| session.give_up_computer_turn(why));
            }
        });
    }

    /// The game is unlocked while it thinks.
    fn play_computer(&self, first: ComputerTurn) {
        let mut next = Some(first);
        while let Some(decided) = next.map(ComputerTurn::think) {
            next = self.change_and_notify(|it| it.end_computer_turn(&*self.database, decided));
        }
    }

    fn change_and_notify<T>(&self, change: impl FnOnce(&mut GameSession) -> T) -> T {
        let mut session = self.session.lock();
        let changed = change(&mut session);
        let notices = session.take_notices();
        if notices.seats {
            self.connections.reseat(session.seats());
        }
        // A quick computer would otherwise take the lock back before anyone who is waiting.
        MutexGuard::unlock_fair(session);
        if notices.seats {
            self.connections.deliver();
        }
        if let Some(campaign) = notices.campaign.and_then(|id| self.campaigns.get(&id)) {
            campaign.announce();
        }
        changed
    }
}
