//! Placing counters and firing: what is offered, and what a tap on the table means.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::{man_label, name, shot, squad_offer};
use crate::games::toy_soldiers::View;
use crate::games::toy_soldiers::rules::action::Action;
use crate::games::toy_soldiers::rules::combat::{self};
use crate::games::toy_soldiers::rules::tabletop::aim::{self, Aim};
use crate::games::toy_soldiers::rules::tabletop::{Survey, walk};
use crate::games::toy_soldiers::rules::troops::Kind;
use crate::games::toy_soldiers::rules::turn::Counter;
use crate::games::toy_soldiers::words::story;
use crate::rules::{
    Answer, Gesture, Handle, Mark, Offer, Preview, Prompt, Refusal, Setting, Spot, Tone, man_id,
};
use crate::table::{Along, FigureId, Point, UnitId};

pub const HOLD: &str = "hold";

/// What a man with a bomb does.
#[derive(Clone, Copy, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Weapon {
    #[strum(message = "Grenade")]
    Grenade,
    #[strum(message = "Rifle")]
    Rifle,
    #[strum(message = "Fire")]
    Round,
    #[strum(message = "Hold")]
    Hold,
}

/// His bomb, and what he does instead of it.
fn weapons(kind: Kind) -> [Weapon; 2] {
    if kind.has_gun() { [Weapon::Grenade, Weapon::Rifle] } else { [Weapon::Round, Weapon::Hold] }
}

pub fn target_prompt(view: View) -> Prompt {
    let survey = view.survey;
    let hold = survey.roster.to_act(view.side).next().map(|squad| {
        let text = format!("{} will not shoot this turn.", name(survey, squad));
        Offer::new(HOLD, "Hold fire", Gesture::Choose, text, "Hold fire")
    });
    Prompt {
        text: "Choose a squad, then what it will shoot at.".into(),
        offers: survey
            .roster
            .to_act(view.side)
            .map(|squad| target_offer(survey, squad))
            .chain(hold)
            .collect(),
        finish: Some("Aim the rest for me".into()),
        ..Prompt::default()
    }
}

fn target_offer(survey: Survey, squad: UnitId) -> Offer {
    let mut shots: Vec<_> =
        aim::targets(survey, squad).filter_map(|target| aim::best(survey, squad, target)).collect();
    shots.sort_by(|a, b| b.2.total_cmp(&a.2));
    let runners =
        shots.iter().map(|(aim, ..)| aim.target).filter(|&target| survey.roster.now(target).moved);
    let marks: Vec<_> = runners
        .map(|target| Mark::Path { points: walk::trail(survey, target), tone: Tone::Good })
        .collect();
    let spot = |(aim, counter, _): &(Aim, Counter, f64)| {
        let need = survey
            .roster
            .pools(survey.options(), squad, counter)
            .next()
            .map(|pool| pool.need.total());
        let need =
            need.map_or_else(|| "blast only".into(), |need| story::needs(survey.options(), need));
        Spot {
            label: survey.rules.unit_name(aim.target),
            detail: if aim.along == Along::END { need } else { format!("on the run, {need}") },
            at: survey.centre_along(aim.target, aim.along),
        }
    };
    let or_path = if marks.is_empty() { "" } else { ", or any point of the path it took," };
    let text = format!("Tap an enemy squad{or_path} for {} to shoot at.", name(survey, squad));
    Offer {
        marks,
        spots: shots.iter().map(spot).collect(),
        ..squad_offer(survey, squad, Gesture::Point, text, "Aim")
    }
}

pub fn shoot_prompt(view: View) -> Prompt {
    let survey = view.survey;
    let offer = |squad| {
        let target = survey.rules.unit_name(survey.roster.now(squad).counter.as_ref()?.target);
        Some(squad_offer(
            survey,
            squad,
            Gesture::Choose,
            format!(
                "{} {} aiming at {target}.",
                name(survey, squad),
                survey.rules.agreeing(squad, "is")
            ),
            "Fire!",
        ))
    };
    Prompt {
        text: "Choose a squad to fire.".into(),
        offers: survey.roster.to_act(view.side).filter_map(offer).collect(),
        finish: Some("Fire them all".into()),
        ..Prompt::default()
    }
}

pub fn hold(view: View) -> Result<Action, Refusal> {
    let squad = view.survey.roster.to_act(view.side).next().ok_or_else(Refusal::not_offered)?;
    Ok(Action::Target { squad, aim: None })
}

pub fn interpret(survey: Survey, squad: UnitId, answer: &Answer) -> Result<Action, Refusal> {
    let (target, along) =
        nearest_target(survey, squad, answer.point()?).ok_or_else(Refusal::not_offered)?;
    let sensible = aim::sensible(survey, squad, target, along);
    let mut bombs = Vec::new();
    for man in throwers(survey, squad) {
        let [bomb, _] = weapons(survey.roster.man(man).kind);
        let dragged = answer.handles.get(&man_id(man)).copied();
        let unasked =
            dragged.is_some() || sensible.bombs.iter().any(|&(thrower, _)| thrower == man);
        if answer.chosen(&man_id(man))?.map_or(unasked, |chosen: Weapon| chosen == bomb) {
            let best = || aim::best_bomb(survey, man, target, along).map(|(at, _)| at);
            bombs.push((man, dragged.or_else(best).unwrap_or(survey.centre_along(target, along))));
        }
    }
    Ok(Action::Target { squad, aim: Some(Aim { target, along, bombs }) })
}

fn throwers(survey: Survey<'_>, squad: UnitId) -> impl Iterator<Item = FigureId> {
    survey.roster.men_of(squad).filter(move |&man| aim::throws(survey, man))
}

/// The enemy squad, or the point of its path, that a tap means.
fn nearest_target(survey: Survey, squad: UnitId, tap: Point) -> Option<(UnitId, Along)> {
    let places = |target| {
        let men = survey.posts(target).into_iter().map(move |(_, at)| (at, target, Along::END));
        men.chain(
            survey
                .points_of_move(target, 1)
                .map(move |along| (survey.centre_along(target, along), target, along)),
        )
    };
    let enemies = survey.roster.units_against(survey.roster.side_of(squad));
    let places: Vec<_> = enemies.flat_map(places).collect();
    let least = places.iter().map(|&(at, ..)| at.distance(tap)).min()?;
    let nearest: Vec<_> = (places.into_iter().filter(|&(at, ..)| at.distance(tap) == least))
        .map(|(_, target, along)| (target, along))
        .collect();
    // Two squads can have the same centre, and only one of them be in sight.
    let can_be_shot = |&&(target, along): &&(UnitId, Along)| {
        aim::measure(survey, squad, &aim::sensible(survey, squad, target, along)).is_ok()
    };
    let in_sight = nearest.iter().filter(|_| nearest.len() > 1).find(can_be_shot);
    in_sight.or(nearest.first()).copied()
}

pub fn aim_preview(survey: Survey, squad: UnitId, aim: &Aim) -> Preview {
    let (from, at) = (survey.centre(squad), survey.centre_along(aim.target, aim.along));
    let counter = aim::measure(survey, squad, aim).ok();
    let mut preview = counter
        .as_ref()
        .map_or_else(Preview::default, |counter| shot::preview(survey, squad, counter, aim.along));
    preview.marks.push(Mark::Counter { side: survey.roster.side_of(squad), from, at });
    for (place, man) in throwers(survey, squad).enumerate() {
        let (weapons, bomb) =
            (weapons(survey.roster.man(man).kind), aim.bombs.iter().find(|bomb| bomb.0 == man));
        let is_alone = throwers(survey, squad).count() == 1;
        let number = if is_alone { String::new() } else { format!(" {}", place + 1) };
        let (id, label) = (man_id(man), man_label(survey, man) + &number);
        if let Some(&(_, at)) = bomb {
            let radius = survey.roster.man(man).kind.blast_radius(survey.options());
            preview.marks.push(Mark::disc(at, radius, Tone::Warning));
            preview.handles.push(Handle {
                id: id.clone(),
                label: format!("{label}'s blast"),
                at,
                radius,
                figure: None,
            });
        }
        let detail = bomb.map_or("", |_| "Drag the disc to move the blast").into();
        let chosen = weapons[usize::from(bomb.is_none())];
        preview.settings.push(Setting { detail, ..Setting::among(id, label, weapons, chosen) });
    }
    let enemy_may_yet_aim = survey
        .roster
        .units_against(survey.roster.side_of(squad))
        .any(|it| survey.roster.now(it).to_act);
    let penalty = |counters| {
        combat::to_land(survey.options(), survey.roster.counters_on(squad) + counters).total()
    };
    if counter.is_some() && enemy_may_yet_aim && penalty(1) > penalty(0) {
        preview.remark(
            Tone::Faint,
            "TS-14",
            format!(
                "If the enemy aims at them next, they will need {} more.",
                penalty(1) - penalty(0)
            ),
        );
    }
    preview
}

pub fn fire_preview(survey: Survey, squad: UnitId) -> Preview {
    let counter = survey.roster.now(squad).counter.as_ref();
    counter.map_or_else(Preview::default, |counter| {
        shot::preview(survey, squad, counter, survey.table.counters[squad.index()])
    })
}
