//! The arguments that several commands share.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use strum::VariantArray;

use super::files::read_text;
use crate::bots::Bot;
use crate::format::{RuleSet, ToyBox};
use crate::rules::{Book, Setup};
use crate::scenario::{RuleValue, Rules, ScenarioFile, Word};
use crate::{games, lab};

#[derive(Args)]
pub struct HouseRules {
    /// Sets an option; may be repeated. `tinwar rules GAME` lists them
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = key_and_value)]
    rules: Vec<(String, RuleValue)>,
    /// Uses a file of house rules, beneath any --rule. `tinwar rules GAME --save FILE` writes one
    #[arg(long = "rules", value_name = "FILE")]
    rule_set: Option<PathBuf>,
}

impl HouseRules {
    pub fn rules(&self, book: &Book) -> Result<Rules> {
        let set = self.rule_set.as_ref().map(|path| read_rule_set(path, book)).transpose()?;
        Ok(set.into_iter().flatten().chain(self.rules.iter().cloned()).collect())
    }
}

#[derive(Args)]
pub struct OwnToys {
    /// Knows the toys of a toy box file too
    #[arg(long = "troops", value_name = "FILE")]
    toy_box: Option<PathBuf>,
}

impl OwnToys {
    pub fn toy_box(&self, book: &Book) -> Result<ToyBox> {
        let Some(path) = &self.toy_box else { return Ok(ToyBox::empty(book)) };
        let toys = ToyBox::read(&path.to_string_lossy(), &read_text(path, ToyBox::MOST_BYTES)?)?;
        ensure!(toys.rulebook == book.id, "those toys are for {}, not {}", toys.rulebook, book.id);
        Ok(toys)
    }
}

pub fn read_rule_set(path: &Path, book: &Book) -> Result<Rules> {
    let text = read_text(path, RuleSet::MOST_BYTES)?;
    Ok(RuleSet::read(&path.to_string_lossy(), &text)?.rules_for(book)?)
}

/// A unit's name may hold an equals sign, and no value does.
pub fn key_and_value(typed: &str) -> Result<(String, RuleValue), &'static str> {
    let (key, value) =
        typed.rsplit_once('=').ok_or("write it as key=value, such as hard_shots=true")?;
    Ok((key.trim().into(), RuleValue::Word(value.trim().trim_matches('"').into())))
}

#[derive(Args)]
pub struct ScenarioChoice {
    /// A built-in scenario's id, or the path of a scenario file
    scenario: PathBuf,
    #[command(flatten)]
    house: HouseRules,
    /// Changes an option, turn_limit, a unit's size or a toy's stat, such as "Green/Able squad=7" or tank/lives=4; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = key_and_value)]
    set: Vec<(String, RuleValue)>,
}

impl ScenarioChoice {
    pub fn named(&self) -> &Path {
        &self.scenario
    }

    pub fn set_up(&self) -> Result<Setup> {
        self.set_up_other(&self.scenario)
    }

    /// Another scenario, with the same changes.
    pub fn set_up_other(&self, scenario: &Path) -> Result<Setup> {
        let name = scenario.to_string_lossy();
        let is_id = games::built_in_ids().any(|id| id == name);
        let is_path = scenario.exists()
            || scenario.extension().is_some()
            || scenario.components().count() > 1;
        let mut setup = if is_path && !is_id {
            games::read(&name, &read_text(scenario, ScenarioFile::MOST_BYTES)?)?
        } else {
            games::built_in(&name)?
        };
        let rules = self.house.rules(setup.book)?;
        if !rules.is_empty() {
            setup = setup.with_rules(rules)?;
        }
        if !self.set.is_empty() {
            setup = lab::vary(&setup, &self.set.iter().cloned().collect::<Rules>())?;
        }
        Ok(setup)
    }
}

#[derive(Args)]
pub struct Bots {
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = bot, help = Self::help())]
    bots: Vec<Bot>,
}

impl Bots {
    fn help() -> String {
        let names: Vec<_> = Bot::VARIANTS.iter().map(|bot| bot.word()).collect();
        format!(
            "Who plays, in the order of the sides: {}. One name serves all sides [default: {}]",
            names.join(", "),
            Bot::Sergeant.word()
        )
    }

    pub fn for_sides(&self, setup: &Setup) -> Result<Vec<Bot>> {
        Ok(Bot::for_sides(&self.bots, setup)?)
    }
}

pub fn bot(name: &str) -> Result<Bot, String> {
    Bot::read(name, "bot")
}

/// Such as rifleman=9,mortar=1.
pub fn toys(typed: &str) -> Result<BTreeMap<String, u16>, String> {
    let mut toys = BTreeMap::new();
    for part in typed.split(',') {
        let (kind, count) = (part.split_once('='))
            .and_then(|(kind, count)| Some((kind.trim(), count.trim().parse().ok()?)))
            .ok_or("write each as kind=count, such as rifleman=9,mortar=1")?;
        if toys.insert(kind.to_lowercase(), count).is_some() {
            return Err(format!("{kind} is listed twice"));
        }
    }
    Ok(toys)
}
