//! People's own toys: the kinds that a scenario makes from the book's figures, and the rules of one unit or side.

mod card;
mod entry;
mod making;
mod rivals;
mod stats;

pub use self::card::{Duel, Matchup, Origin, StatLine, TroopCard, TroopNote};
pub use self::entry::TroopEntry;
pub use self::making::{Armies, make_troops};
pub use self::stats::Scope;
use super::Word;
use crate::army::{Kind, Stat, Stats, Troops};
use crate::table::Measure;

/// What one game makes of the stats that any toy may be given. With none of the defaults replaced,
/// its figures can only be copied under new names.
pub trait ToyRules: Stats<Weapon: Word + strum::EnumMessage> {
    type Options;

    /// Different kinds usually share a unit.
    const MIXES_KINDS: bool = true;

    /// What the book's distances are measured in.
    fn measure(options: &Self::Options) -> Measure;
    /// One turn's attack on a figure in the open, by the best means that the attacker has.
    fn duel(
        options: &Self::Options,
        troops: &Troops<Self>,
        attacker: Kind<Self>,
        defender: Kind<Self>,
    ) -> Duel;

    /// Our own toys, read once from its `toys.toml` with [`TroopEntry::read_all`].
    fn ready_made() -> &'static [TroopEntry] {
        &[]
    }
    /// The weapons that a kind may be given in place of its own.
    fn weapons(_: Kind<Self>) -> &'static [Self::Weapon] {
        &[]
    }
    /// What a stat is for a kind, or why it would mean nothing. That may depend on its weapon and its blast.
    fn scope(_: &Self::Options, _: Kind<Self>, _: Stat) -> Result<Scope, &'static str> {
        Err("this game's figures are all alike")
    }
}
