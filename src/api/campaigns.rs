//! The host's routes for campaigns. Each change answers with the campaign as it then stands.

use super::{Answered, ApiHost, Reply, Request};
use crate::session::{self, BattleResult, CampaignSession, Failure, Library, NewBattle, Purchase};

pub fn list(host: &impl ApiHost, _: &Request) -> Answered {
    Reply::json(&host.library().campaign_cards()?)
}

pub fn create(host: &impl ApiHost, request: &Request) -> Answered {
    Reply::json(&CampaignSession::create(host, request.json()?)?)
}

pub fn show(host: &impl ApiHost, request: &Request) -> Answered {
    Reply::json(&CampaignSession::open(host.store(), request.name())?.view())
}

pub fn delete(host: &impl ApiHost, request: &Request) -> Answered {
    let games = host.library().delete_campaign(request.name())?;
    let games = games.ok_or_else(|| Failure::not_found("campaign"))?;
    games.iter().for_each(|game| host.close_game(game));
    host.close_campaign(request.name());
    Ok(Reply::DONE)
}

pub fn purchase(host: &impl ApiHost, request: &Request) -> Answered {
    let purchase: Purchase = request.json()?;
    Reply::json(&change(host, request.name(), |it| it.purchase(host.store(), &purchase))?.view())
}

pub fn begin(host: &impl ApiHost, request: &Request) -> Answered {
    let battle: NewBattle = request.json()?;
    let saved = host.library().scenarios()?;
    Reply::json(&change(host, request.name(), |it| it.begin_battle(host, battle, &saved))?.view())
}

pub fn settle(host: &impl ApiHost, request: &Request) -> Answered {
    let result: BattleResult = request.json()?;
    Reply::json(&change(host, request.name(), |it| it.settle(host, result))?.view())
}

pub fn seats(host: &impl ApiHost, request: &Request) -> Answered {
    Reply::json(&host.alone(|| session::campaign_seats(host, request.name()))?.to_vec())
}

pub fn hand_over(host: &impl ApiHost, request: &Request) -> Answered {
    let handover = request.json()?;
    change(host, request.name(), |it| it.hand_over(host, &handover))?;
    Ok(Reply::DONE)
}

/// Changes are made one at a time, so that a request sent twice at once is seen to be a repeat.
/// Every seat hears of the change, once it has been made.
pub fn change(
    host: &impl ApiHost,
    id: &str,
    change: impl FnOnce(CampaignSession) -> Result<CampaignSession, Failure>,
) -> Result<CampaignSession, Failure> {
    host.alone(|| {
        let changed = change(CampaignSession::open(host.store(), id)?)?;
        host.announce_campaign(id, changed.seats());
        Ok(changed)
    })
}
