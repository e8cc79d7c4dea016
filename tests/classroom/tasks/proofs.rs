//! Every exercise is set, solved and checked. `ONLY=kalah` limits the proofs to one game, and
//! `EXERCISE=3.3.4/1` the slow one to one exercise.

use super::exercises::{Exercise, Reach, all};
use super::sheet::Statement;
use crate::{course::on_disk, language::Text, project};
use std::fs;

fn chosen() -> Vec<Exercise> {
    on_disk::chosen_games().into_iter().flat_map(on_disk::exercises).collect()
}

fn solved(exercise: &Exercise) -> String {
    exercise.solved(&on_disk::last_step(exercise.game())).unwrap_or_else(|why| panic!("{why}"))
}

fn wrong_answers(exercise: &Exercise) -> Vec<String> {
    let solved = solved(exercise);
    let spoil = |[from, to]: &[String; 2]| {
        assert!(solved.contains(from), "{}: the solution has no {from}", exercise.number);
        solved.replace(from, to)
    };
    exercise.wrong.iter().map(spoil).collect()
}

#[test]
fn the_books_exercises_are_all_there() {
    let numbered = all().iter().filter(|exercise| exercise.number.contains('/')).count();
    assert_eq!((numbered, all().len()), (42, 46));
}

#[test]
fn every_solution_applies_and_every_check_has_a_wrong_answer_to_catch() {
    for exercise in chosen() {
        let number = &exercise.number;
        assert_ne!(solved(&exercise), on_disk::last_step(exercise.game()), "{number}");
        assert_eq!(wrong_answers(&exercise).is_empty(), exercise.check == Reach::Eye, "{number}");
        assert_eq!(exercise.check == Reach::Auto, exercise.points.is_empty(), "{number}");
    }
}

#[test]
fn what_every_pupil_reads_has_no_rust_in_it() {
    let rust = regex_lite::Regex::new(
        r"Rust|\b(?:let|mut|fn|Vec|usize|i32|Option)\b[^ ]*`|`let |::|!`|\.\.=",
    );
    let rust = rust.unwrap();
    let check = |name: &str, text: &Text| {
        for text in &text.0 {
            assert!(!text.is_empty() && !rust.is_match(text), "{name}: {text}");
        }
    };
    for Exercise { number, task, checked, hint, second_hint, points, .. } in &chosen() {
        [task, checked, hint, second_hint]
            .into_iter()
            .chain(points)
            .for_each(|text| check(number, text));
    }
    for game in on_disk::chosen_games() {
        let Statement { task, checked } =
            toml::from_str(&on_disk::read(game, "task.toml")).unwrap();
        [task, checked].iter().for_each(|text| check(&game.name, text));
    }
}

#[test]
fn every_exercise_stands_in_its_chapter_with_the_command_that_starts_it() {
    let words = |text: &str| common::spaced(text.split_whitespace());
    for (language, folder) in ["docs", "docs/ru"].into_iter().enumerate() {
        for exercise in all() {
            let name = exercise.game().chapter_page().replace("docs", folder);
            let page = words(&fs::read_to_string(project::root().join(&name)).unwrap());
            let number = &exercise.number;
            let heading = format!("### {number} {}", exercise.title.0[language]);
            for part in [heading, words(&exercise.task.0[language]), format!("start {number}")] {
                assert!(page.contains(&part), "{name} lacks: {part}");
            }
        }
    }
}

#[cfg(unix)]
mod marking {
    use super::*;
    use crate::driver::{Language, Source, Workshop};
    use crate::tasks::{Marker, Task};
    use crate::verdict::{Mark, Verdict};

    fn prove(exercise: &'static Exercise) -> Result<(), String> {
        let (game, number) = (exercise.game(), &exercise.number);
        let marker =
            Marker::new(Task { game, exercise: Some(exercise) }, Workshop::new(None), None);
        let mark = |text: &str| marker.mark(Source::new(Language::Rust, text));
        let surprise = |what: &str, mark: &Mark| {
            Err(format!("{number}: {what} is {:?}\n{}", mark.verdict, mark.detail(6)))
        };
        let passes = |mark: &Mark| match exercise.left_to_read() {
            Some(question) => mark.verdict == Verdict::ToBeRead && mark.why == question,
            None => mark.verdict == Verdict::Correct,
        };
        let editions = on_disk::editions_to_mark(game);
        for edition in &editions {
            let solution = mark(&edition.text(&solved(exercise)));
            if !passes(&solution) {
                return surprise("the solution", &solution);
            }
        }
        // A program that keeps the game passes on to the teacher, and so is never plain correct.
        if exercise.check == Reach::Eye || exercise.keeps_the_game {
            assert!(!exercise.points.is_empty(), "{number}");
        } else {
            let untouched = mark(&editions[0].text(&on_disk::last_step(game)));
            if untouched.verdict != Verdict::Wrong {
                return surprise("the untouched program", &untouched);
            }
        }
        for (index, text) in wrong_answers(exercise).iter().enumerate() {
            let spoilt = mark(text);
            if passes(&spoilt)
                || matches!(spoilt.verdict, Verdict::DoesNotCompile | Verdict::NotMarked)
            {
                return surprise(&format!("wrong answer {}", index + 1), &spoilt);
            }
        }
        Ok(())
    }

    #[test]
    #[ignore = "slow"]
    fn each_check_passes_the_solution_and_fails_the_untouched_program_and_the_wrong_answers() {
        let only = std::env::var("EXERCISE").ok();
        let is_wanted = |one: &&Exercise| only.as_ref().is_none_or(|number| *number == one.number);
        let wanted: Vec<&'static Exercise> = chosen().leak().iter().filter(is_wanted).collect();
        let results = crate::parallel::map(&wanted, |exercise| prove(exercise)).unwrap();
        let faults: Vec<String> = results.into_iter().filter_map(Result::err).collect();
        assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    }
}
