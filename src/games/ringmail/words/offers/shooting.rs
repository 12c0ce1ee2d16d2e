//! The Range phase: a target for each figure that can shoot.

use super::{HOLD, MOST_SPOTS, outlook, spot_on, tapped_enemy};
use crate::games::ringmail::rules::action;
use crate::games::ringmail::rules::combat::Effect;
use crate::games::ringmail::rules::tabletop::{Base, Survey, aim};
use crate::games::ringmail::rules::turn::Order;
use crate::games::ringmail::tactics::fire;
use crate::games::ringmail::words::story;
use crate::games::ringmail::{View, odds};
use crate::odds::percent;
use crate::rules::{Answer, Gesture, Mark, Offer, Preview, Prompt, Refusal, Tone, man_id};
use crate::table::FigureId;

pub fn prompt(view: View) -> Prompt {
    let hold = Offer::new(
        HOLD,
        "Hold fire",
        Gesture::Choose,
        "Those who have not aimed will not shoot.",
        "Hold fire",
    );
    Prompt {
        text: "Choose who shoots, and then at whom.".into(),
        secret: true,
        offers: action::undeclared(view)
            .map(|shooter| offer(view.survey, shooter))
            .chain([hold])
            .collect(),
        finish: Some("Aim the rest for me".into()),
        ..Prompt::default()
    }
}

fn offer(survey: Survey, shooter: FigureId) -> Offer {
    let (base, name, options) =
        (survey.base(shooter), survey.rules.figure_name(shooter), survey.options());
    let mut targets: Vec<_> = action::targets(survey, shooter).collect();
    targets.sort_by(|a, b| {
        fire::appeal(survey, shooter, b.figure).total_cmp(&fire::appeal(survey, shooter, a.figure))
    });
    let is_sure =
        |enemy: &Base| aim::shot(survey, shooter, enemy.figure).effect(options) == Effect::Removed;
    let sign = |enemy: &Base| Mark::Sign {
        figure: enemy.figure,
        tone: if is_sure(enemy) { Tone::Good } else { Tone::Warning },
    };
    let spot = |enemy: &Base| {
        let detail = if is_sure(enemy) {
            "a sure hit".into()
        } else {
            format!("a {} chance", percent(survey.rules.check_chance(0)))
        };
        spot_on(survey, *enemy, base.gap(*enemy), detail)
    };
    let range = Mark::disc(base.at, base.kind.bow_range(options) + base.kind.radius(), Tone::Faint);
    Offer {
        figure: Some(shooter),
        marks: [range].into_iter().chain(targets.iter().map(sign)).collect(),
        spots: targets.iter().take(MOST_SPOTS).map(spot).collect(),
        ..Offer::new(
            man_id(shooter),
            &name,
            Gesture::Point,
            format!("Tap an enemy for {name} to shoot at."),
            "Aim",
        )
    }
}

pub fn interpret(view: View, answer: &Answer) -> Result<(FigureId, Order), Refusal> {
    let shooter =
        view.survey.roster.men_on(view.side).find(|&figure| answer.offer == man_id(figure));
    let (shooter, (_, target)) =
        shooter.zip(tapped_enemy(view, answer.point()?)).ok_or_else(Refusal::not_offered)?;
    Ok((shooter, Order::Shoot { target: target.figure }))
}

pub fn preview(survey: Survey, shooter: FigureId, target: FigureId) -> Preview {
    let (options, shot) = (survey.options(), aim::shot(survey, shooter, target));
    let [from, to] = [shooter, target].map(|figure| survey.base(figure));
    let tone = if shot.effect(options) == Effect::Nothing { Tone::Bad } else { Tone::Good };
    let mut preview = Preview {
        marks: vec![Mark::Line { from: from.at, to: to.at, tone }],
        chances: Some(outlook::chances(&odds::removals(|chance| {
            shot.loose(None, options, chance)
        }))),
        ..Preview::default()
    };
    preview.remark(tone, "RM-11", format!("{}.", story::shot_rule(options, shot)));
    let can_reply =
        aim::may_shoot(survey, target).is_ok() && aim::line_of_fire(survey, to, from).is_ok();
    if can_reply && shot.effect(options) == Effect::Check {
        preview.remark(
            Tone::Warning,
            "RM-12",
            "If he shoots back and wins the roll, your figure is removed.",
        );
    }
    preview
}
