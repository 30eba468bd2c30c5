//! Replays as one HTML file that needs nothing else. The engine records every frame, and the
//! page's script only moves and draws what was recorded.

mod frame;
mod pool;
mod replay;
mod words;

use std::collections::BTreeMap;

use askama::Template;
use dolligi_engine::error::Result;
use dolligi_engine::locale::{Locale, Phrase, phrase};
use dolligi_engine::problem::About;
use dolligi_engine::problem::scene::Steps;
use dolligi_engine::text::{Progress, Stage};
use itertools::Itertools;
use pool::Pool;
pub use replay::Listing;
use replay::{Allowance, Replay};
use serde::Serialize;

use super::selection::Selection;

/// Each module comes after those that it needs as it loads.
const MODULES: [&str; 16] = [
    include_str!("script/data.js"),
    include_str!("script/reel.js"),
    include_str!("script/palette.js"),
    include_str!("script/pen.js"),
    include_str!("script/table.js"),
    include_str!("script/dial.js"),
    include_str!("script/train.js"),
    include_str!("script/paint.js"),
    include_str!("script/board.js"),
    include_str!("script/legend.js"),
    include_str!("script/listing.js"),
    include_str!("script/run.js"),
    include_str!("script/player.js"),
    include_str!("script/address.js"),
    include_str!("script/inputs.js"),
    include_str!("script/main.js"),
];

/// Of an input with more cases, or with larger ones, the later cases are left out.
const MOST_CASES: usize = 500;

/// It displays as HTML, and shows one of its sheets at a time.
#[derive(Template)]
#[template(path = "view/page/page.html")]
pub struct Page {
    title: Phrase,
    style: String,
    allowance: Allowance,
    /// About the page as a whole.
    notice: Option<Phrase>,
    data: Data,
}

#[derive(Serialize)]
struct Sheet {
    /// What stands for it in the address, so that a link outlives a change to the other sheets.
    key: String,
    #[serde(skip)]
    name: Phrase,
    /// HTML that stands above the replay.
    #[serde(skip)]
    head: String,
    replays: Vec<Replay>,
}

#[derive(Serialize)]
struct Data {
    /// What the address calls a sheet.
    noun: &'static str,
    sheets: Vec<Sheet>,
    pool: Pool,
    words: BTreeMap<&'static str, Phrase>,
}

impl Page {
    /// An empty page, whose room is to be shared by this many `replays`.
    pub fn new(title: Phrase, noun: &'static str, replays: usize) -> Self {
        Self {
            title,
            style: concat!(include_str!("theme.css"), include_str!("replay.css")).to_owned(),
            allowance: Allowance::shared_by(replays),
            notice: None,
            data: Data { noun, sheets: Vec::new(), pool: Pool::default(), words: words::all() },
        }
    }

    /// A sheet for the run of each case.
    pub fn of_cases(
        about: About,
        runs: &mut [Box<dyn Steps + '_>],
        selection: Selection,
        progress: &Progress,
    ) -> Result<Self> {
        let About { id, title, .. } = &about;
        let (all, most) = (runs.len(), runs.len().min(MOST_CASES));
        let mut page = Self::new(phrase!("{id} {title}", "{id} {title}"), "case", most);
        for (number, run) in (1..).zip(runs.chunks_mut(1)) {
            if number > most || page.data.pool.bytes() > replay::MOST_BYTES {
                page.notice = Some(phrase!(
                    "Cases {number} to {all} are left out; give them in a file of their own.",
                    "{number}~{all}번째 케이스는 생략했습니다. 따로 파일로 만들어서 보세요.",
                ));
                break;
            }
            let tell =
                |percent| progress.report(Stage::Writing, 100 * (number - 1) + percent, 100 * most);
            page.add_sheet(number.to_string(), phrase!("Case {number}", "케이스 {number}"));
            let replay = Replay::new(run, selection, page.allowance, &mut page.data.pool, &tell)?;
            page.sheet().replays.push(replay.ending_in(&about, run[0].printed()));
        }
        Ok(page)
    }

    /// Adds rules for the HTML of the sheets' heads.
    pub fn add_style(&mut self, css: &str) {
        self.style.push_str(css);
    }

    pub fn add_sheet(&mut self, key: String, name: Phrase) {
        self.data.sheets.push(Sheet { key, name, head: String::new(), replays: Vec::new() });
    }

    fn sheet(&mut self) -> &mut Sheet {
        self.data.sheets.last_mut().expect("a sheet was added")
    }

    /// For the newest sheet. A replay stands under the element that holds its `data-replay` button.
    pub fn set_head(&mut self, html: String) {
        self.sheet().head = html;
    }

    /// Returns the key for a `data-copy` or `data-save` button.
    pub fn add_text(&mut self, text: &str) -> usize {
        self.data.pool.add(&text)
    }

    /// Gives the newest sheet a replay of the right run, and of any other beside it, and returns its
    /// number there. With a `listing`, the other run is that program's own.
    pub fn add_comparison(
        &mut self,
        runs: &mut [Box<dyn Steps + '_>],
        listing: Option<Listing>,
    ) -> Result<usize> {
        let replay =
            Replay::new(runs, Selection::default(), self.allowance, &mut self.data.pool, &|_| {})?;
        self.sheet().replays.push(replay.into_comparison(listing));
        Ok(self.sheet().replays.len() - 1)
    }

    /// What had to be left out.
    pub fn notices(&self) -> impl Iterator<Item = &Phrase> {
        let replays = self.data.sheets.iter().flat_map(|sheet| &sheet.replays);
        replays.flat_map(Replay::notices).unique().chain(&self.notice)
    }

    /// The modules as one. Joined, they share a scope, so their imports have nothing left to do.
    fn script(&self) -> String {
        let lines = MODULES.iter().flat_map(|module| module.lines());
        lines.filter(|line| !line.starts_with("import ")).join("\n")
    }

    fn language(&self) -> &'static str {
        match Locale::current() {
            Locale::English => "en",
            Locale::Korean => "ko",
        }
    }
}
