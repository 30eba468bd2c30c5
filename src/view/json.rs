//! Steps for other programs: one JSON object on each line.

use std::io::{self, BufWriter, Write};

use dolligi_core::Direction;
use dolligi_engine::problem::scene::{Cell, Face, Position, Region, Scene, Steps};
use serde_json::{Value, json};

use super::selection::{Selection, WHOLE, Window};
use super::{print_notice, write_json_line};

/// Unless steps were chosen, a run stops after this many steps or cells, and skips to its end.
const USUAL_STEPS: usize = 1000;
const USUAL_CELLS: usize = 2_000_000;

/// Prints the chosen steps of the `case`th case, and its last step.
pub fn print_json(steps: &mut dyn Steps, case: usize, selection: Selection) -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout());
    let end = steps.last();
    let area = selection.window(&steps.scene(0), WHOLE).area();
    let chosen = selection.steps((USUAL_CELLS / area).min(USUAL_STEPS) as u64, end);
    for step in chosen.and_end(end) {
        let scene = steps.scene(step);
        let window = selection.window(&scene, WHOLE);
        let table = |part: fn(Cell) -> Value| Table { scene: &scene, window: &window, part };
        let line = Line {
            case,
            step,
            last: end,
            scene: describe(&scene, &window),
            values: table(|cell| json!(cell.value)),
            origins: table(|cell| json!(cell.origin.map(counted_from_one))),
            colours: table(|cell| json!(cell.region)),
            marks: table(|cell| json!(cell.mark)),
        };
        write_json_line(&line, &mut output)?;
    }
    output.flush()?;
    if let Some(notice) = chosen.notice(end).filter(|_| selection.steps.is_none()) {
        print_notice(format!("{notice}\n"));
    }
    Ok(())
}

#[derive(serde::Serialize)]
struct Line<'a> {
    case: usize,
    step: u64,
    last: u64,
    #[serde(flatten)]
    scene: Value,
    values: Table<'a>,
    origins: Table<'a>,
    colours: Table<'a>,
    marks: Table<'a>,
}

/// One part of each cell, as a list of rows. Only a row is held at a time.
struct Table<'a> {
    scene: &'a Scene<'a>,
    window: &'a Window,
    part: fn(Cell) -> Value,
}

impl serde::Serialize for Table<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.window.rows.clone().map(|row| {
            let cells = self.window.columns.clone().map(|column| (self.scene.cell)((row, column)));
            cells.map(self.part).collect::<Value>()
        }))
    }
}

fn describe(scene: &Scene, window: &Window) -> Value {
    json!({
        "title": scene.title,
        "caption": scene.caption,
        "layout": scene.layout,
        "size": [scene.rows, scene.columns],
        "corner": counted_from_one((window.rows.start, window.columns.start)),
        "figure": scene.figure,
        "regions": scene.regions.iter().map(region).collect::<Value>(),
        "inset": scene.inset.iter().map(face).collect::<Value>(),
        "links": links(scene, window),
    })
}

fn face(face: &Face) -> Value {
    json!({ "label": face.label, "value": face.value, "place": counted_from_one(face.place) })
}

pub fn region(region: &Region) -> Value {
    let track = region.track.map(|track| {
        let clockwise = track.direction == Direction::Clockwise;
        json!({ "length": track.ring.length(), "clockwise": clockwise, "shift": track.shift })
    });
    json!({ "name": region.name, "note": region.note, "track": track })
}

fn links(scene: &Scene, window: &Window) -> Vec<[Position; 2]> {
    let from = |place: Position| {
        let cell = (scene.cell)(place);
        let right = cell.linked_right.then_some(scene.next(place, false));
        let down = cell.linked_down.then_some(scene.next(place, true));
        right.into_iter().chain(down).map(move |other| [place, other].map(counted_from_one))
    };
    window.places().flat_map(from).collect()
}

fn counted_from_one((row, column): Position) -> Position {
    (row + 1, column + 1)
}
