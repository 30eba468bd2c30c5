//! Finding equal neighbours. Done right, a scan and a flood fill agree; their faults do not.

use super::Board;
use super::Fault::*;

impl Board {
    /// Erases what matches, and says whether anything did.
    pub(super) fn erase(&mut self) -> bool {
        let is_flood = self.has(&[FloodRightDown, FloodRightDownOnce, RowsForColumnsFlooding]);
        let is_hasty = self.has(&[EraseWhileScanning, EraseWhileScanningForward]);
        let stops_at_n = self.has(&[
            RowsForColumns,
            RowsForColumnsForward,
            RowsForColumnsFlooding,
            RowsForColumnsWrapping,
        ]);
        let columns = if stops_at_n { self.places.min(self.discs) } else { self.places };
        let (places, count) = (self.places, self.cells.len());
        let (mut doomed, mut visited, mut group) = (Vec::new(), vec![false; count], Vec::new());
        for start in (0..count).filter(|cell| cell % places < columns) {
            if visited[start] || self.cells[start].is_none() && !self.has(&[GapsMatch]) {
                continue;
            }
            group.clear();
            match is_flood {
                true => self.flood(start, &mut visited, &mut group),
                false => group.extend(self.equal_neighbours(start).chain([start])),
            }
            if group.len() == 1 {
                visited[start] = self.has(&[FloodRightDownOnce]);
                continue;
            }
            doomed.extend_from_slice(&group);
            if is_hasty {
                group.iter().for_each(|&cell| self.cells[cell] = None);
            }
        }
        doomed.iter().for_each(|&cell| self.cells[cell] = None);
        !doomed.is_empty()
    }

    fn flood(&self, start: usize, visited: &mut [bool], group: &mut Vec<usize>) {
        visited[start] = true;
        group.push(start);
        let mut next = 0;
        while let Some(&cell) = group.get(next) {
            next += 1;
            let is_new = |&other: &usize| !std::mem::replace(&mut visited[other], true);
            group.extend(self.equal_neighbours(cell).filter(is_new));
        }
    }

    fn equal_neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        let Self { discs, places, .. } = *self;
        let (disc, place) = (cell / places, cell % places);
        let beside = |at: usize, step: isize, length: usize, wraps: bool| {
            let other = at as isize + step;
            let wrapped = other.rem_euclid(length as isize);
            (wraps || other == wrapped).then_some(wrapped as usize)
        };
        let along = |step| Some(disc * places + beside(place, step, places, !self.has(&[NoWrap]))?);
        let across =
            |step| Some(beside(disc, step, discs, self.has(&[DiscsWrap]))? * places + place);
        let only_forward = self.has(&[
            FloodRightDown,
            FloodRightDownOnce,
            EraseWhileScanningForward,
            RowsForColumnsForward,
        ]);
        let neighbours = [along(1), across(1), along(-1), across(-1)].into_iter();
        let neighbours = neighbours.take(if only_forward { 2 } else { 4 }).flatten();
        neighbours.filter(move |&other| other != cell && self.cells[other] == self.cells[cell])
    }
}
