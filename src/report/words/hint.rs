//! A mistake's hint, with what it means in the learner's own language.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::Mistake;
use dolligi_judge::language::Language::{self, C, Cpp, Java, Pypy, Python};

pub fn hint(mistake: &Mistake, language: Option<Language>) -> Phrase {
    let more = language.and_then(|language| in_language(mistake.id, language));
    Phrase::joined([mistake.hint.clone()].into_iter().chain(more), " ")
}

fn in_language(mistake: &str, language: Language) -> Option<Phrase> {
    Some(match (mistake, language) {
        ("deep-recursion", Python | Pypy) => phrase!(
            "Or call `sys.setrecursionlimit(10000)`.",
            "`sys.setrecursionlimit(10000)`으로도 됩니다.",
        ),
        ("integer-mean", Python | Pypy) => {
            phrase!("Divide with `/`, not `//`.", "`//` 대신 `/`로 나누세요.")
        }
        ("integer-mean", C | Cpp | Java) => {
            phrase!("Write `(double) sum / count`.", "`(double) sum / count`로 구합니다.")
        }
        ("grid-not-restored", Python | Pypy) => phrase!(
            "`grid[:]` still shares the rows.",
            "`grid[:]`는 행을 공유하는 얕은 복사입니다.",
        ),
        ("grid-not-restored", Java) => phrase!(
            "`grid.clone()` still shares the rows.",
            "`grid.clone()`은 행을 공유하는 얕은 복사입니다.",
        ),
        ("list-syntax", Python | Pypy) => {
            phrase!("Write `print(*row)`.", "`print(*row)`를 쓰면 됩니다.")
        }
        ("list-syntax", Java) => {
            phrase!("Use a loop, not `Arrays.toString`.", "`Arrays.toString` 대신 반복문을 쓰세요.")
        }
        _ => return None,
    })
}
