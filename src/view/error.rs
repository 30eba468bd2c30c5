//! Errors, on standard error.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use dolligi_engine::error::{Error, ParseError};
use dolligi_engine::locale::phrase;

use super::{BAD, plain, print_notice};

pub fn print_error(error: &Error) {
    let name = phrase!("error", "오류");
    let text = match error {
        Error::Message(message) => format!("{BAD}{name}{BAD:#}: {}", plain(message.as_str())),
        Error::Input(parse_error) => with_excerpt(name.as_str(), parse_error),
        Error::ClosedPipe => return,
    };
    print_notice(text + "\n");
}

fn with_excerpt(name: &str, parse_error: &ParseError) -> String {
    let help = phrase!("help", "도움말");
    let excerpt = Snippet::source(&parse_error.excerpt)
        .line_start(parse_error.line as usize)
        .annotation(AnnotationKind::Primary.span(parse_error.span.clone()));
    // Given the path, the snippet would add a column, counted in the excerpt and not in the line.
    let title =
        format!("{}:{}: {}", plain(&parse_error.source), parse_error.line, parse_error.cause);
    let title = Level::ERROR.with_name(name).primary_title(title);
    let advice = Level::HELP.with_name(help.as_str()).message(plain(parse_error.advice.as_str()));
    Renderer::styled().render(&[title.element(excerpt).element(advice)])
}
