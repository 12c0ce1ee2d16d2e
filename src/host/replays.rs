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

use super::failure::Body;
use super::games::{GameCard, card, open_new};
use super::seats::SeatHolder;
use super::{Failure, Server, off_thread};
use crate::format::Opened;
use crate::format::save::{self, SaveError};
use crate::paper;
use crate::rules::Replay;
use crate::session::{self, Branch, Host, Imported, Store, StoreError, disclosed_record};

pub fn routes() -> Router<Arc<Server>> {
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

impl FromRequestParts<Arc<Server>> for Watched {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Failure> {
        let id = match parts.extensions.get::<SeatHolder>() {
            Some(seat) => seat.game.id.clone(),
            None => {
                let path = Path::<String>::from_request_parts(parts, server).await;
                path.map_err(|_| Failure::not_found("game"))?.0
            }
        };
        let server = Arc::clone(server);
        off_thread(move || session::open_record(server.store(), &id).map(Self)).await
    }
}

async fn replay(Watched(game): Watched) -> Result<Json<Replay>, Failure> {
    off_thread(move || Ok(Json(game.replay()))).await
}

async fn report(Watched(game): Watched) -> Result<Response, Failure> {
    off_thread(move || Ok(file("text/html; charset=utf-8", paper::report(&game.replay())))).await
}

async fn export(Watched(game): Watched) -> Result<Response, Failure> {
    off_thread(move || Ok(file(JSON, save::write(&session::public_record(game))))).await
}

async fn export_whole(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
) -> Result<Response, Failure> {
    off_thread(move || Ok(file(JSON, save::write(&disclosed_record(&*server, &id)?)))).await
}

async fn export_campaign(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
) -> Result<Response, Failure> {
    off_thread(move || {
        let _alone = server.campaigns.changing.lock();
        let copy = server
            .database
            .campaign_copy(&id, |game| disclosed_record(&*server, game).map(Some))?;
        Ok(file(JSON, save::write_campaign(&copy.ok_or_else(|| Failure::not_found("campaign"))?)))
    })
    .await
}

async fn branch(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    Body(branch): Body<Branch>,
) -> Result<Json<GameCard>, Failure> {
    off_thread(move || open_new(&server, &session::branch(&*server, &id, branch)?)).await
}

async fn keep(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
) -> Result<Json<GameCard>, Failure> {
    off_thread(move || {
        server.database.keep_lab_battle(&id)?;
        card(&server, &id)
    })
    .await
}

async fn import(
    State(server): State<Arc<Server>>,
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
        let save = save::read(&bytes).map_err(StoreError::from);
        match save.and_then(|save| session::import(server.store(), server.entropy(), save)) {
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
