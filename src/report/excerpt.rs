//! The lines of a source around a place.

use itertools::Itertools;

use crate::view::plain;

/// The line `number` and its neighbours that are not blank, less the indent that they share.
/// Each comes after its number, counted from 1, and is safe to print.
pub fn around(source: &str, number: usize) -> Vec<(usize, String)> {
    let near = (1..).zip(source.lines()).take(number + 1).skip(number.saturating_sub(2));
    let shown = near.filter(|(other, code)| *other == number || !code.trim().is_empty());
    let code = textwrap::dedent(&shown.clone().map(|(_, code)| plain(code.trim_end())).join("\n"));
    shown.zip(code.split('\n')).map(|((number, _), code)| (number, code.to_owned())).collect()
}

#[cfg(test)]
mod tests {
    fn around(source: &str, number: usize) -> Vec<String> {
        let lines = super::around(source, number);
        lines.iter().map(|(number, code)| format!("{number} {code}")).collect()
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
