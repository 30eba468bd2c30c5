//! Draws the items of a list one by one, so that they meet its conditions at any length.

use std::collections::HashSet;

use itertools::Itertools;

use super::formula::Scope;
use super::habit::Habit;
use super::read::size;
use super::{Condition, GraphRule, Kind, ListPart};
use crate::problem::Random;

/// While any item is left, so many failures for each one so far almost never come in a row.
const PATIENCE: usize = 20;

/// After so many failures a field's value is worked out, and no longer left to chance.
const MOST_BY_CHANCE: usize = 6;

/// Draws the field at an index, if that is a word.
type Word<'a> = &'a dyn Fn(usize, &mut Random) -> Option<i64>;

pub struct Items<'a> {
    part: &'a ListPart,
    habits: &'a [Habit],
    word: Word<'a>,
    /// For each field, itself and the earlier ones that its range and its rules speak of.
    ties: Vec<Vec<usize>>,
    /// For each condition that lets no two items agree in some fields, what has been taken.
    keys: Vec<(Key, HashSet<Vec<i64>>)>,
    values: Vec<i64>,
}

struct Key {
    fields: Vec<usize>,
    /// They are the ends of an edge, which differ and have no order.
    is_edge: bool,
}

impl<'a> Items<'a> {
    /// Their values, one item after another. They end early if the conditions allow no more.
    pub fn draw(
        part: &'a ListPart,
        habits: &'a [Habit],
        word: Word<'a>,
        scope: &mut Scope,
        random: &mut Random,
    ) -> Vec<i64> {
        let ties = |field: usize| {
            let number = &part.numbers[field];
            let formulas =
                number.conditions().chain([&number.limits.lowest, &number.limits.highest]);
            let names =
                formulas.flat_map(|formula| formula.names()).chain([number.name]).collect_vec();
            part.numbers.iter().positions(|other| names.contains(&other.name)).collect()
        };
        let ties = (0..part.numbers.len()).map(ties).collect();
        let keys =
            part.conditions.iter().filter_map(Key::of).map(|key| (key, HashSet::new())).collect();
        let mut items = Self { part, habits, word, ties, keys, values: Vec::new() };
        (0..size(&part.count, scope)).all(|count| items.add(count, scope, random));
        items.values
    }

    /// Adds one to the `count` so far, if it can. Only the fields at fault are drawn again, from a
    /// window that widens with each failure.
    fn add(&mut self, count: usize, scope: &mut Scope, random: &mut Random) -> bool {
        let width = self.habits.len();
        let model = count
            .checked_sub(1)
            .map(|last| if random.chance(85) { last } else { random.between(0..=last) });
        let roll = random.between(1..=100);
        let (mut item, mut at_fault) = (vec![0; width], (0..width).collect_vec());
        for failures in 0..PATIENCE * (count + 10) {
            let spread = (count as i64 + 1).saturating_mul(1 << (failures / 3).min(62));
            let mut refused = None;
            for (field, (number, habit)) in self.part.numbers.iter().zip(self.habits).enumerate() {
                if at_fault.contains(&field) {
                    let earlier = model.map(|model| (self.values[model * width + field], roll));
                    item[field] = (self.word)(field, random).unwrap_or_else(|| match failures {
                        0 => habit.draw(number.limits.range(scope), earlier, random),
                        _ => habit.draw_wider(number.limits.range(scope), spread, random),
                    });
                }
                if failures > MOST_BY_CHANCE {
                    item[field] = number.allowed_near(item[field], scope);
                }
                if !number.allows(item[field], scope) {
                    refused.get_or_insert(field);
                }
            }
            let is_taken = |(key, taken): &&(Key, HashSet<_>)| {
                key.of_item(&item).is_none_or(|it| taken.contains(&it))
            };
            let clashing = self.keys.iter().filter(is_taken).flat_map(|(key, _)| &key.fields);
            at_fault = refused
                .iter()
                .flat_map(|&field| &self.ties[field])
                .chain(clashing)
                .copied()
                .collect();
            if at_fault.is_empty() {
                self.keys.iter_mut().for_each(|(key, taken)| taken.extend(key.of_item(&item)));
                self.values.extend(item);
                return true;
            }
        }
        false
    }
}

impl Key {
    fn of(condition: &Condition) -> Option<Self> {
        let (fields, is_edge) = match condition.kind {
            Kind::Distinct(ref fields) => (fields.clone(), false),
            Kind::Rising { field, is_strict: true } => (vec![field], false),
            Kind::Graph { rule: GraphRule::Simple | GraphRule::Acyclic, ends, .. } => {
                (ends.into(), true)
            }
            _ => return None,
        };
        Some(Self { fields, is_edge })
    }

    /// `None` for an edge from a vertex to itself.
    fn of_item(&self, item: &[i64]) -> Option<Vec<i64>> {
        let mut values = self.fields.iter().map(|&field| item[field]).collect_vec();
        if self.is_edge {
            values.sort_unstable();
        }
        (!self.is_edge || values[0] != values[1]).then_some(values)
    }
}
