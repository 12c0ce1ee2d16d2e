//! A seat's routes. Its token lets it see and do only what its sides may.

use std::sync::Arc;

use axum::Json;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{FromRequestParts, Path, Query, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::failure::Body;
use super::room::{Room, UndoOffer};
use super::{Failure, Hall, off_thread};
use crate::game::{Answer, Event, Field, Preview, Prompt, Scene, Token, Verdict};
use crate::table::{SideId, Sides};

const MOST_ID_BYTES: usize = 64;

/// Whoever holds the token in the route.
#[derive(Clone)]
pub struct Seated {
    room: Arc<Room>,
    sides: Sides,
}

#[derive(Serialize, TS)]
pub struct SeatView {
    game: String,
    sides: Vec<SideId>,
    /// By side: "person", or a bot's id.
    commanders: Vec<String>,
    field: Field,
    update: Update,
}

#[derive(Serialize, TS)]
pub struct Update {
    /// The place of the first of `events` in the whole log.
    from: usize,
    events: Vec<Event>,
    /// After all of them.
    scene: Scene,
    /// This seat's own face-down tokens. Each replaces the scene's token with its id.
    secrets: Vec<Token>,
    waiting: Vec<SideId>,
    prompts: Vec<Asked>,
    undo: UndoOffer,
    undo_request: Option<UndoRequest>,
    verdict: Option<Verdict>,
    /// Why the computer has stopped playing, if it has.
    trouble: Option<String>,
}

#[derive(Serialize, TS)]
struct Asked {
    side: SideId,
    /// Sent back with the answer.
    id: usize,
    prompt: Prompt,
}

#[derive(Serialize, TS)]
struct UndoRequest {
    by: SideId,
    rolled: bool,
    /// The sides that have yet to agree.
    waiting: Vec<SideId>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Act {
    /// Made up by the sender, so that a repeat is applied once.
    id: String,
    side: SideId,
    prompt: usize,
    answer: Answer,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Ask {
    side: SideId,
    answer: Answer,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Concede {
    side: SideId,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Consent {
    agree: bool,
}

#[derive(Deserialize)]
pub struct Since {
    #[serde(default)]
    from: usize,
}

impl FromRequestParts<Arc<Hall>> for Seated {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, hall: &Arc<Hall>) -> Result<Self, Failure> {
        let Path(token) = Path::<String>::from_request_parts(parts, hall)
            .await
            .map_err(|_| Failure::not_found("seat"))?;
        let hall = Arc::clone(hall);
        off_thread(move || hall.seat(&token).map(|(room, sides)| Self { room, sides })).await
    }
}

impl Seated {
    fn commands(&self, side: SideId) -> Result<SideId, Failure> {
        let refusal = || {
            Failure::new(StatusCode::FORBIDDEN, "not-your-side", "You do not command that side.")
        };
        self.sides.has(side).then_some(side).ok_or_else(refusal)
    }

    /// Built field by field from the public record and this seat's own views.
    fn update(&self, from: usize) -> Update {
        let game = self.room.game();
        let (referee, battle) = (&game.referee, game.referee.battle());
        let asked =
            |side| Some(Asked { side, id: referee.prompt_id(side), prompt: battle.prompt(side)? });
        Update {
            from,
            events: referee.record().events().skip(from).cloned().collect(),
            scene: referee.scene().clone(),
            secrets: self.sides.iter().flat_map(|side| battle.secrets(side)).collect(),
            waiting: battle.waiting().iter().collect(),
            prompts: self.sides.iter().filter_map(asked).collect(),
            undo: game.undo_offer(self.sides),
            undo_request: game.undo_request.map(|(point, waiting)| UndoRequest {
                by: point.by,
                rolled: point.rolled,
                waiting: waiting.iter().collect(),
            }),
            verdict: referee.verdict(),
            trouble: game.trouble.clone(),
        }
    }

    /// Does something that may pass the turn to the computer.
    async fn change(
        self,
        change: impl FnOnce(&Self) -> Result<(), Failure> + Send + 'static,
    ) -> Result<StatusCode, Failure> {
        off_thread(move || {
            change(&self)?;
            self.room.wake_computer();
            Ok(StatusCode::NO_CONTENT)
        })
        .await
    }
}

pub async fn show(seat: Seated) -> Result<Json<SeatView>, Failure> {
    off_thread(move || {
        let update = seat.update(0);
        let game = seat.room.game();
        let (commanders, field) =
            (game.referee.record().commanders.clone(), Field::clone(&game.referee.setup().field));
        Ok(Json(SeatView {
            game: seat.room.id.clone(),
            sides: seat.sides.iter().collect(),
            commanders,
            field,
            update,
        }))
    })
    .await
}

pub async fn preview(seat: Seated, Body(ask): Body<Ask>) -> Result<Json<Preview>, Failure> {
    off_thread(move || {
        let battle = seat.room.game().referee.battle().fork();
        Ok(Json(battle.preview(seat.commands(ask.side)?, &ask.answer)))
    })
    .await
}

pub async fn act(seat: Seated, Body(act): Body<Act>) -> Result<StatusCode, Failure> {
    if act.id.len() > MOST_ID_BYTES {
        return Err(Failure::bad_request(format!(
            "An action's id may be at most {MOST_ID_BYTES} bytes."
        )));
    }
    seat.change(move |seat| {
        seat.room.act(seat.commands(act.side)?, act.prompt, act.id, &act.answer)
    })
    .await
}

pub async fn concede(seat: Seated, Body(concede): Body<Concede>) -> Result<StatusCode, Failure> {
    seat.change(move |seat| seat.room.concede(seat.commands(concede.side)?)).await
}

pub async fn undo(seat: Seated) -> Result<StatusCode, Failure> {
    seat.change(|seat| seat.room.ask_undo(seat.sides)).await
}

pub async fn consent(seat: Seated, Body(consent): Body<Consent>) -> Result<StatusCode, Failure> {
    seat.change(move |seat| seat.room.answer_undo(seat.sides, consent.agree)).await
}

pub async fn live(seat: Seated, Query(since): Query<Since>, upgrade: WebSocketUpgrade) -> Response {
    // The page sends nothing down the socket.
    upgrade.max_message_size(1_024).on_upgrade(async move |socket| {
        keep_posted(seat, since.from, socket).await;
    })
}

/// Sends an update at once and another at each change. A slow reader gets fewer, larger ones.
async fn keep_posted(seat: Seated, mut from: usize, mut socket: WebSocket) -> Option<()> {
    let mut changes = seat.room.changes();
    changes.mark_changed();
    loop {
        tokio::select! {
            changed = changes.changed() => {
                changed.ok()?;
                let seat = seat.clone();
                let update = off_thread(move || Ok(seat.update(from))).await.ok()?;
                from += update.events.len();
                socket.send(Message::text(serde_json::to_string(&update).ok()?)).await.ok()?;
            }
            heard = socket.recv() => drop(heard?.ok()?),
        }
    }
}
