//! A scene as the page stores it: by how it differs from the scene before.
//!
//! `script/data.js` says what its fields mean.

use std::collections::HashMap;

use dolligi_engine::problem::scene::{Figure, Mark, Region, Scene};
use serde_json::{Value, json};

use super::pool::Pool;
use crate::view::selection::Window;

/// Stands for no cell, and for no region.
const NONE: i32 = -1;

/// The cells in a window on a scene, kept after the scene is gone. Each part has a list of its own,
/// since a page may pass over 40 million cells.
#[derive(Default)]
pub struct Still {
    since: u64,
    values: Vec<Option<i32>>,
    origins: Vec<Option<(u32, u32)>>,
    colours: Vec<i32>,
    marks: String,
    /// The cells that are linked to the right, then those linked down, to a cell in the window.
    links: [Vec<usize>; 2],
}

impl Still {
    pub fn of(scene: &Scene, window: &Window) -> Self {
        let area = window.area();
        let mut still = Self {
            since: scene.since,
            values: Vec::with_capacity(area),
            origins: Vec::with_capacity(area),
            colours: Vec::with_capacity(area),
            ..Self::default()
        };
        for (index, place) in window.places().enumerate() {
            let cell = (scene.cell)(place);
            still.values.push(cell.value);
            still.origins.push(cell.origin.map(|(row, column)| (row as u32, column as u32)));
            still.colours.push(cell.region.map_or(NONE, |region| region as i32));
            still.marks.push(letter(cell.mark));
            for (down, is_linked) in [(false, cell.linked_right), (true, cell.linked_down)] {
                if is_linked && window.index_of(scene.next(place, down)).is_some() {
                    still.links[usize::from(down)].push(index);
                }
            }
        }
        still
    }

    /// Where each of these cells' values was in `before`.
    fn sources(&self, before: &Self) -> Vec<i32> {
        if before.since != self.since {
            return vec![NONE; self.values.len()];
        }
        let corner =
            |(bottom, right): (u32, u32), &(row, column)| (bottom.max(row), right.max(column));
        let (bottom, right) = before.origins.iter().flatten().fold((0, 0), corner);
        let (rows, columns) = (bottom as usize + 1, right as usize + 1);
        let known =
            before.origins.iter().zip(0..).filter_map(|(&origin, index)| Some((origin?, index)));
        // The values in a window on a huge grid may have come from anywhere in it.
        if rows * columns > 4 * before.values.len() {
            let index_of: HashMap<_, _> = known.collect();
            return self.look_up(|origin| index_of.get(&origin));
        }
        let slot = |(row, column)| row as usize * columns + column as usize;
        let mut index_of = vec![NONE; rows * columns];
        known.for_each(|(origin, index)| index_of[slot(origin)] = index);
        self.look_up(|origin| index_of.get(slot(origin)).filter(|_| origin.1 <= right))
    }

    fn look_up<'a>(&self, index_of: impl Fn((u32, u32)) -> Option<&'a i32>) -> Vec<i32> {
        self.origins.iter().map(|origin| *origin.and_then(&index_of).unwrap_or(&NONE)).collect()
    }
}

/// The frame of `scene`, which follows `still` and then takes its place.
pub fn frame(
    step: u64,
    scene: &Scene,
    window: &Window,
    still: &mut Still,
    pool: &mut Pool,
) -> Value {
    let before = std::mem::replace(still, Still::of(scene, window));
    let sources = still.sources(&before);
    let moved = sources.iter().map(|&source| before.values[usize::try_from(source).ok()?]);
    let only_moved = moved.eq(still.values.iter().copied());
    let regions = scene.regions.iter().take(MOST_REGIONS);
    let regions: Value = regions.map(|region| describe(region, window, pool)).collect();
    let figure = |it: &Figure| json!({ "label": it.label, "value": it.value.to_string() });
    json!({
        "step": step.to_string(),
        "times": "1",
        "title": scene.title,
        "caption": scene.caption,
        "figure": scene.figure.as_ref().map(figure),
        "crashed": scene.crashed,
        "rows": window.rows.len(),
        "columns": window.columns.len(),
        "corner": [window.rows.start, window.columns.start],
        "closed": window.columns.len() == scene.columns,
        "sweep": scene.sweep,
        "layout": scene.layout,
        "sources": pool.add_indices(&sources),
        "values": (!only_moved).then(|| pool.add(&still.values)),
        "colours": pool.add_indices(&still.colours),
        "marks": pool.add(&still.marks),
        "links": pool.add(&still.links),
        "margins": pool.add(&window.rows.clone().map(&scene.margin).collect::<Vec<_>>()),
        "regions": pool.add(&regions),
        "inset": pool.add(&scene.inset),
        "cropped": pool.add(&window.notice(scene)),
    })
}

/// Every ring of the largest grid that a page shows whole.
const MOST_REGIONS: usize = 250;

fn letter(mark: Option<Mark>) -> char {
    match mark {
        None => ' ',
        Some(Mark::Picked) => 'p',
        Some(Mark::Erased) => 'x',
        Some(Mark::Up) => '+',
        Some(Mark::Down) => '-',
        Some(Mark::Stays) => '=',
        Some(Mark::Robot) => 'r',
        Some(Mark::Die) => 'd',
    }
}

/// As in JSON, but with the cells of its track.
fn describe(region: &Region, window: &Window, pool: &mut Pool) -> Value {
    let mut described = crate::view::json::region(region);
    if let Some(track) = region.track {
        // A track that leaves the window cannot be unrolled.
        let cell = |index| Some(window.index_of(track.place(index))? as i32);
        let cells: Option<Vec<i32>> = (0..track.ring.length()).map(cell).collect();
        described["track"]["cells"] = json!(cells.map(|cells| pool.add_indices(&cells)));
    }
    described
}
