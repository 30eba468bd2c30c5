//! `dolligi explain`.

use std::path::PathBuf;

use dolligi_engine::error::Result;
use dolligi_engine::locale::phrase;
use dolligi_engine::problems::ALL;
use dolligi_engine::text::{Reader, nearest};
use itertools::Itertools;

use super::{help, names};
use crate::catalogue::{self, Problem};
use crate::view::{self, LessonLanguage};

#[derive(clap::Args)]
#[command(about = help::text!("Teach a problem's method, or explain a mistake", "문제의 풀이법이나 흔한 실수를 설명합니다"))]
#[command(after_help = help::examples(&[
    "dolligi explain 17822",
    "dolligi explain 16927 --input input.txt",
    "dolligi explain 16927 --code python",
    "dolligi explain no-wrap",
]))]
pub struct Explain {
    #[arg(help = help::text!("A problem, or a mistake's id", "문제 번호, 또는 실수의 id"))]
    problem: String,

    #[arg(conflicts_with_all = ["code", "input"])]
    #[arg(help = help::text!("A mistake's id, as the judge names it", "채점 결과에 나오는 실수의 id"))]
    mistake: Option<String>,

    #[arg(long, value_name = "FILE", conflicts_with = "code")]
    #[arg(help = help::text!("Use this input as the example", "이 입력을 예제로 씁니다"))]
    input: Option<PathBuf>,

    #[arg(long, value_name = "LANGUAGE")]
    #[arg(help = help::text!("Print a solution in python, cpp or java", "python, cpp, java 중 하나로 쓴 풀이를 출력합니다"))]
    code: Option<LessonLanguage>,

    #[command(flatten)]
    flags: names::ProblemFlags,
}

impl Explain {
    pub fn run(self) -> Result<()> {
        let is_alone = self.mistake.is_none() && self.input.is_none() && self.code.is_none();
        let problem = match self.flags.problem(&self.problem) {
            Err(error) if is_alone => return explain_anywhere(&self.problem).unwrap_or(Err(error)),
            problem => problem?,
        };
        if let Some(language) = self.code {
            return view::print(view::solution(problem, language)?);
        }
        if let Some(id) = &self.mistake {
            return explain_mistake(problem, id);
        }
        let read = |path: PathBuf| problem.read_all(&mut Reader::open(&path)?);
        let own_case = self.input.map(read).transpose()?.into_iter().flatten().next();
        view::print(view::explain_problem(problem, own_case)?)
    }
}

fn explain_mistake(problem: Problem, id: &str) -> Result<()> {
    let mistakes = problem.mistakes();
    let ids = mistakes.iter().map(|mistake| mistake.id);
    let index = names::position(phrase!("mistake", "실수"), id, ids)?;
    view::print(view::explain_mistake(problem, &mistakes[index])?)
}

/// Explains a mistake on the first problem that has it. `None` if `id` is nothing like a mistake's.
fn explain_anywhere(id: &str) -> Option<Result<()>> {
    let ids = |problem: Problem| problem.mistakes().into_iter().map(|mistake| mistake.id);
    let owners = ALL.iter().filter(|&&problem| ids(problem).any(|other| other == id)).collect_vec();
    let Some((&&first, others)) = owners.split_first() else {
        let known = ALL.iter().flat_map(|&problem| ids(problem).chain(problem.about().names()));
        let guess = nearest(id, known).filter(|guess| catalogue::built_in(guess).is_none())?;
        let guess = names::suggestions(Some(guess), "");
        let error = phrase!("there is no mistake `{id}`{guess}", "없는 실수입니다: `{id}`{guess}");
        return Some(Err(error.into()));
    };
    let (shown, others) = (first.about().id, others.iter().map(|it| it.about().id).join(", "));
    let footnote = match others.as_str() {
        "" => phrase!("This is a mistake on {shown}.", "{shown}번 문제의 실수입니다."),
        _ => phrase!(
            "This is the mistake as it is on {shown}. For {others}, put the problem before the id.",
            "{shown}번 문제를 기준으로 한 설명입니다. {others}번의 설명을 보려면 id 앞에 문제 번호를 적으세요.",
        ),
    };
    let explained = explain_mistake(first, id);
    Some(explained.and_then(|()| view::print(format!("\n{}", view::wrapped(footnote, 0)))))
}
