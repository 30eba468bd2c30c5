//! The format as a program in [Checktestdata](https://github.com/DOMjudge/checktestdata).

use itertools::Itertools;

use super::formula::{Operator, Scope};
use super::{Condition, Format, Formula, GridPart, Kind, Landmark, Number, Part, Spelling};

impl Format {
    /// Accepts exactly the inputs that keep the limits and are in clean form, up to the `EOF`.
    pub fn validator(&self) -> String {
        let mut script = Script::default();
        if let Some(repeat) = &self.repeat {
            script.numbers(std::slice::from_ref(&repeat.count), "NEWLINE");
            let count = script.variable(repeat.count.name);
            script.lines.push(format!("REP({count})"));
        }
        self.parts.iter().for_each(|part| script.part(part));
        script.lines.extend(self.repeat.as_ref().map(|_| "END".to_owned()));
        script.lines.join("\n")
    }
}

#[derive(Default)]
struct Script {
    lines: Vec<String>,
    /// The name of each variable in the format, and in the script. A name that starts with `_` is
    /// the script's own.
    variables: Vec<(&'static str, String)>,
}

/// A grid or a list as it was read: an array for each field, with the rows one after another.
struct Arrays {
    arrays: Vec<String>,
    rows: String,
    columns: String,
}

impl Script {
    fn part(&mut self, part: &Part) {
        match part {
            Part::Line(numbers) => self.numbers(numbers, "NEWLINE"),
            Part::Grid(grid @ GridPart { landmark: Some(landmark), .. }) => {
                self.grid_with_landmark(grid, landmark);
            }
            Part::Grid(grid) if !grid.conditions.is_empty() => self.grid_with_conditions(grid),
            Part::Grid(grid) => {
                let (rows, columns) = (self.formula(&grid.rows), self.formula(&grid.columns));
                let (gap, cell) = self.cell(grid, "");
                self.lines.push(format!("REP({rows}) REP({columns}{gap}) {cell} END NEWLINE END"));
            }
            Part::List(list) => {
                let count = self.formula(&list.count);
                let (gap, ending) =
                    if list.is_one_line { (", SPACE", "") } else { ("", "NEWLINE") };
                let has_conditions = !list.conditions.is_empty();
                let arrays = self.arrays(if has_conditions { list.numbers.len() } else { 0 });
                let opening = match has_conditions {
                    true => format!("REPI({}, {count}{gap})", self.variable("_item")),
                    false => format!("REP({count}{gap})"),
                };
                self.lines.push(opening);
                self.numbers(&list.numbers, ending);
                for (array, number) in arrays.iter().zip(&list.numbers) {
                    let (item, value) = (self.variable("_item"), self.variable(number.name));
                    self.lines.push(format!("SET({array}[{item}] = {value})"));
                }
                self.lines.push(match list.is_one_line {
                    true => "END NEWLINE".to_owned(),
                    false => "END".to_owned(),
                });
                let table = Arrays { arrays, rows: "1".to_owned(), columns: count };
                self.conditions(&list.conditions, &table, &list.numbers[0].spelling);
            }
        }
    }

    /// What parts the cells of a row, and the command that reads one. `into` ends its arguments.
    fn cell(&mut self, grid: &GridPart, into: &str) -> (&'static str, String) {
        let (lowest, highest) =
            (self.formula(&grid.values.lowest), self.formula(&grid.values.highest));
        let cell = match (grid.spelling.is_digits(), grid.is_joined) {
            (true, true) => format!("REGEX(\"[{lowest}-{highest}]\"{into})"),
            (true, false) => format!("INT({lowest}, {highest}{into})"),
            (false, _) => format!("REGEX({}{into})", pattern(&grid.spelling)),
        };
        (if grid.is_joined { "" } else { ", SPACE" }, cell)
    }

    fn grid_with_conditions(&mut self, grid: &GridPart) {
        let (rows, columns) = (self.formula(&grid.rows), self.formula(&grid.columns));
        let (arrays, [row, column]) =
            (self.arrays(1), ["_row", "_column"].map(|name| self.variable(name)));
        let (gap, cell) =
            self.cell(grid, &format!(", {}[{row} * ({columns}) + {column}]", arrays[0]));
        self.lines.push(format!(
            "REPI({row}, {rows}) REPI({column}, {columns}{gap}) {cell} END NEWLINE END"
        ));
        self.conditions(&grid.conditions, &Arrays { arrays, rows, columns }, &grid.spelling);
    }

    /// Empty arrays, also in a later block.
    fn arrays(&mut self, count: usize) -> Vec<String> {
        let mut array = || {
            let name = self.unused_variable("values");
            self.variables.push(("", name.clone()));
            self.lines.push(format!("UNSET({name})"));
            name
        };
        (0..count).map(|_| array()).collect()
    }

    fn conditions(&mut self, conditions: &[Condition], table: &Arrays, spelling: &Spelling) {
        let Arrays { arrays, rows, columns } = table;
        let literal = |value: i64| match spelling.is_digits() {
            true => value.to_string(),
            false => quoted(&spelling.text(value).to_string()),
        };
        for condition in conditions {
            let (item, first) = (self.variable("_item"), &arrays[0]);
            let for_each = |test: String, action: String| {
                format!("REPI({item}, ({rows}) * ({columns})) IF({test}) {action} END END")
            };
            let line = match &condition.kind {
                Kind::Border(value) => {
                    let (row, column) =
                        (format!("{item} / ({columns})"), format!("{item} % ({columns})"));
                    let is_on_border = format!(
                        "{row} == 0 || {row} + 1 == {rows} || {column} == 0 || {column} + 1 == {columns}"
                    );
                    for_each(
                        is_on_border,
                        format!("ASSERT({first}[{item}] == {})", literal(*value)),
                    )
                }
                Kind::Cell { row, column, value } => {
                    let (row, column, value) =
                        (self.formula(row), self.formula(column), literal(*value));
                    format!(
                        "ASSERT({row} >= 1 && {row} <= {rows} && {column} >= 1 && {column} <= {columns}) \
                         ASSERT({first}[({row} - 1) * ({columns}) + {column} - 1] == {value})"
                    )
                }
                Kind::Count { values, times } => {
                    let (least, most) = (self.formula(&times.lowest), self.formula(&times.highest));
                    let count = self.variable("_count");
                    let is_it = values
                        .iter()
                        .map(|&value| format!("{first}[{item}] == {}", literal(value)))
                        .join(" || ");
                    let counting = for_each(is_it, format!("SET({count} = {count} + 1)"));
                    format!(
                        "SET({count} = 0) {counting} ASSERT({count} >= {least} && {count} <= {most})"
                    )
                }
                // The language cannot follow edges.
                Kind::Graph { .. } => continue,
                Kind::Distinct(fields) => {
                    let arrays = fields.iter().map(|&field| &arrays[field]).join(", ");
                    format!("IF({columns} > 0) ASSERT(UNIQUE({arrays})) END")
                }
                Kind::Rising { field, is_strict } => {
                    let (array, order) = (&arrays[*field], if *is_strict { "<" } else { "<=" });
                    let rises = format!("ASSERT({array}[{item} - 1] {order} {array}[{item}])");
                    for_each(format!("{item} > 0"), rises)
                }
            };
            self.lines.push(line);
        }
    }

    /// `top` becomes the landmark's first row when the scan reaches it.
    fn grid_with_landmark(&mut self, grid: &GridPart, landmark: &Landmark) {
        let Landmark { value, height, column, rows: allowed, .. } = landmark;
        let formulas = [&grid.rows, &grid.columns, column, &allowed.lowest, &allowed.highest];
        let [rows, columns, column, first, last] = formulas.map(|formula| self.formula(formula));
        let [i, j, cell, top] = ["i", "j", "cell", "top"].map(|name| self.unused_variable(name));
        let (lowest, highest) = grid.values(&Scope::default()).into_inner();
        let is_in_column = format!("{j} + 1 == {column}");
        self.lines.extend([
            format!("SET({top} = 0)"),
            format!("REPI({i}, {rows}) REPI({j}, {columns}, SPACE)"),
            format!("INT({}, {}, {cell})", lowest.min(*value), highest.max(*value)),
            format!("IF({top} == 0 && {is_in_column} && {i} + 1 >= {first} && {cell} == {value})"),
            format!("SET({top} = {i} + 1) END"),
            format!("IF({top} > 0 && {is_in_column} && {i} + 1 < {top} + {height})"),
            format!("ASSERT({cell} == {value})"),
            format!("ELSE ASSERT({cell} >= {lowest} && {cell} <= {highest}) END"),
            "END NEWLINE END".to_owned(),
            format!("ASSERT({top} > 0 && {top} <= {last})"),
        ]);
    }

    fn numbers(&mut self, numbers: &[Number], ending: &str) {
        let start = self.lines.len();
        for (index, number) in numbers.iter().enumerate() {
            let lowest = self.formula(&number.limits.lowest);
            let highest = self.formula(&number.limits.highest);
            let variable = self.variable(number.name);
            let after = if index + 1 < numbers.len() { "SPACE" } else { ending };
            self.lines.push(match number.spelling.is_digits() {
                true => format!("INT({lowest}, {highest}, {variable}) {after}"),
                false => format!("REGEX({}, {variable}) {after}", pattern(&number.spelling)),
            });
        }
        let line = self.lines.drain(start..).join(" ");
        self.lines.push(line.trim_end().to_owned());
        for condition in numbers.iter().flat_map(Number::conditions) {
            let condition = self.formula(condition);
            self.lines.push(format!("ASSERT({condition})"));
        }
    }

    /// The language has no `min` or `max`, so those first add commands that set a variable.
    fn formula(&mut self, formula: &Formula) -> String {
        let (left, operator, right) = match formula {
            Formula::Constant(value) => return value.to_string(),
            Formula::Name(name) => return self.variable(name),
            Formula::Binary(left, operator, right) => (left, *operator, right),
        };
        let [left, right] = [left, right].map(|side| match **side {
            Formula::Binary(_, inner, _) if !inner.is_call() => format!("({})", self.formula(side)),
            _ => self.formula(side),
        });
        let symbol = operator.notation().0;
        if !operator.is_call() {
            return format!("{left} {symbol} {right}");
        }
        let result = self.unused_variable(symbol);
        self.variables.push((symbol, result.clone()));
        let beats = if operator == Operator::Min { "<" } else { ">" };
        self.lines.push(format!(
            "SET({result} = {left}) IF({right} {beats} {result}) SET({result} = {right}) END"
        ));
        result
    }

    fn variable(&mut self, name: &'static str) -> String {
        if let Some((_, variable)) = self.variables.iter().find(|(known, _)| *known == name) {
            return variable.clone();
        }
        let variable = self.unused_variable(name);
        self.variables.push((name, variable.clone()));
        variable
    }

    /// Variables are in lower case, where `K` and `k` would meet.
    fn unused_variable(&self, name: &str) -> String {
        let stem = name.trim_start_matches('_').to_lowercase();
        let mut variable = stem.clone();
        for number in 2.. {
            if self.variables.iter().all(|(_, taken)| *taken != variable) {
                break;
            }
            variable = format!("{stem}{number}");
        }
        variable
    }
}

/// A string with a regular expression for a value that is not a whole number.
fn pattern(spelling: &Spelling) -> String {
    let escaped = |word: &&str| {
        let is_special = |character| r"\.+*?()|[]{}^$".contains(character);
        word.chars().flat_map(|it| is_special(it).then_some('\\').into_iter().chain([it])).join("")
    };
    let any_of =
        |words: &[&str]| words.iter().sorted_by_key(|word| word.len()).rev().map(escaped).join("|");
    quoted(&match spelling {
        Spelling::Choices(words) => any_of(words),
        Spelling::Word(lexicon) => {
            let letters = String::from_iter(&lexicon.letters);
            let (shortest, longest) = lexicon.lengths.clone().into_inner();
            format!(
                "({}){{{shortest},{longest}}}",
                any_of(&letters.split_inclusive(|_| true).collect_vec())
            )
        }
        _ => r"-?[0-9]+(\.[0-9]+)?".to_owned(),
    })
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
}
