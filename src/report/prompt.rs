//! The question for a chatbot. It holds no name of a file, a folder or a user.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_judge::facts::{Example, Failure, Reply, Report};
use dolligi_judge::language::Language;
use dolligi_judge::problem::custom;
use dolligi_judge::source::Source;
use dolligi_judge::source::bare::{bare, without_folders};
use itertools::{Itertools, chain};

use super::words::Told;
use crate::view::plain;

/// Of an input, an output or a compiler's message.
const MOST_CHARACTERS: usize = 1500;

/// `earlier` is a wrong reply to the same question, since a command remembers nothing.
pub fn prompt(report: &Report, failure: &Failure, earlier: Option<&Reply>) -> String {
    let language = report.language().unwrap_or_default();
    let verdict = report.verdict.told();
    let opening = phrase!(
        "This {language} program for a coding test is rejected: {verdict}.",
        "코딩 테스트용 {language} 프로그램의 채점 결과가 “{verdict}”입니다.",
    );
    let source = report.plan.source().map(|source| bare(source.language, &source.text));
    let crash =
        failure.trace.as_ref().map(|trace| excerpt(phrase!("Error:", "오류:"), &trace.message));
    let request = phrase!(
        "Make the smallest change that mends the first program for every input. Keep its names and its method. Reply with the whole program in one code block.",
        "첫 번째 프로그램이 모든 입력에서 맞도록 최소한만 고쳐 주세요. 이름과 풀이 방법은 그대로 두고, 프로그램 전체를 코드 블록 하나로 답해 주세요.",
    );
    let first = [fenced(opening, &source.unwrap_or_default()), shown(report, &failure.example)];
    let refuted = earlier.map(|reply| refutation(report, reply));
    let parts =
        chain!(first, crash, rule(report), reference(report), refuted, [request.to_string()]);
    let text = parts.collect_vec().join("\n\n");
    text.lines().map(|line| line.split('\t').map(plain).join("\t") + "\n").collect()
}

fn shown(report: &Report, Example { input, expected, actual, .. }: &Example) -> String {
    let input = report.plan.shown_input(input);
    let parts = [
        (phrase!("It fails on this input:", "이 입력에서 틀립니다:"), &*input),
        (phrase!("A right output:", "맞는 출력:"), expected),
        (phrase!("Its output:", "이 프로그램의 출력:"), actual),
    ];
    parts.map(|(title, text)| excerpt(title, text)).join("\n\n")
}

fn rule(report: &Report) -> Option<String> {
    let statement = report.problem.statement();
    let parts = [statement.rule, statement.input, statement.output];
    let rule = parts.iter().map(Phrase::as_str).filter(|part| !part.is_empty()).join("\n");
    (!rule.is_empty()).then(|| format!("{}\n{rule}", phrase!("The problem:", "문제:")))
}

fn reference(report: &Report) -> Option<String> {
    report.problem.files().reference?;
    let path = custom::program_files(report.problem).into_iter().next()?;
    let source = Source::read(&path, Language::of_file(&path)).ok()?;
    let title = phrase!("This other program is right:", "아래의 다른 프로그램은 맞는 풀이입니다:");
    Some(fenced(title, &bare(source.language, &source.text)))
}

fn refutation(report: &Report, reply: &Reply) -> String {
    let unchanged =
        phrase!("An earlier reply changed nothing.", "앞선 답변은 아무것도 고치지 않았습니다.");
    let (program, fault) = match reply {
        Reply::Fails { program, example, .. } => (program, shown(report, example)),
        Reply::DoesNotBuild { program, message } => {
            let name = report.plan.source().map_or("", |source| &source.name);
            // Those lines are the paths of system headers, and "In file included from".
            let lines = message.lines().filter(|line| !line.starts_with(['/', 'I'])).join("\n");
            let title = phrase!("It does not compile:", "컴파일되지 않습니다:");
            (program, excerpt(title, &lines.replace(name, "program")))
        }
        _ => return unchanged.to_string(),
    };
    let title =
        phrase!("An earlier reply gave this program:", "앞선 답변은 이 프로그램이었습니다:");
    format!("{}\n\n{fault}", fenced(title, program))
}

fn excerpt(title: Phrase, text: &str) -> String {
    let start: String = text.chars().take(MOST_CHARACTERS).collect();
    let rest = if start.len() < text.len() { "\n..." } else { "" };
    fenced(title, &format!("{}{rest}", without_folders(&start)))
}

/// The fence is longer than any in the text.
fn fenced(title: Phrase, text: &str) -> String {
    let longest = text.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{title}\n{fence}\n{}\n{fence}", text.trim_end())
}
