//! Counts the work that is done, and ends a run that hangs.
//!
//! libFuzzer goes by the clock, which says little on a busy machine. This goes by CPU time.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, SystemTime};
use std::{fs, process, thread};

use cpu_time::ProcessTime;
use serde_json::json;

const LONGEST_FOR_A_FILE: Duration = Duration::from_secs(20);

static FILES: AtomicU64 = AtomicU64::new(0);
static ACCEPTED: AtomicU64 = AtomicU64::new(0);

pub fn count(is_accepted: bool) {
    FILES.fetch_add(1, Relaxed);
    ACCEPTED.fetch_add(is_accepted.into(), Relaxed);
}

/// Keeps this run's totals up to date, in a file of its own in `runs`.
pub fn start() {
    let path = format!("runs/{}.json", SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis());
    thread::spawn(move || {
        let (mut seen, mut since) = (0, ProcessTime::now());
        loop {
            thread::sleep(Duration::from_secs(1));
            let (files, now) = (FILES.load(Relaxed), ProcessTime::now());
            let seconds = now.as_duration().as_secs_f64();
            let totals =
                json!({"seconds": seconds, "files": files, "accepted": ACCEPTED.load(Relaxed)});
            fs::write("totals.new", totals.to_string()).unwrap();
            fs::rename("totals.new", &path).unwrap();
            if files != seen {
                (seen, since) = (files, now);
            } else if now.duration_since(since) > LONGEST_FOR_A_FILE {
                eprintln!("One file has taken {LONGEST_FOR_A_FILE:?}.");
                // libFuzzer then keeps the file.
                process::abort();
            }
        }
    });
}
