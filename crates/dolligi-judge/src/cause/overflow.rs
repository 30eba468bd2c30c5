//! Whether a native program ran out of stack.

use dolligi_engine::error::Result;

use crate::execution::{Cap, Caps, CrashKind, MEGABYTE, Termination, stack_on_macos};
use crate::host::Worker;

/// On Unix a native program's overflow is a bad access like any other, so it takes more evidence.
pub fn overflowed_natively(
    worker: &mut dyn Worker,
    input: &str,
    caps: Caps,
    termination: Termination,
) -> Result<bool> {
    if termination.exit.is(CrashKind::StackOverflow) {
        return Ok(true);
    }
    let is_bad_access = termination.exit.is(CrashKind::BadAccess);
    if cfg!(target_os = "macos") {
        return Ok(is_bad_access && has_filled_stack(termination.usage.memory, caps));
    }
    let went_deep = |run: Termination| run.usage.stack > caps.stack.min(caps.memory) / 2;
    if went_deep(termination) {
        return Ok(is_bad_access || termination.exceeded == Some(Cap::Memory));
    }
    if is_bad_access && caps.stack < caps.memory && cfg!(target_os = "linux") {
        // A small stack fills before it can be seen to, so try the case with a large one.
        let roomy = worker.execute(input, Caps { stack: caps.memory, ..caps })?.termination;
        return Ok(went_deep(roomy) || !roomy.exit.is(CrashKind::BadAccess));
    }
    Ok(false)
}

/// Whether the memory in use is a full stack on macOS and little else.
fn has_filled_stack(used: u64, caps: Caps) -> bool {
    /// What a program uses besides. A stack must be well over this to be told from it.
    const OTHER_MEMORY: u64 = 16 * MEGABYTE;
    let stack = stack_on_macos(caps.stack, caps.memory);
    stack > 4 * OTHER_MEMORY && used.abs_diff(stack) < OTHER_MEMORY
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_macos_only_a_large_stack_is_known_by_the_memory_in_use() {
        let is_full = |used: u64, stack: u64| {
            let caps = Caps { memory: 512 * MEGABYTE, stack: stack * MEGABYTE, ..Caps::OF_TOOLS };
            has_filled_stack(used * MEGABYTE, caps)
        };
        assert!(is_full(450, 512));
        assert!(!is_full(3, 512) && !is_full(500, 512) && !is_full(2, 1));
    }
}
