//! The programs in `tests/solutions`, for any test crate. `docs/contributing.md` gives their format.

#![allow(dead_code, reason = "each test crate uses a part")]

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use diffy::{Line, Patch};
use walkdir::WalkDir;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions");

pub struct Program {
    /// As in `17822/wrong/gaps_match.c`, also for a program that is kept as a patch.
    pub name: String,
    /// The file as it was saved, which need not be UTF-8.
    pub bytes: Vec<u8>,
    pub expectation: Expectation,
    /// Counted from 1. Empty if they are not known.
    pub faulty_lines: Vec<usize>,
    /// The name of the right program, if this one is a patch on it.
    pub original: Option<String>,
}

/// What the judge must report.
pub struct Expectation {
    /// Any one of these will do.
    pub verdicts: Vec<String>,
    /// Exactly these, sorted.
    pub mistakes: Vec<String>,
    pub warnings: Vec<String>,
    pub absent_warnings: Vec<String>,
    /// Parts of the English report.
    pub phrases: Vec<String>,
    pub absent_phrases: Vec<String>,
}

/// Every program, sorted by name.
pub fn all() -> Vec<Program> {
    WalkDir::new(FOLDER)
        .min_depth(3)
        .max_depth(3)
        .sort_by_file_name()
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| {
            let path = entry.path().strip_prefix(FOLDER).unwrap().to_str().unwrap();
            Program::named(path.replace('\\', "/").trim_end_matches(".patch"))
        })
        .collect()
}

impl Program {
    pub fn named(name: &str) -> Self {
        let plain = Path::new(FOLDER).join(name);
        if plain.exists() {
            return Self::plain(name, fs::read(plain).unwrap());
        }
        Self::patched(name, &read(&format!("{name}.patch")))
    }

    fn plain(name: &str, bytes: Vec<u8>) -> Self {
        let text = String::from_utf8_lossy(&bytes);
        Self {
            name: name.into(),
            expectation: Expectation::parse(&text).unwrap_or_else(|| panic!("{name}: no expect")),
            faulty_lines: words(&text, "faulty").iter().map(|it| it.parse().unwrap()).collect(),
            original: None,
            bytes,
        }
    }

    fn patched(name: &str, patch: &str) -> Self {
        let patch = Patch::from_str(patch).unwrap_or_else(|error| panic!("{name}: {error}"));
        let original = patch.original().unwrap_or_else(|| panic!("{name}: no --- line"));
        let right = read(original);
        let text = diffy::apply(&right, &patch).unwrap_or_else(|error| panic!("{name}: {error}"));
        Self {
            faulty_lines: changed_lines(&right, &text),
            original: Some(original.into()),
            ..Self::plain(name, text.into_bytes())
        }
    }

    pub fn problem(&self) -> &str {
        self.name.split('/').next().unwrap()
    }

    pub fn extension(&self) -> &str {
        self.name.rsplit('.').next().unwrap()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    /// Writes the program under the target folder, and gives its path.
    pub fn save(&self) -> PathBuf {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("programs").join(&self.name);
        if fs::read(&path).is_ok_and(|saved| saved == self.bytes) {
            return path;
        }
        // Another test may be reading the same program, so it appears whole or not at all.
        let folder = path.parent().unwrap();
        fs::create_dir_all(folder).unwrap();
        let mut file = tempfile::NamedTempFile::new_in(folder).unwrap();
        file.write_all(&self.bytes).unwrap();
        file.persist(&path).unwrap();
        path
    }
}

impl Expectation {
    fn parse(text: &str) -> Option<Self> {
        let expected = words(text, "expect");
        let (verdicts, mistakes) = expected.split_first()?;
        let mut mistakes = mistakes.to_vec();
        mistakes.sort();
        Some(Self {
            verdicts: verdicts.split('|').map(String::from).collect(),
            mistakes,
            warnings: words(text, "warns"),
            absent_warnings: words(text, "never warns"),
            phrases: values(text, "says"),
            absent_phrases: values(text, "never says"),
        })
    }
}

fn read(name: &str) -> String {
    fs::read_to_string(Path::new(FOLDER).join(name)).unwrap_or_else(|it| panic!("{name}: {it}"))
}

/// The text of a line that is all comment.
fn comment(line: &str) -> Option<&str> {
    let line = line.trim_start_matches('\u{feff}').trim();
    line.strip_prefix("// ").or_else(|| line.strip_prefix("# "))
}

/// The value of each comment of the form `key: value`.
fn values(text: &str, key: &str) -> Vec<String> {
    let pairs = text.lines().filter_map(|line| comment(line)?.split_once(": "));
    pairs.filter(|(found, _)| *found == key).map(|(_, value)| value.into()).collect()
}

fn words(text: &str, key: &str) -> Vec<String> {
    values(text, key).join(" ").split_whitespace().map(String::from).collect()
}

/// The lines of code that only `wrong` has, and those on either side of code that it only lacks.
fn changed_lines(right: &str, wrong: &str) -> Vec<usize> {
    let is_code = |line: &str| !line.trim().is_empty() && comment(line).is_none();
    let mut changed = Vec::new();
    for hunk in diffy::DiffOptions::new().set_context_len(0).create_patch(right, wrong).hunks() {
        let start = hunk.new_range().start();
        let inserted = hunk.lines().iter().filter_map(|line| match line {
            Line::Insert(text) => Some(*text),
            _ => None,
        });
        if hunk.new_range().is_empty() {
            if hunk.lines().iter().any(|line| matches!(line, Line::Delete(it) if is_code(it))) {
                changed.extend([start, start + 1]);
            }
        } else {
            changed.extend((start..).zip(inserted).filter(|it| is_code(it.1)).map(|it| it.0));
        }
    }
    changed.retain(|line| (1..=wrong.lines().count()).contains(line));
    changed.dedup();
    changed
}
