//! The words for the judge's facts. Every view takes them from here.

mod cause;
mod change;
mod hint;
mod note;
mod place;
mod reply;
mod strength;
mod warning;
mod wrong_answer;
mod wrong_form;
mod wrong_value;

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_judge::Verdict;
use dolligi_judge::problem::Origin;

use crate::shell::quoted;
pub use hint::hint;
use itertools::Itertools;
pub use strength::strength;
pub use warning::rests_on_guess;
pub use wrong_answer::both_values;

pub trait Told {
    fn told(&self) -> Phrase;
}

impl Told for Verdict {
    fn told(&self) -> Phrase {
        match self {
            Self::Accepted => phrase!("Accepted", "맞았습니다"),
            Self::WrongAnswer => phrase!("Wrong answer", "틀렸습니다"),
            Self::TimeLimit => phrase!("Time limit exceeded", "시간 초과"),
            Self::MemoryLimit => phrase!("Memory limit exceeded", "메모리 초과"),
            Self::RuntimeError => phrase!("Runtime error", "런타임 에러"),
            Self::OutputLimit => phrase!("Output limit exceeded", "출력 초과"),
            Self::CompileError => phrase!("Compile error", "컴파일 에러"),
        }
    }
}

/// The file that holds the test, or the command that prints it.
impl Told for Origin {
    fn told(&self) -> Phrase {
        match self {
            // `gen` takes no problem that is made of flags alone.
            Self::Generated { problem, .. } if problem[0].starts_with("--") => {
                phrase!("a test of the generator's", "생성기가 만든 테스트")
            }
            Self::Generated { problem, style, seed } => {
                let problem = problem.iter().map(|word| quoted(word)).join(" ");
                Phrase::verbatim(format!("dolligi gen {problem} --style {style} --seed {seed}"))
            }
            Self::File(path) => Phrase::verbatim(path.display().to_string()),
            Self::Earlier => phrase!("an earlier failure", "전에 틀렸던 입력"),
        }
    }
}
