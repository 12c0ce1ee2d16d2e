//! The campaigns that someone is connected to.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::Server;
use super::connections::Connections;
use crate::session::{self, Failure, Seats};

#[derive(Default)]
pub struct OpenCampaigns {
    /// By campaign.
    connections: Mutex<HashMap<String, Arc<Connections>>>,
}

impl OpenCampaigns {
    pub fn get(&self, id: &str) -> Option<Arc<Connections>> {
        self.connections.lock().get(id).cloned()
    }

    /// Closes the sockets of a campaign that has been deleted.
    pub fn close(&self, id: &str) {
        self.connections.lock().remove(id).inspect(|it| it.publish(&Seats::default()));
    }

    pub fn forget_the_unused(&self) {
        self.connections.lock().retain(|_, connections| Arc::strong_count(connections) > 1);
    }
}

impl Server {
    pub fn campaign_connections(&self, id: &str) -> Result<Arc<Connections>, Failure> {
        if let Some(connections) = self.campaigns.get(id) {
            return Ok(connections);
        }
        let _alone = self.changing.lock();
        let fresh = Connections::new(session::campaign_seats(self, id)?);
        Ok(Arc::clone(self.campaigns.connections.lock().entry(id.into()).or_insert(fresh)))
    }
}
