//! The commands that end a report. Each stands on a line of its own, ready to paste.

use dolligi_engine::locale::{Phrase, phrase};

use crate::view::{DIM, plain};

pub struct NextStep {
    pub purpose: Phrase,
    pub command: String,
}

/// It starts with a blank line, unless there are no steps.
pub fn next_steps(steps: &[NextStep]) -> String {
    let mut text = String::new();
    for NextStep { purpose, command } in steps {
        text += &format!("\n{DIM}{purpose}:{DIM:#}\n  {}", plain(command));
    }
    if text.is_empty() { text } else { text + "\n" }
}

/// The first of the `steps`, and the way to the rest.
pub fn first_step(steps: &[NextStep]) -> String {
    let Some(NextStep { purpose, command }) = steps.first() else { return String::new() };
    let purpose = phrase!("{purpose} (--verbose tells more)", "{purpose} (더 자세히: --verbose)");
    next_steps(&[NextStep { purpose, command: command.clone() }])
}
