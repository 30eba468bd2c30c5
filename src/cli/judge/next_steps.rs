//! The commands that a report suggests next, written so that they work when pasted.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_judge::Verdict;
use dolligi_judge::facts::{Reply, Report};
use dolligi_judge::locate::Located;
use dolligi_judge::plan::{Settings, Solution};
use dolligi_judge::session::Transcript;
use itertools::{Itertools, chain};

use super::options::{Flag, program_flags, test_flags};
use super::targets::Target;
use crate::cli::locale;
use crate::report::NextStep;
use crate::shell::quoted;

/// The command line that was given, from which the next ones are made.
pub struct NextSteps<'a> {
    pub target: &'a Target,
    pub settings: &'a Settings,
    /// Other flags to keep when the same command is given again.
    pub more_flags: Vec<Flag>,
}

impl NextSteps<'_> {
    /// The best first.
    pub fn after_judging(
        &self,
        report: &Report,
        located: &Located,
        shows_fix: bool,
        has_page: bool,
    ) -> Vec<NextStep> {
        let Some(failure) = &report.failure else {
            let is_broken = report.verdict == Verdict::CompileError;
            return Vec::from_iter(is_broken.then(|| self.after_compile_error("judge")));
        };
        let (has_fix, mut steps) = (located.patch.is_some(), Vec::new());
        if has_fix && !shows_fix {
            let purpose = phrase!("See the fix that was found", "찾은 수정 방법을 보려면");
            steps.push(self.again(purpose, "judge", ("--show-fix", None)));
        }
        if located.reply.as_ref().map_or(located.was_searched && !has_fix, Reply::is_wrong) {
            let purpose = match located.reply {
                Some(_) => phrase!(
                    "Send it back to the chatbot with this failure",
                    "이 결과를 챗봇에 다시 보내려면"
                ),
                None => phrase!(
                    "Ask a chatbot for a fix that dolligi can prove",
                    "챗봇에 물어보고 그 답을 검증하려면"
                ),
            };
            steps.push(self.again(purpose, "judge", ("--prompt", None)));
        }
        // Without a cache, the other commands could not find the input.
        if failure.saved.is_some() {
            let purpose = phrase!(
                "Run it on this input, and see all that it prints",
                "이 입력으로 실행해 출력을 모두 보려면",
            );
            steps.push(self.on_solution(purpose, "run", Vec::new()));
            steps.extend(self.show(None));
        }
        if !has_page {
            let purpose = match self.target.problem.abilities().model {
                true => phrase!("Replay it on a web page", "웹 페이지에서 재생하려면"),
                false => phrase!("See this as a web page", "웹 페이지로 보려면"),
            };
            steps.push(self.again(purpose, "judge", ("--html", Some("report.html".into()))));
        }
        steps
    }

    pub fn after_running(&self, transcript: &Transcript) -> Option<NextStep> {
        if transcript.compiler_message.is_some() {
            Some(self.after_compile_error("run"))
        } else if transcript.is_accepted() {
            let purpose = phrase!("Try it on every test", "모든 테스트로 채점하려면");
            Some(self.on_solution(purpose, "judge", Vec::new()))
        } else {
            self.show(self.settings.inputs.first().map(|input| input.display().to_string()))
        }
    }

    fn after_compile_error(&self, name: &str) -> NextStep {
        let purpose = phrase!(
            "Fix the first error. To try again at each save",
            "첫 오류부터 고치세요. 저장할 때마다 확인하려면",
        );
        self.again(purpose, name, ("--watch", None))
    }

    /// Shows the steps on the file `input`, or else on the solution's last failing input.
    fn show(&self, input: Option<String>) -> Option<NextStep> {
        let has_steps = self.target.problem.abilities().model;
        let failure = input.is_none().then(|| ("--failure", self.source()));
        let words = chain!(input, written(chain!(failure, locale_flag()))).collect();
        let purpose =
            phrase!("See the right steps on this input", "이 입력의 올바른 풀이 과정을 보려면");
        has_steps.then(|| self.step(purpose, "show", words))
    }

    /// The command `name` on the same tests, with one more flag.
    fn again(&self, purpose: Phrase, name: &str, flag: Flag) -> NextStep {
        // A folder of tests may be the problem itself, which is named already.
        let problem = ("--tests", self.target.problem.files().arguments.first().cloned());
        let tests = test_flags(self.settings).into_iter().filter(|flag| *flag != problem);
        self.on_solution(purpose, name, chain!(tests, self.more_flags.clone(), [flag]).collect())
    }

    /// The command `name`, building and running the solution in the same way, with more `flags`.
    fn on_solution(&self, purpose: Phrase, name: &str, flags: Vec<Flag>) -> NextStep {
        let flags = written(chain!(program_flags(self.settings), locale_flag(), flags));
        let mut words = chain!(self.source(), flags).collect_vec();
        if let Solution::Command(command) = &self.target.solution {
            words.push("--".into());
            words.extend(command.iter().map(|word| word.display().to_string()));
        }
        self.step(purpose, name, words)
    }

    fn step(&self, purpose: Phrase, name: &str, words: Vec<String>) -> NextStep {
        let words = chain!(self.target.problem.files().arguments, words).map(|word| quoted(&word));
        NextStep { purpose, command: format!("dolligi {name} {}", words.format(" ")) }
    }

    fn source(&self) -> Option<String> {
        matches!(self.target.solution, Solution::File(_)).then(|| self.target.solution.to_string())
    }
}

fn locale_flag() -> Option<Flag> {
    locale::asked().map(|name| ("--locale", Some(name)))
}

fn written(flags: impl Iterator<Item = Flag>) -> impl Iterator<Item = String> {
    flags.flat_map(|(name, value)| match value {
        // After a space, such a value would be taken for another flag.
        Some(value) if value.starts_with('-') => vec![format!("{name}={value}")],
        value => chain!([name.to_owned()], value).collect(),
    })
}
