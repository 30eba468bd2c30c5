//! Styled text on standard output, and the few ways to lay it out. Hangul is two cells wide.

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use dolligi_engine::error::Result;
use itertools::Itertools;
use textwrap::core::display_width;

use super::console::drawable;
use super::plain::plain;

pub const STRONG: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();

/// The width of the terminal that text is laid out for.
pub const WIDTH: usize = 80;

/// Styles are dropped unless the output is a terminal that wants them.
pub fn print(text: impl Display) -> Result<()> {
    Ok(anstream::stdout().write_all(drawable(&text.to_string()).as_bytes())?)
}

/// Prints on standard error. If nobody reads that, the result and the exit code stay the same.
pub fn print_notice(text: impl Display) {
    let _ = anstream::stderr().write_all(drawable(&text.to_string()).as_bytes());
}

/// Anyone's prose, safe to print. Each line comes after `indent` spaces and ends in a line feed.
pub fn wrapped(text: impl Display, indent: usize) -> String {
    let margin = " ".repeat(indent);
    let options = textwrap::Options::new(WIDTH).initial_indent(&margin).subsequent_indent(&margin);
    let options = options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation);
    // A piece of `code` stays on one line.
    let text = plain(&text.to_string());
    let mut pieces = text.split('`').enumerate().map(|(index, piece)| match index % 2 {
        0 => piece.to_owned(),
        _ => piece.replace(' ', "\u{a0}"),
    });
    textwrap::fill(&pieces.join("`"), options).replace('\u{a0}', " ") + "\n"
}

/// `text` and enough spaces to fill `width` cells. Styles take none.
pub fn padded(text: impl Display, width: usize) -> String {
    let text = text.to_string();
    let spaces = width.saturating_sub(display_width(&text));
    text + &" ".repeat(spaces)
}

/// Blocks of lines as columns, after `indent` spaces.
pub fn side_by_side(blocks: &[String], indent: usize) -> String {
    let widths = blocks.iter().map(|block| block_width(block)).collect_vec();
    let blocks = blocks.iter().map(|block| block.lines().collect_vec()).collect_vec();
    let line = |index: usize| {
        let cells = blocks.iter().zip(&widths);
        let line = cells
            .map(|(lines, &width)| padded(lines.get(index).unwrap_or(&""), width))
            .join("    ");
        format!("{:indent$}{}\n", "", line.trim_end())
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

/// The blocks indented and side by side, or one under another if that would be too wide.
pub fn arranged(blocks: &[String]) -> String {
    let beside = side_by_side(blocks, 2);
    let stacked = || blocks.chunks(1).map(|block| side_by_side(block, 2)).join("\n");
    if block_width(&beside) <= WIDTH { beside } else { stacked() }
}

/// As [`arranged`], but `None` if the terminal would wrap a line, which spoils a board.
pub fn arranged_boards(boards: &[String]) -> Option<String> {
    Some(arranged(boards).trim_end().to_owned()).filter(|text| block_width(text) <= WIDTH)
}

/// The width of the longest line.
pub fn block_width(block: &str) -> usize {
    block.lines().map(display_width).max().unwrap_or(0)
}

/// The texts that are not blank, with an empty line between them.
pub fn paragraphs(texts: impl IntoIterator<Item = String>) -> String {
    texts.into_iter().filter(|text| !text.trim().is_empty()).join("\n")
}

/// A blank `body` gets no heading.
pub fn headed(heading: impl Display, body: String) -> String {
    if body.trim().is_empty() { body } else { format!("{STRONG}{heading}{STRONG:#}\n{body}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_beside_korean_and_styled_text() {
        let blocks = [format!("입력\n{BAD}1{BAD:#}"), "a\nb\nc".to_owned()];
        let text = anstream::adapter::strip_str(&side_by_side(&blocks, 1)).to_string();
        assert_eq!(text, " 입력    a\n 1       b\n         c\n");
    }
}
