//! Landlock guards files, and seccomp the calls that Landlock does not see. Neither needs root.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Once};
use std::{fs, io};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use libc::c_long;
use rustix::fs::{Mode, OFlags};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::Sandbox;

/// The newest version whose rights are known here. An older kernel enforces those that it has.
const VERSION: ABI = ABI::V6;

/// Not all of `/usr`, whose `src` is where containers keep a project, nor of `/proc`, which has
/// every process's command line.
const SYSTEM: &str = "/bin /sbin /lib /lib32 /lib64 /usr/bin /usr/sbin /usr/lib /usr/lib32 \
    /usr/lib64 /usr/libexec /usr/include /usr/share /usr/local /nix/store /gnu/store /snap \
    /home/linuxbrew/.linuxbrew /dev/zero /dev/random /dev/urandom /proc/cpuinfo /proc/meminfo \
    /sys/devices/system/cpu /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf";

/// How the names start of what toolchains read in `/etc`. Much else there is secret.
const SETTINGS: &str = "ld.so. ld-musl localtime timezone os-release crypto-policies clang java \
    python pypy mono perl php";

/// The network, the kernel's keys, objects that outlive a process, and ways around the other rules.
const NEVER: &[c_long] = &[
    libc::SYS_socket,
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_mq_open,
    libc::SYS_io_uring_setup,
    // Landlock sees truncation only from Linux 6.2 on.
    libc::SYS_truncate,
    libc::SYS_openat2,
];

/// Landlock lets these change the mode, owner, times and attributes of any file that the user owns.
const ONLY_IN_BUILDS: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // It takes room without making a file longer.
    libc::SYS_fallocate,
    // `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr`, which libc does not name.
    452,
    463,
    466,
    469,
];

/// The older calls for the same, which Arm never had.
#[cfg(target_arch = "x86_64")]
const OLDER: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[];

/// Before Linux 6.12, Landlock cannot keep these to a program's own processes.
const SIGNALS: &[c_long] =
    &[libc::SYS_kill, libc::SYS_tkill, libc::SYS_rt_sigqueueinfo, libc::SYS_pidfd_send_signal];

/// What a child does to confine itself to its `own` folders. It takes no lock, and allocates nothing.
///
/// This must be called on the thread that then starts the child.
pub fn confinement(sandbox: &Sandbox, own: [&Path; 2]) -> io::Result<impl Fn() -> io::Result<()>> {
    let filter = filter_for_child(sandbox.is_build)?;
    let rules = recent_rules(sandbox, own)?;
    Ok(move || {
        // The address sanitizer reads its own process's map.
        let map = rustix::fs::open(c"/proc/self", OFlags::PATH | OFlags::CLOEXEC, Mode::empty());
        let map = map.map(|folder| Ok(PathBeneath::new(folder, AccessFs::from_read(VERSION))));
        let rules = rules.try_clone()?.add_rules::<_, _, _, RulesetError>(map);
        rules.and_then(RulesetCreated::restrict_self).map_err(|_| io::Error::last_os_error())?;
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        // A kernel without seccomp loses these rules, and the probe then finds that out.
        let _ = filter.as_deref().map(seccompiler::apply_filter);
        Ok(())
    })
}

/// Loading a filter takes as long as a small test does. So at its first program the launcher takes
/// on the programs' filter itself, for them to inherit. This gives what a child must add.
fn filter_for_child(is_build: bool) -> io::Result<Option<BpfProgram>> {
    static TAKEN_ON: Once = Once::new();
    static SIGNALS_ONLY: LazyLock<Option<BpfProgram>> = LazyLock::new(|| {
        let landlock = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        landlock.scope(Scope::Signal).err().and_then(|_| filter(SIGNALS))
    });
    match is_build {
        true if TAKEN_ON.is_completed() => {
            Err(io::Error::other("a build must come before any run"))
        }
        true => Ok(filter(NEVER)),
        false => {
            TAKEN_ON.call_once(|| {
                let filter = filter(&[NEVER, ONLY_IN_BUILDS, OLDER].concat());
                let _ = filter.as_deref().map(seccompiler::apply_filter);
            });
            Ok(SIGNALS_ONLY.clone())
        }
    }
}

/// The rules are made again only now and then, since each child adds one for itself.
fn recent_rules(sandbox: &Sandbox, own: [&Path; 2]) -> io::Result<RulesetCreated> {
    const MOST_USES: usize = 32;
    /// The rules, the paths that they were made for, and how often they have been used.
    type Recent = (RulesetCreated, Vec<PathBuf>, usize);
    thread_local!(static RECENT: Cell<Option<Recent>> = const { Cell::new(None) });
    let paths = sandbox.readable.iter().map(PathBuf::from).chain(own.map(PathBuf::from)).collect();
    let (rules, uses) = match RECENT.take() {
        Some((rules, known, uses)) if known == paths && uses < MOST_USES => (rules, uses),
        _ => (rules(sandbox, own).map_err(io::Error::other)?, 0),
    };
    let copy = rules.try_clone();
    RECENT.set(Some((rules, paths, uses + 1)));
    copy
}

fn rules(sandbox: &Sandbox, own: [&Path; 2]) -> Result<RulesetCreated, RulesetError> {
    use AccessFs::{MakeDir, MakeReg, Refer, RemoveDir, RemoveFile, Truncate, WriteFile};
    static SYSTEM_FILES: LazyLock<Vec<PathBuf>> = LazyLock::new(system_files);
    let read = AccessFs::from_read(VERSION);
    // No links or pipes: the judge opens files in these folders, and must not be led out of them.
    let write = read | MakeDir | MakeReg | Refer | RemoveDir | RemoveFile | Truncate | WriteFile;
    Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(&*SYSTEM_FILES, read))?
        .add_rules(path_beneath_rules(&sandbox.readable, read))?
        .add_rules(path_beneath_rules(own.into_iter().chain([Path::new("/dev/null")]), write))
}

fn system_files() -> Vec<PathBuf> {
    let is_setting = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        SETTINGS.split(' ').any(|start| name.as_encoded_bytes().starts_with(start.as_bytes()))
    };
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten().filter(is_setting);
    SYSTEM.split(' ').map(PathBuf::from).chain(settings.map(|entry| entry.path())).collect()
}

/// It refuses `calls`, and a few uses of others. `None` on a processor that seccompiler does not know.
fn filter(calls: &[c_long]) -> Option<BpfProgram> {
    let mut denied: BTreeMap<_, _> = calls.iter().map(|&call| (call, Vec::new())).collect();
    let when = |argument, test, value: i32| {
        let condition =
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64);
        Some(vec![SeccompRule::new(vec![condition.ok()?]).ok()?])
    };
    let masked = |mask: i32| SeccompCmpOp::MaskedEq(mask as u64);
    let truncates = |flags| when(flags, masked(libc::O_ACCMODE | libc::O_TRUNC), libc::O_TRUNC);
    denied.insert(libc::SYS_openat, truncates(2)?);
    #[cfg(target_arch = "x86_64")]
    denied.insert(libc::SYS_open, truncates(1)?);
    // Such a socket can send to any other.
    denied.insert(libc::SYS_socketpair, when(1, masked(0b110), libc::SOCK_DGRAM)?);
    // The limits of another process.
    denied.insert(libc::SYS_prlimit64, when(0, SeccompCmpOp::Ne, 0)?);

    let refusal = SeccompAction::Errno(libc::EACCES as u32);
    let processor = std::env::consts::ARCH.try_into().ok()?;
    let filter = SeccompFilter::new(denied, SeccompAction::Allow, refusal, processor).ok()?;
    Some([refusing_x32(), filter.try_into().ok()?].concat())
}

/// On x86-64 each call has a second number, from 2^30 on, which seccompiler does not look at.
fn refusing_x32() -> BpfProgram {
    let step = |code: u32, jf, k| seccompiler::sock_filter { code: code as u16, jt: 0, jf, k };
    vec![
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        step(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, 1, 1 << 30),
        step(libc::BPF_RET | libc::BPF_K, 0, libc::SECCOMP_RET_ERRNO | libc::EACCES as u32),
    ]
}
