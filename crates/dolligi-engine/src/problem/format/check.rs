//! Whether a declaration makes sense. The other files rely on what is checked here.

use itertools::chain;

use super::{Condition, Form, Format, Formula, Landmark, Number, Part};
use crate::locale::{Phrase, phrase};
use crate::text::MOST_FIELDS;

impl Format {
    /// For a format that comes from outside the program. An error has the index of its part.
    pub fn checked(repeat: Option<Part>, parts: Vec<Part>) -> Result<Self, (usize, Phrase)> {
        if parts.is_empty() {
            let cause = phrase!("the format has no lines", "입력 형식에 줄이 하나도 없습니다");
            return Err((0, cause));
        }
        // Blocks are also tried on their own, so they may not refer to their count.
        for all in [repeat.as_slice(), &parts] {
            let mut named = Vec::new();
            for (index, part) in all.iter().enumerate() {
                check_part(part, named.clone()).map_err(|cause| (index, cause))?;
                named.extend(part.numbers.iter().filter(|_| part.form == Form::Line));
            }
        }
        Ok(Self { repeat, parts })
    }
}

/// `named` has the numbers of the earlier lines.
fn check_part<'a>(part: &'a Part, mut named: Vec<&'a Number>) -> Result<(), Phrase> {
    let mut formulas = chain!(
        [&part.rows, &part.columns],
        part.landmark.iter().flat_map(Landmark::formulas),
        part.conditions.iter().flat_map(Condition::formulas),
    );
    formulas.try_for_each(|formula| check_formula(formula, false, &named))?;
    if !(1..=MOST_FIELDS).contains(&part.numbers.len()) {
        return Err(phrase!(
            "a line holds from 1 to {MOST_FIELDS} named numbers",
            "한 줄에는 이름 있는 수를 1개 이상 {MOST_FIELDS}개 이하로 둘 수 있습니다",
        ));
    }
    for number @ Number { name, limits, accepted, .. } in &part.numbers {
        let is_name = part.is_grid() || Formula::parse(name) == Ok(Formula::Name(name));
        if !is_name || named.iter().any(|earlier| earlier.name == *name) {
            return Err(phrase!(
                "`{name}` cannot be a name: use letters and digits, and each name once",
                "이름으로 쓸 수 없습니다: `{name}`. 영문자와 숫자로, 서로 다르게 지으세요",
            ));
        }
        let ends = [&limits.lowest, &limits.highest, &accepted.lowest, &accepted.highest];
        ends.iter().try_for_each(|end| check_formula(end, false, &named))?;
        named.push(number);
        number.conditions().try_for_each(|condition| check_formula(condition, true, &named))?;
    }
    if part.is_grid() { check_cells(part) } else { Ok(()) }
}

fn check_cells(grid: &Part) -> Result<(), Phrase> {
    let limits = &grid.numbers[0].limits;
    let are_digits = grid.form == Form::Characters && !grid.has_words();
    if let Some((lowest, highest)) = limits.lowest.constant().zip(limits.highest.constant())
        && (lowest > highest || are_digits && (lowest < 0 || highest > 9))
    {
        return Err(phrase!(
            "this grid cannot hold the values from {lowest} to {highest}",
            "이 배열에는 {lowest} 이상 {highest} 이하의 값을 담을 수 없습니다",
        ));
    }
    Ok(())
}

fn check_formula(formula: &Formula, is_condition: bool, named: &[&Number]) -> Result<(), Phrase> {
    // No formula can count with a word.
    let is_known = |name| named.iter().any(|it| it.name == name && it.spelling.is_digits());
    if let Some(name) = formula.names().into_iter().find(|&name| !is_known(name)) {
        return Err(phrase!(
            "`{formula}` uses `{name}`, but no earlier number has that name",
            "`{formula}`에 쓰인 이름이 그보다 앞에 없습니다: `{name}`",
        ));
    }
    formula.expect_kind(is_condition)
}
