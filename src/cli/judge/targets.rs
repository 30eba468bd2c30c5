//! From `[PROBLEM] SOURCE...` to a list of solutions, each with its problem.

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::{IsTerminal, stderr, stdin};
use std::path::{Path, PathBuf};

use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::phrase;
use dolligi_host::Machine;
use dolligi_judge::language::Language;
use dolligi_judge::plan::{Settings, Solution};
use dolligi_judge::problem::layouts::Layout;
use dolligi_judge::problem::{custom, files_under, is_input};
use dolligi_judge::session::History;
use itertools::Itertools;

use crate::catalogue::{self, Problem, named_by, site_of_address};
use crate::class::{self, Class, Row, State};
use crate::cli::names;
use crate::report::Status;
use crate::view::{plain, print_notice};

pub struct Target {
    pub problem: Problem,
    pub solution: Solution,
}

pub enum Targets {
    One(Target),
    Many(Class),
}

impl Targets {
    /// Every file that judging them reads.
    pub fn files(&self, settings: &Settings) -> Vec<PathBuf> {
        let mut files: Vec<PathBuf> = match self {
            Self::One(Target { solution: Solution::File(path), .. }) => vec![path.clone()],
            Self::One(Target { solution: Solution::Command(words), .. }) => {
                words.iter().map_into().collect()
            }
            Self::Many(class) => class.rows.iter().map(|row| row.path.clone()).collect(),
        };
        let problems = match self {
            Self::One(target) => vec![target.problem],
            Self::Many(class) => class.rows.iter().filter_map(|row| row.problem).collect(),
        };
        let problems = problems.into_iter().unique_by(|problem| problem.about().id);
        files.extend(problems.flat_map(|problem| custom::files_read(problem, settings)));
        files
    }
}

/// The solutions to judge. `known` is their problem's id, if that is already settled. With `is_class`,
/// even one file is a class.
pub fn find(
    words: &[PathBuf],
    command: &[OsString],
    settings: &Settings,
    known: Option<&str>,
    is_class: bool,
) -> Result<Targets> {
    let status = Status::new();
    if words.iter().any(|word| word.is_dir()) {
        status.say(phrase!("reading the folder", "폴더를 읽는 중"));
    }
    let (name, paths) = split_off_problem(words, !command.is_empty(), &settings.test_folders);
    let is_known = || match &name {
        Some(name) => Layout::of(&words[0]).is_some() || !catalogue::called(name).is_empty(),
        // Whoever brings a reference and tests has a problem of their own, whatever the path says.
        None => settings.reference.is_none() && paths.iter().any(|path| names_a_problem(path)),
    };
    let own =
        settings.test_folders.first().or(settings.generator.as_ref().filter(|_| name.is_none()));
    let name = name.as_deref().or(known.filter(|id| catalogue::is_id(id)));
    let problem = match own.filter(|_| !is_known()) {
        Some(own) => {
            Some(custom::open(&Machine, &own.to_string_lossy(), None, settings)? as Problem)
        }
        None => name.map(|name| names::problem(name, settings)).transpose()?,
    };
    let one = |problem, solution| Ok(Targets::One(Target { problem, solution }));
    match (problem, paths, command.is_empty()) {
        (Some(problem), [], false) => one(problem, Solution::Command(command.to_vec())),
        (_, [file], true) if !file.is_dir() && !is_class => {
            file.metadata().map_err(|cause| Error::reading(file, &cause))?;
            one(problem.map_or_else(|| problem_of(file, settings), Ok)?, Solution::File(file.clone()))
        }
        (_, [_, ..], true) => {
            let class = class::roster(paths, problem, settings);
            match &class.rows[..] {
                [Row { problem: Some(problem), path, state: State::Waiting, .. }] if !is_class => {
                    one(*problem, Solution::File(path.clone()))
                }
                _ => Ok(Targets::Many(class)),
            }
        }
        _ => Err(phrase!(
            "after the problem, give either source files or -- and a command, as in `dolligi judge 17822 Main.java`",
            "문제 번호 뒤에 소스 파일, 또는 --와 명령 중 하나를 적으세요. 예: `dolligi judge 17822 Main.java`",
        )
        .into()),
    }
}

/// The one solution to run. If its path does not tell the problem, its last failure may.
pub fn find_one(
    words: &[PathBuf],
    command: &[OsString],
    settings: &Settings,
    known: Option<&str>,
) -> Result<Target> {
    // Only one solution is run, so a folder before it holds tests.
    let test_folders = words[..1].iter().filter(|word| word.is_dir()).cloned().collect_vec();
    let remembered = match split_off_problem(words, !command.is_empty(), &test_folders).1 {
        [] if !command.is_empty() => None,
        [file] if !file.is_dir() && command.is_empty() => {
            let history = History::of(&Machine, &Solution::File(file.clone()));
            history.last_problem().filter(|_| named_by(file).len() != 1).map(String::from)
        }
        _ => {
            return Err(phrase!(
                "after the problem, give either one source file or -- and a command\n  For example: dolligi run 17822 Main.java --input input.txt",
                "문제 번호 뒤에 소스 파일 하나, 또는 --와 명령 중 하나를 적으세요\n  예: dolligi run 17822 Main.java --input input.txt",
            )
            .into());
        }
    };
    let settings = Settings { test_folders, ..settings.clone() };
    match find(words, command, &settings, known.or(remembered.as_deref()), false)? {
        Targets::One(target) => Ok(target),
        Targets::Many(_) => unreachable!("one file or a command was given"),
    }
}

fn split_off_problem<'a>(
    words: &'a [PathBuf],
    has_command: bool,
    test_folders: &[PathBuf],
) -> (Option<Cow<'a, str>>, &'a [PathBuf]) {
    let (first, rest) = words.split_first().expect("one word is required");
    let name = first.to_string_lossy();
    let holds = |is_wanted| files_under(first, is_wanted).is_ok_and(|files| !files.is_empty());
    let holds_tests = || {
        holds(is_input as fn(&Path) -> bool)
            && (test_folders.contains(first) || !holds(|file| Language::of_file(file).is_some()))
    };
    // A word may be both a problem's name and a folder's. A collection's title then means the folder.
    let is_named = || {
        catalogue::is_id(&name)
            || catalogue::built_in(&name).is_some() && !name.contains(['/', '\\'])
    };
    let is_problem = match first.exists() {
        true if rest.is_empty() => first.is_file() && Layout::of(first).is_some(),
        _ if Layout::of(first).is_some() => true,
        true => is_named() || first.is_dir() && holds_tests(),
        false => {
            !name.contains(['.', '/', '\\'])
                || site_of_address(&name).is_some()
                || !rest.is_empty() && !catalogue::called(&name).is_empty()
        }
    };
    if is_problem || has_command { (Some(name), rest) } else { (None, words) }
}

/// Whether `path`, or any source file under it, is named for a problem.
fn names_a_problem(path: &Path) -> bool {
    let sources = files_under(path, |file| file == path || Language::of_file(file).is_some());
    sources.is_ok_and(|files| files.iter().any(|file| !named_by(file).is_empty()))
}

/// The problem that the path tells, or failing that, the user.
fn problem_of(file: &Path, settings: &Settings) -> Result<Problem> {
    let named = named_by(file);
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let number = stem.split(|it: char| !it.is_ascii_digit()).find(|it| (4..=5).contains(&it.len()));
    let file = file.display();
    let list = match (&named[..], number) {
        ([known], _) => return names::open(*known, settings),
        ([], _) if settings.reference.is_some() => return Err(phrase!(
            "a reference needs inputs to go on; add --tests with a folder of samples, or --generator",
            "기준 풀이만으로는 입력을 알 수 없습니다. --tests로 예제 폴더를 지정하거나 --generator를 지정하세요",
        ).into()),
        ([], Some(number)) => return Err(names::unknown_problem(number)),
        ([], None) => phrase!("  `dolligi list WORDS` finds a problem by its title.", "  제목으로 찾으려면: dolligi list 제목").to_string(),
        _ => names::listed(&named),
    };
    let mut answer = String::new();
    if stdin().is_terminal() && stderr().is_terminal() {
        let question =
            phrase!("{list}\nWhich problem does {file} solve? ", "{list}\n{file}의 문제 번호: ");
        print_notice(plain(question.as_str()));
        stdin().read_line(&mut answer)?;
    }
    if answer.trim().is_empty() {
        return Err(phrase!(
            "cannot tell which problem {file} solves; put its number before the file\n{list}",
            "{file}: 어느 문제의 풀이인지 알 수 없습니다. 파일 앞에 문제 번호를 적으세요\n{list}",
        )
        .into());
    }
    names::problem(answer.trim(), settings)
}
