//! Grids whose rows are digits with no spaces between, such as `00101111`.

use std::ops::RangeInclusive;

use super::Reader;
use super::causes;
use super::lines::Part;
use crate::error::Result;
use crate::locale::phrase;
use crate::text::Grid;

impl Reader {
    /// Reads `rows` lines that are each `columns` of these `digits`.
    pub fn digit_grid(
        &mut self,
        rows: usize,
        columns: usize,
        digits: RangeInclusive<i64>,
    ) -> Result<Grid> {
        let mut cells = Vec::new();
        for found in 0..rows {
            let entries = self.lines.next_line(1, |_| None)?;
            if entries == 0 {
                return Err(self.error(Part::Line, causes::missing_rows(rows, found)));
            }
            let row = self.lines.first_entry.iter().map(|&byte| i32::from(byte) - i32::from(b'0'));
            let are_digits = row.clone().all(|digit| digits.contains(&digit.into()));
            if entries > 1 || row.len() != columns || !are_digits {
                let (number, lowest, highest) = (found + 1, digits.start(), digits.end());
                let cause = phrase!(
                    "row {number} is not a string of {columns} digits from {lowest} to {highest}",
                    "{number}번째 행이 {lowest} 이상 {highest} 이하의 숫자 {columns}개가 아닙니다",
                );
                let advice = phrase!(
                    "write each row on one line, with no spaces between its digits",
                    "한 행은 한 줄에, 숫자 사이에 공백 없이 쓰세요",
                );
                return Err(self.reject_line(cause, advice));
            }
            cells.extend(row);
        }
        Ok(Grid { rows, columns, cells })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Error;

    fn read(text: &str, columns: usize) -> Result<Grid> {
        let mut reader = Reader::of_text(text);
        reader.next_case()?;
        reader.digit_grid(2, columns, 0..=1)
    }

    #[test]
    fn leading_zeros_count_and_a_row_may_be_longer_than_any_number() {
        let grid = read("input 1\n 0010 \r\n\r\n0000", 4).unwrap();
        assert_eq!(grid.to_string(), "0 0 1 0\n0 0 0 0\n");
        let long = "10".repeat(20);
        assert_eq!(read(&format!("{long}\n{long}\n"), 40).unwrap().cells, [1, 0].repeat(40));
    }

    #[test]
    fn a_row_that_is_short_long_spaced_or_has_other_digits_is_refused() {
        for row in ["010", "00010", "0 0 1 0", "0010 1", "0020", "-010"] {
            let Err(Error::Input(error)) = read(&format!("1111\n{row}\n"), 4) else {
                panic!("{row} was read")
            };
            assert_eq!(error.cause.english, "row 2 is not a string of 4 digits from 0 to 1");
        }
    }
}
