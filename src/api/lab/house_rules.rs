//! Routes for the named sets of house rules.

use serde::Deserialize;
use ts_rs::TS;

use crate::api::{Answered, ApiHost, Reply, Request};
use crate::format::RuleSet;
use crate::scenario::ScenarioError;
use crate::session::{Failure, Library};

const MOST_SETS: usize = 200;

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
    pub name: String,
    pub text: String,
}

pub fn list(host: &impl ApiHost, _: &Request) -> Answered {
    Reply::json(&host.library().rule_sets()?)
}

pub fn keep(host: &impl ApiHost, request: &Request) -> Answered {
    store(host, checked(request)?, Namesake::Replaced)
}

pub fn add(host: &impl ApiHost, request: &Request) -> Answered {
    store(host, checked(request)?, Namesake::Kept)
}

pub fn upload(host: &impl ApiHost, request: &Request) -> Answered {
    let RuleFile { name, text } = request.json()?;
    store(host, RuleSet::read(&name, &text)?, Namesake::Kept)
}

pub fn download(host: &impl ApiHost, request: &Request) -> Answered {
    let Which { rulebook, name } = request.query()?;
    let sets = host.library().rule_sets()?;
    let set = sets.iter().find(|set| set.rulebook == rulebook && set.name == name);
    Ok(Reply::of(Reply::TEXT, set.ok_or_else(missing)?.to_toml()))
}

pub fn delete(host: &impl ApiHost, request: &Request) -> Answered {
    let Which { rulebook, name } = request.query()?;
    let existed = host.library().delete_rule_set(&rulebook, &name)?;
    existed.then_some(Reply::DONE).ok_or_else(missing)
}

fn checked(request: &Request) -> Result<RuleSet, Failure> {
    Ok(request.json::<RuleSet>()?.checked().map_err(ScenarioError::from)?)
}

fn store(host: &impl ApiHost, set: RuleSet, namesake: Namesake) -> Answered {
    host.alone(|| {
        let sets = host.library().rule_sets()?;
        let set = if namesake == Namesake::Kept { set.beside(&sets) } else { set };
        let is_other = |kept: &&RuleSet| kept.rulebook != set.rulebook || kept.name != set.name;
        if sets.iter().filter(is_other).count() >= MOST_SETS {
            return Err(Failure::bad_request(format!(
                "Tinwar keeps at most {MOST_SETS} sets of house rules. Delete one first."
            )));
        }
        host.library().keep_rule_set(&set)?;
        Reply::json(&set)
    })
}

fn missing() -> Failure {
    Failure::not_found("set of house rules")
}
