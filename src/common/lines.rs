//! The input, or a file, as numbered lines of text.

use crate::{bad_flag, fail, fail_at, output::cause, quote, tr, warn};
use std::io::{self, BufRead, BufReader, ErrorKind, IsTerminal, Read};
use std::{fmt::Display, fs::File, path::Path, sync::Mutex};

const MAX_LINE: usize = 1 << 20;
/// A line that has not ended after this many bytes is taken to have no end.
const ENDLESS_LINE: usize = 32 * MAX_LINE;

/// A line's number, from 1, and its text or the reason why it cannot be read.
pub type Line = (usize, Result<String, String>);

pub(crate) static INPUT: Mutex<Reader> = Mutex::new(Reader::new(None));

/// Whether a person is typing the input, who should not be kept waiting for its end.
pub fn at_terminal() -> bool {
    INPUT.lock().unwrap().file.is_none() && io::stdin().is_terminal()
}

/// Advice for a person at a terminal. It goes to stderr, so it is no part of a transcript.
pub fn tip(message: impl Display) {
    if at_terminal() {
        warn(message);
    }
}

/// The lines of stdin, or of the `--input` file. They are not echoed.
pub fn input_lines() -> impl Iterator<Item = Line> {
    std::iter::from_fn(|| INPUT.lock().unwrap().next())
}

/// The lines of a file that a flag names.
pub fn file_lines(path: &str) -> impl Iterator<Item = Line> + use<> {
    Reader::open(path)
}

pub(crate) struct Reader {
    /// `None` is stdin. It is read through std's own buffer, so `stdin().read_line` works as well.
    file: Option<BufReader<File>>,
    /// A line feed in the encoding of the input: UTF-8, or the UTF-16 that Windows tools save.
    line_feed: &'static [u8],
    number: usize,
    /// The text up to the latest line feed. Carriage returns may part it into several lines.
    text: String,
    used: usize,
}

impl Reader {
    const fn new(file: Option<BufReader<File>>) -> Reader {
        Reader { file, line_feed: b"\n", number: 0, text: String::new(), used: 0 }
    }

    pub(crate) fn open(path: &str) -> Reader {
        let is_folder = Path::new(path).is_dir();
        let file = if is_folder { Err(ErrorKind::IsADirectory.into()) } else { File::open(path) };
        let file = file.unwrap_or_else(|error| {
            let (path, why) = (quote(path), cause(&error));
            bad_flag(tr!("Cannot open {path}: {why}", "Не удалось открыть {path}: {why}"))
        });
        Reader::new(Some(BufReader::new(file)))
    }

    /// The bytes up to the next line feed, or up to the end.
    fn read_bytes(&mut self) -> io::Result<Vec<u8>> {
        let source: &mut dyn BufRead = match &mut self.file {
            Some(file) => file,
            None => &mut io::stdin().lock(),
        };
        let mut bytes = Vec::new();
        let mut source = source.take(ENDLESS_LINE as u64);
        while source.read_until(self.line_feed[self.line_feed.len() - 1], &mut bytes)? > 0 {
            match bytes[..] {
                [0xFF, 0xFE, ..] if self.number == 0 => self.line_feed = b"\n\0",
                [0xFE, 0xFF, ..] if self.number == 0 => self.line_feed = b"\0\n",
                _ => {}
            }
            // A pair of bytes is a character only if it begins at an even place.
            if bytes.ends_with(self.line_feed) && bytes.len() % self.line_feed.len() == 0 {
                break;
            }
        }
        Ok(bytes)
    }

    fn decode(&self, bytes: &[u8]) -> String {
        let unit = match self.line_feed {
            b"\n\0" => u16::from_le_bytes,
            b"\0\n" => u16::from_be_bytes,
            _ => return String::from_utf8_lossy(bytes).into_owned(),
        };
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units)
    }
}

impl Iterator for Reader {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let too_long = || tr!("The line is longer than 1 MiB.", "Строка длиннее 1 МиБ.");
        if self.used >= self.text.len() {
            let text = match self.read_bytes() {
                Ok(bytes) if bytes.is_empty() => return None,
                Ok(bytes) if bytes.len() == ENDLESS_LINE => fail_at(self.number + 1, too_long()),
                Ok(bytes) => self.decode(&bytes),
                Err(error) => fail(tr!("Cannot read the input: {error}", "Сбой ввода: {error}")),
            };
            self.text = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).into();
            self.used = 0;
        }
        let line = self.text[self.used..].split('\r').next()?;
        self.used += line.len() + 1;
        self.number += 1;
        Some((self.number, if line.len() > MAX_LINE { Err(too_long()) } else { Ok(line.into()) }))
    }
}
