//! A book's distances, for a ruler that is marked in the other measure.

use super::{Length, Measure};

impl Measure {
    /// The nearest mark that a child can find on this ruler to a distance that is given in `book`.
    pub fn nearest_mark(self, book: Self, length: Length) -> Length {
        let count = self.count(length);
        let step = if self == Self::Cm && count >= 10.0 { 1.0 } else { 0.5 };
        let mark = self.length((count / step).round() * step);
        if self == book || mark == Length::ZERO { length } else { mark }
    }

    /// That mark in words: "183 cm" for 72 in.
    pub fn show_converted(self, book: Self, length: Length) -> String {
        self.show(self.nearest_mark(book, length))
    }
}

#[cfg(test)]
mod tests {
    use crate::table::Measure::{Cm, In};

    #[test]
    fn only_a_converted_distance_is_rounded_and_never_to_nothing() {
        for (count, book, ruler, told) in [
            (72.0, In, Cm, "183 cm"),
            (1.0, In, Cm, "2.5 cm"),
            (30.0, Cm, In, "12 in"),
            (9.0, Cm, In, "3.5 in"),
            (0.5, Cm, In, "0.2 in"),
            (12.3, Cm, Cm, "12.3 cm"),
        ] {
            assert_eq!(ruler.show_converted(book, book.length(count)), told);
        }
    }
}
