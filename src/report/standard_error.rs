//! The end of what a failing program wrote to standard error.

use dolligi_engine::locale::{Phrase, phrase};
use itertools::Itertools;

use super::text::{clip, titled};
use crate::view::WIDTH;
use dolligi_judge::facts::{Example, Failure};

/// How each runtime begins its account of a crash.
const STACK_TRACE_OPENINGS: [&str; 4] = [
    "Traceback (most recent call last):",
    "Exception in thread \"",
    "terminate called ",
    "thread 'main' ",
];

/// Empty if it wrote nothing of its own.
pub fn end_of(failure: &Failure, most_lines: usize) -> String {
    let lines = own_text(failure).trim_end().lines().collect_vec();
    let shown = &lines[lines.len().saturating_sub(most_lines)..];
    let title = title(&failure.example);
    let title = match shown.len() {
        0 => return String::new(),
        count if count == lines.len() => title,
        count => phrase!("{title} (last {count} lines)", "{title} (마지막 {count}줄)"),
    };
    titled(title, &shown.iter().map(|line| clip(line, WIDTH)).join("\n"))
}

/// A driver sends all that a function prints to standard error.
pub fn title(example: &Example) -> Phrase {
    match example.is_of_function() {
        true => phrase!("Prints and standard error", "출력한 내용과 표준 오류"),
        false => phrase!("Standard error", "표준 오류"),
    }
}

/// What came before the stack trace. The heading gives that, and here it would push out the prints.
pub fn own_text(failure: &Failure) -> &str {
    let errors = failure.errors.as_str();
    let Some(trace) = &failure.trace else { return errors };
    if errors.trim() == trace.message {
        return "";
    }
    let start = STACK_TRACE_OPENINGS.iter().filter_map(|opening| errors.find(opening)).min();
    &errors[..start.unwrap_or(errors.len())]
}
