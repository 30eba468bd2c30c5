//! Each of the judge's limits, measured on a case.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::condition::Table;
use super::formula::Scope;
use super::input::Held;
use super::number::{Requirement, Rule, filled};
use super::{Format, Formula, Input, List, Number, Part, Spelling};
use crate::locale::{Phrase, phrase};
use crate::problem::Limit;
use crate::problem::limit::grouped;
use crate::text::Grid;

impl Format {
    /// Whether `case` keeps every limit.
    pub fn allows(&self, case: &Input) -> bool {
        self.limits(case).iter().all(Limit::is_kept)
    }

    pub fn limits(&self, input: &Input) -> Vec<Limit> {
        let mut limits: Vec<Limit> = Vec::new();
        let mut scope = Scope::default();
        for (block, part, held) in self.walk(input) {
            let mut measured = match held {
                Held::Line(values) => of_line(&part.numbers, values, &mut scope),
                Held::Grid(grid) => of_grid(part, grid, &scope),
                Held::List(list) => of_list(part, list, &mut scope),
            };
            let table = || Table { part, scope: &scope, values: held.values() };
            measured.extend(part.conditions.iter().map(|condition| table().limit(condition)));
            for Limit { rule, mut breach } in measured {
                if let (1.., Some(Part { noun, .. })) = (block, &self.repeat) {
                    breach = breach.map(|found| {
                        phrase!("{found} in {noun} {block}", "{block}번째 {noun}, {found}")
                    });
                }
                // Each rule is told once, with its first breach.
                match limits.iter_mut().find(|limit| limit.rule == rule) {
                    Some(limit) => limit.breach = limit.breach.take().or(breach),
                    None => limits.push(Limit { rule, breach }),
                }
            }
        }
        limits
    }
}

fn of_line(numbers: &[Number], values: &[i64], scope: &mut Scope) -> Vec<Limit> {
    let mut limits = Vec::new();
    for (number, &value) in numbers.iter().zip(values) {
        scope.set(number.name, value);
        let found =
            || Phrase::verbatim(format!("{} = {}", number.name, number.spelling.text(value)));
        limits.push(Limit::new(wording(number), is_in_range(number, scope), found));
        for Rule { condition, wording } in &number.rules {
            let found = || {
                let terms = condition.terms().into_iter();
                let values = terms.map(|term| format!("{term} = {}", term.value(scope)));
                Phrase::verbatim(values.unique().join(", "))
            };
            limits.push(Limit::new(wording.clone(), condition.holds(scope), found));
        }
    }
    limits
}

fn of_grid(part: &Part, grid: &Grid, scope: &Scope) -> Vec<Limit> {
    let mut limits = vec![part.cell_limit(part.cell_range(scope), grid, scope)];
    limits.extend(part.landmark.iter().map(|landmark| landmark.limit(grid, scope)));
    if part.rows.value(scope).min(part.columns.value(scope)) < 1 {
        let rule = phrase!("a grid has a row and a column", "배열에 행과 열이 하나 이상");
        limits.push(Limit::new(rule, false, || phrase!("an empty grid", "빈 배열")));
    }
    limits
}

impl Part {
    /// That every cell but those of a landmark is in `range`.
    pub(super) fn cell_limit(
        &self,
        range: RangeInclusive<i32>,
        grid: &Grid,
        scope: &Scope,
    ) -> Limit {
        let (spelling, grid) = (&self.numbers[0].spelling, self.without_landmark(grid, scope));
        let [lowest, highest] = [range.start(), range.end()].map(|&end| match spelling {
            Spelling::Digits => grouped(end),
            _ => spelling.text(end.into()).to_string(),
        });
        let rule = match spelling {
            Spelling::Choices(words) => {
                let words = words.join(" ");
                phrase!("each cell is one of {words}", "각 칸은 {words} 중 하나")
            }
            _ => phrase!("{lowest} ≤ value ≤ {highest}", "{lowest} ≤ 값 ≤ {highest}"),
        };
        Limit::first_of(rule, grid.cells.iter().positions(|cell| !range.contains(cell)), |index| {
            let value = spelling.text(grid.cells[index].into());
            let (row, column) = (index / grid.columns + 1, index % grid.columns + 1);
            phrase!("{value} in row {row}, column {column}", "{row}행 {column}열의 {value}")
        })
    }
}

fn of_list(part: &Part, list: &List, scope: &mut Scope) -> Vec<Limit> {
    let mut limits = Vec::new();
    for number in &part.numbers {
        let may_break = may_break_requirement(part, number, scope);
        let mut measure = |rule: Phrase, is_kept: &dyn Fn(&Scope) -> bool| {
            let breaches = (0..list.count()).filter(|&index| {
                let fields = part.numbers.iter().zip(list.item(index));
                fields.for_each(|(field, value)| scope.set(field.name, value));
                !is_kept(scope)
            });
            Limit::first_of(rule, breaches, |index| {
                let (noun, number, item) = (&part.noun, index + 1, part.text(list.item(index)));
                phrase!("`{item}` in {noun} {number}", "{number}번째 {noun} `{item}`")
            })
        };
        // A range that the reader insists on is part of the format, and is not told again.
        if number.limits != number.accepted || number.wording.is_some() {
            limits.push(measure(wording(number), &|scope| is_in_range(number, scope)));
        } else if may_break {
            // Nor is a requirement told, unless a cut or a draw has broken it.
            for Requirement { condition, .. } in &number.requirements {
                let rule = Phrase::verbatim(condition.to_string());
                let limit = measure(rule, &|scope| condition.holds(scope));
                limits.extend((!limit.is_kept()).then_some(limit));
            }
        }
        for Rule { condition, wording } in &number.rules {
            limits.push(measure(wording.clone(), &|scope| condition.holds(scope)));
        }
    }
    limits
}

/// A list may have millions of items but only a few codes, so it is quicker to try each of those.
fn may_break_requirement(part: &Part, number: &Number, scope: &mut Scope) -> bool {
    let is_code = part.numbers.len() == 1 && number.codes().is_some();
    !is_code || !number.limits.range(scope).all(|code| number.allows(code, scope))
}

fn is_in_range(number: &Number, scope: &Scope) -> bool {
    scope.get(number.name).is_some_and(|value| number.limits.range(scope).contains(&value))
        && number.requirements.iter().all(|requirement| requirement.condition.holds(scope))
}

fn wording(number: &Number) -> Phrase {
    let end = |formula: &Formula| match formula {
        Formula::Constant(value) => grouped(*value),
        _ => formula.to_string(),
    };
    let (lowest, highest) = (end(&number.limits.lowest), end(&number.limits.highest));
    let range = format!("{lowest} ≤ {} ≤ {highest}", number.name);
    match &number.wording {
        Some(wording) => filled(wording, "range", &range),
        None => Phrase::verbatim(range),
    }
}
