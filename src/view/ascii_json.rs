//! JSON in ASCII, which survives a pipe in PowerShell under any code page.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        output: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.encode_utf16().try_for_each(|unit| match unit {
            ..0x80 => output.write_all(&[unit as u8]),
            _ => write!(output, "\\u{unit:04x}"),
        })
    }
}

/// `value` on one line, with its line feed.
pub fn write_json_line(value: &impl Serialize, mut output: impl Write) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut output, Escaping))?;
    writeln!(output)
}

#[cfg(test)]
mod tests {
    #[test]
    fn all_but_ascii_is_escaped() {
        let mut line = Vec::new();
        super::write_json_line(&"a\n가😀", &mut line).unwrap();
        assert_eq!(line, b"\"a\\n\\uac00\\ud83d\\ude00\"\n");
    }
}
