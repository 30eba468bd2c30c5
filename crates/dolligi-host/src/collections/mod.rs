//! The collections of problems that the user has added.
//!
//! Each is a folder with a copy of its problems, and an index beside it that names the folder. An
//! update makes a new folder and then replaces the index, so it happens whole or not at all.

mod fetch;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::phrase;
use dolligi_judge::problem::layouts::{Layout, find_testlib, id_in_collection};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use walkdir::{DirEntry, FilterEntry, IntoIter, WalkDir};

use crate::files;

const FOLDER_PREFIX: &str = "copy-";

/// It is stored as `NAME.json`, and every later release must read it.
#[derive(Serialize, Deserialize)]
pub struct Collection {
    #[serde(skip)]
    pub name: String,
    /// The folder, the zip or the address that it was added from.
    pub source: String,
    /// From the folder of the index.
    folder: PathBuf,
    pub problems: Vec<Listed>,
}

#[derive(Serialize, Deserialize)]
pub struct Listed {
    pub id: String,
    pub title: String,
    /// In an index, it starts from the collection's folder.
    pub folder: PathBuf,
}

fn home() -> PathBuf {
    files::own_folder("DOLLIGI_DATA", dirs::data_local_dir()).join("collections")
}

fn index_of(name: &str) -> PathBuf {
    home().join(format!("{name}.json"))
}

/// In order of name.
pub fn added() -> Result<Vec<Collection>> {
    let paths = home().read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let indexes = paths.filter(|path| path.extension().is_some_and(|it| it == "json")).sorted();
    indexes.map(|index| read(&index).map_err(|cause| Error::reading(&index, &cause))).collect()
}

fn read(index: &Path) -> io::Result<Collection> {
    let mut collection: Collection = serde_json::from_slice(&fs::read(index)?)?;
    collection.name = index.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let folder = home().join(&collection.folder);
    collection.problems.iter_mut().for_each(|it| it.folder = folder.join(&it.folder));
    Ok(collection)
}

/// The problems at any depth under `root`. A link that leads out of it is not followed.
pub fn problems_under(root: &Path) -> Vec<Listed> {
    let Ok(root) = dunce::canonicalize(root) else { return Vec::new() };
    let (mut walk, mut problems) = (walk(&root, &root), Vec::new());
    while let Some(entry) = walk.next() {
        if let Some(folder) = entry.ok().map(DirEntry::into_path).filter(|it| it.is_dir())
            && let Some(layout) = Layout::of(&folder)
        {
            let title = layout.title(&folder).unwrap_or_default();
            problems.push(Listed { id: id_in_collection(&folder), title, folder });
            walk.skip_current_dir();
        }
    }
    problems
}

fn walk(folder: &Path, root: &Path) -> FilterEntry<IntoIter, impl FnMut(&DirEntry) -> bool> {
    let is_inside =
        move |link: &Path| dunce::canonicalize(link).is_ok_and(|it| it.starts_with(root));
    let all = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    all.filter_entry(move |it| {
        it.file_name() != ".git" && (!it.path_is_symlink() || is_inside(it.path()))
    })
}

/// Adds the problems of a folder, a zip or a git repository, in place of any that it gave before.
/// `copied` is told how many of how many are done.
pub fn add(source: &str, copied: impl Fn(usize, usize)) -> Result<Collection> {
    let home = home();
    let writing = |cause: io::Error| Error::writing(&home, &cause);
    let _lock = lock().map_err(writing)?;
    let source =
        dunce::canonicalize(source).map_or(source.to_owned(), |it| it.display().to_string());
    let others = added()?;
    let name = match others.iter().find(|other| other.source == source) {
        Some(earlier) => earlier.name.clone(),
        None => fetch::names_for(&source).find(|name| !index_of(name).exists()).unwrap_or_default(),
    };
    let new_folder =
        || tempfile::Builder::new().prefix(FOLDER_PREFIX).tempdir_in(&home).map_err(writing);
    let (fetched, draft) = (new_folder()?, new_folder()?);
    let root = dunce::canonicalize(fetch::fetch(&source, &fetched.path().join(&name))?)
        .map_err(writing)?;
    let mut problems =
        problems_under(&root).into_iter().unique_by(|it| it.id.clone()).collect_vec();
    let total = problems.len();
    let Some(first) = problems.first() else {
        return Err(phrase!(
            "{source} holds no problem; each needs a folder with a metadata.yaml, a problem.yaml or a problem.toml",
            "{source}: 문제가 없습니다. 문제마다 metadata.yaml, problem.yaml, problem.toml 중 하나가 든 폴더가 있어야 합니다",
        ).into());
    };
    // `testlib.h` may lie above the named folder. A link of that name could bring in any file.
    if let Some(header) = find_testlib(&first.folder).filter(|it| !it.is_symlink()) {
        fs::copy(header, draft.path().join("testlib.h")).map_err(writing)?;
    }
    for (done, problem) in problems.iter_mut().enumerate() {
        copied(done, total);
        let inner = problem.folder.strip_prefix(&root).expect("the walk stays inside").to_owned();
        // A link that leads nowhere is left out.
        let entries = walk(&problem.folder, &root).filter(|entry| entry.is_ok());
        files::copy(entries, &problem.folder, &draft.path().join(&inner))?;
        problem.folder = inner;
    }
    let folder = draft.path().strip_prefix(&home).expect("it was made there").to_owned();
    let collection = Collection { name, source, folder, problems };
    let json = serde_json::to_string(&collection).map_err(io::Error::from)?;
    files::write_whole(&home, &format!("{}.json", collection.name), &json)?;
    let _ = draft.keep();
    sweep()?;
    Ok(collection)
}

pub fn remove(collection: &Collection) -> Result<()> {
    let index = index_of(&collection.name);
    let writing = |cause| Error::writing(&index, &cause);
    let _lock = lock().map_err(writing)?;
    fs::remove_file(&index).map_err(writing)?;
    sweep()
}

/// Waits until no other command is changing the collections.
fn lock() -> io::Result<File> {
    fs::create_dir_all(home())?;
    let file = File::create(home().join("lock"))?;
    file.lock().map(|()| file)
}

/// Removes the copies that no index names: old ones, and those of an interrupted command.
fn sweep() -> Result<()> {
    let used = added()?.into_iter().map(|collection| collection.folder).collect_vec();
    for entry in home().read_dir()?.flatten() {
        let name = entry.file_name();
        if name.to_string_lossy().starts_with(FOLDER_PREFIX) && !used.contains(&name.into()) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
    Ok(())
}
