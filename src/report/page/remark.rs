//! Text as the page quotes it, of bounded length.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::Mistake;
use dolligi_judge::facts::{Finding, Report};

use crate::report::text::first_lines;
use crate::report::words::{Told, hint};

const MOST_LINES: usize = 60;
pub const LINE_WIDTH: usize = 300;

/// A mistake, a note or a warning.
pub struct Remark {
    pub label: Phrase,
    pub id: String,
    pub is_mistake: bool,
    pub paragraphs: Vec<Phrase>,
}

impl Remark {
    pub fn new(label: Phrase, id: &str, paragraphs: &[Phrase]) -> Self {
        let paragraphs = paragraphs.iter().filter(|it| !it.english.is_empty()).cloned();
        Self { label, id: id.to_owned(), is_mistake: false, paragraphs: paragraphs.collect() }
    }

    pub fn of_note(note: Phrase) -> Self {
        Self::new(phrase!("Note", "참고"), "", &[note])
    }

    pub fn of_finding(finding: &Finding, report: &Report) -> Self {
        let mistake @ Mistake { id, title, explanation, .. } = &finding.mistake;
        let proven = Phrase::joined([explanation.clone(), finding.proof.told()], " ");
        let paragraphs =
            [proven, finding.illustration.clone(), hint(mistake, report.plan.language)];
        let remark = Self::new(phrase!("Mistake: {title}", "실수: {title}"), id, &paragraphs);
        Self { is_mistake: true, ..remark }
    }
}

pub fn excerpt(text: &str) -> String {
    let shown = first_lines(text.trim_end(), MOST_LINES, LINE_WIDTH);
    if text.trim_end().lines().count() > MOST_LINES { shown + "\n..." } else { shown }
}
