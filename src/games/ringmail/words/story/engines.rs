//! The Engine phase in words: missiles, breaches, spells and knights' deeds.

use super::{Teller, row};
use crate::games::ringmail::Ringmail;
use crate::games::ringmail::rules::combat::{Roll, Scatter};
use crate::games::ringmail::rules::turn::Missile;
use crate::rules::umpire::Umpire;
use crate::rules::{DiceRow, Die, Event, Mark, Token, Tone};
use crate::scenario::{Word, capitalised};
use crate::table::{FigureId, Length, PieceId, SideId, TerrainKind};

impl Missile {
    pub fn rule(self) -> &'static str {
        if self == Self::Stone { "RM-13" } else { "RM-21" }
    }

    pub fn noun(self) -> &'static str {
        if self == Self::Lightning { "lightning bolt" } else { self.word() }
    }
}

/// RM-13: "2 in short" and "dead straight".
pub fn off_target(rules: &Ringmail, range: Length, scatter: Scatter) -> [String; 2] {
    let words =
        [["short", "the right length", "long"], ["to the left", "dead straight", "to the right"]];
    let errors = Scatter::error(&rules.terms.options, range, scatter.pips());
    [0, 1].map(|index| {
        let (error, [less, none, more]) = (errors[index], words[index]);
        let size = rules.shown(error.max(Length::ZERO - error));
        // An error too small to be written down is told as none.
        if size == rules.shown(Length::ZERO) {
            none.into()
        } else {
            format!("{size} {}", if error < Length::ZERO { less } else { more })
        }
    })
}

impl Teller<'_> {
    pub(super) fn threw(
        self,
        firer: FigureId,
        missile: Missile,
        range: Length,
        scatter: Scatter,
    ) -> Event {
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
        let words = off_target(self.rules, range, scatter);
        let deed =
            format!("throws a {} at a spot {} away.", missile.noun(), self.rules.shown(range));
        Event {
            dice: words.into_iter().enumerate().map(row).collect(),
            ..self.figure_says(missile.rule(), firer, &deed)
        }
    }

    pub(super) fn hit(self, figures: &[FigureId], breach: Option<PieceId>) -> Event {
        let wall = breach.map(|piece| match self.rules.layout.terrain[piece.index()].kind {
            TerrainKind::Gate => "the gate",
            _ => "the wall",
        });
        let text = match (wall, figures) {
            (None, []) => "It hits nobody.".into(),
            (None, _) => format!("It hits {}!", self.by_side(figures)),
            (Some(wall), []) => format!("It hits {wall}!"),
            (Some(wall), _) => format!("It hits {wall}, and {}!", self.by_side(figures)),
        };
        let marks = figures.iter().map(|&figure| Mark::Ring { figure, tone: Tone::Bad }).collect();
        Event { marks, ..Event::says("RM-13", text) }
    }

    pub(super) fn lit(self, caster: FigureId, rolls: &[(FigureId, Roll)]) -> Event {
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
        let dice = row(
            rolls.first().map_or(side, |&(it, _)| self.side(it)),
            "Morale",
            rolls.iter().map(|&(_, roll)| roll),
        );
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

    pub(super) fn breached(self, piece: PieceId, by_hand: Option<SideId>) -> Event {
        let piece = &self.rules.layout.terrain[piece.index()];
        let text = match by_hand {
            Some(side) => self.rules.side_subject(side).does("opens the gate."),
            None if piece.kind == TerrainKind::Gate => "The gate is smashed open!".into(),
            None => "The wall comes down!".into(),
        };
        let marks = vec![Mark::piece(piece, Tone::Warning)];
        Event { side: by_hand, marks, ..Event::says("RM-19", text) }
    }

    pub(super) fn dispelled(self, knight: FigureId, target: FigureId) -> Event {
        let [from, to] = [knight, target].map(|figure| self.scene.placement.at(figure));
        let deed = format!(
            "dispels an undead {}.",
            self.rules.terms.kind(target).nouns(&self.rules.terms.options)[0]
        );
        Event {
            marks: vec![
                Mark::Line { from, to, tone: Tone::Good },
                Mark::Ring { figure: target, tone: Tone::Bad },
            ],
            ..self.figure_says("RM-23", knight, &deed)
        }
    }

    pub(super) fn prayed(self, knight: FigureId, fallen: FigureId, roll: Roll) -> Event {
        let result = if roll.passes() { "He rises again!" } else { "He does not stir." };
        let [noun, _] = self.rules.terms.kind(fallen).nouns(&self.rules.terms.options);
        Event {
            dice: vec![row(self.side(knight), "To return", [roll])],
            ..self.figure_says(
                "RM-23",
                knight,
                &format!("tries to restore a fallen {noun}. {result}"),
            )
        }
    }
}
