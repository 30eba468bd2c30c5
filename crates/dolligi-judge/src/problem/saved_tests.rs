//! The user's own tests. One that no judge could give is refused, since it could fail a right
//! program.

use std::path::{Path, PathBuf};

use dolligi_engine::error::{Error, ParseError, Result};
use dolligi_engine::locale::phrase;
use dolligi_engine::problem::function::plain_answers;
use dolligi_engine::problem::{Answer, AnyProblem, Case, Doubt, Limit};
use dolligi_engine::text::Reader;

use super::test_files::{answers_of, files_under, is_input};
use super::trial::{Origin, Trial};
use crate::output::compare;

/// Every case in `files`, then in the inputs under `folders`.
pub fn read(
    problem: &'static dyn AnyProblem,
    files: &[PathBuf],
    folders: &[PathBuf],
) -> Result<Vec<Trial>> {
    let mut trials = Vec::new();
    for file in files {
        trials.extend(read_file(problem, file)?);
    }
    for folder in folders {
        for input in inputs_under(folder)? {
            let cases = read_file(problem, &input)?;
            match problem.abilities().model {
                false => check_saved_answers(problem, &input, &cases[0].case)?,
                true => check_answer(problem, &input, &cases)?,
            }
            trials.extend(cases);
        }
    }
    Ok(trials)
}

pub fn inputs_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let inputs = files_under(folder, is_input)?;
    if inputs.is_empty() {
        let folder = folder.display();
        return Err(phrase!(
            "{folder} holds no test, such as 1.in or input1.txt; name a folder of tests",
            "{folder}: 1.in이나 input1.txt 같은 테스트가 없습니다. 테스트가 든 폴더를 지정하세요",
        )
        .into());
    }
    Ok(inputs)
}

pub fn read_file(problem: &'static dyn AnyProblem, path: &Path) -> Result<Vec<Trial>> {
    let cases = problem.read_all(&mut Reader::open(path)?)?;
    let mut limits = cases.iter().flat_map(|case| case.limits());
    if let Some(Limit { rule, breach: Some(found) }) = limits.find(|limit| !limit.is_kept()) {
        problem.check_validator()?;
        let (id, path) = (problem.about().called(), path.display());
        return Err(phrase!(
            "{path} is outside the limits of {id}; it breaks {rule}: {found}",
            "{path}: {id}의 제한을 벗어난 입력입니다. 어긴 제한은 {rule}: {found}",
        )
        .into());
    }
    for case in &cases {
        if let Some(Doubt::Answer(doubt)) = case.doubt() {
            let path = path.display();
            return Err(phrase!(
                "{path} cannot decide a verdict; leave it out. {doubt}",
                "{path}: 채점에 쓸 수 없는 입력이니 빼 주세요. {doubt}",
            )
            .into());
        }
    }
    let origin = Origin::File(path.to_owned());
    Ok(cases.into_iter().map(|case| Trial { origin: origin.clone(), case }).collect())
}

/// The judge works out each answer by itself, so a saved one that disagrees must not pass unseen.
fn check_answer(problem: &dyn AnyProblem, input: &Path, trials: &[Trial]) -> Result<()> {
    for path in answers_of(input) {
        let mut reader = Reader::open(&path)?;
        if problem.about().function.is_some() {
            reader = plain_answers(reader)?;
        }
        for trial in trials {
            let answer = trial.case.answer()?.to_string();
            reader.read_saved_answer(&answer).map_err(|error| not_the_answer(error, input))?;
        }
        reader.expect_end().map_err(|error| not_the_answer(error, input))?;
    }
    Ok(())
}

/// Compares the answers saved beside `input` with the reference's. Without a reference they are
/// the only answers, so there must be one, and the same for the same input.
pub fn check_saved_answers(problem: &dyn AnyProblem, input: &Path, case: &Case) -> Result<()> {
    let (saved, shown) = (answers_of(input), input.display());
    if saved.is_empty() && !problem.abilities().answers {
        return Err(phrase!(
            "{shown} has no answer; save one beside it, as 1.out is beside 1.in",
            "{shown}: 정답이 없습니다. 1.in 옆의 1.out처럼 정답 파일을 함께 두세요",
        )
        .into());
    }
    for path in saved {
        let text = Reader::open(&path)?.text()?;
        let answer = problem.answer_saved_as(case, &text)?;
        let saved = Answer::of_text(&text).to_string();
        let answer = answer.to_string();
        let Some(difference) = compare::first_difference(&saved, &answer) else {
            continue;
        };
        if let Some(programs) = problem.programs()
            && programs.objection(&case.input(), &saved, &answer)?.is_none()
        {
            continue;
        }
        let (path, line) = (path.display(), difference.row + 1);
        let [saved, answer] = compare::differing_lines(&saved, &answer);
        return Err(match problem.files().reference {
            Some(reference) => phrase!(
                "on {shown}, the reference {reference} prints `{answer}` in line {line}, where {path} has `{saved}`\n  One of the two is wrong, or the problem needs a tolerance or a checker. That is the problem's fault, not a learner's.",
                "{shown}: 기준 풀이 {reference}의 {line}번째 줄 출력은 `{answer}`인데 {path} 파일에는 `{saved}`입니다\n  둘 중 하나가 틀렸거나, 허용 오차나 채점기가 필요한 문제입니다. 학습자의 풀이가 아니라 문제 쪽의 잘못입니다.",
            ),
            None => phrase!(
                "{path} has `{saved}` in line {line}, and another saved answer to the same input has `{answer}`; remove the wrong one",
                "{path}: {line}번째 줄이 `{saved}`인데 같은 입력의 다른 정답에는 `{answer}`입니다. 틀린 쪽을 지우세요",
            ),
        }
        .into());
    }
    Ok(())
}

fn not_the_answer(error: Error, input: &Path) -> Error {
    let Error::Input(error) = error else { return error };
    let ParseError { source, line, .. } = *error;
    let input = input.display();
    phrase!(
        "{source} is not the answer to {input}, from line {line}; check the problem's number, or compare with `dolligi solve`",
        "{source}: {line}번째 줄부터 {input}의 정답과 다릅니다. 문제 번호를 확인하거나 `dolligi solve` 결과와 비교하세요",
    )
    .into()
}
