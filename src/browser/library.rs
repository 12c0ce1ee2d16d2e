//! The browser's rows as the routes' library.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::store::{CAMPAIGNS, CampaignEntry, GAMES, GameEntry, Result, RowStore, record_of};
use crate::format::{GameRow, RuleSet};
use crate::session::{
    CampaignCard, Library, Listing, ListingKind, RecordKind, Seat, Store, StoredScenario,
};

const SCENARIOS: &str = "list/scenario/";
const TOY_BOXES: &str = "list/toys/";
const RULE_SETS: &str = "list/rules/";

#[derive(Serialize, Deserialize)]
struct ScenarioEntry {
    name: String,
    text: String,
}

fn listing((id, entry): (String, Option<GameEntry>)) -> Listing {
    let Some(it) = entry else {
        return Listing { id, name: "A game".into(), ..Listing::default() };
    };
    let mut computers = it.computers.into_iter();
    let commanders = it.commanders.into_iter().map(|it| computers.next().flatten().unwrap_or(it));
    Listing {
        id,
        name: it.name,
        game: it.game,
        sides: it.sides,
        teams: it.teams,
        commanders: commanders.collect(),
        turn: it.turn,
        result: it.result,
        updated: it.updated,
        campaign: it.campaign,
        seats: it.seats,
        kind: it.shelf,
    }
}

impl RowStore {
    /// The lab's too, latest first.
    fn every_game(&self) -> Result<Vec<Listing>> {
        let mut games: Vec<_> = self.all(GAMES)?.into_iter().map(listing).collect();
        games.sort_by(|a, b| b.updated.total_cmp(&a.updated));
        Ok(games)
    }
}

impl Library for RowStore {
    fn listings(&self, id: Option<&str>) -> Result<Vec<Listing>> {
        let is_wanted =
            |game: &Listing| id.map_or(game.kind != ListingKind::Lab, |id| game.id == id);
        Ok(self.every_game()?.into_iter().filter(is_wanted).collect())
    }

    fn campaign_cards(&self) -> Result<Vec<CampaignCard>> {
        let games = self.every_game()?;
        let card = |(id, entry): (String, Option<CampaignEntry>)| {
            let (name, standing, is_over, updated) = match entry {
                Some(it) => (it.name, it.standing, it.is_over, it.updated),
                None => ("A campaign".into(), "It is damaged.".into(), true, 0.0),
            };
            let battles = games.iter().filter(|game| game.campaign.as_ref() == Some(&id));
            let updated = battles.map(|game| game.updated).fold(updated, f64::max);
            CampaignCard { id, name, standing, is_over, updated }
        };
        let mut cards: Vec<_> = self.all(CAMPAIGNS)?.into_iter().map(card).collect();
        cards.sort_by(|a, b| b.updated.total_cmp(&a.updated));
        Ok(cards)
    }

    /// It is asked at every request, so only a row that mentions the token is parsed.
    fn owner_of(&self, kind: RecordKind, token: &str) -> Result<Option<String>> {
        let prefix = if kind == RecordKind::Game { GAMES } else { CAMPAIGNS };
        let mentioning: Vec<String> = (self.rows.borrow_mut().under(prefix)?)
            .filter(|(_, text)| text.contains(token))
            .map(|(id, _)| id.into())
            .collect();
        let has_it = |seats: Vec<Seat>| seats.iter().any(|seat| seat.token == token);
        Ok(mentioning.into_iter().find(|id| self.seats(kind, id).is_ok_and(has_it)))
    }

    fn delete_game(&self, id: &str) -> Result<bool> {
        let mut rows = self.rows.borrow_mut();
        let existed = rows.get(GAMES, id)?.is_some();
        if existed {
            rows.delete_under(&record_of(id))?;
            rows.delete(GAMES, id)?;
        }
        Ok(existed)
    }

    fn delete_campaign(&self, id: &str) -> Result<Option<Vec<String>>> {
        let games = self.every_game()?.into_iter().filter(|it| it.campaign.as_deref() == Some(id));
        let games: Vec<_> = games.map(|game| game.id).collect();
        games.iter().try_for_each(|game| self.delete_game(game).map(drop))?;
        Ok(self.rows.borrow_mut().delete(CAMPAIGNS, id)?.then_some(games))
    }

    fn add_lab_battle(&self, game: &GameRow, seats: &[Seat]) -> Result<()> {
        self.add_game(game)?;
        self.edit(GAMES, game.id, |it: &mut GameEntry| {
            (it.shelf, it.seats) = (ListingKind::Lab, seats.to_vec());
        })?;
        let from_lab = self.every_game()?.into_iter().filter(|it| it.kind == ListingKind::Lab);
        (from_lab.skip(Listing::MOST_FROM_LAB as usize))
            .try_for_each(|old| self.delete_game(&old.id).map(drop))
    }

    fn keep_lab_battle(&self, id: &str) -> Result<()> {
        let entry = self.get::<GameEntry>(GAMES, id)?.filter(|it| it.shelf == ListingKind::Lab);
        let Some(mut entry) = entry else { return Ok(()) };
        entry.shelf = ListingKind::Game;
        self.set(GAMES, id, &entry)
    }

    fn scenarios(&self) -> Result<Vec<StoredScenario>> {
        let stored = |(id, entry): (String, Option<ScenarioEntry>)| {
            entry.map(|ScenarioEntry { name, text }| StoredScenario { id, name, text })
        };
        let mut all: Vec<_> = self.all(SCENARIOS)?.into_iter().filter_map(stored).collect();
        all.sort_by_key(|scenario| scenario.name.to_ascii_lowercase());
        Ok(all)
    }

    fn keep_scenario(&self, kept: &StoredScenario, most: u32) -> Result<bool> {
        let others = self.scenarios()?.iter().filter(|other| other.id != kept.id).count();
        let has_room = others < most as usize;
        if has_room {
            let entry = ScenarioEntry { name: kept.name.clone(), text: kept.text.clone() };
            self.set(SCENARIOS, &kept.id, &entry)?;
        }
        Ok(has_room)
    }

    fn delete_scenario(&self, id: &str) -> Result<bool> {
        self.rows.borrow_mut().delete(SCENARIOS, id)
    }

    fn toy_boxes(&self) -> Result<BTreeMap<String, String>> {
        Ok(self
            .all(TOY_BOXES)?
            .into_iter()
            .filter_map(|(game, text)| Some((game, text?)))
            .collect())
    }

    fn keep_toy_box(&self, rulebook: &str, text: &str) -> Result<()> {
        self.set(TOY_BOXES, rulebook, &text)
    }

    fn rule_sets(&self) -> Result<Vec<RuleSet>> {
        Ok(self.all(RULE_SETS)?.into_iter().filter_map(|(_, set)| set).collect())
    }

    fn keep_rule_set(&self, set: &RuleSet) -> Result<()> {
        self.set(RULE_SETS, &format!("{}/{}", set.rulebook, set.name), set)
    }

    fn delete_rule_set(&self, rulebook: &str, name: &str) -> Result<bool> {
        self.rows.borrow_mut().delete(RULE_SETS, &format!("{rulebook}/{name}"))
    }
}
