//! The commands `mark` and `check`.

pub mod chance;
mod class;
pub mod fault;
pub mod listing;
pub mod program;
pub mod recorded;
mod reference;
mod table;
pub mod trials;

use crate::exercises::Exercise;
use crate::options::Options;
use crate::playing::{facts::Play, games::Game};
use crate::{parallel, project};
use fault::{Fault, Verdict, one_line};
use listing::Marked;
use program::{Source, Workshop};
use std::{path::Path, process::ExitCode, time::Duration};

/// What the copies are held to.
struct Task {
    game: &'static Game,
    exercise: Option<&'static Exercise>,
    /// The games of the teacher's own solution.
    reference: Option<Vec<Play>>,
    workshop: Workshop,
}

impl Task {
    fn from(options: &Options) -> Result<Task, String> {
        let (game, exercise) = options.task()?;
        let time = options.number::<std::num::NonZeroU32>("--time")?;
        let time = time.map(|seconds| Duration::from_secs(seconds.get().into()));
        let workshop = Workshop::new(options.path("--interpreter"), time);
        let mut reference = None;
        if let Some(path) = options.path("--reference") {
            let plays =
                reference::plays(&workshop, game, &Source::read(&path)?).map_err(|fault| {
                    format!("--reference: {}. {}", fault.verdict.name(), one_line(&summary(&fault)))
                })?;
            reference = Some(plays);
        }
        Ok(Task { game, exercise, reference, workshop })
    }

    fn mark(&self, path: &Path) -> Marked {
        let source = Source::read(path).map_err(Fault::not_marked)?;
        let marked = match (&self.reference, self.exercise) {
            (Some(plays), _) => self.mark_by_reference(&source, plays),
            (None, Some(exercise)) => exercise.mark(&self.workshop, &source),
            (None, None) => listing::mark(&self.workshop, self.game, &source),
        };
        if !source.text.contains(char::REPLACEMENT_CHARACTER) {
            return marked;
        }
        let remark = tr!(
            "The file is not UTF-8, so its Russian words were not read.",
            "Файл не в UTF-8, поэтому русские слова в нём не прочитаны."
        );
        // Such as 'д' and 'н': no answer can be told from another any more.
        let has_lost_letters =
            ["'\u{fffd}'", "\"\u{fffd}\""].iter().any(|s| source.text.contains(s));
        match marked {
            Err(_) if has_lost_letters && !self.game.spellings.is_empty() => {
                let advice = tr!("Save it as UTF-8.", "Сохраните его в UTF-8.");
                Err(Fault::not_marked(format!("{remark} {advice}")))
            }
            Ok(other) => Ok(format!("{other}\n{remark}").trim().into()),
            Err(fault) => {
                Err(Fault { why: format!("{}\n{remark}", fault.why.trim_end()), ..fault })
            }
        }
    }

    fn mark_by_reference(&self, source: &Source, plays: &[Play]) -> Marked {
        let mut program = self.workshop.build(source)?;
        listing::in_any_spelling(&mut program, self.game, |program| {
            trials::by_plays(program, self.game, plays)
        })?;
        Ok(String::new())
    }
}

/// Of a compiler's messages, a table has room for the first error.
fn summary(fault: &Fault) -> String {
    let lines: Vec<&str> = fault.why.lines().collect();
    let first = lines.iter().position(|line| line.to_lowercase().contains("error"));
    match first.filter(|_| fault.verdict == Verdict::DoesNotCompile) {
        Some(first) => {
            // rustc names the place on the next line, and Python on its first.
            let is_place = |line: &&&str| line.contains("--> ") || line.contains(", line ");
            let place = lines[first + 1..].iter().chain(&lines[..first]).find(is_place);
            one_line(&format!("{}\n{}", lines[first], place.unwrap_or(&"")))
        }
        None => fault.detail(),
    }
}

pub fn mark(options: &Options) -> Result<ExitCode, String> {
    options.allow(&["--reference", "--csv", "--time", "--interpreter"])?;
    options.task()?;
    if options.paths().is_empty() {
        return Err(tr!(
            "Name the files or a folder to mark.",
            "Назовите файлы или папку с работами."
        ));
    }
    let copies = class::gather(&options.paths())?;
    let csv = options.path("--csv");
    csv.as_deref().map(table::Table::open).transpose()?;
    let task = Task::from(options)?;

    let mut rows = Vec::new();
    let mut correct = 0;
    let width = copies.iter().map(|copy| copy.name.chars().count()).max().unwrap_or(0);
    for (copy, marked) in copies.iter().zip(parallel::map(&copies, |copy| task.mark(&copy.path))) {
        let (verdict, detail) = match marked {
            Ok(remark) => (Verdict::Correct, remark),
            Err(fault) => (fault.verdict, summary(&fault)),
        };
        say!("{:width$}  {}", one_line(&copy.name), verdict.name());
        detail.lines().for_each(|line| say!("    {line}"));
        correct += usize::from(verdict == Verdict::Correct);
        rows.push([copy.name.clone(), verdict.name(), detail]);
    }
    say!("\n{}", tr!("Correct: {correct} of {}", "Верно: {correct} из {}", copies.len()));
    if let Some(path) = csv {
        let mut table = table::Table::open(&path)?;
        let name = task.exercise.map_or(&task.game.name, |exercise| &exercise.number);
        rows.iter().for_each(|[file, verdict, detail]| table.set(file, name, verdict, detail));
        table.save(&path)?;
    }
    Ok(ExitCode::SUCCESS)
}

pub fn check(options: &Options) -> Result<ExitCode, String> {
    options.allow(&["--time", "--interpreter"])?;
    let task = Task::from(options)?;
    let path = match &options.paths()[..] {
        [] => project::listing(task.game),
        [path] if path.is_file() => path.clone(),
        [path] => return Err(tr!("There is no file {}.", "Нет файла {}.", path.display())),
        _ => {
            return Err(tr!(
                "check takes one file; mark takes many.",
                "check проверяет один файл, а для нескольких есть mark."
            ));
        }
    };
    let marked = task.mark(&path);
    crate::stop_if_interrupted();
    let (verdict, detail) = match marked {
        Ok(remark) => (Verdict::Correct, remark),
        Err(fault) => (fault.verdict, fault.detail()),
    };
    let name = path.strip_prefix(project::root()).unwrap_or(&path).display();
    say!("{}", format!("{name}: {}\n{detail}", verdict.name()).trim_end());
    if matches!(verdict, Verdict::Correct | Verdict::ToBeRead) {
        return Ok(ExitCode::SUCCESS);
    }
    let has_run = !matches!(verdict, Verdict::DoesNotCompile | Verdict::NotMarked);
    if has_run && let Some(exercise) = task.exercise {
        say!("{}", tr!("Hint: {}", "Подсказка: {}", exercise.hint.get()));
    }
    Ok(ExitCode::FAILURE)
}
