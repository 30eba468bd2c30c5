//! Where a command's input comes from, and where its result goes.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use dolligi_engine::error::{Error, Result};
use dolligi_engine::text::Reader;
use tempfile::{Builder, TempPath};

use super::{abandon, help, names};
use crate::catalogue::Problem;

/// The arguments `PROBLEM [FILE]`.
#[derive(clap::Args)]
#[group(skip)]
pub struct Input {
    #[arg(help = help::problem())]
    problem: String,

    #[arg(value_hint = clap::ValueHint::FilePath)]
    #[arg(help = help::text!("The input [default: standard input]", "입력 파일 [기본값: 표준 입력]"))]
    pub file: Option<PathBuf>,

    #[command(flatten)]
    flags: names::ProblemFlags,
}

impl Input {
    pub fn problem(&self) -> Result<Problem> {
        self.flags.problem(&self.problem)
    }

    /// Whether reading would wait for the user to type, though they did not ask for that with `-`.
    pub fn is_missing(&self) -> bool {
        self.file.is_none() && io::stdin().is_terminal()
    }

    pub fn open(&self) -> Result<Reader> {
        match named(self.file.as_deref()) {
            Some(path) => Reader::open(path),
            None if io::stdin().is_terminal() => Ok(Reader::new(io::stdin(), "stdin")),
            None => Ok(Reader::of_file(unbuffered(io::stdin())?, "stdin".to_owned())),
        }
    }
}

/// Standard output, or a file that changes only when [`Output::finish`] is reached.
pub struct Output {
    pub file: File,
    path: Option<PathBuf>,
    /// The file being written, and the one that it will replace.
    draft: Option<(TempPath, PathBuf)>,
}

impl Output {
    /// `None` and `-` are standard output. A Windows console shows only ASCII written this way.
    pub fn create(path: Option<&Path>) -> Result<Self> {
        let Some(path) = named(path) else {
            return Ok(Self { file: unbuffered(io::stdout())?, path: None, draft: None });
        };
        let in_place = |file| Self { file, path: Some(path.to_owned()), draft: None };
        // The shell has opened a descriptor, perhaps with `>>`, and what it holds must stay.
        let output = match descriptor_named_by(path) {
            Some(1) => unbuffered(io::stdout()).map(in_place),
            Some(2) => unbuffered(io::stderr()).map(in_place),
            Some(_) => File::options().append(true).open(path).map(in_place),
            None => Self::replacing(path),
        };
        output.map_err(|cause| Error::writing(path, &cause))
    }

    fn replacing(path: &Path) -> io::Result<Self> {
        // Opening it shows whether it may be written, and whether it is a device or a pipe.
        let permissions = match File::options().write(true).open(path) {
            // Windows has no metadata for a device such as `NUL`.
            Ok(file) if file.metadata().is_ok_and(|it| it.is_file()) => {
                Some(file.metadata()?.permissions())
            }
            Ok(file) => return Ok(Self { file, path: Some(path.to_owned()), draft: None }),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => None,
            Err(cause) => return Err(cause),
        };
        // A link keeps pointing at its file, even one that is yet to be made.
        let target = std::path::absolute(links_from(path).last().unwrap_or_default())?;
        let folder = target.parent().unwrap_or(&target);
        let draft = Builder::new().prefix(".dolligi-").make_in(folder, |it| File::create_new(it));
        let (file, draft) = draft?.into_parts();
        permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        abandon::remove_if_abandoned(draft.to_path_buf());
        Ok(Self { file, path: Some(path.to_owned()), draft: Some((draft, target)) })
    }

    pub fn write<T>(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> Result<T> {
        write(&mut self.file).map_err(|cause| match &self.path {
            Some(path) if cause.kind() != io::ErrorKind::BrokenPipe => Error::writing(path, &cause),
            _ => cause.into(),
        })
    }

    pub fn finish(self) -> Result<()> {
        drop(self.file);
        let Some((draft, target)) = self.draft else { return Ok(()) };
        draft.persist(&target).map_err(|failure| Error::writing(&target, &failure.error))
    }
}

/// `None` if it stands for a standard stream.
pub fn named(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| path.as_os_str() != "-")
}

/// The open descriptor that `path` stands for, as `/dev/stdout` and `/dev/fd/1` stand for 1.
pub fn descriptor_named_by(path: &Path) -> Option<u32> {
    links_from(path).find_map(|link| {
        let folder = fs::canonicalize(link.parent()?).ok()?;
        let lists_descriptors =
            folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd");
        link.file_name()?.to_str()?.parse().ok().filter(|_| lists_descriptors)
    })
}

/// `path`, and then each path that it leads to as a symbolic link.
pub fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    /// As many as Linux follows. Links may form a loop.
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(1 + MOST_LINKS)
}

/// A standard stream as a file: the standard library would split each block at its last line feed.
#[cfg(unix)]
fn unbuffered(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

#[cfg(windows)]
fn unbuffered(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}
