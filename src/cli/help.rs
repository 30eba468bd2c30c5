//! Help in the user's language. clap's own words are English, so each is replaced.

use clap::{Arg, ArgAction, Command, CommandFactory};

use super::Arguments;

const HEADING: anstyle::Style = anstyle::Style::new().bold().underline();

/// Like `phrase!`, but gives the text in the user's language, which is what clap takes.
macro_rules! text {
    ($english:literal, $korean:literal $(,)?) => {
        dolligi_engine::phrase!($english, $korean).to_string()
    };
}
pub(super) use text;

/// The whole command line, with its help.
pub fn command() -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let version = version.help(text!("Print the version", "버전을 출력합니다")).display_order(902);
    let command = Arguments::command().disable_version_flag(true).disable_help_subcommand(true);
    let commands = text!("Commands", "명령");
    translated(command.arg(version).subcommand_help_heading(commands)).mut_subcommands(translated)
}

fn translated(command: Command) -> Command {
    let usage = text!("{HEADING}Usage:{HEADING:#}", "{HEADING}사용법:{HEADING:#}");
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let mut place = 0;
    let headed = |argument: Arg| {
        if !argument.is_positional() {
            return argument.help_heading(text!("Options", "옵션"));
        }
        // Under a heading of ours, clap would sort them by name.
        place += 1;
        argument.help_heading(text!("Arguments", "인자")).display_order(place)
    };
    command
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .max_term_width(80)
        .disable_help_flag(true)
        .arg(help.help(text!("Print this help", "도움말을 출력합니다")).display_order(901))
        .mut_args(headed)
        .mut_args(with_default)
}

/// Each argument's own help names its values, and its default is added here.
fn with_default(mut argument: Arg) -> Arg {
    if let [default] = argument.get_default_values() {
        let (help, default) = (argument.get_help().unwrap_or_default(), default.display());
        let help = text!("{help} [default: {default}]", "{help} [기본값: {default}]");
        argument = argument.help(help).hide_default_value(true);
    }
    let takes_values = argument.get_action().takes_values();
    argument.hide_possible_values(takes_values)
}

/// The end of a command's help.
pub fn examples(lines: &[&str]) -> String {
    let lines = lines.join("\n  ");
    text!("{HEADING}Examples:{HEADING:#}\n  {lines}", "{HEADING}예:{HEADING:#}\n  {lines}")
}

pub fn problem() -> String {
    text!(
        "A problem's number or name, from `dolligi list`",
        "문제 번호나 이름 (`dolligi list` 참고)"
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_command_has_an_example_and_every_argument_has_help() {
        let command = super::command();
        for command in command.get_subcommands().chain([&command]) {
            let example = command.get_after_help().map(ToString::to_string);
            assert!(example.is_some_and(|text| text.contains(command.get_name())), "{command}");
            assert!(
                command.get_arguments().all(|argument| argument.get_help().is_some()),
                "{command}"
            );
        }
        command.debug_assert();
    }
}
