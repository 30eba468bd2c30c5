//! The `dolligi` command. `docs/architecture.md` is the map.

mod cli;
mod error;
mod locale;
mod problems;
mod text;
mod view;

fn main() -> std::process::ExitCode {
    cli::run()
}
