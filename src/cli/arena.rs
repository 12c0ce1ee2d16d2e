use std::collections::BTreeMap;
use std::io;

use anyhow::{Error, Result};
use rayon::prelude::*;
use serde::Deserialize;

use super::inputs::bot;
use crate::fitting::{self, Player, Score};
use crate::games;
use crate::rules::{Setup, Weights};

/// Plays matches for the project's scripts: one for each line of JSON that it is sent
#[derive(clap::Args)]
#[command(hide = true)]
pub struct Arena {
    /// Prints a random table, such as army-guy:even:12, and plays nothing
    #[arg(long, value_name = "NAME")]
    table: Option<String>,
}

/// Each player fights every bout. The reply is a list of scores for each.
#[derive(Deserialize)]
struct Match {
    players: Vec<Entrant>,
    bouts: Vec<Bout>,
}

#[derive(Deserialize)]
struct Bout {
    /// A built-in's id, a random table's name, or a scenario's text.
    table: String,
    /// With none, each player meets himself.
    opponent: Option<Entrant>,
    seeds: std::ops::Range<u64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Entrant {
    Bot(String),
    Sergeant(BTreeMap<String, f64>),
    Recruit(BTreeMap<String, f64>),
}

impl Arena {
    pub fn run(self) -> Result<String> {
        if let Some(name) = self.table {
            return Ok(fitting::table(&name).map_err(Error::msg)?.file.to_toml());
        }
        // A table remembers its routes, so each is made only once.
        let mut tables = BTreeMap::new();
        for line in io::stdin().lines() {
            let Match { players, bouts } = serde_json::from_str(&line?)?;
            let players: Vec<_> = players.into_iter().map(player).collect::<Result<_>>()?;
            let mut prepared = Vec::new();
            for Bout { table, opponent, seeds } in bouts {
                if !tables.contains_key(&table) {
                    tables.insert(table.clone(), setup(&table)?);
                }
                prepared.push((tables[&table].clone(), opponent.map(player).transpose()?, seeds));
            }
            let scores = |player| {
                let score =
                    |(setup, opponent, seeds): &(Setup, Option<Player>, std::ops::Range<u64>)| {
                        let fight = |seed| {
                            fitting::fight(
                                setup,
                                [player, opponent.as_ref().unwrap_or(player)],
                                seed,
                            )
                        };
                        let scores: Result<Vec<_>, _> =
                            seeds.clone().into_par_iter().map(fight).collect();
                        scores.map(|scores| scores.into_iter().sum::<Score>())
                    };
                prepared.par_iter().map(score).collect::<Result<Vec<_>, _>>()
            };
            let scores: Vec<_> = players.par_iter().map(scores).collect::<Result<_, _>>()?;
            super::print(&super::json(&scores)?)?;
        }
        Ok(String::new())
    }
}

fn setup(table: &str) -> Result<Setup> {
    Ok(match table {
        text if text.contains('=') => games::read("table", text)?,
        name if name.contains(':') => fitting::table(name).map_err(Error::msg)?,
        id => games::built_in(id).map_err(Error::msg)?,
    })
}

fn player(entrant: Entrant) -> Result<Player> {
    let player = match entrant {
        Entrant::Bot(name) => bot(&name).map(Player::Bot),
        Entrant::Sergeant(numbers) => Weights::named(numbers).map(|it| Player::Sergeant(it.into())),
        Entrant::Recruit(numbers) => Weights::named(numbers).map(|it| Player::Recruit(it.into())),
    };
    player.map_err(Error::msg)
}
