//! A class as a page, which opens on the overview and has a sheet for each solution.

use askama::Template;
use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};

use super::Class;
use super::groups::Group;
use super::sheet::Sheet;
use crate::report::{ReportPage, plain_phrase};
use crate::view::{Page, plain};

#[derive(Template)]
#[template(path = "class/overview.html")]
struct Overview<'a> {
    class: &'a Class,
    sheet: Sheet<'a>,
}

fn files(group: &Group) -> Phrase {
    group.files(usize::MAX, plain)
}

pub fn page(class: &Class) -> Result<Page> {
    let mut page = ReportPage::new(class.judged().count());
    let overview = Overview { class, sheet: Sheet::narrow(class) };
    page.add_overview(phrase!("Overview", "전체 결과"), overview.to_string());
    for (row, summary) in class.judged() {
        page.add(row.problem.expect("it was judged"), &summary.card)?;
    }
    Ok(page.into_page())
}
