//! What a worker and its engine say to each other. Either may come with a body of bytes.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum EngineMessage {
    /// As to a server. The path follows `/api/v1`, and may have a query.
    Request {
        method: String,
        path: String,
    },
    /// Every stored row whose key begins with one of these.
    Loaded {
        prefixes: Vec<String>,
        rows: Vec<(String, String)>,
    },
    /// The last outcome's writes failed, for this reason. The reply is the refusal.
    NotStored {
        why: String,
    },
    /// Another tab has changed the stored rows.
    Forget,
    /// For the engine of a spare worker. The reply's body is the `result`.
    Work {
        task: EngineTask,
    },
    /// What a spare worker has reported of a job.
    Progress {
        id: String,
        report: String,
    },
    Done {
        kind: TaskKind,
        id: String,
        result: String,
    },
    Failed {
        kind: TaskKind,
        id: String,
        why: String,
    },
}

#[derive(Default, Serialize, TS)]
pub struct EngineOutcome {
    /// Prefixes of the rows that it lacked. If there are any, nothing has happened: have them
    /// loaded, and send the message again.
    pub wanted: Vec<String>,
    /// Rows to store, or with null to delete: all or none, and before anything below is acted on.
    pub writes: Vec<(String, Option<String>)>,
    pub reply: Option<ReplyHead>,
    pub tasks: Vec<EngineTask>,
    /// The ids of the jobs that are to stop.
    pub stopping: Vec<String>,
    /// A seat may be due an update.
    pub is_changed: bool,
}

#[derive(Serialize, TS)]
pub struct ReplyHead {
    pub status: u16,
    pub content_type: Option<&'static str>,
    /// It is a copy of someone's work, and worth having even if the writes fail.
    pub is_file: bool,
}

/// Slow work, for a spare worker.
#[derive(Clone, Serialize, Deserialize, TS)]
pub struct EngineTask {
    pub kind: TaskKind,
    /// Of the game or the job. If a task with this id is under way, this one may be dropped.
    pub id: String,
    pub work: String,
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum TaskKind {
    /// A decision of the computer's.
    Turn,
    /// A question for the lab.
    Job,
}
