//! Problems and mistakes, laid out as pages of a manual.

use std::fmt::Display;

use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::{About, AnyProblem, Case, Mistake, Presentation, smallest_spoiled};
use dolligi_engine::problems::ALL;
use itertools::Itertools;

use super::{STRONG, plain, side_by_side, wrapped};
use crate::shell::quoted;

/// A longer input is described and not printed.
const MOST_LINES: usize = 14;

/// Blocks that would be wider side by side stand one under another.
const WIDEST: usize = 80;

pub fn list_problems() -> String {
    let column = |heading: Phrase, cell: fn(&dyn AnyProblem) -> String| {
        headed(heading, ALL.iter().map(|&problem| cell(problem)).join("\n"))
    };
    let columns = [
        column(phrase!("Problem", "문제"), |problem| problem.about().id.to_owned()),
        column(phrase!("Title", "제목"), |problem| problem.about().title.to_string()),
        column(phrase!("Time", "시간 제한"), |problem| seconds(problem).to_string()),
        column(phrase!("Also called", "다른 이름"), |problem| {
            problem.about().aliases.join(", ")
        }),
    ];
    side_by_side(&columns, 0)
}

pub fn explain_problem(problem: &'static dyn AnyProblem) -> Result<String> {
    let (about, statement, example) = (problem.about(), problem.statement(), problem.example());
    let (id, time) = (plain(&quoted(about.id)), seconds(problem));
    let megabytes = about.memory_megabytes;
    let limits = example.limits().into_iter().map(|limit| limit.rule);
    let limits =
        limits.chain([phrase!("{time}, {megabytes} MB", "{time}, {megabytes} MB")]).join("\n");
    let (names, abouts): (Vec<_>, Vec<_>) =
        problem.styles().into_iter().map(|style| (style.name, style.about)).unzip();
    let mistakes = problem.mistakes().iter().map(|mistake| mistake.id).join(", ");
    let is_shown = example.input().lines().count() <= MOST_LINES
        && problem.custom().is_none_or(|it| it.has_reference() || !it.samples().is_empty());
    let shown_example = match (is_shown, statement.worked.as_str()) {
        (false, "") => String::new(),
        (_, "") => compared(&about, &example, None)?,
        (_, worked) => compared(&about, &example, None)? + "\n" + &wrapped(worked, 2),
    };
    let sections = [
        format!("{STRONG}{id}  {}{STRONG:#}\n", plain(about.title.as_str())),
        wrapped(plain(statement.rule.as_str()), 0),
        headed(phrase!("Input", "입력"), wrapped(statement.input, 2)),
        headed(phrase!("Output", "출력"), wrapped(statement.output, 2)),
        headed(phrase!("The judge's limits", "제한"), wrapped(plain(&limits), 2)),
        headed(phrase!("Example", "예제"), shown_example),
        headed(phrase!("The fast method", "빠른 풀이"), wrapped(statement.method, 2)),
        headed(
            phrase!("What solve and show also accept", "solve와 show가 받는 입력"),
            wrapped(statement.beyond, 2),
        ),
        headed(
            phrase!(
                "Test styles (dolligi gen {id} --style NAME)",
                "테스트 종류 (dolligi gen {id} --style 이름)"
            ),
            side_by_side(&[names.join("\n"), abouts.iter().join("\n")], 2),
        ),
        headed(
            phrase!(
                "Mistakes (dolligi explain {id} MISTAKE)",
                "흔한 실수 (dolligi explain {id} 실수)"
            ),
            wrapped(mistakes, 2),
        ),
    ];
    Ok(sections.iter().filter(|section| !section.trim().is_empty()).join("\n"))
}

pub fn explain_mistake(problem: &'static dyn AnyProblem, mistake: &Mistake) -> Result<String> {
    let sections = [
        headed(mistake.id, wrapped(&mistake.explanation, 2)),
        headed(phrase!("Example", "예"), example_of(problem, mistake.id)?),
        headed(phrase!("Hint", "힌트"), wrapped(&mistake.hint, 2)),
    ];
    Ok(sections.join("\n"))
}

fn example_of(problem: &'static dyn AnyProblem, id: &str) -> Result<String> {
    let about = problem.about();
    let compared = |case: &Case, printed| compared(&about, case, printed);
    if let Some(fault) = problem.faults().iter().position(|mistake| mistake.id == id) {
        let case = smallest_spoiled(problem, fault);
        let crash = || phrase!("(a crash)", "(런타임 에러)").to_string();
        let printed = case
            .model(&[fault])
            .map_or_else(crash, |answer| about.shown_answer(&answer.to_string()));
        return Ok(compared(&case, Some(printed))? + "\n" + &wrapped(case.illustrate(fault), 2));
    }
    if let Some(measured) = problem.measured().into_iter().find(|each| each.mistake.id == id) {
        let case =
            Some(&measured.provoking[0]).filter(|case| case.input().lines().count() <= MOST_LINES);
        let shown = case
            .map(|case| Ok::<_, dolligi_engine::error::Error>(compared(case, None)? + "\n"))
            .transpose()?;
        return Ok(shown.unwrap_or_default() + &wrapped(measured.evidence, 2));
    }
    let (case, mut kinds) = (problem.example(), Presentation::ALL.into_iter());
    let answer = case.answer()?.to_string();
    compared(&case, kinds.find(|kind| kind.mistake().id == id).map(|kind| kind.example(&answer)))
}

/// The input beside its answer, and beside what a mistaken program prints.
fn compared(about: &About, case: &Case, printed: Option<String>) -> Result<String> {
    let block = |heading: Phrase, text: String| format!("{heading}\n{}", plain(&text));
    let mut blocks = vec![
        block(phrase!("input", "입력"), about.shown_input(&case.input())),
        block(phrase!("answer", "정답"), about.shown_answer(&case.answer()?.to_string())),
    ];
    blocks
        .extend(printed.map(|printed| block(phrase!("with the mistake", "실수한 결과"), printed)));
    let beside = side_by_side(&blocks, 2);
    Ok(match beside.lines().all(|line| line.chars().count() <= WIDEST) {
        true => beside,
        false => blocks.chunks(1).map(|block| side_by_side(block, 2)).join("\n"),
    })
}

fn headed(heading: impl Display, body: String) -> String {
    // A problem of the user's own has nothing to say under most headings.
    if body.trim().is_empty() {
        String::new()
    } else {
        format!("{STRONG}{heading}{STRONG:#}\n{body}")
    }
}

fn seconds(problem: &dyn AnyProblem) -> Phrase {
    let seconds = problem.about().time_limit.as_secs_f64();
    phrase!("{seconds} s", "{seconds}초")
}
