//! The old Korean console of Windows draws many signs two cells wide, which breaks up a board.

use std::borrow::Cow;
use std::io::{self, IsTerminal};
use std::sync::LazyLock;

/// Each sign of the first string stands for the one in the same place of the second.
const WIDE_SIGNS: &str = "─━│┼═║→←↑↓×·…▲▼▶●■";
const NARROW_SIGNS: &str = "-=|+=H><^vx.~^v>o#";

static IS_OLD_CONSOLE: LazyLock<bool> = LazyLock::new(|| {
    // Windows Terminal and the terminals of editors announce themselves.
    let is_newer = ["WT_SESSION", "TERM_PROGRAM", "TERMINAL_EMULATOR"].map(std::env::var_os);
    has_east_asian_code_page() && io::stdout().is_terminal() && is_newer.iter().all(Option::is_none)
});

/// `text`, with only signs that are one cell wide on this screen.
pub fn drawable(text: &str) -> Cow<'_, str> {
    if *IS_OLD_CONSOLE { narrowed(text).into() } else { text.into() }
}

fn narrowed(text: &str) -> String {
    let narrow = |sign| WIDE_SIGNS.chars().zip(NARROW_SIGNS.chars()).find(|pair| pair.0 == sign);
    text.chars().map(|sign| narrow(sign).map_or(sign, |pair| pair.1)).collect()
}

#[cfg(windows)]
fn has_east_asian_code_page() -> bool {
    // SAFETY: it has no preconditions.
    let page = unsafe { windows_sys::Win32::System::Console::GetConsoleOutputCP() };
    matches!(page, 932 | 936 | 949 | 950)
}

#[cfg(not(windows))]
fn has_east_asian_code_page() -> bool {
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_wide_sign_has_a_narrow_one() {
        assert_eq!(narrowed(WIDE_SIGNS), NARROW_SIGNS);
        assert_eq!(narrowed("3×4 배열 1→2│"), "3x4 배열 1>2|");
    }
}
