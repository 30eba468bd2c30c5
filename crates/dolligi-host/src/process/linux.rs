//! Linux tells of running processes through `/proc`; see proc(5).

use std::fs;
use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::AsRawFd;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use dolligi_judge::execution::Usage;
use libc::c_int;
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::param::clock_ticks_per_second;
use rustix::process::{Pid, getpid, set_child_subreaper};

/// `ru_maxrss` counts kibibytes.
pub const PEAK_MEMORY_UNIT: u64 = 1024;

/// From `<fcntl.h>`. The libc crate lacks it.
const F_SETSIG: c_int = 10;

/// Ends a program's whole process group if the launcher is killed.
///
/// Programs inherit the reading end of a pipe that only the launcher can write to. When that end
/// closes, the kernel signals the pipe's owner (see `O_ASYNC` in fcntl(2)), and the signal is set
/// to `SIGKILL`. A parent-death signal would reach the first process alone.
pub struct Lifeline {
    reader: PipeReader,
    _writer: PipeWriter,
}

impl Lifeline {
    pub fn new() -> io::Result<Self> {
        let (reader, _writer) = io::pipe()?;
        fcntl_setfd(&reader, FdFlags::empty())?;
        let lifeline = Self { reader, _writer };
        lifeline.control(F_SETSIG, libc::SIGKILL);
        lifeline.control(libc::F_SETFL, libc::O_ASYNC);
        Ok(lifeline)
    }

    pub fn tie(&self, group: Pid) {
        self.control(libc::F_SETOWN, -group.as_raw_pid());
    }

    /// A kernel that refuses loses only this last line of defence, so failures are ignored.
    fn control(&self, command: c_int, value: c_int) {
        // SAFETY: the descriptor is open, and each command used here takes one integer.
        unsafe { libc::fcntl(self.reader.as_raw_fd(), command, value) };
    }
}

/// Makes this process the parent of any descendant whose own parent ends.
pub fn adopt_orphans() {
    let _ = set_child_subreaper(Some(getpid()));
}

/// Keeps from programs any file that the judge's own caller has left open.
pub fn withhold_descriptors() {
    // SAFETY: it takes only numbers, and closes nothing in this process.
    unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
}

pub fn unlinked_bytes(id: Pid) -> u64 {
    let open = fs::read_dir(folder(id).join("fd")).into_iter().flatten().flatten();
    let files = open.filter_map(|link| fs::metadata(link.path()).ok());
    files.filter(|file| file.nlink() == 0).map(|file| file.len()).sum()
}

pub fn children(id: Pid) -> Vec<Pid> {
    let lists: String = threads(id).filter_map(|thread| read(&thread.join("children"))).collect();
    lists.split_whitespace().filter_map(|child| Pid::from_raw(child.parse().ok()?)).collect()
}

pub fn is_runnable(id: Pid) -> bool {
    let mut stats = threads(id).filter_map(|thread| read(&thread.join("stat")));
    stats.any(|stat| fields(&stat).next() == Some("R"))
}

pub fn usage(id: Pid) -> Option<Usage> {
    let stat = read(&folder(id).join("stat"))?;
    let status = read(&folder(id).join("status"))?;
    // Fields 14 to 17 are its own and its children's times.
    let times = fields(&stat).skip(11).take(4);
    let ticks: u64 = times.filter_map(|field| field.parse::<u64>().ok()).sum();
    let cpu = Duration::from_secs(ticks) / clock_ticks_per_second() as u32;
    let bytes = |key: &str| {
        let line = status.lines().find_map(|line| line.strip_prefix(key))?;
        Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
    };
    Some(Usage { cpu, memory: bytes("VmRSS:")?, stack: bytes("VmStk:")? })
}

/// The fields of a `stat` file from the third on. The second is a name, which may hold anything.
fn fields(stat: &str) -> impl Iterator<Item = &str> {
    stat.rsplit(')').next().unwrap_or_default().split_whitespace()
}

fn folder(id: Pid) -> PathBuf {
    format!("/proc/{}", id.as_raw_pid()).into()
}

fn threads(id: Pid) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder(id).join("task")).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

fn read(path: &Path) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(path).ok()?).into_owned())
}
