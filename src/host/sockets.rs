//! The routes that open a socket, at a game or at a campaign.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::response::Response;

use super::connections::Connections;
use super::failure::Queried;
use super::shared_game::SharedGame;
use super::web_socket::Upgrade;
use super::{Failure, Server, live};
use crate::api::campaign_seats;
use crate::api::seats::Since;

/// Whoever holds the token in the route. The guard has looked it up.
#[derive(Clone)]
pub struct SeatHolder {
    pub game: Arc<SharedGame>,
    token: String,
}

/// The same at a campaign.
#[derive(Clone)]
pub struct CampaignSeat {
    pub connections: Arc<Connections>,
    pub token: String,
}

impl SeatHolder {
    pub fn at(game: Arc<SharedGame>, token: &str) -> Option<Self> {
        game.connections.has_seat(token).then(|| Self { game, token: token.into() })
    }
}

pub async fn at_game(
    State(server): State<Arc<Server>>,
    Extension(SeatHolder { game, token }): Extension<SeatHolder>,
    Queried(Since { mut from }): Queried<Since>,
    upgrade: Upgrade,
) -> Result<Response, Failure> {
    let (connections, seat) = (Arc::clone(&game.connections), token.clone());
    let mut is_first = true;
    let news = move || {
        // Only once: a computer that has failed would otherwise be woken by the news of it.
        if std::mem::take(&mut is_first) {
            game.wake_computer();
        }
        let update = game.read(|it| it.update(&seat, from, &game.connections.devices()))?;
        from = update.next_from();
        serde_json::to_string(&update).map_err(Failure::fault)
    };
    Ok(live::serve(server, upgrade, connections.admit(&token, news)?))
}

pub async fn at_campaign(
    State(server): State<Arc<Server>>,
    Extension(CampaignSeat { connections, token }): Extension<CampaignSeat>,
    upgrade: Upgrade,
) -> Result<Response, Failure> {
    let (host, seat) = (Arc::clone(&server), token.clone());
    let news = move || {
        serde_json::to_string(&campaign_seats::view(&*host, &seat)?).map_err(Failure::fault)
    };
    Ok(live::serve(server, upgrade, connections.admit(&token, news)?))
}
