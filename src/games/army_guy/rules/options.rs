//! The book's switches and numbers, each of which a house rule may change.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::scenario::{Formerly, OptionReader};
use crate::table::{Length, Measure};

#[derive(Clone, Debug)]
pub struct Options {
    pub gunner: Gunner,
    pub split_fire: bool,
    pub chance_encounter: bool,
    pub walk_up_hills: bool,
    pub enter_forests: bool,

    pub crawl: Length,
    pub short_move: Length,
    pub walk: Length,
    pub run: Length,
    pub climb: Length,
    pub ditch_depth: Length,
    pub forest_sight: Length,
    pub own_trees: Length,
    pub pistol_range: Length,

    pub quiet_rounds: u8,
    pub to_hit: u8,
    /// What a short move, a walk and a run add.
    pub moving: [u8; 3],
    /// What quarter, half, three-quarters and full cover add.
    pub cover: [u8; 4],
    pub prone: u8,
    /// The least percentage seen of a man in no, quarter, half and three-quarters cover.
    pub seen: [f64; 4],
    pub later_shot: u8,
    pub rifle_shots: u8,
    pub pistol_shots: u8,
    pub bursts: u8,
    pub shots_a_burst: u8,
    pub fatal_damage: u8,
    /// What a hit does, from a rifle, a machine gun and a pistol.
    pub damage: [u8; 3],
}

/// AG-13: the two readings of the gunner's row.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Gunner {
    #[strum(message = "A roll for every shot")]
    Shots,
    #[strum(message = "A roll for each burst")]
    Bursts,
}

impl Options {
    pub const FORMERLY: Formerly =
        &[("walk_up_hills", "false"), ("enter_forests", "false"), ("ditch_depth", "0")];

    #[rustfmt::skip] // One option a line reads as the table that it is.
    pub fn read(reader: &mut OptionReader) -> Self {
        use Measure::In;
        Self {
            gunner: reader.choice(("gunner", "AG-13", "How the machine gun fires")),
            split_fire: reader.switch(("split_fire", "AG-15", "A man may share his shots among targets"), false),
            chance_encounter: reader.switch(("chance_encounter", "AG-3", "The first side camps in the middle, and the other walks in from any edge"), false),
            walk_up_hills: reader.switch(("walk_up_hills", "AG-7", "A man may walk up a hill of any height"), true),
            enter_forests: reader.switch(("enter_forests", "AG-7", "A man may walk into a forest"), true),

            crawl: reader.distance(("crawl", "AG-7", "A crawl"), 1.0, In),
            short_move: reader.distance(("short_move", "AG-12", "A short move"), 2.0, In),
            walk: reader.distance(("walk", "AG-7", "A walk"), 4.0, In),
            run: reader.distance(("run", "AG-7", "A run"), 8.0, In),
            climb: reader.distance(("climb", "AG-7", "The tallest thing that can be climbed"), 1.0, In),
            ditch_depth: reader.distance(("ditch_depth", "AG-7", "How deep a ditch is"), 1.0, In),
            forest_sight: reader.distance(("forest_sight", "AG-9", "How much forest hides a man altogether"), 3.0, In),
            own_trees: reader.distance(("own_trees", "AG-9", "How near the firer trees give his target no cover"), 1.0, In),
            pistol_range: reader.distance(("pistol_range", "AG-13", "How far a pistol reaches"), 12.0, In),

            quiet_rounds: reader.count(("quiet_rounds", "AG-6", "Rounds at the start with no shooting"), 1, 0..=10),
            to_hit: reader.count(("to_hit", "AG-10", "The roll that hits, before anything is added"), 6, 2..=12),
            moving: [
                reader.count(("short_move_penalty", "AG-12", "Added after a short move"), 1, 0..=12),
                reader.count(("walk_penalty", "AG-12", "Added after a walk"), 3, 0..=12),
                reader.count(("run_penalty", "AG-12", "Added after a run"), 5, 0..=12),
            ],
            cover: [
                reader.count(("quarter_cover", "AG-11", "Added for quarter cover"), 1, 0..=12),
                reader.count(("half_cover", "AG-11", "Added for half cover"), 2, 0..=12),
                reader.count(("three_quarters_cover", "AG-11", "Added for three-quarters cover"), 3, 0..=12),
                reader.count(("full_cover", "AG-11", "Added for full cover"), 4, 0..=12),
            ],
            prone: reader.count(("prone_cover", "AG-11", "The least that is added for a prone man"), 3, 0..=12),
            seen: [
                reader.percentage(("no_cover_from", "AG-11", "How much is seen of a man with no cover"), 87.5),
                reader.percentage(("quarter_cover_from", "AG-11", "How much is seen of a man in quarter cover"), 62.5),
                reader.percentage(("half_cover_from", "AG-11", "How much is seen of a man in half cover"), 37.5),
                reader.percentage(("three_quarters_cover_from", "AG-11", "How much is seen of a man in three-quarters cover"), 25.0),
            ],
            later_shot: reader.count(("later_shot_penalty", "AG-13", "Added for each later shot or burst"), 1, 0..=12),
            rifle_shots: reader.count(("rifle_shots", "AG-13", "A rifle's shots"), 3, 1..=12),
            pistol_shots: reader.count(("pistol_shots", "AG-13", "A pistol's shots"), 3, 1..=12),
            bursts: reader.count(("bursts", "AG-13", "A machine gun's bursts"), 7, 1..=12),
            shots_a_burst: reader.count(("shots_a_burst", "AG-13", "The shots in each burst"), 4, 1..=12),
            fatal_damage: reader.count(("fatal_damage", "AG-14", "The damage that kills"), 6, 1..=60),
            damage: [
                reader.count(("rifle_damage", "AG-14", "The damage from a rifle's hit"), 2, 1..=60),
                reader.count(("machine_gun_damage", "AG-14", "The damage from a machine gun's hit"), 3, 1..=60),
                reader.count(("pistol_damage", "AG-14", "The damage from a pistol's hit"), 2, 1..=60),
            ],
        }
    }
}
