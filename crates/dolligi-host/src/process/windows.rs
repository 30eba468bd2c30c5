//! On Windows each run is a job object, which counts and ends a whole tree of processes.

use std::io;
use std::marker::PhantomData;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use dolligi_judge::execution::{Caps, CrashKind, Exit, Usage};
use windows_sys::Win32::Foundation::{self as status, HANDLE, WAIT_FAILED, WAIT_OBJECT_0};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Pipes::PeekNamedPipe;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, GetCurrentProcess, OpenProcess,
    PROCESS_QUERY_LIMITED_INFORMATION, WaitForSingleObject,
};

use super::sandbox::windows::{check, restrict};
use super::{Handle, Job};

/// The launcher, as the parent of one program at a time.
pub struct Parent;

/// A program that has used the CPU within this long is taken to be waiting for a core.
const RECENTLY: Duration = Duration::from_millis(250);

/// Dropping it ends the program and everything that it started.
pub struct Process<'a> {
    child: Child,
    job: JobObject,
    /// The CPU time at the last look, and when it was last seen to grow.
    cpu: Duration,
    last_progress: Option<Instant>,
    parent: PhantomData<&'a Parent>,
}

/// Its processes end when it is closed, and crash without a dialog.
struct JobObject(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one id.
#[derive(Default)]
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The documented way needs the first thread's handle, which `Child` does not give out.
    fn NtResumeProcess(process: HANDLE) -> status::NTSTATUS;
}

impl Parent {
    pub fn new() -> io::Result<Self> {
        // This job ends a program that has not yet joined its own when the launcher is killed.
        let job = JobObject::new()?;
        // SAFETY: it has no preconditions.
        job.take_in(unsafe { GetCurrentProcess() })?;
        // Closing it would end the launcher too, so that is left to the launcher's exit.
        std::mem::forget(job);
        Ok(Self)
    }

    /// The size of the stack is written in the executable, so the build sets it.
    pub fn start(
        &self,
        program: &Job,
        scratch: &Path,
        [input, output, errors]: [Handle; 3],
        _: Caps,
    ) -> io::Result<Process<'_>> {
        let mut command = program.to_command(scratch)?;
        command.stdin(input).stdout(output).stderr(errors);
        let job = JobObject::new()?;
        // It must not start anything before it is in the job.
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        let is_enforced = program.sandbox.as_ref().is_some_and(|sandbox| sandbox.is_enforced);
        let restricted = if is_enforced { restrict(&child) } else { Ok(()) };
        let taken_in = restricted.and_then(|()| job.take_in(child.as_raw_handle()));
        if let Err(cause) = taken_in.and_then(|()| resume(&child)) {
            child.kill()?;
            return Err(cause);
        }
        Ok(Process { child, job, cpu: Duration::ZERO, last_progress: None, parent: PhantomData })
    }

    /// Whether the judge has gone, which breaks the pipe from it.
    pub fn is_dismissed(&self) -> bool {
        let input = io::stdin().as_raw_handle();
        // SAFETY: every pointer is optional.
        unsafe { PeekNamedPipe(input, null_mut(), 0, null_mut(), null_mut(), null_mut()) == 0 }
    }
}

impl Process<'_> {
    pub fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        // SAFETY: the handle is open as long as `child` is.
        match unsafe { WaitForSingleObject(self.child.as_raw_handle(), time.as_millis() as u32) } {
            WAIT_FAILED => Err(io::Error::last_os_error()),
            event => Ok(event == WAIT_OBJECT_0),
        }
    }

    /// Memory is what is resident, as on Linux. The job's own figure counts untouched arrays.
    pub fn usage(&self) -> io::Result<Usage> {
        let own_peak = memory_of(self.child.as_raw_handle())?.PeakWorkingSetSize;
        // A process that ends meanwhile cannot be asked, and holds nothing.
        let each = self.job.members()?.filter_map(|it| memory_of(it.as_raw_handle()).ok());
        let together: usize = each.map(|memory| memory.WorkingSetSize).sum();
        Ok(Usage { cpu: self.job.cpu()?, memory: own_peak.max(together) as u64, stack: 0 })
    }

    /// Windows does not tell a thread's state simply, so this is whether it has run lately.
    pub fn is_runnable(&mut self) -> bool {
        if let Some(cpu) = self.job.cpu().ok().filter(|cpu| *cpu > self.cpu) {
            self.cpu = cpu;
            self.last_progress = Some(Instant::now());
        }
        self.last_progress.is_some_and(|time| time.elapsed() < RECENTLY)
    }

    /// They are not counted here.
    pub fn unlinked_bytes(&self) -> u64 {
        0
    }

    /// Only a forking server can leave any, and Windows has none.
    pub fn has_left_orphans(&self) -> bool {
        false
    }

    /// Ends the program and everything that it started.
    pub fn finish(mut self) -> io::Result<(Exit, Usage)> {
        // SAFETY: the handle is open as long as `job` is.
        check(unsafe { TerminateJobObject(self.job.0.as_raw_handle(), 1) })?;
        let code = self.child.wait()?.code().unwrap_or_default();
        let is_exception = code as u32 >> 28 == 0xC;
        Ok((if is_exception { crash(code) } else { Exit::Code(code) }, self.usage()?))
    }
}

impl JobObject {
    fn new() -> io::Result<Self> {
        // SAFETY: both pointers are optional.
        let handle = unsafe { CreateJobObjectW(null(), null()) };
        check((!handle.is_null()).into())?;
        // SAFETY: the handle is open, and nothing else owns it.
        let job = Self(unsafe { OwnedHandle::from_raw_handle(handle) });
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the pointer and the size are those of the struct that the class names.
        check(unsafe { SetInformationJobObject(handle, class, (&raw const limits).cast(), size) })?;
        Ok(job)
    }

    fn take_in(&self, process: HANDLE) -> io::Result<()> {
        // SAFETY: it takes only handles, and fails on a bad one.
        check(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), process) })
    }

    fn cpu(&self) -> io::Result<Duration> {
        let mut times = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        self.query(JobObjectBasicAccountingInformation, &mut times)?;
        Ok(Duration::from_nanos((times.TotalUserTime + times.TotalKernelTime) as u64 * 100))
    }

    /// Its first processes.
    fn members(&self) -> io::Result<impl Iterator<Item = OwnedHandle>> {
        let mut members = Members::default();
        match self.query(JobObjectBasicProcessIdList, &mut members) {
            Err(cause) if cause.raw_os_error() == Some(status::ERROR_MORE_DATA as i32) => {}
            result => result?,
        }
        Ok(members.ids.into_iter().take(members.listed as usize).filter_map(|id| {
            // SAFETY: it takes only numbers.
            let handle = unsafe { OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32) };
            // SAFETY: the handle is open, and nothing else owns it.
            (!handle.is_null()).then(|| unsafe { OwnedHandle::from_raw_handle(handle) })
        }))
    }

    /// `answer` is the struct of integers that `class` names.
    fn query<T>(&self, class: JOBOBJECTINFOCLASS, answer: &mut T) -> io::Result<()> {
        let (job, size) = (self.0.as_raw_handle(), size_of::<T>() as u32);
        let answer = (&raw mut *answer).cast();
        // SAFETY: at most `size` bytes are written, and any bytes are valid integers.
        check(unsafe { QueryInformationJobObject(job, class, answer, size, null_mut()) })
    }
}

fn resume(child: &Child) -> io::Result<()> {
    // SAFETY: the handle is open as long as `child` is.
    match unsafe { NtResumeProcess(child.as_raw_handle()) } {
        0.. => Ok(()),
        failure => Err(io::Error::other(format!("NtResumeProcess gave {failure:#010X}"))),
    }
}

fn memory_of(process: HANDLE) -> io::Result<PROCESS_MEMORY_COUNTERS> {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the pointer and the size are those of the struct.
    check(unsafe { K32GetProcessMemoryInfo(process, &mut counters, size) })?;
    Ok(counters)
}

pub fn use_own_group(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

fn crash(code: i32) -> Exit {
    let kind = match code {
        status::STATUS_ACCESS_VIOLATION | status::STATUS_HEAP_CORRUPTION => CrashKind::BadAccess,
        status::STATUS_INTEGER_DIVIDE_BY_ZERO => CrashKind::Arithmetic,
        // The C runtime's `abort` ends with this code, whatever its name says.
        status::STATUS_STACK_BUFFER_OVERRUN => CrashKind::Abort,
        status::STATUS_ILLEGAL_INSTRUCTION => CrashKind::BadInstruction,
        status::STATUS_STACK_OVERFLOW => CrashKind::StackOverflow,
        _ => CrashKind::Other,
    };
    Exit::Crash(code, kind)
}
