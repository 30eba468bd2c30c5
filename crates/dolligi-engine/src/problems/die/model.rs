//! The rule as it is worded. Faces are known by where they point, so a roll moves four values.

use std::cell::RefCell;
use std::rc::Rc;

use super::Fault::{self, *};
use crate::problems::prelude::*;

/// A command. It also names the face that points that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    East,
    West,
    North,
    South,
}

#[derive(Clone)]
pub struct Table {
    pub map: Grid,
    /// Where the die is. With x and y swapped, this may lie off the map.
    pub place: Position,
    pub top: i32,
    pub bottom: i32,
    /// By [`Way`].
    pub sides: [i32; 4],
    /// The run's output, of which this table has printed the first `lines`. Copies share it, since
    /// a replay keeps a thousand of them.
    pub output: Rc<RefCell<Vec<i64>>>,
    lines: usize,
}

impl Way {
    /// In the order of their numbers.
    pub const ALL: [Self; 4] = [Self::East, Self::West, Self::North, Self::South];

    fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The way that a program with `faults` takes for this command.
    pub fn taken(self, faults: &[Fault]) -> Self {
        let is_vertical = matches!(self, Self::North | Self::South);
        if is_vertical && faults.contains(&NorthAndSouthSwapped) { self.opposite() } else { self }
    }

    /// The next cell this way, if `map` has one.
    pub fn next(self, (row, column): Position, map: &Grid) -> Option<Position> {
        let (row, column) = match self {
            Self::East => (row, column + 1),
            Self::West => (row, column.checked_sub(1)?),
            Self::North => (row.checked_sub(1)?, column),
            Self::South => (row + 1, column),
        };
        (row < map.rows && column < map.columns).then_some((row, column))
    }
}

impl Table {
    pub fn new(case: &Input, faults: &[Fault]) -> Self {
        let (x, y) = (case.numbers[2] as usize, case.numbers[3] as usize);
        let place = if faults.contains(&XIsTheColumn) { (y, x) } else { (x, y) };
        let map = case.grid().clone();
        Self { map, place, top: 0, bottom: 0, sides: [0; 4], output: Rc::default(), lines: 0 }
    }

    pub fn last_printed(&self) -> Option<i64> {
        Some(self.output.borrow()[self.lines.checked_sub(1)?])
    }

    fn print(&mut self) {
        let mut output = self.output.borrow_mut();
        if output.len() == self.lines {
            output.push(self.top.into());
        }
        self.lines += 1;
    }

    fn tip(&mut self, way: Way) {
        let (ahead, behind) = (way as usize, way.opposite() as usize);
        (self.top, self.sides[ahead], self.bottom, self.sides[behind]) =
            (self.sides[behind], self.top, self.sides[ahead], self.bottom);
    }

    fn trade(&mut self, faults: &[Fault]) {
        let place @ (row, column) = self.place;
        if row >= self.map.rows || column >= self.map.columns {
            return;
        }
        let cell = &mut self.map[place];
        (*cell, self.bottom) = match (*cell, self.bottom) {
            (0, bottom) if faults.contains(&BottomCleared) => (bottom, 0),
            (0, bottom) => (bottom, bottom),
            (number, _) if faults.contains(&CellNotCleared) => (number, number),
            (number, _) => (0, number),
        };
    }
}

pub fn apply(table: &mut Table, command: Way, faults: &[Fault]) {
    let way = command.taken(faults);
    let next = way.next(table.place, &table.map);
    let is_done = |fault| next.is_some() || faults.contains(&fault);
    table.place = next.unwrap_or(table.place);
    if is_done(TipsWhenIgnored) {
        table.tip(way);
    }
    if is_done(TradesWhenIgnored) {
        table.trade(faults);
    }
    if is_done(PrintsWhenIgnored) {
        table.print();
    }
}
