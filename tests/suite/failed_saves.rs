//! Saving never harms another file, and a failed save loses neither the game nor the lesson.

use crate::run::{Run, command, finish, scratch};
use std::{fs, path::Path};

const ANIMAL_1: &str = include_str!("../formats/animal-1.txt");
const LESSON: &str = "y n\nwhale\nIs it big\n";

fn run_in(folder: &Path, line: &str, input: &str) -> Run {
    finish(command(line).current_dir(folder), input)
}

fn contents(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

fn set_read_only(path: &Path, read_only: bool) {
    let mut permissions = fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(read_only);
    fs::set_permissions(path, permissions).unwrap();
}

#[test]
fn a_lock_file_of_something_else_is_left_whole() {
    let folder = scratch("foreign-lock");
    fs::write(folder.join("Cargo.lock"), "version = 4\n").unwrap();
    assert_eq!(run_in(&folder, "animal --memory Cargo", LESSON).status, Some(0));
    assert_eq!(contents(&folder, "Cargo.lock"), "version = 4\n");
    assert!(contents(&folder, "Cargo").contains("whale"));
}

#[test]
fn a_leftover_lock_that_cannot_be_written_does_not_block() {
    let folder = scratch("leftover-lock");
    fs::write(folder.join("m.lock"), "").unwrap();
    set_read_only(&folder.join("m.lock"), true);
    let run = run_in(&folder, "animal --memory m", LESSON);
    set_read_only(&folder.join("m.lock"), false);
    assert!(run.status == Some(0) && contents(&folder, "m").contains("whale"), "{run:?}");
}

#[test]
fn a_read_only_file_is_refused() {
    let folder = scratch("read-only");
    fs::write(folder.join("m"), ANIMAL_1).unwrap();
    set_read_only(&folder.join("m"), true);
    let run = run_in(&folder, "animal --memory m", LESSON);
    set_read_only(&folder.join("m"), false);
    assert!(run.status == Some(1) && run.stderr.contains("read-only"), "{run:?}");
    assert_eq!(contents(&folder, "m"), ANIMAL_1);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_refused_and_a_dangling_link_is_followed() {
    let folder = scratch("not-files");
    nix::unistd::mkfifo(&folder.join("pipe"), nix::sys::stat::Mode::S_IRWXU).unwrap();
    let run = run_in(&folder, "animal --memory pipe", LESSON);
    assert!(run.status == Some(1) && run.stderr.contains("not an ordinary file"), "{run:?}");
    assert!(!folder.join("pipe").is_file());

    fs::create_dir(folder.join("links")).unwrap();
    std::os::unix::fs::symlink("../real", folder.join("links/link")).unwrap();
    assert_eq!(run_in(&folder, "animal --memory links/link", LESSON).status, Some(0));
    assert!(folder.join("links/link").is_symlink() && contents(&folder, "real").contains("whale"));
}

#[test]
fn a_save_leaves_every_other_file_alone() {
    let folder = scratch("neighbours");
    for name in ["m.saving", "game.saving"] {
        fs::write(folder.join(name), "an essay").unwrap();
    }
    assert_eq!(run_in(&folder, "animal --memory m", LESSON).status, Some(0));
    assert_eq!(run_in(&folder, "checkers --save game", "c3-d4").status, Some(0));
    assert!(contents(&folder, "m").contains("whale") && contents(&folder, "game").contains("c3"));
    assert_eq!(
        contents(&folder, "m.saving") + &contents(&folder, "game.saving"),
        "an essayan essay"
    );
}

/// The name is so long that the draft's is too long, and every save fails.
#[test]
fn a_game_outlives_a_failed_save_and_ends_with_status_1() {
    for (line, input, later) in [
        ("animal --memory NAME", &format!("{LESSON}y y y")[..], "My guess: whale."),
        ("animal --memory NAME", &format!("{LESSON}n"), "Another round?"),
        ("animal --memory NAME", &format!("{LESSON}quit"), "Another round?"),
        ("hexapawn --memory NAME", "c1c2 c2b3 y c1c2", "I play b3-b2"),
        ("menace --memory NAME --train 1", "", "Ways to beat it"),
        ("checkers --save NAME", "c3-d4", "I play"),
    ] {
        let folder = scratch("failed-save");
        let run = run_in(&folder, &line.replace("NAME", &"m".repeat(245)), input);
        assert!(run.stdout.contains(later) && run.status == Some(1), "{line}: {run:?}");
        assert!(run.stderr.contains("Cannot save \"mmm"), "{line}: {run:?}");
        assert!(run.stderr.ends_with("are not saved.\n"), "{line}: {run:?}");
    }
}

/// Windows does not let a folder be renamed while a file in it is open.
#[cfg(unix)]
#[test]
fn a_lesson_that_could_not_be_saved_is_saved_later() {
    use std::io::{BufRead, BufReader, Write};
    let folder = scratch("saved-later");
    let (here, away) = (folder.join("here"), folder.join("away"));
    fs::create_dir(&here).unwrap();
    fs::write(here.join("m"), ANIMAL_1).unwrap();
    let mut game = command("animal --memory here/m").current_dir(&folder).spawn().unwrap();
    // The first line of the game shows that the memory has been read.
    let mut output = BufReader::new(game.stdout.take().unwrap());
    output.read_line(&mut String::new()).unwrap();
    fs::rename(&here, &away).unwrap();
    game.stdin.as_mut().unwrap().write_all(LESSON.as_bytes()).unwrap();
    let mut errors = BufReader::new(game.stderr.take().unwrap());
    errors.read_line(&mut String::new()).unwrap();
    assert_eq!(contents(&away, "m"), ANIMAL_1);

    fs::rename(&away, &here).unwrap();
    assert!(game.wait().unwrap().success());
    assert!(contents(&here, "m").contains("whale"));
}
