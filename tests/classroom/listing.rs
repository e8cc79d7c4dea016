//! The commands `list` and `solution`.

use crate::options::Options;
use crate::playing::games;
use crate::tasks::exercises::{Reach, all};
use crate::tasks::solution;
use std::{fs::File, io::ErrorKind, io::Write, process::ExitCode};

pub fn list() -> Result<ExitCode, String> {
    let mut chapter = 0;
    for game in games::all() {
        if game.chapter() != chapter {
            chapter = game.chapter();
            say!("{}", tr!("Chapter {chapter}", "Глава {chapter}"));
        }
        say!("  {:16}{}", game.name, game.title());
        for exercise in all().iter().filter(|exercise| exercise.game().name == game.name) {
            let sign = match exercise.check {
                Reach::Auto => "",
                Reach::Part => " *",
                Reach::Eye => " **",
            };
            say!("    {:14}{}{sign}", exercise.number, exercise.title.get());
        }
    }
    let key = tr!(
        "* checked in part   ** only the teacher can check it",
        "* проверяется частично   ** проверить может только учитель"
    );
    say!("\n{key}");
    Ok(ExitCode::SUCCESS)
}

pub fn solution(options: &Options) -> Result<ExitCode, String> {
    let exercise = options.exercise()?;
    let Some(path) = options.path("--out") else {
        say!("{} {}", exercise.number, exercise.title.get());
        if let Some(answer) = &exercise.answer {
            say!("{}", tr!("Answer: {}", "Ответ: {}", answer.get()));
        }
        say!("\n{}", solution::patch(exercise).trim_end_matches('\n'));
        return Ok(ExitCode::SUCCESS);
    };
    let solved = solution::solved(exercise)?;
    let name = path.display();
    let written = File::create_new(&path).and_then(|mut file| file.write_all(solved.as_bytes()));
    match written {
        Ok(()) => say!("{}", tr!("The solved program is in {name}.", "Решение записано в {name}.")),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            return Err(tr!(
                "{name} exists: name a new file.",
                "{name} уже есть: назовите новый файл."
            ));
        }
        Err(error) => {
            return Err(tr!("Cannot write {name}: {error}", "Не удалось записать {name}: {error}"));
        }
    }
    Ok(ExitCode::SUCCESS)
}
