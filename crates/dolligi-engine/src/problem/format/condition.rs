//! Limits on a grid or a list as a whole, such as "exactly one cell is 9".
//!
//! Chance seldom meets one, and a cut often breaks one, so each also knows how to repair a case.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use super::formula::Scope;
use super::graph::{Graph, GraphRule};
use super::input::Held;
use super::{Bounds, Format, Formula, Input, Number, Part};
use crate::locale::{Phrase, phrase};
use crate::problem::{Limit, Random};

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
}

impl Format {
    /// `block`, changed to meet the conditions of its parts.
    pub(super) fn repaired(&self, mut block: Input, random: &mut Random) -> Input {
        if self.parts.iter().all(|part| part.conditions.is_empty()) {
            return block;
        }
        let scope = self.scope(&block);
        let mut repair = |part: &Part, held: Held<'_>| {
            Table { part, scope: &scope, values: held.values() }.repaired(&part.conditions, random)
        };
        for (part, grid) in self.grids().zip(&mut block.grids) {
            grid.cells = repair(part, Held::Grid(grid)).into_iter().map(|it| it as i32).collect();
        }
        for (part, list) in self.lists().zip(&mut block.lists) {
            *list = part.list(repair(part, Held::List(list)));
        }
        block
    }
}

/// A grid or a list, with the values of its items one after another.
pub(super) struct Table<'a> {
    pub part: &'a Part,
    pub scope: &'a Scope,
    pub values: Vec<i64>,
}

impl Table<'_> {
    pub fn limit(&self, Condition { text, kind }: &Condition) -> Limit {
        let rule = Phrase::verbatim(*text);
        let breaches = match *kind {
            Kind::Count { ref values, ref times } => {
                let found = self.count(values);
                let is_kept = times.range(self.scope).contains(&found);
                return Limit::new(rule, is_kept, || phrase!("a count of {found}", "{found}개"));
            }
            Kind::Graph { rule: wanted, ends, ref vertices } => {
                let is_kept = self.graph(ends, vertices).is_some_and(|it| it.keeps(wanted));
                let found = || phrase!("another kind of graph", "조건에 맞지 않는 그래프");
                return Limit::new(rule, is_kept, found);
            }
            Kind::Cell { .. } if self.fixed_cells(kind).is_empty() => {
                return Limit::new(rule, false, || phrase!("no such cell", "그런 칸 없음"));
            }
            Kind::Border(value) | Kind::Cell { value, .. } => {
                self.fixed_cells(kind).into_iter().filter(|&it| self.values[it] != value).collect()
            }
            Kind::Distinct(ref fields) => self.repeated(fields),
            Kind::Rising { field, is_strict } => {
                let falls = |(before, after)| before > after || is_strict && before == after;
                let pairs = self.items().map(|item| item[field]).tuple_windows();
                pairs.positions(falls).map(|index| index + 1).collect()
            }
        };
        Limit::first_of(rule, breaches.into_iter(), |index| {
            let (rows, columns) = self.shape();
            let (row, column) = (index / columns + 1, index % columns + 1);
            match rows {
                1 => phrase!("item {column}", "{column}번째 항목"),
                _ => phrase!("row {row}, column {column}", "{row}행 {column}열"),
            }
        })
    }

    /// Its values, changed as little as it takes to meet `conditions`, where that is simple.
    pub fn repaired(mut self, conditions: &[Condition], random: &mut Random) -> Vec<i64> {
        let (mut fixed, mut counted) = (HashSet::new(), Vec::new());
        for Condition { kind, .. } in conditions {
            match *kind {
                Kind::Border(value) | Kind::Cell { value, .. } => {
                    for cell in self.fixed_cells(kind) {
                        self.values[cell] = value;
                        fixed.insert(cell);
                    }
                }
                Kind::Count { ref values, .. } => counted.extend(values),
                _ => {}
            }
        }
        let mut settled: Vec<i64> = Vec::new();
        let graph_rule =
            |it: &&Kind| if let Kind::Graph { rule, .. } = it { Some(*rule) } else { None };
        for kind in conditions.iter().map(|it| &it.kind).sorted_by_key(graph_rule) {
            match *kind {
                Kind::Count { ref values, ref times } => {
                    let free = (0..self.values.len()).filter(|cell| !fixed.contains(cell));
                    let (mut with, mut without): (Vec<_>, Vec<_>) =
                        free.partition(|&cell| values.contains(&self.values[cell]));
                    let (found, (least, most)) =
                        (self.count(values), times.range(self.scope).into_inner());
                    random.shuffle(&mut with);
                    random.shuffle(&mut without);
                    // Cells that an earlier count needs are taken last.
                    without.sort_by_key(|&cell| settled.contains(&self.values[cell]));
                    for (cell, _) in without.into_iter().zip(found..least) {
                        self.values[cell] = random.pick(values);
                    }
                    let wanted = if found > most { random.between(least..=most) } else { most };
                    // A spare cell takes a value that nothing counts, or else any other.
                    let outside =
                        |these: &[i64]| self.ranges().remove(0).find(|it| !these.contains(it));
                    let other = outside(&counted).or_else(|| outside(values));
                    for (cell, _) in with.into_iter().zip(wanted..found) {
                        self.values[cell] = other.unwrap_or(self.values[cell]);
                    }
                    settled.extend(values);
                }
                Kind::Distinct(ref fields) => self.make_distinct(fields, random),
                Kind::Rising { field, is_strict } => {
                    if is_strict {
                        self.make_distinct(&[field], random);
                    }
                    let sorted = self.items().sorted_by_key(|item| item[field]);
                    self.values = sorted.flatten().copied().collect();
                }
                Kind::Graph { rule, ends, ref vertices } => {
                    let Some(mut graph) = self.graph(ends, vertices) else { continue };
                    graph.repair(rule, random);
                    let lowest = vertices.lowest.value(self.scope);
                    for (item, (from, to)) in graph.edges.into_iter().enumerate() {
                        self.set(item, &ends, [from, to].map(|end| lowest + end as i64));
                    }
                }
                Kind::Border(_) | Kind::Cell { .. } => {}
            }
        }
        self.values
    }

    fn items(&self) -> std::slice::ChunksExact<'_, i64> {
        self.values.chunks_exact(self.part.numbers.len())
    }

    fn set(&mut self, item: usize, fields: &[usize], values: impl IntoIterator<Item = i64>) {
        for (field, value) in fields.iter().zip(values) {
            self.values[item * self.part.numbers.len() + field] = value;
        }
    }

    fn shape(&self) -> (usize, usize) {
        let columns = self.part.count(self.scope).max(1);
        (self.items().len() / columns, columns)
    }

    fn count(&self, values: &[i64]) -> i64 {
        self.values.iter().filter(|value| values.contains(value)).count() as i64
    }

    /// The range of each field, when those before it are at their lowest.
    fn ranges(&self) -> Vec<RangeInclusive<i64>> {
        let mut scope = self.scope.clone();
        let range = |number: &Number| {
            let range = number.limits.range(&scope);
            scope.set(number.name, *range.start());
            range
        };
        self.part.numbers.iter().map(range).collect()
    }

    /// The cells whose value a condition prescribes.
    fn fixed_cells(&self, kind: &Kind) -> Vec<usize> {
        let (rows, columns) = self.shape();
        let is_fixed = |(row, column): (usize, usize)| match kind {
            Kind::Cell { row: own_row, column: own_column, .. } => {
                [own_row, own_column].map(|it| it.value(self.scope))
                    == [row, column].map(|it| it as i64)
            }
            _ => [1, rows].contains(&row) || [1, columns].contains(&column),
        };
        iproduct!(1..=rows, 1..=columns).positions(is_fixed).collect()
    }

    /// `None` if some end is no vertex.
    fn graph(&self, [from, to]: [usize; 2], vertices: &Bounds) -> Option<Graph> {
        let vertices = vertices.range(self.scope);
        let index = |value: i64| {
            vertices.contains(&value).then(|| value.abs_diff(*vertices.start()) as usize)
        };
        let edges = self.items().map(|item| index(item[from]).zip(index(item[to])));
        Some(Graph { vertices: index(*vertices.end())? + 1, edges: edges.collect::<Option<_>>()? })
    }

    /// What each item has in `fields`.
    fn keys(&self, fields: &[usize]) -> impl Iterator<Item = Vec<i64>> {
        self.items().map(|item| fields.iter().map(|&field| item[field]).collect())
    }

    /// The items that agree with an earlier one in all of `fields`.
    fn repeated(&self, fields: &[usize]) -> Vec<usize> {
        let mut seen = HashSet::new();
        self.keys(fields).positions(|key| !seen.insert(key)).collect()
    }

    /// Gives repeated items the lowest keys that are unused, in a random order.
    fn make_distinct(&mut self, fields: &[usize], random: &mut Random) {
        let (used, ranges): (HashSet<_>, _) = (self.keys(fields).collect(), self.ranges());
        let mut items = self.repeated(fields);
        random.shuffle(&mut items);
        let keys = fields.iter().map(|&field| ranges[field].clone()).multi_cartesian_product();
        for (item, key) in items.into_iter().zip(keys.filter(|key| !used.contains(key))) {
            self.set(item, fields, key);
        }
    }
}
