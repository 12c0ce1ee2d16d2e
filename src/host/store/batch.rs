//! Stores the steps of many games with one wait for the disk.
//!
//! Whoever finds nobody writing writes all the steps that are waiting, his own among them. So a
//! lone game waits for nothing, and the slower the disk, the larger the batches.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex, MutexGuard};
use rusqlite::{Connection, params};

use super::Database;
use super::database::{Result, text};
use super::games::add_step;
use crate::rules::Pending;

/// In a crowd, batches begin at least this far apart. A quick disk would otherwise be given each
/// step alone, which costs far more of the processor's time.
const SPACING: Duration = Duration::from_millis(4);

#[derive(Default)]
pub struct Batches {
    queue: Mutex<Queue>,
    written: Condvar,
}

#[derive(Default)]
struct Queue {
    waiting: Vec<Arc<Entry>>,
    is_being_written: bool,
    /// When the last batch was taken, if it had more than one step.
    crowded_at: Option<Instant>,
}

/// A step and the state after it, ready to be written.
struct Entry {
    game: String,
    number: usize,
    step: String,
    latest: String,
    turn: u32,
    result: Option<String>,
    outcome: Mutex<Option<Result<()>>>,
}

impl Database {
    pub(super) fn append_in_batch(&self, id: &str, number: usize, pending: &Pending) -> Result<()> {
        let entry = Arc::new(Entry {
            game: id.into(),
            number,
            step: text(&pending.step),
            latest: text(&pending.latest),
            turn: pending.scene.clock.turn,
            result: pending.verdict().map(|verdict| verdict.text),
            outcome: Mutex::default(),
        });
        let Batches { queue, written } = &self.1;
        let mut queue = queue.lock();
        queue.waiting.push(Arc::clone(&entry));
        loop {
            if let Some(outcome) = entry.outcome.lock().take() {
                return outcome;
            }
            if queue.is_being_written {
                written.wait(&mut queue);
                continue;
            }
            queue.is_being_written = true;
            if let Some(wait) = queue.crowded_at.and_then(|at| SPACING.checked_sub(at.elapsed())) {
                MutexGuard::unlocked(&mut queue, || std::thread::sleep(wait));
            }
            let batch = std::mem::take(&mut queue.waiting);
            queue.crowded_at = (batch.len() > 1).then(Instant::now);
            MutexGuard::unlocked(&mut queue, || settle(&mut self.0.lock(), &batch));
            queue.is_being_written = false;
            written.notify_all();
        }
    }
}

/// If a batch fails, each step is tried alone, so that one game's fault is no other's.
fn settle(connection: &mut Connection, batch: &[Arc<Entry>]) {
    let is_stored = batch.len() > 1 && write(connection, batch).is_ok();
    for entry in batch {
        let outcome =
            if is_stored { Ok(()) } else { write(connection, std::slice::from_ref(entry)) };
        *entry.outcome.lock() = Some(outcome);
    }
}

fn write(connection: &mut Connection, batch: &[Arc<Entry>]) -> Result<()> {
    let writing = connection.transaction()?;
    for entry in batch {
        add_step(&writing, &entry.game, entry.number, &entry.step)?;
        let update = "UPDATE games SET latest = ?, turn = ?, result = ?, updated = unixepoch('subsec') WHERE id = ?";
        let values = params![entry.latest, entry.turn, entry.result, entry.game];
        writing.prepare_cached(update)?.execute(values)?;
    }
    Ok(writing.commit()?)
}
