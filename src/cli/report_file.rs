//! The files that `--html`, `--csv` and `--markdown` name.

use std::path::{Path, PathBuf};

use dolligi_engine::error::Result;
use dolligi_engine::locale::phrase;

use super::files::{Output, descriptor_named_by};
use crate::view::{plain, print_notice};

#[derive(Clone, Copy)]
pub enum Kind {
    Page,
    Spreadsheet,
    Markdown,
}

impl Kind {
    pub fn flag(self) -> &'static str {
        match self {
            Self::Page => "--html",
            Self::Spreadsheet => "--csv",
            Self::Markdown => "--markdown",
        }
    }

    /// The usual one comes first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Page => &["html", "htm"],
            Self::Spreadsheet => &["csv"],
            Self::Markdown => &["md", "markdown"],
        }
    }
}

pub struct ReportFile {
    path: PathBuf,
    output: Output,
}

impl ReportFile {
    /// Comes before the work, so that a bad path costs none.
    pub fn create(path: &Path, kind: Kind) -> Result<Self> {
        // Someone who takes the flag for a bare one would lose the source or input after it.
        let is_of_kind = path.extension().is_some_and(|extension| {
            kind.extensions().iter().any(|known| extension.eq_ignore_ascii_case(known))
        });
        let has_contents = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        if !is_of_kind && has_contents && descriptor_named_by(path).is_none() {
            let (path, flag, extension) = (path.display(), kind.flag(), kind.extensions()[0]);
            return Err(phrase!(
                "{flag} would replace {path}, which is another kind of file; give it a name such as report.{extension}",
                "{flag} 옵션이 종류가 다른 파일({path})을 덮어쓰게 됩니다. report.{extension} 같은 이름을 지정하세요",
            )
            .into());
        }
        Ok(Self { path: path.to_owned(), output: Output::create(Some(path))? })
    }

    pub fn write(mut self, contents: impl AsRef<[u8]>) -> Result<()> {
        self.output.write(|file| file.write_all(contents.as_ref()))?;
        self.output.finish()
    }

    /// As [`Self::write`], where it would go unnoticed below a report.
    pub fn write_and_tell(self, contents: impl AsRef<[u8]>) -> Result<()> {
        let path = plain(&self.path.to_string_lossy());
        self.write(contents)?;
        print_notice(phrase!("Wrote {path}\n", "저장했습니다: {path}\n").to_string());
        Ok(())
    }
}
