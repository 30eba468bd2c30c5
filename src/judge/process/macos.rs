//! macOS tells of running processes through libproc.

use std::mem;
use std::time::Duration;

use libc::{c_int, pid_t};

use super::Usage;

/// `ru_maxrss` counts bytes.
pub const PEAK_MEMORY_UNIT: u64 = 1;

/// macOS gives every orphan to launchd, so only the process group reaches one.
pub fn adopt_orphans() {}

pub fn children(id: pid_t) -> Vec<pid_t> {
    let mut ids: [pid_t; 256] = [0; 256];
    // SAFETY: the size is that of the buffer, in bytes.
    unsafe { libc::proc_listchildpids(id, ids.as_mut_ptr().cast(), size_of_val(&ids) as c_int) };
    ids.into_iter().take_while(|&child| child > 0).collect()
}

pub fn usage(id: pid_t) -> Option<Usage> {
    // SAFETY: the struct is plain data, for which zeros are valid.
    let mut info: libc::rusage_info_v2 = unsafe { mem::zeroed() };
    // SAFETY: the buffer is the struct that the flavour names.
    let result = unsafe { libc::proc_pid_rusage(id, libc::RUSAGE_INFO_V2, (&raw mut info).cast()) };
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
