//! What went wrong across a class.

use std::cmp::Reverse;

use dolligi_engine::locale::Phrase;
use itertools::Itertools;

use super::{Class, Row};
use dolligi_judge::Verdict;

const MOST_COMMON: usize = 5;

/// Solutions to one problem that fail in one way.
pub struct Cause<'a> {
    pub problem: &'static str,
    pub verdict: Verdict,
    /// It is true of each of them.
    pub description: &'a Phrase,
    pub rows: Vec<&'a Row>,
}

impl Cause<'_> {
    pub fn students(&self) -> String {
        self.rows.iter().map(|row| &row.student).unique().join(", ")
    }
}

impl Class {
    /// The largest group first. A solution with two mistakes is in two groups.
    pub(super) fn causes(&self) -> Vec<Cause<'_>> {
        let each = self.judged().flat_map(|(row, summary)| {
            summary
                .causes
                .iter()
                .map(move |cause| ((row.problem_id(), summary.verdict, cause), row))
        });
        let groups = each.into_group_map().into_iter();
        let causes = groups.map(|((problem, verdict, description), rows)| Cause {
            problem,
            verdict,
            description,
            rows,
        });
        causes
            .sorted_by_key(|it| {
                (Reverse(it.rows.len()), it.problem, &it.rows[0].path, &it.description.english)
            })
            .collect()
    }

    /// The mistakes that most students make, each with how many do.
    pub(super) fn common_mistakes(&self) -> Vec<(&Phrase, usize)> {
        let made = self.judged().flat_map(|(row, summary)| {
            summary.mistakes.iter().map(move |(_, name)| (name, &row.student))
        });
        let counts = made.unique().counts_by(|(name, _)| name).into_iter();
        counts
            .sorted_by_key(|&(name, count)| (Reverse(count), &name.english))
            .take(MOST_COMMON)
            .collect()
    }
}
