//! Smaller cases: toward one block, few operations, a small grid of 1, 2, 3... and small numbers.

use itertools::Itertools;

use super::cuts::{cropped, emptier, fewer, halves, lower, simpler_values, weight_of_values};
use super::formula::Scope;
use super::input::{Held, joined};
use super::{Format, Input, List, Number, Part, Spelling};
use crate::problem::scene::Position;
use crate::problem::{Random, Size};
use crate::text::Grid;

/// With more items than this, only they are cut: every other candidate would be a copy of them all.
const LONG_LIST: usize = 1000;

/// With more cells than this, blocks are dropped before any of them is cut.
const MANY_CELLS: usize = 300_000;

/// Each candidate costs a run of the learner's program.
const MOST_TRIED_ALONE: usize = 8;
const MOST_ITEMS_LOWERED: usize = 4;

/// Most faults show on a grid whose sizes are at most one of these.
const SMALL_SIZES: [i64; 5] = [1, 2, 3, 4, 5];

impl Format {
    /// Falls as a case gets easier to follow, compared from the left.
    pub fn weight(&self, input: &Input) -> Vec<u64> {
        let [mut cells, mut items, mut unnumbered, mut numbers, mut values, mut operands] = [0; 6];
        // A negative number is just heavier than its opposite.
        let of_number = |value: i64| value.unsigned_abs().saturating_mul(2) | u64::from(value < 0);
        for (_, part, held) in self.walk(input).filter(|&(block, ..)| block > 0) {
            match held {
                Held::Line(found) => {
                    let all = part.numbers.iter().zip(found);
                    let others = all.filter(|(number, _)| !self.is_size(number.name));
                    let weights = others.map(|(_, &value)| of_number(value));
                    numbers = weights.fold(numbers, u64::saturating_add);
                }
                Held::Grid(grid) => {
                    let weight = weight_of_values(grid);
                    cells += grid.cells.len() as u64;
                    unnumbered += weight.min(1);
                    values += weight;
                }
                Held::List(list) => {
                    items += list.count() as u64;
                    operands = list.numbers().map(of_number).fold(operands, u64::saturating_add);
                }
            }
        }
        vec![cells, items, unnumbered, numbers, values, operands]
    }

    /// Simpler cases than `input`, the boldest first. Some may break a limit, or be no lighter.
    pub fn smaller(&self, input: &Input) -> Vec<Input> {
        if self.repeat.is_none() {
            return self.smaller_blocks(input);
        }
        let blocks = self.split(input);
        let all_small =
            |size| blocks.iter().map(|block| self.mended(self.small(block, size, true)?)).collect();
        let mut lists: Vec<Vec<Input>> = SMALL_SIZES.into_iter().filter_map(all_small).collect();
        lists.extend(blocks.iter().map(|block| vec![block.clone()]));

        let cells: usize = input.grids.iter().map(|grid| grid.cells.len()).sum();
        let is_large = cells > MANY_CELLS;
        lists.extend(fewer(&blocks).take(if is_large { 4 } else { usize::MAX }));
        if !is_large || blocks.len() <= 2 {
            for (index, block) in blocks.iter().enumerate() {
                for smaller in self.smaller_blocks(block) {
                    lists.push([&blocks[..index], &[smaller], &blocks[index + 1..]].concat());
                }
            }
        }
        lists.into_iter().map(joined).collect()
    }

    fn smaller_blocks(&self, block: &Input) -> Vec<Input> {
        let cuts = self.keeping_landmarks(block, |bare| self.smaller_bare_blocks(bare));
        cuts.into_iter().filter_map(|cut| self.mended(cut)).collect()
    }

    /// A cut that meets the conditions again. `None` if it has left a grid empty.
    fn mended(&self, cut: Input) -> Option<Input> {
        let has_cells = cut.grids.iter().all(|grid| !grid.cells.is_empty());
        has_cells.then(|| self.repaired(cut, &mut Random::new("cut", 0, Size::default())))
    }

    fn smaller_bare_blocks(&self, block: &Input) -> Vec<Input> {
        let mut blocks = self.with_fewer_items(block);
        if block.lists.iter().all(|list| list.count() <= LONG_LIST) {
            let small = SMALL_SIZES.into_iter().cartesian_product([true, false]);
            blocks.extend(small.filter_map(|(size, renumber)| self.small(block, size, renumber)));
            blocks.push(numbered(block.clone()));
            blocks.extend(self.with_lower_numbers(block));
            blocks.extend(self.without_first_lines(block));
            blocks.extend(self.with_simpler_grids(block));
            blocks.extend(self.with_lower_items(block));
        }
        blocks
    }

    /// `block` with no grid's size above `size`.
    fn small(&self, block: &Input, size: i64, renumber: bool) -> Option<Input> {
        let mut block = block.clone();
        for (number, value) in self.named_numbers().zip(&mut block.numbers) {
            if self.is_side(number.name) {
                *value = size.min(*value);
            }
        }
        let block = self.fitted(block)?;
        Some(if renumber { numbered(block) } else { block })
    }

    fn with_fewer_items(&self, block: &Input) -> Vec<Input> {
        let mut blocks = Vec::new();
        for (index, list) in block.lists.iter().enumerate() {
            let indices = (0..list.count()).collect_vec();
            let different = (0..list.count().min(LONG_LIST)).unique_by(|&item| list.text(item));
            let alone = different.take(MOST_TRIED_ALONE).map(|item| vec![item]);
            for kept in alone.chain(fewer(&indices)) {
                blocks.extend(self.with_list_at(block, index, list.select(kept)));
            }
        }
        blocks
    }

    fn with_lower_numbers(&self, block: &Input) -> Vec<Input> {
        let scope = self.scope(block);
        let is_numbered = block.grids.iter().all(|grid| weight_of_values(grid) == 0);
        let mut blocks = Vec::new();
        for (index, number) in self.named_numbers().enumerate() {
            for value in nearer_zero(number, block.numbers[index], &scope) {
                let mut lowered = block.clone();
                lowered.numbers[index] = value;
                let lowered = self.fitted(lowered);
                blocks.extend(if is_numbered { lowered.map(numbered) } else { lowered });
            }
        }
        blocks
    }

    fn without_first_lines(&self, block: &Input) -> Vec<Input> {
        let mut blocks = Vec::new();
        for (index, (part, grid)) in self.grids().zip(&block.grids).enumerate() {
            // Where the part that is kept starts.
            let mut corners = Vec::new();
            let numbers = || self.lists().flat_map(|list| &list.numbers);
            if part.rows == part.columns && grid.rows > 1 {
                corners.extend([(1, 0), (0, 1), (1, 1)]);
            } else if numbers().any(|number| shift(number, part, (1, 1)) > 0) {
                // Without positions to move along, `cropped` has made these cuts.
                corners.extend(halves(grid.rows / 2).map(|top| (top, 0)));
                corners.extend(halves(grid.columns / 2).map(|left| (0, left)));
            }
            for corner @ (top, left) in corners {
                let mut cut = block.clone();
                let cell = |row, column| grid[(top + row, left + column)];
                cut.grids[index] = Grid::from_fn(grid.rows - top, grid.columns - left, cell);
                for (items, list) in self.lists().zip(&mut cut.lists) {
                    let shifts = items.numbers.iter().map(|number| shift(number, part, corner));
                    let moved = list.numbers().zip(shifts.cycle());
                    *list = list.with_numbers(moved.map(|(value, by)| value.saturating_sub(by)));
                }
                blocks.extend(self.fitted(self.resized(cut)));
            }
        }
        blocks
    }

    fn with_simpler_grids(&self, block: &Input) -> Vec<Input> {
        let mut blocks = Vec::new();
        for (index, (part, grid)) in self.grids().zip(&block.grids).enumerate() {
            let mut grids = Vec::new();
            if part.rows != part.columns {
                // Two rows or columns at a time keep a side even.
                grids.extend(cropped(grid, 2).into_iter().chain(cropped(grid, 1)));
            }
            let (lowest, highest) = part.cell_range(&self.scope(block)).into_inner();
            if lowest == 0 {
                grids.extend(emptier(grid));
            }
            grids.extend(simpler_values(grid, if lowest < 0 { highest.min(1) } else { lowest }));
            for grid in grids {
                let mut simpler = block.clone();
                simpler.grids[index] = grid;
                blocks.extend(self.fitted(self.resized(simpler)));
            }
        }
        blocks
    }

    fn with_lower_items(&self, block: &Input) -> Vec<Input> {
        let mut scope = self.scope(block);
        let mut blocks = Vec::new();
        for (index, (part, list)) in self.lists().zip(&block.lists).enumerate() {
            let values = list.numbers().collect_vec();
            let first = values.iter().take(MOST_ITEMS_LOWERED * part.numbers.len());
            for (position, (&value, number)) in first.zip(part.numbers.iter().cycle()).enumerate() {
                for lower in nearer_zero(number, value, &scope).into_iter().take(2) {
                    let mut values = values.clone();
                    values[position] = lower;
                    blocks.extend(self.with_list_at(block, index, list.with_numbers(values)));
                }
                scope.set(number.name, value);
            }
        }
        blocks
    }

    fn with_list_at(&self, block: &Input, index: usize, list: List) -> Option<Input> {
        let mut block = block.clone();
        // Fitting looks at every item, which is slow for millions, and one list needs none of it.
        let needs_fitting = list.count() <= LONG_LIST || block.lists.len() > 1;
        block.lists[index] = list;
        let block = self.resized(block);
        if needs_fitting { self.fitted(block) } else { Some(block) }
    }
}

/// How far `number` falls when a grid loses its first rows and columns. A number that a side
/// bounds is taken for a position, and follows its cell.
fn shift(number: &Number, part: &Part, (top, left): Position) -> i64 {
    match &number.limits.highest {
        highest if *highest == part.rows => top as i64,
        highest if *highest == part.columns => left as i64,
        _ => 0,
    }
}

fn numbered(mut block: Input) -> Input {
    for grid in &mut block.grids {
        *grid = Grid::numbered(grid.rows, grid.columns);
    }
    block
}

/// Allowed values between zero and `value`, the nearest to zero first, and then its opposite.
fn nearer_zero(number: &Number, value: i64, scope: &Scope) -> Vec<i64> {
    if let Spelling::Word(lexicon) = number.spelling {
        return lexicon.parts(value).into_iter().chain([*lexicon.values().start()]).collect();
    }
    let range = number.limits.range(scope);
    let start = 0.min(*range.end()).max(*range.start());
    let sign = if value < start { -1 } else { 1 };
    let nearest = number.allowed_from(start, sign, scope).take(3);
    let halfway = lower(value.saturating_sub(start).saturating_abs(), 0)
        .filter_map(|distance| number.allowed_from(start + sign * distance, -sign, scope).next());
    let nearer = nearest.chain(halfway).filter(|found| found.unsigned_abs() < value.unsigned_abs());
    let opposite = value.checked_neg().filter(|opposite| value < 0 && range.contains(opposite));
    nearer.sorted_by_key(|found| found.unsigned_abs()).dedup().chain(opposite).collect()
}
