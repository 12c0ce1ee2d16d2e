//! Routes for "My toy box". Each change is to one toy or to some counts, so two screens cannot undo each other's.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::catalogue::ScenarioSource;
use super::lab::house_rules::RuleFile;
use super::lab::{Errand, jobs};
use super::{Answered, ApiHost, Reply, Request};
use crate::builder::trial_battle;
use crate::format::ToyBox;
use crate::games::{self, BOOKS};
use crate::lab::shipped_prices;
use crate::rules::Book;
use crate::scenario::{Fault, Matchup, Number, Rules, ScenarioError, TroopCard, TroopEntry};
use crate::session::{Entropy, Failure, Library};

#[derive(Serialize, TS)]
pub struct ToyBoxView {
    rulebook: &'static str,
    title: &'static str,
    /// Every kind: the book's, the ready-made toys, and then one's own.
    cards: Vec<TroopCard>,
    /// One's own toys, to send along wherever their kinds are named.
    troops: Vec<TroopEntry>,
    /// How many there are of each kind, for all sides together.
    owned: BTreeMap<String, Number>,
    /// Those, dealt out to two sides.
    shares: [BTreeMap<String, u16>; 2],
    /// What the book's figures and the ready-made toys are worth, in the commonest figure. Null is more than any number of them.
    prices: BTreeMap<String, Option<f64>>,
    /// Every picture that a toy may have.
    looks: Vec<&'static str>,
}

/// A toy as it would be if it were kept.
#[derive(Serialize, TS)]
pub struct ToyTrial {
    /// Without any stat that has stopped making sense for it.
    toy: TroopEntry,
    card: TroopCard,
    matchups: Vec<Matchup>,
}

#[derive(Serialize, TS)]
pub struct KeptToy {
    kind: String,
    toy_box: ToyBoxView,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct TrialBattle {
    kind: String,
    /// The second side has the toy, and not the first.
    #[serde(default)]
    against: bool,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct FairSplit {
    /// The percentage of the battles that the first side should win.
    target: f64,
}

/// In the query, since a kind such as ".." would not survive in a path.
#[derive(Deserialize)]
struct Which {
    kind: String,
}

pub fn list(host: &impl ApiHost, _: &Request) -> Answered {
    let views = BOOKS.iter().map(|book| view(stored(host.library(), book)?));
    Reply::json(&views.collect::<Result<Vec<_>, _>>()?)
}

pub fn show(host: &impl ApiHost, request: &Request) -> Answered {
    Reply::json(&view(stored(host.library(), book(request)?)?)?)
}

/// Sets the counts that it names.
pub fn count(host: &impl ApiHost, request: &Request) -> Answered {
    let counts: BTreeMap<String, Number> = request.json()?;
    let (toy_box, ()) = change(host, request, |toy_box| {
        toy_box.owned.extend(counts);
        Ok(())
    })?;
    Reply::json(&toy_box)
}

/// A new toy is counted as a unit of them, so that it is offered at once.
pub fn keep_toy(host: &impl ApiHost, request: &Request) -> Answered {
    let toy: TroopEntry = request.json()?;
    let (toy_box, kind) = change(host, request, |toy_box| {
        let (had, kind) = (toy_box.troop.len(), toy_box.put(toy)?);
        if toy_box.troop.len() > had {
            let count = card(toy_box, &kind)?.choice.unit.max(1);
            toy_box.owned.entry(kind.clone()).or_insert(Number(count.into()));
        }
        Ok(kind)
    })?;
    Reply::json(&KeptToy { kind, toy_box })
}

pub fn delete_toy(host: &impl ApiHost, request: &Request) -> Answered {
    let Which { kind } = request.query()?;
    let take_out = |toy_box: &mut ToyBox| {
        let stays = toy_box.take_out(&kind).then_some(()).ok_or_else(|| Failure::not_found("toy"));
        (0..toy_box.troop.len()).for_each(|place| drop_misfits(toy_box, place));
        stays
    };
    Reply::json(&change(host, request, take_out)?.0)
}

pub fn try_toy(host: &impl ApiHost, request: &Request) -> Answered {
    let (book, toy): (_, TroopEntry) = (book(request)?, request.json()?);
    let (mut toy_box, typed) = (stored(host.library(), book)?, toy.kind.clone());
    let kind = toy_box.put(toy)?;
    let place = toy_box.troop.iter().position(|toy| toy.is_called(&kind)).unwrap_or_default();
    drop_misfits(&mut toy_box, place);
    let (card, matchups) =
        (card(&toy_box, &kind)?, book.matchups(&Rules::new(), &toy_box.troop, &kind)?);
    Reply::json(&ToyTrial {
        toy: TroopEntry { kind: typed, ..toy_box.troop.swap_remove(place) },
        card,
        matchups,
    })
}

/// A small scenario in which one side has a toy.
pub fn battle(host: &impl ApiHost, request: &Request) -> Answered {
    let (book, TrialBattle { kind, against }) = (book(request)?, request.json()?);
    let toy_box = stored(host.library(), book)?;
    let toy = card(&toy_box, &kind)?.choice;
    let file = trial_battle(book, &toy, toy_box.troop, against, host.entropy().seed())?;
    Reply::json(&ScenarioSource::File { name: file.name.clone(), text: file.to_toml() })
}

pub fn price(host: &impl ApiHost, request: &Request) -> Answered {
    let (toy_box, Which { kind }) = (stored(host.library(), book(request)?)?, request.query()?);
    jobs::begin(host, &Errand::Price { toy_box: toy_box.to_toml(), kind })
}

pub fn make_fair(host: &impl ApiHost, request: &Request) -> Answered {
    let (toy_box, FairSplit { target }) =
        (stored(host.library(), book(request)?)?, request.json()?);
    let seed = host.entropy().seed() as u32;
    jobs::begin(host, &Errand::Fair { toy_box: toy_box.to_toml(), target, seed })
}

pub fn download(host: &impl ApiHost, request: &Request) -> Answered {
    Ok(Reply::of(Reply::TEXT, stored(host.library(), book(request)?)?.to_toml()))
}

/// Adds a file's toys to the box of the game that it names.
pub fn upload(host: &impl ApiHost, request: &Request) -> Answered {
    let RuleFile { name, text } = request.json()?;
    let toys = ToyBox::read(&name, &text)?;
    Reply::json(&view(host.alone(|| add(host.library(), toys))?.0)?)
}

/// Gives the box as it is afterwards, and whether that is any different.
pub fn add(library: &impl Library, toys: ToyBox) -> Result<(ToyBox, bool), Failure> {
    let before = stored(library, toys.book()?)?;
    let after = before.clone().joined(toys)?;
    library.keep_toy_box(&after.rulebook, &after.to_toml())?;
    let is_changed = after != before;
    Ok((after, is_changed))
}

fn book(request: &Request) -> Result<&'static Book, Failure> {
    games::book(request.name()).map_err(|_| Failure::not_found("game"))
}

fn stored(library: &impl Library, book: &Book) -> Result<ToyBox, Failure> {
    let text = library.toy_boxes()?.remove(book.id);
    Ok(text.map_or(Ok(ToyBox::empty(book)), |text| ToyBox::read("your toy box", &text))?)
}

fn change<T>(
    host: &impl ApiHost,
    request: &Request,
    edit: impl FnOnce(&mut ToyBox) -> Result<T, Failure>,
) -> Result<(ToyBoxView, T), Failure> {
    host.alone(|| {
        let mut toy_box = stored(host.library(), book(request)?)?;
        let result = edit(&mut toy_box)?;
        let toy_box = toy_box.checked()?;
        host.library().keep_toy_box(&toy_box.rulebook, &toy_box.to_toml())?;
        Ok((view(toy_box)?, result))
    })
}

fn card(toy_box: &ToyBox, kind: &str) -> Result<TroopCard, Failure> {
    let card = toy_box.cards()?.into_iter().find(|card| card.choice.kind == kind);
    card.ok_or_else(|| Failure::not_found("toy"))
}

/// A new weapon may leave a toy with stats that it cannot have.
fn drop_misfits(toy_box: &mut ToyBox, place: usize) {
    while let Err(fault) = toy_box.cards()
        && fault.is_within("troop", place)
        && toy_box.troop[place].stats.remove(fault.field()).is_some()
    {}
}

fn view(toy_box: ToyBox) -> Result<ToyBoxView, Failure> {
    let (book, cards, shares) = (toy_box.book()?, toy_box.cards()?, toy_box.shares());
    let ToyBox { troop: troops, owned, .. } = toy_box;
    Ok(ToyBoxView {
        rulebook: book.id,
        title: book.title,
        cards,
        troops,
        owned,
        shares,
        prices: shipped_prices(book),
        looks: (book.looks)(),
    })
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        ScenarioError::from(fault).into()
    }
}
