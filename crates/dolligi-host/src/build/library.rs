//! Online judges have GCC's C++ library. Those of Apple and Microsoft lack its `bits/stdc++.h`,
//! and declare more names.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_judge::language::Language;
use dolligi_judge::source::Source;
use dolligi_judge::source::function::COMMON_HEADERS;
use regex_lite::Regex;

use crate::tool::{self, ask};

/// The path and the text of our own `bits/stdc++.h`, if the source may need it. It lies outside the
/// work folder, so that it is not cached with the program.
pub fn header_for(source: &Source) -> Option<(&'static str, String)> {
    let is_wanted = source.copy.contains("stdc++.h")
        || source.driver.as_ref().is_some_and(|driver| driver.includes_whole_library);
    let text = || [COMMON_HEADERS, include_str!("other_headers.h")].concat();
    is_wanted.then(|| ("../library/bits/stdc++.h", text()))
}

/// The option that finds that header, after any that the compiler has. Or the one that declares
/// `uint8_t` and its like, as `<iostream>` and `<string>` did until GCC 13.
pub fn option(source: &Source) -> &'static [&'static str] {
    let sized = r"(?s)#\s*include\s*<(?:iostream|string)>.*\b(?:u?int\d+_t|U?INT\d+_M)";
    match header_for(source) {
        Some(_) => &["-idirafter", "../library"],
        None if pattern(sized).is_match(&source.copy) => &["-include", "cstdint"],
        None => &[],
    }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("it is valid")
}

/// Whether what the C++ compiler refuses says something about an online judge.
pub fn is_gcc() -> bool {
    let compiler = tool::find(&Language::Cpp.table().tool).ok();
    let version = compiler.and_then(|compiler| ask(&compiler, &["--version"]));
    version.is_some_and(|version| version.contains("Free Software Foundation"))
}

/// Why a compiler that is not GCC may refuse what an online judge takes.
pub fn doubt(message: &str, source: &Source) -> Option<Phrase> {
    let doubt = match clashing_name(message, &source.copy_name) {
        Some(name) => phrase!(
            "This compiler's library also has something called `{name}`. GCC, which online judges use, may not. Give yours another name.",
            "이 컴파일러의 라이브러리에도 `{name}` 이름이 있어 서로 겹칩니다. 채점 서버가 쓰는 GCC에서는 겹치지 않을 수도 있습니다. 이름을 바꿔 보세요.",
        ),
        None if message.contains("error C2131") || message.contains("error C2057") => phrase!(
            "Visual C++ needs a constant for the size of an array. GCC, which online judges use, also takes a variable.",
            "Visual C++에서는 배열의 크기가 상수여야 합니다. 채점 서버가 쓰는 GCC는 변수도 받아 줍니다.",
        ),
        None => return None,
    };
    (!is_gcc()).then_some(doubt)
}

/// A name of the program that is declared in another file too.
fn clashing_name<'a>(message: &'a str, file: &str) -> Option<&'a str> {
    // Clang's words for a name that is taken, and Visual C++'s, whose numbers no locale changes.
    let clang = r"error: (?:reference to|redefinition of) '(\w+)' (?:is ambiguous|as different)";
    let found = pattern(&format!(r"{clang}|error C(?:2872|2365): '(\w+)'")).captures(message)?;
    let after = message[found.get(0)?.end()..].lines().skip(1);
    let notes = after.take_while(|line| !line.contains("error")).filter(|it| it.contains("note:"));
    let is_elsewhere = notes.take(2).any(|note| !note.starts_with(file));
    is_elsewhere.then_some(found.get(1).or(found.get(2))?.as_str())
}

#[cfg(test)]
mod tests {
    use super::clashing_name;

    #[test]
    fn a_clash_is_with_another_file() {
        let clash = |note: &str| {
            let error = "a.cpp:2:5: error: redefinition of 'round' as different kind of symbol";
            clashing_name(&format!("{error}\nint round;\n{note}: note: previous"), "a.cpp")
                .is_some()
        };
        assert!(clash("/usr/include/math.h:3:1") && !clash("a.cpp:1:6"));
        let message = "a.cpp(9): error C2872: 'stack': ambiguous symbol\n\
                       a.cpp(3): note: could be 'int stack[9]'\n\
                       C:\\include\\stack(20): note: or 'std::stack'";
        assert_eq!(clashing_name(message, "a.cpp"), Some("stack"));
    }
}
