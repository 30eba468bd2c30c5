//! Reports as a page: a card for each, with a replay under each of its failing inputs.

mod card;
mod exhibit;
mod outputs;
mod remark;
mod traced;

pub use card::Card;
use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::text::Reader;
use exhibit::Exhibit;
use itertools::Itertools;

use crate::catalogue::Problem;
use crate::view::{Page, Pool, Replay, Selection, Sheet};

/// Failing inputs are mostly tiny, so a class's worth of them need not share one allowance.
const MOST_SHARES: usize = 10;

/// A sheet for each card, after one for the HTML of any `overview`.
pub fn page(overview: Option<String>, cards: &[(Problem, &Card)]) -> Result<String> {
    let (title, style) = (phrase!("The judge's report", "채점 결과"), include_str!("report.css"));
    let mut page = Page { title, noun: "solution", style, ..Page::default() };
    let shares = cards.len().min(MOST_SHARES);
    let name = phrase!("Overview", "전체 결과");
    page.sheets.extend(overview.map(|head| Sheet { name, head, ..Sheet::default() }));
    for &(problem, card) in cards {
        let played = card.exhibits.iter().filter(|_| problem.abilities().model);
        let replays = played.map(|it| replay(problem, it, shares, &mut page.pool)).try_collect()?;
        let inputs = card.exhibits.iter().map(|exhibit| page.pool.add(&exhibit.input)).collect();
        let name = Phrase::verbatim(format!("{}  {}", card.verdict.code(), card.solution));
        let (key, head) = (card.solution.clone(), card.html.clone());
        page.sheets.push(Sheet { key, name, head, inputs, replays });
    }
    Ok(page.to_string())
}

fn replay(problem: Problem, exhibit: &Exhibit, shares: usize, pool: &mut Pool) -> Result<Replay> {
    if let Some((trace, source)) = &exhibit.trace {
        return traced::replay(trace, source, shares, pool);
    }
    let case = problem.read_all(&mut Reader::of_text(&exhibit.input))?.remove(0);
    let mut runs = vec![case.steps(&[])?];
    if !exhibit.faults.is_empty() {
        runs.push(case.steps(&exhibit.faults)?);
    }
    Replay::new(&mut runs, Selection::default(), shares, pool, &|_| {})
}
