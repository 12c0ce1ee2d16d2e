//! The host's routes for campaigns. Each change answers with the campaign as it then stands.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use parking_lot::Mutex;
use serde::Deserialize;
use ts_rs::TS;

use super::campaign_battles::{end_game, fought_out, unfinished};
use super::failure::Body;
use super::{Failure, Hall, off_thread};
use crate::campaign::{Campaign, CampaignView, Charter, Report};
use crate::game::Record;
use crate::scenario::Play;
use crate::store::{CampaignCard, Kept, unguessable};
use crate::table::SideId;

/// Changes are made one at a time, so that a request sent twice at once is seen to be a repeat.
pub static CHANGING: Mutex<()> = Mutex::new(());

type Shown = Result<Json<CampaignView>, Failure>;

/// All that a side buys for a battle. It replaces any earlier order.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Purchase {
    battle: usize,
    pub side: SideId,
    figures: BTreeMap<String, usize>,
}

impl Purchase {
    pub fn make(&self, hall: &Hall, id: &str) -> Result<CampaignView, Failure> {
        change(hall, id, |kept| {
            kept.campaign.order(self.battle, self.side, &self.figures)?;
            Ok(hall.database.update_campaign(kept)?)
        })
    }
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct NewBattle {
    battle: usize,
    /// A built-in scenario's id, or null for a battle whose result will only be entered.
    field: Option<String>,
    #[serde(default)]
    #[ts(as = "Option<Play>", optional)]
    play: Play,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct BattleResult {
    battle: usize,
    /// If it is null, it is read from the battle's finished game.
    report: Option<Report>,
    /// It is meant to replace the result that the battle has.
    #[serde(default)]
    corrects: bool,
}

pub fn routes() -> Router<Arc<Hall>> {
    Router::new()
        .route("/campaigns", get(list).post(create))
        .route("/campaigns/{id}", get(show).delete(delete))
        .route("/campaigns/{id}/purchases", post(purchase))
        .route("/campaigns/{id}/battles", post(begin))
        .route("/campaigns/{id}/results", post(settle))
}

async fn list(State(hall): State<Arc<Hall>>) -> Result<Json<Vec<CampaignCard>>, Failure> {
    off_thread(move || Ok(Json(hall.database.campaign_cards()?))).await
}

async fn create(State(hall): State<Arc<Hall>>, Body(charter): Body<Charter>) -> Shown {
    off_thread(move || {
        let (id, campaign) = (unguessable(), Campaign::new(charter, rand::random())?);
        hall.database.create_campaign(&id, &campaign)?;
        Ok(Json(campaign.view(&id)))
    })
    .await
}

async fn show(State(hall): State<Arc<Hall>>, Path(id): Path<String>) -> Shown {
    off_thread(move || Ok(Json(load(&hall, &id)?.campaign.view(&id)))).await
}

async fn delete(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
) -> Result<StatusCode, Failure> {
    off_thread(move || {
        let games = hall.database.delete_campaign(&id)?;
        let games = games.ok_or_else(|| Failure::not_found("campaign"))?;
        games.iter().chain([&id]).for_each(|deleted| hall.close(deleted));
        Ok(StatusCode::NO_CONTENT)
    })
    .await
}

async fn purchase(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
    Body(purchase): Body<Purchase>,
) -> Shown {
    off_thread(move || purchase.make(&hall, &id).map(Json)).await
}

async fn begin(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
    Body(NewBattle { battle, field, play }): Body<NewBattle>,
) -> Shown {
    answer(hall, id, move |hall, kept| {
        kept.campaign.begin(battle)?;
        let setup = field.map(|field| kept.campaign.set_table(&field, play)).transpose()?;
        let Some(setup) = setup.flatten() else {
            return Ok(hall.database.update_campaign(kept)?);
        };
        let mut commanders = kept.campaign.commanders();
        if play == Play::RealTable {
            // Someone has to move the computer's toys.
            commanders.fill(Record::PERSON.into());
        }
        hall.start_with(setup, commanders, |game, referee, seats| {
            kept.campaign.fight_as(game);
            hall.database.create_battle(kept, game, referee, seats)
        })?;
        Ok(())
    })
    .await
}

async fn settle(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
    Body(BattleResult { battle, report, corrects }): Body<BattleResult>,
) -> Shown {
    answer(hall, id, move |hall, kept| {
        let mut report = report.map_or_else(|| fought_out(hall, &kept.campaign, battle), Ok)?;
        if let Some(so_far) = unfinished(hall, &kept.campaign, battle).filter(|_| !corrects) {
            report.carry_on_from(so_far);
        }
        kept.campaign.settle(battle, report, corrects)?;
        hall.database.update_campaign(kept)?;
        end_game(hall, &kept.campaign, battle);
        Ok(())
    })
    .await
}

async fn answer(
    hall: Arc<Hall>,
    id: String,
    alter: impl FnOnce(&Hall, &mut Kept) -> Result<(), Failure> + Send + 'static,
) -> Shown {
    off_thread(move || change(&hall, &id, |kept| alter(&hall, kept)).map(Json)).await
}

/// `alter` must store what it changes. Every seat then hears of it.
pub fn change(
    hall: &Hall,
    id: &str,
    alter: impl FnOnce(&mut Kept) -> Result<(), Failure>,
) -> Result<CampaignView, Failure> {
    let _alone = CHANGING.lock();
    let mut kept = load(hall, id)?;
    alter(&mut kept)?;
    hall.open_camp(id).inspect(|company| company.announce());
    Ok(kept.campaign.view(id))
}

pub fn load(hall: &Hall, id: &str) -> Result<Kept, Failure> {
    hall.database.campaign(id)?.ok_or_else(|| Failure::not_found("campaign"))
}
