//! The book's switches and numbers, each of which a house rule may change.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::scenario::{Formerly, OptionReader};
use crate::table::{Length, Measure, TerrainKind};

#[derive(Clone, Debug)]
pub struct Options {
    pub movement: Movement,
    pub melee: Melee,
    pub unmoved_fire: bool,
    pub hard_shots: bool,
    pub stacked_counters: bool,
    pub buildings_block: bool,
    pub forests_block: bool,
    pub friendly_blast: bool,

    pub one_move: Length,
    pub double_move: Length,
    pub water_move: Length,
    pub road_bonus: Length,
    pub single_water_move: Length,
    pub single_road_bonus: Length,
    pub commander_bonus: Length,
    pub squad_gap: Length,
    pub own_wall: Length,
    pub blast_width: Length,
    pub grenade_range: Length,
    pub flag_guard: Length,

    pub to_hit: u8,
    pub forest_cover: u8,
    pub fence_cover: u8,
    pub ditch_cover: u8,
    pub wall_cover: u8,
    pub shot_at_penalty: u8,
    /// What the second die needs for a 7, an 8, and anything more.
    pub second_die: [u8; 3],
    pub rifle_dice: u8,
    pub machine_gun_dice: u8,
    pub bazooka_bonus: u8,
    pub to_land: u8,
    pub blast_bonus: u8,
}

/// TS-5: the three readings of movement.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Movement {
    #[strum(message = "Run or shoot")]
    Double,
    #[strum(message = "Run, or walk and shoot")]
    AdvanceAndFire,
    #[strum(message = "Walk or shoot")]
    Single,
}

/// TS-17: who rolls in hand to hand.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Melee {
    #[strum(message = "The whole squad")]
    Squads,
    #[strum(message = "Only men who touch")]
    Touching,
}

impl Options {
    pub const FORMERLY: Formerly = &[("forests_block", "false")];

    /// TS-9
    pub fn blocks_sight(&self, kind: TerrainKind) -> bool {
        match kind {
            TerrainKind::Hill => true,
            TerrainKind::Forest => self.forests_block,
            _ => self.buildings_block && (kind == TerrainKind::Building || kind.is_castle()),
        }
    }

    #[rustfmt::skip] // One option a line reads as the table that it is.
    pub fn read(reader: &mut OptionReader) -> Self {
        use Measure::Cm;
        Self {
            movement: reader.choice(("movement", "TS-5", "What a squad may do in a turn")),
            melee: reader.choice(("melee", "TS-17", "Who fights hand to hand")),
            unmoved_fire: reader.switch(("unmoved_fire", "TS-5", "A squad with a Move order may fire if it stays put"), false),
            hard_shots: reader.switch(("hard_shots", "TS-20", "Very hard shots need a 6 and then a second roll"), false),
            stacked_counters: reader.switch(("stacked_counters", "TS-21", "Each extra squad shooting at you spoils your aim more"), false),
            buildings_block: reader.switch(("buildings_block", "TS-9", "Nobody can see past a building"), true),
            forests_block: reader.switch(("forests_block", "TS-9", "Nobody can see past a forest"), true),
            friendly_blast: reader.switch(("friendly_blast", "TS-24", "Mortars and grenades can hit your own men"), true),

            one_move: reader.distance(("move", "TS-5", "One move"), 15.0, Cm),
            double_move: reader.distance(("double_move", "TS-5", "A double move"), 30.0, Cm),
            water_move: reader.distance(("water_move", "TS-6", "A double move over water"), 15.0, Cm),
            road_bonus: reader.distance(("road_bonus", "TS-7", "Extra for a double move by road"), 15.0, Cm),
            single_water_move: reader.distance(("single_water_move", "TS-5", "A move over water, with single moves"), 7.5, Cm),
            single_road_bonus: reader.distance(("single_road_bonus", "TS-5", "Extra by road, with single moves"), 7.5, Cm),
            commander_bonus: reader.distance(("commander_bonus", "TS-26", "Extra when a commander orders it"), 15.0, Cm),
            squad_gap: reader.distance(("squad_gap", "TS-1", "The widest gap between squad-mates"), 5.0, Cm),
            own_wall: reader.distance(("own_wall", "TS-11", "How near a wall is the firer's own"), 3.0, Cm),
            blast_width: reader.distance(("blast_width", "TS-24", "The width of the blast disc"), 12.0, Cm),
            grenade_range: reader.distance(("grenade_range", "TS-25", "How far a grenade is thrown"), 30.0, Cm),
            flag_guard: reader.distance(("flag_guard", "TS-28", "How near a defender guards his flag"), 30.0, Cm),

            to_hit: reader.count(("to_hit", "TS-14", "The roll that hits in the open"), 4, 1..=12),
            forest_cover: reader.count(("forest_cover", "TS-10", "Cover from a forest"), 1, 0..=6),
            fence_cover: reader.count(("fence_cover", "TS-10", "Cover from a fence"), 1, 0..=6),
            ditch_cover: reader.count(("ditch_cover", "TS-10", "Cover from a ditch"), 2, 0..=6),
            wall_cover: reader.count(("wall_cover", "TS-10", "Cover from a wall or building"), 2, 0..=6),
            shot_at_penalty: reader.count(("shot_at_penalty", "TS-14", "Added for being shot at"), 1, 0..=6),
            second_die: [
                reader.count(("second_die_for_7", "TS-20", "The second roll for a hard shot of 7"), 4, 1..=6),
                reader.count(("second_die_for_8", "TS-20", "The second roll for a hard shot of 8"), 5, 1..=6),
                reader.count(("second_die_for_9", "TS-20", "The second roll for a hard shot of 9 or more"), 6, 1..=6),
            ],
            rifle_dice: reader.count(("rifle_dice", "TS-14", "Dice for each man who fires"), 1, 1..=6),
            machine_gun_dice: reader.count(("machine_gun_dice", "TS-22", "Dice for a machine gun that stood still"), 2, 1..=6),
            bazooka_bonus: reader.count(("bazooka_bonus", "TS-23", "How much less a bazooka needs"), 1, 0..=6),
            to_land: reader.count(("to_land", "TS-24", "The roll that lands a mortar round or grenade"), 4, 1..=12),
            blast_bonus: reader.count(("blast_bonus", "TS-24", "How much less a blast needs"), 1, 0..=6),
        }
    }
}
