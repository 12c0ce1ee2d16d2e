//! The browser's rows as a session's store. docs/storage.md lists the keys.

use std::cell::{Cell, RefCell};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::rows::Rows;
use crate::format::parts::{self, RecordHead};
use crate::format::save::SaveError;
use crate::format::{CampaignRow, GameRow};
use crate::rules::{Pending, Record};
use crate::scenario::Word;
use crate::session::{
    GameStatus, Listing, ListingKind, RecordKind, Seat, Store, StoreError, Write,
};
use crate::table::SideId;

pub const GAMES: &str = "list/game/";
pub const CAMPAIGNS: &str = "list/campaign/";
/// Of a record's rows, it sorts before every step.
const HEAD: &str = "head";

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

pub struct RowStore {
    pub rows: RefCell<Rows>,
    clock: fn() -> f64,
    latest_time: Cell<f64>,
}

/// All that is stored of a game but its record.
#[derive(Serialize, Deserialize)]
pub struct GameEntry {
    pub name: String,
    pub game: String,
    pub sides: Vec<String>,
    pub teams: Vec<SideId>,
    pub commanders: Vec<String>,
    /// By side: who commands it for the computer at a real table, where the record has a person.
    #[serde(default)]
    pub computers: Vec<Option<String>>,
    pub turn: u32,
    pub result: Option<String>,
    pub updated: f64,
    pub campaign: Option<String>,
    pub seats: Vec<Seat>,
    pub shelf: ListingKind,
    seed: u64,
    steps: usize,
}

#[derive(Serialize, Deserialize)]
pub struct CampaignEntry {
    format: u32,
    revision: i64,
    pub name: String,
    pub standing: String,
    pub is_over: bool,
    pub updated: f64,
    pub seats: Vec<Seat>,
    record: String,
}

/// The prefix of the rows of a game's record.
pub fn record_of(game: &str) -> String {
    format!("record/{game}/")
}

fn step_name(number: usize) -> String {
    format!("step/{number:08}")
}

fn parsed<T: DeserializeOwned>(text: &str) -> Result<T> {
    Ok(serde_json::from_str(text).map_err(SaveError::damaged)?)
}

impl RowStore {
    pub fn new(clock: fn() -> f64) -> Self {
        Self { rows: RefCell::default(), clock, latest_time: Cell::default() }
    }

    pub fn get<T: DeserializeOwned>(&self, prefix: &str, name: &str) -> Result<Option<T>> {
        self.rows.borrow_mut().get(prefix, name)?.map(parsed).transpose()
    }

    pub fn set(&self, prefix: &str, name: &str, value: &impl Serialize) -> Result<()> {
        let text =
            serde_json::to_string(value).expect("what is stored holds only what JSON can write");
        self.rows.borrow_mut().set(prefix, name, text)
    }

    /// Each with its name. One that is damaged is `None`, and hides no other.
    pub fn all<T: DeserializeOwned>(&self, prefix: &str) -> Result<Vec<(String, Option<T>)>> {
        let mut rows = self.rows.borrow_mut();
        Ok(rows.under(prefix)?.map(|(name, text)| (name.into(), parsed(text).ok())).collect())
    }

    pub fn edit<T: Serialize + DeserializeOwned>(
        &self,
        prefix: &str,
        name: &str,
        edit: impl FnOnce(&mut T),
    ) -> Result<()> {
        let mut value = self.get(prefix, name)?.ok_or(StoreError::Overtaken)?;
        edit(&mut value);
        self.set(prefix, name, &value)
    }

    /// Never the same twice, since a browser's clock is coarse and the lists are sorted by it.
    fn now(&self) -> f64 {
        self.latest_time.set((self.clock)().max(self.latest_time.get() + 0.001));
        self.latest_time.get()
    }

    pub fn add_game(&self, row: &GameRow) -> Result<()> {
        let &GameRow { id, campaign, field, record, turn, ref result } = row;
        let is_in_use = |name: &str| -> Result<bool> {
            let mut games = self.all::<GameEntry>(GAMES)?.into_iter().filter_map(|(_, it)| it);
            Ok(games.any(|game| game.name == name))
        };
        let entry = GameEntry {
            name: Listing::name_for(field, record, is_in_use)?,
            game: field.game.into(),
            sides: field.sides.iter().map(|side| side.name.clone()).collect(),
            teams: field.sides.iter().map(|side| side.team).collect(),
            commanders: record.commanders.clone(),
            computers: field.sides.iter().map(|it| Some(it.computer?.word().into())).collect(),
            turn,
            result: result.clone(),
            updated: self.now(),
            campaign: campaign.map(String::from),
            seats: Vec::new(),
            shelf: if record.is_playable() { ListingKind::Game } else { ListingKind::Replay },
            seed: record.seed,
            steps: record.steps.len(),
        };
        self.set(GAMES, id, &entry)?;
        self.rows.borrow_mut().count_as_loaded(&record_of(id));
        self.set_record(id, record)
    }

    fn set_record(&self, game: &str, record: &Record) -> Result<()> {
        let prefix = record_of(game);
        self.set(&prefix, HEAD, &RecordHead::of(record))?;
        let mut rows = self.rows.borrow_mut();
        (record.steps.iter().enumerate())
            .try_for_each(|(number, step)| rows.set(&prefix, &step_name(number), parts::step(step)))
    }

    /// A record in an older format is first written afresh, so that its rows never mix two.
    fn edit_head(&self, game: &str, edit: impl FnOnce(&mut RecordHead)) -> Result<()> {
        let prefix = record_of(game);
        if self.get::<RecordHead>(&prefix, HEAD)?.is_some_and(|head| !head.is_current()) {
            self.set_record(game, &self.record(game)?.ok_or(StoreError::Overtaken)?)?;
        }
        self.edit(&prefix, HEAD, edit)
    }

    fn set_campaign(&self, row: &CampaignRow, revision: i64, seats: Vec<Seat>) -> Result<()> {
        let CampaignRow { id, format, name, standing, is_over, record, .. } = row.clone();
        let updated = self.now();
        let entry =
            CampaignEntry { format, revision, name, standing, is_over, updated, seats, record };
        self.set(CAMPAIGNS, &id, &entry)
    }

    fn apply(&self, change: &Write) -> Result<()> {
        match change {
            Write::AddGame(game) => self.add_game(game),
            Write::Commanders(game, commanders) => {
                self.edit_head(game, |head| head.commanders = commanders.to_vec())?;
                self.edit(GAMES, game, |it: &mut GameEntry| it.commanders = commanders.to_vec())
            }
            Write::Seats(RecordKind::Game, id, seats) => {
                self.edit(GAMES, id, |it: &mut GameEntry| it.seats = seats.to_vec())
            }
            Write::Seats(RecordKind::Campaign, id, seats) => {
                self.edit(CAMPAIGNS, id, |it: &mut CampaignEntry| it.seats = seats.to_vec())
            }
            Write::AddCampaign(row) => self.set_campaign(row, 0, Vec::new()),
            Write::ReplaceCampaign(row) => {
                let old = self.get::<CampaignEntry>(CAMPAIGNS, &row.id)?;
                let old =
                    old.filter(|it| it.revision == row.revision).ok_or(StoreError::Overtaken)?;
                self.set_campaign(row, row.revision + 1, old.seats)
            }
        }
    }
}

impl Store for RowStore {
    fn record(&self, game: &str) -> Result<Option<Record>> {
        let Some(entry) = self.get::<GameEntry>(GAMES, game)? else { return Ok(None) };
        let prefix = record_of(game);
        let head: Option<RecordHead> = self.get(&prefix, HEAD)?;
        let mut rows = self.rows.borrow_mut();
        let steps: Vec<_> = rows.under(&prefix)?.skip(1).map(|(_, step)| step).collect();
        let head = head.filter(|_| steps.len() == entry.steps);
        let head = head.ok_or_else(|| SaveError::damaged("a part of it is missing"))?;
        Ok(Some(Record { seed: entry.seed, ..head.with_steps(&steps)? }))
    }

    fn status(&self, game: &str) -> Result<Option<GameStatus>> {
        let status =
            |it: GameEntry| GameStatus { campaign: it.campaign, is_over: it.result.is_some() };
        Ok(self.get(GAMES, game)?.map(status))
    }

    fn campaign_row(&self, id: &str) -> Result<Option<CampaignRow>> {
        let row = |CampaignEntry { format, revision, name, standing, is_over, record, .. }| {
            CampaignRow { id: id.into(), format, revision, name, standing, is_over, record }
        };
        Ok(self.get(CAMPAIGNS, id)?.map(row))
    }

    fn seats(&self, kind: RecordKind, id: &str) -> Result<Vec<Seat>> {
        let seats = match kind {
            RecordKind::Game => self.get(GAMES, id)?.map(|it: GameEntry| it.seats),
            RecordKind::Campaign => self.get(CAMPAIGNS, id)?.map(|it: CampaignEntry| it.seats),
        };
        Ok(seats.unwrap_or_default())
    }

    fn append(&self, game: &str, number: usize, pending: &Pending) -> Result<()> {
        let entry = self.get::<GameEntry>(GAMES, game)?.filter(|it| it.steps == number);
        let entry = GameEntry {
            turn: pending.scene.clock.turn,
            result: pending.verdict().map(|verdict| verdict.text),
            updated: self.now(),
            steps: number + 1,
            ..entry.ok_or(StoreError::Overtaken)?
        };
        self.edit_head(game, |head| head.set_latest(&pending.latest))?;
        let step = parts::step(&pending.step);
        self.rows.borrow_mut().set(&record_of(game), &step_name(number), step)?;
        self.set(GAMES, game, &entry)
    }

    fn write(&self, changes: &[Write]) -> Result<()> {
        let mark = self.rows.borrow().mark();
        let written = changes.iter().try_for_each(|change| self.apply(change));
        written.inspect_err(|_| self.rows.borrow_mut().roll_back_to(mark))
    }
}
