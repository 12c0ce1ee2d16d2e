//! The book's switches, numbers and tables, each of which a house rule may change.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::combat::{Effect, Match};
use super::tables;
use super::troops::{ByKind, Stats};
use crate::army::Troops;
use crate::scenario::OptionReader;
use crate::table::{Length, Measure};

#[derive(Clone, Debug)]
pub struct Options {
    /// The kinds in play, for their names. They are the book's until a battle or a campaign adds its own.
    pub troops: Troops<Stats>,
    pub movement: Movement,
    pub check_dice: u8,
    pub spell_routs: bool,

    pub moves: ByKind<Length>,
    pub points: ByKind<u8>,
    /// The least roll on 2d6 that brings a removed figure back.
    pub returns: ByKind<u8>,
    /// RM-9, from the view of the first index.
    pub melee: ByKind<ByKind<Match>>,
    /// RM-11, by shooter and then target: from the front, and from flank or rear.
    pub shots: ByKind<ByKind<[Effect; 2]>>,

    pub start_line: Length,
    pub camp_behind: Length,
    pub melee_from_turn: u8,
    pub range_from_turn: u8,
    pub engines_from_turn: u8,
    /// The cosine of half a figure's front.
    pub front: f64,
    pub bow_range: Length,
    pub engine_least_range: Length,
    pub engine_range: Length,
    pub long_divisor: u8,
    pub wide_divisor: u8,
    pub ball_track: Length,
    pub takers: u8,
    pub morale_roll: u8,
    pub morale_below_one_in: u8,
    pub beaten_below_one_in: u8,
    pub carrier_move: Length,
    pub spell_range: Length,
    pub light_range: Length,
    pub light_roll: u8,
    pub dispel_range: Length,
    pub campaign: CampaignOptions,
}

/// RM-24 to RM-26. They change nothing in a single battle.
#[derive(Clone, Debug)]
pub struct CampaignOptions {
    pub battles: u8,
    pub starting_points: u8,
    pub victor_income: u8,
    pub loser_income: u8,
    pub draw_income: u8,
    pub prize: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Movement {
    #[strum(message = "Both at once, in secret")]
    Simultaneous,
    #[strum(message = "One after the other, by a roll")]
    Initiative,
}

impl Options {
    #[rustfmt::skip] // One option a line reads as the table that it is.
    pub fn read(reader: &mut OptionReader) -> Self {
        let movement = reader.choice(("movement", "RM-6", "How the sides move"));
        let check_dice = reader.count(("check_dice", "RM-7", "Dice each in an opposing check"), 2, 1..=2);
        let spell_routs = reader.switch(("spell_routs", "RM-22", "Light and darkness remove those who fail"), false);
        let figures = ByKind::new(|kind| tables::figure(reader, kind));
        let (melee, shots) = (tables::melee(reader), tables::shots(reader));
        let inches = |reader: &mut OptionReader, title, default| reader.distance(title, default, Measure::In);
        Self {
            troops: Troops::of_the_book(),
            movement,
            check_dice,
            spell_routs,
            moves: ByKind::new(|kind| figures[kind].0),
            points: ByKind::new(|kind| figures[kind].1),
            returns: ByKind::new(|kind| figures[kind].2),
            melee,
            shots,

            start_line: inches(reader, ("start_line", "RM-1", "How far each start line is from the middle"), 24.0),
            camp_behind: inches(reader, ("camp_behind", "RM-1", "How far a camp is behind its start line"), 6.0),
            melee_from_turn: reader.count(("melee_from_turn", "RM-5", "The first turn with a Melee phase"), 2, 1..=30),
            range_from_turn: reader.count(("range_from_turn", "RM-5", "The first turn with a Range phase"), 3, 1..=30),
            engines_from_turn: reader.count(("engines_from_turn", "RM-5", "The first turn with an Engine phase"), 4, 1..=30),
            front: libm::cos(reader.angle(("front_arc", "RM-8", "How far to each side a figure's front reaches"), 45.0).to_radians()),
            bow_range: inches(reader, ("bow_range", "RM-11", "How far archers shoot"), 24.0),
            engine_least_range: inches(reader, ("engine_least_range", "RM-13", "An engine's shortest shot"), 6.0),
            engine_range: inches(reader, ("engine_range", "RM-13", "An engine's longest shot"), 60.0),
            long_divisor: reader.count(("long_divisor", "RM-13", "Each pip sends a shot long by the range ÷ this"), 15, 10..=255),
            wide_divisor: reader.count(("wide_divisor", "RM-13", "Each pip sends a shot wide by the range ÷ this"), 30, 10..=255),
            ball_track: inches(reader, ("ball_track", "RM-13", "How far the ball rolls"), 4.0),
            takers: reader.count(("takers", "RM-14", "The troops needed to take an engine or force a gate"), 2, 1..=6),
            morale_roll: reader.count(("morale_roll", "RM-15", "The least roll that keeps morale"), 7, 2..=12),
            morale_below_one_in: reader.count(("morale_below_one_in", "RM-15", "Morale is checked with less than one in this many left"), 2, 1..=100),
            beaten_below_one_in: reader.count(("beaten_below_one_in", "RM-16", "A side is beaten with less than one in this many left"), 3, 1..=100),
            carrier_move: inches(reader, ("carrier_move", "RM-17", "The move of a figure with the treasure"), 6.0),
            spell_range: inches(reader, ("spell_range", "RM-21", "How far fireball and lightning reach"), 24.0),
            light_range: inches(reader, ("light_range", "RM-22", "How far light and darkness reach"), 12.0),
            light_roll: reader.count(("light_roll", "RM-22", "The least roll that withstands light or darkness"), 8, 2..=12),
            dispel_range: inches(reader, ("dispel_range", "RM-23", "How far a knight dispels the undead"), 12.0),
            campaign: reader.for_campaigns(|reader| CampaignOptions {
                battles: reader.count(("campaign_battles", "RM-26", "Battles in a campaign"), 5, 1..=30),
                starting_points: reader.count(("starting_points", "RM-24", "Points to start a campaign with"), 50, 1..=250),
                victor_income: reader.count(("victor_income", "RM-25", "Campaign points for a win"), 20, 0..=250),
                loser_income: reader.count(("loser_income", "RM-25", "Campaign points for a loss"), 10, 0..=250),
                draw_income: reader.count(("draw_income", "RM-25", "Campaign points for a draw"), 15, 0..=250),
                prize: reader.count(("prize", "RM-25", "Campaign points for baggage or another prize"), 5, 0..=250),
            }),
        }
    }
}
