//! Where a mistaken run parts from the right one, in words.

use itertools::{Itertools, iproduct};

use super::{Cell, Mark, Scene, Steps};
use crate::locale::{Phrase, phrase};
use crate::problem::Answer;
use crate::text::Grid;

/// A sentence on the first scene in which two runs differ, or else on what they print.
pub fn first_difference(right: &mut dyn Steps, wrong: &mut dyn Steps) -> Option<Phrase> {
    for step in 1..=right.last() {
        let (due, found) = (right.scene(step), wrong.scene(step));
        let title = due.title.as_ref()?;
        if let Scene { crashed: true, caption, .. } = &found {
            return Some(phrase!("{title}: {caption}", "{title}: {caption}"));
        }
        if let Some(difference) = due.difference(&found) {
            return Some(phrase!("After “{title}”, {difference}", "“{title}” 뒤에 {difference}"));
        }
    }
    let difference = answer_difference(right.printed()?, wrong.printed()?);
    Some(phrase!("In the end, {difference}", "마지막에 {difference}"))
}

/// The end of a sentence on where `wrong` first parts from `right`, if it does.
pub fn grid_difference(right: &Grid, wrong: &Grid) -> Option<Phrase> {
    let [right, wrong] = [right, wrong].map(|grid| {
        let cell = move |place| Cell::holding(grid[place], place);
        Scene::grid((grid.rows, grid.columns), Phrase::default(), cell)
    });
    right.difference(&wrong)
}

fn answer_difference(right: Answer, wrong: Answer) -> Phrase {
    let [due, found] = [right, wrong].map(|answer| answer.numbers().join(" "));
    match (due.is_empty(), found.is_empty()) {
        (true, _) => phrase!(
            "nothing should be printed, but `{found}` is.",
            "아무것도 출력하지 않아야 하는데 출력은 `{found}`입니다.",
        ),
        (_, true) => phrase!(
            "the answer should be `{due}`, but nothing is printed.",
            "답은 `{due}`인데 아무것도 출력하지 않습니다.",
        ),
        _ => phrase!(
            "the answer should be `{due}`, but it is `{found}`.",
            "답은 `{due}`이어야 하는데 `{found}`입니다.",
        ),
    }
}

impl Scene<'_> {
    /// The end of a sentence on the first thing that `wrong` holds differently, if there is one.
    pub fn difference(&self, wrong: &Scene) -> Option<Phrase> {
        if (self.rows, self.columns) != (wrong.rows, wrong.columns) {
            let [due, found] = [self, wrong].map(|it| format!("{}×{}", it.rows, it.columns));
            return Some(phrase!(
                "the grid should be {due}, but it is {found}.",
                "배열은 {due} 크기여야 하는데 {found}입니다.",
            ));
        }
        let mut places = iproduct!(0..self.rows, 0..self.columns);
        let on_the_board = places.find_map(|place| {
            let [due, found] = [self, wrong].map(|scene| (scene.cell)(place));
            let name = || self.layout.name_of(place);
            if due.value != found.value {
                return Some(other_value(name(), due.value?, found.value?));
            }
            let piece = [due, found].into_iter().find_map(|cell| piece(cell.mark?))?;
            (due.mark != found.mark).then(|| other_piece(name(), piece, due.mark))
        });
        on_the_board.or_else(|| {
            let mut pairs = self.inset.iter().zip(&wrong.inset);
            let (due, found) = pairs.find(|(due, found)| due.value != found.value)?;
            let label = &due.label;
            Some(other_value(phrase!("“{label}”", "“{label}”"), due.value, found.value))
        })
    }
}

/// The name of a mark that is a thing on the board, and not a remark on a value.
fn piece(mark: Mark) -> Option<Phrase> {
    match mark {
        Mark::Robot => Some(phrase!("a robot", "로봇이")),
        Mark::Die => Some(phrase!("the die", "주사위가")),
        _ => None,
    }
}

fn other_value(name: Phrase, due: i32, found: i32) -> Phrase {
    phrase!(
        "{name} should hold {due}, but it holds {found}.",
        "{name}에 와야 할 값은 {due}인데 실제로는 {found}입니다.",
    )
}

fn other_piece(name: Phrase, subject: Phrase, due: Option<Mark>) -> Phrase {
    match due.and_then(piece) {
        Some(_) => phrase!(
            "{subject} should be on {name}, but is not.",
            "{name}에 {subject} 있어야 하는데 없습니다.",
        ),
        None => phrase!(
            "{subject} is on {name}, but should not be.",
            "{name}에 {subject} 없어야 하는데 있습니다.",
        ),
    }
}
