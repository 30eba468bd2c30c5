//! What a compiler said.

use dolligi_engine::locale::phrase;
use dolligi_judge::facts::Report;
use dolligi_judge::output::stack_trace::StackTrace;
use itertools::Itertools;

use super::text::first_lines;
use crate::view::{DIM, WIDTH};

/// The first `most` lines.
pub fn start_of(message: &str, most: usize) -> String {
    let shown = first_lines(message.trim_end(), most, WIDTH * 2);
    let more = message.trim_end().lines().count().saturating_sub(most);
    let rest = phrase!("... and {more} more lines", "... 외 {more}줄");
    if more == 0 { shown } else { format!("{shown}\n{DIM}{rest}{DIM:#}") }
}

/// The first error's line in the source, if that is told, and its words.
pub fn first(report: &Report) -> Option<(Option<usize>, String)> {
    let message = report.compiler_message.as_deref()?;
    let lines = message.lines().collect_vec();
    let is_error = |line: &&str| line.contains("rror:") || line.starts_with("error[");
    let index = lines.iter().position(is_error).unwrap_or(0);
    let words = lines.get(index)?.split_once("rror: ").map_or(lines[index], |(_, words)| words);
    // Rust gives the place after the words, and Python and Node before them.
    let near = lines.iter().skip(index).take(2).chain(lines[..index].iter().rev());
    let name = &report.plan.source()?.name;
    Some((near.filter_map(|line| StackTrace::line_in(line, name)).next(), words.to_owned()))
}
