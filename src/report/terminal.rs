//! A report on one screen. Its top is printed at once, and its end when the search for the line is over.

use dolligi_engine::locale::phrase;
use dolligi_judge::facts::Report;
use dolligi_judge::locate::Located;

use super::layout::Need::{Must, Nice, Should, Spare, Verbose};
use super::layout::{Layout, rows};
use super::next_steps::{NextStep, first_step, next_steps};
use super::text::on_one_line;
use super::{compile_error, diagnosis, evidence, heading, places};
use crate::view::{DIM, GOOD, WIDTH};

/// A terminal has 24, and the shell's prompt takes one.
const ROWS: usize = 23;

/// What the top leaves for a place, and for the next step.
const ROWS_OF_PLACE: usize = 5;
const ROWS_OF_STEP: usize = 3;

pub struct Terminal<'a> {
    report: &'a Report,
    /// How many rows are left. With `--verbose` there is no limit.
    room: Option<usize>,
}

impl<'a> Terminal<'a> {
    pub fn new(report: &'a Report, is_verbose: bool) -> Self {
        Self { report, room: (!is_verbose).then_some(ROWS) }
    }

    pub fn top(&mut self, will_locate: bool) -> String {
        let (report, mut layout) = (self.report, Layout::default());
        heading::add(&mut layout, report);
        add_fixed(&mut layout, &report.fixed_inputs);
        if let Some(message) = &report.compiler_message {
            let forms = [(Must, 4), (Should, 8), (Nice, 12), (Spare, 16), (Verbose, 200)];
            let start = |lines| compile_error::start_of(message, lines);
            layout.paragraph(forms.map(|(need, lines)| (need, start(lines))));
        }
        if let Some(failure) = &report.failure {
            evidence::add(&mut layout, report.verdict, failure);
        }
        diagnosis::add(&mut layout, report);
        if will_locate && self.room.is_some() {
            layout.without(Spare);
        }
        let kept = ROWS_OF_PLACE * usize::from(will_locate)
            + ROWS_OF_STEP * usize::from(!report.is_accepted());
        self.fitted(&layout, kept)
    }

    /// The lines to look at, and then the `steps`, of which the first is the best.
    pub fn end(
        &mut self,
        located: &Located,
        is_fix_asked_for: bool,
        steps: &[NextStep],
    ) -> [String; 2] {
        let steps = if self.room.is_some() { first_step(steps) } else { next_steps(steps) };
        let mut layout = Layout::default();
        places::add(&mut layout, self.report, located, is_fix_asked_for);
        diagnosis::add_other_warnings(&mut layout, self.report);
        [self.fitted(&layout, rows(&steps)), steps]
    }

    fn fitted(&mut self, layout: &Layout, kept: usize) -> String {
        let text = layout.fitted(self.room.map(|room| room.saturating_sub(kept)));
        self.room = self.room.map(|room| room.saturating_sub(rows(&text)));
        text
    }
}

fn add_fixed(layout: &mut Layout, inputs: &[String]) {
    let label = phrase!("Fixed", "해결");
    let news =
        phrase!("an input that failed before now passes.", "전에 틀렸던 입력을 이제 통과합니다.");
    let told = format!("{GOOD}{label}{GOOD:#}: {news}");
    for (index, input) in inputs.iter().enumerate() {
        let whole = (Spare, format!("{told}\n  {DIM}{}{DIM:#}", on_one_line(input, WIDTH - 2)));
        layout.paragraph((index == 0).then(|| (Should, told.clone())).into_iter().chain([whole]));
    }
}
