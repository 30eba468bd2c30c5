//! Looks at a running program every few milliseconds, and tells when it has passed a cap.
//!
//! Memory is watched and never limited by the system, because neither the JVM nor a sanitizer
//! starts under a limit on address space.

use std::io;
use std::time::{Duration, Instant};

use super::streams::Streams;
use super::system::Process;
use super::{Cap, Caps, Exit, MEGABYTE, Termination, Usage};

pub const TICK: Duration = Duration::from_millis(10);

/// Standard error never fails a program. Past this size it is emptied, to spare the disk.
const MOST_ERRORS: u64 = 64 * MEGABYTE;

pub struct Watch<'a> {
    caps: Caps,
    streams: &'a Streams,
    started: Instant,
    last_look: Instant,
    /// What a server had used before this run.
    earlier: Usage,
    usage: Usage,
    asleep: Duration,
}

impl<'a> Watch<'a> {
    pub fn start(caps: Caps, streams: &'a Streams) -> Self {
        Self::resume(caps, streams, Usage::default())
    }

    /// For a process that has already used `earlier` on other runs.
    pub fn resume(caps: Caps, streams: &'a Streams, earlier: Usage) -> Self {
        let now = Instant::now();
        Self {
            caps,
            streams,
            started: now,
            last_look: now,
            earlier,
            usage: Usage::default(),
            asleep: Duration::ZERO,
        }
    }

    /// The cap that the program has passed, if any.
    pub fn look(&mut self, process: &mut Process) -> io::Result<Option<Cap>> {
        self.record(process.usage()?);
        let now = Instant::now();
        if !process.is_runnable() {
            self.asleep += now - self.last_look;
        }
        self.last_look = now;
        if self.streams.errors.length()? > MOST_ERRORS {
            self.streams.errors.replace(b"")?;
        }
        // Time spent waiting for a core is left out, so a busy machine fails no program.
        let wall = (now - self.started).min(self.usage.cpu + self.asleep);
        Ok(self.exceeded()?.or((wall > self.caps.wall).then_some(Cap::Wall)))
    }

    pub fn record(&mut self, usage: Usage) {
        let cpu = usage.cpu.saturating_sub(self.earlier.cpu);
        self.usage = self.usage.max(Usage { cpu, ..usage });
    }

    /// `stopped` is the cap for which the program was ended, if it did not end by itself.
    pub fn end(self, exit: Exit, stopped: Option<Cap>) -> io::Result<Termination> {
        let exceeded = stopped.or(self.exceeded()?);
        // The cap is on all that a server holds, but a run is told only what it added.
        let memory = self.usage.memory.saturating_sub(self.earlier.memory);
        Ok(Termination {
            exit,
            exceeded,
            usage: Usage { memory, ..self.usage },
            asleep: self.asleep,
        })
    }

    fn exceeded(&self) -> io::Result<Option<Cap>> {
        Ok(if self.streams.output.length()? > self.caps.output {
            Some(Cap::Output)
        } else if self.usage.memory > self.caps.memory {
            Some(Cap::Memory)
        } else if self.usage.cpu > self.caps.cpu {
            Some(Cap::Cpu)
        } else {
            None
        })
    }
}
