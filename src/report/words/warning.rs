//! The sentences of each warning.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::text::clip;
use dolligi_judge::facts::Warning;
use dolligi_judge::source::Change;
use dolligi_judge::units::seconds;

use super::{Told, wrong_form};

impl Told for Warning {
    fn told(&self) -> Phrase {
        match self {
            Self::ChangeBeforeSubmitting { changes } => {
                let opening = phrase!(
                    "An online judge would refuse the file as it is.",
                    "이대로는 채점 서버가 파일을 받아 주지 않습니다.",
                );
                Phrase::joined([opening].into_iter().chain(changes.iter().map(Change::told)), " ")
            }
            Self::NewerJava { release } => phrase!(
                "It builds with your JDK, but not as Java {release}. Unless the online judge offers a later Java, it will be a compile error there.",
                "설치된 JDK로는 컴파일되지만 Java {release}에서는 컴파일되지 않습니다. 채점 서버에서 더 높은 버전을 고를 수 없다면 컴파일 에러가 납니다.",
            ),
            Self::AccessDenied => phrase!(
                "Something that it tried was not allowed. A program here may use only the files in its own scratch folder, and no network. If you trust this one and it needs more, add --no-sandbox.",
                "허용되지 않는 동작을 시도했습니다. 여기서 프로그램은 자기 임시 폴더의 파일만 쓸 수 있고 네트워크는 쓸 수 없습니다. 믿을 수 있는 프로그램이고 그 이상이 필요하다면 --no-sandbox를 붙이세요.",
            ),
            Self::StateKeptBetweenCalls { calls } => {
                let finding = match calls {
                    Some([first, second]) => phrase!(
                        "Your function is right on `{second}` by itself, but not after a call on `{first}`.",
                        "`{second}` 입력만 주면 맞히지만, `{first}` 입력으로 먼저 호출한 뒤에는 틀립니다.",
                    ),
                    None => phrase!(
                        "Your function is right on each test by itself, but not on several in a row.",
                        "테스트를 하나씩 주면 맞히지만 여러 개를 이어서 주면 틀립니다.",
                    ),
                };
                phrase!(
                    "{finding} LeetCode makes all its calls in one process. Reset global, static and class-level variables at the start of the function.",
                    "{finding} LeetCode는 한 프로세스에서 모든 테스트를 호출합니다. 전역 변수, static 변수, 클래스 변수를 함수 첫머리에서 초기화하세요.",
                )
            }
            Self::ReadsLocalFile { also_writes: true } => phrase!(
                "Your program reads its input from a file and writes to a file. Those files were used here, but an online judge has only standard input and output. Take those lines out before you submit.",
                "입력을 파일에서 읽고 출력도 파일에 쓰고 있습니다. 여기서는 그 파일로 채점했지만 채점 서버는 표준 입출력만 씁니다. 제출하기 전에 파일을 여는 줄을 지우세요.",
            ),
            Self::WritesLocalFile => phrase!(
                "Your program writes to a file and prints nothing. That file was taken as its output here, but an online judge reads only standard output. Print the answer before you submit.",
                "출력을 파일에만 쓰고 있습니다. 여기서는 그 파일의 내용으로 채점했지만 채점 서버는 표준 출력만 읽습니다. 제출하기 전에 답을 표준 출력으로 내보내도록 고치세요.",
            ),
            Self::ReadsLocalFile { also_writes: false } => phrase!(
                "Your program reads its input from a file. Each test was put in that file here, but an online judge gives only standard input. Take that line out before you submit.",
                "입력을 파일에서 읽고 있습니다. 여기서는 그 파일에 테스트를 넣어 주었지만 채점 서버는 표준 입력만 줍니다. 제출하기 전에 그 줄을 지우세요.",
            ),
            Self::NearTimeLimit { time, limit, test, is_python } => {
                let (time, limit, test) = (seconds(*time), seconds(*limit), test.told());
                let pypy =
                    phrase!(" Or try --language pypy.", " --language pypy로 실행해 보아도 됩니다.");
                let pypy = if *is_python { pypy } else { Phrase::default() };
                phrase!(
                    "It took {time} on one test ({test}), and the limit is {limit}. Only a faster machine would pass it, so make it faster.{pypy}",
                    "한 테스트({test})에 {time}가 걸렸고 제한은 {limit}입니다. 채점 서버가 더 빨라야만 통과하니 더 빠르게 고치세요.{pypy}",
                )
            }
            Self::SlowOnLongTest { limit, test, doubt } => {
                let (limit, test) = (seconds(*limit), test.told());
                phrase!(
                    "It did not finish within {limit} on one more test ({test}). {doubt}",
                    "추가 테스트 하나({test})는 {limit} 안에 끝나지 않았습니다. {doubt}",
                )
            }
            Self::UndefinedBehaviour { file, line, error, passed_test } => {
                let advice = match passed_test.as_ref().map(Told::told) {
                    Some(test) => phrase!(
                        "It did no harm here, but may on a judge. To see the input: {test}",
                        "여기서는 문제가 없었지만 채점 서버에서는 다를 수 있습니다. 입력 확인: {test}",
                    ),
                    None => phrase!("Fix that line first.", "이 줄부터 고치세요."),
                };
                phrase!(
                    "Undefined behaviour at {file}:{line} ({error}). {advice}",
                    "{file}:{line}에서 정의되지 않은 동작이 일어납니다({error}). {advice}",
                )
            }
            Self::UnstableResult => phrase!(
                "Two runs on this input gave different results. Look for a variable that is never set, an index out of range, or the order of a set.",
                "같은 입력으로 두 번 실행한 결과가 서로 다릅니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 집합의 순회 순서를 확인하세요.",
            ),
            Self::PassesInPypy { time } => {
                let time = seconds(*time);
                phrase!(
                    "Under PyPy it passes this test and the rest, in {time} at most. Submit it as PyPy3; to judge it so, add --language pypy.",
                    "PyPy로는 이 테스트와 나머지를 모두 최대 {time}에 통과합니다. PyPy3로 제출하세요. 여기서 채점하려면 --language pypy를 붙이세요.",
                )
            }
            Self::PypyNotTried => phrase!(
                "PyPy is often fast enough where Python is not, but is not installed. Install pypy3, and add --language pypy.",
                "Python으로 시간 초과인 풀이도 PyPy로는 통과하는 경우가 많지만 설치되어 있지 않습니다. pypy3를 설치하고 --language pypy를 붙여 보세요.",
            ),
            Self::InputNotSaved { cause } => cause.clone(),
            Self::GuessedFormat { outline, is_in_failure } => {
                let outline = clip(outline, 156);
                let advice = match is_in_failure {
                    true => phrase!(
                        "The failing input rests on that guess, so check that the problem allows it.",
                        "위의 반례는 이 추측으로 만든 것이니 문제의 조건에 맞는지 확인하세요."
                    ),
                    false => phrase!(
                        "Tests stay within it. To widen it, write it out with `dolligi new`.",
                        "테스트는 이 범위 안에서만 만듭니다. 넓히려면 `dolligi new`로 파일에 적어 고치세요."
                    ),
                };
                phrase!(
                    "The input's format was guessed:\n{outline}\n{advice}",
                    "입력 형식을 추측했습니다.\n{outline}\n{advice}"
                )
            }
            Self::OnlySavedTests(abilities) if abilities.shrinking => phrase!(
                "Only the saved tests were run, since the problem has no generator that can be used.",
                "쓸 수 있는 생성기가 없어서 저장된 테스트만 실행했습니다.",
            ),
            Self::OnlySavedTests(abilities) if !abilities.answers => phrase!(
                "Only the saved tests were run. Without a reference solution, no other test could be made, and a failing input could not be made smaller.",
                "저장된 테스트만 실행했습니다. 기준 풀이가 없어서 다른 테스트를 만들거나 틀린 입력을 줄일 수 없습니다.",
            ),
            Self::OnlySavedTests(_) => phrase!(
                "Only the saved tests were run. Without a format or a generator, no other test could be made, and a failing input could not be made smaller.",
                "저장된 테스트만 실행했습니다. 입력 형식도 생성기도 없어서 다른 테스트를 만들거나 틀린 입력을 줄일 수 없습니다.",
            ),
            Self::InputNotShrunk(abilities) if !abilities.format => phrase!(
                "The failing input was not made smaller, since the problem gives no format and none could be guessed.",
                "문제에 입력 형식이 없고 추측할 수도 없어서 틀린 입력을 더 줄이지 않았습니다.",
            ),
            Self::InputNotShrunk(_) => phrase!(
                "The failing input was not made smaller. The problem has a generator and no validator, so a smaller input might break one of its rules.",
                "틀린 입력을 더 줄이지 않았습니다. 생성기만 있고 검증기가 없어서, 줄인 입력이 문제의 조건을 어길 수 있습니다.",
            ),
            Self::WrongForm { problem, form } => wrong_form::describe(problem, form),
        }
    }
}

pub fn rests_on_guess() -> Phrase {
    phrase!(
        "The input's format was guessed, so check that the problem allows this input.",
        "입력 형식을 추측해서 만든 반례이니 문제의 조건에 맞는지 확인하세요.",
    )
}
