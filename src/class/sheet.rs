//! Students by problems.

use std::collections::HashMap;

use dolligi_engine::locale::{Phrase, phrase};
use itertools::Itertools;

use super::{Class, Row};

/// With more problems than this, and than students, each problem gets a line and not a column.
const MOST_PROBLEMS_ACROSS: usize = 8;

pub struct Sheet<'a> {
    /// What the lines are.
    pub corner: Phrase,
    pub lines: Vec<&'a str>,
    pub columns: Vec<&'a str>,
    cells: HashMap<(&'a str, &'a str), Vec<&'a Row>>,
}

impl<'a> Sheet<'a> {
    pub fn by_student(class: &'a Class) -> Self {
        let ids = class.rows.iter().map(Row::problem_id).filter(|id| !id.is_empty());
        Self {
            corner: phrase!("Student", "이름"),
            lines: class.rows.iter().map(|row| &*row.student).unique().sorted().collect(),
            columns: ids.unique().sorted_by_key(|id| (id.len(), *id)).collect(),
            cells: class.rows.iter().into_group_map_by(|row| (&*row.student, row.problem_id())),
        }
    }

    /// The way round that keeps it narrow.
    pub fn narrow(class: &'a Class) -> Self {
        let sheet = Self::by_student(class);
        if sheet.columns.len() <= MOST_PROBLEMS_ACROSS.max(sheet.lines.len()) {
            return sheet;
        }
        let cells = class.rows.iter().into_group_map_by(|row| (row.problem_id(), &*row.student));
        let corner = phrase!("Problem", "문제");
        Self { corner, lines: sheet.columns, columns: sheet.lines, cells }
    }

    /// Every attempt.
    pub fn cell(&self, line: &'a str, column: &'a str) -> &[&'a Row] {
        self.cells.get(&(line, column)).map_or(&[], Vec::as_slice)
    }

    /// If no cell of the line is filled, a row that says why.
    pub fn absence(&self, line: &'a str) -> Option<&'a Row> {
        let is_empty = self.columns.iter().all(|column| self.cell(line, column).is_empty());
        self.cell(line, "").first().copied().filter(|_| is_empty)
    }
}
