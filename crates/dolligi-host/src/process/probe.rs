//! Finds out what the sandbox prevents on this machine, by trying it from inside.

use std::ffi::OsString;
use std::net::{Ipv4Addr, UdpSocket};
use std::path::Path;
use std::process::ExitCode;
use std::sync::LazyLock;
use std::{env, fs};

use dolligi_judge::execution::Caps;
use dolligi_judge::host::Protection;

use super::{Job, Launcher, Sandbox};

/// The argument that makes this executable the probe. A file outside the sandbox follows it.
pub const ARGUMENT: &str = "--probe-sandbox";

pub fn protection() -> Protection {
    static FOUND: LazyLock<Protection> = LazyLock::new(|| measure().unwrap_or_default());
    *FOUND
}

/// `None` if no program can work in the sandbox.
fn measure() -> Option<Protection> {
    let outside = tempfile::NamedTempFile::new().ok()?.into_temp_path();
    let mut launcher = Launcher::start().ok()?;
    let probe: OsString = env::current_exe().ok()?.into();
    let job = Job {
        command: vec![probe.clone(), ARGUMENT.into(), outside.as_os_str().into()],
        folder: launcher.scratch().into(),
        sandbox: Some(Sandbox { readable: vec![probe], is_build: false, is_enforced: true }),
        ..Job::default()
    };
    serde_json::from_str(&launcher.run(&job, Caps::OF_TOOLS, "").ok()?.output).ok()
}

/// The probe's own work.
pub fn try_from_inside(outside: &Path) -> ExitCode {
    if fs::write("inside", "").is_err() {
        return ExitCode::FAILURE;
    }
    let found = Protection {
        writing: fs::write(outside, "").is_err(),
        reading: fs::read(outside).is_err(),
        network: UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).is_err(),
    };
    println!("{}", serde_json::to_string(&found).expect("it is plain data"));
    ExitCode::SUCCESS
}
