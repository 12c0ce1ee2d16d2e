//! A kind of figure described for people: its stats in plain words, and how it fares against others.

use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::ToPrimitive;
use serde::Serialize;
use strum::VariantArray;
use ts_rs::TS;

use super::{Scope, ToyRules, TroopEntry};
use crate::army::{Kind, Stat, Troops, UnitSort};
use crate::scenario::{
    Choice, Number, RuleKind, RuleValue, ToyChoice, Word, capitalised, folded, listed,
};
use crate::table::Measure;

#[derive(Clone, Debug, Serialize, TS)]
pub struct TroopCard {
    #[serde(flatten)]
    pub choice: ToyChoice,
    pub origin: Origin,
    /// The kind that it is made from, unless it is the book's.
    pub like: Option<String>,
    /// How it differs from the book's figure, in a line.
    pub summary: String,
    pub weapon: Choice,
    /// What it may have instead. It is empty if there is no choice.
    pub weapons: Vec<Choice>,
    /// Only those that mean something for it.
    pub stats: Vec<StatLine>,
    pub beats: Vec<String>,
    pub beaten_by: Vec<String>,
    #[serde(skip)]
    pub joins: UnitSort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "TroopOrigin")]
pub enum Origin {
    Book,
    /// It comes with Tinwar, and is not the book's.
    ReadyMade,
    Own,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct StatLine {
    pub key: &'static str,
    /// "How tough?"
    pub question: &'static str,
    pub kind: RuleKind,
    pub step: f64,
    pub value: RuleValue,
    /// "3 lives"
    pub text: String,
    /// It is not as the book's figure has it.
    pub is_changed: bool,
    pub help: &'static str,
    pub rule: &'static str,
}

/// A kind on the table that is not as the book has it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct TroopNote {
    pub label: String,
    pub picture: String,
    /// The units that have it, if it is only their rules that make it so.
    pub whose: Option<String>,
    pub summary: String,
    /// Its stats that are changed.
    pub stats: Vec<StatLine>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Duel {
    /// "2 dice, each needing 4"
    pub text: String,
    /// That it takes a life at least. Null if that depends on the table.
    pub chance: Option<f64>,
}

/// How one toy and another would fare at each other's hands.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Matchup {
    pub kind: String,
    pub label: String,
    pub picture: String,
    /// The one toy's attack on this other.
    pub attack: Duel,
    /// This other's attack on it.
    pub defence: Duel,
}

impl<S: ToyRules> Troops<S> {
    pub fn choice(&self, kind: Kind<S>) -> Choice {
        Choice { id: self[kind].word.clone().into(), label: self[kind].label.clone().into() }
    }
}

impl Duel {
    pub fn new(text: impl Into<String>, chance: &Ratio<BigUint>) -> Self {
        Self { text: text.into(), chance: chance.to_f64() }
    }

    pub fn harmless(why: &str) -> Self {
        Self { text: why.into(), chance: Some(0.0) }
    }

    pub fn unsure(how: &str) -> Self {
        Self { text: how.into(), chance: None }
    }

    /// The likelier, or else this one.
    pub fn or(self, other: Self) -> Self {
        if other.chance.unwrap_or(0.0) > self.chance.unwrap_or(0.0) { other } else { self }
    }
}

impl TroopCard {
    /// One for each named kind. `book` has the builder's choices of the book's figures, and `entries` made the rest.
    pub fn all<S: ToyRules>(
        troops: &Troops<S>,
        options: &S::Options,
        book: &[ToyChoice],
        entries: &[TroopEntry],
    ) -> Vec<Self> {
        let card = |kind: Kind<S>| {
            let (names, original) = (&troops[kind], &book[kind.original().place()]);
            let entry = kind.place().checked_sub(book.len()).map(|index| &entries[index]);
            let words = |test: &dyn Fn(&Kind<S>) -> bool| {
                troops.named().filter(test).map(|it| troops[it].word.clone()).collect()
            };
            let own_unit = |size| UnitSort { name: names.label.clone(), size };
            let joins = match &kind.book().joins {
                _ if names.is_alone => own_unit(Some(1)),
                joins if entry.is_some() && !S::MIXES_KINDS && original.unit > 0 => {
                    own_unit(joins.size)
                }
                joins => joins.clone(),
            };
            Self {
                choice: ToyChoice {
                    is_crewed: kind.book().crewed,
                    kind: names.word.clone(),
                    label: names.label.clone(),
                    picture: names.look.clone().unwrap_or_else(|| original.picture.clone()),
                    usual: if entry.is_some() { 0 } else { original.usual },
                    unit: if names.is_alone { 1 } else { original.unit },
                    formations: original.formations.clone(),
                },
                origin: match entry {
                    None => Origin::Book,
                    Some(entry) if S::ready_made().contains(entry) => Origin::ReadyMade,
                    Some(_) => Origin::Own,
                },
                like: entry.map(|entry| folded(&entry.like)),
                summary: summary(troops, options, kind, None),
                weapon: Choice::of(kind.weapon),
                weapons: S::weapons(kind).iter().copied().map(Choice::of).collect(),
                stats: stat_lines(options, kind, None).collect(),
                beats: words(&|other| kind.beats(other)),
                beaten_by: words(&|other| other.beats(&kind)),
                joins,
            }
        };
        troops.named().map(card).collect()
    }
}

impl TroopNote {
    pub fn of<S: ToyRules>(
        troops: &Troops<S>,
        options: &S::Options,
        kind: Kind<S>,
        picture: String,
        whose: Option<String>,
        ruler: Option<Measure>,
    ) -> Self {
        Self {
            label: troops[kind].label.clone(),
            picture,
            whose,
            summary: summary(troops, options, kind, ruler),
            stats: stat_lines(options, kind, ruler).filter(|line| line.is_changed).collect(),
        }
    }
}

fn stat_lines<S: ToyRules>(
    options: &S::Options,
    kind: Kind<S>,
    ruler: Option<Measure>,
) -> impl Iterator<Item = StatLine> {
    let measure = S::measure(options);
    Stat::VARIANTS.iter().filter_map(move |&stat| {
        let Scope { usual, limits: [least, most], help } = S::scope(options, kind, stat).ok()?;
        let value = stat.of(kind, measure).unwrap_or(usual);
        let unit = if stat.is_length() { measure.word() } else { "" };
        let (rule_kind, shown) = match stat.is_switch() {
            true => (RuleKind::Switch, RuleValue::Switch(value > 0.0)),
            false => (
                RuleKind::Number { least, most, whole: !stat.is_length(), unit },
                RuleValue::Number(Number(value)),
            ),
        };
        Some(StatLine {
            key: stat.word(),
            question: stat.question(),
            kind: rule_kind,
            step: stat.step(measure),
            value: shown,
            text: capitalised(&stat.text(value, measure, ruler.unwrap_or(measure))),
            is_changed: value != usual,
            help,
            rule: stat.rule(),
        })
    })
}

/// "Like the book's rifleman, but: moves 20 cm, 2 lives."
fn summary<S: ToyRules>(
    troops: &Troops<S>,
    options: &S::Options,
    kind: Kind<S>,
    ruler: Option<Measure>,
) -> String {
    if troops.is_in_book(kind) {
        return "As the book has it.".into();
    }
    let original = kind.original();
    let weapon =
        (kind.weapon != original.weapon).then(|| Choice::of(kind.weapon).label.into_owned());
    let stats =
        stat_lines(options, kind, ruler).filter(|line| line.is_changed).map(|line| line.text);
    let rivals = |lead: &str, test: &dyn Fn(&Kind<S>) -> bool| {
        let names = listed(troops.named().filter(test).map(|it| &troops[it].nouns[1]));
        (!names.is_empty()).then(|| format!("{lead} {names}"))
    };
    let rivals = [
        rivals("Beats", &|other| kind.beats(other)),
        rivals("Beaten by", &|other| other.beats(&kind)),
    ];
    let changes: Vec<_> =
        weapon.into_iter().chain(stats).chain(rivals.into_iter().flatten()).collect();
    let like = format!("the book's {}", troops[original].nouns[0]);
    match changes.as_slice() {
        [] => format!("Just like {like}."),
        _ => format!("{}. Otherwise like {like}.", changes.join(". ")),
    }
}
