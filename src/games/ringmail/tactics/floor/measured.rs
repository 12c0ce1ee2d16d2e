//! The same commander on the screen's table.

use super::Commander;
use crate::chance::BotRng;
use crate::games::ringmail::View;
use crate::games::ringmail::rules::action;
use crate::games::ringmail::rules::tabletop::{Base, Survey, plan};
use crate::games::ringmail::rules::turn::{Feat, Order, Orders, Phase};
use crate::rules::at_once;
use crate::rules::floor::{Command, Destination, Look, Manner, Measuring};
use crate::scenario::Character;
use crate::table::{FigureId, UnitId};

pub fn orders(view: View, figures: &[FigureId], character: Character, rng: &mut BotRng) -> Orders {
    let View { survey, side, .. } = view;
    let eyes = Measuring { survey, sees, is_in_cover: |_, _| false };
    let (commander, breached) = (eyes.commander(side, character, rng), survey.land().breached);
    let (mut orders, mut taken) = (Orders::new(), Vec::new());
    for men in figures.chunk_by(|&a, &b| survey.roster.man(a).unit == survey.roster.man(b).unit) {
        let unit = survey.roster.man(men[0]).unit;
        let is_moving = survey.roster.phase == Phase::Move;
        let command =
            is_moving.then(|| at_once(super::march(&commander, unit, breached))).flatten();
        for &man in men {
            let order = match survey.roster.phase {
                Phase::Engine => act(survey, &commander, man),
                Phase::Range => shoot(survey, &commander, man, &mut taken),
                _ => command.and_then(|command| obey(survey, man, command, &mut taken)),
            };
            orders.extend(order.map(|order| (man, order)));
        }
    }
    orders
}

fn sees(survey: Survey, unit: UnitId, look: Look, enemy: UnitId) -> bool {
    let Look::InSight(Some(range)) = look else { return false };
    survey.roster.men_of(unit).any(|man| {
        let sees = |it| {
            survey.gap(man, it) <= range
                && survey.land().screen(survey.at(man), survey.at(it)).is_none()
        };
        survey.roster.men_of(enemy).any(sees)
    })
}

/// The nearest, and one whom nobody else has, if there is any.
fn pick(
    survey: Survey,
    man: FigureId,
    men: impl Iterator<Item = FigureId>,
    taken: &mut Vec<FigureId>,
) -> Option<FigureId> {
    let times = |it| taken.iter().filter(|&&other| other == it).count();
    men.min_by_key(|&it| (times(it), survey.gap(man, it))).inspect(|&it| taken.push(it))
}

fn shoot(
    survey: Survey,
    commander: &Commander,
    man: FigureId,
    taken: &mut Vec<FigureId>,
) -> Option<Order> {
    let open: Vec<Base> = action::targets(survey, man).collect();
    let of = |unit| {
        open.iter().map(|it| it.figure).filter(move |&it| survey.roster.man(it).unit == unit)
    };
    let mut marks = super::marks(commander, survey.kind(man), true).into_iter();
    Some(Order::Shoot { target: marks.find_map(|unit| pick(survey, man, of(unit), taken))? })
}

/// A child who finds that it cannot be done says so.
fn act(survey: Survey, commander: &Commander, man: FigureId) -> Option<Order> {
    let is_legal = |order: &Order| action::check_order(survey, man, order).is_ok();
    match at_once(super::feat(commander, man, survey.land().breached))? {
        (Feat::Throw(missile), Some(Destination::Enemy(unit))) => {
            let mut spots: Vec<_> = survey.roster.men_of(unit).map(|it| survey.at(it)).collect();
            spots.sort_by_key(|at| at.distance(survey.at(man)));
            spots.into_iter().map(|at| Order::Throw { missile, at }).find(is_legal)
        }
        (Feat::Throw(missile), at) => {
            Some(Order::Throw { missile, at: at?.point(survey, commander.side, survey.at(man))? })
                .filter(is_legal)
        }
        (Feat::Restore(fallen), _) => Some(Order::Restore { fallen }),
        _ => None,
    }
}

fn obey(
    survey: Survey,
    man: FigureId,
    command: Command,
    taken: &mut Vec<FigureId>,
) -> Option<Order> {
    if let (Manner::Charge, Destination::Enemy(unit)) = (command.manner, command.to) {
        let enemies =
            survey.roster.men_of(unit).filter(|&it| survey.roster.has_enemy(survey.side(man), it));
        return Some(plan::pursue(survey, man, &[], pick(survey, man, enemies, taken)?));
    }
    let (here, radius) = (survey.at(man), survey.radius(man));
    let goal = match command.to {
        Destination::Piece(piece) => {
            let gate = survey.land().walls().find(|wall| wall.piece == piece)?;
            gate.foot_of_it().min_by_key(|at| at.distance(here))?
        }
        to => survey.land().size().clamp(to.point(survey, survey.side(man), here)?, radius),
    };
    Some(Order::March {
        path: plan::path(survey, man, &[goal], command.far),
        quarry: None,
        facing: None,
    })
}
