//! The commands `check` and `replay`: a pupil's marking of their own work.

use super::show;
use crate::course::exercise_commands::next;
use crate::course::{progress::Progress, steps};
use crate::driver::Language;
use crate::options::Options;
use crate::playing::games::{self, Game};
use crate::playing::running::check_interrupt;
use crate::tasks::exercises::Exercise;
use crate::tasks::{Assignment, Marker, Task};
use crate::text::{as_argument, harmless, wrapped};
use crate::verdict::{Mark, Verdict};
use crate::{hand_in, language, project};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Under a longer report the broken rule has scrolled away.
const SCREEN_HEIGHT: usize = 22;

pub fn check(options: &Options) -> Result<ExitCode, String> {
    let task = options.assignment()?;
    let (path, name) = file_to_check(options, &task)?;
    let marker = Marker::of(&task, options)?;
    let mark =
        hand_in::read_file(&path).map_or_else(Mark::not_marked, |source| marker.mark(source));
    check_interrupt()?;
    say!("{}: {}", harmless(&name), mark.verdict.name());
    explain(&mark, &path);

    let has_passed = matches!(mark.verdict, Verdict::Correct | Verdict::ToBeRead);
    let status = if has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    // Our own listing is not the pupil's solution of a game.
    if let (Assignment::Book(Task { game, exercise: None }), true) = (&task, has_passed)
        && project::find().is_some()
        && path == project::listing(game)
    {
        return Ok(status);
    }
    let points = exercise(&task).and_then(Exercise::left_to_read);
    let is_in_doubt = mark.verdict == Verdict::ToBeRead && Some(&mark.why) != points.as_ref();
    match remember(task.name(), &path, &mark, is_in_doubt) {
        Err(why) => common::warn(harmless(&why)),
        Ok(progress) if !has_passed => after_a_failure(&task, &path, &mark, &progress),
        Ok(progress) => {
            if is_in_doubt {
                after_a_doubt(&task, &progress);
            }
            if let Assignment::Book(task) = task {
                after_a_pass(task, &mark, &progress, is_in_doubt);
            }
        }
    }
    Ok(status)
}

fn explain(mark: &Mark, path: &Path) {
    let detail = mark.detail(usize::MAX);
    if mark.verdict != Verdict::DoesNotCompile {
        show(&detail, "", true);
        if detail.lines().count() > SCREEN_HEIGHT && mark.dialogue.is_some() {
            show(
                &format!("\n{}: {}", mark.verdict.name(), harmless(mark.why.trim_end())),
                "",
                true,
            );
        }
    } else if Language::of(path) == Some(Language::Rust) {
        // The later errors mostly come of the first, and would push it off the screen.
        let first = detail.split("\n\n").find(|message| message.starts_with("error"));
        show(first.unwrap_or(&detail), "", false);
        say!(
            "\n{}",
            wrapped(&tr!(
                "This is the first error. Its line is named after `-->`, and `^` points at the \
                 place. The usual errors are explained in docs/languages.md.",
                "Это первая из ошибок. Номер строки указан после `-->`, а место отмечено знаками \
                 `^`. Частые ошибки разобраны по-русски в docs/ru/languages.md."
            ))
        );
    } else {
        show(&detail, "", false);
    }
}

fn exercise(task: &Assignment) -> Option<&'static Exercise> {
    if let Assignment::Book(task) = task { task.exercise } else { None }
}

/// The file that is named, or else the pupil's own for this task, or else the listing. And its
/// name.
fn file_to_check(options: &Options, task: &Assignment) -> Result<(PathBuf, String), String> {
    if let Some(path) = options.paths().pop() {
        let name = path.display().to_string();
        return match path.is_file() {
            true => Ok((path, name)),
            false => Err(tr!("There is no file {name}.", "Нет файла {name}.")),
        };
    }
    let (Assignment::Book(task), Some(_)) = (task, project::find()) else {
        return Err(tr!(
            "Name the file to check. Only a task of the book, in the project's folder, needs \
             none.",
            "Назовите файл для проверки. Без него можно проверить только задание из книги в папке \
             проекта."
        ));
    };
    let own = task.exercise.map_or(steps::pupils_program(task.game), Exercise::pupils_program);
    let [own, listing] = [&own, &task.game.name].map(|program| format!("src/bin/{program}.rs"));
    let name = if project::root().join(&own).is_file() { own } else { listing };
    Ok((project::root().join(&name), name))
}

fn remember(task: &str, path: &Path, mark: &Mark, is_in_doubt: bool) -> Result<Progress, String> {
    let mut progress = Progress::open()?;
    progress.note(task, path, mark, is_in_doubt);
    if let Err(why) = progress.save() {
        common::warn(harmless(&why));
    }
    Ok(progress)
}

fn advise(label: &str, words: &str) {
    say!("{label}\n    {}", language::command(words));
}

fn after_a_failure(task: &Assignment, path: &Path, mark: &Mark, progress: &Progress) {
    let has_run = !matches!(mark.verdict, Verdict::DoesNotCompile | Verdict::NotMarked);
    let Some(record) = progress.of(task.name()).filter(|_| has_run) else { return };
    if let Some(exercise) = exercise(task) {
        say!("\n{}", wrapped(&tr!("Hint: {}", "Подсказка: {}", exercise.hint.get())));
        if record.failures > 1 {
            let hint = exercise.second_hint.get();
            say!("\n{}", wrapped(&tr!("Another hint: {hint}", "Ещё подсказка: {hint}")));
            if Language::of(path) == Some(Language::Rust) {
                say!("\n{}", wrapped(exercise.in_rust.get()));
            }
        }
    }
    offer_a_replay(task, progress);
}

fn after_a_doubt(task: &Assignment, progress: &Progress) {
    say!(
        "\n{}",
        tr!(
            "The check cannot tell. If that is a fault, mend it and check again.",
            "Проверка не уверена. Если это ошибка, исправьте её и проверьте снова."
        )
    );
    offer_a_replay(task, progress);
}

fn offer_a_replay(task: &Assignment, progress: &Progress) {
    if progress.of(task.name()).is_some_and(|record| record.failed_run.is_some()) {
        let label = tr!(
            "\nTo see this run again, with the same input and random numbers:",
            "\nПовторить этот запуск с тем же вводом и теми же случайными числами:"
        );
        let word = match task {
            Assignment::Book(task) => task.name().into(),
            Assignment::Own(own) => as_argument(&own.folder.to_string_lossy()),
        };
        advise(&label, &format!("replay {word}"));
    }
}

fn after_a_pass(task: Task, mark: &Mark, progress: &Progress, is_in_doubt: bool) {
    say!("");
    if let (Verdict::ToBeRead, Some(exercise)) = (mark.verdict, task.exercise) {
        let label = tr!(
            "With no teacher, answer that yourself, and then compare with our solution:",
            "Если учителя рядом нет, ответьте на это сами и сравните с нашим решением:"
        );
        advise(&label, &format!("solution {}", exercise.number));
    }
    if is_in_doubt {
        say!("{}", tr!("If all is well, go on.", "Если всё в порядке, идите дальше."));
    }
    let exercise = next(progress, Some(task));
    let Some(exercise) = exercise else {
        say!("{}", tr!("No exercise is left.", "Больше заданий нет."));
        return;
    };
    // Some games have no exercises, and the pupil must not be led past them.
    let following = games::all().get(task.game.place() + 1);
    match following.filter(|_| exercise.game().place() > task.game.place()) {
        Some(game) => lead_to(game),
        None => {
            let (number, title) = (&exercise.number, exercise.title.get());
            let label =
                tr!("Next is {number}, \"{title}\":", "Дальше — задание {number} «{title}»:");
            let verb = if project::find().is_some() { "start" } else { "task" };
            advise(&label, &format!("{verb} {number}"));
        }
    }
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
    let task = options.assignment()?;
    let name = task.name();
    let progress = Progress::open()?;
    let run = progress.of(name).and_then(|record| record.failed_run.as_ref()).ok_or(tr!(
        "The last check of {name} has left no run to repeat.",
        "После проверки {name} не осталось запуска, который можно повторить."
    ))?;
    let result = Marker::of(&task, options)?.replay(
        hand_in::read_file(&run.file())?,
        &run.setting,
        &run.typed,
    );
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
