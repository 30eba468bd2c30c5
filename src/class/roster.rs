//! What was handed in. Whatever cannot be judged gets a row that says why, and stops nothing else.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use dolligi_engine::error::Error;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::AnyProblem;
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::{Class, Row, State};
use crate::catalogue;
use dolligi_judge::language::Language;
use dolligi_judge::plan::Settings;
use dolligi_judge::problem::{custom, files_under, is_input};

/// A file with one of these extensions is surely meant as a solution. Other files are notes or data.
const OTHER_LANGUAGES: [&str; 14] = [
    "cs", "dart", "go", "hs", "ipynb", "lua", "m", "pas", "php", "r", "rb", "scala", "swift", "ts",
];

const NOTES: [&str; 8] = ["", "csv", "html", "json", "md", "pdf", "toml", "txt"];

const ARCHIVES: [&str; 8] = ["7z", "alz", "egg", "gz", "rar", "tar", "tgz", "zip"];

/// How the names of leftovers start.
const LEFTOVERS: [&str; 11] = [
    ".",
    "~$",
    "__MACOSX",
    "__init__.",
    "__pycache__",
    "CMakeFiles",
    "cmake-build-",
    "module-info.",
    "node_modules",
    "site-packages",
    "tempCodeRunnerFile.",
];

type Problem = Option<&'static dyn AnyProblem>;

struct Roster<'a> {
    problem: Problem,
    settings: &'a Settings,
    /// The problem's own programs, which are nobody's solutions.
    programs: Vec<PathBuf>,
    rows: Vec<Row>,
    /// Those with no source file under them.
    empty_folders: Vec<PathBuf>,
}

/// A row for each solution at `paths`. Without a `problem`, each path must tell its own.
pub fn roster(paths: &[PathBuf], problem: Problem, settings: &Settings) -> Class {
    let programs = problem.map(custom::program_files).unwrap_or_default();
    let programs = programs.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let mut roster =
        Roster { problem, settings, programs, rows: Vec::new(), empty_folders: Vec::new() };
    for path in paths {
        match path.metadata() {
            Ok(file) if file.is_dir() => roster.add_folder(path),
            Ok(_) => roster.add_named_file(path),
            Err(cause) => {
                roster.add(path, None, State::Failed(Error::reading(path, &cause).brief()))
            }
        }
    }
    roster.into_class()
}

/// Whether `link` leads out of `folder`, or to something hidden in it, such as `.git/config`.
fn leaves(link: &Path, folder: &Path) -> bool {
    let (Ok(target), Ok(folder)) = (link.canonicalize(), folder.canonicalize()) else {
        return true;
    };
    let is_hidden = |inner: &Path| inner.iter().any(|it| it.as_encoded_bytes().starts_with(b"."));
    target.strip_prefix(folder).map_or(true, is_hidden)
}

impl Roster<'_> {
    fn add(&mut self, path: &Path, problem: Problem, state: State) {
        self.rows.push(Row { student: String::new(), path: path.to_owned(), problem, state });
    }

    fn add_folder(&mut self, folder: &Path) {
        let (first_row, mut folders) = (self.rows.len(), Vec::new());
        for entry in
            WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(|it| !is_leftover(it))
        {
            match entry {
                // Its text would be shown in the reports.
                Ok(link)
                    if link.path_is_symlink()
                        && link.path().is_file()
                        && leaves(link.path(), folder) =>
                {
                    let reason = phrase!(
                        "a link to a file outside the folder; name it to judge it",
                        "폴더 밖의 파일을 가리키는 바로 가기입니다. 채점하려면 직접 지정하세요"
                    );
                    self.add(link.path(), None, State::LeftOut(reason));
                }
                Ok(entry) if entry.path().is_file() => self.add_found_file(entry.path()),
                Ok(entry) if entry.file_type().is_dir() => folders.push(entry.into_path()),
                Ok(link) if link.path().is_dir() => {
                    let reason = phrase!(
                        "a link to a folder; name it to judge it",
                        "폴더 바로 가기입니다. 채점하려면 직접 지정하세요"
                    );
                    self.add(link.path(), None, State::LeftOut(reason));
                }
                Ok(_) => {}
                Err(cause) => {
                    let path = cause.path().unwrap_or(folder).to_owned();
                    self.add(
                        &path,
                        None,
                        State::Failed(Error::reading(&path, &cause.into()).brief()),
                    );
                }
            }
        }
        let filled: HashSet<&Path> =
            self.rows[first_row..].iter().flat_map(|row| row.path.ancestors()).collect();
        let is_outermost =
            |path: &Path| path == folder || path.parent().is_some_and(|it| filled.contains(it));
        let is_test_folder =
            |path: &Path| files_under(path, is_input).is_ok_and(|tests| !tests.is_empty());
        folders.retain(|path| {
            !filled.contains(&**path) && is_outermost(path) && !is_test_folder(path)
        });
        self.empty_folders.extend(folders);
    }

    fn add_found_file(&mut self, file: &Path) {
        let extensions = |language: Language| language.table().extensions;
        match (Language::of_file(file), self.settings.language) {
            _ if file.canonicalize().is_ok_and(|file| self.programs.contains(&file)) => {}
            (Some(own), Some(chosen)) if extensions(own) != extensions(chosen) => {
                let reason = phrase!("not in the language of --language", "--language와 다른 언어");
                self.add(file, self.problem_of(file).ok(), State::LeftOut(reason));
            }
            (Some(_), _) => self.add_source(file),
            (None, _) if OTHER_LANGUAGES.contains(&&*extension(file)) => {
                self.add_unknown(file, State::LeftOut)
            }
            (None, _) => {
                if let Some(reason) = packaging(file) {
                    self.add(file, self.problem_of(file).ok(), State::LeftOut(reason));
                }
            }
        }
    }

    fn add_named_file(&mut self, file: &Path) {
        let Settings { language, run, .. } = self.settings;
        match Language::of_file(file).or(*language).is_some() || run.is_some() {
            true => self.add_source(file),
            false if packaging(file).is_some() => self.add_found_file(file),
            // Such as the README.md among `class/*`.
            false if NOTES.contains(&&*extension(file)) => {
                self.add(
                    file,
                    None,
                    State::LeftOut(phrase!("not a source file", "소스 파일이 아님")),
                );
            }
            false => self.add_unknown(file, State::Failed),
        }
    }

    fn add_unknown(&mut self, file: &Path, state: fn(Phrase) -> State) {
        let extension = extension(file);
        let reason = phrase!("unknown language (.{extension})", "지원하지 않는 언어(.{extension})");
        self.add(file, self.problem_of(file).ok(), state(reason));
    }

    fn add_source(&mut self, file: &Path) {
        match self.problem_of(file) {
            Ok(problem) => self.add(file, Some(problem), State::Waiting),
            Err(state) => self.add(file, None, state),
        }
    }

    fn problem_of(&self, file: &Path) -> Result<&'static dyn AnyProblem, State> {
        if let Some(problem) = self.problem {
            return Ok(problem);
        }
        let named = catalogue::named_by(file);
        let ids = named.iter().map(|problem| problem.about().id).join(", ");
        match named[..] {
            [known] => known.open(self.settings).map_err(|error| State::Failed(error.brief())),
            [] => Err(State::LeftOut(unknown_problem())),
            _ => Err(State::Failed(phrase!(
                "the path could mean any of {ids}; put one number in the file's name",
                "경로가 {ids} 중 어느 문제인지 알 수 없습니다. 파일 이름에 번호를 하나만 넣으세요",
            ))),
        }
    }

    fn into_class(mut self) -> Class {
        for folder in std::mem::take(&mut self.empty_folders) {
            self.add(&folder, None, State::LeftOut(no_source()));
        }
        Class { rows: self.rows }
    }
}

pub fn no_source() -> Phrase {
    phrase!("no source file", "소스 파일 없음")
}

pub fn unknown_problem() -> Phrase {
    phrase!("the path names no known problem", "경로에 지원하는 문제가 없음")
}

/// Whether an editor, an archiver or a build made it.
fn is_leftover(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() > 0 && LEFTOVERS.iter().any(|start| name.starts_with(start))
}

/// Why a file that may well hold a solution is not judged.
fn packaging(file: &Path) -> Option<Phrase> {
    match &*extension(file) {
        "txt" if Language::of_file(&file.with_extension("")).is_some() => Some(phrase!(
            "saved as text; take .txt off its name",
            "텍스트 파일로 저장됨. 이름에서 .txt를 지우세요"
        )),
        extension if ARCHIVES.contains(&extension) => {
            Some(phrase!("an archive; unpack it", "압축 파일. 풀어서 넣으세요"))
        }
        _ => None,
    }
}

fn extension(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
