//! A class as a page, which opens on the overview and has a sheet for each solution.

use askama::Template;
use dolligi_engine::error::Result;
use itertools::Itertools;

use super::Class;
use super::sheet::Sheet;
use crate::report;
use crate::view::plain;

#[derive(Template)]
#[template(path = "class/overview.html")]
struct Overview<'a> {
    class: &'a Class,
    sheet: Sheet<'a>,
}

pub fn page(class: &Class) -> Result<String> {
    let overview = Overview { class, sheet: Sheet::narrow(class) };
    let cards = class.judged().map(|(row, it)| (row.problem.expect("it was judged"), &it.card));
    report::page(Some(overview.to_string()), &cards.collect_vec())
}
