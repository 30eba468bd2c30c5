//! The declared format, tried on layouts that the registry's problems do not have.

use itertools::{Itertools, iproduct};

use super::formula::Scope;
use super::*;
use crate::error::{Error, Result};
use crate::problem::{Random, Size};
use crate::text::Reader;

fn direction() -> Number {
    let zero = phrase!("d is {{d}}", "d = {{d}}");
    let direction = number("d", -1, 1).worded(Phrase::verbatim("d is 1 or -1"));
    direction.requiring("d != 0", zero, Phrase::verbatim("1, -1"))
}

/// Digit strings, and a count that is not on the first line.
pub fn gears() -> Format {
    let commands = lines("K", [number("g", 1, 4), direction()]);
    Format::new([digit_strings(4, 8, 0..=1), line([number("K", 1, 100)]), commands])
}

/// Repeated blocks that each hold a list.
fn magnets() -> Format {
    let commands = lines("K", [number("g", 1, 4), direction()]);
    let block = [line([number("K", 1, 20)]), grid(4, 8, 0..=1), commands];
    Format::repeated(number("T", 1, 50), phrase!("case", "케이스"), block)
}

/// A long header, whose ranges refer to the same line.
fn die() -> Format {
    let sides = [number("N", 1, 20), number("M", 1, 20)];
    let rest = [number("x", 0, "N - 1"), number("y", 0, "M - 1"), number("K", 1, 1000)];
    let header = line(sides.into_iter().chain(rest).collect_vec());
    Format::new([header, grid("N", "M", 0..=9), row("K", number("command", 1, 4))])
}

/// No list, and a size that is a formula.
fn belt() -> Format {
    let header = line([number("N", 2, 100), number("K", 1, "2 * N")]);
    Format::new([header, grid(1, "2 * N", 1..=1000)])
}

/// No grid, and items whose ranges refer to the same item.
pub fn borders() -> Format {
    let header = [number("rows", 2, 100), number("columns", 2, 100), number("Q", 1, 10_000)];
    let query = [
        number("x1", 1, "rows - 1"),
        number("y1", 1, "columns - 1"),
        number("x2", "x1 + 1", "rows"),
        number("y2", "y1 + 1", "columns"),
    ];
    Format::new([line(header), lines("Q", query)])
}

fn read(format: &Format, text: &str) -> Result<Input> {
    let mut reader = Reader::of_text(text);
    reader.next_case()?;
    format.read(&mut reader)
}

fn text(format: &Format, case: &Input) -> String {
    std::fmt::from_fn(|formatter| format.print(case, formatter)).to_string()
}

fn seeded(seed: u64) -> Random {
    Random::new("test", seed, Size::default())
}

#[test]
fn generated_and_smaller_cases_keep_the_limits_and_read_back() {
    for format in [gears(), magnets(), die(), belt(), borders()] {
        let drawn =
            |reach, seed| format.draw_allowed(reach, &mut seeded(seed), &|_| Vec::new()).unwrap();
        let uniform = (0..3).map(|seed| format.generate(&[], &mut seeded(seed)));
        let uniform = uniform.chain((0..3).map(|seed| format.generate_largest(&mut seeded(seed))));
        let others = iproduct!([Reach::Within(3), Reach::Ends], 0..3);
        for case in uniform.chain(others.map(|(reach, seed)| drawn(reach, seed))) {
            assert!(format.allows(&case), "{}", text(&format, &case));
            assert_eq!(read(&format, &text(&format, &case)).unwrap(), case);
        }
        for seed in 0..5 {
            let smaller = format.smaller(&drawn(Reach::Within(3), seed));
            for case in smaller.into_iter().filter(|case| format.allows(case)) {
                assert_eq!(read(&format, &text(&format, &case)).unwrap(), case);
            }
        }
    }
}

/// The text of the case at which shrinking the largest case stops.
fn shrunk(format: &Format, fails: impl Fn(&Input) -> bool) -> String {
    let step = |case: &Input| {
        let weight = format.weight(case);
        let is_better =
            |next: &Input| format.allows(next) && format.weight(next) < weight && fails(next);
        format.smaller(case).into_iter().find(is_better)
    };
    let start = format.generate_largest(&mut seeded(0));
    text(format, &std::iter::successors(Some(start), step).last().unwrap())
}

#[test]
fn shrinking_reaches_the_smallest_case_that_fails() {
    let goes_down = |case: &Input| case.list().items().contains(&[4]) && case.grid().rows > 2;
    assert_eq!(shrunk(&die(), goes_down), "3 1 0 0 1\n1\n2\n3\n4\n");
    assert_eq!(shrunk(&belt(), |case| case.numbers[1] > 5), "3 6\n1 2 3 4 5 6\n");
    assert_eq!(shrunk(&borders(), |_| true), "2 2 1\n1 1 2 2\n");
    let block = format!("1\n{}1 1\n", "0 0 0 0 0 0 0 0\n".repeat(4));
    let has_two = |case: &Input| case.numbers[0] > 1;
    assert_eq!(shrunk(&magnets(), has_two), format!("2\n{block}{block}"));
}

#[test]
fn the_reader_names_what_has_no_meaning() {
    let teeth = "00000001\n".repeat(4);
    let refusals = [
        (gears(), format!("{teeth}2\n1 1\n4 0\n"), 7, "d is 0"),
        (die(), "2 3 2 0 1\n".to_owned(), 1, "x = 2 is out of range"),
        (borders(), "5 5 2\n1 1 2 2\n3 1 3 2\n".to_owned(), 3, "x2 = 3 is out of range"),
    ];
    for (format, text, line, cause) in refusals {
        let Err(Error::Input(error)) = read(&format, &text) else { panic!("{text} was read") };
        assert_eq!((error.line, error.cause.english.as_str()), (line, cause));
    }
}

#[test]
fn a_list_that_the_reader_would_refuse_is_not_allowed() {
    let odd = |highest| {
        number("v", 1, highest).requiring("v % 2 == 1", Phrase::default(), Phrase::default())
    };
    let lists = [row(2, odd(6)), row(2, odd(1000)), lines(1, [number("u", 1, 6), odd(6)])];
    for format in lists.map(|list| Format::new([list])) {
        let mut case = format.parse("1 3\n");
        assert!(format.limits(&case).is_empty());
        case.lists[0] = case.list().with_numbers([1, 4]);
        assert!(read(&format, &text(&format, &case)).is_err() && !format.allows(&case));
    }
}

#[test]
fn formulas_follow_the_usual_precedence_and_print_as_they_read() {
    let mut scope = Scope::default();
    scope.set("N", 3);
    let formulas = [
        ("10 - N - 2", 5),
        ("10 - (N - 2)", 9),
        ("1 + 2 * 2 ^ N", 17),
        ("(2 ^ 2) ^ N", 64),
        ("2 ^ (N ^ 2)", 512),
        ("min(N, 7, 2) + max(N, -1)", 5),
        ("N <= 3 || N < 0 && N != 3", 1),
        ("N / 0", 0),
        ("N ^ 100", i64::MAX),
    ];
    for (text, value) in formulas {
        let formula = Formula::from(text);
        assert_eq!((formula.value(&scope), formula.to_string().as_str()), (value, text));
    }
    assert_eq!(Formula::from("-N^2").value(&scope), -9);
    assert_eq!(Formula::from("2^N^2").value(&scope), 512);
    for text in ["", "N +", "(N", "N N", "2N", "min", "min(N,)", "N = 3", "N ≤ 3"] {
        assert!(Formula::parse(text).is_err(), "{text}");
    }
}

#[test]
fn a_declaration_that_makes_no_sense_is_refused() {
    let n = || number("N", 1, 9);
    let declarations = [
        (vec![grid("N", 2, 0..=1)], "no earlier number has that name"),
        (vec![line([number("K", 1, "N"), n()])], "no earlier number has that name"),
        (vec![lines(2, [n()]), grid("N", 2, 0..=1)], "no earlier number has that name"),
        (vec![line([n(), n()])], "each name once"),
        (vec![line([n().limited_by("N + 1", Phrase::default())])], "a condition belongs here"),
        (vec![line([n()]), grid("N > 1", 2, 0..=1)], "a number belongs here"),
        (vec![digit_strings(2, 2, 0..=10)], "from 0 to 10"),
        (vec![line([])], "named numbers"),
        (vec![], "no lines"),
    ];
    for (parts, ending) in declarations {
        let error = Format::checked(None, parts).err().expect(ending).1.english;
        assert!(error.ends_with(ending), "{error}");
    }
}

#[test]
fn the_validator_spells_out_digits_conditions_and_minimums() {
    let expected = "SET(rows = 4, columns = 8)\n\
                    REPI(row, rows) REPI(column, columns)\n\
                    REGEX(\"[0-1]\", cell)\n\
                    END NEWLINE END\n\
                    INT(1, 100, k) NEWLINE\n\
                    SET(rows = 1, columns = k)\n\
                    REPI(row, rows) REPI(column, columns)\n\
                    INT(1, 4, g) SPACE INT(-1, 1, d) NEWLINE\n\
                    ASSERT(d != 0)\n\
                    END END";
    assert_eq!(gears().validator(), expected);
    let alike = Format::new([line([number("K", 1, 9), number("k", 1, "min(K - 1, 5)")])]);
    let expected = "INT(1, 9, k) SPACE SET(min = (k - 1)) IF(5 < min) SET(min = 5) END \
                    INT(1, min, k2) NEWLINE";
    assert_eq!(alike.validator(), expected);
}

#[test]
fn a_size_that_the_format_cannot_have_is_refused() {
    let columns = |count| Size { columns: Some(count), ..Size::default() };
    assert!(belt().check_size(columns(7)).is_err());
    assert!(gears().check_size(columns(7)).is_err());
    assert!(belt().check_size(columns(6)).is_ok());
    let case = belt().generate_largest(&mut Random::new("test", 0, columns(6)));
    assert_eq!((case.numbers.as_slice(), case.grid().columns), (&[3, 6][..], 6));
}
