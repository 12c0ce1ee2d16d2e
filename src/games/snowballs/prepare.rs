//! The options, the toys, and checking a scenario.

use std::sync::LazyLock;

use serde::Deserialize;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::Snowballs;
use super::turn::Roster;
use crate::army::Troops;
use crate::army::{self, Kind, Troop};
use crate::mission::Thing;
use crate::rules::{Scenario, deploy};
use crate::scenario::surprise::{Form, Model, Scenery};
use crate::scenario::{
    Armies, BuilderMenu, Duel, Fault, Layout, ObjectiveChoice, OptionReader, ToyChoice, ToyRules,
    Unit,
};
use crate::table::{Length, Measure, PropId, TerrainKind};

pub const RADIUS: Length = Length::cm(1);

/// All children are alike.
#[derive(Deserialize)]
pub struct Stats {}

#[derive(Clone, Copy, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Weapon {
    Snowball,
}

impl ToyRules for Stats {
    type Options = Options;

    fn measure(_: &Options) -> Measure {
        Measure::Cm
    }

    fn duel(options: &Options, _: &Troops<Self>, _: Kind<Self>, _: Kind<Self>) -> Duel {
        let hits = super::odds::hits(options.need).chance_that(|&hits| hits > 0);
        Duel::new(format!("A snowball needs {}", options.need), &hits)
    }
}

impl army::Stats for Stats {
    type Weapon = Weapon;

    fn weapon(&self) -> Weapon {
        Weapon::Snowball
    }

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
    Snowman,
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

    /// SB-3 and SB-5
    pub fn needs(&self, is_packed: bool) -> u8 {
        self.need.saturating_sub(2 * u8::from(is_packed)).max(1)
    }
}

pub fn prepare(
    layout: Layout,
    armies: Armies<Stats>,
    options: Options,
) -> Result<Snowballs, Fault> {
    layout.check_enemies()?;
    layout.check_room(RADIUS)?;
    let muster: Roster = layout.muster(&armies, Unit::fighters)?;
    let mut mission = layout.mission.under("SB-4");
    if let Objective::Snowman = layout.objective()? {
        let snowman = Thing::lying_at(PropId(0), "objective", layout.objective_point());
        mission = mission.hold(snowman, muster.sides(), [Length::cm(10); 2]);
    }
    let mut rules = Snowballs { scenario: Scenario::new(layout, armies, muster, mission), options };
    (rules.scenario.placed, _) = deploy::line_up(&rules, &rules.layout.units_to_find_room_for())?;
    Ok(rules)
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
