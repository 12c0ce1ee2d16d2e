//! After a battle: returns, income and, in the end, the winner (RM-25 and RM-26).

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::force::Soldier;
use super::report::{Casualty, Report};
use super::returns::ReturnRoll;
use super::{Battle, Campaign};
use crate::chance::{Chance, Seeded};
use crate::games::ringmail::{Aftermath, Options};
use crate::rules::Refusal;
use crate::scenario::{Subject, counted};
use crate::table::SideId;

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
        let battle = self.battle(number)?;
        match &battle.result {
            Some(result) if result.report == report => return Ok(()),
            Some(_) if number < self.battles.len() => return Err(too_late(number)),
            Some(_) if !corrects => {
                let text = format!("Battle {number} has a result already.");
                return Err(Refusal::new("already-settled", text));
            }
            _ => report.check(battle, &self.options())?,
        }
        self.withdraw_result();
        let (battle, options) = (self.battles[number - 1].clone(), self.options());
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

    /// The result of the battle that was fought as this game, if it has one.
    pub fn result_of_game(&self, game: &str) -> Option<&Report> {
        let battle = self.battles.iter().find(|battle| battle.game.as_deref() == Some(game))?;
        battle.result.as_ref().map(|result| &result.report)
    }

    /// Withdraws the result of a game that is to be fought on. Says whether it had one.
    pub fn reopen(&mut self, game: &str) -> Result<bool, Refusal> {
        let place = self.games().position(|it| it == Some(game));
        let Some(place) = place.filter(|_| self.result_of_game(game).is_some()) else {
            return Ok(false);
        };
        if place + 1 < self.battles.len() {
            return Err(too_late(place + 1));
        }
        self.withdraw_result();
        Ok(true)
    }

    /// Goes back to how things stood as the latest battle began, but for the dice that were seen.
    fn withdraw_result(&mut self) {
        let Some(battle) = self.battles.last_mut() else { return };
        let rolls = battle.result.take().into_iter().flat_map(|result| result.returns);
        battle.thrown.extend(rolls.filter_map(|roll| Some((roll.figure.id, roll.faces?))));
        self.forces.clone_from(&battle.forces);
        self.ledger.truncate(battle.entries);
        self.champion = None;
    }

    /// The report of a battle, as far as it was fought on the screen.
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
            conceded_early: aftermath.conceded_early,
        })
    }

    /// A side with no troops gives the battle up, and is paid as any loser is.
    pub(super) fn walkover(&self) -> Option<Report> {
        let armed =
            SideId::BOTH.map(|side| self.forces[side.index()].army(&self.options()).troops() > 0);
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

    fn pay_income(&mut self, report: &Report, options: &Options) {
        let (pay, battle) = (&options.campaign, self.battles.len());
        for side in SideId::BOTH {
            let (verb, income) = match report.winner {
                None => ("Drew", pay.draw_income),
                Some(winner) if winner == side => ("Won", pay.victor_income),
                Some(_) if report.conceded_early => {
                    self.enter(side, format!("Conceded battle {battle} before anyone fell"), 0);
                    continue;
                }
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
            |side: SideId| battle.forces[side.index()].owned(&self.options()).troops() == 0;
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
            (self.wins(side), force.owned(options).cost(options) + force.savings)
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
        let (name, won) = (Subject::side(self.name(winner)), counted(wins, "battle", "battles"));
        let text = if wins > their_wins {
            name.says(format!("wins the campaign, by {won} to {their_wins}."))
        } else {
            let its = name.agreeing("its");
            name.says(format!(
                "wins the campaign. Each side won {won}, but {its} army and savings are worth {worth} points to {their_worth}."
            ))
        };
        Champion { winner: Some(winner), text }
    }
}

fn too_late(battle: usize) -> Refusal {
    let text = format!("Battle {} has begun, so it is too late to change.", battle + 1);
    Refusal::new("too-late", text)
}

impl Battle {
    /// Each with the side that brought it.
    pub(super) fn figures(&self) -> impl Iterator<Item = (SideId, &Soldier)> + Clone {
        let sides = SideId::BOTH.into_iter().zip(&self.fielded);
        sides.flat_map(|(side, figures)| figures.iter().map(move |figure| (side, figure)))
    }
}
