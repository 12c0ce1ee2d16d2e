//! What a seat is sent. It is built field by field, from the public record and the seat's own views.

use serde::Serialize;
use ts_rs::TS;

use super::attendance::Attendance;
use super::seats::{check_commands, is_umpire};
use super::undo::UndoOffer;
use super::{Ask, Devices, Failure, GameSession};
use crate::coach::Tip;
use crate::mission::Verdict;
use crate::rules::{Event, Preview, Prompt, Scene, Token};
use crate::scenario::{Battlefield, Play, Scoreboard};
use crate::table::{SideId, Sides};

#[derive(Serialize, TS)]
pub struct SeatView {
    game: String,
    /// The campaign that it is a battle of.
    campaign: Option<String>,
    sides: Vec<SideId>,
    /// By side: "person", or a bot's id.
    commanders: Vec<String>,
    field: Battlefield,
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
    /// The scenario's own goals, as far as this seat knows them.
    scoreboard: Scoreboard,
    /// In a battle with hidden units, the field as this seat now knows it.
    field: Option<Battlefield>,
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

impl GameSession {
    /// All that a seat needs to show the game from its start.
    pub fn view(&self, token: &str, devices: &Devices) -> Result<SeatView, Failure> {
        let (setup, record) = (self.referee.setup(), self.referee.record());
        Ok(SeatView {
            game: self.id.clone(),
            campaign: self.campaign.clone(),
            sides: self.seats.sides_of(token)?.iter().collect(),
            commanders: record.commanders.clone(),
            field: self.field_for(self.seats.sides_of(token)?),
            ideas: setup.lesson.ideas.clone(),
            update: self.update(token, 0, devices)?,
        })
    }

    /// For a seat that has had the first `from` events.
    pub fn update(&self, token: &str, from: usize, devices: &Devices) -> Result<Update, Failure> {
        let sides = self.seats.sides_of(token)?;
        let (referee, battle) = (&self.referee, self.referee.battle());
        let asked = |side| {
            let tip = referee.tip(side).filter(|tip| !tip.lines.is_empty());
            Some(Asked { side, prompt: battle.prompt(side)?, id: referee.prompt_id(side), tip })
        };
        // Every side can see the umpire's screen.
        let owners = if is_umpire(sides) { Sides::NONE } else { sides };
        Ok(Update {
            from: from.min(referee.told()),
            events: referee.events_from(from),
            scene: referee.scene().clone(),
            secrets: owners.iter().flat_map(|side| battle.secrets(side)).collect(),
            scoreboard: battle.scoreboard(owners),
            field: (!referee.setup().field.hidden.is_empty()).then(|| self.field_for(sides)),
            waiting: battle.waiting().iter().collect(),
            prompts: sides.iter().filter_map(asked).collect(),
            stars: referee.stars().into_iter().collect(),
            undo: self.undo_offer(sides),
            undo_request: self.undo_request.map(|(point, waiting)| UndoRequest {
                by: point.by,
                rolled: point.rolled,
                waiting: waiting.iter().collect(),
            }),
            verdict: referee.verdict(),
            trouble: self.trouble.clone(),
            attendance: devices.attendance(&self.seats, &referee.record().commanders),
            rematch: (self.rematch.iter())
                .find(|seat| seat.sides.iter().copied().eq(sides.iter()))
                .map(|seat| seat.token.clone()),
        })
    }

    pub fn sides_of(&self, token: &str) -> Result<Sides, Failure> {
        self.seats.sides_of(token)
    }

    fn field_for(&self, sides: Sides) -> Battlefield {
        let (field, referee) = (&self.referee.setup().field, &self.referee);
        if referee.battle().outcome().is_some() || field.play == Play::RealTable {
            return Battlefield::clone(field);
        }
        field.as_known_to(sides, &referee.scene().placement)
    }

    /// Gives the work of a preview, which needs the game no longer and so holds nobody up.
    pub fn preview(
        &self,
        token: &str,
        ask: Ask,
    ) -> Result<impl FnOnce() -> Preview + use<>, Failure> {
        check_commands(self.seats.sides_of(token)?, ask.side)?;
        let battle = self.referee.battle().fork();
        Ok(move || battle.preview(ask.side, &ask.answer))
    }
}

impl Update {
    /// The `from` of the update that follows this one.
    pub fn next_from(&self) -> usize {
        self.from + self.events.len()
    }
}
