//! The launcher's own work: start each job that the judge asks for, and watch it until it ends.

use std::io::{self, BufRead, BufReader, PipeWriter, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use dolligi_judge::execution::{Caps, Exit, Termination, Usage};
use serde::{Deserialize, Serialize};

use super::system::Process;
use super::watch::{Station, TICK, Watch};
use super::{Job, Server};

/// The argument that makes this executable a launcher.
pub const ARGUMENT: &str = "--serve-as-launcher";

/// The time that a server may take to become ready.
const START_TIME: Duration = Duration::from_secs(5);

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Start a process. The reply is a `Termination`.
    Run(Job),
    /// Have a server run the program. The reply is a `Termination`, or none if the server could not.
    Serve(Server),
}

/// What was asked for, or the system's reason for refusing it.
pub type Reply<T> = Result<T, String>;

/// Each message between the judge and its launcher is one line of JSON.
pub fn send(mut pipe: impl Write, message: &impl Serialize) -> io::Result<()> {
    pipe.write_all((serde_json::to_string(message)? + "\n").as_bytes())?;
    pipe.flush()
}

/// Serves the judge that started this process, and gives the code to exit with.
pub fn serve_as_launcher() -> ExitCode {
    let Err(cause) = serve() else { return ExitCode::SUCCESS };
    let _ = send(io::stdout(), &Reply::<()>::Err(cause.to_string()));
    ExitCode::FAILURE
}

fn serve() -> io::Result<()> {
    let station = Station::new()?;
    let mut running = None;
    send(io::stdout(), &Reply::Ok(station.scratch.path().as_os_str()))?;
    for line in io::stdin().lines() {
        let ended = match serde_json::from_str(&line?)? {
            (Request::Run(job), caps) => {
                // Every descendant counts as part of the program, so no server may be left.
                running = None;
                run(&station, &job, caps).map(Some)
            }
            (Request::Serve(server), caps) => run_in(&station, &server, caps, &mut running),
        };
        if station.parent.is_dismissed() {
            break;
        }
        send(io::stdout(), &ended.map_err(|cause| cause.to_string()))?;
    }
    Ok(())
}

fn run(station: &Station, job: &Job, caps: Caps) -> io::Result<Termination> {
    let Station { parent, streams, scratch, .. } = station;
    streams.clear()?;
    let shared = [streams.input.share()?, streams.output.share()?, streams.errors.share()?];
    let mut process = parent.start(job, scratch.path(), shared, caps)?;
    let mut watch = Watch::new(station, job, caps, Usage::default());
    watch.until(&mut process, |process| process.ends_within(TICK))?;
    let (exit, usage) = process.finish()?;
    watch.end(exit, usage)
}

/// Takes the server from `slot` or starts it, and puts it back if it is fit for another run.
fn run_in<'a>(
    station: &'a Station,
    server: &Server,
    caps: Caps,
    slot: &mut Option<Running<'a>>,
) -> io::Result<Option<Termination>> {
    if slot.is_none() {
        *slot = Running::start(station, server, caps)?;
    }
    let Some(mut running) = slot.take() else { return Ok(None) };
    station.streams.clear()?;
    let mut watch = Watch::new(station, &server.job, caps, running.process.usage()?);
    running.requests.write_all(b"\n")?;
    running.runs += 1;
    let code = running.listen(&mut watch)?.and_then(|line| line.parse().ok());
    if watch.stopped.is_some() {
        return watch.end(running.process.finish()?.0, Usage::default()).map(Some);
    }
    let Some(code) = code.filter(|_| !running.process.has_left_orphans()) else { return Ok(None) };
    let usage = running.process.usage()?;
    *slot = (running.runs < server.most_runs).then_some(running);
    watch.end(Exit::Code(code), usage).map(Some)
}

/// A [`Server`] that has been started.
struct Running<'a> {
    process: Process<'a>,
    requests: PipeWriter,
    replies: Receiver<String>,
    runs: usize,
}

impl<'a> Running<'a> {
    /// `None` if it does not become ready.
    fn start(station: &'a Station, server: &Server, caps: Caps) -> io::Result<Option<Self>> {
        station.streams.clear()?;
        let (its_input, requests) = io::pipe()?;
        let (lines, its_output) = io::pipe()?;
        let streams = [its_input.into(), its_output.into(), station.streams.errors.share()?];
        let process = station.parent.start(&server.job, station.scratch.path(), streams, caps)?;
        // Only a channel has a wait that can time out on every system.
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(lines).lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        let mut running = Self { process, requests, replies, runs: 0 };
        let caps = Caps { cpu: START_TIME, wall: START_TIME, ..caps };
        let line = running.listen(&mut Watch::new(station, &server.job, caps, Usage::default()))?;
        Ok((line.as_deref() == Some("ready")).then_some(running))
    }

    /// Its next line. `None` if it has passed a cap or ended, or if the judge has gone.
    fn listen(&mut self, watch: &mut Watch) -> io::Result<Option<String>> {
        let mut heard = Err(RecvTimeoutError::Timeout);
        watch.until(&mut self.process, |_| {
            heard = self.replies.recv_timeout(TICK);
            Ok(heard != Err(RecvTimeoutError::Timeout))
        })?;
        Ok(heard.ok())
    }
}
