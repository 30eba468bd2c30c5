//! Replays as one HTML file that needs nothing else. The engine records every frame, and the
//! page's script only moves and draws what was recorded.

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
use crate::locale::{Locale, Phrase, phrase};
use crate::problems::About;
use crate::problems::scene::Steps;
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
}

#[derive(Serialize)]
struct Data {
    /// One for each sheet.
    replays: Vec<Option<Replay>>,
    pool: Pool,
    words: BTreeMap<&'static str, Phrase>,
}

impl Page {
    fn new(About { id, title, .. }: About) -> Self {
        let data = Data { replays: Vec::new(), pool: Pool::default(), words: words::all() };
        Self { title: phrase!("{id} {title}", "{id} {title}"), sheets: Vec::new(), data }
    }

    /// A sheet for the run of each case.
    pub fn of_cases(
        about: About,
        runs: &mut [Box<dyn Steps + '_>],
        selection: Selection,
    ) -> Result<Self> {
        let (mut page, allowance) = (Self::new(about), Allowance::shared_by(runs.len()));
        for (number, run) in (1..).zip(runs.chunks_mut(1)) {
            page.sheets.push(Sheet { name: phrase!("Case {number}", "케이스 {number}") });
            page.data.replays.push(Some(Replay::new(
                run,
                selection,
                allowance,
                &mut page.data.pool,
            )?));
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
        concat!(include_str!("theme.css"), include_str!("replay.css"))
    }

    fn language(&self) -> &'static str {
        match Locale::current() {
            Locale::English => "en",
            Locale::Korean => "ko",
        }
    }
}
