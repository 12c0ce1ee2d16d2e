//! The battle in words: each note as a line of the log, with its dice and marks.

mod briefing;
mod ending;
mod engines;
mod fights;
mod marching;

pub use briefing::field;
pub use engines::off_target;
pub use fights::{check_rule, clash_result, clash_rule, shot_rule};

use self::ending::ending;
use crate::games::ringmail::Ringmail;
use crate::games::ringmail::rules::army::Army;
use crate::games::ringmail::rules::combat::Roll;
use crate::games::ringmail::rules::tabletop::Base;
use crate::games::ringmail::rules::tabletop::aim::range_to;
use crate::games::ringmail::rules::turn::{Note, Phase};
use crate::rules::News;
use crate::rules::{Clock, DiceRow, Die, Event, Luck, Mark, Scene, Tone};
use crate::scenario::Word;
use crate::table::{FigureId, Measure, SideId};

impl Ringmail {
    /// What people are told distances in.
    pub fn ruler(&self) -> Measure {
        self.layout.ruler.unwrap_or(Measure::In)
    }

    /// "Bows 2", or the name of a unit that is one figure.
    pub fn figure_name(&self, figure: FigureId) -> String {
        let unit = self.terms.figure(figure).unit.index();
        let (name, members) = (&self.layout.units[unit].name, &self.muster.units[unit].figures);
        if members.len() == 1 {
            name.clone()
        } else {
            format!("{name} {}", figure.index() - members.start + 1)
        }
    }

    /// "2 archers and 1 engine"
    pub(super) fn tally(&self, figures: impl IntoIterator<Item = FigureId>) -> String {
        let army: Army = figures.into_iter().map(|figure| self.terms.kind(figure)).collect();
        army.listed(&self.terms.options)
    }
}

/// A note's context.
#[derive(Clone, Copy)]
struct Teller<'a> {
    rules: &'a Ringmail,
    scene: &'a Scene,
}

pub fn tell(rules: &Ringmail, note: &Note, scene: &Scene) -> Event {
    let teller = Teller { rules, scene };
    let says = |rule, side, deed: &str| rules.side_says(rule, side, deed);
    match *note {
        Note::Shared(News::Took { man, .. }) => {
            teller.figure_says("RM-17", man, "picks up the treasure.")
        }
        Note::Shared(News::Dropped { .. }) => {
            Event::says("RM-17", "The treasure falls to the ground.")
        }
        Note::Shared(ref news) => rules.report(news, |winners, why| ending(rules, winners, why)),
        Note::NewTurn { turn } => {
            // Morale may end the battle before any phase begins.
            let clock = Some(Clock { turn, phase: String::new() });
            Event {
                text: format!("Turn {turn}"),
                heading: true,
                sweep: true,
                clock,
                ..Event::default()
            }
        }
        Note::Began { turn, phase } => Event {
            clock: Some(Clock { turn, phase: <&str>::from(phase).into() }),
            ..opening_up(rules, turn, phase)
                .map(|text| Event::says("RM-5", text))
                .unwrap_or_default()
        },
        Note::Morale { side, left, roll } => {
            let result = if roll.passes() { "They fight on." } else { "They break!" };
            let of = rules.muster.strengths()[side.index()].began;
            let checks = rules.side_subject(side).agreeing("checks");
            let deed = format!("has {left} of {of} left, and {checks} morale. {result}");
            Event { dice: vec![row(side, "Morale", [roll])], ..says("RM-15", side, &deed) }
        }
        Note::Threw { firer, missile, aim, scatter, lands, stops } => {
            let from = scene.placement.at(firer);
            let range =
                range_to(Base { figure: firer, kind: rules.terms.kind(firer), at: from }, aim);
            let marks = vec![Mark::Ball { kind: missile.word().into(), from, lands, stops }];
            Event { marks, ..teller.threw(firer, missile, range, scatter) }
        }
        Note::Catapulted { firer, missile, scatter: Some((range, scatter)) } => {
            teller.threw(firer, missile, range, scatter)
        }
        Note::Catapulted { firer, missile, scatter: None } => {
            teller.figure_says(missile.rule(), firer, &format!("throws a {}.", missile.noun()))
        }
        Note::Wrote { side } => says("RM-6", side, "gives secret orders."),
        Note::ReadOut { side, ref moves } => {
            let shows = rules.side_subject(side).does("shows its orders.");
            Event::says("RM-6", format!("{shows} {}", moves.join(" "))).by(side)
        }
        Note::Misfired { firer } => {
            teller.figure_says("RM-13", firer, "misfires, and tries again.")
        }
        Note::Hit { side, ref figures, breach } => teller.hit(figures, breach).by(side),
        Note::Breached { piece, by_hand } => teller.breached(piece, by_hand),
        Note::Lit { caster, ref rolls } => teller.lit(caster, rolls),
        Note::Dispelled { knight, target } => teller.dispelled(knight, target),
        Note::Prayed { knight, fallen, roll } => teller.prayed(knight, fallen, roll),
        Note::Volley { side, shot, back, ref bouts, ref fallen } => {
            fights::volley(rules, side, shot, back.is_some(), bouts, fallen, scene)
        }
        Note::Fought { clash, ref bouts, ref fallen } => fights::melee(rules, clash, bouts, fallen),
        Note::Passed { side, phase } => {
            let result = match phase {
                Phase::Engine => "no engine, spell or deed is used",
                Phase::Range | Phase::Melee => "nobody shoots",
                Phase::Move | Phase::SetUp => "nobody is told to move",
            };
            Event::pass("RM-6", &rules.layout, side, result)
        }
        Note::PhaseOver { phase } => Event::says(
            "RM-6",
            match phase {
                Phase::Engine => "Both sides pass: nobody else uses an engine, a spell or a deed.",
                Phase::Range => "Both sides pass: nobody else shoots.",
                Phase::Melee => "There are no more fights.",
                Phase::Move | Phase::SetUp => "The figures have been moved.",
            },
        ),
        Note::Checked { side, checks, won, edge } => {
            let luck = Some(Luck {
                expected: checks as f64 * rules.check_chance(edge),
                rolled: won as u32,
            });
            Event { luck, ..Event::default() }.by(side)
        }
        Note::Stormed { sides: sides @ [side, _], engine, ref check } => {
            let (rule, deed) = match (engine, check.won()[0]) {
                (Some(_), true) => ("RM-14", "takes an engine!"),
                (Some(_), false) => ("RM-14", "tries to take an engine, and fails."),
                (None, true) => ("RM-19", "forces the gate!"),
                (None, false) => ("RM-19", "heaves at the gate, but in vain."),
            };
            Event {
                dice: fights::dice(rules, sides, [check].into_iter()),
                marks: engine
                    .map(|figure| Mark::Ring { figure, tone: Tone::Warning })
                    .into_iter()
                    .collect(),
                ..rules.side_does(rule, side, deed)
            }
        }
        Note::Fell { ref figures } => {
            Event::says("RM-6", format!("Removed: {}.", teller.by_side(figures)))
        }
        Note::Marched { sides, ref strides } => {
            match sides.first().filter(|_| !sides.is_several()) {
                Some(side) if strides.is_empty() => says("RM-6", side, "stands still."),
                None if strides.is_empty() => Event::says("RM-6", "Nobody moves."),
                side => {
                    Event { side, ..Event::says("RM-6", marching::told(rules, scene, strides)) }
                }
            }
        }
        Note::Plundered { side } => {
            says("RM-26", side, &format!("takes {} baggage!", rules.whose(side.opponent())))
        }
    }
}

/// RM-5: what to say when a phase is played for the first time.
fn opening_up(rules: &Ringmail, turn: u32, phase: Phase) -> Option<&'static str> {
    let options = &rules.terms.options;
    let (from, text) = match phase {
        Phase::Engine => {
            (options.engines_from_turn, "From now on, engines shoot and spells are cast.")
        }
        Phase::Range => (options.range_from_turn, "From now on, archers shoot."),
        Phase::Melee => (options.melee_from_turn, "From now on, figures that touch fight."),
        Phase::SetUp | Phase::Move => return None,
    };
    (turn == u32::from(from)).then_some(text)
}

/// Rolls that all need the same.
fn row(side: SideId, label: &str, rolls: impl IntoIterator<Item = Roll>) -> DiceRow {
    let rolls: Vec<_> = rolls.into_iter().collect();
    let dice =
        rolls.iter().flat_map(|roll| roll.faces.map(|face| Die { face, scored: roll.passes() }));
    let need = rolls.first().map_or(0, |roll| roll.need);
    DiceRow { side, label: format!("{label}, needing {need}"), dice: dice.collect(), per_roll: 2 }
}

impl Teller<'_> {
    fn side(self, figure: FigureId) -> SideId {
        self.scene.placement.stand(figure).captor.unwrap_or(self.rules.terms.figure(figure).side)
    }

    fn figure_says(self, rule: &str, figure: FigureId, deed: &str) -> Event {
        let (side, [noun, _]) =
            (self.side(figure), self.rules.terms.kind(figure).nouns(&self.rules.terms.options));
        Event::says(rule, format!("{} {noun} {deed}", self.rules.whose(side))).by(side)
    }

    /// "2 archers of Lion's; 1 engine of Falcon's"
    fn by_side(self, figures: &[FigureId]) -> String {
        let of_side = |side| {
            let tally = self
                .rules
                .tally(figures.iter().copied().filter(|&figure| self.side(figure) == side));
            (!tally.is_empty()).then(|| format!("{tally} of {}", self.rules.whose(side)))
        };
        self.rules.muster.sides().filter_map(of_side).collect::<Vec<_>>().join("; ")
    }
}
