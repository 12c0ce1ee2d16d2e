//! The route that says what can be seen from a point.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::sound_part;
use crate::api::{Answered, ApiHost, Reply, Request};
use crate::scenario::{ScenarioError, ScenarioFile, Sight};
use crate::session::Failure;
use crate::table::{Length, Point};

/// The squares along the table's longer side.
const SQUARES: f64 = 144.0;

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Lookout {
    scenario: ScenarioFile,
    from: Point,
}

#[derive(Serialize, TS)]
pub struct Panorama {
    /// From the north, with a letter for each square from the west. A man on foot there is seen
    /// in the open (`.`), is seen in cover (`+`), or is hidden (`#`).
    rows: Vec<String>,
}

pub fn look(_: &impl ApiHost, request: &Request) -> Answered {
    let lookout: Lookout = request.json()?;
    let (problems, setup) = sound_part(lookout.scenario)?;
    let setup = setup
        .ok_or_else(|| ScenarioError::new(problems.last().map_or("", |problem| &problem.text)))?;
    let (size, from) = (setup.field.size, lookout.from);
    if !size.holds(from, Length::ZERO) {
        return Err(Failure::bad_request("That point is off the table."));
    }
    let sight = (setup.book.sight)(&setup.file).map_err(ScenarioError::from)?;
    let middles = |side: Length| {
        let count = (SQUARES * side.real() / size.width.max(size.depth).real()).ceil();
        (0..count as u32).map(move |nth| side.scaled((f64::from(nth) + 0.5) / count))
    };
    let letter = |to| match sight(from, to) {
        Sight::Clear => '.',
        Sight::Cover => '+',
        Sight::Hidden => '#',
    };
    let row = |y| middles(size.width).map(|x| letter(Point::new(x, y))).collect();
    Reply::json(&Panorama { rows: middles(size.depth).rev().map(row).collect() })
}
