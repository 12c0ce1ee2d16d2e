//! The host's routes for campaigns. Each change answers with the campaign as it then stands.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};

use super::failure::Body;
use super::store::CampaignCard;
use super::{Failure, Server, off_thread};
use crate::campaign::{CampaignView, Charter};
use crate::session::{BattleResult, CampaignSession, Host, NewBattle, Purchase};

type Shown = Result<Json<CampaignView>, Failure>;

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/campaigns", get(list).post(create))
        .route("/campaigns/{id}", get(show).delete(delete))
        .route("/campaigns/{id}/purchases", post(purchase))
        .route("/campaigns/{id}/battles", post(begin))
        .route("/campaigns/{id}/results", post(settle))
}

async fn list(State(server): State<Arc<Server>>) -> Result<Json<Vec<CampaignCard>>, Failure> {
    off_thread(move || Ok(Json(server.database.campaign_cards()?))).await
}

async fn create(State(server): State<Arc<Server>>, Body(charter): Body<Charter>) -> Shown {
    off_thread(move || CampaignSession::create(&*server, charter).map(Json)).await
}

async fn show(State(server): State<Arc<Server>>, Path(id): Path<String>) -> Shown {
    off_thread(move || Ok(Json(CampaignSession::open(server.store(), &id)?.view()))).await
}

async fn delete(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
) -> Result<StatusCode, Failure> {
    off_thread(move || {
        let games = server.database.delete_campaign(&id)?;
        let games = games.ok_or_else(|| Failure::not_found("campaign"))?;
        games.iter().for_each(|game| server.close_game(game));
        server.campaigns.close(&id);
        Ok(StatusCode::NO_CONTENT)
    })
    .await
}

async fn purchase(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    Body(purchase): Body<Purchase>,
) -> Shown {
    change(server, id, move |server, campaign| campaign.purchase(server.store(), &purchase)).await
}

async fn begin(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    Body(battle): Body<NewBattle>,
) -> Shown {
    change(server, id, move |server, campaign| campaign.begin_battle(server, battle)).await
}

async fn settle(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    Body(result): Body<BattleResult>,
) -> Shown {
    change(server, id, move |server, campaign| campaign.settle(server, result)).await
}

async fn change(
    server: Arc<Server>,
    id: String,
    alter: impl FnOnce(&Server, CampaignSession) -> Result<CampaignSession, Failure> + Send + 'static,
) -> Shown {
    off_thread(move || Ok(Json(server.change_campaign(&id, |it| alter(&server, it))?.view()))).await
}
