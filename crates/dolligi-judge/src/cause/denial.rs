//! Tells a program that met the sandbox from one that crashed by itself.

use dolligi_engine::locale::{Phrase, phrase};

use crate::source::Source;

/// How runtimes and tools word a refused call, or a host that cannot be looked up for it.
const SIGNS: [&str; 10] = [
    "Permission denied",
    "PermissionError",
    "permission denied",
    "Operation not permitted",
    "Access is denied",
    "AccessDeniedException",
    "EACCES",
    "socket.gaierror",
    "UnknownHostException",
    "EAI_AGAIN",
];

/// Words that the source holds may be the program's own.
pub fn is_told_in(errors: &str, source: &Source) -> bool {
    SIGNS.iter().any(|sign| errors.contains(sign) && !source.copy.contains(sign))
}

pub fn of_build() -> Phrase {
    phrase!(
        "The build was denied access to something outside its toolchain. If you trust this source, add --no-sandbox.",
        "빌드 중에 컴파일러 밖의 파일에 대한 접근이 거부되었습니다. 믿을 수 있는 소스라면 --no-sandbox를 붙이세요.",
    )
}
