use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;

use super::inputs::{OwnToys, toys};
use super::output::{Content, Overwrite};
use crate::builder::TableRequest;
use crate::games;
use crate::rules::Book;
use crate::scenario::{Number, TableEntry, Word};

/// Makes a scenario for your toys, on a table laid out at random
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  tinwar new toy-soldiers --size 150x90cm --toys rifleman=14,bazooka=1 --seed 7 --out mine.toml"
)]
pub struct New {
    /// A game's id, such as toy-soldiers
    #[arg(value_parser = games::book)]
    game: &'static Book,
    /// The table, such as 120x90cm or 48x36in [default: the game's usual one]
    #[arg(long, value_name = "WIDTHxDEPTH", value_parser = size)]
    size: Option<TableEntry>,
    /// A side's toys, such as rifleman=9,mortar=1. Give it twice for sides that differ [default: what the toy box owns, shared out, or else the usual box]
    #[arg(long, value_name = "KIND=N,…", value_parser = toys)]
    toys: Vec<BTreeMap<String, u16>>,
    #[command(flatten)]
    own: OwnToys,
    /// The same seed gives the same table [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Writes the scenario to a new file, and not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl New {
    pub fn run(mut self) -> Result<String> {
        if let Some(table) = self.size.as_mut().filter(|table| table.unit.is_empty()) {
            table.unit = (self.game.builder_menu)().measure.word().into();
        }
        let out = self.overwrite.claim_any(self.out.as_deref(), Content::Work)?;
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let toy_box = self.own.toy_box(self.game)?;
        let uses_box = self.toys.is_empty() && !toy_box.owned.is_empty();
        let toys = if uses_box { toy_box.shares().into() } else { self.toys };
        let file = TableRequest { table: self.size, toys, troops: toy_box.troop, seed: Some(seed) }
            .build(self.game)?;
        if self.seed.is_none() {
            eprintln!("To make this table again, add --seed {seed}");
        }
        let Some(out) = out else { return Ok(file.to_toml()) };
        Ok(format!("Saved \"{}\" in {}.\n", file.name, out.save(&file.to_toml())?))
    }
}

fn size(typed: &str) -> Result<TableEntry, &'static str> {
    let typed = typed.to_lowercase();
    let numbers = typed.trim_end().trim_end_matches(char::is_alphabetic);
    let number = |typed: &str| typed.trim().parse().ok().map(Number);
    let read = || {
        let (width, depth) = numbers.split_once(['x', '×'])?;
        let unit = typed[numbers.len()..].trim().into();
        Some(TableEntry { unit, width: number(width)?, depth: number(depth)? })
    };
    read().ok_or("write it as width by depth, such as 120x90cm")
}
