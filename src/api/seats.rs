//! The routes of a seat at a game. Each hands its request to the session, with the token.

use serde::Deserialize;

use super::{Answered, ApiHost, Reply, Request};
use crate::paper;
use crate::session::{SeatRequest, SeatView};

/// The query of a seat's socket: how many events its device has had.
#[derive(Deserialize)]
pub struct Since {
    #[serde(default)]
    pub from: usize,
}

pub fn show(host: &impl ApiHost, request: &Request) -> Answered {
    let token = request.name();
    let game = host.game_of(token)?;
    let view: SeatView = host.read_game(&game, |game, devices| game.view(token, devices))?;
    Reply::json(&view)
}

/// The map by which real toys are set out.
pub fn opening(host: &impl ApiHost, request: &Request) -> Answered {
    let game = host.game_of(request.name())?;
    let setup = host.read_game(&game, |game, _| Ok(game.setup().clone()))?;
    Reply::json(&paper::opening_scene(&setup))
}

pub fn preview(host: &impl ApiHost, request: &Request) -> Answered {
    let (token, ask) = (request.name(), request.json()?);
    let work_out = host.read_game(&host.game_of(token)?, |game, _| game.preview(token, ask))?;
    Reply::json(&work_out())
}

pub fn join(host: &impl ApiHost, request: &Request) -> Answered {
    send(host, request.name(), SeatRequest::Join)
}

pub fn act(host: &impl ApiHost, request: &Request) -> Answered {
    send(host, request.name(), SeatRequest::Act(request.json()?))
}

pub fn concede(host: &impl ApiHost, request: &Request) -> Answered {
    send(host, request.name(), SeatRequest::Concede(request.json()?))
}

pub fn undo(host: &impl ApiHost, request: &Request) -> Answered {
    send(host, request.name(), SeatRequest::Undo(request.json()?))
}

pub fn consent(host: &impl ApiHost, request: &Request) -> Answered {
    send(host, request.name(), SeatRequest::Consent(request.json()?))
}

fn send(host: &impl ApiHost, token: &str, request: SeatRequest) -> Answered {
    host.with_game(&host.game_of(token)?, |game| game.handle(host.store(), token, request))?;
    Ok(Reply::DONE)
}
