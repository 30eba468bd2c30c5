//! One sentence on how far a pass can be trusted.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::format::Shortfall;
use dolligi_engine::problem::{Extent, grouped};
use dolligi_judge::facts::{Exposure, Report, Strength};

/// Fewer tests than this say little, whatever else is true of them.
const FEW_TESTS: usize = 20;

pub fn strength(Report { strength, passed, problem, .. }: &Report) -> Option<Phrase> {
    let Strength { extent, exposure } = strength.as_ref()?;
    let opening = match *passed < FEW_TESTS {
        true => phrase!("So few tests prove little. They", "테스트가 적어서 근거가 약합니다."),
        false => phrase!("The tests", "테스트는"),
    };
    let reach = match extent {
        Extent::Whole => phrase!("reach the limits", "제한의 최댓값에 닿"),
        Extent::Unknown => phrase!("may not reach the limits", "제한의 최댓값에 닿지 않을 수 있"),
        Extent::Short(Shortfall { name, reached, limit }) => {
            let [reached, limit] = [*reached, *limit].map(grouped);
            phrase!(
                "reach only {name} = {reached} of {limit}",
                "{name} = {reached}(최대 {limit})까지만 닿"
            )
        }
    };
    let Some(Exposure { exposed, mutants }) = exposure else {
        return Some(phrase!("{opening} {reach}.", "{opening} {reach}습니다."));
    };
    let caught = match problem.abilities().model {
        true => phrase!(
            "{exposed} of {mutants} known mistakes",
            "알려진 실수 {mutants}개 중 {exposed}개"
        ),
        false => phrase!(
            "{exposed} of {mutants} mutants of the reference",
            "기준 풀이의 변이 {mutants}개 중 {exposed}개"
        ),
    };
    Some(phrase!(
        "{opening} {reach}, and expose {caught}.",
        "{opening} {reach}고, {caught}를 잡아냅니다."
    ))
}
