//! The computer's players. Each works in any rulebook, sees one side's view and has no dice.

mod future;
pub mod general;
#[cfg(test)]
mod tests;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

pub use self::future::Future;
use self::general::Effort;
use crate::chance::bot_rng;
use crate::rules::{Battle, Decision, Record, Referee, Refusal, Setup, Style};
use crate::scenario::{Character, Play, ScenarioError, Word, pick};
use crate::table::SideId;

/// A computer player. The levels are listed weakest first, and then the fixed styles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Bot {
    /// The computer, doing anything at all. He is easy to beat.
    #[strum(message = "Private Random")]
    Random,
    /// The computer, making a beginner's mistakes. A child can beat him.
    #[strum(message = "Recruit")]
    Recruit,
    /// The computer, playing well. He takes cover and goes for the objective.
    #[default]
    #[strum(message = "Sergeant")]
    Sergeant,
    /// The computer, trying its moves out in its head first. He is hard to beat.
    #[strum(message = "General")]
    General,
    /// The general, given up to a second to think about each move.
    #[strum(message = "Marshal")]
    Marshal,
    /// The computer, never moving and taking every shot.
    #[strum(message = "Sentry")]
    Sentry,
    /// The computer, going straight for the nearest enemy.
    #[strum(message = "Rusher")]
    Rusher,
    /// The computer, as it commands real toys when it is bold.
    #[strum(message = "Bold")]
    Bold,
    /// The same, when it is careful.
    #[strum(message = "Careful")]
    Careful,
    /// The same, when it is sly.
    #[strum(message = "Sly")]
    Sly,
}

impl Bot {
    /// Weakest first. The rest are fixed styles, which show the lab whether a result depends on clever play.
    pub(crate) const LEVELS: [Self; 5] =
        [Self::Random, Self::Recruit, Self::Sergeant, Self::General, Self::Marshal];

    /// "person" or a bot's id, as a record spells it.
    pub(crate) fn commander(typed: &str) -> Result<&'static str, String> {
        let known = Self::VARIANTS.iter().map(|bot| bot.word()).chain([Record::PERSON]);
        pick(typed, "commander", known.map(|name| (name, name)))
    }

    /// One for each side, as a record spells them.
    pub(crate) fn commanders(
        typed: &[String],
        setup: &Setup,
    ) -> Result<Vec<String>, ScenarioError> {
        let sides = setup.field.sides.len();
        if typed.len() != sides {
            return Err(ScenarioError::new(format!(
                "Name a commander for each of the {sides} sides."
            )));
        }
        let names = typed.iter().map(|name| Self::commander(name).map(String::from));
        let names: Vec<_> = names.collect::<Result<_, _>>().map_err(ScenarioError::new)?;
        let people = names.iter().filter(|&name| name == Record::PERSON).count();
        if people == 0 || (people < sides && setup.field.play == Play::RealTable) {
            setup.check_for_computers()?;
        }
        Ok(names)
    }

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
        let rng = &mut bot_rng(seed, step);
        match self {
            Self::Random => battle.decide(side, Style::Random, rng),
            Self::Recruit => {
                battle.decide(side, Style::Weighing(&battle.weights().of_a_recruit()), rng)
            }
            Self::Sentry => battle.decide(side, Style::Sentry, rng),
            Self::Rusher => battle.decide(side, Style::Rusher, rng),
            Self::Bold => battle.decide(side, Style::OnTheFloor(Character::Bold), rng),
            Self::Careful => battle.decide(side, Style::OnTheFloor(Character::Careful), rng),
            Self::Sly => battle.decide(side, Style::OnTheFloor(Character::Sly), rng),
            Self::Sergeant => battle.decide(side, Style::Sergeant, rng),
            Self::General => general::decide(battle, side, Effort::GENERAL, rng),
            Self::Marshal => general::decide(battle, side, Effort::MARSHAL, rng),
        }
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
    play_on_alone(&mut referee)?;
    Ok(referee)
}

/// Plays a game to its end if it has no person in it, and says whether it did.
pub fn play_on_alone(referee: &mut Referee) -> Result<bool, Refusal> {
    let bots = referee.record().commanders.iter().map(|name| Bot::read(name, "bot"));
    let Ok(bots) = bots.collect::<Result<Vec<_>, _>>() else { return Ok(false) };
    while let Some(side) = referee.battle().waiting().first() {
        bots[side.index()].take_turn(referee, side)?;
    }
    Ok(true)
}
