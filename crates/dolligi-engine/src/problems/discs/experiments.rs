//! What runs alone can tell: the turn at which the sum goes wrong, and each rule tried by itself.

use itertools::Itertools;

use super::Case;
use super::findings::{discs, mean};
use super::format::{Line, turn};
use super::generators::unspin;
use super::model::{Board, Played, sum, sum_left};
use crate::locale::{Phrase, phrase};
use crate::problem::outcome::{Outcome, are_all_right, is_any_right, summary};
use crate::problem::{Answer, Learner};
use crate::text::Grid;

pub fn investigate(case: &Case, run: &mut Learner<'_, Case>) -> Vec<Phrase> {
    if outcome(case, run) == Outcome::Right {
        return Vec::new();
    }
    [find_wrong_turn(case, run), try_rules(run)].into_iter().flatten().collect()
}

/// Anything but one number is not an answer.
fn outcome(case: &Case, run: &mut Learner<'_, Case>) -> Outcome {
    let answer = sum_left(case, &[]).expect("the right run never crashes");
    let printed = run(case.clone()).filter(|lines| lines.concat().len() == 1);
    Outcome::of(printed, &Answer::Number(answer))
}

/// Drops turns from the end until the sum is right. A right sum does not prove a right board, so
/// the note does not say that the fault is in the turn that follows.
fn find_wrong_turn(case: &Case, run: &mut Learner<'_, Case>) -> Option<Phrase> {
    let first =
        |count: usize| Case { board: case.board.clone(), turns: case.turns[..count].to_vec() };
    let mut counts = (1..case.turns.len()).rev();
    let right = counts.find(|&count| outcome(&first(count), run) == Outcome::Right).unwrap_or(0);
    let number = right + 1;
    let printed = run(first(number)).map(|lines| lines.concat());
    let result = match printed.as_deref() {
        Some([printed]) => phrase!("it prints {printed}", "출력이 {printed}입니다"),
        // It may never have reached a turn.
        _ if right == 0 => return None,
        _ => phrase!("no answer could be read", "답을 읽을 수 없습니다"),
    };

    let mut board = Board::new(case, &[]);
    let played = case.turns[..number].iter().filter_map(|&turn| board.play(turn)).last()?;
    let line = Line(case.turns[right]);
    let moved = discs(&played.moved);
    let work = describe_work(&played, &board);
    let due = board.answer();
    let duty = phrase!(
        "In turn {number} (`{line}`) the program should turn {moved}, then {work}, leaving a sum of {due}.",
        "{number}번째 회전(`{line}`)에서는 {moved}을 돌린 다음 {work} 합이 {due}이어야 합니다.",
    );
    Some(match (right, case.turns.len()) {
        (0, 1) => duty,
        (0, _) => phrase!(
            "{duty} Given only that turn, {result}.",
            "{duty} 이 회전만 주고 실행하면 {result}.",
        ),
        _ => phrase!(
            "The program prints the right sum if the input ends after turn {right}. After turn {number}, {result}. {duty}",
            "입력을 {right}번째 회전까지만 주면 합이 맞고, {number}번째 회전까지 주면 {result}. {duty}",
        ),
    })
}

fn describe_work(played: &Played, board: &Board) -> Phrase {
    let changes = || played.spun.iter().zip(&board.cells);
    if let Some(mean) = played.mean.map(mean) {
        let raised = changes().filter(|(before, after)| after > before).count();
        let lowered = changes().filter(|(before, after)| after < before).count();
        return phrase!(
            "find no match and move values toward the mean {mean} ({raised} up, {lowered} down)",
            "인접한 같은 수가 없으므로 평균({mean})과 비교해 {raised}개는 늘리고 {lowered}개는 줄여서",
        );
    }
    if sum(&played.spun) == 0 {
        return phrase!("do nothing, as no value is left", "남은 수가 없으므로 아무것도 하지 않아");
    }
    let count = changes().filter(|(before, after)| before != after).count();
    phrase!("erase {count} values", "수 {count}개를 지워서")
}

/// Small cases that each add one thing to a rule.
struct Rule {
    name: Phrase,
    cases: Vec<(Phrase, Case)>,
}

/// Only the sum can be seen, so a turn shows only through what it lets the program erase. Each rule
/// is therefore tried only if the rules that it rests on are right.
fn try_rules(run: &mut Learner<'_, Case>) -> Option<Phrase> {
    let mut results = try_rule(erasing(), run);
    let can_erase = are_all_right(&results);
    results.extend(try_rule(mean_step(), run));
    if can_erase {
        results.extend(try_rule(turning(), run));
    }
    if are_all_right(&results) {
        results.extend(try_rule(two_turns(), run));
        results.extend(try_rule(shapes(), run));
    }
    let has_answer = results.iter().any(|(_, outcome)| *outcome != Outcome::NoAnswer);
    if !has_answer {
        return None;
    }
    // Any fault in the reading or the final sum would fail them all, so no rule is to blame.
    if !is_any_right(&results) {
        return Some(phrase!(
            "The program was run on small boards that each test one rule, and got none of them right. So also check how it reads the board and adds up the answer.",
            "규칙을 하나씩 확인하는 작은 입력으로 실행해 봤지만 하나도 맞지 않았습니다. 입력을 읽는 부분과 합을 구하는 부분도 확인하세요.",
        ));
    }
    let summary = summary(&results);
    Some(phrase!(
        "The program was run on small boards that each test one rule. {summary}",
        "규칙을 하나씩 확인하는 작은 입력으로 실행해 봤습니다. {summary}",
    ))
}

/// The rule's name if all its cases come out alike, and otherwise each case's.
fn try_rule(rule: Rule, run: &mut Learner<'_, Case>) -> Vec<(Phrase, Outcome)> {
    let results = rule.cases.into_iter().map(|(name, case)| (name, outcome(&case, run)));
    let results = results.collect_vec();
    if let Ok(outcome) = results.iter().map(|(_, outcome)| *outcome).all_equal_value() {
        return vec![(rule.name, outcome)];
    }
    let name = rule.name;
    let rest = is_any_right(&results)
        .then(|| (phrase!("{name} in the other cases", "그 밖의 {name}"), Outcome::Right));
    results.into_iter().filter(|(_, outcome)| *outcome != Outcome::Right).chain(rest).collect()
}

/// Square, so that mixing up N and M does no harm.
const SQUARE: (usize, usize) = (5, 5);

/// Moves only disc 3 of a square board, where the cases of other rules have nothing to match.
const ASIDE: [i64; 3] = [3, 0, 1];

/// A board whose values are far apart and all differ, but for those at `equal`, counted from 1.
fn board((discs, places): (usize, usize), equal: &[(usize, usize)]) -> Grid {
    Grid::from_fn(discs, places, |disc, place| {
        let number = (disc * places + place + 1) as i32;
        if equal.contains(&(disc + 1, place + 1)) { 7 } else { 10 + number * number }
    })
}

/// A case whose first turn brings its discs to `board`.
fn arriving_at(board: Grid, lines: &[[i64; 3]]) -> Case {
    let turns = lines.iter().copied().map(turn).collect_vec();
    Case { board: unspin(board, turns[0]), turns }
}

/// Each group that crosses discs holds a whole disc, so it stays a group even if the program turns
/// the wrong discs.
fn erasing() -> Rule {
    let case = |equal: &[(usize, usize)]| arriving_at(board(SQUARE, equal), &[ASIDE]);
    let with_disc = |disc: usize, others: &[(usize, usize)]| {
        let whole = (1..=SQUARE.1).map(|column| (disc, column));
        case(&whole.chain(others.iter().copied()).collect_vec())
    };
    Rule {
        name: phrase!("erasing", "지우기"),
        cases: vec![
            (
                phrase!("erasing a pair within a disc", "한 원판 안의 쌍 지우기"),
                case(&[(2, 2), (2, 3)]),
            ),
            (
                phrase!("erasing a pair in columns M and 1", "M열과 1열의 쌍 지우기"),
                case(&[(2, 5), (2, 1)]),
            ),
            (
                phrase!("erasing a group on two discs", "두 원판에 걸친 덩어리 지우기"),
                with_disc(1, &[(2, 3)]),
            ),
            (
                phrase!(
                    "erasing a group that ends in column M of disc N",
                    "N번 원판 M열에서 끝나는 덩어리 지우기"
                ),
                with_disc(4, &[(5, 5)]),
            ),
            (
                phrase!(
                    "erasing a group that branches toward disc 1",
                    "1번 원판 쪽으로 갈라지는 덩어리 지우기"
                ),
                with_disc(2, &[(1, 2), (1, 4)]),
            ),
        ],
    }
}

fn mean_step() -> Rule {
    // The board's mean is 231. `middle` replaces the value nearest to that, and the last value
    // changes so that the sum grows by `excess`.
    let case = |middle: i32, excess: i32| {
        let mut board = board(SQUARE, &[]);
        let replaced = std::mem::replace(&mut board.cells[14], middle);
        board.cells[24] += excess + replaced - middle;
        arriving_at(board, &[ASIDE])
    };
    Rule {
        name: phrase!("the mean step", "평균 처리"),
        cases: vec![
            (
                phrase!(
                    "the mean step with no value near the mean",
                    "평균에 가까운 수가 없을 때의 평균 처리"
                ),
                case(250, 10),
            ),
            (
                phrase!(
                    "the mean step with a value equal to the mean",
                    "평균과 같은 수가 있을 때의 평균 처리"
                ),
                case(231, 0),
            ),
            (
                phrase!(
                    "the mean step with a value less than 1 from the mean",
                    "평균과의 차이가 1보다 작은 수가 있을 때의 평균 처리"
                ),
                case(231, 10),
            ),
        ],
    }
}

fn turning() -> Rule {
    let case = |equal: [(usize, usize); 2], line| arriving_at(board(SQUARE, &equal), &[line]);
    let (inner, outer) = ([(2, 3), (3, 3)], [(4, 3), (5, 3)]);
    Rule {
        name: phrase!("turning", "회전"),
        cases: vec![
            (phrase!("turning with d = 0, k = 1", "d = 0, k = 1인 회전"), case(inner, [3, 0, 1])),
            (phrase!("turning with d = 1, k = 1", "d = 1, k = 1인 회전"), case(inner, [3, 1, 1])),
            (phrase!("turning with d = 0, k = 3", "d = 0, k = 3인 회전"), case(inner, [3, 0, 3])),
            (phrase!("turning disc 2x", "2x번 원판의 회전"), case(outer, [2, 0, 1])),
            (phrase!("turning disc N", "N번 원판의 회전"), case(outer, [5, 0, 1])),
        ],
    }
}

fn two_turns() -> Rule {
    let twice = |board| arriving_at(board, &[ASIDE, ASIDE]);
    // The second turn carries disc 3's value from column 2 to column 3.
    let mut meeting = board(SQUARE, &[(2, 3), (3, 2)]);
    let after_mean = twice(meeting.clone());
    meeting[(0, 1)] = meeting[(0, 0)];
    Rule {
        name: phrase!("two turns in a row", "연속된 두 회전"),
        cases: vec![
            (phrase!("erasing in two turns in a row", "두 회전에서 연달아 지우기"), twice(meeting)),
            (
                phrase!("erasing in the turn after a mean step", "평균 처리 다음 회전에서 지우기"),
                after_mean,
            ),
            (
                phrase!(
                    "the mean step in the turn after erasing",
                    "지운 다음 회전에서의 평균 처리"
                ),
                twice(board(SQUARE, &[(5, 2), (5, 3)])),
            ),
            (
                phrase!("a turn with no value left", "남은 수가 없을 때의 회전"),
                twice(Grid::from_fn(5, 5, |_, _| 7)),
            ),
        ],
    }
}

fn shapes() -> Rule {
    let case = |shape, equal: [(usize, usize); 2]| arriving_at(board(shape, &equal), &[[2, 1, 1]]);
    Rule {
        name: phrase!("boards with N ≠ M", "N ≠ M인 입력"),
        cases: vec![
            (phrase!("a board with N < M", "N < M인 입력"), case((3, 7), [(2, 6), (3, 6)])),
            (phrase!("a board with N > M", "N > M인 입력"), case((7, 3), [(6, 2), (7, 2)])),
        ],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::discs::Fault::{self, *};
    use crate::problems::discs::format::FORMAT;

    fn case(text: &str) -> Case {
        FORMAT.parse(&text.replace('/', "\n"))
    }

    fn program(fault: Fault) -> impl FnMut(Case) -> Option<Vec<Vec<i64>>> {
        move |case| Some(vec![vec![sum_left(&case, &[fault])?]])
    }

    #[test]
    fn the_wrong_turn_is_found_by_dropping_turns() {
        let case = case("2 2 3 / 1 1 / 1 2 / 2 1 1 / 2 0 1 / 2 0 1");
        assert_eq!(
            find_wrong_turn(&case, &mut program(GapsAdjusted)).unwrap().english,
            "The program prints the right sum if the input ends after turn 1. After turn 2, it prints 5. In turn 2 (`2 0 1`) the program should turn disc 2, then find no match and move values toward the mean 2/1 = 2 (0 up, 0 down), leaving a sum of 2."
        );
    }

    #[test]
    fn nothing_is_told_of_a_program_that_never_answers_or_is_right() {
        let case = case("2 2 1 / 1 1 / 1 1 / 2 0 1");
        assert_eq!(investigate(&case, &mut |_| None), []);
        assert_eq!(investigate(&case, &mut |_| Some(vec![vec![1, 1], vec![0]])), []);
        assert_eq!(investigate(&case, &mut program(NoWrap)), []);
    }

    #[test]
    fn each_fault_fails_only_the_cases_of_its_own_rule() {
        let expected = [
            (NoWrap, "Wrong: erasing a pair in columns M and 1."),
            (
                FloodRightDownOnce,
                "Wrong: erasing a pair in columns M and 1; erasing a group that branches toward disc 1.",
            ),
            (TieGoesUp, "Wrong: the mean step with a value equal to the mean."),
            (IntegerMean, "Wrong: the mean step with a value less than 1 from the mean."),
            (NeverAdjust, "Wrong: the mean step."),
            (AlwaysClockwise, "Wrong: turning with d = 1, k = 1."),
            (OnlyDiscX, "Wrong: turning disc 2x."),
            (DiscsFromZero, "Wrong: turning."),
            (FlagNeverReset, "Wrong: the mean step in the turn after erasing."),
            (EmptyMean, "No answer could be read: a turn with no value left."),
            (RowsForColumns, "Wrong: a board with N < M."),
        ];
        for (fault, failures) in expected {
            let note = try_rules(&mut program(fault)).unwrap().english;
            assert!(note.contains(&format!("one rule. {failures} Right: ")), "{fault:?}: {note}");
        }
    }

    #[test]
    fn every_case_keeps_the_limits() {
        for rule in [erasing(), mean_step(), turning(), two_turns(), shapes()] {
            for (name, case) in rule.cases {
                assert!(FORMAT.allows(&case), "{name}");
            }
        }
    }
}
