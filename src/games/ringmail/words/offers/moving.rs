//! The Move phase: one gesture orders a figure, a unit or the whole army.

use glam::DVec2;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::{errands, order_marks, outlook, touched_enemy};
use crate::games::ringmail::rules::action::{self, Action};
use crate::games::ringmail::rules::options::Movement;
use crate::games::ringmail::rules::tabletop::{Base, Survey, plan};
use crate::games::ringmail::rules::troops::INCH;
use crate::games::ringmail::rules::turn::{Order, Orders, order_of};
use crate::games::ringmail::{View, tactics};
use crate::rules::{Answer, Gesture, Offer, Preview, Prompt, Refusal, Setting, unit_id};
use crate::scenario::Word;
use crate::table::{FigureId, Heading, PieceId, Point, UnitId, huddle};

const PICKED: &str = "picked";
const THE_REST: &str = "rest";
const RANKS: &str = "ranks";
const PACE: &str = "pace";
const QUARRY: &str = "quarry";
const FACING: &str = "facing";

#[derive(Clone, Copy, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Ranks {
    #[strum(message = "As they are")]
    Kept,
    #[strum(message = "Close up")]
    Closed,
}

#[derive(Clone, Copy, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Pace {
    #[strum(message = "Full speed")]
    Full,
    #[strum(message = "Together")]
    Together,
}

#[derive(Clone, Copy, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Quarry {
    #[strum(message = "One each")]
    Shared,
    #[strum(message = "All at him")]
    Same,
}

/// The first choice, unless another has been made.
fn chosen<T: Word>(answer: &Answer, setting: &str) -> Result<T, Refusal> {
    Ok(answer.chosen(setting)?.unwrap_or(T::usual()))
}

fn gate_id(gate: PieceId) -> String {
    format!("gate-{}", gate.0)
}

/// Each gate that somebody could open and nobody has been told to, with who would.
fn gates(view: View) -> Vec<(PieceId, FigureId)> {
    let at_hand = |figure| {
        action::gates_at_hand(view.survey, view.survey.base(figure))
            .map(move |gate| (gate.piece, figure))
    };
    let mut gates: Vec<_> = view.survey.roster.movers(view.side).flat_map(at_hand).collect();
    gates.retain(|&(gate, _)| {
        view.orders.iter().all(|(_, order)| *order != Order::OpenGate { gate })
    });
    gates.sort_unstable();
    gates.dedup_by_key(|&mut (gate, _)| gate);
    gates
}

fn members(view: View, unit: UnitId) -> Vec<FigureId> {
    view.survey
        .roster
        .movers(view.side)
        .filter(|&figure| view.survey.terms().figure(figure).unit == unit)
        .collect()
}

pub fn has_orders(view: View, unit: UnitId) -> bool {
    let members = members(view, unit);
    !members.is_empty() && members.iter().all(|&figure| order_of(view.orders, figure).is_some())
}

pub fn prompt(view: View) -> Prompt {
    let survey = view.survey;
    let mut units: Vec<_> =
        survey.roster.movers(view.side).map(|figure| survey.terms().figure(figure).unit).collect();
    units.dedup();
    let is_engines = |unit| members(view, unit).iter().all(|&man| !survey.kind(man).is_troop());
    units.sort_by_cached_key(|&unit| (has_orders(view, unit), is_engines(unit)));
    let text = |name: &str| format!("Tap where {name} should go, or an enemy to chase.");
    let unit_offer = |unit: UnitId| {
        let name = &survey.rules.layout.units[unit.index()].name;
        Offer {
            unit: Some(unit),
            among: members(view, unit),
            answered: has_orders(view, unit),
            ..Offer::new(unit_id(unit), name, Gesture::Move, text(name), "Send them")
        }
    };
    let everyone = Offer {
        among: survey.roster.movers(view.side).collect(),
        ..Offer::new(PICKED, "Everyone", Gesture::Move, text("they"), "Send them")
    };
    // GOAL-7: all of them may have to wait.
    let everyone = Some(everyone).filter(|offer| !offer.among.is_empty());
    let open = |(gate, _)| {
        Offer::new(
            gate_id(gate),
            format!("Open {}", survey.rules.wall_name(gate)),
            Gesture::Choose,
            "It opens when this move is over, and stays open.",
            "Open it",
        )
    };
    let is_ready = action::undeclared(view).next().is_none();
    let the_rest = Offer::new(
        THE_REST,
        "Order the rest for me",
        Gesture::Choose,
        "These are the orders that the sergeant would give.",
        "Go!",
    );
    Prompt {
        text: if is_ready {
            "Everyone has orders. Press “Go!”, or change any."
        } else {
            "Tap a figure or a name, and give an order."
        }
        .into(),
        ready: is_ready,
        secret: survey.options().movement == Movement::Simultaneous,
        offers: (units.into_iter().map(unit_offer).chain(everyone))
            .chain(gates(view).into_iter().map(open))
            .chain((!is_ready).then_some(the_rest))
            .collect(),
        finish: Some(if view.orders.is_empty() { "Nobody moves" } else { "Go!" }.into()),
        ..Prompt::default()
    }
}

/// The figures that an answer is about.
fn group(view: View, answer: &Answer) -> Vec<FigureId> {
    let is_meant = |&figure: &FigureId| {
        let unit = unit_id(view.survey.terms().figure(figure).unit);
        (answer.offer == PICKED || answer.offer == unit)
            && (answer.figures.is_empty() || answer.figures.contains(&figure))
    };
    view.survey.roster.movers(view.side).filter(is_meant).collect()
}

pub fn interpret(view: View, answer: &Answer) -> Result<Action, Refusal> {
    let gate = gates(view).into_iter().find(|&(gate, _)| answer.offer == gate_id(gate));
    let (orders, done) = match (answer.offer.as_str(), gate) {
        (Answer::FINISH, _) => (Orders::new(), true),
        (THE_REST, _) => (tactics::sergeant(view), true),
        (_, Some((gate, figure))) => (vec![(figure, Order::OpenGate { gate })], false),
        _ => (orders(view, &group(view, answer), answer)?, false),
    };
    Ok(Action::Declare { orders, done })
}

fn orders(view: View, group: &[FigureId], answer: &Answer) -> Result<Orders, Refusal> {
    let survey = view.survey;
    let centre = Point::middle(group.iter().map(|&figure| survey.at(figure)))
        .ok_or_else(Refusal::not_offered)?;
    let Some((&goal, bends)) = answer.points.split_last() else {
        return Ok(group.iter().map(|&figure| (figure, Order::Hold)).collect());
    };
    if let Some(enemy) = touched_enemy(view, goal) {
        let is_shared = chosen::<Quarry>(answer, QUARRY)? == Quarry::Shared;
        let quarries = errands::quarries(survey, group, enemy, is_shared);
        return Ok(quarries
            .into_iter()
            .map(|(figure, quarry)| (figure, plan::pursue(survey, figure, bends, quarry)))
            .collect());
    }
    let posts = match errands::posts(view, group, goal) {
        Some(posts) => posts,
        None if chosen::<Ranks>(answer, RANKS)? == Ranks::Closed => {
            closed_up(survey, group, centre, goal)
        }
        None => group
            .iter()
            .map(|&figure| (figure, survey.at(figure).shifted(centre.to(goal))))
            .collect(),
    };
    let slowest = group
        .iter()
        .filter(|&&figure| survey.kind(figure).is_troop())
        .map(|&figure| survey.allowance(figure))
        .min();
    let pace = slowest.filter(|_| chosen(answer, PACE) == Ok(Pace::Together));
    let path = |&(figure, post): &(FigureId, Point)| {
        let most = pace.map_or(survey.allowance(figure), |pace| pace.min(survey.allowance(figure)));
        (figure, plan::path(survey, figure, &[bends, &[post]].concat(), most))
    };
    let paths: Vec<_> = posts.iter().map(path).collect();
    let end = Point::middle(paths.iter().map(|(_, path)| path.end())).unwrap_or(goal);
    let facing = answer.handles.get(FACING).map(|&knob| Heading::between(end, knob));
    Ok(paths
        .into_iter()
        .map(|(figure, path)| (figure, Order::March { path, quarry: None, facing }))
        .collect())
}

/// Tidy ranks at the goal, with those who are nearest to it in front.
fn closed_up(
    survey: Survey,
    group: &[FigureId],
    centre: Point,
    goal: Point,
) -> Vec<(FigureId, Point)> {
    let widest = group.iter().map(|&figure| survey.kind(figure).radius()).max().unwrap_or_default();
    let ahead = centre.to(goal).normalize_or(DVec2::Y);
    let offsets = huddle(group.len(), widest * 2 + INCH.scaled(0.3), ahead);
    let posts = offsets.into_iter().map(|offset| (centre.shifted(offset), goal.shifted(offset)));
    plan::nearest_men(survey, group, posts)
}

pub fn preview(view: View, answer: &Answer, orders: &Orders) -> Preview {
    let (survey, group) = (view.survey, group(view, answer));
    let bases: Vec<Base> = group.iter().map(|&figure| survey.base(figure)).collect();
    let mut preview = Preview { spots: errands::spots(view, &bases), ..Preview::default() };
    let Some(&goal) = answer.points.last().filter(|_| !group.is_empty()) else {
        preview.marks.extend(
            orders
                .iter()
                .filter(|_| group.is_empty())
                .flat_map(|(figure, order)| order_marks(survey, *figure, order)),
        );
        outlook::match_ups(&mut preview, survey, &bases);
        return preview;
    };
    let ends = outlook::rehearse(&mut preview, view, orders);
    let is_many = group.len() > 1;
    if let Some(enemy) = touched_enemy(view, goal) {
        let has_choice = is_many && enemy.kind.is_troop();
        preview.settings.extend(has_choice.then(|| setting::<Quarry>(answer, QUARRY, "Chase")));
        return preview;
    }
    let is_mixed =
        group.iter().any(|&figure| survey.allowance(figure) != survey.allowance(group[0]));
    preview.settings.extend(
        (is_many && errands::posts(view, &group, goal).is_none())
            .then(|| setting::<Ranks>(answer, RANKS, "Ranks")),
    );
    preview.settings.extend(is_mixed.then(|| setting::<Pace>(answer, PACE, "Pace")));
    facing_knob(&mut preview, orders, &ends);
    preview
}

fn setting<T: Word + EnumMessage>(answer: &Answer, id: &str, label: &str) -> Setting {
    Setting::of(id, label, chosen(answer, id).unwrap_or(T::usual()))
}

/// RM-8
fn facing_knob(preview: &mut Preview, orders: &Orders, ends: &[(Base, Heading)]) {
    let end = |(_, order): &(FigureId, Order)| match order {
        Order::March { path, .. } => Some(path.end()),
        _ => None,
    };
    let Some((centre, &(_, facing))) =
        Point::middle(orders.iter().filter_map(end)).zip(ends.first())
    else {
        return;
    };
    let front = ends
        .iter()
        .map(|(base, _)| centre.to(base.at).dot(facing.ahead()) + base.kind.radius().real())
        .fold(0.0, f64::max);
    let knob = centre.shifted(facing.ahead() * (front + INCH.real() * 2.5));
    preview.knob(FACING, "Turn them", centre, knob, INCH.scaled(0.7));
}
