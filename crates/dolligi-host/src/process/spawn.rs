//! Starts a program on Linux without copying the launcher's memory.
//!
//! The standard library forks whenever a child must do something before it becomes the program,
//! and that costs a small test a tenth of its time. Here the child borrows the launcher's memory
//! instead, as in `posix_spawn`. See `CLONE_VFORK` in clone(2).

use std::ffi::{CString, OsStr, c_char, c_int, c_void};
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

use rustix::process::{Pid, WaitOptions, chdir, setpgid, waitpid};
use rustix::stdio::{dup2_stderr, dup2_stdin, dup2_stdout};

const STACK_BYTES: usize = 128 << 10;

/// The child leads a process group of its own, and gets no variables but those of `command`.
///
/// # Safety
///
/// `prepare` runs in the child, on the launcher's memory. It must not allocate, lock or panic.
pub unsafe fn spawn(
    command: &Command,
    [input, output, errors]: &[OwnedFd; 3],
    prepare: &dyn Fn() -> io::Result<()>,
) -> io::Result<Pid> {
    let variables =
        command.get_envs().filter_map(|(name, value)| Some([name, value?].join(OsStr::new("="))));
    let variables = c_strings(variables)?;
    let words = c_strings([command.get_program()].into_iter().chain(command.get_args()))?;
    let folder = c_strings(command.get_current_dir())?;
    let (word_list, variable_list) = (pointers(&words), pointers(&variables));
    let become_program = || -> io::Result<()> {
        dup2_stdin(input)?;
        dup2_stdout(output)?;
        dup2_stderr(errors)?;
        folder.iter().try_for_each(chdir)?;
        setpgid(None, None)?;
        prepare()?;
        // SAFETY: each list ends with a null pointer, and its strings outlive the call.
        unsafe {
            // Rust ignores this signal, and a program would inherit that.
            libc::signal(libc::SIGPIPE, libc::SIG_DFL);
            libc::execve(word_list[0], word_list.as_ptr(), variable_list.as_ptr());
        }
        Err(io::Error::last_os_error())
    };
    let mut outcome = Ok(());
    let mut child: &mut dyn FnMut() = &mut || outcome = become_program();
    let mut stack = Vec::<u128>::with_capacity(STACK_BYTES / size_of::<u128>());
    let top = stack.spare_capacity_mut().as_mut_ptr_range().end;
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: this thread waits until the child has become the program or has ended, so the child
    // alone uses the stack and the closure meanwhile.
    let id = unsafe { libc::clone(enter, top.cast(), flags, (&raw mut child).cast()) };
    let id = Pid::from_raw(id.max(0)).ok_or_else(io::Error::last_os_error)?;
    if outcome.is_err() {
        waitpid(Some(id), WaitOptions::empty())?;
    }
    outcome.map(|()| id)
}

extern "C" fn enter(child: *mut c_void) -> c_int {
    // SAFETY: `spawn` passes a pointer of this type, and waits.
    unsafe { (*child.cast::<&mut dyn FnMut()>())() };
    libc::EXIT_FAILURE
}

fn c_strings(texts: impl IntoIterator<Item: AsRef<OsStr>>) -> io::Result<Vec<CString>> {
    texts.into_iter().map(|text| Ok(CString::new(text.as_ref().as_bytes())?)).collect()
}

fn pointers(texts: &[CString]) -> Vec<*const c_char> {
    texts.iter().map(|text| text.as_ptr()).chain([std::ptr::null()]).collect()
}
