//! Routes for the table builder. The page holds the scenario, and sends all of it each time.

pub mod mine;
mod palette;
pub mod sight;

use serde::Serialize;
use ts_rs::TS;

use self::palette::Palette;
use super::catalogue::{ScenarioCard, ScenarioSource};
use super::{Answered, ApiHost, Reply, Request};
use crate::builder::TableRequest;
use crate::games::{self, BOOKS};
use crate::rules::{Book, Setup};
use crate::scenario::{BuilderMenu, Problem, ScenarioError, ScenarioFile, as_meant, salvage};
use crate::session::Failure;

/// All that the builder needs to know of a game.
#[derive(Serialize, TS)]
pub struct BuilderGame {
    id: &'static str,
    title: &'static str,
    #[serde(rename = "kit")]
    builder_menu: BuilderMenu,
    palette: Palette,
    /// The usual toys on a bare table, and how that looks.
    bare: ScenarioFile,
    card: ScenarioCard,
}

#[derive(Serialize, TS)]
pub struct Inspection {
    problems: Vec<Problem>,
    /// The table without what is at fault, if that leaves one that could be played.
    card: Option<ScenarioCard>,
    /// The scenario as it was sent, in TOML.
    text: String,
    /// Its lesson does not fit the table, and is left out.
    drops_lesson: bool,
}

pub fn games(_: &impl ApiHost, _: &Request) -> Answered {
    let game = |book: &'static Book| -> Result<_, Failure> {
        let (builder_menu, bare) = ((book.builder_menu)(), TableRequest::default().build(book)?);
        let setup = (book.set_up)(book, bare.clone()).map_err(ScenarioError::from)?;
        let (palette, card) = (Palette::of(&builder_menu), ScenarioCard::of(None, setup));
        Ok(BuilderGame { id: book.id, title: book.title, builder_menu, palette, bare, card })
    };
    Reply::json(&BOOKS.iter().map(game).collect::<Result<Vec<_>, _>>()?)
}

pub fn new(_: &impl ApiHost, request: &Request) -> Answered {
    let table: TableRequest = request.json()?;
    let book = games::book(request.name()).map_err(|_| Failure::not_found("game"))?;
    Reply::json(&table.build(book)?)
}

pub fn open(_: &impl ApiHost, request: &Request) -> Answered {
    let source: ScenarioSource = request.json()?;
    Reply::json(&editable(source.text()?, &source.read()?)?)
}

/// A sound scenario as its file has it, but with every word spelled as the builder's lists spell it.
fn editable(text: &str, setup: &Setup) -> Result<ScenarioFile, ScenarioError> {
    let mut file = ScenarioFile::parse("", &as_meant(text))?;
    for (key, value) in &mut file.rules {
        value.clone_from(&setup.file.rules[key]);
    }
    file.spell_plainly();
    Ok(file)
}

pub fn check(_: &impl ApiHost, request: &Request) -> Answered {
    let mut file: ScenarioFile = request.json()?;
    let (drops_lesson, text) = (drop_stale_lesson(&mut file), file.to_toml());
    // The file's own limits, and its format's number.
    ScenarioFile::parse(&file.name, &text)?;
    let (problems, setup) = sound_part(file)?;
    let card = setup.map(|it| ScenarioCard::of(None, it));
    Reply::json(&Inspection { problems, card, text, drops_lesson })
}

/// A lesson names units and places, and the builder cannot mend it once they have changed.
fn drop_stale_lesson(file: &mut ScenarioFile) -> bool {
    let is_stale = !file.lesson.is_empty() && games::read("", &file.to_toml()).is_err();
    if is_stale {
        file.lesson.clear();
    }
    is_stale
}

fn sound_part(file: ScenarioFile) -> Result<(Vec<Problem>, Option<Setup>), Failure> {
    let book = games::book(&file.rulebook).map_err(ScenarioError::new)?;
    Ok(salvage(file, &(book.builder_menu)(), |file| (book.set_up)(book, file)))
}
