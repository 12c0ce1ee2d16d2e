//! A seat at a campaign. Its token buys for its own side, and leads to that side's seat in each battle.

use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::campaign_battles::{end_game, fought_out, unfinished};
use super::campaigns::{Purchase, change, load};
use super::company::{Attendance, Company, Handover};
use super::failure::Body;
use super::{Failure, Hall, live, off_thread};
use crate::campaign::{CampaignView, Report};
use crate::store::{Seat, Venue};
use crate::table::{SideId, Sides};

/// Whoever holds the token in the route.
#[derive(Clone)]
pub struct CampaignSeat {
    pub campaign: String,
    pub company: Arc<Company>,
    pub token: String,
    pub sides: Sides,
}

#[derive(Serialize, TS)]
pub struct CampaignSeatView {
    campaign: CampaignView,
    sides: Vec<SideId>,
    /// By battle: this seat's token there, or else the watchers'. Null if it has no game.
    tokens: Vec<Option<String>>,
    /// The battle under way has been fought to its end, and its result can be brought in.
    is_decided: bool,
    /// The losses and captures in the latest battle's game, if it was not fought to its end.
    so_far: Option<Report>,
    attendance: Attendance,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Fought {
    battle: usize,
}

type Shown = Result<Json<CampaignSeatView>, Failure>;

pub fn routes() -> Router<Arc<Hall>> {
    Router::new()
        .route("/campaign-seats/{token}", get(show))
        .route("/campaign-seats/{token}/live", get(listen))
        .route("/campaign-seats/{token}/join", post(join))
        .route("/campaign-seats/{token}/purchases", post(purchase))
        .route("/campaign-seats/{token}/results", post(settle))
        .route("/campaigns/{id}/seats", get(list))
}

impl CampaignSeat {
    fn view(&self, hall: &Hall) -> Result<CampaignSeatView, Failure> {
        let campaign = load(hall, &self.campaign)?.campaign;
        let sides: Vec<_> = self.sides.iter().collect();
        let token = |game: Option<&str>| {
            let Some(game) = game else { return Ok(None) };
            let seats = hall.database.seats(Venue::Game, game)?;
            let with = |sides: &[SideId]| seats.iter().find(|seat| seat.sides == sides);
            Ok(with(&sides).or(with(&[])).map(|seat| seat.token.clone()))
        };
        let under_way = campaign.game_under_way().map(|game| hall.database.listings(Some(game)));
        Ok(CampaignSeatView {
            campaign: campaign.view(&self.campaign),
            tokens: campaign.games().map(token).collect::<Result<_, Failure>>()?,
            is_decided: under_way.transpose()?.iter().flatten().any(|it| it.result.is_some()),
            so_far: unfinished(hall, &campaign, campaign.games().count()),
            attendance: self.company.attendance(&campaign.commanders()),
            sides,
        })
    }
}

/// For the host.
async fn list(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
) -> Result<Json<Vec<Seat>>, Failure> {
    off_thread(move || Ok(Json(hall.camp(&id)?.seats()))).await
}

async fn show(State(hall): State<Arc<Hall>>, Extension(seat): Extension<CampaignSeat>) -> Shown {
    off_thread(move || seat.view(&hall).map(Json)).await
}

async fn listen(
    State(hall): State<Arc<Hall>>,
    Extension(seat): Extension<CampaignSeat>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Failure> {
    let visit = seat.company.admit(&seat.token)?;
    Ok(live::serve(Arc::clone(&hall), upgrade, visit, move || {
        serde_json::to_string(&seat.view(&hall)?).map_err(Failure::fault)
    }))
}

async fn join(State(hall): State<Arc<Hall>>, Extension(seat): Extension<CampaignSeat>) -> Shown {
    off_thread(move || {
        change(&hall, &seat.campaign, |kept| {
            if let Some(seats) = seat.company.joined(&seat.token) {
                hall.database.reseat_campaign(kept, &seats)?;
                seat.company.reseat(seats);
            }
            Ok(())
        })?;
        seat.view(&hall).map(Json)
    })
    .await
}

async fn purchase(
    State(hall): State<Arc<Hall>>,
    Extension(seat): Extension<CampaignSeat>,
    Body(purchase): Body<Purchase>,
) -> Shown {
    if !seat.sides.has(purchase.side) {
        return Err(Failure::not_your_side());
    }
    off_thread(move || {
        purchase.make(&hall, &seat.campaign)?;
        seat.view(&hall).map(Json)
    })
    .await
}

/// Brings in the result of a game that has ended. Only the host may type one in, or correct it.
async fn settle(
    State(hall): State<Arc<Hall>>,
    Extension(seat): Extension<CampaignSeat>,
    Body(Fought { battle }): Body<Fought>,
) -> Shown {
    if seat.sides.is_empty() {
        return Err(Failure::not_your_side());
    }
    off_thread(move || {
        change(&hall, &seat.campaign, |kept| {
            kept.campaign.settle(battle, fought_out(&hall, &kept.campaign, battle)?, false)?;
            hall.database.update_campaign(kept)?;
            end_game(&hall, &kept.campaign, battle);
            Ok(())
        })?;
        seat.view(&hall).map(Json)
    })
    .await
}

/// For the host. The side changes hands in the battle under way too.
pub async fn hand_over(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
    Body(handover): Body<Handover>,
) -> Result<StatusCode, Failure> {
    off_thread(move || {
        let company = hall.camp(&id)?;
        change(&hall, &id, |kept| {
            let (mut seats, mut commanders) = (company.seats(), kept.campaign.commanders());
            handover.apply(&mut seats, &mut commanders)?;
            kept.campaign.appoint(handover.side, &commanders[handover.side.index()])?;
            if let Some(game) = kept.campaign.game_under_way() {
                hall.room(game)?.hand_over(&handover)?;
            }
            hall.database.reseat_campaign(kept, &seats)?;
            company.reseat(seats);
            Ok(())
        })?;
        Ok(StatusCode::NO_CONTENT)
    })
    .await
}
