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

use serde::{Deserialize, Serialize};

use super::Job;

/// The caller's variables that a toolchain may need in order to find its own parts.
const PASSED_ON: &[&str] = &["PATH", "JAVA_HOME"];
const PASSED_ON_HERE: &[&str] = match cfg!(windows) {
    true => &["PATHEXT", "SystemRoot", "SystemDrive", "windir", "ComSpec", "INCLUDE", "LIB"],
    false => &["LD_LIBRARY_PATH", "SDKROOT", "DEVELOPER_DIR", "OPENBLAS_CORETYPE"],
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

impl Sandbox {
    /// The command that starts the job's executable, with no arguments yet.
    pub(super) fn command(&self, job: &Job, scratch: &Path) -> io::Result<Command> {
        let mut command = match self.is_enforced {
            #[cfg(target_os = "macos")]
            true => macos::confined(job, self, scratch)?,
            #[cfg(windows)]
            true => windows::confined(job, scratch)?,
            // Linux confines a program as it starts.
            _ => Command::new(&job.command[0]),
        };
        command.env_clear();
        let names = PASSED_ON.iter().chain(PASSED_ON_HERE);
        command.envs(names.filter_map(|name| Some((name, env::var_os(name)?))));
        let own_folders: &[_] =
            if cfg!(windows) { &["USERPROFILE", "TMP", "TEMP"] } else { &["HOME", "TMPDIR"] };
        command.envs(own_folders.iter().map(|name| (name, scratch)));
        Ok(command)
    }
}
