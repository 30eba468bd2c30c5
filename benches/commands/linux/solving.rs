//! `dolligi solve` against a copy of the same file, and against plain programs.

use std::path::{Path, PathBuf};

use super::chart;
use super::race::{Runner, assert_same_output, print_header, race};
use super::workshop::{Workshop, python, text};

const MANY_STEPS: u64 = 999_999_937;

fn grid(workshop: &Workshop, rows: usize, columns: usize, steps: u64) -> PathBuf {
    let script = format!("$0 gen 16927 --rows {rows} --cols {columns} --steps {steps}");
    workshop.made_by(&format!("{rows}x{columns}-{steps}"), &script)
}

pub fn rings(workshop: &Workshop) {
    let [rust, cpp] =
        ["rs", "cpp"].map(|kind| workshop.build(&format!("benches/baselines/rings.{kind}")));
    let names = ["copy", "dolligi", "plain Rust", "plain C++", "NumPy"];
    print_header(&[&["16927"], &names[..]].concat());
    for side in [300, 4000] {
        let input = grid(workshop, side, side, MANY_STEPS);
        let runners = [
            Runner::copy(&input),
            Runner::solve("16927", &input),
            Runner::new(&[&rust], &input),
            Runner::new(&[&cpp], &input),
            Runner::new(&[&python(), "benches/baselines/rings.py"], &input),
        ];
        let mut scores = race(workshop, runners);
        assert_same_output(&scores[1..]);
        let mut ratios = scores.each_ref().map(|score| score.times(&scores[0]));
        // While a slow baseline runs, a virtual machine may hand its free memory back to its host,
        // and the next to touch it pays. So the two quick ones also race alone.
        let [copy, ours] = race(workshop, [Runner::copy(&input), Runner::solve("16927", &input)]);
        (ratios[1], scores[0]) = (ours.times(&copy), copy);
        let cells = ratios.map(|ratio| format!("{ratio:.2}×"));
        println!("| {side}×{side} | {} | {} |", scores[0].time(), cells[1..].join(" | "));
        if side == 4000 {
            let peaks = scores.each_ref().map(|score| format!("{:.0} MiB", score.peak_mebibytes));
            println!("| its peak memory | | {} |", peaks[1..].join(" | "));
            let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("performance.svg");
            let title = "16927 on a 4000×4000 grid: time, as a multiple of copying the file";
            std::fs::write(&file, chart::bars(title, &names, &ratios)).unwrap();
            eprintln!("The chart is {}", text(&file));
        }
    }
}

pub fn discs(workshop: &Workshop) {
    let cpp = workshop.build("benches/baselines/discs.cpp");
    let generate = "$0 gen 17822 --rows 1000 --cols 1000";
    // 7919 shares no factor with a million, so the values are distinct, and 2000 apart.
    let far_apart = "awk 'NR == 1 || NR > 1001 { print; next }
        { for (j = 1; j <= NF; j++) $j = sprintf(\"%d\", 2000 * (1 + (cell++ * 7919) % 1000000)); print }'";
    let inputs = [
        ("T = 1000, random values to 1000", format!("{generate} --steps 1000")),
        ("T = 500, the mean in every turn", format!("{generate} --steps 500 | {far_apart}")),
    ];
    print_header(&["17822, 1000×1000", "dolligi", "plain C++", "faster by"]);
    for (name, script) in inputs {
        let input = workshop.made_by("discs", &script);
        let scores = race(workshop, [Runner::solve("17822", &input), Runner::new(&[&cpp], &input)]);
        assert_same_output(&scores);
        let [ours, plain] = scores;
        println!("| {name} | {} | {} | {:.0}× |", ours.time(), plain.time(), plain.times(&ours));
    }
}

pub fn shapes(workshop: &Workshop) {
    let square = "$0 gen 16927 --rows 4000 --cols 4000";
    let inputs = [
        ("2×8,000,000", "$0 gen 16927 --rows 2 --cols 8000000".to_owned()),
        ("8,000,000×2", "$0 gen 16927 --rows 8000000 --cols 2".to_owned()),
        ("one-digit values", format!("{square} --style values --seed 3")),
        ("CRLF", format!("{square} | sed 's/$/\\r/'")),
        ("commas", format!("{square} | tr ' ' ,")),
        ("from a pipe", square.to_owned()),
    ];
    print_header(&["16 million cells", "copy", "dolligi", "ratio", "peak memory"]);
    for (name, script) in inputs {
        let input = workshop.made_by("shape", &script);
        let runners = [Runner::copy(&input), Runner::solve("16927", &input)];
        let is_piped = name.contains("pipe");
        print_against_copy(
            name,
            workshop,
            if is_piped { runners.map(Runner::piped) } else { runners },
        );
    }
}

pub fn growth(workshop: &Workshop) {
    let sizes = [(4000, 1), (4000, i64::MAX as u64), (1264, MANY_STEPS), (12648, MANY_STEPS)];
    print_header(&["16927", "copy", "dolligi", "ratio", "peak memory"]);
    for (side, steps) in sizes {
        let input = grid(workshop, side, side, steps);
        let runners = [Runner::copy(&input), Runner::solve("16927", &input)];
        print_against_copy(&format!("{side}×{side}, R = {steps}"), workshop, runners);
        std::fs::remove_file(input).unwrap();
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

fn print_against_copy(name: &str, workshop: &Workshop, runners: [Runner; 2]) {
    let [copy, ours] = race(workshop, runners);
    let (ratio, peak) = (ours.times(&copy), ours.peak_mebibytes);
    println!("| {name} | {} | {} | {ratio:.2}× | {peak:.0} MiB |", copy.time(), ours.time());
}
