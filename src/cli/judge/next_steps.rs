//! The commands that a report suggests next, written so that they work when pasted.

use std::path::Path;

use clap::ValueEnum;
use dolligi_engine::locale::{Phrase, phrase};
use itertools::Itertools;

use super::options::{Flag, program_flags, test_flags};
use super::targets::Target;
use crate::cli::locale::LocaleName;
use crate::report::NextStep;
use crate::shell::quoted;
use dolligi_judge::Verdict;
use dolligi_judge::facts::Report;
use dolligi_judge::plan::{Settings, Solution};
use dolligi_judge::session::Transcript;

/// The command line that was given, from which the next ones are made.
pub struct NextSteps<'a> {
    pub target: &'a Target,
    pub settings: &'a Settings,
    /// Other flags to keep when the same command is given again.
    pub more_flags: Vec<Flag>,
    pub locale: Option<LocaleName>,
}

impl NextSteps<'_> {
    pub fn after_judging(&self, report: &Report) -> Vec<NextStep> {
        let mut steps = Vec::new();
        if report.verdict == Verdict::CompileError {
            steps.push(self.after_compile_error("judge"));
        }
        let Some(failure) = &report.failure else { return steps };
        // Without a cache, the other commands could not find the input.
        if failure.saved.is_some() {
            let purpose = phrase!(
                "Run it on this input, and see all that it prints",
                "이 입력으로 실행해 출력을 모두 보려면",
            );
            steps.push(NextStep { purpose, command: self.on_solution("run", Vec::new()) });
            steps.extend(self.show(None));
        }
        steps
    }

    pub fn page(&self) -> NextStep {
        let purpose = match self.target.problem.abilities().model {
            true => phrase!("Replay it on a web page", "웹 페이지에서 재생하려면"),
            false => phrase!("See this as a web page", "웹 페이지로 보려면"),
        };
        self.again("judge", purpose, "--html report.html")
    }

    pub fn fix(&self) -> NextStep {
        let purpose = phrase!("See the fix that was found", "찾은 수정 방법을 보려면");
        self.again("judge", purpose, "--show-fix")
    }

    pub fn prompt(&self, has_reply: bool) -> NextStep {
        let purpose = match has_reply {
            true => phrase!(
                "Send it back to the chatbot with this failure",
                "이 결과를 챗봇에 다시 보내려면"
            ),
            false => phrase!(
                "Ask a chatbot for a fix that dolligi can prove",
                "챗봇에 물어보고 그 답을 검증하려면"
            ),
        };
        self.again("judge", purpose, "--prompt")
    }

    pub fn after_running(&self, transcript: &Transcript) -> Vec<NextStep> {
        let step = if transcript.compiler_message.is_some() {
            Some(self.after_compile_error("run"))
        } else if transcript.is_accepted() {
            let purpose = phrase!("Try it on every test", "모든 테스트로 채점하려면");
            Some(NextStep { purpose, command: self.on_solution("judge", Vec::new()) })
        } else {
            self.show(self.settings.inputs.first().map(AsRef::as_ref))
        };
        Vec::from_iter(step)
    }

    fn after_compile_error(&self, name: &str) -> NextStep {
        let purpose = phrase!(
            "Fix the first error. To try again at each save",
            "첫 오류부터 고치세요. 저장할 때마다 확인하려면",
        );
        self.again(name, purpose, "--watch")
    }

    /// Shows the steps on the file `input`, or else on the solution's last failing input.
    fn show(&self, input: Option<&Path>) -> Option<NextStep> {
        if !self.target.problem.abilities().model {
            return None;
        }
        let mut words = self.opening("show");
        match (input, &self.target.solution) {
            (Some(input), _) => words.push(quoted_path(input)),
            (None, Solution::File(path)) => words.extend(["--failure".into(), quoted_path(path)]),
            (None, Solution::Command(_)) => words.push("--failure".into()),
        }
        words.extend(self.locale_flag());
        let purpose =
            phrase!("See the right steps on this input", "이 입력의 올바른 풀이 과정을 보려면");
        Some(NextStep { purpose, command: words.join(" ") })
    }

    /// The command `name` on the same tests, with one more flag.
    fn again(&self, name: &str, purpose: Phrase, flag: &str) -> NextStep {
        // A folder of tests may be the problem itself, which is named already.
        let problem = ("--tests", self.target.problem.files().arguments.first().cloned());
        let flags = test_flags(self.settings).into_iter().filter(|flag| *flag != problem);
        let mut flags =
            flags.chain(self.more_flags.clone()).map(|flag| written(&flag)).collect_vec();
        flags.push(flag.to_owned());
        NextStep { purpose, command: self.on_solution(name, flags) }
    }

    /// The command `name`, building and running the solution in the same way, with more `flags`.
    fn on_solution(&self, name: &str, flags: Vec<String>) -> String {
        let mut words = self.opening(name);
        if let Solution::File(path) = &self.target.solution {
            words.push(quoted_path(path));
        }
        words.extend(program_flags(self.settings).iter().map(written));
        words.extend(self.locale_flag());
        words.extend(flags);
        if let Solution::Command(command) = &self.target.solution {
            words.push("--".into());
            words.extend(command.iter().map(|word| quoted(&word.to_string_lossy())));
        }
        words.join(" ")
    }

    fn opening(&self, name: &str) -> Vec<String> {
        let problem = self.target.problem.files().arguments;
        ["dolligi", name]
            .into_iter()
            .chain(problem.iter().map(String::as_str))
            .map(quoted)
            .collect()
    }

    fn locale_flag(&self) -> Option<String> {
        Some(format!("--locale {}", self.locale?.to_possible_value()?.get_name()))
    }
}

fn written((name, value): &Flag) -> String {
    match value {
        // After a space, such a value would be taken for another flag.
        Some(value) if value.starts_with('-') => format!("{name}={}", quoted(value)),
        Some(value) => format!("{name} {}", quoted(value)),
        None => (*name).to_owned(),
    }
}

fn quoted_path(path: &Path) -> String {
    quoted(&path.to_string_lossy())
}
