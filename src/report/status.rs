//! One line on a terminal that says what the judge is doing.

use std::time::Duration;

use dolligi_engine::locale::{Phrase, phrase};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use dolligi_judge::Activity;

/// It is cleared when dropped, and never drawn unless standard error is a terminal.
pub struct Status(ProgressBar);

impl Status {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{spinner} {wide_msg}").expect("it is valid");
        let spinner = ProgressBar::new_spinner().with_style(style.tick_chars(r"-\|/ "));
        Self(spinner.with_finish(ProgressFinish::AndClear))
    }

    pub fn show(&self, activity: Activity) {
        self.say(describe(activity));
    }

    pub fn say(&self, message: Phrase) {
        let is_first = self.0.message().is_empty();
        self.0.set_message(message.to_string());
        if is_first && !self.0.is_hidden() {
            self.0.enable_steady_tick(Duration::from_millis(120));
        }
    }
}

fn describe(activity: Activity) -> Phrase {
    match activity {
        Activity::Preparing => phrase!(
            "making the problem's tests, which is slow only the first time",
            "문제의 테스트를 만드는 중(처음에만 오래 걸립니다)"
        ),
        Activity::Strengthening => phrase!(
            "choosing further tests, which is slow only the first time",
            "추가 테스트를 고르는 중(처음에만 오래 걸립니다)"
        ),
        Activity::Building => phrase!("building", "컴파일 중"),
        Activity::Judging { done, total } => {
            phrase!("judging: {done} of {total} done", "채점 중: {total}개 중 {done}개 완료")
        }
        Activity::Running => phrase!("running", "실행 중"),
        Activity::Testing { passed, total } => {
            phrase!("testing: {passed} of {total} passed", "채점 중: {total}개 중 {passed}개 통과")
        }
        Activity::Stressing { passed, left } => {
            let left = left.as_secs();
            phrase!(
                "searching further: {passed} passed, {left} s left",
                "반례를 더 찾는 중: {passed}개 통과, {left}초 남음",
            )
        }
        Activity::Shrinking { runs } => {
            phrase!(
                "found a failure; making it smaller, run {runs}",
                "반례를 줄이는 중: {runs}회 실행"
            )
        }
        Activity::Naming => phrase!("looking for the mistake", "실수를 찾는 중"),
        Activity::Locating => phrase!("looking for the faulty line", "잘못된 줄을 찾는 중"),
        Activity::Proving => phrase!("checking the reply", "답변을 검증하는 중"),
        Activity::Sanitizing => phrase!("checking with the sanitizers", "새니타이저로 검사 중"),
        Activity::TryingPypy => {
            phrase!("too slow in Python; trying PyPy", "Python 시간 초과, PyPy로 실행 중")
        }
    }
}
