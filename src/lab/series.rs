//! A numbered series of battles, played on every thread and handed over in order.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use parking_lot::Mutex;
use rayon::prelude::*;

use super::fought::Fought;
use crate::bots::Bot;
use crate::chance::{Seeded, battle_seed};
use crate::rules::{Refusal, Setup};

/// The most battles that are held in memory at once.
const BATCH: usize = 1_024;

#[derive(Clone)]
pub struct Series {
    pub setup: Setup,
    /// One for each side.
    pub bots: Vec<Bot>,
    pub seed: u64,
}

/// The seed that `tinwar battle` needs in order to play a series' battle again. It has at most
/// fifteen digits, which is as many as a spreadsheet keeps.
pub fn seed_of(series: u64, number: usize) -> u64 {
    battle_seed(series, number) >> 16
}

impl Series {
    pub(super) fn with(&self, setup: Setup) -> Self {
        Self { setup, ..self.clone() }
    }

    pub(super) fn play(
        &self,
        numbers: Range<usize>,
        progress: &Progress,
        each: impl FnMut(Fought),
    ) -> Result<(), Refusal> {
        in_order(numbers, progress, |number| self.fight(number, progress), each)
    }

    /// The battle that `bots::play_out` would play, with nothing recorded or put into words.
    /// There is none if the work is stopped before it ends.
    pub(super) fn fight(
        &self,
        number: usize,
        progress: &Progress,
    ) -> Result<Option<Fought>, Refusal> {
        let seed = seed_of(self.seed, number);
        let mut battle = self.setup.start_unwatched(seed);
        let (mut step, mut first_mover) = (0, None);
        while let Some(side) = battle.waiting().first() {
            if progress.is_stopped() {
                return Ok(None);
            }
            first_mover = first_mover.or_else(|| battle.first_mover());
            step += 1;
            let decision = self.bots[side.index()].decide(&*battle, side, seed, step);
            battle.play(side, &decision, &mut Seeded::new(seed, step), None)?;
        }
        progress.count_one();
        Ok(Some(Fought::of(&self.setup.field, &*battle, seed, step, first_mover)))
    }
}

/// Works on rayon's current pool. After a stop, `each` has had an unbroken run from the first
/// number, so that short battles are not favoured over the long ones that were cut off.
pub(super) fn in_order<T: Send>(
    numbers: Range<usize>,
    progress: &Progress,
    work: impl Fn(usize) -> Result<Option<T>, Refusal> + Sync,
    mut each: impl FnMut(T),
) -> Result<(), Refusal> {
    for first in numbers.clone().step_by(BATCH) {
        // A bridge deals the numbers out one at a time, so every thread works near the front.
        let mut batch: Vec<_> = (first..numbers.end.min(first + BATCH))
            .take_while(|_| !progress.is_stopped())
            .par_bridge()
            .map(|number| (number, work(number)))
            .collect();
        batch.sort_unstable_by_key(|&(number, _)| number);
        for (_, done) in batch {
            let Some(done) = done? else { return Ok(()) };
            each(done);
        }
        if progress.is_stopped() {
            break;
        }
    }
    Ok(())
}

/// How far some work has got, for another thread to show, and the way to stop it.
#[derive(Default)]
pub struct Progress {
    /// What is being done, and the battles that it may take.
    stage: Mutex<(String, usize)>,
    played: AtomicUsize,
    stopped: Arc<AtomicBool>,
    watcher: Option<Watcher>,
}

type Watcher = Box<dyn Fn(&Progress) + Send + Sync>;

impl Progress {
    pub fn stopped_by(stopped: Arc<AtomicBool>) -> Self {
        Self { stopped, ..Self::default() }
    }

    /// Where there is no other thread: the work calls `watcher` whenever it asks if it is to stop.
    #[cfg(any(test, not(host)))]
    pub fn watched_by(watcher: impl Fn(&Self) + Send + Sync + 'static) -> Self {
        Self { watcher: Some(Box::new(watcher)), ..Self::default() }
    }

    /// Takes on what `now` gave for work that is done elsewhere.
    #[cfg(any(test, not(host)))]
    pub fn copy(&self, (doing, played, planned): (String, usize, usize)) {
        self.begin(doing, planned);
        self.played.store(played, Relaxed);
    }

    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.watcher.as_ref().inspect(|watcher| watcher(self));
        self.stopped.load(Relaxed)
    }

    /// What is being done, with the battles played and planned for it.
    pub fn now(&self) -> (String, usize, usize) {
        let stage = self.stage.lock();
        (stage.0.clone(), self.played.load(Relaxed), stage.1)
    }

    pub(super) fn count_one(&self) {
        self.played.fetch_add(1, Relaxed);
    }

    pub(super) fn begin(&self, doing: impl Into<String>, planned: usize) {
        let mut stage = self.stage.lock();
        *stage = (doing.into(), planned);
        self.played.store(0, Relaxed);
    }
}
