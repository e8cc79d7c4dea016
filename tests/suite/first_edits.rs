//! What a pupil tries first, compiled against `common` and run.

use crate::playing::cargo;
use crate::run::{Run, finish, root, scratch};
use std::{fs, process::Command};

/// Compiles a program and runs it on the input.
fn try_out(name: &str, source: &str, input: &str) -> Run {
    let folder = scratch(name);
    fs::write(folder.join("pupil.rs"), source).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.current_dir(&folder).args(["--edition", "2024", "pupil.rs"]);
    for library in cargo::build(root(), &["--lib"]).unwrap() {
        rustc.arg("-L").arg(library.parent().unwrap());
        if library.ends_with("libcommon.rlib") {
            rustc.arg(format!("--extern=common={}", library.display()));
        }
    }
    let built = finish(&mut rustc, "");
    assert_eq!(built.status, Some(0), "{}", built.stderr);
    finish(Command::new(folder.join("pupil")).args(["--lang", "en"]), input)
}

/// A program whose `main`, on line 3, holds these statements.
fn with_main(statements: &str) -> String {
    let help = r#"const HELP: Help = Help { en: "  --fast  hurry", ru: "  --fast  быстрее" };"#;
    format!("use common::*;\n{help}\nfn main() {{ {statements} }}")
}

#[test]
fn std_can_read_a_line_after_a_question() {
    let source = with_main(
        r#"ask_number("N?", 1..=9);
        let mut name = String::new();
        std::io::stdin().read_line(&mut name).unwrap();
        say!("{} {}", name.trim(), ask_number("M?", 1..=9));"#,
    );
    assert_eq!(try_out("read-line", &source, "1\nAnn\n2\n").stdout, "N? 1\nM? 2\nAnn 2\n");
}

#[test]
fn a_misspelt_flag_and_an_empty_deck_name_the_pupils_line() {
    let source = with_main(
        r#"let flags = start(HELP); flags.has("--fast"); flags.has("--fats");
        flags.random().pick(&[0; 0]);"#,
    );
    let errors = try_out("slips", &source, "").stderr;
    let first = errors.lines().next().unwrap();
    assert!(first.starts_with("pupil.rs:3:") && first.contains("--fats"), "{errors}");
    assert!(errors.contains("panicked at pupil.rs:4:"), "{errors}");
}

#[test]
fn kalah_plays_with_four_pits() {
    let source = fs::read_to_string(root().join("src/bin/kalah.rs")).unwrap();
    let source = source.replace("const N: usize = 6;", "const N: usize = 4;");
    let game = try_out("four-pits", &source, "5").stdout;
    assert!(game.contains("\n   6  6  6  6\n   1  2  3  4\n"), "{game}");
    assert!(game.contains("Your pit (1-4): 5\n\"5\" is outside 1 to 4."), "{game}");
}
