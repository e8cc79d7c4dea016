//! Messages in two languages, and the ways a program stops.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{fmt::Display, process::exit, sync::Mutex, sync::OnceLock, time::Instant};

pub(crate) static RUSSIAN: AtomicBool = AtomicBool::new(false);
pub(crate) static EXPLAIN: AtomicBool = AtomicBool::new(false);
pub(crate) static HELP_TEXT: OnceLock<String> = OnceLock::new();
/// What must be done before the program leaves in the middle of a game.
pub(crate) static LAST_DUTY: OnceLock<fn()> = OnceLock::new();
/// When the search now running began or last showed progress. Any output starts the wait anew.
static QUIET_SINCE: Mutex<Option<Instant>> = Mutex::new(None);

/// Prints a line. Two texts are the English and the Russian one, and values come after the texts.
///
/// ```
/// # use common::say;
/// let matches = 23;
/// say!("Осталось {} спичек", matches - 3);
/// say!("Matches left: {matches}", "Осталось спичек: {matches}");
/// say!("You may take {}.", "Можно взять {}.", matches.min(3));
/// say!("{}", -matches);
/// ```
#[macro_export]
macro_rules! say {
    () => { $crate::print("\n") };
    ($($text:tt)+) => { $crate::print(&($crate::tr!($($text)+) + "\n")) };
}

/// Like [`say!`], but gives the text as a `String` and does not print it.
#[macro_export]
macro_rules! tr {
    // Without this rule, Rust would try to read `-x` as the second text.
    ($text:literal, - $($values:tt)+) => { format!($text, - $($values)+) };
    ($en:literal, $ru:literal $(, $($args:tt)*)?) => {
        if $crate::russian() { format!($ru, $($($args)*)?) } else { format!($en, $($($args)*)?) }
    };
    ($($text_and_values:tt)+) => { format!($($text_and_values)+) };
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

pub(crate) fn help_text() -> &'static str {
    HELP_TEXT.get().map_or("", String::as_str)
}

pub fn explaining() -> bool {
    EXPLAIN.load(Relaxed)
}

/// Writes to stdout at once. When nobody reads it any more, the program ends quietly.
pub fn print(text: &str) {
    *QUIET_SINCE.lock().unwrap() = None;
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => leave(),
        Err(error) => fail(tr!("Cannot write the output: {error}", "Сбой вывода: {error}")),
    }
}

/// Prints a line on stderr. If that fails too, there is nowhere left to complain.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Tells a person at a terminal how a long search is going, once in three seconds at most.
pub fn progress(message: impl Display) {
    let mut quiet_since = QUIET_SINCE.lock().unwrap();
    let quiet_time = quiet_since.get_or_insert_with(Instant::now).elapsed();
    if quiet_time.as_secs() >= 3 && io::stderr().is_terminal() {
        warn(message);
        *quiet_since = None;
    }
}

/// Ends the program before its game is over.
pub(crate) fn leave() -> ! {
    LAST_DUTY.get().inspect(|duty| duty());
    exit(0)
}

/// Stops over a wrong command line: one line on stderr and status 2.
pub fn bad_flag(why: impl Display) -> ! {
    warn(why);
    exit(2)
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
    let mut shown: String = printable(text).chars().take(60).collect();
    if text.chars().count() > 60 {
        shown.push('…');
    }
    tr!("\"{shown}\"", "«{shown}»")
}

/// The items with a space between them.
pub fn spaced<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// The text without the control characters that a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\t', "\u{fffd}")
}

/// Why a file could not be used. The system's own words are English, so the usual ones are put
/// into Russian.
pub(crate) fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => tr!("{error}", "нет такого файла или папки"),
        ErrorKind::PermissionDenied => tr!("{error}", "нет доступа"),
        ErrorKind::IsADirectory => tr!("{error}", "это папка"),
        ErrorKind::StorageFull => tr!("{error}", "на диске нет места"),
        _ => error.to_string(),
    }
}
