use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use super::columns::{padding, widest};
use super::inputs::{HouseRules, OwnToys};
use crate::rules::Book;
use crate::scenario::{Origin, RuleKind, RuleValue, ScenarioError, StatLine, TroopCard, pick};
use crate::{games, lab};

/// Lists the book's figures and the ready-made toys, with their stats
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  tinwar troops army-guy\n  tinwar troops army-guy tank\n  tinwar troops ringmail --troops my-toys.toml --json"
)]
pub struct Troops {
    /// A game's id, such as toy-soldiers
    #[arg(value_parser = games::book)]
    game: &'static Book,
    /// One kind, to see each stat that it can be given and how it fares against the others
    kind: Option<String>,
    #[command(flatten)]
    own: OwnToys,
    #[command(flatten)]
    house: HouseRules,
    /// Prints JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listed<'a> {
    kind: &'a str,
    book: bool,
    origin: Origin,
    label: &'a str,
    like: Option<&'a str>,
    look: &'a str,
    weapon: &'a str,
    #[serde(flatten)]
    stats: BTreeMap<&'a str, &'a RuleValue>,
    beats: &'a [String],
    beaten_by: &'a [String],
    /// In the game's commonest figure. It is null for a toy of one's own, or one that they cannot beat.
    worth: Option<f64>,
}

impl Troops {
    pub fn run(self) -> Result<String> {
        let (rules, own) = (self.house.rules(self.game)?, self.own.toy_box(self.game)?.troop);
        let mut cards = self.game.troops(&rules, &own).map_err(ScenarioError::from)?;
        if let Some(typed) = &self.kind {
            let card =
                pick(typed, "kind of figure", cards.iter().map(|card| (&*card.choice.kind, card)));
            cards = vec![card.map_err(ScenarioError::new)?.clone()];
        }
        let prices = lab::shipped_prices(self.game);
        match (&self.kind, self.json) {
            (_, true) => {
                super::json(&cards.iter().map(|card| listed(card, &prices)).collect::<Vec<_>>())
            }
            (None, _) => Ok(cards
                .chunk_by(|a, b| a.origin == b.origin)
                .map(shelf)
                .collect::<Vec<_>>()
                .join("\n")),
            (Some(kind), _) => {
                let matchups =
                    self.game.matchups(&rules, &own, kind).map_err(ScenarioError::from)?;
                let fares = matchups.into_iter().map(|it| {
                    [it.kind, format!("{}. In return: {}.", it.attack.text, it.defence.text)]
                });
                let TroopCard { choice, summary, stats, .. } = &cards[0];
                Ok(format!(
                    "{}: {summary}\n\nStats\n{}\nAgainst\n{}",
                    choice.label,
                    table(stats.iter().map(stat)),
                    table(fares)
                ))
            }
        }
    }
}

fn listed<'a>(card: &'a TroopCard, prices: &BTreeMap<String, Option<f64>>) -> Listed<'a> {
    Listed {
        kind: &card.choice.kind,
        book: card.origin == Origin::Book,
        origin: card.origin,
        label: &card.choice.label,
        like: card.like.as_deref(),
        look: &card.choice.picture,
        weapon: &card.weapon.id,
        stats: card.stats.iter().map(|line| (line.key, &line.value)).collect(),
        beats: &card.beats,
        beaten_by: &card.beaten_by,
        worth: prices
            .get(&card.choice.kind)
            .copied()
            .flatten()
            .filter(|_| card.origin != Origin::Own),
    }
}

/// Some cards of one origin.
fn shelf(cards: &[TroopCard]) -> String {
    let heading = match cards[0].origin {
        Origin::Book => "The book's figures",
        Origin::ReadyMade => "Ready-made toys, which are Tinwar's and not the book's",
        Origin::Own => "Your toys",
    };
    let line = |card: &TroopCard| {
        let chief = card
            .stats
            .iter()
            .filter(|it| matches!(it.key, "move" | "range" | "dice" | "to_hit" | "cost"));
        let plain: Vec<_> =
            [&*card.weapon.label].into_iter().chain(chief.map(|it| &*it.text)).collect();
        [
            card.choice.kind.clone(),
            if card.origin == Origin::Book { plain.join(". ") + "." } else { card.summary.clone() },
        ]
    };
    format!("{heading}\n{}", table(cards.iter().map(line)))
}

fn stat(line: &StatLine) -> [String; 2] {
    let limits = match line.kind {
        RuleKind::Number { least, most, unit, .. } => {
            format!(" From {least} to {}.", format!("{most} {unit}").trim())
        }
        _ => String::new(),
    };
    [format!("{} = {}", line.key, line.value), format!("{}{limits}", line.help)]
}

fn table(rows: impl Iterator<Item = [String; 2]>) -> String {
    let rows: Vec<_> = rows.collect();
    let width = widest(rows.iter().map(|[name, _]| &**name));
    rows.iter().map(|[name, text]| format!("  {name}{}  {text}\n", padding(name, width))).collect()
}
