//! A seat's routes. Its token lets it see and do only what its sides may.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::company::Attendance;
use super::failure::{Body, Queried};
use super::limits::MOST_ID_BYTES;
use super::room::{Room, UndoOffer};
use super::{Failure, Hall, live, off_thread};
use crate::coach::Tip;
use crate::game::{Answer, Event, Preview, Prompt, Scene, Token};
use crate::mission::Verdict;
use crate::scenario::Field;
use crate::table::{SideId, Sides};

/// Whoever holds the token in the route. The guard has looked it up.
#[derive(Clone)]
pub struct Seated {
    pub room: Arc<Room>,
    pub sides: Sides,
    token: String,
}

#[derive(Serialize, TS)]
pub struct SeatView {
    game: String,
    /// The campaign that it is a battle of.
    campaign: Option<String>,
    sides: Vec<SideId>,
    /// By side: "person", or a bot's id.
    commanders: Vec<String>,
    field: Field,
    /// What its lesson teaches, in order. Empty if it is not a lesson.
    ideas: Vec<String>,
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
    /// In a lesson, the places in `ideas` of those that the learner has done.
    stars: Vec<usize>,
    undo: UndoOffer,
    undo_request: Option<UndoRequest>,
    verdict: Option<Verdict>,
    /// Why the computer has stopped playing, if it has.
    trouble: Option<String>,
    attendance: Attendance,
    /// This seat's token at the rematch, once the host has started one.
    rematch: Option<String>,
}

#[derive(Serialize, TS)]
struct Asked {
    side: SideId,
    /// Sent back with the answer.
    id: usize,
    prompt: Prompt,
    /// In a lesson, for the learner.
    tip: Option<Tip>,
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
pub struct Undo {
    /// How many events the sender has seen. If there have been more, it is refused as stale.
    seen: Option<usize>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Consent {
    agree: bool,
    /// As for `Undo`.
    seen: Option<usize>,
}

#[derive(Deserialize)]
pub struct Since {
    #[serde(default)]
    from: usize,
}

impl FromRequestParts<Arc<Hall>> for Seated {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<Hall>) -> Result<Self, Failure> {
        parts.extensions.remove().ok_or_else(Failure::no_seat)
    }
}

impl Seated {
    pub fn at(room: Arc<Room>, token: &str) -> Option<Self> {
        Some(Self { sides: room.company.sides_of(token)?, room, token: token.into() })
    }

    /// Asked afresh, since the seat may have changed hands while a slow body was arriving.
    fn check_is_held(&self) -> Result<(), Failure> {
        self.room.company.sides_of(&self.token).map(drop).ok_or_else(Failure::no_seat)
    }

    /// Only the umpire's seat commands more than one side.
    fn is_umpires(&self) -> bool {
        self.sides.iter().count() > 1
    }

    fn commands(&self, side: SideId) -> Result<SideId, Failure> {
        self.sides.has(side).then_some(side).ok_or_else(Failure::not_your_side)
    }

    /// Built field by field from the public record and this seat's own views.
    fn update(&self, from: usize) -> Update {
        let game = self.room.game();
        let (referee, battle) = (&game.referee, game.referee.battle());
        let asked = |side| {
            let tip = referee.tip(side).filter(|tip| !tip.lines.is_empty());
            Some(Asked { side, prompt: battle.prompt(side)?, id: referee.prompt_id(side), tip })
        };
        // Every side can see the umpire's screen.
        let owners = if self.is_umpires() { Sides::NONE } else { self.sides };
        Update {
            from: from.min(referee.told()),
            events: referee.events_from(from),
            scene: referee.scene().clone(),
            secrets: owners.iter().flat_map(|side| battle.secrets(side)).collect(),
            waiting: battle.waiting().iter().collect(),
            prompts: self.sides.iter().filter_map(asked).collect(),
            stars: referee.stars().into_iter().collect(),
            undo: game.undo_offer(self.sides),
            undo_request: game.undo_request.map(|(point, waiting)| UndoRequest {
                by: point.by,
                rolled: point.rolled,
                waiting: waiting.iter().collect(),
            }),
            verdict: referee.verdict(),
            trouble: game.trouble.clone(),
            attendance: self.room.company.attendance(&referee.record().commanders),
            rematch: (game.rematch.iter())
                .find(|seat| seat.sides.iter().copied().eq(self.sides.iter()))
                .map(|seat| seat.token.clone()),
        }
    }

    /// Does something that may pass the turn to the computer.
    async fn change(
        self,
        change: impl FnOnce(&Self) -> Result<(), Failure> + Send + 'static,
    ) -> Result<StatusCode, Failure> {
        off_thread(move || {
            self.check_is_held()?;
            let changed = change(&self);
            self.room.wake_computer();
            changed.map(|()| StatusCode::NO_CONTENT)
        })
        .await
    }
}

pub async fn show(seat: Seated) -> Result<Json<SeatView>, Failure> {
    off_thread(move || {
        seat.room.wake_computer();
        let update = seat.update(0);
        let game = seat.room.game();
        let (commanders, field) =
            (game.referee.record().commanders.clone(), Field::clone(&game.referee.setup().field));
        Ok(Json(SeatView {
            game: seat.room.id.clone(),
            campaign: seat.room.campaign.clone(),
            sides: seat.sides.iter().collect(),
            commanders,
            field,
            ideas: game.referee.setup().lesson.ideas.clone(),
            update,
        }))
    })
    .await
}

pub async fn join(seat: Seated) -> Result<StatusCode, Failure> {
    seat.change(|seat| seat.room.join(&seat.token)).await
}

pub async fn preview(seat: Seated, Body(ask): Body<Ask>) -> Result<Json<Preview>, Failure> {
    off_thread(move || {
        seat.check_is_held()?;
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
    if act.answer.offer == Answer::OVERRULE && !seat.is_umpires() {
        return Err(Failure::new(
            StatusCode::FORBIDDEN,
            "not-umpire",
            "Only the umpire may overrule.",
        ));
    }
    seat.change(move |seat| {
        seat.room.act(seat.commands(act.side)?, act.prompt, &act.id, &act.answer)
    })
    .await
}

pub async fn concede(seat: Seated, Body(concede): Body<Concede>) -> Result<StatusCode, Failure> {
    seat.change(move |seat| seat.room.concede(seat.commands(concede.side)?)).await
}

pub async fn undo(seat: Seated, Body(undo): Body<Undo>) -> Result<StatusCode, Failure> {
    seat.change(move |seat| seat.room.ask_undo(seat.sides, undo.seen)).await
}

pub async fn consent(seat: Seated, Body(consent): Body<Consent>) -> Result<StatusCode, Failure> {
    seat.change(move |seat| seat.room.answer_undo(seat.sides, consent.agree, consent.seen)).await
}

pub async fn live(
    State(hall): State<Arc<Hall>>,
    seat: Seated,
    Queried(Since { mut from }): Queried<Since>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Failure> {
    let visit = seat.room.company.admit(&seat.token)?;
    let mut is_first = true;
    Ok(live::serve(hall, upgrade, visit, move || {
        // Only once: a computer that has failed would otherwise be woken by the news of it.
        if std::mem::take(&mut is_first) {
            seat.room.wake_computer();
        }
        let update = seat.update(from);
        from = update.from + update.events.len();
        serde_json::to_string(&update).map_err(Failure::fault)
    }))
}
