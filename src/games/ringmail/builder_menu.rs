//! What this game offers to those who build a table.

use strum::VariantArray;

use super::Ringmail;
use super::rules::objective::Objective;
use super::rules::tabletop::landscape::Land;
use super::rules::troops::{Alignment, Stats, Tag};
use crate::scenario::surprise::{Form, Model, Scenery};
use crate::scenario::{BuilderMenu, ObjectiveChoice, Sight, ToyChoice, Word};
use crate::table::TerrainKind::*;
use crate::table::{Measure, Point};

/// RM-2: whatever stops arrows stops men too, so every gap is wide enough for an engine.
const SCENERY: Scenery = Scenery {
    screens: &[
        Model::of(Forest, Form::Blob(0.42), [18.0, 26.0]),
        Model::of(Forest, Form::Blob(0.5), [14.0, 21.0]),
        Model::of(Forest, Form::Blob(0.65), [10.0, 15.0]),
        Model::of(Hedge, Form::Line, [14.0, 21.0]),
        Model::of(Building, Form::Box(0.65), [7.0, 9.0]),
    ],
    cover: &[Model::of(Rock, Form::Disc, [4.0, 5.0]), Model::of(Hedge, Form::Line, [7.0, 10.0])],
    trimmings: &[
        Model::of(Hill, Form::Blob(0.65), [9.0, 14.0]),
        Model::of(Water, Form::Blob(0.7), [6.0, 8.0]),
    ],
    solid: &[Forest, Hedge, Building, Rock, Wall, Water],
    gap: 4.0,
    fringe: 0.0,
    road: 4.0,
    frontage: 12.0,
};

pub fn builder_menu() -> BuilderMenu {
    BuilderMenu {
        objectives: vec![
            ObjectiveChoice::of(Objective::Rout, "Break the enemy"),
            ObjectiveChoice {
                marker: Some("treasure"),
                ..ObjectiveChoice::of(Objective::Capture, "Carry off the treasure")
            },
            ObjectiveChoice {
                has_defender: true,
                ..ObjectiveChoice::of(Objective::Siege, "Besiege a castle")
            },
            ObjectiveChoice::own_goals(Objective::Goals),
        ],
        toys: ToyChoice::all::<Stats>(),
        tags: Tag::VARIANTS.iter().map(|tag| tag.word()).collect(),
        alignments: Alignment::VARIANTS.iter().map(|alignment| alignment.word()).collect(),
        side_names: BuilderMenu::eight_sides(["Red", "Blue"]),
        has_box: false,
        camp: Some("camp"),
        measure: Measure::In,
        table: [72.0, 72.0],
        scenery: &SCENERY,
    }
}

/// RM-2 and RM-19
pub fn sight(rules: &Ringmail, from: Point, to: Point) -> Sight {
    let land = Land { all: &rules.landscape, breached: &[] };
    if land.screen(from, to).is_some() { Sight::Hidden } else { Sight::Clear }
}
