//! Ranges and conditions as a statement writes them: `3 <= N, M <= 8`, `count(9) == 1`.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::table::Value;
use crate::error::{Error, Result};
use crate::locale::{Phrase, phrase};
use crate::problem::format::{Bounds, Condition, Formula, Kind, Lexicon, Number, Spelling, number};

/// Far enough from the ends of 64 bits that a step beyond a limit still fits.
pub const LARGEST_NUMBER: i64 = 9_000_000_000_000_000_000;

/// The text of `value`, with plain signs for those that are pasted from a statement.
pub fn plain(value: &Value) -> Result<&'static str> {
    let signs = [("≤", "<="), ("≥", ">="), ("≠", "!="), ("×", "*"), ("−", "-")];
    let text = value.term()?.trim().to_owned();
    Ok(signs.iter().fold(text, |text, (sign, plain)| text.replace(sign, plain)).leak())
}

pub fn formula(text: &'static str, value: &Value) -> Result<Formula> {
    let mut groups = text.trim().split(',');
    let is_grouped = groups.next().is_some() && groups.all(|group| group.len() == 3);
    if is_grouped && let Ok(number) = text.trim().replace(',', "").parse() {
        return Ok(Formula::Constant(number));
    }
    Formula::parse(text.trim()).map_err(|cause| {
        let advice = phrase!(
            "use whole numbers, earlier names, + - * / % ^, min and max, as in `2 * N - 1`",
            "정수, 앞에 나온 이름, + - * / % ^, min, max로 쓰세요. 예: `2 * N - 1`",
        );
        value.place.error(cause, advice)
    })
}

/// The fields that `3 <= N, M <= 8`, `turn in L R`, `0.0 <= x <= 9.9` or `S is 1 to 9 of a-z` declares.
pub fn fields(value: &Value) -> Result<Vec<Number>> {
    let text = plain(value)?;
    if let Some((name, words)) = choices(value)? {
        let numbers: Option<Vec<i64>> = words.iter().map(|word| word.parse().ok()).collect();
        return Ok(vec![match numbers {
            Some(numbers) => one_of(name, &numbers, text),
            None => {
                let wording = format!("{name} in {}", words.join(" "));
                number(name, 0, words.len() as i64 - 1).spelled(Spelling::Choices(words), &wording)
            }
        }]);
    }
    if let Some((names, spelling, values)) = word(text, value)?.or(decimal(text, value)?) {
        let field = |name: &'static str| {
            let field = number(name.trim(), *values.start(), *values.end());
            field.accepting(-LARGEST_NUMBER, LARGEST_NUMBER).spelled(spelling.clone(), text)
        };
        return Ok(names.split(',').map(field).collect());
    }
    let Some((Some(lowest), names, Some(highest))) = range(text, value)? else {
        return Err(value.place.error(
            phrase!("this is no range with two ends", "양 끝이 있는 범위가 아닙니다"),
            phrase!(
                "write it as `1 <= N <= 100`, or as `turn in L R`",
                "`1 <= N <= 100` 또는 `turn in L R`처럼 쓰세요"
            ),
        ));
    };
    let field = |name: &'static str| {
        let field = number(name.trim(), lowest.clone(), highest.clone());
        field.accepting(-LARGEST_NUMBER, LARGEST_NUMBER)
    };
    Ok(names.split(',').map(field).collect())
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

/// The names of some fields, how they are written, and their values.
type Spelled = (&'static str, Spelling, RangeInclusive<i64>);

/// `S is 1 to 9 of a-z`, or `S is 9 of RGB`.
fn word(text: &'static str, value: &Value) -> Result<Option<Spelled>> {
    const LONGEST: usize = 1_000_000;
    let Some((names, rest)) = text.split_once(" is ") else { return Ok(None) };
    let (lengths, listed) = rest.split_once(" of ").unwrap_or_default();
    let (shortest, longest) = lengths.split_once(" to ").unwrap_or((lengths, lengths));
    let [shortest, longest] =
        [shortest, longest].map(|it| it.trim().replace(',', "").parse().unwrap_or(0));
    if !(1..=longest).contains(&shortest) || longest > LONGEST {
        return Err(value.mismatch(phrase!(
            "lengths from 1 to 1,000,000, as in `S is 1 to 20 of a-z`",
            "`S is 1 to 20 of a-z`처럼 1 이상 1,000,000 이하의 길이",
        )));
    }
    let (mut letters, mut rest) = (Vec::new(), &listed.trim().chars().collect_vec()[..]);
    while let [first, later @ ..] = rest {
        let (last, after) = match later {
            ['-', last, after @ ..]
                if first.is_ascii_alphanumeric() && last.is_ascii_alphanumeric() =>
            {
                (last, after)
            }
            _ => (first, later),
        };
        letters.extend(*first..=*last);
        rest = after;
    }
    words(String::from_iter(&letters).leak().split_inclusive(|_| true).collect(), value)?;
    let lexicon: &Lexicon = Box::leak(Lexicon::new(letters, shortest..=longest).into());
    Ok(Some((names, Spelling::Word(lexicon), lexicon.values())))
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
    Ok(Some((names, spelling, lowest..=highest)))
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
    let mut terms = Vec::new();
    let mut signs = Vec::new();
    let (mut rest, mut start) = (text.char_indices().peekable(), 0);
    let mut is_quoted = false;
    while let Some((index, character)) = rest.next() {
        is_quoted ^= character == '\'';
        if !is_quoted && "<>=".contains(character) {
            let end = index + 1 + usize::from(rest.next_if(|&(_, next)| next == '=').is_some());
            terms.push(text[start..index].trim());
            signs.push(&text[index..end]);
            start = end;
        }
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

/// What a condition may speak of.
pub struct Subject<'a> {
    pub is_grid: bool,
    pub names: Vec<&'static str>,
    pub spelling: &'a Spelling,
    /// Those of a list.
    pub numbers: &'a [Number],
}

/// A condition on a grid or a list as a whole. `None` if `value` is a plain formula.
pub fn condition(value: &Value, subject: &Subject<'_>) -> Result<Option<Condition>> {
    let text = plain(value)?;
    let fields = |names: Option<&str>| -> Result<Vec<usize>> {
        let Some(names) = names else { return Ok((0..subject.names.len()).collect()) };
        let position = |name: &str| subject.names.iter().position(|known| *known == name.trim());
        names.split(',').map(position).collect::<Option<_>>().ok_or_else(|| {
            let all = subject.names.join(", ");
            value.mismatch(phrase!("names from this part: {all}", "이 부분에 있는 이름({all})"))
        })
    };
    let cell_value = |word: &str| {
        let word = word.trim();
        let bare = word.strip_prefix('\'').and_then(|word| word.strip_suffix('\'')).unwrap_or(word);
        subject.spelling.value(bare).ok_or_else(|| {
            let cause = phrase!("no cell can hold {word}", "칸에 들어갈 수 없는 값입니다: {word}");
            value.place.error(
                cause,
                phrase!("name one of this part's values", "이 부분의 값 가운데 하나를 쓰세요"),
            )
        })
    };
    let kind = match call(text) {
        (name, names, "")
            if let Ok(rule) = name.parse()
                && !subject.is_grid =>
        {
            let Some((from, to)) =
                fields(names)?.into_iter().collect_tuple().filter(|(from, to)| from != to)
            else {
                return Err(value.mismatch(phrase!(
                    "the two ends of an edge, as in `{name}(u, v)`",
                    "`{name}(u, v)`처럼 간선의 두 끝"
                )));
            };
            let vertices = Bounds {
                lowest: subject.numbers[from].limits.lowest.clone(),
                highest: subject.numbers[to].limits.highest.clone(),
            };
            Kind::Graph { rule, ends: [from, to], vertices }
        }
        ("distinct", names, "") => Kind::Distinct(fields(names)?),
        (order @ ("increasing" | "sorted"), names, "") => match fields(names)?[..] {
            [field] => Kind::Rising { field, is_strict: order == "increasing" },
            _ => return Err(unknown_condition(value)),
        },
        (name @ ("border" | "cell"), place, rest) if subject.is_grid && rest.starts_with('=') => {
            let found = cell_value(rest.strip_prefix("==").unwrap_or(&rest[1..]))?;
            match (name, place.and_then(|place| place.split_once(','))) {
                ("border", None) => Kind::Border(found),
                ("cell", Some((row, column))) => Kind::Cell {
                    row: formula(row, value)?,
                    column: formula(column, value)?,
                    value: found,
                },
                _ => return Err(unknown_condition(value)),
            }
        }
        _ if text.contains("count(") && subject.names.len() == 1 => {
            let (least, sum, most) = range(text, value)?.ok_or_else(|| unknown_condition(value))?;
            // A value may itself be a bracket or a plus sign.
            let terms =
                sum.strip_prefix("count(").into_iter().flat_map(|rest| rest.split("count("));
            let words: Option<Vec<_>> =
                terms.map(|term| term.trim_end_matches([' ', '+']).strip_suffix(')')).collect();
            let words = words
                .filter(|words| !words.is_empty() && sum.ends_with(')'))
                .ok_or_else(|| unknown_condition(value))?;
            let (lowest, highest) =
                (least.unwrap_or(0.into()), most.unwrap_or(LARGEST_NUMBER.into()));
            Kind::Count {
                values: words.into_iter().map(cell_value).try_collect()?,
                times: Bounds { lowest, highest },
            }
        }
        _ if subject.is_grid => return Err(unknown_condition(value)),
        _ => return Ok(None),
    };
    Ok(Some(Condition { text, kind }))
}

/// Splits `name(arguments) rest`, where the arguments may be missing.
fn call(text: &'static str) -> (&'static str, Option<&'static str>, &'static str) {
    let (name, rest) =
        text.split_at(text.find(|it: char| !it.is_alphabetic()).unwrap_or(text.len()));
    let Some(inside) = rest.strip_prefix('(') else { return (name, None, rest.trim()) };
    // The value after `==` may itself be a bracket.
    let before_value = inside.find(") =").or(inside.find(")="));
    match before_value.or(inside.rfind(')')) {
        Some(end) => (name, Some(&inside[..end]), inside[end + 1..].trim()),
        None => (name, None, rest),
    }
}

fn unknown_condition(value: &Value) -> Error {
    let known = "`count(9) == 1`, `border == 1`, `cell(r, c) == 0`, `distinct`, `increasing(x)`, `sorted(x)`, `tree(u, v)`";
    value.place.error(
        phrase!("this condition cannot be read", "읽을 수 없는 조건입니다"),
        phrase!(
            "write one like {known}, or name a validator program",
            "{known}처럼 쓰거나 validator 프로그램을 지정하세요",
        ),
    )
}
