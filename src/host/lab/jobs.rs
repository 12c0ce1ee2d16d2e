//! Routes for asking the lab a question, following its work, and watching one of its battles.

use std::convert::Infallible;
use std::num::NonZeroUsize;
use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use super::question::NewJob;
use super::question::{Findings, cast};
use super::runner::{Job, JobRunner};
use crate::bots;
use crate::format::GameRow;
use crate::host::failure::Body;
use crate::host::games::{GameCard, NewGame, card, set_up};
use crate::host::{Failure, Server, off_thread};
use crate::lab::{CsvWriter, Variable, seed_of};
use crate::rules::Refusal;
use crate::scenario::Rules;
use crate::session::{Entropy, Host, Seats};

/// The rows of CSV that are sent at a time.
const CHUNK: usize = 1_000;

/// A job is over once it has `findings` or a `failure`.
#[derive(Serialize, TS)]
pub struct JobView {
    id: String,
    /// What it is doing now, with the battles played and planned for that.
    doing: String,
    played: usize,
    planned: usize,
    findings: Option<Findings>,
    failure: Option<Refusal>,
}

/// One of the lab's battles.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Rerun {
    game: NewGame,
    /// By dial.
    changes: Rules,
    /// The battle's own, from an example or the CSV. With a `number`, it is the job's.
    seed: u64,
    /// Counted from 1.
    #[ts(type = "number | null")]
    number: Option<NonZeroUsize>,
}

impl From<&Job> for JobView {
    fn from(job: &Job) -> Self {
        let (result, (doing, played, planned)) = (job.result.get(), job.progress.now());
        Self {
            id: job.id.clone(),
            doing,
            played,
            planned,
            findings: result.and_then(|result| Some(result.as_ref().ok()?.0.clone())),
            failure: result.and_then(|result| result.as_ref().err().cloned()),
        }
    }
}

pub async fn variables(Body(game): Body<NewGame>) -> Result<Json<Vec<Variable>>, Failure> {
    off_thread(move || Ok(Json(Variable::all(&set_up(&game)?)))).await
}

pub async fn start(
    Extension(runner): Extension<Arc<JobRunner>>,
    Body(new): Body<NewJob>,
) -> Result<Json<JobView>, Failure> {
    let work = off_thread(|| new.prepare()).await?;
    Ok(Json(JobView::from(&*runner.start(work))))
}

pub async fn show(
    Extension(runner): Extension<Arc<JobRunner>>,
    Path(id): Path<String>,
) -> Result<Json<JobView>, Failure> {
    Ok(Json(JobView::from(&*runner.job(&id)?)))
}

pub async fn stop(
    Extension(runner): Extension<Arc<JobRunner>>,
    Path(id): Path<String>,
) -> Result<Json<JobView>, Failure> {
    let job = runner.job(&id)?;
    job.progress.stop();
    Ok(Json(JobView::from(&*job)))
}

pub async fn csv_writer(
    Extension(runner): Extension<Arc<JobRunner>>,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, Failure> {
    let job = runner.job(&id)?;
    let Some(Ok((Findings::Sim { field, .. }, rows))) = job.result.get() else {
        return Err(Refusal::new("no-rows", "Only a sim that has ended has a CSV.").into());
    };
    let (field, rows) = (field.clone(), rows.clone());
    let heading = CsvWriter(&field).heading();
    let chunks = (0..rows.len()).step_by(CHUNK).map(move |first| {
        let chunk = rows.iter().enumerate().skip(first).take(CHUNK);
        chunk.flat_map(|(number, row)| CsvWriter(&field).row(number, row)).collect()
    });
    let lines = std::iter::once(heading).chain(chunks).map(Ok::<Vec<u8>, Infallible>);
    let body = axum::body::Body::from_stream(futures_util::stream::iter(lines));
    Ok(([(CONTENT_TYPE, "text/csv; charset=utf-8")], body))
}

/// Plays it again with a record, and stores it for a while, out of the list of games.
pub async fn replay(
    State(server): State<Arc<Server>>,
    Body(Rerun { game, changes, seed, number }): Body<Rerun>,
) -> Result<Json<GameCard>, Failure> {
    off_thread(move || {
        let (setup, bots) = cast(&game, &changes)?;
        let seed = number.map_or(seed, |number| seed_of(seed, number.get() - 1));
        let (id, battle) = (server.entropy().token(), bots::play_out(setup, &bots, seed)?);
        let watchers = Seats::for_commanders(&[], server.entropy());
        server.database.add_lab_battle(&GameRow::new(&id, &battle), &watchers)?;
        card(&server, &id)
    })
    .await
}
