//! Asking a person where his units go.

use super::{Deploy, Deployment, boxed, zone_of};
use crate::rules::{Answer, Gesture, Mark, Offer, Prompt, Refusal, Spot, Survey, Tone, unit_id};
use crate::table::{Point, Shape, SideId, UnitId};

/// The id of the offer to plant a flag.
pub const FLAG: &str = "flag";

/// `what` may be put down, and `place` is what the book calls being in the zone.
pub fn prompt<R: Deployment>(
    survey: Survey<R>,
    side: SideId,
    [what, place]: [&str; 2],
    flag: Option<Offer>,
) -> Prompt {
    let offer = |unit: UnitId| {
        let name = &survey.rules.layout.units[unit.index()].name;
        let hides = if survey.rules.mission.plot.is_hidden(unit) { " to hide" } else { "" };
        let text = format!("Tap a spot {place} for {name}{hides}.");
        let offer = Offer::new(unit_id(unit), name, Gesture::Point, text, "Stand here");
        // A tap arranges the unit afresh, and in a tight place that may not fit it in again.
        let zone = zone_of(survey, unit);
        let fits =
            |&at: &Point| zone.contains(at) && R::arrange(survey, unit, at, Some(zone)).is_some();
        let spot = R::sensible(survey, unit).map(|deploy| deploy.at).filter(fits);
        within(zone.clone(), spot, Offer { unit: Some(unit), ..offer })
    };
    Prompt {
        text: format!("Choose {what} to put on the table."),
        offers: flag.into_iter().chain(boxed(survey, side).map(offer)).collect(),
        secret: boxed(survey, side).any(|unit| survey.rules.mission.plot.is_hidden(unit)),
        finish: Some("Set up the rest for me".into()),
        ..Prompt::default()
    }
}

pub fn flag_offer(place: &str, shape: Shape, spot: Option<Point>) -> Offer {
    let text = format!("Tap a spot {place} for your flag.");
    within(shape, spot, Offer::new(FLAG, "Your flag", Gesture::Point, text, "Plant it here"))
}

/// A tap outside the zone is taken at its word, so that the refusal can show it.
pub fn interpret<R: Deployment>(
    survey: Survey<R>,
    side: SideId,
    answer: &Answer,
) -> Result<Deploy, Refusal> {
    let unit = boxed(survey, side).find(|&unit| answer.offer == unit_id(unit));
    let unit = unit.ok_or_else(Refusal::not_offered)?;
    let (at, zone) = (answer.point()?, zone_of(survey, unit));
    let zone = zone.contains(at).then_some(zone);
    let why_not = if zone.is_some() { Refusal::no_room } else { Refusal::out_of_zone };
    let deploy = R::arrange(survey, unit, at, zone).ok_or_else(why_not)?;
    Ok(Deploy { posts: answer.adjusted(deploy.posts), ..deploy })
}

fn within(shape: Shape, spot: Option<Point>, offer: Offer) -> Offer {
    let spots = spot.map(Spot::suggested).into_iter().collect();
    Offer { marks: vec![Mark::Area { shape, tone: Tone::Good }], spots, ..offer }
}
