//! `dolligi completions` and `dolligi man`, both made from the command line's own definition.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use super::help;
use crate::error::Result;
use crate::locale::phrase;
use crate::problems::ALL;
use crate::view;

#[derive(clap::Args)]
#[command(about = phrase!("Print a shell's completion script", "셸 자동 완성 스크립트를 출력합니다"))]
#[command(after_help = help::examples(&["dolligi completions bash > ~/.local/share/bash-completion/completions/dolligi"]))]
pub struct Completions {
    #[arg(hide_possible_values = true, help = "bash, elvish, fish, powershell, zsh")]
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<()> {
        let names = || ALL.iter().flat_map(|problem| problem.about().names());
        let with_names = |argument: Arg| match argument.get_id().as_str() {
            "problem" => argument.value_parser(PossibleValuesParser::new(names())),
            _ => argument,
        };
        let mut command = help::command().mut_subcommands(|command| command.mut_args(with_names));
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "dolligi", &mut script);
        view::print(String::from_utf8_lossy(&script))
    }
}

/// One page, with a section for each command.
pub fn print_man_page() -> Result<()> {
    let mut command = help::command();
    command.build();
    let mut page = Vec::new();
    let whole = Man::new(command.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned();
    for command in command.get_subcommands() {
        page += &section(command)?;
    }
    view::print(page)
}

fn section(command: &Command) -> Result<String> {
    let (man, mut parts) = (Man::new(command.clone()), Vec::new());
    man.render_description_section(&mut parts)?;
    man.render_synopsis_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    let parts = String::from_utf8_lossy(&parts).replace("\n.SH ", "\n.SS ");
    Ok(format!(".SH \"DOLLIGI {}\"\n{parts}", command.get_name().to_uppercase()))
}
