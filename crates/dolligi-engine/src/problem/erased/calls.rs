//! From either form of a function's input to its cases.

use itertools::Itertools;

use super::{AnyProblem, Case, cases};
use crate::error::{Error, Result};
use crate::locale::phrase;
use crate::problem::function::values::{self, Kind, Value, has_list};
use crate::problem::function::{Entry, Function, Returned};
use crate::text::{Reader, WholeText};

/// The cases of one input.
pub struct Calls {
    pub cases: Vec<Case>,
    pub is_in_plain_form: bool,
}

impl Calls {
    /// An answer that follows a case is checked and skipped.
    pub fn read(
        problem: &'static dyn AnyProblem,
        function: Function,
        reader: &mut Reader,
    ) -> Result<Self> {
        let whole = reader.whole_text()?;
        if !has_list(&whole.text) {
            let cases = cases::read_all(problem, &mut whole.into_reader())?;
            return Ok(Self { cases, is_in_plain_form: true });
        }
        let values = values::read(&whole, function.parameters)?;
        let text = CallText { function, whole: &whole };
        let mut rest = &values[..];
        let mut cases = Vec::new();
        while !rest.is_empty() || cases.is_empty() {
            let arguments = text.arguments(rest)?;
            let case = text.case(problem, arguments)?;
            rest = &rest[arguments.len()..];
            if let [answer, later @ ..] = rest
                && text.may_be_answer(answer)
                && !text.starts_call(rest)
            {
                text.check_answer(answer, &case)?;
                rest = later;
            }
            cases.push(case);
        }
        Ok(Self { cases, is_in_plain_form: false })
    }
}

struct CallText<'a> {
    function: Function,
    whole: &'a WholeText,
}

impl CallText<'_> {
    fn kind_of(&self, parameter: &'static str) -> Kind {
        if self.function.position(parameter).is_some() { Kind::Number } else { Kind::Table }
    }

    fn starts_call(&self, values: &[Value]) -> bool {
        let kinds = self.function.parameters.iter().map(|parameter| self.kind_of(parameter));
        kinds.eq(values.iter().take(self.function.parameters.len()).map(|value| value.kind))
    }

    fn may_be_answer(&self, value: &Value) -> bool {
        let is_list = value.kind == Kind::List || value.plain.is_empty();
        value.name.is_none()
            && match self.function.returns {
                Returned::List => is_list,
                Returned::Table => value.kind == Kind::Table,
            }
    }

    /// The first of `values`, if they suit the parameters.
    fn arguments<'v>(&self, values: &'v [Value]) -> Result<&'v [Value]> {
        let parameters = self.function.parameters;
        let all = parameters.join(", ");
        let advice =
            || phrase!("Give the arguments in this order: {all}.", "인자를 {all} 순서로 적으세요.");
        for (index, &parameter) in parameters.iter().enumerate() {
            let Some(value) = values.get(index) else {
                let span = values.last().map_or(0..0, |last| last.span.clone());
                let cause = phrase!(
                    "the input ends before `{parameter}`",
                    "`{parameter}` 값이 나오기 전에 입력이 끝났습니다",
                );
                return Err(self.whole.error(span, cause, advice()));
            };
            let kind = self.kind_of(parameter);
            if value.kind != kind || value.name.is_some_and(|name| name != parameter) {
                let wanted = match kind {
                    Kind::Number => phrase!("a whole number", "정수"),
                    _ => phrase!("a list of lists", "2차원 배열"),
                };
                let cause = phrase!(
                    "`{parameter}`, {wanted}, should stand here",
                    "`{parameter}` 값({wanted})이 와야 하는 자리입니다",
                );
                return Err(self.whole.error(value.span.clone(), cause, advice()));
            }
        }
        Ok(&values[..parameters.len()])
    }

    /// Reads the plain form of `arguments`, so that both forms meet the same checks.
    fn case(&self, problem: &'static dyn AnyProblem, arguments: &[Value]) -> Result<Case> {
        let table = arguments.iter().find(|value| value.kind == Kind::Table);
        let table = table.expect("a function has a table");
        let columns = self.columns(table)?;
        let entry = |entry: &Entry| match *entry {
            Entry::Argument(name) => {
                let index = self.function.parameters.iter().position(|&it| it == name);
                arguments[index.expect("it is a parameter")].plain.trim_end().to_owned()
            }
            Entry::TableRows => table.rows.len().to_string(),
            Entry::TableColumns => columns.to_string(),
        };
        let first_line = self.function.first_line.iter().map(entry).join(" ");
        let mut reader = Reader::of_text(&format!("{first_line}\n{}", table.plain));
        problem.read(&mut reader).map_err(|error| {
            let Error::Input(error) = error else { return error };
            let row = (error.line as usize).checked_sub(2).and_then(|row| table.rows.get(row));
            let call = arguments[0].span.start..arguments[arguments.len() - 1].span.end;
            self.whole.error(row.cloned().unwrap_or(call), error.cause, error.advice)
        })
    }

    fn columns(&self, table: &Value) -> Result<usize> {
        let width = |row: &str| row.bytes().filter(|&byte| byte == b' ').count() + 1;
        let mut widths = table.plain.lines().map(width).enumerate();
        let columns = widths.next().map_or(0, |(_, width)| width);
        let Some((index, found)) = widths.find(|&(_, width)| width != columns) else {
            return Ok(columns);
        };
        Err(self.whole.error(
            table.rows[index].clone(),
            phrase!(
                "this row has length {found}, and the first has length {columns}",
                "이 행은 값이 {found}개인데 첫 행은 {columns}개입니다",
            ),
            phrase!(
                "Look for a value that is missing or extra in either.",
                "두 행에 빠졌거나 더 들어간 값이 없는지 확인하세요.",
            ),
        ))
    }

    fn check_answer(&self, pasted: &Value, case: &Case) -> Result<()> {
        if pasted.plain == case.answer()?.to_string() {
            return Ok(());
        }
        Err(self.whole.error(
            pasted.span.clone(),
            phrase!(
                "this is neither the answer to the case before it nor a whole new case",
                "바로 앞 케이스의 정답도 아니고 온전한 새 케이스도 아닙니다",
            ),
            phrase!(
                "Remove it to see the right answer, or give the rest of its arguments.",
                "정답을 보려면 이 값을 지우고, 새 케이스라면 나머지 인자도 적으세요.",
            ),
        ))
    }
}
