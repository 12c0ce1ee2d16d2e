//! Laying terrain, picking sides and deploying.

use crate::games::army_guy::rules::action::Action;
use crate::games::army_guy::rules::tabletop::ground::Going;
use crate::games::army_guy::rules::tabletop::{RADIUS, Survey, set_up};
use crate::games::army_guy::tactics;
use crate::games::army_guy::words::story;
use crate::rules::deploy;
use crate::rules::{Answer, Gesture, Mark, Offer, Preview, Prompt, Refusal, Spot, Tone};
use crate::scenario::{Word, capitalised};
use crate::table::{Heading, Length, Point};

const TURN: &str = "turn";

fn piece_id(sort: usize) -> String {
    format!("piece-{sort}")
}

fn place_id(place: usize) -> String {
    format!("place-{place}")
}

pub fn terrain_prompt(survey: Survey) -> Prompt {
    let offer = |(sort, &left): (usize, &u32)| {
        let (piece, _) = &survey.rules.layout.boxed[sort];
        let (size, way) = match Going::of(piece, survey.options()) {
            Going::Ditch => (survey.options().ditch_depth, "deep"),
            _ => (piece.height, "high"),
        };
        let label = format!(
            "{}, {} {way} ×{left}",
            capitalised(piece.kind.word()),
            survey.rules.layout.measure.show_finely(size)
        );
        let spot = tactics::set_up::room_for(
            survey,
            sort,
            Heading::default(),
            &mut set_up::bot_rng(survey),
        );
        Offer {
            spots: spot.map(Spot::suggested).into_iter().collect(),
            ..Offer::new(
                piece_id(sort),
                label,
                Gesture::Point,
                format!("Tap where this {} should go.", piece.kind.word()),
                "Put it here",
            )
        }
    };
    Prompt {
        text: "Choose a piece of terrain from the box.".into(),
        offers: survey
            .table
            .boxed
            .iter()
            .enumerate()
            .filter(|&(_, &left)| left > 0)
            .map(offer)
            .collect(),
        finish: Some("Place the rest for me".into()),
        ..Prompt::default()
    }
}

pub fn lay(survey: Survey, answer: &Answer) -> Result<Action, Refusal> {
    let sort = (0..survey.table.boxed.len())
        .find(|&sort| answer.offer == piece_id(sort))
        .ok_or_else(Refusal::not_offered)?;
    let at = answer.point()?;
    let turned = answer.handles.get(TURN).map(|&handle| Heading::between(at, handle));
    Ok(Action::Lay { sort, at, turned: turned.unwrap_or_default() })
}

pub fn lay_preview(
    survey: Survey,
    sort: usize,
    at: Point,
    turned: Heading,
    is_legal: bool,
) -> Preview {
    let Some(piece) = set_up::piece(survey, sort, at, turned) else { return Preview::default() };
    let reach =
        piece.shape.spine().iter().map(|point| point.distance(at)).max().unwrap_or_default();
    let handle = at.shifted(turned.ahead() * (reach + piece.shape.rim() + RADIUS * 2).real());
    let mut preview = Preview::default();
    preview.remark(Tone::Plain, "AG-7", story::piece_meaning(survey.rules, &piece));
    if reach > Length::ZERO {
        preview.remark(Tone::Faint, "AG-2", "Drag the knob to turn it.");
        preview.knob(TURN, "Turn it", at, handle, RADIUS);
    }
    let outline = Mark::Area {
        shape: piece.shape.clone(),
        tone: if is_legal { Tone::Good } else { Tone::Bad },
    };
    preview.marks.splice(..0, [Mark::Terrain { piece }, outline]);
    preview
}

pub fn sides_prompt(survey: Survey) -> Prompt {
    let offer = |index: usize| {
        let place = &survey.rules.places[index];
        let text = format!("Start from {}, or choose another side.", place.name);
        Offer {
            marks: vec![Mark::Area { shape: place.zone.clone(), tone: Tone::Good }],
            ..Offer::new(
                place_id(index),
                capitalised(&place.name),
                Gesture::Choose,
                text,
                "Start here",
            )
        }
    };
    Prompt {
        text: "Choose which side of the table to start from.".into(),
        offers: set_up::free_places(survey).map(offer).collect(),
        ..Prompt::default()
    }
}

pub fn pick(survey: Survey, answer: &Answer) -> Result<Action, Refusal> {
    let place = set_up::free_places(survey).find(|&place| answer.offer == place_id(place));
    place.map(|place| Action::Pick { place }).ok_or_else(Refusal::not_offered)
}

pub fn deploy_prompt(survey: Survey) -> Prompt {
    let side = survey.roster.active();
    let flag = deploy::needs_flag(survey, side).then(|| {
        let zone = set_up::place_of(survey, side).zone.clone();
        deploy::flag_offer("in your zone", zone, survey.sensible_flag())
    });
    deploy::prompt(survey, side, ["something", "in your zone"], flag)
}

pub fn deploy(survey: Survey, answer: &Answer) -> Result<Action, Refusal> {
    match answer.offer.as_str() {
        deploy::FLAG => Ok(Action::PlantFlag { at: answer.point()? }),
        _ => deploy::interpret(survey, survey.roster.active(), answer).map(Action::Deploy),
    }
}

pub fn flag_preview(at: Point) -> Preview {
    let mut preview =
        Preview { marks: vec![Mark::disc(at, RADIUS, Tone::Good)], ..Preview::default() };
    preview.remark(Tone::Plain, "AG-4", "Bring an enemy's flag back to this spot to win.");
    preview
}
