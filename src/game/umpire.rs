//! Forming a count of toys into units.

use std::collections::BTreeMap;

use crate::game::Book;
use crate::scenario::{Number, UnitEntry, pick};

/// A sort of unit, and how many figures it usually has.
#[derive(Clone, Copy, PartialEq)]
pub struct Company {
    pub name: &'static str,
    pub size: u32,
}

/// Toys that join the same sort of unit are dealt round as many as they come nearest to filling.
pub fn form_units(book: &Book, toys: &BTreeMap<String, u16>) -> Result<Vec<UnitEntry>, String> {
    let kinds = (book.kinds)();
    let mut counts = vec![0; kinds.len()];
    for (typed, &count) in toys {
        let places = kinds.iter().enumerate().map(|(place, kind)| (&*kind.id, place));
        counts[pick(typed, "kind of figure", places)?] = count.into();
    }
    let mut sorts: Vec<(Company, Vec<&str>)> = Vec::new();
    for (kind, count) in kinds.iter().zip(counts).filter(|&(_, count)| count > 0) {
        let (company, men) = (company(book.id, &kind.id), vec![&*kind.id; count]);
        match sorts.iter_mut().find(|(sort, _)| *sort == company) {
            Some((_, others)) => others.extend(men),
            None => sorts.push((company, men)),
        }
    }
    if sorts.is_empty() {
        return Err("Each side needs at least one toy.".into());
    }
    Ok(sorts.iter().flat_map(|(sort, men)| deal(*sort, men)).collect())
}

fn deal(sort: Company, men: &[&str]) -> impl Iterator<Item = UnitEntry> {
    let count = (men.len() as f64 / f64::from(sort.size)).round().max(1.0) as usize;
    (0..count).map(move |nth| {
        let mut figures = BTreeMap::new();
        for kind in men.iter().skip(nth).step_by(count) {
            figures.entry(kind.to_string()).or_insert(Number(0.0)).0 += 1.0;
        }
        let name = if count == 1 { sort.name.into() } else { format!("{} {}", sort.name, nth + 1) };
        UnitEntry { name, figures, ..UnitEntry::default() }
    })
}
fn company(b: &str, k: &str) -> Company {
    let (name, size) = match (b, k) {
        ("toy-soldiers", _) => ("Squad", 5),
        ("army-guy", _) => ("Fireteam", 5),
        ("small-wars", "cavalry") => ("Regiment", 4),
        ("small-wars", "artillery") => ("Battery", 4),
        ("small-wars", _) => ("Battalion", 8),
        (_, "archer") => ("Archers", 999),
        (_, "cavalry") => ("Cavalry", 999),
        (_, "infantry") => ("Infantry", 999),
        _ => ("Engine", 1),
    };
    Company { name, size }
}
