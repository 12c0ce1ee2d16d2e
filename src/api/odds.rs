//! Routes for exact odds. They read nothing that is stored, so any device may use them.

use std::collections::BTreeMap;

use http::StatusCode;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Answered, ApiHost, Reply, Request};
use crate::games::{self, BOOKS};
use crate::odds::{Asking, Flag, Input, Odds, OddsError, OddsPicture, Question};
use crate::rules::Book;
use crate::scenario::{Choice, Rule, Rules, ScenarioError, TroopEntry, Word, capitalised};
use crate::session::Failure;

#[derive(Serialize, TS)]
pub struct OddsGame {
    id: &'static str,
    title: &'static str,
    questions: Vec<OddsForm>,
}

/// A question, with all that is needed to ask it.
#[derive(Serialize, TS)]
struct OddsForm {
    id: &'static str,
    title: &'static str,
    about: &'static str,
    rule: Option<&'static str>,
    fields: Vec<OddsField>,
    /// The options that bear on it.
    rules: Vec<Rule>,
}

#[derive(Serialize, TS)]
struct OddsField {
    flag: &'static str,
    label: &'static str,
    input: OddsInput,
    /// What to start with, as it would be typed. If it is empty the flag can be left out.
    example: &'static str,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum OddsInput {
    Switch,
    Count { least: usize, most: usize },
    Distance { most: f64, unit: &'static str },
    One { choices: Vec<Choice> },
    Several { choices: Vec<Choice> },
    Tally { choices: Vec<Choice>, most: usize },
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Situation {
    /// As on the command line, without their dashes. A switch is on if it is there.
    flags: BTreeMap<String, String>,
    #[serde(default)]
    rules: Rules,
    /// Toys of one's own that the flags may name.
    #[serde(default)]
    #[ts(as = "Option<Vec<TroopEntry>>", optional)]
    troops: Vec<TroopEntry>,
}

#[derive(Serialize, TS)]
pub struct OddsView {
    working: Vec<String>,
    #[serde(flatten)]
    picture: OddsPicture,
}

pub fn games(_: &impl ApiHost, _: &Request) -> Answered {
    let games = BOOKS.iter().map(|book| describe(book, Rules::new(), Vec::new()));
    Reply::json(&games.collect::<Result<Vec<_>, _>>()?)
}

pub fn game(_: &impl ApiHost, request: &Request) -> Answered {
    let rules = request.json()?;
    Reply::json(&describe(book(request.name())?, rules, Vec::new())?)
}

/// The same, with someone's own toys among the choices.
pub fn game_with_toys(_: &impl ApiHost, request: &Request) -> Answered {
    let Situation { rules, troops, .. } = request.json()?;
    Reply::json(&describe(book(request.name())?, rules, troops)?)
}

pub fn answer(_: &impl ApiHost, request: &Request) -> Answered {
    let Odds { working, picture, .. } = ask(request)?;
    Reply::json(&OddsView { working, picture })
}

pub fn csv(_: &impl ApiHost, request: &Request) -> Answered {
    Ok(Reply::of(Reply::CSV, ask(request)?.csv()))
}

fn ask(request: &Request) -> Result<Odds, Failure> {
    let Situation { flags, rules, troops } = request.json()?;
    let question = book(request.name())?.questions.iter().find(|it| it.name == request.names[1]);
    Ok(question
        .ok_or_else(|| Failure::not_found("question"))?
        .ask(flags, Asking::under(rules, troops))?)
}

fn book(id: &str) -> Result<&'static Book, Failure> {
    games::book(id).map_err(|_| Failure::not_found("game"))
}

fn describe(book: &Book, given: Rules, troops: Vec<TroopEntry>) -> Result<OddsGame, OddsError> {
    let rules = (book.rules)(&given).map_err(ScenarioError::from)?;
    let asking = Asking::under(given, troops);
    let form = |question: &Question| {
        let fields = question.flags.iter().map(|flag| field(flag, &asking));
        Ok(OddsForm {
            id: question.name,
            title: question.title,
            about: question.about,
            rule: question.cites.first().copied(),
            fields: fields.collect::<Result<_, _>>()?,
            rules: rules.iter().filter(|it| question.cites.contains(&it.rule)).cloned().collect(),
        })
    };
    let questions = book.questions.iter().map(form).collect::<Result<_, OddsError>>()?;
    Ok(OddsGame { id: book.id, title: book.title, questions })
}

fn field(flag: &Flag, asking: &Asking) -> Result<OddsField, OddsError> {
    let input = match flag.input {
        Input::Switch => OddsInput::Switch,
        Input::Count([least, most]) => OddsInput::Count { least, most },
        Input::Distance(reach) => {
            let (most, measure) = reach(asking)?;
            OddsInput::Distance { most: measure.count(most), unit: measure.word() }
        }
        Input::One(choices) => OddsInput::One { choices: choices(asking)? },
        Input::Several(choices) => OddsInput::Several { choices: choices(asking)? },
        Input::Tally(choices, most) => OddsInput::Tally { choices: choices(asking)?, most },
    };
    Ok(OddsField { flag: flag.name, label: flag.label, input, example: flag.example })
}

impl From<OddsError> for Failure {
    fn from(error: OddsError) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad-question", capitalised(&error.to_string()))
    }
}
