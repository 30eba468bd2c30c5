//! A window on a scene as a table. What lies between two cells is drawn in the gap between them:
//! an arrow on a track, a double line for a link, a single line where two regions meet.

use anstyle::Style;
use dolligi_core::Direction;
use dolligi_engine::problem::scene::{Cell, Layout, Position, Scene};
use itertools::{chain, interleave};

use super::{BAD, DIM, STRONG, colour, gears, marked, styled};
use crate::view::selection::Window;

/// A cell's mark on either side, and the gap after it.
const CELL_PADDING: usize = 3;

pub struct Board<'a> {
    pub scene: &'a Scene<'a>,
    pub window: Window,
    /// Of the widest value or column number.
    pub digits: usize,
}

impl<'a> Board<'a> {
    pub fn new(scene: &'a Scene<'a>, window: Window) -> Self {
        let values = window.places().filter_map(|place| (scene.cell)(place).value);
        let widths = values.map(|value| value.to_string().len());
        let digits = widths.fold(window.columns.end.to_string().len(), usize::max);
        Self { scene, window, digits }
    }

    /// Drops columns from the right of `window` until the board fits in `width`.
    pub fn fitting(scene: &'a Scene<'a>, mut window: Window, width: usize) -> Self {
        let start = window.columns.start;
        window.columns.end = window.columns.end.min(start + width / CELL_PADDING + 1);
        let widest = Self::new(scene, window.clone());
        let notes = window.rows.clone().filter_map(&scene.margin);
        let margin = notes.map(|note| note.chars().count() + 1).max().unwrap_or(0);
        let room = width.saturating_sub(widest.gutter() + margin + " …".len());
        let columns = room / (widest.digits + CELL_PADDING);
        window.columns.end = window.columns.end.min(start + columns.max(1));
        Self::new(scene, window)
    }

    /// The width of the row numbers and the gap after them.
    fn gutter(&self) -> usize {
        self.window.rows.end.to_string().len() + 4
    }

    /// Blank lines between the rows are left out, unless it is `spaced`.
    pub fn lines(&self, spaced: bool) -> Vec<String> {
        let (Window { rows, columns }, digits) = (self.window.clone(), self.digits);
        if self.scene.layout == Layout::Gears {
            return gears::lines(self.scene, rows);
        }
        let mut gaps: Vec<String> = rows.clone().map(|row| self.gaps_below(row)).collect();
        gaps.pop_if(|last| last.trim().is_empty());
        if !spaced && gaps.concat().trim().is_empty() {
            gaps.clear();
        }
        let numbers: String = columns.map(|column| format!(" {:>digits$}  ", column + 1)).collect();
        let numbers = " ".repeat(self.gutter()) + &styled(DIM, numbers);
        chain!([numbers], interleave(rows.map(|row| self.row(row)), gaps)).collect()
    }

    fn row(&self, row: usize) -> String {
        let (columns, width) = (self.window.columns.clone(), self.gutter() - 2);
        let mut line = styled(DIM, format!("{:>width$} ", row + 1));
        let before = columns.start.checked_sub(1).unwrap_or(self.scene.columns - 1);
        line += &styled(BAD, if self.cell((row, before)).linked_right { '═' } else { ' ' });
        for column in columns.clone() {
            let (style, gap) = self.gap((row, column), false);
            line += &(marked(self.cell((row, column)), self.digits) + &styled(style, gap));
        }
        line.extend((columns.end < self.scene.columns).then(|| styled(DIM, " …")));
        line.extend((self.scene.margin)(row).map(|note| styled(STRONG, format!(" {note}"))));
        line
    }

    fn gaps_below(&self, row: usize) -> String {
        let mut line = " ".repeat(self.gutter());
        for column in self.window.columns.clone() {
            let (style, gap) = self.gap((row, column), true);
            let fill = if gap == '─' { "─" } else { " " };
            let corner = match (gap, self.gap((row, column), false).1) {
                ('─', '│') => "┼",
                (_, '│') if row + 1 < self.window.rows.end => "│",
                _ if column + 1 < self.scene.columns => fill,
                _ => " ",
            };
            line += &styled(DIM, fill.repeat(self.digits));
            line += &(styled(style, gap) + &styled(DIM, format!("{fill}{corner}")));
        }
        line
    }

    /// What lies between `place` and the cell below it, or on its right.
    fn gap(&self, place: Position, below: bool) -> (Style, char) {
        let cell = self.cell(place);
        let (linked, link, border, next) = match below {
            true => (cell.linked_down, '║', '─', (place.0 + 1, place.1)),
            false => (cell.linked_right, '═', '│', (place.0, place.1 + 1)),
        };
        match self.arrow(place, below) {
            _ if linked => (BAD, link),
            Some(arrow) => (colour(cell.region), arrow),
            None if self.has_border(cell, next) => (DIM, border),
            None => (Style::new(), ' '),
        }
    }

    fn arrow(&self, (row, column): Position, below: bool) -> Option<char> {
        let track = self.scene.regions.get(self.cell((row, column)).region?)?.track?;
        let ((top, left), (bottom, right)) = (track.place(0), track.place(track.ring.length() / 2));
        let clockwise = track.direction == Direction::Clockwise;
        if below {
            let arrow = if (column == right) == clockwise { '↓' } else { '↑' };
            ([left, right].contains(&column) && row < bottom).then_some(arrow)
        } else {
            let arrow = if (row == top) == clockwise { '→' } else { '←' };
            ([top, bottom].contains(&row) && column < right).then_some(arrow)
        }
    }

    /// Tracks, discs and marks show their own outlines, so only other regions need a border.
    fn has_border(&self, cell: Cell, next: Position) -> bool {
        self.scene.layout == Layout::Grid
            && self.window.index_of(next).is_some()
            && cell.mark.is_none()
            && self.scene.regions.iter().all(|region| region.track.is_none())
            && cell.region.zip(self.cell(next).region).is_some_and(|(here, there)| here != there)
    }

    pub fn cell(&self, place: Position) -> Cell {
        (self.scene.cell)(place)
    }
}
