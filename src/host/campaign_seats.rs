//! The routes of a seat at a campaign, and the host's routes for those seats.

use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};

use super::connections::Connections;
use super::failure::Body;
use super::{Failure, Server, live, off_thread};
use crate::session::{
    CampaignSeatRequest, CampaignSeatView, CampaignSession, Fought, Handover, Host, Purchase, Seat,
};

/// Whoever holds the token in the route.
#[derive(Clone)]
pub struct CampaignSeat {
    pub campaign: String,
    pub connections: Arc<Connections>,
    pub token: String,
}

type Shown = Result<Json<CampaignSeatView>, Failure>;

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/campaign-seats/{token}", get(show))
        .route("/campaign-seats/{token}/live", get(listen))
        .route("/campaign-seats/{token}/join", post(join))
        .route("/campaign-seats/{token}/purchases", post(purchase))
        .route("/campaign-seats/{token}/results", post(settle))
        .route("/campaigns/{id}/seats", get(list))
}

impl CampaignSeat {
    fn view(&self, server: &Server) -> Result<CampaignSeatView, Failure> {
        let campaign = CampaignSession::open(server.store(), &self.campaign)?;
        campaign.seat_view(server.store(), &self.token, &self.connections.devices())
    }

    async fn send(self, server: Arc<Server>, request: CampaignSeatRequest) -> Shown {
        off_thread(move || {
            server
                .change_campaign(&self.campaign, |it| it.handle(&*server, &self.token, request))?;
            self.view(&server).map(Json)
        })
        .await
    }
}

/// For the host.
async fn list(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
) -> Result<Json<Vec<Seat>>, Failure> {
    off_thread(move || Ok(Json(server.campaign_connections(&id)?.seats().to_vec()))).await
}

async fn show(
    State(server): State<Arc<Server>>,
    Extension(seat): Extension<CampaignSeat>,
) -> Shown {
    off_thread(move || seat.view(&server).map(Json)).await
}

async fn listen(
    State(server): State<Arc<Server>>,
    Extension(seat): Extension<CampaignSeat>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Failure> {
    let device = seat.connections.admit(&seat.token)?;
    Ok(live::serve(Arc::clone(&server), upgrade, device, move || {
        serde_json::to_string(&seat.view(&server)?).map_err(Failure::fault)
    }))
}

async fn join(
    State(server): State<Arc<Server>>,
    Extension(seat): Extension<CampaignSeat>,
) -> Shown {
    seat.send(server, CampaignSeatRequest::Join).await
}

async fn purchase(
    State(server): State<Arc<Server>>,
    Extension(seat): Extension<CampaignSeat>,
    Body(purchase): Body<Purchase>,
) -> Shown {
    seat.send(server, CampaignSeatRequest::Purchase(purchase)).await
}

async fn settle(
    State(server): State<Arc<Server>>,
    Extension(seat): Extension<CampaignSeat>,
    Body(fought): Body<Fought>,
) -> Shown {
    seat.send(server, CampaignSeatRequest::Settle(fought)).await
}

/// For the host.
pub async fn hand_over(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    Body(handover): Body<Handover>,
) -> Result<StatusCode, Failure> {
    off_thread(move || server.change_campaign(&id, |it| it.hand_over(&*server, &handover))).await?;
    Ok(StatusCode::NO_CONTENT)
}
