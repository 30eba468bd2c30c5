//! Problems and mistakes, as pages of a manual.

use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::{
    About, AnyProblem, Case, Mistake, Presentation, Size, grouped, smallest_showing,
};
use dolligi_engine::problems::ALL;
use itertools::Itertools;

use super::{
    STRONG, arranged, arranged_boards, headed, paragraphs, plain, side_by_side, small_board,
    wrapped,
};
use crate::shell::quoted;

/// A longer input is described and not printed.
const MOST_LINES: usize = 14;

/// Enough for one whole turn of the discs.
const PICTURED_STEPS: u64 = 3;

pub fn list_problems() -> String {
    let column = |heading: Phrase, cell: fn(About) -> String| {
        headed(heading, ALL.iter().map(|problem| cell(problem.about())).join("\n"))
    };
    let columns = [
        column(phrase!("Problem", "문제"), |about| about.id.to_owned()),
        column(phrase!("Title", "제목"), |about| about.title.to_string()),
        column(phrase!("Time", "시간 제한"), |about| seconds(&about).to_string()),
        column(phrase!("Also called", "다른 이름"), |about| about.aliases.join(", ")),
    ];
    side_by_side(&columns, 0)
}

/// The lesson comes last, since the end is what stays on the screen.
pub fn explain_problem(problem: &'static dyn AnyProblem, own_case: Option<Case>) -> Result<String> {
    let (about, statement) = (problem.about(), problem.statement());
    let id = plain(&quoted(about.id));
    let worked = if own_case.is_some() { "" } else { statement.worked.as_str() };
    let example = own_case.unwrap_or_else(|| problem.example());
    let rules = example.limits().into_iter().map(|limit| format!("{}\n", limit.rule)).join("");
    let limits = format!("{rules}{}, {} MB", seconds(&about), about.memory_megabytes);
    let has_answer = problem.abilities().answers || !problem.samples().is_empty();
    let is_shown = has_answer && is_short(&example);
    let shown_example = if is_shown { compared(&about, &example, None)? } else { String::new() };
    let code = format!("  dolligi explain {id} --code python|cpp|java\n");
    let code = if problem.abilities().model { code } else { String::new() };
    let styles = named(problem.styles().into_iter().map(|it| (it.name, it.about)));
    let mistakes = named(problem.mistakes().into_iter().map(|it| (it.id, it.title)));
    let explain = phrase!("explain {id} MISTAKE", "explain {id} 실수");
    let generate = phrase!("gen {id} --style NAME", "gen {id} --style 이름");
    let with_command = |title, command, list| headed(format!("{title} (dolligi {command})"), list);
    let accepted = phrase!("What solve and show also accept", "solve와 show가 받는 입력");
    let sections = [
        format!("{STRONG}{id}  {}{STRONG:#}\n", plain(about.title.as_str())),
        wrapped(statement.rule, 0),
        picture(&example),
        headed(phrase!("Input", "입력"), wrapped(statement.input, 2)),
        headed(phrase!("Output", "출력"), wrapped(statement.output, 2)),
        headed(phrase!("The judge's limits", "제한"), wrapped(limits, 2)),
        headed(phrase!("Example", "예제"), paragraphs([shown_example, wrapped(worked, 2)])),
        with_command(phrase!("Common mistakes", "흔한 실수"), explain, mistakes),
        headed(accepted, wrapped(statement.beyond, 2)),
        with_command(phrase!("Test styles", "테스트 종류"), generate, styles),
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
        let title = match &scene.title {
            _ if step == 0 => &phrase!("At the start", "처음"),
            Some(title) => title,
            None => &phrase!("After step {step}", "{step}단계 뒤"),
        };
        small_board(title, &scene)
    };
    let boards = (0..=last).map_while(board).collect_vec();
    boards.chunks(2).filter_map(|pair| Some(arranged_boards(pair)? + "\n")).join("\n")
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
    if let Some(fault) = problem.faults().iter().position(|mistake| mistake.id == id) {
        let case = smallest_showing(problem, fault);
        let crash = || phrase!("(a crash)", "(런타임 에러)").to_string();
        let printed = case.model(&[fault]).map(|answer| about.shown_answer(&answer.to_string()));
        let shown = compared(&about, &case, Some(printed.unwrap_or_else(crash)))?;
        return Ok(paragraphs([shown, wrapped(case.illustrate(fault), 2)]));
    }
    if let Some(measured) = problem.measured().into_iter().find(|each| each.mistake.id == id) {
        let case = &measured.provoking[0];
        let shown = if is_short(case) { compared(&about, case, None)? } else { String::new() };
        return Ok(paragraphs([shown, wrapped(measured.evidence, 2)]));
    }
    let case = problem.example();
    let kind = Presentation::ALL.into_iter().find(|kind| kind.mistake().id == id);
    let answer = case.answer()?.to_string();
    compared(&about, &case, kind.map(|kind| kind.example(&answer)))
}

fn is_short(case: &Case) -> bool {
    case.input().lines().count() <= MOST_LINES
}

/// The input beside its answer, and beside what a mistaken program prints.
fn compared(about: &About, case: &Case, printed: Option<String>) -> Result<String> {
    let block = |heading: Phrase, text: String| format!("{heading}\n{}", plain(&text));
    let mut blocks = vec![
        block(phrase!("input", "입력"), about.shown_input(&case.input())),
        block(phrase!("answer", "정답"), about.shown_answer(&case.answer()?.to_string())),
    ];
    blocks.extend(printed.map(|text| block(phrase!("with the mistake", "실수한 결과"), text)));
    Ok(arranged(&blocks))
}

fn named(rows: impl Iterator<Item = (&'static str, Phrase)>) -> String {
    let (names, phrases): (Vec<_>, Vec<_>) = rows.unique_by(|&(name, _)| name).unzip();
    side_by_side(&[names.join("\n"), phrases.iter().join("\n")], 2)
}

fn seconds(about: &About) -> Phrase {
    let seconds = about.time_limit.as_secs_f64();
    phrase!("{seconds} s", "{seconds}초")
}
