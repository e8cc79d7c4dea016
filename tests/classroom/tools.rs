//! Finds the machine's Python and compilers. Each error says what is missing.

use crate::playing::running::{self, End, Limits};
use std::path::{Path, PathBuf};
use std::{env, ffi::OsStr, process::Command};

/// Two of the book's listings need this minor version of Python 3.
pub const BOOKS_PYTHON: u32 = 12;

#[derive(Clone)]
pub struct Python {
    pub path: PathBuf,
    /// The 12 of 3.12.
    pub minor: u32,
}

/// The stdout of a program that is there and works.
fn ask(program: impl AsRef<OsStr>, args: &[&str]) -> Option<String> {
    let output = running::run(Command::new(program).args(args), b"", Limits::seconds(30)).ok()?;
    (output.end == End::Exited(Some(0))).then_some(output.stdout)
}

/// A launcher such as `py` is slow, and hides the program's memory, so we ask it for the real one.
fn try_python(name: impl AsRef<OsStr>) -> Option<Python> {
    let code = "import sys; print(sys.version_info[1], sys.executable)";
    let answer = ask(name, &["-X", "utf8", "-c", code])?;
    let (minor, path) = answer.trim().split_once(' ')?;
    Some(Python { path: path.into(), minor: minor.parse().ok()? })
}

/// The one that `--interpreter` names; or the first on the path that is new enough for the whole
/// book, or else the first of all.
pub fn python(given: Option<&Path>) -> Result<Python, String> {
    if let Some(path) = given {
        let name = path.display();
        return try_python(path).ok_or(tr!("{name} is not Python 3.", "{name} — не Python 3."));
    }
    let mut first = None;
    for name in ["python3", "python", "py", "python3.14", "python3.13", "python3.12"] {
        match try_python(name) {
            Some(python) if python.minor >= BOOKS_PYTHON => return Ok(python),
            found => first = first.or(found),
        }
    }
    first.ok_or(tr!(
        "Python is missing: no python3, python or py on the path.",
        "Не найден Python: в PATH нет ни python3, ни python, ни py."
    ))
}

/// If an older Python has stumbled on what 3.12 allows, says so.
pub fn too_old(python: &Python, errors: &str) -> Option<String> {
    let minor = python.minor;
    (minor < BOOKS_PYTHON && errors.contains("SyntaxError: f-string")).then(|| {
        tr!(
            "Its f-string may need Python 3.{BOOKS_PYTHON}, and this is 3.{minor}.",
            "Для такой f-строки, видимо, нужен Python 3.{BOOKS_PYTHON}, а здесь 3.{minor}."
        )
    })
}

pub fn cpp_compiler() -> Result<PathBuf, String> {
    let name =
        ["c++", "g++", "clang++"].into_iter().find(|name| ask(name, &["--version"]).is_some());
    name.map(PathBuf::from).ok_or(tr!(
        "A C++ compiler is missing: no c++, g++ or clang++ on the path.",
        "Не найден компилятор C++: в PATH нет ни c++, ни g++, ни clang++."
    ))
}

/// And all that it says of its version.
pub fn rustc() -> Result<(PathBuf, String), String> {
    let name = env::var_os("RUSTC").unwrap_or("rustc".into());
    match ask(&name, &["--version", "--verbose"]) {
        Some(version) => Ok((name.into(), version)),
        None => Err(tr!("rustc is not on the path.", "Не найден rustc: его нет в PATH.")),
    }
}
