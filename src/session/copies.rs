//! Copies of games and campaigns: exports, branches and imports. No secret leaves a game unannounced.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::starting::adding;
use super::{Entropy, Failure, Host, Seats, Store, StoreError, Write, add_game, open_record};
use crate::bots::Bot;
use crate::format::save::{Save, SaveError, SavedCampaign};
use crate::format::{CampaignRow, GameRow, Opened};
use crate::rules::{Disclosure, Record, Refusal};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    turn: u32,
    /// A decision in that turn, as a review numbers it. Without one, play starts as the turn began.
    #[serde(default)]
    #[ts(optional)]
    step: Option<usize>,
    /// By side: "person", or a bot's id. If it is null, they stay as they were.
    commanders: Option<Vec<String>>,
}

/// What a file has become, with its new id.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Imported {
    /// It can be played on.
    Game {
        id: String,
        name: String,
    },
    /// A game that is over, or that can only be watched.
    Replay {
        id: String,
        name: String,
    },
    Campaign {
        id: String,
        name: String,
    },
}

/// Until the game is over, this holds only what every seat has been sent.
pub fn public_record(game: Opened) -> Result<Record, Refusal> {
    if game.record.verdict().is_some() { Ok(game.record) } else { game.as_watched() }
}

/// For the host. The whole record, once every seat has been told.
pub fn disclosed_record(host: &impl Host, id: &str) -> Result<Record, Failure> {
    let Opened { record, .. } = open_record(host.store(), id)?;
    if record.is_playable() && record.verdict().is_none() {
        host.with_game(id, |game| game.disclose(host.store(), Disclosure::Export))?;
    }
    Ok(record)
}

/// For the host. Stores a new game that starts from a turn of this one, and gives its id.
pub fn branch(
    host: &impl Host,
    id: &str,
    Branch { turn, step, commanders }: Branch,
) -> Result<String, Failure> {
    let game = open_record(host.store(), id)?.resume()?;
    let commanders = commanders.unwrap_or_else(|| game.record().commanders.clone());
    let commanders = Bot::commanders(&commanders, game.setup())?;
    let branch = match step {
        Some(step) => game.branch_before(step, host.entropy().seed(), commanders)?,
        None => game.branch(turn, host.entropy().seed(), commanders)?,
    };
    host.with_game(id, |game| game.disclose(host.store(), Disclosure::Branch))?;
    Ok(add_game(host.store(), host.entropy(), &branch)?)
}

/// Stores a copy, whole or not at all, with new ids, new seats and fresh dice.
pub fn import(
    store: &impl Store,
    entropy: &impl Entropy,
    save: Save,
) -> Result<Imported, StoreError> {
    match save {
        Save::Game(record) => {
            let game = ImportedGame::check(*record, entropy)?;
            store.write(&game.writes(None))?;
            let is_live = game.result.is_none() && !game.seats.is_empty();
            let (id, name) = (game.id, game.opened.setup.field.name.clone());
            Ok(if is_live { Imported::Game { id, name } } else { Imported::Replay { id, name } })
        }
        Save::Campaign(saved) => import_campaign(store, entropy, *saved),
    }
}

fn import_campaign(
    store: &impl Store,
    entropy: &impl Entropy,
    SavedCampaign { mut campaign, games }: SavedCampaign,
) -> Result<Imported, StoreError> {
    let check = |(old, record)| Ok((old, ImportedGame::check(record, entropy)?));
    let games = games.into_iter().map(check).collect::<Result<BTreeMap<String, _>, SaveError>>()?;
    campaign.move_house(entropy.seed(), |old| Some(games.get(old)?.id.clone()));
    let id = entropy.token();
    let mut writes = vec![Write::AddCampaign(CampaignRow::new(&id, 0, &campaign))];
    writes.extend(games.values().flat_map(|game| game.writes(Some(&id))));
    store.write(&writes)?;
    Ok(Imported::Campaign { id, name: campaign.charter().name.clone() })
}

/// A game from a file, found sound.
struct ImportedGame {
    id: String,
    opened: Opened,
    result: Option<String>,
    /// There are none if it can only be watched.
    seats: Seats,
}

impl ImportedGame {
    fn check(record: Record, entropy: &impl Entropy) -> Result<Self, SaveError> {
        let opened = Opened::check(Record { seed: entropy.seed(), ..record })?;
        let Opened { setup, record } = &opened;
        let seats =
            if let Some(latest) = record.latest.as_ref().filter(|_| setup.outdated.is_none()) {
                setup.resume(latest)?;
                Seats::for_battle(&setup.field, &record.commanders, entropy)
            } else {
                Seats::default()
            };
        let result = record.verdict().map(|verdict| verdict.text);
        Ok(Self { id: entropy.token(), opened, result, seats })
    }

    fn writes<'a>(&'a self, campaign: Option<&'a str>) -> [Write<'a>; 2] {
        let Self { id, opened: Opened { setup, record }, result, seats } = self;
        let turn = record.chapters().last().map_or(0, |chapter| chapter.turn);
        let result = result.clone();
        adding(GameRow { id, campaign, field: &setup.field, record, turn, result }, seats)
    }
}
