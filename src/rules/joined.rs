//! Units that are joined in one fight.

use crate::table::UnitId;

/// Sorts contacts into fights. Two are in one fight if a chain of units links them.
pub fn joined<T>(mut contacts: Vec<T>, units: impl Fn(&T) -> [UnitId; 2]) -> Vec<Vec<T>> {
    let mut fights = Vec::new();
    while !contacts.is_empty() {
        let mut fight = vec![contacts.remove(0)];
        let is_joined = |fight: &[T], other: &T| {
            fight.iter().flat_map(&units).any(|unit| units(other).contains(&unit))
        };
        while let Some(joined) = contacts.iter().position(|other| is_joined(&fight, other)) {
            fight.push(contacts.remove(joined));
        }
        fights.push(fight);
    }
    fights
}
