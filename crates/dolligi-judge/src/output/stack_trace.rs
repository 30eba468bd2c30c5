//! Reads what a dying program wrote to standard error, in any language or from a sanitizer.

use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use super::any_runtimes;
use crate::source::Source;

const MOST_FRAMES: usize = 3;

/// Each runtime's line for what went wrong. The first group that matched is kept.
static HEADLINE: LazyLock<Regex> = LazyLock::new(|| any_runtimes(|errors| errors.headlines));

#[derive(Clone, Debug)]
pub struct StackTrace {
    /// Such as `ZeroDivisionError: division by zero`. Failing that, the last line written.
    pub message: String,
    /// The learner's own lines, innermost first.
    pub frames: Vec<Frame>,
}

#[derive(Clone, Debug, serde::Serialize)]
pub struct Frame {
    pub file: String,
    pub line: usize,
    pub code: String,
}

impl StackTrace {
    /// The first line of `file` that `text` points at.
    pub fn line_in(text: &str, file: &str) -> Option<usize> {
        line_numbers(text, file).first().copied()
    }

    pub fn read(errors: &str, source: Option<&Source>) -> Self {
        // Of chained Python exceptions, the last is the one that ended the program.
        let python = errors.rsplit_once("Traceback (most recent call last):").map(|split| split.1);
        let errors = python.unwrap_or(errors);
        let headline =
            HEADLINE.captures(errors).and_then(|all| all.iter().skip(1).flatten().next());
        let last_line = || errors.trim_end().lines().next_back().unwrap_or_default();
        let message = headline.map_or_else(last_line, |found| found.as_str()).trim();
        let Some(source) = source else {
            return Self { message: message.to_owned(), frames: Vec::new() };
        };
        let mut lines = line_numbers(errors, &source.copy_name);
        if python.is_some() {
            lines.reverse();
        }
        let frame = |line: usize| {
            let code = source.text.lines().nth(line.checked_sub(1)?)?.trim().to_owned();
            Some(Frame { file: source.name.clone(), line, code })
        };
        let frames = lines.into_iter().unique().filter_map(frame).take(MOST_FRAMES).collect();
        Self { message: source.reword(message), frames }
    }
}

/// Whether standard error holds a runtime's report of an error.
pub fn is_in(errors: &str) -> bool {
    HEADLINE.is_match(errors)
}

/// From the first paragraph that has any: a sanitizer goes on to where memory was allocated.
fn line_numbers(errors: &str, file: &str) -> Vec<usize> {
    let place = format!(r#"{}(?::|", line )(\d+)"#, regex_lite::escape(file));
    let place = Regex::new(&place).expect("it is valid");
    let paragraph = errors.split("\n\n").find(|paragraph| place.is_match(paragraph));
    let places = place.captures_iter(paragraph.unwrap_or_default());
    places.filter_map(|found| found[1].parse().ok()).collect()
}
