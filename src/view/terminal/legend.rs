//! What stands below a board: its regions by name, its inset and its figure.

use dolligi_engine::locale::phrase;
use dolligi_engine::problem::scene::{Cell, Face, Mark, Region, Scene, Track, way};
use itertools::Itertools;
use textwrap::core::display_width;

use super::board::Board;
use super::{DIM, STRONG, colour, marked, styled};
use crate::view::padded;

/// The first `most` regions that `board` shows, each with its track unrolled under its name.
pub fn legend(board: &Board, most: usize, width: usize) -> Vec<String> {
    let regions = &board.scene.regions;
    let seen = board.window.places().filter_map(|place| board.cell(place).region);
    let shown = seen.filter(|&index| index < regions.len()).unique().sorted().take(most);
    let names = shown.clone().map(|index| display_width(regions[index].name.as_str()));
    let Some(indent) = names.max().map(|widest| widest + 4) else { return Vec::new() };

    let mut lines = Vec::new();
    for index in shown.clone() {
        let region = &regions[index];
        let name = styled(colour(Some(index)).bold(), format!("  {}", region.name));
        lines.push(padded(name, indent) + &describe(region));
        lines.extend(region.track.map(|track| strip(board, track, indent, width)));
    }
    let more = regions.len() - shown.len();
    lines
        .extend((more > 0).then(|| styled(DIM, phrase!("  … and {more} more", "  … 외 {more}개"))));
    lines
}

fn describe(region: &Region) -> String {
    let track = region.track.map(|track| {
        let (length, shift, way) = (track.ring.length(), track.shift, way(track.direction));
        phrase!("{length} cells, moved {shift} {way}", "{length}칸, {way}으로 {shift}칸 이동")
    });
    track.iter().chain(&region.note).join("; ")
}

/// The track's values clockwise from its top left corner, with the one that began there marked.
fn strip(board: &Board, track: Track, indent: usize, width: usize) -> String {
    let mut line = " ".repeat(indent - 1);
    for index in 0..track.ring.length() {
        let mark = (index == track.lead()).then_some(Mark::Picked);
        let cell = marked(Cell { mark, ..board.cell(track.place(index)) }, board.digits);
        if display_width(&line) + display_width(&cell) + 2 > width {
            return line + &styled(DIM, " …");
        }
        line += &cell;
    }
    line
}

/// Each named value at its place.
pub fn inset(scene: &Scene) -> Vec<String> {
    let text = |face: &Face| styled(DIM, &face.label) + " " + &styled(STRONG, face.value);
    let pitch = scene.inset.iter().map(|face| display_width(&text(face)) + 2).max().unwrap_or(0);
    let mut lines = Vec::new();
    for face @ &Face { place: (row, column), .. } in &scene.inset {
        lines.resize(lines.len().max(row + 1), String::new());
        lines[row] = padded(&lines[row], 2 + column * pitch) + &text(face);
    }
    lines
}

pub fn figure(scene: &Scene) -> Option<String> {
    let figure = scene.figure.as_ref()?;
    Some(styled(STRONG, format!("  {}: {}", figure.label, figure.value)))
}
