//! Small inputs that the judge's tests never use, to try theories on.

use dolligi_engine::problem::{Answer, AnyProblem, Case, Size, Test};

/// Far from any seed that a person would give.
const FIRST_SEED: u64 = 1 << 48;

/// Each style gives this many times its share of the tests.
const ROUNDS: u64 = 10;

/// A style is given up once it has made this many bytes of cases too large to be probes.
const MOST_WASTED: usize = 50_000;

/// The longest input that every theory can be tried on without a wait.
const LONGEST: usize = 1500;

pub fn is_probe(case: &Case) -> bool {
    case.is_quick() && case.input().len() <= LONGEST && case.doubt().is_none()
}

/// Whether its answer is text that only a reference solution prints.
pub fn has_words(case: &Case) -> bool {
    matches!(case.answer(), Ok(Answer::Text(_)))
}

/// The styles take turns, so any few probes in a row are unlike each other. Some may repeat.
pub fn generate(problem: &'static dyn AnyProblem) -> Vec<Case> {
    if !problem.abilities().model {
        // Each new input would cost a run of the reference.
        let tests = problem.tests(0).into_iter().map(|test| test.case);
        return tests.filter(|case| is_probe(case) && !has_words(case)).collect();
    }
    let mut probes = Vec::new();
    for (index, style) in problem.styles().iter().enumerate() {
        let mut wasted = 0;
        for number in 0..style.count * ROUNDS {
            let test = problem.generate(index, FIRST_SEED + number, Size::default());
            let Ok(Test { case, .. }) = test else { continue };
            if is_probe(&case) {
                probes.push((number, case));
            } else {
                wasted += case.input().len();
            }
            if wasted > MOST_WASTED {
                break;
            }
        }
    }
    probes.sort_by_key(|&(number, _)| number);
    probes.into_iter().map(|(_, case)| case).collect()
}
