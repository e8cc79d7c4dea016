//! The commands `mark`, `check` and `replay`.

pub mod check;
mod class;
mod table;

use crate::driver::{Source, Workshop};
use crate::options::Options;
use crate::parallel;
use crate::tasks::Marker;
use crate::text::{SCREEN_WIDTH, one_line};
use crate::verdict::{Mark, Verdict};
use std::{num::NonZeroU32, path::Path, process::ExitCode, time::Duration};
use table::Table;

/// How many of a dialogue's last lines are shown for a class on the screen, and in a table's cell,
/// which holds 32,767 signs. `check` shows all of it.
const LINES_ON_SCREEN: usize = 14;
const LINES_IN_TABLE: usize = 120;

fn marker(options: &Options) -> Result<Marker, String> {
    let time = options.number::<NonZeroU32>("--time")?;
    let time = time.map(|seconds| Duration::from_secs(seconds.get().into()));
    let mut marker =
        Marker::new(options.task()?, Workshop::new(options.path("--interpreter")), time);
    if let Some(path) = options.path("--reference") {
        marker.hold_to(Source::read(&path)?).map_err(|mark| {
            format!("--reference: {}. {}", mark.verdict.name(), one_line(&summary(&mark, 0)))
        })?;
    }
    Ok(marker)
}

fn mark_file(marker: &Marker, path: &Path) -> Mark {
    Source::read(path).map_or_else(Mark::not_marked, |source| marker.mark(source))
}

/// Of a compiler's messages, a row has room for the first error.
fn summary(mark: &Mark, most_lines: usize) -> String {
    let lines: Vec<&str> = mark.why.lines().collect();
    let first = lines.iter().position(|line| line.to_lowercase().contains("error"));
    match first.filter(|_| mark.verdict == Verdict::DoesNotCompile) {
        Some(first) => {
            // rustc names the place on the next line, and Python on its first.
            let is_place = |line: &&&str| line.contains("--> ") || line.contains(", line ");
            let place = lines[first + 1..].iter().chain(&lines[..first]).find(is_place);
            one_line(&format!("{}\n{}", lines[first], place.unwrap_or(&"")))
        }
        None => mark.detail(most_lines),
    }
}

/// Sentences are wrapped. The lines of a dialogue, of a board and of a compiler stay as they are.
fn show(detail: &str, indent: &str, is_wrapped: bool) {
    let wrapping =
        textwrap::Options::new(SCREEN_WIDTH).initial_indent(indent).subsequent_indent(indent);
    for line in detail.lines() {
        match is_wrapped && !line.starts_with(['|', ' ']) {
            true => say!("{}", textwrap::fill(line, &wrapping)),
            false => say!("{indent}{line}"),
        }
    }
}

pub fn mark(options: &Options) -> Result<ExitCode, String> {
    let task = options.task()?;
    if options.paths().is_empty() {
        return Err(tr!(
            "Name the files or a folder to mark.",
            "Назовите файлы или папку с работами."
        ));
    }
    let copies = class::gather(&options.paths())?;
    let csv = options.path("--csv");
    // A table that will be refused is refused before the work is done.
    csv.as_deref().map(Table::open).transpose()?;
    let marker = marker(options)?;
    let marks = parallel::map(&copies, |copy| mark_file(&marker, &copy.path))?;

    let width = copies.iter().map(|copy| copy.name.chars().count()).max().unwrap_or(0);
    for (copy, mark) in copies.iter().zip(&marks) {
        say!("{:width$}  {}", copy.name, mark.verdict.name());
        show(&summary(mark, LINES_ON_SCREEN), "    ", true);
    }
    let count = |verdict| marks.iter().filter(|mark| mark.verdict == verdict).count();
    say!("\n{}", tr!("Correct: {} of {}", "Верно: {} из {}", count(Verdict::Correct), marks.len()));
    if count(Verdict::ToBeRead) > 0 {
        say!("{}", tr!("To be read: {}", "Прочитает учитель: {}", count(Verdict::ToBeRead)));
    }
    if let Some(path) = csv {
        let mut table = Table::open(&path)?;
        for (copy, mark) in copies.iter().zip(&marks) {
            table.set(
                &copy.name,
                task.name(),
                &mark.verdict.name(),
                &summary(mark, LINES_IN_TABLE),
            );
        }
        table.save(&path)?;
    }
    Ok(ExitCode::SUCCESS)
}
