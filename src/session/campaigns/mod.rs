//! A campaign in play. It is read afresh for each request, and the host makes one change at a time.

mod battles;
mod requests;
mod seats;

pub(super) use self::battles::{declaration, reopen};
use self::battles::{end_game, fought_out, unfinished};
pub use self::requests::{BattleResult, CampaignSeatRequest, Fought, NewBattle, Purchase};
pub use self::seats::{CampaignSeatView, campaign_seats};
use super::starting::SeatedGame;
use super::store::StoredCampaign;
use super::{Entropy, Failure, Host, RecordKind, Seats, Store, Write};
use crate::campaign::{Campaign, CampaignView, Charter};
use crate::format::CampaignRow;
use crate::games;
use crate::rules::Record;
use crate::scenario::{Character, Play, Word};
use crate::session::StoredScenario;

/// Each change uses it up, and gives the campaign back only if the change has been stored.
pub struct CampaignSession {
    stored: StoredCampaign,
    /// There are none until they are first wanted.
    seats: Seats,
}

impl CampaignSession {
    /// Stores a new campaign.
    pub fn create(host: &impl Host, charter: Charter) -> Result<CampaignView, Failure> {
        let (id, campaign) =
            (host.entropy().token(), Campaign::new(charter, host.entropy().seed())?);
        host.store().write(&[Write::AddCampaign(CampaignRow::new(&id, 0, &campaign))])?;
        Ok(campaign.view(&id))
    }

    pub fn open(store: &impl Store, id: &str) -> Result<Self, Failure> {
        let stored = store.campaign(id)?.ok_or_else(|| Failure::not_found("campaign"))?;
        Ok(Self { stored, seats: Seats(store.seats(RecordKind::Campaign, id)?) })
    }

    pub fn campaign(&self) -> &Campaign {
        &self.stored.campaign
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn view(&self) -> CampaignView {
        self.campaign().view(&self.stored.id)
    }

    /// For the host, who may buy for either side.
    pub fn purchase(mut self, store: &impl Store, purchase: &Purchase) -> Result<Self, Failure> {
        self.stored.campaign.order(purchase.battle, purchase.side, &purchase.figures)?;
        self.save(store)
    }

    /// For the host. The campaign and the game of its new battle are stored together or not at all.
    pub fn begin_battle(
        mut self,
        host: &impl Host,
        NewBattle { battle, field, play }: NewBattle,
        saved: &[StoredScenario],
    ) -> Result<Self, Failure> {
        let campaign = &mut self.stored.campaign;
        campaign.begin(battle)?;
        let setup = match (saved.iter().find(|it| Some(&it.id) == field.as_ref()), field) {
            (Some(own), _) => {
                Some(campaign.set_table_on(&games::read(&own.name, &own.text)?, play)?)
            }
            (None, field) => field.map(|field| campaign.set_table(&field, play)).transpose()?,
        };
        let Some(mut setup) = setup.flatten() else { return self.save(host.store()) };
        let mut commanders = campaign.commanders();
        if play == Play::RealTable {
            setup = setup.altered(|file| {
                for (side, commander) in file.side.iter_mut().zip(&commanders) {
                    side.computer =
                        (commander != Record::PERSON).then(|| Character::Sly.word().into());
                }
            })?;
            // Someone has to move the computer's toys.
            commanders.fill(Record::PERSON.into());
        }
        // Each side fights at the screen where it buys.
        let game = SeatedGame::new(setup, &commanders, &self.seats, host.entropy())?;
        campaign.fight_as(&game.id);
        let [add_game, seat_it] = game.writes(Some(&self.stored.id));
        host.store().write(&[self.stored.replacement(), add_game, seat_it])?;
        // The computer may have the first word.
        host.with_game(&game.id, |_| Ok(()))?;
        Ok(self)
    }

    /// For the host, who may type a result in, or correct one.
    pub fn settle(
        mut self,
        host: &impl Host,
        BattleResult { battle, report, corrects }: BattleResult,
    ) -> Result<Self, Failure> {
        let (store, campaign) = (host.store(), &mut self.stored.campaign);
        let mut report = report.map_or_else(|| fought_out(store, campaign, battle), Ok)?;
        if let Some(so_far) = unfinished(store, campaign, battle).filter(|_| !corrects) {
            report.carry_on_from(so_far);
        }
        campaign.settle(battle, report, corrects)?;
        self.save(store).inspect(|saved| end_game(host, saved.campaign(), battle))
    }

    fn save(self, store: &impl Store) -> Result<Self, Failure> {
        store.write(&[self.stored.replacement()])?;
        Ok(self)
    }
}
