//! What a player can do, whether it is allowed, and doing it.

use serde::{Deserialize, Serialize};

use super::combat::Effect;
use super::tabletop::aim::{self, BadAim};
use super::tabletop::castle::Section;
use super::tabletop::march::{self, Misstep};
use super::tabletop::{Base, OnTable, Survey};
use super::turn::{Feat, Missile, Order, Orders, Phase, Power, Turn, give, order_of};
use crate::games::ringmail::{Ringmail, View};
use crate::rules::{Deploy, Deployment, MayWait, deploy};
use crate::table::{Bounds, FigureId, Point, SideId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    Deploy(Deploy),
    /// Has the rest of the side's units set out for it.
    DeployTheRest,
    /// Adds to the side's secret orders. Once it is `done`, figures with none do nothing.
    Declare {
        orders: Orders,
        done: bool,
    },
}

/// Why an action is not allowed. `refusals` says it and draws it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objection {
    NotNow,
    OutOfZone,
    NoRoom,
    /// The order at this place in the list.
    Order(usize, BadOrder),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadOrder {
    NotHis,
    NoSuchTarget,
    Spent,
    NotUndead,
    Disobeys,
    NotAtGate,
    Aim(BadAim),
    Misstep(Misstep),
}

pub fn check(view: View, action: &Action) -> Result<(), Objection> {
    let View { survey, side, .. } = view;
    match (survey.roster.phase, action) {
        (Phase::SetUp, Action::Deploy(unit)) if unit.is_due(survey, side) => {
            let zone = deploy::zone_of(survey, unit.unit);
            if !zone.contains(unit.at) {
                return Err(Objection::OutOfZone);
            }
            let in_ranks = Ringmail::arrange(survey, unit.unit, unit.at, Some(zone));
            (in_ranks.as_ref() == Some(unit)).then_some(()).ok_or(Objection::NoRoom)
        }
        (Phase::SetUp, Action::DeployTheRest) => Ok(()),
        (Phase::Engine | Phase::Range | Phase::Move, Action::Declare { orders, .. })
            if orders.len() <= survey.roster.men.len()
                && orders.iter().all(|&(figure, _)| survey.roster.has(side, figure)) =>
        {
            orders.iter().enumerate().try_for_each(|(index, (figure, order))| {
                check_order(survey, *figure, order).map_err(|why| Objection::Order(index, why))
            })
        }
        _ => Err(Objection::NotNow),
    }
}

pub fn check_order(survey: Survey, figure: FigureId, order: &Order) -> Result<(), BadOrder> {
    let (roster, base, side) = (survey.roster, survey.base(figure), survey.side(figure));
    let require = |holds: bool, otherwise| if holds { Ok(()) } else { Err(otherwise) };
    let enemy = |target| {
        require(roster.has_enemy(side, target), BadOrder::NoSuchTarget)
            .map(|()| survey.base(target))
    };
    let power = || {
        let power = order.power(base.kind).ok_or(BadOrder::NotHis)?;
        require(!roster.man(figure).has_spent(power), BadOrder::Spent)
    };
    match (roster.phase, order) {
        (_, Order::Hold) => Ok(()),
        (Phase::Engine, &Order::Throw { missile, at }) => {
            if base.kind.plenty() != Some(missile) {
                power()?;
            }
            aim::may_throw(survey, base, missile, at).map_err(BadOrder::Aim)
        }
        (Phase::Engine, Order::Light) => {
            power()?;
            // RM-21 keeps only a wizard from casting while he is engaged.
            require(base.kind.does_deeds(), BadOrder::NotHis)
                .or(aim::is_free(survey, figure).map_err(BadOrder::Aim))
        }
        (Phase::Engine, &Order::Dispel { target }) => {
            power()?;
            let target = enemy(target)?;
            require(survey.terms().figure(target.figure).is_undead(), BadOrder::NotUndead)?;
            aim::may_dispel(survey, base, target).map_err(BadOrder::Aim)
        }
        (Phase::Engine, &Order::Restore { fallen }) => {
            power()?;
            require(
                roster.restorable(survey.terms(), side).any(|man| man == fallen),
                BadOrder::NoSuchTarget,
            )
        }
        (Phase::Range, &Order::Shoot { target }) => {
            aim::may_shoot(survey, figure).map_err(BadOrder::Aim)?;
            aim::line_of_fire(survey, base, enemy(target)?).map_err(BadOrder::Aim)
        }
        (Phase::Move, Order::March { path, quarry, .. }) => {
            require(roster.obeys(figure), BadOrder::Disobeys)?;
            quarry.map(enemy).transpose()?;
            march::judge(survey, figure, path).map_err(BadOrder::Misstep)
        }
        (Phase::Move, &Order::OpenGate { gate }) => {
            require(roster.obeys(figure), BadOrder::Disobeys)?;
            require(gates_at_hand(survey, base).any(|part| part.piece == gate), BadOrder::NotAtGate)
        }
        _ => Err(BadOrder::NotHis),
    }
}

/// RM-19: the gates that he could open.
pub fn gates_at_hand(survey: Survey<'_>, man: Base) -> impl Iterator<Item = &Section> {
    survey.land().walls().filter(move |wall| {
        wall.is_gate()
            && !survey.roster.are_enemies(wall.owner, survey.side(man.figure))
            && man.kind.is_foot()
            && wall.is_touched(man.at, man.kind.radius())
    })
}

/// The side's figures that have an order worth giving in this phase.
pub fn with_a_choice(survey: Survey<'_>, side: SideId) -> impl Iterator<Item = FigureId> {
    survey.roster.men_on(side).filter(move |&figure| match survey.roster.phase {
        Phase::Engine => has_engine_choice(survey, figure),
        Phase::Range => targets(survey, figure).next().is_some(),
        Phase::Move => survey.roster.obeys(figure),
        Phase::SetUp | Phase::Melee => false,
    })
}

/// The enemies whom he can shoot and might hurt.
pub fn targets(survey: Survey<'_>, shooter: FigureId) -> impl Iterator<Item = Base> {
    let (base, options) = (survey.base(shooter), survey.options());
    let reach = || base.kind.bow_range(options) + base.kind.radius() + survey.widest();
    let near = || survey.table.placement.within(Bounds::at(base.at).grown(reach()));
    let near = aim::may_shoot(survey, shooter).is_ok().then(near).into_iter().flatten();
    let enemies = near.filter(move |&(it, _)| survey.roster.has_enemy(survey.side(shooter), it));
    enemies.map(move |(enemy, _)| survey.base(enemy)).filter(move |&enemy| {
        base.is_within(base.kind.bow_range(options), enemy)
            && aim::shot(survey, shooter, enemy.figure).effect(options) != Effect::Nothing
            && aim::line_of_fire(survey, base, enemy).is_ok()
    })
}

/// The missiles that he has left, and is free to throw.
pub fn missiles(survey: Survey<'_>, figure: FigureId) -> impl Iterator<Item = Missile> {
    survey.kind(figure).missiles().filter(move |&missile| {
        let power = Feat::Throw(missile).power(survey.kind(figure));
        !power.is_some_and(|power| survey.roster.man(figure).has_spent(power))
            && !survey.is_engaged(figure)
    })
}

/// The enemies, gates and weak walls that he could aim a missile at.
pub fn marks(
    survey: Survey<'_>,
    figure: FigureId,
    missile: Missile,
) -> impl Iterator<Item = Point> {
    let walls = survey.land().walls().filter(move |wall| {
        wall.can_fall() && survey.roster.are_enemies(wall.owner, survey.side(figure))
    });
    (survey.enemies(figure).map(|enemy| enemy.at).chain(walls.map(Section::middle)))
        .filter(move |&at| aim::may_throw(survey, survey.base(figure), missile, at).is_ok())
}

pub fn can_light(survey: Survey, figure: FigureId) -> bool {
    check_order(survey, figure, &Order::Light).is_ok()
        && aim::dreading(survey, figure).next().is_some()
}

pub fn has_deed(survey: Survey, figure: FigureId) -> bool {
    survey.kind(figure).does_deeds() && !survey.roster.man(figure).has_spent(Power::Deed)
}

fn has_engine_choice(survey: Survey, figure: FigureId) -> bool {
    let has_a_deed_to_do = || {
        survey.roster.restorable(survey.terms(), survey.side(figure)).next().is_some()
            || aim::dispellable(survey, figure).next().is_some()
    };
    missiles(survey, figure).any(|missile| marks(survey, figure, missile).next().is_some())
        || can_light(survey, figure)
        || has_deed(survey, figure) && has_a_deed_to_do()
}

/// Those of them who have not been given one yet.
pub fn undeclared(view: View<'_>) -> impl Iterator<Item = FigureId> {
    with_a_choice(view.survey, view.side)
        .filter(move |&figure| order_of(view.orders, figure).is_none())
}

pub fn play(turn: &mut Turn<OnTable>, side: SideId, action: &Action) -> MayWait {
    match *action {
        Action::Deploy(ref unit) => {
            deploy::set_out(turn, unit);
            deploy::hand_on(turn)
        }
        Action::DeployTheRest => Ok(()),
        Action::Declare { ref orders, done } => {
            for (figure, order) in orders {
                give(&mut turn.sealed[side.index()], *figure, order.clone());
            }
            if done { turn.seal(side) } else { Ok(()) }
        }
    }
}
