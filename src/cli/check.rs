//! `dolligi check`.

use dolligi_engine::error::Result;
use dolligi_engine::locale::phrase;
use dolligi_engine::problem::Limit;

use super::files::Input;
use super::help;
use super::judge::print;
use crate::view::{BAD, GOOD, plain};

#[derive(clap::Args)]
#[command(about = help::text!("List the judge's limits that an input breaks", "입력이 문제의 제한을 지키는지 검사합니다"))]
#[command(after_help = help::examples(&["dolligi check 17822 input.txt"]))]
pub struct Check {
    #[command(flatten)]
    input: Input,
}

impl Check {
    pub fn run(self) -> Result<bool> {
        let problem = self.input.problem()?;
        let cases = problem.read_all(&mut self.input.open()?)?;
        if !problem.abilities().limits {
            let id = problem.about().id;
            return Err(phrase!(
                "{id} has no format and no validator to check with; a problem.toml can give one",
                "{id}: 확인에 쓸 입력 형식도 검증기도 없습니다. problem.toml에 둘 중 하나를 적으세요",
            )
            .into());
        }
        let mut report = String::new();
        for (number, case) in (1..).zip(&cases) {
            let label = phrase!("case {number}: ", "{number}번째 케이스: ");
            let label = if cases.len() > 1 { label.as_str() } else { "" };
            for Limit { rule, breach } in case.limits() {
                let Some(found) = breach else { continue };
                let (name, line) =
                    (phrase!("breaks", "제한 위반"), plain(&format!("{rule}: {found}")));
                report += &format!("{label}{BAD}{name}{BAD:#} {line}\n");
            }
        }
        problem.check_validator()?;
        let (is_valid, id) = (report.is_empty(), plain(problem.about().called().as_str()));
        let valid = phrase!(
            "{GOOD}valid{GOOD:#}: within the limits of {id}\n",
            "{GOOD}올바른 입력{GOOD:#}: {id}의 제한을 모두 지킵니다\n"
        );
        print(if is_valid { valid.to_string() } else { report })?;
        Ok(is_valid)
    }
}
