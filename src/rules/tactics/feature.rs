//! What the computer notices about a candidate move, in any game. Each game measures those that it has.

use strum::{EnumCount, IntoStaticStr, VariantArray};

/// Most are amounts, counted in figures or in moves, which their weights turn into worth.
/// The last few are shares, by which some other amount is scaled.
#[derive(Clone, Copy, Debug, PartialEq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Feature {
    /// Hits that we would score this turn.
    FireNow,
    /// Hits that we could score later, from there.
    FireNext,
    /// Hits on an enemy whom a friend is hitting too.
    Finishing,
    /// How much more than a common figure an enemy is worth.
    Prize,
    /// The same, for one of ours.
    Precious,
    /// How much more an enemy's team has lost than the enemy who is ahead. It makes him seem further off.
    Beaten,

    /// Hits that we would take before we act again.
    HarmNow,
    /// Hits that the worst placed enemy could score later.
    HarmNext,
    /// The same, for all the other enemies.
    HarmFromOthers,
    /// Hits that we would take at the post that we are making for.
    HarmAtPost,
    /// Hits that we would take on the way to it.
    HarmOnTheWay,
    /// Hits that a whole side would take, if it stepped out together.
    HarmToAll,
    /// Waiting with a shot ready, for an enemy who is a move away.
    Ambush,
    /// Friends near enough to be hit by the same missile.
    Crowding,
    /// Moves between a unit and its nearest friend.
    Straying,
    /// Our own guns that we would stand in front of.
    Masking,
    /// Being in a form that is too slow for a march.
    SlowForm,
    /// Being in a form that cannot fight, with the enemy near.
    WeakForm,

    /// Moves gained towards the enemy.
    Closing,
    /// Moves gained towards a good place to fire from.
    ToPost,
    /// Moves gained towards it, when friends go in together.
    Assault,
    /// Moves gained towards a goal, times its urgency.
    ToGoal,
    /// Being where a goal wants us.
    AtGoal,
    /// Men's worth of time that an attack on a sitting enemy takes, however few it is aimed at.
    Nibbling,
    /// Moves that must be made to reach the place for such an attack.
    Detour,
    /// Moves that must be made before a fight or a shot can be had.
    Delay,
    /// Doing nothing, in a turn when no friend does anything either.
    Idling,

    /// Enemies that a fight hand to hand would remove.
    MeleeGain,
    /// Friends that it would cost.
    MeleeLoss,
    /// Coming to blows at all.
    Blows,

    /// A toss-up, so that he cannot be read like a book.
    TossUp,

    /// The share of an enemy's fire to expect, when he has a friend of ours to shoot at too.
    Shared,
    /// The share of a unit that can fire, or be hit, when only its end is in sight.
    Glimpsed,
    /// The share of a group that must be a move from its post, before any of it goes in.
    Gathered,
    /// The chance that an enemy fires, while his order is secret.
    Unrevealed,
    /// The chance of catching someone who could only just be reached if he stood still.
    Catching,
    /// The chance of meeting someone who is just too far off.
    Meeting,
    /// The chance of getting on to a flank.
    Flanking,
    /// The chance that an enemy who stands in the way is still there.
    Blocking,
}

/// A group of features whose weights rise and fall together as a battle goes on.
#[derive(Clone, Copy, Debug, PartialEq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Concern {
    Caution,
    Haste,
    Fury,
}

/// How the whole battle stands for a side. Each is 0 as a battle of two sides begins, and seldom passes 1.
#[derive(Clone, Copy, Debug, PartialEq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Circumstance {
    /// Many turns have gone.
    Late,
    /// It has lost a smaller share than any enemy. When it has lost more, this is below 0.
    Ahead,
    /// Time is running out, and it is not ahead.
    Pressed,
    /// It has more than one team against it, and can leave them to wear each other down.
    Surrounded,
    /// No enemy has left the ground that he began on.
    Besieging,
    /// The same, with more than one team against it.
    BesiegingSeveral,
}

impl Feature {
    pub fn concern(self) -> Option<Concern> {
        use Feature::*;
        match self {
            HarmNow | HarmNext | HarmFromOthers | HarmAtPost | HarmOnTheWay | HarmToAll
            | Ambush | Crowding => Some(Concern::Caution),
            Closing | ToPost | Assault | ToGoal | Nibbling => Some(Concern::Haste),
            Blows => Some(Concern::Fury),
            _ => None,
        }
    }

    /// Its weight is never more than 1.
    pub fn is_share(self) -> bool {
        self as usize >= Self::Shared as usize
    }
}
