//! The choice of the language of messages. Help and usage errors need it before clap has read the
//! arguments.

use dolligi_engine::locale::Locale;
use itertools::Itertools;

/// The values of `--locale`.
pub const NAMES: [&str; 2] = ["en", "ko"];

/// The language that `--locale` asks for, or else the system's.
pub fn wanted() -> Locale {
    let tag = asked().or_else(sys_locale::get_locale).unwrap_or_default();
    if tag.split('-').next() == Some("ko") { Locale::Korean } else { Locale::English }
}

pub fn asked() -> Option<String> {
    let arguments = std::env::args_os().take_while(|argument| argument != "--").collect_vec();
    let words = arguments.iter().flat_map(|it| it.to_str().unwrap_or_default().splitn(2, '='));
    let (_, name) = words.tuple_windows().filter(|&(flag, _)| flag == "--locale").last()?;
    NAMES.contains(&name).then(|| name.to_owned())
}
