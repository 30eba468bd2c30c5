//! Servers keep an interpreter or a JVM running, because starting one costs far more than a small
//! test does. This starts those in `sitecustomize.py` and `DolligiServer.java`.

use std::path::Path;
use std::{env, fs};

use dolligi_judge::execution::MEGABYTE;
use dolligi_judge::language::Language;
use dolligi_judge::plan::Plan;
use dolligi_judge::source::Source;
use dolligi_judge::source::function::Driver;
use itertools::Itertools;

use crate::build;
use crate::process::{Job, Launcher, Server, stream_paths};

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

/// What it takes to start servers for a program.
pub enum Runtime {
    /// The modules that the server imports once, for all its children.
    Python { imports: String },
    /// The server's classes, in a folder that lasts as long as their launcher.
    Java { classes: Job, stack: u64, _launcher: Box<Launcher> },
}

impl Runtime {
    /// `None` if the program can only run in fresh processes.
    pub fn prepare(plan: &Plan) -> Option<Self> {
        let source = plan.source().filter(|_| plan.build.is_none() && plan.run.is_none())?;
        match plan.language? {
            // Windows has no fork.
            Language::Python | Language::Pypy if cfg!(unix) => {
                let supplied = plan.driver().map_or("", Driver::python_modules);
                let imports = imported_ahead(&format!("import {supplied}\n{}", source.copy));
                Some(Self::Python { imports })
            }
            // It is built and cached like any program, and gets this one's options for the JVM.
            Language::Java => {
                let text = include_str!("DolligiServer.java").into();
                let server = Source::new("DolligiServer.java", plan.language, text);
                let plan = Plan { is_cached: true, ..plan.for_copy(server) };
                let mut launcher = Launcher::start().ok()?;
                let (classes, _) = build::prepare(&plan, &mut launcher).ok()?.ok()?;
                let stack = (plan.limits.stack / 4).min(MOST_JAVA_STACK);
                Some(Self::Java { classes, stack, _launcher: launcher.into() })
            }
            _ => None,
        }
    }

    /// The server that stands in for `job` in this `scratch` folder.
    pub fn server(&self, job: Job, scratch: &Path) -> Option<Server> {
        match self {
            Self::Python { imports } => python_server(job, scratch, imports),
            Self::Java { classes, stack, .. } => java_server(job, scratch, classes, *stack),
        }
    }
}

fn imported_ahead(source: &str) -> String {
    let statements = source.lines().filter_map(|line| {
        let after_from = || line.strip_prefix("from ")?.split_whitespace().next();
        line.strip_prefix("import ").or_else(after_from)
    });
    let names = statements.flat_map(|names| names.split([',', ' '])).collect_vec();
    IMPORTED_AHEAD.split(' ').filter(|module| names.contains(module)).join(" ")
}

fn python_server(mut job: Job, scratch: &Path, imports: &str) -> Option<Server> {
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
    Some(Server { job, most_runs: MOST_PYTHON_RUNS })
}

fn java_server(mut job: Job, scratch: &Path, classes: &Job, stack: u64) -> Option<Server> {
    let mut command = classes.command.clone();
    let class_path = command.iter().position(|word| word == "-cp")? + 1;
    command[class_path] = classes.folder.clone();
    // Each run's classes are thrown away too soon to repay the optimising compiler.
    command.insert(1, "-XX:TieredStopAtLevel=1".into());
    let (main_class, [input, output, _]) = (job.command.pop()?, stream_paths(scratch));
    command.extend([main_class, input.into(), output.into(), stack.to_string().into()]);
    job.allow_reading([&classes.folder]);
    Some(Server { job: Job { command, ..job }, most_runs: MOST_JAVA_RUNS })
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
