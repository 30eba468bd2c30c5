//! Problems and mistakes, as pages of a manual.

use std::fmt::Display;

use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::{
    About, AnyProblem, Case, Mistake, Presentation, Size, grouped, smallest_showing,
};
use dolligi_engine::problems::ALL;
use itertools::Itertools;

use super::{STRONG, boards_within, plain, side_by_side, small_board, wrapped};
use crate::shell::quoted;

/// A longer input is described and not printed.
const MOST_LINES: usize = 14;

/// Blocks that would be wider side by side stand one under another.
const WIDEST: usize = 80;

/// Enough for one whole turn of the discs.
const PICTURED_STEPS: u64 = 3;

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

/// The lesson comes last, since the end is what stays on the screen.
pub fn explain_problem(problem: &'static dyn AnyProblem, own_case: Option<Case>) -> Result<String> {
    let (about, statement) = (problem.about(), problem.statement());
    let (id, time, megabytes) =
        (plain(&quoted(about.id)), seconds(problem), about.memory_megabytes);
    let worked = if own_case.is_some() { "" } else { statement.worked.as_str() };
    let example = own_case.unwrap_or_else(|| problem.example());
    let limits = example.limits().into_iter().map(|limit| limit.rule);
    let limits =
        limits.chain([phrase!("{time}, {megabytes} MB", "{time}, {megabytes} MB")]).join("\n");
    let is_shown = example.input().lines().count() <= MOST_LINES
        && (problem.abilities().answers || !problem.samples().is_empty());
    let shown_example = if is_shown { compared(&about, &example, None)? } else { String::new() };
    let code = match problem.abilities().model {
        false => String::new(),
        true => format!("  dolligi explain {id} --code python|cpp|java\n"),
    };
    let styles = problem.styles().into_iter().map(|style| (style.name, style.about));
    let mistakes = problem.mistakes().into_iter().unique_by(|mistake| mistake.id);
    let sections = [
        format!("{STRONG}{id}  {}{STRONG:#}\n", plain(about.title.as_str())),
        wrapped(plain(statement.rule.as_str()), 0),
        picture(&example),
        headed(phrase!("Input", "입력"), wrapped(statement.input, 2)),
        headed(phrase!("Output", "출력"), wrapped(statement.output, 2)),
        headed(phrase!("The judge's limits", "제한"), wrapped(plain(&limits), 2)),
        headed(phrase!("Example", "예제"), paragraphs([shown_example, wrapped(worked, 2)])),
        headed(
            phrase!(
                "Common mistakes (dolligi explain {id} MISTAKE)",
                "흔한 실수 (dolligi explain {id} 실수)"
            ),
            named(mistakes.map(|mistake| (mistake.id, mistake.title))),
        ),
        headed(
            phrase!("What solve and show also accept", "solve와 show가 받는 입력"),
            wrapped(statement.beyond, 2),
        ),
        headed(
            phrase!(
                "Test styles (dolligi gen {id} --style NAME)",
                "테스트 종류 (dolligi gen {id} --style 이름)"
            ),
            named(styles),
        ),
        headed(phrase!("A plain method", "기본 풀이"), wrapped(statement.plain_method, 2)),
        headed(phrase!("A faster method", "더 빠른 풀이"), wrapped(statement.method, 2)),
        headed(
            phrase!("How many times a value is moved", "값을 옮기는 횟수"),
            moves(problem, &example)?,
        ),
        headed(phrase!("A solution with comments", "주석이 달린 풀이 코드"), code),
    ];
    Ok(paragraphs(sections))
}

/// The first steps of `case`, if it is small.
fn picture(case: &Case) -> String {
    let Ok(mut steps) = case.steps(&[]) else { return String::new() };
    let last = if steps.repeated().is_some() { 1 } else { PICTURED_STEPS }.min(steps.last());
    let board = |step| {
        let scene = steps.scene(step);
        let title = match step {
            0 => phrase!("At the start", "처음"),
            _ => {
                scene.title.clone().unwrap_or_else(|| phrase!("After step {step}", "{step}단계 뒤"))
            }
        };
        small_board(&title, &scene)
    };
    let boards = (0..=last).map_while(board).collect_vec();
    boards.chunks(2).filter_map(|pair| Some(boards_within(pair, 2, WIDEST)? + "\n")).join("\n")
}

/// The methods' moves on `case`, beside those on the largest input.
fn moves(problem: &'static dyn AnyProblem, case: &Case) -> Result<String> {
    let on_case = case.moves();
    if on_case.is_empty() {
        return Ok(String::new());
    }
    let largest = problem.styles().iter().position(|style| style.name == "max");
    let largest = problem.generate(largest.expect("every problem has it"), 0, Size::default())?;
    let on_largest = largest.case.moves();
    let column = |heading: Phrase, moves: &[(Phrase, i128)]| {
        format!("{heading}\n{}", moves.iter().map(|(_, count)| grouped(*count)).join("\n"))
    };
    let columns = [
        format!("\n{}", on_case.iter().map(|(method, _)| method).join("\n")),
        column(phrase!("this input", "이 입력"), &on_case),
        column(phrase!("near the limits", "제한에 가까운 입력"), &on_largest),
    ];
    Ok(side_by_side(&columns, 2))
}

pub fn explain_mistake(problem: &'static dyn AnyProblem, mistake: &Mistake) -> Result<String> {
    let Mistake { id, title, explanation, hint } = mistake;
    Ok(paragraphs([
        headed(format!("{id}  {title}"), wrapped(explanation, 2)),
        headed(phrase!("Example", "예"), example_of(problem, id)?),
        headed(phrase!("Hint", "힌트"), wrapped(hint, 2)),
    ]))
}

fn example_of(problem: &'static dyn AnyProblem, id: &str) -> Result<String> {
    let about = problem.about();
    let compared = |case: &Case, printed| compared(&about, case, printed);
    if let Some(fault) = problem.faults().iter().position(|mistake| mistake.id == id) {
        let case = smallest_showing(problem, fault);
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

fn named(rows: impl Iterator<Item = (&'static str, Phrase)>) -> String {
    let (names, phrases): (Vec<_>, Vec<_>) = rows.unzip();
    side_by_side(&[names.join("\n"), phrases.iter().join("\n")], 2)
}

fn paragraphs(texts: impl IntoIterator<Item = String>) -> String {
    texts.into_iter().filter(|text| !text.trim().is_empty()).join("\n")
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
