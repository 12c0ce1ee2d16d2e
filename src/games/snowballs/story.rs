//! The game in words: for the screen, for the log and for the print pack.

use super::Snowballs;
use super::prepare::{Kind, RADIUS};
use super::turn::Note;
use crate::handout::{Handout, Panel, Stick, Ticks};
use crate::rules::{Clock, DiceRow, Die, Event, Mark, Rulebook, Scene, Words};
use crate::scenario::{Battlefield, FigureInfo, Meaning};
use crate::table::{Measure, Sides, UnitId};

const PHASE: &str = "Play";

pub fn field(rules: &Snowballs) -> Battlefield {
    let meaning = |kind| Meaning { kind, text: "It is only for show.".into(), rule: "SB-2" };
    let figure = |&(unit, _): &_| FigureInfo::of(unit, Kind::named("child"), RADIUS);
    Battlefield {
        goal: "Send the other gang home.".into(),
        goal_rule: "SB-4",
        phases: vec![PHASE],
        figures: rules.children.iter().map(figure).collect(),
        ..Battlefield::of(&rules.layout, [Snowballs::ID, Snowballs::TITLE], meaning)
    }
}

pub fn tell(rules: &Snowballs, note: &Note, scene: &Scene) -> Event {
    let layout = &rules.layout;
    match *note {
        Note::Opened => Event::opening(layout),
        Note::RolledOff { ref faces, winner } => {
            Event::roll_off("SB-1", layout, Sides::BOTH, faces, winner)
        }
        Note::Turn(turn) => Event {
            heading: true,
            clock: Some(Clock { turn, phase: PHASE.into() }),
            ..Event::says("SB-1", format!("Turn {turn}"))
        },
        Note::Ran(child) => {
            Event::says("SB-2", format!("{} runs.", rules.name(child))).by(rules.side_of(child))
        }
        Note::Threw { child, target, face } => {
            let (side, scored) = (rules.side_of(child), rules.options.hits(face));
            let (label, dice) =
                (format!("Needing {}", rules.options.need), vec![Die { face, scored }]);
            let [from, to] = [child, target].map(|figure| scene.placement.at(figure));
            let verb = if scored { "hits" } else { "misses" };
            let text = format!("{} {verb} {}.", rules.name(child), rules.name(target));
            Event {
                dice: vec![DiceRow { side, label, dice, per_roll: 1 }],
                marks: vec![Mark::Shot { from, to }],
                ..Event::says("SB-3", text).by(side)
            }
        }
        Note::Ended(outcome) => {
            let win = outcome
                .winners
                .first()
                .map(|side| format!("{} wins", layout.sides[side.index()].name));
            let event = match win {
                Some(win) if !outcome.by_turn_limit => Event::says("SB-4", win + "."),
                _ => Event::time_up(layout, "turn", win.map(|win| (win, false))),
            };
            Event { heading: true, ..event }
        }
    }
}

pub fn handout(rules: &Snowballs, field: &Battlefield) -> Handout {
    let (options, measure) = (&rules.options, Measure::Cm);
    let throw = format!("Up to {}, hitting on {}.", measure.show(options.range), options.need);
    let go = Panel::new("A go", "SB-2, SB-3").point("Run", measure.show(options.run));
    Handout {
        reference: vec![go.point("Throw", throw)],
        zones: field.sides.iter().map(|side| Some(side.zone.clone())).collect(),
        thresholds: vec!["Beaten when all have gone home".into(); 2],
        rosters: (0..field.units.len()).map(|it| Ticks::by_kind(field, UnitId::at(it))).collect(),
        tokens: Vec::new(),
        measure,
        sticks: vec![Stick::new("Snowballs", [(options.run, "Run"), (options.range, "Throw")])],
        templates: Vec::new(),
    }
}
