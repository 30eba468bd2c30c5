//! A function is judged through a driver. This puts its report back in the function's own terms.

use dolligi_engine::problem::Presentation;

use crate::facts::{Cause, Example, Report};
use crate::source::function::{Driver, UNFIT};

pub fn convert(report: &mut Report) {
    let Some(driver) = report.plan.driver() else { return };
    if let Some(failure) = &mut report.failure {
        failure.errors = driver.hidden_in(&failure.errors);
        convert_cause(driver, &mut failure.cause);
        convert_example(driver, &mut failure.example);
    }
    let printing = Presentation::ALL.map(|kind| kind.mistake().id);
    report.findings.retain(|finding| !printing.contains(&finding.mistake.id));
    let examples = report.findings.iter_mut().map(|finding| &mut finding.example);
    for example in examples.chain(report.unexplained.as_mut().map(|it| &mut it.example)) {
        convert_example(driver, example);
    }
    for input in &mut report.fixed_inputs {
        *input = driver.function.arguments(input);
    }
}

pub fn convert_cause(driver: &Driver, cause: &mut Cause) {
    if let Cause::WrongAnswer { returns, .. } = cause {
        *returns = Some(driver.function.returns);
    }
}

pub fn convert_example(Driver { function, .. }: &Driver, example: &mut Example) {
    example.input = function.arguments(&example.input);
    example.expected = function.returned(&example.expected);
    example.actual = match example.actual.strip_prefix(UNFIT) {
        Some(value) => value.to_owned(),
        None if example.actual.is_empty() => String::new(),
        None => function.returned(&example.actual),
    };
}
