//! Declaring shots: what he sees, the sum for each shot, and the exact chance of a kill.

use strum::EnumMessage;

use super::man_offer;
use crate::games::army_guy::rules::action::Action;
use crate::games::army_guy::rules::combat::Cover;
use crate::games::army_guy::rules::tabletop::Survey;
use crate::games::army_guy::rules::tabletop::aim::{self, Aim};
use crate::games::army_guy::rules::troops::Weapon;
use crate::games::army_guy::rules::turn::Declared;
use crate::games::army_guy::tactics;
use crate::games::army_guy::words::story;
use crate::odds::percent;
use crate::rules::{
    Answer, Gesture, Mark, Offer, Outline, Preview, Prompt, Refusal, Setting, Spot, Sum, Tone,
    man_id,
};
use crate::scenario::{Choice, counted, listed};
use crate::table::{FigureId, Length, Sides};

const ROLL: &str = "roll";
const SHOTS: &str = "shots";
/// More targets than this are chosen by tapping them.
const MOST_SPOTS: usize = 6;

pub fn prompt(survey: Survey) -> Prompt {
    let firers: Vec<_> =
        survey.roster.men_on(survey.roster.active()).filter_map(|man| offer(survey, man)).collect();
    let (label, text) = match (firers.is_empty(), survey.roster.declared.is_empty()) {
        (true, _) => ("Fire!", "Every shot is declared. Roll the dice!"),
        (false, false) => {
            ("Fire now", "Roll the shots declared so far. The other men will not shoot.")
        }
        (false, true) => ("Hold fire", "Nobody will shoot this turn."),
    };
    Prompt {
        text: "Choose a man, then who he will shoot at.".into(),
        finish: (!firers.is_empty()).then(|| "Aim the rest and fire".into()),
        offers: firers
            .into_iter()
            .chain([Offer::new(ROLL, label, Gesture::Choose, text, label)])
            .collect(),
        ..Prompt::default()
    }
}

fn offer(survey: Survey, man: FigureId) -> Option<Offer> {
    let spot = |declared: &Declared| {
        let need =
            survey.roster.shot(declared).need(survey.options(), declared.shots.start).total();
        let kill = match survey.roster.man(declared.target).lives_left() {
            1 => format!("kills {}", percent(tactics::fire::chance_of_kill(survey, declared))),
            lives => format!("has {lives} lives"),
        };
        Spot {
            label: survey.rules.full_name(declared.target),
            detail: format!("needs {need}, {kill}"),
            at: survey.at(declared.target),
        }
    };
    let open = tactics::fire::ranked(survey, man);
    let deed = if survey.roster.man(man).kind.weapon == Weapon::HandToHand {
        "attack"
    } else {
        "shoot at"
    };
    (!open.is_empty()).then(|| Offer {
        spots: open.iter().take(MOST_SPOTS).map(spot).collect(),
        marks: open
            .iter()
            .map(|declared| Mark::Ring { figure: declared.target, tone: Tone::Warning })
            .collect(),
        ..man_offer(
            survey,
            man,
            Gesture::Point,
            format!("Tap an enemy for {} to {deed}.", survey.rules.name(man)),
            "Declare",
        )
    })
}

pub fn interpret(survey: Survey, answer: &Answer) -> Result<Action, Refusal> {
    if answer.offer == ROLL {
        return Ok(Action::Roll);
    }
    let side = survey.roster.active();
    let firer = survey
        .roster
        .men_on(side)
        .find(|&man| answer.offer == man_id(man))
        .ok_or_else(Refusal::not_offered)?;
    let tap = answer.point()?;
    let others = survey.roster.those(|man| !man.is_removed() && man.side != side);
    let target =
        others.min_by_key(|&man| survey.at(man).distance(tap)).ok_or_else(Refusal::not_offered)?;
    let count = |typed: &String| {
        typed.parse().map_err(|_| Refusal::new("bad-choice", "The shots are a whole number."))
    };
    Ok(Action::Declare {
        aims: vec![Aim {
            firer,
            target,
            shots: answer.settings.get(SHOTS).map(count).transpose()?,
        }],
    })
}

pub fn preview(survey: Survey, aim: Aim) -> Preview {
    let Aim { firer, target, .. } = aim;
    let mut preview =
        Preview { outline: Some(outline(survey, firer, target)), ..Preview::default() };
    preview.settings.extend(splitting(survey, aim));
    let Ok(declared) = aim::measure(survey, aim) else { return preview };
    let (options, shot) = (survey.options(), survey.roster.shot(&declared));
    let (from, to) = (survey.at(firer), survey.at(target));
    let shelters = survey.land().between(from, to).filter(|_| declared.cover != Cover::None);
    preview.marks.extend(shelters.map(|piece| Mark::piece(piece, Tone::Warning)));
    preview.marks.extend([
        Mark::Line { from, to, tone: Tone::Good },
        Mark::Ring { figure: target, tone: Tone::Good },
    ]);
    preview.sums.push(story::sum(options, shot, declared.shots.clone()));

    if let Some(width) = shot.firer.blast() {
        describe_blast(&mut preview, survey, &declared, width);
    }
    let man = survey.roster.man(target);
    let to_kill = survey.roster.hits_to_kill(options, &shot.firer, target);
    preview.chances = Some(story::kill_chances(options, shot, declared.shots, to_kill));
    if man.lives_left() > 1 {
        let hits =
            counted(shot.firer.hits_to_kill(options, man.damage, 1), "hit takes", "hits take");
        preview.remark(
            Tone::Plain,
            "TOY-2",
            format!(
                "{} has {} lives. {hits} the first.",
                survey.rules.name(target),
                man.lives_left()
            ),
        );
    }
    let earlier = survey
        .roster
        .declared
        .iter()
        .filter(|other| other.target == target && other.firer != firer);
    let earlier = listed(earlier.map(|other| survey.rules.name(other.firer)));
    if !earlier.is_empty() {
        preview.remark(
            Tone::Warning,
            "AG-15",
            format!("{earlier} will fire at him first. If he falls, these shots are wasted."),
        );
    }
    preview
}

/// TOY-4
fn describe_blast(preview: &mut Preview, survey: Survey, declared: &Declared, width: Length) {
    let roster = survey.roster;
    preview.marks.push(Mark::disc(survey.at(declared.target), width.scaled(0.5), Tone::Warning));
    if !declared.splashed.is_empty() {
        let is_friend =
            |&man: &FigureId| !roster.are_enemies(roster.active(), roster.man(man).side);
        let tone = if declared.splashed.iter().any(is_friend) { Tone::Bad } else { Tone::Good };
        let names = listed(declared.splashed.iter().map(|&man| survey.rules.full_name(man)));
        preview.remark(tone, "TOY-4", format!("Each hit also strikes {names}."));
        preview.marks.extend(declared.splashed.iter().map(|&figure| Mark::Ring { figure, tone }));
    }
}

/// AG-11: the target as the firer sees him.
fn outline(survey: Survey, firer: FigureId, target: FigureId) -> Outline {
    let glimpse = aim::glimpse(survey, firer, target);
    let seen = glimpse.percentage_seen();
    // Rounded down to a half, so that it never reads as the limit of a band that it is not in (ALL-2).
    let shown =
        if seen < 0.5 { "a glimpse".into() } else { format!("{}%", (seen * 2.0).floor() / 2.0) };
    let caption = match Cover::when_seen(survey.options(), seen) {
        Some(cover) => format!(
            "He sees {shown} of {}: {}.",
            survey.rules.name(target),
            cover.get_message().unwrap_or_default()
        ),
        None => format!("He sees none of {}.", survey.rules.name(target)),
    };
    let hidden = glimpse.hidden.iter().map(|hidden| hidden.real() / glimpse.tall.real()).collect();
    Outline {
        figure: target,
        width: survey.radius(target) * 2,
        height: glimpse.tall,
        hidden,
        caption,
        rule: "AG-11",
    }
}

/// AG-15: a gunner shares his fire out by the burst.
fn splitting(survey: Survey, aim: Aim) -> Option<Setting> {
    let options = survey.options();
    let left = survey.roster.shots_left(options, aim.firer).len();
    let burst: usize = survey.roster.man(aim.firer).kind.burst(options).into();
    let counts = (1..=left).filter(|&count| count == left || count % burst == 0);
    let choices: Vec<_> = counts
        .map(|count| Choice { id: count.to_string().into(), label: count.to_string().into() })
        .collect();
    (options.split_fire && choices.len() > 1).then(|| Setting {
        id: SHOTS.into(),
        label: "Shots at this man".into(),
        detail: "The rest can go at another".into(),
        unit: None,
        choices,
        chosen: aim.shots.map_or(left, usize::from).to_string().into(),
    })
}

/// Whom the rest of the men would be aimed at.
pub fn plan_preview(survey: Survey) -> Preview {
    let marks = |Aim { firer, target, .. }| {
        let line = Mark::Line { from: survey.at(firer), to: survey.at(target), tone: Tone::Good };
        [line, Mark::Ring { figure: target, tone: Tone::Good }]
    };
    let marks = tactics::fire::plan(survey, Sides::NONE).into_iter().flat_map(marks).collect();
    Preview { marks, ..Preview::default() }
}

pub fn roll_preview(survey: Survey) -> Preview {
    let sum = |declared: &Declared| {
        let sum =
            story::sum(survey.options(), survey.roster.shot(declared), declared.shots.clone());
        Sum {
            label: format!(
                "{} at {}",
                survey.rules.name(declared.firer),
                survey.rules.full_name(declared.target)
            ),
            ..sum
        }
    };
    Preview { sums: survey.roster.declared.iter().map(sum).collect(), ..Preview::default() }
}
