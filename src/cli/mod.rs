//! The command line: a file for each command, and the exit code that they come to.

mod abandon;
mod allocator;
mod check;
mod collections;
mod completions;
mod doctor;
mod explain;
mod export;
mod files;
mod generate;
mod help;
mod judge;
mod last_failure;
mod locale;
mod man;
#[cfg(feature = "mutation")]
mod mutate;
mod names;
mod new;
mod report_file;
mod run;
mod show;
mod solve;
mod usage;

use std::process::ExitCode;

use clap::{FromArgMatches, Parser, Subcommand};
use dolligi_engine::error::{Error, Result};

use crate::view;

#[derive(Parser)]
#[command(name = "dolligi", version, about = help::text!(
    "Solve, show and judge the grid and disc rotation problems of coding tests",
    "코딩 테스트의 배열 돌리기, 원판 돌리기 문제를 풀고, 보여 주고, 채점합니다",
))]
#[command(after_help = help::examples(&["dolligi judge 17822 Main.java", "dolligi explain 16927"]))]
struct Arguments {
    #[command(subcommand)]
    command: Command,

    #[arg(long, global = true, value_name = "en|ko", value_parser = locale::NAMES, display_order = 900)]
    #[arg(help = help::text!("The language of messages [default: the system's]", "메시지 언어 [기본값: 시스템 언어]"))]
    locale: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Judge(Box<judge::Judge>),
    Run(run::Run),
    Show(show::Show),
    Gen(generate::Generate),
    Export(export::Export),
    New(new::New),
    Explain(explain::Explain),
    List(collections::List),
    Add(collections::Add),
    Remove(collections::Remove),
    Doctor(doctor::Doctor),
    Completions(completions::Completions),
    #[command(about = help::text!("Print the man page", "man 페이지를 출력합니다"))]
    #[command(after_help = help::examples(&["dolligi man > ~/.local/share/man/man1/dolligi.1"]))]
    Man,
    #[cfg(feature = "mutation")]
    Mutate(mutate::Mutate),
}

pub fn run() -> ExitCode {
    locale::wanted().choose();
    let outcome = Command::typed().run();
    dolligi_host::finish_headers();
    match outcome {
        Ok(true) | Err(Error::ClosedPipe) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            view::print_error(&error);
            ExitCode::from(2)
        }
    }
}

impl Command {
    /// Ends the process if help, the version or a usage error is due.
    fn typed() -> Self {
        // The shells of Windows leave `*.py` for the program to expand.
        let arguments: Vec<_> = wild::args_os().collect();
        // Describing every command to clap takes longer than solving a small input.
        if arguments.get(1).is_some_and(|word| word == "solve")
            && let Ok(solve) = solve::Solve::try_parse_from(&arguments[1..])
        {
            return Self::Solve(solve);
        }
        let matches = help::command().try_get_matches_from(arguments);
        let command = matches.and_then(|matches| Self::from_arg_matches(&matches));
        command.unwrap_or_else(|error| error.apply::<usage::Translated>().exit())
    }

    /// `false` if a solution was rejected, a limit is broken or a language does not work.
    fn run(self) -> Result<bool> {
        let done = |result: Result<()>| result.map(|()| true);
        match self {
            Self::Solve(solve) => done(solve.run()),
            Self::Check(check) => check.run(),
            Self::Judge(judge) => judge.run(),
            Self::Run(run) => run.run(),
            Self::Show(show) => done(show.run()),
            Self::Gen(generate) => done(generate.run()),
            Self::Export(export) => done(export.run()),
            Self::New(new) => done(new.run()),
            Self::Explain(explain) => done(explain.run()),
            Self::List(list) => done(list.run()),
            Self::Add(add) => done(add.run()),
            Self::Remove(remove) => done(remove.run()),
            Self::Doctor(doctor) => doctor.run(),
            Self::Completions(completions) => done(completions.run()),
            #[cfg(feature = "mutation")]
            Self::Mutate(mutate) => mutate.run(),
            Self::Man => done(view::print(man::page())),
        }
    }
}
