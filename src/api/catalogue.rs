//! Routes for what there is to play: scenarios, commanders and rule pages.

use std::collections::BTreeMap;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};
use serde::{Deserialize, Serialize};
use strum::EnumMessage;
use ts_rs::TS;

use super::{Answered, ApiHost, Reply, Request};
use crate::bots::Bot;
use crate::campaign::Prospectus;
use crate::games;
use crate::joining::Joiner;
use crate::rules::{Record, Referee, Scene, Setup};
use crate::scenario::{
    Battlefield, Character, Choice, Rule, Rules, ScenarioError, ToyChoice, TroopCard, Word, folded,
};
use crate::session::Failure;
use crate::table::UnitId;

#[derive(Serialize, TS)]
pub struct Catalogue {
    /// The starter comes first.
    scenarios: Vec<ScenarioCard>,
    /// A guided first battle for each game. The learner commands the first side.
    lessons: Vec<ScenarioCard>,
    /// "person" first, then the default bot, then the other bots.
    commanders: Vec<Commander>,
    /// "person" first, and then the characters in which the computer commands real toys.
    real_table_commanders: Vec<Commander>,
    campaign: Prospectus,
}

#[derive(Serialize, TS)]
pub struct ScenarioCard {
    /// Null for a file that the user opened.
    id: Option<String>,
    field: Battlefield,
    opening: Scene,
    ranks: Vec<Rank>,
    /// Every kind of figure that a unit may hold: the book's, the ready-made toys, and the scenario's own.
    kinds: Vec<Choice>,
    rules: Vec<Rule>,
}

/// How many of one kind a unit has.
#[derive(Serialize, TS)]
struct Rank {
    unit: UnitId,
    kind: String,
    label: String,
    /// The kind of figure that stands for it.
    picture: String,
    count: usize,
    /// The count with the handicap on.
    helped: usize,
}

#[derive(Clone, Copy, Serialize, TS)]
struct Commander {
    id: &'static str,
    label: &'static str,
    detail: &'static str,
    /// He plays for the computer unless another is chosen.
    usual: bool,
}

#[derive(Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum ScenarioSource {
    BuiltIn { id: String },
    File { name: String, text: String },
}

impl ScenarioSource {
    pub fn read(&self) -> Result<Setup, ScenarioError> {
        match self {
            Self::BuiltIn { id } => games::built_in(id),
            Self::File { name, text } => games::read(name, text),
        }
    }

    pub fn text(&self) -> Result<&str, ScenarioError> {
        match self {
            Self::BuiltIn { id } => games::built_in_text(id),
            Self::File { text, .. } => Ok(text),
        }
    }
}

#[derive(Serialize, TS)]
pub struct RulePage {
    title: &'static str,
    /// Made from the project's own Markdown. Each rule has an element whose id is its number.
    html: String,
}

pub fn catalogue(_: &impl ApiHost, _: &Request) -> Answered {
    let built_in = |id: &str| card(ScenarioSource::BuiltIn { id: id.into() });
    let person = Commander {
        id: Record::PERSON,
        label: "A person",
        detail: "Someone at this screen, or at a device of their own.",
        usual: false,
    };
    let bots = Bot::LEVELS.into_iter().map(|bot| Commander {
        id: bot.word(),
        label: bot.get_message().unwrap_or_default(),
        detail: bot.get_documentation().unwrap_or_default(),
        usual: bot == Bot::default(),
    });
    let characters = Character::all().map(|character| Commander {
        id: character.word(),
        label: character.get_message().unwrap_or_default(),
        detail: character.get_documentation().unwrap_or_default(),
        usual: false,
    });
    Reply::json(&Catalogue {
        real_table_commanders: [person].into_iter().chain(characters).collect(),
        scenarios: games::built_in_ids().map(built_in).collect::<Result<_, _>>()?,
        lessons: games::lesson_ids().map(built_in).collect::<Result<_, _>>()?,
        commanders: [person].into_iter().chain(bots).collect(),
        campaign: Prospectus::new(),
    })
}

pub fn read_scenario(_: &impl ApiHost, request: &Request) -> Answered {
    Reply::json(&card(request.json()?)?)
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct JoinRequest {
    scenario: ScenarioSource,
    /// In order. Each may copy one of those before it.
    joiners: Vec<Joiner>,
}

#[derive(Serialize, TS)]
pub struct Joined {
    /// The scenario with its new sides, which is played as a file is.
    text: String,
    card: ScenarioCard,
}

pub fn add_sides(_: &impl ApiHost, request: &Request) -> Answered {
    let JoinRequest { scenario, joiners } = request.json()?;
    let setup = joiners.iter().try_fold(scenario.read()?, |setup, joiner| joiner.join(&setup))?;
    Reply::json(&Joined { text: setup.file.to_toml(), card: ScenarioCard::of(None, setup) })
}

fn card(source: ScenarioSource) -> Result<ScenarioCard, Failure> {
    let setup = source.read()?;
    let id = if let ScenarioSource::BuiltIn { id } = source { Some(id) } else { None };
    Ok(ScenarioCard::of(id, setup))
}

impl ScenarioCard {
    pub fn of(id: Option<String>, setup: Setup) -> Self {
        let troops = setup.troops();
        let choice = |card: &TroopCard| Choice {
            id: card.choice.kind.clone().into(),
            label: card.choice.label.clone().into(),
        };
        Self {
            id,
            field: Battlefield::clone(&setup.field),
            ranks: ranks(&setup, &troops),
            kinds: troops.iter().map(choice).collect(),
            rules: setup.rules.to_vec(),
            opening: Referee::start(setup, 0, Vec::new()).scene().clone(),
        }
    }
}

/// The handicap makes each unit of several half as big again, with more of its first kind.
fn ranks(setup: &Setup, troops: &[TroopCard]) -> Vec<Rank> {
    let mut ranks = Vec::new();
    for (unit, entry) in setup.file.side.iter().flat_map(|side| &side.unit).enumerate() {
        let counts: BTreeMap<_, _> =
            entry.figures.iter().map(|(typed, count)| (folded(typed), count.0 as usize)).collect();
        let mut extra = counts.values().sum::<usize>() / 2;
        for ToyChoice { kind, label, picture, .. } in troops.iter().map(|card| &card.choice) {
            if let Some(&count) = counts.get(kind).filter(|&&count| count > 0) {
                ranks.push(Rank {
                    unit: UnitId::at(unit),
                    kind: kind.clone(),
                    label: label.clone(),
                    picture: picture.clone(),
                    count,
                    helped: count + std::mem::take(&mut extra),
                });
            }
        }
    }
    ranks
}

pub fn rules(_: &impl ApiHost, request: &Request) -> Answered {
    let book = games::book(request.name()).map_err(|_| Failure::not_found("game"))?;
    Reply::json(&RulePage { title: book.title, html: render(&book.page(&Rules::new())?) })
}

/// Gives each bold rule number an id for the log to link to, and each bold "Ruling" a class.
fn render(markdown: &str) -> String {
    let mut events: Vec<_> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
    for at in 0..events.len() {
        if let Event::Start(Tag::Image { dest_url, .. }) = &mut events[at] {
            *dest_url = games::diagrams::embedded(dest_url).unwrap_or_default().into();
        }
        let [Event::Start(Tag::Strong), Event::Text(bold), Event::End(TagEnd::Strong), ..] =
            &events[at..]
        else {
            continue;
        };
        let first = bold.split(' ').next().unwrap_or_default();
        if first.split_once('-').is_some_and(|(_, number)| number.parse::<u8>().is_ok()) {
            events[at] = Event::InlineHtml(format!("<strong id=\"{first}\">").into());
        } else if first.starts_with("Ruling") {
            events[at] = Event::InlineHtml("<strong class=\"ruling\">".into());
        }
    }
    let mut page = String::new();
    html::push_html(&mut page, events.into_iter());
    page
}
