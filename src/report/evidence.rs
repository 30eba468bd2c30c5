//! The failing input, and both outputs on it.

use dolligi_engine::locale::phrase;
use dolligi_judge::Verdict;
use dolligi_judge::facts::{Example, Failure};

use super::layout::Layout;
use super::layout::Need::{Must, Nice, Should, Spare, Verbose};
use super::text::{WIDTH, first_lines, fits_on_screen, on_one_line, titled};
use super::words::{self, Told};
use super::{beside, returned, standard_error};
use crate::view::{STRONG, plain, side_by_side};

/// Of an output, where room is short.
const FEWEST_ROWS: usize = 3;

pub fn add(layout: &mut Layout, verdict: Verdict, failure @ Failure { example, .. }: &Failure) {
    let outputs =
        |rows| if is_telling(verdict, failure) { compared(example, rows) } else { String::new() };
    let stacked = |input: &str, rows| format!("{input}\n\n{}", outputs(rows));
    let mut forms = vec![(Must, format!("{}\n{}", short_input(failure), outputs(FEWEST_ROWS)))];
    if fits_on_screen(&example.input) {
        let input = titled(phrase!("Input", "입력"), &plain(&example.input));
        let columns = side_by_side(
            &[input.clone(), outputs(example.input.lines().count().clamp(4, beside::MOST_ROWS))],
            0,
        );
        let fits = beside::block_width(&columns) <= WIDTH;
        forms.push((Should, if fits { columns } else { stacked(&input, FEWEST_ROWS) }));
        // By itself, the input is ready to paste.
        forms.extend([Spare, Verbose].map(|need| (need, stacked(&input, beside::MOST_ROWS))));
    } else {
        forms.push((Nice, stacked(&short_input(failure), FEWEST_ROWS)));
        forms.push((Spare, stacked(&start_of_input(failure, 3), beside::MOST_ROWS)));
    }
    layout.paragraph(forms);
    let errors = [(Should, 2), (Nice, 8)];
    layout.paragraph(
        errors
            .into_iter()
            .filter_map(|(need, rows)| Some((need, standard_error::end_of(failure, rows)?))),
    );
}

pub fn compared(example: &Example, rows: usize) -> String {
    let [expected, actual] = returned::comparable(example);
    beside::outputs(&expected, &actual, example.is_exact, rows)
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
    titled(phrase!("Input", "입력"), &format!("{}\n{whole}", first_lines(text, rows)))
}
