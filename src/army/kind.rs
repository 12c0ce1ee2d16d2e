//! A kind of figure: all that the rules read of it. Its names are in the battle's `Troops`.

use std::cmp::Ordering;
use std::ops::Deref;

use super::{Profile, Stat, Stats, Troop};
use crate::table::Length;

/// It gives the stats of the book's figure that it is made from as its fields, and sorts as those figures do.
pub struct Kind<S: Stats> {
    pub(super) book: &'static Troop<S>,
    pub weapon: S::Weapon,
    pub profile: Profile,
    /// TOY-3: a bit for the row of each kind that it beats.
    pub(super) beats: u64,
    /// Among the kinds that have names.
    pub(super) row: u8,
    /// Among all of a battle's kinds. A unit's own rules make a kind with a new place and the same row.
    pub(super) place: u8,
}

impl<S: Stats> Kind<S> {
    /// The book's own figures.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        S::book().iter().map(Self::of)
    }

    /// For words and examples that speak of one of the book's figures. A rule reads a stat instead.
    pub fn named(word: &str) -> Self {
        Self::all().find(|kind| kind.book.kind == word).expect("the book has that figure")
    }

    fn of(book: &'static Troop<S>) -> Self {
        let (weapon, row) = (book.stats.weapon(), book.row);
        Self { book, weapon, profile: Profile::BLANK, beats: 0, row, place: row }
    }

    /// The book's figure that it is, or is made from.
    pub fn original(self) -> Self {
        Self::of(self.book)
    }

    /// The row of its original.
    pub fn book(self) -> &'static Troop<S> {
        self.book
    }

    pub fn stats(self) -> &'static S {
        &self.book.stats
    }

    pub fn place(&self) -> usize {
        self.place.into()
    }

    /// Its stats and its weapon are the book's.
    pub fn is_plain(&self) -> bool {
        self.profile == Profile::BLANK && self.weapon == self.book.stats.weapon()
    }

    /// TOY-1: one of its rates of moving, given that rate and the ordinary move for its original.
    pub fn rate(&self, rate: Length, ordinary: Length) -> Length {
        match self.profile.length(Stat::Move) {
            None => rate,
            Some(own) if ordinary == Length::ZERO => own,
            Some(own) => Length::micrometres(rate.whole() * own.whole() / ordinary.whole()),
        }
    }

    /// Of its base, given its original's.
    pub fn radius_or(&self, usual: Length) -> Length {
        let half = |width: Length| Length::micrometres(width.whole() / 2);
        self.profile.length(Stat::Base).map_or(usual, half)
    }

    /// How far it shoots, if there is a limit, given the limit for its weapon.
    pub fn range_or(&self, usual: Option<Length>) -> Option<Length> {
        let own = self.profile.length(Stat::Range);
        own.map_or(usual, |range| Some(range).filter(|&range| range > Length::ZERO))
    }

    /// TOY-4: the width of the blast that it has been given.
    pub fn blast(&self) -> Option<Length> {
        self.profile.length(Stat::Blast).filter(|&width| width > Length::ZERO)
    }

    /// TOY-2
    pub fn lives(&self) -> u8 {
        self.profile.count(Stat::Lives).unwrap_or(1)
    }

    /// TOY-3
    pub fn armour(&self) -> u8 {
        self.profile.count(Stat::Armour).unwrap_or(0)
    }

    pub fn beats(&self, other: &Self) -> bool {
        self.beats >> other.row & 1 == 1
    }

    /// TOY-3: whether its shots get through a target's armour, given what its weapon usually pierces.
    pub fn pierces(&self, target: &Self, usual: u8) -> bool {
        target.armour() <= self.profile.count(Stat::Pierces).unwrap_or(usual) || self.beats(target)
    }

    /// TOY-6
    pub fn heals(&self) -> bool {
        self.profile.is_on(Stat::Heals)
    }

    /// TOY-7
    pub fn inspires(&self) -> bool {
        self.profile.is_on(Stat::Inspires)
    }

    /// TOY-8
    pub fn seats(&self) -> usize {
        self.profile.count(Stat::Carries).unwrap_or(0).into()
    }

    /// TOY-9
    pub fn crushes(&self) -> bool {
        self.profile.is_on(Stat::Crushes)
    }

    /// TOY-10
    pub fn flies(&self) -> bool {
        self.profile.is_on(Stat::Flies)
    }
}

impl<S: Stats> Deref for Kind<S> {
    type Target = S;
    fn deref(&self) -> &S {
        &self.book.stats
    }
}

// Deriving these would ask the same of the stats.
impl<S: Stats> Copy for Kind<S> {}

impl<S: Stats> Clone for Kind<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Stats> Eq for Kind<S> {}

impl<S: Stats> PartialEq for Kind<S> {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place
    }
}

impl<S: Stats> Ord for Kind<S> {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.book.row, self.place).cmp(&(other.book.row, other.place))
    }
}

impl<S: Stats> PartialOrd for Kind<S> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<S: Stats> std::fmt::Debug for Kind<S> {
    fn fmt(&self, to: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(to, "{} #{}", self.book.kind, self.place)
    }
}
