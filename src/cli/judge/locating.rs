//! The flags for finding the faulty line, and the part of the output that they govern.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use dolligi_engine::error::{Error, Result};

use super::options::{Flag, duration, seconds};
use super::print;
use crate::cli::help;
use crate::{report, view};
use dolligi_host::Machine;
use dolligi_judge::Activity;
use dolligi_judge::budget::Budget;
use dolligi_judge::facts::Report;
use dolligi_judge::locate::{Located, Patch, locate, prove};

/// On two idle cores the usual search takes less than half of this. The rest is for checking a fix.
const USUAL_TIME: Duration = Duration::from_secs(12);

/// The search's allowance of work for each second of that.
const WORK_IN_A_SECOND: f64 = 0.6;

/// Unless the user sets a time, a busy machine may take this long for the same work.
const LAST_STOP: Duration = Duration::from_secs(40);

/// Each try at cutting a reply down is a build, and most replies need only a few.
const TIME_FOR_REPLY: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct LocateOptions {
    #[arg(long, help = help::text!(
        "Print the change that makes every test pass, if one is found, as a diff",
        "모든 테스트를 통과하게 하는 수정을 찾으면 diff로 보여 줍니다",
    ))]
    pub show_fix: bool,

    #[arg(long, value_name = "DURATION", value_parser = duration, help = help::text!(
        "The most time to look for the faulty line [default: 12s if the machine is idle, and none for a folder or several files]",
        "잘못된 줄을 찾는 최대 시간 [기본값: 한가한 컴퓨터에서 12s. 폴더나 여러 파일이면 찾지 않음]",
    ))]
    locate_time: Option<Duration>,

    #[arg(long, overrides_with_all = ["locate_time", "show_fix"], help = help::text!(
        "Do not look for the faulty line",
        "잘못된 줄을 찾지 않습니다",
    ))]
    no_locate: bool,
}

impl LocateOptions {
    pub fn is_asked_for(&self) -> bool {
        self.show_fix || self.locate_time.is_some()
    }

    pub fn will_locate(&self, report: &Report, is_one_file: bool) -> bool {
        report.failure.is_some() && !self.no_locate && (is_one_file || self.is_asked_for())
    }

    /// An error here loses only the places: the verdict stands, and so does its exit code.
    pub fn locate(&self, report: &Report, is_one_file: bool) -> Located {
        if !self.will_locate(report, is_one_file) {
            return Located::default();
        }
        let work = self.locate_time.unwrap_or(USUAL_TIME).mul_f64(WORK_IN_A_SECOND);
        let status = report::Status::new();
        status.show(Activity::Locating);
        let located = locate_within(report, work, self.locate_time.unwrap_or(LAST_STOP));
        drop(status);
        located.inspect_err(view::print_error).unwrap_or_default()
    }

    pub fn prove(&self, report: &Report, reply: &str) -> Result<Located> {
        let status = report::Status::new();
        status.show(Activity::Proving);
        let work = self.locate_time.unwrap_or(TIME_FOR_REPLY).mul_f64(WORK_IN_A_SECOND);
        let time = self.locate_time.unwrap_or(3 * TIME_FOR_REPLY);
        prove(report, reply, Budget::of(&Machine, work, time))
    }

    /// The patch is left out, unless the user asked for it.
    pub fn shown(&self, located: Located) -> Located {
        Located { patch: located.patch.filter(|_| self.show_fix), ..located }
    }

    /// The flags that make another command look for as long.
    pub fn flags(&self) -> Vec<Flag> {
        let time = self.locate_time.map(|time| ("--locate-time", Some(seconds(time))));
        time.into_iter().chain(self.no_locate.then_some(("--no-locate", None))).collect()
    }
}

/// The search keeps to its own deadlines, and is left behind if some step of it cannot.
fn locate_within(report: &Report, work: Duration, time: Duration) -> Result<Located> {
    let unfinished = |places| Ok(Located { places, ran_out_of_time: true, ..Located::default() });
    let (sender, results) = mpsc::channel();
    let (report, deadline) = (report.clone(), Instant::now() + time);
    thread::spawn(move || {
        let so_far = |places| drop(sender.send(unfinished(places)));
        let _ = sender.send(locate(&report, Budget::of(&Machine, work, time), so_far));
    });
    let next = || results.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
    std::iter::from_fn(next).last().unwrap_or_else(|| unfinished(Vec::new()))
}

pub fn print_patch(patch: &Patch, path: &str) -> Result<()> {
    print(report::fix_title(patch))?;
    if io::stdout().is_terminal() {
        return print(report::coloured_diff(&patch.text(path))).map(drop);
    }
    // In a file or a pipe it is meant for `patch`, which needs the source's own bytes.
    match io::stdout().write_all(&patch.bytes(path)).map_err(Error::from) {
        Err(Error::ClosedPipe) => Ok(()),
        written => written,
    }
}
