//! What was handed in. Whatever cannot be judged gets a row that says why, and stops nothing else.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use dolligi_engine::error::Error;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_judge::language::Language;
use dolligi_judge::plan::Settings;
use dolligi_judge::problem::{custom, files_under, is_input};
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::{Class, Row, State};
use crate::catalogue::{self, Problem};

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

struct Roster<'a> {
    problem: Option<Problem>,
    settings: &'a Settings,
    /// The problem's own programs, which are nobody's solutions.
    programs: Vec<PathBuf>,
}

/// A row for each solution at `paths`. Without a `problem`, each path must tell its own.
pub fn roster(paths: &[PathBuf], problem: Option<Problem>, settings: &Settings) -> Class {
    let programs = problem.map(custom::program_files).unwrap_or_default();
    let programs = programs.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let roster = Roster { problem, settings, programs };
    let rows = paths.iter().flat_map(|path| match path.metadata() {
        Ok(file) if file.is_dir() => roster.folder(path),
        Ok(_) => vec![roster.named_file(path)],
        Err(cause) => vec![unreadable(path.clone(), cause)],
    });
    // Empty folders come last, to be dropped if their students have other rows.
    Class { rows: rows.sorted_by_key(|row| matches!(row.state, State::NoSource)).collect() }
}

fn row(path: &Path, state: State) -> Row {
    Row { student: String::new(), path: path.to_owned(), problem: None, state }
}

fn unreadable(path: PathBuf, cause: impl Into<std::io::Error>) -> Row {
    row(&path, State::Failed(Error::reading(&path, &cause.into()).brief()))
}

impl Roster<'_> {
    fn folder(&self, folder: &Path) -> Vec<Row> {
        let (mut rows, mut folders) = (Vec::new(), Vec::new());
        let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| !is_leftover(entry)) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => folders.push(entry.into_path()),
                Ok(entry) => rows.extend(self.found_file(entry.path(), folder)),
                Err(cause) => rows.push(unreadable(cause.path().unwrap_or(folder).into(), cause)),
            }
        }
        let filled: HashSet<&Path> = rows.iter().flat_map(|row| row.path.ancestors()).collect();
        folders.retain(|path| {
            let is_outermost =
                path == folder || path.parent().is_some_and(|it| filled.contains(it));
            let has_tests = || files_under(path, is_input).is_ok_and(|tests| !tests.is_empty());
            is_outermost && !filled.contains(&**path) && !has_tests()
        });
        rows.extend(folders.iter().map(|folder| row(folder, State::NoSource)));
        rows
    }

    /// `None` for notes, data and the problem's own programs.
    fn found_file(&self, file: &Path, folder: &Path) -> Option<Row> {
        if let Some(reason) = refused_link(file, folder) {
            return Some(row(file, State::LeftOut(reason)));
        }
        if !file.is_file() || file.canonicalize().is_ok_and(|it| self.programs.contains(&it)) {
            return None;
        }
        let reason = match (Language::of_file(file), self.settings.language) {
            (Some(own), Some(chosen)) if own.table().extensions != chosen.table().extensions => {
                phrase!("not in the language of --language", "--language와 다른 언어")
            }
            (Some(_), _) => return Some(self.solution(file)),
            (None, _) if OTHER_LANGUAGES.contains(&&*extension(file)) => unknown_language(file),
            (None, _) => packaging(file)?,
        };
        Some(Row { state: State::LeftOut(reason), ..self.solution(file) })
    }

    fn named_file(&self, file: &Path) -> Row {
        let Settings { language, run, .. } = self.settings;
        if Language::of_file(file).or(*language).is_some() || run.is_some() {
            self.solution(file)
        } else if let Some(reason) = packaging(file) {
            Row { state: State::LeftOut(reason), ..self.solution(file) }
        } else if NOTES.contains(&&*extension(file)) {
            // Such as the README.md among `class/*`.
            row(file, State::LeftOut(phrase!("not a source file", "소스 파일이 아님")))
        } else {
            Row { state: State::Failed(unknown_language(file)), ..self.solution(file) }
        }
    }

    fn solution(&self, file: &Path) -> Row {
        match self.problem.map_or_else(|| self.problem_of(file), Ok) {
            Ok(problem) => Row { problem: Some(problem), ..row(file, State::Waiting) },
            Err(state) => row(file, state),
        }
    }

    fn problem_of(&self, file: &Path) -> Result<Problem, State> {
        let named = catalogue::named_by(file);
        let ids = named.iter().map(|problem| problem.about().id).join(", ");
        match named[..] {
            [known] => known.open(self.settings).map_err(|error| State::Failed(error.brief())),
            [] => Err(State::UnknownProblem),
            _ => Err(State::Failed(phrase!(
                "the path could mean any of {ids}; put one number in the file's name",
                "경로가 {ids} 중 어느 문제인지 알 수 없습니다. 파일 이름에 번호를 하나만 넣으세요",
            ))),
        }
    }
}

/// Why `path` is not followed, if it is such a link. A file's text would be shown in the reports,
/// so it must not lie outside `folder`, or be hidden in it as `.git/config` is.
fn refused_link(path: &Path, folder: &Path) -> Option<Phrase> {
    let is_hidden = |inner: &Path| inner.iter().any(|it| it.as_encoded_bytes().starts_with(b"."));
    let leaves = || match (path.canonicalize(), folder.canonicalize()) {
        (Ok(target), Ok(folder)) => target.strip_prefix(folder).map_or(true, is_hidden),
        _ => true,
    };
    if path.is_dir() {
        return Some(phrase!(
            "a link to a folder; name it to judge it",
            "폴더 바로 가기입니다. 채점하려면 직접 지정하세요"
        ));
    }
    (path.is_symlink() && path.is_file() && leaves()).then(|| {
        phrase!(
            "a link to a file outside the folder; name it to judge it",
            "폴더 밖의 파일을 가리키는 바로 가기입니다. 채점하려면 직접 지정하세요"
        )
    })
}

fn unknown_language(file: &Path) -> Phrase {
    let extension = extension(file);
    phrase!("unknown language (.{extension})", "지원하지 않는 언어(.{extension})")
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
