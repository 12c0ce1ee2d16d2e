//! Taking a deed back. It is free up to a roll, a reveal or another side's action; past
//! those, everyone must agree.

use super::packed::Packed;
use super::referee::scene_after;
use super::{Battle, Deed, Event, Pending, Referee, Refusal, Step};
use crate::chance::Typed;
use crate::scenario::{Play, Subject};
use crate::table::{SideId, Sides};

/// The last deed of a seat, and what taking it back would undo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UndoPoint {
    pub by: SideId,
    pub rolled: bool,
    pub needs_consent: bool,
    pub step: usize,
}

impl Event {
    fn has_roll(&self) -> bool {
        self.luck.is_some() || !self.dice.is_empty() || !self.cards.is_empty()
    }
}

impl Referee {
    pub fn undo_point(&self, sides: Sides) -> Result<UndoPoint, Refusal> {
        // A slip of the finger can end a battle between real toys.
        let is_real = self.setup().field.play == Play::RealTable;
        if self.battle().outcome().is_some() && !is_real {
            return Err(Refusal::game_over());
        }
        let steps = &self.record().steps;
        let (mut rolled, mut seen) = (false, false);
        // A watcher has done nothing, however long the game.
        let mut end = if sides.is_empty() { 0 } else { steps.len() };
        while let Some(step) = end.checked_sub(1) {
            let Step { deed, dice, revealed, events, .. } = &steps[step];
            rolled |= !dice.is_empty();
            seen |= !revealed.without(sides).is_empty();
            // Real dice may have been mistyped, so the computer lets them be taken back.
            seen = seen || events.iter().any(Event::has_roll);
            end = match *deed {
                Deed::Act { side, .. } if sides.has(side) => {
                    return Ok(UndoPoint { by: side, rolled, needs_consent: rolled || seen, step });
                }
                Deed::Concede { side } if is_real && sides.has(side) => {
                    return Ok(UndoPoint { by: side, rolled, needs_consent: true, step });
                }
                Deed::Act { .. } => {
                    seen = true;
                    step
                }
                Deed::Undo { to } => to.min(step),
                Deed::Announce => step,
                Deed::Open | Deed::Branch | Deed::Declare { .. } | Deed::Concede { .. } => 0,
            };
        }
        Err(Refusal::new("nothing-to-undo", "There is nothing to take back."))
    }

    /// ALL-11: nobody waits for these sides.
    pub fn conceded(&self) -> Sides {
        let side = |deed: &Deed| match *deed {
            Deed::Concede { side } => Some(side),
            _ => None,
        };
        self.record().deeds_that_stand().filter_map(side).collect()
    }

    /// The caller has got whatever consent the point needs.
    pub fn propose_undo(&self, point: UndoPoint) -> Result<Pending, Refusal> {
        let kept = &self.record().steps[..point.step];
        let battle = self.battle_after(kept).ok_or_else(|| {
            Refusal::new(
                "rules-changed",
                "That was played under older rules, so it cannot be taken back.",
            )
        })?;
        let scene = scene_after(self.setup(), kept);
        let name = Subject::side(self.setup().field.side_name(point.by));
        let is_real = self.setup().field.play == Play::RealTable;
        let text = match point {
            // It is usually the umpire who does it, and not the side that was asked.
            _ if is_real => "The last answer is taken back.".into(),
            UndoPoint { rolled: true, .. } => {
                format!("Everyone agrees that {name} may take back a roll. The dice will be fresh.")
            }
            UndoPoint { needs_consent: true, .. } => {
                format!("Everyone agrees that {name} may take that back.")
            }
            UndoPoint { .. } => name.does("takes that back."),
        };
        let step = Step {
            deed: Deed::Undo { to: point.step },
            dice: Vec::new(),
            revealed: Sides::NONE,
            events: vec![Event {
                text,
                side: (!is_real).then_some(point.by),
                restore: Some(scene.clone().into()),
                ..Event::default()
            }]
            .into(),
            snapshot: Some(battle.snapshot().into()),
        };
        Ok(Pending::new(step, battle, scene))
    }

    /// Plays on from the last snapshot among `steps`, with the dice that were really rolled.
    pub fn battle_after(&self, steps: &[Step]) -> Option<Box<dyn Battle>> {
        let start = steps.iter().rposition(|step| step.snapshot.is_some())?;
        let mut battle = self.setup().resume(steps[start].snapshot.as_ref()?).ok()?;
        for step in &steps[start + 1..] {
            let Deed::Act { side, action, then, .. } = &step.deed else { return None };
            let mut dice = Typed::new(&step.dice);
            let mut decision = battle.read(&action.unpack()).ok()?;
            decision.then = then.iter().map(Packed::unpack).collect();
            battle.play(*side, &decision, &mut dice, None).ok()?;
            dice.fitted().then_some(())?;
        }
        Some(battle)
    }
}
