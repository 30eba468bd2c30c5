//! Says that a solution is written for another site.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_judge::facts::WrongForm;

pub fn describe(id: &str, form: &WrongForm) -> Phrase {
    match form {
        WrongForm::Uncallable(complaint) => complaint.clone(),
        WrongForm::FunctionForProgram { name, other } => {
            let guess = other.map_or_else(Phrase::default, |other| phrase!(
                " Its name and parameters are those of {other}. If that is the problem, give that id.",
                " 이름과 매개변수는 {other}번과 같습니다. 그 문제의 풀이라면 그 번호로 채점하세요.",
            ));
            phrase!(
                "This file defines `{name}`, as on Programmers or LeetCode, and has no code that reads an input. {id} asks for a whole program, which reads standard input and prints its answer.{guess}",
                "이 파일은 프로그래머스나 LeetCode처럼 `{name}` 함수를 정의할 뿐, 입력을 읽는 코드가 없습니다. 이 문제({id})는 표준 입력을 읽고 답을 출력하는 프로그램을 작성하는 문제입니다.{guess}",
            )
        }
        WrongForm::ReadsInFunction { line } => phrase!(
            "Line {line} reads an input, and crashes. {id} asks only for a function, which gets its input as arguments. Remove the code that reads.",
            "{line}번째 줄에서 입력을 읽다가 비정상 종료합니다. 이 문제({id})는 함수만 작성하는 문제이고 입력은 인자로 주어집니다. 입력을 읽는 코드를 지우세요.",
        ),
        WrongForm::OfSibling { other } => phrase!(
            "Your program answers inputs of {other}, which has the rule of {id} in another site's form of input and output. If it solves {other}, give that id.",
            "{other}번의 입력을 주면 그 형식대로 답합니다. 이 문제({id})와 규칙은 같지만 입출력 형식이 다른 문제입니다. {other}번의 풀이라면 그 번호로 채점하세요.",
        ),
        WrongForm::ManyCasesForOne => phrase!(
            "With a number of cases put before an input, your program prints `#1` and then its answer. That is SW Expert Academy's form. {id} has no such count, and its answer has no label.",
            "입력 앞에 케이스 개수를 넣어 주면 `#1`에 이어 답을 출력합니다. SW Expert Academy의 형식입니다. 이 문제({id})는 입력에 그 개수가 없고, 답에도 `#1`을 붙이지 않습니다.",
        ),
        WrongForm::OneCaseForMany => phrase!(
            "With an input's first line taken away, your program prints the first case's answer alone, as on Baekjoon. An input of {id} starts with a number of cases, and each answer follows a label: `#1`, `#2`...",
            "입력의 첫 줄을 빼고 주면 백준에서처럼 첫 케이스의 답만 출력합니다. 이 문제({id})는 입력이 케이스 개수로 시작하고, 답마다 앞에 `#1`, `#2`...를 붙여야 합니다.",
        ),
    }
}
