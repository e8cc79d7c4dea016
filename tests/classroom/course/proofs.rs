//! The steps apply, compile and print what their samples show. These tests read the files afresh.
//! `ONLY=kalah` limits them to one game, and `RECORD=kalah` writes its `runs.toml` anew.

use super::change::{self, Fate};
use super::steps::{self, Step};
use crate::playing::games::{self, Game};
use crate::project;
use std::{env, fs, path::PathBuf};

/// A longer step is hard to type without a slip.
const USUAL_LINES: usize = 30;

fn path(game: &Game, name: &str) -> PathBuf {
    project::root().join("tests/exercises").join(&game.name).join(name)
}

fn series(game: &Game) -> Vec<Step> {
    let read = |name| fs::read_to_string(path(game, name)).unwrap_or_default();
    let steps = steps::parse(&read("steps.toml"), &read("runs.toml"));
    steps.unwrap_or_else(|why| panic!("{}/steps.toml: {why}", game.name))
}

fn chosen_games() -> Vec<&'static Game> {
    match env::var("ONLY").or(env::var("RECORD")) {
        Ok(name) if name != "all" => vec![games::find(&name).expect("the name of a game")],
        _ => games::all().iter().collect(),
    }
}

#[test]
fn every_step_applies_and_follows_the_one_before() {
    for game in chosen_games() {
        let order = |step: &Step| {
            let subsection = step.subsection().strip_prefix(&format!("{}.", game.section));
            (subsection.unwrap().parse::<u32>().unwrap(), step.number.clone())
        };
        let steps = series(game);
        for pair in steps.windows(2) {
            let (earlier, later) = (order(&pair[0]), order(&pair[1]));
            assert!(earlier < later && later.0 <= earlier.0 + 1, "{}", later.1);
        }
        assert!(steps.last().unwrap().run.is_some(), "{}: the last step has no run", game.name);
    }
}

#[test]
fn few_steps_are_long() {
    let (mut all, mut long) = (0, Vec::new());
    for step in chosen_games().into_iter().flat_map(series) {
        let places = change::between(&step.before, &step.after);
        let lines = places.iter().flat_map(|place| &place.lines);
        let changed = lines.filter(|line| line.fate != Fate::Stays).count();
        all += usize::from(step.has_code());
        if changed > USUAL_LINES {
            long.push((step.number, changed));
        }
    }
    assert!(long.len() <= all.div_ceil(15), "of {all} steps, these are long: {long:?}");
}

#[test]
fn the_instructive_failures_are_in_the_samples() {
    use steps::Ending::{Hangs, Overflows};
    let run = |number| steps::find(number).unwrap().1.pop().unwrap().run.unwrap();
    for number in ["8.1.6a", "9.2.6", "9.2.9"] {
        assert_eq!(run(number).ends, Overflows, "{number}");
    }
    for number in ["5.3.9a", "9.1.5"] {
        assert_eq!(run(number).ends, Hangs, "{number}");
    }
    // The rule that only looks right loses the game, and the formula wins it.
    assert!(run("3.3.2b").printed.en.contains("You win"));
    assert!(run("3.3.3").printed.en.contains("I win"));
    // In one maze, the recursion finds a longer path than the queue.
    let (recursion, queue) = (run("9.1.8"), run("9.1.10"));
    let stars = |run: &steps::Run| run.printed.en.matches('*').count();
    assert_eq!(recursion.typed(false), queue.typed(false));
    assert!(stars(&queue) > 0 && stars(&recursion) >= 2 * stars(&queue));
}

#[cfg(unix)]
mod built {
    use super::*;
    use crate::driver::{Language, Source, Workshop};
    use crate::playing::running::{self, End, Limits, Output};
    use crate::tasks::{Marker, Task};
    use crate::{parallel, playing::cargo, verdict::Verdict};
    use std::{collections::BTreeMap, path::Path, process::Command, sync::LazyLock};
    use steps::{Ending, Printed, Run};
    use tempfile::TempDir;

    const MOST_LINES_SHOWN: [usize; 2] = [20, 12];

    /// Builds `folder/step` as `cargo run` would, or only checks the program. Its lines must be
    /// as `rustfmt` leaves them.
    fn compile(program: &str, folder: &Path, flags: &[&str]) -> Result<(), String> {
        static LIBRARIES: LazyLock<Vec<PathBuf>> =
            LazyLock::new(|| cargo::build(project::root(), &["--lib"]).unwrap());
        fs::write(folder.join("step.rs"), program).unwrap();
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", "-Dwarnings", "-Copt-level=3", "-Coverflow-checks=on"]);
        for library in LIBRARIES.iter() {
            rustc.arg("-L").arg(library.parent().unwrap());
            if library.ends_with("libcommon.rlib") {
                rustc.arg("--extern").arg(format!("common={}", library.display()));
            }
        }
        succeed(rustc.args(flags).arg("step.rs").current_dir(folder))
    }

    fn check_format(program: &str, folder: &Path) -> Result<(), String> {
        fs::write(folder.join("format.rs"), program).unwrap();
        let mut rustfmt = Command::new("rustfmt");
        rustfmt.args(["--edition=2024", "--check", "--config-path"]).arg(project::root());
        succeed(rustfmt.arg(folder.join("format.rs")))
    }

    fn succeed(command: &mut Command) -> Result<(), String> {
        let output = running::run(command, b"", Limits::seconds(300)).unwrap();
        let has_failed = output.end != End::Exited(Some(0));
        if has_failed { Err(output.stdout + &output.stderr) } else { Ok(()) }
    }

    fn ending(output: &Output) -> Option<Ending> {
        Some(match output.end {
            End::Exited(Some(0)) => Ending::Well,
            End::OutOfTime => Ending::Hangs,
            End::TooMuchOutput => Ending::Floods,
            _ if output.stderr.contains("has overflowed its stack") => Ending::Overflows,
            _ if output.stderr.contains("panicked at") => Ending::Panics,
            _ => return None,
        })
    }

    /// What the built step prints, cut as the sample asks.
    fn play(run: &Run, folder: &Path, in_russian: bool) -> Result<String, String> {
        let mut command = Command::new(folder.join("step"));
        command.args(["--lang", if in_russian { "ru" } else { "en" }]);
        command.args(run.seed.map(|seed| format!("--seed={seed}")));
        let typed = run.typed(in_russian).replace(" / ", "\n") + "\n";
        let seconds = if run.ends == Ending::Hangs { 2 } else { 120 };
        let limits = Limits { output: 1 << 20, ..Limits::seconds(seconds) };
        let output = running::run(&mut command, typed.as_bytes(), limits).unwrap();
        if ending(&output) != Some(run.ends) {
            return Err(format!("the run ends with {:?}: {}", ending(&output), output.stderr));
        } else if output.stderr.contains("--seed") {
            return Err("the run draws random numbers, so it needs a seed".into());
        }
        let mut lines: Vec<&str> = output.stdout.trim_end().lines().map(str::trim_end).collect();
        let [first, last] = run.shown.unwrap_or(MOST_LINES_SHOWN);
        let last = if run.ends == Ending::Floods { 0 } else { last };
        if lines.len() > first + last + 1 {
            lines.splice(first..lines.len() - last, ["[...]"]);
        }
        Ok(lines.iter().map(|line| format!("{line}\n")).collect())
    }

    fn prove(step: &Step, is_last: bool) -> Result<Option<Printed>, String> {
        let folder = TempDir::new().unwrap();
        let folder = folder.path();
        let mut flags = if is_last { vec![] } else { vec!["-Aunused"] };
        flags.extend(step.run.is_none().then_some("--emit=metadata"));
        check_format(&step.after, folder)?;
        compile(&step.after, folder, &flags)?;
        let Some(run) = &step.run else { return Ok(None) };
        Ok(Some(Printed { en: play(run, folder, false)?, ru: play(run, folder, true)? }))
    }

    #[test]
    #[ignore = "slow"]
    fn every_step_compiles_and_prints_its_sample() {
        let mut faults = Vec::new();
        for game in chosen_games() {
            let mut steps = series(game);
            steps.retain(|step| step.has_code() || step.run.is_some());
            let last = &steps.last().unwrap().number;
            let results = parallel::map(&steps, |step| prove(step, step.number == *last)).unwrap();
            let (mut recorded, mut printed) = (BTreeMap::new(), BTreeMap::new());
            for (step, result) in steps.iter().zip(results) {
                recorded.extend(step.run.iter().map(|run| (&step.number, run.printed.clone())));
                match result {
                    Ok(output) => printed.extend(output.map(|output| (&step.number, output))),
                    Err(why) => faults.push(format!("step {}: {why}", step.number)),
                }
            }
            if env::var("RECORD").is_ok() {
                fs::write(path(game, "runs.toml"), toml::to_string(&printed).unwrap()).unwrap();
                continue;
            }
            for (number, output) in printed.iter().filter(|(n, output)| recorded[*n] != **output) {
                faults.push(format!("step {number} prints:\n{}{}", output.en, output.ru));
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    }

    fn lines_of_code(program: &str) -> Vec<&str> {
        let lines = program.lines().map(|line| line.split("//").next().unwrap().trim());
        lines.filter(|line| !line.is_empty()).collect()
    }

    #[test]
    #[ignore = "slow"]
    fn each_last_step_is_correct_and_nine_of_its_lines_in_ten_are_the_listings() {
        let results = parallel::map(&chosen_games(), |&game| {
            let program = series(game).pop().unwrap().after;
            let listing = fs::read_to_string(project::listing(game)).unwrap();
            let (lines, listing) = (lines_of_code(&program), lines_of_code(&listing));
            let own: Vec<_> = lines.iter().filter(|line| !listing.contains(line)).collect();
            if 10 * own.len() > lines.len() {
                return Some(format!("{}: of {} lines, {own:#?}", game.name, lines.len()));
            }
            let marker = Marker::new(Task { game, exercise: None }, Workshop::new(None), None);
            let mark = marker.mark(Source::new(Language::Rust, &program));
            (mark.verdict != Verdict::Correct).then(|| format!("{}: {}", game.name, mark.detail(9)))
        });
        let faults: Vec<String> = results.unwrap().into_iter().flatten().collect();
        assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    }
}
