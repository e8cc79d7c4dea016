//! The command `mark`: a row for each pupil, on the screen, in a table and in a report.

use super::show;
use super::table::{Cells, Table};
use crate::hand_in::{self, Attempt, HandIn};
use crate::options::Options;
use crate::parallel;
use crate::report::{Marked, Report};
use crate::tasks::{Assignment, Marker};
use crate::text::harmless;
use crate::verdict::{Mark, Verdict};
use std::{path::Path, process::ExitCode};

/// How many of a dialogue's last lines are shown on the screen, and in a table's cell, which holds
/// 32,767 signs. `check` and the report show all of it.
const LINES_ON_SCREEN: usize = 14;
const LINES_IN_TABLE: usize = 120;

pub fn mark(options: &Options) -> Result<ExitCode, String> {
    let assignment = options.assignment()?;
    if options.paths().is_empty() {
        return Err(tr!(
            "Name the files or a folder to mark.",
            "Назовите файлы или папку с работами."
        ));
    }
    let class = hand_in::gather(&options.paths())?;
    let marker = Marker::of(&assignment, options)?;
    // A table or a report that will be refused is refused before the work is done.
    let (csv, folder) = (options.path("--csv"), options.path("--report"));
    let open_report =
        || folder.as_deref().map(|folder| Report::open(folder, csv.as_deref())).transpose();
    let table = open_report()?.map(|report| report.table()).or(csv.clone());
    table.as_deref().map(Table::open).transpose()?;

    let marks = parallel::map(&class, |work| mark_work(&marker, work))?;
    print_rows(&class, &marks);
    if let Some(path) = table {
        keep(&assignment, class.iter().zip(&marks), &path, open_report()?)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn mark_work(marker: &Marker, work: &HandIn) -> Mark {
    let marks: Vec<Mark> =
        work.attempts.iter().map(|attempt| mark_attempt(marker, attempt)).collect();
    let Some(first) = marks.first() else { return Mark::not_marked("") };
    if marks.iter().all(|mark| mark.verdict == first.verdict) {
        return first.clone();
    }
    let mut why =
        tr!("Which of these programs is the answer?", "Какая из этих программ — решение?");
    for (name, mark) in hand_in::short_names(work.attempts.iter()).iter().zip(&marks) {
        why += &format!("\n- {name}: {}", mark.verdict.name());
    }
    Mark::question(why)
}

fn mark_attempt(marker: &Marker, attempt: &Attempt) -> Mark {
    let mark = marker.mark(attempt.source.clone());
    if mark.verdict != Verdict::DoesNotCompile || !attempt.was_pasted {
        return mark;
    }
    Mark { why: mark.summary(0), ..mark }.in_doubt(tr!(
        "It came as a text, and does not compile. Is that the pupil's fault, or the pasting's?",
        "Программа прислана текстом и не компилируется. Это ошибка ученика или текст испортился \
         при вставке?"
    ))
}

fn detail(work: &HandIn, mark: &Mark, most_lines: usize) -> String {
    let remark = work.remark.as_deref().unwrap_or("");
    harmless(format!("{remark}\n{}", mark.summary(most_lines)).trim())
}

fn print_rows(class: &[HandIn], marks: &[Mark]) {
    // A plain file is its pupil's name, and shows the language too.
    let name = |work: &HandIn| {
        let is_plain = Path::new(&work.file).file_stem().is_some_and(|stem| *stem == *work.pupil);
        if is_plain { work.file.clone() } else { work.pupil.clone() }
    };
    let width = class.iter().map(|work| name(work).chars().count()).max().unwrap_or(0);
    for (work, mark) in class.iter().zip(marks) {
        say!("{:width$}  {}", name(work), mark.verdict.name());
        show(&detail(work, mark, LINES_ON_SCREEN), "    ", true);
    }
    let count = |verdict| marks.iter().filter(|mark| mark.verdict == verdict).count();
    say!("\n{}", tr!("Correct: {} of {}", "Верно: {} из {}", count(Verdict::Correct), marks.len()));
    if count(Verdict::ToBeRead) > 0 {
        say!("{}", tr!("To be read: {}", "Прочитает учитель: {}", count(Verdict::ToBeRead)));
    }
}

/// The table is read anew, since the teacher may have saved it while the marking ran.
fn keep<'a>(
    assignment: &Assignment,
    rows: impl Iterator<Item = (&'a HandIn, &'a Mark)>,
    path: &Path,
    mut report: Option<Report>,
) -> Result<(), String> {
    let (task, title) = (assignment.name(), assignment.title());
    let mut table = Table::open(path)?;
    if let Some(report) = &mut report {
        report.read_decisions(&table);
    }
    for (work, mark) in rows {
        let pupil =
            work.alias.as_ref().filter(|alias| table.has_row(alias, task)).unwrap_or(&work.pupil);
        let (marked, mut decision) = (marked(work, mark), String::new());
        if let Some(report) = &mut report {
            if report.has_later_work(pupil, task, &marked) {
                say!(
                    "{}",
                    tr!(
                        "{pupil}: the report has later work, and keeps that.",
                        "{pupil}: в журнале есть более поздняя работа, она и остаётся."
                    )
                );
                continue;
            }
            decision = report.add(pupil, [task, &title], marked);
        }
        let (verdict, detail) = (mark.verdict.name(), detail(work, mark, LINES_IN_TABLE));
        table.set(&Cells {
            file: &work.file,
            verdict: &verdict,
            detail: &detail,
            task,
            pupil,
            decision: &decision,
        });
    }
    table.save(path)?;
    report.map_or(Ok(()), |report| report.save())
}

fn marked(work: &HandIn, mark: &Mark) -> Marked {
    let texts: Vec<String> =
        work.attempts.iter().map(|attempt| attempt.source.with_its_parts()).collect();
    let dialogue = mark.dialogue.as_deref().cloned().unwrap_or_default();
    Marked {
        file: work.file.clone(),
        time: work.attempts.iter().filter_map(|attempt| attempt.time).max(),
        source: harmless(&texts.join("\n\n")),
        verdict: mark.verdict,
        why: harmless(mark.why.trim_end()),
        remark: work.remark.clone().unwrap_or_default(),
        draws: dialogue.show_draws().unwrap_or_default(),
        dialogue: dialogue.screen().map(|text| harmless(&text)),
    }
}
