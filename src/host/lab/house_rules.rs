//! Routes for the named sets of house rules.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use parking_lot::Mutex;
use serde::Deserialize;
use ts_rs::TS;

use crate::format::RuleSet;
use crate::host::failure::Body;
use crate::host::{Failure, Server, off_thread};
use crate::scenario::ScenarioError;

const MOST_SETS: usize = 200;

/// Held from the choice of a name until the set is stored under it.
static STORING: Mutex<()> = Mutex::new(());

/// What becomes of a stored set whose name a new one has.
#[derive(PartialEq)]
enum Namesake {
    Replaced,
    Kept,
}

/// In the query, since a name such as ".." would not survive in a path.
#[derive(Deserialize)]
pub struct Which {
    rulebook: String,
    name: String,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RuleFile {
    name: String,
    text: String,
}

pub async fn list(State(server): State<Arc<Server>>) -> Result<Json<Vec<RuleSet>>, Failure> {
    off_thread(move || Ok(Json(server.database.rule_sets()?))).await
}

pub async fn keep(
    State(server): State<Arc<Server>>,
    Body(set): Body<RuleSet>,
) -> Result<Json<RuleSet>, Failure> {
    let set = set.checked().map_err(ScenarioError::from)?;
    off_thread(move || store(&server, set, Namesake::Replaced)).await
}

pub async fn add(
    State(server): State<Arc<Server>>,
    Body(set): Body<RuleSet>,
) -> Result<Json<RuleSet>, Failure> {
    let set = set.checked().map_err(ScenarioError::from)?;
    off_thread(move || store(&server, set, Namesake::Kept)).await
}

pub async fn upload(
    State(server): State<Arc<Server>>,
    Body(file): Body<RuleFile>,
) -> Result<Json<RuleSet>, Failure> {
    off_thread(move || store(&server, RuleSet::read(&file.name, &file.text)?, Namesake::Kept)).await
}

pub async fn download(
    State(server): State<Arc<Server>>,
    which: Result<Query<Which>, QueryRejection>,
) -> Result<String, Failure> {
    let Which { rulebook, name } = named(which)?;
    off_thread(move || {
        let sets = server.database.rule_sets()?;
        let set = sets.iter().find(|set| set.rulebook == rulebook && set.name == name);
        set.map(RuleSet::to_toml).ok_or_else(missing)
    })
    .await
}

pub async fn delete(
    State(server): State<Arc<Server>>,
    which: Result<Query<Which>, QueryRejection>,
) -> Result<StatusCode, Failure> {
    let Which { rulebook, name } = named(which)?;
    off_thread(move || {
        let existed = server.database.delete_rule_set(&rulebook, &name)?;
        existed.then_some(StatusCode::NO_CONTENT).ok_or_else(missing)
    })
    .await
}

fn store(server: &Server, set: RuleSet, namesake: Namesake) -> Result<Json<RuleSet>, Failure> {
    let _alone = STORING.lock();
    let sets = server.database.rule_sets()?;
    let set = if namesake == Namesake::Kept { set.beside(&sets) } else { set };
    let is_other = |kept: &&RuleSet| kept.rulebook != set.rulebook || kept.name != set.name;
    if sets.iter().filter(is_other).count() >= MOST_SETS {
        return Err(Failure::bad_request(format!(
            "Tinwar keeps at most {MOST_SETS} sets of house rules. Delete one first."
        )));
    }
    server.database.keep_rule_set(&set)?;
    Ok(Json(set))
}

fn named(which: Result<Query<Which>, QueryRejection>) -> Result<Which, Failure> {
    which.map(|Query(which)| which).map_err(|why| Failure::bad_request(why.body_text()))
}

fn missing() -> Failure {
    Failure::not_found("set of house rules")
}
