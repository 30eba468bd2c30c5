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
use dolligi_judge::execution::{Cap, Caps, Finished, Termination};
use serde::de::DeserializeOwned;

use super::streams::Streams;
use super::supervise::{ARGUMENT, Reply, send};
use super::{Job, system};

/// How much is kept of standard error and of a flood. A Java stack overflow's trace fits.
const EXCERPT: u64 = 256 << 10;

static MICROSECONDS_USED: AtomicU64 = AtomicU64::new(0);

/// The CPU time of every job that has ended.
pub fn work() -> Duration {
    Duration::from_micros(MICROSECONDS_USED.load(Ordering::Relaxed))
}

pub struct Launcher {
    // Before `link`, so that the files are closed when the launcher comes to remove them.
    streams: Streams,
    link: Link,
}

struct Link {
    child: Child,
    replies: BufReader<ChildStdout>,
    /// It is empty until the launcher has made the folder.
    scratch: PathBuf,
}

impl Launcher {
    pub fn start() -> Result<Self> {
        let mut link = Link::open().map_err(lost)?;
        let scratch: Reply<OsString> = link.receive().map_err(lost)?;
        link.scratch = PathBuf::from(scratch.map_err(|cause| phrase!(
            "cannot make a scratch folder: {cause}; set TMPDIR (TMP on Windows) to a folder that you may write to",
            "임시 폴더를 만들 수 없습니다: {cause}. TMPDIR(Windows에서는 TMP)에 쓰기 가능한 폴더를 지정하세요",
        ))?);
        let streams =
            Streams::open(&link.scratch).map_err(|it| Error::writing(&link.scratch, &it))?;
        Ok(Self { streams, link })
    }

    /// A folder that lasts as long as the launcher.
    pub fn scratch(&self) -> &Path {
        &self.link.scratch
    }

    pub fn run(&mut self, job: &Job, caps: Caps, input: &str) -> Result<Finished> {
        let program = job.command[0].display();
        Ok(self.try_run(job, caps, input)?.map_err(|cause| phrase!(
            "cannot run {program}: {cause}; check that it is a program for this machine",
            "{program} 실행 실패: {cause}. 이 컴퓨터에서 실행할 수 있는 프로그램인지 확인하세요",
        ))?)
    }

    /// The inner error is the launcher's, as for a server that cannot stand in for a fresh process.
    pub fn try_run(&mut self, job: &Job, mut caps: Caps, input: &str) -> Result<Reply<Finished>> {
        if let Some(deadline) = caps.deadline {
            caps.wall = caps.wall.min(deadline.saturating_duration_since(Instant::now()));
        }
        let written = self.streams.input.replace(input.as_bytes());
        written.map_err(|cause| Error::writing(self.scratch(), &cause))?;
        let requests = self.link.child.stdin.as_mut().expect("it was piped");
        send(requests, &(job, caps)).map_err(lost)?;
        let termination = match self.link.receive::<Reply<Termination>>().map_err(lost)? {
            Ok(termination) => termination,
            Err(cause) => return Ok(Err(cause)),
        };
        MICROSECONDS_USED.fetch_add(termination.usage.cpu.as_micros() as u64, Ordering::Relaxed);
        let kept = if termination.exceeded == Some(Cap::Output) { EXCERPT } else { caps.output };
        let output = self.streams.output.head(kept)?;
        let errors = self.streams.errors.tail(EXCERPT)?;
        Ok(Ok(Finished { termination, output, errors }))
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
        Ok(Self { child, replies, scratch: PathBuf::new() })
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
        if !has_cleaned_up && !self.scratch.as_os_str().is_empty() {
            let _ = fs::remove_dir_all(&self.scratch);
        }
    }
}

fn lost(cause: io::Error) -> Error {
    phrase!(
        "lost the process that runs programs ({cause}); run the command again",
        "프로그램을 실행하는 프로세스와 연결이 끊겼습니다({cause}). 명령을 다시 실행하세요",
    )
    .into()
}
