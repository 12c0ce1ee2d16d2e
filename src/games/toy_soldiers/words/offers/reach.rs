//! Where a squad can go, drawn by planning a move in every direction.

use crate::games::toy_soldiers::rules::tabletop::plan::{Planner, Way};
use crate::games::toy_soldiers::rules::tabletop::walk::{self, Walk, middle, posts_along};
use crate::games::toy_soldiers::rules::tabletop::{SPACING, Survey};
use crate::games::toy_soldiers::rules::turn::{Going, Order};
use crate::rules::{Mark, Tone};
use crate::table::{Along, Heading, Point, Shape, UnitId};

/// The places that the squad's centre can get to.
pub fn reach(survey: Survey, squad: UnitId, order: Order) -> Vec<Mark> {
    let centre = survey.centre(squad);
    let outline = |planner: &Planner, tone| {
        let furthest = |spoke: u16| {
            let far = centre.shifted(
                Heading::degrees(f64::from(spoke) * 5.0).ahead()
                    * planner.limit(Going::Open).real(),
            );
            planner
                .plan_by(Way::Straight, &[far])
                .map_or(centre, |plan| middle(&walk::ends(&plan.walks)))
        };
        Mark::Area { shape: Shape::Polygon { corners: (0..72).map(furthest).collect() }, tone }
    };
    let [unaided, commanded] =
        [false, true].map(|use_commander| Planner::new(survey, squad, order, use_commander));
    let is_commanded = commanded.limit(Going::Open) > unaided.limit(Going::Open);
    let mut marks: Vec<_> =
        is_commanded.then(|| outline(&commanded, Tone::Faint)).into_iter().collect();
    marks.push(outline(&unaided, Tone::Good));
    if commanded.limit(Going::Road) > commanded.limit(Going::Open) {
        let by_road = survey
            .land()
            .road_turnings
            .iter()
            .take(40)
            .filter_map(|&to| commanded.plan_by(Way::Road, &[to]));
        let beyond = by_road.filter(|plan| {
            walk::measure(survey, &plan.walks).distance > unaided.limit(Going::Open)
        });
        let mut lines: Vec<Vec<Point>> = Vec::new();
        for line in beyond.map(|plan| centre_line(&plan.walks)) {
            if lines.iter().all(|other| !other[0].within(SPACING, line[0])) {
                lines.push(line);
            }
        }
        marks.extend(lines.into_iter().map(|line| Mark::Area {
            shape: Shape::Strip { line, width: SPACING * 2 },
            tone: Tone::Good,
        }));
    }
    marks
}

/// The way that the squad's centre would go, last point first.
fn centre_line(walks: &[Walk]) -> Vec<Point> {
    Along::every(2).map(|along| middle(&posts_along(walks, along))).collect()
}
