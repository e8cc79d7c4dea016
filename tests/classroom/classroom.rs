//! The classroom tool: one game in three languages side by side, and a class marked in one command.
//! `docs/teaching.md` is its manual.
//!
//! Marking goes one way: `marking` (the commands), `tasks` (the data), `referees` (the rules),
//! and under them `reading` (words and boards), `driver` (a running program) and `verdict`.
//! `hand_in` finds the pupils' programs, and `report` keeps a term's marks.
//! `course` has a pupil's steps and commands, and `edition` puts our Rust into one language.

#[macro_use]
mod language;

mod bundle;
#[cfg(all(test, unix))]
mod command_tests;
mod compare;
mod course;
mod driver;
mod edition;
mod files;
mod hand_in;
mod marking;
mod options;
mod page;
mod parallel;
mod playing;
mod project;
mod reading;
mod referees;
mod report;
mod seeding;
mod tasks;
mod text;
mod tools;
mod verdict;

use options::Options;
use playing::running::INTERRUPTED;
use std::process::{ExitCode, exit};
use std::{sync::atomic::Ordering::Relaxed, thread, time::Duration};

const STATUS_AFTER_CTRL_C: u8 = 130;

fn main() -> ExitCode {
    // The command stops its programs, removes its scratch folder and returns. This waits for that.
    let _ = ctrlc::set_handler(|| {
        INTERRUPTED.store(true, Relaxed);
        thread::sleep(Duration::from_secs(10));
        exit(STATUS_AFTER_CTRL_C.into());
    });
    let result = Options::parse().and_then(|options| run(&options));
    if INTERRUPTED.load(Relaxed) {
        return STATUS_AFTER_CTRL_C.into();
    }
    result.unwrap_or_else(|why| {
        common::warn(text::harmless(&why));
        ExitCode::from(2)
    })
}

fn run(options: &Options) -> Result<ExitCode, String> {
    match options.command.as_str() {
        "compare" => compare::command(options),
        "page" => page::command(options),
        "task" => tasks::sheet::command(options),
        "new" => tasks::own::lay_out(options),
        "mark" => marking::class::mark(options),
        "report" => report::command(options),
        "check" => marking::check::check(options),
        "replay" => marking::check::replay(options),
        "step" => course::step_command::command(options),
        "list" => course::exercise_commands::list(),
        "start" => course::exercise_commands::start(options),
        "solution" => course::exercise_commands::solution(options),
        "bundle" => bundle::command(options),
        _ => {
            say!("{}", if language::russian() { HELP_RU } else { HELP_EN });
            Ok(ExitCode::SUCCESS)
        }
    }
}

const HELP_EN: &str = "\
cargo run --example classroom -- COMMAND ...

For a pupil (docs/pupil.md)
list                    every game and exercise, and what you have solved
step NUMBER|GAME        a step of the book in Rust, such as 10.1.12, or a list
  --out FILE            write the program as it then stands
start [EXERCISE]        write the file in which to solve it, such as 3.3.4/1
check TASK [FILE]       mark your own work. A TASK is a game or an exercise
replay TASK             repeat the run on which check found a fault
solution EXERCISE       show our solution
  --out FILE            write the solved program instead

For a teacher (docs/teaching.md)
task TASK               the sheet to hand out
  --out FILE            write it to a new file instead
new FOLDER              begin a task of your own; that folder is then a TASK
mark TASK PATH...       a row for each pupil, from files, folders and zips
  --report FOLDER       keep the term there, with a page for each pupil
  --csv FILE            write the marks for a spreadsheet
  --reference FILE      hold the class to your own solution of a book's task
report FOLDER           renew its pages with your decisions from the table
compare GAME|all        play one script in Rust, C++ and Python, side by side
  --cpp FOLDER          the book's C++ programs, already built
  --python FOLDER       the book's Python listings
  --seed N              the seed of a game of chance
  --seeds N             play the seeds from 1 to N
  --input FILE          your own script
page GAME|all           a web page with the game's steps
  --sources FOLDER      and one with three listings, from GAME.cpp and GAME.py
  --out FOLDER          where to write; with compare's flags the game is added
bundle GAME             print the listing as one file for plain rustc
  --out FILE            write it to a new file instead

  --time SECONDS        the processor time that one game may take
  --interpreter PATH    the Python to use
  --lang en|ru          the language of the messages and of the code";

const HELP_RU: &str = "\
cargo run --example classroom -- КОМАНДА ...

Ученику (docs/ru/pupil.md)
list                    все игры и задания и что из них уже решено
step НОМЕР|ИГРА         шаг книги на Rust, например 10.1.12, или список шагов
  --out ФАЙЛ            записать программу, какой она стала на этом шаге
start [ЗАДАНИЕ]         создать файл для решения, например задания 3.3.4/1
check ЗАДАНИЕ [ФАЙЛ]    проверить свою работу; ЗАДАНИЕМ может быть и игра
replay ЗАДАНИЕ          повторить запуск, в котором check нашла ошибку
solution ЗАДАНИЕ        показать наше решение
  --out ФАЙЛ            записать программу с решением в файл

Учителю (docs/ru/teaching.md)
task ЗАДАНИЕ            листок с заданием для учеников
  --out ФАЙЛ            записать его в новый файл
new ПАПКА               начать своё задание; эта папка и будет ЗАДАНИЕМ
mark ЗАДАНИЕ ПУТЬ...    проверить работы учеников: файлы, папки и архивы zip
  --report ПАПКА        вести в ней журнал со страницей для каждого ученика
  --csv ФАЙЛ            записать результаты в таблицу
  --reference ФАЙЛ      сверять задание из книги с вашим решением
report ПАПКА            обновить журнал, взяв ваши решения из таблицы
compare ИГРА|all        сыграть одну партию на Rust, C++ и Python и сравнить
  --cpp ПАПКА           уже собранные программы из книги на C++
  --python ПАПКА        листинги из книги на Python
  --seed N              число, от которого зависят случайности
  --seeds N             сыграть со всеми --seed от 1 до N
  --input ФАЙЛ          свои ходы
page ИГРА|all           веб-страница с шагами игры
  --sources ПАПКА       и ещё одна, с тремя листингами: из ИГРА.cpp и ИГРА.py
  --out ПАПКА           куда писать; с флагами compare добавится и партия
bundle ИГРА             напечатать листинг одним файлом для сборки через rustc
  --out ФАЙЛ            записать его в новый файл

  --time СЕКУНДЫ        сколько программа может считать за одну партию
  --interpreter ПУТЬ    каким Python запускать
  --lang en|ru          язык сообщений и комментариев в коде";
