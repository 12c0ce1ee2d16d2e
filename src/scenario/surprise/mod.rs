//! Random tables. Each is the same from both ends, which is what makes it fair.

mod armies;
mod landscape;
mod lanes;
mod model;
mod names;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use self::model::{Form, Model, Scenery};
use super::file::{ObjectiveEntry, Pair, SideEntry, TableEntry, TerrainEntry};
use super::ruler::Ruler;
use super::{BuilderMenu, Number, Pen, ScenarioError, ScenarioFile, UnitEntry, Word};
use crate::table::{Edge, Length, Measure, Point, Size, Terrain};

/// A table that is this many times as wide as it is deep is fought along, and not across.
const LONG_TABLE: f64 = 2.4;
/// Where every screen is solid, a shallow table has too few rows to screen the gaps between them.
/// It needs this many gaps of depth for each time that it is as wide as it is deep.
const GAPS_DEEP: f64 = 10.0;
/// The smallest table's longer and shorter sides, as shares of the usual depth.
const SMALLEST: [f64; 2] = [0.6, 0.4];
/// ALL-7
const USUAL_TURNS: f64 = 30.0;

/// The table as it is laid out: with the first side's back to the south.
#[derive(Clone, Copy)]
struct Plot {
    size: Size,
    measure: Measure,
    /// The file has x and y the other way round.
    is_turned: bool,
    /// Indoors there are no roads, and everything lies square.
    is_outdoors: bool,
    /// How much bigger than usual its models are.
    scale: f64,
}

/// A table with nothing on it but two armies.
pub fn bare(
    rulebook: &str,
    builder_menu: &BuilderMenu,
    table: TableEntry,
    armies: [Vec<UnitEntry>; 2],
) -> Result<ScenarioFile, ScenarioError> {
    let mut file = ScenarioFile {
        ruler: None,
        has_begun: false,
        lesson: Vec::new(),
        format: Number(1.0),
        name: "My table".into(),
        rulebook: rulebook.into(),
        description: None,
        turn_limit: None,
        first_turn: None,
        play: Default::default(),
        table,
        rules: Default::default(),
        objective: ObjectiveEntry {
            kind: builder_menu.objectives[0].id.into(),
            at: None,
            defender: None,
        },
        troop: Vec::new(),
        terrain: Vec::new(),
        boxed: Vec::new(),
        area: Vec::new(),
        thing: Vec::new(),
        goal: Vec::new(),
        event: Vec::new(),
        side: Vec::new(),
    };
    let plot = Plot::of(&file, builder_menu)?;
    let edges = if plot.is_turned { [Edge::West, Edge::East] } else { [Edge::South, Edge::North] };
    for (index, mut unit) in armies.into_iter().enumerate() {
        let posts = armies::draw_up(plot, builder_menu.scenery, &unit);
        for (unit, at) in unit.iter_mut().zip(posts) {
            unit.at = Some(plot.pair(if index == 0 { at } else { plot.opposite(at) }));
        }
        file.side.push(SideEntry {
            name: builder_menu.side_names[index].into(),
            edge: Some(edges[index].word().into()),
            unit,
            ..SideEntry::default()
        });
    }
    Ok(file)
}

/// Lays terrain on a bare table, and names the place.
pub fn furnish(
    file: &mut ScenarioFile,
    builder_menu: &BuilderMenu,
    seed: u64,
) -> Result<(), ScenarioError> {
    let (plot, mut rng) = (Plot::of(file, builder_menu)?, ChaCha8Rng::seed_from_u64(seed));
    let (measure, Size { width, depth }) = (plot.measure, plot.size);
    let usual = measure.count(builder_menu.measure.length(builder_menu.table[1]));
    let [long, short] = SMALLEST.map(|share| measure.length((usual * share).floor()));
    if width.max(depth) < long || width.min(depth) < short {
        return Err(ScenarioError::new(format!(
            "A surprise table for this game is at least {} by {}.",
            measure.show(long),
            measure.show(short)
        )));
    }
    let pieces = landscape::lay(plot, builder_menu.scenery, &mut rng).ok_or_else(|| {
        ScenarioError::new("The scenery would not fit this table. Try another seed, or more room.")
    })?;
    file.name = names::name(&pieces, &mut rng);
    file.description = Some(format!("A surprise table, the same from both ends. Seed {seed}."));
    file.terrain = pieces.iter().map(|piece| plot.entry(piece)).collect();
    let march = plot.size.depth.real() / builder_menu.measure.length(builder_menu.table[1]).real();
    file.turn_limit = Some(Number((USUAL_TURNS * march).clamp(USUAL_TURNS, 1_000.0).round()));
    Ok(())
}

impl Plot {
    fn of(file: &ScenarioFile, builder_menu: &BuilderMenu) -> Result<Self, ScenarioError> {
        let Ruler { measure, size: Size { width, depth } } = Ruler::for_table(file)?;
        let usual = builder_menu.measure.length(builder_menu.table[1]);
        let Scenery { screens, solid, gap, .. } = *builder_menu.scenery;
        let widest = if screens.iter().all(|model| solid.contains(&model.kind)) {
            (depth.real() / inches(gap * GAPS_DEEP).real()).clamp(1.0, LONG_TABLE)
        } else {
            LONG_TABLE
        };
        let is_turned = width > depth.scaled(widest);
        let size =
            if is_turned { Size { width: depth, depth: width } } else { Size { width, depth } };
        // A bigger table has both bigger models and more of them, but never a crowd.
        let room = width.min(depth).real() / usual.real();
        let scale = room.min(room.sqrt().max(room / 1.3));
        Ok(Self { size, measure, is_turned, is_outdoors: builder_menu.scenery.road > 0.0, scale })
    }

    /// The point that is these shares of the way east and north.
    fn at(self, east: f64, north: f64) -> Point {
        self.snapped(Point::new(self.size.width.scaled(east), self.size.depth.scaled(north)))
    }

    /// To a figure that is easy to read.
    fn rounded(self, length: Length) -> Length {
        self.measure.length((self.measure.count(length) * 10.0).round() / 10.0)
    }

    fn snapped(self, point: Point) -> Point {
        Point::new(self.rounded(point.x()), self.rounded(point.y()))
    }

    /// The same place, as seen from the other end.
    fn opposite(self, point: Point) -> Point {
        Point::new(self.size.width - point.x(), self.size.depth - point.y())
    }

    fn pair(self, point: Point) -> Pair {
        Pen(self.measure).pair(self.on_file(point))
    }

    fn on_file(self, point: Point) -> Point {
        if self.is_turned { Point::new(point.y(), point.x()) } else { point }
    }

    fn entry(self, piece: &Terrain) -> TerrainEntry {
        Pen(self.measure).terrain(piece, |point| self.on_file(point))
    }
}

fn inches(count: f64) -> Length {
    Measure::In.length(count)
}
