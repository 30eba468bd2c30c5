//! Many people's solutions at once: who handed in what, how each did, and what went wrong most.
//!
//! ```text
//! roster -> labels -> student -> judging -> sheet, groups -> terminal, csv, markdown, overview
//! ```

mod csv;
mod groups;
mod judging;
mod labels;
mod markdown;
mod overview;
mod results;
mod roster;
mod sheet;
mod student;
mod terminal;

use std::path::PathBuf;

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_judge::Verdict;

pub use self::csv::csv;
pub use self::judging::judge_all;
pub use self::markdown::markdown;
pub use self::overview::page;
pub use self::roster::roster;
pub use self::student::{NamePattern, name_students};
pub use self::terminal::terminal;
use crate::catalogue::Problem;
use crate::report::Summary;

pub struct Class {
    pub rows: Vec<Row>,
}

/// One file, or one folder that stands for someone who has no file.
pub struct Row {
    pub student: String,
    pub path: PathBuf,
    pub problem: Option<Problem>,
    pub state: State,
}

pub enum State {
    Waiting,
    Judged(Box<Summary>),
    /// It should have been judged, and could not be. No other state is an error.
    Failed(Phrase),
    /// It is no solution that dolligi knows how to judge.
    LeftOut(Phrase),
    UnknownProblem,
    NoSource,
}

impl Row {
    pub fn summary(&self) -> Option<&Summary> {
        if let State::Judged(summary) = &self.state { Some(summary) } else { None }
    }

    fn problem_id(&self) -> &'static str {
        self.problem.map_or("", |problem| problem.about().id)
    }

    /// The verdict's code, or a dash.
    fn code(&self) -> &'static str {
        self.summary().map_or("-", |summary| summary.verdict.code())
    }

    fn is_accepted(&self) -> bool {
        self.summary().is_some_and(|summary| summary.verdict == Verdict::Accepted)
    }

    /// A few words on why it failed, or on why it was not judged.
    pub fn reason(&self) -> Phrase {
        match &self.state {
            State::Waiting => Phrase::default(),
            State::Judged(summary) => summary.reason.clone(),
            State::Failed(reason) | State::LeftOut(reason) => reason.clone(),
            State::UnknownProblem => {
                phrase!("the path names no known problem", "경로에 지원하는 문제가 없음")
            }
            State::NoSource => phrase!("no source file", "소스 파일 없음"),
        }
    }
}

impl Class {
    pub fn judged(&self) -> impl Iterator<Item = (&Row, &Summary)> {
        self.rows.iter().filter_map(|row| Some((row, row.summary()?)))
    }

    pub fn is_accepted(&self) -> bool {
        self.judged().all(|(row, _)| row.is_accepted())
    }

    fn total(&self) -> Phrase {
        let accepted = self.rows.iter().filter(|row| row.is_accepted()).count();
        let judged = self.judged().count();
        let others = self.rows.len() - judged;
        let passed =
            phrase!("{accepted} of {judged} accepted.", "{judged}개 중 {accepted}개가 맞았습니다.");
        let rest = phrase!("Not judged: {others}.", "채점하지 않은 것은 {others}개입니다.");
        let sentences = [(judged > 0).then_some(passed), (others > 0).then_some(rest)];
        Phrase::joined(sentences.into_iter().flatten(), " ")
    }
}
