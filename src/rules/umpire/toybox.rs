//! Forming a count of toys into units.

use std::collections::BTreeMap;

use crate::army::UnitSort;
use crate::scenario::{Number, ScenarioFile, TroopCard, UnitEntry, folded, pick, whose};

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

/// Gives a side its counted toys. A battle with goals, reserves or ambushes keeps its own units, since it speaks of them.
pub fn enlist(
    file: &mut ScenarioFile,
    side: usize,
    mut formed: Vec<UnitEntry>,
) -> Result<(), String> {
    let has_orders = |it: &UnitEntry| {
        it.returns.is_some() || it.arrives.is_some() || it.waits.is_some() || it.hidden.is_some()
    };
    let has_plot = !file.goal.is_empty()
        || !file.event.is_empty()
        || file.side.iter().flat_map(|side| &side.unit).any(has_orders);
    let units = &mut file.side[side].unit;
    if !has_plot {
        *units = formed;
        return Ok(());
    }
    // By kind: each count in the scenario, and what it was.
    let mut places = BTreeMap::<_, Vec<_>>::new();
    for (kind, count) in
        units.iter_mut().flat_map(|unit| &mut unit.figures).filter(|it| it.1.0 > 0.0)
    {
        let usual = std::mem::replace(&mut count.0, 0.0);
        places.entry(folded(kind)).or_default().push((count, usual));
    }
    for (kind, count) in formed.iter_mut().flat_map(|unit| &mut unit.figures) {
        let Some(places) = places.get_mut(&folded(kind)) else { continue };
        for _ in 0..std::mem::take(&mut count.0) as usize {
            let emptiest = places.iter_mut().min_by(|a, b| (a.0.0 / a.1).total_cmp(&(b.0.0 / b.1)));
            emptiest.into_iter().for_each(|place| place.0.0 += 1.0);
        }
    }
    formed.retain(|unit| !unit.is_empty());
    units.extend(formed);
    units.iter_mut().for_each(|unit| unit.figures.retain(|_, count| count.0 > 0.0));
    require_named_units(file, side)
}

/// A unit that a goal or an event speaks of cannot be left in the box.
fn require_named_units(file: &ScenarioFile, side: usize) -> Result<(), String> {
    let is_named = |place: usize| {
        let mut without = file.clone();
        without.without_loose_ends(|file| drop(file.side[side].unit.remove(place)));
        without.goal.len() + without.event.len() < file.goal.len() + file.event.len()
    };
    let entry = &file.side[side];
    match entry.unit.iter().enumerate().find(|&(place, unit)| unit.is_empty() && is_named(place)) {
        Some((_, unit)) => Err(format!(
            "This battle needs a toy for {} {}. Any toy can stand in.",
            whose(&entry.name),
            unit.name
        )),
        None => Ok(()),
    }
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
