//! Students by problems.

use itertools::Itertools;

use super::{Class, Row};

pub struct Sheet<'a> {
    pub problems: Vec<&'static str>,
    pub lines: Vec<Line<'a>>,
}

pub struct Line<'a> {
    pub name: String,
    /// One for each problem.
    pub cells: Vec<Option<&'a Row>>,
    /// If no cell is filled, a row that says why.
    pub absence: Option<&'a Row>,
}

impl<'a> Sheet<'a> {
    /// Every student has a line. Where one has several files for a problem, each of those has its own.
    pub fn of(class: &'a Class) -> Self {
        let ids = class.rows.iter().filter(|row| row.problem.is_some()).map(Row::problem_id);
        let problems = ids.unique().sorted().collect_vec();
        let line = |name: String, rows: &[&'a Row]| {
            let cell = |id: &&str| rows.iter().copied().find(|row| row.problem_id() == *id);
            let absence =
                rows.first().copied().filter(|_| rows.iter().all(|row| row.problem.is_none()));
            Line { name, cells: problems.iter().map(cell).collect(), absence }
        };
        let mut lines = Vec::new();
        let students = class.rows.iter().into_group_map_by(|row| &row.student);
        for (student, rows) in students.into_iter().sorted_by_key(|(student, _)| *student) {
            let counts = rows.iter().map(|row| row.problem_id()).counts();
            let is_one_of_several =
                |row: &&Row| row.problem.is_some() && counts[row.problem_id()] > 1;
            let (several, single): (Vec<_>, Vec<_>) = rows.into_iter().partition(is_one_of_several);
            if several.is_empty() || single.iter().any(|row| row.problem.is_some()) {
                lines.push(line(student.clone(), &single));
            }
            for row in several {
                let file = row.path.file_name().unwrap_or_default().display();
                lines.push(line(format!("{student}: {file}"), &[row]));
            }
        }
        Self { problems, lines }
    }
}
