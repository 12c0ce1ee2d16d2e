//! Keeping a campaign and the games of its battles agreed on who won.
//!
//! The campaign is always stored first. Its result is the one that holds, so a game that is found
//! to differ, as after a crash between the two writes, is given that result when it is next opened.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;

use super::seats::Seated;
use super::{Failure, Hall};
use crate::campaign::{Campaign, Report};
use crate::game::{Pending, Referee, Refusal};
use crate::rulebooks::ringmail::Aftermath;
use crate::store::Database;

/// The report of a battle whose game was fought to its end.
pub fn fought_out(hall: &Hall, campaign: &Campaign, battle: usize) -> Result<Report, Failure> {
    let aftermath = aftermath(hall, campaign, battle)?.ok_or_else(|| {
        Refusal::new("no-game", format!("Battle {battle} has no game to read a result from."))
    })?;
    if !aftermath.is_over {
        let text = format!("Battle {battle} has not been fought to its end on the screen.");
        return Err(Refusal::new("not-over", text).into());
    }
    Ok(campaign.report(battle, &aftermath)?)
}

/// What has happened so far, in a battle whose game was not fought to its end. A game that cannot
/// be opened tells nothing, so that the host can still enter a result and carry on.
pub fn unfinished(hall: &Hall, campaign: &Campaign, battle: usize) -> Option<Report> {
    let aftermath = aftermath(hall, campaign, battle).ok()?.filter(|it| !it.is_over)?;
    campaign.report(battle, &aftermath).ok()
}

fn aftermath(
    hall: &Hall,
    campaign: &Campaign,
    battle: usize,
) -> Result<Option<Aftermath>, Failure> {
    let game = campaign.game(battle).map(|game| hall.database.opened(game)).transpose()?;
    let Some(game) = game.flatten() else { return Ok(None) };
    Aftermath::of(&game.resume()?).map(Some).map_err(Failure::fault)
}

/// Gives a battle's game the result that the campaign now has. If the game cannot be opened or
/// stored, the result stands all the same.
pub fn end_game(hall: &Hall, campaign: &Campaign, battle: usize) {
    campaign.game(battle).and_then(|game| hall.room(game).ok()?.follow_campaign().ok());
}

/// The step that gives a game its campaign's result, if there is one and the game lacks it.
pub fn declaration(campaign: &Campaign, id: &str, game: &Referee) -> Option<Pending> {
    let winner = campaign.result_of_game(id)?.winner;
    let outcome = game.battle().outcome();
    if outcome.is_some_and(|outcome| outcome.winners.first() == winner) {
        return None;
    }
    let verb = if outcome.is_some() { "corrected" } else { "entered" };
    let result = match winner {
        Some(side) => format!("{} wins", game.setup().field.side_name(side)),
        None => "It is a draw".into(),
    };
    let text = format!("{result}: the result was {verb} in the campaign.");
    let step = Aftermath::ended(game, winner).and_then(|it| game.propose_declaration(&it, text));
    step.inspect_err(|error| tracing::error!("{error}")).ok()
}

/// The end of a game is about to be taken back, and so must be what its campaign made of it.
pub fn reopen(database: &Database, campaign: &str, game: &str) -> Result<(), Failure> {
    let Some(mut kept) = database.campaign(campaign)? else { return Ok(()) };
    if kept.campaign.reopen(game)? {
        database.update_campaign(&kept)?;
    }
    Ok(())
}

/// Wraps a seat's route that may have reopened a battle, and has the campaign's screens look again.
pub async fn tell_campaign(
    State(hall): State<Arc<Hall>>,
    request: Request,
    next: Next,
) -> Response {
    let campaign = request.extensions().get::<Seated>().and_then(|seat| seat.room.campaign.clone());
    let response = next.run(request).await;
    campaign.and_then(|id| hall.open_camp(&id)).inspect(|company| company.announce());
    response
}
