//! Every exercise is set, solved and checked. `ONLY=3.3` limits the slow proof to the numbers
//! that begin so.

use super::exercises::{Exercise, Reach, all};
use super::solution;
use crate::project;
use std::fs;

fn listing(exercise: &Exercise) -> String {
    fs::read_to_string(project::listing(exercise.game())).unwrap()
}

fn solved(exercise: &Exercise) -> String {
    let solved = solution::apply(exercise, &listing(exercise));
    solved.unwrap_or_else(|| panic!("the patch of {} no longer applies", exercise.number))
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
fn every_patch_applies_and_every_check_has_a_wrong_answer_to_catch() {
    let numbered = all().iter().filter(|exercise| exercise.number.contains('/')).count();
    assert_eq!((numbered, all().len()), (42, 46));
    for exercise in all() {
        let number = &exercise.number;
        assert_ne!(solved(exercise), listing(exercise), "{number}");
        assert_eq!(wrong_answers(exercise).is_empty(), exercise.check == Reach::Eye, "{number}");
        assert_eq!(exercise.check != Reach::Auto, exercise.for_the_teacher.is_some(), "{number}");
    }
}

#[test]
fn every_exercise_has_an_entry_with_its_hint_and_command() {
    let words = |text: &str| common::spaced(text.replace('`', "").split_whitespace());
    for (language, folder) in ["docs", "docs/ru"].into_iter().enumerate() {
        for exercise in all() {
            let start = format!("{:02}-", exercise.game().chapter());
            let mut pages = fs::read_dir(project::root().join(folder)).unwrap().flatten();
            let page = pages.find(|page| page.file_name().to_string_lossy().starts_with(&start));
            let page = words(&fs::read_to_string(page.unwrap().path()).unwrap());
            let number = &exercise.number;
            let command = format!("cargo run --example classroom -- check {number}");
            for part in [format!("### {number} "), words(&exercise.hint.0[language]), command] {
                assert!(page.contains(&part), "in {folder}, the page of {number} lacks: {part}");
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
        let marker = Marker::new(
            Task { game: exercise.game(), exercise: Some(exercise) },
            Workshop::new(None),
            None,
        );
        let mark = |text: String| marker.mark(Source::new(Language::Rust, &text));
        let surprise = |what: &str, mark: &Mark| {
            Err(format!("{}: {what} is {:?}\n{}", exercise.number, mark.verdict, mark.detail(6)))
        };
        let passes = |mark: &Mark| match &exercise.for_the_teacher {
            Some(left) => mark.verdict == Verdict::ToBeRead && mark.why.ends_with(left.get()),
            None => mark.verdict == Verdict::Correct,
        };
        let solution = mark(solved(exercise).replacen("\nuse ", "\n#![deny(warnings)]\nuse ", 1));
        if !passes(&solution) {
            return surprise("the solution", &solution);
        }
        // A listing that keeps the game passes on to the teacher, and so is never plain correct.
        if exercise.check == Reach::Eye || exercise.listing_passes {
            assert!(exercise.for_the_teacher.is_some(), "{}", exercise.number);
        } else {
            let untouched = mark(listing(exercise));
            if untouched.verdict != Verdict::Wrong {
                return surprise("the listing", &untouched);
            }
        }
        for (index, text) in wrong_answers(exercise).into_iter().enumerate() {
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
    fn each_check_passes_the_solution_and_fails_the_listing_and_the_wrong_answers() {
        let only = std::env::var("ONLY").unwrap_or_default();
        let wanted: Vec<&Exercise> =
            all().iter().filter(|one| one.number.starts_with(&only)).collect();
        assert!(!wanted.is_empty());
        let results = crate::parallel::map(&wanted, |exercise| prove(exercise)).unwrap();
        let faults: Vec<String> = results.into_iter().filter_map(Result::err).collect();
        assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    }
}
