//! Routes for exact odds. They read nothing that is stored, so any device may use them.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::Path;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use ts_rs::TS;

use super::failure::Body;
use super::{Failure, Server, off_thread};
use crate::games::{self, BOOKS};
use crate::odds::{Asking, Flag, Input, Odds, OddsError, OddsPicture, Question};
use crate::rules::Book;
use crate::scenario::{Choice, Rule, Rules, ScenarioError, Word, capitalised};

/// The longest question takes seconds, so few are worked at once, and games keep their threads.
static RECKONING: Semaphore = Semaphore::const_new(2);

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
}

#[derive(Serialize, TS)]
pub struct OddsView {
    working: Vec<String>,
    #[serde(flatten)]
    picture: OddsPicture,
}

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/odds", get(games))
        .route("/odds/{game}", post(game))
        .route("/odds/{game}/{question}", post(answer))
        .route("/odds/{game}/{question}/csv", post(sheet))
}

async fn games() -> Result<Json<Vec<OddsGame>>, Failure> {
    Ok(Json(BOOKS.iter().map(|book| describe(book, Rules::new())).collect::<Result<_, _>>()?))
}

async fn game(Path(id): Path<String>, Body(rules): Body<Rules>) -> Result<Json<OddsGame>, Failure> {
    Ok(Json(describe(book(&id)?, rules)?))
}

async fn answer(
    Path(asked): Path<(String, String)>,
    Body(situation): Body<Situation>,
) -> Result<Json<OddsView>, Failure> {
    let Odds { working, picture, .. } = ask(asked, situation).await?;
    Ok(Json(OddsView { working, picture }))
}

async fn sheet(
    Path(asked): Path<(String, String)>,
    Body(situation): Body<Situation>,
) -> Result<impl IntoResponse, Failure> {
    Ok(([(CONTENT_TYPE, "text/csv; charset=utf-8")], ask(asked, situation).await?.csv()))
}

async fn ask((game, name): (String, String), situation: Situation) -> Result<Odds, Failure> {
    let question = book(&game)?.questions.iter().find(|question| question.name == name);
    let question = question.ok_or_else(|| Failure::not_found("question"))?;
    let turn = RECKONING.acquire().await.map_err(Failure::fault)?;
    off_thread(move || {
        let _turn = turn;
        Ok(question.ask(situation.flags, situation.rules)?)
    })
    .await
}

fn book(id: &str) -> Result<&'static Book, Failure> {
    games::book(id).map_err(|_| Failure::not_found("game"))
}

fn describe(book: &Book, given: Rules) -> Result<OddsGame, OddsError> {
    let rules = (book.rules)(&given).map_err(ScenarioError::from)?;
    let asking = Asking::under(given);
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
        Input::One(choices) => OddsInput::One { choices: choices() },
        Input::Several(choices) => OddsInput::Several { choices: choices() },
        Input::Tally(choices, most) => OddsInput::Tally { choices: choices(), most },
    };
    Ok(OddsField { flag: flag.name, label: flag.label, input, example: flag.example })
}

impl From<OddsError> for Failure {
    fn from(error: OddsError) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad-question", capitalised(&error.to_string()))
    }
}
