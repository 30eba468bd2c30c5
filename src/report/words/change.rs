//! What to change in a file before submitting it.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_judge::source::Change;

use super::Told;

impl Told for Change {
    fn told(&self) -> Phrase {
        match self {
            Self::Fence { line } => phrase!(
                "Remove the ``` marks (the first is on line {line}) and any text outside them.",
                "``` 표시(처음은 {line}번째 줄)와 그 바깥의 글을 지우세요.",
            ),
            Self::InvisibleCharacter { line, character } => {
                let code = u32::from(*character);
                phrase!(
                    "Retype the spaces that came with pasting: line {line} is the first with an invisible character (U+{code:04X}).",
                    "붙여 넣을 때 따라온 공백을 지우고 다시 입력하세요. 보이지 않는 문자(U+{code:04X})가 {line}번째 줄에 처음 나옵니다.",
                )
            }
            Self::LookAlike { line, character, plain } => phrase!(
                "Retype the marks that came with pasting: line {line} is the first, with {character} for {plain}.",
                "붙여 넣을 때 따라온 기호를 다시 입력하세요. {line}번째 줄에 {plain} 대신 {character} 기호가 처음 나옵니다.",
            ),
            Self::Replace { line, old, new } if new.is_empty() => {
                phrase!("Remove `{old}` (line {line}).", "{line}번째 줄의 `{old}` 부분을 지우세요.")
            }
            Self::Replace { line, old, new } => phrase!(
                "Write `{new}` for `{old}` (line {line}).",
                "`{old}` 대신 `{new}` 형태로 쓰세요({line}번째 줄).",
            ),
            Self::RenameClass { name, wanted } => phrase!(
                "Rename the class `{name}` to `{wanted}`.",
                "`{name}` 클래스의 이름을 `{wanted}`으로 바꾸세요.",
            ),
            Self::RemovePublic { name } => {
                phrase!("Take `public` off `{name}`.", "`{name}` 앞의 `public`을 지우세요.",)
            }
            Self::WriteCpp14 => phrase!(
                "It does not compile as C++14, which is the only C++ on SW Expert Academy.",
                "SW Expert Academy에는 C++14만 있는데, C++14로는 컴파일되지 않습니다.",
            ),
            Self::AvoidSys { line } => phrase!(
                "SW Expert Academy does not allow the module `sys` (line {line}). Read with `input()`.",
                "SW Expert Academy에서는 `sys` 모듈을 쓸 수 없습니다({line}번째 줄). `input()`으로 읽으세요.",
            ),
            Self::ChooseStandard { year } => phrase!(
                "It compiles as C++{year} but not as C++17, so choose C++{year} when you submit.",
                "C++17로는 컴파일되지 않고 C++{year} 표준으로는 컴파일되므로, 제출할 때 C++{year} 언어를 고르세요.",
            ),
        }
    }
}
