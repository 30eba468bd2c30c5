//! Every gap between the entries of a line must be alike, or `1,000 2` would read as three numbers.

use std::mem::take;

use super::causes::{self, Cause};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Gap {
    #[default]
    Blanks,
    Delimiter(u8),
}

#[derive(Default)]
pub struct Gaps {
    first: Option<Gap>,
    /// The gap since the last entry, and how many commas or semicolons it has.
    current: Gap,
    delimiters: usize,
    /// What lies between the entries that come next.
    between: Gap,
}

impl Gaps {
    pub fn pass(&mut self, delimiter: u8) {
        self.current = Gap::Delimiter(delimiter);
        self.delimiters += 1;
    }

    pub fn expect(&mut self, delimiter: u8) {
        self.between = Gap::Delimiter(delimiter);
    }

    /// Ends a gap with `count` entries in a row. `before` entries came earlier.
    pub fn close(&mut self, before: usize, count: usize) -> Option<Cause> {
        let (gap, between) = (take(&mut self.current), take(&mut self.between));
        let most_delimiters = if before == 0 { 0 } else { 1 };
        if take(&mut self.delimiters) > most_delimiters {
            return Some(causes::empty_cell());
        }
        if before > 0 && self.differs(gap) || count > 1 && self.differs(between) {
            return Some(causes::mixed_separators());
        }
        None
    }

    fn differs(&mut self, gap: Gap) -> bool {
        *self.first.get_or_insert(gap) != gap
    }
}
