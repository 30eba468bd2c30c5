//! `dolligi show`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::Case;
use dolligi_engine::problem::custom::no_steps;
use dolligi_judge::plan::Solution;

use super::files::Input;
use super::report_file::{Kind, ReportFile};
use super::{help, last_failure};
use crate::view::{self, Interval, Page, STRONG, Selection};

#[derive(clap::Args)]
#[command(about = help::text!("Show how an input comes to its answer, step by step", "입력이 정답이 되는 과정을 단계별로 보여 줍니다"))]
#[command(after_help = help::examples(&[
    "dolligi show 17822",
    "dolligi show 17822 input.txt",
    "dolligi show 17822 --failure Main.java",
    "dolligi show 16927 input.txt --html rings.html",
    "dolligi show 16927 large.txt --steps 100..103 --rows 1..6 --cols 291..",
]))]
pub struct Show {
    #[command(flatten)]
    input: Input,

    #[arg(long, value_name = "SOURCE", conflicts_with = "file")]
    #[arg(help = help::text!(
        "Show the input on which `judge` last rejected this source [default: any source]",
        "이 소스가 `judge`에서 마지막으로 틀린 입력을 보여 줍니다 [기본값: 가장 최근의 소스]",
    ))]
    failure: Option<Option<PathBuf>>,

    #[arg(long, group = "form")]
    #[arg(help = help::text!("Play the steps on the full screen", "전체 화면에서 재생합니다"))]
    play: bool,

    #[arg(long, group = "form", value_name = "FILE")]
    #[arg(help = help::text!("Write a page that works offline", "오프라인에서도 열리는 웹 페이지를 만듭니다"))]
    html: Option<PathBuf>,

    #[arg(long, group = "form")]
    #[arg(help = help::text!("Print each step as a line of JSON", "단계마다 JSON 한 줄을 출력합니다"))]
    json: bool,

    #[arg(long, value_name = "A..B", value_parser = interval(0))]
    #[arg(help = help::text!(
        "The steps to show, besides the last; step 0 is the input [default when printing: the first few]",
        "볼 단계. 0은 입력이고 마지막 단계는 항상 나옵니다 [출력할 때 기본값: 처음 몇 단계]",
    ))]
    steps: Option<Interval>,

    #[arg(long, value_name = "A..B", value_parser = interval(1))]
    #[arg(help = help::text!("The rows to show [default when printing: 1..12]", "볼 행 [출력할 때 기본값: 1..12]"))]
    rows: Option<Interval>,

    #[arg(long = "cols", value_name = "A..B", value_parser = interval(1))]
    #[arg(help = help::text!(
        "The columns to show [default when printing: those that fit]",
        "볼 열 [출력할 때 기본값: 화면에 들어가는 만큼]",
    ))]
    columns: Option<Interval>,
}

impl Show {
    pub fn run(self) -> Result<()> {
        if self.play && !io::stdout().is_terminal() {
            return Err(phrase!(
                "--play needs a terminal; leave it out to print the steps, or use --html",
                "--play는 터미널에서만 쓸 수 있습니다. 이 옵션을 빼고 출력하거나 --html을 쓰세요",
            )
            .into());
        }
        let source = self.failure.clone().flatten();
        let read = Vec::from_iter(self.input.file.clone().or(source.clone()));
        let create = |path| ReportFile::create(path, Kind::Page, &read);
        let page_file = self.html.as_deref().map(create).transpose()?;
        let problem = self.input.problem()?;
        if !problem.abilities().model {
            return Err(no_steps().into());
        }
        let is_example = self.failure.is_none() && self.input.is_missing();
        let cases = match self.failure {
            Some(_) => {
                vec![last_failure::case(problem, source.map(Solution::File).as_ref(), "FILE")?]
            }
            None if is_example => {
                note(&phrase!(
                    "No input was given, so this is the example. For your own, name a file, or give - and type it.",
                    "입력이 없어 예제를 보여 줍니다. 내 입력을 보려면 파일 이름을 적거나, -를 적고 직접 입력하세요.",
                ));
                vec![problem.example()]
            }
            None => problem.read_all(&mut self.input.open()?)?,
        };
        // A page has a list of cases to choose from.
        let parts = |case: Case| match case.parts() {
            parts if parts.len() > 1 && page_file.is_some() => parts,
            _ => vec![case],
        };
        let cases: Vec<Case> = cases.into_iter().flat_map(parts).collect();
        let mut runs = cases.iter().map(|case| case.steps(&[])).collect::<Result<Vec<_>>>()?;
        let selection = Selection { steps: self.steps, rows: self.rows, columns: self.columns };
        selection.check(&mut runs)?;

        if let Some(file) = page_file {
            let progress = view::progress_bar(false);
            let page = Page::of_cases(problem.about(), &mut runs, selection, &progress)?;
            drop(progress);
            return file.write(page.to_string()).map(|()| page.notices().for_each(note));
        }
        if self.play || is_example && !self.json && io::stdout().is_terminal() {
            return Ok(view::play(&mut runs, selection)?);
        }
        let count = runs.len();
        for (case, steps) in (1..).zip(&mut runs) {
            if self.json {
                view::print_json(steps.as_mut(), case, selection)?;
                continue;
            }
            if count > 1 {
                let heading = phrase!("Case {case} of {count}", "케이스 {case} / {count}");
                let gap = if case > 1 { "\n" } else { "" };
                view::print(format!("{gap}{STRONG}{heading}{STRONG:#}\n\n"))?;
            }
            view::print_steps(steps.as_mut(), selection)?;
        }
        Ok(())
    }
}

fn note(notice: &Phrase) {
    view::print_notice(format!("{notice}\n"));
}

/// A parser for `A..B`, `A..`, `..B`, `..` or `A`, counted from `lowest`.
fn interval(lowest: u64) -> impl Fn(&str) -> std::result::Result<Interval, String> + Clone {
    move |text| {
        let end = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        match (end(first, lowest), end(last, u64::MAX)) {
            (Some(first), Some(last)) if !text.is_empty() && (lowest..=last).contains(&first) => {
                Ok(Interval { first, last })
            }
            _ => Err(help::text!(
                "Give a number from {lowest} up, or a range such as 3..7, 3.. or ..7.",
                "{lowest} 이상의 수 하나나 3..7, 3.., ..7 같은 범위를 쓰세요.",
            )),
        }
    }
}
