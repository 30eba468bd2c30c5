//! Looks at a running program every few milliseconds, and tells when it has passed a cap.
//!
//! Memory is watched and never limited by the system, because neither the JVM nor a sanitizer
//! starts under a limit on address space.

use std::cell::Cell;
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use dolligi_judge::execution::{Cap, Caps, CrashKind, Exit, MEGABYTE, Termination, Usage};
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::streams::{self, Streams};
use super::system::{Parent, Process};
use super::{Handle, Job};
use crate::files::PREFIX;

pub const TICK: Duration = Duration::from_millis(10);

/// The scratch folder is measured this often, however many runs that is.
const SCRATCH_PERIOD: Duration = Duration::from_millis(50);

/// What even an empty file counts as, so that their number is bounded too.
const LEAST_FILE_BYTES: u64 = 4096;

/// Standard error never fails a program. Past this size it is emptied, to spare the disk.
const MOST_ERRORS: u64 = 64 * MEGABYTE;

/// What a launcher keeps from one run to the next.
pub struct Station {
    pub parent: Parent,
    // Before `scratch`, so that the files are closed when it is removed.
    pub streams: Streams,
    pub scratch: TempDir,
    last_measured: Cell<Instant>,
}

impl Station {
    pub fn new() -> io::Result<Self> {
        let (parent, scratch) = (Parent::new()?, TempDir::with_prefix(PREFIX)?);
        let streams = Streams::open(scratch.path())?;
        Ok(Self { parent, streams, scratch, last_measured: Instant::now().into() })
    }
}

pub struct Watch<'a> {
    pub station: &'a Station,
    pub job: Job,
    pub caps: Caps,
    /// What a server had used before this run.
    pub earlier: Usage,
    usage: Usage,
    asleep: Duration,
    /// The cap for which the program must be ended.
    pub stopped: Option<Cap>,
}

impl<'a> Watch<'a> {
    pub fn new(station: &'a Station, job: Job, caps: Caps) -> Self {
        let (earlier, usage, asleep) = Default::default();
        Self { station, job, caps, earlier, usage, asleep, stopped: None }
    }

    pub fn start(&self, input: Handle, output: Handle) -> io::Result<Process<'a>> {
        let Station { parent, streams, scratch, .. } = self.station;
        streams.clear()?;
        parent.start(&self.job, scratch.path(), [input, output, streams.errors.share()?], self.caps)
    }

    /// Goes on until the run `is_over`, a cap is passed or the judge has gone. `is_over` waits for
    /// up to a [`TICK`].
    pub fn until(
        &mut self,
        process: &mut Process,
        mut is_over: impl FnMut(&mut Process) -> io::Result<bool>,
    ) -> io::Result<()> {
        let Station { parent, streams, .. } = self.station;
        let (started, mut last_look) = (Instant::now(), Instant::now());
        while self.stopped.is_none() && !is_over(process)? && !parent.is_dismissed() {
            self.record(process.usage()?);
            let now = Instant::now();
            if !process.is_runnable() {
                self.asleep += now - last_look;
            }
            last_look = now;
            if streams.errors.length()? > MOST_ERRORS {
                streams.errors.replace(b"")?;
            }
            let is_full = self.has_filled_scratch(|| process.unlinked_bytes());
            // Time spent waiting for a core is left out, so a busy machine fails no program.
            let is_late = (now - started).min(self.usage.cpu + self.asleep) > self.caps.wall;
            let exceeded = self.exceeded()?.or(is_late.then_some(Cap::Wall));
            self.stopped = is_full.then_some(Cap::Files).or(exceeded);
        }
        Ok(())
    }

    /// `usage` is what the process had used by the end.
    pub fn end(mut self, exit: Exit, usage: Usage) -> io::Result<Termination> {
        self.record(usage);
        let is_full = self.met_largest_file(exit)? || self.has_filled_scratch(|| 0);
        let exceeded = self.stopped.or(self.exceeded()?).or(is_full.then_some(Cap::Files));
        // The cap is on all that a server holds, but a run is told only what it added.
        self.usage.memory = self.usage.memory.saturating_sub(self.earlier.memory);
        Ok(Termination { exit, exceeded, usage: self.usage, asleep: self.asleep })
    }

    fn record(&mut self, usage: Usage) {
        let cpu = usage.cpu.saturating_sub(self.earlier.cpu);
        self.usage = self.usage.max(Usage { cpu, ..usage });
    }

    /// False unless it is time to measure again. The streams and the executable are left out.
    fn has_filled_scratch(&self, unlinked_bytes: impl FnOnce() -> u64) -> bool {
        let Station { scratch, last_measured, .. } = self.station;
        if self.job.sandbox.is_none() || last_measured.get().elapsed() < SCRATCH_PERIOD {
            return false;
        }
        let folder = Some(Path::new(&self.job.folder)).filter(|it| !it.starts_with(scratch));
        let streams = streams::paths(scratch.path());
        let counts = |entry: &DirEntry| {
            entry.path() != self.job.command[0] && streams.iter().all(|it| it != entry.path())
        };
        let entries = folder.into_iter().chain([scratch.path()]).flat_map(WalkDir::new).flatten();
        let files = entries.filter(counts).filter_map(|entry| entry.metadata().ok());
        let size: u64 = files.map(|file| file.len().max(LEAST_FILE_BYTES)).sum();
        last_measured.set(Instant::now());
        size + unlinked_bytes() > self.caps.files
    }

    /// The system itself bounds each file. Python and the JVM turn its signal into an exception.
    fn met_largest_file(&self, exit: Exit) -> io::Result<bool> {
        const LAST_WORDS: u64 = 4096;
        if self.job.sandbox.is_none() || exit == Exit::Code(0) {
            return Ok(false);
        }
        let errors = self.station.streams.errors.tail(LAST_WORDS)?;
        Ok(exit.is(CrashKind::FileTooLarge) || errors.contains("File too large"))
    }

    fn exceeded(&self) -> io::Result<Option<Cap>> {
        let caps = [
            (Cap::Output, self.station.streams.output.length()? > self.caps.output),
            (Cap::Memory, self.usage.memory > self.caps.memory),
            (Cap::Cpu, self.usage.cpu > self.caps.cpu),
        ];
        Ok(caps.into_iter().find_map(|(cap, is_passed)| is_passed.then_some(cap)))
    }
}
