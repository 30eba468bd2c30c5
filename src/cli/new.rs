//! `dolligi new`.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use dolligi_engine::error::Result;
use dolligi_engine::locale::{Locale, phrase};
use dolligi_engine::problem::AnyProblem;
use dolligi_engine::text::Reader;
use dolligi_host::Machine;
use dolligi_judge::plan::Settings;
use dolligi_judge::problem::custom;

use super::help;
use super::names::ProblemFlags;
use crate::export::{self, File};
use crate::report::{self, NextStep};
use crate::shell::quoted;
use crate::view;

#[derive(clap::Args)]
#[command(about = help::text!(
    "Start a problem of your own, from a small example or from a right program", "예제나 맞는 풀이를 바탕으로 내 문제를 새로 만듭니다",
))]
#[command(after_help = help::examples(&["dolligi new week3", "dolligi new week3 --reference right.cpp --tests samples"]))]
pub struct New {
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    #[arg(help = help::text!("A new or empty folder", "새 폴더 또는 빈 폴더"))]
    folder: PathBuf,

    #[arg(long, value_name = "DIR", requires = "reference", help = help::text!(
        "Samples, from which the format is guessed", "입력 형식을 추측할 예제 폴더",
    ))]
    tests: Option<PathBuf>,

    #[command(flatten)]
    flags: ProblemFlags,
}

impl New {
    pub fn run(self) -> Result<()> {
        export::check_empty(&self.folder)?;
        let test_folders = Vec::from_iter(self.tests.clone());
        let settings = Settings { test_folders, ..self.flags.settings() };
        let is_example = settings.reference.is_none() && settings.generator.is_none();
        let files = if is_example { example() } else { self.guessed(&settings)? };
        export::write(&self.folder, &files, &AtomicBool::new(false))?;
        let [problem, reference] = [&files[0].path, &files[1].path]
            .map(|name| quoted(&self.folder.join(name).to_string_lossy()));
        let steps = [
            NextStep {
                purpose: phrase!("See how it is understood", "어떻게 읽혔는지 보려면"),
                command: format!("dolligi explain {problem}"),
            },
            NextStep {
                purpose: phrase!(
                    "Judge a program, or a folder of them",
                    "풀이나 풀이 폴더를 채점하려면"
                ),
                command: format!("dolligi judge {problem} {reference}"),
            },
        ];
        let folder = view::plain(&self.folder.to_string_lossy());
        view::print(match is_example {
            true => phrase!(
                "Wrote problem.toml, reference.py and a sample to {folder}. Change them to fit your problem.\n",
                "problem.toml, reference.py, 예제 하나를 만들었습니다: {folder}. 내 문제에 맞게 고치세요.\n",
            ),
            false => phrase!(
                "Wrote a problem to {folder}. Its problem.toml is a guess: compare it with the statement.\n",
                "문제를 만들었습니다: {folder}. problem.toml은 추측한 것이니 문제 설명과 비교해 고치세요.\n",
            ),
        })?;
        view::print(report::next_steps(&steps))
    }

    /// The `problem.toml`, the reference, and then the other programs and the samples.
    fn guessed(&self, settings: &Settings) -> Result<Vec<File>> {
        let (Some(reference), Some(id)) =
            (&settings.reference, self.tests.as_ref().or(settings.generator.as_ref()))
        else {
            return Err(phrase!(
                "give --reference, with --tests or --generator",
                "--reference와 함께 --tests나 --generator를 지정하세요"
            )
            .into());
        };
        let problem = custom::open(&Machine, &id.to_string_lossy(), None, settings)?;
        custom::vet(&Machine, problem, 0)?;
        let name =
            |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        // JSON's strings are TOML's too.
        let line = |key, path: &Path| format!("{key} = {}\n", serde_json::Value::from(name(path)));
        let mut text = format!(
            "version = 1\n{}seconds = 2\nmegabytes = 512\n",
            line("title", &std::path::absolute(&self.folder)?)
        );
        text += &line("reference", reference);
        text.extend(settings.generator.as_ref().map(|generator| line("generator", generator)));
        text.extend(settings.tolerance.map(|tolerance| format!("tolerance = {tolerance:e}\n")));
        let format = match problem.guess().map(|guess| &guess.text) {
            Some(format) => phrase!(
                "\n# A guess, which stays within the inputs that were seen. Widen each range to the\n# statement's, and remove any condition that held by chance.\n{format}",
                "\n# 본 입력의 범위 안에서 추측한 형식입니다. 범위를 문제의 제한만큼 넓히고,\n# 우연히 맞았을 뿐인 조건은 지우세요.\n{format}",
            ),
            None => phrase!(
                "\n# No format could be guessed. Describe the input in [[input]] sections.\n",
                "\n# 입력 형식을 추측하지 못했습니다. [[input]] 구역에 직접 적으세요.\n",
            ),
        };
        let mut files = vec![File::new("problem.toml", text + format.as_str())];
        for path in custom::program_files(problem) {
            files.push(File::new(name(&path), Reader::open(&path)?.text()?));
        }
        for (number, sample) in (1..).zip(problem.samples()) {
            let answer = sample.case.answer()?.to_string();
            files.push(File::new(format!("samples/{number}.in"), sample.case.input()));
            files.push(File::new(format!("samples/{number}.out"), answer));
        }
        Ok(files)
    }
}

fn example() -> Vec<File> {
    let description = match Locale::current() {
        Locale::English => include_str!("new/problem.en.toml"),
        Locale::Korean => include_str!("new/problem.ko.toml"),
    };
    vec![
        File::new("problem.toml", description),
        File::new("reference.py", include_str!("new/reference.py")),
        File::new("samples/1.in", "2 3\n1 5 2\n4 3 9\n"),
        File::new("samples/1.out", "3\n"),
    ]
}
