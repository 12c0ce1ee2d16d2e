//! Runs a job of the lab on threads of its own.

use std::sync::Arc;

use rayon::ThreadPoolBuilder;

use super::{Failure, off_thread};
use crate::api::lab::{Conclusion, Job};

pub async fn run(job: Arc<Job>) {
    let (working, timed) = (Arc::clone(&job), Arc::clone(&job));
    let alarm = tokio::spawn(async move {
        tokio::time::sleep(Job::LONGEST).await;
        timed.progress.stop();
    });
    let reached = off_thread(move || {
        // A core is left for the games.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let pool = ThreadPoolBuilder::new().num_threads((cores - 1).max(1)).build();
        let reach = || Conclusion::reach(&working.question, &working.progress);
        Ok(pool.map_err(Failure::fault)?.install(reach))
    });
    let conclusion = reached.await.unwrap_or_else(Conclusion::from);
    job.conclusion.get_or_init(|| conclusion);
    alarm.abort();
}
