//! The options, the toys, and checking a scenario.

use std::sync::LazyLock;

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::Snowballs;
use crate::army::{self, Troop};
use crate::scenario::surprise::{Form, Model, Scenery};
use crate::scenario::{BuilderMenu, Fault, Layout, ObjectiveChoice, OptionReader, ToyChoice};
use crate::table::{FigureId, Length, Measure, Point, Ranks, TerrainKind, UnitId};

pub const RADIUS: Length = Length::cm(1);

pub type Kind = army::Kind<Stats>;

/// All children are alike.
#[derive(Deserialize)]
pub struct Stats {}

impl army::Stats for Stats {
    fn book() -> &'static [Troop<Self>] {
        static BOOK: LazyLock<Vec<Troop<Stats>>> =
            LazyLock::new(|| Troop::read_all(include_str!("troops.toml")));
        &BOOK
    }
}

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Objective {
    LastGang,
}

pub struct Options {
    pub run: Length,
    pub range: Length,
    pub need: u8,
}

impl Options {
    pub fn read(reader: &mut OptionReader) -> Self {
        Self {
            run: reader.distance(("run", "SB-2", "A run"), 20.0, Measure::Cm),
            range: reader.distance(("range", "SB-3", "The longest throw"), 30.0, Measure::Cm),
            need: reader.count(("need", "SB-3", "The least roll that hits"), 4, 1..=6),
        }
    }

    /// SB-3
    pub fn hits(&self, face: u8) -> bool {
        face >= self.need
    }
}

pub fn prepare(layout: Layout, options: Options) -> Result<Snowballs, Fault> {
    layout.objective::<Objective>()?;
    layout.check_two_sides()?;
    layout.check_room(RADIUS)?;
    let mut children: Vec<(UnitId, Point)> = Vec::new();
    for (index, unit) in layout.units.iter().enumerate() {
        let ahead = unit.facing.ahead();
        let ranks = Ranks { size: layout.size, radius: RADIUS, spacing: RADIUS * 4, ahead };
        let centre = unit.at.unwrap_or(layout.sides[unit.side.index()].zone.centre());
        let is_free = |_, spot: Point, fellows: &[(FigureId, Point)]| {
            let mut taken = children.iter().map(|it| it.1).chain(fellows.iter().map(|it| it.1));
            taken.all(|other| !spot.is_nearer_than(RADIUS * 2, other))
        };
        let posts =
            ranks.round(centre, (0..unit.kinds::<Kind>()?.count()).map(FigureId::at), is_free);
        let posts = posts.ok_or_else(|| unit.key.fault("there is no room for this gang."))?;
        children.extend(posts.into_iter().map(|(_, at)| (UnitId::at(index), at)));
    }
    Ok(Snowballs { layout, options, children })
}

const BUSHES: &[Model] = &[Model::of(TerrainKind::Forest, Form::Blob(0.7), [4.0, 6.0])];

const PARK: Scenery = Scenery {
    screens: BUSHES,
    cover: BUSHES,
    trimmings: BUSHES,
    solid: &[],
    gap: 2.0,
    fringe: 0.0,
    road: 0.0,
    frontage: 6.0,
};

pub fn builder_menu() -> BuilderMenu {
    BuilderMenu {
        objectives: vec![ObjectiveChoice::of(Objective::LastGang, "Send them all home")],
        toys: ToyChoice::all::<Stats>(),
        tags: Vec::new(),
        alignments: Vec::new(),
        side_names: vec!["Red", "Blue"],
        has_box: false,
        camp: None,
        measure: Measure::Cm,
        table: [90.0, 90.0],
        scenery: &PARK,
    }
}
