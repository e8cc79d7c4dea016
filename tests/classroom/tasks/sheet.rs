//! The command `task`: the sheet to hand out, for a pupil in any of the three languages.

use super::{Assignment, Marker, Task, own::OwnTask};
use crate::course::{self, step_command::ending, steps};
use crate::files;
use crate::language::{self, Text};
use crate::options::Options;
use crate::playing::games::Game;
use crate::text::{harmless, wrapped};
use serde::Deserialize;
use std::process::ExitCode;

/// A game's `task.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Statement {
    pub task: Text,
    pub checked: Text,
}

struct Sheet {
    title: String,
    task: String,
    sample: String,
    checked: Vec<String>,
}

pub fn statement(game: &Game) -> Statement {
    let text = course::file(game, "task.toml").unwrap_or_default();
    toml::from_str(text).unwrap_or_else(|error| panic!("{}/task.toml: {error}", game.name))
}

pub fn command(options: &Options) -> Result<ExitCode, String> {
    let assignment = options.assignment()?;
    let Sheet { title, task, sample, mut checked } = match &assignment {
        Assignment::Book(task) => of_the_book(*task),
        Assignment::Own(own) => of_ones_own(own, &Marker::of(&assignment, options)?)?,
    };
    checked.push(tr!(
        "Write in Python, C++ or Rust. Keep to the order of input. Your prompts may be any, but \
         give answers in plain words, such as the sample's.",
        "Писать можно на Python, C++ или Rust. Порядок ввода менять нельзя. Вопросы могут быть \
         любыми, а ответы давайте простыми словами, как в примере."
    ));
    let mut parts = vec![title, task];
    // All that some solutions print is the exercise's answer, and their samples are cut to nothing.
    if sample.contains(char::is_alphanumeric) {
        parts.extend([
            tr!("A sample dialogue", "Пример диалога"),
            textwrap::indent(sample.trim_end(), "    "),
        ]);
    }
    parts.extend([tr!("What is checked", "Что проверяется"), wrapped(&checked.join("\n\n"))]);
    let sheet = harmless(&(parts.join("\n\n") + "\n"));
    match options.path("--out") {
        // With this mark an older Notepad knows the file for UTF-8.
        Some(path) => files::write_new(&path, &format!("\u{feff}{sheet}"))?,
        None => common::print(&sheet),
    }
    Ok(ExitCode::SUCCESS)
}

fn of_the_book(Task { game, exercise }: Task) -> Sheet {
    let Statement { task: rules, checked } = statement(game);
    let Some(exercise) = exercise else {
        let run = steps::of(game).pop().unwrap().run.unwrap();
        return Sheet {
            title: format!("{} {}", game.section, game.title()),
            task: wrapped(rules.get()),
            sample: sample(&run),
            checked: vec![checked.get().into()],
        };
    };
    let section = &game.section;
    let heading = tr!(
        "The game to begin from (section {section} of the book):",
        "Игра, с которой нужно начать (раздел {section} книги):"
    );
    let mut checked = vec![exercise.checked.get().to_string()];
    if !exercise.points.is_empty() {
        let points = common::spaced(exercise.points.iter().map(Text::get));
        checked.push(tr!(
            "The teacher reads the rest. {points}",
            "Остальное прочитает учитель. {points}"
        ));
    }
    Sheet {
        title: format!("{} {}", exercise.number, exercise.title.get()),
        task: format!("{}\n\n{heading}\n\n{}", wrapped(exercise.task.get()), wrapped(rules.get())),
        sample: sample(&exercise.sample()),
        checked,
    }
}

/// A drawing is not echoed, so it is shown before what it leads to.
fn sample(run: &steps::Run) -> String {
    let (typed, printed) = (run.typed(language::russian()), run.printed(language::russian()));
    let printed = format!("{printed}{}", ending(run).unwrap_or_default());
    if !typed.contains('\n') {
        return printed;
    }
    let typed = typed.trim_end();
    tr!("Input:\n{typed}\n\nOutput:\n{printed}", "Ввод:\n{typed}\n\nВывод:\n{printed}")
}

fn of_ones_own(own: &OwnTask, marker: &Marker) -> Result<Sheet, String> {
    let statement =
        own.statement.as_deref().map(str::trim).filter(|text| !text.is_empty()).ok_or(tr!(
            "{} has no statement: write it in statement.txt.",
            "В папке {} нет условия: напишите его в файле statement.txt.",
            own.folder.display()
        ))?;
    let (title, task) = statement.split_once('\n').unwrap_or((&own.name, statement));
    let reference = marker.reference().expect("an own task has a reference");
    let mut checked = vec![tr!(
        "The program is run on the teacher's scripts of input (there are {}), beside the \
         teacher's own solution. After each line it must print the same numbers in the same \
         order, give the same answers, and end when that does.",
        "Программу запустят на сценариях учителя (всего их {}) и сравнят с его решением. После \
         каждой строки она должна напечатать те же числа в том же порядке, дать те же ответы и \
         закончиться тогда же.",
        own.scripts.len()
    )];
    if reference.has_chance() {
        checked.push(tr!(
            "Both get the same random numbers, so draw them as the task says and in its order.",
            "Случайные числа у обеих программ будут одни и те же, поэтому получайте их так и в \
             том порядке, как сказано в условии."
        ));
    }
    let task =
        task.trim_matches('\n').lines().map(|line| textwrap::fill(line, crate::text::SCREEN_WIDTH));
    Ok(Sheet {
        title: title.into(),
        task: task.collect::<Vec<_>>().join("\n"),
        sample: reference.sample().screen().concat(),
        checked,
    })
}
