//! Forming a count of toys into units.

use std::collections::BTreeMap;

use crate::army::UnitSort;
use crate::scenario::{Number, TroopCard, UnitEntry, pick};

/// Toys that join the same sort of unit are dealt round as many as they come nearest to filling.
pub fn form_units(
    kinds: &[TroopCard],
    toys: &BTreeMap<String, u16>,
) -> Result<Vec<UnitEntry>, String> {
    let mut counts = vec![0; kinds.len()];
    for (typed, &count) in toys {
        let places = kinds.iter().enumerate().map(|(place, card)| (&*card.choice.kind, place));
        counts[pick(typed, "kind of figure", places)?] = count.into();
    }
    let mut sorts: Vec<(&UnitSort, Vec<&str>)> = Vec::new();
    for (TroopCard { choice, joins, .. }, count) in kinds.iter().zip(counts).filter(|it| it.1 > 0) {
        let men = vec![&*choice.kind; count];
        match sorts.iter_mut().find(|(sort, _)| *sort == joins) {
            Some((_, others)) => others.extend(men),
            None => sorts.push((joins, men)),
        }
    }
    if sorts.is_empty() {
        return Err("Each side needs at least one toy.".into());
    }
    Ok(sorts.iter().flat_map(|(sort, men)| deal(sort, men)).collect())
}

fn deal(sort: &UnitSort, men: &[&str]) -> impl Iterator<Item = UnitEntry> {
    let count =
        sort.size.map_or(1.0, |size| men.len() as f64 / f64::from(size)).round().max(1.0) as usize;
    (0..count).map(move |nth| {
        let mut figures = BTreeMap::new();
        for kind in men.iter().skip(nth).step_by(count) {
            figures.entry(kind.to_string()).or_insert(Number(0.0)).0 += 1.0;
        }
        let name =
            if count == 1 { sort.name.clone() } else { format!("{} {}", sort.name, nth + 1) };
        UnitEntry { name, figures, ..UnitEntry::default() }
    })
}
