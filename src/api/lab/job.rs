//! The lab's jobs. One runs at a time, and the last few are kept.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Errand;
use super::question::{Findings, Found};
use crate::lab::{CsvWriter, Progress};
use crate::session::Failure;

const KEPT: usize = 8;

/// The latest is last.
#[derive(Default)]
pub struct Jobs(Mutex<VecDeque<Arc<Job>>>);

pub struct Job {
    pub id: String,
    /// An `Errand` as JSON, so that a host can send it to wherever it does its work.
    pub question: String,
    pub progress: Progress,
    pub conclusion: OnceLock<Conclusion>,
}

/// How a job ended. It too can be sent from one place to another.
#[derive(Serialize, Deserialize)]
pub enum Conclusion {
    /// `Findings`, and for a sim its battles.
    Found { findings: Value, csv: Option<String> },
    /// A `Refusal`.
    Failed(Value),
}

impl Jobs {
    /// Stops the job before, which keeps what it had played.
    pub fn add(&self, id: String, question: String) -> Arc<Job> {
        let (progress, conclusion) = Default::default();
        let job = Arc::new(Job { id, question, progress, conclusion });
        let mut jobs = self.0.lock();
        jobs.back().inspect(|last| last.progress.stop());
        if jobs.len() == KEPT {
            jobs.pop_front();
        }
        jobs.push_back(Arc::clone(&job));
        job
    }

    /// The ids of those that have been told to stop, and have yet to end.
    #[cfg(any(test, not(host)))]
    pub fn stopping(&self) -> Vec<String> {
        let is_stopping =
            |job: &&Arc<Job>| job.progress.is_stopped() && job.conclusion.get().is_none();
        self.0.lock().iter().filter(is_stopping).map(|job| job.id.clone()).collect()
    }

    pub fn get(&self, id: &str) -> Result<Arc<Job>, Failure> {
        let job = self.0.lock().iter().find(|job| job.id == id).cloned();
        job.ok_or_else(|| Failure::not_found("job in the lab"))
    }
}

impl Job {
    /// A host stops a job that has run for this long.
    pub const LONGEST: Duration = Duration::from_secs(30 * 60);
}

impl Conclusion {
    /// Plays a job's battles, on rayon's current pool.
    pub fn reach(question: &str, progress: &Progress) -> Self {
        let find = || -> Result<_, Failure> {
            let new: Errand =
                serde_json::from_slice(question.as_bytes()).map_err(Failure::fault)?;
            Ok(new.prepare()?(progress)?)
        };
        find().map_or_else(Self::from, Self::found)
    }

    fn found((findings, rows): Found) -> Self {
        let csv = if let Findings::Sim { field, .. } = &findings {
            let writer = CsvWriter(field);
            let lines = rows.iter().enumerate().flat_map(|(number, row)| writer.row(number, row));
            String::from_utf8(writer.heading().into_iter().chain(lines).collect()).ok()
        } else {
            None
        };
        Self::Found { findings: json!(findings), csv }
    }
}

impl From<Failure> for Conclusion {
    fn from(failure: Failure) -> Self {
        Self::Failed(json!(failure.refusal))
    }
}
