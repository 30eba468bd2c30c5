//! `dolligi solve` against a copy of the same file, and against plain programs.

use std::path::Path;

use itertools::Itertools;

use super::chart;
use super::inputs::{self, Rings, draws};
use super::race::{Runner, Score, assert_same_output, print_header, race};
use super::workshop::{DOLLIGI, Workshop, python, text};

const SQUARE: Rings = Rings { side: 4000..=4000, ..Rings::USUAL };
const SMALL: Rings = Rings { cells: 300 * 300, side: 300..=300, ..Rings::USUAL };

pub fn rings(workshop: &Workshop) {
    let forms = [
        ("300×300", SMALL),
        ("4000×4000", SQUARE),
        ("Sides from 2,000 to 8,000", Rings::USUAL),
        ("A side from 2 to 20", Rings { side: 2..=20, ..Rings::USUAL }),
        ("Commas", Rings { gap: ",", ..Rings::USUAL }),
        ("A comma and a space", Rings { gap: ", ", ..Rings::USUAL }),
        ("CRLF", Rings { line_end: "\r\n", ..Rings::USUAL }),
        ("One digit", Rings { values: 1..=9, ..Rings::USUAL }),
        ("Ten digits", Rings { values: 1_000_000_000..=i32::MAX, ..Rings::USUAL }),
        ("Half negative", Rings { values: -100_000_000..=100_000_000, ..Rings::USUAL }),
        ("From a pipe", Rings::USUAL),
    ];
    print_header(&["16927", "Copy", "× copy, median", "Worst", "Peak memory"]);
    for (name, form) in forms {
        let races = draws(name).map(|mut random| {
            let input = form.write(workshop, &mut random);
            let runners = [Runner::copy(&input), Runner::solve("16927", &input)];
            race(workshop, if name.contains("pipe") { runners.map(Runner::piped) } else { runners })
        });
        let ([copy, ours], worst) = median_and_worst(races);
        println!(
            "| {name} | {} | {:.2} | {worst:.2} | {:.0} MiB |",
            copy.time(),
            ours.times(&copy),
            ours.peak_mebibytes
        );
    }
}

/// Each race is of a baseline and then dolligi.
fn median_and_worst(races: impl Iterator<Item = [Score; 2]>) -> ([Score; 2], f64) {
    let ratio = |[baseline, ours]: &[Score; 2]| ours.times(baseline);
    let mut races = races.sorted_by(|one, other| ratio(one).total_cmp(&ratio(other))).collect_vec();
    let worst = ratio(races.last().unwrap());
    (races.swap_remove(races.len() / 2), worst)
}

pub fn peers(workshop: &Workshop) {
    let [rust, cpp] =
        ["rs", "cpp"].map(|kind| workshop.build(&format!("benches/baselines/rings.{kind}")));
    let names = ["dolligi", "plain Rust", "plain C++", "NumPy"];
    print_header(&[&["16927, × dolligi's time"], &names[1..]].concat());
    for (name, form) in [("300×300", SMALL), ("4000×4000", SQUARE)] {
        let input = form.write(workshop, &mut draws(name).next().unwrap());
        let runners = [
            Runner::solve("16927", &input),
            Runner::new(&[&rust], &input),
            Runner::new(&[&cpp], &input),
            Runner::new(&[&python(), "benches/baselines/rings.py"], &input),
        ];
        let scores = race(workshop, runners);
        assert_same_output(&scores);
        let ratios = scores.each_ref().map(|score| score.times(&scores[0]));
        println!(
            "| {name} | {} |",
            ratios[1..].iter().map(|ratio| format!("{ratio:.1}")).join(" | ")
        );
        let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("performance.svg");
        let title = format!("16927 on a {name} grid: time, as a multiple of dolligi's");
        std::fs::write(&file, chart::bars(&title, &names, &ratios)).unwrap();
        eprintln!("The chart is {}", text(&file));
    }
}

pub fn discs(workshop: &Workshop) {
    let cpp = workshop.build("benches/baselines/discs.cpp");
    let kinds = [
        ("Distinct values, x = 2", None, 2),
        ("Values to 10^6, x = 2", Some(1_000_000), 2),
        ("Values to 1,000, any x", Some(1000), 1000),
    ];
    print_header(&[
        "17822, 1000×1000, 500 turns",
        "dolligi",
        "× faster than plain C++, median",
        "Worst",
    ]);
    for (name, highest, most_x) in kinds {
        let races = draws(name).map(|mut random| {
            let spacing = random.pick(&[1, 30, 1000]);
            let mut values = (1..=1_000_000)
                .map(|index| highest.map_or(index * spacing, |it| random.between(1..=it)))
                .collect_vec();
            random.shuffle(&mut values);
            let input = inputs::discs(workshop, &mut random, &values, 2..=most_x);
            let scores =
                race(workshop, [Runner::new(&[&cpp], &input), Runner::solve("17822", &input)]);
            assert_same_output(&scores);
            scores
        });
        let ([plain, ours], worst) = median_and_worst(races);
        println!("| {name} | {} | {:.0} | {:.0} |", ours.time(), plain.times(&ours), 1.0 / worst);
    }
}

pub fn pages(workshop: &Workshop) {
    let sizes = [
        ("20058", "--rows 512 --steps 1000"),
        ("15662", "--rows 10000 --steps 10000"),
        ("20055", "--cols 2000"),
    ];
    print_header(&["`show --html`", "The input's flags for `gen --style max`", "Time"]);
    for (problem, size) in sizes {
        let input = workshop.made_by("page", &format!("$0 gen {problem} --style max {size}"));
        let [ours] = race(
            workshop,
            [Runner::new(
                &["/bin/sh", "-c", "\"$0\" show $1 --html - 2>&1", DOLLIGI, problem],
                &input,
            )],
        );
        println!("| {problem} | `{size}` | {} |", ours.time());
    }
}

pub fn series(workshop: &Workshop) {
    let inputs = [
        ("16926", "right/one_step_at_a_time.cpp"),
        ("16935", "right/second_array.cpp"),
        ("17470", "right/track_quadrants.cpp"),
        ("20327", "right/tile_and_offset.cpp"),
        ("17406", "right/next_permutation.cpp"),
        ("17276", "right/eight_directions.cpp"),
        ("14891", "right/rotate_strings.cpp"),
        ("15662", "right/list_of_turns.cpp"),
        ("swea-4013", "right/meetings_first.cpp"),
        ("17144", "right/follow_the_wind.cpp"),
        ("14499", "right/opposite_faces.cpp"),
        ("20055", "right/moving_ends.cpp"),
        ("20058", "right/lone_cell_is_no_group.cpp"),
    ];
    print_header(&["`--style max`", "copy", "dolligi", "an accepted C++ program"]);
    let programs =
        inputs.map(|(problem, file)| (problem, format!("tests/solutions/{problem}/{file}")));
    let functions = [("pg-77485", "borders"), ("lc-1914", "layers")]
        .map(|(problem, name)| (problem, format!("benches/baselines/{name}.cpp")));
    for (problem, source) in programs.into_iter().chain(functions) {
        let input = workshop.made_by("series", &format!("$0 gen {problem} --style max"));
        let cpp = workshop.build(&source);
        let runners =
            [Runner::copy(&input), Runner::solve(problem, &input), Runner::new(&[&cpp], &input)];
        let scores = race(workshop, runners);
        assert_same_output(&scores[1..]);
        let [copy, ours, plain] = scores;
        println!(
            "| {problem} | {} | {:.2}× | {:.1}× |",
            copy.time(),
            ours.times(&copy),
            plain.times(&copy)
        );
    }
}
