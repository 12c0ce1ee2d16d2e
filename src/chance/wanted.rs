//! A throw that a person has yet to make.

use super::{Card, Chance};

#[derive(Clone, Copy, Debug)]
pub enum Wanted {
    Dice(usize),
    Cards(usize),
    RollOff { players: usize, dice: usize },
}

impl Wanted {
    pub fn count(self) -> usize {
        match self {
            Self::Dice(count) | Self::Cards(count) => count,
            Self::RollOff { players, dice } => players * dice,
        }
    }

    pub fn accepts(self, faces: &[u8]) -> bool {
        let highest = if matches!(self, Self::Cards(_)) { Card::PACK as u8 } else { 6 };
        faces.len() == self.count() && faces.iter().all(|face| (1..=highest).contains(face))
    }

    /// Has another source make the throw, if it can.
    pub fn roll(self, chance: &mut dyn Chance) -> Option<Vec<u8>> {
        Some(match self {
            Self::Dice(count) => chance.pool(count).ok()?.into_vec(),
            Self::Cards(count) => chance.cards(count).ok()?.iter().map(|card| card.0).collect(),
            Self::RollOff { players, dice } => chance.roll_off(players, dice).ok()?.into_vec(),
        })
    }
}
