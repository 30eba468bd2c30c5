//! `dolligi mutate`, a tool for developers. It exists only with the feature `mutation`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use dolligi_engine::error::Result;
use dolligi_engine::locale::Phrase;
use dolligi_engine::problem::{AnyProblem, Test};
use dolligi_host::Machine;
use dolligi_judge::plan::{Plan, Settings, Solution};
use dolligi_judge::problem::custom;
use dolligi_judge::strength::{self, Mutants};
use itertools::Itertools;

use super::names;
use crate::view;

/// Longer inputs would take most of the time.
const LONGEST_FURTHER_INPUT: usize = 1500;
const LIMIT: Duration = Duration::from_secs(1);
const NO_END: Duration = Duration::from_hours(24);

/// See whether the default tests expose each mutant of a right program that a long search does
#[derive(clap::Args)]
#[command(after_help = "dolligi mutate 17822 tests/solutions/17822/right/*")]
pub struct Mutate {
    /// A problem's number or name
    problem: String,

    /// Right programs
    sources: Vec<PathBuf>,

    /// How many mutants of each program
    #[arg(long, default_value_t = 100)]
    mutants: usize,

    /// The long search takes the tests and candidates of so many further seeds
    #[arg(long, default_value_t = 2)]
    seeds: u64,
}

impl Mutate {
    /// Whether no mutant escapes.
    pub fn run(self) -> Result<bool> {
        let (settings, mut further) = (Settings::default(), Vec::new());
        let problem = names::problem(&self.problem, &settings)?;
        custom::vet(&Machine, problem, 0)?;
        let usual = problem.tests(0);
        let chosen = strength::further(&Machine, problem, &usual, 0, true)?.tests;
        for seed in 1..=self.seeds {
            let tests = problem.tests(seed).into_iter().chain(problem.candidates(seed, u64::MAX));
            further.extend(tests.filter(|test| test.case.input().len() <= LONGEST_FURTHER_INPUT));
        }
        let score = |source: &PathBuf| self.score(problem, source, [&usual, &chosen, &further]);
        let escaped: usize = self.sources.iter().map(score).sum::<Result<_>>()?;
        Ok(escaped == 0)
    }

    /// Gives how many escaped.
    fn score(
        &self,
        problem: &dyn AnyProblem,
        source: &Path,
        suites: [&[Test]; 3],
    ) -> Result<usize> {
        let (name, solution) = (source.display(), Solution::File(source.into()));
        let plan = Plan::of(&problem.about(), &solution, &Settings::default())?;
        let mutants = Mutants::of(&Machine, &plan, self.mutants)?;
        let mut mutants =
            mutants.ok_or_else(|| Phrase::verbatim(format!("cannot screen {name}")))?;
        let (mut alive, mut exposed) = (mutants.all(), Vec::new());
        for tests in suites {
            let inputs = tests.iter().map(|test| test.case.input()).collect();
            let baselines = mutants.survey(inputs, LIMIT, NO_END)?;
            let tests =
                baselines.iter().positions(Option::is_some).map(|it| &tests[it]).collect_vec();
            let fates =
                mutants.expose(&alive, &baselines.iter().flatten().collect_vec(), 1, NO_END)?;
            alive = fates.keys().copied().filter(|mutant| fates[mutant].is_empty()).collect();
            let caught = fates.into_iter().filter_map(|(it, by)| Some((it, tests[*by.first()?])));
            exposed.push(caught.collect_vec());
        }
        exposed[2].retain(|(_, test)| problem.admits(&test.case).unwrap_or(false));
        for (mutant, Test { style, seed, .. }) in &exposed[2] {
            let edit = &mutants.edits[*mutant];
            let (line, text) = (edit.lines[0], &edit.splices[0].text);
            view::print(format!("  line {line}, {text:?}: --style {style} --seed {seed}\n"))?;
        }
        let [usual, chosen, escaped] = [0, 1, 2].map(|it| exposed[it].len());
        let never = alive.len();
        view::print(format!(
            "{name}: {usual} usual, {chosen} chosen, {escaped} escaped, {never} never\n"
        ))?;
        Ok(escaped)
    }
}
