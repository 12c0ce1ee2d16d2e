//! The battle in words: each note as a line of the log, with its dice and marks.

mod briefing;
mod fights;

pub use briefing::field;
pub use fights::{check_rule, clash_result, clash_rule, shot_rule};
use strum::VariantArray;

use super::Ringmail;
use super::army::Army;
use super::combat::{Roll, Scatter};
use super::options::Options;
use super::tabletop::Base;
use super::tabletop::aim::range_to;
use super::troops::Kind;
use super::turn::{Ending, Missile, Note, Phase};
use crate::game::{Clock, DiceRow, Die, Event, Luck, Mark, Scene, Token, Tone};
use crate::scenario::{Word, capitalised, counted, listed};
use crate::table::{FigureId, Length, Measure, SideId, Sides, TerrainKind};

impl Ringmail {
    pub(super) fn side_name(&self, side: SideId) -> &str {
        &self.layout.sides[side.index()].name
    }

    /// "Bows 2", or the name of a unit that is one figure.
    pub(super) fn figure_name(&self, figure: FigureId) -> String {
        let unit = self.terms.figure(figure).unit.index();
        let (name, members) = (&self.layout.units[unit].name, &self.units[unit]);
        if members.len() == 1 {
            name.clone()
        } else {
            format!("{name} {}", figure.index() - members.start + 1)
        }
    }

    /// "2 archers and 1 engine"
    pub(super) fn tally(&self, figures: impl IntoIterator<Item = FigureId>) -> String {
        let army: Army = figures.into_iter().map(|figure| self.terms.kind(figure)).collect();
        listed(
            Kind::VARIANTS
                .iter()
                .filter(|&&kind| army[kind] > 0)
                .map(|&kind| kind.counted(army[kind])),
        )
    }
}

impl Missile {
    pub fn rule(self) -> &'static str {
        if self == Self::Stone { "RM-13" } else { "RM-21" }
    }

    pub fn noun(self) -> &'static str {
        if self == Self::Lightning { "lightning bolt" } else { self.word() }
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
    let says = |rule, side, deed: &str| {
        Event::says(rule, format!("{} {deed}", rules.side_name(side))).by(side)
    };
    match *note {
        Note::Opened => Event::opening(&rules.layout),
        Note::RolledOff { ref faces, winner, rule } => {
            Event::roll_off(rule, &rules.layout, Sides::BOTH, faces, winner)
        }
        Note::Deployed { unit } => {
            Event::says("ALL-9", format!("{} takes its place.", rules.layout.unit_name(unit)))
                .by(rules.layout.units[unit.index()].side)
        }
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
            let of = rules.terms.line_up[side.index()];
            let deed = format!("has {left} of {of} left, and checks morale. {result}");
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
        Note::Misfired { firer } => {
            teller.figure_says("RM-13", firer, "misfires, and tries again.")
        }
        Note::Hit { side, ref figures } => teller.hit(figures).by(side),
        Note::Breached { piece, by_hand } => {
            let piece = &rules.layout.terrain[piece.index()];
            let marks = vec![Mark::Area { shape: piece.shape.clone(), tone: Tone::Warning }];
            let crash = if piece.kind == TerrainKind::Gate {
                "The gate is smashed open!"
            } else {
                "The wall comes down!"
            };
            Event {
                marks,
                ..by_hand.map_or(Event::says("RM-19", crash), |side| {
                    says("RM-19", side, "opens the gate.")
                })
            }
        }
        Note::Lit { caster, ref rolls } => teller.lit(caster, rolls),
        Note::Dispelled { knight, target } => Event {
            marks: vec![
                teller.line(knight, target),
                Mark::Ring { figure: target, tone: Tone::Bad },
            ],
            ..teller.figure_says(
                "RM-23",
                knight,
                &format!("dispels an undead {}.", rules.terms.kind(target).nouns()[0]),
            )
        },
        Note::Prayed { knight, fallen, roll } => {
            let result = if roll.passes() { "He rises again!" } else { "He does not stir." };
            let deed = format!(
                "tries to restore a fallen {}. {result}",
                rules.terms.kind(fallen).nouns()[0]
            );
            Event {
                dice: vec![row(teller.side(knight), "To return", [roll])],
                ..teller.figure_says("RM-23", knight, &deed)
            }
        }
        Note::Volley { side, shot, back, ref bouts } => {
            fights::volley(rules, side, shot, back.is_some(), bouts, scene)
        }
        Note::Fought { clash, ref bouts } => fights::melee(rules, clash, bouts),
        Note::Checked { side, checks, won } => {
            let luck =
                Some(Luck { expected: checks as f64 * rules.check_chance, rolled: won as u32 });
            Event { luck, ..Event::default() }.by(side)
        }
        Note::Stormed { side, engine, ref check } => {
            let (rule, deed) = match (engine, check.won()[0]) {
                (Some(_), true) => ("RM-14", "takes an engine!"),
                (Some(_), false) => ("RM-14", "tries to take an engine, and fails."),
                (None, true) => ("RM-19", "forces the gate!"),
                (None, false) => ("RM-19", "heaves at the gate, but it holds."),
            };
            Event {
                dice: fights::dice(rules, side, [check].into_iter()),
                marks: engine
                    .map(|figure| Mark::Ring { figure, tone: Tone::Warning })
                    .into_iter()
                    .collect(),
                ..says(rule, side, deed)
            }
        }
        Note::Fell { ref figures } => {
            Event::says("RM-6", format!("Removed: {}.", teller.by_side(figures)))
        }
        Note::Marched { sides, moved } => {
            match (sides.first().filter(|_| sides != Sides::BOTH), moved) {
                (Some(side), 0) => says("RM-6", side, "stands still."),
                (None, 0) => Event::says("RM-6", "Nobody moves."),
                (Some(side), _) => {
                    says("RM-6", side, &format!("moves {}.", counted(moved, "figure", "figures")))
                }
                (None, _) => Event::says(
                    "RM-6",
                    format!(
                        "The orders are shown: {}.",
                        counted(moved, "figure moves", "figures move")
                    ),
                ),
            }
        }
        Note::Treasure { carrier: Some(carrier) } => {
            teller.figure_says("RM-17", carrier, "picks up the treasure.")
        }
        Note::Treasure { carrier: None } => {
            Event::says("RM-17", "The treasure falls to the ground.")
        }
        Note::Plundered { side } => {
            says("RM-26", side, &format!("takes {}'s baggage!", rules.side_name(side.opponent())))
        }
        Note::Ended { winner, why } => {
            Event { heading: true, side: winner, sweep: true, ..ending(rules, winner, why) }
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

/// RM-13: "2 in short" and "dead straight".
pub fn off_target(options: &Options, range: Length, scatter: Scatter) -> [String; 2] {
    let words =
        [["short", "the right length", "long"], ["to the left", "dead straight", "to the right"]];
    let errors = Scatter::error(options, range, scatter.pips());
    [0, 1].map(|index| {
        let (error, [less, none, more]) = (errors[index], words[index]);
        let size = Measure::In.show(error.max(Length::ZERO - error));
        match error.cmp(&Length::ZERO) {
            // An error too small to be written down is told as none.
            _ if size == Measure::In.show(Length::ZERO) => none.into(),
            std::cmp::Ordering::Less => format!("{size} {less}"),
            std::cmp::Ordering::Equal => none.into(),
            std::cmp::Ordering::Greater => format!("{size} {more}"),
        }
    })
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
        let (side, [noun, _]) = (self.side(figure), self.rules.terms.kind(figure).nouns());
        Event::says(rule, format!("{}'s {noun} {deed}", self.rules.side_name(side))).by(side)
    }

    fn line(self, from: FigureId, to: FigureId) -> Mark {
        Mark::Line {
            from: self.scene.placement.at(from),
            to: self.scene.placement.at(to),
            tone: Tone::Good,
        }
    }

    /// "2 archers of Lion's; 1 engine of Falcon's"
    fn by_side(self, figures: &[FigureId]) -> String {
        let of_side = |side| {
            let tally = self
                .rules
                .tally(figures.iter().copied().filter(|&figure| self.side(figure) == side));
            (!tally.is_empty()).then(|| format!("{tally} of {}'s", self.rules.side_name(side)))
        };
        SideId::BOTH.into_iter().filter_map(of_side).collect::<Vec<_>>().join("; ")
    }

    fn threw(self, firer: FigureId, missile: Missile, range: Length, scatter: Scatter) -> Event {
        let row = |(index, label): (usize, String)| {
            let scored = scatter.pips()[index] == 0;
            let dice = scatter.0[index * 2..][..2].iter().map(|&face| Die { face, scored });
            DiceRow {
                side: self.side(firer),
                label: capitalised(&label),
                dice: dice.collect(),
                per_roll: 2,
            }
        };
        let words = off_target(&self.rules.terms.options, range, scatter);
        let deed =
            format!("throws a {} at a spot {} away.", missile.noun(), Measure::In.show(range));
        Event {
            dice: words.into_iter().enumerate().map(row).collect(),
            ..self.figure_says(missile.rule(), firer, &deed)
        }
    }

    fn hit(self, figures: &[FigureId]) -> Event {
        let text = if figures.is_empty() {
            "It hits nobody.".into()
        } else {
            format!("It hits {}!", self.by_side(figures))
        };
        let marks = figures.iter().map(|&figure| Mark::Ring { figure, tone: Tone::Bad }).collect();
        Event { marks, ..Event::says("RM-13", text) }
    }

    fn lit(self, caster: FigureId, rolls: &[(FigureId, Roll)]) -> Event {
        let (terms, side) = (&self.rules.terms, self.side(caster));
        let failed = || rolls.iter().filter(|(_, roll)| !roll.passes()).map(|&(figure, _)| figure);
        let result = match (failed().count(), terms.options.spell_routs) {
            (0, _) => "Nobody is afraid.".into(),
            (_, true) => format!("It puts {} to flight.", self.rules.tally(failed())),
            (_, false) => format!("It sends {} running for home.", self.rules.tally(failed())),
        };
        let token = |figure: FigureId| Token {
            id: format!("fright-{}", figure.0),
            mark: Mark::Ring { figure, tone: Tone::Warning },
        };
        let spell = terms.alignments[side.index()].spell();
        let reach = terms.options.light_range + terms.kind(caster).radius();
        let dice = row(side.opponent(), "Morale", rolls.iter().map(|&(_, roll)| roll));
        Event {
            dice: [dice].into_iter().filter(|_| !rolls.is_empty()).collect(),
            marks: vec![Mark::Glow {
                kind: spell.into(),
                at: self.scene.placement.at(caster),
                radius: reach,
            }],
            tokens: failed().filter(|_| !terms.options.spell_routs).map(token).collect(),
            ..self.figure_says("RM-22", caster, &format!("casts {spell}. {result}"))
        }
    }
}

fn ending(rules: &Ringmail, winner: Option<SideId>, why: Ending) -> Event {
    let turns = counted(rules.terms.turn_limit as usize, "turn", "turns");
    let Some(winner) = winner else {
        return match why {
            Ending::TurnLimit => {
                Event::says("RM-17", format!("Time is up after {turns}. It is a draw."))
            }
            Ending::Morale => Event::says("RM-16", "A draw: both armies have lost heart."),
            _ => Event::says("RM-16", "A draw: neither army has enough left to fight on."),
        };
    };
    let [winner, loser] = [winner, winner.opponent()].map(|side| rules.side_name(side));
    match why {
        Ending::Morale => {
            Event::says("RM-16", format!("{winner} wins: {loser}'s army has lost heart."))
        }
        Ending::Losses => {
            Event::says("RM-16", format!("{winner} wins: {loser} has too few left to fight on."))
        }
        Ending::Surrender => Event::says("RM-16", format!("{winner} wins: {loser} surrenders.")),
        Ending::Treasure => {
            Event::says("RM-17", format!("{winner} wins by bringing the treasure home."))
        }
        Ending::TurnLimit => Event::says(
            "RM-17",
            format!("Time is up after {turns}. {winner} wins by holding the castle."),
        ),
    }
}
