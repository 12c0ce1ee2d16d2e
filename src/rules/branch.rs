//! Copies of a game: a branch from one of its turns, and all that a watcher has seen.

use super::{Deed, Event, Pending, Record, Referee, Refusal, Snapshot, Step};
use crate::table::Sides;

/// Why a game's secrets are leaving the table.
#[derive(Clone, Copy)]
pub enum Disclosure {
    Export,
    Branch,
}

impl Record {
    /// Built from the events alone, so it holds no secret. It can be watched, but not played on.
    pub fn as_watched(&self) -> Self {
        let step = Step::of(Deed::Open, self.log(usize::MAX), None);
        Self {
            scenario: self.scenario.clone(),
            seed: 0,
            commanders: self.commanders.clone(),
            steps: vec![step],
            latest: None,
        }
    }

    pub fn is_playable(&self) -> bool {
        self.latest.is_some()
    }

    /// The turn at which it branched off another game, if it did.
    pub fn branched_at(&self) -> Option<u32> {
        let fork = self.steps.iter().rposition(|step| step.deed == Deed::Branch)?;
        let mut past = self.steps[..fork].iter().flat_map(|step| &step.events).rev();
        Some(past.find_map(Event::turn).unwrap_or(0))
    }

    /// By turn, the step after which its first decision was waited for.
    pub(super) fn branch_points(&self, is_over: bool) -> Vec<(u32, usize)> {
        let (mut points, mut turn) = (Vec::<(u32, usize)>::new(), 0);
        let undecided = self.steps.len().saturating_sub(is_over.into());
        for (number, step) in self.steps.iter().enumerate().take(undecided) {
            turn = step.events.iter().rev().find_map(Event::turn).unwrap_or(turn);
            // An undo may have gone back to an earlier turn.
            points.truncate(points.partition_point(|&(begun, _)| begun <= turn));
            if step.snapshot.is_some() && points.last().is_none_or(|&(begun, _)| begun < turn) {
                points.push((turn, number));
            }
        }
        points
    }
}

impl Step {
    /// One in which no rule is played.
    fn of(deed: Deed, events: Vec<Event>, snapshot: Option<Snapshot>) -> Self {
        Self {
            deed,
            dice: Vec::new(),
            revealed: Sides::NONE,
            events: events.into(),
            snapshot: snapshot.map(Into::into),
        }
    }
}

impl Referee {
    /// A new game with this one's past, up to the first decision of a turn. `seed` gives its dice.
    pub fn branch(&self, turn: u32, seed: u64, commanders: Vec<String>) -> Result<Self, Refusal> {
        let record = self.record();
        let points = record.branch_points(self.battle().outcome().is_some());
        let Some(&(_, last)) = points.iter().find(|&&(begun, _)| begun == turn) else {
            let turns = points.iter().map(|(turn, _)| turn.to_string()).collect::<Vec<_>>();
            let text = format!(
                "This battle cannot branch at turn {turn}. Its turns are: {}.",
                turns.join(", ")
            );
            return Err(Refusal::new("no-such-turn", text));
        };
        self.branch_before(last + 1, seed, commanders)
    }

    /// The same, up to the decision that was taken in a step.
    pub fn branch_before(
        &self,
        step: usize,
        seed: u64,
        commanders: Vec<String>,
    ) -> Result<Self, Refusal> {
        let record = self.record();
        let outdated = || {
            Refusal::new("rules-changed", "That was played under older rules, so it cannot branch.")
        };
        let past = record.steps.get(..step).filter(|_| step > 0);
        let past =
            past.ok_or_else(|| Refusal::new("no-such-step", "This battle has no such step."))?;
        let battle = self.battle_after(past).ok_or_else(outdated)?;
        if battle.outcome().is_some() {
            return Err(Refusal::game_over());
        }
        let (mut steps, latest) = (past.to_vec(), Some(battle.snapshot()));
        let text = "A new battle branches off here, with fresh dice.".into();
        steps.push(Step::of(
            Deed::Branch,
            vec![Event { text, ..Event::default() }],
            latest.clone(),
        ));
        let branch = Record { scenario: record.scenario.clone(), seed, commanders, steps, latest };
        Self::resume(self.setup().clone(), branch).map_err(|_| outdated())
    }

    /// Tells every seat. A finished game has no secrets left, and so nothing to tell.
    pub fn propose_disclosure(&self, why: Disclosure) -> Option<Pending> {
        let text = match why {
            Disclosure::Export => {
                "The host has saved a copy of this battle, with any secret orders."
            }
            Disclosure::Branch => "The host has branched a new battle off this one.",
        };
        let (battle, event) =
            (self.battle(), Event { text: text.into(), urgent: true, ..Event::default() });
        let step = Step::of(Deed::Announce, vec![event], Some(battle.snapshot()));
        battle.outcome().is_none().then(|| Pending::new(step, battle.fork(), self.scene().clone()))
    }
}
