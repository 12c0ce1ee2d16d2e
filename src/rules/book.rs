//! A rulebook on the shelf, and a scenario set up under it.

use std::sync::Arc;

use super::battle::{Played, Prepared};
use super::umpire::{RealDice, RealTable, Umpire};
use super::{Battle, Rulebook, Scene, Snapshot, StatsOf, Tactics, Unplayable, plot, toys};
use crate::chance::Seeded;
use crate::handout::Handout;
use crate::odds::Question;
use crate::scenario::{
    Armies, Battlefield, BuilderMenu, Fault, Layout, Lesson, Matchup, Number, OptionReader, Play,
    Rule, RuleValue, Rules, ScenarioError, ScenarioFile, Sight, ToyRules, TroopCard, TroopEntry,
};
use crate::table::Point;

const GOAL_RULES: &str = include_str!("../../docs/rules/shared/goals.md");

/// A rulebook of any type.
pub struct Book {
    pub id: &'static str,
    pub title: &'static str,
    /// Each id with the text of its file.
    pub scenarios: &'static [(&'static str, &'static str)],
    pub questions: &'static [Question],
    pub ready_made: fn() -> &'static [TroopEntry],
    /// Every picture that a toy may have, from any game.
    pub looks: fn() -> Vec<&'static str>,
    /// Every option, with the values that these rules put in force.
    pub rules: fn(&Rules) -> Result<Vec<Rule>, Fault>,
    pub set_up: fn(&'static Book, ScenarioFile) -> Result<Setup, Fault>,
    pub builder_menu: fn() -> BuilderMenu,
    pub sight: fn(&ScenarioFile) -> Result<Eye, Fault>,
    page: &'static str,
    cards: Describe<Vec<TroopCard>>,
    matchups: Compare,
}

type Compare = fn(&Book, &Rules, &[TroopEntry], &str) -> Result<Vec<Matchup>, Fault>;
type Describe<T> = fn(&Book, &Rules, &[TroopEntry]) -> Result<T, Fault>;

/// Looks from one point of a table to another.
type Eye = Box<dyn Fn(Point, Point) -> Sight>;

impl Book {
    pub const fn of<R: Umpire + Tactics>(
        looks: fn() -> Vec<&'static str>,
        scenarios: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self {
            id: R::ID,
            title: R::TITLE,
            scenarios,
            questions: R::QUESTIONS,
            ready_made: StatsOf::<R>::ready_made,
            looks,
            rules: |given| OptionReader::read_with(given, R::options).map(|(_, rules)| rules),
            set_up: Setup::under::<R>,
            builder_menu: R::builder_menu,
            sight: |file| {
                let rules = prepared::<R>(file)?;
                Ok(Box::new(move |from, to| rules.sight(from, to)))
            },
            page: R::PAGE,
            cards: toys::cards::<R>,
            matchups: toys::matchups::<R>,
        }
    }

    /// The book's figures, the ready-made toys and then someone's own, under some house rules.
    pub fn troops(&self, rules: &Rules, own: &[TroopEntry]) -> Result<Vec<TroopCard>, Fault> {
        (self.cards)(self, rules, own)
    }

    /// How one of those fares against each of them.
    pub fn matchups(
        &self,
        rules: &Rules,
        own: &[TroopEntry],
        kind: &str,
    ) -> Result<Vec<Matchup>, Fault> {
        (self.matchups)(self, rules, own, kind)
    }

    /// The rules in Markdown, followed by a table of every option with its default, and the rules for goals.
    pub fn page(&self, given: &Rules) -> Result<String, ScenarioError> {
        let row = |rule: &Rule| {
            let changed = if rule.value == rule.default {
                String::new()
            } else {
                format!(" (now `{}`)", rule.value)
            };
            format!(
                "| `{}` | `{}`{changed} | {} | {} |\n",
                rule.key, rule.default, rule.rule, rule.label
            )
        };
        let rows: String = (self.rules)(given)?.iter().map(row).collect();
        Ok(format!(
            "{}\n| Option | Default | Rule | Meaning |\n|---|---|---|---|\n{rows}\n{GOAL_RULES}",
            self.page
        ))
    }
}

/// A game's rules for a file, without the checks that only a battle needs.
pub fn prepared<R: Rulebook>(file: &ScenarioFile) -> Result<R, Fault> {
    let mut file = file.clone();
    file.carry(StatsOf::<R>::ready_made());
    let (layout, (options, _)) =
        (Layout::check(&file)?, OptionReader::read_with(&file.rules, R::options)?);
    R::prepare(layout, Armies::check(&file, &options)?, options)
}

/// A scenario that its rulebook has checked and prepared. Cheap to clone.
#[derive(Clone)]
pub struct Setup {
    pub book: &'static Book,
    pub field: Arc<Battlefield>,
    pub rules: Arc<[Rule]>,
    /// With every option spelled out, so that a later change of default cannot alter it.
    pub file: Arc<ScenarioFile>,
    pub lesson: Arc<Lesson>,
    /// A stored game has options that today's rules do not, and can only be watched. This names them.
    pub outdated: Option<String>,
    prepared: Arc<dyn Prepared>,
}

impl Setup {
    fn under<R: Umpire + Tactics>(
        book: &'static Book,
        mut file: ScenarioFile,
    ) -> Result<Self, Fault> {
        if !file.has_begun {
            file.settle_names();
        }
        for &(key, value) in R::FORMERLY.iter().filter(|_| file.has_begun) {
            file.rules.entry(key.into()).or_insert_with(|| RuleValue::Word(value.into()));
        }
        file.carry(StatsOf::<R>::ready_made());
        let layout = Layout::check(&file)?;
        let (options, rules) = OptionReader::read_with(&file.rules, R::options)?;
        file.rules = rules.iter().map(|rule| (rule.key.into(), rule.value.clone())).collect();
        file.turn_limit = Some(Number(layout.turn_limit.into()));
        let mut lesson = Lesson::check(&file, &layout)?;
        let prepared = R::prepare(layout, Armies::check(&file, &options)?, options)?;
        plot::check(&prepared)?;
        let mut field = prepared.field();
        for (side, usual) in field.sides.iter_mut().zip(R::builder_menu().side_names) {
            side.usual_name = usual;
        }
        plot::brief(&prepared, &mut field);
        if prepared.troops.all().any(|kind| !prepared.troops.is_in_book(kind)) {
            // A stored game's looks stand, even if the page has since lost one.
            TroopEntry::check_looks(
                if file.has_begun { &[] } else { &file.troop },
                &(book.looks)(),
            )?;
            field.toys = toys::notes(
                &prepared,
                &OptionReader::read_with(&file.rules, R::options)?.0,
                &field,
            );
        }
        let field = Arc::new(field);
        lesson.check_phases(&field.phases)?;
        let prepared: Arc<dyn Prepared> = match file.play {
            Play::Screen => Arc::new(prepared),
            Play::RealDice => Arc::new(RealDice(prepared.into())),
            Play::RealTable => Arc::new(RealTable { rules: prepared, field: Arc::clone(&field) }),
        };
        Ok(Self {
            book,
            field,
            rules: rules.into(),
            file: file.into(),
            lesson: lesson.into(),
            outdated: None,
            prepared,
        })
    }

    /// Every kind of figure that its units could be given.
    pub fn troops(&self) -> Vec<TroopCard> {
        self.book.troops(&self.file.rules, &self.file.troop).unwrap_or_default()
    }

    /// The same scenario with some alteration, checked afresh.
    pub fn altered(&self, alter: impl FnOnce(&mut ScenarioFile)) -> Result<Self, ScenarioError> {
        let mut file = ScenarioFile::clone(&self.file);
        alter(&mut file);
        file.has_begun = false;
        file.drop_lesson_unless_like(&self.file);
        Ok((self.book.set_up)(self.book, file)?)
    }

    pub fn with_rules(
        &self,
        rules: impl IntoIterator<Item = (String, RuleValue)>,
    ) -> Result<Self, ScenarioError> {
        self.altered(|file| file.rules.extend(rules))
    }

    /// ALL-7: a battle with no turn limit might never end, so only people may play it.
    pub fn check_for_computers(&self) -> Result<(), ScenarioError> {
        if self.field.play == Play::RealTable {
            return Err(ScenarioError::new(
                "play = \"real-table\" needs a person to move the toys. The computer can command a side there as bold, careful or sly, chosen as the battle is set up.",
            ));
        }
        if self.field.turn_limit == 0 {
            return Err(ScenarioError::new(
                "turn_limit = 0 is for people only: the computer could play itself for ever (ALL-7).",
            ));
        }
        Ok(())
    }

    pub fn handout(&self) -> Handout {
        self.prepared.handout(&self.field)
    }

    pub fn empty_scene(&self) -> Scene {
        Scene::empty(self.field.figures.len())
    }

    /// A battle that nobody watches, at its first prompt. Its opening was step 0.
    pub fn start_unwatched(&self, seed: u64) -> Box<dyn Battle> {
        self.start(&mut Seeded::new(seed, 0), None).0
    }

    pub(super) fn start(
        &self,
        chance: &mut dyn crate::chance::Chance,
        scene: Option<&mut Scene>,
    ) -> (Box<dyn Battle>, Played) {
        Arc::clone(&self.prepared).start(chance, scene)
    }

    pub fn resume(&self, snapshot: &Snapshot) -> Result<Box<dyn Battle>, Unplayable> {
        match &self.outdated {
            Some(options) => Err(Unplayable::Outdated(options.clone())),
            None => Arc::clone(&self.prepared).resume(snapshot),
        }
    }
}
