//! Words for the commands that a report suggests.

/// `word` as one argument in a POSIX shell, or on Windows in PowerShell.
pub fn quoted(word: &str) -> String {
    let signs = if cfg!(windows) { r"-_./:\" } else { "-_./:+=," };
    if !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || signs.contains(it)) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
}
