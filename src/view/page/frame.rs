//! A scene as the page stores it: by how it differs from the scene before.
//!
//! `script/data.js` describes the same fields from the other side.

use std::collections::HashMap;

use dolligi_core::Direction;
use dolligi_engine::locale::Phrase;
use dolligi_engine::problem::scene::{Cell, Layout, Mark, Position, Region, Scene};
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::pool::Pool;
use crate::view::selection::Window;

/// Each `usize` below `layout` is a number in the [`Pool`].
#[derive(Serialize)]
pub struct Frame {
    /// Numbers of 64 bits go as text, since JavaScript's are exact only up to 2^53.
    step: String,
    /// How many steps in a row make this same move.
    pub times: String,
    title: Option<Phrase>,
    pub caption: Phrase,
    figure: Option<Value>,
    crashed: bool,
    rows: usize,
    columns: usize,
    corner: Position,
    /// Whether every column is in the window, so that a disc closes into a circle.
    closed: bool,
    sweep: f64,
    layout: Layout,
    /// For each cell, the cell of the frame before that its value came from, or -1.
    sources: usize,
    /// Left out when the values only moved.
    values: Option<usize>,
    colours: usize,
    marks: usize,
    links: usize,
    margins: usize,
    regions: usize,
    inset: usize,
    /// Which part of the scene is in the window, unless all is.
    cropped: usize,
}

/// The cells in a window on a scene, kept after the scene is gone.
#[derive(Default)]
pub struct Still {
    cells: Vec<Cell>,
    since: u64,
}

impl Still {
    pub fn of(scene: &Scene, window: &Window) -> Self {
        Self { cells: window.places().map(&scene.cell).collect(), since: scene.since }
    }

    fn layer<T>(&self, part: impl Fn(&Cell) -> T) -> Vec<T> {
        self.cells.iter().map(part).collect()
    }

    /// Where each of these cells' values was in `before`.
    fn sources(&self, before: &Self) -> Vec<Option<usize>> {
        let origins = before.cells.iter().filter_map(|cell| cell.origin);
        let corner = origins.reduce(|one, other| (one.0.max(other.0), one.1.max(other.1)));
        let Some((bottom, right)) = corner.filter(|_| before.since == self.since) else {
            return self.layer(|_| None);
        };
        let known =
            before.cells.iter().enumerate().filter_map(|(index, cell)| Some((cell.origin?, index)));
        // The values in a window on a huge grid may have come from anywhere in it.
        if (bottom + 1) * (right + 1) > 4 * before.cells.len() {
            let index_of: HashMap<Position, usize> = known.collect();
            return self.layer(|cell| index_of.get(&cell.origin?).copied());
        }
        let mut index_of = vec![None; (bottom + 1) * (right + 1)];
        known.for_each(|((row, column), index)| index_of[row * (right + 1) + column] = Some(index));
        self.layer(|cell| {
            let (row, column) =
                cell.origin.filter(|&(row, column)| row <= bottom && column <= right)?;
            index_of[row * (right + 1) + column]
        })
    }
}

impl Frame {
    /// The frame of `scene`, which follows `still` and then takes its place.
    pub fn new(
        step: u64,
        scene: Scene,
        window: &Window,
        still: &mut Still,
        pool: &mut Pool,
    ) -> Self {
        let before = std::mem::replace(still, Still::of(&scene, window));
        let sources = still.sources(&before);
        let values = still.layer(|cell| cell.value);
        let moved = sources.iter().map(|&source| before.cells[source?].value);
        let only_moved = moved.eq(values.iter().copied());
        let regions = scene.regions.iter().take(MOST_REGIONS);
        let regions: Value = regions.map(|region| describe(region, window, pool)).collect();
        Self {
            step: step.to_string(),
            times: 1.to_string(),
            sources: pool.add_indices(sources),
            values: (!only_moved).then(|| pool.add(&values)),
            colours: pool.add_indices(still.layer(|cell| cell.region)),
            marks: pool.add(&still.layer(|cell| letter(cell.mark)).into_iter().collect::<String>()),
            links: pool.add(&links(&scene, window, &still.cells)),
            margins: pool.add(&window.rows.clone().map(&scene.margin).collect::<Vec<_>>()),
            regions: pool.add(&regions),
            inset: pool.add(&scene.inset),
            cropped: pool.add(&window.notice(&scene)),
            rows: window.rows.len(),
            columns: window.columns.len(),
            corner: (window.rows.start, window.columns.start),
            closed: window.columns.len() == scene.columns,
            title: scene.title,
            caption: scene.caption,
            figure: scene
                .figure
                .map(|it| json!({ "label": it.label, "value": it.value.to_string() })),
            crashed: scene.crashed,
            sweep: scene.sweep,
            layout: scene.layout,
        }
    }
}

/// Every ring of the largest grid that a page shows whole.
const MOST_REGIONS: usize = 250;

/// The cells that are linked to the right, then those linked down, to a cell in the window.
fn links(scene: &Scene, window: &Window, cells: &[Cell]) -> [Vec<usize>; 2] {
    [false, true].map(|down| {
        let is_linked = |(place, cell): (Position, &Cell)| {
            let linked = if down { cell.linked_down } else { cell.linked_right };
            linked && window.index_of(scene.next(place, down)).is_some()
        };
        window.places().zip(cells).positions(is_linked).collect()
    })
}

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

fn describe(region: &Region, window: &Window, pool: &mut Pool) -> Value {
    let track = region.track.map(|track| {
        let length = track.ring.length();
        let cells = (0..length).map(|index| window.index_of(track.place(index)));
        json!({
            "length": length,
            "clockwise": track.direction == Direction::Clockwise,
            "shift": track.shift,
            // A track that leaves the window cannot be unrolled.
            "cells": cells.clone().all(|cell| cell.is_some()).then(|| pool.add_indices(cells)),
        })
    });
    json!({ "name": region.name, "note": region.note, "track": track })
}
