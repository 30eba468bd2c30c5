//! Linux tells of running processes through `/proc`; see proc(5).

use std::fs;
use std::time::Duration;

use libc::pid_t;

use super::Usage;

/// `ru_maxrss` counts kibibytes.
pub const PEAK_MEMORY_UNIT: u64 = 1024;

/// Makes this process the parent of any descendant whose own parent ends.
pub fn adopt_orphans() {
    // SAFETY: this option takes one integer.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
}

pub fn children(id: pid_t) -> Vec<pid_t> {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    let lists =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    lists.collect::<String>().split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

pub fn usage(id: pid_t) -> Option<Usage> {
    let read = |file| {
        let bytes = fs::read(format!("/proc/{id}/{file}")).ok()?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    };
    let (stat, status) = (read("stat")?, read("status")?);
    // After the name, which may hold anything, fields 14 to 17 are its own and its children's times.
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    let ticks: u64 = times.filter_map(|field| field.parse::<u64>().ok()).sum();
    // SAFETY: it takes no pointers.
    let ticks_a_second = unsafe { libc::sysconf(libc::_SC_CLK_TCK) } as u32;
    let bytes = |key: &str| {
        let line = status.lines().find_map(|line| line.strip_prefix(key))?;
        Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
    };
    let cpu = Duration::from_secs(ticks) / ticks_a_second;
    Some(Usage { cpu, memory: bytes("VmRSS:")?, stack: bytes("VmStk:")? })
}
