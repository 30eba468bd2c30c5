//! How to start the server in `sitecustomize.py`.

use std::{env, fs};

use itertools::Itertools;

use crate::process::Server;
use crate::worker::fresh::Fresh;

const SCRIPT: &str = include_str!("sitecustomize.py");

/// A server's children share its seed for hashing strings. Replacing it now and then lets a
/// program that depends on the order of a set meet several orders, as it does in fresh processes.
const MOST_RUNS: usize = 48;

/// Modules that take time to import, and whose import has no effect that a fork could change.
const IMPORTED_AHEAD: [&str; 18] = [
    "array",
    "bisect",
    "collections",
    "copy",
    "dataclasses",
    "decimal",
    "enum",
    "fractions",
    "functools",
    "heapq",
    "itertools",
    "math",
    "operator",
    "pprint",
    "queue",
    "re",
    "string",
    "typing",
];

/// The modules that the server imports once, for all its children.
pub struct Imports(Vec<&'static str>);

impl Imports {
    pub fn of(source: &str) -> Self {
        let statements = source.lines().filter_map(|line| {
            let after_from = || line.strip_prefix("from ")?.split_whitespace().next();
            line.strip_prefix("import ").or_else(after_from)
        });
        let names = statements.flat_map(|names| names.split([',', ' '])).collect_vec();
        Self(IMPORTED_AHEAD.into_iter().filter(|module| names.contains(module)).collect())
    }
}

pub fn server(imports: &Imports, worker: &Fresh) -> Option<Server> {
    let folder = worker.launcher.scratch().join("server");
    fs::create_dir(&folder).ok()?;
    fs::write(folder.join("sitecustomize.py"), SCRIPT).ok()?;
    let is_inherited = |path: &std::ffi::OsString| !path.is_empty() && worker.job.sandbox.is_none();
    let users_path = env::var_os("PYTHONPATH").filter(is_inherited);
    let folders = std::iter::once(folder).chain(users_path.iter().flat_map(env::split_paths));

    let mut job = worker.job.clone();
    job.set_variable("PYTHONPATH", env::join_paths(folders).ok()?);
    job.set_variable("DOLLIGI_IMPORTS", imports.0.join(" "));
    job.set_variable("DOLLIGI_INPUT", worker.launcher.input_path());
    job.set_variable("DOLLIGI_OUTPUT", worker.launcher.output_path());
    Some(Server { job, most_runs: MOST_RUNS })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_listed_modules_that_are_always_imported_are_imported_ahead() {
        let source = "import sys, copy\nfrom collections import deque, array\nimport random\n\
                      def f():\n    import heapq\n";
        assert_eq!(Imports::of(source).0, ["collections", "copy"]);
    }
}
