//! `dolligi gen`.

use std::io::{BufWriter, Write};

use dolligi_engine::error::Result;
use dolligi_engine::locale::phrase;
use dolligi_engine::problem::Size;
use dolligi_engine::text::MOST_CELLS;

use super::files::Output;
use super::{help, names};

/// No style makes a longer side than this unless it is told to.
const LONGEST_OWN_SIDE: usize = 512;

#[derive(clap::Args)]
#[command(about = help::text!("Print a generated test", "테스트 입력을 만들어 출력합니다"))]
#[command(after_help = help::examples(&[
    "dolligi gen 17822 --style tiny --seed 7",
    "dolligi gen 16927 --rows 4000 --cols 4000 --steps 999999937 > huge.txt",
]))]
pub struct Generate {
    #[arg(help = help::problem())]
    problem: String,

    #[arg(long, value_name = "N", default_value_t = 0, value_parser = names::number(0..=u64::MAX))]
    #[arg(help = help::text!("The same seed gives the same bytes", "시드가 같으면 결과도 같습니다"))]
    seed: u64,

    #[arg(long, value_name = "NAME", default_value = "random")]
    #[arg(help = help::text!(
        "tiny, random, max, or another that `dolligi explain` lists",
        "tiny, random, max 또는 `dolligi explain`에 나오는 종류",
    ))]
    style: String,

    #[arg(long, value_name = "N", value_parser = names::number(1..=MOST_CELLS))]
    #[arg(help = help::text!("Rows or discs, even beyond the limits", "행(원판) 수. 제한을 넘어도 됩니다"))]
    rows: Option<usize>,

    #[arg(long = "cols", value_name = "M", value_parser = names::number(1..=MOST_CELLS))]
    #[arg(help = help::text!("Columns, even beyond the limits", "열 수. 제한을 넘어도 됩니다"))]
    columns: Option<usize>,

    #[arg(long, value_name = "R", allow_negative_numbers = true, value_parser = names::number(i64::MIN..=i64::MAX))]
    #[arg(help = help::text!("Steps, turns or operations, even beyond the limits", "회전(연산) 횟수. 제한을 넘어도 됩니다"))]
    steps: Option<i64>,

    #[command(flatten)]
    flags: names::ProblemFlags,
}

impl Generate {
    pub fn run(self) -> Result<()> {
        let Self { seed, rows, columns, steps, .. } = self;
        let problem = self.flags.problem(&self.problem)?;
        let styles = problem.styles();
        if styles.is_empty() {
            let id = problem.about().id;
            return Err(phrase!(
                "{id} has no format and no generator to make a test from; a problem.toml can give one",
                "{id}: 테스트를 만들 입력 형식도 생성기도 없습니다. problem.toml에 둘 중 하나를 적으세요",
            )
            .into());
        }
        let known = styles.iter().map(|style| style.name);
        let style = names::position(phrase!("style", "테스트 종류"), &self.style, known)?;
        let size = Size { rows, columns, steps };
        problem.check_size(size)?;
        let [height, width] = [rows, columns].map(|side| side.unwrap_or(LONGEST_OWN_SIDE));
        if height.saturating_mul(width) > MOST_CELLS {
            return Err(phrase!(
                "the grid is too large; give --rows and --cols that make at most 2^30 cells",
                "배열이 너무 큽니다. 2^30칸 이하가 되도록 --rows와 --cols를 지정하세요",
            )
            .into());
        }

        let case = problem.generate(style, seed, size)?.case;
        Output::create(None)?.write(|file| {
            let mut file = BufWriter::new(file);
            match problem.about().function {
                Some(function) => file.write_all(function.arguments(&case.input()).as_bytes())?,
                None => write!(file, "{case}")?,
            }
            file.flush()
        })
    }
}
