//! What the judge keeps between commands: builds, precompiled headers, failing inputs and each
//! source's history. All of it may be deleted.

use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::Hash;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use dolligi_engine::error::Result;
use dolligi_engine::problems;
use dolligi_judge::execution::MEGABYTE;
use dolligi_judge::fingerprint;
use dolligi_judge::host::Shelf;
use itertools::Itertools;
use walkdir::WalkDir;

use crate::files::{self, PREFIX};

/// A larger file is checked by its length alone, which is quicker than reading it.
const MOST_BYTES_CHECKED: u64 = 16 * MEGABYTE;

/// A folder of the cache. Its oldest entries are removed past either limit.
#[derive(Clone, Copy)]
pub struct Section {
    name: &'static str,
    most_entries: usize,
    megabytes: u64,
}

impl Section {
    pub const BUILDS: Self = Self { name: "builds", most_entries: 200, megabytes: 128 };
    pub const HEADERS: Self = Self { name: "headers", most_entries: 200, megabytes: 384 };
    const INPUTS: Self = Self { name: "inputs", most_entries: 200, megabytes: 64 };

    fn of(shelf: Shelf) -> Self {
        match shelf {
            Shelf::History => Self { name: "history", most_entries: 200, megabytes: 64 },
            Shelf::Tests => Self { name: "tests", most_entries: 1000, megabytes: 512 },
            Shelf::Choices => Self { name: "choices", most_entries: 1000, megabytes: 16 },
            Shelf::Results => Self { name: "results", most_entries: 3000, megabytes: 128 },
        }
    }

    fn path(self) -> PathBuf {
        files::own_folder("DOLLIGI_CACHE", dirs::cache_dir()).join(self.name)
    }

    fn save(self, name: &str, text: &str) -> Result<PathBuf> {
        let path = files::write_whole(&self.path(), name, text)?;
        prune(&self.path(), self.most_entries, self.megabytes * MEGABYTE)?;
        Ok(path)
    }
}

/// Saves a failing input, and gives its path.
pub fn save_input(problem: &str, input: &str) -> Result<PathBuf> {
    // The id of a problem of the user's own is a path.
    let problem = if problems::find(problem).is_some() { problem } else { "own" };
    Section::INPUTS.save(&format!("{PREFIX}{problem}-{:08x}.in", fingerprint(input) as u32), input)
}

pub fn recall(shelf: Shelf, key: u64) -> Option<Vec<u8>> {
    fs::read(Section::of(shelf).path().join(format!("{PREFIX}{key:016x}.json"))).ok()
}

pub fn keep(shelf: Shelf, key: u64, json: &str) {
    let _ = Section::of(shelf).save(&format!("{PREFIX}{key:016x}.json"), json);
}

/// The place for the files that one command makes from one source, beside their checksum.
#[derive(Clone)]
pub struct Entry {
    section: Section,
    path: PathBuf,
}

impl Entry {
    pub fn of(section: Section, command: &[OsString], sources: impl Hash) -> Option<Self> {
        let compiler = fs::metadata(&command[0]).ok()?;
        let compiler = (compiler.len(), compiler.modified().ok()?);
        let search_paths = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"].map(std::env::var_os);
        let key = fingerprint((command, sources, compiler, search_paths));
        // Compilers are given this path, and run in another folder.
        let path = std::path::absolute(section.path().join(format!("{PREFIX}{key:016x}"))).ok()?;
        Some(Self { section, path })
    }

    /// The folder of its files, if they are as they were stored. A damaged entry is removed.
    pub fn files(&self) -> Option<PathBuf> {
        let files = self.path.exists().then(|| self.path.join("files"))?;
        let stored = fs::read_to_string(self.path.join("checksum")).ok();
        if stored.is_none() || stored != checksum(&files).ok() {
            self.remove();
            return None;
        }
        // What is used is pruned last.
        let _ = File::open(&self.path).and_then(|folder| folder.set_modified(SystemTime::now()));
        Some(files)
    }

    pub fn remove(&self) {
        remove(&self.path);
    }

    /// Copies its files into `folder`, and says whether that worked.
    pub fn restore(&self, folder: &Path) -> bool {
        self.files().is_some_and(|from| files::copy(WalkDir::new(&from), &from, folder).is_ok())
    }

    /// Keeps the files that `fill` puts in the folder that it is given. Another judge sees all of
    /// them or none. Fails if one is making this entry already.
    pub fn make(&self, fill: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let section = self.path.parent().expect("it is in a section");
        fs::create_dir_all(section)?;
        let lock = File::create(self.path.with_extension("lock"))?;
        lock.try_lock().map_err(io::Error::from)?;
        let draft = tempfile::Builder::new().prefix(PREFIX).tempdir_in(section)?;
        let files = draft.path().join("files");
        fill(&files)?;
        fs::write(draft.path().join("checksum"), checksum(&files)?)?;
        fs::rename(&draft, &self.path)?;
        remove(&self.path.with_extension("lock"));
        Ok(prune(section, self.section.most_entries, self.section.megabytes * MEGABYTE)?)
    }
}

fn checksum(folder: &Path) -> io::Result<String> {
    let mut sum = 0;
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let length = entry.metadata()?.len();
            let bytes =
                (length <= MOST_BYTES_CHECKED).then(|| fs::read(entry.path())).transpose()?;
            sum = fingerprint((sum, entry.file_name(), length, bytes));
        }
    }
    Ok(format!("{sum:016x}"))
}

/// Keeps the newest entries that fit, and none that is too large by itself.
fn prune(section: &Path, most_entries: usize, most_bytes: u64) -> io::Result<()> {
    let entries = fs::read_dir(section)?.flatten();
    let ours = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX));
    let dated =
        ours.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())));
    let (mut entries_left, mut bytes_left) = (most_entries, most_bytes);
    for (_, path) in dated.sorted().rev() {
        match bytes_left.checked_sub(size_of(&path)).filter(|_| entries_left > 0) {
            Some(bytes) => (entries_left, bytes_left) = (entries_left - 1, bytes),
            None => remove(&path),
        }
    }
    Ok(())
}

fn size_of(path: &Path) -> u64 {
    let all = WalkDir::new(path).into_iter().flatten().filter_map(|entry| entry.metadata().ok());
    all.filter(fs::Metadata::is_file).map(|file| file.len()).sum()
}

fn remove(path: &Path) {
    // Another judge may have removed it already.
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// A section with a file of someone else's, then ours of these sizes, the oldest first.
    fn section_with(sizes: &[u64]) -> tempfile::TempDir {
        let section = tempfile::tempdir().unwrap();
        fs::write(section.path().join("notes.txt"), "not ours to remove").unwrap();
        for (age, size) in sizes.iter().enumerate() {
            let file = File::create(section.path().join(format!("{PREFIX}{age}"))).unwrap();
            file.set_len(*size).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(age as u64)).unwrap();
        }
        section
    }

    #[test]
    fn pruning_removes_only_the_oldest_of_our_own_files() {
        let section = section_with(&[0; 201]);
        prune(section.path(), 200, 1).unwrap();
        let exists = |name| section.path().join(name).exists();
        assert_eq!(["notes.txt", "dolligi-0", "dolligi-1"].map(exists), [true, false, true]);
    }

    #[test]
    fn pruning_keeps_to_a_limit_in_bytes() {
        let section = section_with(&[4, 4, 4, 11]);
        prune(section.path(), 200, 10).unwrap();
        let exists = |age| section.path().join(format!("{PREFIX}{age}")).exists();
        assert_eq!([0, 1, 2, 3].map(exists), [false, true, true, false]);
    }
}
