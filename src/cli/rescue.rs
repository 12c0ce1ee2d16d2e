use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::files;
use super::saved::{DataFolder, short};
use crate::scenario::counted;
use crate::store::{RuleSet, StoreError, Venue, save};

/// Copies all that can still be read out of a damaged database, which it leaves alone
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
        let scenarios = database.scenarios().map(|all| all.into_iter().map(|it| it.text).collect());
        let rule_sets = database.rule_sets().map(|all| all.iter().map(RuleSet::to_toml).collect());
        for (sort, texts) in [("scenarios", scenarios), ("house-rules", rule_sets)] {
            let texts: Vec<_> = texts.unwrap_or_else(|_| {
                lost += &format!("Your {} are lost.\n", sort.replace('-', " "));
                Vec::new()
            });
            for text in texts {
                rescued += 1;
                files::write(&self.into.join(format!("{sort}-{rescued}.toml")), &text)?;
            }
        }
        Ok(format!(
            "{lost}Wrote {} to {into}. Move {} aside, and give the JSON ones to `tinwar import`.\n",
            counted(rescued, "file", "files"),
            self.folder.path()?.display()
        ))
    }
}
