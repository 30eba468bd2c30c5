//! Keeps a program from the user's files, variables and network. `docs/safety.md` tells what holds
//! on each system.

#[cfg(target_os = "linux")]
pub mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
pub mod windows;

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{env, io};

#[cfg(target_os = "macos")]
use macos::confined;
use serde::{Deserialize, Serialize};
#[cfg(windows)]
use windows::confined;

use super::Job;

/// The caller's variables that a toolchain may need in order to find its own parts.
const PASSED_ON: &[&str] = if cfg!(windows) {
    &[
        "PATH",
        "PATHEXT",
        "JAVA_HOME",
        "SystemRoot",
        "SystemDrive",
        "windir",
        "ComSpec",
        "INCLUDE",
        "LIB",
    ]
} else {
    &["PATH", "LD_LIBRARY_PATH", "JAVA_HOME", "SDKROOT", "DEVELOPER_DIR", "OPENBLAS_CORETYPE"]
};

/// A job in a sandbox writes only in its launcher's scratch folder and in the one where it runs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sandbox {
    /// What it reads besides those and the system.
    pub readable: Vec<OsString>,
    /// A linker must be able to mark its output as a program.
    pub is_build: bool,
    /// If the system cannot confine, the job is only kept from the caller's variables.
    pub is_enforced: bool,
}

/// Linux confines a program as it starts.
#[cfg(target_os = "linux")]
fn confined(job: &Job, _: &Sandbox, _: &Path) -> io::Result<Command> {
    Ok(Command::new(&job.command[0]))
}

impl Sandbox {
    /// The command that starts the job's executable, with no arguments yet.
    pub(super) fn command(&self, job: &Job, scratch: &Path) -> io::Result<Command> {
        let mut command = match self.is_enforced {
            true => confined(job, self, scratch)?,
            false => Command::new(&job.command[0]),
        };
        command.env_clear();
        command.envs(PASSED_ON.iter().filter_map(|name| Some((name, env::var_os(name)?))));
        let own_folders: &[_] =
            if cfg!(windows) { &["USERPROFILE", "TMP", "TEMP"] } else { &["HOME", "TMPDIR"] };
        command.envs(own_folders.iter().map(|name| (name, scratch)));
        Ok(command)
    }
}
