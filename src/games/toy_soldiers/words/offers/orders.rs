//! Giving secret orders (TS-3).

use super::name;
use crate::games::toy_soldiers::View;
use crate::games::toy_soldiers::rules::action::Action;
use crate::games::toy_soldiers::rules::tabletop::{Survey, aim};
use crate::games::toy_soldiers::rules::troops::Weapon;
use crate::games::toy_soldiers::rules::turn::{Going, Order, Orders, allowance};
use crate::games::toy_soldiers::words::paces::own_paces;
use crate::games::toy_soldiers::words::story;
use crate::rules::{Answer, Gesture, Offer, Preview, Prompt, Refusal, Setting, Tone, unit_id};
use crate::scenario::counted;
use crate::table::{Length, UnitId};

pub const OFFER: &str = "orders";

pub fn prompt() -> Prompt {
    let text = "Give each squad a secret order: Move or Shoot.";
    let offers = vec![Offer::new(OFFER, "Orders", Gesture::Choose, text, "Give orders")];
    Prompt { text: text.into(), secret: true, offers, ..Prompt::default() }
}

pub fn interpret(view: View, answer: &Answer) -> Result<Action, Refusal> {
    let order = |squad| {
        Ok((squad, answer.chosen(&unit_id(squad))?.unwrap_or_else(|| likely(view.survey, squad))))
    };
    Ok(Action::Order {
        orders: view.survey.roster.units_of(view.side).map(order).collect::<Result<_, _>>()?,
    })
}

/// The order that a squad has until another is chosen, so that a child who only confirms still shoots.
fn likely(survey: Survey, squad: UnitId) -> Order {
    let has_cone = survey.roster.men_of(squad).any(|man| survey.roster.is_carrying(man));
    let could_fire = !survey.roster.now(squad).locked && targets_in_sight(survey, squad) > 0;
    if could_fire && !has_cone { Order::Shoot } else { Order::Move }
}

fn targets_in_sight(survey: Survey, squad: UnitId) -> usize {
    let posts = survey.posts(squad);
    aim::targets(survey, squad)
        .filter(|&target| !aim::sightings(survey, &posts, &survey.posts(target)).is_empty())
        .count()
}

pub fn preview(view: View, orders: &Orders) -> Preview {
    let survey = view.survey;
    let setting = |&(squad, order): &(UnitId, Order)| Setting {
        detail: situation(survey, squad),
        unit: Some(squad),
        ..Setting::of(unit_id(squad), name(survey, squad), order)
    };
    let mut preview = Preview {
        settings: orders.iter().map(setting).collect(),
        marks: orders
            .iter()
            .map(|&(squad, order)| story::order_token(squad, Some(order)).mark)
            .collect(),
        ..Preview::default()
    };
    let [moving, shooting] =
        [Order::Move, Order::Shoot].map(|order| allowance(survey.options(), order, Going::Open));
    let show = |length| survey.rules.layout.measure.show(length);
    let first = if shooting == Length::ZERO {
        "stand still".into()
    } else {
        format!("go up to {}", show(shooting))
    };
    let unless = if survey.options().unmoved_fire { " unless it stays put" } else { "" };
    preview.remark(
        Tone::Plain,
        "TS-5",
        format!(
            "Move: go up to {}, with no shooting{unless}. Shoot: {first}, then fire.",
            show(moving)
        ),
    );
    for pace in own_paces(survey.rules, survey.roster, orders.iter().map(|it| it.0), show) {
        preview.remark(Tone::Plain, "TOY-1", pace);
    }
    preview
}

/// What a commander would want to know before he gave the order.
fn situation(survey: Survey, squad: UnitId) -> String {
    let (roster, posts) = (survey.roster, survey.posts(squad));
    let state = if roster.now(squad).locked {
        "fighting hand to hand, so it cannot shoot".into()
    } else if posts.iter().any(|&(man, _)| roster.is_carrying(man)) {
        "has the cone".into()
    } else if posts.iter().any(|(man, _)| roster.is_holding(*man)) {
        "holding the enemy's flag".into()
    } else {
        let has_weapon = |&(man, _): &(_, _)| roster.man(man).kind.weapon != Weapon::HandToHand;
        match targets_in_sight(survey, squad) {
            _ if !posts.iter().any(has_weapon) => "cannot shoot".into(),
            0 => "no target in sight".into(),
            squads => format!("sees {}", counted(squads, "enemy squad", "enemy squads")),
        }
    };
    let pace = roster.allowance(survey.options(), squad, Order::Move, Going::Open);
    let own_pace = (pace != allowance(survey.options(), Order::Move, Going::Open))
        .then(|| format!(", goes {}", survey.rules.layout.measure.show(pace)));
    format!("{}{}, {state}", survey.rules.head_count(roster, squad), own_pace.unwrap_or_default())
}
