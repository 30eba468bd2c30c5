//! A program's three standard streams are files, so nothing can block on a pipe or break one.
//!
//! They stay open from run to run: ext4 starts a write to disk whenever a file that was emptied
//! is closed.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use dolligi_engine::text::encoding::decode_output;

use super::Handle;

/// Those of standard input, output and error.
pub fn paths(scratch: &Path) -> [PathBuf; 3] {
    ["stdin", "stdout", "stderr"].map(|name| scratch.join(name))
}

pub struct Streams {
    pub input: Stream,
    pub output: Stream,
    pub errors: Stream,
}

pub struct Stream(File);

impl Streams {
    pub fn open(scratch: &Path) -> io::Result<Self> {
        let open =
            |path| File::options().read(true).write(true).create(true).truncate(false).open(path);
        let [input, output, errors] = paths(scratch).map(|path| open(path).map(Stream));
        Ok(Self { input: input?, output: output?, errors: errors? })
    }

    /// Empties what the last run wrote.
    pub fn clear(&self) -> io::Result<()> {
        self.output.replace(b"")?;
        self.errors.replace(b"")
    }
}

impl Stream {
    pub fn length(&self) -> io::Result<u64> {
        Ok(self.0.metadata()?.len())
    }

    /// A handle for a child, at the start of the file.
    pub fn share(&self) -> io::Result<Handle> {
        (&self.0).rewind()?;
        self.0.try_clone().map(Handle::from)
    }

    pub fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        (&self.0).rewind()?;
        (&self.0).write_all(bytes)?;
        if self.length()? > bytes.len() as u64 {
            self.0.set_len(bytes.len() as u64)?;
        }
        Ok(())
    }

    /// The first `most` bytes.
    pub fn head(&self, most: u64) -> io::Result<String> {
        self.text(0, self.length()?.min(most))
    }

    /// The last `most` bytes.
    pub fn tail(&self, most: u64) -> io::Result<String> {
        let length = self.length()?;
        self.text(length.saturating_sub(most), length.min(most))
    }

    fn text(&self, start: u64, length: u64) -> io::Result<String> {
        let mut bytes = Vec::with_capacity(length as usize);
        (&self.0).seek(SeekFrom::Start(start))?;
        (&self.0).take(length).read_to_end(&mut bytes)?;
        // A cut may fall inside a character, which would mislead the decoder.
        let cut = if start == 0 { 0 } else { bytes.iter().position(u8::is_ascii).unwrap_or(0) };
        Ok(decode_output(&bytes[cut..]))
    }
}
