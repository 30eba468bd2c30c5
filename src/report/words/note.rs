//! The sentences of notes, of proofs, and of a fault that has no name.

use std::time::Duration;

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_judge::facts::{Note, Proof, Unexplained};
use dolligi_judge::units::seconds;
use itertools::Itertools;

use super::Told;

impl Told for Note {
    fn told(&self) -> Phrase {
        match *self {
            Self::ExpectsWindowsLineEnds => phrase!(
                "Your program gets this input right when its lines end in `\\r\\n`, as on Windows. A judge ends them in `\\n` alone: split on that, or on any white space.",
                "줄 끝이 Windows처럼 `\\r\\n`이면 이 입력을 맞힙니다. 채점 서버의 줄 끝은 `\\n`뿐이므로 `\\n`이나 모든 공백 문자를 기준으로 나누세요.",
            ),
            Self::ExpectsNoLastLineBreak => phrase!(
                "Your program gets this input right when its last line has no line break. A judge's has one: trim the input before you split it into lines.",
                "마지막 줄에 줄바꿈이 없으면 이 입력을 맞힙니다. 채점 서버의 입력은 줄바꿈으로 끝나므로 줄을 나누기 전에 끝의 공백을 지우세요.",
            ),
            Self::ExpectsCountOfCases => phrase!(
                "Your program gets this input right when a line `1` is put before it. It seems to read a number of test cases that the input does not have.",
                "맨 앞에 `1`을 한 줄 넣어 주면 이 입력을 맞힙니다. 입력에 없는 테스트 케이스 개수를 읽는 것으로 보입니다.",
            ),
            Self::MissingImports(ref classes) => {
                let lines = classes.iter().map(|class| format!("`import {class};`")).join(" ");
                phrase!("Add at the top of the file: {lines}", "파일 맨 위에 추가하세요: {lines}")
            }
            Self::VoidMain => phrase!(
                "`void main` leaves the exit code to chance. Write `int main`, and end it with `return 0;`.",
                "`void main`은 종료 코드를 정하지 않아 아무 값이나 나옵니다. `int main`으로 바꾸고 `return 0;`으로 끝내세요.",
            ),
            Self::UsualRecursionLimit => phrase!(
                "Python stops at a recursion depth of 1,000, and your program does not raise that limit. If it has to go deeper, call `sys.setrecursionlimit(10**5)` first. If not, look for a missing base case.",
                "Python은 재귀 깊이 1,000에서 멈추는데, 이 프로그램은 그 한도를 늘리지 않습니다. 더 깊이 들어가야 한다면 먼저 `sys.setrecursionlimit(10**5)`을 호출하고, 아니라면 빠진 종료 조건을 찾아보세요.",
            ),
            Self::LineAsNumber => phrase!(
                "A whole line of the input, with several numbers, was read as one number. Split the line at its spaces first.",
                "수가 여러 개 있는 입력 한 줄을 통째로 수 하나로 바꾸려 했습니다. 먼저 공백을 기준으로 나누세요.",
            ),
            Self::SpaceAsNumber => phrase!(
                "A space was read as a number. That happens when a line is taken character by character: split it at its spaces first.",
                "공백을 수로 바꾸려 했습니다. 줄을 한 글자씩 읽을 때 생기는 일이니, 먼저 공백을 기준으로 나누세요.",
            ),
            Self::ReadsPastEnd => phrase!(
                "Your program asked for a line after the input had ended.",
                "입력이 끝난 뒤에 한 줄을 더 읽으려 했습니다.",
            ),
            Self::FloatAsInteger => phrase!(
                "A float was used where an integer is needed. In Python `/` always gives a float, and `//` gives an integer.",
                "정수가 필요한 곳에 실수(float)를 썼습니다. Python에서 `/`의 결과는 언제나 float이고, 정수 몫은 `//`로 구합니다.",
            ),
            Self::UnboundLocal => phrase!(
                "Assigning to a variable inside a function makes a new local variable, which has no value before that line. To use the outer one, declare it `global` or `nonlocal`.",
                "함수 안에서 대입하는 변수는 그 함수의 지역 변수이고, 대입하기 전에는 값이 없습니다. 바깥 변수를 쓰려면 `global`이나 `nonlocal`로 선언하세요.",
            ),
            Self::EndlessLoop => phrase!(
                "This input needs very little work, so look for a loop that never ends, or a wait.",
                "계산할 것이 거의 없는 입력입니다. 끝나지 않는 반복문이나 대기가 있는지 찾아보세요.",
            ),
            Self::UnexplainedStop => phrase!(
                "Another fault remains: these mistakes were found on other inputs, and do not explain why the run above did not finish.",
                "다른 문제도 남아 있습니다. 이 실수는 다른 입력에서 찾은 것이고, 위 실행이 끝까지 가지 못한 이유는 아닙니다.",
            ),
            Self::Form { form, tried, has_right_values } => {
                let spacing = phrase!("wrong spaces or line breaks", "잘못된 공백이나 줄바꿈");
                let size =
                    phrase!("the wrong number of rows or columns", "잘못된 행이나 열의 개수");
                let ending = phrase!("an error after printing", "출력 뒤의 비정상 종료");
                let flaws = [(form.spacing, spacing), (form.size, size), (form.bad_ending, ending)];
                let flaws = flaws.into_iter().filter_map(|(has, flaw)| has.then_some(flaw));
                let flaws = Phrase::joined(flaws, ", ");
                let inputs = share(tried, tried);
                let rest = phrase!(
                    " Apart from that, it printed no wrong value on {inputs}.",
                    " 그 밖에는 {inputs} 틀린 값이 없었습니다."
                );
                let rest = if has_right_values { rest } else { Phrase::default() };
                phrase!(
                    "Some of your outputs are in the wrong form: {flaws}.{rest}",
                    "형식이 틀린 출력이 있습니다: {flaws}.{rest}"
                )
            }
            Self::AlwaysCrashes { tried } => phrase!(
                "Your program crashed on all {tried} inputs tried.",
                "시험한 입력 {tried}개 모두에서 런타임 에러가 났습니다.",
            ),
        }
    }
}

impl Told for Proof {
    fn told(&self) -> Phrase {
        match *self {
            Self::Seen => Phrase::default(),
            Self::Predicted { hits, tried, faults, named } => {
                let inputs = share(hits, tried);
                let cause = match faults {
                    _ if named < faults => phrase!(
                        "With a further mistake that could not be named, this predicts",
                        "이름을 정하지 못한 다른 실수와 함께"
                    ),
                    2.. => phrase!("Together, these mistakes predict", "이 실수들로"),
                    _ => phrase!("This mistake predicts", "이 실수로"),
                };
                // No test can tell a known fault beside an unknown one from one that acts like both.
                let doubt = phrase!(
                    " So your program does this, or something very like it.",
                    " 따라서 이 실수이거나 아주 비슷한 실수입니다."
                );
                let doubt = if hits < tried { doubt } else { Phrase::default() };
                phrase!(
                    "{cause} your result on {inputs}.{doubt}",
                    "{cause} 예측한 실행 결과가 {inputs} 일치했습니다.{doubt}"
                )
            }
            Self::RightValues { tried } => {
                let inputs = share(tried, tried);
                phrase!(
                    "The right values are in your output on {inputs}.",
                    "{inputs} 출력 안에 정답이 들어 있습니다."
                )
            }
            Self::AlwaysEmpty { tried } => phrase!(
                "Your output was empty on all {tried} inputs tried.",
                "시험한 입력 {tried}개 모두에서 출력이 비어 있었습니다.",
            ),
            Self::Measured(ref experiment) => experiment.clone(),
            Self::Slow { ref experiment, slow, quick } => {
                let [slow, quick] = [slow, quick.max(Duration::from_millis(1))].map(seconds);
                phrase!(
                    "{experiment} That run was stopped after {slow} of CPU time, against at most {quick} otherwise.",
                    "{experiment} CPU 시간 {slow}가 지나도 끝나지 않았고, 비교한 입력은 {quick} 안에 끝났습니다.",
                )
            }
        }
    }
}

impl Told for Unexplained {
    fn told(&self) -> Phrase {
        let opening = phrase!(
            "Nothing above explains the result on this input.",
            "이 입력의 결과는 위 내용으로 설명되지 않습니다."
        );
        match self.numbers {
            _ if self.has_crashed => phrase!(
                "{opening} Your program ends with an error.",
                "{opening} 프로그램이 비정상 종료합니다."
            ),
            Some([expected, printed]) => phrase!(
                "{opening} Expected {expected}, got {printed}.",
                "{opening} 정답은 {expected}, 내 출력은 {printed}입니다."
            ),
            None => opening,
        }
    }
}

/// Such as "all 55 inputs tried". The Korean ends in its particle.
fn share(count: usize, tried: usize) -> Phrase {
    if count < tried {
        phrase!("{count} of the {tried} inputs tried", "시험한 입력 {tried}개 중 {count}개에서")
    } else if tried > 1 {
        phrase!("all {tried} inputs tried", "시험한 입력 {tried}개 모두에서")
    } else {
        phrase!("this input", "이 입력에서")
    }
}
