//! The best order, and what a mistake makes of it, in the case's own numbers.

use super::Fault;
use super::model::best;
use crate::problems::prelude::*;

/// Operations by their numbers in the input, such as `2 → 1`.
pub fn listed(order: &[usize]) -> String {
    order.iter().map(|index| index + 1).join(" → ")
}

pub fn illustrate(case: &Input, fault: Fault) -> Phrase {
    let (right, wrong) = (best(case, &[]), best(case, &[fault]));
    let (due, found, order) = (right.score, wrong.score, listed(&wrong.order));
    let instead = match fault {
        Fault::GivenOrderOnly | Fault::SortedOperationsMissed => phrase!(
            "With this mistake it is never tried, and the best found is {found}, from the order {order}.",
            "이 실수가 있으면 그 순서를 시도하지 않아, 결과가 {order} 순서의 {found}입니다.",
        ),
        Fault::GridNotRestored => phrase!(
            "Without a fresh grid for each order, the result is {found}.",
            "순서마다 배열을 되돌리지 않은 결과는 {found}입니다.",
        ),
        Fault::Counterclockwise => phrase!(
            "Turning counterclockwise gives {found}.",
            "반시계 방향으로 돌린 결과는 {found}입니다.",
        ),
        Fault::OuterRingOnly => phrase!(
            "Leaving the inner rings in place gives {found}.",
            "안쪽 테두리를 그대로 둔 결과는 {found}입니다.",
        ),
        Fault::ColumnSums => {
            phrase!("The lowest column sum is {found}.", "열의 합의 최솟값은 {found}입니다.")
        }
    };
    let order = listed(&right.order);
    match right.order.len() {
        1 => phrase!(
            "After the turn, the lowest row sum is {due}. {instead}",
            "회전한 뒤 행의 합의 최솟값은 {due}입니다. {instead}",
        ),
        _ => phrase!(
            "The order {order} gives the lowest row sum, {due}. {instead}",
            "{order} 순서로 돌리면 행의 합의 최솟값이 {due}입니다. {instead}",
        ),
    }
}
