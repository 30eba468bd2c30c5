//! The lines of a source around a place.

use itertools::Itertools;

use crate::view::plain;

pub struct NumberedLine {
    /// Counted from 1.
    pub number: usize,
    /// Safe to print.
    pub code: String,
}

/// The line `number` and its neighbours that are not blank, less the indent that they share.
pub fn around(source: &str, number: usize) -> Vec<NumberedLine> {
    let near = (1..).zip(source.lines()).take(number + 1).skip(number.saturating_sub(2));
    let shown = near.filter(|(other, code)| *other == number || !code.trim().is_empty());
    let code = textwrap::dedent(&shown.clone().map(|(_, code)| plain(code.trim_end())).join("\n"));
    let lines = shown.zip(code.split('\n'));
    lines.map(|((number, _), code)| NumberedLine { number, code: code.to_owned() }).collect()
}

#[cfg(test)]
mod tests {
    fn around(source: &str, number: usize) -> Vec<String> {
        let lines = super::around(source, number);
        lines.iter().map(|line| format!("{} {}", line.number, line.code)).collect()
    }

    #[test]
    fn an_excerpt_keeps_relative_indents_and_stays_inside_the_file() {
        let source = "a\r\n\tb\r\n\t\tc\r\n\r\n\u{1b}";
        assert_eq!(around(source, 1), ["1 a", "2     b"]);
        assert_eq!(around(source, 3), ["2 b", "3     c"]);
        assert_eq!(around(source, 5), ["5 \\u{1b}"]);
        assert!(around(source, 9).is_empty());
    }
}
