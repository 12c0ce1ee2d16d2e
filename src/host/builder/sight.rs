//! The route that says what can be seen from a point.

use axum::Json;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::sound_part;
use crate::host::failure::Body;
use crate::host::{Failure, off_thread};
use crate::scenario::{ScenarioError, ScenarioFile, Sight};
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

pub async fn look(Body(lookout): Body<Lookout>) -> Result<Json<Panorama>, Failure> {
    off_thread(move || {
        let (problems, setup) = sound_part(lookout.scenario)?;
        let setup = setup.ok_or_else(|| {
            ScenarioError::new(problems.last().map_or("", |problem| &problem.text))
        })?;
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
        Ok(Json(Panorama { rows: middles(size.depth).rev().map(row).collect() }))
    })
    .await
}
