//! A problem's own programs: its reference, generator and validator. Each is built when it is
//! first needed, and whatever goes wrong with one is told as the problem's fault.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::About;
use dolligi_engine::problem::custom::{Description, Outcome, ProgramName, Programs};
use dolligi_engine::text::clip;
use itertools::Itertools;

use crate::judge::build::{CompileError, Plan};
use crate::judge::process::{Cap, Caps, Exit, Finished};
use crate::judge::runner::Helper;
use crate::judge::{Language, Settings, Solution, cache, megabytes, seconds, session};

const MOST_OUTPUT: u64 = 64 << 20;

/// The exit code with which a validator of the ICPC package format accepts.
const ICPC_ACCEPTS: i32 = 42;

/// So many of the last lines of a crash, or of the first of a compiler's message, are quoted.
const QUOTED_LINES: usize = 6;

pub struct OwnPrograms {
    reference: Option<OwnProgram>,
    generator: Option<OwnProgram>,
    validator: Option<OwnProgram>,
}

struct OwnProgram {
    role: Phrase,
    path: PathBuf,
    problem: &'static str,
    plan: Plan,
    helper: OnceLock<Outcome<Helper>>,
}

impl OwnPrograms {
    /// It reads each program that `description` names, from `folder`.
    pub fn find(description: &Description, folder: &Path) -> Result<Self> {
        let find = |name: &Option<ProgramName>, role| {
            name.as_ref()
                .map(|name| OwnProgram::find(name, role, &description.about, folder))
                .transpose()
        };
        Ok(Self {
            reference: find(&description.reference, phrase!("reference", "기준 풀이"))?,
            generator: find(&description.generator, phrase!("generator", "생성기"))?,
            validator: find(&description.validator, phrase!("validator", "검증기"))?,
        })
    }
}

impl Programs for OwnPrograms {
    fn answer(&self, input: &str) -> Outcome<String> {
        named(&self.reference).output(input)
    }

    fn generate(&self, seed: u64, size: u64) -> Outcome<String> {
        named(&self.generator).output(&format!("{seed} {size}\n"))
    }

    /// A failed assertion is how most validators refuse, so only a limit is the validator's fault.
    fn accepts(&self, input: &str) -> Outcome<bool> {
        let validator = named(&self.validator);
        let finished = validator.execute(input)?;
        match finished.termination.exceeded {
            Some(_) => Err(validator.failure(input, &finished)),
            None => Ok(matches!(finished.termination.exit, Exit::Code(0 | ICPC_ACCEPTS))),
        }
    }
}

fn named(program: &Option<OwnProgram>) -> &OwnProgram {
    program.as_ref().expect("only a program that is named is called")
}

impl OwnProgram {
    fn find(name: &ProgramName, role: Phrase, about: &About, folder: &Path) -> Result<Self> {
        let path = folder.join(name.path);
        if !path.is_file() {
            return Err(name.error(
                phrase!("there is no such file", "그런 파일이 없습니다"),
                phrase!(
                    "give its path from the folder of this file",
                    "이 파일이 있는 폴더를 기준으로 경로를 쓰세요"
                ),
            ));
        }
        if Language::of_file(&path).is_none() {
            return Err(name.error(
                phrase!(
                    "this file's extension tells no known language",
                    "확장자로 언어를 알 수 없는 파일입니다"
                ),
                phrase!(
                    "name a source file, such as reference.py",
                    "reference.py 같은 소스 파일을 지정하세요"
                ),
            ));
        }
        let plan = session::plan(about, &Solution::File(path.clone()), &Settings::default())?;
        Ok(Self { role, path, problem: about.id, plan, helper: OnceLock::new() })
    }

    fn caps(&self) -> Caps {
        Caps { output: MOST_OUTPUT, ..self.plan.limits.caps("") }
    }

    fn output(&self, input: &str) -> Outcome<String> {
        let finished = self.execute(input)?;
        match finished.termination.is_clean() {
            true => Ok(finished.output),
            false => Err(self.failure(input, &finished)),
        }
    }

    fn execute(&self, input: &str) -> Outcome<Finished> {
        let helper = self.helper.get_or_init(|| {
            match Helper::build(&self.plan).map_err(|error| error.brief())? {
                Ok(helper) => Ok(helper),
                Err(CompileError(message)) => {
                    let event = phrase!("does not compile", "컴파일되지 않습니다");
                    Err(self.fault(event, message.lines().take(QUOTED_LINES)))
                }
            }
        });
        helper
            .as_ref()
            .map_err(Phrase::clone)?
            .execute(input, self.caps())
            .map_err(|error| error.brief())
    }

    fn failure(&self, input: &str, finished: &Finished) -> Phrase {
        let Caps { cpu, wall, memory, output, .. } = self.caps();
        let ([cpu, wall], [memory, output]) =
            ([cpu, wall].map(seconds), [memory, output].map(megabytes));
        let event = match finished.termination.exceeded {
            Some(Cap::Cpu) => phrase!(
                "is too slow: it had not ended after {cpu}",
                "너무 느립니다. {cpu} 안에 끝나지 않았습니다"
            ),
            Some(Cap::Wall) => {
                phrase!("had not ended after {wall}", "{wall} 안에 끝나지 않았습니다")
            }
            Some(Cap::Memory) => {
                phrase!("used more than {memory}", "메모리를 {memory} 넘게 썼습니다")
            }
            Some(Cap::Output) => {
                phrase!("printed more than {output}", "{output} 넘게 출력했습니다")
            }
            None => phrase!("ended with an error", "비정상 종료했습니다"),
        };
        let one_line = input.trim_end().replace('\n', " / ");
        let saved =
            cache::save_input(self.problem, input).ok().filter(|_| clip(&one_line, 60) != one_line);
        let input = saved.map_or_else(
            || format!("`{}`", clip(&one_line, 60)),
            |path| path.display().to_string(),
        );
        let event = phrase!("{event} on the input {input}", "{event}(입력: {input})");
        self.fault(event, finished.errors.lines().tail(QUOTED_LINES))
    }

    fn fault<'a>(&self, event: Phrase, quoted: impl Iterator<Item = &'a str>) -> Phrase {
        let (role, path) = (&self.role, self.path.display());
        let quoted = quoted.map(|line| format!("\n    {}", clip(line, 200))).join("");
        phrase!(
            "the {role} {path} {event}\n  That is the problem's fault, not a learner's.{quoted}",
            "{role} {path}: {event}\n  학습자의 풀이가 아니라 문제 쪽의 잘못입니다.{quoted}",
        )
    }
}
