use super::model::directions;
use super::*;
use crate::problem::coverage::assert_covered;
use crate::problem::{AnyProblem, Simulation};

#[test]
fn the_examples_end_with_one_on_every_top() {
    let answers = [&Gears::Four, &Gears::Many, &Gears::Magnets]
        .map(|problem| problem.example().answer().unwrap().to_string());
    assert_eq!(answers, ["15\n", "4\n", "#1 15\n"]);
}

#[test]
fn the_default_tests_reach_every_size_and_every_stretch_of_turning_gears() {
    for (problem, most) in [(&Gears::Four, 100), (&Gears::Many, 1000), (&Gears::Magnets, 20)] {
        assert_covered(problem, |case, coverage| {
            let mut cases = Gears::start(case, &[]);
            let mut stretches = Vec::new();
            for command in Gears::operations(case, &[]) {
                let turns = directions(&cases[command.case], command, &[]);
                let turning = turns.iter().positions(|&turn| turn != 0);
                let (first, last) = turning.minmax().into_option().unwrap();
                stretches.push((first, command.gear, last, command.direction));
                Gears::apply(&mut cases, command, 1, &[]);
            }
            let wanted = iproduct!(0..4, 0..4, 0..4, [1, -1]);
            let wanted = wanted.filter(|(first, gear, last, _)| first <= gear && gear <= last);
            coverage.values("(first, chosen, last, direction)", &stretches, wanted);

            let counts = case.lists.iter().map(|list| list.count() as i64).collect_vec();
            coverage.values("K", &counts, [1, most]);
            match problem {
                Gears::Four => {}
                Gears::Many => {
                    coverage.values("T", &[case.grid().rows], [1, 2, 3, 1000]);
                    let lengths = stretches.iter().map(|it| it.2 - it.0 + 1).collect_vec();
                    coverage.values("gears that turn", &lengths, [1000]);
                }
                Gears::Magnets => coverage.values("T", &[cases.len()], [1, 2, 50]),
            }
        });
    }
}
