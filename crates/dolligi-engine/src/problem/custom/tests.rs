use std::time::Duration;

use itertools::Itertools;

use super::*;
use crate::error::Error;
use crate::problem::Objection;

/// The answer is the number of words, and an input with a 7 in it is not valid.
struct Counter;

impl Programs for Counter {
    fn files(&self) -> Vec<std::path::PathBuf> {
        Vec::new()
    }

    fn prepare(&self) {}

    fn keep(&self) {}

    fn work(&self) -> Duration {
        Duration::ZERO
    }

    fn objection(&self, _: &str, _: &str, _: &str) -> Outcome<Option<Objection>> {
        Ok(Some(Objection::Text))
    }

    fn is_seconded(&self, _: &str, _: &str, _: &str) -> Outcome<bool> {
        Ok(false)
    }

    fn answer(&self, input: &str) -> Outcome<String> {
        Ok(input.split_whitespace().count().to_string())
    }

    fn confirm(&self, _: &str, _: &str, _: usize) -> Outcome<()> {
        Ok(())
    }

    fn generate(&self, _: usize, seed: u64, size: u64, _: usize) -> Outcome<String> {
        Ok(format!("{}\n", 1 + seed % size))
    }

    fn draw(&self, _: std::ops::Range<u64>) -> Outcome<Vec<String>> {
        Ok(Vec::new())
    }

    fn accepts(&self, input: &str) -> Outcome<bool> {
        Ok(!input.contains('7'))
    }
}

#[test]
fn counts_can_be_added_up() {
    let parts =
        "[[input]]\ngrid = [6, 6]\ncharacters = '.+)'\nwhere = '2 <= count(+) + count()) <= 3'";
    let problem = open(&format!("{HEAD}{parts}")).unwrap();
    let counts =
        problem.tests(0).into_iter().map(|test| test.case.input().matches(['+', ')']).count());
    assert_eq!(counts.sorted().dedup().collect_vec(), [2, 3]);
}

#[test]
fn the_place_of_a_cell_may_be_a_call() {
    for place in ["min(r, c), 1", "min(r, c, 3), max(1, min(c - 2, 1))"] {
        let grid = format!("grid = [3, 1]|characters = '01'|where = 'cell({place}) == 0'");
        let problem = open(&file(&format!("line = '1 <= r, c <= 3'; {grid}"))).unwrap();
        assert!(read(problem, "3 2\n1\n0\n1").unwrap().is_within_limits());
        assert!(!read(problem, "3 2\n0\n1\n0").unwrap().is_within_limits());
    }
}

const HEAD: &str = "version = 1\ntitle = 'T'\nreference = 'r.py'\n";

fn open(text: &str) -> Result<&'static Custom> {
    let problem = Custom::new(
        Description::read("p.toml", "p.toml".as_ref(), &mut Reader::of_text(text))?,
        Box::new(Counter),
    )?;
    problem.settle(Vec::new()).map(|()| problem)
}

/// `parts` has `;` between its sections, and `|` between their lines.
fn file(parts: &str) -> String {
    let sections = parts.split(';').map(|part| format!("[[input]]\n{}\n", part.replace('|', "\n")));
    format!("{HEAD}{}", sections.format(""))
}

fn read(problem: &'static Custom, text: &str) -> Result<Case> {
    problem.read(&mut Reader::of_text(text))
}

/// Its line, cause and advice.
fn told(error: Option<Error>) -> String {
    match error {
        Some(Error::Input(error)) => format!("{}: {}; {}", error.line, error.cause, error.advice),
        other => format!("{other:?}"),
    }
}

const FORMATS: [&str; 14] = [
    "line = '1 <= N, M <= 300'|where = 'N * M <= 2000'; grid = ['N', 'M']|each = '-5 <= A <= 5'",
    "line = '2 <= N <= 20'; grid = ['N', 'N']|each = 'A in 0 1 2 9'|where = 'count(9) == 1'",
    "line = '2 <= N <= 9'; grid = ['N', 'N']|each = '1 <= A <= N * N'|where = 'distinct'",
    "grid = [3, 6]|characters = '.RG'|where = ['2 <= count(R) <= 3', 'count(.) >= 9']",
    "line = '0 <= N <= 50'; list = 'N'|each = '1 <= A <= 60'|where = 'increasing'",
    "line = '1 <= K <= 9'; lines = 'K'|each = ['1 <= x, y <= 3', 'C in L D']|where = 'distinct(x, y)'",
    "line = ['3 <= N <= 9', '1 < r, c < N']; grid = ['N', 'N']|characters = '01'|where = ['border == 1', 'cell(r, c) == 0']",
    "line = ['1 <= K <= 5', 'd in -1 1']; lines = 'K'|each = '1 <= a, b <= 10^18'|where = 'a != b'",
    "line = '2 <= N <= 900'; lines = 'N - 1'|each = '1 <= u, v <= N'|where = 'tree(u, v)'",
    "line = ['2 <= N <= 40', 'N - 1 <= M <= N * (N - 1) / 2']; lines = 'M'|each = ['0 <= u, v < N', '1 <= w <= 9']|where = ['acyclic(u, v)', 'simple(u, v)', 'connected(u, v)']",
    "line = ['1 <= N <= 9', '-1.5 <= x <= 2.25']; list = 'N'|each = '0.001 <= p <= 1'; grid = ['N', 2]|each = '0.0 <= c <= 9.9'",
    "line = '1 <= N <= 200'; lines = 'N'|each = ['name is 1 to 30 of a-z', '0 <= age <= 99']|where = 'distinct(name)'",
    "line = 'S is 2 to 100,000 of ()'; list = 3|each = 'w is 4 of A-C'",
    "line = '1 <= N <= 9'; list = 'N'|each = '1 <= A <= 10^18'",
];

#[test]
fn every_style_keeps_the_limits_and_reads_back_as_it_was_written() {
    let repeated = FORMATS.map(|parts| file(parts).replacen("[[", "cases = '1 <= T <= 3'\n[[", 1));
    for text in FORMATS.map(file).into_iter().chain(repeated) {
        let problem = open(&text).unwrap();
        for (style, seed) in (0..problem.styles().len()).cartesian_product(0..6) {
            let case = problem.generate(style, seed, Size::default()).unwrap().case;
            let again = read(problem, &case.input()).unwrap();
            assert!(again.is_within_limits() && again.input() == case.input(), "{text}{case}");
        }
    }
}

#[test]
fn the_largest_test_shrinks_to_a_least_input_that_keeps_every_condition() {
    let least = [
        "1 1 / 1",
        "2 / 0 0 / 0 9",
        "2 / 1 2 / 3 4",
        "...... / ...... / ....RR",
        "0",
        "1 / 1 1 L",
        "3 2 2 / 111 / 101 / 111",
        "1 1 / 1 2",
    ];
    let sorted = |text: &str| text.chars().sorted().collect::<String>();
    for (parts, least) in FORMATS.into_iter().zip(least) {
        let start = open(&file(parts)).unwrap().generate(4, 0, Size::default()).unwrap().case;
        let steps = std::iter::successors(Some(start), |case| case.smaller().next());
        let last = steps.inspect(|case| assert!(case.is_within_limits(), "{case}")).last().unwrap();
        let found = last.input().trim_end().replace('\n', " / ");
        assert_eq!(sorted(&found), sorted(least), "{found}");
    }
}

#[test]
fn each_broken_condition_is_told_with_its_place() {
    let table = [
        (0, "301 1", "1 ≤ N ≤ 300: N = 301"),
        (1, "2\n9 0\n0 9", "count(9) == 1: a count of 2"),
        (2, "2\n1 2\n2 3", "distinct: row 2, column 1"),
        (2, "2\n1 2\n3 5", "1 ≤ value ≤ 4: 5 in row 2, column 2"),
        (4, "3\n1 2 2", "increasing: item 3"),
        (5, "2\n1 1 L\n1 1 D", "distinct(x, y): item 2"),
        (5, "1\n4 1 D", "1 ≤ x ≤ 3: `4 1 D` in item 1"),
        (6, "3 2 2\n111\n100\n111", "border == 1: row 2, column 3"),
        (6, "3 2 2\n111\n111\n111", "cell(r, c) == 0: row 2, column 2"),
        (7, "1 0\n1 2", "d in -1 1: d = 0"),
    ];
    for (format, input, breach) in table {
        let input = if format == 0 { input.to_owned() + &"\n0".repeat(301) } else { input.into() };
        let limits = read(open(&file(FORMATS[format])).unwrap(), &input).unwrap().limits();
        let broken =
            limits.iter().filter_map(|it| Some(format!("{}: {}", it.rule, it.breach.as_ref()?)));
        assert_eq!(broken.collect_vec(), [breach]);
    }
}

#[test]
fn an_input_that_does_not_fit_the_format_is_refused_at_its_line() {
    let table = [
        (3, "......\n..X...\n......", "2: `X` does not belong here; write one of . R G"),
        (3, "......\n.....\n......", "2: this line has a length of 5, where 6 belongs"),
        (3, "......\n... ...\n......", "2: this row has spaces in it"),
        (3, "......\n......\n", "the input ends early"),
        (5, "1\n1 L D", "2: `L` does not belong here; write a whole number"),
        (5, "1\n1 1 L\n2 2 D", "3: the format ends before this line"),
    ];
    for (format, input, error) in table {
        let found = told(read(open(&file(FORMATS[format])).unwrap(), input).err());
        assert!(found.contains(error), "{found}");
    }
}

#[test]
fn an_error_in_the_file_names_its_line_its_cause_and_a_fix() {
    let texts = [
        ("title = 'T'", "1: `version` is missing; add a line such as version = 1"),
        (
            "version = 2\nnovelty = 1",
            "1: this file is of version 2, and this dolligi reads up to version 1; install",
        ),
        ("version = 1\ntitle = T", "2: this is not TOML"),
        ("version = 1\ntitle\u{a0}= 'T'", "2: this is a no-break or invisible space (U+00A0)"),
        ("version = 1\ntitle =\u{200b} 'T'", "2: this is a no-break or invisible space (U+200B)"),
        ("Here it is:\n```toml\nversion = 1\n```", "2: this is a Markdown fence"),
        (
            "version = 1\ntitel = 'T'",
            "2: the key `titel` does not belong here; did you mean `title`?",
        ),
        (
            "version = 1\ntitle = 'T'\nseconds = '2'",
            "3: `seconds` cannot take this value; give it a number from 0.1",
        ),
        ("version = 1\ntitle = 'T'\ncases = '1 <= T <= 2'", "3: `cases` has nothing to repeat"),
    ];
    let parts = [
        (
            "line = '1 <= N <= 2'|seconds = 1",
            "6: the key `seconds` does not belong here; move it above",
        ),
        (
            "line = '1 <= N <= 2'|grid = ['N', 'N']",
            "6: this section already has `line`; start each part",
        ),
        ("line = 'N <= 2'", "5: this is no range with two ends"),
        ("line = '1 <= N <= 2M'", "5: the formula `2M` cannot be read"),
        (
            "line = '1 <= N <= 2'; list = 'n'|each = '1 <= A <= 2'",
            "6: `n` uses `n`, but no earlier number",
        ),
        (
            "line = 'C in L D'; list = 'C'|each = '1 <= A <= 2'",
            "6: `C` uses `C`, but no earlier number",
        ),
        ("grid = [2, 2]", "4: `each` is missing"),
        (
            "grid = [2, 2]|each = '1 <= A <= 10^10'",
            "6: `each` cannot take this value; give it a range inside",
        ),
        ("grid = [2, 2]|characters = '.#'|where = 'count(S) == 1'", "7: no cell can hold S"),
        ("grid = [2, 2]|characters = '.#'|where = 'connected'", "7: this condition cannot be read"),
        (
            "line = '5 <= N <= 2'",
            "4: no input was found that keeps every limit; most tries broke `5 ≤ N ≤ 2`",
        ),
        ("list = 9|each = '1 <= A <= 8'|where = 'distinct'", "most tries broke `distinct`"),
        (
            "grid = [1, 2]|characters = '.#'|where = 'count(#) == 3'",
            "most tries broke `count(#) == 3`",
        ),
        (
            "line = '1 <= N <= 10^9'; grid = ['N', 'N']|characters = '.'",
            "4: an input would hold more than 4 million",
        ),
    ];
    let texts = texts.map(|(text, error)| (text.to_owned(), error));
    for (text, error) in texts.into_iter().chain(parts.map(|(parts, error)| (file(parts), error))) {
        let found = told(open(&text).err());
        assert!(found.contains(error), "{text}\n{found}");
    }
}

#[test]
fn a_grid_has_no_empty_side_though_its_size_may_be_zero() {
    let problem =
        open(&file("line = '0 <= N <= 2'; grid = ['N', 2]|each = '0 <= A <= 1'")).unwrap();
    for test in problem.tests(0) {
        assert!(read(problem, &test.case.input()).is_ok(), "{}", test.case);
    }
}

#[test]
fn a_validator_screens_tests_and_a_generator_without_one_forbids_cuts() {
    let with = |keys: &str| {
        open(&file("line = '1 <= N <= 100'").replacen("[[", &format!("{keys}\n[["), 1))
    };
    let tests = with("validator = 'v.py'").unwrap().tests(0);
    assert!(tests.len() > 8 && tests.iter().all(|test| !test.case.input().contains('7')));

    let generated = with("generator = 'g.py'").unwrap();
    assert!(read(generated, "100").unwrap().smaller().next().is_none());
    let refused = with("generator = 'g.py'\nvalidator = 'v.py'").unwrap();
    assert!(read(refused, "100").unwrap().smaller().next().is_some());
    let error = refused.make_tests(0).err().unwrap().english;
    assert!(
        error.contains("the generator g.py printed a bad input") && error.contains("v.py"),
        "{error}"
    );
}

#[test]
fn a_file_gives_the_same_problem_however_its_lines_end() {
    for line_end in ["\r\n", "\r"] {
        let text = format!("\u{feff}{HEAD}seconds = 0.5\n").replace('\n', line_end);
        let about = Description::read("p.toml", "p.toml".as_ref(), &mut Reader::of_text(&text))
            .unwrap()
            .about;
        assert_eq!((about.title.as_str(), about.time_limit), ("T", Duration::from_millis(500)));
    }
}

#[test]
fn a_saved_test_stays_as_it_was_written() {
    let problem = open(&file("line = ['0 <= A <= 10^30', 'B\u{a0}in\u{a0}1 2']")).unwrap();
    for text in ["0012  1\n", "100000000000000000000000000000 2\n"] {
        let case = read(problem, text).unwrap();
        assert!(case.input() == text && case.is_within_limits(), "{case}");
    }
    let small = open(&file("line = '0 <= A <= 9'")).unwrap();
    assert!(read(small, "100000000000000000000000000000").is_err());
}

#[test]
fn a_list_of_no_items_keeps_its_line() {
    let parts = "line = '0 <= N <= 0'; list = 'N'|each = '1 <= A <= 9'; line = '1 <= K <= 1'";
    assert_eq!(open(&file(parts)).unwrap().example().input(), "0\n\n1\n");
}
