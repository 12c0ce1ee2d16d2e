//! The host's routes: listing, starting and deleting games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::catalogue::ScenarioSource;
use super::{Answered, ApiHost, Reply, Request};
use crate::rules::umpire::{enlist, form_units};
use crate::rules::{Record, Refusal, Setup};
use crate::scenario::{
    Advice, Character, Number, Play, Rules, ScenarioError, ScenarioFile, TroopEntry, UnitEntry,
    UnitInfo, Word, folded,
};
use crate::session::{self, Failure, Library, Listing, ListingKind, Seat};
use crate::table::{SideId, UnitId};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    scenario: ScenarioSource,
    /// By side: "person", or a bot's id. On a real table the computer's ids are its characters.
    commanders: Vec<String>,
    /// By side: those with the same number are allies. If it is empty, the scenario decides.
    #[serde(default)]
    teams: Vec<u8>,
    /// Sides that stay in the box. The other lists still count them.
    #[serde(default)]
    left_out: Vec<SideId>,
    #[serde(default)]
    counts: Vec<Count>,
    #[serde(default)]
    rules: Rules,
    turn_limit: Option<u32>,
    #[serde(default)]
    #[ts(optional)]
    play: Option<Play>,
    /// On a real table: what distances are told in.
    #[serde(default)]
    #[ts(optional)]
    ruler: Option<String>,
    /// By side: how many toys of each kind it has. They are formed into units, in place of its own.
    #[serde(default)]
    #[ts(as = "Option<Vec<Option<Toys>>>", optional)]
    toys: Vec<Option<Toys>>,
    /// Toys of one's own that `counts` and `toys` may name. The game carries the ones that it uses.
    #[serde(default)]
    #[ts(as = "Option<Vec<TroopEntry>>", optional)]
    troops: Vec<TroopEntry>,
}

type Toys = BTreeMap<String, u16>;

impl NewGame {
    /// Of the sides that take part.
    pub fn named_commanders(&self) -> Vec<String> {
        self.taking_part(self.commanders.clone())
    }

    /// As a record has them. On a real table a person moves the computer's toys.
    fn commanders(&self, setup: &Setup) -> Vec<String> {
        let mut commanders = self.named_commanders();
        for (commander, side) in commanders.iter_mut().zip(&setup.field.sides) {
            if side.computer.is_some() {
                *commander = Record::PERSON.into();
            }
        }
        commanders
    }

    /// A list by side, without the sides that are left out.
    fn taking_part<T>(&self, by_side: Vec<T>) -> Vec<T> {
        let is_in = |side: usize| self.left_out.iter().all(|out| out.index() != side);
        by_side
            .into_iter()
            .enumerate()
            .filter(|&(side, _)| is_in(side))
            .map(|(_, item)| item)
            .collect()
    }
}

/// Changes how many of one kind a unit has.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
struct Count {
    unit: UnitId,
    kind: String,
    count: u32,
}

/// Names a seat that is to have a new link.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Renewal {
    sides: Vec<SideId>,
}

#[derive(Serialize, TS)]
pub struct GameCard {
    id: String,
    name: String,
    game: String,
    sides: Vec<GameSide>,
    turn: u32,
    result: Option<String>,
    /// Seconds since 1970.
    updated: f64,
    /// The campaign that it is a battle of.
    campaign: Option<String>,
    /// One for each side that a person commands, then any umpire's, and last the watchers'.
    seats: Vec<Seat>,
    shelf: ListingKind,
}

#[derive(Serialize, TS)]
struct GameSide {
    name: String,
    commander: String,
    /// The first side of its team, which may be itself.
    team: SideId,
}

/// What the armies of a game would cost, and where it would depart from the book.
#[derive(Serialize, TS)]
pub struct Appraisal {
    /// For each side that takes part.
    points: Vec<Option<u32>>,
    advice: Vec<Advice>,
    /// Those of every side, as they would be formed.
    units: Vec<UnitInfo>,
}

impl From<Listing> for GameCard {
    fn from(listing: Listing) -> Self {
        let Listing {
            id,
            name,
            game,
            sides,
            teams,
            commanders,
            turn,
            result,
            updated,
            campaign,
            seats,
            kind,
        } = listing;
        let sides = sides.into_iter().zip(commanders).zip(teams);
        let sides = sides.map(|((name, commander), team)| GameSide { name, commander, team });
        Self {
            id,
            name,
            game,
            sides: sides.collect(),
            turn,
            result,
            updated,
            campaign,
            seats,
            shelf: kind,
        }
    }
}

pub fn list(host: &impl ApiHost, _: &Request) -> Answered {
    let listings = host.library().listings(None)?;
    Reply::json(&listings.into_iter().map(GameCard::from).collect::<Vec<_>>())
}

pub fn show(host: &impl ApiHost, request: &Request) -> Answered {
    card(host, request.name())
}

pub fn create(host: &impl ApiHost, request: &Request) -> Answered {
    let new: NewGame = request.json()?;
    let setup = set_up(&new)?;
    let commanders = new.commanders(&setup);
    let id = session::start_game(host.store(), host.entropy(), setup, &commanders)?;
    open_new(host, &id)
}

pub fn appraise(_: &impl ApiHost, request: &Request) -> Answered {
    let field = set_up(&request.json()?)?.field;
    let points = field.sides.iter().map(|side| side.points).collect();
    Reply::json(&Appraisal { points, advice: field.advice.clone(), units: field.units.clone() })
}

/// The same scenario, rules and players, with fresh dice.
pub fn rematch(host: &impl ApiHost, request: &Request) -> Answered {
    let id = host.with_game(request.name(), |game| game.rematch(host.store(), host.entropy()))?;
    open_new(host, &id)
}

pub fn hand_over(host: &impl ApiHost, request: &Request) -> Answered {
    let handover = request.json()?;
    host.with_game(request.name(), |game| game.hand_over(host.store(), host.entropy(), &handover))?;
    Ok(Reply::DONE)
}

pub fn renew(host: &impl ApiHost, request: &Request) -> Answered {
    let Renewal { sides } = request.json()?;
    host.with_game(request.name(), |game| game.renew(host.store(), host.entropy(), &sides))?;
    Ok(Reply::DONE)
}

pub fn delete(host: &impl ApiHost, request: &Request) -> Answered {
    let id = request.name();
    if listing(host, id)?.campaign.is_some() {
        let text = "This battle is part of a campaign, and is deleted with it.";
        return Err(Refusal::new("in-campaign", text).into());
    }
    let existed = host.library().delete_game(id)?;
    host.close_game(id);
    existed.then_some(Reply::DONE).ok_or_else(|| Failure::not_found("game"))
}

/// Opens a game that has just been stored, since the computer may have the first word.
pub fn open_new(host: &impl ApiHost, id: &str) -> Answered {
    host.with_game(id, |_| Ok(()))?;
    card(host, id)
}

pub fn card(host: &impl ApiHost, id: &str) -> Answered {
    Reply::json(&GameCard::from(listing(host, id)?))
}

fn listing(host: &impl ApiHost, id: &str) -> Result<Listing, Failure> {
    host.library().listings(Some(id))?.pop().ok_or_else(|| Failure::not_found("game"))
}

pub fn set_up(new: &NewGame) -> Result<Setup, Failure> {
    let setup = new.scenario.read()?;
    if let Some(stray) =
        new.counts.iter().find(|count| count.unit.index() >= setup.field.units.len())
    {
        return Err(Failure::bad_request(format!("This scenario has no unit {}.", stray.unit.0)));
    }
    if !new.teams.is_empty() && new.teams.len() != setup.field.sides.len() {
        return Err(Failure::bad_request("Name a team for every side, or for none."));
    }
    // Describing every kind is slow, and most games bring no toys.
    let kinds = if new.toys.is_empty() && new.troops.is_empty() {
        Vec::new()
    } else {
        let troops = TroopEntry::with_all_of(&setup.file.troop, &new.troops);
        setup.book.troops(&setup.file.rules, &troops).map_err(ScenarioError::from)?
    };
    let armies = new.toys.iter().map(|toys| toys.as_ref().map(|toys| form_units(&kinds, toys)));
    let armies = armies
        .map(Option::transpose)
        .collect::<Result<Vec<_>, _>>()
        .map_err(Failure::bad_request)?;
    let mut file = ScenarioFile::clone(&setup.file);
    file.play = new.play.unwrap_or(file.play);
    if file.play == Play::RealTable {
        file.ruler = new.ruler.clone().or(file.ruler.take());
        for (side, commander) in file.side.iter_mut().zip(&new.commanders) {
            side.computer = Character::read(commander, "").ok().map(|it| it.word().into());
        }
    }
    file.rules.extend(new.rules.clone());
    file.turn_limit = new.turn_limit.map(|turns| Number(turns.into())).or(file.turn_limit);
    let mut units: Vec<_> = file.side.iter_mut().flat_map(|side| &mut side.unit).collect();
    for Count { unit, kind, count } in &new.counts {
        let figures = &mut units[unit.index()].figures;
        figures.retain(|typed, _| folded(typed) != folded(kind));
        figures.insert(kind.clone(), Number((*count).into()));
    }
    for (side, army) in armies.into_iter().enumerate().take(file.side.len()) {
        if let Some(army) = army {
            enlist(&mut file, side, army).map_err(Failure::bad_request)?;
        }
    }
    for side in &mut file.side {
        // A side with nobody at all keeps its units, and is refused for having no figures.
        if !side.unit.iter().all(UnitEntry::is_empty) {
            side.unit.retain(|unit| !unit.is_empty());
        }
    }
    for (side, &team) in file.side.iter_mut().zip(&new.teams) {
        side.team = Some(team.into());
    }
    file.without_loose_ends(|file| file.side = new.taking_part(std::mem::take(&mut file.side)));
    file.carry(&new.troops);
    Ok(setup.altered(|it| *it = file)?)
}
