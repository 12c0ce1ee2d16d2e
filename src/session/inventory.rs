//! Tells whether a library holds a game or a campaign already, so that a backup can be imported twice.

use super::Library;
use crate::campaign::Campaign;
use crate::format::save::{Save, SavedCampaign};
use crate::rules::{Deed, Record};

/// What a library held when it was looked at. What could not be read counts as missing.
pub struct Inventory {
    games: Vec<Record>,
    campaigns: Vec<SavedCampaign>,
}

impl Inventory {
    pub fn of(library: &impl Library) -> Self {
        let games = library.listings(None).unwrap_or_default().into_iter();
        let games = games.filter(|game| game.campaign.is_none());
        let campaigns = library.campaign_cards().unwrap_or_default().into_iter();
        let campaign = |id: &str| library.campaign_copy(id, |game| library.record(game));
        Self {
            games: games.filter_map(|game| library.record(&game.id).ok()?).collect(),
            campaigns: campaigns.filter_map(|card| campaign(&card.id).ok()?).collect(),
        }
    }

    /// Whether it has all that the save has. Each thing in it answers for one save only, since two
    /// games that have only just begun may be alike.
    pub fn take(&mut self, save: &Save) -> bool {
        match save {
            Save::Game(saved) => {
                // The shortest, so that a branch is not taken for the game that it came from.
                let holders = self.games.iter().enumerate().filter(|(_, it)| holds(it, saved));
                let place = holders.min_by_key(|(_, it)| it.steps.len()).map(|(place, _)| place);
                place.map(|place| self.games.swap_remove(place)).is_some()
            }
            Save::Campaign(saved) => {
                let place = self.campaigns.iter().position(|kept| holds_campaign(kept, saved));
                place.map(|place| self.campaigns.swap_remove(place)).is_some()
            }
        }
    }
}

/// It is the same game, at the same point or played on. Saving a game adds a line to its log,
/// which does not count.
fn holds(kept: &Record, saved: &Record) -> bool {
    let [mut kept_steps, mut saved_steps] =
        [kept, saved].map(|it| it.steps.iter().filter(|step| step.deed != Deed::Announce));
    kept.scenario == saved.scenario
        && kept.commanders == saved.commanders
        && kept.is_playable() == saved.is_playable()
        && saved_steps.all(|step| kept_steps.next() == Some(step))
}

fn holds_campaign(kept: &SavedCampaign, saved: &SavedCampaign) -> bool {
    let without_ids = |campaign: &Campaign| {
        let mut campaign = campaign.clone();
        campaign.move_house(0, |_| None);
        campaign
    };
    without_ids(&kept.campaign) == without_ids(&saved.campaign)
        && battles(kept).zip(battles(saved)).all(|pair| match pair {
            (Some(kept), Some(saved)) => holds(kept, saved),
            (_, saved) => saved.is_none(),
        })
}

fn battles(it: &SavedCampaign) -> impl Iterator<Item = Option<&Record>> {
    it.campaign.games().map(|game| it.games.get(game?))
}
