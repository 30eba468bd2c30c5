//! An input as a series of cases, each of which may have its answer pasted below it.
//!
//! A pasted answer is checked and skipped. Without a label it can pass for a case:
//! `1 3 6 / 2 4 5` is both. Then the reading that fits the rest of the input wins.

use std::cell::LazyCell;

use itertools::Itertools;

use super::{AnyProblem, Case};
use crate::error::Result;
use crate::problem::Answer;
use crate::text::{Heading, Reader};

pub(super) fn read_all(problem: &'static dyn AnyProblem, reader: &mut Reader) -> Result<Vec<Case>> {
    // Lazy, because the example is read by this function too.
    let has_grid_answers = LazyCell::new(|| {
        problem.example().answer().is_ok_and(|answer| matches!(answer, Answer::Grids(_)))
    });
    let mut cases: Vec<Case> = Vec::new();
    while reader.next_case()? {
        if let Some(previous) = cases.last()
            && may_be_answer(reader, *has_grid_answers)?
            && !skip_answer(problem, reader, &previous.answer()?)?
        {
            break;
        }
        cases.push(problem.read(reader)?);
    }
    Ok(cases)
}

/// Moves to the case after the one that has this `answer`, and says whether there is one.
pub fn next_case_after(
    problem: &'static dyn AnyProblem,
    reader: &mut Reader,
    answer: &Answer,
) -> Result<bool> {
    Ok(reader.next_case()? && skip_answer(problem, reader, answer)?)
}

/// Whether the previous case is worth solving, which can take seconds.
fn may_be_answer(reader: &mut Reader, has_grid_answers: bool) -> Result<bool> {
    let start = reader.case_start();
    if let Some(heading @ (Heading::Input | Heading::Answer)) = start.heading {
        return Ok(heading == Heading::Answer);
    }
    if !start.fits_header() {
        // Other answers have one number on a line, perhaps after a word such as `#1`.
        return Ok(has_grid_answers || start.entries == 1 + usize::from(start.has_words));
    }
    let second_width =
        reader.peek(|reader| reader.data_line_width().and(reader.data_line_width()))?;
    // A line of an answer is followed by another as wide, or by the first line of a case.
    let is_aligned = second_width.is_none_or(|width| width == start.entries);
    if has_grid_answers {
        // After a grid of one cell, the next grid of the same answer may have any width.
        Ok(is_aligned || start.entries == 1)
    } else {
        Ok(is_aligned && start.entries == 1)
    }
}

/// Checks and skips `answer` if it comes next, and says whether a case follows.
fn skip_answer(
    problem: &'static dyn AnyProblem,
    reader: &mut Reader,
    answer: &Answer,
) -> Result<bool> {
    let mut is_next = answer.numbers().next().is_some() && is_answer(problem, reader, answer)?;
    while is_next {
        reader.read_answer(&answer.to_string())?;
        if !reader.next_case()? {
            return Ok(false);
        }
        is_next = reader.case_start().heading == Some(Heading::Answer);
    }
    Ok(true)
}

/// Whether what comes next is meant as the answer, right or wrong.
fn is_answer(
    problem: &'static dyn AnyProblem,
    reader: &mut Reader,
    answer: &Answer,
) -> Result<bool> {
    let start = reader.case_start();
    if let Some(heading @ (Heading::Input | Heading::Answer)) = start.heading {
        return Ok(heading == Heading::Answer);
    }
    if let Answer::Labelled(_) = answer {
        return Ok(start.has_words && start.entries == 2);
    }
    let width = answer.width();
    if start.has_words || start.entries != width {
        return Ok(false);
    }
    if !start.fits_header() {
        return Ok(true);
    }

    let is_case = |reader: &mut Reader| reader.peek(|reader| problem.read(reader).is_ok());
    if is_exactly(reader, answer)? {
        let fits_the_rest = reader.peek(|reader| -> Result<bool> {
            reader.read_answer(&answer.to_string())?;
            Ok(!reader.next_case()? || reader.case_start().heading.is_some() || is_case(reader))
        })?;
        return Ok(fits_the_rest || !is_case(reader));
    }
    let expected = answer.numbers().collect_vec();
    let found = reader.peek(|reader| last_block(reader, expected.len(), width))?;
    Ok(found.is_some_and(|found| resemble(expected, found) || !is_case(reader)))
}

fn is_exactly(reader: &mut Reader, answer: &Answer) -> Result<bool> {
    // The first line nearly always settles it, without writing the answer out.
    let width = answer.width();
    let first_line = reader.peek(|reader| reader.numbers(width, width))?;
    Ok(first_line.is_some_and(|line| answer.numbers().take(width).eq(line))
        && reader.peek(|reader| reader.read_answer(&answer.to_string()).is_ok()))
}

/// The next `count` numbers, if they stand `width` to a line and a label or the end follows them.
fn last_block(reader: &mut Reader, count: usize, width: usize) -> Result<Option<Vec<i64>>> {
    let Some(numbers) = reader.numbers(count, width)? else { return Ok(None) };
    Ok(reader.data_line_width()?.is_none().then_some(numbers))
}

/// A wrong answer has the right numbers in the wrong cells, or only a few wrong numbers.
fn resemble(mut expected: Vec<i64>, mut found: Vec<i64>) -> bool {
    let equal = expected.iter().zip(&found).filter(|(left, right)| left == right).count();
    expected.sort_unstable();
    found.sort_unstable();
    equal > expected.len() / 2 || expected == found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_case_is_solved_only_if_its_answer_may_follow() {
        let table = [
            ("3 3 1\n1 2 3\n", false, false),
            ("3 3\n", false, false),
            ("input 2\n12\n", false, false),
            ("12\n", false, true),
            ("#1 12\n", false, true),
            ("output\n3 3 1\n1 2\n", false, true),
            ("2 4 1\n1 2 3 4\n", true, false),
            ("2 3 1\n1 2 3\n", true, true),
            ("1 2 3 4\n", true, true),
        ];
        for (rest, has_grid_answers, is_solved) in table {
            let mut reader = Reader::of_text(&format!("1 1 1\n{rest}"));
            reader.next_case().unwrap();
            reader.grid(1, 3).unwrap();
            reader.next_case().unwrap();
            assert_eq!(may_be_answer(&mut reader, has_grid_answers).unwrap(), is_solved, "{rest}");
        }
    }
}
