//! What went wrong across a class.

use std::cmp::Reverse;

use dolligi_engine::locale::{Phrase, phrase};
use itertools::Itertools;

use super::{Class, Row, State};

const MOST_COMMON: usize = 5;

pub struct Group<'a> {
    /// It is true of each of the rows.
    pub description: Phrase,
    pub rows: Vec<&'a Row>,
}

impl Class {
    /// Solutions to one problem that fail in one way. One with two mistakes is in two groups.
    pub(super) fn causes(&self) -> Vec<Group<'_>> {
        let each = self.judged().flat_map(|(row, summary)| {
            summary.causes.iter().map(move |it| ((it.clone(), row.problem_id(), row.code()), row))
        });
        let groups = each.into_group_map().into_iter();
        largest_first(groups.map(|((description, ..), rows)| Group { description, rows }))
    }

    /// Those that were not judged, by reason.
    pub(super) fn unjudged(&self) -> Vec<Group<'_>> {
        let rows = self.rows.iter().filter(|row| row.summary().is_none());
        let groups = rows.into_group_map_by(|row| row.reason()).into_iter();
        largest_first(groups.map(|(description, rows)| Group { description, rows }))
    }

    /// The mistakes that most students make, each with how many do.
    pub(super) fn common_mistakes(&self) -> Vec<(&Phrase, usize)> {
        let made = self.judged().flat_map(|(row, summary)| {
            summary.mistakes.iter().map(move |(_, name)| (name, &row.student))
        });
        let counts = made.unique().counts_by(|(name, _)| name).into_iter();
        let sorted = counts.sorted_by_key(|&(name, count)| (Reverse(count), &name.english));
        sorted.take(MOST_COMMON).collect()
    }
}

fn largest_first<'a>(groups: impl Iterator<Item = Group<'a>>) -> Vec<Group<'a>> {
    let order = |Group { description, rows }: &Group<'a>| {
        (Reverse(rows.len()), rows[0].problem_id(), &rows[0].path, description.english.clone())
    };
    groups.sorted_by_key(order).collect()
}

impl Group<'_> {
    pub fn students(&self, written: fn(&str) -> String) -> String {
        self.rows.iter().map(|row| written(&row.student)).unique().join(", ")
    }

    /// The first `most` files. Those of unknown problems are only counted, since one learner may
    /// keep hundreds.
    pub fn files(&self, most: usize, written: fn(&str) -> String) -> Phrase {
        let count = self.rows.len();
        if matches!(self.rows[0].state, State::UnknownProblem) && count > 1 {
            return phrase!("{count} files", "파일 {count}개");
        }
        let files =
            self.rows.iter().take(most).map(|row| written(&row.path.to_string_lossy())).join(", ");
        match count.saturating_sub(most) {
            0 => Phrase::verbatim(files),
            more => phrase!("{files}, and {more} more", "{files} 외 {more}개"),
        }
    }
}
