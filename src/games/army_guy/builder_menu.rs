//! What this game offers to those who build a table.

use super::ArmyGuy;
use super::rules::combat::Cover;
use super::rules::objective::Objective;
use super::rules::tabletop::landscape::STRIPS;
use super::rules::troops::Stats;
use crate::scenario::surprise::{Form, Model, Scenery};
use crate::scenario::{BuilderMenu, ObjectiveChoice, Sight, ToyChoice};
use crate::table::TerrainKind::*;
use crate::table::{Measure, Point};

/// A playroom floor. Every screen is taller than a man (AG-9), and all cover is lower.
const SCENERY: Scenery = Scenery {
    screens: &[
        Model::of(Block, Form::Box(0.18), [8.0, 11.0]).tall(&[2.0, 2.5, 3.0]),
        Model::of(Block, Form::Box(0.25), [6.0, 9.0]).tall(&[2.0, 2.5, 3.0]),
        Model::of(Block, Form::Box(0.4), [4.5, 6.5]).tall(&[2.0, 2.5, 3.0]),
        Model::of(Building, Form::Box(0.7), [4.5, 6.5]).tall(&[4.0]),
    ],
    cover: &[
        Model::of(Wall, Form::Line, [4.0, 6.0]).tall(&[0.75]),
        Model::of(Block, Form::Box(0.4), [3.0, 4.5]).tall(&[1.0]),
    ],
    trimmings: &[
        Model::of(Wall, Form::Line, [3.0, 5.0]).tall(&[0.75]),
        Model::of(Hedge, Form::Line, [3.0, 4.5]).tall(&[1.0]),
        Model::of(Block, Form::Box(1.0), [2.0, 2.0]).tall(&[1.0]),
        Model::of(Rock, Form::Disc, [2.0, 3.0]).tall(&[2.0]),
    ],
    solid: &[Block, Building, Rock, Wall, Hedge],
    gap: 1.4,
    fringe: 0.0,
    road: 0.0,
    frontage: 7.0,
};

const SIDES: [&str; 16] = [
    "Green", "Tan", "Grey", "Blue", "Red", "Yellow", "Purple", "Orange", "Pink", "Teal", "White",
    "Black", "Brown", "Lime", "Navy", "Maroon",
];

pub fn builder_menu() -> BuilderMenu {
    BuilderMenu {
        objectives: vec![
            ObjectiveChoice::of(Objective::LastMan, "Last side standing"),
            ObjectiveChoice {
                has_flags: true,
                ..ObjectiveChoice::of(Objective::Flag, "Capture the flag")
            },
            ObjectiveChoice::own_goals(Objective::Goals),
        ],
        toys: ToyChoice::all::<Stats>(),
        tags: Vec::new(),
        alignments: Vec::new(),
        side_names: SIDES.into(),
        has_box: true,
        camp: None,
        measure: Measure::In,
        table: [42.0, 32.0],
        scenery: &SCENERY,
    }
}

/// AG-9 and AG-11, between two men who are standing.
pub fn sight(rules: &ArmyGuy, from: Point, to: Point) -> Sight {
    let land = &rules.land;
    if land.barrier(to, to).is_some_and(|piece| piece.contains(to)) {
        return Sight::Hidden;
    }
    let seen = land.percentage_seen::<STRIPS>(land.stance(from), land.stance(to));
    match Cover::when_seen(&rules.terms.options, seen) {
        None => Sight::Hidden,
        Some(Cover::None) => Sight::Clear,
        Some(_) => Sight::Cover,
    }
}
