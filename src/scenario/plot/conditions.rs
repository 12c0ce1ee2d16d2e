//! Reading one condition, and the names in it.

use strum::VariantArray;

use super::ConditionEntry;
use super::editing::plain;
use crate::mission::{Area, Condition, Mission, Who};
use crate::scenario::{Fault, Key, Layout, Number, Word, listed, pick};
use crate::table::{AreaId, Edge, Length, Measure, SideId, UnitId};

const DEEPEST: usize = 8;
const MOST_CONDITIONS: usize = 500;
const MOST_TURNS: u32 = 1_000;
pub const MOST_POINTS: u32 = 1_000;

pub struct Reader<'a> {
    pub layout: &'a Layout,
    pub mission: Mission,
    /// By event. One that has none is "".
    pub event_names: Vec<String>,
    /// By unit: how many figures it has, in all its waves.
    pub sizes: Vec<usize>,
    pub conditions_read: usize,
}

impl Reader<'_> {
    /// `owner` is whom it is about, unless it says otherwise.
    pub fn condition(
        &mut self,
        entry: &ConditionEntry,
        owner: Who,
        key: &Key,
    ) -> Result<Condition, Fault> {
        self.nested(entry, owner, key, 1)
    }

    fn nested(
        &mut self,
        entry: &ConditionEntry,
        owner: Who,
        key: &Key,
        depth: usize,
    ) -> Result<Condition, Fault> {
        self.conditions_read += 1;
        if depth > DEEPEST {
            return Err(key.fault("conditions may be nested at most 8 deep."));
        } else if self.conditions_read > MOST_CONDITIONS {
            return Err(key.fault("a scenario may have at most 500 conditions."));
        }
        let what = head(entry, key)?;
        let who = entry.by.as_ref().map_or(Ok(owner), |by| self.who(by, &key.and("by")))?;
        let at = key.and(what);
        if let Some(parts) = entry.all.as_ref().or(entry.any.as_ref()) {
            if parts.is_empty() {
                return Err(at.fault(format!("\"{what}\" needs at least one condition.")));
            }
            let part = |(nth, part)| self.nested(part, who, &at.and(nth), depth + 1);
            let mut parts: Vec<_> = parts.iter().enumerate().map(part).collect::<Result<_, _>>()?;
            // Nobody is asked for a die that could change nothing.
            parts.sort_by_key(Condition::has_dice);
            Ok(if entry.all.is_some() { Condition::All(parts) } else { Condition::Any(parts) })
        } else if let Some(part) = &entry.not {
            Ok(Condition::Not(self.nested(part, who, &at, depth + 1)?.into()))
        } else {
            self.plain(entry, who, key, &at)
        }
    }

    /// `at` is the key of the word that says what it is.
    fn plain(
        &mut self,
        entry: &ConditionEntry,
        who: Who,
        key: &Key,
        at: &Key,
    ) -> Result<Condition, Fault> {
        let turns = |usual| {
            entry.turns.map_or(Ok(usual), |it| whole(it, [usual, MOST_TURNS], &key.and("turns")))
        };
        let side = || match who {
            Who::Unit(_) => Err(key.and("by").fault("this is about a whole side, not a unit.")),
            _ => Ok(who),
        };
        Ok(match entry {
            &ConditionEntry { turn: Some(turn), .. } => {
                Condition::Turn(whole(turn, [1, MOST_TURNS], at)?)
            }
            &ConditionEntry { roll: Some(need), .. } => {
                Condition::Roll(whole(need, [1, 6], at)? as u8)
            }
            &ConditionEntry { points: Some(points), .. } => {
                Condition::Points { who: side()?, points: whole(points, [1, 1_000_000], at)? }
            }
            ConditionEntry { holds: Some(area), .. } => {
                Condition::Holds { who: side()?, area: self.area(area, at)?, turns: turns(1)? }
            }
            ConditionEntry { reached: Some(area), .. } => {
                let figures = self.figures(entry, who, key)?.unwrap_or(1);
                Condition::Reached { who, area: self.area(area, at)?, figures }
            }
            ConditionEntry { left: Some(area), .. } => {
                let figures = self.figures(entry, who, key)?.unwrap_or(1);
                Condition::Left { who, area: self.area(area, at)?, figures }
            }
            ConditionEntry { lost: Some(name), .. } => {
                let who = self.who(name, at)?;
                Condition::Lost { who, figures: self.figures(entry, who, key)? }
            }
            ConditionEntry { alive: Some(name), .. } => {
                let who = self.who(name, at)?;
                Condition::Alive { who, figures: self.figures(entry, who, key)?.unwrap_or(1) }
            }
            ConditionEntry { carried: Some(thing), .. } => {
                Condition::Carried { who, thing: self.thing(thing, at)? }
            }
            ConditionEntry { destroyed: Some(thing), .. } => {
                Condition::Destroyed { who, thing: self.thing(thing, at)? }
            }
            ConditionEntry { delivered: Some(thing), to, .. } => {
                let to =
                    to.as_ref().ok_or_else(|| at.fault("say where to, with to = \"an area\"."))?;
                let (thing, to) = (self.thing(thing, at)?, self.area(to, &key.and("to"))?);
                Condition::Delivered { who, thing, to }
            }
            ConditionEntry { happened: event, .. } => {
                let names = self.event_names.iter().map(String::as_str).zip(0..);
                let names = names.filter(|(name, _)| !name.is_empty());
                let event = named(event.as_deref().unwrap_or_default(), "event", names, at)?;
                Condition::Happened { event, turns: turns(0)? }
            }
        })
    }

    pub fn side(&self, typed: &str, key: &Key) -> Result<SideId, Fault> {
        let sides = self.layout.sides.iter().map(|side| side.name.as_str());
        named(typed, "side", sides.zip((0..).map(SideId)), key)
    }

    /// A side, or a unit. Where sides have units of one name, it is "Tan's Captain".
    fn who(&self, typed: &str, key: &Key) -> Result<Who, Fault> {
        let (layout, wanted) = (self.layout, plain(typed));
        let is_it = |name: &str| plain(name) == wanted;
        if let Some(side) = layout.sides.iter().position(|side| is_it(&side.name)) {
            return Ok(Who::Side(SideId::at(side)));
        }
        let units = || (0..layout.units.len()).map(UnitId::at);
        let fits = |&unit: &UnitId| {
            is_it(&layout.units[unit.index()].name) || is_it(&layout.unit_name(unit))
        };
        match units().filter(fits).collect::<Vec<_>>()[..] {
            [unit] => Ok(Who::Unit(unit)),
            [] => {
                let sides = layout.sides.iter().map(|side| side.name.as_str());
                let names = sides.chain(layout.units.iter().map(|unit| unit.name.as_str()));
                named(typed, "unit or side", names.map(|name| (name, Who::Anyone)), key)
            }
            ref several => {
                let names = several.iter().map(|&unit| format!("\"{}\"", layout.unit_name(unit)));
                let names = names.collect::<Vec<_>>().join(" or ");
                Err(key.fault(format!("several units are called that. Write {names}.")))
            }
        }
    }

    /// One of the scenario's own, or the ground along an edge of the table.
    pub fn area(&mut self, typed: &str, key: &Key) -> Result<AreaId, Fault> {
        let is_area = |(_, area): &(AreaId, &Area)| area.shape().is_some();
        let areas = (0..).map(AreaId).zip(self.mission.areas()).filter(is_area);
        let own: Vec<_> = areas.map(|(id, area)| (area.name.as_str(), Ok(id))).collect();
        let edges = Edge::VARIANTS.iter().map(|&edge| (edge.word(), Err(edge)));
        let edge = match named(typed, "area", own.into_iter().chain(edges), key)? {
            Ok(area) => return Ok(area),
            Err(edge) => edge,
        };
        let (name, size) = (format!("{} edge", edge.word()), self.layout.size);
        if let Some(known) = self.mission.areas().iter().position(|area| area.name == name) {
            return Ok(AreaId::at(known));
        }
        let across = edge.distance(size, size.centre()) * 2;
        let share = (near(self.layout.measure).real() * 2.0 / across.real()).min(0.25);
        let strip = Area::drawn(name, edge.strip(size, share), size);
        Ok(self.mission.add_area(strip.ok_or_else(|| key.fault("the table is too small."))?))
    }

    fn thing(&self, typed: &str, key: &Key) -> Result<usize, Fault> {
        let things = 0..self.mission.plot.things.len();
        named(typed, "thing", things.map(|it| (self.mission.thing_name(it), it)), key)
    }

    fn figures(&self, entry: &ConditionEntry, who: Who, key: &Key) -> Result<Option<usize>, Fault> {
        let is_theirs = |&(unit, _): &(UnitId, _)| match who {
            Who::Anyone => true,
            Who::Side(side) => self.layout.units[unit.index()].side == side,
            Who::Unit(it) => it == unit,
        };
        let all: usize = (0..).map(UnitId).zip(&self.sizes).filter(is_theirs).map(|it| it.1).sum();
        let start = if let Who::Side(side) = who {
            self.mission.plot.head_starts.get(side.index())
        } else {
            None
        };
        let all = all + start.map_or(0, |start| start.lost);
        let read = |count: Number| {
            count.whole(1, all as u32).map(|count| count as usize).ok_or_else(|| {
                key.and("figures").fault(format!(
                    "this is a whole number from 1 to {all}, which is all there are."
                ))
            })
        };
        entry.figures.map(read).transpose()
    }
}

/// GOAL-4: how near to a thing is near enough. The ground along an edge is twice as deep.
pub fn near(measure: Measure) -> Length {
    measure.length(if measure == Measure::In { 2.0 } else { 5.0 })
}

pub fn whole(number: Number, [least, most]: [u32; 2], key: &Key) -> Result<u32, Fault> {
    let why = || key.fault(format!("this is a whole number from {least} to {most}."));
    number.whole(least, most).ok_or_else(why)
}

fn named<'a, T>(
    typed: &str,
    what: &str,
    choices: impl IntoIterator<Item = (&'a str, T)>,
    key: &Key,
) -> Result<T, Fault> {
    let mut choices = choices.into_iter().peekable();
    if choices.peek().is_none() {
        let typed: String = typed.chars().take(60).collect();
        let an = if what.starts_with(['a', 'e']) { "an" } else { "a" };
        return Err(
            key.fault(format!("unknown {what} \"{typed}\". Add {an} [[{what}]] with that name."))
        );
    }
    pick(typed, what, choices).map_err(|why| key.fault(why))
}

/// The one key that says what a condition is. Its other keys must go with that one.
fn head(entry: &ConditionEntry, key: &Key) -> Result<&'static str, Fault> {
    let [heads, details] = entry.keys();
    let what = match heads[..] {
        [what] => what,
        [] => {
            return Err(key.fault(
                "a condition needs one of: turn, roll, holds, reached, left, lost, alive, carried, delivered, destroyed, happened, points, all, any, not.",
            ));
        }
        _ => {
            return Err(key.fault(format!(
                "{} are separate conditions. Put each in its own braces, inside all = [...] or any = [...].",
                listed(heads.iter().map(|it| format!("\"{it}\"")))
            )));
        }
    };
    let allowed: &[_] = match what {
        "holds" => &["turns", "by"],
        "reached" | "left" => &["figures", "by"],
        "lost" | "alive" => &["figures"],
        "delivered" => &["to", "by"],
        "happened" => &["turns"],
        "turn" | "roll" => &[],
        _ => &["by"],
    };
    match details.into_iter().find(|detail| !allowed.contains(detail)) {
        Some(stray) => {
            Err(key.and(stray).fault(format!("\"{stray}\" does not go with \"{what}\".")))
        }
        None => Ok(what),
    }
}
