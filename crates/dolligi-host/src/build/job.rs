//! What a compiler or a program is given besides its command: its variables and its sandbox.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use dolligi_judge::language::Language;
use dolligi_judge::plan::Plan;
use itertools::Itertools;

use crate::process::{Job, Sandbox, protection};
use crate::tool::{self, Python, behind_shim, holds_home, installation};

pub fn job(plan: &Plan, command: Vec<OsString>, folder: &Path) -> Job {
    let sandbox = plan.is_confined.then(|| Sandbox {
        readable: readable(plan, &command),
        is_build: false,
        // Linux does what it can. Elsewhere a sandbox that does not work would fail every job.
        is_enforced: cfg!(target_os = "linux") || protection().writing,
    });
    let mut job = Job { command, folder: folder.into(), sandbox, ..Job::default() };
    job.set_variable("PYTHONUTF8", "1");
    job.set_variable("RUST_BACKTRACE", "1");
    plan.extras.variables.iter().for_each(|(name, value)| job.set_variable(name, value));
    // The JVM reads and writes the names of class files in the locale's encoding.
    if cfg!(unix) && (plan.is_confined || plan.language.is_some_and(Language::is_on_jvm)) {
        job.set_variable(
            "LC_ALL",
            if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" },
        );
    }
    if plan.is_sanitized {
        job.set_variable("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1");
        job.set_variable("UBSAN_OPTIONS", "print_stacktrace=1");
    }
    if let Some(python) = python(plan) {
        job.set_variable("PYTHONUSERBASE", python.user_base);
    }
    job
}

pub fn compiler_job(plan: &Plan, command: Vec<OsString>, folder: &Path, scratch: &Path) -> Job {
    let mut job = job(plan, command, folder);
    job.sandbox = job.sandbox.map(|sandbox| Sandbox { is_build: true, ..sandbox });
    // A compiler that is interrupted leaves its temporary files.
    job.set_variable("TMPDIR", scratch);
    if cfg!(windows) {
        // The parts of some MinGW builds disagree on how to spell a Korean user's folder.
        let windows = env::var_os("SystemRoot").filter(|_| !scratch.as_os_str().is_ascii());
        let plain = windows.map(|windows| Path::new(&windows).join(r"Temp\dolligi"));
        let plain = plain.filter(|folder| std::fs::create_dir_all(folder).is_ok());
        job.set_variable("TMP", plain.as_deref().unwrap_or(scratch));
    }
    if tool::is_visual_cpp(job.command[0].as_ref()) {
        for (name, value) in tool::visual_cpp().iter().flat_map(|found| found.env()) {
            job.set_variable(&name.to_string_lossy(), value);
        }
    }
    job
}

fn python(plan: &Plan) -> Option<Python> {
    tool::as_python(&plan.language.filter(|_| plan.is_confined)?.table().tool)
}

/// The toolchain, and whatever `command` names by its full path. A program needs its compiler's
/// files too, for the libraries among them.
fn readable(plan: &Plan, command: &[OsString]) -> Vec<OsString> {
    let own_tool = plan.language.and_then(|language| tool::find(&language.table().tool).ok());
    let java = plan.language.filter(|it| it.is_on_jvm()).and_then(|_| tool::find_java(None).ok());
    let templates = [&plan.build, &plan.run].into_iter().flatten();
    let words = templates.flat_map(|template| template.split([' ', '\'', '"']));
    let named_tools = words.filter_map(|word| tool::locate(word.as_ref()).ok());
    let named_tools = named_tools.flat_map(|tool| [behind_shim(tool.clone()), tool]);
    let tools = own_tool.into_iter().chain(java).chain(named_tools);
    let mut paths = tools.flat_map(|tool| installation(&tool)).collect_vec();

    if let Some(Python { user_packages, base, .. }) = python(plan) {
        paths.extend([user_packages, base.join("lib")]);
    }
    paths.extend(env::var_os("JAVA_HOME").map(PathBuf::from));
    paths.extend(env::var_os("LD_LIBRARY_PATH").iter().flat_map(env::split_paths));
    paths.extend(command.iter().flat_map(|word| paths_in(&word.to_string_lossy())));
    let paths = paths.into_iter().unique().filter(|it| it.is_absolute() && it.exists());
    paths.filter(|path| !holds_home(path)).map(OsString::from).collect()
}

/// What may be paths in a word such as `/a b`, `-I/a` or `--path=/a:/b`.
fn paths_in(word: &str) -> Vec<PathBuf> {
    let parts = std::iter::once(word).chain(word.split([' ', '=', ':', ',']));
    let without_option = |part: &str| match part.strip_prefix('-') {
        Some(option) => option.trim_start_matches(char::is_alphabetic).into(),
        None => part.into(),
    };
    parts.map(without_option).collect()
}
