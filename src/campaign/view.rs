//! A campaign as people are shown it. It is built field by field, and has no seed.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::force::Soldier;
use super::results::{Champion, Settlement};
use super::{Battle, Campaign, Entry, fields};
use crate::games::ringmail::{Kind, MOST_ENGINES, Ringmail};
use crate::rules::{Refusal, Rulebook};
use crate::scenario::{Advice, Subject};
use crate::table::SideId;

#[derive(Serialize, TS)]
pub struct CampaignView {
    id: String,
    name: String,
    rulebook: &'static str,
    /// How many battles it has in all.
    length: u8,
    stage: CampaignStage,
    sides: [CampaignSide; 2],
    /// Those that have begun. The last one's result can be corrected.
    battles: Vec<CampaignBattle>,
    ledger: Vec<Entry>,
    /// The rules behind each part of the screen.
    cites: Cites,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum CampaignStage {
    /// The sides are buying for a battle.
    Muster {
        battle: usize,
        /// The field whose turn it is.
        field: &'static str,
        /// Why it cannot begin yet.
        hindrance: Option<Refusal>,
        /// Why it will be given up without a fight.
        forfeit: Option<String>,
    },
    /// The last of the battles waits for its result.
    Battle {
        battle: usize,
        field: &'static str,
    },
    Over {
        champion: Champion,
    },
}

#[derive(Serialize, TS)]
struct CampaignSide {
    name: String,
    commander: String,
    /// A person commands it, and does its buying.
    buys: bool,
    wins: usize,
    /// What its army costs, and the points that are left, once its order is paid for.
    worth: u32,
    savings: u32,
    wares: Vec<Ware>,
    /// What the sergeant would order, by kind.
    suggestion: BTreeMap<String, usize>,
    advice: Vec<Advice>,
}

/// One kind of figure in a side's army.
#[derive(Serialize, TS)]
struct Ware {
    kind: String,
    label: String,
    picture: String,
    points: u8,
    /// The names of those that it has already.
    veterans: Vec<String>,
    ordered: usize,
    can_add: bool,
}

#[derive(Serialize, TS)]
struct CampaignBattle {
    /// Null if it was not fought on the screen.
    game: Option<String>,
    /// By side.
    fielded: [Vec<Soldier>; 2],
    /// The figures that could be captured.
    engines: Vec<u32>,
    result: Option<Settlement>,
    /// What the result paid.
    income: Vec<Entry>,
}

#[derive(Serialize, TS)]
struct Cites {
    buying: &'static str,
    returns: &'static str,
    winning: &'static str,
}

impl Campaign {
    pub fn view(&self, id: &str) -> CampaignView {
        CampaignView {
            id: id.into(),
            name: self.charter.name.clone(),
            rulebook: Ringmail::ID,
            length: self.options().campaign.battles,
            stage: self.stage(),
            sides: SideId::BOTH.map(|side| self.side_view(side)),
            battles: self.battles.iter().map(|battle| self.battle_view(battle)).collect(),
            ledger: self.ledger.clone(),
            cites: Cites { buying: "RM-24", returns: "RM-25", winning: "RM-26" },
        }
    }

    /// How it stands, in a sentence or two.
    pub fn standing(&self) -> String {
        let (battle, state) = match self.stage() {
            CampaignStage::Over { champion } => return champion.text,
            CampaignStage::Muster { battle, .. } => (battle, "is next"),
            CampaignStage::Battle { battle, .. } => (battle, "has begun"),
        };
        let [ours, theirs] =
            SideId::BOTH.map(|side| format!("{} {}", self.name(side), self.wins(side)));
        format!("{ours}, {theirs}. Battle {battle} of {} {state}.", self.options().campaign.battles)
    }

    fn stage(&self) -> CampaignStage {
        let begun = self.battles.len();
        if let Some(champion) = &self.champion {
            return CampaignStage::Over { champion: champion.clone() };
        }
        if self.under_way().is_some() {
            return CampaignStage::Battle { battle: begun, field: fields::suggested(begun - 1) };
        }
        let hindrance = self.check_troops().err();
        let forfeit = self.walkover().filter(|_| hindrance.is_none()).map(|it| match it.winner {
            Some(side) => Subject::side(self.name(side.opponent()))
                .does("has no troops and cannot pay for any, so it must give this battle up."),
            None => "Neither side has troops or can pay for any, so this battle is a draw.".into(),
        });
        let field = fields::suggested(begun);
        CampaignStage::Muster { battle: begun + 1, field, hindrance, forfeit }
    }

    fn side_view(&self, side: SideId) -> CampaignSide {
        let (market, force) = (self.market(), &self.forces[side.index()]);
        let ware = |kind: Kind| {
            let names = &market.options.troops[kind];
            let veterans = force.figures.iter().filter(|figure| figure.kind == names.word);
            Ware {
                kind: names.word.clone(),
                label: names.label.clone(),
                picture: names.look.as_ref().unwrap_or(&kind.book().kind).clone(),
                points: kind.cost(&market.options),
                veterans: veterans.map(|figure| figure.name.clone()).collect(),
                ordered: force.order.get(&names.word).copied().unwrap_or_default(),
                can_add: market.with_another(force, kind).is_some(),
            }
        };
        CampaignSide {
            name: self.name(side).into(),
            commander: self.charter.sides[side.index()].commander.clone(),
            buys: self.bot(side).is_none(),
            wins: self.wins(side),
            worth: force.army(&market.options).cost(&market.options),
            savings: force
                .savings
                .saturating_sub(force.ordered(&market.options).cost(&market.options)),
            wares: market.kinds().map(ware).collect(),
            suggestion: self.sensible_order(side),
            advice: self.advice(side),
        }
    }

    /// RM-3 and RM-26
    fn advice(&self, side: SideId) -> Vec<Advice> {
        let options = &self.options();
        let army = self.forces[side.index()].army(options);
        let spare = army.engines().saturating_sub(MOST_ENGINES);
        let reserve = (spare > 0)
            .then(|| format!("{} in reserve", Kind::named("engine").counted(options, spare)));
        let mixture = army
            .engine_warning()
            .filter(|_| spare == 0)
            .into_iter()
            .chain(army.ratio_warnings(options));
        let remarks = mixture.filter(|_| army.troops() > 0).map(|text| ("RM-3", text));
        let advice = |(rule, text)| Advice {
            side: Some(side),
            text: Subject::side(self.name(side)).says(format!("has {text}.")),
            rule,
        };
        remarks.chain(reserve.map(|text| ("RM-26", text))).map(advice).collect()
    }

    fn battle_view(&self, battle: &Battle) -> CampaignBattle {
        let options = self.options();
        let engines =
            battle.fielded.iter().flatten().filter(|figure| !options.kind(&figure.kind).is_troop());
        let paid = battle.result.as_ref().map_or(0, |result| result.entries);
        CampaignBattle {
            game: battle.game.clone(),
            fielded: battle.fielded.clone(),
            engines: engines.map(|engine| engine.id).collect(),
            result: battle.result.clone(),
            income: self.ledger.iter().skip(battle.entries).take(paid).cloned().collect(),
        }
    }
}
