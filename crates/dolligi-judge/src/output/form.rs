//! The form of an output: all that can be wrong with it while its values are right.

use std::iter::zip;

use itertools::Itertools;

use super::compare;

/// The flaws of form that an output has. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Form {
    /// Blank lines, spaces or line breaks differ.
    pub spacing: bool,
    /// There are rows or columns too many or too few.
    pub size: bool,
    /// The values are printed as a list, like `[1, 2]`.
    pub list: bool,
    /// Other text surrounds the answer.
    pub extra_text: bool,
    /// The program then crashed, or ended with an exit code other than 0.
    pub bad_ending: bool,
}

impl Form {
    pub fn flaws(self) -> usize {
        let flaws = [self.spacing, self.size, self.list, self.extra_text, self.bad_ending];
        flaws.into_iter().filter(|&flaw| flaw).count()
    }

    /// The form of a program that showed each of the two on some input.
    pub fn union(self, other: Self) -> Self {
        let extra_text = self.extra_text || other.extra_text;
        Self {
            // A debugging print can look like a blank line or a row by chance.
            spacing: (self.spacing || other.spacing) && !extra_text,
            size: (self.size || other.size) && !extra_text,
            list: self.list || other.list,
            extra_text,
            bad_ending: self.bad_ending || other.bad_ending,
        }
    }
}

/// An output, taken apart once so that many answers can be tried against it.
#[derive(Clone)]
pub struct Output {
    text: String,
    /// The lines that are not blank, with one space between words.
    pub lines: Vec<String>,
    /// If it has brackets, the same with each innermost list as a line of bare values.
    pub unlisted: Option<Vec<String>>,
}

impl Output {
    pub fn new(text: &str) -> Self {
        let unlisted = text.contains(['[', '(', '{']).then(|| {
            let text = text.replace("deque(", "").replace([']', ')', '}'], "\n");
            tidy_lines(&text.replace(['[', '(', '{', ',', '\'', '"'], " "))
        });
        Self { text: text.to_owned(), lines: tidy_lines(text), unlisted }
    }

    /// The mildest form in which this output holds `answer`, if it holds it at all.
    pub fn holds(&self, answer: &str) -> Option<Form> {
        let clean = Form::default();
        if compare::first_difference(answer, &self.text).is_none() {
            return Some(clean);
        }
        let answer = tidy_lines(answer);
        if answer.is_empty() {
            return None;
        }
        let form_in = |lines: &[String], list: bool| {
            if has_same_characters(&answer, lines) {
                return Some(Form { list, spacing: !list, ..clean });
            }
            let size =
                has_each_line(&answer, lines).then(|| has_only_extra_rows(&answer, lines))?;
            Some(Form { list, size, extra_text: !size, ..clean })
        };
        form_in(&self.lines, false).or_else(|| match &self.unlisted {
            Some(lines) => form_in(lines, true),
            None => overlaps(&answer, &self.lines).then_some(Form { size: true, ..clean }),
        })
    }
}

/// The rows and columns of lines that are a rectangle of whole numbers.
pub fn rectangle(lines: &[String]) -> Option<(usize, usize)> {
    let mut widths = lines.iter().map(|line| Some(integers(line)?.len()));
    Some((lines.len(), widths.all_equal_value().ok().flatten()?))
}

/// The values of a line that is nothing but whole numbers.
pub fn integers(line: &str) -> Option<Vec<i64>> {
    line.split(' ').map(|word| word.parse().ok()).collect()
}

/// A label may run into its number, as in `sum=3`.
fn tidy_lines(text: &str) -> Vec<String> {
    let tidy = |line: &str| {
        line.split_whitespace().flat_map(|word| word.split_inclusive([':', '=', '>'])).join(" ")
    };
    text.lines().map(tidy).filter(|line| !line.is_empty()).collect()
}

fn has_same_characters(answer: &[String], lines: &[String]) -> bool {
    let wanted = answer.iter().flat_map(|line| line.bytes()).filter(|&byte| byte != b' ');
    let printed = lines.iter().flat_map(|line| line.bytes()).filter(|&byte| byte != b' ');
    // The lines `1` and `2` are not the answer 12.
    let is_split = || word_count(lines) > word_count(answer);
    wanted.eq(printed) && !is_split()
}

pub fn word_count(lines: &[String]) -> usize {
    lines.iter().map(|line| line.split(' ').count()).sum()
}

/// Each line of the answer must be a line of the output, in order, bare or beside a label. A line
/// with a number too many is a wrong answer, not a label.
fn has_each_line(answer: &[String], lines: &[String]) -> bool {
    let is_label = |text: &str| text.split_whitespace().any(|word| word.parse::<f64>().is_err());
    let has = |line: &str, wanted: &str| {
        line == wanted
            || line.strip_suffix(wanted).is_some_and(|rest| rest.ends_with(' ') && is_label(rest))
            || line.strip_prefix(wanted).is_some_and(|rest| rest.starts_with(' ') && is_label(rest))
    };
    let mut lines = lines.iter();
    answer.iter().all(|wanted| lines.any(|line| has(line, wanted)))
}

/// Whether the lines beyond a grid answer look like more of its rows, and not like another grid.
fn has_only_extra_rows(answer: &[String], lines: &[String]) -> bool {
    let widths = answer.iter().map(|line| line.split(' ').count()).dedup().collect_vec();
    let is_row = |line: &String| integers(line).is_some_and(|row| widths.contains(&row.len()));
    let extra = lines.len() - answer.len();
    let is_zeros = |line: &&String| line.split(' ').all(|word| word == "0");
    answer.len() > 1
        && lines.iter().all(is_row)
        && (extra < answer.len() || lines.iter().filter(is_zeros).count() == extra)
}

/// Whether two rectangles of different sizes agree when laid corner on corner.
fn overlaps(answer: &[String], lines: &[String]) -> bool {
    let (Some(wanted), Some(printed)) = (rectangle(answer), rectangle(lines)) else { return false };
    if wanted == printed || wanted.0.min(printed.0) * wanted.1.min(printed.1) < 2 {
        return false;
    }
    let [answer, lines] = [answer, lines].map(|lines| lines.iter().map(|line| line.split(' ')));
    let is_same = |(wanted, printed)| wanted == printed;
    zip(answer.clone(), lines.clone()).all(|(one, other)| zip(one, other).all(is_same))
        || zip(answer.rev(), lines.rev())
            .all(|(one, other)| zip(one.rev(), other.rev()).all(is_same))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn form_of(output: &str) -> Option<Form> {
        Output::new(output).holds("1 2\n3 4\n")
    }

    #[test]
    fn the_answer_is_found_in_each_form() {
        let clean = Form::default();
        let table: [(Form, &[&str]); 6] = [
            (clean, &["1 2 \n3 4"]),
            (
                Form { spacing: true, ..clean },
                &["1 2 3 4\n", "1  2\n3  4\n", "\n1 2\n\n3 4\n", "12\n34\n"],
            ),
            (
                Form { size: true, ..clean },
                &["1 2\n3 4\n0 0\n", "1 2 0\n3 4 0\n", "0 0 0\n0 1 2\n0 3 4\n", "1 2\n", "1\n3\n"],
            ),
            (
                Form { list: true, ..clean },
                &["[1, 2]\n[3, 4]\n", "[['1', '2'], ['3', '4']]\n", "deque([1, 2])\ndeque([3, 4])"],
            ),
            (
                Form { extra_text: true, ..clean },
                &["N M R: 1 2\n3 4\ndone\n", "4 3\n[9, 9]\n1 2\n3 4\n", "2 4\n1 3\n1 2\n3 4\n"],
            ),
            (Form { list: true, extra_text: true, ..clean }, &["shift=1\n[[1, 2], [3, 4]]\n"]),
        ];
        for (form, outputs) in table {
            for output in outputs {
                assert_eq!(form_of(output), Some(form), "{output:?}");
            }
        }
        assert_eq!(Output::new("#1 7\n").holds("7\n"), Some(Form { extra_text: true, ..clean }));
    }

    #[test]
    fn wrong_values_are_not_excused() {
        for output in ["", "3 4\n1 2\n", "[2, 1]\n[3, 4]\n", "1\n", "1 2 0\n3 5 0\n"] {
            assert_eq!(form_of(output), None, "{output:?}");
        }
        for output in ["12.0\n", "1\n2\n", "12 3\n", "112\n"] {
            assert_eq!(Output::new(output).holds("12\n"), None, "{output:?}");
        }
    }
}
