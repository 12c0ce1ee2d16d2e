//! The sockets that are open to one game or campaign.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::watch;

use crate::session::{Devices, Failure, Seats};

/// Its locks are held only for a moment, so the request threads may take them.
pub struct Connections {
    /// A copy of the session's, which may be waiting for the disk.
    seats: Mutex<Seats>,
    devices: Mutex<Devices>,
    changed: watch::Sender<()>,
}

/// A device counts as connected until this is dropped.
pub struct ConnectedDevice {
    pub connections: Arc<Connections>,
    pub token: String,
}

impl Connections {
    pub fn new(seats: Seats) -> Arc<Self> {
        let (devices, changed) = Default::default();
        Arc::new(Self { seats: Mutex::new(seats), devices, changed })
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

    /// Announces a change after which these are the seats. A socket whose token has gone is closed.
    pub fn publish(&self, seats: &Seats) {
        self.seats.lock().clone_from(seats);
        self.announce();
    }

    /// Has every socket send an update.
    pub fn announce(&self) {
        self.changed.send_replace(());
    }

    pub fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    pub fn admit(self: &Arc<Self>, token: &str) -> Result<ConnectedDevice, Failure> {
        self.devices.lock().admit(token)?;
        self.announce();
        Ok(ConnectedDevice { connections: Arc::clone(self), token: token.into() })
    }
}

impl Drop for ConnectedDevice {
    fn drop(&mut self) {
        self.connections.devices.lock().leave(&self.token);
        self.connections.announce();
    }
}
