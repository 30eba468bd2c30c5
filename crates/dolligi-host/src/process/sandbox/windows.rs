//! A program's token gets the low integrity level, and may then write only where that level is
//! marked. It can still read, and use the network.

use std::ffi::{OsStr, c_void};
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::{fs, io};

use windows_sys::Win32::Foundation::LocalFree;
use windows_sys::Win32::Security::Authorization::{
    ConvertStringSecurityDescriptorToSecurityDescriptorW, ConvertStringSidToSidW, SDDL_REVISION_1,
    SE_FILE_OBJECT, SetNamedSecurityInfoW,
};
use windows_sys::Win32::Security::{
    GetLengthSid, GetSecurityDescriptorSacl, LABEL_SECURITY_INFORMATION, SID_AND_ATTRIBUTES,
    SetTokenInformation, TOKEN_ADJUST_DEFAULT, TOKEN_MANDATORY_LABEL, TokenIntegrityLevel,
};
use windows_sys::Win32::System::SystemServices::SE_GROUP_INTEGRITY;
use windows_sys::Win32::System::Threading::OpenProcessToken;
use windows_sys::core::w;

use super::Job;

/// Memory that Windows has allocated for its caller to free.
struct Allocated(*mut c_void);

impl Drop for Allocated {
    fn drop(&mut self) {
        // SAFETY: the pointer is null, or came from `LocalAlloc` and has no other owner.
        unsafe { LocalFree(self.0) };
    }
}

/// The token itself is changed by [`restrict`], once the process exists.
pub fn confined(job: &Job, scratch: &Path) -> io::Result<Command> {
    let temporary = job.variables.get("TMP").map(|folder| folder.as_os_str());
    [scratch.as_ref(), &*job.folder].into_iter().chain(temporary).try_for_each(mark_low)?;
    Ok(Command::new(&job.command[0]))
}

/// `child` has not begun to run.
pub fn restrict(child: &Child) -> io::Result<()> {
    let (mut token, mut low) = (null_mut(), Allocated(null_mut()));
    // SAFETY: each pointer is valid for its call, the token has no other owner, and the size is
    // that of the label with its SID.
    unsafe {
        check(OpenProcessToken(child.as_raw_handle(), TOKEN_ADJUST_DEFAULT, &mut token))?;
        let token = OwnedHandle::from_raw_handle(token);
        check(ConvertStringSidToSidW(w!("S-1-16-4096"), &mut low.0))?;
        let level = SID_AND_ATTRIBUTES { Sid: low.0, Attributes: SE_GROUP_INTEGRITY as u32 };
        let label = TOKEN_MANDATORY_LABEL { Label: level };
        let size = size_of_val(&label) as u32 + GetLengthSid(low.0);
        let label = (&raw const label).cast();
        check(SetTokenInformation(token.as_raw_handle(), TokenIntegrityLevel, label, size))
    }
}

/// Marks a folder, and all that is or will be in it.
fn mark_low(folder: &OsStr) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let name: Vec<u16> = folder.encode_wide().chain([0]).collect();
    let (mut descriptor, mut label) = (Allocated(null_mut()), null_mut());
    // SAFETY: both strings end in a zero, each pointer is valid or optional, and `label` points
    // into `descriptor`, which outlives it.
    let status = unsafe {
        check(ConvertStringSecurityDescriptorToSecurityDescriptorW(
            w!("S:(ML;OICI;NW;;;LW)"),
            SDDL_REVISION_1,
            &mut descriptor.0,
            null_mut(),
        ))?;
        check(GetSecurityDescriptorSacl(descriptor.0, &mut 0, &mut label, &mut 0))?;
        let (part, nobody) = (LABEL_SECURITY_INFORMATION, null_mut());
        SetNamedSecurityInfoW(name.as_ptr(), SE_FILE_OBJECT, part, nobody, nobody, null(), label)
    };
    if status == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(status as i32)) }
}

pub fn check(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
