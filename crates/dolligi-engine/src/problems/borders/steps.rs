//! A scene for each query: its border after the move, with the value that is its answer picked.

use dolligi_core::{Direction, Shape};

use super::model::{Board, Query};
use super::{Fault, queries, shape};
use crate::problems::prelude::*;

pub struct Run {
    queries: Vec<Query>,
    faults: Vec<Fault>,
    replay: Replay<Board>,
}

impl Run {
    pub fn new(case: &Input, faults: &[Fault]) -> Self {
        let (queries, board) = (queries(case).collect_vec(), Board::new(shape(case), faults));
        let cells = board.origins.cells.len();
        Self { replay: Replay::new(board, queries.len(), cells), queries, faults: faults.to_vec() }
    }
}

impl Steps for Run {
    fn last(&self) -> u64 {
        self.queries.len() as u64
    }

    fn printed(&mut self) -> Option<Answer> {
        let figures = (1..=self.last()).map(|step| Some(self.scene(step).figure?.value));
        figures.collect::<Option<_>>().map(Answer::List)
    }

    fn scene(&mut self, step: u64) -> Scene<'_> {
        let Self { queries, faults, replay } = self;
        let board = replay.after(step as usize, |board, index| board.apply(queries[index], faults));
        let shape = (board.origins.rows, board.origins.columns);
        let cell = |position| Cell::holding(board.value(position), board.origin(position));
        let Some(index) = (step as usize).checked_sub(1) else {
            let caption = phrase!("The grid before any query.", "쿼리를 처리하기 전의 행렬입니다.");
            return Scene::grid(shape, caption, cell);
        };
        let count = queries.len();
        let title = Some(phrase!("Query {step} of {count}", "쿼리 {step} / {count}"));
        let Some(smallest) = board.smallest else {
            let caption = phrase!(
                "The function has reached outside the grid.",
                "함수가 행렬을 벗어났습니다."
            );
            return Scene { title, crashed: true, ..Scene::grid(shape, caption, cell) };
        };

        let query = queries[index].as_read(faults);
        let direction = direction(!faults.contains(&Fault::Counterclockwise));
        let marked = move |position @ (row, column)| {
            let Query { top, left, bottom, right } = query;
            let is_inside = (top..=bottom).contains(&row) && (left..=right).contains(&column);
            let is_on_a_side = [top, bottom].contains(&row) || [left, right].contains(&column);
            Cell {
                region: (is_inside && is_on_a_side).then_some(0),
                mark: (is_inside && board.value(position) == smallest).then_some(Mark::Picked),
                ..cell(position)
            }
        };
        Scene {
            title,
            regions: vec![border(query, direction)],
            figure: Some(Figure { label: phrase!("Answer", "답"), value: smallest.into() }),
            ..Scene::grid(shape, caption(query, direction, smallest, faults), marked)
        }
    }
}

fn border(Query { top, left, bottom, right }: Query, direction: Direction) -> Region {
    let shape = Shape::new(bottom - top + 1, right - left + 1).expect("it lies inside a grid");
    let track =
        shape.rings().next().map(|ring| Track { ring, offset: (top, left), direction, shift: 1 });
    Region { track, ..Region::named(phrase!("Border", "테두리")) }
}

fn caption(query: Query, direction: Direction, smallest: i32, faults: &[Fault]) -> Phrase {
    let [top, left, bottom, right] = query.corners();
    let way = way(direction);
    let result = match faults {
        [] => phrase!("Its smallest value is {smallest}.", "그중 최솟값은 {smallest}입니다."),
        _ => phrase!(
            "With this mistake, the answer is {smallest}.",
            "이 실수가 있으면 답은 {smallest}입니다.",
        ),
    };
    phrase!(
        "The border from row {top}, column {left} to row {bottom}, column {right} moves one cell {way}. {result}",
        "{top}행 {left}열부터 {bottom}행 {right}열까지의 테두리를 {way}으로 한 칸 돌립니다. {result}",
    )
}
