//! After a battle: returns, income and, in the end, the winner (RM-25 and RM-26).

use std::cmp::Ordering;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::force::Soldier;
use super::{Battle, Campaign};
use crate::chance::{Chance, Seeded};
use crate::game::Refusal;
use crate::rulebooks::ringmail::{Aftermath, Options};
use crate::scenario::counted;
use crate::table::SideId;

/// What happened in a battle. Figures are named by their ids in the campaign.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Report {
    /// Null in a draw.
    #[serde(deserialize_with = "Option::deserialize")]
    pub winner: Option<SideId>,
    #[serde(default)]
    pub removed: Vec<Casualty>,
    /// The engines that ended the battle in their enemy's hands.
    #[serde(default)]
    pub captured: Vec<u32>,
    /// The sides that took the enemy's baggage.
    #[serde(default)]
    pub baggage: BTreeSet<SideId>,
    /// The sides that won the treasure, or another agreed prize.
    #[serde(default)]
    pub prize: BTreeSet<SideId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Casualty {
    pub figure: u32,
    /// The total of his return roll, if it was made with real dice.
    pub roll: Option<u8>,
}

/// A result as it was applied. It is never worked out again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Settlement {
    pub report: Report,
    pub text: String,
    pub returns: Vec<ReturnRoll>,
    /// How many lines it added to the ledger.
    #[ts(skip)]
    pub entries: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ReturnRoll {
    pub figure: Soldier,
    pub side: SideId,
    pub need: u8,
    /// Null if the total was typed in.
    pub faces: Option<[u8; 2]>,
    pub total: u8,
    pub returned: bool,
}

/// How the campaign ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Champion {
    /// Null in a draw.
    pub winner: Option<SideId>,
    pub text: String,
}

impl Campaign {
    /// Applies the latest battle's result. A repeat does nothing, and a different result is
    /// refused unless it `corrects` the first.
    pub fn settle(&mut self, battle: usize, report: Report, corrects: bool) -> Result<(), Refusal> {
        self.settle_with(battle, report, corrects, &mut Seeded::new(self.seed, battle))
    }

    pub(super) fn settle_with(
        &mut self,
        number: usize,
        report: Report,
        corrects: bool,
        chance: &mut dyn Chance,
    ) -> Result<(), Refusal> {
        let battle = self.battle(number)?.clone();
        match &battle.result {
            Some(result) if result.report == report => return Ok(()),
            Some(_) if number < self.battles.len() => {
                let text = format!("Battle {} has begun, so it is too late to change.", number + 1);
                return Err(Refusal::new("too-late", text));
            }
            Some(_) if !corrects => {
                let text = format!("Battle {number} has a result already.");
                return Err(Refusal::new("already-settled", text));
            }
            _ => report.check(&battle)?,
        }
        let options = self.options();
        self.forces.clone_from(&battle.forces);
        self.ledger.truncate(battle.entries);
        let returns = self.bring_home(&battle, &report, &options, chance);
        self.pay_income(&report, &options);
        let (text, entries) = (self.headline(&battle, &report), self.ledger.len() - battle.entries);
        self.battles[number - 1].result = Some(Settlement { report, text, returns, entries });
        if number >= options.campaign.battles.into() {
            self.champion = Some(self.crown(&options));
        } else {
            self.let_computers_buy();
        }
        Ok(())
    }

    /// The report of a battle that was fought to its end on the screen.
    pub fn report(&self, battle: usize, aftermath: &Aftermath) -> Result<Report, Refusal> {
        let fates = self.battle(battle)?.figures().zip(&aftermath.fates);
        let removed = fates.clone().filter(|(_, fate)| fate.is_removed);
        let captured = fates.filter(|((side, _), fate)| fate.side != *side);
        Ok(Report {
            winner: aftermath.winner,
            removed: removed.map(|((_, man), _)| Casualty { figure: man.id, roll: None }).collect(),
            captured: captured.map(|((_, engine), _)| engine.id).collect(),
            baggage: aftermath.plundered.iter().collect(),
            prize: aftermath.treasure.into_iter().collect(),
        })
    }

    /// A side with no troops gives the battle up, and is paid as any loser is.
    pub(super) fn walkover(&self) -> Option<Report> {
        let armed = SideId::BOTH.map(|side| self.forces[side.index()].army().troops() > 0);
        let winner = SideId::BOTH.into_iter().find(|side| armed[side.index()]);
        armed.contains(&false).then(|| Report { winner, ..Report::default() })
    }

    pub(super) fn wins(&self, side: SideId) -> usize {
        let results = self.battles.iter().filter_map(|battle| battle.result.as_ref());
        results.filter(|result| result.report.winner == Some(side)).count()
    }

    fn battle(&self, number: usize) -> Result<&Battle, Refusal> {
        let battle = number.checked_sub(1).and_then(|index| self.battles.get(index));
        battle.ok_or_else(|| Refusal::new("not-begun", format!("Battle {number} has not begun.")))
    }

    /// Captured engines change owner, and then each removed figure rolls to return.
    fn bring_home(
        &mut self,
        battle: &Battle,
        report: &Report,
        options: &Options,
        chance: &mut dyn Chance,
    ) -> Vec<ReturnRoll> {
        let mut returns = Vec::new();
        for (mut side, figure) in battle.figures() {
            // Everyone is dealt his dice, so that a correction cannot roll anyone's again.
            let dealt = chance.pool(2);
            if report.captured.contains(&figure.id) {
                let engine = self.forces[side.index()].take(figure.id);
                side = side.opponent();
                self.forces[side.index()].figures.extend(engine);
            }
            let Some(casualty) = report.removed.iter().find(|it| it.figure == figure.id) else {
                continue;
            };
            let faces = casualty.roll.is_none().then(|| [dealt[0], dealt[1]]);
            let total = casualty.roll.unwrap_or(dealt[0] + dealt[1]);
            let need = options.returns[figure.kind];
            let returned = total >= need;
            if !returned {
                self.forces[side.index()].take(figure.id);
            }
            returns.push(ReturnRoll { figure: figure.clone(), side, need, faces, total, returned });
        }
        returns
    }

    fn pay_income(&mut self, report: &Report, options: &Options) {
        let (pay, battle) = (&options.campaign, self.battles.len());
        for side in SideId::BOTH {
            let (verb, income) = match report.winner {
                None => ("Drew", pay.draw_income),
                Some(winner) if winner == side => ("Won", pay.victor_income),
                Some(_) => ("Lost", pay.loser_income),
            };
            self.enter(side, format!("{verb} battle {battle}"), income.into());
            for (takers, text) in [(&report.baggage, "the baggage"), (&report.prize, "the prize")] {
                if takers.contains(&side) {
                    self.enter(side, format!("Took {text}"), pay.prize.into());
                }
            }
        }
    }

    fn headline(&self, battle: &Battle, report: &Report) -> String {
        let is_absent =
            |side: SideId| !battle.fielded[side.index()].iter().any(|it| it.kind.is_troop());
        match report.winner {
            Some(side) if is_absent(side.opponent()) => {
                format!("{} won, as {} had no troops", self.name(side), self.name(side.opponent()))
            }
            Some(side) => format!("{} won", self.name(side)),
            None => "A draw".into(),
        }
    }

    /// RM-26: most wins, and then army value plus savings.
    fn crown(&self, options: &Options) -> Champion {
        let scores = SideId::BOTH.map(|side| {
            let force = &self.forces[side.index()];
            (self.wins(side), force.owned().cost(options) + force.savings)
        });
        let winner = match scores[0].cmp(&scores[1]) {
            Ordering::Greater => SideId(0),
            Ordering::Less => SideId(1),
            Ordering::Equal => {
                let text = "The campaign is drawn: the sides are level in wins and in points.";
                return Champion { winner: None, text: text.into() };
            }
        };
        let [(wins, worth), (their_wins, their_worth)] =
            [winner, winner.opponent()].map(|side| scores[side.index()]);
        let (name, won) = (self.name(winner), counted(wins, "battle", "battles"));
        let text = if wins > their_wins {
            format!("{name} wins the campaign, by {won} to {their_wins}.")
        } else {
            format!(
                "{name} wins the campaign. Each side won {won}, but its army and savings are worth {worth} points to {their_worth}."
            )
        };
        Champion { winner: Some(winner), text }
    }
}

impl Battle {
    /// Each with the side that brought it.
    fn figures(&self) -> impl Iterator<Item = (SideId, &Soldier)> + Clone {
        let sides = SideId::BOTH.into_iter().zip(&self.fielded);
        sides.flat_map(|(side, figures)| figures.iter().map(move |figure| (side, figure)))
    }
}

impl Report {
    fn check(&self, battle: &Battle) -> Result<(), Refusal> {
        let wrong = |text: String| Err(Refusal::new("bad-report", text));
        let mut sides = self.winner.iter().chain(&self.baggage).chain(&self.prize);
        if let Some(stray) = sides.find(|side| !SideId::BOTH.contains(side)) {
            return wrong(format!("There is no side {}.", stray.0));
        }
        let removed: Vec<_> = self.removed.iter().map(|casualty| casualty.figure).collect();
        for (ids, must_be_engines) in [(&removed, false), (&self.captured, true)] {
            let mut seen = BTreeSet::new();
            for &id in ids {
                let Some((_, figure)) = battle.figures().find(|(_, figure)| figure.id == id) else {
                    return wrong(format!("Figure {id} was not in this battle."));
                };
                if !seen.insert(id) {
                    return wrong(format!("{} is listed twice.", figure.name));
                }
                if must_be_engines && figure.kind.is_troop() {
                    return wrong(format!("{} is no engine, and cannot be captured.", figure.name));
                }
            }
        }
        match self.removed.iter().filter_map(|it| it.roll).find(|roll| !(2..=12).contains(roll)) {
            Some(roll) => wrong(format!("Two dice make 2 to 12, not {roll}.")),
            None => Ok(()),
        }
    }
}
