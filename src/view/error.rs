//! Errors, on standard error.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{BAD, plain};
use crate::error::Error;
use crate::locale::phrase;
use crate::text::Flaw;

pub fn print_error(error: &Error) {
    let name = phrase!("error", "오류");
    let text = match error {
        Error::Message(message) => format!("{BAD}{name}{BAD:#}: {}", plain(message.as_str())),
        Error::Input(flaw) => with_excerpt(name.as_str(), flaw),
        Error::ClosedPipe => return,
    };
    // If standard error is closed too, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{text}");
}

fn with_excerpt(name: &str, flaw: &Flaw) -> String {
    let help = phrase!("help", "도움말");
    let excerpt = Snippet::source(&flaw.excerpt)
        .line_start(flaw.line as usize)
        .annotation(AnnotationKind::Primary.span(flaw.span.clone()));
    // Given the path, the snippet would add a column, counted in the excerpt and not in the line.
    let title = format!("{}:{}: {}", plain(&flaw.source), flaw.line, flaw.cause);
    let title = Level::ERROR.with_name(name).primary_title(title);
    let advice = Level::HELP.with_name(help.as_str()).message(flaw.advice.as_str());
    Renderer::styled().render(&[title.element(excerpt).element(advice)])
}
