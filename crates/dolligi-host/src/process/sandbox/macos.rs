//! `sandbox-exec` applies a profile to itself, and then becomes the program.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::process::Command;

use super::{Job, Sandbox};

/// The last rule that matches decides. `kern.proc` would tell other processes' variables.
const PROFILE: &str = r#"
    (version 1)
    (deny default)
    (allow process-fork process-exec file-map-executable file-read-metadata ipc-posix-sem)
    (allow signal process-info* (target same-sandbox))
    (allow sysctl-read)
    (deny sysctl-read (sysctl-name-prefix "kern.proc"))
    (allow mach-lookup
        (global-name "com.apple.system.opendirectoryd.libinfo")
        (global-name "com.apple.bsd.dirhelper"))
    (allow file-read*
        (literal "/" "/dev/zero" "/dev/random" "/dev/urandom" "/private/etc/localtime")
        (literal "/private/etc/ssl/openssl.cnf" "/Library/Preferences/com.apple.dt.Xcode.plist")
        (subpath "/bin" "/sbin" "/usr" "/opt/homebrew" "/opt/local" "/nix/store")
        (subpath "/System/Library" "/System/Cryptexes" "/System/Volumes/Preboot/Cryptexes")
        (subpath "/Library/Apple" "/Library/Developer" "/Library/Frameworks" "/Library/Java")
        (subpath "/Library/Python" "/private/var/db/timezone" "/private/var/select")
        (regex #"^/Applications/Xcode[^/]*[.]app(/|$)"))
    (allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
"#;

/// The judge opens files in a program's folders, and must not be led out of them.
const NO_LINKS: &str = "(deny file-write-create (vnode-type SYMLINK FIFO)) (deny file-link)";

pub fn confined(job: &Job, sandbox: &Sandbox, scratch: &Path) -> io::Result<Command> {
    let readable = sandbox.readable.iter().map(|path| (path.as_os_str(), "file-read*"));
    let writable = [scratch.as_ref(), &*job.folder].map(|path| (path, "file-read* file-write*"));
    let mut command = Command::new("/usr/bin/sandbox-exec");
    let mut profile = PROFILE.to_owned();
    for (index, (path, rights)) in readable.chain(writable).enumerate() {
        // Rules are matched against real paths. As a parameter, a path needs no quoting.
        let Ok(path) = Path::new(path).canonicalize() else { continue };
        let name = OsString::from(format!("PATH{index}"));
        command.arg("-D").arg([&*name, path.as_os_str()].join(OsStr::new("=")));
        profile += &format!("(allow {rights} (subpath (param \"PATH{index}\")))\n");
    }
    command.arg("-p").arg(profile + NO_LINKS).arg(&job.command[0]);
    Ok(command)
}
