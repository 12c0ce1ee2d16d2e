//! Routes for the print pack: of a game that is being planned, of one at a seat, and of a campaign.

use serde::Deserialize;
use ts_rs::TS;

use super::games::{NewGame, set_up};
use super::{Answered, ApiHost, Reply, Request};
use crate::paper::{self, PrintOrder};
use crate::session::{CampaignSession, GameSession};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct PrintRequest {
    game: NewGame,
    order: PrintOrder,
}

pub fn planned(_: &impl ApiHost, request: &Request) -> Answered {
    let PrintRequest { game, order } = request.json()?;
    Ok(Reply::of(Reply::HTML, paper::pack(&set_up(&game)?, &order)?))
}

/// It shows the battle as it began, with only the seat's own briefings.
pub fn seated(host: &impl ApiHost, request: &Request) -> Answered {
    let order = request.json()?;
    let read =
        |game: &GameSession, _: &_| Ok((game.setup().clone(), game.sides_of(request.name())?));
    let (setup, sides) = host.read_game(&host.game_of(request.name())?, read)?;
    Ok(Reply::of(Reply::HTML, paper::pack_for(&setup, &order, Some(sides))?))
}

pub fn campaign(host: &impl ApiHost, request: &Request) -> Answered {
    let order = request.json()?;
    let session = CampaignSession::open(host.store(), request.name())?;
    Ok(Reply::of(Reply::HTML, paper::campaign_pack(session.campaign(), &order)?))
}

/// The pack that another of these routes gave, as a PDF. So it has no secret that that lacks.
#[cfg(host)]
pub fn pdf(pack: Reply) -> Answered {
    use crate::session::Failure;
    let refused = |error: paper::PdfError| {
        let (status, code) = error.refusal();
        let status = http::StatusCode::from_u16(status).unwrap_or_default();
        Failure::new(status, code, error.to_string())
    };
    let pdf = paper::typeset(&String::from_utf8_lossy(&pack.body)).map_err(refused)?;
    Ok(Reply::file(Reply::PDF, pdf))
}
