//! Moving a squad: where it can go, the way that it would take, and who could shoot it there.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::{ghosts, name, squad_offer};
use crate::game::{
    Answer, Gesture, Mark, Offer, Preview, Prompt, Refusal, Setting, Spot, Tone, man_id,
};
use crate::rulebooks::toy_soldiers::View;
use crate::rulebooks::toy_soldiers::action::Action;
use crate::rulebooks::toy_soldiers::combat::{self, Kind};
use crate::rulebooks::toy_soldiers::tabletop::plan::{Plan, Planner, Way};
use crate::rulebooks::toy_soldiers::tabletop::walk::{self, Misstep, Walk};
use crate::rulebooks::toy_soldiers::tabletop::{SPACING, Survey, aim};
use crate::rulebooks::toy_soldiers::turn::{Going, Order, allowance, enemy_of};
use crate::scenario::{Choice, Word};
use crate::table::{Along, Heading, Length, Path, Point, Posts, Shape, UnitId};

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
        secret: false,
    }
}

fn offer(view: View, squad: UnitId) -> Offer {
    let (survey, order, name) = (view.survey, view.order(squad), name(view.survey, squad));
    let stand = |why: &str| {
        squad_offer(survey, squad, Gesture::Choose, format!("{name} {why}."), "Stand still")
    };
    match walk::may_move(survey, squad, order) {
        Err(Misstep::Pinned) => stand("is caught in a fight, and cannot move"),
        Err(_) => stand("has a Shoot order, so it stands still"),
        Ok(()) => Offer {
            marks: reach(survey, squad, order),
            spots: errands(view, squad),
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
    let carrier = survey.roster.men_of(squad).find(|&man| survey.roster.carrier == Some(man));
    let home = carrier
        .map(|man| survey.back_edge(view.side).nearest(survey.rules.layout.size, survey.at(man)));
    let places = [
        ("To the cone", survey.loose_cone()),
        ("Run for home", home),
        ("To their flag", survey.flag(enemy_of(view.side))),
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

fn rough(survey: Survey, length: Length) -> String {
    let measure = survey.rules.layout.measure;
    measure.show(measure.length(measure.count(length).round()))
}

/// Where the squad's centre can get to, found by planning a move in every direction.
fn reach(survey: Survey, squad: UnitId, order: Order) -> Vec<Mark> {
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

fn middle(posts: &Posts) -> Point {
    Point::middle(posts.iter().map(|&(_, at)| at)).unwrap_or_default()
}

fn posts_along(walks: &[Walk], along: Along) -> Posts {
    walks.iter().map(|walk| (walk.man, walk.path.point(along))).collect()
}

/// The way that the squad's centre would go, last point first.
fn centre_line(walks: &[Walk]) -> Vec<Point> {
    Along::every(2).map(|along| middle(&posts_along(walks, along))).collect()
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
    let plan = walk::may_move(view.survey, squad, view.order(squad))
        .ok()
        .and_then(|()| planner.plan(&answer.points).filter(goes))
        .unwrap_or_else(|| planner.headlong(&answer.points));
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
    let mut walks = plan.map_or_else(standing, |plan| plan.walks);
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
    preview.marks.splice(
        ..0,
        walks
            .iter()
            .map(|walk| Mark::Path { points: walk.path.points().into(), tone: Tone::Plain }),
    );
    let command = survey.roster.spare_command(survey.options(), view.side, order);
    if command > Length::ZERO {
        preview.settings.push(Setting {
            id: COMMANDER.into(),
            label: format!("Commander's extra {}", survey.rules.layout.measure.show(command)),
            detail: "One squad a turn".into(),
            unit: None,
            choices: Choice::all::<Command>(),
            chosen: answer.chosen(COMMANDER).ok().flatten().unwrap_or(Command::Use).word().into(),
        });
    }
    if is_legal {
        if !walks.is_empty() {
            describe_length(&mut preview, view, squad, walks, answer);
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
    let unaided = allowance(survey.options(), order, march.going);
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

fn describe_arrival(
    preview: &mut Preview,
    view: View,
    squad: UnitId,
    walks: &[Walk],
    ends: &Posts,
) {
    let View { survey, side, .. } = view;
    let arrival = walk::arrival(survey, squad, walks);
    for enemy in survey.squads_touching(side, ends) {
        preview.remark(
            Tone::Warning,
            "TS-17",
            format!("They will fight {} hand to hand.", survey.rules.squad_name(enemy)),
        );
    }
    if arrival.at_cone.is_some() {
        preview.remark(Tone::Good, "TS-29", "They pick up the cone!");
    }
    if ends.iter().any(|&(man, at)| survey.roster.carrier == Some(man) && survey.is_home(side, at))
    {
        preview.remark(
            Tone::Good,
            "TS-29",
            "The cone gets home! You win if its carrier lasts the turn.",
        );
    }
    if ends.iter().any(|&(_, at)| survey.touches_flag(enemy_of(side), at)) {
        let (tone, but) = if survey.is_guarded(enemy_of(side)) {
            (Tone::Warning, ", but a defender is too near it")
        } else {
            (Tone::Good, "")
        };
        preview.remark(tone, "TS-28", format!("They reach the enemy's flag{but}."));
    }
}

/// Who could shoot them, going only by what both players can see of the enemy's orders.
fn describe_danger(preview: &mut Preview, view: View, squad: UnitId, walks: &[Walk], ends: &Posts) {
    let (survey, roster) = (view.survey, view.survey.roster);
    let mut is_at_risk = false;
    for enemy in roster.squads_of(enemy_of(view.side)) {
        let mut firers = survey.posts(enemy);
        firers.retain(|&mut (man, _)| roster.man(man).kind != Kind::Mortar);
        let need = |posts: &Posts| {
            let seen = aim::sightings(survey, &firers, posts);
            Some((
                combat::to_hit(survey.options(), aim::cover(survey, &seen), 0).total(),
                *seen.first()?,
            ))
        };
        let now = roster.now(enemy);
        let may_fire = now.order != Some(Order::Move)
            && !now.locked
            && roster.may_fire_at(enemy, squad).is_ok();
        let there = need(ends);
        let on_the_way = Along::every(1)
            .filter(|_| may_fire)
            .filter_map(|along| need(&posts_along(walks, along)))
            .min_by_key(|&(need, _)| need);
        let on_the_way =
            on_the_way.filter(|&(need, _)| there.is_none_or(|(there, _)| need < there));
        let tone = if may_fire { Tone::Warning } else { Tone::Faint };
        let places = [(there, "there"), (on_the_way, "on the way")];
        let shots: Vec<_> = places
            .iter()
            .filter_map(|(shot, place)| Some(format!("{place} (needs {})", shot.as_ref()?.0)))
            .collect();
        if !shots.is_empty() {
            let when = if may_fire { "could shoot them" } else { "could shoot them next turn" };
            preview.remark(
                tone,
                "TS-13",
                format!("{} {when} {}.", survey.rules.squad_name(enemy), shots.join(" or ")),
            );
            let lines = there.into_iter().chain(on_the_way).map(|(_, seen)| Mark::Line {
                from: seen.seen_from,
                to: seen.at,
                tone,
            });
            preview.marks.extend(lines);
            is_at_risk = true;
        }
        if roster.men_of(enemy).any(|man| roster.man(man).kind == Kind::Mortar) {
            let (name, when) =
                (survey.rules.squad_name(enemy), if may_fire { "" } else { " next turn" });
            preview.remark(
                tone,
                "TS-24",
                format!("{name} has a mortar, which could reach them anywhere{when}."),
            );
            is_at_risk = true;
        }
    }
    if !is_at_risk {
        preview.remark(Tone::Good, "TS-9", "No enemy can see them there.");
    }
}
