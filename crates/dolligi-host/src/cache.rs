//! What the judge keeps between commands: builds, precompiled headers, failing inputs and each
//! source's history. All of it may be deleted.

use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use dolligi_engine::error::{Error, Result};
use dolligi_engine::problems;
use itertools::Itertools;
use tempfile::TempDir;
use walkdir::WalkDir;

use dolligi_judge::execution::MEGABYTE;
use dolligi_judge::fingerprint;
use dolligi_judge::host::Shelf;

/// The oldest entries of a section are removed past this many.
const MOST_ENTRIES: usize = 200;

/// A class has many more solutions than one learner.
const MOST_RESULTS: usize = 3000;

const MOST_PROBLEMS: usize = 1000;

/// Marks the names that are ours to remove.
const PREFIX: &str = "dolligi-";

/// A larger file is checked by its length alone, which is quicker than reading it.
const MOST_BYTES_CHECKED: u64 = 16 * MEGABYTE;

/// A folder of the cache.
#[derive(Clone, Copy)]
pub struct Section {
    name: &'static str,
    most_entries: usize,
    most_bytes: u64,
}

impl Section {
    pub const BUILDS: Self = Self::new("builds", MOST_ENTRIES, 128);
    pub const HEADERS: Self = Self::new("headers", MOST_ENTRIES, 384);
    const INPUTS: Self = Self::new("inputs", MOST_ENTRIES, 64);
    const HISTORY: Self = Self::new("history", MOST_ENTRIES, 64);
    const TESTS: Self = Self::new("tests", MOST_PROBLEMS, 512);
    const CHOICES: Self = Self::new("choices", MOST_PROBLEMS, 16);
    const RESULTS: Self = Self::new("results", MOST_RESULTS, 128);

    const fn new(name: &'static str, most_entries: usize, megabytes: u64) -> Self {
        Self { name, most_entries, most_bytes: megabytes * MEGABYTE }
    }

    fn of(shelf: Shelf) -> Self {
        match shelf {
            Shelf::History => Self::HISTORY,
            Shelf::Tests => Self::TESTS,
            Shelf::Choices => Self::CHOICES,
            Shelf::Results => Self::RESULTS,
        }
    }

    fn json_path(self, key: u64) -> PathBuf {
        self.path().join(format!("{PREFIX}{key:016x}.json"))
    }

    fn path(self) -> PathBuf {
        let chosen = std::env::var_os("DOLLIGI_CACHE").filter(|path| !path.is_empty());
        let usual = || dirs::cache_dir().unwrap_or_default().join("dolligi");
        chosen.map_or_else(usual, PathBuf::from).join(self.name)
    }

    /// Another judge sees the whole file or none of it.
    fn save(self, path: &Path, text: &str) -> io::Result<()> {
        let folder = self.path();
        fs::create_dir_all(&folder)?;
        let draft = tempfile::Builder::new().prefix(PREFIX).tempfile_in(&folder)?;
        fs::write(&draft, text)?;
        draft.persist(path)?;
        prune(&folder, self.most_entries, self.most_bytes)
    }
}

/// The place for the files that one command makes from one source, beside their checksum.
pub struct Entry {
    section: Section,
    path: PathBuf,
}

/// An entry that is being made. Nobody else makes it meanwhile.
pub struct Draft {
    entry: Entry,
    folder: TempDir,
    _lock: File,
}

impl Entry {
    pub fn of(section: Section, command: &[OsString], source: &[u8]) -> Option<Self> {
        let compiler = fs::metadata(&command[0]).ok()?;
        let search_paths = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"].map(std::env::var_os);
        let key =
            fingerprint((command, source, compiler.len(), compiler.modified().ok()?, search_paths));
        // Compilers are given this path, and run in another folder.
        let path = std::path::absolute(section.path().join(format!("{PREFIX}{key:016x}"))).ok()?;
        Some(Self { section, path })
    }

    /// The folder of its files, if they are as they were stored. A damaged entry is removed.
    pub fn files(&self) -> Option<PathBuf> {
        if !self.path.exists() {
            return None;
        }
        let files = self.path.join("files");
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
        self.files().is_some_and(|files| copy_folder(&files, folder).is_ok())
    }

    pub fn store(self, folder: &Path) -> io::Result<()> {
        let draft = self.draft()?;
        copy_folder(folder, &draft.files())?;
        draft.publish()
    }

    /// Fails if the entry is being made already.
    pub fn draft(self) -> io::Result<Draft> {
        let section = self.section.path();
        fs::create_dir_all(&section)?;
        let lock = File::create(self.path.with_extension("lock"))?;
        lock.try_lock()?;
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(section)?;
        let draft = Draft { entry: self, folder, _lock: lock };
        fs::create_dir(draft.files())?;
        Ok(draft)
    }
}

impl Draft {
    pub fn files(&self) -> PathBuf {
        self.folder.path().join("files")
    }

    /// Another judge sees the whole entry or none of it.
    pub fn publish(self) -> io::Result<()> {
        let Entry { section, path } = &self.entry;
        fs::write(self.folder.path().join("checksum"), checksum(&self.files())?)?;
        fs::rename(self.folder.path(), path)?;
        remove(&path.with_extension("lock"));
        prune(&section.path(), section.most_entries, section.most_bytes)
    }
}

/// Saves a failing input, and gives its path.
pub fn save_input(problem: &str, input: &str) -> Result<PathBuf> {
    // The id of a problem of the user's own is a path.
    let problem = if problems::find(problem).is_some() { problem } else { "own" };
    let name = format!("{PREFIX}{problem}-{:08x}.in", fingerprint(input) as u32);
    let path = Section::INPUTS.path().join(name);
    Section::INPUTS.save(&path, input).map_err(|cause| Error::writing(&path, &cause))?;
    Ok(path)
}

pub fn recall(shelf: Shelf, key: u64) -> io::Result<Vec<u8>> {
    fs::read(Section::of(shelf).json_path(key))
}

pub fn keep(shelf: Shelf, key: u64, json: &str) -> io::Result<()> {
    let section = Section::of(shelf);
    section.save(&section.json_path(key), json)
}

fn checksum(folder: &Path) -> io::Result<String> {
    let mut hasher = DefaultHasher::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let length = entry.metadata()?.len();
            (entry.file_name(), length).hash(&mut hasher);
            if length <= MOST_BYTES_CHECKED {
                fs::read(entry.path())?.hash(&mut hasher);
            }
        }
    }
    Ok(format!("{:016x}", hasher.finish()))
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from) {
        let entry = entry?;
        let target = to.join(entry.path().strip_prefix(from).expect("the walk stays inside"));
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else {
            fs::copy(entry.path(), target)?;
        }
    }
    Ok(())
}

/// Keeps the newest entries that fit, and none that is too large by itself.
fn prune(section: &Path, most_entries: usize, most_bytes: u64) -> io::Result<()> {
    let entries = fs::read_dir(section)?.flatten();
    let ours = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX));
    let dated =
        ours.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())));
    let mut kept = 0;
    let mut room = most_bytes;
    for (_, path) in dated.sorted().rev() {
        let size = size_of(&path);
        if kept < most_entries && size <= room {
            kept += 1;
            room -= size;
        } else {
            remove(&path);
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
    fn section_with(sizes: &[u64]) -> TempDir {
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
        let section = section_with(&[0; MOST_ENTRIES + 1]);
        prune(section.path(), MOST_ENTRIES, 1).unwrap();
        let exists = |name| section.path().join(name).exists();
        assert_eq!(["notes.txt", "dolligi-0", "dolligi-1"].map(exists), [true, false, true]);
    }

    #[test]
    fn pruning_keeps_to_a_limit_in_bytes() {
        let section = section_with(&[4, 4, 4, 11]);
        prune(section.path(), MOST_ENTRIES, 10).unwrap();
        let exists = |age| section.path().join(format!("{PREFIX}{age}")).exists();
        assert_eq!([0, 1, 2, 3].map(exists), [false, true, true, false]);
    }
}
