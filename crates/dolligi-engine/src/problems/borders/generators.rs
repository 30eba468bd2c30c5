//! The tests. A wrong move shows only when a later query meets the misplaced value, so most tests
//! crowd many queries onto a small grid.

use super::model::Query;
use super::{Borders, case};
use crate::problems::prelude::*;

pub fn all() -> Vec<Generator<Borders>> {
    generators! { |_: &Borders, random|
        "tiny", 32 => tiny(random), "up to 4 queries on a small grid", "작은 행렬에 쿼리 4개 이하";
        "crowded", 16 => crowded(random), "many queries that overlap", "서로 겹치는 쿼리 여러 개";
        "probed", 8 => probed(random), "a large border, then every 2×2 square", "큰 테두리 뒤에 모든 2×2 정사각형";
        "limits", 8 => limits(random), "rows and columns at their limits", "rows와 columns의 경곗값";
        ..Generator::random(2).made_by(uniform), Generator::max(1).made_by(max)
    }
}

fn tiny(random: &mut Random) -> Input {
    let shape = random.in_turn(&[(2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (4, 4), (5, 4)]);
    scattered(shape, random.in_turn(&[1, 2, 3, 4]), random)
}

fn crowded(random: &mut Random) -> Input {
    let shape =
        random.in_turn(&[(3, 3), (4, 4), (4, 6), (6, 4), (5, 5), (7, 9), (12, 7), (20, 30)]);
    scattered(shape, random.in_turn(&[12, 100]), random)
}

/// The small squares ask where each value of the large border went.
fn probed(random: &mut Random) -> Input {
    let shape = random.in_turn(&[(3, 3), (4, 5), (6, 4), (8, 8)]);
    let (rows, columns) = random.shape(shape);
    let square = |(top, left)| Query { top, left, bottom: top + 1, right: left + 1 };
    let corners = (0..rows.min(8) - 1).cartesian_product(0..columns.min(8) - 1);
    let mut squares = corners.map(square).collect_vec();
    random.shuffle(&mut squares);
    let turns = random.in_turn(&[1, rows + columns]).min(16);
    let queries = [vec![whole(rows, columns); turns], squares].concat();
    case((rows, columns), &random.repeated(&queries))
}

/// The first query holds only the highest values, and the second is the longest border.
fn limits(random: &mut Random) -> Input {
    let shape = random.in_turn(&[(2, 100), (100, 2), (100, 97), (100, 100)]);
    let (rows, columns) = random.shape(shape);
    let whole = whole(rows, columns);
    let mut queries = vec![Query { top: rows - 2, left: columns - 2, ..whole }, whole];
    queries.extend((0..random.in_turn(&[0, 18])).map(|_| any_query(random, (rows, columns))));
    case((rows, columns), &random.repeated(&queries))
}

fn uniform(_: &Borders, random: &mut Random) -> Input {
    let shape = (random.between(2..=100), random.between(2..=100));
    scattered(shape, random.between(1..=10_000), random)
}

/// Every border lies near the edges, so that it is nearly as long as can be.
fn max(_: &Borders, random: &mut Random) -> Input {
    let (rows, columns) = random.shape((100, 100));
    let count = random.steps(10_000);
    let mut margin = |side: usize| random.between(0..=3.min((side - 2) / 2));
    let query = |_| Query {
        top: margin(rows),
        left: margin(columns),
        bottom: rows - 1 - margin(rows),
        right: columns - 1 - margin(columns),
    };
    case((rows, columns), &(0..count).map(query).collect_vec())
}

fn whole(rows: usize, columns: usize) -> Query {
    Query { top: 0, left: 0, bottom: rows - 1, right: columns - 1 }
}

fn scattered(shape: (usize, usize), count: i64, random: &mut Random) -> Input {
    let shape = random.shape(shape);
    case(shape, &(0..random.steps(count)).map(|_| any_query(random, shape)).collect_vec())
}

fn any_query(random: &mut Random, (rows, columns): (usize, usize)) -> Query {
    let (top, left) = (random.between(0..=rows - 2), random.between(0..=columns - 2));
    let bottom = random.between(top + 1..=rows - 1);
    Query { top, left, bottom, right: random.between(left + 1..=columns - 1) }
}
