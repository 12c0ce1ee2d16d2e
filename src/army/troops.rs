//! Every kind of figure that one battle knows, with what each is called.

use std::ops::Index;
use std::sync::Arc;

use super::{Kind, Stats, Troop};

/// The book's kinds, then those that the scenario makes, then those that a unit's or a side's rules make. Cheap to clone.
pub struct Troops<S: Stats> {
    /// By row.
    names: Arc<Vec<Names>>,
    /// By place.
    kinds: Arc<Vec<Kind<S>>>,
}

#[derive(Clone, Debug)]
pub struct Names {
    /// The word for it in a scenario.
    pub word: String,
    pub label: String,
    /// One of them, and several.
    pub nouns: [String; 2],
    /// Its picture, if that is not its original's.
    pub look: Option<String>,
    /// Each one makes a unit by itself, when toys are only counted.
    pub is_alone: bool,
}

impl<S: Stats> Troops<S> {
    /// A kind has a bit for each of the others that it beats.
    pub const MOST_NAMED: usize = 64;
    pub const MOST: usize = 200;

    pub fn of_the_book() -> Self {
        let names = |troop: &Troop<S>| Names {
            word: troop.kind.clone(),
            label: troop.label.clone(),
            nouns: troop.nouns.clone().unwrap_or_else(|| Names::nouns(troop.label.to_lowercase())),
            look: None,
            is_alone: false,
        };
        let names = Arc::new(S::book().iter().map(names).collect());
        Self { names, kinds: Arc::new(Kind::all().collect()) }
    }

    /// Gives names of its own to a kind. They are all added before any variant.
    pub fn add(&mut self, kind: Kind<S>, names: Names) {
        let place = self.kinds.len() as u8;
        Arc::make_mut(&mut self.names).push(names);
        Arc::make_mut(&mut self.kinds).push(Kind { row: place, place, ..kind });
    }

    /// TOY-3, between two named kinds.
    pub fn let_beat(&mut self, winner: usize, loser: usize) {
        Arc::make_mut(&mut self.kinds)[winner].beats |= 1 << loser;
    }

    /// One of its kinds with some stats changed, under the same names. None if there is no room for another.
    pub fn variant(&mut self, kind: Kind<S>) -> Option<Kind<S>> {
        let is_it =
            |it: &Kind<S>| (it.row, it.weapon, it.profile) == (kind.row, kind.weapon, kind.profile);
        let known = self.all().find(is_it);
        known.or_else(|| {
            let kind = Kind { place: self.kinds.len() as u8, ..kind };
            (kind.place() < Self::MOST).then(|| Arc::make_mut(&mut self.kinds).push(kind))?;
            Some(kind)
        })
    }

    pub fn all(&self) -> impl Iterator<Item = Kind<S>> + Clone {
        self.kinds.iter().copied()
    }

    /// Without the variants.
    pub fn named(&self) -> impl Iterator<Item = Kind<S>> + Clone {
        self.all().take(self.names.len())
    }

    pub fn by_word(&self) -> impl Iterator<Item = (&str, Kind<S>)> + Clone {
        self.names.iter().map(|names| &*names.word).zip(self.named())
    }

    /// It is one of the book's own figures, under no rules of its own.
    pub fn is_in_book(&self, kind: Kind<S>) -> bool {
        kind.place() < S::book().len()
    }
}

impl Names {
    /// A noun and its usual plural, which is made before any "of".
    pub fn nouns(one: String) -> [String; 2] {
        let (noun, rest) = one.split_at(one.find(" of ").unwrap_or(one.len()));
        let many = match noun.strip_suffix("man") {
            Some(stem) => format!("{stem}men{rest}"),
            None if noun.ends_with('s') || noun.ends_with("men") => one.clone(),
            None => format!("{noun}s{rest}"),
        };
        [one, many]
    }
}

impl<S: Stats> Index<Kind<S>> for Troops<S> {
    type Output = Names;
    fn index(&self, kind: Kind<S>) -> &Names {
        &self.names[usize::from(kind.row)]
    }
}

// Deriving these would ask the same of the stats.
impl<S: Stats> Clone for Troops<S> {
    fn clone(&self) -> Self {
        Self { names: Arc::clone(&self.names), kinds: Arc::clone(&self.kinds) }
    }
}

impl<S: Stats> std::fmt::Debug for Troops<S> {
    fn fmt(&self, to: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.kinds.fmt(to)
    }
}

#[test]
fn a_plural_is_made_of_the_noun() {
    let plurals =
        ["tank", "spearman", "dogs", "knight of the moon"].map(|it| Names::nouns(it.into()));
    assert_eq!(plurals.map(|[_, many]| many), ["tanks", "spearmen", "dogs", "knights of the moon"]);
}
