use anyhow::{Context, Result};

use super::saved::Saved;
use crate::format::save::{Save, SavedCampaign};
use crate::rules::{Record, story};

/// Tells the story of a saved game, or of each battle of a campaign
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tinwar replay battle.json\n  tinwar replay 5f3a --turn 3")]
pub struct Replay {
    #[command(flatten)]
    saved: Saved,
    /// Tells only this turn; 0 is the set-up
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
}

impl Replay {
    pub fn run(self) -> Result<String> {
        match self.saved.read()? {
            Save::Game(record) => self.tell(&record),
            Save::Campaign(saved) => self.tell_campaign(&saved),
        }
    }

    fn tell(&self, record: &Record) -> Result<String> {
        let Some(turn) = self.turn else { return Ok(record.story()) };
        let chapters = record.chapters();
        let last = chapters.last().map_or(0, |chapter| chapter.turn);
        let place = chapters.iter().position(|chapter| chapter.turn == turn);
        let place =
            place.with_context(|| format!("there is no turn {turn}; the last is {last}"))?;
        let end = chapters.get(place + 1).map_or(usize::MAX, |next| next.from);
        Ok(story(record.events().take(end).skip(chapters[place].from)))
    }

    fn tell_campaign(&self, SavedCampaign { campaign, games }: &SavedCampaign) -> Result<String> {
        let mut told = format!("{}\n  {}\n", campaign.charter().name, campaign.standing());
        for record in campaign.games().flatten().filter_map(|game| games.get(game)) {
            told = told + "\n" + &self.tell(record)?;
        }
        Ok(told)
    }
}
