//! What the cache, the collections and the workers all do with files.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use dolligi_engine::error::{Error, Result};
use walkdir::DirEntry;

/// Marks the names that are ours to remove.
pub const PREFIX: &str = "dolligi-";

/// The folder that `variable` names, or else ours inside the system's `usual` one.
pub fn own_folder(variable: &str, usual: Option<PathBuf>) -> PathBuf {
    let chosen = env::var_os(variable).filter(|path| !path.is_empty());
    chosen.map_or_else(|| usual.unwrap_or_default().join("dolligi"), PathBuf::from)
}

/// Another command sees the whole file or none of it.
pub fn write_whole(folder: &Path, name: &str, text: &str) -> Result<PathBuf> {
    let path = folder.join(name);
    let write = || -> io::Result<_> {
        fs::create_dir_all(folder)?;
        let draft = tempfile::Builder::new().prefix(PREFIX).tempfile_in(folder)?;
        fs::write(&draft, text)?;
        Ok(draft.persist(&path)?)
    };
    write().map_err(|cause| Error::writing(&path, &cause))?;
    Ok(path)
}

/// Copies what a `walk` finds under `from` to the same places under `to`.
pub fn copy(
    walk: impl IntoIterator<Item = walkdir::Result<DirEntry>>,
    from: &Path,
    to: &Path,
) -> Result<()> {
    for entry in walk {
        let entry = entry.map_err(|cause| Error::reading(from, &cause.into()))?;
        let target = to.join(entry.path().strip_prefix(from).expect("the walk stays inside"));
        let made = match entry.file_type().is_dir() {
            true => fs::create_dir_all(&target),
            false if entry.path().is_file() => fs::copy(entry.path(), &target).map(drop),
            false => Ok(()),
        };
        made.map_err(|cause| Error::writing(&target, &cause))?;
    }
    Ok(())
}
