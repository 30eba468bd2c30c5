//! The failing input, and both outputs on it.

use dolligi_engine::locale::phrase;
use dolligi_judge::Verdict;
use dolligi_judge::facts::Failure;

use super::beside::{self, MOST_ROWS};
use super::comparison::Comparison;
use super::layout::Layout;
use super::layout::Need::{Must, Nice, Should, Spare};
use super::standard_error;
use super::text::{first_lines, fits_on_screen, on_one_line, titled};
use super::words::{self, Told};
use crate::view::{STRONG, WIDTH, block_width, plain, side_by_side};

/// Of an output, where room is short.
const FEWEST_ROWS: usize = 3;

pub fn add(layout: &mut Layout, verdict: Verdict, failure @ Failure { example, .. }: &Failure) {
    let comparison = is_telling(verdict, failure).then(|| Comparison::of(example));
    let outputs = |rows| comparison.as_ref().map_or(String::new(), |it| beside::outputs(it, rows));
    let (few, many, short) = (outputs(FEWEST_ROWS), outputs(MOST_ROWS), short_input(failure));
    let (middle, input) = if fits_on_screen(&example.input) {
        let input = titled(phrase!("Input", "입력"), &plain(&example.input));
        let rows = example.input.lines().count().clamp(4, MOST_ROWS);
        let columns = side_by_side(&[input.clone(), outputs(rows)], 0);
        let fits = block_width(&columns) <= WIDTH;
        ((Should, if fits { columns } else { format!("{input}\n\n{few}") }), input)
    } else {
        ((Nice, format!("{short}\n\n{few}")), start_of_input(failure, 3))
    };
    // In the longest form the input stands by itself, ready to paste.
    let longest = (Spare, format!("{input}\n\n{many}"));
    layout.paragraph([(Must, format!("{short}\n{few}")), middle, longest]);
    let errors = |rows| standard_error::end_of(failure, rows);
    layout.paragraph([(Should, errors(2)), (Nice, errors(8))]);
}

/// Whether the outputs say more than the heading has. Those of a run that was cut short say nothing.
fn is_telling(verdict: Verdict, Failure { example, cause, .. }: &Failure) -> bool {
    match verdict {
        Verdict::WrongAnswer => {
            words::both_values(&example.expected, &example.actual) != Some(cause.told())
        }
        Verdict::RuntimeError => !example.actual.trim().is_empty(),
        _ => verdict == Verdict::OutputLimit,
    }
}

fn short_input(failure: &Failure) -> String {
    let line = on_one_line(&failure.example.input, 2 * WIDTH);
    match line.ends_with("...") {
        true => start_of_input(failure, 1),
        false => format!("{STRONG}{}{STRONG:#}  {line}", phrase!("Input", "입력")),
    }
}

fn start_of_input(failure: &Failure, rows: usize) -> String {
    let text = failure.example.input.as_str();
    let count = text.lines().count();
    let whole = match failure.saved.as_ref().map(|path| plain(&path.to_string_lossy())) {
        Some(path) if count == 1 => phrase!("... all of it is in {path}", "... 전체 입력: {path}"),
        Some(path) => phrase!("... all {count} lines are in {path}", "... 전체 {count}줄: {path}"),
        None => {
            let origin = plain(failure.origin.told().as_str());
            phrase!("... {count} lines, made from {origin}", "... 전체 {count}줄, 원본: {origin}")
        }
    };
    titled(phrase!("Input", "입력"), &format!("{}\n{whole}", first_lines(text, rows, WIDTH)))
}
