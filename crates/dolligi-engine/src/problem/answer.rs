//! What a problem asks to be printed.

use std::fmt;

use itertools::Itertools;

use crate::text::Grid;

/// It displays as the judge expects it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Number(i64),
    /// Printed back to back.
    Grids(Vec<Grid>),
    /// A number on each line. It may be empty.
    List(Vec<i64>),
    /// A line `#t number` for each case t, counted from 1.
    Labelled(Vec<i64>),
    /// Whatever else a reference solution prints.
    Text(String),
}

impl Answer {
    pub fn grid(grid: Grid) -> Self {
        Self::Grids(vec![grid])
    }

    /// The answer that a program printed as `text`. It displays as that text, with plain line ends.
    pub fn of_text(text: &str) -> Self {
        let text: String = text.lines().flat_map(|line| [line, "\n"]).collect();
        let lines = text.lines().map(|line| line.split_whitespace().collect_vec()).collect_vec();
        let numbers: Option<Vec<i64>> =
            lines.iter().flatten().map(|word| plain_number(word)).collect();
        let width = lines.iter().map(Vec::len).all_equal_value().unwrap_or(0);
        let cells = numbers.iter().flatten().map(|&number| i32::try_from(number).ok()).collect();
        let plain = match (numbers.as_deref(), width, cells) {
            (Some(&[number]), 1, _) => Self::Number(number),
            (Some(numbers), 1, _) => Self::List(numbers.to_vec()),
            (Some(_), 2.., Some(cells)) => {
                Self::grid(Grid { rows: lines.len(), columns: width, cells })
            }
            _ => return Self::Text(text),
        };
        if plain.to_string() == text { plain } else { Self::Text(text) }
    }

    /// How many numbers stand on the first line.
    pub fn width(&self) -> usize {
        match self {
            Self::Number(_) | Self::List(_) | Self::Labelled(_) => 1,
            Self::Grids(grids) => grids.first().map_or(0, |grid| grid.columns),
            Self::Text(_) => self.lines().first().map_or(0, Vec::len),
        }
    }

    /// The numbers of each line, without labels.
    pub fn lines(&self) -> Vec<Vec<i64>> {
        match self {
            Self::Grids(grids) => {
                let rows = grids.iter().flat_map(Grid::lines);
                rows.map(|row| row.iter().map(|&value| value.into()).collect()).collect()
            }
            Self::Text(text) => text.lines().map(|line| numbers_in(line).collect()).collect(),
            _ => self.numbers().map(|number| vec![number]).collect(),
        }
    }

    /// Every number, without labels.
    pub fn numbers(&self) -> Box<dyn Iterator<Item = i64> + '_> {
        match self {
            Self::Number(number) => Box::new(std::iter::once(*number)),
            Self::List(numbers) | Self::Labelled(numbers) => Box::new(numbers.iter().copied()),
            Self::Grids(grids) => {
                Box::new(grids.iter().flat_map(|grid| &grid.cells).map(|&value| value.into()))
            }
            Self::Text(text) => Box::new(numbers_in(text)),
        }
    }
}

/// `007` and `+7` are words, since a judge tells them from `7`.
pub(super) fn plain_number(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.to_string() == word)
}

fn numbers_in(text: &str) -> impl Iterator<Item = i64> {
    text.split_whitespace().filter_map(plain_number)
}

impl fmt::Display for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grids(grids) => grids.iter().try_for_each(|grid| grid.fmt(formatter)),
            Self::Number(_) | Self::List(_) => {
                self.numbers().try_for_each(|number| writeln!(formatter, "{number}"))
            }
            Self::Labelled(numbers) => {
                let mut lines = (1..).zip(numbers);
                lines.try_for_each(|(case, number)| writeln!(formatter, "#{case} {number}"))
            }
            Self::Text(text) => formatter.write_str(text),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printed_text_becomes_the_plainest_answer_that_displays_the_same() {
        let answers = [
            ("-7\r\n", Answer::Number(-7)),
            ("1\n2\n", Answer::List(vec![1, 2])),
            ("1 2\n3 4", Answer::grid(Grid::numbered(2, 2))),
            (" 1 2\n3  4 \n", Answer::Text(" 1 2\n3  4 \n".into())),
            ("007\n", Answer::Text("007\n".into())),
            ("2\n1 3\n", Answer::Text("2\n1 3\n".into())),
            ("1 5000000000", Answer::Text("1 5000000000\n".into())),
            ("YES\r\n", Answer::Text("YES\n".into())),
            ("", Answer::Text(String::new())),
        ];
        for (text, answer) in answers {
            assert_eq!(Answer::of_text(text), answer);
        }
    }

    #[test]
    fn lists_and_labelled_answers_have_a_line_for_each_number() {
        let answers = [
            (Answer::List(vec![7, -1]), "7\n-1\n", vec![7, -1]),
            (Answer::List(Vec::new()), "", Vec::new()),
            (Answer::Labelled(vec![10, 0]), "#1 10\n#2 0\n", vec![10, 0]),
        ];
        for (answer, text, numbers) in answers {
            assert_eq!(answer.to_string(), text);
            assert_eq!(answer.numbers().collect::<Vec<_>>(), numbers);
        }
    }
}
