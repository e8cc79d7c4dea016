//! No input makes any program panic, hang or flood. The inputs are made from the scripted games.

use crate::run::{self, Run};
use crate::scripts::{Script, scripts};
use common::Random;

/// Programs that think for a good part of a second over every move of their scripts.
pub const THINKERS: [&str; 5] = ["bullcow_solver", "kalah", "minichess", "solitaire", "tictactoe4"];

/// The English scripts that have some input, either the thinkers' or the others'.
fn games(slow: bool) -> Vec<Script> {
    let wanted = |script: &Script| {
        THINKERS.contains(&script.program.as_str()) == slow && script.command.contains("--lang en")
    };
    scripts().into_iter().filter(|script| wanted(script) && !script.input.is_empty()).collect()
}

fn survive(script: &Script, input: &[u8]) -> Run {
    let run = script.run("", input);
    let explained =
        run.status == Some(0) || (matches!(run.status, Some(1 | 2)) && !run.stderr.is_empty());
    assert!(
        explained,
        "{} on {:?}: {}",
        script.command,
        String::from_utf8_lossy(input),
        run.stderr
    );
    run
}

fn cut_at_every_line(scripts: Vec<Script>) {
    for script in scripts {
        for end in (0..script.input.len()).filter(|&end| end == 0 || script.input[end - 1] == b'\n')
        {
            let run = survive(&script, &script.input[..end]);
            if run.stderr.contains("End of input") {
                assert!(
                    script.transcript.contains(run.stdout.trim_end()),
                    "{} cut at byte {end}",
                    script.path.display()
                );
            }
        }
    }
}

/// The script with some of its characters dropped, changed or joined by strangers.
fn near_moves(input: &[u8], random: &mut Random) -> String {
    let strangers = [
        "0",
        "9",
        "-",
        "x",
        ":",
        "a1",
        "ё",
        "İ",
        " ",
        "\n",
        "#",
        "99999999999999999999",
        "-1",
        " undo ",
        " hint ",
        "\u{a0}",
    ];
    let mut text: Vec<String> = String::from_utf8_lossy(input).chars().map(String::from).collect();
    for _ in 0..random.roll(1..=6) {
        let (at, other) = (random.roll(0..text.len()), random.pick(&text));
        match random.roll(0..4) {
            0 => text[at].clear(),
            1 => text[at] = other,
            _ => text[at] += random.pick(&strangers),
        }
    }
    text.concat()
}

fn mangle(scripts: Vec<Script>, rounds: u64) {
    for script in scripts {
        for seed in 0..rounds {
            let mut random = Random::new(seed);
            survive(&script, near_moves(&script.input, &mut random).as_bytes());
            let top = random.pick(&[127, 255]);
            survive(&script, &(0..300).map(|_| random.roll(0..=top)).collect::<Vec<u8>>());
        }
    }
}

#[test]
fn a_script_cut_short_plays_the_beginning_of_its_game() {
    cut_at_every_line(games(false));
}

#[test]
fn near_moves_and_random_bytes_get_messages() {
    mangle(games(false), 8);
}

#[test]
#[ignore = "slow"]
fn the_thinkers_too_survive_cut_and_mangled_scripts() {
    cut_at_every_line(games(true));
    mangle(games(true), 2);
}

#[test]
fn mangled_files_get_messages() {
    let level = run::play("mestor --create --par 3 --seed 1", "");
    for (line, sample) in [
        ("checkers --replay FILE", include_str!("../formats/checkers-1.pdn")),
        ("animal --memory FILE", include_str!("../formats/animal-1.txt")),
        ("hexapawn --memory FILE", include_str!("../formats/hexapawn-1.txt")),
        ("menace --memory FILE", include_str!("../formats/menace-1.txt")),
        ("mestor --board FILE", &level),
        ("eliminator --board FILE", level.split_once("\n\n").unwrap().0),
        ("kalah_engine --analyse --level 2 --input FILE", "1 1 0 1 1 0 32 1 5 0 0 1 1 28"),
        (
            "minichess_engine --analyse --level 2 --input FILE",
            "r1b1k/1P1Pp/2n2/p1p1P/1N1QK b - - 0 1",
        ),
        (
            "minichess_engine --uci --level 2 --input FILE",
            "position fen 4k/P1P2/5/1pp2/4K b - - 0 1 moves b2b1q\ngo\n",
        ),
        (
            "checkers_engine --analyse --level 2 --input FILE",
            "B:Wb4,d4,e3,f4,f6,h2,f2:BKa5,d6,c7,a7",
        ),
        (
            "reversi_engine --analyse --level 2 --input FILE",
            &format!("{:-^64} X; e3", "XO------OX"),
        ),
        ("pegs --board FILE", "X.oX\nooo.\nX.oX\n"),
        ("swaps --board FILE", "W.X\n...\nB..\n"),
    ] {
        assert_eq!(run::run_with_file(line, sample, "").status, Some(0), "{line}");
        for seed in 0..40 {
            let contents = near_moves(sample.as_bytes(), &mut Random::new(seed));
            let run = run::run_with_file(line, &contents, "hint y n");
            assert!(matches!(run.status, Some(0 | 1)), "{line} on {contents:?}: {}", run.stderr);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_line_is_refused_under_a_memory_cap() {
    let scripts = scripts();
    let readers = run::programs()
        .into_iter()
        .filter(|name| scripts.iter().any(|s| &s.program == name && !s.input.is_empty()));
    for program in readers {
        let mut capped = std::process::Command::new("sh");
        capped
            .args(["-c", "ulimit -v 400000 && exec \"$0\" --lang en --seed 1 < /dev/zero"])
            .arg(run::command(&program).get_program());
        let run = run::finish(&mut capped, "");
        assert!(run.status == Some(1) && run.stderr.contains("1 MiB"), "{program}: {run:?}");
    }
}
