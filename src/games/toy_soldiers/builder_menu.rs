//! What this game offers to those who build a table.

use super::ToySoldiers;
use super::rules::objective::Objective;
use super::rules::troops::Stats;
use crate::scenario::surprise::{Form, Model, Scenery};
use crate::scenario::{BuilderMenu, ObjectiveChoice, Sight, ToyChoice};
use crate::table::TerrainKind::*;
use crate::table::{Measure, Point};

/// Hills, forests and buildings hide men (TS-9). Walls and hedges only shelter them (TS-10).
const SCENERY: Scenery = Scenery {
    screens: &[
        Model::of(Hill, Form::Blob(0.55), [10.0, 15.0]),
        Model::of(Hill, Form::Blob(0.7), [7.0, 11.0]),
        Model::of(Forest, Form::Blob(0.7), [7.0, 11.0]),
        Model::of(Forest, Form::Blob(0.6), [8.0, 12.0]),
        Model::of(Building, Form::Box(0.75), [4.5, 5.5]),
    ],
    cover: &[
        Model::of(Wall, Form::Line, [6.0, 8.0]),
        Model::of(Hedge, Form::Line, [6.0, 9.0]),
        Model::of(Ditch, Form::Line, [5.0, 7.0]),
    ],
    trimmings: &[
        Model::of(Water, Form::Blob(0.7), [4.0, 6.0]),
        Model::of(Fence, Form::Line, [5.0, 7.0]),
        Model::of(Wall, Form::Line, [5.0, 7.0]),
        Model::of(Rock, Form::Disc, [2.0, 3.0]),
        Model::of(Building, Form::Box(0.75), [4.0, 5.0]),
    ],
    solid: &[],
    gap: 2.0,
    fringe: 0.0,
    road: 3.6,
    frontage: 7.0,
};

pub fn builder_menu() -> BuilderMenu {
    BuilderMenu {
        objectives: vec![
            ObjectiveChoice::of(Objective::LastMan, "Last man standing"),
            ObjectiveChoice {
                has_flags: true,
                ..ObjectiveChoice::of(Objective::Flag, "Capture the flag")
            },
            ObjectiveChoice {
                marker: Some("cone"),
                ..ObjectiveChoice::of(Objective::Cone, "Fetch the cone")
            },
            ObjectiveChoice::own_goals(Objective::Goals),
        ],
        toys: ToyChoice::all::<Stats>(),
        tags: Vec::new(),
        alignments: Vec::new(),
        side_names: BuilderMenu::eight_sides(["Green", "Tan"]),
        has_box: false,
        camp: None,
        measure: Measure::Cm,
        table: [120.0, 90.0],
        scenery: &SCENERY,
    }
}

/// TS-9 to TS-11
pub fn sight(rules: &ToySoldiers, from: Point, to: Point) -> Sight {
    if !rules.land.sees(from, to) {
        Sight::Hidden
    } else if rules.land.shelters_between(from, to).next().is_some() {
        Sight::Cover
    } else {
        Sight::Clear
    }
}
