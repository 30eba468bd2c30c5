//! The launcher's side of a [`Server`].

use std::io::{self, BufRead, BufReader, PipeWriter, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::scratch::Scratch;
use super::system::{Parent, Process};
use super::watch::{TICK, Watch};
use super::{Cap, Caps, Exit, Server, Termination};

/// The time that a server may take to become ready.
const START_TIME: Duration = Duration::from_secs(5);

/// Holds the launcher's server, and starts another whenever there is none.
pub struct ServerSlot<'a> {
    parent: &'a Parent,
    scratch: &'a Scratch,
    running: Option<Running<'a>>,
}

struct Running<'a> {
    process: Process<'a>,
    requests: PipeWriter,
    replies: Receiver<String>,
    runs: usize,
}

enum Heard {
    Line(String),
    Passed(Cap),
    /// The server has ended, or the judge has.
    Nothing,
}

impl<'a> ServerSlot<'a> {
    pub fn new(parent: &'a Parent, scratch: &'a Scratch) -> Self {
        Self { parent, scratch, running: None }
    }

    /// `None` if the server cannot stand in for a fresh process.
    pub fn run(&mut self, server: &Server, caps: Caps) -> io::Result<Option<Termination>> {
        let running = match self.running.take() {
            Some(running) => Some(running),
            None => self.start(server, caps)?,
        };
        let Some(mut running) = running else { return Ok(None) };
        self.scratch.streams.clear()?;
        let mut watch = Watch::resume(&server.job, caps, self.scratch, running.process.usage()?);
        if running.requests.write_all(b"\n").is_err() {
            return Ok(None);
        }
        running.runs += 1;
        let termination = match running.listen(&mut watch, self.parent)? {
            Heard::Line(line) => {
                let Ok(code) = line.parse() else { return Ok(None) };
                if running.process.has_left_orphans() {
                    return Ok(None);
                }
                watch.record(running.process.usage()?);
                self.running = (running.runs < server.most_runs).then_some(running);
                watch.end(Exit::Code(code), None)?
            }
            Heard::Passed(cap) => watch.end(running.process.finish()?.0, Some(cap))?,
            Heard::Nothing => return Ok(None),
        };
        Ok(Some(termination))
    }

    pub fn stop(&mut self) {
        self.running = None;
    }

    fn start(&self, server: &Server, caps: Caps) -> io::Result<Option<Running<'a>>> {
        self.scratch.streams.clear()?;
        let (its_input, requests) = io::pipe()?;
        let (lines, its_output) = io::pipe()?;
        let streams = [its_input.into(), its_output.into(), self.scratch.streams.errors.share()?];
        let process = self.parent.start(&server.job, self.scratch.path(), streams, caps)?;
        // Only a channel has a wait that can time out on every system.
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(lines).lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        let mut running = Running { process, requests, replies, runs: 0 };
        let caps = Caps { cpu: START_TIME, wall: START_TIME, ..caps };
        let heard =
            running.listen(&mut Watch::start(&server.job, caps, self.scratch), self.parent)?;
        Ok(matches!(heard, Heard::Line(line) if line == "ready").then_some(running))
    }
}

impl Running<'_> {
    fn listen(&mut self, watch: &mut Watch, parent: &Parent) -> io::Result<Heard> {
        while !parent.is_dismissed() {
            match self.replies.recv_timeout(TICK) {
                Ok(line) => return Ok(Heard::Line(line)),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => {}
            }
            if let Some(cap) = watch.look(&mut self.process)? {
                return Ok(Heard::Passed(cap));
            }
        }
        Ok(Heard::Nothing)
    }
}
