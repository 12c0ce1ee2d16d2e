//! Routes for the print pack: of a game that is being planned, of one at a seat, and of a campaign.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::response::Html;
use axum::routing::post;
use serde::Deserialize;
use ts_rs::TS;

use super::failure::Body;
use super::games::{NewGame, set_up};
use super::seats::SeatHolder;
use super::{Failure, Server, off_thread};
use crate::paper::{self, PrintOrder};
use crate::session::{CampaignSession, Host};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct PrintRequest {
    game: NewGame,
    order: PrintOrder,
}

type Printed = Result<Html<String>, Failure>;

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/print", post(planned))
        .route("/seats/{token}/print", post(seated))
        .route("/campaigns/{id}/print", post(campaign))
}

async fn planned(Body(PrintRequest { game, order }): Body<PrintRequest>) -> Printed {
    off_thread(move || Ok(Html(paper::pack(&set_up(&game)?, &order)?))).await
}

/// It shows the battle as it began, so it holds no secret.
async fn seated(seat: SeatHolder, Body(order): Body<PrintOrder>) -> Printed {
    off_thread(move || {
        let setup = seat.game.read(|session| session.setup().clone());
        Ok(Html(paper::pack(&setup, &order)?))
    })
    .await
}

async fn campaign(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    Body(order): Body<PrintOrder>,
) -> Printed {
    off_thread(move || {
        let session = CampaignSession::open(server.store(), &id)?;
        Ok(Html(paper::campaign_pack(session.campaign(), &order)?))
    })
    .await
}
