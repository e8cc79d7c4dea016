//! The programs in `tests/classroom/pupils`, whose truth is known.

use super::{Marker, Task, exercises};
use crate::driver::{Source, Workshop};
use crate::playing::games;
use crate::verdict::{Mark, Verdict};
use crate::{hand_in, parallel, project};
use std::fs;

fn marker(task: &str) -> Marker {
    let exercise = exercises::find(task).filter(|_| task.contains('.'));
    let game = exercise.map_or_else(|| games::find(task).unwrap(), |exercise| exercise.game());
    Marker::new(Task { game, exercise }, Workshop::new(None), None)
}

fn source(file: &str) -> Source {
    hand_in::read_file(&project::root().join("tests/classroom/pupils").join(file)).unwrap()
}

#[test]
#[ignore = "slow; needs Python and a C++ compiler"]
fn no_verdict_is_false_and_few_are_left_open() {
    let table =
        fs::read_to_string(project::root().join("tests/classroom/pupils/verdicts.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let marks = parallel::map(&rows, |row| marker(row[1]).mark(source(row[0]))).unwrap();
    let is_open = |mark: &&Mark| matches!(mark.verdict, Verdict::ToBeRead | Verdict::NotMarked);
    for (row, mark) in rows.iter().zip(&marks).filter(|(_, mark)| !is_open(mark)) {
        assert_eq!(
            mark.verdict == Verdict::Correct,
            row[2] == "right",
            "{row:?}\n{}",
            mark.detail(20)
        );
    }
    assert!(5 * marks.iter().filter(is_open).count() <= rows.len());
}

#[test]
#[ignore = "slow; needs Python and a C++ compiler"]
fn twelve_markings_of_one_copy_agree() {
    for (task, file) in [
        ("dice", "dice/mt19937-from-zero.cpp"),
        ("3.2.2", "3.2.2/loses-on-seventh.py"),
        ("guessnumber", "guessnumber/rand-crate.rs"),
    ] {
        let marker = marker(task);
        let details =
            parallel::map(&[file; 12], |file| marker.mark(source(file)).detail(usize::MAX))
                .unwrap();
        assert!(details.iter().all(|detail| *detail == details[0]), "{details:#?}");
    }
}
