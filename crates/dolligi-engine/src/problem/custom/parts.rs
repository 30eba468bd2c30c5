//! The `[[input]]` sections of a `problem.toml`, as a format.

use itertools::Itertools;

use super::notation::{choice, choices, condition, fields, formula, plain, words};
use super::value::Value;
use crate::error::Result;
use crate::locale::{Phrase, phrase};
use crate::problem::format::{Bounds, CELL, Form, Format, Formula, Number, Part, line};

/// The keys of each kind of section. The first tells the kind.
const KINDS: [(Form, &[&str]); 4] = [
    (Form::Line, &["line", "where"]),
    (Form::Grid, &["grid", "each", "characters", "where"]),
    (Form::Row, &["list", "each", "where"]),
    (Form::Lines, &["lines", "each", "where"]),
];

/// The format, and its first section.
pub fn read(file: &Value) -> Result<Option<(Format, Value)>> {
    let Some(input) = file.get("input") else {
        let Some(cases) = file.get("cases") else { return Ok(None) };
        return Err(cases.error(
            phrase!("`cases` has nothing to repeat", "`cases`로 되풀이할 부분이 없습니다"),
            phrase!(
                "describe one case in [[input]] sections",
                "[[input]] 구역에 케이스 하나의 형식을 쓰세요"
            ),
        ));
    };
    let repeat = file.get("cases").as_ref().map(repeat).transpose()?;
    let sections = input.items();
    let parts = sections.iter().map(part).try_collect()?;
    let format = Format::checked(repeat, parts).map_err(|(index, cause)| {
        let advice =
            phrase!("correct the section that starts here", "여기서 시작하는 구역을 고치세요");
        sections.get(index).unwrap_or(&input).error(cause, advice)
    })?;
    Ok(Some((format, sections[0].clone())))
}

fn repeat(cases: &Value) -> Result<Part> {
    let count = only_field(cases)?;
    let Bounds { lowest, highest } = &count.limits;
    if !count.spelling.is_digits() || lowest.constant() < Some(1) || highest.constant().is_none() {
        let wanted = phrase!("a range such as `1 <= T <= 10`", "`1 <= T <= 10` 같은 범위");
        return Err(cases.mismatch(wanted));
    }
    // A count is trusted with no more than this, since each case takes memory.
    Ok(line([count.accepting(1, 1_000_000)]).called(phrase!("case", "케이스")))
}

fn part(section: &Value) -> Result<Part> {
    let mut kinds =
        KINDS.iter().filter_map(|&(form, keys)| Some((form, keys, section.get(keys[0])?)));
    let Some((form, keys, first)) = kinds.next() else {
        section
            .expect_keys(&KINDS.iter().flat_map(|kind| kind.1).copied().unique().collect_vec())?;
        return Err(section.error(
            phrase!("this section does not say what it is", "이 구역의 종류가 적혀 있지 않습니다"),
            phrase!(
                "give it one of line, grid, list and lines",
                "line, grid, list, lines 중 하나를 넣으세요"
            ),
        ));
    };
    // The usual slip is a missing `[[input]]` between two parts.
    if let Some((.., second)) = kinds.next() {
        let kind = keys[0];
        return Err(second.error(
            phrase!("this section already has `{kind}`", "이 구역에는 이미 `{kind}` 키가 있습니다"),
            phrase!(
                "start each part with its own [[input]] line",
                "부분마다 [[input]] 줄로 시작하세요"
            ),
        ));
    }
    section.expect_keys(keys)?;
    let mut part = match form {
        Form::Line => line(all_fields(&first)?),
        Form::Grid => grid(section, &first)?,
        _ => {
            let each = section.require("each", r#"each = "1 <= A <= 100""#)?;
            let numbers =
                if form == Form::Row { vec![only_field(&each)?] } else { all_fields(&each)? };
            Part::new(form, 1.into(), size(&first)?, numbers).called(phrase!("item", "항목"))
        }
    };
    for rule in section.get("where").iter().flat_map(Value::items) {
        match condition(&rule, &part)? {
            Some(condition) => part.conditions.push(condition),
            None => add_rule(&mut part.numbers, &rule)?,
        }
    }
    Ok(part)
}

fn grid(section: &Value, sides: &Value) -> Result<Part> {
    let [rows, columns] = &sides.items()[..] else {
        let wanted =
            phrase!(r#"rows and columns, as in ["N", "M"]"#, r#"["N", "M"]처럼 행과 열의 수"#);
        return Err(sides.mismatch(wanted));
    };
    section.expect_either("characters", "each")?;
    let (form, mut cell) = match section.get("characters") {
        Some(all) => {
            let characters = words(all.text()?.split_inclusive(|_| true).collect(), &all)?;
            (Form::Characters, choice(CELL, characters))
        }
        None => (Form::Grid, cell(&section.require("each", r#"each = "0 <= A <= 9""#)?)?),
    };
    cell.name = CELL;
    Ok(Part::new(form, size(rows)?, size(columns)?, vec![cell]))
}

/// The field of a grid, which is held in 32 bits.
fn cell(each: &Value) -> Result<Number> {
    if let Some((name, words)) = choices(each)? {
        return Ok(choice(name, words));
    }
    let field = only_field(each)?;
    let ends = [&field.limits.lowest, &field.limits.highest].map(Formula::constant);
    if ends.into_iter().flatten().any(|end| i32::try_from(end).is_err()) {
        return Err(each.mismatch(phrase!(
            "a range inside ±2,147,483,647; a grid takes no larger numbers, and no long words",
            "±2,147,483,647 안의 범위. 배열에는 더 큰 수나 긴 단어를 쓸 수 없습니다",
        )));
    }
    Ok(field)
}

fn size(value: &Value) -> Result<Formula> {
    formula(plain(value)?, value)
}

fn all_fields(value: &Value) -> Result<Vec<Number>> {
    value.items().iter().map(fields).flatten_ok().collect()
}

fn only_field(value: &Value) -> Result<Number> {
    let only = all_fields(value)?.into_iter().exactly_one();
    only.map_err(|_| value.mismatch(phrase!("one range with one name", "이름이 하나인 범위 하나")))
}

/// Gives a condition such as `N * M <= 100` to the last field that it names.
fn add_rule(numbers: &mut Vec<Number>, rule: &Value) -> Result<()> {
    let text = plain(rule)?;
    let condition = formula(text, rule)?;
    let names = condition.names();
    let Some(last) = numbers.iter().rposition(|number| names.contains(&number.name)) else {
        return Err(rule.mismatch(phrase!(
            "a condition on a name of this section, such as `N % 2 == 0`",
            "`N % 2 == 0`처럼 이 구역의 이름에 대한 조건",
        )));
    };
    let limited = numbers.remove(last).limited_by(condition, Phrase::verbatim(text));
    numbers.insert(last, limited);
    Ok(())
}
