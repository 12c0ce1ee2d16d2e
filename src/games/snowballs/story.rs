//! The game in words: for the screen, for the log and for the print pack.

use super::Snowballs;
use super::prepare::RADIUS;
use super::turn::Note;
use crate::handout::{Handout, Panel, Stick, Ticks};
use crate::rules::{Clock, DiceRow, Die, Event, Mark, Rulebook, Scene, Words};
use crate::scenario::{Battlefield, FigureInfo, Meaning};
use crate::table::{FigureId, Measure, UnitId};

const PHASE: &str = "Play";

impl Snowballs {
    pub fn name(&self, child: FigureId) -> String {
        format!("{} {}", self.side_name(self.muster.man(child).side), child.0 + 1)
    }
}

pub fn field(rules: &Snowballs) -> Battlefield {
    let meaning = |kind| Meaning { kind, text: "It is only for show.".into(), rule: "SB-2" };
    Battlefield {
        goal: "Send the other gang home.".into(),
        goal_rule: "SB-4",
        phases: vec![PHASE],
        figures: rules
            .muster
            .men
            .iter()
            .map(|it| FigureInfo::of(it, &rules.troops, RADIUS))
            .collect(),
        ..Battlefield::of(&rules.layout, [Snowballs::ID, Snowballs::TITLE], meaning)
    }
}

pub fn tell(rules: &Snowballs, note: &Note, scene: &Scene) -> Event {
    let side_of = |child| rules.muster.man(child).side;
    match *note {
        Note::Shared(ref news) => rules.report(news, |_, _| None),
        Note::Packed(side) => rules.side_says("SB-5", side, "packs a hard snowball."),
        Note::Turn(turn) => Event {
            heading: true,
            clock: Some(Clock { turn, phase: PHASE.into() }),
            ..Event::says("SB-1", format!("Turn {turn}"))
        },
        Note::Ran(child) => {
            Event::says("SB-2", format!("{} runs.", rules.name(child))).by(side_of(child))
        }
        Note::Threw { child, target, face, need } => {
            let (side, scored) = (side_of(child), face >= need);
            let (label, dice) = (format!("Needing {need}"), vec![Die { face, scored }]);
            let [from, to] = [child, target].map(|figure| scene.placement.at(figure));
            let verb = if scored { "hits" } else { "misses" };
            let text = format!("{} {verb} {}.", rules.name(child), rules.name(target));
            Event {
                dice: vec![DiceRow { side, label, dice, per_roll: 1 }],
                marks: vec![Mark::Shot { from, to }],
                ..Event::says("SB-3", text).by(side)
            }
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
        thresholds: vec!["Beaten when all have gone home".into(); field.sides.len()],
        rosters: (0..field.units.len()).map(|it| Ticks::by_kind(field, UnitId::at(it))).collect(),
        tokens: Vec::new(),
        measure,
        sticks: vec![Stick::new("Snowballs", [(options.run, "Run"), (options.range, "Throw")])],
        templates: Vec::new(),
    }
}
