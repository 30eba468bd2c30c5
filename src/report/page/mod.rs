//! Reports as a page: a card for each, with a replay under each of its failing inputs.

mod card;
mod exhibit;
mod outputs;
mod remark;
mod traced;

use askama::Template;
pub use card::Card;
use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::AnyProblem;
use dolligi_engine::text::Reader;
use exhibit::Exhibit;
pub use remark::plain_phrase;

use crate::view::Page;
use dolligi_judge::Verdict;

/// Failing inputs are mostly tiny, so a class's worth of them need not share one allowance.
const MOST_SHARES: usize = 10;

pub struct ReportPage(Page);

/// Everything that came from the user is made `plain`, and the template escapes it.
#[derive(Template)]
#[template(path = "report/page/card.html")]
struct Head<'a> {
    card: &'a Card,
    /// Each exhibit, the key of its whole input, and the number of its replay if it has one.
    exhibits: Vec<(&'a Exhibit, usize, Option<usize>)>,
}

impl ReportPage {
    pub fn new(solutions: usize) -> Self {
        let title = phrase!("The judge's report", "채점 결과");
        let mut page = Page::new(title, "solution", solutions.min(MOST_SHARES));
        page.add_style(include_str!("report.css"));
        Self(page)
    }

    pub fn add_overview(&mut self, name: Phrase, html: String) {
        self.0.add_sheet(String::new(), name);
        self.0.set_head(html);
    }

    pub fn add(&mut self, problem: &'static dyn AnyProblem, card: &Card) -> Result<()> {
        let name = Phrase::verbatim(format!("{}  {}", card.verdict.code(), card.solution));
        self.0.add_sheet(card.solution.clone(), name);
        let mut exhibits = Vec::new();
        for exhibit in &card.exhibits {
            let replay = problem.abilities().model.then(|| self.add_replay(problem, exhibit));
            exhibits.push((exhibit, self.0.add_text(&exhibit.input), replay.transpose()?));
        }
        self.0.set_head(Head { card, exhibits }.to_string());
        Ok(())
    }

    fn add_replay(&mut self, problem: &'static dyn AnyProblem, exhibit: &Exhibit) -> Result<usize> {
        if let Some((trace, listing)) = &exhibit.trace {
            return self.0.add_comparison(&mut traced::runs(trace)?, Some(listing.clone()));
        }
        let case = problem.read_all(&mut Reader::of_text(&exhibit.input))?.remove(0);
        let mut runs = vec![case.steps(&[])?];
        if !exhibit.faults.is_empty() {
            runs.push(case.steps(&exhibit.faults)?);
        }
        self.0.add_comparison(&mut runs, None)
    }

    pub fn into_page(self) -> Page {
        self.0
    }
}
