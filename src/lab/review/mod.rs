//! Looking back at a finished battle: how the chances swung, how much of that was dice, and what to try again.

mod chances;
#[cfg(test)]
mod tests;
mod turning_points;

use serde::Serialize;
use ts_rs::TS;

use self::chances::Chances;
pub use self::turning_points::TurningPoint;
use super::Progress;
use super::verdict::percent;
use crate::rules::{Battle, Decision, Deed, Referee, Refusal};
use crate::scenario::Play;
use crate::table::SideId;

/// The work of judging one position: battles played out from it, times their figures.
const WORK: usize = 6_000;
/// A battle with no turn limit is called a draw after so many more turns.
const LONGEST: u32 = 60;

pub struct Reviewer {
    game: Referee,
    moments: Vec<Moment>,
    /// The steps at which a side gave up.
    concessions: Vec<usize>,
    /// How many battles are played out from a position.
    playouts: usize,
}

/// A decision that was taken, and the battle just before it.
struct Moment {
    step: usize,
    battle: Box<dyn Battle>,
    side: SideId,
    decision: Decision,
    /// Dice or cards followed from it.
    has_roll: bool,
}

#[derive(Clone, Serialize, TS)]
pub struct Review {
    pub stopped: bool,
    /// Their names.
    pub sides: Vec<String>,
    /// As each turn began, and then at the end.
    pub chances: Vec<Chances>,
    /// The share of the swings in those chances that the dice made. Choices made the rest.
    pub luck: f64,
    pub verdict: String,
    /// At most three, the costliest first.
    pub turning_points: Vec<TurningPoint>,
}

impl Reviewer {
    pub fn new(game: Referee) -> Result<Self, Refusal> {
        if game.battle().outcome().is_none() {
            return Err(Refusal::new("not-over", "A battle can be reviewed only once it is over."));
        }
        if game.setup().field.play != Play::Screen {
            let why = "Only a battle on the screen's table, with its dice, can be reviewed.";
            return Err(Refusal::new("not-on-screen", why));
        }
        let steps = &game.record().steps;
        let moment = |step: usize| {
            let Deed::Act { side, ref action, .. } = steps[step].deed else { return None };
            let battle = game.battle_after(&steps[..step]).filter(|it| it.turns_begun() > 0)?;
            let decision = battle.read(&action.unpack()).ok()?;
            Some(Moment { step, battle, side, decision, has_roll: !steps[step].dice.is_empty() })
        };
        let mut moments: Vec<_> = game.record().steps_that_stand().filter_map(moment).collect();
        moments.reverse();
        let is_concession = |&step: &usize| matches!(steps[step].deed, Deed::Concede { .. });
        let concessions = game.record().steps_that_stand().filter(is_concession).collect();
        let figures = game.setup().field.figures.len().max(1);
        Ok(Self { game, moments, concessions, playouts: (WORK / figures).clamp(24, 200) })
    }

    pub fn run(&self, progress: &Progress) -> Result<Review, Refusal> {
        let (chances, luck) = chances::swings(self, progress)?;
        let turning_points = turning_points::find(self, progress)?;
        let field = &self.game.setup().field;
        let verdict = match luck {
            _ if progress.is_stopped() => "The review was stopped before it was done.".into(),
            None if !self.concessions.is_empty() => {
                "A side gave up before the chances had swung.".into()
            }
            None => "The result was never in doubt.".into(),
            Some(0.95..) => "Nearly all of the swings in this battle came from the dice.".into(),
            Some(..0.05) => "Nearly all of the swings in this battle came from choices.".into(),
            Some(luck) => {
                let dice = (luck * 10.0).round() / 10.0;
                let (dice, choices) = (percent(dice), percent(1.0 - dice));
                format!(
                    "About {dice} of the swings in this battle came from the dice, and {choices} from choices."
                )
            }
        };
        Ok(Review {
            stopped: progress.is_stopped(),
            sides: field.sides.iter().map(|side| side.name.clone()).collect(),
            chances,
            luck: luck.map_or(0.0, |luck| (luck * 100.0).round() / 100.0),
            verdict,
            turning_points,
        })
    }
}

/// Its team's win is 1. A draw counts as an equal share.
fn result(battle: &dyn Battle, side: SideId) -> f64 {
    let teams =
        battle.strengths().into_iter().enumerate().filter(|(it, side)| side.team.index() == *it);
    match battle.outcome().filter(|it| !it.winners.is_empty()) {
        Some(outcome) => outcome.winners.has(side).into(),
        None => 1.0 / teams.count() as f64,
    }
}
