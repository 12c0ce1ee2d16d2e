//! Routes for "my scenarios".

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::Serialize;
use ts_rs::TS;
use uuid::Uuid;

use crate::games;
use crate::host::catalogue::ScenarioCard;
use crate::host::failure::Body;
use crate::host::store::StoredScenario;
use crate::host::{Failure, Server, off_thread};
use crate::scenario::ScenarioFile;

const MOST_SCENARIOS: u32 = 100;

#[derive(Serialize, TS)]
pub struct MyScenario {
    id: String,
    name: String,
    /// Its TOML, which is played as a file is.
    text: String,
    /// Null if the rules no longer allow it, and then `problem` says why.
    card: Option<ScenarioCard>,
    /// As the builder opens it. One that a stricter check now refuses still opens, to be mended.
    file: Option<ScenarioFile>,
    problem: Option<String>,
}

impl From<StoredScenario> for MyScenario {
    fn from(StoredScenario { id, name, text }: StoredScenario) -> Self {
        let (setup, problem) = match games::read(&name, &text) {
            Ok(setup) => (Some(setup), None),
            Err(why) => (None, Some(why.to_string())),
        };
        let as_stored = setup.clone().or_else(|| games::read_stored(&name, &text).ok());
        let file = as_stored.and_then(|setup| super::editable(&text, &setup).ok());
        let card = setup.map(|setup| ScenarioCard::of(Some(id.clone()), setup));
        Self { id, name, text, card, file, problem }
    }
}

pub async fn list(State(server): State<Arc<Server>>) -> Result<Json<Vec<MyScenario>>, Failure> {
    off_thread(move || Ok(Json(server.database.scenarios()?.into_iter().map(Into::into).collect())))
        .await
}

pub async fn add(
    server: State<Arc<Server>>,
    file: Body<ScenarioFile>,
) -> Result<Json<MyScenario>, Failure> {
    replace(server, Path(Uuid::new_v4().to_string()), file).await
}

/// One that was deleted while it was being worked on comes back.
pub async fn replace(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    Body(mut file): Body<ScenarioFile>,
) -> Result<Json<MyScenario>, Failure> {
    let id = Uuid::parse_str(&id).map_err(|_| Failure::not_found("scenario"))?.to_string();
    off_thread(move || {
        super::drop_stale_lesson(&mut file);
        let text = file.to_toml();
        let name = games::read("This scenario", &text)?.field.name.clone();
        let kept = StoredScenario { id, name, text };
        if !server.database.keep_scenario(&kept, MOST_SCENARIOS)? {
            return Err(Failure::bad_request(format!(
                "Tinwar keeps at most {MOST_SCENARIOS} of your scenarios. Delete one first."
            )));
        }
        Ok(Json(kept.into()))
    })
    .await
}

pub async fn delete(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
) -> Result<StatusCode, Failure> {
    off_thread(move || {
        let existed = server.database.delete_scenario(&id)?;
        existed.then_some(StatusCode::NO_CONTENT).ok_or_else(|| Failure::not_found("scenario"))
    })
    .await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_that_was_saved_before_its_zone_was_checked_opens_in_the_builder() {
        let text = include_str!("../../../tests/data/tables/zone-too-small.toml").into();
        let mine = MyScenario::from(StoredScenario { id: "1".into(), name: "Mine".into(), text });
        assert!(mine.card.is_none() && mine.problem.unwrap().contains("no room for Squad"));
        assert_eq!(mine.file.unwrap().side[0].zone.as_ref().unwrap().len(), 4);
    }
}
