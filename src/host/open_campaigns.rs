//! The campaigns that someone is connected to, and the lock under which any campaign is changed.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::Server;
use super::connections::Connections;
use crate::session::{self, CampaignSession, Failure, Host, Seats};

#[derive(Default)]
pub struct OpenCampaigns {
    /// Changes are made one at a time, so that a request sent twice at once is seen to be a repeat.
    pub changing: Mutex<()>,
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
        let _alone = self.campaigns.changing.lock();
        let fresh = Connections::new(session::campaign_seats(self, id)?);
        Ok(Arc::clone(self.campaigns.connections.lock().entry(id.into()).or_insert(fresh)))
    }

    /// Every seat hears of the change, once it has been made.
    pub fn change_campaign(
        &self,
        id: &str,
        change: impl FnOnce(CampaignSession) -> Result<CampaignSession, Failure>,
    ) -> Result<CampaignSession, Failure> {
        let _alone = self.campaigns.changing.lock();
        let changed = change(CampaignSession::open(self.store(), id)?)?;
        self.campaigns.get(id).inspect(|connections| connections.publish(changed.seats()));
        Ok(changed)
    }
}
