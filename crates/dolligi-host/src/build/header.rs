//! Precompiles `bits/stdc++.h`, which takes most of the time of a C++ build.
//!
//! GCC looks for `bits/stdc++.h.gch` in each include folder, and passes over one that does not
//! suit its options. So a build only gains an include folder, and no header is forced on it.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Mutex;
use std::thread::{self, JoinHandle};
use std::{fs, io};

use dolligi_engine::error::Result;
use dolligi_judge::execution::Caps;
use dolligi_judge::plan::Plan;
use dolligi_judge::source::function::COMMON_HEADERS;

use super::job::compiler_job;
use crate::cache::{Entry, Section};
use crate::process::Launcher;

/// The file that is compiled to make a header. A compiler's message may name it.
pub const SEED: &str = "dolligi-header.h";

static UNFINISHED: Mutex<Vec<JoinHandle<Result<()>>>> = Mutex::new(Vec::new());

/// A verdict needs the real header, with every name that a program would meet on a judge. A
/// sanitized build decides none, and gets a header that is quicker to make.
fn text(plan: &Plan) -> &'static str {
    if plan.is_sanitized { COMMON_HEADERS } else { "#include_next <bits/stdc++.h>\n" }
}

/// `compiler` is the compiler and its options, without any files. A missing header is made if it
/// `is_wanted`: the real one for later builds, while the judging goes on. Nothing is lost if that
/// fails, or if another judge is making the same header.
pub fn entry(plan: &Plan, compiler: Vec<OsString>, is_wanted: bool) -> Option<Entry> {
    let entry = Entry::of(Section::HEADERS, &compiler, text(plan))?;
    if is_wanted && entry.files().is_none() {
        let (entry, owned) = (entry.clone(), plan.clone());
        let thread = thread::spawn(move || entry.make(|folder| compile(&owned, compiler, folder)));
        match plan.is_sanitized {
            true => drop(thread.join()),
            false => UNFINISHED.lock().expect("no holder panics").push(thread),
        }
    }
    Some(entry)
}

fn compile(plan: &Plan, mut command: Vec<OsString>, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder.join("bits"))?;
    fs::write(folder.join(SEED), text(plan))?;
    // A second `#include` of the header finds this file.
    fs::write(folder.join("bits/stdc++.h"), text(plan))?;
    command.extend(["-x", "c++-header", SEED, "-o", "bits/stdc++.h.gch"].map(OsString::from));
    let mut launcher = Launcher::start()?;
    let job = compiler_job(plan, command, folder, launcher.scratch());
    let run = launcher.run(&job, Caps::OF_TOOLS, "")?;
    if run.termination.is_clean() { Ok(()) } else { Err(io::Error::other(run.errors).into()) }
}

/// Waits for the headers that are being made, so that no compiler outlives the command.
pub fn finish_headers() {
    let threads = std::mem::take(&mut *UNFINISHED.lock().expect("no holder panics"));
    threads.into_iter().for_each(|thread| drop(thread.join()));
}
