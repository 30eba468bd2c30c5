//! The forms in which a problem lies on disk.

mod collection;
mod package;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use collection::{find_testlib, id_in_collection};
use dolligi_engine::error::Result;
use dolligi_engine::locale::phrase;
use dolligi_engine::problem::custom::{Description, Kind};
use dolligi_engine::text::Reader;
use itertools::Itertools;
use serde::de::DeserializeOwned;

use super::saved_tests::inputs_under;
use super::test_files::{answers_of, files_under, is_input, name_of};

/// Beside a `problem.toml`, these folders hold its saved tests. Any other may be a learner's.
const TEST_FOLDERS: [&str; 2] = ["samples", "tests"];

#[derive(Clone, Copy)]
pub enum Layout {
    Toml,
    /// ICPC's and Kattis's.
    Package,
    /// `metadata.yaml`, `correct*`, `generator*` and so on.
    Collection,
}

impl Layout {
    /// `None` if `path` is no problem, or only a folder of tests.
    pub fn of(path: &Path) -> Option<Self> {
        let has = |name| path.join(name).is_file();
        let is_toml = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
        match () {
            () if is_toml || has("problem.toml") => Some(Self::Toml),
            () if has("problem.yaml") => Some(Self::Package),
            () => collection::is_in(path).then_some(Self::Collection),
        }
    }

    /// It reads no more than it must. A problem that cannot be read has no title.
    pub fn title(self, folder: &Path) -> Option<String> {
        match self {
            Self::Toml => Some(toml("", folder).ok()?.about.title.english),
            Self::Package => package::title(folder),
            Self::Collection => collection::title(folder),
        }
    }
}

pub fn read(id: &'static str, path: &Path) -> Result<Description> {
    match Layout::of(path) {
        Some(Layout::Toml) => toml(id, path),
        Some(Layout::Package) => package::read(id, path),
        Some(Layout::Collection) => collection::read(id, path),
        None => bare(id, Some(path)),
    }
}

/// A problem that is at most a `folder` of tests.
pub fn bare(id: &'static str, folder: Option<&Path>) -> Result<Description> {
    let mut description = Description::new(id, id, Kind::Bare);
    match folder {
        Some(folder) => description.inputs = inputs_under(folder)?,
        None => description.arguments.clear(),
    }
    Ok(description)
}

fn toml(id: &'static str, path: &Path) -> Result<Description> {
    let file = if path.is_dir() { &path.join("problem.toml") } else { path };
    let mut description = Description::read(id, file, &mut Reader::open(file)?)?;
    let folder = file.parent().unwrap_or(Path::new(""));
    // An `input.txt` here may be left from trying the reference.
    let is_dot_in = |path: &Path| path.extension().is_some_and(|it| it == "in");
    description.inputs = entries(folder).into_iter().filter(|path| is_dot_in(path)).collect();
    let is_test = |path: &Path| is_dot_in(path) || is_input(path) && !answers_of(path).is_empty();
    for inner in TEST_FOLDERS.map(|name| folder.join(name)).iter().filter(|path| path.is_dir()) {
        description.inputs.extend(files_under(inner, is_test)?);
    }
    Ok(description)
}

/// What `folder` holds that is not hidden, in order of name.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let names =
        folder.join(".").read_dir().into_iter().flatten().flatten().map(|it| it.file_name());
    let paths = names.sorted().map(|name| folder.join(name));
    paths.filter(|path| !name_of(path).starts_with('.')).collect()
}

/// A file that is missing says nothing.
fn yaml<T: DeserializeOwned + Default>(file: &Path) -> Result<T> {
    let text = if file.is_file() { Reader::open(file)?.text()? } else { String::new() };
    let (read, file) =
        (serde_norway::from_str(&text).map(Option::unwrap_or_default), file.display());
    Ok(read.map_err(|cause| phrase!("cannot read {file}: {cause}", "{file} 읽기 실패: {cause}"))?)
}

/// With the title and the limits that `file` gives, as far as they can be met. A runtime alone needs
/// some memory here, which a site would not count.
fn published(
    id: &'static str,
    file: PathBuf,
    title: Option<String>,
    limits: [Option<f64>; 2],
) -> Description {
    const LEAST_MEGABYTES: f64 = 32.0;
    let mut description = Description::new(id, title.as_deref().unwrap_or(id), Kind::Published);
    let [seconds, megabytes] = limits.map(|limit| limit.filter(|&it| it > 0.0));
    if let Some(seconds) = seconds {
        description.about.time_limit = Duration::from_secs_f64(seconds.clamp(0.1, 600.0));
    }
    if let Some(megabytes) = megabytes {
        description.about.memory_megabytes = megabytes.clamp(LEAST_MEGABYTES, 8192.0) as u64;
    }
    description.file = Some(file);
    description
}
