//! The routes of a seat at a campaign. Each answers with the campaign as that seat sees it.

use super::{Answered, ApiHost, Reply, Request, campaigns};
use crate::session::{
    CampaignSeatRequest, CampaignSeatView, CampaignSession, Failure, Fought, Library, RecordKind,
};

pub fn show(host: &impl ApiHost, request: &Request) -> Answered {
    Reply::json(&view(host, request.name())?)
}

pub fn join(host: &impl ApiHost, request: &Request) -> Answered {
    send(host, request.name(), CampaignSeatRequest::Join)
}

pub fn purchase(host: &impl ApiHost, request: &Request) -> Answered {
    send(host, request.name(), CampaignSeatRequest::Purchase(request.json()?))
}

pub fn settle(host: &impl ApiHost, request: &Request) -> Answered {
    send(host, request.name(), CampaignSeatRequest::Settle(request.json::<Fought>()?))
}

pub fn view(host: &impl ApiHost, token: &str) -> Result<CampaignSeatView, Failure> {
    let id = campaign_of(host, token)?;
    let campaign = CampaignSession::open(host.store(), &id)?;
    campaign.seat_view(host.store(), token, &host.campaign_devices(&id))
}

/// The id of the campaign at which a token has a seat.
pub fn campaign_of(host: &impl ApiHost, token: &str) -> Result<String, Failure> {
    host.library().owner_of(RecordKind::Campaign, token)?.ok_or_else(Failure::no_seat)
}

fn send(host: &impl ApiHost, token: &str, request: CampaignSeatRequest) -> Answered {
    campaigns::change(host, &campaign_of(host, token)?, |it| it.handle(host, token, request))?;
    Reply::json(&view(host, token)?)
}
