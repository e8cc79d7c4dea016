//! Scripted games: `tests/scripts/PROGRAM/NAME.in` is typed in, and each `NAME.*.out` beside it is
//! a transcript that must come back exactly. `docs/input.md` tells how to add and re-record them.

use crate::playing::running::{self, End, Limits};
use crate::run::{self, Run, entries, root, stem};
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Scripts that take seconds. They run with the slow checks, or when their program is asked for.
const SLOW: [&str; 3] = ["tictactoe4/game", "tictactoe4/line", "solitaire/game"];

pub struct Script {
    pub path: PathBuf,
    pub program: String,
    /// The transcript's first line, without its `$`.
    pub command: String,
    pub input: Vec<u8>,
    pub transcript: String,
}

impl Script {
    fn read(path: PathBuf) -> Script {
        let transcript =
            fs::read_to_string(&path).unwrap().trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let command = transcript.lines().next().and_then(|line| line.strip_prefix("$ "));
        let command = command
            .unwrap_or_else(|| panic!("{} must begin with `$ PROGRAM FLAGS`", path.display()));
        let name = stem(&path).split('.').next().unwrap().to_string();
        let input = fs::read(path.with_file_name(format!("{name}.in")));
        let input = input.unwrap_or_else(|error| panic!("{}: {name}.in: {error}", path.display()));
        Script {
            program: stem(path.parent().unwrap()),
            command: command.into(),
            input,
            transcript,
            path,
        }
    }

    /// The script's command with more flags, in a fresh copy of the boards and levels beside it.
    pub fn prepare(&self, flags: &str) -> std::process::Command {
        let folder = run::scratch(&format!("script-{:?}", std::thread::current().id()));
        for file in entries(self.path.parent().unwrap()) {
            if !has_extension(&file, "in") && !has_extension(&file, "out") {
                fs::copy(&file, folder.join(file.file_name().unwrap())).unwrap();
            }
        }
        let mut command = run::command(&format!("{} {flags}", self.command));
        command.current_dir(folder);
        command
    }

    pub fn run(&self, flags: &str, input: &[u8]) -> Run {
        run::finish(&mut self.prepare(flags), input)
    }

    fn is_slow(&self) -> bool {
        SLOW.iter().any(|name| self.path.with_extension("").with_extension("").ends_with(name))
    }

    fn transcribe(&self) -> String {
        let Run { stdout, stderr, status } = self.run("", &self.input);
        let mut text = format!("$ {}\n{stdout}", self.command);
        if !stderr.is_empty() {
            text += &format!("--- stderr\n{stderr}");
        }
        if status != Some(0) {
            text += &format!("--- status {}\n", status.unwrap_or(-1));
        }
        text
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}

fn files(extension: &str) -> Vec<PathBuf> {
    let folders = entries(&root().join("tests/scripts"));
    folders
        .iter()
        .flat_map(|folder| entries(folder))
        .filter(|path| has_extension(path, extension))
        .collect()
}

pub fn scripts() -> Vec<Script> {
    files("out").into_iter().map(Script::read).collect()
}

fn first_difference(expected: &str, got: &str) -> String {
    let (mut expected, mut got) = (expected.split('\n'), got.split('\n'));
    let mut pairs = (1..).map(|line| (line, expected.next(), got.next()));
    let (line, expected, got) = pairs.find(|(_, expected, got)| expected != got).unwrap();
    format!(
        "line {line}\n  expected {:?}\n       got {:?}",
        expected.unwrap_or("(the end)"),
        got.unwrap_or("(the end)")
    )
}

#[test]
fn transcripts_match() {
    let record = env::var("RECORD").unwrap_or_default();
    let recording = |program: &str| record == "all" || record == program;
    let only = env::var("ONLY")
        .unwrap_or_else(|_| if record == "all" { String::new() } else { record.clone() });
    assert!(only.is_empty() || run::sources().contains(&only), "There is no program {only}");
    let wanted = |program: &str| only.is_empty() || only == program;
    let mut faults = Vec::new();
    let transcripts = files("out");
    for input in files("in") {
        let (program, prefix) =
            (stem(input.parent().unwrap()), input.with_extension("").display().to_string() + ".");
        if !wanted(&program)
            || transcripts.iter().any(|path| path.display().to_string().starts_with(&prefix))
        {
            continue;
        }
        if !recording(&program) {
            faults.push(format!("{} has no transcript", input.display()));
            continue;
        }
        for language in ["en", "ru"] {
            fs::write(
                format!("{prefix}{language}.out"),
                format!("$ {program} --lang {language} --seed 1\n"),
            )
            .unwrap();
        }
    }
    let takes_slow = !only.is_empty() || record == "all";
    let mut scripts = scripts();
    scripts.retain(|script| wanted(&script.program) && (takes_slow || !script.is_slow()));
    let runs: Vec<String> = scripts.par_iter().with_max_len(1).map(Script::transcribe).collect();
    for (script, got) in scripts.iter().zip(runs) {
        if got != script.transcript && recording(&script.program) {
            fs::write(&script.path, got).unwrap();
        } else if got != script.transcript {
            faults.push(format!(
                "{}, {}",
                script.path.display(),
                first_difference(&script.transcript, &got)
            ));
        }
    }
    assert!(
        faults.is_empty(),
        "{}\nTo record anew, set RECORD to a program's name or to `all`.",
        faults.join("\n")
    );
}

#[test]
#[ignore = "slow"]
fn the_slow_transcripts_are_right_too() {
    let slow: Vec<Script> = scripts().into_iter().filter(Script::is_slow).collect();
    assert_eq!(slow.len(), 2 * SLOW.len());
    slow.par_iter().for_each(|script| assert_eq!(script.transcribe(), script.transcript));
}

#[test]
fn a_script_and_transcript_saved_with_the_first_release_still_match() {
    let script = Script::read(root().join("tests/formats/script-1.en.out"));
    assert_eq!(script.transcribe(), script.transcript);
}

#[test]
#[ignore = "a pupil's new game need not have scripts"]
fn every_program_has_a_script_in_each_language() {
    let scripts = scripts();
    for program in run::sources() {
        for flag in ["--lang en", "--lang ru"] {
            let found = scripts
                .iter()
                .any(|s| s.command.starts_with(&format!("{program} ")) && s.command.contains(flag));
            assert!(found, "tests/scripts/{program} has no transcript with {flag}");
        }
    }
}

#[test]
fn explaining_never_changes_the_play() {
    let without_reasons = |run: Run| {
        run.stdout.lines().filter(|line| !line.starts_with('|')).collect::<Vec<_>>().join("\n")
    };
    let explained = scripts().into_par_iter().filter(|script| script.command.contains("--explain"));
    explained.for_each(|mut script| {
        let with = script.run("", &script.input);
        assert!(
            with.stdout.contains("\n| ") || with.stdout.starts_with("| "),
            "{} explains nothing",
            script.command
        );
        script.command = script.command.replace("--explain", "");
        assert_eq!(
            without_reasons(with),
            without_reasons(script.run("", &script.input)),
            "{}",
            script.command
        );
    });
}

#[test]
fn a_program_that_hangs_or_floods_is_stopped() {
    let end = |line, limits| running::run(&mut run::command(line), b"2", limits).unwrap().end;
    assert_eq!(end("kalah --depth 20", Limits::seconds(0)), End::OutOfTime);
    assert_eq!(
        end("kalah --help", Limits { output: 10, ..Limits::seconds(60) }),
        End::TooMuchOutput
    );
}
