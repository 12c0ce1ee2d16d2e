use anyhow::Result;

use super::saved::{DataFolder, short};
use crate::scenario::listed;
use crate::store::{Listing, Shelf};

/// Lists your saved games and campaigns, latest first, each with its id
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tinwar games --data-dir club")]
pub struct Games {
    #[command(flatten)]
    folder: DataFolder,
}

impl Games {
    pub fn run(self) -> Result<String> {
        let mut lines = Vec::new();
        if let Some(database) = self.folder.open_to_read()? {
            let line =
                |id: &str, name: &str, about: &str| format!("{}  {name}: {about}\n", short(id));
            let (campaigns, games) = (database.campaign_cards()?, database.listings(None)?);
            lines.extend(
                campaigns
                    .iter()
                    .map(|it| line(&it.id, &it.name, &format!("A campaign. {}", it.standing))),
            );
            lines.extend(games.iter().map(|it| line(&it.id, &it.name, &standing(it))));
        }
        if lines.is_empty() {
            eprintln!("There are no saved games in {}.", self.folder.path()?.display());
        }
        Ok(lines.concat())
    }
}

fn standing(Listing { shelf, sides, turn, result, .. }: &Listing) -> String {
    match (shelf, result) {
        (Shelf::Damaged, _) => "It is damaged.".into(),
        (Shelf::Replay, _) => format!("A replay, up to turn {turn}."),
        (_, Some(result)) => result.clone(),
        (_, None) if *turn == 0 => format!("{} are setting up.", listed(sides)),
        (_, None) => format!("{} are at turn {turn}.", listed(sides)),
    }
}
