//! A scenario whose geometry has been checked and measured. Its rulebook checks the rest.

use strum::VariantArray;

use super::file::{Number, Play, ScenarioFile, SideEntry, UnitEntry};
use super::ruler::Ruler;
use super::{Character, Fault, Key, Subject, Word, folded, plot};
use crate::mission::{Entry, Mission};
use crate::table::{
    Edge, Heading, Length, Measure, Point, Shape, SideId, Sides, Size, Terrain, TerrainKind, UnitId,
};

const MOST_FIGURES: u32 = 2_000;
const MOST_TERRAIN: usize = 1_000;
const MOST_TURNS: u32 = 1_000;
pub const MOST_LETTERS: usize = 80;
/// ALL-7
const USUAL_TURN_LIMIT: u32 = 30;
/// ALL-9: how much of the table a side may deploy in, when it is given only an edge.
const ZONE_SHARE: f64 = 0.25;

#[derive(Clone, Debug)]
pub struct Layout {
    pub name: String,
    pub description: String,
    /// 0 is none.
    pub turn_limit: u32,
    pub play: Play,
    /// See [`ScenarioFile::has_begun`].
    pub has_begun: bool,
    pub measure: Measure,
    /// On a real table, what the players have asked to be told distances in.
    pub ruler: Option<Measure>,
    pub size: Size,
    pub objective: String,
    pub objective_at: Option<Point>,
    pub defender: Option<String>,
    pub terrain: Vec<Terrain>,
    /// Each sort of piece that the players lay, and how many there are. Where it is drawn does not matter.
    pub boxed: Vec<(Terrain, u32)>,
    pub sides: Vec<Side>,
    /// Listed by their ids.
    pub units: Vec<Unit>,
    /// With the scenario's own goals. Each game adds its objective to a copy.
    pub mission: Mission,
}

#[derive(Clone, Debug)]
pub struct Side {
    pub key: Key,
    pub name: String,
    /// Its back edge: the one given, or the nearest to its zone.
    pub edge: Edge,
    pub zone: Shape,
    /// The file draws its zone, and does not leave that to the rules.
    pub has_own_zone: bool,
    pub flag: Option<Point>,
    pub camp: Option<Point>,
    pub alignment: Option<String>,
    /// The first side of its team, which may be itself.
    pub team: SideId,
    /// Only on a real table.
    pub computer: Option<Character>,
}

#[derive(Clone, Debug)]
pub struct Unit {
    pub key: Key,
    pub name: String,
    pub side: SideId,
    /// Each kind as it was typed, with its count.
    pub figures: Vec<(String, u32)>,
    pub at: Option<Point>,
    pub facing: Heading,
    pub formation: Option<String>,
    pub tags: Vec<String>,
}

impl Layout {
    pub fn check(file: &ScenarioFile) -> Result<Self, Fault> {
        let ruler = Ruler::for_table(file)?;
        if file.terrain.len() > MOST_TERRAIN {
            return Err(Key::top("terrain")
                .and(MOST_TERRAIN)
                .fault("a table may have at most 1,000 terrain pieces."));
        }
        if file.side.len() > Sides::MOST {
            return Err(Key::top("side")
                .and(Sides::MOST)
                .fault("a battle may have at most 16 sides."));
        }
        let turn_limit =
            file.turn_limit.map_or(Some(USUAL_TURN_LIMIT), |limit| limit.whole(0, MOST_TURNS));
        let own_ruler = (file.ruler.as_ref())
            .map(|it| Measure::read(it, "unit").map_err(|why| Key::top("ruler").fault(why)));
        let mut layout = Self {
            name: checked_name(&file.name, &Key::default())?,
            description: file.description.clone().unwrap_or_default(),
            turn_limit: turn_limit.ok_or_else(|| {
                Key::top("turn_limit")
                    .fault("the turn limit is a whole number up to 1,000, or 0 for none.")
            })?,
            play: file.play,
            has_begun: file.has_begun,
            measure: ruler.measure,
            ruler: own_ruler.transpose()?.filter(|_| file.play == Play::RealTable),
            size: ruler.size,
            objective: file.objective.kind.clone(),
            objective_at: ruler.place(&file.objective.at, &Key::top("objective").and("at"))?,
            defender: file.objective.defender.clone(),
            terrain: Vec::new(),
            boxed: Vec::new(),
            sides: Vec::new(),
            units: Vec::new(),
            mission: Mission::new(0),
        };
        for (index, entry) in file.terrain.iter().enumerate() {
            layout.terrain.push(ruler.terrain(entry, &Key::top("terrain").and(index))?);
        }
        let mut room = (MOST_TERRAIN - file.terrain.len()) as u32;
        for (index, entry) in file.boxed.iter().enumerate() {
            let key = Key::top("box").and(index);
            let count = entry.count.unwrap_or(Number(1.0)).whole(0, room).ok_or_else(|| {
                key.and("count").fault(
                    "a count is a whole number, and a table may have at most 1,000 terrain pieces.",
                )
            })?;
            room -= count;
            layout.boxed.push((ruler.piece(entry, &key)?, count));
        }
        for (index, entry) in file.side.iter().enumerate() {
            let team =
                file.side.iter().position(|other| other.team.is_some() && other.team == entry.team);
            layout.add_side(
                &ruler,
                entry,
                SideId::at(team.unwrap_or(index)),
                Key::top("side").and(index),
            )?;
        }
        layout.mission = plot::read(file, &layout, &ruler)?;
        layout.face_away_from_entries(file);
        Ok(layout)
    }

    /// A reserve that enters from another edge has its back to that one.
    fn face_away_from_entries(&mut self, file: &ScenarioFile) {
        let entries = file.side.iter().flat_map(|side| &side.unit);
        for ((id, unit), entry) in (0..).map(UnitId).zip(&mut self.units).zip(entries) {
            let brief = self.mission.plot.brief(id).filter(|it| it.arrives.is_some());
            if let (Some(Entry::Edge(edge)), None) = (brief.map(|it| it.enters), entry.facing) {
                unit.facing = edge.facing();
            }
        }
    }

    /// Real toys need no room found for them.
    pub fn is_on_screen(&self) -> bool {
        self.play != Play::RealTable
    }

    /// What people are told distances in, in a game that has no measure of its own.
    pub fn told_in(&self) -> Measure {
        self.ruler.unwrap_or(self.measure)
    }

    pub fn computer(&self, side: SideId) -> Option<Character> {
        self.sides[side.index()].computer
    }

    pub fn has_computer(&self) -> bool {
        self.sides.iter().any(|side| side.computer.is_some())
    }

    /// "Green's First squad"
    pub fn unit_name(&self, unit: UnitId) -> String {
        self.unit_subject(unit).to_string()
    }

    pub fn unit_subject(&self, unit: UnitId) -> Subject {
        let Unit { name, side, figures, .. } = &self.units[unit.index()];
        let figures = figures.iter().map(|&(_, count)| count as usize).sum();
        Subject::unit(&self.sides[side.index()].name, name, figures)
    }

    pub fn side_subject(&self, side: SideId) -> Subject {
        Subject::side(&self.sides[side.index()].name)
    }

    pub fn units_of(&self, side: SideId) -> impl Iterator<Item = UnitId> + Clone {
        let units = self.units.iter().enumerate();
        units.filter(move |(_, unit)| unit.side == side).map(|(index, _)| UnitId::at(index))
    }

    /// On the table, and in the box.
    pub fn all_terrain(&self) -> impl Iterator<Item = &Terrain> {
        self.terrain.iter().chain(self.boxed.iter().map(|(piece, _)| piece))
    }

    fn add_side(
        &mut self,
        ruler: &Ruler,
        entry: &SideEntry,
        team: SideId,
        key: Key,
    ) -> Result<(), Fault> {
        let name = checked_name(&entry.name, &key)?;
        if !self.has_begun && self.sides.iter().any(|side| folded(&side.name) == folded(&name)) {
            return Err(key.and("name").fault(format!("two sides are called \"{name}\".")));
        }
        if entry.unit.is_empty() {
            return Err(key.fault(format!("{name} has no units. Add a [[side.unit]].")));
        }
        let zone =
            entry.zone.as_ref().map(|zone| ruler.polygon(zone, &key.and("zone"))).transpose()?;
        let edge = match (&entry.edge, &zone) {
            (Some(edge), _) => {
                Edge::read(edge, "edge").map_err(|why| key.and("edge").fault(why))?
            }
            (None, Some(zone)) => {
                let distance = |edge: &Edge| edge.distance(self.size, zone.centre());
                Edge::VARIANTS.iter().copied().min_by_key(distance).unwrap_or(Edge::South)
            }
            (None, None) => return Err(key.fault(format!("{name} needs an edge or a zone."))),
        };
        for (index, unit) in entry.unit.iter().enumerate() {
            self.add_unit(ruler, unit, edge, key.and("unit").and(index))?;
        }
        let character = |it: &String| {
            Character::read(it, "character").map_err(|why| key.and("computer").fault(why))
        };
        let computer = entry.computer.as_ref().map(character).transpose()?;
        self.sides.push(Side {
            computer: computer.filter(|_| !self.is_on_screen()),
            name,
            edge,
            has_own_zone: zone.is_some(),
            zone: zone.unwrap_or_else(|| edge.strip(self.size, ZONE_SHARE)),
            flag: ruler.place(&entry.flag, &key.and("flag"))?,
            camp: ruler.place(&entry.camp, &key.and("camp"))?,
            alignment: entry.alignment.clone(),
            team,
            key,
        });
        Ok(())
    }

    fn add_unit(
        &mut self,
        ruler: &Ruler,
        entry: &UnitEntry,
        edge: Edge,
        key: Key,
    ) -> Result<(), Fault> {
        let name = checked_name(&entry.name, &key)?;
        let at_figures = key.and("figures");
        let count = |(kind, count): (&String, &Number)| match count.whole(0, u32::MAX) {
            Some(count) => Ok((kind.clone(), count)),
            None => Err(at_figures
                .and(kind)
                .fault("a count of figures is a whole number, from 0 to 2,000.")),
        };
        let figures: Vec<_> = entry.figures.iter().map(count).collect::<Result<_, _>>()?;
        if figures.iter().all(|&(_, count)| count == 0) {
            return Err(at_figures.fault(format!("{name} has no figures.")));
        }
        let all = self.units.iter().flat_map(|unit| &unit.figures).chain(&figures);
        if all.map(|&(_, count)| u64::from(count)).sum::<u64>() > MOST_FIGURES.into() {
            return Err(at_figures.fault("a battle may have at most 2,000 figures."));
        }
        let facing = match entry.facing {
            Some(Number(degrees)) if degrees.is_finite() => Heading::degrees(degrees),
            Some(_) => return Err(key.and("facing").fault("facing is a number of degrees.")),
            None => edge.facing(),
        };
        let at = ruler.place(&entry.at, &key.and("at"))?;
        let mut walls = self.terrain.iter().filter(|piece| piece.kind == TerrainKind::Wall);
        if at.is_some_and(|at| walls.any(|wall| wall.shape.depth(at) > Length::ZERO)) {
            return Err(key.and("at").fault(format!("{name} would be inside a wall.")));
        }
        self.units.push(Unit {
            name,
            side: SideId::at(self.sides.len()),
            figures,
            at,
            facing,
            formation: entry.formation.clone(),
            tags: entry.tags.clone(),
            key,
        });
        Ok(())
    }
}

pub fn checked_name(typed: &str, owner: &Key) -> Result<String, Fault> {
    let name = typed.trim();
    if name.is_empty() || name.chars().count() > MOST_LETTERS || name.contains(char::is_control) {
        return Err(owner.and("name").fault("a name is 1 to 80 letters, on one line."));
    }
    // A pasted name may hold a space that no keyboard types.
    Ok(name.replace(char::is_whitespace, " "))
}
