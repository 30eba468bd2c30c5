//! The files that `--html`, `--csv` and `--markdown` name.

use std::path::{Path, PathBuf};

use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::{Phrase, phrase};

use super::files::{Output, descriptor_named_by, links_from, named};
use crate::view::{plain, print_notice};

#[derive(Clone, Copy)]
pub enum Kind {
    Page,
    Spreadsheet,
    Markdown,
}

impl Kind {
    /// Its flag, and its extensions with the usual one first.
    fn names(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Page => ("--html", &["html", "htm"]),
            Self::Spreadsheet => ("--csv", &["csv"]),
            Self::Markdown => ("--markdown", &["md", "markdown"]),
        }
    }

    fn refusal(self, reason: Phrase) -> Error {
        let (flag, extension) = (self.names().0, self.names().1[0]);
        Error::from(phrase!(
            "{reason}; give {flag} a name such as report.{extension}",
            "{reason}. {flag}에는 report.{extension} 같은 파일 이름을 지정하세요",
        ))
    }

    pub fn refuse_standard_output(self, path: &Path) -> Result<()> {
        let reason =
            phrase!("the report goes to standard output", "표준 출력에는 채점 결과가 나옵니다");
        if named(Some(path)).is_some() { Ok(()) } else { Err(self.refusal(reason)) }
    }
}

pub struct ReportFile {
    pub kind: Kind,
    path: PathBuf,
    output: Output,
}

impl ReportFile {
    /// Comes before the work, so that a bad path costs none. `taken` are the command's inputs and
    /// its other reports.
    pub fn create(path: &Path, kind: Kind, taken: &[PathBuf]) -> Result<Self> {
        let (name, (_, extensions)) = (path.display(), kind.names());
        if taken.iter().any(|other| is_same_file(path, other)) {
            return Err(kind.refusal(phrase!(
                "the report would replace {name}, which this command also uses",
                "이 명령에서 쓰는 다른 파일({name})을 덮어쓰게 됩니다",
            )));
        }
        // In `--html a.py`, the user may not know that the flag takes a file, and would lose a.py.
        let extension = real_path(path).extension().unwrap_or_default().to_ascii_lowercase();
        let is_of_kind = extensions.iter().any(|known| extension == *known);
        let has_contents = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        if !is_of_kind && has_contents && descriptor_named_by(path).is_none() {
            return Err(kind.refusal(phrase!(
                "the report would replace {name}, which is another kind of file",
                "종류가 다른 파일({name})을 덮어쓰게 됩니다",
            )));
        }
        Ok(Self { kind, path: path.to_owned(), output: Output::create(Some(path))? })
    }

    pub fn write(mut self, text: String) -> Result<()> {
        self.output.write(|file| file.write_all(text.as_bytes()))?;
        self.output.finish()
    }

    /// As [`Self::write`], and prints the file's name.
    pub fn write_and_tell(self, text: String) -> Result<()> {
        let path = plain(&self.path.to_string_lossy());
        self.write(text)?;
        print_notice(phrase!("Wrote {path}\n", "저장했습니다: {path}\n"));
        Ok(())
    }
}

/// Neither need exist yet. A device such as `/dev/null` is no file.
fn is_same_file(one: &Path, other: &Path) -> bool {
    if one.exists() {
        let are_files = one.is_file() && other.is_file();
        return are_files && same_file::is_same_file(one, other).unwrap_or(false);
    }
    // Some systems do not tell capitals apart.
    real_path(one).as_os_str().eq_ignore_ascii_case(real_path(other))
}

/// Where the file at `path` is or would be, behind every link.
fn real_path(path: &Path) -> PathBuf {
    let file = Path::new(".").join(links_from(path).last().unwrap_or_default());
    let folder = file.parent().and_then(|folder| folder.canonicalize().ok());
    folder.zip(file.file_name()).map_or(file.clone(), |(folder, name)| folder.join(name))
}
