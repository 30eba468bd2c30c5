//! Replays as one HTML file that needs nothing else. The engine records every frame, and the
//! page's script only moves and draws what was recorded.

mod frame;
mod pool;
mod replay;

use askama::Template;
use dolligi_engine::error::Result;
use dolligi_engine::locale::{Locale, Phrase, phrase};
use dolligi_engine::problem::scene::Steps;
use dolligi_engine::problem::{About, Answer};
use dolligi_engine::text::{Progress, Stage};
use itertools::Itertools;
pub use pool::Pool;
pub use replay::Replay;
use serde::Serialize;

use super::selection::Selection;

/// Each module comes after those that it needs as it loads.
const MODULES: [&str; 17] = [
    include_str!("script/data.js"),
    include_str!("script/reel.js"),
    include_str!("script/palette.js"),
    include_str!("script/pen.js"),
    include_str!("script/layout.js"),
    include_str!("script/table.js"),
    include_str!("script/dial.js"),
    include_str!("script/train.js"),
    include_str!("script/picture.js"),
    include_str!("script/board.js"),
    include_str!("script/legend.js"),
    include_str!("script/listing.js"),
    include_str!("script/run.js"),
    include_str!("script/player.js"),
    include_str!("script/address.js"),
    include_str!("script/inputs.js"),
    include_str!("script/main.js"),
];

const STYLE: &str = concat!(include_str!("theme.css"), include_str!("replay.css"));

/// Of an input with more cases, or with larger ones, the later cases are left out.
const MOST_CASES: usize = 500;

/// It displays as HTML, and shows one of its sheets at a time.
#[derive(Default, Serialize, Template)]
#[template(path = "view/page/page.html")]
pub struct Page {
    pub title: Phrase,
    /// What the address calls a sheet.
    pub noun: &'static str,
    /// Rules for the HTML of the sheets' heads.
    #[serde(skip)]
    pub style: &'static str,
    /// About the page as a whole.
    pub notice: Option<Phrase>,
    pub sheets: Vec<Sheet>,
    pub pool: Pool,
}

#[derive(Default, Serialize)]
pub struct Sheet {
    /// What stands for it in the address, so that a link outlives a change to the other sheets.
    pub key: String,
    pub name: Phrase,
    /// HTML. A replay stands under the element that holds its `data-replay` button.
    #[serde(skip)]
    pub head: String,
    /// Where the pool has the text for each `data-copy` or `data-save` button of the head.
    pub inputs: Vec<usize>,
    pub replays: Vec<Replay>,
}

impl Page {
    /// A sheet for the run of each case.
    pub fn of_cases(
        about: About,
        runs: &mut [Box<dyn Steps + '_>],
        selection: Selection,
        progress: &Progress,
    ) -> Result<Self> {
        let About { id, title, .. } = &about;
        let (all, most) = (runs.len(), runs.len().min(MOST_CASES));
        let title = phrase!("{id} {title}", "{id} {title}");
        let mut page = Self { title, noun: "case", ..Self::default() };
        for (number, run) in (1..).zip(runs.chunks_mut(1)) {
            if number > most || page.pool.bytes > replay::MOST_BYTES {
                page.notice = Some(phrase!(
                    "Cases {number} to {all} are left out; give them in a file of their own.",
                    "{number}~{all}번째 케이스는 생략했습니다. 따로 파일로 만들어서 보세요.",
                ));
                break;
            }
            let tell =
                |percent| progress.report(Stage::Writing, 100 * (number - 1) + percent, 100 * most);
            let mut replay = Replay::new(run, selection, most, &mut page.pool, &tell)?;
            replay.answer = run[0].printed().and_then(|answer| written(&about, answer));
            let (key, name) = (number.to_string(), phrase!("Case {number}", "케이스 {number}"));
            page.sheets.push(Sheet { key, name, replays: vec![replay], ..Sheet::default() });
        }
        Ok(page)
    }

    /// What had to be left out.
    pub fn notices(&self) -> impl Iterator<Item = &Phrase> {
        let replays = self.sheets.iter().flat_map(|sheet| &sheet.replays);
        replays.flat_map(|it| it.skipped.iter().chain(&it.cropped)).unique().chain(&self.notice)
    }

    /// The modules as one. Joined, they share a scope, so their imports have nothing left to do.
    fn script(&self) -> String {
        let lines = MODULES.iter().flat_map(|module| module.lines());
        lines.filter(|line| !line.starts_with("import ")).join("\n")
    }
}

/// `None` if the last board or its figure is the answer.
fn written(about: &About, answer: Answer) -> Option<String> {
    let text = match answer {
        Answer::Grids(_) | Answer::Number(_) => return None,
        // Each case is solved alone, so its label would always be `#1`.
        Answer::Labelled(numbers) => numbers.iter().join("\n"),
        answer => about.shown_answer(&answer.to_string()),
    };
    Some(text.trim_end().to_owned())
}
