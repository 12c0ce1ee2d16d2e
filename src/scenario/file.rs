//! A scenario as its TOML file spells it, before anything is checked.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};
use toml_edit::visit_mut::VisitMut;
use ts_rs::TS;

use super::lesson::StepEntry;
use super::{
    AreaEntry, ConditionEntry, EventEntry, GoalEntry, Rules, ScenarioError, ThingEntry, TroopEntry,
};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ScenarioFile {
    pub format: Number,
    pub name: String,
    pub rulebook: String,
    pub description: Option<String>,
    pub turn_limit: Option<Number>,
    /// For a battle that is taken up in the middle.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub first_turn: Option<Number>,
    #[serde(default, skip_serializing_if = "Play::is_screen")]
    pub play: Play,
    /// On a real table: "cm" or "in", for the distances that people are told.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub ruler: Option<String>,
    pub table: TableEntry,
    #[serde(default, skip_serializing_if = "Rules::is_empty")]
    pub rules: Rules,
    pub objective: ObjectiveEntry,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<TroopEntry>>", optional)]
    pub troop: Vec<TroopEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub terrain: Vec<TerrainEntry>,
    /// Pieces for the players to lay.
    #[serde(default, rename = "box", skip_serializing_if = "Vec::is_empty")]
    pub boxed: Vec<TerrainEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<AreaEntry>>", optional)]
    pub area: Vec<AreaEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<ThingEntry>>", optional)]
    pub thing: Vec<ThingEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<GoalEntry>>", optional)]
    pub goal: Vec<GoalEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<EventEntry>>", optional)]
    pub event: Vec<EventEntry>,
    pub side: Vec<SideEntry>,
    /// The builder passes it on unread.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(skip)]
    pub lesson: Vec<StepEntry>,
    /// It comes from a stored game, which keeps the names and teams that it began with, and has
    /// already found room for its figures.
    #[serde(skip)]
    #[ts(skip)]
    pub has_begun: bool,
}

impl ScenarioFile {
    pub const MOST_BYTES: usize = 1 << 20;
    const FORMAT: f64 = 1.0;

    pub fn parse(name: &str, text: &str) -> Result<Self, ScenarioError> {
        Self::parse_format_1("a scenario", name, text)
    }

    /// Any file that has a scenario's limit, and its `format` key.
    pub fn parse_format_1<T: DeserializeOwned>(
        what: &str,
        name: &str,
        text: &str,
    ) -> Result<T, ScenarioError> {
        /// Read first, since a newer format may have keys that this one does not know.
        #[derive(Deserialize)]
        struct Header {
            format: toml::Spanned<Number>,
        }

        if text.len() > Self::MOST_BYTES {
            return Err(ScenarioError::at(
                name,
                text,
                None,
                &format!("{what} may be at most 1 MiB."),
            ));
        }
        let syntax = |error| ScenarioError::syntax(name, text, &error);
        let Header { format } = toml::from_str(text).map_err(syntax)?;
        if format.get_ref().0 != Self::FORMAT {
            let message = format!(
                "this is format {}, and this Tinwar reads only format 1.",
                format.get_ref().0
            );
            return Err(ScenarioError::at(name, text, Some(format.span().start), &message));
        }
        toml::from_str(text).map_err(syntax)
    }

    pub fn to_toml(&self) -> String {
        let text = toml::to_string(self).expect("a scenario holds only what TOML can write");
        let mut document: toml_edit::DocumentMut = text.parse().expect("it was written as TOML");
        OneLineConditions.visit_document_mut(&mut document);
        document.to_string()
    }
}

/// Writes each condition on one line, as people do. Nested sections are hard to read.
struct OneLineConditions;

impl VisitMut for OneLineConditions {
    fn visit_table_like_kv_mut(&mut self, mut key: toml_edit::KeyMut, item: &mut toml_edit::Item) {
        if matches!(key.get(), "when" | "arrives" | "waits") {
            key.fmt();
            item.make_value();
        } else {
            self.visit_item_mut(item);
        }
    }
}

/// Where the toys stand, and whose dice are rolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Play {
    #[default]
    Screen,
    /// On the screen, with real dice and cards.
    RealDice,
    /// The program only umpires.
    RealTable,
}

impl Play {
    fn is_screen(&self) -> bool {
        *self == Self::Screen
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields, expecting = "a [table] section")]
pub struct TableEntry {
    pub unit: String,
    pub width: Number,
    pub depth: Number,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields, expecting = "an [objective] section")]
pub struct ObjectiveEntry {
    pub kind: String,
    pub at: Option<Pair>,
    /// The name of the side that is besieged.
    pub defender: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields, expecting = "a [[terrain]] section")]
pub struct TerrainEntry {
    pub kind: String,
    pub polygon: Option<Vec<Pair>>,
    pub line: Option<Vec<Pair>>,
    pub width: Option<Number>,
    pub at: Option<Pair>,
    pub radius: Option<Number>,
    pub height: Option<Number>,
    /// Only in the box.
    pub count: Option<Number>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields, expecting = "a [[side]] section")]
pub struct SideEntry {
    pub name: String,
    pub edge: Option<String>,
    pub zone: Option<Vec<Pair>>,
    pub flag: Option<Pair>,
    pub camp: Option<Pair>,
    #[ts(type = "string | number | boolean | null")]
    pub team: Option<toml::Value>,
    pub alignment: Option<String>,
    /// On a real table: the character in which the computer commands it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub computer: Option<String>,
    /// What it has lost and scored before the battle begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub already_lost: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub points: Option<Number>,
    /// Stats for all of its figures.
    #[serde(default, skip_serializing_if = "Rules::is_empty")]
    #[ts(as = "Option<Rules>", optional)]
    pub rules: Rules,
    #[serde(default)]
    pub unit: Vec<UnitEntry>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields, expecting = "a [[side.unit]] section")]
pub struct UnitEntry {
    pub name: String,
    pub at: Option<Pair>,
    pub facing: Option<Number>,
    pub formation: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    pub figures: BTreeMap<String, Number>,
    /// Stats for all of its figures, on top of its side's.
    #[serde(default, skip_serializing_if = "Rules::is_empty")]
    #[ts(as = "Option<Rules>", optional)]
    pub rules: Rules,
    /// An edge or an area.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub enters: Option<String>,
    /// How many times it comes back after being wiped out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub returns: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub hidden: Option<bool>,
    /// It is in reserve until this is true.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub arrives: Option<ConditionEntry>,
    /// It may not move until this is true.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub waits: Option<ConditionEntry>,
}

impl UnitEntry {
    pub fn is_empty(&self) -> bool {
        self.figures.values().all(|count| count.0 == 0.0)
    }
}

/// x and y. Its length is checked with the rest of the geometry.
pub type Pair = Vec<Number>;

/// Whole and decimal numbers are both numbers.
#[derive(Clone, Copy, Debug, PartialEq, TS)]
#[ts(rename = "Amount")]
pub struct Number(pub f64);

impl Number {
    pub fn whole(self, least: u32, most: u32) -> Option<u32> {
        let fits = self.0.fract() == 0.0 && (f64::from(least)..=f64::from(most)).contains(&self.0);
        fits.then_some(self.0 as u32)
    }
}

impl From<usize> for Number {
    fn from(count: usize) -> Self {
        Self(count as f64)
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match Self(self.0.abs()).whole(0, u32::MAX) {
            Some(_) => to.serialize_i64(self.0 as i64),
            None => to.serialize_f64(self.0),
        }
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let expected =
            |_| serde::de::Error::custom("this should be a number, with no quotes or unit.");
        f64::deserialize(from).map(Self).map_err(expected)
    }
}
