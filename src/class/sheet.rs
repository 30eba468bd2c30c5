//! Students by problems.

use dolligi_engine::locale::{Phrase, phrase};
use itertools::Itertools;

use super::{Class, Row};

/// With more problems than this, and than students, each problem gets a line and not a column.
const MOST_PROBLEMS_ACROSS: usize = 8;

pub struct Sheet<'a> {
    /// What the lines are.
    pub corner: Phrase,
    pub columns: Vec<&'a str>,
    pub lines: Vec<Line<'a>>,
}

pub struct Line<'a> {
    pub name: &'a str,
    /// For each column, every attempt.
    pub cells: Vec<Vec<&'a Row>>,
    /// If no cell is filled, a row that says why.
    pub absence: Option<&'a Row>,
}

impl<'a> Sheet<'a> {
    /// The way round that keeps it narrow.
    pub fn of(class: &'a Class) -> Self {
        let by_student = Self::by_student(class);
        if by_student.columns.len() <= MOST_PROBLEMS_ACROSS.max(by_student.lines.len()) {
            return by_student;
        }
        let Self { columns, lines, .. } = by_student;
        let line = |(index, name): (usize, &'a str)| Line {
            name,
            cells: lines.iter().map(|line| line.cells[index].clone()).collect(),
            absence: None,
        };
        Self {
            corner: phrase!("Problem", "문제"),
            columns: lines.iter().map(|line| line.name).collect(),
            lines: columns.into_iter().enumerate().map(line).collect(),
        }
    }

    pub fn by_student(class: &'a Class) -> Self {
        let ids = class.rows.iter().filter(|row| row.problem.is_some()).map(Row::problem_id);
        let columns = ids.unique().sorted_by_key(|id| (id.len(), *id)).collect_vec();
        let line = |(name, rows): (&'a str, Vec<&'a Row>)| {
            let absence = rows.iter().all(|row| row.problem.is_none()).then(|| rows[0]);
            let mut attempts = rows.into_iter().into_group_map_by(|row| row.problem_id());
            Line {
                name,
                cells: columns.iter().map(|id| attempts.remove(id).unwrap_or_default()).collect(),
                absence,
            }
        };
        let students = class.rows.iter().into_group_map_by(|row| &*row.student);
        let lines = students.into_iter().sorted_by_key(|(name, _)| *name).map(line).collect();
        Self { corner: phrase!("Student", "이름"), columns, lines }
    }
}
