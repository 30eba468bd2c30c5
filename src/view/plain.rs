//! File names and program output may hold anything, and must stay text on a terminal.

/// `text` with each character that a terminal would obey written out as its code. Line feeds stay.
pub fn plain(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match character {
            '\n' => safe.push('\n'),
            '\t' => safe.push_str("    "),
            _ if character.is_control() || reorders => safe.extend(character.escape_default()),
            _ => safe.push(character),
        }
    }
    safe
}

#[cfg(test)]
mod tests {
    #[test]
    fn escape_codes_are_shown_and_not_obeyed() {
        let text = "가\u{1b}[2J\r\n\ra\u{9b}\u{202e}";
        assert_eq!(super::plain(text), "가\\u{1b}[2J\n\\ra\\u{9b}\\u{202e}");
    }
}
