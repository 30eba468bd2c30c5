//! Servers keep an interpreter or a JVM running, because starting one costs far more than a small
//! test does. This starts those in `sitecustomize.py` and `DolligiServer.java`.

use std::path::Path;
use std::sync::Arc;
use std::{env, fs};

use dolligi_judge::execution::MEGABYTE;
use dolligi_judge::language::Language;
use dolligi_judge::plan::Plan;
use dolligi_judge::source::Source;
use dolligi_judge::source::function::Driver;
use itertools::Itertools;

use super::Built;
use crate::process::{Job, stream_paths};

/// A server's children share its seed for hashing strings. Replacing it now and then lets a
/// program that depends on the order of a set meet several orders, as it does in fresh processes.
const MOST_PYTHON_RUNS: usize = 48;

/// A run that calls `System.exit` leaves a thread behind, until its server is replaced.
const MOST_JAVA_RUNS: usize = 500;

/// A warm run gets less stack than a fresh one. So it overflows first, and quickly.
const MOST_JAVA_STACK: u64 = 16 * MEGABYTE;

/// Modules that take time to import, and whose import has no effect that a fork could change.
const IMPORTED_AHEAD: &str = "array bisect collections copy dataclasses decimal enum fractions \
                              functools heapq itertools math operator pprint queue re string typing";

/// Gives the server that stands in for a job in a scratch folder.
pub type Runtime = Arc<dyn Fn(Job, &Path) -> Option<Job> + Send + Sync>;

/// `None` if the program can only run in fresh processes.
pub fn runtime(plan: &Plan) -> Option<Runtime> {
    let source = plan.source().filter(|_| plan.build.is_none() && plan.run.is_none())?;
    match plan.language? {
        // Windows has no fork.
        Language::Python | Language::Pypy if cfg!(unix) => {
            let supplied = plan.driver().map_or("", Driver::python_modules);
            let imports = imported_ahead(&format!("import {supplied}\n{}", source.copy));
            Some(Arc::new(move |job, scratch| python_server(job, scratch, &imports)))
        }
        // It is built and cached like any program, and gets this one's options for the JVM.
        Language::Java => {
            let text = include_str!("DolligiServer.java").into();
            let server = Source::new("DolligiServer.java", plan.language, text);
            let plan = Plan { is_cached: true, ..plan.for_copy(server) };
            let server = Built::of(&plan, false).ok()?.ok()?;
            let stack = (plan.limits.stack / 4).min(MOST_JAVA_STACK);
            Some(Arc::new(move |job, scratch| java_server(job, scratch, &server, stack)))
        }
        _ => None,
    }
}

/// The modules that the server imports once, for all its children.
fn imported_ahead(source: &str) -> String {
    let statements = source.lines().filter_map(|line| {
        let after_from = || line.strip_prefix("from ")?.split_whitespace().next();
        line.strip_prefix("import ").or_else(after_from)
    });
    let names = statements.flat_map(|names| names.split([',', ' '])).collect_vec();
    IMPORTED_AHEAD.split(' ').filter(|module| names.contains(module)).join(" ")
}

fn python_server(mut job: Job, scratch: &Path, imports: &str) -> Option<Job> {
    let folder = scratch.join("server");
    fs::create_dir(&folder).ok()?;
    fs::write(folder.join("sitecustomize.py"), include_str!("sitecustomize.py")).ok()?;
    let users_path = env::var_os("PYTHONPATH").filter(|it| !it.is_empty() && job.sandbox.is_none());
    let folders = std::iter::once(folder).chain(users_path.iter().flat_map(env::split_paths));
    job.set_variable("PYTHONPATH", env::join_paths(folders).ok()?);
    job.set_variable("DOLLIGI_IMPORTS", imports);
    let [input, output, _] = stream_paths(scratch);
    job.set_variable("DOLLIGI_INPUT", input);
    job.set_variable("DOLLIGI_OUTPUT", output);
    Some(Job { server_runs: Some(MOST_PYTHON_RUNS), ..job })
}

/// The classes of the `server` last as long as it does.
fn java_server(mut job: Job, scratch: &Path, server: &Built, stack: u64) -> Option<Job> {
    let mut command = server.job.command.clone();
    let class_path = command.iter().position(|word| word == "-cp")? + 1;
    command[class_path] = server.job.folder.clone();
    // Each run's classes are thrown away too soon to repay the optimising compiler.
    command.insert(1, "-XX:TieredStopAtLevel=1".into());
    let (main_class, [input, output, _]) = (job.command.pop()?, stream_paths(scratch));
    command.extend([main_class, input.into(), output.into(), stack.to_string().into()]);
    job.allow_reading([&server.job.folder]);
    Some(Job { command, server_runs: Some(MOST_JAVA_RUNS), ..job })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_listed_modules_that_are_always_imported_are_imported_ahead() {
        let source = "import sys, copy\nfrom collections import deque, array\nimport random\n\
                      def f():\n    import heapq\n";
        assert_eq!(super::imported_ahead(source), "collections copy");
    }
}
