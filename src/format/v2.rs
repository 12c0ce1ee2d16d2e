//! Format 2, which is what is written: the shape in which a game's record is stored.
//!
//! The working types have no `serde` of their own, so a change to one alters nothing that is stored.
//! A new field needs a default here, and any other change needs a new format.
//!
//! Events and placements are stored as the page is sent them, which is a promise already. A game's
//! actions and marks are its own JSON, and the fixtures hold it to their names.

use serde::{Deserialize, Serialize};

use super::stored_as::stored_as;
use crate::army::{Cause, Custody, Duty, Health, Hold, Men, Outcome, Post, Progress};
use crate::rules::{Compressible, Deed, Deploy, Event, Fortune, Packed, Record, Snapshot, Step};
use crate::table::{AreaId, FigureId, Placement, PropId, SideId, Sides, UnitId};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Record")]
struct StoredRecord {
    scenario: String,
    /// Only a store holds it, beside the rest.
    #[serde(skip)]
    seed: u64,
    commanders: Vec<String>,
    steps: Vec<Step>,
    latest: Option<Snapshot>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Step")]
struct StoredStep {
    deed: Deed,
    dice: Vec<u8>,
    revealed: Sides,
    events: Compressible<Vec<Event>>,
    snapshot: Option<Compressible<Snapshot>>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Deed", tag = "type", rename_all = "kebab-case")]
enum StoredDeed {
    Open,
    Act {
        side: SideId,
        id: Option<String>,
        action: Packed,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        then: Vec<Packed>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        star: Option<usize>,
    },
    Concede {
        side: SideId,
    },
    Undo {
        to: usize,
    },
    Branch,
    Announce,
    Declare {
        was: Box<Snapshot>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Snapshot")]
struct StoredSnapshot {
    turn: u32,
    waiting: Sides,
    conceded: Sides,
    finished: Sides,
    #[serde(rename = "figures")]
    men: Vec<Fortune>,
    holds: Vec<Hold>,
    #[serde(default, skip_serializing_if = "Progress::is_empty")]
    progress: Progress,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    order: Vec<SideId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hideouts: Vec<Deploy>,
    outcome: Option<Outcome>,
    placement: Option<Box<Placement>>,
    marks: Packed,
    asking: Option<Packed>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Fortune")]
struct StoredFigure {
    side: SideId,
    health: Health,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    carries: Option<PropId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    left_by: Option<AreaId>,
    #[serde(default, skip_serializing_if = "num_traits::Zero::is_zero")]
    wounds: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Health", rename_all = "kebab-case")]
enum StoredHealth {
    Fit,
    Down,
    Removed,
    Away,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Progress")]
struct StoredProgress {
    scored: Vec<u32>,
    happened: Vec<Option<u32>>,
    things: Vec<Custody>,
    holds: Vec<Hold>,
    inside: Vec<(AreaId, Men)>,
    duties: Vec<Duty>,
    #[serde(skip)]
    imagined_by: Option<SideId>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Custody", rename_all = "kebab-case")]
enum StoredCustody {
    Loose,
    Carried(FigureId),
    Delivered { by: UnitId, to: AreaId },
    Destroyed,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Duty")]
struct StoredDuty {
    post: Post,
    is_held: bool,
    returned: u32,
    returns: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Post", rename_all = "kebab-case")]
enum StoredPost {
    Fielded,
    InReserve,
    Due,
    Hiding,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Hold")]
struct StoredHold {
    area: AreaId,
    side: SideId,
    turns: u32,
    #[serde(rename = "figures")]
    men: Men,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome")]
struct StoredOutcome {
    winners: Sides,
    cause: Cause,
    by_turn_limit: bool,
    turns: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    goal: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_on_points: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Cause", rename_all = "kebab-case")]
enum StoredCause {
    Losses,
    Morale,
    Objective,
    Concession,
}

stored_as! {
    Record: StoredRecord,
    Step: StoredStep,
    Deed: StoredDeed,
    Snapshot: StoredSnapshot,
    Fortune: StoredFigure,
    Health: StoredHealth,
    Hold: StoredHold,
    Progress: StoredProgress,
    Custody: StoredCustody,
    Duty: StoredDuty,
    Post: StoredPost,
    Outcome: StoredOutcome,
    Cause: StoredCause,
}
