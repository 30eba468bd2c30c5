//! The lines of a source around a place.

use crate::view::plain;

#[derive(serde::Serialize, serde::Deserialize)]
pub struct NumberedLine {
    /// Counted from 1.
    pub number: usize,
    /// Safe to print.
    pub code: String,
}

/// The line `number` and its neighbours that are not blank, less the indent that they share.
pub fn around(source: &str, number: usize) -> Vec<NumberedLine> {
    let near = (1..).zip(source.lines()).take(number + 1).skip(number.saturating_sub(2));
    let mut lines: Vec<NumberedLine> = near
        .filter(|(other, code)| *other == number || !code.trim().is_empty())
        .map(|(number, code)| NumberedLine { number, code: plain(code.trim_end()) })
        .collect();
    let indents = lines.iter().filter_map(|line| line.code.find(|it| it != ' '));
    let shared = indents.min().unwrap_or(0);
    for line in &mut lines {
        line.code.drain(..shared.min(line.code.len()));
    }
    lines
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
