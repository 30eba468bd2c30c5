//! The programs that go into a package, so that another judge can try the tests out.

use dolligi_engine::problem::About;
use dolligi_judge::language::Language;
use dolligi_judge::source::function::Driver;

use super::File;

/// The path and the text of a program in `tests/solutions`.
macro_rules! program {
    ($path:literal) => {
        ($path, include_str!(concat!("../../tests/solutions/", $path)))
    };
}

/// Each program, after the problems on which it earns the verdict that its first line names.
static ALL: &[(&[&str], (&str, &str))] = &[
    (&["16926", "16927"], program!("16927/right/position_formula.cpp")),
    (&["16926", "16927"], program!("16927/wrong/outer_period.cpp")),
    (&["16927"], program!("16927/wrong/no_modulo.cpp")),
    (&["16935", "17470"], program!("17470/right/track_quadrants.cpp")),
    (&["16935", "17470"], program!("16935/wrong/sides_not_swapped.cpp")),
    (&["17470"], program!("17470/wrong/move_every_time.cpp")),
    (&["17406"], program!("17406/right/next_permutation.cpp")),
    (&["17406"], program!("17406/wrong/sorted_operations_missed.cpp")),
    (&["20327"], program!("20327/right/tile_and_offset.cpp")),
    (&["20327"], program!("20327/wrong/tile_side_linear.cpp")),
    (&["17276"], program!("17276/right/eight_directions.cpp")),
    (&["17276"], program!("17276/wrong/outer_ring_only.cpp")),
    (&["17822"], program!("17822/right/offsets_and_queue.cpp")),
    (&["17822"], program!("17822/wrong/integer_mean.cpp")),
    (&["17822"], program!("17822/wrong/flood_right_down.cpp")),
    (&["14891"], program!("14891/right/rotate_strings.cpp")),
    (&["15662"], program!("15662/right/list_of_turns.cpp")),
    (&["swea-4013"], program!("swea-4013/right/meetings_first.cpp")),
    (&["17144"], program!("17144/right/follow_the_wind.cpp")),
    (&["14499"], program!("14499/right/opposite_faces.cpp")),
    (&["20055"], program!("20055/right/moving_ends.cpp")),
    (&["20058"], program!("20058/right/lone_cell_is_no_group.cpp")),
    (&["pg-77485"], program!("pg-77485/right/pull_each_side.cpp")),
    (&["pg-77485"], program!("pg-77485/wrong/numbered_by_rows.cpp")),
    (&["lc-1914"], program!("lc-1914/right/listed_cells.cpp")),
    (&["lc-1914"], program!("lc-1914/wrong/outer_period.cpp")),
];

pub fn of(about: &About) -> impl Iterator<Item = File> {
    let programs = ALL.iter().filter(|(problems, _)| problems.contains(&about.id));
    programs.map(|(_, (path, source))| {
        // The first line, such as `// expect: WA clockwise`, gives the folder and is left out.
        let (expectation, program) = source.split_once('\n').expect("a program has several lines");
        let folder = match expectation.split_whitespace().nth(2) {
            Some("AC") => "accepted",
            Some("TLE") => "time_limit_exceeded",
            _ => "wrong_answer",
        };
        let name = path.rsplit('/').next().unwrap_or(path);
        // Another judge runs whole programs, so a function takes its driver along.
        let driver = Driver::new(about, Language::Cpp, program).ok().flatten();
        let program = driver.map_or(program.to_owned(), |driver| driver.cpp(program));
        File::new(format!("submissions/{folder}/{name}"), program)
    })
}
