//! A scenario's lesson: what a learner is told to do in each phase, and what his enemy does.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::file::{Number, Pair, ScenarioFile};
use super::ruler::Ruler;
use super::{Fault, Key, Layout, Word, pick};
use crate::table::{Point, UnitId};

/// Each may cost a preview whenever a player is prompted.
const MOST_STEPS: usize = 100;
const MOST_IDEAS: usize = 8;
const MOST_IDEA_LETTERS: usize = 40;
/// The coach's card holds this many on a phone.
const MOST_LINE_LETTERS: usize = 120;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[lesson]] section")]
pub struct StepEntry {
    turn: Option<Number>,
    phase: String,
    idea: Option<String>,
    say: Option<String>,
    unit: Option<String>,
    at: Option<Pair>,
    target: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    settings: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    finish: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    if_fallen: Vec<String>,
    if_shown: Option<String>,
    unless_shown: Option<String>,
    star: Option<String>,
}

/// Most scenarios have an empty one.
#[derive(Debug, Default)]
pub struct Lesson {
    /// What it teaches, in order.
    pub ideas: Vec<String>,
    pub steps: Vec<Step>,
}

#[derive(Debug)]
pub struct Step {
    /// None is any turn.
    pub turn: Option<u32>,
    pub phase: String,
    /// A place in the lesson's ideas.
    pub idea: usize,
    /// Said one at a time. A step that says nothing is the enemy's.
    pub lines: Vec<String>,
    pub unit: Option<UnitId>,
    pub at: Option<Point>,
    pub target: Option<UnitId>,
    /// Choices, by the setting's id or its unit's name.
    pub settings: BTreeMap<String, String>,
    pub finish: bool,
    /// Enemy units that must have no men left.
    pub if_fallen: Vec<UnitId>,
    /// Words that the preview of its answer must have, and must not.
    pub if_shown: Option<String>,
    pub unless_shown: Option<String>,
    pub star: Option<Star>,
}

/// What earns the star of a step's idea.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Star {
    /// Doing this step.
    Step,
    Victory,
}

impl Lesson {
    pub fn check(file: &ScenarioFile, layout: &Layout) -> Result<Self, Fault> {
        if file.lesson.len() > MOST_STEPS {
            return Err(key(MOST_STEPS).fault("a lesson may have at most 100 steps."));
        }
        let mut lesson = Self::default();
        for entry in &file.lesson {
            lesson.add(entry, layout)?;
        }
        Ok(lesson)
    }

    /// Doing it earns its idea's star. If none of an idea's steps says how, each of them does.
    pub fn is_worth_a_star(&self, step: &Step) -> bool {
        let is_open =
            || self.steps.iter().all(|other| other.idea != step.idea || other.star.is_none());
        step.star == Some(Star::Step) || is_open()
    }

    /// The ideas whose stars are earned by winning.
    pub fn ideas_of_victory(&self) -> impl Iterator<Item = usize> {
        self.steps.iter().filter(|step| step.star == Some(Star::Victory)).map(|step| step.idea)
    }

    /// Only a rulebook knows its phases, so they are checked once it has prepared the scenario.
    pub fn check_phases(&mut self, phases: &[&str]) -> Result<(), Fault> {
        for (index, step) in self.steps.iter_mut().enumerate() {
            let phase = pick(&step.phase, "phase", phases.iter().map(|&phase| (phase, phase)));
            step.phase = phase.map_err(|why| key(index).and("phase").fault(why))?.into();
        }
        Ok(())
    }

    fn add(&mut self, entry: &StepEntry, layout: &Layout) -> Result<(), Fault> {
        let key = key(self.steps.len());
        let lines = entry.lines(&key)?;
        let is_learners = !lines.is_empty();
        let unit = |name: &String, field: &str, of_learner: bool| {
            let units = layout.units.iter().enumerate();
            let units = units.filter(|(_, unit)| (unit.side.index() == 0) == of_learner);
            let names = units.map(|(id, unit)| (unit.name.as_str(), UnitId::at(id)));
            let noun = if field == "target" { field } else { "unit" };
            pick(name, noun, names).map_err(|why| key.and(field).fault(why))
        };
        let star =
            |typed: &String| Star::read(typed, "star").map_err(|why| key.and("star").fault(why));
        let turn = |turn: Number| {
            let fault = || key.and("turn").fault("a turn is a whole number, from 1 to 1,000.");
            turn.whole(1, 1_000).ok_or_else(fault)
        };
        if entry.finish && (entry.unit.is_some() || !entry.settings.is_empty()) {
            return Err(key.and("finish").fault("a step that finishes has no unit or settings."));
        }
        if entry.at.is_some() && entry.unit.is_none() {
            return Err(key.and("at").fault("name the unit that is to go or aim there."));
        }
        let ruler = Ruler { measure: layout.measure, size: layout.size };
        let step = Step {
            turn: entry.turn.map(turn).transpose()?,
            phase: entry.phase.clone(),
            idea: self.idea_of(entry, &key)?,
            unit: entry.unit.as_ref().map(|it| unit(it, "unit", is_learners)).transpose()?,
            at: ruler.place(&entry.at, &key.and("at"))?,
            target: entry.target.as_ref().map(|it| unit(it, "target", !is_learners)).transpose()?,
            settings: entry.settings.clone(),
            finish: entry.finish,
            if_fallen: entry
                .if_fallen
                .iter()
                .map(|it| unit(it, "if_fallen", !is_learners))
                .collect::<Result<_, _>>()?,
            if_shown: entry.if_shown.clone(),
            unless_shown: entry.unless_shown.clone(),
            star: entry.star.as_ref().map(star).transpose()?,
            lines,
        };
        self.steps.push(step);
        Ok(())
    }

    /// A step that names no idea goes on with that of the step before.
    fn idea_of(&mut self, entry: &StepEntry, key: &Key) -> Result<usize, Fault> {
        let Some(idea) = entry.idea.as_deref().map(str::trim) else {
            let fault = || key.fault("the first step needs an idea, such as idea = \"Moving\".");
            return self.steps.last().map(|step| step.idea).ok_or_else(fault);
        };
        if !(1..=MOST_IDEA_LETTERS).contains(&idea.chars().count()) {
            return Err(key.and("idea").fault("an idea is 1 to 40 letters."));
        }
        let place = self.ideas.iter().position(|known| known == idea).unwrap_or_else(|| {
            self.ideas.push(idea.into());
            self.ideas.len() - 1
        });
        if place >= MOST_IDEAS {
            return Err(key.and("idea").fault("a lesson may have at most 8 ideas."));
        }
        Ok(place)
    }
}

impl StepEntry {
    fn lines(&self, key: &Key) -> Result<Vec<String>, Fault> {
        let Some(say) = &self.say else { return Ok(Vec::new()) };
        let lines: Vec<String> = say.trim().lines().map(|line| line.trim().into()).collect();
        let fits = |line: &String| (1..=MOST_LINE_LETTERS).contains(&line.chars().count());
        if lines.is_empty() || !lines.iter().all(fits) {
            return Err(key.and("say").fault("each line of what is said is 1 to 120 letters."));
        }
        Ok(lines)
    }
}

impl ScenarioFile {
    /// A lesson is written for its own armies, so it goes when they are changed for others.
    pub fn drop_lesson_unless_like(&mut self, written_for: &Self) {
        let names = |file: &Self| -> Vec<String> {
            file.side.iter().flat_map(|side| &side.unit).map(|unit| unit.name.clone()).collect()
        };
        if names(self) != names(written_for) {
            self.lesson.clear();
        }
    }
}

fn key(step: usize) -> Key {
    Key::top("lesson").and(step)
}
