//! What a compiler said.

use dolligi_engine::locale::phrase;
use dolligi_judge::facts::Report;
use dolligi_judge::output::stack_trace::StackTrace;
use itertools::Itertools;

use super::text::{WIDTH, clip};
use crate::view::DIM;

/// The first `most` lines.
pub fn start_of(message: &str, most: usize) -> String {
    let lines = message.trim_end().lines();
    let shown = lines.clone().take(most).map(|it| clip(it, WIDTH * 2)).join("\n");
    match lines.count().saturating_sub(most) {
        0 => shown,
        more => format!(
            "{shown}\n{DIM}{}{DIM:#}",
            phrase!("... and {more} more lines", "... 외 {more}줄")
        ),
    }
}

/// The first error's line in the source, if that is told, and its words.
pub fn first(report: &Report) -> Option<(Option<usize>, String)> {
    let message = report.compiler_message.as_deref()?;
    let lines = message.lines().collect_vec();
    let index = lines
        .iter()
        .position(|line| line.contains("rror:") || line.starts_with("error["))
        .unwrap_or(0);
    let words = lines.get(index)?.split_once("rror: ").map_or(lines[index], |(_, words)| words);
    // Rust gives the place after the words, and Python and Node before them.
    let near = lines.iter().skip(index).take(2).chain(lines[..index].iter().rev());
    let name = &report.plan.source()?.name;
    Some((near.filter_map(|line| StackTrace::line_in(line, name)).next(), words.to_owned()))
}
