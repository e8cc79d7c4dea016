//! The tool as a pupil runs it.

use crate::command_tests::{project, run};
use crate::playing::running::End;
use std::fs;

const LISTING: &str = include_str!("../../../src/bin/23matches.rs");

#[test]
#[ignore = "compiles the tool again"]
fn an_exercise_is_started_failed_replayed_and_solved() {
    let project = project(LISTING);
    let (folder, file) = (project.path(), project.path().join("src/bin/my_3_3_4_1.rs"));
    assert!(run(folder, "check 3.3.4/1").stdout.starts_with("src/bin/23matches.rs: wrong\n"));
    fs::remove_file(folder.join("my_progress.toml")).unwrap();
    assert!(run(folder, "start 3.3.4/1").stdout.contains("cargo run --bin my_3_3_4_1\n"));
    assert!(fs::read_to_string(&file).unwrap().starts_with("// 3.3.4/1 A random start\n"));

    let first = run(folder, "check 3.3.4/1");
    assert_eq!(first.end, End::Exited(Some(1)));
    assert!(first.stdout.starts_with("src/bin/my_3_3_4_1.rs: wrong\n"), "{first:?}");
    assert!(first.stdout.contains("\nHint: ") && !first.stdout.contains("Another hint"));

    fs::remove_file(&file).unwrap();
    run(folder, "solution 3.3.4/1 --out src/bin/my_3_3_4_1.rs");
    let solved = fs::read_to_string(&file).unwrap();
    fs::write(&file, solved.replace("10..=100", "10..=109")).unwrap();
    let second = run(folder, "check 3.3.4/1").stdout;
    assert!(second.contains("Another hint") && second.contains("-- replay 3.3.4/1\n"), "{second}");
    let replayed = run(folder, "replay 3.3.4/1").stdout;
    assert!(replayed.contains("table: 109") && second.contains(&replayed), "{replayed}");

    fs::write(&file, solved).unwrap();
    let passed = run(folder, "check 3.3.4/1").stdout;
    assert!(passed.contains(": correct\n") && passed.ends_with("start 3.3.4/2\n"), "{passed}");
    let list = run(folder, "list").stdout;
    assert_eq!((list.matches("Chapter ").count(), list.matches("\n    ").count()), (9, 46));
    assert_eq!(list.matches(" solved\n").count(), 1);
    assert!(run(folder, "start").stdout.starts_with("3.3.4/2 "));
}

#[test]
#[ignore = "compiles the tool again"]
fn starting_again_loses_nothing() {
    let project = project(LISTING);
    let bin = project.path().join("src/bin");
    let read = |name: &str| fs::read_to_string(bin.join(name)).unwrap();
    for attempt in ["first", "second"] {
        run(project.path(), "start 3.1.3/1 --lang ru");
        fs::write(bin.join("my_3_1_3_1.rs"), attempt).unwrap();
    }
    // With no number, an exercise that is begun is left as it is.
    run(project.path(), "start");
    assert_eq!(read("my_3_1_3_1.rs"), "second");
    run(project.path(), "start 3.1.3/1 --lang ru");
    assert_eq!([read("my_3_1_3_1.old1.txt"), read("my_3_1_3_1.old2.txt")], ["first", "second"]);
    assert!(read("my_3_1_3_1.rs").contains("tr!(\"Ваша ставка (1-6):\")"));
}

#[test]
#[ignore = "compiles the tool again"]
fn damaged_progress_costs_no_verdict_and_is_left_as_it_is() {
    let project = project(LISTING);
    let path = project.path().join("my_progress.toml");
    fs::write(&path, "my notes").unwrap();
    let checked = run(project.path(), "check 3.3.4/1");
    assert!(checked.stdout.contains(": wrong\n") && checked.stderr.contains("my_progress.toml"));
    assert_eq!(fs::read_to_string(path).unwrap(), "my notes");
}

#[test]
#[ignore = "compiles the tool again"]
fn a_subsection_shows_all_its_stages_and_writes_the_last_unless_one_is_named() {
    let project = project(LISTING);
    let shown = run(project.path(), "step 3.3.2").stdout;
    assert!(shown.starts_with("3.3.2a ") && shown.contains("\n3.3.2b "), "{shown}");
    for (number, has_rule) in [("3.3.2", true), ("3.3.2a", false)] {
        run(project.path(), &format!("step {number} --out {number}.rs"));
        let written = fs::read_to_string(project.path().join(format!("{number}.rs"))).unwrap();
        assert_eq!(written.contains("4 - take"), has_rule, "{written}");
    }
}
