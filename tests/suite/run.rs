//! Runs our programs from a command line, and finds the files that tests need.

use crate::playing::running::{self, End, Limits};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

const TEST_LIMITS: Limits = Limits::seconds(120);

#[derive(Debug, PartialEq)]
pub struct Run {
    pub stdout: String,
    pub stderr: String,
    /// `None` when a signal ended the program.
    pub status: Option<i32>,
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The entries of a folder, in order of name.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing =
        fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut paths: Vec<PathBuf> = listing.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap().to_string_lossy().into()
}

/// The names of the files in `src/bin`, but for a pupil's own `my_*.rs`.
pub fn sources() -> Vec<String> {
    let paths = entries(&root().join("src/bin"));
    let names = paths.iter().filter(|path| path.is_file()).map(|path| stem(path));
    names.filter(|name| !name.starts_with("my_")).collect()
}

/// The programs that are held to the project's conventions: those that have scripts.
pub fn programs() -> Vec<String> {
    sources().into_iter().filter(|name| root().join("tests/scripts").join(name).exists()).collect()
}

/// A file of outside test data. The tests that need one are `#[ignore]`d.
pub fn data(name: &str) -> PathBuf {
    Path::new(&env::var_os("GAMES_DATA").expect("GAMES_DATA must name the folder of outside data"))
        .join(name)
}

/// The rows of a tab-separated file of outside data, without its comments.
pub fn data_rows(name: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(data(name)).unwrap();
    let rows: Vec<Vec<String>> = text
        .lines()
        .filter(|row| !row.starts_with('#'))
        .map(|row| row.split('\t').map(String::from).collect())
        .collect();
    assert!(!rows.is_empty(), "{name} is empty");
    rows
}

/// An empty folder for a test's own files.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// One of our programs from a line such as `kalah --depth 2`, where double quotes hold a value
/// together. The user's locale is left out, so the language is English unless the line says
/// otherwise.
pub fn command(line: &str) -> Command {
    let mut words = Vec::new();
    for (index, part) in line.split('"').enumerate() {
        if index % 2 == 1 { words.push(part) } else { words.extend(part.split_whitespace()) }
    }
    let built = Path::new(env!("CARGO_BIN_EXE_kalah"));
    let mut command =
        Command::new(built.with_file_name(format!("{}{}", words[0], env::consts::EXE_SUFFIX)));
    command.args(&words[1..]).env_remove("LC_ALL").env_remove("LC_MESSAGES").env_remove("LANG");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(line: &str, input: impl AsRef<[u8]>) -> Run {
    finish(&mut command(line), input)
}

/// Runs a line in which `FILE` stands for a file with these contents.
pub fn run_with_file(line: &str, contents: impl AsRef<[u8]>, input: &str) -> Run {
    let folder = scratch(&format!("file-{:?}", thread::current().id()));
    fs::write(folder.join("FILE"), contents).unwrap();
    finish(command(line).current_dir(folder), input)
}

/// The number that ends a batch mode's output.
pub fn headline(output: &str) -> i64 {
    let word = output.split_whitespace().last().unwrap_or("");
    word.parse().unwrap_or_else(|_| panic!("no headline figure ends this:\n{output}"))
}

/// The line before the headline, where a solver puts its solution.
pub fn solution(output: &str) -> &str {
    output.lines().nth_back(1).unwrap()
}

/// The stdout of a run that must end with status 0.
pub fn play(line: &str, input: impl AsRef<[u8]>) -> String {
    let run = run(line, input);
    assert_eq!(run.status, Some(0), "{line}: {run:?}");
    run.stdout
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let output = running::run(command, input.as_ref(), TEST_LIMITS);
    let output = output.unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let End::Exited(status) = output.end else { panic!("{command:?}: {:?}", output.end) };
    Run { stdout: output.stdout, stderr: output.stderr, status }
}
