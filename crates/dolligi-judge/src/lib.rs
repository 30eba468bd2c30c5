//! From a learner's program and a problem to facts: a verdict, a tiny failing input, and lines.
//!
//! It reaches the machine only through [`host::Host`], and promises no API.
//! `docs/architecture.md` is the map.

#![expect(missing_docs, reason = "items are public for the command alone")]

pub mod budget;
pub mod cause;
mod diagnose;
mod edit;
pub mod execution;
pub mod facts;
pub mod host;
pub mod language;
pub mod locate;
pub mod output;
pub mod plan;
pub mod problem;
mod runner;
mod screen;
pub mod session;
mod shrink;
pub mod source;
pub mod strength;
pub mod syntax;
#[cfg(test)]
mod tests;
mod tree;
pub mod units;
mod verdict;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

pub use verdict::Verdict;

/// What the judge is doing now.
#[derive(Clone, Copy)]
pub enum Activity {
    Judging {
        done: usize,
        total: usize,
    },
    /// It builds and runs the problem's own programs.
    Preparing,
    Building,
    /// It chooses further tests.
    Strengthening,
    Running,
    Testing {
        passed: usize,
        total: usize,
    },
    Stressing {
        passed: usize,
        left: Duration,
    },
    Shrinking {
        runs: usize,
    },
    Naming,
    Sanitizing,
    TryingPypy,
    Locating,
    /// It judges a reply, and cuts it down.
    Proving,
}

pub type Watcher<'a> = &'a dyn Fn(Activity);

pub fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
