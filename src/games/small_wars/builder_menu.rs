//! What this game offers to those who build a table.

use super::SmallWars;
use super::rules::objective::Objective;
use super::rules::tabletop::drill::Base;
use super::rules::troops::{Kind, Toy};
use crate::scenario::surprise::{Form, Model, Scenery};
use crate::scenario::{BuilderMenu, Choice, ObjectiveChoice, Sight, ToyChoice, Word};
use crate::table::TerrainKind::*;
use crate::table::{FigureId, Measure, Point, UnitId};

/// Mostly hills, which hide a line without slowing it.
const SCENERY: Scenery = Scenery {
    screens: &[
        Model::of(Hill, Form::Blob(0.42), [15.0, 22.0]),
        Model::of(Hill, Form::Blob(0.55), [11.0, 16.0]),
        Model::of(Forest, Form::Blob(0.7), [10.0, 14.0]),
        Model::of(Building, Form::Box(0.65), [5.0, 6.5]),
    ],
    cover: &[Model::of(Wall, Form::Line, [7.0, 10.0]), Model::of(Hedge, Form::Line, [7.0, 10.0])],
    trimmings: &[
        Model::of(Building, Form::Box(0.75), [4.0, 5.5]),
        Model::of(Building, Form::Box(0.65), [4.5, 6.0]),
        Model::of(Fence, Form::Line, [6.0, 8.0]),
        Model::of(Water, Form::Blob(0.7), [4.0, 6.0]),
    ],
    solid: &[Building],
    gap: 5.0,
    // SW-16: a wood hides nobody until there is enough of it in the way.
    fringe: 1.0,
    road: 3.0,
    frontage: 10.0,
};

pub fn builder_menu() -> BuilderMenu {
    let toy = |kind: Kind| {
        let picture = kind.train.first().unwrap_or(&kind.toy);
        let forms = kind.forms().iter().filter(|_| kind.fights());
        ToyChoice {
            picture: picture.word().into(),
            formations: forms.copied().map(Choice::of).collect(),
            ..ToyChoice::of(kind)
        }
    };
    BuilderMenu {
        objectives: vec![
            ObjectiveChoice::of(Objective::HalfLosses, "Break the enemy"),
            ObjectiveChoice {
                marker: Some("objective"),
                ..ObjectiveChoice::of(Objective::Hold, "Hold a place")
            },
            ObjectiveChoice::of(Objective::Escort, "Escort a wagon"),
            ObjectiveChoice::own_goals(Objective::Goals),
        ],
        toys: Kind::all().map(toy).collect(),
        tags: Vec::new(),
        alignments: Vec::new(),
        side_names: BuilderMenu::eight_sides(["Red", "Blue"]),
        has_box: false,
        camp: None,
        measure: Measure::In,
        table: [60.0, 48.0],
        scenery: &SCENERY,
    }
}

/// SW-16
pub fn sight(rules: &SmallWars, from: Point, to: Point) -> Sight {
    let radius = Toy::Infantryman.radius(&rules.terms.options);
    let man = Base { figure: FigureId::default(), unit: UnitId::default(), at: to, radius };
    if rules.land.blocker(from, to).is_some() {
        Sight::Hidden
    } else if rules.land.shelter(from, &man).is_some() {
        Sight::Cover
    } else {
        Sight::Clear
    }
}
