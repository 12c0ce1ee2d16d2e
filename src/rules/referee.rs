//! The referee runs one game and keeps its record.
//!
//! Each deed is first proposed, which changes nothing, and then committed. A server stores
//! the step in between, so what is in memory is never ahead of what is on disk.

use super::battle::Played;
use super::{
    Battle, Compressible, Decision, Deed, Event, Record, Refusal, Scene, Setup, Snapshot, Step,
    Unplayable,
};
use crate::army::Outcome;
use crate::chance::{Chance, Noted, Seeded};
use crate::mission::Verdict;
use crate::table::SideId;

pub struct Referee {
    setup: Setup,
    record: Record,
    battle: Box<dyn Battle>,
    scene: Scene,
    told: usize,
}

/// A step that has been played on a copy of the game.
pub struct Pending {
    pub step: Step,
    /// The battle after it.
    pub latest: Snapshot,
    pub scene: Scene,
    battle: Box<dyn Battle>,
}

impl Pending {
    pub(super) fn new(step: Step, battle: Box<dyn Battle>, scene: Scene) -> Self {
        Self { step, latest: battle.snapshot(), scene, battle }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        verdict(self.latest.outcome, self.step.events.last())
    }
}

impl Referee {
    pub fn start(setup: Setup, seed: u64, commanders: Vec<String>) -> Self {
        let mut scene = setup.empty_scene();
        let mut dice = Noted::new(Seeded::new(seed, 0));
        let (battle, Played { events, revealed, .. }) = setup.start(&mut dice, Some(&mut scene));
        let latest = battle.snapshot();
        let opening = Step {
            deed: Deed::Open,
            dice: dice.faces,
            revealed,
            events: events.into(),
            snapshot: Some(latest.clone().into()),
        };
        let record = Record {
            scenario: setup.file.to_toml(),
            seed,
            commanders,
            steps: vec![opening],
            latest: Some(latest),
        };
        Self { told: record.events().count(), setup, record, battle, scene }
    }

    /// `setup` is the record's own scenario. No past step is played again.
    pub fn resume(setup: Setup, record: Record) -> Result<Self, Unplayable> {
        let battle =
            setup.resume(record.latest.as_ref().ok_or(Unplayable::Misfit("it has no state"))?)?;
        let scene = scene_after(&setup, &record.steps);
        Ok(Self { told: record.events().count(), setup, record, battle, scene })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn battle(&self) -> &dyn Battle {
        &*self.battle
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// How many events the log holds.
    pub fn told(&self) -> usize {
        self.told
    }

    /// The log after so many events. It is read from its end, so its length costs nothing.
    pub fn events_from(&self, from: usize) -> Vec<Event> {
        self.record.log(self.told.saturating_sub(from))
    }

    pub fn appoint(&mut self, commanders: Vec<String>) {
        self.record.commanders = commanders;
    }

    pub fn verdict(&self) -> Option<Verdict> {
        verdict(self.battle.outcome(), self.record.events().next_back())
    }

    /// Names the side's present prompt. It changes when the side acts and at any undo, but
    /// not when another side answers a prompt held at the same time.
    pub fn prompt_id(&self, side: SideId) -> usize {
        let ends_prompt = |step: &Step| match step.deed {
            Deed::Act { side: actor, .. } => actor == side,
            Deed::Announce => false,
            _ => true,
        };
        self.record.steps.iter().rposition(ends_prompt).unwrap_or_default()
    }

    /// Whether the side's answer to that prompt was the action with this id.
    pub fn has_played(&self, side: SideId, prompt: usize, id: &str) -> bool {
        let answer = self.record.steps.iter().skip(prompt.saturating_add(1)).find_map(|step| {
            match &step.deed {
                Deed::Act { side: actor, id, .. } if *actor == side => Some(id),
                _ => None,
            }
        });
        answer.is_some_and(|played| played.as_deref() == Some(id))
    }

    pub fn propose(
        &self,
        side: SideId,
        id: Option<String>,
        decision: &Decision,
    ) -> Result<Pending, Refusal> {
        let action = self.battle.write(decision).into();
        let deed = Deed::Act { side, id, action, then: Vec::new(), star: None };
        self.try_out(deed, |battle, dice, scene| battle.play(side, decision, dice, Some(scene)))
    }

    pub fn propose_concession(&self, side: SideId) -> Result<Pending, Refusal> {
        if self.battle.outcome().is_some() {
            return Err(Refusal::game_over());
        }
        self.try_out(Deed::Concede { side }, |battle, dice, scene| {
            Ok(battle.concede(side, dice, scene))
        })
    }

    /// `pending` must have been proposed since the last commit.
    pub fn commit(&mut self, pending: Pending) {
        self.told += pending.step.events.len();
        self.record.steps.push(pending.step);
        (self.record.latest, self.battle, self.scene) =
            (Some(pending.latest), pending.battle, pending.scene);
    }

    /// Saves memory in a game that stays open. The last step is left, since it is about to be sent out.
    pub fn compress_the_past(&mut self) {
        for step in self.record.steps.iter_mut().rev().skip(1) {
            step.events.compress();
            step.snapshot.iter_mut().for_each(Compressible::compress);
        }
    }

    /// Proposes and commits at once, for a game that is not being stored.
    pub fn play(&mut self, side: SideId, decision: &Decision) -> Result<(), Refusal> {
        self.propose(side, None, decision).map(|pending| self.commit(pending))
    }

    fn try_out(
        &self,
        mut deed: Deed,
        play: impl FnOnce(&mut dyn Battle, &mut dyn Chance, &mut Scene) -> Result<Played, Refusal>,
    ) -> Result<Pending, Refusal> {
        let (mut battle, mut scene) = (self.battle.fork(), self.scene.clone());
        let mut dice = Noted::new(Seeded::new(self.record.seed, self.record.steps.len()));
        let Played { events, revealed, then } = play(&mut *battle, &mut dice, &mut scene)?;
        if let Deed::Act { then: kept, .. } = &mut deed {
            *kept = then.into_iter().map(Into::into).collect();
        }
        // An undo plays only actions again, so any other deed needs a snapshot.
        let is_landmark =
            scene.clock.turn != self.scene.clock.turn || !matches!(deed, Deed::Act { .. });
        let snapshot = is_landmark.then(|| battle.snapshot().into());
        let step = Step { deed, dice: dice.faces, revealed, events: events.into(), snapshot };
        Ok(Pending::new(step, battle, scene))
    }
}

pub(super) fn scene_after(setup: &Setup, steps: &[Step]) -> Scene {
    let mut scene = setup.empty_scene();
    steps.iter().flat_map(|step| &step.events).for_each(|event| scene.apply(event));
    scene
}

/// A battle's last event announces its outcome.
pub(super) fn verdict(outcome: Option<Outcome>, last: Option<&Event>) -> Option<Verdict> {
    let (outcome, last) = outcome.zip(last)?;
    Some(Verdict {
        winners: outcome.winners.iter().collect(),
        text: last.text.clone(),
        rule: last.rule.clone().unwrap_or_default(),
        by_turn_limit: outcome.by_turn_limit,
        turns: outcome.turns,
    })
}
