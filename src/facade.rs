//! The library's public face. Whatever is here is promised for good, so there is little.

use crate::bots::Bot;
use crate::games;
use crate::lab::{self, Report};
use crate::odds::{Asking, Odds, OddsError};
use crate::rules::{self, Record, Referee, Refusal, Setup};
use crate::scenario::{RuleValue, Rules, ScenarioError, pick};
use crate::table::{Point, SideId};

/// Something that could not be done. Nothing has changed.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", .0.text)]
pub struct Error(Refusal);

impl Error {
    fn scenario(error: ScenarioError) -> Self {
        Self(Refusal::new("bad-scenario", error.to_string()))
    }

    /// A name for the kind of error that will not change, such as `"too-far"`.
    pub fn code(&self) -> &str {
        self.0.code
    }

    /// The number of the rule that forbids it, such as `"TS-5"`, if a rule does.
    pub fn rule(&self) -> Option<&str> {
        self.0.rule
    }
}

/// A table, its armies and its rules, checked and ready to play.
#[derive(Clone)]
pub struct Scenario(Setup);

impl Scenario {
    /// One of those that `tinwar scenarios` lists.
    pub fn built_in(id: &str) -> Result<Self, Error> {
        games::built_in(id).map(Self).map_err(Error::scenario)
    }

    /// Reads the text of a scenario file.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        games::read("scenario", text).map(Self).map_err(Error::scenario)
    }

    /// Sets an option, as `--rule key=value` does.
    pub fn with_rule(&self, key: &str, value: &str) -> Result<Self, Error> {
        self.0.with_rules(house_rules(&[(key, value)])).map(Self).map_err(Error::scenario)
    }

    /// Has the computer play many battles. Name a bot for each side, or one for all.
    pub fn simulate(&self, bots: &[Bot], battles: usize, seed: u64) -> Result<Report, Error> {
        let bots = Bot::for_sides(bots, &self.0).map_err(Error::scenario)?;
        lab::simulate(&self.0, &bots, battles, seed).map_err(Error)
    }
}

/// A battle being played. Sides are numbered from 0, in the scenario's order.
pub struct Game(Referee);

impl Game {
    /// The same seed and the same actions give the same battle.
    pub fn new(scenario: &Scenario, seed: u64) -> Self {
        let commanders = vec![Record::PERSON.into(); scenario.0.field.sides.len()];
        Self(Referee::start(scenario.0.clone(), seed, commanders))
    }

    /// The sides that have something to decide. There are none once the battle is over.
    pub fn waiting(&self) -> Vec<u8> {
        self.0.battle().waiting().iter().map(|side| side.0).collect()
    }

    /// The ids of what a side may do now, for [`Answer::to`].
    pub fn offers(&self, side: u8) -> Vec<String> {
        let prompt = self.0.battle().prompt(SideId(side)).unwrap_or_default();
        let finish = prompt.finish.map(|_| rules::Answer::FINISH.into());
        prompt.offers.into_iter().map(|offer| offer.id).chain(finish).collect()
    }

    /// Plays a side's answer, and on to the next decision.
    pub fn act(&mut self, side: u8, answer: &Answer) -> Result<(), Error> {
        let (side, field) = (SideId(side), &self.0.setup().field);
        let point = |&[x, y]: &[f64; 2]| {
            let point = Point::new(field.measure.length(x), field.measure.length(y));
            let is_on_table =
                x.is_finite() && y.is_finite() && field.size.holds(point, Default::default());
            is_on_table
                .then_some(point)
                .ok_or_else(|| Error(Refusal::by("ALL-4", "off-table", "That is off the table.")))
        };
        let answer = rules::Answer {
            points: answer.points.iter().map(point).collect::<Result<_, _>>()?,
            ..answer.rest.clone()
        };
        let decision = self.0.battle().interpret(side, &answer).map_err(Error)?;
        self.0.play(side, &decision).map_err(Error)
    }

    /// Has a bot make a side's next decision.
    pub fn let_computer_act(&mut self, side: u8, bot: Bot) -> Result<(), Error> {
        if !self.0.battle().waiting().has(SideId(side)) {
            return Err(Error(Refusal::not_your_turn()));
        }
        bot.take_turn(&mut self.0, SideId(side)).map_err(Error)
    }

    /// Who won, once the battle is over. In a draw it is nobody.
    pub fn winners(&self) -> Option<Vec<u8>> {
        self.0.battle().outcome().map(|outcome| outcome.winners.iter().map(|side| side.0).collect())
    }

    /// What has happened so far, as `tinwar battle` tells it.
    pub fn story(&self) -> String {
        self.0.record().story()
    }
}

/// One of a side's offers, with the points and choices that it needs.
#[derive(Clone, Debug)]
pub struct Answer {
    points: Vec<[f64; 2]>,
    rest: rules::Answer,
}

impl Answer {
    /// Takes up one of [`Game::offers`].
    pub fn to(offer: &str) -> Self {
        Self { points: Vec::new(), rest: rules::Answer::to(offer) }
    }

    /// Adds a waypoint, a destination or a target, measured as in the scenario's file.
    #[must_use]
    pub fn at(mut self, x: f64, y: f64) -> Self {
        self.points.push([x, y]);
        self
    }

    /// Makes a choice, such as a squad's order.
    #[must_use]
    pub fn choose(mut self, setting: &str, choice: &str) -> Self {
        self.rest.settings.insert(setting.into(), choice.into());
        self
    }
}

/// Exact odds, as `tinwar odds` gives them. Flags are named without their dashes, and a switch
/// takes an empty value.
pub fn odds(
    game: &str,
    question: &str,
    flags: &[(&str, &str)],
    rules: &[(&str, &str)],
) -> Result<Odds, Error> {
    let ask = || -> Result<Odds, OddsError> {
        let questions =
            games::book(game)?.questions.iter().map(|question| (question.name, question));
        let flags = flags.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        pick(question, "question", questions)?
            .ask(flags, Asking::under(house_rules(rules), Vec::new()))
    };
    ask().map_err(|error| Error(Refusal::new("bad-question", error.to_string())))
}

fn house_rules(rules: &[(&str, &str)]) -> Rules {
    rules.iter().map(|&(key, value)| (key.into(), RuleValue::Word(value.into()))).collect()
}
