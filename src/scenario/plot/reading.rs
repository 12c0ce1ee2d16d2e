//! Checks a file's areas, things, goals, events and orders for units into a `Mission`.

use strum::VariantArray;

use super::conditions::{MOST_POINTS, Reader, near, whole};
use super::{AreaEntry, EventEntry, GoalEntry, ThingEntry};
use crate::mission::{
    Area, Entry, Goal, HeadStart, Incident, Landmark, Mission, NamedThing, Prize, Thing, UnitBrief,
    Who,
};
use crate::scenario::file::TerrainEntry;
use crate::scenario::ruler::Ruler;
use crate::scenario::{
    Fault, Key, Layout, ScenarioFile, UnitEntry, Word, checked_name, folded, pick,
};
use crate::table::{Edge, SideId, UnitId};

const MOST_RETURNS: u32 = 20;
const LONGEST_LINE: usize = 300;
/// The pictures that a thing may have. The first is the usual one.
pub const LOOKS: [&str; 4] = ["treasure", "flag", "cone", "objective"];

pub fn read(file: &ScenarioFile, layout: &Layout, ruler: &Ruler) -> Result<Mission, Fault> {
    let counts = [
        ("area", file.area.len(), 32),
        ("thing", file.thing.len(), 16),
        ("goal", file.goal.len(), 64),
        ("event", file.event.len(), 64),
    ];
    if let Some((list, _, most)) = counts.into_iter().find(|(_, count, most)| count > most) {
        let why = format!("a scenario may have at most {most} {list}s.");
        return Err(Key::top(list).and(most).fault(why));
    }
    let units = || (0..).map(UnitId).zip(file.side.iter().flat_map(|side| &side.unit));
    let size = |(unit, entry): (UnitId, &UnitEntry)| {
        let unit = &layout.units[unit.index()];
        let figures: u32 = unit.figures.iter().map(|(_, count)| count).sum();
        Ok((figures * (1 + returns(entry, &unit.key)?)) as usize)
    };
    let mut reader = Reader {
        layout,
        mission: Mission::new(layout.turn_limit),
        event_names: event_names(&file.event)?,
        sizes: units().map(size).collect::<Result<_, Fault>>()?,
        conditions_read: 0,
    };
    reader.add_head_starts(file)?;
    for (nth, entry) in file.area.iter().enumerate() {
        reader.add_area(entry, ruler, &Key::top("area").and(nth))?;
    }
    for (nth, entry) in file.thing.iter().enumerate() {
        reader.add_thing(entry, ruler, &Key::top("thing").and(nth))?;
    }
    for (nth, entry) in file.goal.iter().enumerate() {
        reader.add_goal(entry, &Key::top("goal").and(nth))?;
    }
    for (nth, entry) in file.event.iter().enumerate() {
        reader.add_event(entry, nth)?;
    }
    units().try_for_each(|(unit, entry)| reader.add_brief(unit, entry))?;

    let mut mission = reader.mission;
    if !layout.units.is_empty() && units().all(|(unit, _)| mission.plot.is_reserve(unit)) {
        let why = "every unit is in reserve. At least one must begin on the table.";
        return Err(layout.units[0].key.and("arrives").fault(why));
    }
    let team = |side: SideId| layout.sides[side.index()].team;
    let sides = || (0..layout.sides.len()).map(SideId::at);
    mission.plot.set_watches(|side| sides().filter(|&it| team(it) != team(side)).collect());
    Ok(mission)
}

fn returns(entry: &UnitEntry, key: &Key) -> Result<u32, Fault> {
    entry.returns.map_or(Ok(0), |it| whole(it, [0, MOST_RETURNS], &key.and("returns")))
}

fn event_names(events: &[EventEntry]) -> Result<Vec<String>, Fault> {
    let mut names = Vec::<String>::new();
    for (nth, event) in events.iter().enumerate() {
        let key = Key::top("event").and(nth);
        let name = event.name.as_ref().map(|name| checked_name(name, &key)).transpose()?;
        if let Some(name) =
            name.as_ref().filter(|name| names.iter().any(|it| folded(it) == folded(name)))
        {
            return Err(key.and("name").fault(format!("two events are called \"{name}\".")));
        }
        names.push(name.unwrap_or_default());
    }
    Ok(names)
}

impl Reader<'_> {
    /// GOAL-10
    fn add_head_starts(&mut self, file: &ScenarioFile) -> Result<(), Fault> {
        let (layout, plot) = (self.layout, &mut self.mission.plot);
        let last = if layout.turn_limit == 0 { 1_000 } else { layout.turn_limit };
        let first = file.first_turn.map(|turn| whole(turn, [1, last], &Key::top("first_turn")));
        plot.turns_gone = first.transpose()?.unwrap_or(1) - 1;
        if file.side.iter().any(|side| side.already_lost.is_some() || side.points.is_some()) {
            for (entry, side) in file.side.iter().zip(&layout.sides) {
                let read = |number: Option<_>, word| {
                    number.map_or(Ok(0), |it| whole(it, [0, 1_000_000], &side.key.and(word)))
                };
                let lost = read(entry.already_lost, "already_lost")? as usize;
                plot.head_starts.push(HeadStart { lost, points: read(entry.points, "points")? });
            }
        }
        Ok(())
    }

    fn new_name(&self, typed: &str, key: &Key) -> Result<String, Fault> {
        let name = checked_name(typed, key)?;
        if self.mission.areas().iter().any(|area| folded(&area.name) == folded(&name)) {
            return Err(key
                .and("name")
                .fault(format!("two areas or things are called \"{name}\".")));
        }
        Ok(name)
    }

    fn add_area(&mut self, entry: &AreaEntry, ruler: &Ruler, key: &Key) -> Result<(), Fault> {
        let AreaEntry { name, polygon, line, width, at, radius } = entry.clone();
        let name = self.new_name(&name, key)?;
        let drawn = TerrainEntry { polygon, line, width, at, radius, ..TerrainEntry::default() };
        let shape = ruler.shape(&drawn, "area", near(ruler.measure) * 2, key)?;
        let area = Area::drawn(name, shape, ruler.size);
        self.mission.add_area(area.ok_or_else(|| key.fault("this area is off the table."))?);
        Ok(())
    }

    fn add_thing(&mut self, entry: &ThingEntry, ruler: &Ruler, key: &Key) -> Result<(), Fault> {
        let name = self.new_name(&entry.name, key)?;
        let at = ruler.place(&Some(entry.at.clone()), &key.and("at"))?.unwrap_or_default();
        let look =
            pick(entry.look.as_deref().unwrap_or(LOOKS[0]), "look", LOOKS.map(|it| (it, it)));
        let look = look.map_err(|why| key.and("look").fault(why))?;
        let prop = NamedThing::prop_at(self.mission.plot.things.len());
        let ground = Area::round(Landmark::Prop(prop), [near(ruler.measure); 2]);
        let area = self.mission.add_area(Area { name, ..ground });
        self.mission.things.push(Thing::lying_at(prop, look, at));
        self.mission.plot.things.push(NamedThing { prop, area });
        Ok(())
    }

    fn add_goal(&mut self, entry: &GoalEntry, key: &Key) -> Result<(), Fault> {
        let side = self.side(&entry.side, &key.and("side"))?;
        let points = entry.points.map(|it| whole(it, [1, MOST_POINTS], &key.and("points")));
        let prize = match (points.transpose()?, entry.each_turn == Some(true)) {
            (None, false) => Prize::Victory,
            (None, true) => return Err(key.and("each_turn").fault("each_turn needs points = N.")),
            (Some(points), false) => Prize::Points(points),
            (Some(points), true) => Prize::PointsEachTurn(points),
        };
        let when = self.condition(&entry.when, Who::Side(side), &key.and("when"))?;
        let is_secret = entry.secret == Some(true);
        self.mission.plot.goals.push(Goal { side, when, prize, is_secret });
        Ok(())
    }

    fn add_event(&mut self, entry: &EventEntry, nth: usize) -> Result<(), Fault> {
        let (key, name) = (Key::top("event").and(nth), self.event_names[nth].clone());
        let words: Vec<_> = entry.say.iter().flat_map(|say| say.split_whitespace()).collect();
        let say = words.join(" ");
        if say.chars().count() > LONGEST_LINE || say.contains(char::is_control) {
            return Err(key
                .and("say")
                .fault("a line of story is at most 300 letters of plain text."));
        } else if say.is_empty() && name.is_empty() {
            return Err(key.fault("an event needs a name, or something to say."));
        }
        let when = self.condition(&entry.when, Who::Anyone, &key.and("when"))?;
        self.mission.plot.events.push(Incident { name, when, say });
        Ok(())
    }

    fn add_brief(&mut self, unit: UnitId, entry: &UnitEntry) -> Result<(), Fault> {
        let layout = self.layout;
        let (key, name) = (&layout.units[unit.index()].key, &layout.units[unit.index()].name);
        let owner = Who::Side(layout.units[unit.index()].side);
        let mut read = |entry: &Option<_>, word| {
            entry.as_ref().map(|it| self.condition(it, owner, &key.and(word))).transpose()
        };
        let (arrives, waits) = (read(&entry.arrives, "arrives")?, read(&entry.waits, "waits")?);
        let (returns, is_hidden) = (returns(entry, key)?, entry.hidden == Some(true));
        // GOAL-10: in a battle that is taken up in the middle, some may be too late by now.
        let due = arrives.as_ref().filter(|_| self.mission.plot.turns_gone == 0);
        let first = due.map_or(Some(0), |it| self.mission.plot.first_chance(unit, it));
        let limit = layout.turn_limit;
        let at = layout.units[unit.index()].at.filter(|_| arrives.is_some());
        let enters = match (&entry.enters, at) {
            _ if first.is_none() => {
                let why = format!(
                    "{name} could never enter: it waits for what cannot happen without it, or for an event that waits for itself."
                );
                return Err(key.and("arrives").fault(why));
            }
            _ if limit > 0 && first > Some(limit) => {
                let why = format!("{name} could never enter: the battle ends after turn {limit}.");
                return Err(key.and("arrives").fault(why));
            }
            _ if is_hidden && arrives.is_some() => {
                return Err(key
                    .and("hidden")
                    .fault("a unit cannot be both hidden and in reserve."));
            }
            (Some(_), _) if arrives.is_none() && returns == 0 => {
                return Err(key
                    .and("enters")
                    .fault("only a unit that arrives or returns can enter."));
            }
            (Some(_), Some(_)) => {
                return Err(key.and("enters").fault("give either at or enters, but not both."));
            }
            (Some(place), None) => self.entry(place, &key.and("enters"))?,
            (None, at) => at.map_or(Entry::OwnEdge, Entry::At),
        };
        if arrives.is_some() || waits.is_some() || returns > 0 || is_hidden {
            let brief = UnitBrief { unit, arrives, enters, returns, waits, is_hidden };
            self.mission.plot.briefs.push(brief);
        }
        Ok(())
    }

    fn entry(&mut self, typed: &str, key: &Key) -> Result<Entry, Fault> {
        let is_area = self.mission.areas().iter().any(|area| folded(&area.name) == folded(typed));
        let edge = Edge::VARIANTS.iter().find(|edge| edge.word() == folded(typed) && !is_area);
        edge.map_or_else(|| self.area(typed, key).map(Entry::Area), |&edge| Ok(Entry::Edge(edge)))
    }
}
