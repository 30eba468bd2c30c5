//! Runs a command under limits, and leaves none of its processes behind.
//!
//! ```text
//! judge ------Job------> launcher --starts, watches, ends--> program and its children
//!       <-Termination--
//! ```
//!
//! The launcher is a second, small copy of this executable. A child's peak memory starts at its
//! parent's, so the judge, which holds every test, must not be the parent. And however the judge
//! ends, the launcher sees its pipe close, ends the program and removes the scratch folder.

mod launcher;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod probe;
mod protocol;
#[cfg(target_os = "linux")]
mod refusals;
mod sandbox;
mod scratch;
mod server;
#[cfg(target_os = "linux")]
mod spawn;

mod streams;
mod supervise;
#[cfg(unix)]
mod unix;
mod watch;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{Command, ExitCode};

pub use dolligi_judge::execution::*;

pub use launcher::{Launcher, work};
pub use probe::protection;
pub use sandbox::Sandbox;
use serde::{Deserialize, Serialize};
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    /// The executable's path, then its arguments.
    pub command: Vec<OsString>,
    pub folder: OsString,
    /// Variables to set, or with `None` to remove.
    pub environment: Vec<(String, Option<OsString>)>,
    pub sandbox: Option<Sandbox>,
}

/// A job that stays up and runs a program many times, with pipes as its standard input and output.
///
/// It prints `ready`. Then for each byte that it reads, it runs the program on the launcher's files
/// for input and output, and prints the exit code. Any other line means that it cannot be trusted.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Server {
    pub job: Job,
    /// It is replaced after this many runs.
    pub most_runs: usize,
}

/// If this process was started to help a judge, does that and gives the code to exit with.
pub fn serve_if_helper() -> Option<ExitCode> {
    let mut words = std::env::args_os().skip(1);
    match words.next()?.to_str()? {
        protocol::ARGUMENT => Some(supervise::serve_as_launcher()),
        probe::ARGUMENT => Some(probe::try_from_inside(words.next()?.as_ref())),
        #[cfg(target_os = "linux")]
        refusals::ARGUMENT => Some(refusals::trace(&words.collect::<Vec<_>>())),
        _ => None,
    }
}

/// One of a program's standard streams.
#[cfg(unix)]
type Handle = std::os::fd::OwnedFd;
#[cfg(windows)]
type Handle = std::os::windows::io::OwnedHandle;

impl Job {
    pub fn set_variable(&mut self, name: &str, value: impl Into<OsString>) {
        self.environment.retain(|(other, _)| other != name);
        self.environment.push((name.to_owned(), Some(value.into())));
    }

    fn to_command(&self, scratch: &Path) -> io::Result<Command> {
        let mut command = match &self.sandbox {
            Some(sandbox) => sandbox.command(self, scratch)?,
            None => Command::new(&self.command[0]),
        };
        command.args(&self.command[1..]).current_dir(&self.folder);
        for (name, value) in &self.environment {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        Ok(command)
    }
}
