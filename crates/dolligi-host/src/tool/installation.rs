//! Where a tool really is, and which files make it up. A program in the sandbox reads only those.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::ask;

/// The parts of a folder such as `~/.local` that belong to the tools in its `bin`.
const PARTS: [&str; 6] = ["bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"];

/// The tool that `path` would start, if it is a version manager's stand-in. Those are slow, and
/// read settings in the user's own folders.
pub fn behind_shim(path: PathBuf) -> PathBuf {
    let real = || {
        let (name, folder) = (path.file_name()?.to_str()?, path.parent()?);
        if folder == Path::new("/snap/bin") {
            let snaps = fs::read_dir("/snap").ok()?.flatten();
            return snaps
                .map(|it| it.path().join("current/bin").join(name))
                .find(|it| it.is_file());
        }
        let is_same = |manager: &&str| {
            let manager = folder.join(manager).with_extension(env::consts::EXE_EXTENSION);
            same_file::is_same_file(manager, &path).unwrap_or(false)
        };
        let manager = match folder.ends_with("shims") {
            // pyenv, rbenv, jenv, asdf and mise each keep theirs in a folder of their own name.
            true => folder.parent()?.file_name()?.to_str()?.trim_start_matches('.'),
            false => ["rustup", "volta-shim"].into_iter().find(is_same)?.trim_end_matches("-shim"),
        };
        let real = ask(&which::which(manager).ok()?, &["which", name])?;
        Some(PathBuf::from(real.trim_end())).filter(|real| real.is_file())
    };
    real().unwrap_or(path)
}

/// What was installed with `tool`, and with each file that it leads to as a link.
pub fn installation(tool: &Path) -> Vec<PathBuf> {
    const MOST_LINKS: usize = 8;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let links = std::iter::successors(Some(tool.to_owned()), follow).take(MOST_LINKS);
    links.flat_map(|link| around(&link).unwrap_or_else(|| vec![link])).collect()
}

fn around(tool: &Path) -> Option<Vec<PathBuf>> {
    let folder = tool.parent()?.canonicalize().ok().filter(|it| !holds_users_work(it))?;
    let Some(prefix) = folder.parent().filter(|_| folder.ends_with("bin")) else {
        return Some(vec![folder]);
    };
    // `~/.cargo` has no `lib`, and holds a password.
    let is_its_own = prefix.join("lib").is_dir()
        && !holds_users_work(prefix)
        && !prefix.ends_with(".local")
        && prefix != Path::new("/usr");
    Some(if is_its_own { vec![prefix.into()] } else { PARTS.map(|it| prefix.join(it)).into() })
}

pub fn holds_home(folder: &Path) -> bool {
    holds(folder, env::home_dir())
}

fn holds_users_work(folder: &Path) -> bool {
    let places = [env::home_dir(), env::current_dir().ok(), Some(env::temp_dir())];
    places.into_iter().any(|place| holds(folder, place))
}

fn holds(folder: &Path, inner: Option<PathBuf>) -> bool {
    let real = |path: &Path| path.canonicalize().ok();
    inner.and_then(|inner| Some(real(&inner)?.starts_with(real(folder)?))).unwrap_or(false)
}
