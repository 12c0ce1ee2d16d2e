use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::files;
use super::saved::{DataFolder, short};
use crate::scenario::counted;
use crate::store::{StoreError, Venue, save};

/// Copies every game and campaign that can still be read out of a damaged database, which it leaves alone
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tinwar rescue rescued-games")]
pub struct Rescue {
    /// A new folder, to write their files in
    #[arg(value_name = "FOLDER")]
    into: PathBuf,
    #[command(flatten)]
    folder: DataFolder,
}

impl Rescue {
    pub fn run(self) -> Result<String> {
        let database = self.folder.open_to_read()?.context("there are no saved games")?;
        // Otherwise this would copy the secrets of games in play, and tell nobody.
        ensure!(database.is_damaged(), "the database is sound; `tinwar export` copies a game out");
        let into = self.into.display();
        std::fs::create_dir(&self.into).with_context(|| format!("cannot make {into}"))?;

        let record = |id: &str| Some(database.opened(id).ok()??.record);
        let (mut games, mut rescued, mut lost) =
            (database.readable_ids(Venue::Game), 0, String::new());
        let mut keep = |sort: &str, id: &str, text: Option<String>| {
            let Some(text) = text else {
                lost += &format!("The {sort} {} is lost.\n", short(id));
                return Ok(());
            };
            rescued += 1;
            files::write(&self.into.join(format!("{sort}-{rescued}.json")), &text)
        };
        for id in database.readable_ids(Venue::Campaign) {
            let copy = database
                .campaign_copy(&id, |game| Ok::<_, StoreError>(record(game)))
                .ok()
                .flatten();
            games.retain(|game| copy.as_ref().is_none_or(|copy| !copy.games.contains_key(game)));
            keep("campaign", &id, copy.as_ref().map(save::write_campaign))?;
        }
        for id in games {
            keep("game", &id, record(&id).as_ref().map(save::write))?;
        }
        Ok(format!(
            "{lost}Wrote {} to {into}. Move {} aside, and give them to `tinwar import`.\n",
            counted(rescued, "file", "files"),
            self.folder.path()?.display()
        ))
    }
}
