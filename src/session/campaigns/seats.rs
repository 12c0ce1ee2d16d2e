//! A seat at a campaign. Its token buys for its own side, and leads to that side's seat in each battle.

use serde::Serialize;
use ts_rs::TS;

use super::battles::unfinished;
use super::{BattleResult, CampaignSeatRequest, CampaignSession, Fought};
use crate::campaign::{CampaignView, Report};
use crate::session::attendance::Attendance;
use crate::session::seats::check_commands;
use crate::session::{Devices, Entropy, Failure, Handover, Host, RecordKind, Seats, Store, Write};
use crate::table::SideId;

#[derive(Serialize, TS)]
pub struct CampaignSeatView {
    campaign: CampaignView,
    sides: Vec<SideId>,
    /// By battle: this seat's token there, or else the watchers'. Null if it has no game.
    tokens: Vec<Option<String>>,
    /// The battle under way has been fought to its end, and its result can be brought in.
    is_decided: bool,
    /// The losses and captures in the latest battle's game, if it was not fought to its end.
    so_far: Option<Report>,
    attendance: Attendance,
}

/// A campaign's seats. They are made when they are first wanted, which is a change to the campaign.
pub fn campaign_seats(host: &impl Host, id: &str) -> Result<Seats, Failure> {
    let seats = Seats(host.store().seats(RecordKind::Campaign, id)?);
    if !seats.is_empty() {
        return Ok(seats);
    }
    let campaign = CampaignSession::open(host.store(), id)?;
    let seats = campaign.seats_or_new(host.entropy());
    Ok(campaign.reseat(host.store(), seats)?.seats)
}

impl CampaignSession {
    /// Carries out a request from the holder of a token, if his seat may make it.
    pub fn handle(
        self,
        host: &impl Host,
        token: &str,
        request: CampaignSeatRequest,
    ) -> Result<Self, Failure> {
        let sides = self.seats.sides_of(token)?;
        match request {
            CampaignSeatRequest::Join => match self.seats.joined(token) {
                Some(seats) => self.reseat(host.store(), seats),
                None => Ok(self),
            },
            CampaignSeatRequest::Purchase(purchase) => {
                check_commands(sides, purchase.side)?;
                self.purchase(host.store(), &purchase)
            }
            CampaignSeatRequest::Settle(_) if sides.is_empty() => Err(Failure::not_your_side()),
            CampaignSeatRequest::Settle(Fought { battle }) => {
                self.settle(host, BattleResult { battle, report: None, corrects: false })
            }
        }
    }

    /// For the host. The side changes hands in the battle under way too.
    pub fn hand_over(mut self, host: &impl Host, handover: &Handover) -> Result<Self, Failure> {
        let (store, entropy) = (host.store(), host.entropy());
        let (mut seats, mut commanders) =
            (self.seats_or_new(entropy), self.campaign().commanders());
        handover.apply(&mut seats, &mut commanders, entropy)?;
        self.stored.campaign.appoint(handover.side, &commanders[handover.side.index()])?;
        if let Some(game) = self.campaign().game_under_way() {
            host.with_game(game, |game| game.hand_over(store, entropy, handover))?;
        }
        self.reseat(store, seats)
    }

    pub fn seat_view(
        &self,
        store: &impl Store,
        token: &str,
        devices: &Devices,
    ) -> Result<CampaignSeatView, Failure> {
        let campaign = self.campaign();
        let sides: Vec<_> = self.seats.sides_of(token)?.iter().collect();
        let token_at = |game: Option<&str>| {
            let Some(game) = game else { return Ok(None) };
            let seats = Seats(store.seats(RecordKind::Game, game)?);
            Ok(seats.with_sides(&sides).or(seats.with_sides(&[])).map(|seat| seat.token.clone()))
        };
        let under_way = campaign.game_under_way().map(|game| store.status(game));
        Ok(CampaignSeatView {
            campaign: self.view(),
            tokens: campaign.games().map(token_at).collect::<Result<_, Failure>>()?,
            is_decided: under_way.transpose()?.flatten().is_some_and(|game| game.is_over),
            so_far: unfinished(store, campaign, campaign.games().count()),
            attendance: devices.attendance(&self.seats, &campaign.commanders()),
            sides,
        })
    }

    fn seats_or_new(&self, entropy: &impl Entropy) -> Seats {
        if self.seats.is_empty() {
            Seats::for_commanders(&self.campaign().commanders(), entropy)
        } else {
            self.seats.clone()
        }
    }

    /// Stores the seats and the record together.
    fn reseat(self, store: &impl Store, seats: Seats) -> Result<Self, Failure> {
        let id = &self.stored.id;
        store
            .write(&[self.stored.replacement(), Write::Seats(RecordKind::Campaign, id, &seats)])?;
        Ok(Self { seats, ..self })
    }
}
