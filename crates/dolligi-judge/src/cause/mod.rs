//! Why a run failed. This alone decides it, and the verdict follows from the cause.

pub mod denial;
mod fatal_error;
mod overflow;

use std::time::Duration;

use dolligi_engine::error::Result;
use dolligi_engine::problem::function::Returned;
use dolligi_engine::problem::{Case, Objection};
use fatal_error::FatalError;
use overflow::overflowed_natively;

use crate::Verdict;
use crate::execution::{Cap, Exit, Finished, Termination};
use crate::host::Worker;
use crate::output::{compare, stack_trace};
use crate::plan::Limits;

/// Sizes are in bytes.
#[derive(Clone)]
pub enum Cause {
    /// The texts are in plain form. `returns` is for a function.
    WrongAnswer {
        expected: String,
        actual: String,
        objection: Objection,
        returns: Option<Returned>,
    },
    OutOfTime {
        cpu: Duration,
        limit: Duration,
    },
    /// `was_asleep` is for most of the time.
    StillRunning {
        wall: Duration,
        cpu: Duration,
        was_asleep: bool,
    },
    OutOfMemory {
        used: u64,
        limit: u64,
    },
    TooMuchOutput {
        limit: u64,
    },
    TooMuchInFiles {
        limit: u64,
    },
    /// A runtime that reports the overflow itself keeps its arrays off the stack.
    StackOverflow {
        may_be_array: bool,
    },
    /// It crashed after the sandbox had refused it something.
    Denied,
    Crash {
        exit: Exit,
        has_message: bool,
        had_answered: bool,
    },
}

impl Cause {
    /// `None` if the run passed. It may take another run on the `worker` to tell.
    pub(crate) fn of(
        Finished { termination, output, errors, .. }: &Finished,
        case: &Case,
        input: &str,
        expected: &str,
        limits: Limits,
        worker: &mut dyn Worker,
    ) -> Result<Option<Self>> {
        let Termination { exit, exceeded, usage, asleep } = *termination;
        let is_right = compare::first_difference(expected, output).is_none();
        if termination.is_clean() {
            let objection = if is_right { None } else { case.objection(output)? };
            let (expected, actual) = (expected.into(), output.into());
            let cause =
                |objection| Self::WrongAnswer { expected, actual, objection, returns: None };
            return Ok(objection.map(cause));
        }
        let (caps, cpu) = (limits.caps(expected), usage.cpu);
        let fatal_error = FatalError::read(errors, exit);
        let out_of_memory = Self::OutOfMemory { used: usage.memory, limit: limits.memory };
        Ok(Some(match exceeded {
            Some(Cap::Wall) => {
                Self::StillRunning { wall: limits.wall, cpu, was_asleep: asleep > cpu }
            }
            Some(Cap::Cpu) => Self::OutOfTime { cpu, limit: limits.time },
            Some(Cap::Output) => Self::TooMuchOutput { limit: caps.output },
            Some(Cap::Files) => Self::TooMuchInFiles { limit: caps.files },
            // Endless recursion reaches the memory limit and the stack's end at nearly one moment.
            _ if fatal_error == Some(FatalError::StackOverflow)
                || overflowed_natively(worker, input, caps, *termination)? =>
            {
                Self::StackOverflow { may_be_array: exit.crash().is_some() }
            }
            Some(Cap::Memory) => out_of_memory,
            None if fatal_error == Some(FatalError::OutOfMemory) => out_of_memory,
            None => Self::Crash {
                exit,
                has_message: stack_trace::is_in(errors),
                had_answered: is_right && !expected.is_empty(),
            },
        }))
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::WrongAnswer { .. } => Verdict::WrongAnswer,
            Self::OutOfTime { .. } | Self::StillRunning { .. } => Verdict::TimeLimit,
            Self::OutOfMemory { .. } => Verdict::MemoryLimit,
            Self::TooMuchOutput { .. } | Self::TooMuchInFiles { .. } => Verdict::OutputLimit,
            Self::StackOverflow { .. } | Self::Denied | Self::Crash { .. } => Verdict::RuntimeError,
        }
    }
}
