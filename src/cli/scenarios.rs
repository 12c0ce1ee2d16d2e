use anyhow::Result;
use serde::Serialize;

use crate::games;

/// Lists the built-in scenarios
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tinwar scenarios --json")]
pub struct Scenarios {
    /// Prints JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry {
    id: &'static str,
    name: String,
    rulebook: &'static str,
    description: String,
}

impl Scenarios {
    pub fn run(self) -> Result<String> {
        let entry = |id| {
            let field = games::built_in(id)?.field;
            Ok(Entry {
                id,
                name: field.name.clone(),
                rulebook: field.rulebook,
                description: field.description.clone(),
            })
        };
        let entries: Vec<_> = games::built_in_ids().map(entry).collect::<Result<_>>()?;
        if self.json {
            return super::json(&entries);
        }
        let [ids, books] = entries.iter().fold([0, 0], |[ids, books], entry| {
            [entry.id.len().max(ids), entry.rulebook.len().max(books)]
        });
        let line = |Entry { id, name, rulebook, description }: &Entry| {
            format!("{id:<ids$}  {rulebook:<books$}  {name}: {description}\n")
        };
        Ok(entries.iter().map(line).collect())
    }
}
