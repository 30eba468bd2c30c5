//! The model plays the learner, so every fault and every pair is tried with no process started.

use dolligi_engine::problem::{Answer, AnyProblem, FaultId};
use dolligi_engine::problems::{ALL, find};
use dolligi_engine::text::Reader;

use super::contest::conclude;
use super::*;
use crate::execution::Exit;
use crate::tests::{FakeHost, printing};

type Play<'a> = &'a dyn Fn(&Case) -> Behaviour;

fn printed(answer: Option<Answer>) -> Behaviour {
    match answer {
        Some(answer) => Behaviour::Printed(answer.to_string()),
        None => Behaviour::Crashed(String::new()),
    }
}

fn faults(problem: &dyn AnyProblem, ids: &[&str]) -> Vec<FaultId> {
    let mistakes = problem.faults();
    ids.iter().map(|&id| mistakes.iter().position(|mistake| mistake.id == id).unwrap()).collect()
}

/// One problem's small tests and predictions, kept for many players.
struct Bench {
    tests: Vec<Case>,
    predictions: Predictions,
}

impl Bench {
    fn new(problem: &'static dyn AnyProblem) -> Self {
        let tests = problem.tests(0).into_iter().map(|test| test.case);
        let tests = tests.filter(probes::is_probe).collect();
        Self { tests, predictions: Predictions::new(problem) }
    }

    fn first_failure(&self, play: Play) -> Option<usize> {
        self.tests.iter().position(|case| play(case) != printed(case.answer().ok()))
    }

    /// The faults that `play` is told of, and the runs spent. `None` if it passes every test.
    fn name(&mut self, play: Play) -> Option<(Vec<FaultId>, usize)> {
        let index = self.first_failure(play)?;
        let failure = Observation::new(&self.tests[index], play(&self.tests[index])).unwrap();
        let mut runs = 0;
        let observe = &mut |case: &Case| {
            runs += 1;
            Observation::new(case, play(case))
        };
        let passed = self.tests[..index].iter().collect_vec();
        let conclusion = conclude(&mut self.predictions, &failure, &passed, observe).unwrap();
        Some((conclusion.certain, runs))
    }

    fn ids(&self, faults: &[FaultId]) -> Vec<&'static str> {
        faults.iter().map(|&fault| self.predictions.mistakes[fault].id).collect()
    }

    /// Whether no probe tells the two sets apart.
    fn are_alike(&self, first: &[FaultId], second: &[FaultId]) -> bool {
        let mut probes = self.predictions.probes().map(|probe| self.predictions.case(probe));
        probes.all(|case| case.model(first) == case.model(second))
    }
}

fn diagnosis_of(
    problem: &'static dyn AnyProblem,
    play: impl Fn(&Case) -> Behaviour + Send + Sync + 'static,
) -> Report {
    FakeHost::leaked().judge_for(problem, move |input, _| {
        let case = problem.read_all(&mut Reader::of_text(input));
        if let Ok(Behaviour::Printed(output)) = case.map(|cases| play(&cases[0])) {
            return printing(output);
        }
        let mut crash = printing(String::new());
        (crash.termination.exit, crash.errors) = (Exit::Code(1), "error".into());
        crash
    })
}

fn ids(diagnosis: &Report) -> Vec<&'static str> {
    diagnosis.findings.iter().map(|finding| finding.mistake.id).collect()
}

#[test]
fn every_fault_earns_exactly_its_name_in_few_runs() {
    for &problem in ALL {
        let mut bench = Bench::new(problem);
        for (fault, mistake) in problem.faults().iter().enumerate() {
            let (named, runs) =
                bench.name(&|case| printed(case.model(&[fault]))).expect(mistake.id);
            assert_eq!(bench.ids(&named), [mistake.id], "{}", problem.about().id);
            assert!(runs <= 60, "{} took {runs} runs", mistake.id);
        }
    }
}

/// One fault may hide another, and two may act just like a third.
#[test]
fn every_pair_of_faults_earns_a_name_and_no_wrong_one() {
    let mut complaints = Vec::new();
    for &problem in ALL {
        let mut bench = Bench::new(problem);
        for set in bench.predictions.sets_of_size(2) {
            let pair = bench.predictions.sets[set].clone();
            let Some((named, _)) = bench.name(&|case| printed(case.model(&pair))) else { continue };
            let deserved = bench.ids(&pair);
            let ids = bench.ids(&named);
            let is_deserved = !ids.is_empty() && ids.iter().all(|id| deserved.contains(id));
            if !is_deserved && !bench.are_alike(&named, &pair) {
                complaints.push(format!("{}: {deserved:?} earns {ids:?}", problem.about().id));
            }
        }
    }
    assert!(complaints.is_empty(), "{complaints:#?}");
}

/// A mistake that is taken out of the catalogue stands for the many that were never in it.
#[test]
fn an_unknown_fault_is_not_given_the_name_of_a_known_one() {
    // Each of these does what the other mistake does and a little more, which is all that is said.
    let look_alikes = [
        ("carried-remainder", "outer-period"),
        ("flag-never-reset", "gaps-match"),
        ("never-adjust", "flag-never-reset"),
    ];
    let mut complaints = Vec::new();
    for &problem in ALL {
        let mut bench = Bench::new(problem);
        for (fault, mistake) in problem.faults().iter().enumerate() {
            bench.predictions.hide(mistake.id);
            let (named, _) = bench.name(&|case| printed(case.model(&[fault]))).expect(mistake.id);
            let is_excused = |id: &&str| look_alikes.contains(&(mistake.id, id));
            if !bench.ids(&named).iter().all(is_excused) && !bench.are_alike(&named, &[fault]) {
                complaints.push(format!("{} earns {:?}", mistake.id, bench.ids(&named)));
            }
        }
    }
    assert!(complaints.is_empty(), "{complaints:#?}");
}

#[test]
fn three_faults_are_found_under_debugging_text() {
    let discs = find("discs").unwrap();
    let wanted = ["no-wrap", "integer-mean", "only-disc-x"];
    let faults = faults(discs, &wanted);
    let play = move |case: &Case| match printed(case.model(&faults)) {
        Behaviour::Printed(answer) => Behaviour::Printed(format!("{case}sum={answer}")),
        crash => crash,
    };
    let named = ids(&diagnosis_of(discs, play)).into_iter().sorted().collect_vec();
    assert_eq!(named, ["debug-output", "integer-mean", "no-wrap", "only-disc-x"]);
}

#[test]
fn a_program_that_is_sometimes_right_where_a_fault_acts_does_not_have_it() {
    let discs = find("discs").unwrap();
    let fault = faults(discs, &["integer-mean"]);
    let play = move |case: &Case| {
        printed(case.model(if case.input().len().is_multiple_of(4) { &[] } else { &fault }))
    };
    assert_eq!(ids(&diagnosis_of(discs, play)), [""; 0]);
}

#[test]
fn a_rare_second_fault_leaves_the_name_and_gets_an_input() {
    let discs = find("discs").unwrap();
    let fault = faults(discs, &["integer-mean"]);
    let is_rare = |case: &Case| case.input().len().is_multiple_of(11);
    let play = move |case: &Case| match is_rare(case) {
        true => Behaviour::Printed("-1\n".to_owned()),
        false => printed(case.model(&fault)),
    };
    let diagnosis = diagnosis_of(discs, play);
    assert_eq!(ids(&diagnosis), ["integer-mean"]);
    let unexplained = diagnosis.unexplained.unwrap();
    assert!(is_rare(&unexplained.case) && matches!(unexplained.numbers, Some([_, -1])));
}

#[test]
fn a_program_that_always_crashes_is_not_said_to_divide_by_zero() {
    let diagnosis = diagnosis_of(find("discs").unwrap(), |_| printed(None));
    assert_eq!(ids(&diagnosis), [""; 0]);
    assert!(matches!(diagnosis.notes[..], [Note::AlwaysCrashes { .. }]));
}

#[test]
fn silence_is_named_and_nothing_is_guessed_behind_it() {
    for &problem in ALL {
        let diagnosis = diagnosis_of(problem, |_| Behaviour::Printed(String::new()));
        assert_eq!(ids(&diagnosis), ["no-output"], "{}", problem.about().id);
    }
}

#[test]
fn a_count_of_cases_is_suspected_only_if_it_mends_two_different_answers() {
    let problem = find("discs").unwrap();
    let answer = move |input: &str| {
        let case = problem.read(&mut Reader::of_text(input)).unwrap();
        case.answer().unwrap().to_string()
    };
    let notes = |after_a_count: Box<dyn Fn(&str) -> String + Send + Sync>| {
        let program = move |input: &str, _| {
            printing(input.strip_prefix("1\n").map_or("-1\n".into(), &after_a_count))
        };
        FakeHost::leaked().judge_for(problem, program).notes
    };
    assert_eq!(notes(Box::new(answer)), [Note::ExpectsCountOfCases]);
    // It is lucky on every input with the answer of the first one that it is given.
    let lucky = std::sync::OnceLock::new();
    let constant = move |input: &str| lucky.get_or_init(|| answer(input)).clone();
    assert!(!notes(Box::new(constant)).contains(&Note::ExpectsCountOfCases));
}
