//! Limits on a grid or a list as a whole, such as "exactly one cell is 9".
//!
//! Chance seldom meets one, and a cut often breaks one, so each also knows how to repair a case.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::formula::Scope;
use super::graph::{Graph, GraphRule};
use super::{Bounds, Formula, List, ListPart};
use crate::locale::{Phrase, phrase};
use crate::problem::{Limit, Random};
use crate::text::Grid;

pub struct Condition {
    /// As its author wrote it.
    pub text: &'static str,
    pub kind: Kind,
}

pub enum Kind {
    /// Every cell of the first and last rows and columns has this value.
    Border(i64),
    /// Rows and columns count from 1.
    Cell { row: Formula, column: Formula, value: i64 },
    /// How many times these `values` occur, in all.
    Count { values: Vec<i64>, times: Bounds },
    /// No two items agree in all of these fields.
    Distinct(Vec<usize>),
    /// The items rise in this field, or if it is not strict they never fall.
    Rising { field: usize, is_strict: bool },
    /// Each item is an edge, whose `ends` are two of its fields.
    Graph { rule: GraphRule, ends: [usize; 2], vertices: Bounds },
}

/// The values of a grid or a list. Each cell of a grid is an item with one field.
pub(super) struct Table {
    pub values: Vec<i64>,
    pub fields: usize,
    /// Of a grid. A list counts as one row.
    columns: usize,
}

impl Table {
    pub fn of_grid(grid: &Grid) -> Self {
        let values = grid.cells.iter().map(|&cell| cell.into()).collect();
        Self { values, fields: 1, columns: grid.columns }
    }

    pub fn of_list(part: &ListPart, list: &List) -> Self {
        Self { values: list.numbers().collect(), fields: part.numbers.len(), columns: list.count() }
    }

    fn items(&self) -> std::slice::ChunksExact<'_, i64> {
        self.values.chunks_exact(self.fields)
    }

    /// `None` if some end is no vertex.
    fn graph(&self, ends: [usize; 2], vertices: RangeInclusive<i64>) -> Option<Graph> {
        let index = |value: i64| {
            vertices.contains(&value).then(|| value.abs_diff(*vertices.start()) as usize)
        };
        let edges = self.items().map(|item| index(item[ends[0]]).zip(index(item[ends[1]])));
        Some(Graph { vertices: index(*vertices.end())? + 1, edges: edges.collect::<Option<_>>()? })
    }

    fn place(&self, index: usize) -> Phrase {
        let (row, column) = (index / self.columns + 1, index % self.columns + 1);
        match self.columns == self.items().len() {
            true => phrase!("item {column}", "{column}번째 항목"),
            false => phrase!("row {row}, column {column}", "{row}행 {column}열"),
        }
    }

    /// Gives the item at `index` another value than `unwanted`, if `range` has one.
    fn replace(&mut self, index: usize, unwanted: &[i64], range: &RangeInclusive<i64>) {
        if let Some(value) = range.clone().find(|value| !unwanted.contains(value)) {
            self.values[index] = value;
        }
    }
}

impl Condition {
    pub(super) fn formulas(&self) -> Vec<&Formula> {
        match &self.kind {
            Kind::Cell { row, column, .. } => vec![row, column],
            Kind::Count { times: bounds, .. } | Kind::Graph { vertices: bounds, .. } => {
                vec![&bounds.lowest, &bounds.highest]
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn limit(&self, table: &Table, scope: &Scope) -> Limit {
        let rule = Phrase::verbatim(self.text);
        let breaches = match &self.kind {
            Kind::Count { values, times } => {
                let found = table.values.iter().filter(|it| values.contains(it)).count() as i64;
                let is_kept = times.range(scope).contains(&found);
                return Limit::new(rule, is_kept, || phrase!("a count of {found}", "{found}개"));
            }
            Kind::Graph { rule: wanted, ends, vertices } => {
                let is_kept =
                    table.graph(*ends, vertices.range(scope)).is_some_and(|it| it.keeps(*wanted));
                return Limit::new(rule, is_kept, || {
                    phrase!("another kind of graph", "조건에 맞지 않는 그래프")
                });
            }
            Kind::Cell { .. } if self.fixed_cells(table, scope).is_empty() => {
                return Limit::new(rule, false, || phrase!("no such cell", "그런 칸 없음"));
            }
            Kind::Border(value) | Kind::Cell { value, .. } => {
                let cells = self.fixed_cells(table, scope).into_iter();
                cells.filter(|&cell| table.values[cell] != *value).collect()
            }
            Kind::Distinct(fields) => repeated(table, fields),
            Kind::Rising { field, is_strict } => {
                let pairs = table.items().map(|item| item[*field]).tuple_windows();
                let falls = pairs.positions(|(before, after)| match before.cmp(&after) {
                    Ordering::Equal => *is_strict,
                    order => order.is_gt(),
                });
                falls.map(|index| index + 1).collect()
            }
        };
        Limit::first_of(rule, breaches.into_iter(), |index| table.place(index))
    }

    /// The cells whose value it prescribes.
    fn fixed_cells(&self, table: &Table, scope: &Scope) -> Vec<usize> {
        let columns = table.columns.max(1);
        let rows = table.values.len() / columns;
        match &self.kind {
            Kind::Border(_) => (0..table.values.len())
                .filter(|cell| {
                    [0, rows - 1].contains(&(cell / columns))
                        || [0, columns - 1].contains(&(cell % columns))
                })
                .collect(),
            Kind::Cell { row, column, .. } => {
                let index = |formula: &Formula, count: usize| {
                    usize::try_from(formula.value(scope))
                        .ok()?
                        .checked_sub(1)
                        .filter(|&it| it < count)
                };
                let place = index(row, rows).zip(index(column, columns));
                place.map(|(row, column)| row * columns + column).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }
}

/// Changes `table` as little as it takes to meet `conditions`, where that is simple. `ranges` has
/// the limits of each field.
pub(super) fn repair(
    conditions: &[Condition],
    table: &mut Table,
    ranges: &[RangeInclusive<i64>],
    scope: &Scope,
    random: &mut Random,
) {
    let mut fixed = HashSet::new();
    let mut counted = Vec::new();
    for condition in conditions {
        match condition.kind {
            Kind::Border(value) | Kind::Cell { value, .. } => {
                for cell in condition.fixed_cells(table, scope) {
                    table.values[cell] = value;
                    fixed.insert(cell);
                }
            }
            Kind::Count { ref values, .. } => counted.extend(values),
            _ => {}
        }
    }
    let mut settled: Vec<i64> = Vec::new();
    let graph_rule =
        |it: &&Condition| if let Kind::Graph { rule, .. } = it.kind { Some(rule) } else { None };
    for condition in conditions.iter().sorted_by_key(graph_rule) {
        match &condition.kind {
            Kind::Count { values, times } => {
                let free = (0..table.values.len()).filter(|cell| !fixed.contains(cell));
                let (mut with, mut without): (Vec<_>, Vec<_>) =
                    free.partition(|&cell| values.contains(&table.values[cell]));
                let found = table.values.iter().filter(|it| values.contains(it)).count();
                let (least, most) = times.range(scope).into_inner();
                random.shuffle(&mut with);
                random.shuffle(&mut without);
                // Cells that an earlier count needs are taken last.
                without.sort_by_key(|&cell| settled.contains(&table.values[cell]));
                for &cell in without.iter().take((least.max(0) as usize).saturating_sub(found)) {
                    table.values[cell] = random.pick(values);
                }
                let wanted = if found as i64 > most { random.between(least..=most) } else { most };
                for &cell in with.iter().take(found.saturating_sub(wanted.max(0) as usize)) {
                    table.replace(cell, values, &ranges[0]);
                    table.replace(cell, &counted, &ranges[0]);
                }
                settled.extend(values);
            }
            Kind::Distinct(fields) => make_distinct(table, fields, ranges, random),
            Kind::Rising { field, is_strict } => {
                if *is_strict {
                    make_distinct(table, &[*field], ranges, random);
                }
                table.values =
                    table.items().sorted_by_key(|item| item[*field]).flatten().copied().collect();
            }
            Kind::Graph { rule, ends, vertices } => {
                let lowest = vertices.lowest.value(scope);
                let Some(mut graph) = table.graph(*ends, vertices.range(scope)) else { continue };
                graph.repair(*rule, random);
                for (item, (from, to)) in table.values.chunks_mut(table.fields).zip(graph.edges) {
                    (item[ends[0]], item[ends[1]]) = (lowest + from as i64, lowest + to as i64);
                }
            }
            Kind::Border(_) | Kind::Cell { .. } => {}
        }
    }
}

fn key(item: &[i64], fields: &[usize]) -> Vec<i64> {
    fields.iter().map(|&field| item[field]).collect()
}

/// The items that agree with an earlier one in all of `fields`.
fn repeated(table: &Table, fields: &[usize]) -> Vec<usize> {
    let mut seen = HashSet::new();
    table.items().positions(|item| !seen.insert(key(item, fields))).collect()
}

/// Gives repeated items the lowest keys that are unused, in a random order.
fn make_distinct(
    table: &mut Table,
    fields: &[usize],
    ranges: &[RangeInclusive<i64>],
    random: &mut Random,
) {
    let used: HashSet<_> = table.items().map(|item| key(item, fields)).collect();
    let mut items = repeated(table, fields);
    random.shuffle(&mut items);
    let keys = fields.iter().map(|&field| ranges[field].clone()).multi_cartesian_product();
    for (item, key) in items.into_iter().zip(keys.filter(|key| !used.contains(key))) {
        for (field, value) in fields.iter().zip(key) {
            table.values[item * table.fields + field] = value;
        }
    }
}
