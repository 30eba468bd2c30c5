//! Why a command could not do its work. Each of these ends it with exit code 2.

use std::io;
use std::ops::Range;
use std::path::Path;

use crate::locale::{Phrase, phrase};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// What went wrong, ending with what the user can do about it.
    Message(Phrase),
    /// An input that cannot be read, and where.
    Input(Box<ParseError>),
    /// Whoever read the output has stopped reading, which is no failure.
    ClosedPipe,
}

/// Where an input is wrong, and why.
#[derive(Clone, Debug)]
pub struct ParseError {
    /// The input's name, as the user gave it.
    pub source: String,
    /// Counted from 1.
    pub line: u64,
    pub cause: Phrase,
    /// What to do about it.
    pub advice: Phrase,
    /// A short, printable part of the line.
    pub excerpt: String,
    /// The bytes of the excerpt to point at.
    pub span: Range<usize>,
}

impl Error {
    pub fn reading(path: &Path, cause: &io::Error) -> Self {
        let (path, cause) = (path.display(), describe(cause));
        phrase!("cannot read {path}: {cause}", "{path} 읽기 실패: {cause}").into()
    }

    /// What went wrong, with no excerpt.
    pub fn brief(&self) -> Phrase {
        match self {
            Self::Message(message) => message.clone(),
            Self::Input(error) => {
                let ParseError { source, line, cause, .. } = &**error;
                phrase!("{source}:{line}: {cause}", "{source}:{line}: {cause}")
            }
            Self::ClosedPipe => phrase!("a pipe was closed", "파이프가 닫혔습니다"),
        }
    }

    pub fn writing(path: &Path, cause: &io::Error) -> Self {
        let (path, cause) = (path.display(), describe(cause));
        phrase!("cannot write {path}: {cause}", "{path} 쓰기 실패: {cause}").into()
    }
}

impl From<Phrase> for Error {
    fn from(message: Phrase) -> Self {
        Self::Message(message)
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => describe(&cause).into(),
        }
    }
}

fn describe(cause: &io::Error) -> Phrase {
    match cause.kind() {
        io::ErrorKind::NotFound => phrase!(
            "no such file or folder; check the path",
            "파일이나 폴더가 없습니다. 경로를 확인하세요",
        ),
        io::ErrorKind::PermissionDenied => phrase!(
            "permission denied; check who may use the file",
            "권한이 없습니다. 파일 권한을 확인하세요",
        ),
        io::ErrorKind::IsADirectory => {
            phrase!("it is a folder; name a file", "폴더입니다. 파일을 지정하세요")
        }
        io::ErrorKind::StorageFull => phrase!(
            "the disk is full; free some space and try again",
            "디스크가 가득 찼습니다. 공간을 확보한 뒤 다시 실행하세요",
        ),
        io::ErrorKind::InvalidData => phrase!(
            "it is not plain text; check that this is the right file",
            "텍스트 파일이 아닙니다. 파일이 맞는지 확인하세요",
        ),
        _ => phrase!("{cause}", "입출력 오류: {cause}"),
    }
}
