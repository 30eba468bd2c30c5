//! Ending early without leaving a half-written file behind.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

/// What a shell reports for a command ended by Ctrl-C.
pub const INTERRUPTED: i32 = 130;

static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub fn remove_if_abandoned(draft: PathBuf) {
    DRAFTS.lock().expect("no holder panics").push(draft);
    // This fails only if the command has a handler already, which then ends it in good order.
    let _ = ctrlc::set_handler(|| abandon(INTERRUPTED));
}

/// From now on Ctrl-C only sets this flag, so that the caller can clean up first.
pub fn catch_interrupt() -> &'static AtomicBool {
    static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
    let _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed));
    &IS_INTERRUPTED
}

pub fn abandon(code: i32) -> ! {
    // It does not wait for the lock, since memory may have run out while this thread held it.
    for draft in DRAFTS.try_lock().iter().flat_map(|drafts| drafts.iter()) {
        let _ = std::fs::remove_file(draft);
    }
    std::process::exit(code)
}
