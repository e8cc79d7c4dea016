//! The classroom tool: one game in three languages side by side, and a class marked in one command.
//! `docs/teaching.md` is its manual.

#[macro_use]
mod language;

mod bundle;
#[cfg(all(test, unix))]
mod command_tests;
mod compare;
mod exercises;
mod marking;
mod options;
mod page;
mod parallel;
mod playing;
mod project;
mod rules;
mod seeding;
mod text;
mod tools;

use options::Options;
use playing::running::INTERRUPTED;
use std::process::{ExitCode, exit};
use std::{sync::atomic::Ordering::Relaxed, thread, time::Duration};

fn main() -> ExitCode {
    // The programs being run are stopped first, and their scratch folders removed.
    let _ = ctrlc::set_handler(|| {
        INTERRUPTED.store(true, Relaxed);
        thread::sleep(Duration::from_secs(2));
        stop_if_interrupted();
    });
    Options::parse().and_then(|options| run(&options)).unwrap_or_else(|why| {
        common::warn(why);
        ExitCode::from(2)
    })
}

/// After Ctrl+C no result is true, so none may be shown.
pub fn stop_if_interrupted() {
    if INTERRUPTED.load(Relaxed) {
        exit(130);
    }
}

fn run(options: &Options) -> Result<ExitCode, String> {
    language::choose(options.text("--lang"));
    if options.text("--lang").is_some_and(|name| !["en", "ru"].contains(&&*name.to_lowercase())) {
        return Err(tr!("--lang is en or ru.", "После --lang пишется en или ru."));
    }
    let command = options.arguments.first().filter(|_| !options.wants_help);
    match command.map(|command| command.to_string_lossy()).as_deref() {
        Some("compare") => compare::command(options),
        Some("page") => page::command(options),
        Some("mark") => marking::mark(options),
        Some("check") => marking::check(options),
        Some("list") => exercises::commands::list(options),
        Some("solution") => exercises::commands::solution(options),
        Some("bundle") => bundle::command(options),
        None | Some("help") => {
            say!("{}", if language::russian() { HELP_RU } else { HELP_EN });
            Ok(ExitCode::SUCCESS)
        }
        Some(other) => Err(tr!(
            "Unknown command {other}. The commands: compare, page, mark, check, list, \
             solution, bundle",
            "Команды {other} нет. Есть: compare, page, mark, check, list, \
             solution, bundle"
        )),
    }
}

const HELP_EN: &str = "\
cargo run --example classroom -- COMMAND ...

compare GAME|all        play one script in Rust, C++ and Python, side by side
  --cpp FOLDER          the book's C++ programs, already built
  --python FOLDER       the book's Python listings
  --seed N              the seed of a game of chance
  --seeds N             play the seeds from 1 to N
  --input FILE          your own script
page GAME|all           a web page with the three listings in columns
  --sources FOLDER      where GAME.cpp and GAME.py are
  --out FOLDER          where to write; with compare's flags the game is added
mark TASK PATH...       mark handed-in .rs, .py and .cpp files, or folders
  --reference FILE      hold them to your own solution
  --csv FILE            also write the marks for a spreadsheet
check TASK [FILE]       mark your own work; by default the listing in src/bin
list                    every game and exercise: a TASK is either
solution EXERCISE       show a solution, such as that of 3.3.4/1
  --out FILE            write the solved program instead
bundle GAME             print the listing as one file for plain rustc
  --out FILE            write it to a new file instead

  --time SECONDS        how long one game may take
  --interpreter PATH    the Python to use
  --lang en|ru          the language of the messages";

const HELP_RU: &str = "\
cargo run --example classroom -- КОМАНДА ...

compare ИГРА|all        сыграть одну партию на Rust, C++ и Python и сравнить
  --cpp ПАПКА           уже собранные программы из книги на C++
  --python ПАПКА        листинги из книги на Python
  --seed N              число, от которого зависят случайности
  --seeds N             сыграть со всеми --seed от 1 до N
  --input ФАЙЛ          свои ходы
page ИГРА|all           веб-страница с тремя листингами в три столбца
  --sources ПАПКА       где лежат ИГРА.cpp и ИГРА.py
  --out ПАПКА           куда писать; с флагами compare добавится и партия
mark ЗАДАНИЕ ПУТЬ...    проверить сданные файлы .rs, .py и .cpp или папки
  --reference ФАЙЛ      сверять с вашим решением
  --csv ФАЙЛ            записать результаты ещё и в таблицу
check ЗАДАНИЕ [ФАЙЛ]    проверить свою работу; без файла — листинг из src/bin
list                    все игры и задания: ЗАДАНИЕМ может быть и игра
solution ЗАДАНИЕ        показать решение, например задания 3.3.4/1
  --out ФАЙЛ            записать программу с решением в файл
bundle ИГРА             напечатать листинг одним файлом для сборки через rustc
  --out ФАЙЛ            записать его в новый файл

  --time СЕКУНДЫ        сколько может длиться одна партия
  --interpreter ПУТЬ    каким Python запускать
  --lang en|ru          язык сообщений";
