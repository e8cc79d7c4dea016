//! A teacher's own task: a folder with a statement, a solution and scripts of input. And the
//! command `new`, which lays one out.

use crate::driver::{Language, Source};
use crate::options::Options;
use crate::playing::games;
use crate::referees::Script;
use crate::{files, hand_in, language, text};
use include_dir::{Dir, include_dir};
use std::path::{Path, PathBuf};
use std::{fs, process::ExitCode};

static EXAMPLE: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/classroom/tasks/example");
const STATEMENTS: [&str; 4] = ["statement.txt", "statement.md", "task.txt", "task.md"];
const MOST_SCRIPTS: usize = 100;
const MOST_BYTES: u64 = 1 << 20;

pub struct OwnTask {
    /// That of its folder.
    pub name: String,
    pub folder: PathBuf,
    /// Its first line is the title.
    pub statement: Option<String>,
    pub reference: PathBuf,
    pub scripts: Vec<Script>,
}

impl OwnTask {
    pub fn open(folder: &Path) -> Result<OwnTask, String> {
        let shown = folder.display();
        let unreadable =
            |why| tr!("Cannot read {shown}: {why}", "Не удалось прочитать {shown}: {why}");
        let mut files: Vec<PathBuf> =
            fs::read_dir(folder).map_err(unreadable)?.flatten().map(|entry| entry.path()).collect();
        files.retain(|path| path.is_file() && !name_of(path).starts_with('.'));
        // Script 2 comes before script 10.
        files.sort_by_key(|path| (first_number(&name_of(path)), name_of(path)));

        let is_reference = |path: &&PathBuf| {
            name_of(path).starts_with("reference.") && Language::of(path).is_some()
        };
        let [reference] = Vec::from_iter(files.iter().filter(is_reference))[..] else {
            return Err(tr!(
                "{shown} must hold one solution: reference.py, reference.cpp or reference.rs.",
                "В папке {shown} должно быть одно решение: reference.py, reference.cpp или \
                 reference.rs."
            ));
        };
        // Notepad adds its own extension.
        let is_script = |path: &&PathBuf| name_of(path).trim_end_matches(".txt").ends_with(".in");
        let scripts: Vec<&PathBuf> = files.iter().filter(is_script).collect();
        if scripts.len() > MOST_SCRIPTS {
            return Err(tr!(
                "{shown} has over {MOST_SCRIPTS} scripts.",
                "В папке {shown} больше {MOST_SCRIPTS} сценариев."
            ));
        }
        let mut scripts =
            scripts.into_iter().map(|path| script(path)).collect::<Result<Vec<_>, _>>()?;
        if scripts.is_empty() {
            let name = tr!("with no script *.in", "без сценариев *.in");
            scripts.push(Script { name, lines: Vec::new(), is_the_books: false });
        }
        let statement = files.iter().find(|path| STATEMENTS.contains(&&*name_of(path)));
        let real = fs::canonicalize(folder).map_err(unreadable)?;
        Ok(OwnTask {
            name: text::one_line(&real.file_name().unwrap_or_default().to_string_lossy()),
            folder: folder.into(),
            statement: statement.map(|path| read(path)).transpose()?,
            reference: reference.clone(),
            scripts,
        })
    }

    pub fn title(&self) -> String {
        let first_line = self.statement.as_deref().and_then(|text| text.trim().lines().next());
        text::one_line(first_line.unwrap_or("").trim_start_matches('#')).chars().take(60).collect()
    }

    pub fn solution(&self) -> Result<Source, String> {
        hand_in::read_file(&self.reference)
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn first_number(name: &str) -> Option<u64> {
    name.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

fn read(path: &Path) -> Result<String, String> {
    let name = path.display();
    let unreadable = |why| tr!("Cannot read {name}: {why}", "Не удалось прочитать {name}: {why}");
    if fs::metadata(path).map_err(unreadable)?.len() > MOST_BYTES {
        return Err(tr!("{name} is larger than 1 MiB.", "Файл {name} больше 1 МиБ."));
    }
    let text = text::decode(&fs::read(path).map_err(unreadable)?).0;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "))
}

/// Each line is typed as it stands, but for the spaces at its end.
fn script(path: &Path) -> Result<Script, String> {
    let lines = read(path)?.lines().map(|line| line.trim_end().to_string()).collect();
    let name = path.file_name().unwrap_or_default().to_string_lossy().into();
    Ok(Script { name, lines, is_the_books: false })
}

/// The command `new`.
pub fn lay_out(options: &Options) -> Result<ExitCode, String> {
    let folder = options.paths().pop().ok_or(tr!(
        "Name a new folder for the task: new stones",
        "Назовите новую папку для задания: new stones"
    ))?;
    let mut name = folder.display().to_string();
    if fs::read_dir(&folder).is_ok_and(|mut inside| inside.next().is_some()) {
        return Err(tr!(
            "{name} is not empty: name a new folder.",
            "Папка {name} не пуста: назовите новую."
        ));
    }
    fs::create_dir_all(&folder).map_err(|error| files::cannot_write(&folder, error))?;
    let in_language = EXAMPLE.get_dir(tr!("en", "ru")).unwrap();
    for file in in_language.files().chain(EXAMPLE.files()) {
        let path = folder.join(file.path().file_name().unwrap());
        files::write_new(&path, file.contents_utf8().unwrap())?;
    }
    say!(
        "{}",
        text::wrapped(&tr!(
            "{name} now holds a working example. Make it yours: statement.txt is the task, \
             reference.py is your solution (or reference.cpp, or reference.rs), and each *.in has \
             the lines that one game is typed. Write a script for every rule, and for every wrong \
             move too.",
            "В папке {name} теперь лежит работающий пример. Переделайте его под себя: \
             statement.txt — условие, reference.py — ваше решение (можно reference.cpp или \
             reference.rs), а в каждом файле *.in — строки, которые вводят за одну партию. \
             Напишите сценарий на каждое правило и на каждый недопустимый ход."
        ))
    );
    // The book's own tasks come first.
    if games::find(&name).is_some() || super::exercises::find(&name).is_some() {
        name = format!("./{name}");
    }
    let word = text::as_argument(&name);
    say!("\n{}", tr!("The sheet to hand out:", "Листок с заданием:"));
    say!("    {}", language::command(&format!("task {word}")));
    say!("{}", tr!("To mark:", "Проверка:"));
    say!("    {}", language::command(&tr!("mark {word} FOLDER", "mark {word} ПАПКА")));
    Ok(ExitCode::SUCCESS)
}
