//! Says what came of a reply. None of the reply's own words are repeated.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_judge::facts::Reply;

use super::Told;

impl Told for Reply {
    fn told(&self) -> Phrase {
        match self {
            Self::Proven => phrase!(
                "The reply holds a fix, and it is proven.",
                "답변의 수정이 맞는 것을 확인했습니다.",
            ),
            Self::NoChange => phrase!(
                "No change to your program was found in the reply.",
                "답변에서 프로그램을 고친 부분을 찾지 못했습니다.",
            ),
            Self::DoesNotBuild { .. } => phrase!(
                "The reply's program does not compile.",
                "답변의 프로그램은 컴파일되지 않습니다.",
            ),
            Self::Fails { verdict, .. } => {
                let verdict = verdict.code();
                phrase!(
                    "The reply's program fails a test too ({verdict}).",
                    "답변의 프로그램도 통과하지 못하는 테스트가 있습니다({verdict}).",
                )
            }
            Self::AnotherProgram => phrase!(
                "The reply passes every test, but it is another program, and not a change to yours. It shows no faulty line.",
                "답변은 모든 테스트를 통과하지만, 내 프로그램을 고친 것이 아니라 다른 프로그램입니다. 잘못된 줄은 알 수 없습니다.",
            ),
            Self::TooFewTests { tests } => phrase!(
                "The reply passes the tests that there are ({tests}), but so few cannot prove a fix. For more, give --reference.",
                "답변은 있는 테스트({tests}개)를 통과하지만, 너무 적어서 맞는 수정인지 알 수 없습니다. 테스트를 늘리려면 --reference를 지정하세요.",
            ),
            Self::NotRun => phrase!(
                "The reply was not run. There is no whole sandbox here, and it might touch a file, a process or the network.",
                "답변을 실행하지 않았습니다. 완전한 샌드박스가 없는데, 파일, 프로세스, 네트워크를 건드릴 수 있는 코드입니다.",
            ),
            Self::OutOfTime => phrase!(
                "The reply could not be checked in time. To wait longer, give --locate-time.",
                "시간 안에 답변을 확인하지 못했습니다. 더 기다리려면 --locate-time을 쓰세요.",
            ),
        }
    }
}
