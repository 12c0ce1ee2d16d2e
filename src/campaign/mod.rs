//! A Ringmail campaign: armies, points and results, from battle to battle (RM-24 to RM-26).
//!
//! Nothing here does I/O or draws entropy, and a refusal changes nothing. Battles are numbered from 1.

mod buying;
mod fields;
mod force;
mod names;
mod quartermaster;
mod report;
mod results;
mod returns;
mod sheet;
mod soundness;
mod view;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::fields::Prospectus;
pub(crate) use self::force::{Force, Order, Soldier};
pub use self::report::Report;
pub(crate) use self::results::{Champion, Settlement};
pub use self::sheet::CampaignSheet;
pub use self::view::CampaignView;
use crate::bots::Bot;
use crate::games::ringmail::{Kind, Options};
use crate::rules::{Record, Refusal};
use crate::scenario::{Fault, OptionReader, Rules, ScenarioError, TroopEntry, Word, make_troops};
use crate::table::SideId;

/// Leaves room for the battle's number in the name of a game.
const MOST_LETTERS: usize = 60;

/// The whole record. Its fields are open only so that `format` can store them.
#[derive(Clone, Debug, PartialEq)]
pub struct Campaign {
    /// With every option spelled out.
    pub(crate) charter: Charter,
    /// A secret: the return rolls come from it. A file has none.
    pub(crate) seed: u64,
    pub(crate) forces: [Force; 2],
    /// How many figures have ever been bought, and so the next one's id.
    pub(crate) enlisted: u32,
    pub(crate) battles: Vec<Battle>,
    pub(crate) ledger: Vec<Entry>,
    pub(crate) champion: Option<Champion>,
}

/// What is agreed before a campaign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Charter {
    pub name: String,
    pub sides: [CharterSide; 2],
    /// Heroes, wizards, knights and monsters may be bought.
    #[serde(default)]
    fantasy: bool,
    #[serde(default)]
    rules: Rules,
    /// Of every battle. If it is null, each field has its own.
    turn_limit: Option<u32>,
    /// Toys that may be bought besides the book's figures.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<TroopEntry>>", optional)]
    troop: Vec<TroopEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct CharterSide {
    pub name: String,
    /// "person", or a bot's id.
    pub commander: String,
    /// RM-20: its alignment.
    #[serde(default)]
    dark: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Battle {
    /// The stored game, unless it was fought with real figures.
    pub(crate) game: Option<String>,
    /// As it began. A corrected result starts again from these.
    pub(crate) forces: [Force; 2],
    /// Those who took the field, in the order of the game's own figures.
    pub(crate) fielded: [Vec<Soldier>; 2],
    /// The length of the ledger as it began.
    pub(crate) entries: usize,
    pub(crate) result: Option<Settlement>,
    /// By figure: the return dice of results since withdrawn. They stand, though the seed changes
    /// in an imported copy.
    pub(crate) thrown: BTreeMap<u32, [u8; 2]>,
}

/// A line of the ledger.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "LedgerEntry")]
pub(crate) struct Entry {
    side: SideId,
    text: String,
    /// Less than 0 if they were spent.
    points: i32,
    /// The side's savings afterwards.
    balance: u32,
}

impl Campaign {
    pub fn new(mut charter: Charter, seed: u64) -> Result<Self, ScenarioError> {
        charter.name = charter.name.trim().into();
        if !(1..=MOST_LETTERS).contains(&charter.name.chars().count()) {
            let why = format!("a campaign's name is 1 to {MOST_LETTERS} letters.");
            return Err(ScenarioError::new(why));
        }
        for side in &mut charter.sides {
            side.name = side.name.trim().into();
            side.commander = Bot::commander(&side.commander).map_err(ScenarioError::new)?.into();
        }
        charter.troop = fields::with_ready_made(&charter)?;
        charter.rules = fields::rehearse(&charter)?;
        let mut campaign = Self {
            charter,
            seed,
            forces: Default::default(),
            enlisted: 0,
            battles: Vec::new(),
            ledger: Vec::new(),
            champion: None,
        };
        let points = campaign.options().campaign.starting_points;
        for side in SideId::BOTH {
            campaign.enter(side, "Starting points".into(), points.into());
        }
        campaign.let_computers_buy();
        Ok(campaign)
    }

    pub fn charter(&self) -> &Charter {
        &self.charter
    }

    pub fn is_over(&self) -> bool {
        self.champion.is_some()
    }

    /// The stored game of a battle, if it has one.
    pub fn game(&self, battle: usize) -> Option<&str> {
        self.battles.get(battle.checked_sub(1)?)?.game.as_deref()
    }

    /// For each battle that has begun.
    pub fn games(&self) -> impl Iterator<Item = Option<&str>> {
        self.battles.iter().map(|battle| battle.game.as_deref())
    }

    pub fn game_under_way(&self) -> Option<&str> {
        self.under_way()?.game.as_deref()
    }

    pub fn commanders(&self) -> Vec<String> {
        self.charter.sides.iter().map(|side| side.commander.clone()).collect()
    }

    /// Gives a side a new commander. If that is the computer, it does its own buying.
    pub fn appoint(&mut self, side: SideId, commander: &str) -> Result<(), ScenarioError> {
        let mut charter = self.charter.clone();
        charter.sides[side.index()].commander = commander.into();
        if charter.is_for_computers() {
            fields::rehearse(&charter)?;
        }
        self.charter = charter;
        if self.under_way().is_none() && !self.is_over() {
            self.let_computers_buy();
        }
        Ok(())
    }

    /// For a copy, with dice of its own. A battle whose game did not come along is settled by hand.
    pub fn move_house(&mut self, seed: u64, new_id: impl Fn(&str) -> Option<String>) {
        self.seed = seed;
        for battle in &mut self.battles {
            battle.game = battle.game.as_deref().and_then(&new_id);
        }
    }

    /// Pays for what has been ordered, and sends both armies out. A repeat does nothing.
    pub fn begin(&mut self, battle: usize) -> Result<(), Refusal> {
        if battle > 0 && battle == self.battles.len() {
            return Ok(());
        }
        self.check_is_next(battle)?;
        self.check_troops()?;
        SideId::BOTH.into_iter().for_each(|side| self.pay_for_order(side));
        self.battles.push(Battle {
            game: None,
            forces: self.forces.clone(),
            fielded: self.forces.each_ref().map(|force| force.fielded(&self.options())),
            entries: self.ledger.len(),
            result: None,
            thrown: BTreeMap::new(),
        });
        if let Some(report) = self.walkover() {
            self.settle(battle, report, false)?;
        }
        Ok(())
    }

    /// The battle that has begun and has no result.
    fn under_way(&self) -> Option<&Battle> {
        self.battles.last().filter(|battle| battle.result.is_none())
    }

    fn check_is_next(&self, battle: usize) -> Result<(), Refusal> {
        if self.is_over() {
            Err(Refusal::by("RM-26", "campaign-over", "The campaign is over."))
        } else if self.under_way().is_some() || battle != self.battles.len() + 1 {
            Err(Refusal::new("stale", format!("Battle {battle} is not the next to be fought.")))
        } else {
            Ok(())
        }
    }

    fn options(&self) -> Options {
        self.charter.options().expect("its troops were checked when it was made or opened")
    }

    fn name(&self, side: SideId) -> &str {
        &self.charter.sides[side.index()].name
    }

    fn bot(&self, side: SideId) -> Option<Bot> {
        Bot::read(&self.charter.sides[side.index()].commander, "bot").ok()
    }

    /// Savings change only here, so the ledger always adds up.
    fn enter(&mut self, side: SideId, text: String, points: i32) {
        let savings = &mut self.forces[side.index()].savings;
        *savings = savings.saturating_add_signed(points);
        self.ledger.push(Entry { side, text, points, balance: *savings });
    }
}

impl Charter {
    fn is_for_computers(&self) -> bool {
        self.sides.iter().all(|side| side.commander != Record::PERSON)
    }

    /// An option that this Tinwar no longer has is passed over, so that an old campaign opens.
    fn options(&self) -> Result<Options, Fault> {
        let options = Options::read(&mut OptionReader::new(&self.rules));
        Ok(Options { troops: make_troops(&self.troop, &options)?, ..options })
    }

    fn allows(&self, kind: Kind) -> bool {
        self.fantasy || !kind.is_fantasy() || kind != kind.original()
    }
}
