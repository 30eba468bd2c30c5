//! Says what points at a line, and only what was measured.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::grouped;
use dolligi_judge::facts::{Clue, Place, Slip, Tally, Without};

use super::Told;

impl Told for Place {
    fn told(&self) -> Phrase {
        Phrase::joined(self.reason.iter().chain([&self.clue]).map(Told::told), " ")
    }
}

impl Told for Clue {
    fn told(&self) -> Phrase {
        match self {
            Self::Fix { others, mistake } => {
                let cure =
                    |id| phrase!("This change fixes {id}.", "이 수정으로 {id} 실수가 해결됩니다.");
                whole_fix(*others, mistake.map(cure))
            }
            Self::Needed { others, without } => {
                whole_fix(*others, without.as_ref().filter(|_| *others > 0).map(Told::told))
            }
            Self::PartialFix { others, tally, .. } => partial_fix(changes(*others), *tally),
            Self::Crash { input: None } => {
                phrase!("Your program crashes here.", "프로그램이 이 줄에서 비정상 종료합니다.")
            }
            Self::Crash { input: Some(input) } => phrase!(
                "On the input `{input}`, your program crashes here.",
                "입력 `{input}`에서 프로그램이 이 줄에서 비정상 종료합니다.",
            ),
            Self::Denied => phrase!(
                "Your program ends here, after it is denied access.",
                "접근이 거부된 뒤 프로그램이 이 줄에서 끝납니다.",
            ),
            Self::Overflow => phrase!(
                "This line calls again and again, until the stack overflows.",
                "이 줄의 호출이 거듭되다가 스택이 넘칩니다.",
            ),
            Self::LongLoop { rounds } => {
                let rounds = grouped(*rounds);
                phrase!(
                    "In a short run on this input, this loop went round {rounds} times in a row, far more than any other.",
                    "이 입력으로 잠깐 실행하는 동안 이 반복문은 연달아 {rounds}번 돌았습니다. 다른 어느 반복문보다 훨씬 많습니다.",
                )
            }
            Self::Sanitizer { error } => phrase!(
                "On this input, a sanitizer finds an error here: {error}",
                "이 입력에서 새니타이저가 이 줄의 오류를 발견했습니다: {error}",
            ),
            Self::Compiler { warning } => {
                phrase!("The compiler warns: {warning}.", "컴파일러 경고: {warning}.")
            }
            Self::Lint(slip) => slip.told(),
        }
    }
}

fn changes(others: usize) -> Phrase {
    match others {
        0 => phrase!("With a change here", "이 줄을 고치면"),
        1 => {
            phrase!("With a change here and in one other place", "이 줄과 다른 한 곳을 함께 고치면")
        }
        _ => phrase!(
            "With a change here and in {others} other places",
            "이 줄과 다른 {others}곳을 함께 고치면"
        ),
    }
}

fn whole_fix(others: usize, more: Option<Phrase>) -> Phrase {
    let changes = changes(others);
    let passes = phrase!(
        "{changes}, your program passes every test.",
        "{changes} 모든 테스트를 통과합니다."
    );
    Phrase::joined([passes].into_iter().chain(more), " ")
}

fn partial_fix(changes: Phrase, Tally { failing, mended, passing, broken }: Tally) -> Phrase {
    let harm = match passing {
        0 => phrase!(".", "."),
        _ => phrase!(
            ", and {broken} of {passing} passing ones fail.",
            ". 맞던 {passing}개 중에서는 {broken}개를 틀립니다."
        ),
    };
    phrase!(
        "{changes}, {mended} of {failing} failing tests pass{harm}",
        "{changes} 틀리던 테스트 {failing}개 중 {mended}개를 통과합니다{harm}"
    )
}

impl Told for Without {
    fn told(&self) -> Phrase {
        match self {
            Self::FailsAsBefore => phrase!(
                "Without this one, it still fails on the input above.",
                "이 줄을 그대로 두면 위의 입력에서 여전히 틀립니다.",
            ),
            Self::Fails { quoted: Some(input), .. } => phrase!(
                "Without this one, it fails on `{input}`.",
                "이 줄을 그대로 두면 입력 `{input}`에서 틀립니다.",
            ),
            Self::Fails { saved: Some(path), .. } => {
                let path = path.display();
                phrase!(
                    "Without this one, it fails on the input in {path}",
                    "이 줄을 그대로 두면 이 파일의 입력에서 틀립니다: {path}",
                )
            }
            Self::Fails { .. } => phrase!(
                "Without this one, it fails on a long input.",
                "이 줄을 그대로 두면 긴 입력에서 틀립니다.",
            ),
            Self::DoesNotBuild => phrase!(
                "Without this one, the others do not compile.",
                "이 줄을 그대로 두면 나머지 수정이 컴파일되지 않습니다.",
            ),
        }
    }
}

impl Told for Slip {
    fn told(&self) -> Phrase {
        match self {
            Self::SharedRows { name } => phrase!(
                "`*` repeats one list, so every row of `{name}` is the same list, and a write to one row shows in all.",
                "`*`는 같은 리스트를 반복하므로 `{name}`의 모든 행이 하나의 리스트입니다. 한 행에 쓰면 모든 행이 바뀝니다.",
            ),
            Self::Alias { name, other } => phrase!(
                "This makes no copy: `{name}` and `{other}` are two names for one array, so a write to either changes both.",
                "이 줄은 복사하지 않습니다. `{name}`, `{other}` 모두 같은 배열을 가리키므로 한쪽에 쓰면 다른 쪽도 바뀝니다.",
            ),
            Self::HiddenGlobal { name, declared, printed } => phrase!(
                "Without `global {name}`, this makes a new local variable. Line {printed} prints the `{name}` of line {declared}.",
                "`global {name}` 선언이 없어 여기서는 새 지역 변수가 만들어집니다. {printed}번째 줄이 출력하는 것은 {declared}번째 줄의 `{name}`입니다.",
            ),
        }
    }
}
