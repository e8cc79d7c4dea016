//! The commands `list`, `start` and `solution`.

use super::progress::{Progress, State};
use super::{change, steps};
use crate::edition::{self, Edition};
use crate::options::Options;
use crate::playing::games;
use crate::tasks::Task;
use crate::tasks::exercises::{self, Exercise, Reach};
use crate::text::{self, Paragraph};
use crate::{files, language, project};
use std::{fs, path::Path, process::ExitCode};

pub fn list() -> Result<ExitCode, String> {
    let progress = Progress::open()?;
    let mut chapter = 0;
    for game in games::all() {
        if game.chapter() != chapter {
            chapter = game.chapter();
            say!("{}", tr!("Chapter {chapter}", "Глава {chapter}"));
        }
        row(&format!("  {:16}{}", game.name, game.title()), state(&progress, &game.name));
        for exercise in exercises::all().iter().filter(|one| one.game().name == game.name) {
            let sign = match exercise.check {
                Reach::Auto => "",
                Reach::Part => " *",
                Reach::Eye => " **",
            };
            let started = exercise.pupils_file().map(|_| tr!("started", "начато"));
            let name = format!("    {:14}{}{sign}", exercise.number, exercise.title.get());
            row(&name, state(&progress, &exercise.number).or(started));
        }
    }
    let key = tr!(
        "* checked in part   ** only a person can check it",
        "* проверяется частично   ** проверить может только человек"
    );
    let all = exercises::all();
    let done = all.iter().filter(|exercise| progress.is_done(&exercise.number)).count();
    say!("\n{key}\n{}", tr!("Done: {done} of {}", "Выполнено: {done} из {}", all.len()));
    Ok(ExitCode::SUCCESS)
}

fn row(name: &str, state: Option<String>) {
    say!("{}", format!("{name:61} {}", state.unwrap_or_default()).trim_end());
}

fn state(progress: &Progress, task: &str) -> Option<String> {
    Some(match progress.of(task)?.state {
        State::Solved => tr!("solved", "решено"),
        State::ToBeRead => tr!("no fault found", "ошибок не видно"),
        State::InDoubt => tr!("in doubt", "под вопросом"),
        State::Failed => tr!("not solved yet", "пока не решено"),
    })
}

/// The first exercise that is not done, looking on from the game of the task just passed, or else
/// from that of the exercise that was checked last.
pub fn next(progress: &Progress, passed: Option<Task>) -> Option<&'static Exercise> {
    let all = exercises::all();
    let mut checked = progress.records.iter().rev();
    let latest = checked.find_map(|record| all.iter().find(|one| one.number == record.name));
    let game = passed.map(|task| task.game).or(latest.map(Exercise::game));
    let behind =
        all.partition_point(|one| game.is_some_and(|game| one.game().place() < game.place()));
    let (before, after) = all.split_at(behind);
    let is_left = |one: &&Exercise| {
        !progress.is_done(&one.number) && passed.is_none_or(|task| task.name() != one.number)
    };
    after.iter().chain(before).find(is_left)
}

pub fn start(options: &Options) -> Result<ExitCode, String> {
    let is_named = options.subject().is_ok();
    let exercise = match is_named {
        true => options.exercise()?,
        false => match next(&Progress::open()?, None) {
            Some(exercise) => exercise,
            None => {
                say!("{}", tr!("Every exercise is done.", "Все задания выполнены."));
                return Ok(ExitCode::SUCCESS);
            }
        },
    };
    let (number, name) = (&exercise.number, exercise.file_name());
    let path = project::root().join(&name);
    let fresh = working_file(exercise);
    say!("{number} {}\n\n{}\n", exercise.title.get(), text::wrapped(exercise.task.get()));
    if path.exists() && !is_named {
        let again = language::command(&format!("start {number}"));
        say!("{}", tr!("You have begun it in {name}.", "Оно уже начато, ваш файл — {name}."));
        say!("{}", tr!("To begin afresh: {again}", "Начать заново: {again}"));
    } else {
        if fs::read(&path).ok().is_none_or(|old| old != fresh.as_bytes()) {
            put_aside(&path)?;
            files::write_new(&path, &fresh)?;
        }
        say!("{}", tr!("Change this file: {name}", "Меняйте этот файл: {name}"));
    }
    say!("{}", how_to_run(exercise));
    Ok(ExitCode::SUCCESS)
}

/// Cargo builds every `.rs` in the folder, so an old attempt, which may not compile, becomes text.
fn put_aside(path: &Path) -> Result<(), String> {
    if fs::symlink_metadata(path).is_err() {
        return Ok(());
    }
    let mut names = (1..).map(|count| path.with_extension(format!("old{count}.txt")));
    let free = names.find(|name| fs::symlink_metadata(name).is_err()).unwrap();
    fs::rename(path, &free).map_err(|error| files::cannot_write(&free, error))?;
    let name = free.file_name().unwrap().display();
    say!(
        "{}",
        tr!(
            "Your earlier file is now src/bin/{name}.",
            "Прежний файл теперь называется src/bin/{name}."
        )
    );
    Ok(())
}

fn how_to_run(exercise: &Exercise) -> String {
    let run = steps::run_command(&exercise.pupils_program(), None);
    let check = language::command(&format!("check {}", exercise.number));
    tr!("Run:   {run}\nCheck: {check}", "Запуск:   {run}\nПроверка: {check}")
}

/// The game's last step, with the task at its top.
fn working_file(exercise: &Exercise) -> String {
    let mut parts = vec![format!("{} {}", exercise.number, exercise.title.get())];
    for paragraph in
        text::paragraphs(exercise.task.get()).chain(text::paragraphs(exercise.in_rust.get()))
    {
        let (Paragraph::Prose(text) | Paragraph::Drawing(text)) = paragraph;
        parts.push(text);
    }
    parts.push(how_to_run(exercise));
    let heading = edition::laid_out("//", &parts.join("\n\n")).join("\n");
    let game = exercise.game();
    format!("{heading}\n\n{}", Edition::of(game).text(&steps::last_as_stored(game)))
}

pub fn solution(options: &Options) -> Result<ExitCode, String> {
    let exercise = options.exercise()?;
    let edition = Edition::of(exercise.game());
    let untouched = steps::last_as_stored(exercise.game());
    let solved = edition.text(&exercise.solved(&untouched)?);
    if let Some(path) = options.path("--out") {
        files::write_program(&path, &solved)?;
        let name = path.display();
        say!("{}", tr!("The solved program is in {name}.", "Решение записано в {name}."));
        steps::tell_how_to_run(&path);
        return Ok(ExitCode::SUCCESS);
    }
    say!("{} {}", exercise.number, exercise.title.get());
    if let Some(answer) = &exercise.answer {
        say!("{}", text::wrapped(&tr!("Answer: {}", "Ответ: {}", answer.get())));
    }
    say!("\n{}", change::as_text(&edition.text(&untouched), &solved).trim_end());
    Ok(ExitCode::SUCCESS)
}
