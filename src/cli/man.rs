//! `dolligi man`: one page, in the user's language, made from the command line's own definition.

use clap::{Arg, Command};
use roff::{Roff, bold, italic, roman};

use super::help::{self, text};

pub fn page() -> String {
    let mut command = help::command();
    command.build();
    let mut page = Roff::new();
    let source = concat!("dolligi ", env!("CARGO_PKG_VERSION"));
    page.control("TH", ["DOLLIGI", "1", "\"\"", source]);
    // Flags and file names must not be hyphenated or spread out.
    page.control("nh", []).control("ad", ["l"]);

    page.control("SH", [&*text!("NAME", "이름")]);
    page.text([roman(format!("dolligi - {}", command.get_about().unwrap_or_default()))]);
    page.control("SH", [&*text!("SYNOPSIS", "사용법")]);
    describe(&mut page, &command, |_| true);

    page.control("SH", [&*text!("COMMANDS", "명령")]);
    for command in command.get_subcommands() {
        let about = command.get_about().unwrap_or_default().to_string();
        page.control("SS", [command.get_name()]).text([roman(about)]).control("PP", []);
        describe(&mut page, command, |it| !it.is_global_set() && it.get_id() != "help");
    }

    page.control("SH", [&*text!("EXIT STATUS", "종료 코드")]);
    let meanings = [
        text!("Done, accepted or valid", "작업을 마쳤거나, 맞았거나, 올바른 입력입니다"),
        text!(
            "A solution was rejected, or an input breaks a limit",
            "풀이가 통과하지 못했거나 입력이 제한을 벗어납니다",
        ),
        text!(
            "Bad usage, malformed input, a missing compiler, or an I/O error",
            "사용법이나 입력 형식이 잘못됐거나, 컴파일러가 없거나, 입출력 오류가 났습니다",
        ),
    ];
    for (code, meaning) in meanings.into_iter().enumerate() {
        page.control("TP", []).text([bold(code.to_string())]).text([roman(meaning)]);
    }
    page.render()
}

/// The usage, the arguments that are `wanted`, and the examples.
fn describe(page: &mut Roff, command: &Command, wanted: fn(&&Arg) -> bool) {
    // clap's title for the usage is English.
    let usage = command.clone().render_usage().to_string();
    let usage: Vec<_> = usage.trim_start_matches("Usage:").lines().map(str::trim).collect();
    page.control("nf", []).text([bold(usage.join("\n"))]).control("fi", []);
    for argument in command.get_arguments().filter(wanted) {
        let short = argument.get_short().map(|letter| format!("-{letter}, ")).unwrap_or_default();
        let style = if argument.is_positional() { italic } else { bold };
        page.control("TP", []).text([style(format!("{short}{argument}"))]);
        page.text([roman(argument.get_help().unwrap_or_default().to_string())]);
    }
    let examples = command.get_after_help().unwrap_or_default().to_string();
    page.control("PP", []).control("nf", []).text([roman(examples)]).control("fi", []);
}
