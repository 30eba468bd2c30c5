//! All that can be wrong with an input, and what to tell its author.

use std::ops::RangeInclusive;

use super::{LONGEST_GAP, MOST_CELLS};
use crate::locale::{Phrase, phrase};
use crate::text::excerpt::shortened;
use crate::text::scan::lexer::number;

pub struct Cause {
    pub what: Phrase,
    /// What to do about it.
    pub advice: Phrase,
}

pub fn no_case() -> Cause {
    let what = phrase!("the input has no case", "입력에 테스트 케이스가 없습니다");
    let advice = phrase!(
        "`dolligi explain PROBLEM` shows the format",
        "입력 형식은 `dolligi explain 문제`로 볼 수 있습니다",
    );
    Cause { what, advice }
}

pub fn empty_cell() -> Cause {
    let what = phrase!("there is an empty cell before this", "이 값 앞에 빈 칸이 있습니다");
    let advice = phrase!(
        "fill the cell, or remove the extra separator",
        "칸을 채우거나 남는 구분자를 지우세요",
    );
    Cause { what, advice }
}

pub fn mixed_separators() -> Cause {
    let what = phrase!("this line mixes separators", "한 줄에 구분자가 섞여 있습니다");
    let advice = phrase!(
        "use only spaces, only commas or only semicolons, and none inside a number",
        "공백, 쉼표, 세미콜론 중 하나만 쓰고, 수 안에는 넣지 마세요",
    );
    Cause { what, advice }
}

pub fn gap_too_long() -> Cause {
    let what = phrase!(
        "more than {LONGEST_GAP} bytes in a row are only separators",
        "구분자만 {LONGEST_GAP}바이트 넘게 이어집니다",
    );
    let advice = phrase!("check that this is the right input", "입력이 맞는지 확인하세요");
    Cause { what, advice }
}

pub fn line_too_long(most: usize) -> Cause {
    let what = phrase!(
        "this line is too long: it has more than {most} values",
        "줄이 너무 깁니다. 값이 {most}개를 넘습니다",
    );
    Cause { what, advice: one_line_a_row() }
}

/// Why `bytes` are not an integer of so many bits. On the first line of a case, which may have been
/// meant as a label, `header` names the numbers that belong there.
pub fn bad_word(bytes: &[u8], bits: u32, header: Option<String>) -> Cause {
    let word = shortened(bytes);
    let unsigned = bytes.strip_prefix(b"-").unwrap_or(bytes);
    if bytes.contains(&0) || str::from_utf8(bytes).is_err() {
        let what =
            phrase!("this line has unreadable bytes", "이 줄에 읽을 수 없는 바이트가 있습니다");
        let advice = phrase!(
            "save the whole file as UTF-8; `>>` in Windows PowerShell appends UTF-16",
            "파일 전체를 UTF-8로 저장하세요. Windows PowerShell의 `>>`는 UTF-16으로 덧붙입니다",
        );
        return Cause { what, advice };
    }
    if !unsigned.is_empty() && unsigned.iter().all(u8::is_ascii_digit) {
        let (lowest, highest) = (i64::MIN >> (64 - bits), i64::MAX >> (64 - bits));
        let what = phrase!("{word} is out of range", "범위를 벗어난 값입니다: {word}");
        let advice = phrase!(
            "use a value from {lowest} to {highest}",
            "{lowest} 이상 {highest} 이하의 값을 쓰세요"
        );
        return Cause { what, advice };
    }
    if number::<f64>(bytes).is_some_and(f64::is_finite) {
        let what = phrase!(
            "`{word}` is a decimal, not an integer",
            "정수가 아닌 소수 표기입니다: `{word}`"
        );
        let advice = phrase!("write it in digits alone", "소수점이나 지수 없이 쓰세요");
        return Cause { what, advice };
    }
    let advice = match header {
        Some(names) if word.starts_with(['[', '{']) => return list_in_brackets(&names),
        Some(names) => phrase!(
            "write only the numbers `{names}` here; a label needs its own line, with at most one number",
            "이 줄에는 `{names}`의 값만 쓰세요. 제목은 따로 한 줄에 쓰고, 수는 하나까지만 넣으세요",
        ),
        None => phrase!(
            "use the digits 0-9; a label may only stand on its own line above a case",
            "숫자 0-9로 쓰세요. 제목은 케이스 위에 따로 한 줄로만 쓸 수 있습니다",
        ),
    };
    Cause { what: phrase!("`{word}` is not a number", "숫자가 아닙니다: `{word}`"), advice }
}

fn list_in_brackets(names: &str) -> Cause {
    let what = phrase!(
        "expected a line `{names}`, but this is a list in brackets",
        "`{names}` 줄이 와야 하는데 괄호로 묶은 리스트가 있습니다",
    );
    let advice = phrase!(
        "start with a line `{names}`; then put each row on its own line, without brackets",
        "첫 줄에 `{names}`의 값을 쓰고, 그 아래에 괄호 없이 한 줄에 한 행씩 쓰세요",
    );
    Cause { what, advice }
}

pub fn out_of_range(name: &str, range: &RangeInclusive<i64>, found: i64) -> Cause {
    let what =
        phrase!("{name} = {found} is out of range", "범위를 벗어난 값입니다: {name} = {found}");
    let advice = match (*range.start(), *range.end()) {
        (lowest, i64::MAX) => {
            phrase!("{name} must be at least {lowest}", "{name} 값은 {lowest} 이상이어야 합니다")
        }
        (lowest, highest) => phrase!(
            "{name} must be from {lowest} to {highest}",
            "{name} 값은 {lowest} 이상 {highest} 이하여야 합니다",
        ),
    };
    Cause { what, advice }
}

pub fn wrong_fields(names: &str, found: usize, is_header: bool, is_first_case: bool) -> Cause {
    let numbers = if found == 1 { "number" } else { "numbers" };
    let what = phrase!(
        "expected `{names}`, but this line has {found} {numbers}",
        "`{names}` 형식이어야 하는데 이 줄에는 수가 {found}개 있습니다",
    );
    let advice = match (is_header, is_first_case) {
        (true, true) => phrase!(
            "the input must start with a line `{names}`; if this is a row of the grid, add that line above it",
            "입력의 첫 줄은 `{names}`입니다. 이 줄이 배열의 행이라면 그 위에 첫 줄을 넣으세요",
        ),
        (true, false) => phrase!(
            "a case ends above; if this is its answer or an extra line, remove it",
            "케이스는 바로 위에서 끝났습니다. 붙여 넣은 정답이나 남는 줄이라면 지우세요",
        ),
        (false, _) => phrase!(
            "check this line, and that no line above is missing or extra",
            "이 줄을 확인하고, 위에 빠지거나 남는 줄이 없는지 보세요",
        ),
    };
    Cause { what, advice }
}

pub fn wrong_row(row: usize, columns: usize, found: usize) -> Cause {
    let size = if found < columns {
        phrase!("short", "짧습니다")
    } else {
        phrase!("long", "깁니다")
    };
    let what = phrase!(
        "row {row} is too {size}: expected {columns} values, found {found}",
        "{row}번째 행이 너무 {size}. 값이 {columns}개여야 하는데 {found}개입니다",
    );
    let advice = match row {
        1 => phrase!(
            "the sizes come from the case's first line; if that is a row of the grid, add a line with the sizes above it",
            "크기는 첫 줄에서 읽었습니다. 첫 줄이 배열의 행이라면 그 위에 크기를 적은 줄을 넣으세요",
        ),
        _ => one_line_a_row(),
    };
    Cause { what, advice }
}

pub fn wrong_list(count: usize, found: usize) -> Cause {
    let what = phrase!(
        "the count of operations on this line is {found}, but it should be {count}",
        "이 줄에는 연산이 {count}개 있어야 하는데 {found}개입니다",
    );
    let advice = phrase!(
        "put them all on one line, and check the sizes in the case's first line",
        "연산은 모두 한 줄에 쓰고, 첫 줄에 적은 크기가 맞는지 확인하세요",
    );
    Cause { what, advice }
}

pub fn missing_fields(names: &str) -> Cause {
    let what = phrase!(
        "the input ends early: a line `{names}` should follow",
        "입력이 일찍 끝났습니다. `{names}` 줄이 더 있어야 합니다",
    );
    Cause { what, advice: check_header() }
}

pub fn missing_rows(rows: usize, found: usize) -> Cause {
    let what = phrase!(
        "the input ends early, after {found} of {rows} rows",
        "입력이 일찍 끝났습니다. {rows}개 행 중 {found}개만 있습니다",
    );
    Cause { what, advice: check_header() }
}

pub fn too_many_cells() -> Cause {
    let what = phrase!("the grid is too large", "배열이 너무 큽니다");
    let advice = phrase!(
        "the limit is {MOST_CELLS} (2^30) cells",
        "칸 수는 {MOST_CELLS}(2^30)개까지 가능합니다"
    );
    Cause { what, advice }
}

pub fn file_too_short(values: usize, bytes: u64) -> Cause {
    let what = phrase!(
        "the input ends early: this promises {values} values, but the file has only {bytes} bytes",
        "입력이 일찍 끝납니다. 값이 {values}개 있어야 하는데 파일은 {bytes}바이트뿐입니다",
    );
    Cause { what, advice: check_header() }
}

/// `None` is the end of the line.
pub fn wrong_answer(expected: Option<&str>, found: Option<&str>) -> Cause {
    let [expected, found] = [expected, found].map(|entry| match entry {
        Some(text) => phrase!("`{text}`", "`{text}`"),
        None => phrase!("the end of the line", "줄 끝"),
    });
    let what = phrase!(
        "this is not the answer to the case above: expected {expected}, found {found}",
        "위 케이스의 정답과 다릅니다. 정답은 {expected}, 적힌 것은 {found}입니다",
    );
    let advice = phrase!(
        "correct or remove a pasted answer; otherwise check the case's sizes, or write `input 2` above a new case",
        "붙여 넣은 답이라면 고치거나 지우세요. 아니라면 첫 줄의 크기를 확인하거나, 새 케이스 위에 `입력 2`라고 쓰세요",
    );
    Cause { what, advice }
}

pub fn answer_ends_early() -> Cause {
    let what = phrase!(
        "the input ends partway through the answer to the case above",
        "위 케이스의 정답이 중간에 끊겼습니다",
    );
    let advice =
        phrase!("paste all of the answer, or none", "정답을 끝까지 붙여 넣거나 모두 지우세요");
    Cause { what, advice }
}

fn check_header() -> Phrase {
    phrase!(
        "check the sizes in the case's first line, and that all of it was copied",
        "첫 줄에 적은 크기가 맞는지, 입력을 끝까지 복사했는지 확인하세요",
    )
}

fn one_line_a_row() -> Phrase {
    phrase!(
        "put each row on one line, and check the sizes in the case's first line",
        "한 행은 한 줄에 쓰고, 첫 줄에 적은 크기가 맞는지 확인하세요",
    )
}
