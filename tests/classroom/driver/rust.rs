//! Compiles Rust with plain `rustc`. `common` and the stand-ins for its two crates are built from
//! the sources inside this tool, so neither the project nor Cargo is needed.

use super::library_cache::LibraryCache;
use super::parts::LIBRARY;
use super::{Language, Program, SHIMS, Source, cannot_write, compile, executable, prove, unfit};
use crate::verdict::{Checked, Mark};
use crate::{text::one_line, tools};
use include_dir::{Dir, include_dir};
use regex_lite::Regex;
use std::path::{Path, PathBuf};
use std::{fs, process::Command, sync::OnceLock};

static COMMON: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/common");

/// Each crate's name and its source, after those that it needs.
const CRATES: [(&str, &str); 3] =
    [("rand", "rand.rs"), ("text_io", "text_io.rs"), ("common", "common/mod.rs")];

pub struct Toolchain {
    rustc: PathBuf,
    /// The shim's and the crates' sources, and the libraries built from them.
    folder: PathBuf,
    /// For each of [`CRATES`], once it has been built.
    crates: [OnceLock<Checked>; 3],
    cache: Option<LibraryCache>,
}

impl Toolchain {
    pub fn new(home: &Path) -> Checked<Toolchain> {
        let (rustc, version) = tools::rustc().map_err(Mark::not_marked)?;
        let cache = LibraryCache::find(&version, [&COMMON, &SHIMS]);
        let mut toolchain =
            Toolchain { rustc, folder: home.join("rust"), crates: Default::default(), cache };
        let common = toolchain.folder.join("common");
        fs::create_dir(&common).and_then(|()| COMMON.extract(&common)).map_err(cannot_write)?;
        if toolchain.cache.as_ref().is_some_and(|cache| cache.restore(&toolchain.folder)) {
            toolchain.crates = CRATES.map(|_| Ok(()).into());
        } else {
            toolchain.library(toolchain.command("2024", false, 0), "shim", "std.rs")?;
        }
        let good = r#"fn main() { std::io::stdin().lines().next(); println!("ready"); }"#;
        prove(home, Source::new(Language::Rust, good), |program| toolchain.build(program))?;
        Ok(toolchain)
    }

    /// `rustc`, with the first so many of [`CRATES`] at hand.
    fn command(&self, edition: &str, has_shim: bool, crates: usize) -> Command {
        let mut command = Command::new(&self.rustc);
        command.args(["--edition", edition, "--color=never", "-L"]).arg(&self.folder);
        command.env("CARGO_PKG_VERSION", env!("CARGO_PKG_VERSION"));
        if has_shim {
            let mut shim = std::ffi::OsString::from("std=");
            shim.push(self.folder.join("libshim.rlib"));
            command.arg("--extern").arg(shim);
        }
        command.args(CRATES[..crates].iter().flat_map(|(name, _)| ["--extern", name]));
        command
    }

    fn library(&self, mut command: Command, name: &str, file: &str) -> Checked {
        command.args(["--crate-type=rlib", "--cap-lints=allow", "--crate-name", name, file]);
        compile(&mut command, &self.folder)?.map_err(|errors| unfit(Language::Rust, &errors))
    }

    pub fn build(&self, program: &mut Program) -> Checked {
        let needed = CRATES.iter().rposition(|(name, _)| program.source.has_word(&[name]));
        let crates = needed.map_or(0, |last| last + 1);
        for (index, (name, file)) in CRATES[..crates].iter().enumerate() {
            let build = || {
                self.library(self.command("2024", true, index), name, file)?;
                if let Some(cache) = self.cache.as_ref().filter(|_| index + 1 == CRATES.len()) {
                    cache.store(&self.folder);
                }
                Ok(())
            };
            self.crates[index].get_or_init(build).clone()?;
        }
        let mut first_errors = None;
        for has_shim in [program.order.has_shim, false] {
            for edition in ["2024", "2021"] {
                let mut command = self.command(edition, has_shim, crates);
                if let Some(name) = library_name(&program.source) {
                    let mut library = self.command(edition, has_shim, crates);
                    library.args([
                        "--crate-type=rlib",
                        "-Coverflow-checks=on",
                        "--crate-name",
                        &name,
                        LIBRARY,
                    ]);
                    if let Err(errors) = compile(
                        library.args(program.order.is_optimised.then_some("-O")),
                        program.folder.path(),
                    )? {
                        first_errors.get_or_insert(errors);
                        continue;
                    }
                    command.arg(format!("--extern={name}=lib{name}.rlib"));
                }
                command.args(program.order.is_optimised.then_some("-O"));
                // The book's globals are `static mut` to a pupil who translates it word for word.
                command.args(["-Coverflow-checks=on", "-Astatic_mut_refs", "-Cstrip=debuginfo"]);
                match compile(
                    command.args(["pupil.rs", "-o"]).arg(executable()),
                    program.folder.path(),
                )? {
                    Err(errors) => first_errors.get_or_insert(errors),
                    Ok(()) => {
                        program.order.has_shim = has_shim;
                        return Ok(());
                    }
                };
            }
        }
        Err(blame(program.does_not_compile(&first_errors.unwrap())))
    }
}

/// The name by which a Cargo project's `main.rs` calls its library: that of the first path that
/// begins with nothing else known.
fn library_name(source: &Source) -> Option<String> {
    source.parts.iter().find(|part| part.path == LIBRARY)?;
    let code = source.code_of(&source.text);
    let is_known = |name: &str| {
        let is_brought_in = Regex::new(&format!(r"(?:::|mod |use [^;]*[{{,] *){name}\b")).unwrap();
        let known =
            "std core crate self super rand text_io common str char usize u32 u64 i32 i64 f64";
        known.split(' ').any(|own| own == name) || is_brought_in.is_match(&code)
    };
    let roots = Regex::new(r"(?:^|[^.\w])([a-z]\w*)::[^<]").unwrap();
    roots.captures_iter(&code).map(|found| found[1].to_string()).find(|name| !is_known(name))
}

/// Another crate or file, a newer Rust, or a part of `rand` that has no stand-in, is not the
/// pupil's fault.
fn blame(mark: Mark) -> Mark {
    let ours = Regex::new(r"^error\[E0432\]: unresolved imports? `(?:std|common|crate)\b").unwrap();
    let missing = r"^error\[E0(?:432|463|583|658)\]|^error.*(?:`rand\b|Rng\b)|note: .*\brand\.rs";
    let missing = Regex::new(missing).unwrap();
    match mark.why.lines().find(|line| missing.is_match(line) && !ours.is_match(line)) {
        Some(line) => Mark::not_marked(tr!(
            "It may need something that this machine lacks: {}",
            "Возможно, программе нужно то, чего на этом компьютере нет: {}",
            one_line(line)
        )),
        None => mark,
    }
}
