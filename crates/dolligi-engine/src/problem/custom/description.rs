//! What a problem that is not built in consists of, and how a `problem.toml` says it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::parts;
use super::value::{TOP_KEYS, Value};
use crate::error::{Error, Result};
use crate::locale::{Phrase, phrase};
use crate::problem::format::Format;
use crate::problem::{About, Comparison, Site};
use crate::text::Reader;

/// The newest version of the file's format. Every earlier one must still open.
const VERSION: f64 = 1.0;

#[derive(Default)]
pub struct Description {
    pub about: About,
    pub kind: Kind,
    /// The file that says all this, if there is one.
    pub file: Option<PathBuf>,
    /// The words that name the problem on a command line.
    pub arguments: Vec<String>,
    /// The task, in its author's words.
    pub statement: &'static str,
    /// The first gives the answers, and a second settles doubts.
    pub references: Vec<ProgramName>,
    pub generators: Vec<ProgramName>,
    /// Generators that each print one input.
    pub fixed_generators: Vec<ProgramName>,
    /// An input must pass them all.
    pub validators: Vec<ProgramName>,
    pub checker: Option<ProgramName>,
    pub comparison: Comparison,
    /// Why its outputs cannot be compared, if it needs a checker that it lacks.
    pub lack: Option<Phrase>,
    /// The inputs of its saved tests.
    pub inputs: Vec<PathBuf>,
    /// Its one test is the empty text.
    pub has_no_input: bool,
    /// The format and its first section, at which an error about the whole format points.
    pub(super) format: Option<(Format, Value)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// A `problem.toml`. Its author is at hand, and is told of any fault in it.
    Written,
    /// Only saved tests, and what flags add to them.
    #[default]
    Bare,
    /// A package, or a problem of a collection. Its saved tests are trusted, and a generated one
    /// that its own programs fail on is left out.
    Published,
}

#[derive(Clone)]
pub struct ProgramName {
    /// As messages give it.
    pub name: &'static str,
    pub path: PathBuf,
    /// It is written for PyPy, and may be too slow without.
    pub wants_pypy: bool,
    place: Option<Value>,
}

impl ProgramName {
    pub fn at(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned().leak();
        Self { name, path: path.to_owned(), wants_pypy: false, place: None }
    }

    /// An error at the line that names it, if one does.
    pub fn error(&self, cause: Phrase, advice: Phrase) -> Error {
        let path = self.path.display();
        match &self.place {
            Some(place) => place.error(cause, advice),
            None => phrase!("{path}: {cause}; {advice}", "{path}: {cause}. {advice}").into(),
        }
    }
}

impl Description {
    /// A description with the usual limits, and no programs yet.
    pub fn new(id: &'static str, title: &str, kind: Kind) -> Self {
        let about = About { site: Site::Baekjoon, ..About::new(id, Phrase::verbatim(title), 2) };
        Self { about, kind, arguments: vec![id.to_owned()], ..Self::default() }
    }

    /// `reader` has the text of the `problem.toml` at `path`.
    pub fn read(id: &'static str, path: &Path, reader: &mut Reader) -> Result<Self> {
        let file = Value::parse(reader.whole_text()?)?;
        // A later version may have any keys, so this comes first.
        check_version(&file)?;
        file.expect_keys(&TOP_KEYS)?;
        file.expect_either("checker", "tolerance")?;

        let title = file.require("title", r#"title = "Robot on a map""#)?;
        if title.text()?.trim().is_empty() || title.text()?.contains(char::is_control) {
            return Err(title.mismatch(phrase!("one line of text", "한 줄짜리 글")));
        }
        let mut description = Self::new(id, title.text()?, Kind::Written);
        if let Some(seconds) = file.get("seconds") {
            description.about.time_limit = Duration::from_secs_f64(seconds.number(0.1, 60.0)?);
        }
        if let Some(megabytes) = file.get("megabytes") {
            description.about.memory_megabytes = megabytes.number(4.0, 8192.0)? as u64;
        }
        if let Some(site) = file.get("site") {
            let sites = phrase!(r#""baekjoon" or "swea""#, r#""baekjoon" 또는 "swea""#);
            description.about.site = match site.text()? {
                "baekjoon" => Site::Baekjoon,
                "swea" => Site::Swea,
                _ => return Err(site.mismatch(sites)),
            };
        }
        if let Some(tolerance) = file.get("tolerance") {
            description.comparison = Comparison::within(tolerance.number(0.0, 1.0)?);
        } else if file.get("checker").is_some() {
            description.comparison = Comparison::Testlib;
        }
        let program = |key| -> Result<Option<ProgramName>> {
            let Some(value) = file.get(key) else { return Ok(None) };
            let name = value.text()?;
            let path = path.parent().unwrap_or(path).join(name);
            Ok(Some(ProgramName { name, path, wants_pypy: false, place: Some(value) }))
        };
        Ok(Self {
            file: Some(path.to_owned()),
            statement: file.get("statement").map_or(Ok(""), |text| text.text())?.trim(),
            references: Vec::from_iter(program("reference")?),
            generators: Vec::from_iter(program("generator")?),
            validators: Vec::from_iter(program("validator")?),
            checker: program("checker")?,
            format: parts::read(&file)?,
            ..description
        })
    }
}

fn check_version(file: &Value) -> Result<()> {
    let version = file.require("version", "version = 1")?;
    match version.number(VERSION, f64::MAX) {
        Ok(VERSION) => Ok(()),
        Ok(later) => Err(version.error(
            phrase!(
                "this file is of version {later}, and this dolligi reads up to version {VERSION}",
                "이 파일의 버전은 {later}인데, 이 dolligi는 버전 {VERSION}까지만 읽습니다",
            ),
            phrase!("install a newer dolligi", "더 새로운 dolligi를 설치하세요"),
        )),
        Err(_) => Err(version.mismatch(phrase!("1, without quotes", "1(따옴표 없이)"))),
    }
}
