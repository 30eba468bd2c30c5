//! Ranges and conditions as a statement writes them: `3 <= N, M <= 8`, `count(9) == 1`.

use itertools::Itertools;
use regex_lite::{Captures, Regex};

use super::value::Value;
use crate::error::{Error, Result};
use crate::locale::{Phrase, phrase};
use crate::problem::format::{
    Bounds, Condition, Form, Formula, Kind, Lexicon, Number, Part, Spelling, number,
};

/// Far enough from the ends of 64 bits that a step beyond a limit still fits.
pub const LARGEST_NUMBER: i64 = 9_000_000_000_000_000_000;

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("it is valid")
}

/// The text of `value`, with plain signs for those that are pasted from a statement.
pub fn plain(value: &Value) -> Result<&'static str> {
    let signs = [("≤", "<="), ("≥", ">="), ("≠", "!="), ("×", "*"), ("−", "-")];
    let text = value.term()?.trim().to_owned();
    Ok(signs.iter().fold(text, |text, (sign, plain)| text.replace(sign, plain)).leak())
}

pub fn formula(text: &'static str, value: &Value) -> Result<Formula> {
    let is_grouped = text.trim().split(',').skip(1).all(|group| group.len() == 3);
    if is_grouped && let Ok(number) = text.trim().replace(',', "").parse() {
        return Ok(Formula::Constant(number));
    }
    Formula::parse(text.trim()).map_err(|cause| {
        let advice = phrase!(
            "use whole numbers, earlier names, + - * / % ^, min and max, as in `2 * N - 1`",
            "정수, 앞에 나온 이름, + - * / % ^, min, max로 쓰세요. 예: `2 * N - 1`",
        );
        value.error(cause, advice)
    })
}

/// The fields that `3 <= N, M <= 8`, `turn in L R`, `0.0 <= x <= 9.9` or `S is 1 to 9 of a-z` declares.
pub fn fields(value: &Value) -> Result<Vec<Number>> {
    let text = plain(value)?;
    if let Some((name, words)) = choices(value)? {
        let numbers: Option<Vec<i64>> = words.iter().map(|word| word.parse().ok()).collect();
        return Ok(vec![numbers.map_or_else(|| choice(name, words), |it| one_of(name, &it, text))]);
    }
    let (names, spelling, [lowest, highest]) = match text.split_once(" is ") {
        Some((names, rest)) => {
            let lexicon = lexicon(rest, value)?;
            let (lowest, highest) = lexicon.values().into_inner();
            (names, Spelling::Word(lexicon), [lowest.into(), highest.into()])
        }
        None if let Some(decimal) = decimal(text, value)? => decimal,
        None if let Some((Some(lowest), names, Some(highest))) = range(text, value)? => {
            (names, Spelling::Digits, [lowest, highest])
        }
        None => {
            let advice = phrase!(
                "write it as `1 <= N <= 100`, or as `turn in L R`",
                "`1 <= N <= 100` 또는 `turn in L R`처럼 쓰세요"
            );
            let cause = phrase!("this is no range with two ends", "양 끝이 있는 범위가 아닙니다");
            return Err(value.error(cause, advice));
        }
    };
    let field = |name: &'static str| {
        let field = number(name.trim(), lowest.clone(), highest.clone());
        let field = field.accepting(-LARGEST_NUMBER, LARGEST_NUMBER);
        if spelling.is_digits() { field } else { field.spelled(spelling.clone(), text) }
    };
    Ok(names.split(',').map(field).collect())
}

/// A field that holds one of these `words`.
pub fn choice(name: &'static str, words: Vec<&'static str>) -> Number {
    let wording = format!("{name} in {}", words.join(" "));
    number(name, 0, words.len() as i64 - 1).spelled(Spelling::Choices(words), &wording)
}

/// The name and the words of `turn in L R`.
pub fn choices(value: &Value) -> Result<Option<(&'static str, Vec<&'static str>)>> {
    let Some((name, rest)) = value.term()?.split_once(" in ") else { return Ok(None) };
    let listed = rest.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    Ok(Some((name.trim(), words(listed, value)?)))
}

pub fn words(listed: Vec<&'static str>, value: &Value) -> Result<Vec<&'static str>> {
    // The reader takes these for the gaps between values.
    let is_gap = |character: char| character.is_whitespace() || ",;".contains(character);
    let is_readable = |word: &&str| !word.contains(is_gap) && !word.contains(char::is_control);
    if listed.is_empty() || !listed.iter().all_unique() || !listed.iter().all(is_readable) {
        return Err(value.mismatch(phrase!(
            "one or more different choices, none of them a space, `,` or `;`",
            "서로 다른 값 하나 이상(공백, `,`, `;` 제외)",
        )));
    }
    Ok(listed)
}

/// The names of some fields, how they are written, and the ends of their range.
type Spelled = (&'static str, Spelling, [Formula; 2]);

/// The words that `1 to 9 of a-z` or `9 of RGB` allows.
fn lexicon(text: &str, value: &Value) -> Result<&'static Lexicon> {
    const LONGEST: usize = 1_000_000;
    let (lengths, listed) = text.split_once(" of ").unwrap_or_default();
    let (shortest, longest) = lengths.split_once(" to ").unwrap_or((lengths, lengths));
    let [shortest, longest] =
        [shortest, longest].map(|it| it.trim().replace(',', "").parse().unwrap_or(0));
    if !(1..=longest).contains(&shortest) || longest > LONGEST {
        return Err(value.mismatch(phrase!(
            "lengths from 1 to 1,000,000, as in `S is 1 to 20 of a-z`",
            "`S is 1 to 20 of a-z`처럼 1 이상 1,000,000 이하의 길이",
        )));
    }
    let spelled_out = |run: &Captures| -> String {
        (char::from(run[1].as_bytes()[0])..=char::from(run[2].as_bytes()[0])).collect()
    };
    let letters = pattern("([[:alnum:]])-([[:alnum:]])").replace_all(listed.trim(), spelled_out);
    let letters = letters.into_owned().leak();
    words(letters.split_inclusive(|_| true).collect(), value)?;
    Ok(Box::leak(Lexicon::new(letters.chars().collect(), shortest..=longest).into()))
}

/// `0.0 <= x <= 9.99`. The end with more decimal places tells how many there are.
fn decimal(text: &'static str, value: &Value) -> Result<Option<Spelled>> {
    let terms = text.split("<=").map(str::trim).collect_tuple();
    let Some((lowest, names, highest)) = terms.filter(|_| text.contains('.')) else {
        return Ok(None);
    };
    let places = |end: &str| end.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let spelling = Spelling::Decimal(places(lowest).max(places(highest)).max(1));
    let end =
        |text| spelling.value(text).filter(|end| (-LARGEST_NUMBER..=LARGEST_NUMBER).contains(end));
    let (lowest, highest) = end(lowest).zip(end(highest)).ok_or_else(|| {
        value.mismatch(phrase!(
            "two numbers of at most 18 digits, as in `0.00 <= x <= 9.99`",
            "`0.00 <= x <= 9.99`처럼 18자리 이하의 두 수",
        ))
    })?;
    Ok(Some((names, spelling, [lowest.into(), highest.into()])))
}

/// A field that later formulas can count with.
fn one_of(name: &'static str, numbers: &[i64], text: &str) -> Number {
    let (lowest, highest) = numbers.iter().copied().minmax().into_option().unwrap_or_default();
    let field = number(name, lowest, highest).accepting(-LARGEST_NUMBER, LARGEST_NUMBER);
    field.limited_by(Formula::is_one_of(name, numbers), Phrase::verbatim(text))
}

type Range = (Option<Formula>, &'static str, Option<Formula>);

/// Splits `1 <= x < N`, `x >= 3` or `x == 1` into its lowest value, its subject and its highest.
fn range(text: &'static str, value: &Value) -> Result<Option<Range>> {
    // A sign in quotes is the value of a cell.
    let sign = pattern("'[^']*'|([<>=]=?)");
    let (mut terms, mut signs, mut start) = (Vec::new(), Vec::new(), 0);
    for sign in sign.captures_iter(text).filter_map(|found| found.get(1)) {
        terms.push(text[start..sign.start()].trim());
        signs.push(sign.as_str());
        start = sign.end();
    }
    terms.push(text[start..].trim());

    let end = |term, sign: &str, inward| -> Result<_> {
        Ok(Some(formula(term, value)?.plus(if sign.ends_with('=') { 0 } else { inward })))
    };
    Ok(Some(match (&terms[..], &signs[..]) {
        (&[low, subject, high], &[left @ ("<" | "<="), right @ ("<" | "<=")]) => {
            (end(low, left, 1)?, subject, end(high, right, -1)?)
        }
        (&[subject, high], &[sign @ ("<" | "<=")]) => (None, subject, end(high, sign, -1)?),
        (&[subject, low], &[sign @ (">" | ">=")]) => (end(low, sign, 1)?, subject, None),
        (&[subject, only], &[sign @ ("=" | "==")]) => {
            (end(only, sign, 0)?, subject, end(only, sign, 0)?)
        }
        _ => return Ok(None),
    }))
}

/// A condition on a grid or a list as a whole. `None` if `value` is a plain formula.
pub fn condition(value: &Value, part: &Part) -> Result<Option<Condition>> {
    let (text, numbers) = (plain(value)?, &part.numbers);
    // `name(arguments) == word`, where the last two may be missing.
    let call = pattern(r"^([a-z]+)(?:\((.*?)\))?\s*(?:==?(.*))?$").captures(text);
    let [name, arguments, word] = [1, 2, 3].map(|group| Some(call.as_ref()?.get(group)?.as_str()));
    let fields = || -> Result<Vec<usize>> {
        let Some(listed) = arguments else { return Ok((0..numbers.len()).collect()) };
        let names = numbers.iter().map(|number| number.name.trim_start_matches('_'));
        let position = |name: &str| names.clone().position(|known| known == name.trim());
        listed.split(',').map(position).collect::<Option<_>>().ok_or_else(|| {
            let all = names.clone().join(", ");
            value.mismatch(phrase!("names from this part: {all}", "이 부분에 있는 이름({all})"))
        })
    };
    let cell_value = |word: &str| {
        let word = word.trim();
        let bare = word.strip_prefix('\'').and_then(|word| word.strip_suffix('\'')).unwrap_or(word);
        numbers[0].spelling.value(bare).ok_or_else(|| {
            value.error(
                phrase!("no cell can hold {word}", "칸에 들어갈 수 없는 값입니다: {word}"),
                phrase!("name one of this part's values", "이 부분의 값 가운데 하나를 쓰세요"),
            )
        })
    };
    let place = arguments.and_then(two_arguments).filter(|_| part.is_grid());
    let kind = match (name.unwrap_or_default(), word) {
        _ if part.form == Form::Line => return Ok(None),
        (name, None) if let (Ok(rule), false) = (name.parse(), part.is_grid()) => {
            let ends = fields()?.into_iter().collect_array().filter(|[from, to]| from != to);
            let ends @ [from, to] = ends.ok_or_else(|| {
                value.mismatch(phrase!(
                    "the two ends of an edge, as in `{name}(u, v)`",
                    "`{name}(u, v)`처럼 간선의 두 끝"
                ))
            })?;
            let lowest = numbers[from].limits.lowest.clone();
            Kind::Graph { rule, ends, vertices: Bounds { lowest, ..numbers[to].limits.clone() } }
        }
        ("distinct", None) => Kind::Distinct(fields()?),
        (order @ ("increasing" | "sorted"), None) => {
            let [field] = fields()?[..] else { return Err(unknown_condition(value)) };
            Kind::Rising { field, is_strict: order == "increasing" }
        }
        ("border", Some(word)) if part.is_grid() && place.is_none() => {
            Kind::Border(cell_value(word)?)
        }
        ("cell", Some(word)) if let Some((row, column)) = place => {
            let (row, column) = (formula(row, value)?, formula(column, value)?);
            Kind::Cell { row, column, value: cell_value(word)? }
        }
        _ if text.contains("count(") && numbers.len() == 1 => {
            let (least, sum, most) = range(text, value)?.ok_or_else(|| unknown_condition(value))?;
            let words = sum.strip_prefix("count(").and_then(|it| it.strip_suffix(')'));
            let words = words.ok_or_else(|| unknown_condition(value))?;
            let values = pattern(r"\)[ +]*count\(").split(words).map(cell_value).try_collect()?;
            let (lowest, highest) =
                (least.unwrap_or(0.into()), most.unwrap_or(LARGEST_NUMBER.into()));
            Kind::Count { values, times: Bounds { lowest, highest } }
        }
        _ if part.is_grid() => return Err(unknown_condition(value)),
        _ => return Ok(None),
    };
    Ok(Some(Condition { text, kind }))
}

/// Splits at the first comma that is not inside a call, as that of `min(r, c)` is.
fn two_arguments(text: &str) -> Option<(&str, &str)> {
    let mut depth = 0;
    text.split_once(|sign| {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        sign == ',' && depth == 0
    })
}

fn unknown_condition(value: &Value) -> Error {
    let known = "`count(9) == 1`, `border == 1`, `cell(r, c) == 0`, `distinct`, `increasing(x)`, `sorted(x)`, `tree(u, v)`";
    value.error(
        phrase!("this condition cannot be read", "읽을 수 없는 조건입니다"),
        phrase!(
            "write one like {known}, or name a validator program",
            "{known}처럼 쓰거나 validator 프로그램을 지정하세요",
        ),
    )
}
