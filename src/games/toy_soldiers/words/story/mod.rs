//! The battle in words: each note as a line of the log, with its dice and tokens.

mod briefing;
mod dice;

pub use briefing::field;
pub use dice::{bomb_name, need, needs, pool_sum};

use crate::games::toy_soldiers::ToySoldiers;
use crate::games::toy_soldiers::rules::objective::Objective;
use crate::games::toy_soldiers::rules::turn::{Going, March, Note, Order, Phase, Roster};
use crate::mission::Ending;
use crate::rules::News;
use crate::rules::{Clock, Event, Mark, Scene, Token, Tone};
use crate::scenario::{Choice, Word, counted, listed};
use crate::table::{FigureId, Length, Point, SideId, Sides, UnitId};

impl ToySoldiers {
    /// "5 men", or for a squad that is all of one toy, "1 tank".
    pub fn head_count(&self, roster: &Roster, squad: UnitId) -> String {
        let (kind, count) = (roster.unit(squad).kind, roster.men_of(squad).count());
        let is_toys = !self.troops.is_in_book(kind)
            && roster.men_of(squad).all(|man| roster.man(man).kind == kind);
        let [one, many] =
            if is_toys { self.troops[kind].nouns.each_ref().map(String::as_str) } else { MEN };
        counted(count, one, many)
    }
}

const MEN: [&str; 2] = ["man", "men"];

pub fn tell(rules: &ToySoldiers, note: &Note, scene: &Scene) -> Event {
    let blast_radius = |man| rules.muster.man(man).kind.blast_radius(&rules.terms.options);
    match *note {
        Note::Shared(News::Holds { side }) => {
            let deed = "is at the enemy's flag, and wins by staying for one more turn.";
            rules.side_does("TS-28", side, deed)
        }
        Note::Shared(ref news) => rules.report(news, |winners, why| ending(rules, winners, why)),
        Note::Began { turn, phase } => {
            let is_new_turn = phase == Phase::Orders;
            Event {
                text: if is_new_turn { format!("Turn {turn}") } else { String::new() },
                heading: is_new_turn,
                sweep: is_new_turn,
                clock: Some(Clock { turn, phase: phase.word().into() }),
                ..Event::default()
            }
        }
        Note::Ordered { side, ref squads } => Event {
            tokens: squads.iter().map(|&squad| order_token(squad, None)).collect(),
            ..rules.side_says("TS-3", side, "gives secret orders.")
        },
        Note::Activated { squad, order, march, commanded, pinned } => Event {
            tokens: vec![order_token(squad, Some(order))],
            ..activation(rules, squad, order, march, commanded, pinned)
        },
        Note::Met { squad, enemy } => {
            rules.unit_says("TS-18", squad, format!("charges into {}!", rules.unit_name(enemy)))
        }
        Note::NoShot { squad } => rules.unit_does("TS-13", squad, "has nothing to shoot at."),
        Note::HeldFire { squad } => rules.unit_does("TS-13", squad, "holds its fire."),
        Note::Aimed { squad, target } => {
            rules.unit_says("TS-13", squad, format!("aims at {}.", rules.unit_name(target)))
        }
        Note::Fired { squad, target, ref firers, ref rolls, fallen } => {
            let shot = |to| {
                firers.iter().map(move |&man| Mark::Shot { from: scene.placement.at(man), to })
            };
            let marks = token_at(scene, &counter_id(squad)).into_iter().flat_map(shot).collect();
            Event { marks, ..dice::volley(rules, squad, target, rolls, fallen) }
        }
        Note::Wasted { squad, thrower: None } => {
            rules.unit_does("TS-16", squad, "need not roll: every man in its sights is down.")
        }
        Note::Wasted { squad, thrower: Some(man) } => {
            let (what, rule) = bomb_name(rules.muster.man(man).kind);
            rules.unit_says(
                rule,
                squad,
                format!(
                    "{} {what}: nobody is standing under it.",
                    rules.agreeing(squad, "need not roll for its")
                ),
            )
        }
        Note::Bombed { thrower, ref need, landing, ref under } => {
            let (from, radius) = (scene.placement.at(thrower), blast_radius(thrower));
            let flight = |at| {
                [Mark::Shot { from, to: at }, Mark::Burst { at, radius }]
                    .into_iter()
                    .take(if landing.hit { 2 } else { 1 })
            };
            let marks = token_at(scene, &bomb_id(thrower)).into_iter().flat_map(flight).collect();
            Event { marks, ..dice::bomb(rules, thrower, need, landing, under) }
        }
        Note::Cleared { ref lost } => {
            let lost = rules.muster.sides().zip(lost.iter().copied());
            Event::says("TS-16", format!("The shooting is over. {}", losses(rules, lost, MEN)))
        }
        Note::Fought { sides, ref round, men_lost } => {
            let (lost, nouns) = men_lost.map_or((round.lost, ["life", "lives"]), |men| (men, MEN));
            let lost = sides.into_iter().zip(lost);
            Event {
                dice: dice::hand_to_hand(rules, sides, round),
                ..Event::says("TS-17", format!("Hand to hand! {}", losses(rules, lost, nouns)))
            }
        }
        Note::Trail { squad, ref points } => {
            let mark = Mark::Path { points: points.clone(), tone: Tone::Faint };
            Event {
                tokens: vec![Token { id: format!("trail-{}", squad.0), mark }],
                ..Event::default()
            }
        }
        Note::Marked { squad, from, at, ref bombs } => {
            let counter = Token {
                id: counter_id(squad),
                mark: Mark::Counter { side: rules.muster.side_of(squad), from, at },
            };
            let disc = |&(man, at): &(FigureId, Point)| Token {
                id: bomb_id(man),
                mark: Mark::disc(at, blast_radius(man), Tone::Warning),
            };
            Event { tokens: bombs.iter().map(disc).chain([counter]).collect(), ..Event::default() }
        }
    }
}

/// A squad's order token: face down if there is no `order`.
pub fn order_token(squad: UnitId, order: Option<Order>) -> Token {
    let Choice { id, label } =
        order.map_or(Choice { id: "hidden".into(), label: "Secret order".into() }, Choice::of);
    Token {
        id: format!("order-{}", squad.0),
        mark: Mark::Badge { unit: squad, kind: format!("order-{id}"), text: label.into() },
    }
}

fn counter_id(squad: UnitId) -> String {
    format!("counter-{}", squad.0)
}

fn bomb_id(thrower: FigureId) -> String {
    format!("bomb-{}", thrower.0)
}

fn token_at(scene: &Scene, id: &str) -> Option<Point> {
    match &scene.tokens.iter().find(|token| token.id == id)?.mark {
        Mark::Counter { at, .. } => Some(*at),
        Mark::Area { shape, .. } => Some(shape.centre()),
        _ => None,
    }
}

fn activation(
    rules: &ToySoldiers,
    squad: UnitId,
    order: Order,
    march: March,
    commanded: bool,
    pinned: bool,
) -> Event {
    if march.distance == Length::ZERO {
        return match order {
            _ if pinned => rules.unit_does("TS-18", squad, "is caught in a fight and cannot move."),
            Order::Shoot => rules.unit_does("TS-3", squad, "stands ready to shoot."),
            Order::Move => rules.unit_does("TS-5", squad, "passes, and stays where it is."),
        };
    }
    let distance = rules.layout.told_in().show(march.distance);
    let (rule, deed) = match (order, march.going) {
        (Order::Shoot, _) => ("TS-5", format!("advances {distance}, ready to shoot")),
        _ if rules.muster.flies(squad) => ("TOY-10", format!("flies {distance}")),
        (_, Going::Open) => ("TS-5", format!("moves {distance}")),
        (_, Going::Water) => ("TS-6", format!("wades {distance}")),
        (_, Going::Road) => ("TS-7", format!("moves {distance} by road")),
    };
    if commanded {
        rules.unit_says("TS-26", squad, format!("{deed}, urged on by the commander."))
    } else {
        rules.unit_says(rule, squad, format!("{deed}."))
    }
}

fn losses(
    rules: &ToySoldiers,
    lost: impl Iterator<Item = (SideId, usize)>,
    [one, many]: [&str; 2],
) -> String {
    let losers = lost.filter(|&(_, lost)| lost > 0);
    let losses = listed(losers.map(|(side, lost)| {
        rules.side_subject(side).says(format!("loses {}", counted(lost, one, many)))
    }));
    if losses.is_empty() { "Nobody gives way.".into() } else { format!("{losses}.") }
}

fn ending(rules: &ToySoldiers, winners: Sides, why: Ending) -> Option<Event> {
    let win = rules.win(winners);
    Some(match (why, rules.terms.objective, rules.sole_loser(winners)) {
        (Ending::Objective(_), Objective::Flag, None) if winners.is_empty() => {
            Event::says("TS-28", "A draw: each side has taken the other's flag.")
        }
        (Ending::Objective(_), Objective::Flag, Some(loser)) => {
            Event::says("TS-28", format!("{win} by holding {} flag.", rules.whose(loser)))
        }
        (Ending::LastStanding, objective, Some(loser)) => {
            let rule = if objective == Objective::LastMan { "TS-27" } else { "ALL-8" };
            Event::says(
                rule,
                format!("{win}: {}", rules.side_subject(loser).does("has no men left.")),
            )
        }
        _ => return None,
    })
}
