//! Many people's solutions at once: who handed in what, how each did, and what went wrong most.
//!
//! ```text
//! roster -> labels -> student -> judging -> Class -> terminal, csv, markdown, overview
//! ```

mod causes;
mod csv;
mod judging;
mod labels;
mod markdown;
mod overview;
mod pattern;
mod results;
mod roster;
mod sheet;
mod student;
mod terminal;

use std::collections::HashSet;
use std::path::PathBuf;

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::AnyProblem;
use itertools::Itertools;

pub use self::csv::csv;
pub use self::judging::judge_all;
pub use self::markdown::markdown;
pub use self::overview::page;
pub use self::pattern::NamePattern;
pub use self::roster::roster;
pub use self::terminal::terminal;
use crate::report::Summary;
use dolligi_judge::Verdict;

pub struct Class {
    pub rows: Vec<Row>,
}

/// One file, or one folder that stands for someone who has no file.
pub struct Row {
    pub student: String,
    pub path: PathBuf,
    pub problem: Option<&'static dyn AnyProblem>,
    pub state: State,
}

pub enum State {
    Waiting,
    Judged(Box<Summary>),
    /// It is no solution that dolligi knows how to judge, and does not change the exit code.
    LeftOut(Phrase),
    /// It should have been judged, and could not be.
    Failed(Phrase),
}

impl Row {
    pub fn summary(&self) -> Option<&Summary> {
        match &self.state {
            State::Judged(summary) => Some(summary),
            _ => None,
        }
    }

    fn problem_id(&self) -> &'static str {
        self.problem.map_or("", |problem| problem.about().id)
    }

    fn file(&self) -> String {
        self.path.display().to_string()
    }

    /// The verdict's code, or a dash.
    fn code(&self) -> &'static str {
        self.summary().map_or("-", |summary| summary.verdict.code())
    }

    fn is_accepted(&self) -> bool {
        self.summary().is_some_and(|summary| summary.verdict == Verdict::Accepted)
    }

    /// A few words on why it failed, or on why it was not judged.
    fn reason(&self) -> Phrase {
        match &self.state {
            State::Judged(summary) => summary.reason.clone(),
            State::LeftOut(reason) | State::Failed(reason) => reason.clone(),
            State::Waiting => Phrase::default(),
        }
    }
}

impl Class {
    /// Gives each row its student. An empty folder keeps its row only if its student has no other.
    pub fn named(self, pattern: Option<&NamePattern>) -> Self {
        let paths = self
            .rows
            .iter()
            .map(|row| (&*row.path, row.path.is_dir(), row.problem.map(|it| it.about())));
        let guesses = student::students(&labels::labelled(&paths.collect_vec()));
        let mut seen = HashSet::new();
        let rows = self.rows.into_iter().zip(guesses).filter_map(|(row, guess)| {
            let student = pattern.and_then(|it| it.name_in(&row.path)).unwrap_or(guess);
            let is_kept = seen.insert(student.clone())
                || !matches!(row.state, State::LeftOut(ref it) if *it == roster::no_source());
            is_kept.then_some(Row { student, ..row })
        });
        Self { rows: rows.collect() }
    }

    pub fn judged(&self) -> impl Iterator<Item = (&Row, &Summary)> {
        self.rows.iter().filter_map(|row| Some((row, row.summary()?)))
    }

    fn unjudged(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.summary().is_none())
    }

    pub fn is_accepted(&self) -> bool {
        self.judged().all(|(row, _)| row.is_accepted())
    }

    pub fn failures(&self) -> usize {
        self.rows.iter().filter(|row| matches!(row.state, State::Failed(_))).count()
    }

    fn total(&self) -> Phrase {
        let (judged, others) = (self.judged().count(), self.unjudged().count());
        let accepted = self.rows.iter().filter(|row| row.is_accepted()).count();
        let total =
            phrase!("{accepted} of {judged} accepted.", "{judged}개 중 {accepted}개가 맞았습니다.");
        match others {
            0 => total,
            _ if judged == 0 => {
                phrase!("Not judged: {others}.", "채점하지 않은 것은 {others}개입니다.")
            }
            _ => phrase!(
                "{total} Not judged: {others}.",
                "{total} 채점하지 않은 것은 {others}개입니다."
            ),
        }
    }

    /// Those that were not judged, by reason.
    fn unjudged_groups(&self) -> Vec<Unjudged> {
        let groups = self.unjudged().into_group_map_by(|row| row.reason()).into_iter();
        let groups = groups.map(|(reason, rows)| Unjudged {
            reason,
            files: rows.into_iter().map(Row::file).collect(),
        });
        groups.sorted_by_key(|group| group.reason.english.clone()).collect()
    }
}

struct Unjudged {
    reason: Phrase,
    files: Vec<String>,
}

impl Unjudged {
    /// The first `most` files, each as it is `written`. Those for unknown problems are only
    /// counted, since one learner may keep hundreds.
    fn listed(&self, most: usize, written: fn(&str) -> String) -> Phrase {
        let count = self.files.len();
        if self.reason == roster::unknown_problem() && count > 1 {
            return phrase!("{count} files", "파일 {count}개");
        }
        let files = self.files.iter().take(most).map(|file| written(file)).join(", ");
        match count.saturating_sub(most) {
            0 => Phrase::verbatim(files),
            more => phrase!("{files}, and {more} more", "{files} 외 {more}개"),
        }
    }
}
