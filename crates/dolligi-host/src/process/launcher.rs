//! The judge's end of the pipe to its launcher.

use std::ffi::OsString;
use std::fs;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::phrase;
use serde::de::DeserializeOwned;

use super::protocol::{ARGUMENT, Reply, Request, send};
use super::streams::{EXCERPT, INPUT_NAME, OUTPUT_NAME, Streams};
use super::{Cap, Caps, Finished, Job, Server, Termination, system};

static MICROSECONDS_USED: AtomicU64 = AtomicU64::new(0);

/// The CPU time of every job that has ended.
pub fn work() -> Duration {
    Duration::from_micros(MICROSECONDS_USED.load(Ordering::Relaxed))
}

pub struct Launcher {
    // Before `link`, so that the files are closed when the launcher comes to remove them.
    streams: Streams,
    link: Link,
    scratch: PathBuf,
}

struct Link {
    child: Child,
    replies: BufReader<ChildStdout>,
    /// The folder to remove if the launcher is killed before it can.
    scratch: Option<PathBuf>,
}

impl Launcher {
    pub fn start() -> Result<Self> {
        let mut link = Link::open().map_err(lost)?;
        let scratch: Reply<OsString> = link.receive().map_err(lost)?;
        let scratch = PathBuf::from(scratch.map_err(|cause| {
            phrase!(
                "cannot make a scratch folder: {cause}; set TMPDIR (TMP on Windows) to a folder that you may write to",
                "임시 폴더를 만들 수 없습니다: {cause}. TMPDIR(Windows에서는 TMP)에 쓰기 가능한 폴더를 지정하세요",
            )
        })?);
        link.scratch = Some(scratch.clone());
        let streams = Streams::open(&scratch).map_err(|cause| Error::writing(&scratch, &cause))?;
        Ok(Self { streams, link, scratch })
    }

    /// A folder that lasts as long as the launcher.
    pub fn scratch(&self) -> &Path {
        &self.scratch
    }

    /// The file that holds a run's standard input.
    pub fn input_path(&self) -> PathBuf {
        self.scratch.join(INPUT_NAME)
    }

    pub fn output_path(&self) -> PathBuf {
        self.scratch.join(OUTPUT_NAME)
    }

    pub fn run(&mut self, job: &Job, caps: Caps, input: &str) -> Result<Finished> {
        let request = Request::Run { job: job.clone(), caps: until_deadline(caps) };
        let ended = self.ask::<Termination>(&request, input)?.map_err(|cause| {
            let program = job.command[0].display();
            phrase!(
                "cannot run {program}: {cause}; check that it is a program for this machine",
                "{program} 실행 실패: {cause}. 이 컴퓨터에서 실행할 수 있는 프로그램인지 확인하세요",
            )
        })?;
        self.collect(ended, caps)
    }

    /// Runs a native program again, to see whether the sandbox refuses one of its calls.
    #[cfg(target_os = "linux")]
    pub fn sees_refusal(&mut self, job: &Job, caps: Caps, input: &str) -> Result<bool> {
        use super::refusals::{ARGUMENT, REFUSED};
        let (mut traced, tracer) = (job.clone(), OsString::from(std::env::current_exe()?));
        let Some(sandbox) = &mut traced.sandbox else { return Ok(false) };
        sandbox.readable.push(tracer.clone());
        traced.command.splice(..0, [tracer, ARGUMENT.into()]);
        Ok(self.run(&traced, caps, input)?.termination.exit == super::Exit::Code(REFUSED.into()))
    }

    /// Only Linux tells.
    #[cfg(not(target_os = "linux"))]
    pub fn sees_refusal(&mut self, _: &Job, _: Caps, _: &str) -> Result<bool> {
        Ok(false)
    }

    /// `None` if the server cannot stand in for a fresh process.
    pub fn run_in(&mut self, server: &Server, caps: Caps, input: &str) -> Result<Option<Finished>> {
        match self
            .ask(&Request::Serve { server: server.clone(), caps: until_deadline(caps) }, input)?
        {
            Ok(Some(ended)) => self.collect(ended, caps).map(Some),
            Ok(None) | Err(_) => Ok(None),
        }
    }

    fn ask<T: DeserializeOwned>(&mut self, request: &Request, input: &str) -> Result<Reply<T>> {
        let written = self.streams.input.replace(input.as_bytes());
        written.map_err(|cause| Error::writing(&self.scratch, &cause))?;
        send(self.link.child.stdin.as_mut().expect("it was piped"), request).map_err(lost)?;
        self.link.receive().map_err(lost)
    }

    fn collect(&self, termination: Termination, caps: Caps) -> Result<Finished> {
        MICROSECONDS_USED.fetch_add(termination.usage.cpu.as_micros() as u64, Ordering::Relaxed);
        let kept = if termination.exceeded == Some(Cap::Output) { EXCERPT } else { caps.output };
        let output = self.streams.output.head(kept)?;
        let errors = self.streams.errors.tail(EXCERPT)?;
        Ok(Finished { termination, output, errors })
    }
}

impl Link {
    fn open() -> io::Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::piped());
        // Ctrl-C must pass the launcher by, or nobody would be left to clean up.
        system::use_own_group(&mut command);
        let mut child = command.spawn()?;
        let replies = BufReader::new(child.stdout.take().expect("it was piped"));
        Ok(Self { child, replies, scratch: None })
    }

    fn receive<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        let mut line = String::new();
        self.replies.read_line(&mut line)?;
        Ok(serde_json::from_str(&line)?)
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        // Waiting closes the launcher's input, which is its sign to clean up and leave.
        let has_cleaned_up = self.child.wait().is_ok_and(|status| status.success());
        if !has_cleaned_up && let Some(scratch) = &self.scratch {
            let _ = fs::remove_dir_all(scratch);
        }
    }
}

fn until_deadline(caps: Caps) -> Caps {
    let left = caps.deadline.map(|it| it.saturating_duration_since(Instant::now()));
    Caps { wall: left.map_or(caps.wall, |left| left.min(caps.wall)), ..caps }
}

fn lost(cause: io::Error) -> Error {
    phrase!(
        "lost the process that runs programs ({cause}); run the command again",
        "프로그램을 실행하는 프로세스와 연결이 끊겼습니다({cause}). 명령을 다시 실행하세요",
    )
    .into()
}
