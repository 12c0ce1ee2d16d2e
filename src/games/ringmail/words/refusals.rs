//! Each objection, said in a sentence and drawn on the table.

use crate::games::ringmail::rules::action::{Action, BadOrder, Objection};
use crate::games::ringmail::rules::tabletop::Survey;
use crate::games::ringmail::rules::tabletop::aim::BadAim;
use crate::games::ringmail::rules::tabletop::march::Misstep;
use crate::games::ringmail::rules::turn::{Missile, Order};
use crate::rules::{Mark, Refusal, Tone};
use crate::table::{FigureId, Measure, Point, Terrain, TerrainKind};

fn faulty(action: &Action, objection: Objection) -> Option<(FigureId, &Order, BadOrder)> {
    let (Action::Declare { orders, .. }, Objection::Order(index, why)) = (action, objection) else {
        return None;
    };
    orders.get(index).map(|(figure, order)| (*figure, order, why))
}

pub fn word(survey: Survey, action: &Action, objection: Objection) -> Refusal {
    match (objection, faulty(action, objection)) {
        (Objection::OutOfZone, _) => {
            Refusal::by("RM-1", "out-of-zone", "Set your figures out behind your start line.")
        }
        (Objection::NoRoom, _) => Refusal::no_room(),
        (_, Some((figure, order, why))) => bad_order(survey, figure, order, why),
        _ => Refusal::not_offered(),
    }
}

fn bad_order(survey: Survey, figure: FigureId, order: &Order, why: BadOrder) -> Refusal {
    let rule = match order {
        Order::Throw { missile: Missile::Stone, .. } => "RM-13",
        Order::Throw { .. } => "RM-21",
        Order::Light => "RM-22",
        Order::Dispel { .. } | Order::Restore { .. } => "RM-23",
        Order::Shoot { .. } => "RM-12",
        Order::OpenGate { .. } => "RM-19",
        Order::March { .. } | Order::Hold => "RM-6",
    };
    match why {
        BadOrder::NotHis => Refusal::by(rule, "not-his", "This figure cannot do that now."),
        BadOrder::NoSuchTarget => Refusal::by(rule, "no-target", "That figure cannot be chosen."),
        BadOrder::Spent => {
            Refusal::by(rule, "spent", "He can do that only once a battle, and he has.")
        }
        BadOrder::NotUndead => Refusal::by(rule, "not-undead", "Only the undead can be dispelled."),
        BadOrder::NotAtGate => Refusal::by(
            rule,
            "not-at-gate",
            "Only a man on foot who touches his own gate can open it.",
        ),
        BadOrder::Disobeys if survey.roster.man(figure).frightened => {
            Refusal::by("RM-22", "frightened", "He is frightened, and runs for home this turn.")
        }
        BadOrder::Disobeys => {
            Refusal::by("RM-14", "just-taken", "You can use this engine from the next turn.")
        }
        BadOrder::Aim(why) => bad_aim(rule, why, screen(survey, figure, order)),
        BadOrder::Misstep(step) => misstep(survey, figure, order, step),
    }
}

pub fn bad_aim(rule: &'static str, why: BadAim, screen: Option<&Terrain>) -> Refusal {
    match why {
        BadAim::Unarmed => Refusal::by(
            "RM-11",
            "unarmed",
            "Only archers, heroes, wizards and men on a wall can shoot.",
        ),
        BadAim::Frightened => {
            Refusal::by("RM-22", "frightened", "He is frightened, and will not shoot this turn.")
        }
        BadAim::Engaged => Refusal::by(rule, "engaged", "Not while an enemy is touching."),
        BadAim::TargetEngaged => Refusal::by(rule, "into-melee", "Nobody shoots into a melee."),
        BadAim::TooFar { range, limit } => {
            let (range, limit) = Measure::In.show_against(range, limit);
            let rule = if rule == "RM-12" { "RM-11" } else { rule };
            Refusal::by(
                rule,
                "out-of-range",
                format!("That is {range} away, and the range is {limit}."),
            )
        }
        BadAim::TooNear { range, limit } => {
            let (limit, range) = Measure::In.show_against(limit, range);
            Refusal::by(
                rule,
                "too-near",
                format!("That is only {range} away. An engine throws at least {limit}."),
            )
        }
        BadAim::OffTable => Refusal::by(rule, "off-table", "Aim at a spot on the table."),
        BadAim::Hidden => {
            let name = screen.map_or_else(|| "terrain".into(), |piece| piece.kind.name());
            Refusal::by("RM-2", "out-of-sight", format!("The {name} is in the way."))
        }
        BadAim::BehindEnemy(_) => Refusal::by(rule, "behind-enemy", "Another enemy is in the way."),
    }
}

fn misstep(survey: Survey, figure: FigureId, order: &Order, step: Misstep) -> Refusal {
    match (step, order) {
        (Misstep::TooFar, Order::March { path, .. }) => {
            let (length, most) = Measure::In.show_against(path.length(), survey.allowance(figure));
            let rule = if survey.roster.is_carrying(figure) { "RM-17" } else { "RM-4" };
            Refusal::by(rule, "too-far", format!("That is {length}, and this figure moves {most}."))
        }
        (Misstep::OffTable(_), _) => Refusal::off_table(),
        (Misstep::Barred(from, to), _) => match survey
            .land()
            .barrier(survey.kind(figure).build(), from, to)
            .map(|piece| piece.kind)
        {
            Some(kind @ (TerrainKind::Water | TerrainKind::Ditch)) => Refusal::by(
                "RM-2",
                "barred",
                format!("The {} can be crossed only by a bridge.", kind.name()),
            ),
            Some(kind) if !kind.is_castle() => {
                Refusal::by("RM-2", "barred", format!("The {} is in the way.", kind.name()))
            }
            _ => Refusal::by(
                "RM-19",
                "barred",
                "Walls cannot be crossed. Men on foot mount them from inside.",
            ),
        },
        _ => Refusal::by(
            "RM-6",
            "bad-path",
            "A path starts where the figure stands, and has at most 48 points.",
        ),
    }
}

/// The point that an order is aimed at.
pub fn aimed_at(survey: Survey, order: &Order) -> Option<Point> {
    match *order {
        Order::Throw { at, .. } => Some(at),
        Order::Shoot { target } | Order::Dispel { target } => {
            (target.index() < survey.roster.men.len()).then(|| survey.at(target))
        }
        _ => None,
    }
}

fn screen<'a>(survey: Survey<'a>, figure: FigureId, order: &Order) -> Option<&'a Terrain> {
    survey.land().screen(survey.at(figure), aimed_at(survey, order)?)
}

pub fn draw(survey: Survey, action: &Action, objection: Objection) -> Vec<Mark> {
    let Some((figure, order, BadOrder::Aim(why))) = faulty(action, objection) else {
        return Vec::new();
    };
    let line = aimed_at(survey, order).map(|to| Mark::Line {
        from: survey.at(figure),
        to,
        tone: Tone::Bad,
    });
    let cause = match why {
        BadAim::Hidden => screen(survey, figure, order).map(|piece| Mark::piece(piece, Tone::Bad)),
        BadAim::BehindEnemy(figure) => Some(Mark::Ring { figure, tone: Tone::Bad }),
        _ => None,
    };
    line.into_iter().chain(cause).collect()
}
