//! Routes for "my scenarios".

use serde::Serialize;
use ts_rs::TS;
use uuid::Uuid;

use crate::api::catalogue::ScenarioCard;
use crate::api::{Answered, ApiHost, Reply, Request};
use crate::games;
use crate::scenario::ScenarioFile;
use crate::session::{Entropy, Failure, Library, StoredScenario, disclosed_record, open_record};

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

pub fn list(host: &impl ApiHost, _: &Request) -> Answered {
    Reply::json(&host.library().scenarios()?.into_iter().map(MyScenario::from).collect::<Vec<_>>())
}

pub fn add(host: &impl ApiHost, request: &Request) -> Answered {
    keep(host, &host.entropy().token(), request.json()?)
}

/// A game as it stands. Its seats are told, since the scenario has any secrets.
pub fn add_position(host: &impl ApiHost, request: &Request) -> Answered {
    let file = open_record(host.store(), request.name())?.resume()?.position()?;
    disclosed_record(host, request.name())?;
    keep(host, &host.entropy().token(), file)
}

/// One that was deleted while it was being worked on comes back.
pub fn replace(host: &impl ApiHost, request: &Request) -> Answered {
    keep(host, request.name(), request.json()?)
}

pub fn delete(host: &impl ApiHost, request: &Request) -> Answered {
    let existed = host.library().delete_scenario(request.name())?;
    existed.then_some(Reply::DONE).ok_or_else(|| Failure::not_found("scenario"))
}

fn keep(host: &impl ApiHost, id: &str, mut file: ScenarioFile) -> Answered {
    let id = scenario_id(id)?;
    super::drop_stale_lesson(&mut file);
    let text = file.to_toml();
    let name = games::read("This scenario", &text)?.field.name.clone();
    let kept = StoredScenario { id, name, text };
    if !host.library().keep_scenario(&kept, MOST_SCENARIOS)? {
        return Err(Failure::bad_request(format!(
            "Tinwar keeps at most {MOST_SCENARIOS} of your scenarios. Delete one first."
        )));
    }
    Reply::json(&MyScenario::from(kept))
}

/// A UUID in any spelling, such as a token, as the store spells it.
pub fn scenario_id(uuid: &str) -> Result<String, Failure> {
    Ok(Uuid::parse_str(uuid).map_err(|_| Failure::not_found("scenario"))?.to_string())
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
