//! A value for each of a book's figures. Any kind that is made from one has that one's value.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use smallvec::SmallVec;

use super::{Kind, Stats};

#[derive(Clone, Debug)]
pub struct ByKind<S, T>(SmallVec<[T; 8]>, PhantomData<S>);

impl<S: Stats, T> ByKind<S, T> {
    /// `value` is called for each figure in the order of the rows.
    pub fn new(value: impl FnMut(Kind<S>) -> T) -> Self {
        Self(Kind::all().map(value).collect(), PhantomData)
    }
}

impl<S: Stats, T> Index<Kind<S>> for ByKind<S, T> {
    type Output = T;
    fn index(&self, kind: Kind<S>) -> &T {
        &self.0[usize::from(kind.book().row)]
    }
}

impl<S: Stats, T> IndexMut<Kind<S>> for ByKind<S, T> {
    fn index_mut(&mut self, kind: Kind<S>) -> &mut T {
        &mut self.0[usize::from(kind.book().row)]
    }
}
