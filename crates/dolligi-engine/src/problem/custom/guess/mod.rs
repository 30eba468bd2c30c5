//! Guesses a format from some inputs. It stays within what they show.
//!
//! ```text
//! inputs -> shape -> sections, with every condition that might hold -> only those that do
//! ```

mod sections;
mod shape;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use sections::Section;
use shape::{Line, Shape};

use super::parts;
use super::value::Value;
use crate::problem::format::{Form, Format, Input, quoted};
use crate::text::Reader;

/// A longer input tells little more, and would make the guess slow.
const LONGEST_INPUT: usize = 1 << 16;

pub struct Guess {
    /// The format, as the end of a `problem.toml`.
    pub text: String,
    /// The same on one line.
    pub outline: String,
    pub(super) format: Format,
}

impl Guess {
    pub fn of(inputs: &[String]) -> Option<Self> {
        let inputs = inputs.iter().filter(|input| input.len() <= LONGEST_INPUT).collect_vec();
        let texts = inputs.iter().map(|input| input.trim_end().lines());
        let lines: Vec<Vec<Line>> =
            texts.map(|it| it.map(|line| line.split_whitespace().collect()).collect()).collect();
        let shape = Shape::of(&lines)?;
        let blocks = lines.iter().filter_map(|lines| shape.blocks(lines)).collect_vec();
        let (fewest, most) = blocks.iter().map(Vec::len).minmax().into_option()?;
        let cases = shape.has_cases.then(|| format!("{fewest} <= T <= {most}"));
        let mut sections = sections::of(&shape, &blocks.concat());

        // The format itself tells which of the conditions the inputs keep.
        let proposed = Self::written(cases.as_deref(), &sections, usize::MAX)?;
        let read: Vec<Input> = inputs.iter().map(|it| proposed.read(it)).collect::<Option<_>>()?;
        let limits = read.iter().flat_map(|input| proposed.format.limits(input));
        let broken =
            limits.filter(|limit| !limit.is_kept()).map(|it| it.rule.english).collect_vec();
        for choices in sections.iter_mut().flat_map(|section| &mut section.conditions) {
            choices.retain(|condition| !broken.contains(condition));
        }
        let guess = Self::written(cases.as_deref(), &sections, 1)?;
        read.iter().all(|input| guess.format.allows(input)).then_some(guess)
    }

    pub(super) fn read(&self, input: &str) -> Option<Input> {
        self.format.read_whole(Reader::of_text(input).whole_text().ok()?).ok()
    }

    /// The guess that states the first `taken` of each list of conditions.
    fn written(cases: Option<&str>, sections: &[Section], taken: usize) -> Option<Self> {
        let mut text =
            cases.map(|range| format!("cases = {}\n", quoted(range))).unwrap_or_default();
        let mut outline = Vec::from_iter(cases.map(String::from));
        for Section { form, sizes, fields, conditions } in sections {
            let conditions = conditions.iter().flat_map(|choices| choices.iter().take(taken));
            let conditions = conditions.unique().collect_vec();
            let (field, all) = (quoted(&fields[0]), listed(fields));
            let keys = match form {
                Form::Line => format!("line = {all}"),
                Form::Row => format!("list = {}\neach = {field}", quoted(&sizes[0])),
                Form::Lines => format!("lines = {}\neach = {all}", quoted(&sizes[0])),
                Form::Grid => format!("grid = {}\neach = {field}", listed(sizes)),
                Form::Characters => format!("grid = {}\ncharacters = {field}", listed(sizes)),
            };
            text += &format!("\n[[input]]\n{keys}\n");
            if !conditions.is_empty() {
                text += &format!("where = {}\n", listed(&conditions));
            }
            let rules = fields.iter().chain(conditions).join(", ");
            let sizes = sizes.join(" × ");
            outline.push(if sizes.is_empty() { rules } else { format!("{sizes} × ({rules})") });
        }
        let file = Value::parse(Reader::of_text(&text).whole_text().ok()?).ok()?;
        Some(Self { format: parts::read(&file).ok()??.0, outline: outline.join(" / "), text })
    }
}

fn listed(texts: &[impl AsRef<str>]) -> String {
    format!("[{}]", texts.iter().map(|text| quoted(text.as_ref())).join(", "))
}
