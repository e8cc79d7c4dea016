//! The command `step`.

use super::change;
use super::steps::{self, Run, Step};
use crate::options::Options;
use crate::playing::games::{self, Game};
use crate::{files, language, text};
use std::process::ExitCode;

pub fn command(options: &Options) -> Result<ExitCode, String> {
    let subject = options.subject().map_err(|_| {
        tr!(
            "Name a step or a game: step 10.1.12, or step kalah.",
            "Назовите шаг или игру: step 10.1.12 или step kalah."
        )
    })?;
    let is_named = |game: &&Game| game.name.eq_ignore_ascii_case(&subject);
    let whole: Vec<&Game> =
        games::all().iter().filter(|game| is_named(game) || game.section == subject).collect();
    let (game, stages) = match whole.last() {
        Some(&game) => (game, steps::of(game)),
        None => steps::find(&subject).ok_or_else(|| no_such_step(&subject))?,
    };
    if let Some(path) = options.path("--out") {
        let Step { number, after, .. } = stages.last().unwrap();
        if after.is_empty() {
            return Err(tr!(
                "At step {number} the program is still empty.",
                "На шаге {number} программа ещё пуста."
            ));
        }
        files::write_program(&path, after)?;
        let name = path.display();
        say!(
            "{}",
            tr!("Step {number} is in {name}.", "Программа шага {number} записана в {name}.")
        );
        steps::tell_how_to_run(&path);
    } else if whole.is_empty() {
        stages.iter().for_each(|step| show(game, step));
        tell_next(game, stages.last().unwrap());
    } else {
        whole.into_iter().for_each(list);
    }
    Ok(ExitCode::SUCCESS)
}

fn no_such_step(subject: &str) -> String {
    let section = |game: &&Game| subject.starts_with(&format!("{}.", game.section));
    let game = games::all().iter().find(section).map_or("kalah", |game| &game.name);
    tr!(
        "There is no step {}. To see a game's steps: step {game}",
        "Шага {} нет. Список шагов игры покажет команда step {game}",
        crate::text::quote(subject)
    )
}

fn list(game: &Game) {
    say!("{} {} ({})", game.section, game.title(), game.name);
    let steps = steps::of(game);
    for step in &steps {
        let remark =
            if step.has_code() { String::new() } else { tr!(" (no code)", " (без кода)") };
        say!("  {:10}{}{remark}", step.number, step.title.get().replace('`', ""));
    }
    say!("\n{}", text::wrapped(&how_to_follow(game)));
    let first = language::command(&format!("step {}", steps[0].subsection()));
    say!("\n{}", tr!("Begin: {first}", "Начните: {first}"));
}

/// Prose, with code in backticks.
pub fn how_to_follow(game: &Game) -> String {
    let program = steps::pupils_program(game);
    let run = steps::run_command(&program, None);
    let rescue = language::in_project(&tr!(
        "step NUMBER --out src/bin/my_NAME.rs",
        "step НОМЕР --out src/bin/my_ИМЯ.rs"
    ));
    tr!(
        "Make an empty file `src/bin/{program}.rs`, and type each step into it: lines with `+` \
         come, and lines with `-` go. You may shorten a comment (what follows `//`), but keep it: \
         later steps find their place by it. Run the program with `{run}`. Until the last step, \
         Rust may give a `warning` of things that are not used yet: that is no error. At a \
         terminal a game also names its commands, `help` and `quit`.\n\nIf you get lost, \
         `{rescue}` writes any step's whole program to a new file.",
        "Создайте пустой файл `src/bin/{program}.rs` и набирайте в нём шаг за шагом: строки с `+` \
         добавляйте, строки с `-` удаляйте. Комментарий (текст после `//`) можно сократить, но не \
         пропускайте его: по нему вы потом найдёте нужное место. Запускайте программу командой \
         `{run}`. До последнего шага Rust может предупреждать (`warning`) о том, что ещё не \
         используется: это не ошибка. В терминале игра ещё и напоминает о командах `помощь` и \
         `выход`.\n\nЕсли запутаетесь, команда `{rescue}` запишет программу любого шага целиком в \
         новый файл."
    )
}

/// What stands above a drawing that the sample types.
pub fn how_to_paste() -> String {
    tr!(
        "Type or paste this (it is not repeated below). If the program waits, press Enter again.",
        "Введите или вставьте это (ниже ввод не повторяется). Если программа ждёт, нажмите Enter \
         ещё раз."
    )
}

fn show(game: &Game, step: &Step) {
    say!("{} {}\n", step.number, step.title.get().replace('`', ""));
    say!("{}\n", text::wrapped(step.note.get()));
    if step.has_code() {
        say!("src/bin/{}.rs", program_of(game, step));
        say!("{}", change::as_text(&step.before, &step.after));
    }
    if let Some(run) = &step.run {
        show_run(&program_of(game, step), run);
    }
}

/// The name of the file that the step is typed into.
pub fn program_of(game: &Game, step: &Step) -> String {
    if step.aside { "my_aside".into() } else { steps::pupils_program(game) }
}

fn show_run(program: &str, run: &Run) {
    say!("{}", tr!("A run: {}", "Запуск: {}", steps::run_command(program, run.seed)));
    let typed = run.typed(language::russian());
    if typed.contains('\n') {
        say!("{}\n{}", text::wrapped(&how_to_paste()), typed.trim_end());
    } else if !typed.is_empty() {
        let label = tr!("Type, with Enter for each /:", "Введите (вместо / нажимайте Enter):");
        say!("{}", text::wrapped(&format!("{label} {typed}")));
    }
    for line in run.printed(language::russian()).lines() {
        say!("{}", format!("| {line}").trim_end());
    }
    if let Some(remark) = ending(run) {
        say!("{}", text::wrapped(&remark));
    }
    say!("");
}

/// What to say under a run's output.
pub fn ending(run: &Run) -> Option<String> {
    let is_silent = run.printed(false).is_empty();
    run.remark().or(is_silent.then(|| tr!("It prints nothing.", "Программа ничего не печатает.")))
}

fn tell_next(game: &Game, shown: &Step) {
    let steps = steps::of(game);
    let command = match steps.iter().skip_while(|step| step.number != shown.number).nth(1) {
        Some(next) if next.subsection() == shown.subsection() => format!("step {}", next.number),
        Some(next) => format!("step {}", next.subsection()),
        None => format!("check {}", game.name),
    };
    say!("{}", tr!("Next: {}", "Дальше: {}", language::command(&command)));
}
