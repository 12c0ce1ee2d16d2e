//! A value for each kind of figure in a game.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use smallvec::SmallVec;

use super::{Kind, Stats};

#[derive(Clone, Debug)]
pub struct ByKind<S, T>(SmallVec<[T; 8]>, PhantomData<S>);

impl<S: Stats, T> ByKind<S, T> {
    /// `value` is called for each kind in the order of the rows.
    pub fn new(value: impl FnMut(Kind<S>) -> T) -> Self {
        Self(Kind::all().map(value).collect(), PhantomData)
    }
}

impl<S: Stats, T> Index<Kind<S>> for ByKind<S, T> {
    type Output = T;
    fn index(&self, kind: Kind<S>) -> &T {
        &self.0[kind.row()]
    }
}

impl<S: Stats, T> IndexMut<Kind<S>> for ByKind<S, T> {
    fn index_mut(&mut self, kind: Kind<S>) -> &mut T {
        &mut self.0[kind.row()]
    }
}

/// Counts them.
impl<S: Stats> FromIterator<Kind<S>> for ByKind<S, usize> {
    fn from_iter<I: IntoIterator<Item = Kind<S>>>(kinds: I) -> Self {
        let mut counts = Self::new(|_| 0);
        kinds.into_iter().for_each(|kind| counts[kind] += 1);
        counts
    }
}
