//! The few shapes of text that reports are made of.

use dolligi_engine::locale::Phrase;
use itertools::Itertools;

use crate::view::{STRONG, WIDTH, plain, wrapped};

/// The most lines shown of an input.
const MOST_LINES: usize = 16;

pub fn prose(text: impl std::fmt::Display, indent: usize) -> String {
    wrapped(text, indent).trim_end().to_owned()
}

/// One line of anyone's text, safe to print and at most `width` cells wide.
pub fn clip(text: &str, width: usize) -> String {
    dolligi_engine::text::clip(&plain(&text.replace(['\t', '\n'], " ")), width)
}

/// As [`clip`], but it keeps the part in which `text` differs from `other`.
pub fn clip_beside(text: &str, other: &str, width: usize) -> String {
    let [text, other] = [text, other].map(|text| plain(&text.replace('\t', " ")));
    dolligi_judge::output::compare::clip_beside(&text, &other, width)
}

pub fn on_one_line(input: &str, width: usize) -> String {
    clip(&input.lines().take(width).join(" / "), width)
}

pub fn titled(title: Phrase, body: &str) -> String {
    format!("{STRONG}{title}{STRONG:#}\n{}", body.trim_end())
}

pub fn fits_on_screen(numbers: &str) -> bool {
    // A function's arguments are one line, which is left for the terminal to wrap.
    let widest = if numbers.contains('[') { WIDTH * MOST_LINES / 2 } else { WIDTH };
    numbers.lines().count() <= MOST_LINES && numbers.lines().all(|line| line.len() <= widest)
}

pub fn first_lines(text: &str, count: usize, width: usize) -> String {
    text.lines().take(count).map(|line| clip(line, width)).join("\n")
}
