//! What a person is offered in each phase, what their answers mean, and what they would do.

mod engines;
mod errands;
mod moving;
mod outlook;
mod scatter;
mod shooting;

use super::refusals;
use crate::games::ringmail::rules::action::{self, Action};
use crate::games::ringmail::rules::tabletop::{Base, Survey};
use crate::games::ringmail::rules::troops::INCH;
use crate::games::ringmail::rules::turn::{Order, Orders, Phase};
use crate::games::ringmail::{View, tactics};
use crate::rules::{Answer, Mark, Preview, Prompt, Refusal, Spot, Token, Tone};
use crate::rules::{Deploy, deploy};
use crate::table::{FigureId, Length, PieceId, Point, UnitId};

const HOLD: &str = "hold";
/// The most spots that are offered as buttons, of any one sort.
const MOST_SPOTS: usize = 4;

pub fn prompt(view: View) -> Prompt {
    match view.survey.roster.phase {
        Phase::SetUp => {
            deploy::prompt(view.survey, view.side, ["some figures", "behind your start line"], None)
        }
        Phase::Engine => engines::prompt(view),
        Phase::Range | Phase::Melee => shooting::prompt(view),
        Phase::Move => moving::prompt(view),
    }
}

pub fn interpret(view: View, answer: &Answer) -> Result<Action, Refusal> {
    let survey = view.survey;
    match (survey.roster.phase, answer.offer.as_str()) {
        (Phase::SetUp, Answer::FINISH) => Ok(Action::DeployTheRest),
        (Phase::SetUp, _) => deploy::interpret(survey, view.side, answer).map(Action::Deploy),
        (Phase::Move, _) => moving::interpret(view, answer),
        (_, HOLD) => Ok(Action::Declare { orders: Orders::new(), done: true }),
        (_, Answer::FINISH) => {
            // A spell is too precious to be spent for him.
            let mut orders = tactics::sergeant(view);
            orders.retain(|(figure, order)| order.power(survey.kind(*figure)).is_none());
            Ok(Action::Declare { orders, done: true })
        }
        (phase, _) => {
            let (figure, order) = if phase == Phase::Engine {
                engines::interpret(view, answer)?
            } else {
                shooting::interpret(view, answer)?
            };
            let done = action::undeclared(view).all(|other| other == figure);
            Ok(Action::Declare { orders: vec![(figure, order)], done })
        }
    }
}

pub fn preview(view: View, answer: &Answer, action: &Action) -> Preview {
    let (survey, objection) = (view.survey, action::check(view, action).err());
    let mut preview = match (action, survey.roster.phase) {
        (Action::Deploy(unit), _) => deploy_preview(survey, unit),
        (Action::DeployTheRest, _) => Preview::default(),
        _ if objection.is_some() => Preview::default(),
        (Action::Declare { orders, .. }, Phase::Move) => moving::preview(view, answer, orders),
        (Action::Declare { orders, .. }, _) => match *orders.as_slice() {
            [(shooter, Order::Shoot { target })] => shooting::preview(survey, shooter, target),
            [(figure, ref order)] => engines::preview(survey, figure, order),
            _ => Preview {
                marks: orders
                    .iter()
                    .flat_map(|(figure, order)| order_marks(survey, *figure, order))
                    .collect(),
                ..Preview::default()
            },
        },
    };
    preview.marks.extend(objection.into_iter().flat_map(|why| refusals::draw(survey, action, why)));
    preview
}

fn deploy_preview(survey: Survey, Deploy { unit, posts, .. }: &Deploy) -> Preview {
    let facing = Some(survey.rules.layout.units[unit.index()].facing);
    let ghost =
        |&(figure, at): &_| Mark::Ghost { figure, at, facing, pose: None, tone: Tone::Plain };
    Preview { marks: posts.iter().map(ghost).collect(), ..Preview::default() }
}

/// The side's own secret orders, drawn.
pub fn order_tokens(view: View) -> Vec<Token> {
    let tokens = |(figure, order): &(FigureId, Order)| {
        let (figure, marks) = (figure.0, order_marks(view.survey, *figure, order));
        marks
            .into_iter()
            .enumerate()
            .map(move |(part, mark)| Token { id: format!("order-{figure}-{part}"), mark })
    };
    let badge = |unit: UnitId| Token {
        id: format!("ordered-{}", unit.0),
        mark: Mark::Badge { unit, kind: "order-given".into(), text: "has orders".into() },
    };
    let units = (0..view.survey.rules.muster.units.len()).map(UnitId::at);
    let ordered = units.filter(|&unit| moving::has_orders(view, unit));
    view.orders.iter().flat_map(tokens).chain(ordered.map(badge)).collect()
}

fn order_marks(survey: Survey, figure: FigureId, order: &Order) -> Vec<Mark> {
    let line = |from, to| Mark::Line { from, to, tone: Tone::Plain };
    match *order {
        Order::March { ref path, quarry, .. } if path.points().len() > 1 || quarry.is_some() => {
            let walk = (path.points().len() > 1).then(|| Mark::path(path, Tone::Plain));
            let chase = |quarry| Mark::Path {
                points: vec![path.end(), survey.at(quarry)],
                tone: Tone::Warning,
            };
            walk.into_iter().chain(quarry.map(chase)).collect()
        }
        Order::OpenGate { gate } => vec![terrain_mark(survey, gate)],
        _ => {
            let aim = refusals::aimed_at(survey, order).map(|to| line(survey.at(figure), to));
            vec![aim.unwrap_or(Mark::Ring { figure, tone: Tone::Faint })]
        }
    }
}

fn terrain_mark(survey: Survey, piece: PieceId) -> Mark {
    Mark::Area { shape: survey.rules.layout.terrain[piece.index()].shape.clone(), tone: Tone::Good }
}

/// The enemy nearest to a tap, and how far the tap is from his base.
fn tapped_enemy(view: View, tap: Point) -> Option<(Length, Base)> {
    let gaps = view
        .survey
        .bases_against(view.side)
        .map(|base| (base.at.distance(tap) - base.kind.radius(), base));
    gaps.min_by_key(|&(gap, _)| gap)
}

/// The enemy whom a tap is on, or as good as on.
fn touched_enemy(view: View, tap: Point) -> Option<Base> {
    tapped_enemy(view, tap).filter(|&(gap, _)| gap <= INCH.scaled(0.4)).map(|(_, base)| base)
}

/// "Cavalryman, 12 in away", for a button.
fn spot_on(survey: Survey, enemy: Base, range: Length, detail: String) -> Spot {
    let noun = crate::scenario::capitalised(enemy.kind.nouns(survey.options())[0]);
    Spot { label: format!("{noun}, {} away", survey.show(range)), detail, at: enemy.at }
}
