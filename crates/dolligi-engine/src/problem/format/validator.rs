//! The format as a program in [Checktestdata](https://github.com/DOMjudge/checktestdata).

use itertools::Itertools;

use super::{CELL, Form, Format, Formula, Kind, Landmark, Number, Part, Spelling};

impl Format {
    /// Accepts exactly the inputs that keep the limits and are in clean form, up to the `EOF`.
    pub fn validator(&self) -> String {
        let mut script = Script::default();
        for name in ["_rows", "_columns", "_row", "_column", "_top", CELL] {
            script.new_variable(name);
        }
        if let Some(line) = &self.repeat {
            script.part(line);
            let count = script.variable(line.numbers[0].name);
            script.lines.push(format!("REP({count})"));
        }
        self.parts.iter().for_each(|part| script.part(part));
        script.lines.extend(self.repeat.as_ref().map(|_| "END".to_owned()));
        script.lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty()).join("\n")
    }
}

/// A part has `rows` and `columns`, and its item is in `row` and `column`, counted from 0.
#[derive(Default)]
struct Script {
    lines: Vec<String>,
    /// The name of each variable in the format, and in the script. One that starts with `_` is
    /// the script's own.
    variables: Vec<(&'static str, String)>,
}

/// The commands that go before the items of a part, after each one, and after them all.
type Check = [String; 3];

impl Script {
    fn part(&mut self, part: &Part) {
        let (gap, after_item, after_row) = match part.form {
            Form::Line => return self.item(part, "NEWLINE"),
            Form::Lines => ("", "NEWLINE", ""),
            Form::Characters => ("", "", " NEWLINE"),
            Form::Grid | Form::Row => (", SPACE", "", " NEWLINE"),
        };
        let [rows, columns] = [&part.rows, &part.columns].map(|size| self.formula(size));
        self.lines.push(format!("SET(rows = {rows}, columns = {columns})"));
        let mut checks = Vec::from_iter(part.landmark.iter().map(|it| self.landmark(it, part)));
        checks.extend(part.conditions.iter().map(|it| self.condition(&it.kind, part)));
        let stage = |stage: usize| checks.iter().map(move |check| check[stage].clone());
        self.lines.extend(stage(0).chain([format!("REPI(row, rows) REPI(column, columns{gap})")]));
        self.item(part, after_item);
        self.lines.extend(stage(1).chain([format!("END{after_row} END")]).chain(stage(2)));
    }

    /// Reads each field of one item into its variable, and checks their rules.
    fn item(&mut self, part: &Part, ending: &str) {
        let start = self.lines.len();
        for (index, Number { name, limits, spelling, .. }) in part.numbers.iter().enumerate() {
            let [lowest, highest] = [&limits.lowest, &limits.highest].map(|end| self.formula(end));
            let variable = self.variable(name);
            let read = match (spelling, part.form) {
                // The landmark checks the range, since its own value may lie outside.
                _ if part.landmark.is_some() => format!("INT({}, {}", i32::MIN, i32::MAX),
                (Spelling::Digits, Form::Characters) => format!("REGEX(\"[{lowest}-{highest}]\""),
                (Spelling::Digits, _) => format!("INT({lowest}, {highest}"),
                _ => format!("REGEX({}", pattern(spelling)),
            };
            let after = if index + 1 < part.numbers.len() { "SPACE" } else { ending };
            self.lines.push(format!("{read}, {variable}) {after}"));
        }
        let line = self.lines.drain(start..).join(" ");
        self.lines.push(line);
        for condition in part.numbers.iter().flat_map(Number::conditions) {
            let condition = self.formula(condition);
            self.lines.push(format!("ASSERT({condition})"));
        }
    }

    fn condition(&mut self, kind: &Kind, part: &Part) -> Check {
        let fields = part.numbers.iter().map(|number| self.variable(number.name)).collect_vec();
        let is = |&value: &i64| match &part.numbers[0].spelling {
            Spelling::Digits => format!("{} == {value}", fields[0]),
            spelling => format!("{} == {}", fields[0], quoted(&spelling.text(value).to_string())),
        };
        let for_each = |command| [String::new(), command, String::new()];
        match kind {
            Kind::Border(value) => {
                let is_there =
                    "row == 0 || row + 1 == rows || column == 0 || column + 1 == columns";
                for_each(format!("IF({is_there}) ASSERT({}) END", is(value)))
            }
            Kind::Cell { row, column, value } => {
                let [row, column] = [row, column].map(|place| self.formula(place));
                let exists =
                    format!("{row} >= 1 && {row} <= rows && {column} >= 1 && {column} <= columns");
                let is_there = format!("row + 1 == {row} && column + 1 == {column}");
                let each = format!("IF({is_there}) ASSERT({}) END", is(value));
                [format!("ASSERT({exists})"), each, String::new()]
            }
            Kind::Count { values, times } => {
                let [least, most] = [&times.lowest, &times.highest].map(|end| self.formula(end));
                let count = self.new_variable("_count");
                let is_counted = values.iter().map(is).join(" || ");
                let each = format!("IF({is_counted}) SET({count} = {count} + 1) END");
                let after = format!("ASSERT({count} >= {least} && {count} <= {most})");
                [format!("SET({count} = 0)"), each, after]
            }
            Kind::Distinct(keys) => {
                let arrays = keys.iter().map(|_| self.new_variable("_values")).collect_vec();
                let store = |(array, &key): (_, &usize)| {
                    format!("SET({array}[row, column] = {})", fields[key])
                };
                let (each, all) = (arrays.iter().zip(keys).map(store).join(" "), arrays.join(", "));
                let after = format!("IF(columns > 0) ASSERT(UNIQUE({all})) END");
                [format!("UNSET({all})"), each, after]
            }
            Kind::Rising { field, is_strict } => {
                let (last, value) = (self.new_variable("_last"), &fields[*field]);
                let order = if *is_strict { "<" } else { "<=" };
                for_each(format!(
                    "IF(row + column > 0) ASSERT({last} {order} {value}) END SET({last} = {value})"
                ))
            }
            // The language cannot follow edges.
            Kind::Graph { .. } => Check::default(),
        }
    }

    /// `top` becomes the landmark's first row when the scan reaches it.
    fn landmark(&mut self, landmark: &Landmark, grid: &Part) -> Check {
        let (Landmark { value, height, column, rows, .. }, limits) =
            (landmark, &grid.numbers[0].limits);
        let ends = [column, &rows.lowest, &rows.highest, &limits.lowest, &limits.highest];
        let [column, first, last, lowest, highest] = ends.map(|formula| self.formula(formula));
        let each = [
            format!(
                "IF(top == 0 && column + 1 == {column} && row + 1 >= {first} && cell == {value})"
            ),
            "SET(top = row + 1) END".to_owned(),
            format!("IF(top > 0 && column + 1 == {column} && row + 1 < top + {height})"),
            format!("ASSERT(cell == {value})"),
            format!("ELSE ASSERT(cell >= {lowest} && cell <= {highest}) END"),
        ];
        ["SET(top = 0)".to_owned(), each.join("\n"), format!("ASSERT(top > 0 && top <= {last})")]
    }

    /// The language has no `min` or `max`, so those first add commands that set a variable.
    fn formula(&mut self, formula: &Formula) -> String {
        let (left, operator, right) = match formula {
            Formula::Constant(value) => return value.to_string(),
            Formula::Name(name) => return self.variable(name),
            Formula::Binary(left, operator, right) => (left, operator, right),
        };
        let [left, right] = [left, right].map(|side| match **side {
            Formula::Binary(_, inner, _) if !inner.is_call() => format!("({})", self.formula(side)),
            _ => self.formula(side),
        });
        if !operator.is_call() {
            return format!("{left} {} {right}", operator.symbol);
        }
        let result = self.new_variable(operator.symbol);
        let beats = if operator.symbol == "min" { "<" } else { ">" };
        self.lines.push(format!(
            "SET({result} = {left}) IF({right} {beats} {result}) SET({result} = {right}) END"
        ));
        result
    }

    /// The same variable each time for the same `name`.
    fn variable(&mut self, name: &'static str) -> String {
        match self.variables.iter().find(|(known, _)| *known == name) {
            Some((_, variable)) => variable.clone(),
            None => self.new_variable(name),
        }
    }

    /// Variables are in lower case, where `K` and `k` would meet.
    fn new_variable(&mut self, name: &'static str) -> String {
        let stem = name.trim_start_matches('_').to_lowercase();
        let mut all = [stem.clone()].into_iter().chain((2_u64..).map(|it| format!("{stem}{it}")));
        let unused = all.find(|it| self.variables.iter().all(|(_, taken)| taken != it));
        self.variables.push((name, unused.expect("numbers do not run out")));
        self.variables[self.variables.len() - 1].1.clone()
    }
}

/// A string with a regular expression for a value that is not a whole number.
fn pattern(spelling: &Spelling) -> String {
    quoted(&match spelling {
        Spelling::Choices(words) => {
            words.iter().sorted_by_key(|word| word.len()).rev().map(|it| escape(it)).join("|")
        }
        Spelling::Word(lexicon) => {
            let letters = lexicon.letters.iter().map(|it| escape(&it.to_string())).join("|");
            format!("({letters}){{{},{}}}", lexicon.lengths.start(), lexicon.lengths.end())
        }
        _ => r"-?[0-9]+(\.[0-9]+)?".to_owned(),
    })
}

fn escape(word: &str) -> String {
    let is_special = |character| r"\.+*?()|[]{}^$".contains(character);
    word.chars().flat_map(|it| is_special(it).then_some('\\').into_iter().chain([it])).collect()
}

/// A string as Checktestdata and TOML write it.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
}
