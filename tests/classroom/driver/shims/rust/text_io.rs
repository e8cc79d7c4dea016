//! Stands in for `text_io`, which would read the real stdin behind the shim's back.

use std::{fmt, io::Read, str::FromStr};

#[derive(Debug, PartialEq)]
pub enum Error {
    Parse(String),
    Mismatch,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl std::error::Error for Error {}

pub fn keyboard() -> impl Iterator<Item = u8> {
    std::io::stdin().bytes().map_while(Result::ok)
}

/// Reads the next `{}` of the pattern, and what stands before it, and takes them off the pattern.
pub fn capture<T: FromStr>(
    pattern: &mut &str,
    input: &mut dyn Iterator<Item = u8>,
) -> Result<T, Error> {
    let (before, after) = pattern.split_once("{}").ok_or(Error::Mismatch)?;
    literal(before, input)?;
    let is_space = u8::is_ascii_whitespace;
    let bytes: Vec<u8> = match after.bytes().next() {
        Some(end) => input.take_while(|&byte| byte != end).collect(),
        None => input.skip_while(is_space).take_while(|byte| !is_space(byte)).collect(),
    };
    *pattern = after.get(1..).unwrap_or("");
    let text = String::from_utf8_lossy(&bytes);
    text.parse().map_err(|_| Error::Parse(text.into_owned()))
}

pub fn literal(text: &str, input: &mut dyn Iterator<Item = u8>) -> Result<(), Error> {
    if text.bytes().all(|byte| input.next() == Some(byte)) { Ok(()) } else { Err(Error::Mismatch) }
}

#[macro_export]
macro_rules! try_scan {
    ($pattern:literal, $($place:expr),+) => {
        $crate::try_scan!($crate::keyboard() => $pattern, $($place),+)
    };
    ($input:expr => $pattern:expr, $($place:expr),+) => {{
        let (input, mut pattern): (_, &str) = (&mut $input, $pattern);
        $($place = $crate::capture(&mut pattern, input)?;)+
        $crate::literal(pattern, input)?;
    }};
}

#[macro_export]
macro_rules! scan {
    ($pattern:literal, $($place:expr),+) => {
        $crate::scan!($crate::keyboard() => $pattern, $($place),+)
    };
    ($input:expr => $pattern:expr, $($place:expr),+) => {{
        let (input, mut pattern): (_, &str) = (&mut $input, $pattern);
        $($place = $crate::capture(&mut pattern, input).unwrap();)+
        $crate::literal(pattern, input).unwrap();
    }};
}

#[macro_export]
macro_rules! try_read {
    () => {
        $crate::try_read!("{}")
    };
    ($pattern:expr) => {
        $crate::try_read!($pattern, $crate::keyboard())
    };
    ($pattern:expr, $input:expr) => {{
        // On Windows a pupil writes "{}\r\n", and the driver ends its lines with "\n" alone.
        let (input, mut pattern): (_, &str) = (&mut $input, &$pattern.replace('\r', ""));
        let value = $crate::capture(&mut pattern, input);
        $crate::literal(pattern, input).and(value)
    }};
}

#[macro_export]
macro_rules! read {
    ($($arguments:tt)*) => { $crate::try_read!($($arguments)*).unwrap() };
}
