//! A named set of house rules, and its TOML file.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::games;
use crate::rules::Book;
use crate::scenario::{
    Fault, Key, MOST_LETTERS, Rules, ScenarioError, ScenarioFile, as_meant, checked_name,
};

#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RuleSet {
    pub name: String,
    pub rulebook: String,
    /// They go on top of a scenario's own.
    pub rules: Rules,
}

impl RuleSet {
    pub const MOST_BYTES: usize = ScenarioFile::MOST_BYTES;

    /// `file` is what to call it in an error.
    pub fn read(file: &str, text: &str) -> Result<Self, ScenarioError> {
        if text.len() > Self::MOST_BYTES {
            return Err(ScenarioError::new("A file of house rules may be at most 1 MiB."));
        }
        let text = &as_meant(text);
        let set: Self =
            toml::from_str(text).map_err(|error| ScenarioError::syntax(file, text, &error))?;
        set.checked().map_err(|fault| fault.in_file(file, text))
    }

    /// With every name and value spelled as its rulebook spells it.
    pub fn checked(self) -> Result<Self, Fault> {
        let book = games::book(&self.rulebook).map_err(|why| Key::top("rulebook").fault(why))?;
        let given =
            (book.rules)(&self.rules)?.into_iter().filter(|it| self.rules.contains_key(it.key));
        Ok(Self {
            name: checked_name(&self.name, &Key::default())?,
            rulebook: book.id.into(),
            rules: given.map(|rule| (rule.key.into(), rule.value)).collect(),
        })
    }

    /// Under a name that replaces none of these: "Club 2", if "Club" has other rules.
    pub fn beside(mut self, others: &[Self]) -> Self {
        let is_taken = |set: &Self| {
            let mut of_game = others.iter().filter(|other| other.rulebook == set.rulebook);
            of_game.any(|other| other.name == set.name && other.rules != set.rules)
        };
        let (wanted, mut number) = (self.name.clone(), 1);
        while is_taken(&self) {
            number += 1;
            let ending = format!(" {number}");
            self.name = wanted.chars().take(MOST_LETTERS - ending.len()).collect();
            self.name += &ending;
        }
        self
    }

    pub fn rules_for(self, book: &Book) -> Result<Rules, ScenarioError> {
        if self.rulebook != book.id {
            return Err(ScenarioError::new(format!(
                "The house rules \"{}\" are for {}, not {}.",
                self.name, self.rulebook, book.id
            )));
        }
        Ok(self.rules)
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("house rules hold only what TOML can write")
    }
}
