//! This machine, as the judge sees it: toolchains, processes, the sandbox, warm runs and the cache.
//!
//! It promises no API. `docs/architecture.md` is the map.

#![expect(missing_docs, reason = "items are public for the command alone")]

mod build;
mod cache;
mod checkup;
pub mod collections;
mod files;
mod process;
mod tool;
mod worker;

use std::num::NonZero;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

pub use build::finish_headers;
pub use checkup::{Health, examine};
use dolligi_engine::error::Result;
use dolligi_judge::host::{Build, Compiled, Host, Protection, Shelf, Task};
use dolligi_judge::language::Language;
use dolligi_judge::plan::Plan;
pub use process::serve_if_helper;
pub use tool::find as find_tool;
use worker::Built;

/// Each warm worker must first start its own JVM, so more than this seldom repay their start.
const MOST_USUAL_JOBS: usize = 4;

pub struct Machine;

impl Host for Machine {
    fn build(&self, plan: &Plan, is_warm: bool) -> Compiled<Box<dyn Build>> {
        Ok(Built::of(plan, is_warm)?.map(|built| Box::new(built) as _))
    }

    fn compiler_message(&self, plan: &Plan) -> Result<String> {
        build::compiler_message(plan)
    }

    fn is_installed(&self, language: Language) -> bool {
        tool::find(&language.table().tool).is_ok()
    }

    fn protection(&self) -> Protection {
        process::protection()
    }

    fn usual_jobs(&self) -> usize {
        thread::available_parallelism().map_or(1, NonZero::get).min(MOST_USUAL_JOBS)
    }

    fn side_by_side(&self, others: Vec<Task>, here: &mut dyn FnMut()) {
        thread::scope(|scope| {
            for task in others {
                scope.spawn(task);
            }
            here();
        });
    }

    fn now(&self) -> Instant {
        Instant::now()
    }

    fn work(&self) -> Duration {
        process::work()
    }

    fn save_input(&self, problem: &str, input: &str) -> Result<PathBuf> {
        cache::save_input(problem, input)
    }

    fn recall(&self, shelf: Shelf, key: u64) -> Option<Vec<u8>> {
        cache::recall(shelf, key)
    }

    fn keep(&self, shelf: Shelf, key: u64, json: &str) {
        cache::keep(shelf, key, json);
    }
}
