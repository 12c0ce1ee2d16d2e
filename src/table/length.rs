//! Lengths, kept as whole micrometres so that every platform measures alike.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A length in micrometres.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
pub struct Length(#[ts(type = "number")] i64);

impl Length {
    pub const ZERO: Self = Self(0);

    pub const fn micrometres(count: i64) -> Self {
        Self(count)
    }

    pub const fn mm(count: i64) -> Self {
        Self(count * 1_000)
    }

    pub const fn cm(count: i64) -> Self {
        Self(count * 10_000)
    }

    /// The nearest whole length to a number of micrometres.
    pub fn nearest(micrometres: f64) -> Self {
        Self((micrometres + 0.5_f64.copysign(micrometres)) as i64)
    }

    pub const fn whole(self) -> i64 {
        self.0
    }

    pub const fn real(self) -> f64 {
        self.0 as f64
    }

    pub fn scaled(self, by: f64) -> Self {
        Self::nearest(self.real() * by)
    }
}

impl Add for Length {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Length {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Length {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<i64> for Length {
    type Output = Self;
    fn mul(self, times: i64) -> Self {
        Self(self.0 * times)
    }
}

impl Sum for Length {
    fn sum<I: Iterator<Item = Self>>(lengths: I) -> Self {
        lengths.fold(Self::ZERO, Add::add)
    }
}

/// What the players' ruler is marked in.
#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, TS, strum::IntoStaticStr, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Measure {
    Cm,
    In,
}

impl Measure {
    pub const fn one(self) -> Length {
        match self {
            Self::Cm => Length(10_000),
            Self::In => Length(25_400),
        }
    }

    pub fn length(self, count: f64) -> Length {
        self.one().scaled(count)
    }

    pub fn count(self, length: Length) -> f64 {
        length.real() / self.one().real()
    }

    /// A length as players read it, to a tenth: "12.5 cm".
    pub fn show(self, length: Length) -> String {
        self.show_to(length, 1)
    }

    /// The same to a hundredth, for small things such as heights.
    pub fn show_finely(self, length: Length) -> String {
        self.show_to(length, 2)
    }

    /// ALL-2: a length and a limit, with as many decimals as it takes to tell the ruling.
    pub fn show_against(self, length: Length, limit: Length) -> (String, String) {
        let tells = |&places: &i32| self.show_to(length, places) != self.show_to(limit, places);
        let places = if length > limit { (1..5).find(tells).unwrap_or(5) } else { 1 };
        (self.show_to(length, places), self.show_to(limit, places))
    }

    fn show_to(self, length: Length, places: i32) -> String {
        let scale = f64::from(10_i32.pow(places as u32));
        // Adding zero turns -0 into 0.
        let rounded = (self.count(length) * scale).round() / scale + 0.0;
        format!("{rounded} {}", <&str>::from(self))
    }
}
