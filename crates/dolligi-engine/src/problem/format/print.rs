//! From a case to the judge's clean form, and from a format to its description.

use std::fmt::{self, Display};

use itertools::Itertools;

use super::input::Held;
use super::{Form, Format, Input, List, Number, Part};
use crate::locale::{Phrase, phrase};
use crate::text::Grid;

impl Format {
    pub fn print(&self, input: &Input, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.walk(input).try_for_each(|(_, part, held)| match held {
            Held::Grid(grid) if part.form == Form::Grid && !part.has_words() => grid.fmt(formatter),
            Held::Grid(grid) => grid.lines().try_for_each(|row| {
                writeln!(formatter, "{}", part.text(row.iter().map(|&cell| cell.into())))
            }),
            Held::List(List::Row(values)) if !values.is_empty() => {
                Grid { rows: 1, columns: values.len(), cells: values.clone() }.fmt(formatter)
            }
            Held::List(list) if part.form == Form::Lines => (0..list.count())
                .try_for_each(|index| writeln!(formatter, "{}", part.text(list.item(index)))),
            line => writeln!(formatter, "{}", part.text(line.values())),
        })
    }

    /// A sentence for each part.
    pub fn outline(&self) -> Phrase {
        let cases = self.block_count().map(|Number { name, .. }| {
            phrase!(
                "A line with {name}, and then {name} cases.",
                "첫 줄에 {name}, 이어서 케이스 {name}개."
            )
        });
        Phrase::joined(cases.into_iter().chain(self.parts.iter().map(Part::sentence)), "\n")
    }
}

impl Part {
    /// The line that holds these `values`, of one item or of several.
    pub(super) fn text(&self, values: impl IntoIterator<Item = i64>) -> String {
        let fields = self.numbers.iter().cycle().zip(values);
        let gap = if self.form == Form::Characters { "" } else { " " };
        fields.map(|(number, value)| number.spelling.text(value)).join(gap)
    }

    fn sentence(&self) -> Phrase {
        let Self { rows, columns: count, .. } = self;
        let names = self.numbers.iter().map(|number| number.name).join(" ");
        match self.form {
            Form::Line => phrase!("A line with {names}.", "한 줄에 {names}."),
            Form::Grid => {
                phrase!("A grid of {rows} by {count} values.", "{rows}개의 줄에 값이 {count}개씩.")
            }
            Form::Characters => phrase!(
                "A grid of {rows} by {count} characters, with no spaces.",
                "{rows}개의 줄에 문자가 공백 없이 {count}개씩."
            ),
            Form::Row => {
                phrase!("A line with {count} values of {names}.", "한 줄에 {names} 값이 {count}개.")
            }
            Form::Lines => {
                phrase!("{count} lines, each with {names}.", "{count}개의 줄에 각각 {names}.")
            }
        }
    }
}
