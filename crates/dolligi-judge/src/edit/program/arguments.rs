//! The sizes of a solution that is a function, which reads none.

use dolligi_engine::problems::ALL;
use itertools::Itertools;

use super::Program;
use crate::tree;

const LENGTHS: [&str; 3] = ["len(", ".size()", ".length"];

/// As in an input's first line: the board's sides, and then any other number that it is given.
pub fn sizes<'a>(program: &Program<'a>) -> Vec<&'a str> {
    let names = ALL.iter().filter_map(|problem| Some(problem.about().function?.name)).collect_vec();
    let (mut parameters, mut lengths) = (Vec::new(), Vec::new());
    for variable in program.variables.iter().filter(|it| it.is_integer() && !it.is_counter) {
        let Some(function) = program.function_around(variable.identifier) else { continue };
        if tree::function_name(function).is_none_or(|it| !names.contains(&program.text_of(it))) {
            continue;
        }
        if tree::body_of(function).is_some_and(|body| !tree::contains(body, variable.identifier)) {
            parameters.push(variable.name);
        } else if LENGTHS.iter().any(|it| program.text_of(variable.declaration).contains(it)) {
            lengths.push(variable.name);
        }
    }
    if parameters.len() >= 2 {
        return parameters;
    }
    lengths.into_iter().take(2).chain(parameters).collect()
}
