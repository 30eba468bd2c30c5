//! `dolligi completions`, made from the command line's own definition.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use dolligi_engine::error::Result;
use dolligi_engine::locale::Locale;
use dolligi_engine::problems::ALL;
use itertools::Itertools;

use super::help;
use crate::view;

#[derive(clap::Args)]
#[command(about = help::text!("Print a shell's completion script", "셸 자동 완성 스크립트를 출력합니다"))]
#[command(after_help = help::examples(&["dolligi completions bash > ~/.local/share/bash-completion/completions/dolligi"]))]
pub struct Completions {
    #[arg(help = "bash, elvish, fish, powershell, zsh")]
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<()> {
        let describe = || help::command().mut_subcommands(|command| command.mut_args(with_choices));
        // PowerShell reads a pipe in the console's code page, so its script must be ASCII.
        let is_ascii = self.shell == Shell::PowerShell;
        let mut command = if is_ascii { Locale::English.during(describe) } else { describe() };
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "dolligi", &mut script);
        let mut script = String::from_utf8_lossy(&script).into_owned();
        if self.shell == Shell::Fish {
            script.extend(command.get_subcommands().filter_map(fish_arguments));
        }
        script.retain(|sign| sign.is_ascii() || !is_ascii);
        view::print(script)
    }
}

/// The commands look these names up themselves, so clap does not know them. A script cannot tell
/// which problem was typed, and offers the styles and mistakes of all.
fn with_choices(argument: Arg) -> Arg {
    let problems = ALL.iter();
    let choices = match argument.get_id().as_str() {
        "problem" => problems.flat_map(|problem| problem.about().names()).collect_vec(),
        "style" => problems.flat_map(|problem| problem.styles()).map(|it| it.name).collect(),
        "mistake" => problems.flat_map(|problem| problem.mistakes()).map(|it| it.id).collect(),
        _ => return argument,
    };
    argument.value_parser(PossibleValuesParser::new(choices.into_iter().unique()))
}

/// clap's script for fish completes the values of flags, but not of positional arguments.
fn fish_arguments(command: &Command) -> Option<String> {
    let values = command.get_positionals().flat_map(Arg::get_possible_values);
    let words = values.map(|value| value.get_name().to_owned()).join(" ");
    let name = command.get_name();
    (!words.is_empty()).then(|| {
        format!("complete -c dolligi -n '__fish_seen_subcommand_from {name}' -a '{words}'\n")
    })
}
