//! Draws the items of a list one by one, so that they meet its conditions at any length.

use std::collections::HashSet;

use itertools::Itertools;

use super::formula::Scope;
use super::habit::Habit;
use super::{Condition, Formula, GraphRule, Kind, Number, Part, Reach, Spelling};
use crate::problem::Random;

/// An item gets so many tries for each one before it. While any is left, that almost always finds it.
const PATIENCE: usize = 20;

/// After so many failures a field's value is worked out, and no longer left to chance.
const MOST_BY_CHANCE: usize = 6;

/// The values of the items, one after another. They end early if the conditions allow no more.
///
/// After a failure only the fields at fault are drawn again, from a window that widens each time.
pub fn draw_items(
    part: &Part,
    habits: &[Habit],
    reach: Reach,
    scope: &mut Scope,
    random: &mut Random,
) -> Vec<i64> {
    let ties = part.numbers.iter().map(|number| tied_fields(part, number)).collect_vec();
    let mut keys = part.conditions.iter().filter_map(Key::of).collect_vec();
    let (mut values, width) = (Vec::new(), habits.len());
    'items: for count in 0..part.count(scope) {
        let model = count.checked_sub(1);
        let model =
            model.map(|last| if random.chance(85) { last } else { random.between(0..=last) });
        let roll = random.between(1..=100);
        let (mut item, mut at_fault) = (vec![0; width], (0..width).collect_vec());
        for failures in 0..PATIENCE * (count + 10) {
            let spread = (count as i64 + 1).saturating_mul(1 << (failures / 3).min(62));
            let mut refused = None;
            for (field, (number, habit)) in part.numbers.iter().zip(habits).enumerate() {
                if at_fault.contains(&field) {
                    let earlier = model.map(|model| (values[model * width + field], roll));
                    let word = draw_word(number, habit, reach, random);
                    item[field] = word.unwrap_or_else(|| match failures {
                        0 => habit.draw(number.limits.range(scope), earlier, random),
                        _ => habit.draw_wider(number.limits.range(scope), spread, random),
                    });
                }
                if failures > MOST_BY_CHANCE {
                    item[field] = number.allowed_near(item[field], scope);
                }
                if !number.allows(item[field], scope) {
                    refused.get_or_insert(&ties[field]);
                }
            }
            let clashing = keys.iter().filter(|key| !key.is_free(&item)).map(|key| &key.fields);
            at_fault = refused.into_iter().chain(clashing).flatten().copied().collect();
            if at_fault.is_empty() {
                for key in &mut keys {
                    key.taken.insert(key.values(&item));
                }
                values.extend(item);
                continue 'items;
            }
        }
        break;
    }
    values
}

/// `None` unless `number` stands for a word.
pub fn draw_word(number: &Number, habit: &Habit, reach: Reach, random: &mut Random) -> Option<i64> {
    let Spelling::Word(lexicon) = number.spelling else { return None };
    let (shortest, longest) = lexicon.lengths.clone().into_inner();
    let reach = if reach == Reach::Small { Reach::Within(9) } else { reach };
    let length = reach.size(shortest as i64..=longest as i64, random);
    let mut earlier = None;
    let letter = |_| {
        let index = habit.draw(0..=lexicon.letters.len() as i64 - 1, earlier, random);
        earlier = Some((index, random.between(1..=100)));
        lexicon.letters[index as usize]
    };
    lexicon.value(&(0..length).map(letter).collect::<String>())
}

/// The field of `number`, and the earlier ones that its range and its rules speak of.
fn tied_fields(part: &Part, number: &Number) -> Vec<usize> {
    let formulas = number.conditions().chain([&number.limits.lowest, &number.limits.highest]);
    let names = formulas.flat_map(Formula::names).chain([number.name]).collect_vec();
    part.numbers.iter().positions(|other| names.contains(&other.name)).collect()
}

/// Fields in which no two items may all agree.
struct Key {
    fields: Vec<usize>,
    /// They are the ends of an edge, which differ and have no order.
    is_edge: bool,
    taken: HashSet<Vec<i64>>,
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
        Some(Self { fields, is_edge, taken: HashSet::new() })
    }

    fn values(&self, item: &[i64]) -> Vec<i64> {
        let values = self.fields.iter().map(|&field| item[field]);
        if self.is_edge { values.sorted().collect() } else { values.collect() }
    }

    fn is_free(&self, item: &[i64]) -> bool {
        let values = self.values(item);
        !(self.is_edge && values[0] == values[1] || self.taken.contains(&values))
    }
}
