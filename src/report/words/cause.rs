//! Says in one sentence why a run was rejected.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::Objection;
use dolligi_engine::text::clip;
use dolligi_judge::execution::{CrashKind, Exit, MEGABYTE};
use dolligi_judge::facts::Cause;
use dolligi_judge::units::{megabytes, seconds};

use super::{Told, wrong_answer, wrong_value};
use crate::view::plain;

impl Told for Cause {
    fn told(&self) -> Phrase {
        match *self {
            Self::WrongAnswer { ref expected, ref actual, ref objection, returns } => {
                match (objection, returns) {
                    (Objection::Checker(said), _) => checkers_refusal(said),
                    (Objection::Word { number, expected, found, tolerance }, _) => {
                        wrong_answer::wrong_word(*number, expected, found, *tolerance)
                    }
                    (_, Some(returns)) => wrong_value::describe(returns, expected, actual),
                    (_, None) => wrong_answer::describe(expected, actual),
                }
            }
            Self::OutOfTime { cpu, limit } => {
                let (cpu, limit) = (seconds(cpu), seconds(limit));
                phrase!(
                    "Stopped after {cpu} of CPU time; the limit is {limit}.",
                    "CPU 시간 {cpu}에서 중단했습니다. 제한은 {limit}입니다.",
                )
            }
            Self::StillRunning { wall, cpu, was_asleep } => {
                let (wall, cpu) = (seconds(wall), seconds(cpu));
                let asleep = phrase!(
                    " For most of that time it was asleep, or waiting for something.",
                    " 그 시간의 대부분은 잠들어 있거나 무언가를 기다리고 있었습니다.",
                );
                let asleep = if was_asleep { asleep } else { Phrase::default() };
                phrase!(
                    "Still running after {wall}, with {cpu} of CPU time used.{asleep}",
                    "{wall}가 지나도 끝나지 않았고 CPU 시간은 {cpu}를 썼습니다.{asleep}",
                )
            }
            Self::OutOfMemory { used, limit } => {
                let (used, limit) = (megabytes(used), megabytes(limit));
                phrase!(
                    "It ran out of memory with {used} in use; the limit is {limit}.",
                    "{used}를 쓴 상태에서 메모리가 부족해졌습니다. 제한은 {limit}입니다.",
                )
            }
            Self::TooMuchOutput { limit } => {
                let limit = limit / MEGABYTE;
                phrase!(
                    "It printed more than {limit} MB. Look for printing inside a loop.",
                    "{limit} MB 넘게 출력했습니다. 반복문 안의 출력을 확인하세요.",
                )
            }
            Self::TooMuchInFiles { limit } => {
                let limit = megabytes(limit);
                phrase!(
                    "It was stopped at the limit on the files that it writes, which is {limit}.",
                    "파일에 쓸 수 있는 한도인 {limit}에 닿아 중단했습니다.",
                )
            }
            Self::StackOverflow { may_be_array: false } => {
                phrase!(
                    "Stack overflow: the recursion goes too deep.",
                    "스택 오버플로: 재귀가 너무 깊습니다."
                )
            }
            Self::StackOverflow { may_be_array: true } => phrase!(
                "Stack overflow: the recursion goes too deep, or a local array is too large.",
                "스택 오버플로: 재귀가 너무 깊거나 지역 배열이 너무 큽니다.",
            ),
            Self::Denied => phrase!(
                "It was denied access, and then failed.",
                "접근이 거부된 뒤 실행에 실패했습니다."
            ),
            Self::Crash { exit, has_message, had_answered } => {
                let crash = crash(exit, has_message);
                let after_answer = phrase!(
                    "{crash} Before that, it gave the right answer.",
                    "{crash} 그 전에 낸 답은 맞습니다."
                );
                if had_answered { after_answer } else { crash }
            }
        }
    }
}

fn checkers_refusal(said: &str) -> Phrase {
    let said = if said.is_empty() { ".".into() } else { format!(": {}", clip(&plain(said), 200)) };
    phrase!(
        "The problem's checker refuses the output{said}",
        "문제의 채점기가 오답으로 판정했습니다{said}"
    )
}

fn crash(exit: Exit, has_message: bool) -> Phrase {
    let Some((name, kind)) = exit.crash() else {
        let (Exit::Code(code) | Exit::Crash(code, _)) = exit;
        return match has_message {
            true => phrase!(
                "It crashed with an error, and exit code {code}.",
                "오류가 나서 종료 코드 {code}번으로 끝났습니다.",
            ),
            false => phrase!(
                "It ended with exit code {code}, not 0.",
                "종료 코드가 0이 아닌 {code}입니다."
            ),
        };
    };
    let meaning = match kind {
        CrashKind::BadAccess => phrase!(
            "it touched memory that is not its own, usually by an index out of range",
            "잘못된 메모리에 접근했습니다. 대개 배열 범위를 벗어난 인덱스 때문입니다",
        ),
        CrashKind::Arithmetic => {
            phrase!(
                "usually an integer divided by zero, with `/` or `%`",
                "대개 `/`나 `%`로 정수를 0으로 나누었기 때문입니다"
            )
        }
        CrashKind::Abort => phrase!(
            "a failed assertion, an uncaught exception or damaged memory",
            "assert 실패, 잡지 않은 예외 또는 메모리 손상입니다",
        ),
        // The build makes Arm trap a division by zero.
        CrashKind::BadInstruction if cfg!(target_arch = "aarch64") => phrase!(
            "often an integer divided by zero, or a function that ends without returning its value",
            "대개 정수를 0으로 나누었거나 함수가 값을 반환하지 않고 끝났기 때문입니다",
        ),
        CrashKind::BadInstruction => phrase!(
            "often a function that ends without returning its value",
            "대개 값을 반환하지 않고 끝나는 함수 때문입니다",
        ),
        CrashKind::StackOverflow | CrashKind::FileTooLarge | CrashKind::Other => {
            phrase!("the system ended it", "시스템이 프로그램을 종료했습니다")
        }
    };
    phrase!("It crashed with {name}: {meaning}.", "{name} 발생: {meaning}.")
}
