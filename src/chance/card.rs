//! Playing cards.

/// 1 to 52: the ace to the king of spades, and then of clubs, hearts and diamonds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(pub u8);

impl Card {
    pub const PACK: usize = 52;
    /// For a real card of which only the colour is known.
    pub const BLACK: Self = Self(1);
    pub const RED: Self = Self(27);

    pub fn is_red(self) -> bool {
        self.0 > 26
    }

    pub fn rank(self) -> &'static str {
        ["K", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q"][usize::from(self.0 % 13)]
    }

    pub fn suit(self) -> char {
        ['♠', '♣', '♥', '♦'][usize::from(self.0.saturating_sub(1) / 13 % 4)]
    }

    /// Draws from a fresh pack, and from another whenever it runs out. `pick` chooses among so many cards.
    pub(super) fn draw(count: usize, mut pick: impl FnMut(usize) -> usize) -> Vec<Self> {
        let mut pack = Vec::new();
        let draw = |_| {
            if pack.is_empty() {
                pack.extend((1..=Self::PACK as u8).map(Self));
            }
            pack.swap_remove(pick(pack.len()))
        };
        (0..count).map(draw).collect()
    }
}
