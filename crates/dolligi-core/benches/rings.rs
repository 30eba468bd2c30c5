//! Turning every ring of a `u32` grid on one thread, against a copy and against the usual way.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use dolligi_core::{Direction, GridMut};

const STEPS: u64 = 999_999_937;

/// Ring by ring: gather it into a buffer, rotate that, and scatter it back.
fn through_a_buffer(cells: &mut [u32], side: usize, buffer: &mut Vec<u32>) {
    for near in 0..side / 2 {
        let far = side - 1 - near;
        let ring = || {
            let top = (near..far).map(move |column| near * side + column);
            let right = (near..far).map(move |row| row * side + far);
            let bottom = (near + 1..far + 1).rev().map(move |column| far * side + column);
            let left = (near + 1..far + 1).rev().map(move |row| row * side + near);
            top.chain(right).chain(bottom).chain(left)
        };
        buffer.clear();
        buffer.extend(ring().map(|cell| cells[cell]));
        let shift = STEPS as usize % buffer.len();
        buffer.rotate_left(shift);
        ring().enumerate().for_each(|(index, cell)| cells[cell] = buffer[index]);
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    for side in [300, 1000, 4096, 10_000] {
        let mut cells: Vec<u32> = (0..(side * side) as u32).collect();
        let (mut other, mut buffer) = (cells.clone(), Vec::new());
        let turn = |cells: &mut [u32]| {
            GridMut::new(cells, side, side)
                .unwrap()
                .rotate_rings_fast(Direction::Counterclockwise, STEPS);
        };
        turn(&mut cells);
        through_a_buffer(&mut other, side, &mut buffer);
        assert!(cells == other);

        let mut group = criterion.benchmark_group(format!("{side}x{side}"));
        group
            .sampling_mode(SamplingMode::Flat)
            .throughput(Throughput::Elements(cells.len() as u64));
        group.bench_function("copy_from_slice", |bencher| {
            bencher.iter(|| black_box(&mut other).copy_from_slice(&cells))
        });
        group.bench_function("rotate_rings_fast", |bencher| {
            bencher.iter(|| turn(black_box(&mut cells)))
        });
        group.bench_function("through_a_buffer", |bencher| {
            bencher.iter(|| through_a_buffer(black_box(&mut cells), side, &mut buffer));
        });
        group.bench_function("rotate_rings", |bencher| {
            let mut grid = GridMut::new(&mut cells, side, side).unwrap();
            bencher.iter(|| black_box(&mut grid).rotate_rings(Direction::Counterclockwise, STEPS));
        });
    }
    criterion.final_summary();
}
