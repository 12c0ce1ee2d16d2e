//! The routes of a seat at a game. Each hands its request to the session, with the token.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::Response;
use serde::Deserialize;

use super::failure::{Body, Queried};
use super::shared_game::SharedGame;
use super::{Failure, Server, live, off_thread};
use crate::rules::Preview;
use crate::session::{Act, Ask, Concede, Consent, Host, SeatRequest, SeatView, Undo};

/// Whoever holds the token in the route. The guard has looked it up.
#[derive(Clone)]
pub struct SeatHolder {
    pub game: Arc<SharedGame>,
    token: String,
}

type Done = Result<StatusCode, Failure>;

#[derive(Deserialize)]
pub struct Since {
    #[serde(default)]
    from: usize,
}

impl FromRequestParts<Arc<Server>> for SeatHolder {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<Server>) -> Result<Self, Failure> {
        parts.extensions.remove().ok_or_else(Failure::no_seat)
    }
}

impl SeatHolder {
    pub fn at(game: Arc<SharedGame>, token: &str) -> Option<Self> {
        game.connections.has_seat(token).then(|| Self { game, token: token.into() })
    }

    async fn send(self, server: Arc<Server>, request: SeatRequest) -> Done {
        off_thread(move || self.game.change(|it| it.handle(server.store(), &self.token, request)))
            .await?;
        Ok(StatusCode::NO_CONTENT)
    }
}

pub async fn show(SeatHolder { game, token }: SeatHolder) -> Result<Json<SeatView>, Failure> {
    off_thread(move || {
        game.wake_computer();
        game.read(|session| session.view(&token, &game.connections.devices())).map(Json)
    })
    .await
}

pub async fn preview(
    SeatHolder { game, token }: SeatHolder,
    Body(ask): Body<Ask>,
) -> Result<Json<Preview>, Failure> {
    off_thread(move || {
        let work_out = game.read(|session| session.preview(&token, ask))?;
        Ok(Json(work_out()))
    })
    .await
}

pub async fn join(State(server): State<Arc<Server>>, seat: SeatHolder) -> Done {
    seat.send(server, SeatRequest::Join).await
}

pub async fn act(
    State(server): State<Arc<Server>>,
    seat: SeatHolder,
    Body(act): Body<Act>,
) -> Done {
    seat.send(server, SeatRequest::Act(act)).await
}

pub async fn concede(
    State(server): State<Arc<Server>>,
    seat: SeatHolder,
    Body(concede): Body<Concede>,
) -> Done {
    seat.send(server, SeatRequest::Concede(concede)).await
}

pub async fn undo(
    State(server): State<Arc<Server>>,
    seat: SeatHolder,
    Body(undo): Body<Undo>,
) -> Done {
    seat.send(server, SeatRequest::Undo(undo)).await
}

pub async fn consent(
    State(server): State<Arc<Server>>,
    seat: SeatHolder,
    Body(consent): Body<Consent>,
) -> Done {
    seat.send(server, SeatRequest::Consent(consent)).await
}

pub async fn live(
    State(server): State<Arc<Server>>,
    SeatHolder { game, token }: SeatHolder,
    Queried(Since { mut from }): Queried<Since>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Failure> {
    let device = game.connections.admit(&token)?;
    let mut is_first = true;
    Ok(live::serve(server, upgrade, device, move || {
        // Only once: a computer that has failed would otherwise be woken by the news of it.
        if std::mem::take(&mut is_first) {
            game.wake_computer();
        }
        let update = game.read(|it| it.update(&token, from, &game.connections.devices()))?;
        from = update.next_from();
        serde_json::to_string(&update).map_err(Failure::fault)
    }))
}
