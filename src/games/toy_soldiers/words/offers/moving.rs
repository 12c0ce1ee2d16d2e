//! Moving a squad: what is offered, and what a tap on the table means.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::outlook::{describe_arrival, describe_danger};
use super::reach::reach;
use super::{ghosts, name, squad_offer};
use crate::games::toy_soldiers::View;
use crate::games::toy_soldiers::rules::action::Action;
use crate::games::toy_soldiers::rules::objective::CONE;
use crate::games::toy_soldiers::rules::tabletop::plan::{Plan, Planner};
use crate::games::toy_soldiers::rules::tabletop::walk::{self, Misstep, Walk, middle, posts_along};
use crate::games::toy_soldiers::rules::tabletop::{BASE, SPACING, Survey};
use crate::games::toy_soldiers::rules::turn::{Going, Order};
use crate::rules::{
    Answer, Gesture, Mark, Offer, Preview, Prompt, Refusal, Setting, Spot, Tone, man_id,
};
use crate::table::{Along, Length, Path, Point, UnitId};

const COMMANDER: &str = "commander";
/// A spot this near to a squad's centre means that it stays where it is.
const STAY: Length = Length::mm(2);

/// TS-26
#[derive(Clone, Copy, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Command {
    #[strum(message = "Use if needed")]
    Use,
    #[strum(message = "Save it")]
    Save,
}

pub fn prompt(view: View) -> Prompt {
    let squads = || view.survey.roster.to_act(view.side);
    let mut offers: Vec<_> = squads().map(|squad| offer(view, squad)).collect();
    // The page chooses the first, which should be one with somewhere to go.
    offers.sort_by_key(|offer| offer.gesture != Gesture::Move);
    Prompt {
        text: "Choose a squad to reveal its order and take its move.".into(),
        idle: offers.iter().all(|offer| offer.gesture != Gesture::Move),
        offers,
        finish: Some("Finish moving".into()),
        ..Prompt::default()
    }
}

fn offer(view: View, squad: UnitId) -> Offer {
    let (survey, order, name) = (view.survey, view.order(squad), name(view.survey, squad));
    let stand = |why| {
        let why = survey.rules.agreeing(squad, why);
        squad_offer(survey, squad, Gesture::Choose, format!("{name} {why}."), "Stand still")
    };
    match walk::may_move(survey, squad, order) {
        Err(Misstep::Pinned) => stand("is caught in a fight, and cannot move"),
        Err(_) if order == Order::Move => stand("has a toy that cannot move"),
        Err(_) => stand("has a Shoot order, so it stands still"),
        Ok(()) => Offer {
            marks: reach(survey, squad, order),
            spots: errands(view, squad).into_iter().chain(charges(view, squad)).collect(),
            ..squad_offer(
                survey,
                squad,
                Gesture::Move,
                format!("Tap where {name} should go."),
                "Move",
            )
        },
    }
}

/// The objective, when there is one to go to.
fn errands(view: View, squad: UnitId) -> Vec<Spot> {
    let (survey, centre) = (view.survey, view.survey.centre(squad));
    let carrier = survey.roster.men_of(squad).find(|&man| survey.roster.is_carrying(man));
    let home = carrier
        .map(|man| survey.back_edge(view.side).nearest(survey.rules.layout.size, survey.at(man)));
    let places = [
        ("To the cone", survey.loose(CONE)),
        ("Run for home", home),
        ("To their flag", survey.enemy_flag(view.side, centre).map(|(_, at)| at)),
    ];
    let spot = |(label, at): (&str, Option<Point>)| {
        at.map(|at| Spot {
            label: label.into(),
            detail: format!("about {}", rough(survey, centre.distance(at))),
            at,
        })
    };
    places.into_iter().filter_map(spot).collect()
}

/// Each enemy squad that this one could move into contact with.
fn charges(view: View<'_>, squad: UnitId) -> impl Iterator<Item = Spot> {
    let (survey, centre) = (view.survey, view.survey.centre(squad));
    let planner = Planner::new(survey, squad, view.order(squad), true);
    survey.roster.units_against(view.side).filter_map(move |enemy| {
        let posts = survey.posts(enemy);
        let nearest = posts.iter().map(|&(_, at)| at).min_by_key(|at| at.distance(centre));
        let widest = |squad| survey.roster.men_of(squad).map(|man| survey.radius(man)).max();
        let bulk = widest(squad)? + widest(enemy)? - BASE;
        let at = nearest
            .filter(|at| at.within(planner.limit(Going::Road) + SPACING * 3 + bulk, centre))?;
        walk::arrival(survey, squad, &planner.plan(&[at])?.walks).met.contains(&enemy).then(|| {
            Spot {
                label: format!("Charge {}", survey.rules.unit_name(enemy)),
                detail: format!(
                    "{} against {}",
                    survey.rules.head_count(survey.roster, squad),
                    posts.len()
                ),
                at,
            }
        })
    })
}

fn rough(survey: Survey, length: Length) -> String {
    let measure = survey.rules.layout.measure;
    measure.show(measure.length(measure.count(length).round()))
}

fn planned<'a>(
    view: View<'a>,
    squad: UnitId,
    answer: &Answer,
) -> Result<(Planner<'a>, Option<Plan>), Refusal> {
    let use_commander = answer.chosen(COMMANDER)? != Some(Command::Save);
    let planner = Planner::new(view.survey, squad, view.order(squad), use_commander);
    let is_here = |&point: &Point| {
        point.within(STAY, view.survey.centre(squad)) || planner.has_reached(point)
    };
    if answer.points.iter().all(is_here) {
        return Ok((planner, None));
    }
    let goes = |plan: &Plan| plan.walks.iter().any(|walk| walk.path.length() > Length::mm(1));
    let (survey, order) = (view.survey, view.order(squad));
    let plan = walk::may_move(survey, squad, order)
        .ok()
        .and_then(|()| planner.plan(&answer.points).filter(goes));
    // With no way to go, a rule that forbids it is shown by trying. A mere crowd only stops them.
    let tried = || {
        let plan = planner.headlong(&answer.points);
        let is_crowded =
            matches!(walk::judge(survey, squad, order, &plan.walks), Err(Misstep::Misplaced(_)));
        if is_crowded { Plan { walks: Vec::new(), ..plan } } else { plan }
    };
    let plan = plan.unwrap_or_else(tried);
    Ok((planner, Some(plan)))
}

pub fn interpret(view: View, squad: UnitId, answer: &Answer) -> Result<Action, Refusal> {
    let (planner, plan) = planned(view, squad, answer)?;
    let standing = || {
        view.survey
            .posts(squad)
            .into_iter()
            .map(|(man, at)| Walk { man, path: Path::at(at) })
            .collect()
    };
    let mut walks =
        plan.map(|plan| plan.walks).filter(|walks| !walks.is_empty()).unwrap_or_else(standing);
    for walk in &mut walks {
        if let Some(&to) = answer.handles.get(&man_id(walk.man)) {
            *walk = planner.redirect(walk, to);
        }
    }
    if walks.iter().all(|walk| walk.path.length() == Length::ZERO) {
        walks.clear();
    }
    Ok(Action::Move { squad, walks })
}

pub fn preview(
    view: View,
    squad: UnitId,
    walks: &[Walk],
    answer: &Answer,
    is_legal: bool,
) -> Preview {
    let (survey, order) = (view.survey, view.order(squad));
    let ends = if walks.is_empty() { survey.posts(squad) } else { walk::ends(walks) };
    let mut preview = if walk::may_move(survey, squad, order).is_ok() {
        ghosts(survey, &ends)
    } else {
        Preview::default()
    };
    preview.marks.splice(..0, walks.iter().map(|walk| Mark::path(&walk.path, Tone::Plain)));
    let command = survey.roster.spare_command(survey.options(), squad, order);
    if command > Length::ZERO {
        let label = format!("Commander's extra {}", survey.rules.layout.measure.show(command));
        let chosen = answer.chosen(COMMANDER).ok().flatten().unwrap_or(Command::Use);
        let detail = "One squad a turn".into();
        preview.settings.push(Setting { detail, ..Setting::of(COMMANDER, label, chosen) });
    }
    if is_legal {
        if !walks.is_empty() {
            describe_length(&mut preview, view, squad, walks, answer);
        } else if planned(view, squad, answer).is_ok_and(|(_, plan)| plan.is_some()) {
            preview.remark(
                Tone::Warning,
                "ALL-4",
                "There is no room to get any nearer, so they stay put.",
            );
        }
        describe_arrival(&mut preview, view, squad, walks, &ends);
        describe_danger(&mut preview, view, squad, walks, &ends);
    }
    preview
}

fn describe_length(
    preview: &mut Preview,
    view: View,
    squad: UnitId,
    walks: &[Walk],
    answer: &Answer,
) {
    let (survey, order) = (view.survey, view.order(squad));
    let (march, end) = (walk::measure(survey, walks), middle(&walk::ends(walks)));
    let unaided = survey.roster.allowance(survey.options(), squad, order, march.going);
    let is_commanded = march.distance > unaided;
    let limit = if is_commanded { walk::limit(survey, squad, order, march.going) } else { unaided };
    let (length, limit) = survey.rules.layout.measure.show_against(march.distance, limit);
    let (rule, tone, over) = match march.going {
        Going::Open => ("TS-5", Tone::Plain, ""),
        Going::Water => ("TS-6", Tone::Warning, " through water"),
        Going::Road => ("TS-7", Tone::Good, " by road"),
    };
    preview.remark(tone, rule, format!("They go {length}{over}, out of {limit}."));
    if is_commanded {
        preview.remark(Tone::Good, "TS-26", "That uses the commander's extra move.");
    }
    let is_short = planned(view, squad, answer)
        .is_ok_and(|(_, plan)| plan.is_some_and(|plan| plan.short_by > SPACING));
    if let Some(&to) = answer.points.last().filter(|_| is_short) {
        preview.remark(
            Tone::Warning,
            rule,
            "That spot is too far for one turn, so they go as far as they can.",
        );
        preview.marks.push(Mark::Path { points: vec![end, to], tone: Tone::Bad });
    }
    preview.marks.push(Mark::Label {
        at: middle(&posts_along(walks, Along(Along::END.0 / 2))),
        text: length,
        tone,
    });
}
