//! The battle in words: each note as a line of the log, with its dice, cards and tokens.

mod briefing;
mod sums;

pub use briefing::field;
pub use sums::sum;

use super::refusals;
use crate::chance::Card;
use crate::games::small_wars::rules::combat::{Shot, Weapon};
use crate::games::small_wars::rules::troops::Form;
use crate::games::small_wars::rules::turn::{Fate, Moved, NoFire, Note};
use crate::games::small_wars::{SmallWars, odds};
use crate::mission::{Condition, Ending};
use crate::rules::{CardRow, Clock, DiceRow, Die, Event, Luck, Mark, Scene, Token, Tone};
use crate::scenario::{counted, listed};
use crate::table::{FigureId, Length, Point, Pose, SideId, Sides, UnitId};

impl SmallWars {
    pub fn what_a_red_does(&self, units: impl IntoIterator<Item = UnitId>) -> &'static str {
        let is_tough = units.into_iter().any(|unit| self.muster.unit(unit).kind.lives() > 1);
        if is_tough { "A red card takes a life" } else { "A red card kills its man" }
    }

    /// Where a unit's men stand, or last stood.
    fn places(&self, unit: UnitId, scene: &Scene) -> Vec<Point> {
        let men = || self.muster.unit(unit).men();
        let is_there = |&man: &FigureId| {
            !matches!(scene.placement.stand(man).pose, Pose::Removed | Pose::Boxed)
        };
        let is_gone = !men().any(|man| is_there(&man));
        men().filter(|man| is_gone || is_there(man)).map(|man| scene.placement.at(man)).collect()
    }
}

pub fn tell(rules: &SmallWars, note: &Note, scene: &Scene) -> Event {
    let centre = |unit| Point::middle(rules.places(unit, scene)).unwrap_or_default();
    let side_of = |unit| rules.muster.unit(unit).side;
    let shots = |unit, target, shot: Shot| {
        let muzzles =
            if shot.weapon == Weapon::Gun { vec![centre(unit)] } else { rules.places(unit, scene) };
        muzzles.into_iter().map(|from| Mark::Shot { from, to: centre(target) }).collect()
    };
    match *note {
        Note::Shared(ref news) => rules.report(news, |winners, why| ending(rules, winners, why)),
        Note::NewTurn { turn } => {
            Event { text: format!("Turn {turn}"), heading: true, sweep: true, ..Event::default() }
        }
        Note::Began { turn, phase } => Event {
            clock: Some(Clock { turn, phase: <&str>::from(phase).into() }),
            ..Event::default()
        },
        Note::Moved { unit, was, ref moved } => marched(rules, unit, was, moved),
        Note::Charged { unit, enemy } => {
            rules.unit_says("SW-17", unit, format!("charges into {}!", rules.unit_name(enemy)))
        }
        Note::Captured { unit, prize } => {
            rules.unit_says("SW-9", unit, format!("captures {}!", rules.unit_name(prize)))
        }
        Note::GotThrough { unit } => rules.unit_does("SW-23", unit, "gets through!"),
        Note::Stayed { side, is_pass: true, .. } => {
            Event::pass("SW-3", &rules.layout, side, "nobody moves")
        }
        Note::Stayed { side, ref units, .. } => {
            let names = listed(units.iter().map(|unit| &rules.layout.units[unit.index()].name));
            rules.side_says("SW-3", side, format!("leaves {names} unmoved."))
        }
        Note::HeldFire { side, is_pass: true } => {
            Event::pass("SW-3", &rules.layout, side, "nobody fires")
        }
        Note::HeldFire { side, .. } => rules.side_does("SW-3", side, "holds the rest of its fire."),
        Note::CannotFire { unit, why } => {
            let (badge, deed) = if why == NoFire::Silenced {
                ("Silenced", "was shot at, and is silent this turn.")
            } else {
                ("Shaken", "is shaken, and cannot fire this turn.")
            };
            let rule = refusals::no_fire(&rules.terms.options, rules.muster.unit(unit).kind, why)
                .rule
                .unwrap_or_default();
            Event { tokens: vec![state(unit, badge)], ..rules.unit_does(rule, unit, deed) }
        }
        Note::Declared { unit, target } => Event {
            tokens: vec![Token {
                id: format!("aim-{}", unit.0),
                mark: Mark::Counter { side: side_of(unit), from: centre(unit), at: centre(target) },
            }],
            ..rules.unit_says("SW-3", unit, format!("aims at {}.", rules.unit_name(target)))
        },
        Note::Fired { unit, target, shot, ref faces, hits } => {
            let sum = sum(&rules.terms.options, shot);
            let dice = faces.iter().map(|&face| Die { face, scored: hits > 0 }).collect();
            let result =
                if hits == 0 { "no hits".into() } else { counted(hits as usize, "hit", "hits") };
            Event {
                marks: shots(unit, target, shot),
                dice: vec![DiceRow {
                    side: side_of(unit),
                    label: sum.text,
                    dice,
                    per_roll: faces.len().clamp(1, 255) as u8,
                }],
                luck: Some(Luck {
                    expected: odds::average_hits(&rules.terms.options, shot),
                    rolled: hits,
                }),
                ..rules.unit_says(
                    sum.rule,
                    unit,
                    format!("fires at {}: {result}.", rules.unit_name(target)),
                )
            }
        }
        Note::FiredWithoutDice { unit, target, shot, killed } => {
            let result = match killed {
                0 if shot.can_hurt(&rules.terms.options) => {
                    "its men have all fallen already".into()
                }
                0 => "no roll could hurt it".into(),
                lives if rules.muster.unit(target).kind.lives() > 1 => {
                    format!("any roll would take {}", counted(lives, "life", "lives"))
                }
                men => format!("any roll would kill {}", counted(men, "man", "men")),
            };
            let deed = format!("fires at {}, with no dice: {result}.", rules.unit_name(target));
            Event { marks: shots(unit, target, shot), ..rules.unit_says("SW-12", unit, deed) }
        }
        Note::Silenced { unit } => {
            rules.unit_does("SW-15", unit, "is under fire, and will be silent next turn.")
        }
        Note::Drew { ref hands, sides, lost, loser } => {
            let men = hands.iter().flat_map(|(unit, _)| rules.muster.unit(*unit).men());
            let fighting = men.filter(|&man| {
                !matches!(scene.placement.stand(man).pose, Pose::Removed | Pose::Boxed)
            });
            let marks = fighting.map(|figure| Mark::Ring { figure, tone: Tone::Warning }).collect();
            Event { marks, ..melee(rules, hands, sides, lost, loser) }
        }
        Note::Tested { unit, face } => {
            let (badge, deed) = if face % 2 == 1 {
                ("Routing", "has won, but is below half strength. The die is odd: it routs!")
            } else {
                (
                    "Withdrawing",
                    "has won, but is below half strength. The die is even: it withdraws to rally.",
                )
            };
            let dice = vec![Die { face, scored: face % 2 == 0 }];
            Event {
                dice: vec![DiceRow {
                    side: side_of(unit),
                    label: "Odd routs, even withdraws".into(),
                    dice,
                    per_roll: 1,
                }],
                tokens: vec![state(unit, badge)],
                ..rules.unit_does("SW-21", unit, deed)
            }
        }
        Note::Fate { unit, fate } => befell(rules, unit, fate),
    }
}

fn state(unit: UnitId, text: &str) -> Token {
    Token {
        id: format!("state-{}", unit.0),
        mark: Mark::Badge { unit, kind: text.to_lowercase(), text: text.into() },
    }
}

pub fn marched(rules: &SmallWars, unit: UnitId, was: Form, moved: &Moved) -> Event {
    let slowed = if moved.cost > moved.distance { ", slowed by the ground" } else { "" };
    let going = (moved.distance > Length::ZERO).then(|| {
        let distance = rules.terms.options.measure.show(moved.distance);
        format!("{} {distance}{slowed}", rules.agreeing(unit, "moves"))
    });
    let (rule, change) = match (was, moved.form) {
        (Form::Unlimbered, Form::Unlimbered) if moved.has_turned => ("SW-7", Some("turns its gun")),
        (from, to) if from == to => ("SW-4", None),
        (Form::Dismounted, _) => ("SW-4", Some("mounts")),
        (_, Form::Dismounted) => ("SW-8", Some("dismounts")),
        (_, Form::Line) => ("SW-5", Some("forms line")),
        (_, Form::Column) => ("SW-5", Some("forms column")),
        (_, Form::Limbered) => ("SW-7", Some("limbers up")),
        (_, Form::Unlimbered) => ("SW-7", Some("unlimbers")),
    };
    let deed = match (change.map(|it| rules.agreeing(unit, it)), going) {
        (Some(change), Some(going))
            if matches!(moved.form, Form::Unlimbered | Form::Dismounted) =>
        {
            let comma = if slowed.is_empty() { "" } else { "," };
            format!("{going}{comma} and {change}")
        }
        (Some(change), Some(going)) => format!("{change} and {going}"),
        (change, going) => {
            going.or(change).unwrap_or_else(|| rules.agreeing(unit, "stands its ground"))
        }
    };
    rules.unit_says(rule, unit, format!("{deed}."))
}

fn melee(
    rules: &SmallWars,
    hands: &[(UnitId, Vec<Card>)],
    sides: [SideId; 2],
    lost: [usize; 2],
    loser: Option<SideId>,
) -> Event {
    let side_of = |unit: UnitId| rules.muster.unit(unit).side;
    let is_tough = |side| {
        hands.iter().any(|&(unit, _)| {
            !rules.muster.are_enemies(side_of(unit), side)
                && rules.muster.unit(unit).kind.lives() > 1
        })
    };
    let losses = [0, 1]
        .map(|part| (sides[part], lost[part]))
        .map(|(side, lost)| {
            let lost = match lost {
                0 => "nobody".into(),
                lives if is_tough(side) => counted(lives, "life", "lives"),
                men => counted(men, "man", "men"),
            };
            rules.side_subject(side).says(format!("loses {lost}"))
        })
        .join(" and ");
    let result = loser.map_or_else(
        || "Nobody gives way.".into(),
        |loser| rules.side_subject(loser).does("loses the fight."),
    );
    let row = |(unit, hand): &(UnitId, Vec<Card>)| {
        CardRow::new(side_of(*unit), rules.unit_name(*unit), hand)
    };
    Event {
        cards: hands.iter().filter(|(_, hand)| !hand.is_empty()).map(row).collect(),
        ..Event::says("SW-18", format!("Melee! {losses}. {result}"))
    }
}

fn befell(rules: &SmallWars, unit: UnitId, fate: Fate) -> Event {
    let (rule, badge, deed) = match fate {
        Fate::ShotDown => ("SW-12", None, "has no men left."),
        Fate::CutDown => ("SW-18", None, "has no men left."),
        Fate::GunLost => ("SW-20", None, "cannot get its gun away, and is lost."),
        Fate::FallsBack => ("SW-20", Some("Shaken"), "falls back."),
        Fate::Routs => ("SW-20", Some("Routing"), "is below half strength, and routs!"),
        Fate::Surrounded => ("SW-20", Some("Routing"), "is surrounded, and routs!"),
        Fate::Overrun => ("SW-21", Some("Routing"), "is caught withdrawing, and routs!"),
        Fate::Flees => ("SW-21", Some("Routing"), "runs for its own edge."),
        Fate::Fled => ("SW-21", None, "has fled the table."),
        Fate::Withdraws => ("SW-21", Some("Withdrawing"), "withdraws towards its own edge."),
        Fate::Spent => (
            "SW-21",
            None,
            "has won, but is below half strength. It need not roll, as the battle ends this turn.",
        ),
        Fate::Rallies => ("SW-21", Some("Rallied"), "rallies, and will obey orders next turn."),
    };
    Event {
        tokens: badge.map(|badge| state(unit, badge)).into_iter().collect(),
        ..rules.unit_does(rule, unit, deed)
    }
}

fn ending(rules: &SmallWars, winners: Sides, why: Ending) -> Option<Event> {
    let (loser, win) = (rules.sole_loser(winners), rules.win(winners));
    let (rule, text) = match (why, rules.mission.gist_of(why), loser) {
        (Ending::Losses, _, None) if winners.is_empty() => {
            ("SW-22", "A draw: both armies are broken, by the same share.".into())
        }
        (Ending::Losses, _, Some(loser)) => {
            ("SW-22", format!("{win}: {} army is broken.", rules.whose(loser)))
        }
        (_, Some(Condition::Left { .. }), _) if !winners.is_empty() => {
            ("SW-23", format!("{win} by bringing the wagon through."))
        }
        (_, Some(Condition::Lost { .. }), _) if !winners.is_empty() => {
            ("SW-23", format!("{win} by capturing the wagon."))
        }
        _ => return None,
    };
    Some(Event::says(rule, text))
}
