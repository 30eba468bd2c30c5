//! The best order, a square at a time, with each row's sum beside it. The last step picks the lowest.

use dolligi_core::Shape;

use super::Fault::{self, *};
use super::illustration::listed;
use super::{Square, model, search, squares};
use crate::problems::prelude::*;

pub fn walkthrough(case: &Input, faults: Vec<Fault>) -> Result<Walkthrough<'_>> {
    let order = match faults[..] {
        [] => search::best(case.clone(), &Progress::hidden())?.order,
        _ => model::best(case, &faults).order,
    };
    // The numbers 1, 2, 3..., which stand for the input's cells, as that order finds them.
    let mut start = Grid::numbered(case.grid().rows, case.grid().columns);
    if faults.contains(&GridNotRestored) {
        let numbered = Input { grids: vec![start], ..case.clone() };
        let trial = model::trials(&numbered, &faults).find(|trial| trial.order == order);
        start = trial.expect("the best order was tried").start;
    }
    let last = order.len() as u64 + 1;
    let draw = move |step| scene(case, &order, start.clone(), &faults, step as usize);
    Ok(Walkthrough { last, repeated: None, draw: Box::new(draw) })
}

fn scene<'a>(
    case: &'a Input,
    order: &[usize],
    mut numbers: Grid,
    faults: &[Fault],
    step: usize,
) -> Scene<'a> {
    let (input, squares) = (case.grid(), squares(case));
    for &index in order.iter().take(step) {
        model::turn(&mut numbers, squares[index], faults);
    }
    let value = |row, column| input.cells[numbers[(row, column)] as usize - 1];
    let sums = model::sums(&Grid::from_fn(input.rows, input.columns, value), faults);
    let lowest = sums.iter().position_min().expect("a grid has a cell");
    let (score, line, by_columns) = (sums[lowest], lowest + 1, faults.contains(&ColumnSums));

    let number = step.checked_sub(1).and_then(|done| order.get(done)).map(|index| index + 1);
    let square = number.map(|number| squares[number - 1]);
    let caption = match square {
        Some(_) if faults.contains(&OuterRingOnly) => phrase!(
            "The program moves only the outer ring of this square.",
            "프로그램은 정사각형의 가장 바깥 테두리만 돌립니다.",
        ),
        Some(square) => {
            let (row, column, reach) = (square.row + 1, square.column + 1, square.reach);
            let way = way(direction(!faults.contains(&Counterclockwise)));
            phrase!(
                "Each ring up to distance s = {reach} from row {row}, column {column} moves one cell {way}.",
                "{row}행 {column}열에서 거리 s = {reach} 이내의 테두리를 {way}으로 한 칸 돌립니다.",
            )
        }
        None if step == 0 => opening(case, order, &numbers, faults),
        None if by_columns => phrase!(
            "The program prints the sum of column {line}, {score}.",
            "프로그램은 {line}열의 합을 출력합니다. 그 값은 {score}입니다.",
        ),
        None => phrase!(
            "Row {line} has the lowest sum, so the score is {score}.",
            "{line}행의 합이 가장 작으므로 점수는 {score}입니다.",
        ),
    };
    let regions = square.map(|square| rings(square, faults)).unwrap_or_default();
    let (rings, is_last) = (regions.len(), step > order.len());
    let cell = move |place @ (row, column): Position| {
        let depth = |square: Square| square.reach.checked_sub(square.distance(place));
        let is_lowest = is_last && lowest == if by_columns { column } else { row };
        Cell {
            region: square.and_then(depth).filter(|&depth| depth < rings),
            mark: is_lowest.then_some(Mark::Picked),
            ..Cell::numbered(input, numbers[place])
        }
    };
    Scene {
        title: number.map(|number| phrase!("Operation {number}", "{number}번째 연산")),
        margin: Box::new(move |row| (!by_columns).then(|| format!("= {}", sums[row]))),
        regions,
        figure: is_last.then(|| Figure { label: phrase!("Score", "점수"), value: score }),
        ..Scene::grid((input.rows, input.columns), caption, cell)
    }
}

/// The rings that turn, outermost first.
fn rings(square: Square, faults: &[Fault]) -> Vec<Region> {
    let shape = Shape::new(square.side(), square.side()).expect("it lies inside a grid");
    let offset = (square.rows().start, square.columns().start);
    let direction = direction(!faults.contains(&Counterclockwise));
    let most = if faults.contains(&OuterRingOnly) { 1 } else { square.reach };
    let rings = shape.rings().take(most).map(|ring| {
        let distance = square.reach - ring.depth();
        let track = Some(Track { ring, offset, direction, shift: 1 });
        Region { track, ..Region::named(phrase!("Distance {distance}", "거리 {distance}")) }
    });
    rings.collect()
}

fn opening(case: &Input, order: &[usize], start: &Grid, faults: &[Fault]) -> Phrase {
    let (count, order) = (order.len(), listed(order));
    match faults {
        _ if count < 2 => {
            phrase!("The input, with each row's sum.", "입력 배열과 각 행의 합입니다.")
        }
        [] => {
            let orders: usize = (1..=count).product();
            let given = model::best(case, &[GivenOrderOnly]).score;
            phrase!(
                "The input. Of the {orders} orders, none beats {order}; the order as given scores {given}.",
                "입력 배열입니다. {orders}가지 순서 중 최선은 {order}이고, 입력 순서대로 하면 {given}점입니다.",
            )
        }
        _ if start.cells.is_sorted() => phrase!(
            "With this mistake, the answer comes from the order {order}.",
            "이 실수가 있으면 답은 {order} 순서에서 나옵니다.",
        ),
        _ => phrase!(
            "The order {order} starts from this grid, which earlier orders left behind.",
            "{order} 순서가 앞선 순서들이 돌려 놓은 이 배열에서 시작합니다.",
        ),
    }
}
