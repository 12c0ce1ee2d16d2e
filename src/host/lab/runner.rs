//! Runs the lab's jobs, one at a time and on threads of their own, and keeps the last few.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;
use rayon::ThreadPoolBuilder;

use super::question::{Found, Work};
use crate::host::{Failure, SystemEntropy, off_thread};
use crate::lab::Progress;
use crate::rules::Refusal;
use crate::session::Entropy;

const KEPT: usize = 8;
const LONGEST: Duration = Duration::from_secs(30 * 60);

/// The latest job is last.
#[derive(Default)]
pub struct JobRunner(Mutex<VecDeque<Arc<Job>>>);

pub struct Job {
    pub id: String,
    pub progress: Progress,
    pub result: OnceLock<Result<Found, Refusal>>,
}

impl JobRunner {
    /// Stops the job before, which keeps what it had played.
    pub fn start(&self, work: Work) -> Arc<Job> {
        let id = SystemEntropy.token();
        let job = Arc::new(Job { id, progress: Progress::default(), result: OnceLock::new() });
        let mut jobs = self.0.lock();
        jobs.back().inspect(|last| last.progress.stop());
        if jobs.len() == KEPT {
            jobs.pop_front();
        }
        jobs.push_back(Arc::clone(&job));
        tokio::spawn(Arc::clone(&job).run(work));
        job
    }

    pub fn job(&self, id: &str) -> Result<Arc<Job>, Failure> {
        let job = self.0.lock().iter().find(|job| job.id == id).cloned();
        job.ok_or_else(|| Failure::not_found("job in the lab"))
    }
}

impl Job {
    async fn run(self: Arc<Self>, work: Work) {
        let (working, timed) = (Arc::clone(&self), Arc::clone(&self));
        let alarm = tokio::spawn(async move {
            tokio::time::sleep(LONGEST).await;
            timed.progress.stop();
        });
        let found = off_thread(move || {
            // A core is left for the games.
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            let pool = ThreadPoolBuilder::new().num_threads((cores - 1).max(1)).build();
            Ok(pool.map_err(Failure::fault)?.install(|| work(&working.progress))?)
        });
        let found = found.await.map_err(|failure| failure.refusal);
        self.result.get_or_init(|| found);
        alarm.abort();
    }
}
