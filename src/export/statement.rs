//! The words of `dolligi explain`, as LaTeX.

use std::sync::LazyLock;

use dolligi_engine::locale::{Locale, Phrase, phrase};
use itertools::Itertools;
use regex_lite::Regex;

use crate::catalogue::Problem;

/// The package's own fonts have no Hangul. The web form needs none, and does not know these commands.
const HANGUL_FONT: &str = r"\ifplastex\else\IfFontExistsTF{NanumGothic}{\setmainfont{NanumGothic}\setsansfont{NanumGothic}}{}\fi
";

pub fn latex(problem: Problem, locale: Locale) -> String {
    let is_users = problem.files().description.is_some();
    let escaped = if is_users { verbatim } else { escaped };
    let text = |phrase: &Phrase| escaped(&locale.format(format_args!("{phrase}")));
    let (statement, limits) = (problem.statement(), problem.example().limits());
    let between = |start: &str, body: String, end: &str| {
        if body.is_empty() { body } else { format!("{start}\n{body}{end}\n") }
    };
    let section =
        |heading, body| between(&format!("\\section*{{{}}}", text(&heading)), text(body), "");
    let limits = limits.iter().map(|limit| format!("\\item {}\n", text(&limit.rule))).join("");
    let font = if locale == Locale::Korean || is_users { HANGUL_FONT } else { "" };
    [
        format!("{font}\\problemname{{{}}}\n", text(&problem.about().title)),
        text(&statement.rule) + "\n",
        section(phrase!("Input", "입력"), &statement.input),
        between(r"\begin{itemize}", limits, r"\end{itemize}"),
        section(phrase!("Output", "출력"), &statement.output),
        section(phrase!("About the sample", "예제 설명"), &statement.worked),
    ]
    .join("\n")
}

/// Each line of `text` becomes a paragraph.
fn escaped(text: &str) -> String {
    static MARKUP: LazyLock<[(Regex, &str); 4]> = LazyLock::new(|| {
        let rules = [
            (r"[#$%&_{}]", r"\$0"),
            (r"`([^`]*)`", r"\texttt{$1}"),
            (r"(\w+)\^(\w+)", r"$$$1^{$2}$$"),
            (r"(^|\s)-(\d)", r"$1$$-$$$2"),
        ];
        rules.map(|(pattern, latex)| (Regex::new(pattern).expect("it is valid"), latex))
    });
    let signs =
        [("≤", r"$\le$"), ("×", r"$\times$"), ("°", r"$^\circ$"), ("~", r"$\sim$"), ("\n", "\n\n")];
    let text = MARKUP.iter().fold(text.to_owned(), |text, (pattern, latex)| {
        pattern.replace_all(&text, *latex).into_owned()
    });
    signs.iter().fold(text, |text, (sign, latex)| text.replace(sign, latex))
}

/// A user's own text, in which nothing is markup.
fn verbatim(text: &str) -> String {
    let escaped = |character: char| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!(r"\{character}"),
        '\\' => r"\textbackslash{}".to_owned(),
        '^' => r"\textasciicircum{}".to_owned(),
        '~' => r"\textasciitilde{}".to_owned(),
        '<' | '>' | '|' | '[' | ']' => format!("{{${character}$}}"),
        '≤' => r"{$\le$}".to_owned(),
        '\n' => "\n\n".to_owned(),
        _ => character.to_string(),
    };
    text.chars().map(escaped).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_users_text_stays_text() {
        assert_eq!(
            super::verbatim(r"\input{x} $<2^N"),
            r"\textbackslash{}input\{x\} \${$<$}2\textasciicircum{}N"
        );
    }

    #[test]
    fn code_powers_and_signs_become_latex() {
        assert_eq!(
            super::escaped("`k l`: 2^l개, 5% of -9 ≤ n - 1\n90°~"),
            "\\texttt{k l}: $2^{l}$개, 5\\% of $-$9 $\\le$ n - 1\n\n90$^\\circ$$\\sim$"
        );
    }
}
