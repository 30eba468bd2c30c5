//! Reading the values of an answer out of an output, whether or not they are right.

use itertools::Itertools;

use super::observation::Observation;
use crate::output::form::{Form, integers, word_count};

type Values = Vec<Vec<i64>>;

pub struct Reading {
    /// Whether the program is known to print its answer after any other text.
    answers_last: bool,
}

impl Reading {
    /// Learns from the runs that have the right answer among other text.
    pub fn learn<'a>(runs: impl Iterator<Item = &'a Observation>) -> Self {
        let among_text = runs.filter(|run| run.right_form().is_some_and(|form| form.extra_text));
        let from_end = Self { answers_last: true };
        let is_last = |run: &&Observation| from_end.values(run) == Some(right_values(&run.answer));
        let (last, elsewhere): (Vec<_>, Vec<_>) = among_text.partition(is_last);
        Self { answers_last: last.len() > elsewhere.len() }
    }

    /// The lines of values that the program gave as its answer, if they can be told.
    pub fn values(&self, observation: &Observation) -> Option<Values> {
        self.read(observation).map(|(values, _)| values)
    }

    /// The flaws of form that show even though the values are wrong.
    pub fn form(&self, observation: &Observation) -> Form {
        self.read(observation).map(|(_, form)| form).unwrap_or_default()
    }

    fn read(&self, observation: &Observation) -> Option<(Values, Form)> {
        let Observation { answer, output, .. } = observation;
        let (right, has_finished) = (right_values(answer), observation.has_finished());
        if observation.right_form().is_some_and(|form| form.spacing) {
            return Some((right, Form::default()));
        }
        if let Some(values) = alone(&output.lines, &right).filter(|_| has_finished) {
            return Some((values, Form::default()));
        }
        let count = right.iter().map(Vec::len).sum::<usize>();
        if let Some(lines) = output.unlisted.as_ref().filter(|lines| word_count(lines) == count)
            && let Some(values) = alone(lines, &right)
        {
            return Some((values, Form { list: true, ..Form::default() }));
        }
        // What a program printed before it crashed may be anything.
        if !has_finished && observation.right_form().is_none() {
            return None;
        }
        let values = self.among_text(&output.lines, &right)?;
        let extra_text = word_count(&output.lines) > answer.split_whitespace().count();
        Some((values, Form { extra_text, ..Form::default() }))
    }

    /// A run of lines with the answer's shape: the only one, or else the last.
    fn among_text(&self, lines: &[String], right: &Values) -> Option<Values> {
        let is_one_column = right.iter().all(|row| row.len() == 1);
        let rows = lines.iter().map(|line| after_label(line, is_one_column)).collect_vec();
        let has_shape = |window: &&[Option<Vec<i64>>]| {
            let mut pairs = window.iter().zip(right);
            pairs.all(|(row, right)| row.as_ref().is_some_and(|row| row.len() == right.len()))
        };
        let mut windows = rows.windows(right.len().max(1)).filter(has_shape);
        let window =
            if self.answers_last { windows.next_back() } else { windows.exactly_one().ok() };
        window?.iter().cloned().collect()
    }
}

/// The values of lines that hold nothing else, and too few of them to be an answer and more.
fn alone(lines: &[String], right: &Values) -> Option<Values> {
    let rows: Values = lines.iter().map(|line| integers(line)).collect::<Option<_>>()?;
    let printed = rows.iter().map(Vec::len).sum::<usize>();
    let wanted = right.iter().map(Vec::len).sum::<usize>();
    let is_unshaped = rows.len() == 1 || rows.len() == printed;
    if printed == wanted && is_unshaped {
        let mut values = rows.into_iter().flatten();
        return Some(right.iter().map(|row| values.by_ref().take(row.len()).collect()).collect());
    }
    let is_grid = rows.iter().map(Vec::len).all_equal();
    let is_alone = rows.len() <= right.len() || is_grid && rows.len() < 2 * right.len();
    (printed > 0 && is_alone).then_some(rows)
}

/// The values of a line such as `sum: 3`. Before a single value, any words count as a label.
fn after_label(line: &str, is_one_column: bool) -> Option<Vec<i64>> {
    let starts_with_word = line.starts_with(|first: char| first == '#' || first.is_alphabetic());
    match line.rsplit_once([':', '=', '>']) {
        Some((_, rest)) => integers(rest.trim_start()),
        None if is_one_column && starts_with_word => integers(line.rsplit(' ').next()?),
        None => integers(line),
    }
}

/// Without the labels that some answers have.
fn right_values(answer: &str) -> Values {
    let numbers = |line: &str| line.split(' ').filter_map(|word| word.parse().ok()).collect();
    answer.lines().map(numbers).collect()
}

#[cfg(test)]
mod tests {
    use dolligi_engine::problems::find;
    use dolligi_engine::text::Reader;

    use super::*;
    use crate::runner::Behaviour;

    /// The answer is `2 4 / 1 3`.
    fn on_a_square(behaviour: Behaviour) -> Observation {
        let case = find("16927").unwrap().read(&mut Reader::of_text("2 2 1\n1 2\n3 4\n"));
        Observation::new(&case.unwrap(), behaviour).unwrap()
    }

    fn printed(output: &str) -> Observation {
        on_a_square(Behaviour::Printed(output.to_owned()))
    }

    #[test]
    fn wrong_values_are_read_in_any_form() {
        let reading = Reading::learn([].into_iter());
        for output in ["\n5 6\n\n7  8\n", "5 6 7 8", "[5, 6]\n[7, 8]\n", "R = 1\n5 6\n7 8\ndone\n"]
        {
            let values = reading.values(&printed(output));
            assert_eq!(values, Some(vec![vec![5, 6], vec![7, 8]]), "{output:?}");
        }
    }

    #[test]
    fn of_two_grids_the_one_is_read_that_stands_where_right_answers_stood() {
        let both = printed("9 9\n9 9\n5 6\n7 8\n");
        assert_eq!(Reading::learn([].into_iter()).values(&both), None);
        let reading = Reading::learn([printed("9 9\n9 9\n2 4\n1 3\n")].iter());
        assert_eq!(reading.values(&both), Some(vec![vec![5, 6], vec![7, 8]]));
    }

    #[test]
    fn a_crash_gives_values_only_after_the_right_answer() {
        let reading = Reading::learn([].into_iter());
        let after = |output: &str| reading.values(&on_a_square(Behaviour::Crashed(output.into())));
        assert_eq!(after("2 4\n1 3\n"), Some(vec![vec![2, 4], vec![1, 3]]));
        assert_eq!(after("1 2\n3 4\n"), None);
        for output in ["", "None\n", "2.0 4.0\n1.0 3.0\n"] {
            assert_eq!(reading.values(&printed(output)), None, "{output:?}");
        }
    }
}
