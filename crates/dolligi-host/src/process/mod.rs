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
#[cfg(target_os = "linux")]
pub mod refusals;
mod sandbox;
#[cfg(target_os = "linux")]
mod spawn;
mod streams;
mod supervise;
#[cfg(unix)]
mod unix;
mod watch;
#[cfg(windows)]
mod windows;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{Command, ExitCode};

pub use launcher::{Launcher, work};
pub use probe::protection;
pub use sandbox::Sandbox;
use serde::{Deserialize, Serialize};
pub use streams::paths as stream_paths;
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Job {
    /// The executable's path, then its arguments.
    pub command: Vec<OsString>,
    pub folder: OsString,
    pub variables: BTreeMap<String, OsString>,
    pub sandbox: Option<Sandbox>,
    /// If it is a server, it stays up for so many runs, with pipes as its standard input and output.
    ///
    /// It prints `ready`. Then for each byte that it reads, it runs the program on the launcher's files
    /// for input and output, and prints the exit code. Any other line means that it cannot be trusted.
    pub server_runs: Option<usize>,
}

/// If this process was started to help a judge, does that and gives the code to exit with.
pub fn serve_if_helper() -> Option<ExitCode> {
    let mut words = std::env::args_os().skip(1);
    match words.next()?.to_str()? {
        supervise::ARGUMENT => Some(supervise::serve_as_launcher()),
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
        self.variables.insert(name.to_owned(), value.into());
    }

    pub fn allow_reading(&mut self, paths: impl IntoIterator<Item: Into<OsString>>) {
        if let Some(sandbox) = &mut self.sandbox {
            sandbox.readable.extend(paths.into_iter().map(Into::into));
        }
    }

    fn to_command(&self, scratch: &Path) -> io::Result<Command> {
        let mut command = match &self.sandbox {
            Some(sandbox) => sandbox.command(self, scratch)?,
            None => Command::new(&self.command[0]),
        };
        // `PYTHONUNBUFFERED` makes Python print three or four times slower.
        command
            .env_remove("PYTHONUNBUFFERED")
            .env_remove("PYTHONINSPECT")
            .env_remove("FORCE_COLOR");
        command.args(&self.command[1..]).current_dir(&self.folder).envs(&self.variables);
        Ok(command)
    }
}
