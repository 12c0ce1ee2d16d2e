//! Naming a table after something on it.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::table::{Terrain, TerrainKind};

const FIRST: [&str; 16] = [
    "Badger", "Biscuit", "Bramble", "Button", "Conker", "Crumpet", "Foxglove", "Ginger",
    "Hedgehog", "Magpie", "Marble", "Mustard", "Nettle", "Pepper", "Teapot", "Thimble",
];

/// After its bridges if it has any, and otherwise after its biggest piece.
pub fn name(pieces: &[Terrain], rng: &mut ChaCha8Rng) -> String {
    use TerrainKind::*;
    let rank = |piece: &&Terrain| {
        let [least, most] = piece.shape.bounds();
        (piece.kind == Bridge, piece.kind != Road, (most - least).element_product() as u64)
    };
    let places = match pieces.iter().max_by_key(rank).map(|piece| piece.kind) {
        Some(Bridge) => ["Bridge", "Crossing", "Brook"],
        Some(Hill) => ["Hill", "Ridge", "Down"],
        Some(Forest) => ["Wood", "Copse", "Thicket"],
        Some(Building) => ["Farm", "Village", "Street"],
        Some(Block) => ["Corner", "Yard", "Maze"],
        _ => ["Field", "Meadow", "Common"],
    };
    let first = FIRST[rng.random_range(0..FIRST.len() as u32) as usize];
    format!("{first} {}", places[rng.random_range(0..3_u32) as usize])
}
