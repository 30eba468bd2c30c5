//! The numbers and lists in a text that was pasted from a site, without the words around them.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::locale::{Phrase, phrase};
use crate::text::WholeText;

/// What parts values outside a list, besides white space.
const PUNCTUATION: &str = ",;:=|()\"'`〉>\u{200b}\u{feff}";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    List,
    /// A list of lists, or an empty list.
    Table,
}

pub struct Value {
    pub kind: Kind,
    pub span: Range<usize>,
    /// The parameter that was named just before it.
    pub name: Option<&'static str>,
    /// A line for each number of a list, or for each row of a table.
    pub plain: String,
    pub rows: Vec<Range<usize>>,
}

/// Whether a list starts in `text`. The brackets of a title such as `[Example 1]` start none.
pub fn has_list(text: &str) -> bool {
    let continues = |it: char| it.is_ascii_digit() || "-]".contains(it);
    text.split('[').skip(1).any(|after| after.trim_start().chars().next().is_none_or(continues))
}

pub fn read(whole: &WholeText, parameters: &'static [&'static str]) -> Result<Vec<Value>> {
    let mut scanner = Scanner { whole, position: 0 };
    let mut values = Vec::new();
    let mut name = None;
    scanner.skip_label(parameters);
    while let Some(next) = scanner.rest().chars().next() {
        if is_separator(next) {
            scanner.position += next.len_utf8();
            if matches!(next, '\n' | '\r') {
                scanner.skip_label(parameters);
            }
            continue;
        }
        let word = scanner.word();
        if next == '[' || word.contains(|it: char| it.is_numeric() || it == ']') || word == "-" {
            values.push(Value { name: name.take(), ..scanner.value()? });
        } else {
            scanner.position += word.len();
            let is_naming = scanner.rest().trim_start().starts_with(['=', ':']);
            name = parameters.iter().copied().find(|&parameter| is_naming && parameter == word);
        }
    }
    Ok(values)
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || PUNCTUATION.contains(character)
}

struct Scanner<'a> {
    whole: &'a WholeText,
    position: usize,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.whole.text[self.position..]
    }

    /// It is never empty, unless the text has ended.
    fn word(&self) -> &'a str {
        let rest = self.rest();
        let mut later = rest.char_indices().skip(1);
        let end = later.find(|&(_, it)| is_separator(it) || "[]".contains(it));
        &rest[..end.map_or(rest.len(), |(end, _)| end)]
    }

    /// Skips a line such as `Example 2:`. If that was data after all, an argument will be missing.
    fn skip_label(&mut self, parameters: &[&str]) {
        let line = self.rest().split(['\n', '\r']).next().unwrap_or_default();
        let first_word = line.split(is_separator).find(|word| !word.is_empty()).unwrap_or_default();
        let is_data = first_word.trim_start_matches(['-', '+']).starts_with(char::is_numeric)
            || first_word == "-"
            || parameters.contains(&first_word)
            || line.contains('=')
            || has_list(line);
        if !is_data {
            self.position += line.len();
        }
    }

    fn value(&mut self) -> Result<Value> {
        let start = self.position;
        let mut plain = String::new();
        let mut rows = Vec::new();
        let kind = match self.rest().strip_prefix('[').map(str::trim_start) {
            None => {
                self.number(&mut plain, '\n')?;
                Kind::Number
            }
            Some(inside) if inside.starts_with(['[', ']']) => {
                self.list(|scanner| {
                    rows.push(scanner.row(&mut plain)?);
                    Ok(())
                })?;
                Kind::Table
            }
            Some(_) => {
                self.list(|scanner| scanner.number(&mut plain, '\n'))?;
                Kind::List
            }
        };
        Ok(Value { kind, span: start..self.position, name: None, plain, rows })
    }

    fn row(&mut self, plain: &mut String) -> Result<Range<usize>> {
        let start = self.position;
        if !self.rest().starts_with('[') {
            return Err(self.error_at_word(
                phrase!("a row should start here", "여기에서 행이 시작되어야 합니다"),
                phrase!(
                    "Put each row in brackets, as in `[[1,2],[3,4]]`.",
                    "`[[1,2],[3,4]]`처럼 행마다 대괄호로 묶으세요.",
                ),
            ));
        }
        self.list(|scanner| scanner.number(plain, ' '))?;
        if plain.pop() != Some(' ') {
            return Err(self.whole.error(
                start..self.position,
                phrase!("this row is empty", "빈 행입니다"),
                phrase!("Fill it in, or remove it.", "값을 채우거나 행을 지우세요."),
            ));
        }
        plain.push('\n');
        Ok(start..self.position)
    }

    /// Reads from a `[` to its `]`.
    fn list(&mut self, mut read_item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        let opening = self.position..self.position + 1;
        self.position += 1;
        while !self.skip(b']') {
            if self.rest().is_empty() {
                return Err(self.whole.error(
                    opening,
                    phrase!("this `[` is never closed", "이 `[`가 닫히지 않았습니다"),
                    phrase!(
                        "Check that the whole list was copied.",
                        "목록을 끝까지 복사했는지 확인하세요.",
                    ),
                ));
            }
            read_item(self)?;
            self.skip(b',');
        }
        Ok(())
    }

    /// Skips white space, and then `mark` if it is there.
    fn skip(&mut self, mark: u8) -> bool {
        let rest =
            self.rest().trim_start_matches(|it: char| it.is_whitespace() || it == '\u{200b}');
        let is_there = rest.as_bytes().first() == Some(&mark);
        self.position = self.whole.text.len() - rest.len() + usize::from(is_there);
        is_there
    }

    fn number(&mut self, plain: &mut String, ending: char) -> Result<()> {
        let rest = self.rest();
        let sign = usize::from(rest.starts_with(['-', '+']));
        let length = sign + rest[sign..].bytes().take_while(u8::is_ascii_digit).count();
        let ends_here = |next: char| matches!(next, ',' | '[' | ']') || is_separator(next);
        if length == sign || !rest[length..].chars().next().is_none_or(ends_here) {
            return Err(self.error_at_word(
                phrase!("a whole number should stand here", "정수가 와야 하는 자리입니다"),
                phrase!(
                    "Write it in digits, and check the commas and brackets around it.",
                    "숫자로만 쓰고, 앞뒤의 쉼표와 대괄호를 확인하세요.",
                ),
            ));
        }
        plain.push_str(&rest[..length]);
        plain.push(ending);
        self.position += length;
        Ok(())
    }

    fn error_at_word(&self, cause: Phrase, advice: Phrase) -> Error {
        self.whole.error(self.position..self.position + self.word().len(), cause, advice)
    }
}
