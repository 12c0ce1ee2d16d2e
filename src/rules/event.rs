//! Events as they are told and stored, and the scene that they fold into. No rule is run here.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Mark, Token};
use crate::chance::Card;
use crate::scenario::{Layout, counted, listed};
use crate::table::{Change, Placement, SideId, Sides};

/// One thing that happened. Every seat is sent the same events, so none may hold a secret.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Event {
    /// Its line in the log. Empty if there is nothing to say.
    pub text: String,
    /// The line opens a turn, or ends the battle.
    pub heading: bool,
    /// The line is not the game's own doing, and nobody should miss it.
    pub urgent: bool,
    pub rule: Option<String>,
    /// Whose doing it was.
    pub side: Option<SideId>,
    /// The turn and phase that begin here.
    pub clock: Option<Clock>,
    pub dice: Vec<DiceRow>,
    pub cards: Vec<CardRow>,
    pub luck: Option<Luck>,
    /// Names a tune to play with it: "taps".
    pub sound: Option<String>,
    /// Drawn only while the event is shown.
    pub marks: Vec<Mark>,
    /// After an undo, the scene to go back to.
    pub restore: Option<Box<Scene>>,
    /// After an undo, how many of the events just before it no longer count.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub takes_back: Option<usize>,
    /// These happen together.
    pub changes: Vec<Change>,
    /// Every token is taken off the table, before `tokens` are put on.
    pub sweep: bool,
    pub tokens: Vec<Token>,
}

impl Event {
    /// A battle's title, and who fights whom.
    pub fn opening(layout: &Layout) -> Self {
        let team = |first: usize| {
            listed(
                layout
                    .sides
                    .iter()
                    .filter(|side| side.team.index() == first)
                    .map(|side| &side.name),
            )
        };
        let teams: Vec<_> =
            (0..layout.sides.len()).map(team).filter(|team| !team.is_empty()).collect();
        let clock = Some(Clock { turn: 0, phase: "Set-up".into() });
        Self {
            text: format!("{}: {}", layout.name, teams.join(" against ")),
            heading: true,
            clock,
            ..Self::default()
        }
    }

    /// ALL-6: each of the sides' dice in turn, and who won.
    pub fn roll_off(
        rule: &str,
        layout: &Layout,
        sides: Sides,
        faces: &[u8],
        winner: SideId,
    ) -> Self {
        let each = faces.len() / sides.iter().count();
        let row = |(side, faces): (SideId, &[u8])| DiceRow {
            side,
            label: layout.sides[side.index()].name.clone(),
            dice: faces.iter().map(|&face| Die { face, scored: side == winner }).collect(),
            per_roll: each as u8,
        };
        let text = layout.side_subject(winner).does("wins the roll and goes first.");
        Self {
            dice: sides.iter().zip(faces.chunks(each)).map(row).collect(),
            ..Self::says(rule, text).by(winner)
        }
    }

    /// ALL-7. `win` is "Green wins", and whether that is by holding the objective.
    pub fn time_up(layout: &Layout, turn_name: &str, win: Option<(String, bool)>) -> Self {
        let result = match win {
            None => "It is a draw: nobody is ahead".into(),
            Some((win, true)) => format!("{win} by holding the objective"),
            Some((win, false)) => format!("{win} by losing the smallest share of men"),
        };
        let turns = counted(layout.turn_limit as usize, turn_name, &format!("{turn_name}s"));
        Self::says("ALL-7", format!("Time is up after {turns}. {result}."))
    }

    /// A side was asked to act, and did nothing.
    pub fn pass(rule: &str, layout: &Layout, side: SideId, result: &str) -> Self {
        Self::says(rule, layout.side_subject(side).says(format!("passes: {result}."))).by(side)
    }

    /// Those of a log's events that no undo has taken back.
    pub fn standing(log: &[Self]) -> Vec<&Self> {
        let (mut standing, mut rest) = (Vec::new(), log);
        while let Some((event, earlier)) = rest.split_last() {
            standing.push(event);
            rest = &earlier[..earlier.len().saturating_sub(event.takes_back.unwrap_or(0))];
        }
        standing.reverse();
        standing
    }

    pub fn says(rule: &str, text: impl Into<String>) -> Self {
        Self { text: text.into(), rule: Some(rule.into()), ..Self::default() }
    }

    pub fn by(self, side: SideId) -> Self {
        Self { side: Some(side), ..self }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Clock {
    /// 0 while the table is being set up.
    pub turn: u32,
    pub phase: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct DiceRow {
    pub side: SideId,
    /// "Rifles, needing 5"
    pub label: String,
    pub dice: Vec<Die>,
    /// How many of them in a row are added up to make one roll.
    pub per_roll: u8,
}

impl DiceRow {
    pub fn rolls(&self) -> impl Iterator<Item = &[Die]> {
        self.dice.chunks(self.per_roll.max(1).into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Die {
    pub face: u8,
    /// It hit, or won.
    pub scored: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct CardRow {
    pub side: SideId,
    pub label: String,
    pub cards: Vec<CardFace>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct CardFace {
    /// "A", "2" to "10", "J", "Q" or "K".
    pub rank: String,
    /// "♠", "♣", "♥" or "♦".
    pub suit: char,
    pub red: bool,
}

impl CardRow {
    pub fn new(side: SideId, label: String, cards: &[Card]) -> Self {
        let face = |card: &Card| CardFace {
            rank: card.rank().into(),
            suit: card.suit(),
            red: card.is_red(),
        };
        Self { side, label, cards: cards.iter().map(face).collect() }
    }
}

/// The hits that the event's side rolled, against the average for those dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Luck {
    pub expected: f64,
    pub rolled: u32,
}

/// All that anyone looking at the table can see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Scene {
    pub clock: Clock,
    pub placement: Placement,
    pub tokens: Vec<Token>,
}

impl Scene {
    pub fn empty(figures: usize) -> Self {
        Self { clock: Clock::default(), placement: Placement::boxed(figures), tokens: Vec::new() }
    }

    pub fn apply(&mut self, event: &Event) {
        if let Some(scene) = &event.restore {
            self.clone_from(scene);
        }
        if let Some(clock) = &event.clock {
            self.clock.clone_from(clock);
        }
        for change in &event.changes {
            self.placement.apply(change);
        }
        let replaced = |old: &Token| event.tokens.iter().any(|new| new.id == old.id);
        self.tokens.retain(|token| !event.sweep && !replaced(token));
        self.tokens.extend_from_slice(&event.tokens);
    }
}
