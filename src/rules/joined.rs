//! Units that are joined in one fight.

use crate::army::{Marks, Roster};
use crate::table::UnitId;

/// Sorts contacts into fights. Two are in one fight if they are between the same two teams (ALL-11), and a chain
/// of units links them. Each has the earlier team's unit first.
pub fn fights_of<M: Marks, T>(
    roster: &Roster<M>,
    mut contacts: Vec<T>,
    units: impl Fn(&T) -> [UnitId; 2],
) -> Vec<Vec<T>> {
    let teams = |contact: &T| units(contact).map(|unit| roster.leader_of(roster.side_of(unit)));
    let mut fights = Vec::new();
    while !contacts.is_empty() {
        let mut fight = vec![contacts.remove(0)];
        let is_joined = |fight: &[T], other: &T| {
            teams(&fight[0]) == teams(other)
                && fight.iter().flat_map(&units).any(|unit| units(other).contains(&unit))
        };
        while let Some(joined) = contacts.iter().position(|other| is_joined(&fight, other)) {
            fight.push(contacts.remove(joined));
        }
        fights.push(fight);
    }
    fights
}
