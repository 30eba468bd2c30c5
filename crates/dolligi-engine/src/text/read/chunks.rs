//! An input as a series of scanned chunks, in a few buffers that are used again and again.

use std::collections::VecDeque;
use std::io::{self, Read};

use fearless_simd::Level;

use crate::text::scan::Tokens;
use crate::text::scan::lexer::last_break;
use crate::text::workers::Workers;

/// Bytes to a chunk. Fresh pages cost time: four times this measures 5% slower at 300².
pub const SMALLEST_CHUNK: usize = 1 << 14;

/// At 4000², half measures slower, and twice no faster. It is no whole number of pages: on AMD, reads
/// that all land a few bytes further into a page than they start measure five times slower.
const LARGEST_CHUNK: usize = 500_000;

/// In between, a chunk has a byte for so many cells: each costs a system call, and may wake a thread.
const CELLS_TO_A_BYTE: usize = 8;

/// Whole tokens, and whole lines unless a line is longer than the chunk.
#[derive(Default)]
pub struct Chunk {
    buffer: Vec<u8>,
    length: usize,
    pub tokens: Tokens,
}

impl Chunk {
    pub fn bytes(&self) -> &[u8] {
        &self.buffer[..self.length]
    }

    pub fn scan(&mut self) {
        self.tokens.scan(&self.buffer[..self.length], Level::new());
    }
}

pub struct Chunks {
    source: Box<dyn Read>,
    /// What was read past the end of the last chunk.
    carry: Vec<u8>,
    /// A word that is longer than this, and than a chunk, is taken for a sign of a binary file.
    pub longest_word: usize,
    ended: bool,
    /// Bytes are lost when a read fails, so every later read fails too.
    failure: Option<io::ErrorKind>,
    /// Finished with, and ready to be filled again.
    spare: Vec<Chunk>,
    /// Passed, but kept for as long as there are holds.
    passed: Vec<Chunk>,
    holds: usize,
    /// Scanned, and waiting their turn.
    ready: VecDeque<Chunk>,
    /// Being scanned. They come after those that are ready.
    workers: Option<Workers<'static, Chunk>>,
    size: usize,
}

impl Chunks {
    pub fn new(source: impl Read + 'static) -> Self {
        let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
        let source = Box::new(decoder.utf8_passthru(true).strip_bom(true).build(source));
        Self {
            source,
            carry: Vec::new(),
            longest_word: 0,
            ended: false,
            failure: None,
            spare: Vec::new(),
            passed: Vec::new(),
            holds: 0,
            ready: VecDeque::new(),
            workers: None,
            size: SMALLEST_CHUNK,
        }
    }

    /// Replaces `current` with the next chunk. At the end of the input it stays, for excerpts.
    pub fn advance(&mut self, current: &mut Chunk) -> io::Result<bool> {
        loop {
            let next = match self.ready.pop_front() {
                Some(chunk) => Some(chunk),
                None => self.scan_next().inspect_err(|error| self.failure = Some(error.kind()))?,
            };
            let Some(next) = next else { return Ok(false) };
            if next.length > 0 {
                let list = if self.holds > 0 { &mut self.passed } else { &mut self.spare };
                list.push(std::mem::replace(current, next));
                return Ok(true);
            }
        }
    }

    /// Up to `most` of the bytes that no chunk has taken.
    pub fn unread(&mut self, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.source.by_ref().take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Keeps the chunks that are passed from now on, until [`Self::release`].
    pub fn hold(&mut self) {
        self.holds += 1;
    }

    pub fn release(&mut self) {
        self.holds -= 1;
        if self.holds == 0 {
            self.spare.append(&mut self.passed);
        }
    }

    /// Undoes an [`Self::advance`] that was made during a hold.
    pub fn go_back(&mut self, current: &mut Chunk) {
        let previous = self.passed.pop().expect("a hold has kept it");
        self.ready.push_front(std::mem::replace(current, previous));
    }

    /// Fits the chunks to a table of so many `cells`, through which any `workers` scan ahead.
    pub fn prepare_for(&mut self, cells: usize, workers: Option<Workers<'static, Chunk>>) {
        self.size = (cells / CELLS_TO_A_BYTE).clamp(SMALLEST_CHUNK, LARGEST_CHUNK);
        if let Some(mut former) = std::mem::replace(&mut self.workers, workers) {
            self.ready.extend(std::iter::from_fn(|| former.take()));
        }
    }

    fn scan_next(&mut self) -> io::Result<Option<Chunk>> {
        if let Some(kind) = self.failure {
            return Err(kind.into());
        }
        while !self.ended && self.workers.as_ref().is_some_and(Workers::has_room) {
            let chunk = self.read()?;
            if let Some(workers) = &mut self.workers {
                workers.give(chunk);
            }
        }
        if let Some(chunk) = self.workers.as_mut().and_then(Workers::take) {
            return Ok(Some(chunk));
        }
        if self.ended {
            return Ok(None);
        }
        let mut chunk = self.read()?;
        chunk.scan();
        Ok(Some(chunk))
    }

    /// Returns as soon as a line has ended, so that someone typing a case gets its answer.
    fn read(&mut self) -> io::Result<Chunk> {
        let mut chunk = self.spare.pop().unwrap_or_default();
        let mut filled = self.carry.len();
        let size = filled + self.size.max(self.longest_word + 1);
        chunk.buffer.resize(size.max(chunk.buffer.len()), 0);
        let buffer = &mut chunk.buffer[..size];
        buffer[..filled].copy_from_slice(&self.carry);
        chunk.length = loop {
            let count = match self.source.read(&mut buffer[filled..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                outcome => outcome?,
            };
            let line_end = memchr::memrchr(b'\n', &buffer[filled..filled + count]);
            filled += count;
            self.ended = count == 0;
            match line_end {
                Some(at) => break filled - count + at + 1,
                None if self.ended => break filled,
                None if filled == size => {
                    break last_break(buffer).ok_or(io::ErrorKind::InvalidData)?;
                }
                None => {}
            }
        };
        self.carry.clear();
        self.carry.extend_from_slice(&buffer[chunk.length..filled]);
        Ok(chunk)
    }
}
