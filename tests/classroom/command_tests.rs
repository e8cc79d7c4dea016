//! The tool as a teacher runs it.

use crate::playing::running::{self, End, Limits, Output};
use crate::{playing::cargo, project};
use std::path::{Path, PathBuf};
use std::{
    fs,
    process::{Command, Stdio},
    sync::LazyLock,
    thread,
    time::Duration,
};
use tempfile::TempDir;

const RUST: &str = include_str!("../../src/bin/23matches.rs");
const PYTHON: &str = include_str!("../benchmark/class/matches.py");
const CPP: &str = include_str!("../benchmark/class/matches.cpp");

/// `cargo test` builds this example only as a test, so the program itself is built here. It is
/// copied out of the project, as `cargo install` would do.
static TOOL: LazyLock<PathBuf> = LazyLock::new(|| {
    let files = cargo::build(project::root(), &["--example", "classroom"]).unwrap();
    let alone = std::env::temp_dir().join("classroom-under-test");
    let draft = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    // A file that this process has open for writing could not be run by its other threads.
    Command::new("cp")
        .arg("-p")
        .arg(cargo::program(&files, "classroom").unwrap())
        .arg(&draft)
        .status()
        .unwrap();
    draft.persist(&alone).unwrap();
    alone
});

fn tool(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(&*TOOL);
    command.current_dir(folder).args(line.split(' ').map(|word| word.replace('~', " ")));
    // The tests must not find this project, where a pupil's own progress is kept.
    command.env("LC_ALL", "C.UTF-8").env_remove("CARGO_MANIFEST_DIR");
    command
}

/// As much of a project as the tool looks for, with one listing.
pub fn project(listing: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("src/common")).unwrap();
    fs::create_dir_all(folder.path().join("src/bin")).unwrap();
    fs::write(folder.path().join("src/common/mod.rs"), "").unwrap();
    fs::write(folder.path().join("src/bin/23matches.rs"), listing).unwrap();
    folder
}

fn finish(command: &mut Command) -> Output {
    running::run(command, b"", Limits::seconds(300)).unwrap()
}

/// In `line`, `~` stands for a space inside an argument.
pub fn run(folder: &Path, line: &str) -> Output {
    finish(&mut tool(folder, line))
}

fn class(copies: &[(&str, String)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in copies {
        let path = folder.path().join("7 класс").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn edit(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "{from}");
    text.replace(from, to)
}

/// Marks the class, and gives the rows of its CSV.
fn marks(folder: &TempDir, flags: &str) -> Vec<Vec<String>> {
    let output = run(folder.path(), &format!("mark 23matches 7~класс --csv marks.csv{flags}"));
    assert_eq!(output.end, End::Exited(Some(0)), "{output:?}");
    let bytes = fs::read(folder.path().join("marks.csv")).unwrap();
    assert!(
        bytes.starts_with(
            "\u{feff}file;verdict;detail;task;pupil;decision;as_marked\r\n".as_bytes()
        )
    );
    let mut reader = csv::ReaderBuilder::new().delimiter(b';').from_reader(&bytes[..]);
    reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

fn verdicts(rows: &[Vec<String>]) -> Vec<String> {
    rows.iter().map(|row| format!("{}: {}", row[0], row[1])).collect()
}

#[test]
#[ignore = "compiles the tool again"]
fn each_fault_costs_only_its_own_row() {
    let before_play = |code: &str| edit(RUST, "start(HELP);", &format!("start(HELP); {code}"));
    let hoard = "let mut all = vec![]; while all.len() < 200 { all.push(vec![1_u8; 1 << 24]); }
        std::hint::black_box(&all); std::thread::park();";
    let litter =
        "for n in 0..200 { std::fs::write(n.to_string(), [1; 1 << 20]).unwrap(); } loop {}";
    let folder = class(&[
        ("=1+1.rs", RUST.into()),
        ("Петров/main.rs", edit(RUST, "% 4", "% 3")),
        ("crash.rs", before_play("Vec::<u8>::new().remove(0);")),
        ("flood.rs", before_play("while common::russian() == false { say!(\"again\"); }")),
        ("hoard.rs", before_play(hoard)),
        ("litter.rs", before_play(litter)),
        ("loop.rs", before_play("while std::hint::black_box(true) {}")),
        ("typo.rs", edit(RUST, "let mut matches", "let matches")),
    ]);
    let rows = marks(&folder, " --time 3");
    let expected = [
        "'=1+1.rs: correct",
        "crash.rs: crashed",
        "flood.rs: timed out",
        "hoard.rs: crashed",
        "litter.rs: crashed",
        "loop.rs: timed out",
        "typo.rs: does not compile",
        "Петров/main.rs: wrong",
    ];
    assert_eq!(verdicts(&rows), expected);
    assert!(rows[3][2].contains("MB of memory"), "{rows:?}");
    assert!(rows[6][2].contains("E0384") && rows[6][2].contains("typo.rs:"), "{rows:?}");
    assert!(rows[7][2].contains("it should take"), "{rows:?}");
    assert!(rows[7][2].contains("| How many do you take? 1\n"), "{rows:?}");
    assert_eq!(fs::read_dir(folder.path().join("7 класс")).unwrap().count(), 8);
}

#[test]
#[ignore = "compiles the tool again"]
fn nothing_that_a_copy_starts_outlives_it() {
    let notes = TempDir::new().unwrap();
    let note = notes.path().join("alive");
    let script = format!("sleep 1; touch {}", note.display());
    let spawn =
        format!(r#"std::process::Command::new("sh").args(["-c", "{script}"]).spawn().ok();"#);
    let folder =
        class(&[("parent.rs", edit(RUST, "start(HELP);", &format!("start(HELP); {spawn}")))]);
    assert_eq!(verdicts(&marks(&folder, "")), ["parent.rs: correct"]);
    thread::sleep(Duration::from_millis(1500));
    assert!(!note.exists());
}

#[test]
#[ignore = "compiles the tool again"]
fn a_teachers_own_rules_replace_the_books() {
    let own = edit(RUST, "= 23;", "= 21;");
    let reworded = edit(&own, "How many do you take?", "Take 1, 2 or 3 (of 21 at first):");
    let folder = class(&[("book.rs", RUST.into()), ("own.rs", own), ("reworded.rs", reworded)]);
    for reference in ["own", "reworded"] {
        let rows = marks(&folder, &format!(" --reference 7~класс/{reference}.rs"));
        let rows = verdicts(&rows);
        assert_eq!(rows, ["book.rs: wrong", "own.rs: correct", "reworded.rs: correct"]);
    }
}

#[test]
#[ignore = "needs Python and a C++ compiler"]
fn a_reference_may_be_in_any_language() {
    let folder = class(&[("a.cpp", CPP.into()), ("a.py", PYTHON.into()), ("a.rs", RUST.into())]);
    for reference in ["a.cpp", "a.py", "a.rs"] {
        let rows = marks(&folder, &format!(" --reference 7~класс/{reference}"));
        assert!(rows.iter().all(|row| row[1] == "correct"), "{reference}: {rows:?}");
    }
}

#[test]
#[ignore = "needs Python and a C++ compiler"]
fn a_program_may_have_several_files() {
    let formula = "(heap - 1) % 4";
    let cpp = format!("#include \"bot.h\"\n{}", edit(CPP, formula, "think(heap)"));
    let rust = edit(RUST, "(matches - 1) % 4", "game::bot::think(matches)");
    let folder = class(&[
        ("А/include/bot.h", "int think(int heap);".into()),
        ("А/src/bot.cpp", format!("int think(int heap) {{ return {formula}; }}")),
        ("А/src/main.cpp", cpp),
        (
            "Б/main.py",
            format!("from my.bot import think\n{}", edit(PYTHON, formula, "think(heap)")),
        ),
        ("Б/my/bot.py", format!("def think(heap):\n    return {formula}\n")),
        ("В/Cargo.toml", String::new()),
        ("В/src/bot.rs", format!("pub fn think(heap: i32) -> i32 {{ {formula} }}")),
        ("В/src/lib.rs", "pub mod bot;".into()),
        ("В/src/main.rs", rust),
    ]);
    let expected = ["А/src/main.cpp: correct", "Б/main.py: correct", "В/src/main.rs: correct"];
    assert_eq!(verdicts(&marks(&folder, "")), expected);
}

#[test]
#[ignore = "compiles the tool again"]
fn a_missing_tool_costs_only_its_rows() {
    let folder = class(&[("a.cpp", CPP.into()), ("a.py", PYTHON.into())]);
    let output = finish(tool(folder.path(), "mark 23matches 7~класс").env("PATH", ""));
    assert_eq!(output.end, End::Exited(Some(0)));
    assert_eq!(output.stdout.matches("not marked").count(), 2, "{output:?}");
    assert!(output.stdout.contains("no c++") && output.stdout.contains("no python3"), "{output:?}");
}

#[test]
#[ignore = "compiles the tool again"]
fn a_wrong_command_gets_one_line() {
    let folder = class(&[("notes.txt", "2 + 2".into())]);
    fs::write(folder.path().join("a.rs"), RUST).unwrap();
    for (line, part) in [
        ("grade", "Unknown command"),
        ("mark chess a.rs", "Unknown game chess"),
        ("mark dice nowhere", "no file or folder nowhere"),
        ("mark dice nowhere --lang ru", "Нет файла или папки"),
        ("mark 7~класс a.rs", "must hold one solution"),
        ("new 7~класс", "not empty"),
        ("report 7~класс", "mark --report"),
        ("mark dice", "Name the files"),
        ("mark dice a.rs --time soon", "--time"),
        ("mark dice a.rs --fast", "Unknown flag --fast"),
        ("mark dice a.rs --csv a.rs", "something other than marks"),
        ("mark dice a.rs --reference none.py", "none.py"),
        ("check dice none.rs", "no file none.rs"),
        ("check dice a.rs a.rs", "one word too many"),
        ("mark dice a.rs --csv", "--csv needs a value"),
        ("check 3.3.4/9", "no exercise"),
        ("solution 3.3.4/1 --out a.rs", "a.rs exists"),
        ("solution 3.3.4/1 --out a.py", "must end in .rs"),
        ("step 10.1.99", "step kalah"),
        ("step 9.2.1 --out b.rs", "still empty"),
        ("step 3.3.2 --out a.rs", "a.rs exists"),
        ("replay dice", "no run to repeat"),
        ("bundle chess", "Unknown game chess"),
        ("page dice --sources nowhere --out pages", "nowhere"),
    ] {
        let output = run(folder.path(), line);
        assert_eq!(
            (output.end, output.stderr.lines().count()),
            (End::Exited(Some(2)), 1),
            "{line}"
        );
        assert!(output.stderr.contains(part), "{line}: {}", output.stderr);
    }
    assert_eq!(fs::read_to_string(folder.path().join("a.rs")).unwrap(), RUST);
}

#[test]
#[ignore = "compiles the tool again"]
fn check_takes_the_listing_unless_a_file_is_named() {
    let folder = project(RUST);
    fs::write(folder.path().join("mine.rs"), edit(RUST, "(matches - 1) % 4", "matches % 3"))
        .unwrap();
    let ours = run(folder.path(), "check 23matches");
    assert_eq!(ours.stdout, "src/bin/23matches.rs: correct\n");
    let mine = run(folder.path(), "check 23matches mine.rs --lang ru");
    assert_eq!(mine.end, End::Exited(Some(1)));
    assert!(mine.stdout.contains("неверно\nКомпьютер должен"), "{mine:?}");
    assert!(mine.stdout.contains("| Сколько спичек берёте? 1\n"), "{mine:?}");
}

#[test]
#[ignore = "compiles the tool again"]
fn the_project_is_the_one_that_the_tool_is_run_in_and_marking_needs_none() {
    let folder = class(&[("a.rs", RUST.into())]);
    assert!(run(folder.path(), "mark 23matches 7~класс").stdout.starts_with("a.rs  correct"));
    assert!(run(folder.path(), "check 23matches").stderr.contains("project's folder"));
    assert!(run(folder.path(), "task 3.3.4/1").stdout.contains("A sample dialogue"));
    let copied = run(project("fn main() { oops }").path(), "check 23matches").stdout;
    assert!(copied.starts_with("src/bin/23matches.rs: does not compile"), "{copied}");
}

#[test]
#[ignore = "compiles the tool again"]
#[cfg(target_os = "linux")]
fn odd_names_and_escape_codes_are_shown_as_text() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let folder = class(&[("\x1b[2J.rs", "fn main() { \x1b[2J }".into())]);
    for name in [b"\xc0.rs", b"\xc1.rs"] {
        fs::write(folder.path().join("7 класс").join(OsStr::from_bytes(name)), "").unwrap();
    }
    let names: Vec<String> = marks(&folder, "").into_iter().map(|row| row[0].clone()).collect();
    assert_eq!(names, ["\\u{1b}[2J.rs", "\\xc0.rs", "\\xc1.rs"]);
    let checked = run(folder.path(), "check 23matches 7~класс/\x1b[2J.rs").stdout;
    assert!(checked.contains("does not compile") && !checked.contains('\x1b'), "{checked}");
}

#[test]
#[ignore = "compiles the tool again"]
fn ctrl_c_prints_no_verdict_and_leaves_nothing_behind() {
    let scratch = TempDir::new().unwrap();
    let began = scratch.path().with_extension("began");
    let spin = format!("fn main() {{ std::fs::write({began:?}, []).unwrap(); loop {{}} }}");
    let folder = class(&[("spin.rs", spin)]);
    let mut command = tool(folder.path(), "mark dice 7~класс --time 100 --csv marks.csv");
    let child = command.env("TMPDIR", scratch.path()).stdout(Stdio::piped()).spawn().unwrap();
    while fs::remove_file(&began).is_err() {
        thread::sleep(Duration::from_millis(20));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(130), 0));
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
    assert!(!folder.path().join("marks.csv").exists());
}

#[test]
#[ignore = "compiles the tool again"]
fn a_broken_toolchain_is_not_the_pupils_fault() {
    use std::os::unix::fs::PermissionsExt;
    let folder = class(&[("a.rs", RUST.into())]);
    let rustc = folder.path().join("rustc");
    fs::write(&rustc, "#!/bin/sh\n[ $1 = --version ] || { echo linker cc not found >&2; exit 1; }")
        .unwrap();
    fs::set_permissions(&rustc, fs::Permissions::from_mode(0o755)).unwrap();
    let output = finish(tool(folder.path(), "mark 23matches 7~класс").env("RUSTC", rustc));
    assert!(
        output.stdout.starts_with("a.rs  not marked") && output.stdout.contains("linker"),
        "{output:?}"
    );
}
