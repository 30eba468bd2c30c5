//! The limits on one run: the problem's, widened for the language, unless the user sets them.

use std::time::{Duration, Instant};

use dolligi_engine::problem::{About, Site};

use crate::execution::{Caps, MEGABYTE};
use crate::language::{Language, NO_ALLOWANCE};

/// Room for debugging prints, yet soon filled by a loop that prints for ever, even in Python.
const SPARE_OUTPUT: u64 = 4 * MEGABYTE;

/// What a program may keep in its scratch folder.
const MOST_FILES: u64 = 256 * MEGABYTE;

const SWEA_STACK_MEGABYTES: u64 = 1;

/// Sizes are in bytes.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    pub wall: Duration,
    pub memory: u64,
    pub stack: u64,
    /// Unless the user sets it, it depends on the answer.
    pub output: Option<u64>,
    /// No build or run goes on past this.
    pub deadline: Option<Instant>,
}

/// Sizes are in megabytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub time: Option<Duration>,
    pub wall: Option<Duration>,
    pub memory: Option<u64>,
    pub stack: Option<u64>,
    pub output: Option<u64>,
}

impl Limits {
    pub fn new(problem: &About, language: Option<Language>, user: Overrides) -> Self {
        let mut allowance = language.map_or(NO_ALLOWANCE, |language| language.table().allowance);
        let mut stack = problem.memory_megabytes;
        match problem.site {
            // It doubles Python's time, and gives no language more memory.
            Site::Swea => {
                let is_python = language.is_some_and(Language::is_python);
                allowance = NO_ALLOWANCE;
                allowance.seconds.0 = if is_python { 2 } else { 1 };
                stack = SWEA_STACK_MEGABYTES;
            }
            // It gives every language the same time.
            Site::Programmers => allowance.seconds = NO_ALLOWANCE.seconds,
            _ => {}
        }
        let (factor, extra) = allowance.seconds;
        let time = user.time.unwrap_or(problem.time_limit * factor + Duration::from_secs(extra));
        let (factor, extra) = allowance.megabytes;
        Self {
            time,
            // Wide, so that a busy machine does not fail a right program.
            wall: user.wall.unwrap_or(time * 5 + Duration::from_secs(5)),
            memory: user.memory.unwrap_or(problem.memory_megabytes * factor + extra) * MEGABYTE,
            stack: user.stack.or(user.memory).unwrap_or(stack) * MEGABYTE,
            output: user.output.map(|size| size * MEGABYTE),
            deadline: None,
        }
    }

    /// The same limits, but a run is stopped once it has used `cpu`, if that is sooner.
    pub fn stopping_at(self, cpu: Duration) -> Self {
        Self { time: self.time.min(cpu / 2), wall: self.wall.min(cpu * 2), ..self }
    }

    /// Where a run that should print `answer` is stopped. This machine is not the judge, so a
    /// program may go on to twice the time limit.
    pub fn caps(&self, answer: &str) -> Caps {
        let Self { time, wall, memory, stack, output, deadline } = *self;
        let output = output.unwrap_or(2 * answer.len() as u64 + SPARE_OUTPUT);
        Caps { cpu: time * 2, wall, memory, stack, output, files: MOST_FILES, deadline }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language::*;

    #[test]
    fn time_memory_and_stack_follow_the_problem_its_site_and_the_language() {
        let usual = &About::new("1", Default::default(), 1);
        let smaller = &About { memory_megabytes: 256, ..About::new("1", Default::default(), 1) };
        let swea = &dolligi_engine::problems::find("swea-4013").unwrap().about();
        for (problem, language, expected) in [
            (usual, Cpp, [1, 512, 512]),
            (usual, Rust, [1, 512, 512]),
            (usual, Java, [3, 1040, 512]),
            (usual, Kotlin, [3, 1040, 512]),
            (usual, Python, [5, 1056, 512]),
            (usual, Pypy, [5, 1152, 512]),
            (usual, Javascript, [5, 1024, 512]),
            (smaller, Java, [3, 528, 256]),
            (swea, Cpp, [5, 256, 1]),
            (swea, Java, [5, 256, 1]),
            (swea, Python, [10, 256, 1]),
        ] {
            let limits = Limits::new(problem, Some(language), Overrides::default());
            let found = [limits.time.as_secs(), limits.memory / MEGABYTE, limits.stack / MEGABYTE];
            assert_eq!(found, expected, "{language:?} on {}", problem.id);
        }
    }
}
