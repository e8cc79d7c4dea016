use super::rand::{self as ours, RngExt as _, SeedableRng as _};
use super::*;
use crate::driver::{Language, Source};
use crate::playing::games;

/// Many draws in a row, so that one draw too many or too few shows in the next.
macro_rules! assert_same_draws {
    ($($range:expr),*) => {
        for seed in [0, 1, 2024, u64::MAX] {
            let mut real = common::Random::new(seed);
            let mut stand_in = ours::Xoshiro256PlusPlus::seed_from_u64(seed);
            for _ in 0..200 {
                $(assert_eq!(stand_in.random_range($range), real.roll($range), "{:?}", $range);)*
            }
        }
    };
}

#[test]
fn the_stand_in_draws_as_rand_does() {
    macro_rules! for_types {
        ($($whole:ty),*) => {$(
            let (min, max) = (<$whole>::MIN, <$whole>::MAX);
            let one: $whole = 1;
            assert_same_draws!(one..=6, one..100, one..=one, min..=max, min..max, one..max / 3 * 2);
        )*};
    }
    for_types!(i8, i16, i32, i64, u8, u16, u32, u64, usize);
    // Here `usize` changes from short draws to long ones.
    let edge = u32::MAX as usize;
    assert_same_draws!(0..edge, 0..=edge, 1..=edge, 0..edge.saturating_add(1), -5..=5);
}

#[test]
fn the_stand_in_knows_an_empty_range() {
    let is_empty = |low: i32, high| ours::distr::uniform::SampleRange::is_empty(&(low..high));
    assert!(is_empty(3, 3) && is_empty(3, -3) && !is_empty(3, 4));
}

#[test]
fn the_listing_comes_first_and_unused_modules_stay_out() {
    let dice = games::find("dice").unwrap();
    let listing = read(&project::listing(dice)).unwrap();
    let text = bundle(dice).unwrap();
    assert!(text.starts_with(listing.split("#[cfg(test)]").next().unwrap().trim_end()));
    assert!(text.contains("\nmod question {") && !text.contains("\nmod memory {"));
    assert!(bundle(games::find("animal").unwrap()).unwrap().contains("\nmod memory {"));
}

#[test]
fn marking_still_finds_the_one_depth() {
    for name in ["kalah", "minichess"] {
        let source = Source::new(Language::Rust, &bundle(games::find(name).unwrap()).unwrap());
        assert!(source.with_constant(&["DEPTH"], 2).is_some(), "{name}");
    }
}

#[cfg(unix)]
mod built {
    use super::*;
    use crate::playing::running::{self, End, Limits};
    use crate::tools;
    use std::process::Command;
    use tempfile::TempDir;

    fn compile(folder: &TempDir, name: &str, flags: &[&str]) {
        let mut rustc = Command::new(tools::rustc().unwrap().0);
        let output = rustc.current_dir(folder).arg(format!("{name}.rs")).args(flags).output();
        let output = output.unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{name} {flags:?}");
        assert!(output.status.success());
    }

    /// Plays the command on a transcript's first line among fresh copies of the files beside it.
    fn replay(program: &Path, transcript: &Path) {
        let scratch = TempDir::new().unwrap();
        for entry in fs::read_dir(transcript.parent().unwrap()).unwrap().flatten() {
            fs::copy(entry.path(), scratch.path().join(entry.file_name())).unwrap();
        }
        let expected = read(transcript).unwrap();
        let first_line = expected.lines().next().unwrap();
        let input = fs::read(transcript.with_extension("").with_extension("in")).unwrap();
        let mut command = Command::new(program);
        command.current_dir(&scratch).env("LC_ALL", "C");
        command.args(first_line.split_whitespace().skip(2));
        let output = running::run(&mut command, &input, Limits::seconds(600)).unwrap();
        let mut played = format!("{first_line}\n{}", output.stdout);
        if !output.stderr.is_empty() {
            played += &format!("--- stderr\n{}", output.stderr);
        }
        if let End::Exited(Some(status @ 1..)) = output.end {
            played += &format!("--- status {status}\n");
        }
        assert_eq!(played, expected, "{}", transcript.display());
    }

    fn builds_and_plays(name: &str, flags: &[&str]) {
        let folder = TempDir::new().unwrap();
        let text = bundle(games::find(name).unwrap()).unwrap();
        fs::write(folder.path().join(format!("{name}.rs")), text).unwrap();
        compile(&folder, name, &["--emit=metadata", "--edition=2021"]);
        compile(&folder, name, &["--emit=metadata", "--edition=2024"]);
        compile(&folder, name, flags);
        let scripts = fs::read_dir(project::root().join("tests/scripts").join(name)).unwrap();
        let mut transcripts: Vec<_> = scripts.flatten().map(|entry| entry.path()).collect();
        transcripts.retain(|path| path.extension().is_some_and(|extension| extension == "out"));
        assert!(!transcripts.is_empty());
        for transcript in transcripts {
            replay(&folder.path().join(name), &transcript);
        }
    }

    #[test]
    fn a_game_of_chance_builds_and_plays() {
        builds_and_plays("blackjack", &[]);
    }

    #[test]
    fn a_game_with_a_memory_builds_and_plays() {
        builds_and_plays("animal", &[]);
    }

    #[test]
    #[ignore = "slow"]
    fn every_bundle_builds_and_plays() {
        for game in games::all() {
            // Without `-O` the searches of the last chapters take minutes.
            builds_and_plays(&game.name, if game.chapter() >= 8 { &["-O"] } else { &[] });
        }
    }
}
