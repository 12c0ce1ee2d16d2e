use anyhow::Result;
use serde::Serialize;

use super::saved::{DataFolder, short};
use crate::scenario::{Word, listed};
use crate::session::{CampaignCard, Listing, ListingKind};

/// Lists your saved games and campaigns, latest first, each with its id
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tinwar games --data-dir club --json")]
pub struct Games {
    #[command(flatten)]
    folder: DataFolder,
    /// Prints JSON
    #[arg(long)]
    json: bool,
}

/// It has no seat's token, since a listing is apt to be passed round.
#[derive(Serialize)]
struct Entry {
    id: String,
    /// "campaign", "game", "replay" or "damaged".
    r#type: &'static str,
    name: String,
    standing: String,
    is_over: bool,
    /// Seconds since 1970.
    updated: f64,
    #[serde(flatten)]
    battle: Option<Battle>,
}

#[derive(Serialize)]
struct Battle {
    game: String,
    sides: Vec<Side>,
    turn: u32,
    result: Option<String>,
    campaign: Option<String>,
}

#[derive(Serialize)]
struct Side {
    name: String,
    commander: String,
}

impl Games {
    pub fn run(self) -> Result<String> {
        let mut entries = Vec::new();
        if let Some(database) = self.folder.open_to_read()? {
            entries.extend(database.campaign_cards()?.into_iter().map(Entry::of_campaign));
            entries.extend(database.listings(None)?.into_iter().map(Entry::of_game));
        }
        if self.json {
            return super::json(&entries);
        }
        if entries.is_empty() {
            eprintln!("There are no saved games in {}.", self.folder.path()?.display());
        }
        Ok(entries.iter().map(Entry::line).collect())
    }
}

impl Entry {
    fn of_campaign(CampaignCard { id, name, standing, is_over, updated }: CampaignCard) -> Self {
        Self { id, r#type: "campaign", name, standing, is_over, updated, battle: None }
    }

    fn of_game(listing: Listing) -> Self {
        let standing = standing(&listing);
        let Listing { id, name, game, sides, commanders, turn, result, campaign, .. } = listing;
        let sides = sides.into_iter().zip(commanders);
        let sides = sides.map(|(name, commander)| Side { name, commander }).collect();
        Self {
            id,
            r#type: listing.kind.word(),
            name,
            standing,
            is_over: result.is_some(),
            updated: listing.updated,
            battle: Some(Battle { game, sides, turn, result, campaign }),
        }
    }

    fn line(&self) -> String {
        let sort = if self.battle.is_none() { "A campaign. " } else { "" };
        format!("{}  {}: {sort}{}\n", short(&self.id), self.name, self.standing)
    }
}

fn standing(Listing { kind, sides, turn, result, .. }: &Listing) -> String {
    match (kind, result) {
        (ListingKind::Damaged, _) => "It is damaged.".into(),
        (ListingKind::Replay, _) => format!("A replay, up to turn {turn}."),
        (_, Some(result)) => result.clone(),
        (_, None) if *turn == 0 => format!("{} are setting up.", listed(sides)),
        (_, None) => format!("{} are at turn {turn}.", listed(sides)),
    }
}
