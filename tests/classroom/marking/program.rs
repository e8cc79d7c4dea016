//! A handed-in file, built and run in a scratch folder. The file itself is only read.

use super::fault::{Fault, Verdict};
use crate::playing::facts::typed;
use crate::playing::running::{self, End, Limits, Output};
use crate::playing::{cargo, games::Game};
use crate::tools::{self, Python};
use crate::{language, project, seeding};
use std::path::{Path, PathBuf};
use std::{collections::BTreeMap, env, fs, process::Command, sync::OnceLock, time::Duration};
use tempfile::TempDir;

const USUAL_SECONDS: u64 = 5;
const MOST_OUTPUT: usize = 2 << 20;
const MOST_MEGABYTES: u64 = 512;
const BUILDING: Limits = Limits { megabytes: 4096, ..Limits::seconds(120) };

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    Python,
    Cpp,
}

impl Language {
    pub fn of(path: &Path) -> Option<Language> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "rs" => Some(Language::Rust),
            "py" => Some(Language::Python),
            "cpp" | "cc" | "cxx" => Some(Language::Cpp),
            _ => None,
        }
    }

    fn file_name(self) -> &'static str {
        match self {
            Language::Rust => "pupil.rs",
            Language::Python => "pupil.py",
            Language::Cpp => "pupil.cpp",
        }
    }
}

pub struct Source {
    pub name: String,
    pub language: Language,
    pub text: String,
}

impl Source {
    /// Letters of another encoding become `�`, which leaves the boards and numbers as they are.
    pub fn read(path: &Path) -> Result<Source, String> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let language = Language::of(path).ok_or(tr!(
            "{name} is not a .rs, .py or .cpp file.",
            "{name} — не .rs, .py или .cpp."
        ))?;
        let unreadable =
            |why: String| tr!("Cannot read {name}: {why}", "Не удалось прочитать {name}: {why}");
        fs::File::open(path).map_err(|error| unreadable(error.to_string()))?;
        let mut text = String::new();
        for (_, line) in common::file_lines(&path.to_string_lossy()) {
            text += &line.map_err(unreadable)?;
            text += "\n";
        }
        Ok(Source { name, language, text })
    }
}

/// The machine's tools, each looked for when it is first needed, and the teacher's settings.
#[derive(Default)]
pub struct Workshop {
    pub interpreter: Option<PathBuf>,
    /// For one game, in place of the game's own limit.
    pub time: Option<Duration>,
    python: OnceLock<Result<Python, String>>,
    cpp: OnceLock<Result<PathBuf, String>>,
    rustc: OnceLock<Result<PathBuf, String>>,
    libraries: OnceLock<Option<Vec<PathBuf>>>,
}

pub struct Program {
    pub language: Language,
    /// How this program wants certain answers typed, such as `д` for `y`.
    pub spelling: BTreeMap<String, String>,
    source: String,
    folder: TempDir,
    python: Option<PathBuf>,
    time: Option<Duration>,
}

impl Workshop {
    pub fn new(interpreter: Option<PathBuf>, time: Option<Duration>) -> Workshop {
        Workshop { interpreter, time, ..Workshop::default() }
    }

    pub fn build(&self, source: &Source) -> Result<Program, Fault> {
        let no_room = |error: std::io::Error| Fault::not_marked(error.to_string());
        let folder = TempDir::with_prefix("classroom-").map_err(no_room)?;
        let file = source.language.file_name();
        fs::write(folder.path().join(file), &source.text).map_err(no_room)?;
        let mut python = None;
        let built = match source.language {
            Language::Rust => compile(self.rust_command()?, &folder),
            Language::Cpp => self.compile_cpp(&folder)?,
            Language::Python => {
                let found = self.python.get_or_init(|| tools::python(self.interpreter.as_deref()));
                let found = found.clone().map_err(Fault::not_marked)?;
                let mut command = Command::new(&found.path);
                command.args(["-I", "-X", "utf8", "-m", "py_compile", file]);
                let built = compile(command, &folder);
                if let Some(why) = built.as_ref().err().and_then(|e| tools::too_old(&found, e)) {
                    return Err(Fault::not_marked(why));
                }
                python = Some(found.path);
                built
            }
        };
        built.map_err(|errors| {
            Fault::new(Verdict::DoesNotCompile, errors.replace(file, &source.name))
        })?;
        Ok(Program {
            language: source.language,
            spelling: BTreeMap::new(),
            source: source.text.clone(),
            folder,
            python,
            time: self.time,
        })
    }

    fn rust_command(&self) -> Result<Command, Fault> {
        let rustc = self.rustc.get_or_init(tools::rustc).clone().map_err(Fault::not_marked)?;
        let libraries = self.libraries.get_or_init(|| cargo::build(project::root(), &["--lib"]));
        let mut command = Command::new(rustc);
        command.args(["--edition=2024", "-O", "-Coverflow-checks=on", "pupil.rs", "-o"]);
        // The book's global variables are `static mut` to a pupil who translates it word for word.
        command.arg(executable()).args(["-A", "static_mut_refs"]);
        for library in libraries.iter().flatten() {
            let file = library.file_name().unwrap().to_string_lossy();
            if let Some(stem) = file.strip_prefix("lib").and_then(|f| f.strip_suffix(".rlib")) {
                let name = stem.split('-').next().unwrap();
                command.arg(format!("--extern={name}={}", library.display()));
                command.arg("-L").arg(library.parent().unwrap());
            }
        }
        Ok(command)
    }

    fn compile_cpp(&self, folder: &TempDir) -> Result<Result<(), String>, Fault> {
        let compiler =
            self.cpp.get_or_init(tools::cpp_compiler).clone().map_err(Fault::not_marked)?;
        let plain = || {
            let mut command = Command::new(&compiler);
            command.args(["-std=c++2a", "-O2", "pupil.cpp", "-o"]).arg(executable());
            command
        };
        let mut seeded = plain();
        seeded.arg("-include").arg(seeding::header());
        // An unusual use of `rand` may not go with our header, and is no fault of the pupil's.
        Ok(compile(seeded, folder).or_else(|_| compile(plain(), folder)))
    }
}

fn executable() -> String {
    format!("pupil{}", env::consts::EXE_SUFFIX)
}

/// An error holds the compiler's messages.
fn compile(mut command: Command, folder: &TempDir) -> Result<(), String> {
    let output = running::run(command.current_dir(folder), b"", BUILDING);
    let output = output.map_err(|error| error.to_string())?;
    match output.end {
        End::Exited(Some(0)) => Ok(()),
        End::Exited(_) => Err(output.stderr),
        _ => Err(tr!("The compiler did not finish.", "Компилятор не закончил работу.")),
    }
}

impl Program {
    pub fn limits(&self, game: &Game) -> Limits {
        let usual = Duration::from_secs(game.seconds.unwrap_or(USUAL_SECONDS));
        Limits {
            time: self.time.unwrap_or(usual),
            output: MOST_OUTPUT,
            megabytes: MOST_MEGABYTES,
            keep_input_open: false,
        }
    }

    /// Whether its source has this word in quotes, as one that it compares an answer with.
    pub fn quotes(&self, word: &str) -> bool {
        self.source.contains(&format!("\"{word}\"")) || self.source.contains(&format!("'{word}'"))
    }

    /// The script as this program wants it typed.
    pub fn spell(&self, script: &[String]) -> Vec<String> {
        script.iter().map(|line| self.spelling.get(line).unwrap_or(line).clone()).collect()
    }

    /// Plays one game in an empty folder.
    pub fn run(&self, game: &Game, script: &[String], seed: u64) -> Output {
        self.run_until(game, script, seed, self.limits(game), |_| false)
    }

    pub fn run_until(
        &self,
        game: &Game,
        script: &[String],
        seed: u64,
        limits: Limits,
        is_enough: impl Fn(&str) -> bool,
    ) -> Output {
        let empty = TempDir::new_in(&self.folder);
        let mut command = self.command(game, seed);
        command.current_dir(empty.as_ref().unwrap_or(&self.folder));
        let input = typed(&self.spell(script));
        running::run_until(&mut command, &input, limits, is_enough).unwrap_or_else(|error| Output {
            stdout: String::new(),
            stderr: error.to_string(),
            end: End::Exited(None),
            time: Duration::ZERO,
            megabytes: None,
        })
    }

    pub fn command(&self, game: &Game, seed: u64) -> Command {
        let mut command = match &self.python {
            Some(python) => seeding::python_command(python, &self.folder.path().join("pupil.py")),
            None => Command::new(self.folder.path().join(executable())),
        };
        if self.language == Language::Rust {
            // A program that uses `common` obeys these, and any other never looks at them.
            let language = if language::russian() { "ru" } else { "en" };
            command.args(["--seed", &seed.to_string(), "--lang", language]);
        }
        command.env_remove("RUST_BACKTRACE");
        seeding::set_seed(&mut command, game, seed);
        command
    }
}
