//! The caps on one execution of a program, and what comes of it.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

pub const MEGABYTE: u64 = 1 << 20;

/// Where a job is stopped. Sizes are in bytes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Caps {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory: u64,
    pub stack: u64,
    pub output: u64,
    /// What a job in a sandbox may keep in files.
    pub files: u64,
    /// It is stopped by then, whatever it has used.
    #[serde(skip)]
    pub deadline: Option<Instant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cap {
    Cpu,
    Wall,
    Memory,
    Output,
    Files,
}

/// What a program and its children have used.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub cpu: Duration,
    pub memory: u64,
    /// The deepest that the main stack was seen to be. Only Linux tells.
    pub stack: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    Code(i32),
    /// A signal, or on Windows an exception code.
    Crash(i32, CrashKind),
}

/// The kinds of [`Exit::Crash`] that have a plain cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CrashKind {
    BadAccess,
    Arithmetic,
    Abort,
    BadInstruction,
    /// Unix reports this as a bad access.
    StackOverflow,
    FileTooLarge,
    Other,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Termination {
    pub exit: Exit,
    /// The cap that the job went past, whether or not it had to be stopped.
    pub exceeded: Option<Cap>,
    pub usage: Usage,
    /// For how long it was seen neither running nor ready to run.
    pub asleep: Duration,
}

pub struct Finished {
    pub termination: Termination,
    pub output: String,
    /// The end of standard error.
    pub errors: String,
}

impl Caps {
    /// For a compiler, or any other program that is not being judged.
    pub const OF_TOOLS: Self = Self {
        cpu: Duration::from_secs(60),
        wall: Duration::from_secs(120),
        memory: 2048 * MEGABYTE,
        stack: 64 * MEGABYTE,
        output: 64 * MEGABYTE,
        files: 1024 * MEGABYTE,
        deadline: None,
    };
}

impl Usage {
    /// The greater of each measure.
    pub fn max(self, other: Self) -> Self {
        Self {
            cpu: self.cpu.max(other.cpu),
            memory: self.memory.max(other.memory),
            stack: self.stack.max(other.stack),
        }
    }
}

impl Exit {
    /// The system's name for the crash, and its kind.
    pub fn crash(self) -> Option<(String, CrashKind)> {
        match self {
            Self::Code(_) => None,
            #[cfg(unix)]
            Self::Crash(signal, kind) => {
                let name = signal_hook::low_level::signal_name(signal);
                Some((name.map_or_else(|| format!("signal {signal}"), str::to_owned), kind))
            }
            #[cfg(not(unix))]
            Self::Crash(code, kind) => Some((format!("{code:#010X}"), kind)),
        }
    }

    pub fn is(self, kind: CrashKind) -> bool {
        matches!(self, Self::Crash(_, found) if found == kind)
    }
}

impl Termination {
    pub fn is_clean(&self) -> bool {
        self.exit == Exit::Code(0) && self.exceeded.is_none()
    }
}

/// macOS does not tell how deep a stack is, so it must end before the memory limit is reached.
/// Its linker takes whole pages, and no more than 512 MB.
pub fn stack_on_macos(stack: u64, memory: u64) -> u64 {
    stack.min(memory / 8 * 7).min(512 * MEGABYTE)
}
