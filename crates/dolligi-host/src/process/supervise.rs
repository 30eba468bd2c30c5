//! The launcher's own work: start each job that the judge asks for, and watch it until it ends.

use std::io::{self, BufRead, BufReader, PipeWriter, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use dolligi_judge::execution::{Caps, Exit, Termination, Usage};
use serde::Serialize;

use super::system::Process;
use super::watch::{Station, TICK, Watch};

/// The argument that makes this executable a launcher.
pub const ARGUMENT: &str = "--serve-as-launcher";

/// The time that a server may take to become ready.
const START_TIME: Duration = Duration::from_secs(5);

/// What was asked for, or the system's reason for refusing it.
pub type Reply<T> = Result<T, String>;

/// Each message is one line of JSON. The judge sends a job and its caps, and gets a `Termination`.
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
    let mut server = None;
    send(io::stdout(), &Reply::Ok(station.scratch.path().as_os_str()))?;
    for line in io::stdin().lines() {
        let (job, caps) = serde_json::from_str(&line?)?;
        let watch = Watch::new(&station, job, caps);
        let ended = if watch.job.server_runs.is_some() {
            run_in(&mut server, watch)
        } else {
            // Every descendant counts as part of the program, so no server may be left.
            server = None;
            run(watch)
        };
        if station.parent.is_dismissed() {
            break;
        }
        send(io::stdout(), &ended.map_err(|cause| cause.to_string()))?;
    }
    Ok(())
}

fn run(mut watch: Watch) -> io::Result<Termination> {
    let streams = &watch.station.streams;
    let mut process = watch.start(streams.input.share()?, streams.output.share()?)?;
    watch.until(&mut process, |process| process.ends_within(TICK))?;
    let (exit, usage) = process.finish()?;
    watch.end(exit, usage)
}

/// Takes the server from `slot` or starts it, and puts it back if it is fit for another run.
fn run_in<'a>(slot: &mut Option<Server<'a>>, mut watch: Watch<'a>) -> io::Result<Termination> {
    let mut server = slot.take().map_or_else(|| Server::start(&watch), Ok)?;
    watch.station.streams.clear()?;
    watch.earlier = server.process.usage()?;
    server.requests.write_all(b"\n")?;
    server.runs += 1;
    let code = server.listen(&mut watch)?.and_then(|line| line.parse().ok());
    if watch.stopped.is_some() {
        return watch.end(server.process.finish()?.0, Usage::default());
    }
    let code = code.filter(|_| !server.process.has_left_orphans());
    let code = code.ok_or_else(|| io::Error::other("the server cannot be trusted"))?;
    let usage = server.process.usage()?;
    *slot = (Some(server.runs) < watch.job.server_runs).then_some(server);
    watch.end(Exit::Code(code), usage)
}

struct Server<'a> {
    process: Process<'a>,
    requests: PipeWriter,
    replies: Receiver<String>,
    runs: usize,
}

impl<'a> Server<'a> {
    fn start(watch: &Watch<'a>) -> io::Result<Self> {
        let (its_input, requests) = io::pipe()?;
        let (lines, its_output) = io::pipe()?;
        let process = watch.start(its_input.into(), its_output.into())?;
        // Only a channel has a wait that can time out on every system.
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(lines).lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        let mut server = Self { process, requests, replies, runs: 0 };
        let caps = Caps { cpu: START_TIME, wall: START_TIME, ..watch.caps };
        let line = server.listen(&mut Watch::new(watch.station, watch.job.clone(), caps))?;
        if line.as_deref() == Some("ready") {
            Ok(server)
        } else {
            Err(io::Error::other("not ready"))
        }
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
