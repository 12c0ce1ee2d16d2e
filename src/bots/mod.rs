//! The computer's players. Each works in any rulebook, sees one side's view and has no dice.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::chance::whim;
use crate::game::{Battle, Decision, Referee, Refusal, Setup, Tactics};
use crate::scenario::{ScenarioError, Word};
use crate::table::SideId;

/// A computer player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Bot {
    /// The computer, playing well. He takes cover and goes for the objective.
    #[default]
    #[strum(message = "Sergeant")]
    Sergeant,
    /// The computer, doing anything at all. He is easy to beat.
    #[strum(message = "Private Random")]
    Random,
}

impl Bot {
    /// One bot for each side, from a list in which one name may serve for all.
    pub(crate) fn for_sides(bots: &[Self], setup: &Setup) -> Result<Vec<Self>, ScenarioError> {
        setup.check_for_computers()?;
        let sides = setup.field.sides.len();
        match *bots {
            [] => Ok(vec![Self::default(); sides]),
            [bot] => Ok(vec![bot; sides]),
            _ if bots.len() == sides => Ok(bots.into()),
            _ => Err(ScenarioError::new(format!(
                "{} bots are named, but this scenario has {sides} sides.",
                bots.len()
            ))),
        }
    }

    /// The same seed and step give the same decision, in the simulator and at the table.
    pub(crate) fn decide(
        self,
        battle: &dyn Battle,
        side: SideId,
        seed: u64,
        step: usize,
    ) -> Decision {
        let tactics = match self {
            Self::Sergeant => Tactics::Sergeant,
            Self::Random => Tactics::Random,
        };
        battle.decide(side, tactics, &mut whim(seed, step))
    }

    /// Answers the side's prompt. The side must have one.
    pub(crate) fn take_turn(self, referee: &mut Referee, side: SideId) -> Result<(), Refusal> {
        let record = referee.record();
        referee.play(side, &self.decide(referee.battle(), side, record.seed, record.steps.len()))
    }
}

/// A whole battle between bots, with its record.
pub fn play_out(setup: Setup, bots: &[Bot], seed: u64) -> Result<Referee, Refusal> {
    let mut referee =
        Referee::start(setup, seed, bots.iter().map(|bot| bot.word().into()).collect());
    while let Some(side) = referee.battle().waiting().first() {
        bots[side.index()].take_turn(&mut referee, side)?;
    }
    Ok(referee)
}
