//! What the engine of a spare worker does: the computer's thinking, and the lab's battles.

use parking_lot::Mutex;
use serde_json::json;

use super::Platform;
use super::message::{EngineTask, TaskKind};
use crate::api::lab::{Conclusion, Job};
use crate::lab::Progress;
use crate::session::{Failure, Thinker};

/// Seconds between a job's reports.
const PULSE: f64 = 0.15;

pub struct TaskRunner {
    platform: Platform,
    thinker: Thinker,
}

impl TaskRunner {
    pub fn new(platform: Platform) -> Self {
        Self { platform, thinker: Thinker::default() }
    }

    pub fn run(&mut self, task: &EngineTask) -> Result<String, Failure> {
        match task.kind {
            TaskKind::Turn => self.thinker.think(&task.work),
            TaskKind::Job => {
                let progress = self.reporting();
                let conclusion = Conclusion::reach(&task.work, &progress);
                (self.platform.report)(&json!(progress.now()).to_string());
                serde_json::to_string(&conclusion).map_err(Failure::fault)
            }
        }
    }

    /// A worker has one thread, so the job itself must pause to report and to hear of a stop.
    fn reporting(&self) -> Progress {
        let Platform { now, report, .. } = self.platform;
        let (deadline, reported) = (now() + Job::LONGEST.as_secs_f64(), Mutex::new(0.0));
        Progress::watched_by(move |progress| {
            let (time, mut reported) = (now(), reported.lock());
            if (time - *reported).abs() >= PULSE {
                *reported = time;
                if report(&json!(progress.now()).to_string()) || time > deadline {
                    progress.stop();
                }
            }
        })
    }
}
