//! `dolligi solve`.

use std::io::IsTerminal;
use std::num::NonZero;
use std::path::PathBuf;

use dolligi_engine::error::Result;
use dolligi_engine::problem::{Calls, next_case_after};
use dolligi_engine::text::Threads;

use super::files::{Input, Output};
use super::{help, names};
use crate::view;

#[derive(clap::Parser)]
#[command(about = help::text!("Print the answer to an input", "입력의 정답을 출력합니다"))]
#[command(after_help = help::examples(&["dolligi solve 16927 input.txt", "dolligi solve rings huge.txt -o turned.txt"]))]
pub struct Solve {
    #[command(flatten)]
    input: Input,

    #[arg(short, long, value_name = "FILE")]
    #[arg(help = help::text!(
        "Write to this file, which is replaced only on success",
        "이 파일에 씁니다. 성공했을 때만 덮어씁니다",
    ))]
    output: Option<PathBuf>,

    #[arg(long, value_name = "N", value_parser = names::number(1..=1024_usize))]
    #[arg(help = help::text!("The most threads to use [default: one for each core, up to 4]", "최대 스레드 수 [기본값: 코어 수, 최대 4]"))]
    threads: Option<usize>,
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let (problem, reader) = (self.input.problem()?, self.input.open()?);
        let mut output = Output::create(self.output.as_deref())?;
        let threads = Threads(self.threads.and_then(NonZero::new));
        let progress = view::progress_bar(output.file.is_terminal());
        let mut reader = reader.with(threads, progress.clone());

        if let Some(function) = problem.about().function {
            let Calls { cases, is_in_plain_form } = Calls::read(problem, function, &mut reader)?;
            for case in cases {
                let plain = case.answer()?.to_string();
                let text = if is_in_plain_form { plain } else { function.returned(&plain) };
                output.write(|file| file.write_all(text.as_bytes()))?;
            }
            return output.finish();
        }
        let may_hold_several = problem.abilities().model;
        if may_hold_several {
            reader.next_case()?;
        }
        loop {
            let answer = problem.solve(&mut reader, &progress)?;
            let answer = output.write(|file| answer.write(file, threads, &progress))?;
            if !may_hold_several || !next_case_after(problem, &mut reader, &answer)? {
                return output.finish();
            }
        }
    }
}
