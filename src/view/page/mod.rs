//! Replays as one HTML file that needs nothing else. The engine records every frame, and the
//! page's script only moves and draws what was recorded.

mod card;
mod frame;
mod pool;
mod replay;
mod words;

use std::collections::BTreeMap;

use askama::Template;
use itertools::Itertools;
use serde::Serialize;

use super::selection::Selection;
use crate::error::Result;
use crate::judge::{Report, Verdict};
use crate::locale::{Locale, Phrase, phrase};
use crate::problems::About;
use crate::problems::scene::Steps;
use card::Card;
use pool::Pool;
use replay::{Allowance, Replay};

/// Each module comes after those that it needs as it loads.
const MODULES: [&str; 12] = [
    include_str!("script/data.js"),
    include_str!("script/reel.js"),
    include_str!("script/palette.js"),
    include_str!("script/pen.js"),
    include_str!("script/table.js"),
    include_str!("script/dial.js"),
    include_str!("script/paint.js"),
    include_str!("script/board.js"),
    include_str!("script/legend.js"),
    include_str!("script/run.js"),
    include_str!("script/player.js"),
    include_str!("script/main.js"),
];

/// It displays as HTML, and shows one of its sheets at a time.
#[derive(Template)]
#[template(path = "page.html")]
pub struct Page {
    title: Phrase,
    sheets: Vec<Sheet>,
    data: Data,
}

struct Sheet {
    name: Phrase,
    card: Option<Card>,
}

#[derive(Serialize)]
struct Data {
    /// One for each sheet.
    replays: Vec<Option<Replay>>,
    pool: Pool,
    words: BTreeMap<&'static str, Phrase>,
}

impl Page {
    fn new(title: Phrase) -> Self {
        let data = Data { replays: Vec::new(), pool: Pool::default(), words: words::all() };
        Self { title, sheets: Vec::new(), data }
    }

    /// A sheet for the run of each case.
    pub fn of_cases(
        About { id, title, .. }: About,
        runs: &mut [Box<dyn Steps + '_>],
        selection: Selection,
    ) -> Result<Self> {
        let mut page = Self::new(phrase!("{id} {title}", "{id} {title}"));
        let allowance = Allowance::shared_by(runs.len());
        for (number, run) in (1..).zip(runs.chunks_mut(1)) {
            page.sheets
                .push(Sheet { name: phrase!("Case {number}", "케이스 {number}"), card: None });
            page.data.replays.push(Some(Replay::new(
                run,
                selection,
                allowance,
                &mut page.data.pool,
            )?));
        }
        Ok(page)
    }

    /// A sheet for each report, with a replay if there was a failure.
    pub fn of_reports(reports: &[Report]) -> Result<Self> {
        let mut page = Self::new(phrase!("The judge's report", "채점 결과"));
        // Failing inputs are mostly tiny, so a class's worth of them need not share one allowance.
        let allowance = Allowance::shared_by(reports.len().min(10));
        for report in reports {
            let replay = card::replayed(report)?.map(|(case, faults)| {
                let mut runs = vec![case.steps(&[])?];
                if !faults.is_empty() {
                    runs.push(case.steps(&faults)?);
                }
                Replay::new(&mut runs, Selection::default(), allowance, &mut page.data.pool)
            });
            page.data.replays.push(replay.transpose()?);
            let card = Card::new(report);
            let name = Phrase::verbatim(format!("{}  {}", card.verdict.code(), card.solution));
            page.sheets.push(Sheet { name, card: Some(card) });
        }
        Ok(page)
    }

    /// What had to be left out.
    pub fn notices(&self) -> impl Iterator<Item = &Phrase> {
        self.data.replays.iter().flatten().flat_map(Replay::notices).dedup()
    }

    /// The modules as one. Joined, they share a scope, so their imports have nothing left to do.
    fn script(&self) -> String {
        let lines = MODULES.iter().flat_map(|module| module.lines());
        lines.filter(|line| !line.starts_with("import ")).join("\n")
    }

    fn style(&self) -> &'static str {
        concat!(include_str!("theme.css"), include_str!("replay.css"), include_str!("report.css"))
    }

    fn language(&self) -> &'static str {
        match Locale::current() {
            Locale::English => "en",
            Locale::Korean => "ko",
        }
    }
}
