//! Keeping a campaign and the games of its battles agreed on who won.
//!
//! The campaign is always stored first. Its result is the one that holds, so a game that is found
//! to differ, as after a crash between the two writes, is given that result when it is next opened.

use crate::campaign::{Campaign, Report};
use crate::games::ringmail::Aftermath;
use crate::rules::{Pending, Referee, Refusal};
use crate::scenario::Subject;
use crate::session::{Failure, Host, Store};

/// The report of a battle whose game was fought to its end.
pub fn fought_out(
    store: &impl Store,
    campaign: &Campaign,
    battle: usize,
) -> Result<Report, Failure> {
    let aftermath = aftermath(store, campaign, battle)?.ok_or_else(|| {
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
pub fn unfinished(store: &impl Store, campaign: &Campaign, battle: usize) -> Option<Report> {
    let aftermath = aftermath(store, campaign, battle).ok()?.filter(|it| !it.is_over)?;
    campaign.report(battle, &aftermath).ok()
}

fn aftermath(
    store: &impl Store,
    campaign: &Campaign,
    battle: usize,
) -> Result<Option<Aftermath>, Failure> {
    let game = campaign.game(battle).map(|game| store.opened(game)).transpose()?;
    let Some(game) = game.flatten() else { return Ok(None) };
    Aftermath::of(&game.resume()?).map(Some).map_err(Failure::fault)
}

/// Gives a battle's game the result that the campaign now has. If the game cannot be opened or
/// stored, the result stands all the same.
pub fn end_game(host: &impl Host, campaign: &Campaign, battle: usize) {
    if let Some(game) = campaign.game(battle) {
        host.with_game(game, |game| game.follow_campaign(host.store())).ok();
    }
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
        Some(side) => Subject::side(game.setup().field.side_name(side)).does("wins"),
        None => "It is a draw".into(),
    };
    let text = format!("{result}: the result was {verb} in the campaign.");
    let step = game.propose_declaration(&Aftermath::ended(game, winner), text);
    step.inspect_err(|error| tracing::error!("{error}")).ok()
}

/// The end of a game is about to be taken back, and so must be what its campaign made of it.
pub fn reopen(store: &impl Store, campaign: &str, game: &str) -> Result<(), Failure> {
    let Some(mut stored) = store.campaign(campaign)? else { return Ok(()) };
    if stored.campaign.reopen(game)? {
        store.write(&[stored.replacement()])?;
    }
    Ok(())
}
