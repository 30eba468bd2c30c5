//! What a problem asks of its input: a line of named numbers, or a grid.

mod cases;
mod causes;
mod chunks;
mod digits;
mod gaps;
mod label;
mod lines;
#[cfg(test)]
mod tests;
mod whole;
mod words;

use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::Path;
use std::thread;

use cases::CaseStart;
use causes::Cause;
use chunks::Chunk;
use itertools::Itertools;
pub use label::Heading;
use lines::{Entry, Lines, Part};
pub use whole::WholeText;

use super::memory::{grow_toward, reserve};
use super::scan::lexer::number;
use super::workers::Workers;
use super::{Grid, Progress, Stage, Threads};
use crate::error::{Error, Result};
use crate::locale::Phrase;

pub const MOST_CELLS: usize = 1 << 30;

/// The most named numbers on one line.
pub const MOST_FIELDS: usize = 16;

/// A line is given up after about this many bytes of nothing but separators.
const LONGEST_GAP: usize = 1 << 20;

/// A smaller promise is read as far as it goes, which tells more exactly what is missing.
const LARGE_PROMISE: usize = 1 << 16;

/// A named number, and the values for which it has a meaning.
pub struct Field {
    name: &'static str,
    range: RangeInclusive<i64>,
}

pub fn field(name: &'static str, range: RangeInclusive<i64>) -> Field {
    Field { name, range }
}

pub struct Reader {
    lines: Lines,
    /// The size of the input in bytes, where it is known.
    length: Option<u64>,
    threads: Threads,
    progress: Progress,
    start: CaseStart,
}

impl Reader {
    /// `name` stands for the input in messages.
    pub fn new(source: impl Read + 'static, name: impl Into<String>) -> Self {
        Self {
            lines: Lines::new(source, name.into()),
            length: None,
            threads: Threads(None),
            progress: Progress::hidden(),
            start: CaseStart::default(),
        }
    }

    pub fn of_text(text: &str) -> Self {
        Self::new(io::Cursor::new(text.to_owned()), "input")
    }

    pub fn open(path: &Path) -> Result<Self> {
        let file = File::open(path).map_err(|cause| Error::reading(path, &cause))?;
        Ok(Self::of_file(file, path.display().to_string()))
    }

    pub fn of_file(file: File, name: String) -> Self {
        let length = file.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
        Self { length, ..Self::new(file, name) }
    }

    pub fn with(self, threads: Threads, progress: Progress) -> Self {
        Self { threads, progress, ..self }
    }

    /// Reads a line of exactly these numbers into `numbers`, which is as long as `fields`.
    #[inline]
    pub fn fields(&mut self, fields: &[Field], numbers: &mut [i64]) -> Result<()> {
        let clean = self.lines.clean_lines(fields.len(), 1);
        if clean.is_empty() {
            self.fields_with_care(fields, numbers)?;
        } else {
            numbers.iter_mut().zip(clean).for_each(|(number, &value)| *number = value.into());
        }
        for (index, (field, &found)) in fields.iter().zip(&*numbers).enumerate() {
            self.check(field, found, index)?;
        }
        Ok(())
    }

    /// Reads `count` lines of these numbers, and gives them one after another.
    pub fn list(&mut self, count: usize, fields: &[Field]) -> Result<Vec<i64>> {
        let (width, total) = (fields.len(), count.saturating_mul(fields.len()));
        let is_in_range = |line: &[i32]| {
            fields.iter().zip(line).all(|(field, &value)| field.range.contains(&value.into()))
        };
        let mut numbers = Vec::new();
        while numbers.len() < total {
            let done = numbers.len();
            let clean = self.lines.clean_lines_while(width, (total - done) / width, is_in_range);
            grow_toward(&mut numbers, clean.len().max(width), total);
            if clean.is_empty() {
                numbers.resize(done + width, 0);
                self.fields(fields, &mut numbers[done..])?;
            } else {
                numbers.extend(clean.iter().map(|&value| i64::from(value)));
            }
        }
        Ok(numbers)
    }

    /// Reads one line of `count` numbers that are all `field`.
    pub fn row(&mut self, count: usize, field: &Field) -> Result<Vec<i32>> {
        let values = self.table(i64::from(count > 0), count as i64, Some(field.name))?.cells;
        // Finding the extremes takes vector code, and finding the first stray value does not.
        let widen = |(low, high): (i32, i32), &value: &i32| (low.min(value), high.max(value));
        let (low, high) = values.iter().fold((i32::MAX, i32::MIN), widen);
        if !field.range.contains(&low.into()) || !field.range.contains(&high.into()) {
            (0..).zip(&values).try_for_each(|(index, &it)| self.check(field, it.into(), index))?;
        }
        Ok(values)
    }

    /// Refuses at once if the line just read promises more values than the file can hold.
    pub fn expect_values(&self, values: usize) -> Result<()> {
        match self.length {
            Some(bytes) if values > LARGE_PROMISE && values as u64 > bytes.div_ceil(2) => {
                Err(self.error(Part::Line, causes::file_too_short(values, bytes)))
            }
            _ => Ok(()),
        }
    }

    /// The sizes are as a header gave them, however large.
    pub fn grid(&mut self, rows: i64, columns: i64) -> Result<Grid> {
        self.table(rows, columns, None)
    }

    /// An error at entry `index` of the line just read, for a rule of the problem's own.
    pub fn reject(&self, index: usize, cause: Phrase, advice: Phrase) -> Error {
        self.error(Part::Entry(index), Cause { what: cause, advice })
    }

    /// An error at the whole of the line just read.
    pub fn reject_line(&self, cause: Phrase, advice: Phrase) -> Error {
        self.error(Part::Line, Cause { what: cause, advice })
    }

    /// A grid, or one line of numbers that are all called `name`.
    fn table(&mut self, rows: i64, columns: i64, name: Option<&'static str>) -> Result<Grid> {
        let rows = usize::try_from(rows).unwrap_or(usize::MAX);
        let columns = usize::try_from(columns).unwrap_or(usize::MAX);
        let total = rows.checked_mul(columns).filter(|&total| total <= MOST_CELLS);
        let total = total.ok_or_else(|| self.error(Part::Line, causes::too_many_cells()))?;
        self.expect_values(total)?;
        let mut grid = Grid { rows, columns, cells: Vec::new() };
        if self.length.is_some() {
            reserve(&mut grid.cells, total);
        }
        thread::scope(|scope| {
            let workers = Workers::start(scope, self.threads.workers_for(total), Chunk::scan);
            self.lines.chunks.prepare_for(total, workers);
            let outcome = self.fill(&mut grid, name);
            self.lines.chunks.prepare_for(0, None);
            outcome
        })?;
        Ok(grid)
    }

    fn fill(&mut self, grid: &mut Grid, name: Option<&'static str>) -> Result<()> {
        let Grid { rows, columns, ref mut cells } = *grid;
        let total = rows * columns;
        while cells.len() < total {
            let done = cells.len() / columns;
            self.progress.report(Stage::Reading, done, rows);
            let clean = self.lines.clean_lines(columns, rows - done);
            if clean.is_empty() {
                self.row_with_care(cells, done, (rows, columns), name)?;
            } else {
                grow_toward(cells, clean.len(), total);
                cells.extend_from_slice(clean);
            }
        }
        Ok(())
    }

    fn row_with_care(
        &mut self,
        cells: &mut Vec<i32>,
        done: usize,
        (rows, columns): (usize, usize),
        name: Option<&'static str>,
    ) -> Result<()> {
        let end = cells.len() + columns;
        let found = self.lines.next_line(columns, |entry| match entry {
            Entry::Word(word) => Some(causes::bad_word(word, i32::BITS, None)),
            Entry::Numbers(values) => {
                let values = &values[..values.len().min(end - cells.len())];
                grow_toward(cells, values.len(), rows * columns);
                cells.extend_from_slice(values);
                None
            }
        })?;
        self.lines.check_line()?;
        let cause = match (name, found) {
            _ if found == columns => return Ok(()),
            (None, 0) => causes::missing_rows(rows, done),
            (None, _) => causes::wrong_row(done + 1, columns, found),
            (Some(name), 0) => causes::missing_fields(&format!("{name} ...")),
            (Some(_), _) => causes::wrong_list(columns, found),
        };
        let part = found.checked_sub(1).map_or(Part::Line, |last| Part::Entry(columns.min(last)));
        Err(self.error(part, cause))
    }

    fn fields_with_care(&mut self, fields: &[Field], numbers: &mut [i64]) -> Result<()> {
        let names = || fields.iter().map(|field| field.name).join(" ");
        let is_header = self.lines.number() < self.start.line;
        let mut slots = numbers.iter_mut();
        let found = self.lines.next_line(fields.len(), |entry| {
            match entry {
                Entry::Numbers(values) => {
                    values.iter().zip(&mut slots).for_each(|(&value, slot)| *slot = value.into());
                }
                Entry::Word(word) => match (number(word), slots.next()) {
                    (Some(value), Some(slot)) => *slot = value,
                    (Some(_), None) => {}
                    (None, _) => {
                        return Some(causes::bad_word(word, i64::BITS, is_header.then(names)));
                    }
                },
            }
            None
        })?;
        self.lines.check_line()?;
        let is_first_case = self.start.header_entries.is_none();
        let cause = match found {
            _ if found == fields.len() => return Ok(()),
            0 => causes::missing_fields(&names()),
            _ => causes::wrong_fields(&names(), found, is_header, is_first_case),
        };
        Err(self.error(Part::Line, cause))
    }

    /// Refuses entry `index` of the line just read, which is `found`, if `field` does not allow it.
    #[inline]
    pub fn check(&self, field: &Field, found: i64, index: usize) -> Result<()> {
        if field.range.contains(&found) {
            return Ok(());
        }
        Err(self.error(Part::Entry(index), causes::out_of_range(field.name, &field.range, found)))
    }

    fn error(&self, part: Part, cause: Cause) -> Error {
        self.lines.error(part, cause)
    }
}
