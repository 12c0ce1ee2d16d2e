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
use super::seats::Seated;
use super::{Failure, Hall, campaigns, off_thread};
use crate::paper::{self, PrintOrder};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct PrintRequest {
    game: NewGame,
    order: PrintOrder,
}

type Printed = Result<Html<String>, Failure>;

pub fn routes() -> Router<Arc<Hall>> {
    Router::new()
        .route("/print", post(planned))
        .route("/seats/{token}/print", post(seated))
        .route("/campaigns/{id}/print", post(campaign))
}

async fn planned(Body(PrintRequest { game, order }): Body<PrintRequest>) -> Printed {
    off_thread(move || Ok(Html(paper::pack(&set_up(&game)?, &order)?))).await
}

/// It shows the battle as it began, so it holds no secret.
async fn seated(seat: Seated, Body(order): Body<PrintOrder>) -> Printed {
    off_thread(move || {
        let setup = seat.room.game().referee.setup().clone();
        Ok(Html(paper::pack(&setup, &order)?))
    })
    .await
}

async fn campaign(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
    Body(order): Body<PrintOrder>,
) -> Printed {
    off_thread(move || {
        Ok(Html(paper::campaign_pack(&campaigns::load(&hall, &id)?.campaign, &order)?))
    })
    .await
}
