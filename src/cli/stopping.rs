//! Ctrl+C and its kin, for commands that have something to finish before they end.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// The exit code of a program that Ctrl+C has stopped.
pub const INTERRUPTED: u8 = 130;

static ASKED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on a signal to stop only raises the flag that this gives. A second Ctrl+C ends the program.
pub fn defer() -> io::Result<Arc<AtomicBool>> {
    static IS_DEFERRED: AtomicBool = AtomicBool::new(false);
    if !IS_DEFERRED.swap(true, Ordering::Relaxed) {
        flag::register_conditional_shutdown(SIGINT, INTERRUPTED.into(), ASKED.clone())?;
        flag::register(SIGINT, ASKED.clone())?;
        flag::register(SIGTERM, ASKED.clone())?;
        // The terminal's window is closing. Under `nohup` there is no terminal, and Tinwar goes on.
        if io::stdout().is_terminal() {
            #[cfg(unix)]
            flag::register(signal_hook::consts::SIGHUP, ASKED.clone())?;
        }
    }
    Ok(ASKED.clone())
}

pub fn was_asked() -> bool {
    ASKED.load(Ordering::Relaxed)
}
