//! The book's switches and numbers, each of which a house rule may change.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::troops::{Form, Kind, Stats};
use crate::army::ByKind;
use crate::scenario::OptionReader;
use crate::table::{Length, Measure};

#[derive(Clone, Debug)]
pub struct Options {
    /// SW-2: what the book's distances, and the bases, are measured in.
    pub measure: Measure,
    pub rounding: Rounding,
    pub melee: Melee,
    pub part_fours: bool,
    pub carbines: bool,

    pub moves: ByKind<Stats, Moves>,
    pub line_move: Length,
    pub column_move: Length,
    pub firing_move: Length,

    /// Where each band of range ends.
    pub musket_ranges: [Length; 2],
    pub gun_ranges: [Length; 3],
    /// The least roll that counts in each of a gun's bands.
    pub gun_rolls: [u8; 3],
    pub men_a_die: u8,
    /// Degrees to each side of ahead.
    pub musket_arc: f64,
    pub gun_arc: f64,
    pub corridor: Length,
    pub right_behind: Length,
    pub wood_depth: Length,
    pub hold_within: Length,
    pub hold_clear: Length,
    pub breaking_loss: f64,
}

/// SW-4: how far one arm goes.
#[derive(Clone, Copy, Debug)]
pub struct Moves {
    pub by_form: [Length; Form::VARIANTS.len()],
    /// What it costs to halt, or to set off again.
    pub halting: Length,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Scale {
    #[strum(message = "Inches")]
    Inches,
    #[strum(message = "Centimetres, for small figures")]
    Centimetres,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Rounding {
    #[strum(message = "Down")]
    Down,
    #[strum(message = "To the nearest")]
    Nearest,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Melee {
    #[strum(message = "Men who are paired off")]
    Paired,
    #[strum(message = "Every man")]
    WholeUnits,
}

impl Options {
    #[rustfmt::skip] // One option a line reads as the table that it is.
    pub fn read(reader: &mut OptionReader) -> Self {
        let scale = reader.choice(("scale", "SW-2", "What distances are measured in"));
        let measure = if matches!(scale, Scale::Inches) { Measure::In } else { Measure::Cm };
        Self {
            measure,
            rounding: reader.choice(("rounding", "SW-12", "How hits are rounded")),
            melee: reader.choice(("melee", "SW-19", "Who draws a card in melee")),
            part_fours: reader.switch(("part_fours", "SW-12", "One to three spare men roll a die too"), false),
            carbines: reader.switch(("carbines", "SW-8", "Dismounted cavalry can shoot"), false),

            line_move: reader.distance(("line_move", "SW-4", "Infantry's move in line"), 6.0, measure),
            column_move: reader.distance(("column_move", "SW-4", "Infantry's move in column"), 9.0, measure),
            firing_move: reader.distance(("firing_move", "SW-4", "How far infantry can move and still fire"), 4.0, measure),
            moves: {
                reader.distance(("cavalry_move", "SW-4", "Cavalry's move"), 12.0, measure);
                reader.distance(("mounting", "SW-4", "The cost of mounting or dismounting"), 6.0, measure);
                reader.distance(("dismounted_move", "SW-8", "Dismounted cavalry's move"), 6.0, measure);
                reader.distance(("artillery_move", "SW-4", "A limbered gun's move"), 9.0, measure);
                reader.distance(("limbering", "SW-4", "The cost of limbering or unlimbering"), 3.0, measure);
                reader.distance(("staff_move", "SW-4", "The staff's move"), 15.0, measure);
                reader.distance(("wagon_move", "SW-4", "A wagon's move"), 6.0, measure);
                ByKind::new(|kind| moves(kind, |key| measure.length(reader.number_of(key))))
            },

            musket_ranges: [
                reader.distance(("musket_short_range", "SW-10", "Short range for muskets"), 6.0, measure),
                reader.distance(("musket_long_range", "SW-10", "Long range for muskets"), 12.0, measure),
            ],
            gun_ranges: [
                reader.distance(("gun_short_range", "SW-11", "Short range for a gun"), 24.0, measure),
                reader.distance(("gun_middle_range", "SW-11", "Middle range for a gun"), 30.0, measure),
                reader.distance(("gun_long_range", "SW-11", "Long range for a gun"), 36.0, measure),
            ],
            gun_rolls: [
                reader.count(("gun_short_roll", "SW-11", "The least roll that counts at short range"), 1, 1..=6),
                reader.count(("gun_middle_roll", "SW-11", "The least roll that counts at middle range"), 3, 1..=6),
                reader.count(("gun_long_roll", "SW-11", "The least roll that counts at long range"), 5, 1..=6),
            ],
            men_a_die: reader.count(("men_a_die", "SW-10", "How many men fire for each die"), 4, 1..=12),
            musket_arc: reader.angle(("musket_arc", "SW-13", "How far to each side muskets fire"), 45.0),
            gun_arc: reader.angle(("gun_arc", "SW-14", "How far to each side a gun fires"), 22.5),
            corridor: reader.distance(("corridor", "SW-14", "How near a gun's shot may not pass to a friend"), 2.0, measure),
            right_behind: reader.distance(("right_behind", "SW-16", "How near an obstacle is right behind it"), 1.0, measure),
            wood_depth: reader.distance(("wood_depth", "SW-16", "How much wood can be seen through"), 3.0, measure),
            hold_within: reader.distance(("hold_within", "SW-23", "How near a unit holds the objective"), 3.0, measure),
            hold_clear: reader.distance(("hold_clear", "SW-23", "How near an enemy contests it"), 6.0, measure),
            breaking_loss: reader.percentage(("breaking_loss", "SW-22", "The losses that end the battle"), 50.0),
        }
    }
}

fn moves(kind: Kind, length: impl Fn(&str) -> Length) -> Moves {
    let of = |key: Option<&String>| key.map_or(Length::ZERO, |key| length(key));
    Moves {
        by_form: std::array::from_fn(|form| of(kind.moves.get(&Form::VARIANTS[form]))),
        halting: of(kind.halt.as_ref().map(|halt| &halt.costs)),
    }
}
