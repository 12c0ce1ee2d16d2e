//! Routes for looking back at a game and for copying it: replays, reports, branches and files.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, FromRequestParts, Path, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use ts_rs::TS;

use super::failure::Body;
use super::games::{GameCard, card};
use super::seats::Seated;
use super::{Failure, Hall, campaigns, off_thread};
use crate::bots::Bot;
use crate::game::{Disclosure, Record, Replay};
use crate::paper;
use crate::store::save::{self, SaveError};
use crate::store::{Imported, Opened, StoreError};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    turn: u32,
    /// By side: "person", or a bot's id. If it is null, they stay as they were.
    commanders: Option<Vec<String>>,
}

pub fn routes() -> Router<Arc<Hall>> {
    let watching = || {
        Router::new()
            .route("/replay", get(replay))
            .route("/report", get(report))
            .route("/export", get(export))
    };
    Router::new()
        .nest("/seats/{token}", watching())
        .nest("/games/{id}", watching())
        .route("/games/{id}/export", post(export_whole))
        .route("/games/{id}/branch", post(branch))
        .route("/games/{id}/keep", post(keep))
        .route("/campaigns/{id}/export", post(export_campaign))
        .route("/import", post(import).layer(DefaultBodyLimit::max(save::MOST_BYTES)))
}

/// The game that a route names, by its id or by a seat's token.
struct Watched(Opened);

impl FromRequestParts<Arc<Hall>> for Watched {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, hall: &Arc<Hall>) -> Result<Self, Failure> {
        let id = match parts.extensions.get::<Seated>() {
            Some(seat) => seat.room.id.clone(),
            None => {
                let path = Path::<String>::from_request_parts(parts, hall).await;
                path.map_err(|_| Failure::not_found("game"))?.0
            }
        };
        let hall = Arc::clone(hall);
        off_thread(move || open(&hall, &id).map(Self)).await
    }
}

fn open(hall: &Hall, id: &str) -> Result<Opened, Failure> {
    hall.database.opened(id)?.ok_or_else(|| Failure::not_found("game"))
}

async fn replay(Watched(game): Watched) -> Result<Json<Replay>, Failure> {
    off_thread(move || Ok(Json(game.replay()))).await
}

async fn report(Watched(game): Watched) -> Result<Response, Failure> {
    off_thread(move || Ok(file("text/html; charset=utf-8", paper::report(&game.replay())))).await
}

/// Until the game is over, this holds only what every seat has been sent.
async fn export(Watched(Opened { setup, record }): Watched) -> Result<Response, Failure> {
    off_thread(move || {
        let is_over = record.verdict(&setup).is_some();
        Ok(file(JSON, save::write(&if is_over { record } else { record.as_watched() })))
    })
    .await
}

async fn export_whole(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
) -> Result<Response, Failure> {
    off_thread(move || Ok(file(JSON, save::write(&disclosed(&hall, &id)?)))).await
}

async fn export_campaign(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
) -> Result<Response, Failure> {
    off_thread(move || {
        let _alone = campaigns::CHANGING.lock();
        let copy = hall.database.campaign_copy(&id, |game| disclosed(&hall, game).map(Some))?;
        Ok(file(JSON, save::write_campaign(&copy.ok_or_else(|| Failure::not_found("campaign"))?)))
    })
    .await
}

/// The whole record, once every seat has been told.
fn disclosed(hall: &Hall, id: &str) -> Result<Record, Failure> {
    let Opened { setup, record } = open(hall, id)?;
    if record.is_playable() && record.verdict(&setup).is_none() {
        hall.room(id)?.disclose(Disclosure::Export)?;
    }
    Ok(record)
}

async fn branch(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
    Body(Branch { turn, commanders }): Body<Branch>,
) -> Result<Json<GameCard>, Failure> {
    off_thread(move || {
        let game = open(&hall, &id)?.resume()?;
        let commanders = commanders.unwrap_or_else(|| game.record().commanders.clone());
        let commanders = Bot::commanders(&commanders, game.setup())?;
        let branch = game.branch(turn, rand::random(), commanders)?;
        hall.room(&id)?.disclose(Disclosure::Branch)?;
        let id = hall.database.adopt(&branch)?;
        // The computer may have the first word.
        hall.room(&id)?;
        card(&hall, &id)
    })
    .await
}

async fn keep(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
) -> Result<Json<GameCard>, Failure> {
    off_thread(move || {
        hall.database.keep(&id)?;
        card(&hall, &id)
    })
    .await
}

async fn import(
    State(hall): State<Arc<Hall>>,
    bytes: Result<Bytes, BytesRejection>,
) -> Result<Json<Imported>, Failure> {
    let refused = |status, why: SaveError| {
        Failure::new(status, "bad-file", format!("That file cannot be opened: {why}."))
    };
    let bytes = bytes.map_err(|rejection| match rejection.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => refused(status, SaveError::TooLarge),
        status => refused(status, SaveError::Truncated),
    })?;
    off_thread(move || {
        match save::read(&bytes).map_err(StoreError::from).and_then(|it| hall.database.import(it)) {
            Err(StoreError::Save(why)) => Err(refused(StatusCode::BAD_REQUEST, why)),
            imported => Ok(Json(imported?)),
        }
    })
    .await
}

const JSON: &str = "application/json";

/// The page names the file, so that nothing which anyone has typed goes in a header.
fn file(sort: &'static str, text: String) -> Response {
    ([(CONTENT_TYPE, sort), (CONTENT_DISPOSITION, "attachment")], text).into_response()
}
