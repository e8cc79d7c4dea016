//! The commands `check` and `replay`: a pupil's marking of their own work.

use super::{mark_file, marker, show};
use crate::course::exercise_commands::next;
use crate::course::progress::Progress;
use crate::driver::{Language, Source};
use crate::options::Options;
use crate::playing::games::{self, Game};
use crate::playing::running::check_interrupt;
use crate::tasks::{Task, exercises::Exercise};
use crate::text::{harmless, wrapped};
use crate::verdict::{Mark, Verdict};
use crate::{language, project};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Under a longer report the broken rule has scrolled away.
const SCREEN_HEIGHT: usize = 22;

pub fn check(options: &Options) -> Result<ExitCode, String> {
    let task = options.task()?;
    let (path, name) = file_to_check(options, task)?;
    let mark = mark_file(&marker(options)?, &path);
    check_interrupt()?;
    say!("{}: {}", harmless(&name), mark.verdict.name());
    show(&mark.detail(usize::MAX), "", mark.verdict != Verdict::DoesNotCompile);
    if mark.detail(usize::MAX).lines().count() > SCREEN_HEIGHT && mark.dialogue.is_some() {
        show(&format!("\n{}: {}", mark.verdict.name(), harmless(mark.why.trim_end())), "", true);
    }

    // Our own listing is not the pupil's solution of a game.
    let is_ours = task.exercise.is_none() && options.paths().is_empty();
    let has_passed = matches!(mark.verdict, Verdict::Correct | Verdict::ToBeRead);
    if !is_ours || !has_passed {
        match remember(task, &path, &mark) {
            Ok(progress) if has_passed => after_a_pass(task, &mark, &progress),
            Ok(progress) => after_a_failure(task, &path, &mark, &progress),
            Err(why) => common::warn(harmless(&why)),
        }
    }
    Ok(if has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The file that is named, or else the one that `start` wrote, or else the listing. And its name.
fn file_to_check(options: &Options, task: Task) -> Result<(PathBuf, String), String> {
    if let Some(path) = options.paths().pop() {
        let name = path.display().to_string();
        return match path.is_file() {
            true => Ok((path, name)),
            false => Err(tr!("There is no file {name}.", "Нет файла {name}.")),
        };
    }
    let started = task.exercise.and_then(|one| Some((one.pupils_file()?, one.file_name())));
    Ok(started
        .unwrap_or_else(|| (project::listing(task.game), format!("src/bin/{}.rs", task.game.name))))
}

fn remember(task: Task, path: &Path, mark: &Mark) -> Result<Progress, String> {
    let mut progress = Progress::open()?;
    progress.note(task.name(), path, mark);
    if let Err(why) = progress.save() {
        common::warn(harmless(&why));
    }
    Ok(progress)
}

fn advise(label: &str, words: &str) {
    say!("{label}\n    {}", language::command(words));
}

fn after_a_failure(task: Task, path: &Path, mark: &Mark, progress: &Progress) {
    let has_run = !matches!(mark.verdict, Verdict::DoesNotCompile | Verdict::NotMarked);
    let Some(record) = progress.of(task.name()).filter(|_| has_run) else { return };
    if let Some(exercise) = task.exercise {
        say!("\n{}", wrapped(&tr!("Hint: {}", "Подсказка: {}", exercise.hint.get())));
        if record.failures > 1 {
            let hint = exercise.second_hint.get();
            say!("\n{}", wrapped(&tr!("Another hint: {hint}", "Ещё подсказка: {hint}")));
            if Language::of(path) == Some(Language::Rust) {
                say!("\n{}", wrapped(exercise.in_rust.get()));
            }
        }
    }
    if record.failed_run.is_some() {
        let label = tr!(
            "\nTo see this run again, with the same input and random numbers:",
            "\nПовторить этот запуск с тем же вводом и теми же случайными числами:"
        );
        advise(&label, &format!("replay {}", task.name()));
    }
}

fn after_a_pass(task: Task, mark: &Mark, progress: &Progress) {
    say!("");
    if let (Verdict::ToBeRead, Some(exercise)) = (mark.verdict, task.exercise) {
        let label = tr!(
            "With no teacher, answer that yourself, and then compare with our solution:",
            "Если учителя рядом нет, ответьте на это сами и сравните с нашим решением:"
        );
        advise(&label, &format!("solution {}", exercise.number));
    }
    let has_reached = |one: &&Exercise| place(one.game()) >= place(task.game);
    let exercise = match task.exercise {
        Some(_) => next(progress),
        None => crate::tasks::exercises::all()
            .iter()
            .filter(has_reached)
            .find(|one| !progress.is_done(&one.number)),
    };
    let Some(exercise) = exercise else {
        say!("{}", tr!("No exercise is left.", "Больше заданий нет."));
        return;
    };
    // Some games have no exercises, and the pupil must not be led past them.
    let following = games::all().get(place(task.game) + 1);
    match following.filter(|_| place(exercise.game()) > place(task.game)) {
        Some(game) => lead_to(game),
        None => {
            let (number, title) = (&exercise.number, exercise.title.get());
            let label = tr!("Next: {number} {title}.", "Дальше — задание {number} «{title}»:");
            let verb = if project::find().is_some() { "start" } else { "task" };
            advise(&label, &format!("{verb} {number}"));
        }
    }
}

/// In the book's order.
fn place(game: &Game) -> usize {
    games::all().iter().position(|other| other.name == game.name).unwrap()
}

fn lead_to(game: &Game) {
    let (section, title, page) = (&game.section, game.title(), game.chapter_page());
    let label = tr!(
        "Next: {}. Read section {section} of the book and {page}, then type its steps:",
        "Дальше — «{}». Прочитайте раздел {section} книги и {page}, а затем наберите шаги:",
        title.trim_matches(['«', '»'])
    );
    advise(&wrapped(&label), &format!("step {}", game.name));
}

/// Runs the file as it is now through the run in which `check` last found a fault.
pub fn replay(options: &Options) -> Result<ExitCode, String> {
    let name = options.task()?.name();
    let progress = Progress::open()?;
    let run = progress.of(name).and_then(|record| record.failed_run.as_ref()).ok_or(tr!(
        "The last check of {name} has left no run to repeat.",
        "После проверки {name} не осталось запуска, который можно повторить."
    ))?;
    let result = marker(options)?.replay(Source::read(&run.file())?, &run.setting, &run.typed);
    check_interrupt()?;
    match result {
        Ok(dialogue) => show(&harmless(&dialogue.show(usize::MAX)), "", true),
        Err(mark) => {
            say!("{}", mark.verdict.name());
            show(&mark.detail(usize::MAX), "", mark.verdict != Verdict::DoesNotCompile);
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}
