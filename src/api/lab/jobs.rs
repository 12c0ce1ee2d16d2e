//! Routes for asking the lab a question, following its work, and watching one of its battles.

use std::num::NonZeroUsize;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

pub use super::question::NewJob;
use super::question::{Findings, cast};
use super::{Conclusion, Errand, Job};
use crate::api::games::{NewGame, card, set_up};
use crate::api::{Answered, ApiHost, Reply, Request};
use crate::bots;
use crate::format::GameRow;
use crate::lab::{Variable, seed_of};
use crate::rules::Refusal;
use crate::scenario::Rules;
use crate::session::{Entropy, Library, Seats};

/// A job is over once it has `findings` or a `failure`.
#[derive(Serialize, TS)]
pub struct JobView {
    id: String,
    /// What it is doing now, with the battles played and planned for that.
    doing: String,
    played: usize,
    planned: usize,
    #[ts(as = "Option<Findings>")]
    findings: Option<Value>,
    #[ts(as = "Option<Refusal>")]
    failure: Option<Value>,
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
        let (findings, failure) = match job.conclusion.get() {
            Some(Conclusion::Found { findings, .. }) => (Some(findings.clone()), None),
            Some(Conclusion::Failed(refusal)) => (None, Some(refusal.clone())),
            None => (None, None),
        };
        let (doing, played, planned) = job.progress.now();
        Self { id: job.id.clone(), doing, played, planned, findings, failure }
    }
}

pub fn variables(_: &impl ApiHost, request: &Request) -> Answered {
    Reply::json(&Variable::all(&set_up(&request.json()?)?))
}

pub fn start(host: &impl ApiHost, request: &Request) -> Answered {
    request.json::<NewJob>()?;
    begin(host, &Errand::Question(String::from_utf8_lossy(request.json_bytes()?).into()))
}

/// One that cannot be done is refused now, and stops no job.
pub fn begin(host: &impl ApiHost, errand: &Errand) -> Answered {
    drop(errand.prepare()?);
    let job = host.jobs().add(host.entropy().token(), json!(errand).to_string());
    host.run_job(Arc::clone(&job));
    Reply::json(&JobView::from(&*job))
}

pub fn show(host: &impl ApiHost, request: &Request) -> Answered {
    Reply::json(&JobView::from(&*host.jobs().get(request.name())?))
}

pub fn stop(host: &impl ApiHost, request: &Request) -> Answered {
    let job = host.jobs().get(request.name())?;
    job.progress.stop();
    Reply::json(&JobView::from(&*job))
}

pub fn csv(host: &impl ApiHost, request: &Request) -> Answered {
    let job = host.jobs().get(request.name())?;
    let Some(Conclusion::Found { csv: Some(csv), .. }) = job.conclusion.get() else {
        return Err(Refusal::new("no-rows", "Only a sim that has ended has a CSV.").into());
    };
    Ok(Reply::of(Reply::CSV, csv.as_str()))
}

/// Plays it again with a record, and stores it for a while, out of the list of games.
pub fn replay(host: &impl ApiHost, request: &Request) -> Answered {
    let Rerun { game, changes, seed, number } = request.json()?;
    let (setup, bots) = cast(&game, &changes)?;
    let seed = number.map_or(seed, |number| seed_of(seed, number.get() - 1));
    let (id, battle) = (host.entropy().token(), bots::play_out(setup, &bots, seed)?);
    let watchers = Seats::for_commanders(&[], host.entropy());
    host.library().add_lab_battle(&GameRow::new(&id, &battle), &watchers)?;
    card(host, &id)
}
