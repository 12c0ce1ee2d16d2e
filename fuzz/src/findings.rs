//! Keeps the shortest file for each place that panics, in `faults`, and lets the search go on.

use std::cell::RefCell;
use std::fs;
use std::panic::{catch_unwind, set_hook};

thread_local! {
    /// A name for the place of the latest panic, and its message.
    static PANIC: RefCell<(String, String)> = RefCell::default();
}

/// Replaces libFuzzer's hook, which would end the run.
pub fn listen() {
    set_hook(Box::new(|panic| {
        let place = panic.location().map(|it| (it.file(), it.line())).unwrap_or_default();
        let file = place.0.rsplit("src/").next().unwrap_or_default().replace('/', "-");
        eprintln!("{panic}");
        PANIC.set((format!("faults/{file}-{}", place.1), panic.to_string()));
    }));
}

/// Gives `None` if it panics.
pub fn catching(bytes: &[u8], read: fn(&[u8]) -> bool) -> Option<bool> {
    let outcome = catch_unwind(|| read(bytes)).ok();
    if outcome.is_none() {
        let (path, message) = PANIC.take();
        if !fs::metadata(&path).is_ok_and(|kept| kept.len() <= bytes.len() as u64) {
            fs::write(&path, bytes).unwrap();
            fs::write(format!("{path}.txt"), message).unwrap();
        }
    }
    outcome
}
