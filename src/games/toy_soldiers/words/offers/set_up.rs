//! Deploying squads and planting flags (ALL-9, TS-28).

use super::{name, squad_offer};
use crate::games::toy_soldiers::View;
use crate::games::toy_soldiers::rules::action::Action;
use crate::games::toy_soldiers::rules::tabletop::{RADIUS, Survey, deploy};
use crate::rules::{Answer, Gesture, Mark, Offer, Preview, Prompt, Refusal, Spot, Tone};
use crate::table::{Point, UnitId};

const FLAG: &str = "flag";

pub fn prompt(view: View) -> Prompt {
    let View { survey, side, .. } = view;
    let flag = deploy::needs_flag(survey, side).then(|| Offer {
        marks: vec![Mark::Area {
            shape: deploy::own_half(survey.rules.layout.size, survey.back_edge(side)),
            tone: Tone::Good,
        }],
        spots: vec![Spot::suggested(deploy::sensible_flag(survey, side))],
        ..Offer::new(
            FLAG,
            "Your flag",
            Gesture::Point,
            "Tap a spot in your half for your flag.",
            "Plant it here",
        )
    });
    let squad = |squad| {
        let text = format!("Tap a spot in your zone for {}.", name(survey, squad));
        let centre = deploy::sensible(survey, squad)
            .and_then(|posts| Point::middle(posts.iter().map(|&(_, at)| at)));
        Offer {
            marks: vec![Mark::Area { shape: deploy::zone(survey, side).clone(), tone: Tone::Good }],
            spots: centre.map(Spot::suggested).into_iter().collect(),
            ..squad_offer(survey, squad, Gesture::Point, text, "Stand here")
        }
    };
    Prompt {
        text: "Choose something to put on the table.".into(),
        offers: flag.into_iter().chain(deploy::boxed(survey, side).map(squad)).collect(),
        finish: Some("Set up the rest for me".into()),
        ..Prompt::default()
    }
}

pub fn interpret(view: View, squad: Option<UnitId>, answer: &Answer) -> Result<Action, Refusal> {
    if answer.offer == FLAG {
        return Ok(Action::PlantFlag { at: answer.point()? });
    }
    let (survey, squad) = (view.survey, squad.ok_or_else(Refusal::not_offered)?);
    let (at, zone) = (answer.point()?, deploy::zone(survey, view.side));
    let posts = deploy::arrange(survey, squad, at, zone.contains(at).then_some(zone));
    let posts = posts.ok_or_else(Refusal::no_room)?;
    Ok(Action::Deploy { squad, posts: answer.adjusted(posts) })
}

pub fn flag_preview(survey: Survey, at: Point) -> Preview {
    let guard = survey.options().flag_guard;
    let marks =
        vec![Mark::disc(at, guard + RADIUS, Tone::Faint), Mark::disc(at, RADIUS, Tone::Good)];
    let mut preview = Preview { marks, ..Preview::default() };
    let guard = survey.rules.layout.measure.show(guard);
    preview.remark(
        Tone::Plain,
        "TS-28",
        format!("Your flag is safe while one of your men is within {guard} of it."),
    );
    preview
}
