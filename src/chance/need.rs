//! The number that a roll must reach, with each reason for it.

use std::fmt;

use smallvec::SmallVec;

#[derive(Clone, Debug, PartialEq)]
pub struct Need {
    base: u8,
    modifiers: SmallVec<[(i32, &'static str); 6]>,
}

impl Need {
    pub fn plain(base: u8) -> Self {
        Self { base, modifiers: SmallVec::new() }
    }

    /// The same modifiers on another number, if there is one.
    pub fn based_on(self, base: Option<u8>) -> Self {
        Self { base: base.unwrap_or(self.base), ..self }
    }

    /// A modifier of nothing is left out.
    pub fn with(mut self, amount: i32, reason: &'static str) -> Self {
        if amount != 0 {
            self.modifiers.push((amount, reason));
        }
        self
    }

    pub fn total(&self) -> i32 {
        i32::from(self.base) + self.modifiers.iter().map(|(amount, _)| amount).sum::<i32>()
    }

    pub fn is_plain(&self) -> bool {
        self.modifiers.is_empty()
    }

    /// "4 + 1 forest − 1 bazooka"
    pub fn terms(&self) -> String {
        let term = |&(amount, reason): &(i32, _)| {
            format!(" {} {} {reason}", if amount < 0 { '−' } else { '+' }, amount.abs())
        };
        std::iter::once(self.base.to_string()).chain(self.modifiers.iter().map(term)).collect()
    }
}

/// "4 + 1 forest − 1 bazooka = 4"
impl fmt::Display for Need {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        to.write_str(&self.terms())?;
        if self.is_plain() { Ok(()) } else { write!(to, " = {}", self.total()) }
    }
}
