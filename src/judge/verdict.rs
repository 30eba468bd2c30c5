//! The result of a run, or of a whole solution, in the words of an online judge.

use dolligi_engine::locale::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }

    pub fn name(self) -> Phrase {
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
