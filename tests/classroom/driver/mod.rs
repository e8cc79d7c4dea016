//! Builds a handed-in file with a shim, and talks to the running program. It knows no game.

mod cpp;
mod library_cache;
mod parts;
mod plain_words;
mod python;
mod rust;
mod source;
mod talk;
#[cfg(all(test, unix))]
mod tests;

pub use source::{Language, Source};
pub use talk::{Deal, END_OF_INPUT, Talk};

use crate::playing::running::{self, End, Limits};
use crate::text::one_line;
use crate::verdict::{Checked, Mark, Verdict};
use encoding_rs::{Encoding, UTF_8};
use include_dir::{Dir, include_dir};
use std::path::{Path, PathBuf};
use std::{env, ffi::OsString, fs, process::Command, sync::OnceLock, time::Duration};
use tempfile::TempDir;

static SHIMS: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/classroom/driver/shims");

const BUILDING: Limits = Limits { megabytes: 4096, ..Limits::seconds(300) };
/// A disk with less room than this may be the cause of any failure.
const ROOM_NEEDED: usize = 16 << 20;

/// The scratch folder, and the machine's toolchains, each made ready when it is first needed.
pub struct Workshop {
    folder: Checked<TempDir>,
    interpreter: Option<PathBuf>,
    python: OnceLock<Checked<python::Toolchain>>,
    cpp: OnceLock<Checked<cpp::Toolchain>>,
    rust: OnceLock<Checked<rust::Toolchain>>,
}

/// How a program is to be built and run.
#[derive(Clone, Copy)]
pub struct Order {
    /// Processor time for one run.
    pub time: Duration,
    /// Only a search is worth the compiler's time.
    pub is_optimised: bool,
    pub has_shim: bool,
}

/// A built copy. The handed-in file itself is only read.
pub struct Program {
    pub source: Source,
    order: Order,
    /// What to run, and its arguments.
    command: Vec<OsString>,
    /// That of its input and output.
    encoding: &'static Encoding,
    /// It uses `common`, which takes flags, and echoes a line that comes from a pipe.
    uses_common: bool,
    folder: TempDir,
}

impl Workshop {
    pub fn new(interpreter: Option<PathBuf>) -> Workshop {
        let unpack = || -> std::io::Result<TempDir> {
            let folder = TempDir::with_prefix("classroom-")?;
            SHIMS.extract(&folder)?;
            Ok(folder)
        };
        let folder = unpack().map_err(cannot_write);
        let (python, cpp, rust) = Default::default();
        Workshop { folder, interpreter, python, cpp, rust }
    }

    pub fn build(&self, source: &Source, order: Order) -> Checked<Program> {
        let home = self.folder.as_ref().map_err(Mark::clone)?.path();
        let mut program = Program::new(home, source, order)?;
        let built = match source.language {
            Language::Python => {
                let find = || python::Toolchain::new(home, self.interpreter.as_deref());
                self.python.get_or_init(find).as_ref().map_err(Mark::clone)?.build(&mut program)
            }
            Language::Cpp => {
                let toolchain = self.cpp.get_or_init(|| cpp::Toolchain::new(home, order));
                toolchain.as_ref().map_err(Mark::clone)?.build(&mut program)
            }
            Language::Rust => {
                let toolchain = self.rust.get_or_init(|| rust::Toolchain::new(home));
                toolchain.as_ref().map_err(Mark::clone)?.build(&mut program)
            }
        };
        built.map_err(|mark| self.unless_disk_is_full(mark))?;
        Ok(program)
    }

    /// The mark, unless a full disk may be what caused it.
    pub fn unless_disk_is_full(&self, mark: Mark) -> Mark {
        let Ok(folder) = &self.folder else { return mark };
        let probe = tempfile::NamedTempFile::new_in(folder);
        match probe.and_then(|probe| fs::write(&probe, vec![1; ROOM_NEEDED])) {
            Ok(()) => mark,
            Err(error) => cannot_write(error),
        }
    }
}

impl Program {
    /// A folder with the source in it, not yet built.
    fn new(home: &Path, source: &Source, order: Order) -> Checked<Program> {
        let folder = TempDir::new_in(home).map_err(cannot_write)?;
        let file = folder.path().join(source.language.file_name());
        fs::write(file, &source.text).map_err(cannot_write)?;
        for part in &source.parts {
            let file = folder.path().join(&part.path);
            fs::create_dir_all(file.parent().unwrap())
                .and_then(|()| fs::write(&file, &part.text))
                .map_err(cannot_write)?;
        }
        let command = vec![folder.path().join(executable()).into()];
        let uses_common = source.uses_common();
        Ok(Program { source: source.clone(), order, command, encoding: UTF_8, uses_common, folder })
    }

    /// The compiler's complaints, under the name that the pupil gave the file.
    fn does_not_compile(&self, errors: &str) -> Mark {
        let errors = errors.replace(self.source.language.file_name(), &self.source.name);
        Mark::new(Verdict::DoesNotCompile, errors)
    }
}

/// Builds and runs a program that is known to be good: it reads a line, and prints `ready`.
fn prove(home: &Path, source: Source, build: impl Fn(&mut Program) -> Checked) -> Checked {
    let order = Order { time: Duration::from_secs(30), is_optimised: false, has_shim: true };
    let mut program = Program::new(home, &source, order)?;
    let reply = build(&mut program).and_then(|()| program.start(Deal::seeded(0))?.type_line("1"));
    let why = match reply {
        Ok(reply) if reply.contains("ready") => return Ok(()),
        Ok(reply) => reply,
        Err(mark) => mark.why,
    };
    Err(unfit(source.language, &why))
}

fn unfit(language: Language, why: &str) -> Mark {
    // A linker's failure comes with its whole command line.
    let errors: Vec<&str> = why.lines().filter(|line| line.contains("error")).collect();
    let why = one_line(&if errors.is_empty() { why.into() } else { errors.join("\n") });
    let language = language.name();
    Mark::not_marked(tr!(
        "This machine cannot build and run even a right {language} program: {why}",
        "На этом компьютере не работает даже заведомо верная программа на {language}: {why}"
    ))
}

fn cannot_write(error: std::io::Error) -> Mark {
    Mark::not_marked(tr!(
        "Cannot write to the temporary folder: {error}",
        "Не удаётся писать во временную папку: {error}"
    ))
}

fn executable() -> String {
    format!("pupil{}", env::consts::EXE_SUFFIX)
}

/// Runs a compiler in this folder. The inner error holds its complaints.
fn compile(command: &mut Command, folder: &Path) -> Checked<Result<(), String>> {
    // Its complaints are read in English, and its own temporary files go with the folder.
    command.current_dir(folder).env("LC_ALL", "C");
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    let output = running::run(command, b"", BUILDING).map_err(Mark::not_marked)?;
    match output.end {
        End::Exited(Some(0)) => Ok(Ok(())),
        End::Exited(Some(_)) => Ok(Err(output.stderr)),
        _ => Err(Mark::not_marked(tr!(
            "The compiler did not finish.",
            "Компилятор не закончил работу."
        ))),
    }
}
