//! The ways of playing that every rulebook supplies. Bots are built from them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tactics {
    Random,
    /// The sergeant's way of weighing things up, in some temper.
    Reasoned(Temper),
}

impl Tactics {
    pub const SERGEANT: Self = Self::Reasoned(Temper::EVEN);
}

/// How much weight each thing is given, where the sergeant gives it 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Temper {
    /// Keeping out of harm's way.
    pub caution: f64,
    /// Gaining ground.
    pub haste: f64,
    /// Coming to blows.
    pub fury: f64,
    /// The toss-ups that sway a choice.
    pub whimsy: f64,
}

impl Temper {
    pub const EVEN: Self = Self { caution: 1.0, haste: 1.0, fury: 1.0, whimsy: 1.0 };
}

/// Why the sergeant would do something.
pub struct Reason {
    /// One sentence that a child can read.
    pub text: String,
    pub rule: &'static str,
}

impl Reason {
    pub fn new(rule: &'static str, text: impl Into<String>) -> Self {
        Self { text: text.into(), rule }
    }
}
