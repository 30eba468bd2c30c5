//! The launcher's own work: start each job, and watch it until it ends.

use std::io;
use std::process::ExitCode;

use super::protocol::{Reply, Request, send};
use super::scratch::Scratch;
use super::server::ServerSlot;
use super::system::Parent;
use super::watch::{TICK, Watch};
use super::{Caps, Job, Termination};

/// Serves the judge that started this process, and gives the code to exit with.
pub fn serve_as_launcher() -> ExitCode {
    match serve() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            let _ = send(&mut io::stdout(), &Reply::<()>::Err(cause.to_string()));
            ExitCode::FAILURE
        }
    }
}

fn serve() -> io::Result<()> {
    let parent = Parent::new()?;
    let scratch = Scratch::new()?;
    let mut slot = ServerSlot::new(&parent, &scratch);
    send(&mut io::stdout(), &Reply::Ok(scratch.path().as_os_str()))?;
    for line in io::stdin().lines() {
        let ended = match serde_json::from_str(&line?)? {
            Request::Run { job, caps } => {
                // Every descendant counts as part of the program, so no server may be left.
                slot.stop();
                run(&job, caps, &parent, &scratch).map(Some)
            }
            Request::Serve { server, caps } => slot.run(&server, caps),
        };
        if parent.is_dismissed() {
            break;
        }
        send(&mut io::stdout(), &ended.map_err(|cause| cause.to_string()))?;
    }
    Ok(())
}

fn run(job: &Job, caps: Caps, parent: &Parent, scratch: &Scratch) -> io::Result<Termination> {
    let streams = &scratch.streams;
    streams.clear()?;
    let shared = [streams.input.share()?, streams.output.share()?, streams.errors.share()?];
    let mut process = parent.start(job, scratch.path(), shared, caps)?;
    let mut watch = Watch::start(job, caps, scratch);
    let mut stopped = None;
    while stopped.is_none() && !process.ends_within(TICK)? && !parent.is_dismissed() {
        stopped = watch.look(&mut process)?;
    }
    let (exit, usage) = process.finish()?;
    watch.record(usage);
    watch.end(exit, stopped)
}
