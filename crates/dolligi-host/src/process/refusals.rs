//! C and C++ say nothing when a call is refused. This runs a program under ptrace(2) to see.

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};
use std::ptr::null_mut;
use std::{io, mem};

use dolligi_engine::error::Result;
use dolligi_judge::execution::{Caps, Exit};
use libc::c_void;

use super::{Job, Launcher};

/// The argument that makes this executable the tracer. The program's command follows it.
pub const ARGUMENT: &str = "--trace-refusals";

/// The tracer's exit code at the first call that fails with `EACCES`.
const REFUSED: u8 = 13;

/// What `PTRACE_O_TRACESYSGOOD` makes of a stop at a call.
const AT_A_CALL: i32 = libc::SIGTRAP | 0x80;

/// The start of `struct ptrace_syscall_info`, as it is filled in when a call returns.
#[repr(C)]
struct Returned {
    stage: u8,
    _place: [u64; 2],
    value: i64,
}

const GET_SYSCALL_INFO: u16 = 0x420e;
const STAGE_OF_RETURN: u8 = 2;

/// Runs `job` under the tracer, and tells whether the sandbox refuses one of its calls.
pub fn is_seen(launcher: &mut Launcher, mut job: Job, caps: Caps, input: &str) -> Result<bool> {
    let tracer = std::env::current_exe()?;
    job.allow_reading([&tracer]);
    job.command.splice(..0, [tracer.into(), ARGUMENT.into()]);
    let refused = Exit::Code(REFUSED.into());
    Ok(job.sandbox.is_some() && launcher.run(&job, caps, input)?.termination.exit == refused)
}

pub fn trace(command: &[OsString]) -> ExitCode {
    ExitCode::from(if is_refused(command).unwrap_or(false) { REFUSED } else { 0 })
}

/// The launcher ends the program, if it is still there when the tracer leaves.
fn is_refused(words: &[OsString]) -> io::Result<bool> {
    let none = null_mut::<c_void>;
    let mut command = Command::new(&words[0]);
    // SAFETY: the closure makes one system call. The only pointer that a later call writes through
    // is to `returned`, with its size, and zeros are valid for that.
    unsafe {
        command.args(&words[1..]).pre_exec(move || {
            libc::ptrace(libc::PTRACE_TRACEME, 0, none(), none());
            Ok(())
        });
        let (id, mut status, mut signal) = (command.spawn()?.id() as libc::pid_t, 0, 0);
        while libc::waitpid(id, &mut status, 0) == id && libc::WIFSTOPPED(status) {
            match libc::WSTOPSIG(status) {
                // It has just been started.
                libc::SIGTRAP => {
                    let options = libc::PTRACE_O_TRACESYSGOOD as usize;
                    libc::ptrace(libc::PTRACE_SETOPTIONS, id, none(), options);
                }
                AT_A_CALL => {
                    let mut returned: Returned = mem::zeroed();
                    let (size, refusal) = (size_of_val(&returned), -i64::from(libc::EACCES));
                    libc::ptrace(GET_SYSCALL_INFO.into(), id, size, &raw mut returned);
                    if returned.stage == STAGE_OF_RETURN && returned.value == refusal {
                        return Ok(true);
                    }
                }
                own => signal = own as usize,
            }
            libc::ptrace(libc::PTRACE_SYSCALL, id, none(), mem::take(&mut signal));
        }
    }
    Ok(false)
}
