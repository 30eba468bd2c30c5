//! From text to an [`Input`]. Any case that has a meaning is read, inside the limits or not.

use super::formula::Scope;
use super::number::{Requirement, filled};
use super::{Form, Format, Input, List, Number, Part, narrowed};
use crate::error::{Error, Result};
use crate::locale::{Phrase, phrase};
use crate::problem::Limit;
use crate::text::{Field, Grid, Reader, WholeText, field};

impl Format {
    /// The case in `text`, which is written in this crate, where an error is a bug.
    pub fn parse(&self, text: &str) -> Input {
        self.read(&mut Reader::of_text(text)).expect("the text is well formed")
    }

    /// Refuses a text that goes on after one input.
    pub(crate) fn read_whole(&self, text: WholeText) -> Result<Input> {
        let mut reader = text.into_reader();
        let input = self.read(&mut reader)?;
        if !reader.words(1)?.is_empty() {
            return Err(reader.reject_line(
                phrase!("the format ends before this line", "입력 형식은 이 줄 앞에서 끝납니다"),
                phrase!(
                    "give one input, or add this part to the format",
                    "입력을 하나만 주거나, 형식에 이 부분을 넣으세요"
                ),
            ));
        }
        Ok(input)
    }

    pub fn read(&self, reader: &mut Reader) -> Result<Input> {
        let mut input = Input::default();
        let mut scope = Scope::default();
        let mut blocks = 1;
        if let Some(line) = &self.repeat {
            LineReader::new(line, &scope).read(reader, &mut scope, &mut input.numbers)?;
            blocks = input.numbers[0];
        }
        let lines: Vec<_> =
            self.parts.iter().map(|part| LineReader::new(part, &Scope::default())).collect();
        for _ in 0..blocks {
            for (index, part) in self.parts.iter().enumerate() {
                match part.form {
                    Form::Line => {
                        lines[index].read(reader, &mut scope, &mut input.numbers)?;
                        expect_rows(reader, &self.parts[index + 1..], &scope)?;
                    }
                    Form::Row => input.lists.push(read_row(reader, part, &mut scope)?),
                    Form::Lines => input.lists.push(read_lines(reader, part, &mut scope)?),
                    _ => input.grids.push(read_grid(reader, part, &scope)?),
                }
            }
        }
        Ok(input)
    }
}

/// Reads lines that each hold one item of a part.
struct LineReader<'a> {
    part: &'a Part,
    fields: Vec<Field>,
    /// Whether `fields` hold every range. One that depends on the line, or stands beside a word, is
    /// checked after reading.
    has_fixed_ranges: bool,
}

impl<'a> LineReader<'a> {
    /// Works out at once the ranges that follow from `scope`, and not from the line itself.
    fn new(part: &'a Part, scope: &Scope) -> Self {
        let is_known = |name: &&str| {
            scope.get(name).is_some() && part.numbers.iter().all(|number| number.name != *name)
        };
        let mut reader = Self { part, fields: Vec::new(), has_fixed_ranges: !part.has_words() };
        for Number { name, accepted, .. } in &part.numbers {
            let names = [accepted.lowest.names(), accepted.highest.names()].concat();
            let is_fixed = names.iter().all(is_known);
            let range = if is_fixed { accepted.range(scope) } else { i64::MIN..=i64::MAX };
            reader.fields.push(field(name, range));
            reader.has_fixed_ranges &= is_fixed;
        }
        reader
    }

    /// Adds the numbers of one line to `values` and to `scope`.
    fn read(&self, reader: &mut Reader, scope: &mut Scope, values: &mut Vec<i64>) -> Result<()> {
        let (start, numbers) = (values.len(), &self.part.numbers);
        if self.part.has_words() {
            values.extend(read_words(reader, self.part, numbers.len())?);
        } else {
            values.resize(start + numbers.len(), 0);
            reader.fields(&self.fields, &mut values[start..])?;
        }
        for (index, (number, &value)) in numbers.iter().zip(&values[start..]).enumerate() {
            if !self.has_fixed_ranges {
                reader.check(&field(number.name, number.accepted.range(scope)), value, index)?;
            }
            if let Some(requirement) = broken_requirement(number, value, scope) {
                return Err(refusal(reader, index, requirement, scope));
            }
        }
        Ok(())
    }
}

/// Refuses a line that promises a longer row than the file can hold, before any grid is read.
fn expect_rows(reader: &Reader, later: &[Part], scope: &Scope) -> Result<()> {
    let sized = later.iter().take_while(|part| part.form != Form::Line);
    let mut rows = sized.filter(|part| part.form == Form::Row);
    rows.try_for_each(|row| reader.expect_values(row.count(scope)))
}

fn read_grid(reader: &mut Reader, part: &Part, scope: &Scope) -> Result<Grid> {
    let (rows, columns) = part.shape(scope);
    if part.has_words() {
        let mut cells = Vec::new();
        for _ in 0..rows {
            cells.extend(read_words(reader, part, columns)?.into_iter().map(narrowed));
        }
        return Ok(Grid { rows, columns, cells });
    }
    if part.form == Form::Characters {
        return reader.digit_grid(rows, columns, part.numbers[0].limits.range(scope));
    }
    let grid = reader.grid(part.rows.value(scope), part.columns.value(scope))?;
    if let Some(landmark) = &part.landmark
        && let Some((_, refusal)) = &landmark.required
        && landmark.find(&grid, scope).is_none()
    {
        return Err(refusal.clone().into());
    }
    if let Some(accepted) = &part.accepted
        && let Limit { rule, breach: Some(found) } = part.cell_limit(accepted.clone(), &grid, scope)
    {
        return Err(phrase!(
            "the input has {found}; keep to {rule}",
            "받을 수 없는 값이 있습니다: {found}. {rule} 범위로 고치세요",
        )
        .into());
    }
    Ok(grid)
}

fn read_lines(reader: &mut Reader, part: &Part, scope: &mut Scope) -> Result<List> {
    let (count, width) = (part.count(scope), part.numbers.len());
    let line = LineReader::new(part, scope);
    if line.has_fixed_ranges && part.numbers.iter().all(|number| number.requirements.is_empty()) {
        return Ok(List::Lines { width, numbers: reader.list(count, &line.fields)? });
    }
    let mut numbers = Vec::new();
    for _ in 0..count {
        line.read(reader, scope, &mut numbers)?;
    }
    Ok(List::Lines { width, numbers })
}

fn read_row(reader: &mut Reader, part: &Part, scope: &mut Scope) -> Result<List> {
    let (number, count) = (&part.numbers[0], part.count(scope));
    if !part.is_row() {
        let values = if count > 0 { read_words(reader, part, count)? } else { Vec::new() };
        return Ok(part.list(values));
    }
    let mut range = number.accepted.range(scope);
    let values = reader.row(count, &field(number.name, range.clone()))?;
    let mut is_refused = |value: i64| broken_requirement(number, value, scope).is_some();
    // A long row has few different values, so it is quicker to try each of those.
    let first_refused = if range.end().abs_diff(*range.start()) < values.len() as u64 {
        let refused: Vec<i64> = range.by_ref().filter(|&value| is_refused(value)).collect();
        let suspects = if refused.is_empty() { &[] } else { &values[..] };
        suspects.iter().position(|&value| refused.binary_search(&value.into()).is_ok())
    } else {
        values.iter().position(|&value| is_refused(value.into()))
    };
    if let Some(index) = first_refused
        && let Some(requirement) = broken_requirement(number, values[index].into(), scope)
    {
        return Err(refusal(reader, index, requirement, scope));
    }
    Ok(List::Row(values))
}

/// Enters `value` in `scope`, and finds a requirement that it breaks.
fn broken_requirement<'a>(
    number: &'a Number,
    value: i64,
    scope: &mut Scope,
) -> Option<&'a Requirement> {
    scope.set(number.name, value);
    number.requirements.iter().find(|requirement| !requirement.condition.holds(scope))
}

/// The error at entry `index` of the line just read.
fn refusal(reader: &Reader, index: usize, requirement: &Requirement, scope: &Scope) -> Error {
    let Requirement { condition, cause, advice } = requirement;
    let with_values = |template: &Phrase| {
        condition.subformulas().into_iter().fold(template.clone(), |text, term| {
            filled(&text, &term.to_string(), &term.value(scope).to_string())
        })
    };
    reader.reject(index, with_values(cause), with_values(advice))
}

/// Reads a line of `count` values, which need not be whole numbers.
fn read_words(reader: &mut Reader, part: &Part, count: usize) -> Result<Vec<i64>> {
    let is_joined = part.form == Form::Characters;
    let mut words = reader.words(if is_joined { 1 } else { count })?;
    if is_joined && words.len() > 1 {
        let cause = phrase!("this row has spaces in it", "이 행에 공백이 있습니다");
        let advice = phrase!("join its characters", "문자를 붙여 쓰세요");
        return Err(reader.reject_line(cause, advice));
    } else if is_joined {
        words = words.concat().chars().map(String::from).collect();
    }
    if words.len() != count {
        let cause = match words.len() {
            0 => phrase!("the input ends early", "입력이 중간에 끝났습니다"),
            found => phrase!(
                "this line has a length of {found}, where {count} belongs",
                "이 줄의 길이는 {count}이어야 하는데 {found}입니다",
            ),
        };
        let advice =
            phrase!("compare it with the sizes above it", "앞에 적힌 크기와 비교해 보세요");
        return Err(reader.reject_line(cause, advice));
    }
    let value = |(index, (word, number)): (_, (&String, &Number))| {
        number.spelling.read(reader, word, if is_joined { 0 } else { index })
    };
    words.iter().zip(part.numbers.iter().cycle()).enumerate().map(value).collect()
}
