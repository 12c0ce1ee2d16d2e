//! The sockets that are open to one game or campaign.

use std::sync::Arc;

use parking_lot::Mutex;

use super::feed::{Feed, Written};
use crate::session::{Devices, Failure, Seats};

/// Its locks are held only for a moment, so the request threads may take them.
pub struct Connections {
    /// A copy of the session's, which may be waiting for the disk.
    seats: Mutex<Seats>,
    devices: Mutex<Devices>,
    feeds: Mutex<Vec<Arc<Feed>>>,
}

/// A device counts as connected until this is dropped.
pub struct ConnectedDevice {
    pub connections: Arc<Connections>,
    pub token: String,
    pub feed: Arc<Feed>,
}

impl Connections {
    pub fn new(seats: Seats) -> Arc<Self> {
        let (devices, feeds) = Default::default();
        Arc::new(Self { seats: Mutex::new(seats), devices, feeds })
    }

    pub fn seats(&self) -> Seats {
        self.seats.lock().clone()
    }

    pub fn devices(&self) -> Devices {
        self.devices.lock().clone()
    }

    pub fn has_seat(&self, token: &str) -> bool {
        self.seats.lock().sides_of(token).is_ok()
    }

    /// Once this is announced or delivered, a socket whose token has gone is closed.
    pub fn reseat(&self, seats: &Seats) {
        self.seats.lock().clone_from(seats);
    }

    /// Announces a change after which these are the seats.
    pub fn publish(&self, seats: &Seats) {
        self.reseat(seats);
        self.announce();
    }

    /// Has every socket write and send an update.
    pub fn announce(&self) {
        self.feeds.lock().iter().for_each(|feed| feed.announce());
    }

    /// Writes every socket's update on this thread, which must not be holding the game.
    pub fn deliver(&self) {
        let feeds = self.feeds.lock().clone();
        feeds.iter().for_each(|feed| feed.deliver());
    }

    /// `news` writes the device's next message.
    pub fn admit(
        self: &Arc<Self>,
        token: &str,
        news: impl FnMut() -> Written + Send + 'static,
    ) -> Result<ConnectedDevice, Failure> {
        self.devices.lock().admit(token)?;
        let feed = Feed::new(news);
        self.feeds.lock().push(Arc::clone(&feed));
        self.announce();
        Ok(ConnectedDevice { connections: Arc::clone(self), token: token.into(), feed })
    }
}

impl Drop for ConnectedDevice {
    fn drop(&mut self) {
        self.connections.devices.lock().leave(&self.token);
        self.connections.feeds.lock().retain(|feed| !Arc::ptr_eq(feed, &self.feed));
        self.connections.announce();
    }
}
