//! The sources of chance: a seed, or a list of faces.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Card, Chance, Faces, Wanted, is_settled};

/// Each step of a game has a stream of its own. So no generator has to be stored, and a
/// step played after an undo gets fresh dice.
fn stream(seed: u64, purpose: u8, step: usize) -> ChaCha8Rng {
    let mut key = [purpose; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut stream = ChaCha8Rng::from_seed(key);
    stream.set_stream(step as u64);
    stream
}

/// What the computer tosses up with. It tells nothing about the dice.
pub type BotRng = ChaCha8Rng;

pub fn bot_rng(seed: u64, step: usize) -> BotRng {
    stream(seed, 1, step)
}

/// The seed of one battle in a series.
pub fn battle_seed(series: u64, battle: usize) -> u64 {
    stream(series, 2, battle).random()
}

/// The dice of one step of a game.
pub struct Seeded(ChaCha8Rng);

impl Seeded {
    pub fn new(seed: u64, step: usize) -> Self {
        Self(stream(seed, 0, step))
    }

    pub fn dice(&mut self, count: usize) -> Faces {
        (0..count).map(|_| self.0.random_range(1..=6)).collect()
    }
}

impl Chance for Seeded {
    fn cards(&mut self, count: usize) -> Result<Vec<Card>, Wanted> {
        Ok(Card::draw(count, |left| self.0.random_range(0..left as u32) as usize))
    }

    fn pool(&mut self, dice: usize) -> Result<Faces, Wanted> {
        Ok(self.dice(dice))
    }

    fn roll_off(&mut self, players: usize, dice: usize) -> Result<Faces, Wanted> {
        Ok(until_settled(dice, || self.dice(players * dice)))
    }
}

fn until_settled(dice: usize, mut roll: impl FnMut() -> Faces) -> Faces {
    loop {
        let faces = roll();
        if is_settled(&faces, dice) {
            return faces;
        }
    }
}

/// Faces from a list. If it runs out, or has a face that cannot be, the step goes on with made-up faces,
/// so that the rules stay straight-line code; the caller asks `fitted` and throws such a step away.
pub struct Typed<'a> {
    faces: &'a [u8],
    has_made_up: bool,
}

impl<'a> Typed<'a> {
    pub fn new(faces: &'a [u8]) -> Self {
        Self { faces, has_made_up: false }
    }

    /// Whether the step used every face, and wanted no more.
    pub fn fitted(&self) -> bool {
        self.faces.is_empty() && !self.has_made_up
    }

    fn face(&mut self, highest: u8, made_up: u8) -> u8 {
        let face = self.faces.split_off_first().copied().filter(|it| (1..=highest).contains(it));
        self.has_made_up |= face.is_none();
        face.unwrap_or(made_up)
    }
}

impl Chance for Typed<'_> {
    fn cards(&mut self, count: usize) -> Result<Vec<Card>, Wanted> {
        Ok((0..count).map(|_| Card(self.face(Card::PACK as u8, 1))).collect())
    }

    fn pool(&mut self, dice: usize) -> Result<Faces, Wanted> {
        Ok((0..dice).map(|_| self.face(6, 1)).collect())
    }

    fn roll_off(&mut self, players: usize, dice: usize) -> Result<Faces, Wanted> {
        Ok(until_settled(dice, || {
            (0..players * dice).map(|die| self.face(6, if die == 0 { 2 } else { 1 })).collect()
        }))
    }
}

/// Writes down what another source rolls.
pub struct Noted<C> {
    source: C,
    pub faces: Vec<u8>,
}

impl<C> Noted<C> {
    pub fn new(source: C) -> Self {
        Self { source, faces: Vec::new() }
    }
}

impl<C: Chance> Chance for Noted<C> {
    fn cards(&mut self, count: usize) -> Result<Vec<Card>, Wanted> {
        self.source.cards(count).inspect(|cards| self.faces.extend(cards.iter().map(|card| card.0)))
    }

    fn pool(&mut self, dice: usize) -> Result<Faces, Wanted> {
        self.source.pool(dice).inspect(|faces| self.faces.extend(faces))
    }

    fn roll_off(&mut self, players: usize, dice: usize) -> Result<Faces, Wanted> {
        self.source.roll_off(players, dice).inspect(|faces| self.faces.extend(faces))
    }
}
