//! The input that `run` and `show --failure` take from the judge's history, in place of a file.

use dolligi_engine::error::Result;
use dolligi_engine::locale::phrase;
use dolligi_engine::problem::Case;
use dolligi_host::Machine;
use dolligi_judge::plan::Solution;
use dolligi_judge::session::History;

use crate::catalogue::Problem;

/// The case on which `solution`, or with none any solution, was last rejected. `other_way` is
/// how the command takes an input file, for the error to suggest.
pub fn case(problem: Problem, solution: Option<&Solution>, other_way: &str) -> Result<Case> {
    let history = match solution {
        Some(solution) => History::of(&Machine, solution),
        None => History::of_all_solutions(&Machine),
    };
    history.cases(problem).next().ok_or_else(|| {
        let id = problem.about().called();
        let whose = solution.map(|solution| format!("{solution}: ")).unwrap_or_default();
        phrase!(
            "{whose}no failing input of {id} is saved\n  Find one with `dolligi judge`, or give {other_way}.",
            "{whose}저장된 {id} 반례가 없습니다\n  `dolligi judge`로 반례를 찾거나 {other_way} 인자를 지정하세요.",
        )
        .into()
    })
}
