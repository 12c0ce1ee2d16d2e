//! The arguments that several commands share.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::bots::Bot;
use crate::game::Setup;
use crate::rulebooks;
use crate::scenario::{RuleValue, Rules, ScenarioFile, Word};

#[derive(Args)]
pub struct HouseRules {
    /// Sets an option; may be repeated. `tinwar rules GAME` lists them
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = key_and_value)]
    rules: Vec<(String, RuleValue)>,
}

impl HouseRules {
    pub fn rules(&self) -> Rules {
        self.rules.iter().cloned().collect()
    }
}

fn key_and_value(typed: &str) -> Result<(String, RuleValue), &'static str> {
    let (key, value) =
        typed.split_once('=').ok_or("write it as key=value, such as hard_shots=true")?;
    Ok((key.trim().into(), RuleValue::Word(value.trim().trim_matches('"').into())))
}

#[derive(Args)]
pub struct ScenarioChoice {
    /// A built-in scenario's id, or the path of a scenario file
    scenario: PathBuf,
    #[command(flatten)]
    house: HouseRules,
}

impl ScenarioChoice {
    pub fn set_up(&self) -> Result<Setup> {
        let name = self.scenario.to_string_lossy();
        let is_id = rulebooks::built_in_ids().any(|id| id == name);
        let is_path = self.scenario.exists()
            || self.scenario.extension().is_some()
            || self.scenario.components().count() > 1;
        let setup = if is_path && !is_id {
            rulebooks::read(&name, &read_text(&self.scenario, ScenarioFile::MOST_BYTES)?)?
        } else {
            rulebooks::built_in(&name)?
        };
        Ok(if self.house.rules.is_empty() {
            setup
        } else {
            setup.with_rules(self.house.rules())?
        })
    }
}

#[derive(Args)]
pub struct Bots {
    /// Who plays, in the order of the sides: sergeant or random. One name serves all sides
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = |name: &str| Bot::read(name, "bot"))]
    bots: Vec<Bot>,
}

impl Bots {
    pub fn for_sides(&self, setup: &Setup) -> Result<Vec<Bot>> {
        Ok(Bot::for_sides(&self.bots, setup)?)
    }
}

pub fn read_text(path: &Path, most_bytes: usize) -> Result<String> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(most_bytes as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= most_bytes, "it is over the limit of {} MiB", most_bytes >> 20);
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(!is_malformed, "it is not UTF-8 text; save it as UTF-8");
        Ok(text.into_owned())
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}
