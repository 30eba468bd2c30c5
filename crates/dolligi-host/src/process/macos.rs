//! macOS tells of running processes through libproc.

use std::time::Duration;
use std::{io, mem};

use dolligi_judge::execution::Usage;
use libc::{c_int, pid_t};
use rustix::process::Pid;

/// `ru_maxrss` counts bytes.
pub const PEAK_MEMORY_UNIT: u64 = 1;

/// macOS cannot be told to end a process group when the launcher is killed.
pub struct Lifeline;

impl Lifeline {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn tie(&self, _group: Pid) {}
}

/// macOS gives every orphan to launchd, so only the process group reaches one.
pub fn adopt_orphans() {}

/// Keeps from programs any file that the judge's own caller has left open.
pub fn withhold_descriptors() {
    let open = std::fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    let numbers = open.filter_map(|link| link.file_name().to_str()?.parse::<c_int>().ok());
    for number in numbers.filter(|&number| number > 2) {
        // SAFETY: it takes only numbers, and closes nothing in this process.
        unsafe { libc::fcntl(number, libc::F_SETFD, libc::FD_CLOEXEC) };
    }
}

/// They are not counted here. Each is still bounded by itself.
pub fn unlinked_bytes(_id: Pid) -> u64 {
    0
}

pub fn children(id: Pid) -> Vec<Pid> {
    let mut ids: [pid_t; 256] = [0; 256];
    let size = size_of_val(&ids) as c_int;
    // SAFETY: the size is that of the buffer, in bytes.
    unsafe { libc::proc_listchildpids(id.as_raw_pid(), ids.as_mut_ptr().cast(), size) };
    ids.into_iter().map_while(Pid::from_raw).collect()
}

pub fn is_runnable(id: Pid) -> bool {
    // SAFETY: the struct is plain data, for which zeros are valid.
    let mut info: libc::proc_taskinfo = unsafe { mem::zeroed() };
    let size = size_of_val(&info) as c_int;
    // SAFETY: the buffer and the size are those of the struct that the flavour names.
    unsafe {
        libc::proc_pidinfo(id.as_raw_pid(), libc::PROC_PIDTASKINFO, 0, (&raw mut info).cast(), size)
    };
    info.pti_numrunning > 0
}

pub fn usage(id: Pid) -> Option<Usage> {
    // SAFETY: the struct is plain data, for which zeros are valid.
    let mut info: libc::rusage_info_v2 = unsafe { mem::zeroed() };
    // SAFETY: the buffer is the struct that the flavour names.
    let result = unsafe {
        libc::proc_pid_rusage(id.as_raw_pid(), libc::RUSAGE_INFO_V2, (&raw mut info).cast())
    };
    let cpu = duration(info.ri_user_time + info.ri_system_time);
    (result == 0).then_some(Usage { cpu, memory: info.ri_resident_size, stack: 0 })
}

/// Mach's ticks are nanoseconds on Intel, but not on Apple silicon.
#[expect(deprecated, reason = "libc points to another crate for this one stable call")]
fn duration(ticks: u64) -> Duration {
    let mut scale = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: `scale` is valid for writing.
    unsafe { libc::mach_timebase_info(&mut scale) };
    Duration::from_nanos(ticks) * scale.numer / scale.denom
}
