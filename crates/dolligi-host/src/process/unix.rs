//! What Linux and macOS share: a process group for each run, and `wait4` for what it used.

use std::io::{self, Read};
use std::mem::{self, ManuallyDrop};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use dolligi_judge::execution::{Caps, CrashKind, Exit, MEGABYTE, Usage};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, getrlimit,
    kill_process, kill_process_group, setrlimit, wait, waitid,
};

#[cfg(target_os = "linux")]
use super::linux as kernel;
#[cfg(target_os = "macos")]
use super::macos as kernel;
use super::{Handle, Job};

/// The launcher, as the parent of one program at a time.
pub struct Parent {
    /// A byte arrives here with each `SIGCHLD`, which gives a wait that can time out.
    child_signals: UnixStream,
    was_signalled: Arc<AtomicBool>,
    lifeline: kernel::Lifeline,
}

/// Dropping it ends the program and everything that it started.
pub struct Process<'a> {
    id: Pid,
    child_signals: &'a UnixStream,
}

impl Parent {
    pub fn new() -> io::Result<Self> {
        kernel::adopt_orphans();
        kernel::withhold_descriptors();
        set_limit(Resource::Core, 0)?;
        let (child_signals, sender) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(libc::SIGCHLD, sender)?;
        let was_signalled = Arc::default();
        for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
            signal_hook::flag::register(signal, Arc::clone(&was_signalled))?;
        }
        Ok(Self { child_signals, was_signalled, lifeline: kernel::Lifeline::new()? })
    }

    pub fn start(
        &self,
        job: &Job,
        scratch: &Path,
        streams: [Handle; 3],
        caps: Caps,
    ) -> io::Result<Process<'_>> {
        // The child inherits this. Setting it after a fork would rule out the faster `posix_spawn`.
        set_limit(Resource::Stack, caps.stack)?;
        let id = spawn(job, scratch, streams, caps)?;
        self.lifeline.tie(id);
        Ok(Process { id, child_signals: &self.child_signals })
    }

    /// Whether the judge has gone, or the launcher was asked to end.
    pub fn is_dismissed(&self) -> bool {
        let input = io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::IN)];
        let _ = poll(&mut watched, Some(&Timespec::default()));
        watched[0].revents().contains(PollFlags::HUP) || self.was_signalled.load(Ordering::Relaxed)
    }
}

impl Process<'_> {
    pub fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        self.child_signals.set_read_timeout(Some(time))?;
        // A signal and a time-out mean the same: look again.
        let _ = self.child_signals.read(&mut [0; 64]);
        // Left unreaped, it keeps its id from being reused before its group is ended.
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(self.id), options)?.is_some())
    }

    pub fn usage(&self) -> io::Result<Usage> {
        let each = self.family().into_iter().filter_map(kernel::usage);
        Ok(each.fold(Usage::default(), |sum, one| Usage {
            cpu: sum.cpu + one.cpu,
            memory: sum.memory + one.memory,
            stack: sum.stack.max(one.stack),
        }))
    }

    /// The size of the files that it has removed, but still holds open.
    pub fn unlinked_bytes(&self) -> u64 {
        self.family().into_iter().map(kernel::unlinked_bytes).sum()
    }

    /// Whether any of its threads is running, or is waiting only for a core.
    pub fn is_runnable(&mut self) -> bool {
        kernel::is_runnable(self.id) || self.family().into_iter().any(kernel::is_runnable)
    }

    /// Whether a process that it started has lost its parent.
    pub fn has_left_orphans(&self) -> bool {
        kernel::children(getpid()).iter().any(|&child| child != self.id)
    }

    /// Ends the program and everything that it started.
    pub fn finish(self) -> io::Result<(Exit, Usage)> {
        ManuallyDrop::new(self).end()
    }

    fn end(&self) -> io::Result<(Exit, Usage)> {
        // A signal fails only for a process that has already ended.
        let _ = kill_process_group(self.id, Signal::KILL);
        let _ = kill_process(self.id, Signal::KILL);
        let (status, usage) = reap(self.id)?;
        // Whatever left the group has been adopted by now. Waiting fails once no child is left.
        while wait(WaitOptions::NOHANG).is_ok() {
            let strays = with_descendants(kernel::children(getpid()));
            if strays.is_empty() {
                break;
            }
            for stray in strays {
                let _ = kill_process(stray, Signal::KILL);
            }
        }
        let signal = || crash(status.signal().unwrap_or_default());
        Ok((status.code().map_or_else(signal, Exit::Code), usage))
    }

    fn family(&self) -> Vec<Pid> {
        let mut children = kernel::children(getpid());
        // Some kernels, such as that of WSL 1, list no children.
        if !children.contains(&self.id) {
            children.push(self.id);
        }
        with_descendants(children)
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

pub fn use_own_group(command: &mut Command) {
    command.process_group(0);
}

fn crash(signal: i32) -> Exit {
    let kind = match signal {
        libc::SIGSEGV | libc::SIGBUS => CrashKind::BadAccess,
        libc::SIGFPE => CrashKind::Arithmetic,
        libc::SIGABRT => CrashKind::Abort,
        libc::SIGILL | libc::SIGTRAP => CrashKind::BadInstruction,
        libc::SIGXFSZ => CrashKind::FileTooLarge,
        _ => CrashKind::Other,
    };
    Exit::Crash(signal, kind)
}

fn spawn(job: &Job, scratch: &Path, streams: [Handle; 3], caps: Caps) -> io::Result<Pid> {
    let mut command = job.to_command(scratch)?;
    if job.sandbox.is_some() {
        // Standard output is a file too, and must be seen to pass its own cap.
        let largest = caps.files.max(caps.output + MEGABYTE);
        let largest = Some(largest.min(getrlimit(Resource::Fsize).maximum.unwrap_or(u64::MAX)));
        let limit = Rlimit { current: largest, maximum: largest };
        let bound_files = move || Ok(setrlimit(Resource::Fsize, limit)?);
        #[cfg(target_os = "linux")]
        if let Some(sandbox) = job.sandbox.as_ref().filter(|it| it.is_enforced) {
            let confine =
                super::sandbox::linux::confinement(sandbox, [scratch, job.folder.as_ref()])?;
            let prepare = || bound_files().and_then(|()| confine());
            // SAFETY: both closures only make system calls.
            return when_not_busy(|| unsafe { super::spawn::spawn(&command, &streams, &prepare) });
        }
        // SAFETY: the closure makes one system call.
        unsafe { command.pre_exec(bound_files) };
    }
    let [input, output, errors] = streams;
    use_own_group(command.stdin(input).stdout(output).stderr(errors));
    when_not_busy(|| Ok(Pid::from_child(&command.spawn()?)))
}

/// If one of the judge's threads starts a process while another writes an executable, that process
/// holds the file open for a moment, and the file cannot be run until it lets go.
fn when_not_busy(mut start: impl FnMut() -> io::Result<Pid>) -> io::Result<Pid> {
    for _ in 0..100 {
        match start() {
            Err(cause) if cause.kind() == io::ErrorKind::ExecutableFileBusy => {
                thread::sleep(Duration::from_millis(10));
            }
            started => return started,
        }
    }
    start()
}

fn with_descendants(mut family: Vec<Pid>) -> Vec<Pid> {
    let mut visited = 0;
    while let Some(&member) = family.get(visited) {
        family.extend(kernel::children(member));
        visited += 1;
    }
    family
}

/// rustix has no wait that tells what the process used.
fn reap(id: Pid) -> io::Result<(ExitStatus, Usage)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain data, for which zeros are valid.
    let mut used: libc::rusage = unsafe { mem::zeroed() };
    // SAFETY: both pointers are valid for writing.
    if unsafe { libc::wait4(id.as_raw_pid(), &mut status, 0, &mut used) } < 0 {
        return Err(io::Error::last_os_error());
    }
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let cpu = time(used.ru_utime) + time(used.ru_stime);
    let memory = used.ru_maxrss as u64 * kernel::PEAK_MEMORY_UNIT;
    Ok((ExitStatus::from_raw(status), Usage { cpu, memory, stack: 0 }))
}

/// Sets a soft limit, no higher than the hard one: macOS refuses a stack over 64 MB.
fn set_limit(resource: Resource, value: u64) -> io::Result<()> {
    let maximum = getrlimit(resource).maximum;
    let current = Some(value.min(maximum.unwrap_or(u64::MAX)));
    Ok(setrlimit(resource, Rlimit { current, maximum })?)
}
