//! Marks a class of 30 copies of `23matches` with the classroom tool, and checks every verdict.

use crate::playing::running::{self, End, Limits};
use crate::{Options, playing::cargo, run};
use common::say;
use std::{collections::BTreeMap, fs, path::Path, process::Command};

/// A copy's verdict, and the text that is replaced to make it, with its replacement.
type Change = (&'static str, &'static str, &'static str);

const RUST: [Change; 10] = [
    ("correct", "", ""),
    ("correct", "Matches left", "There remain"),
    ("correct", "I win!", "You lose."),
    ("correct", "(matches - 1) % 4", "(matches + 3) % 4"),
    ("wrong", "matches = 23", "matches = 21"),
    ("wrong", "(matches - 1) % 4", "(matches - 1) % 3"),
    ("wrong", "I win!", "You win!"),
    ("crashed", "take = 1;", "take = 1 / take;"),
    ("does not compile", "let mut matches", "let matches"),
    ("timed out", "take = 1;", "while take == 0 {}"),
];

const PYTHON: [Change; 10] = [
    ("correct", "", ""),
    ("correct", "Теперь в кучке", "Спичек:"),
    ("correct", "Вы проиграли.", "Компьютер победил."),
    ("correct", "(heap - 1) % 4", "(heap + 3) % 4"),
    ("wrong", "min(3, heap)", "min(2, heap)"),
    ("wrong", "(heap - 1) % 4", "heap % 4"),
    ("wrong", "Победа за вами!", "Я выиграл!"),
    ("crashed", "heap -= reply", "heap -= replay"),
    ("does not compile", "def main() -> None:", "def main() -> None"),
    ("timed out", "heap -= reply", "while reply > 0: heap -= 0"),
];

const CPP: [Change; 10] = [
    ("correct", "", ""),
    ("correct", "The heap has", "Осталось"),
    ("correct", "You lose.", "I have won."),
    ("correct", "(heap - 1) % 4", "(heap + 3) % 4"),
    ("wrong", "heap = 23", "heap = 24"),
    ("wrong", "std::max(1, (heap - 1) % 4)", "1"),
    ("wrong", "You lose.", "You win."),
    ("crashed", "heap -= reply;", "std::abort();"),
    ("does not compile", "heap -= reply;", "heap -= reply"),
    ("timed out", "heap -= reply;", "for (volatile int left = reply; left > 0;) {}"),
];

pub fn measure(options: &Options) -> Result<(), String> {
    if !options.wants("classroom") {
        return Ok(());
    }
    // `cargo bench` builds the games, but no example.
    let files = cargo::build(run::root(), &["--example", "classroom"]).unwrap_or_default();
    let tool = cargo::program(&files, "classroom");
    let mut tool = Command::new(tool.ok_or("Cargo could not build the classroom tool.")?);
    let folder = run::scratch("classroom");
    let (class, marks) = (folder.join("8 «А» класс"), folder.join("marks.csv"));
    let expected = write_class(&class);
    tool.args(["mark", "23matches", "--lang", "en"]).arg(&class).arg("--csv").arg(&marks);
    if let Some(python) = options.get("--interpreter") {
        tool.args(["--interpreter", python]);
    }
    let output = running::run(&mut tool, b"", Limits::seconds(600));
    let output = output.map_err(|error| error.to_string())?;
    if output.end != End::Exited(Some(0)) {
        return Err(format!("classroom failed: {}", output.stderr.trim()));
    }
    let verdicts = read_verdicts(&marks).map_err(|error| error.to_string())?;
    for (name, verdict) in &expected {
        if verdicts.get(name) != Some(verdict) {
            return Err(format!("{}classroom: {name} should be: {verdict}", output.stdout));
        }
    }
    let seconds = output.time.as_secs_f64();
    say!("classroom: {} copies of 23matches marked rightly in {seconds:.1} s", expected.len());
    Ok(())
}

/// Each file's name, and the verdict that it deserves.
fn write_class(folder: &Path) -> BTreeMap<String, String> {
    let originals = [
        ("rs", include_str!("../../src/bin/23matches.rs"), RUST),
        ("py", include_str!("class/matches.py"), PYTHON),
        ("cpp", include_str!("class/matches.cpp"), CPP),
    ];
    fs::create_dir(folder).unwrap();
    let mut verdicts = BTreeMap::new();
    for (extension, original, changes) in originals {
        for (number, (verdict, old, new)) in changes.into_iter().enumerate() {
            assert!(original.contains(old), "the .{extension} copy has no {old}");
            let name = format!("ученик {number}.{extension}");
            fs::write(folder.join(&name), original.replace(old, new)).unwrap();
            verdicts.insert(name, verdict.to_string());
        }
    }
    verdicts
}

fn read_verdicts(path: &Path) -> csv::Result<BTreeMap<String, String>> {
    let mut verdicts = BTreeMap::new();
    for row in csv::ReaderBuilder::new().delimiter(b';').from_path(path)?.records() {
        let row = row?;
        verdicts.insert(row[0].to_string(), row[1].to_string());
    }
    Ok(verdicts)
}
