//! Messages in two languages, and the ways a program stops.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::{fmt::Display, process::exit, sync::LazyLock, time::Instant};

pub(crate) static RUSSIAN: AtomicBool = AtomicBool::new(false);
pub(crate) static EXPLAIN: AtomicBool = AtomicBool::new(false);

/// A `String` in the current language: `tr!("Left: {n}", "Осталось: {n}")`.
#[macro_export]
macro_rules! tr {
    ($both:literal) => {
        format!($both)
    };
    ($en:literal, $ru:literal $(,)?) => {
        if $crate::russian() { format!($ru) } else { format!($en) }
    };
}

/// Prints a line in the current language. A line with no words in it needs only one text.
#[macro_export]
macro_rules! say {
    () => { $crate::print("\n") };
    ($($text:tt)+) => { $crate::print(&($crate::tr!($($text)+) + "\n")) };
}

/// Like [`say!`], but only under `--explain`, and behind a `|` that sets it apart from the game.
#[macro_export]
macro_rules! explain {
    ($($text:tt)+) => {
        if $crate::explaining() { $crate::print(&format!("| {}\n", $crate::tr!($($text)+))) }
    };
}

pub fn russian() -> bool {
    RUSSIAN.load(Relaxed)
}

pub fn explaining() -> bool {
    EXPLAIN.load(Relaxed)
}

/// Writes to stdout at once. When nobody reads it any more, the program ends quietly.
pub fn print(text: &str) {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
        Err(error) => fail(tr!("Cannot write the output: {error}", "Сбой вывода: {error}")),
    }
}

/// Prints a line on stderr. If that fails too, there is nowhere left to complain.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Tells a person at a terminal how a long search is going, once in three seconds at most.
pub fn progress(message: impl Display) {
    static FIRST_CALL: LazyLock<Instant> = LazyLock::new(Instant::now);
    static SHOWN: AtomicU64 = AtomicU64::new(0);
    let period = FIRST_CALL.elapsed().as_secs() / 3;
    if SHOWN.swap(period, Relaxed) != period && io::stderr().is_terminal() {
        warn(message);
    }
}

/// Stops with a message on stderr and status 1.
pub fn fail(why: impl Display) -> ! {
    warn(why);
    exit(1)
}

/// Stops at a malformed line of a puzzle or a file.
pub fn fail_at(line: usize, why: impl Display) -> ! {
    fail(tr!("Line {line}: {why}", "Строка {line}: {why}"))
}

/// The user's text made fit for a one-line message: quoted, short, with no control characters.
pub fn quote(text: &str) -> String {
    let mut shown: String = printable(text).take(60).collect();
    shown.extend(text.chars().nth(60).map(|_| '…'));
    tr!("\"{shown}\"", "«{shown}»")
}

pub(crate) fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|c| if c.is_control() && c != '\t' { '\u{fffd}' } else { c })
}
