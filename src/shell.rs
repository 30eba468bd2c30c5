//! Words for the commands that a report suggests.

/// `word` as one argument in this system's shells.
pub fn quoted(word: &str) -> String {
    if cfg!(windows) { quoted_for_windows(word) } else { quoted_for_posix(word) }
}

fn quoted_for_posix(word: &str) -> String {
    match is_plain(word, "-_./:+=,") {
        true => word.to_owned(),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

/// Double quotes work in both cmd.exe and PowerShell.
fn quoted_for_windows(word: &str) -> String {
    if is_plain(word, r"-_./:\") {
        return word.to_owned();
    }
    if word.contains(['$', '`', '%', '"', '“', '”', '„']) {
        // No quotes keep these as text in both, so PowerShell's are used. It takes curly ones too.
        let doubled = |text: String, quote: char| text.replace(quote, &format!("{quote}{quote}"));
        return format!("'{}'", "'‘’‚‛".chars().fold(word.to_owned(), doubled));
    }
    // A backslash before the closing quote would escape it.
    let backslashes = &word[word.trim_end_matches('\\').len()..];
    format!("\"{word}{backslashes}\"")
}

fn is_plain(word: &str, signs: &str) -> bool {
    !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || signs.contains(it))
}

#[cfg(test)]
mod tests {
    use super::quoted_for_windows;

    #[test]
    fn windows_gets_double_quotes_unless_they_would_run_something() {
        for (word, quoted) in [
            (r"풀이\a.py", r"풀이\a.py"),
            ("Kim's 풀이 (1).py", r#""Kim's 풀이 (1).py""#),
            (r"my tests\", r#""my tests\\""#),
            ("$(calc)'.py", "'$(calc)''.py'"),
        ] {
            assert_eq!(quoted_for_windows(word), quoted);
        }
    }
}
