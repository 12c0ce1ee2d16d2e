//! Changes to a tree of values: odd numbers and words, and parts that are dropped, doubled or grafted.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

/// At or just past the limit of some type, or of something that Tinwar counts.
#[rustfmt::skip]
const WHOLE: &[i64] = &[
    0, 1, 2, 3, 6, 7, 8, 9, -1, 20, 99, 100, 127, 255, 256, 360, 1_000, 2_000, 32_767, 65_535, 65_536,
    1_000_000, i32::MAX as i64, i32::MIN as i64, u32::MAX as i64, 1 << 53, i64::MAX, i64::MIN,
];
const FRACTIONS: &[f64] = &[-0.0, 1e-300, 1e-7, 0.001, 0.1, 0.5, 1.5, -0.5, 1e12, 1e300, -1e300];
const WORDS: &[&str] = &[
    "", " ", "nan", "inf", "'s", "İß", "e\u{301}", "🪖", "\0", "a\nb", "<&\"", "-", "0", "\u{202e}",
];

/// Each different value in the seeds, by the key that it is under. A list's items have its key and `[]`.
pub struct Spares(BTreeMap<String, Vec<Value>>);

impl Spares {
    pub fn from(seeds: impl Iterator<Item = Value>) -> Self {
        let (mut spares, mut seen) = (BTreeMap::<_, Vec<_>>::new(), BTreeSet::new());
        for seed in seeds {
            walk(&seed, "", &mut |key, value| {
                if seen.insert(format!("{key}{value}")) {
                    spares.entry(key.to_owned()).or_default().push(value.clone());
                }
            });
        }
        Self(spares)
    }

    fn under(&self, key: &str, rng: &mut ChaCha8Rng) -> Option<&Value> {
        self.0.get(key)?.choose(rng)
    }
}

fn walk<'a>(value: &'a Value, key: &str, visit: &mut impl FnMut(&str, &'a Value)) {
    visit(key, value);
    match value {
        Value::Object(fields) => fields.iter().for_each(|(key, it)| walk(it, key, visit)),
        Value::Array(items) => {
            let key = format!("{key}[]");
            items.iter().for_each(|it| walk(it, &key, visit));
        }
        _ => {}
    }
}

pub fn change(file: &mut Value, spares: &Spares, rng: &mut ChaCha8Rng) {
    let mut words = Vec::new();
    walk(file, "", &mut |_, value| words.extend(value.as_str()));
    // Names refer to each other, so one from elsewhere in the file is the likeliest to be accepted.
    let word = words.choose(rng).copied().unwrap_or_default().to_owned();
    let (key, value) = any_part(file, String::new(), rng);
    match spares.under(&key, rng) {
        Some(spare) if !key.is_empty() && rng.random_ratio(1, 4) => *value = spare.clone(),
        _ if !key.is_empty() && rng.random_ratio(1, 40) => {
            *value = json!([null, [], {}, true, 1, word])[rng.random_range(0..6)].take();
        }
        spare => drop(alter(value, spare, word, rng)),
    }
}

/// A step at a time, so that a short part of the file is as likely as a long one.
fn any_part<'a>(
    value: &'a mut Value,
    key: String,
    rng: &mut ChaCha8Rng,
) -> (String, &'a mut Value) {
    let size = |value: &Value| match value {
        Value::Object(fields) => fields.len(),
        Value::Array(items) => items.len(),
        _ => 0,
    };
    if size(value) == 0 || rng.random_ratio(1, 6) {
        return (key, value);
    }
    let mut children: Vec<_> = match value {
        Value::Object(fields) => fields.iter_mut().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => items.iter_mut().map(|it| (format!("{key}[]"), it)).collect(),
        _ => unreachable!("it has a size"),
    };
    // Of two, the one with more in it.
    let places = [(); 2].map(|()| rng.random_range(0..children.len()));
    let place = places.into_iter().max_by_key(|&place| size(children[place].1)).unwrap();
    let (key, child) = children.swap_remove(place);
    any_part(child, key, rng)
}

/// `spare` was in a like place in some seed. It gives `None` if it found nothing to do.
fn alter(
    value: &mut Value,
    spare: Option<&Value>,
    word: String,
    rng: &mut ChaCha8Rng,
) -> Option<()> {
    match value {
        Value::Null => *value = spare?.clone(),
        Value::Bool(switch) => *switch = !*switch,
        Value::Number(number) => *value = any_number(number.as_f64()?, rng),
        Value::String(text) => {
            *text = match rng.random_range(0..8) {
                0 => WORDS.choose(rng)?.to_string(),
                1 => format!("{text}{}", WORDS.choose(rng)?),
                2 => text.to_uppercase().repeat(*[1, 1, 2, 20].choose(rng)?),
                _ => word,
            }
        }
        Value::Array(items) => {
            let [one, other] = [(); 2].map(|()| rng.random_range(0..items.len().max(1)));
            match rng.random_range(0..if items.is_empty() { 1 } else { 6 }) {
                0 | 1 => items.insert(one, spare?.as_array()?.choose(rng)?.clone()),
                2 => drop(items.remove(one)),
                3 => items.insert(other, items[one].clone()),
                4 => items.swap(one, other),
                _ => items.truncate(one),
            }
        }
        Value::Object(fields) => {
            if rng.random_ratio(1, 4) {
                let key = fields.keys().collect::<Vec<_>>().choose(rng)?.to_string();
                let moved = fields.remove(&key)?;
                fields.extend(rng.random_ratio(1, 3).then_some((word, moved)));
            } else {
                let &(key, graft) = spare?.as_object()?.iter().collect::<Vec<_>>().choose(rng)?;
                fields.insert(key.clone(), graft.clone());
            }
        }
    }
    Some(())
}

fn any_number(old: f64, rng: &mut ChaCha8Rng) -> Value {
    let new = match rng.random_range(0..20) {
        0..5 => return json!(WHOLE.choose(rng)),
        5..7 => return json!(FRACTIONS.choose(rng)),
        7 => return json!([u64::MAX, "nan", "inf"])[rng.random_range(0..3)].take(),
        8..14 => old + f64::from(rng.random_range(-3..=3)),
        14..17 => (old * rng.random_range(0.0..2.0)).round(),
        _ => old * [-1.0, 0.1, 0.5, 2.0, 10.0].choose(rng).unwrap(),
    };
    if new.fract() == 0.0 && new.abs() < 1e18 { json!(new as i64) } else { json!(new) }
}
