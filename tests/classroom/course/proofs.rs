//! The steps apply, compile and print what their samples show. These tests read the files afresh.
//! `ONLY=kalah` limits them to one game, and `RECORD=kalah` writes its `runs.toml` anew.

use super::change::{self, Fate};
use super::on_disk::{self, chosen_games};
use super::steps::{self, Step};

/// A longer step is hard to type without a slip.
const USUAL_LINES: usize = 30;

#[test]
fn every_step_applies_and_follows_the_one_before() {
    for game in chosen_games() {
        let order = |step: &Step| {
            let subsection = step.subsection().strip_prefix(&format!("{}.", game.section));
            (subsection.unwrap().parse::<u32>().unwrap(), step.number.clone())
        };
        let steps = on_disk::steps(game);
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
    for step in chosen_games().into_iter().flat_map(on_disk::steps) {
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
mod running_them {
    use super::*;
    use crate::course::built::{ONLY_CHECK, OPTIMISE, check_format, compile};
    use crate::driver::{Language, Source, Workshop};
    use crate::playing::running::{self, End, Limits, Output};
    use crate::tasks::{Marker, Task};
    use crate::{parallel, playing::games, project, verdict::Verdict};
    use std::{collections::BTreeMap, env, fs, path::Path, process::Command};
    use steps::{Ending, Printed, Run};
    use tempfile::TempDir;

    const MOST_LINES_SHOWN: [usize; 2] = [20, 12];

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
        let mut command = Command::new(folder.join("program"));
        let scratch = TempDir::new_in(folder).unwrap();
        command.current_dir(&scratch).args(["--lang", if in_russian { "ru" } else { "en" }]);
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

    /// A step's program or a solution, with its name in `runs.toml`.
    struct Sample {
        name: String,
        program: String,
        run: Option<Run>,
        is_finished: bool,
    }

    fn samples(game: &games::Game) -> Vec<Sample> {
        let mut samples = Vec::new();
        for step in
            on_disk::steps(game).into_iter().filter(|step| step.has_code() || step.run.is_some())
        {
            samples.push(Sample {
                name: step.number,
                program: step.after,
                run: step.run,
                is_finished: false,
            });
        }
        samples.last_mut().unwrap().is_finished = true;
        for exercise in on_disk::exercises(game) {
            let program = exercise.solved(&on_disk::last_step(game)).unwrap();
            samples.push(Sample {
                name: exercise.run_name(),
                program,
                run: Some(exercise.run),
                is_finished: true,
            });
        }
        samples
    }

    /// Builds the program in each edition, and gives what its run prints.
    fn prove(game: &games::Game, sample: &Sample) -> Result<Option<Printed>, String> {
        let editions = on_disk::editions(game);
        let folder = TempDir::new().unwrap();
        let folder = folder.path();
        let mut flags = if sample.is_finished { vec![] } else { vec!["-Aunused"] };
        match &sample.run {
            None => flags.push(ONLY_CHECK),
            Some(run) if game.seconds.is_some() || run.ends != Ending::Well => flags.push(OPTIMISE),
            Some(_) => {}
        }
        check_format(&sample.program, folder)?;
        let build_and_play = |in_russian: bool| {
            compile(&editions[usize::from(in_russian)].text(&sample.program), folder, &flags)?;
            sample.run.as_ref().map(|run| play(run, folder, in_russian)).transpose()
        };
        Ok(build_and_play(false)?.zip(build_and_play(true)?).map(|(en, ru)| Printed { en, ru }))
    }

    #[test]
    #[ignore = "slow"]
    fn every_step_and_solution_compiles_and_prints_its_sample() {
        let mut faults = Vec::new();
        let of_game = |game| samples(game).into_iter().map(move |sample| (game, sample));
        let all: Vec<_> = chosen_games().into_iter().flat_map(of_game).collect();
        let mut results =
            parallel::map(&all, |(game, sample)| prove(game, sample)).unwrap().into_iter();
        for samples in all.chunk_by(|a, b| a.0.name == b.0.name) {
            let game = samples[0].0;
            let mut printed = BTreeMap::new();
            for ((_, Sample { name, .. }), result) in samples.iter().zip(&mut results) {
                match result {
                    Ok(output) => printed.extend(output.map(|output| (name, output))),
                    Err(why) => faults.push(format!("{name}: {why}")),
                }
            }
            if env::var("RECORD").is_ok() {
                fs::write(
                    on_disk::folder(game).join("runs.toml"),
                    toml::to_string(&printed).unwrap(),
                )
                .unwrap();
                continue;
            }
            let recorded: BTreeMap<String, Printed> =
                toml::from_str(&on_disk::read(game, "runs.toml")).unwrap();
            for (name, output) in
                printed.iter().filter(|(name, output)| recorded.get(**name) != Some(output))
            {
                faults.push(format!("{name} prints:\n{}{}", output.en, output.ru));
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
            let program = on_disk::last_step(game);
            let listing = fs::read_to_string(project::listing(game)).unwrap();
            let (lines, listing) = (lines_of_code(&program), lines_of_code(&listing));
            let own: Vec<_> = lines.iter().filter(|line| !listing.contains(line)).collect();
            if 10 * own.len() > lines.len() {
                return Some(format!("{}: of {} lines, {own:#?}", game.name, lines.len()));
            }
            let marker = Marker::new(Task { game, exercise: None }, Workshop::new(None), None);
            on_disk::editions_to_mark(game).iter().find_map(|edition| {
                let mark = marker.mark(Source::new(Language::Rust, &edition.text(&program)));
                (mark.verdict != Verdict::Correct)
                    .then(|| format!("{}: {}", game.name, mark.detail(9)))
            })
        });
        let faults: Vec<String> = results.unwrap().into_iter().flatten().collect();
        assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    }
}
