//! A class as a page, which opens on the overview and has a sheet for each solution.

use askama::Template;
use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};

use super::sheet::Sheet;
use super::{Class, Row, Unjudged};
use crate::report::{ReportPage, plain_phrase};
use crate::view::{Page, plain};

#[derive(Template)]
#[template(path = "class/overview.html")]
struct Overview<'a> {
    class: &'a Class,
    sheet: Sheet<'a>,
}

impl Overview<'_> {
    fn text(&self, text: &str) -> String {
        plain(text)
    }

    /// What the address calls its sheet.
    fn key<'a>(&self, row: &'a Row) -> &'a str {
        row.summary().map_or("", |summary| &summary.card.solution)
    }

    fn files(&self, group: &Unjudged) -> Phrase {
        group.listed(usize::MAX, plain)
    }

    fn reason(&self, row: &Row) -> Phrase {
        plain_phrase(&row.reason())
    }

    fn described(&self, description: &Phrase) -> Phrase {
        plain_phrase(description)
    }
}

pub fn page(class: &Class) -> Result<Page> {
    let mut page = ReportPage::new(class.judged().count());
    page.add_overview(
        phrase!("Overview", "전체 결과"),
        Overview { class, sheet: Sheet::of(class) }.to_string(),
    );
    for (row, summary) in class.judged() {
        page.add(row.problem.expect("it was judged"), &summary.card)?;
    }
    Ok(page.into_page())
}
